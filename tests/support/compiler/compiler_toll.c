/* Generated from spec/compiler/register/80-toll-project.nw; edit that file, not this one. */
#include "compiler_toll.h"

static const char chapter[] =
    "---\ntitle: Tolls\n---\n"
    "«tangled/core/toll.h»=\n"
    "int toll(int weight);\n"
    "static inline int cap(void)\n{\n    «give the cap»\n}\n@\n"
    "«give the cap»=\nreturn 50;\n@\n"
    "«tangled/core/toll.c»=\n"
    "#include \"toll.h\"\n\n"
    "/* retail: Gate::toll @0x00401000 */\n"
    "int toll(int weight)\n{\n"
    "    «charge a light cart»\n\n"
    "    «charge a heavy cart»\n"
    "    return due > cap() ? cap() : due; /* @0x00401000 */\n}\n@\n"
    "«charge a light cart»=\n"
    "if (weight < 10) /* @0x00401000 */\n    return 1;\n@\n"
    "«charge a heavy cart»=\nint due = weight;\ndue -= 5;\n@\n"
    "«tangled/core/other.c»=\nint other(void)\n{\n    return 0;\n}\n@\n";

static const char judge[] =
    "---\ntitle: Judge\n---\n«tangled/judge/main.c»=\n"
    "#include <stdio.h>\n#include \"toll.h\"\n"
    "int main(int argc, char **argv)\n{\n"
    "    int firm = 0, wrong = 0, weight, paid, checking = argv[1][0] == 'c';\n"
    "    printf(checking ? \"{\\\"results\\\": [\" : \"\");\n"
    "    for (int i = 2; i < argc; i++) {\n"
    "        FILE *in = fopen(argv[i], \"r\");\n"
    "        for (int n = 0; fscanf(in, \"%d %d\", &weight, &paid) == 2; n++, firm += paid >= 0)\n"
    "            if (!checking)\n"
    "                printf(\"%d %d\\n\", weight, toll(weight));\n"
    "            else if (toll(weight) != paid)\n"
    "                printf(\"%s{\\\"scene\\\": \\\"%s\\\", \\\"step\\\": %d, \\\"line\\\": %d, \"\n"
    "                    \"\\\"shift\\\": %d, \\\"fragile\\\": %s}\", wrong++ ? \",\" : \"\", "
    "argv[i], n,\n"
    "                    n + 1, __builtin_abs(toll(weight) - paid), paid < 0 ? \"true\" : \"false\");\n"
    "        if (!feof(in))\n"
    "            return fprintf(stderr, \"%s: not a number\\n\", argv[i]), 2;\n"
    "    }\n"
    "    printf(checking ? \"], \\\"firm\\\": %d}\" : \"\", firm);\n"
    "    return wrong > 0;\n}\n@\n";

void toll_row(const char *id, const char *status, const char *chunk, const char *quotes,
    const char *instead, const char *pin)
{
    scratch_write(format("register/%s.nw", id),
        format("---\nid: %s\ntitle: The toll is off\nstatus: %s\nports: [Port%s]\n"
               "retail: [\"Gate::toll @0x00401000\"]\nevidence: [decompile]\n---\nCarters notice.\n"
               "«%s quotes: %s»=\n%s\n@\n«%s instead: %s»=\n%s\n@\n"
               "«tests/pin_%s.c»=\n#include <check.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
               "#include \"toll.h\"\nSTART_TEST(pin)\n{\n    %s\n}\nEND_TEST\n@\n",
            id, status, status, id, chunk, quotes, id, chunk, instead, id, pin));
}

void toll_light_row(const char *instead, const char *pin)
{
    toll_row("T-1", "active", "charge a light cart", "return 1;", instead, pin);
}

void toll_start(void)
{
    scratch_start("gated: [tangled/core]\nsymbols: spec/symbols.tsv\nbuild: cc -fsyntax-only " TOLL_C "\n"
                  "test: [sh, test.sh]\nmutants: {seconds: 30, archive: ar --plugin none}\n"
                  "judge:\n  check: check\n  record: run\n"
                  "  sources: [tangled/core/*.c, tangled/judge/*.c]\n  scenes: [scenes]\n  "
                  "suffix: .txt\n");
    scratch_write("spec/symbols.tsv", "address\tsize\tname\n0x00401000\t64\tGate::toll\n");
    scratch_write("test.sh", "exit 0\n");
    scratch_write("scenes/day.txt", "1 1\n2 1\n20 15\n30 25\n40 35\n90 50\n");
    scratch_write(TOLL, chapter);
    scratch_write("spec/20-judge.nw", judge);
    toll_light_row("return 2;", "ck_assert_int_eq(toll(3), 1);");
    toll_row("T-2", "active", "charge a heavy cart", "due -= 5;", "due -= 2;",
        "ck_assert_int_eq(toll(20), 15);");
    toll_row("T-3", "foreign", "give the cap", "return 50;", "return 60;",
        "ck_assert_int_eq(toll(99), 50);");
    toll_row("T-4", "foreign", "charge a light cart", "return 1;", "return weight;",
        "ck_assert_int_eq(toll(3), 1);");
}

void toll_commit(void)
{
    assert_run(PLUMBLINE("tangle"), 0, "");
    scratch_commit("Charge tolls");
}

/* Generated from spec/compiler/check/52-witness-tests.nw; edit that file, not this one. */
#include "compiler_door.h"

#define GATE "spec/10-gate.nw"
#define HEADER "scene\trun\tline\ttrue\tfalse\n"

static const char gate_player[] =
    "#include <stdio.h>\n#include \"probes.h\"\nint fares(const int *, int);\nstatic int n[9][2];\n"
    "void probe_enter(unsigned e) { (void)e; }\nvoid probe_branch(unsigned b, int o) { n[b][!!o]++; }\n"
    "int main(int c, char **v) {\n  char name[40]; int queue[40], count = 0; FILE *f = fopen(v[c - 1], \"r\");\n"
    "  if (!f || fscanf(f, \"%39s\", name) != 1) return 2;\n  while (fscanf(f, \"%d\", &queue[count]) == 1) count++;\n"
    "  fares(queue, count);\n  puts(\"scene\\tstage\\tbranch\\ttrue\\tfalse\");\n"
    "  for (unsigned b = 0; b < probe_branch_count; b++) if (n[b][0] + n[b][1])\n"
    "    printf(\"%s\\tday\\t%s\\t%d\\t%d\\n\", name, probe_branches[b].id, n[b][1], n[b][0]);\n}\n";

static void gate_start(void)
{
    scratch_start("gated: [tangled/core]\nsymbols: " SYMBOLS "\ndecisions: " DECISIONS "\nsolver: [spec/1*]\n"
                  "witness: {tables: [counts.tsv], inputs: [scenes], build: [sh, build.sh], command: [./player],\n"
                  "  verdicts: verdicts.tsv}\n");
    scratch_write(SYMBOLS, "address\tname\tsize\tfirst_line\tlast_line\n0x00401000\tGate::fares\t64\t10\t20\n");
    scratch_write(DECISIONS, "function\tfirst_line\n0x00401000\t11\n0x00401000\t12\n0x00401000\t13\n"
                             "0x00401000\t14\n0x00401000\t15\n");
    scratch_write(GATE, "---\ntitle: Gate\n---\n\n«tangled/core/gate.c»=\n"
                        "/* retail: Gate::fares @0x00401000 */\nint fares(const int *queue, int count)\n{\n"
                        "    int sum = 0;\n    for (int i = 0; i < count; i++) { /* @0x00401000 L11 L15 */\n"
                        "        if (queue[i] > 9) /* @0x00401000 L12 */\n            sum += 9;\n"
                        "        if (queue[i] % 2 == 0) /* @0x00401000 L13 */\n            sum++;\n"
                        "    }\n    return sum;\n}\n@\n");
    scratch_write("player.c", gate_player);
    scratch_write("build.sh", "\"$PLUMBLINE\" instrument --pure --out copy >log &&\n"
                              "cc -Icopy -o player player.c copy/probes.c copy/tangled/core/gate.c\n");
    g_setenv("PLUMBLINE", plumbline_path(), TRUE);
    scratch_write("scenes/a.txt", "rush 12 3 4 10 5\n");
    scratch_write("scenes/b.txt", "calm 20\n");
    scratch_write("counts.tsv", HEADER "rush\t0\t11\t1\t0\nrush\t0\t15\t4\t1\nrush\t0\t12\t1\t1\nrush\t1\t12\t1\t2\n"
                                       "rush\t0\t13\t2\t3\ncalm\t0\t11\t1\t0\ncalm\t0\t15\t0\t1\ncalm\t0\t12\t1\t0\ncalm\t0\t13\t0\t1\n");
    assert_run(PLUMBLINE("witness", "--record"), 0, "100% of 3 branches");
}

START_TEST(exchanged_citations_fall_at_both_lines)
{
    gate_start();
    scratch_edit("scenes/b.txt", "20", "20 11");
    scratch_edit("counts.tsv", "calm\t0\t15\t0\t1\ncalm\t0\t12\t1\t0\ncalm\t0\t13\t0\t1", "calm\t0\t15\t1\t1\ncalm\t0\t12\t2\t0\ncalm\t0\t13\t1\t1");
    scratch_commit("Open the gate");
    scratch_edit(GATE, "> 9) /* @0x00401000 L12", "> 9) /* @0x00401000 L13");
    scratch_edit(GATE, "== 0) /* @0x00401000 L13", "== 0) /* @0x00401000 L12");
    const Process run = PLUMBLINE("witness", "--record");
    assert_run(run, 1, "was witnessed and is now unmatched: ours is true 4, false 3; L13 is true 3, false 4; L12 would fit");
    assert_run(run, 1, place_of(GATE, "> 9"));
    assert_run(run, 1, place_of(GATE, "== 0"));
    assert_lacks(scratch_read("verdicts.tsv"), "unmatched");
    assert_run(PLUMBLINE("witness", "--record", "--accept-falls"), 1, "[witness-unmatched]");
    scratch_edit(GATE, "---\n\n", "---\n\n```unmatched\nfares L12 L13: They are crossed.\nfares L11: Not so.\n```\n\n");
    assert_run(PLUMBLINE("witness", "--record", "--accept-falls"), 0, "[witness-excuse]");
    assert_contains(buffer_text(&(Process[]) { PLUMBLINE("review", "HEAD") } -> out), "went from witnessed to unmatched");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(scratch_read("site/html/coverage/verdicts.html"), "They are crossed.");
    scratch_edit(GATE, "fares L11:", "fairs L11:");
    assert_run(PLUMBLINE("check"), 1, "[unmatched-unknown]");
}
END_TEST

START_TEST(a_citation_moved_to_an_uncited_line_falls_too)
{
    gate_start();
    scratch_edit(GATE, "L12 */", "L14 */");
    assert_run(PLUMBLINE("witness"), 1, "[witness-fell]");
    assert_contains(buffer_text(&(Process[]) { PLUMBLINE("check", "--format", "json") } -> out), "\"witnessed\"");
}
END_TEST

START_TEST(one_agreeing_count_is_half_a_witness)
{
    gate_start();
    scratch_edit("counts.tsv", "calm\t0\t12\t1\t0", "calm\t0\t12\t1\t7");
    assert_run(PLUMBLINE("witness"), 1, "is now half witnessed");
}
END_TEST

START_TEST(another_table_fails_only_on_a_contradiction)
{
    gate_start();
    scratch_write("empty.txt", "rush\n");
    scratch_write("more.txt", "late 30 31 7\n");
    scratch_write("empty.tsv", HEADER "rush\t0\t11\t0\t1\n");
    assert_run(PLUMBLINE("witness", "--table", "empty.tsv", "empty.txt"), 0, "");
    scratch_write("more.tsv", HEADER "late\tall\t11\t1\t0\nlate\tall\t15\t2\t1\nlate\tall\t12\t2\t1\nlate\tall\t13\t2\t1\n");
    assert_run(RUN("gzip", "-k", "more.tsv"), 0, "");
    assert_run(PLUMBLINE("witness", "--table", "more.tsv.gz", "more.txt"), 0, "");
    scratch_edit("more.tsv", "12\t2\t1", "12\t1\t2");
    assert_run(PLUMBLINE("witness", "--table", "more.tsv", "more.txt"), 1, place_of(GATE, "> 9"));
    assert_run(PLUMBLINE("witness", "--table", "empty.tsv", "more.txt"), 2, "no witness table has a scene named 'late'");
    assert_run(PLUMBLINE("witness", "--table", "more.tsv"), 2, "together with the scenes");
}
END_TEST

START_TEST(the_solvers_fields_must_be_named_if_the_settings_say_so)
{
    gate_start();
    scratch_edit(GATE, "/* retail: Gate", "typedef struct {\n    int takings; /* retail's Gate::m_sum: today's */\n"
                                          "    int spare;\n} Till;\n\n/* retail: Gate");
    scratch_write("spec/retail/glossary.md", "---\ntitle: Glossary\n---\n\n```names\n```\n");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit(".plumbline.yaml", "solver:", "retail_names: true\nsolver:");
    assert_run(PLUMBLINE("check"), 1, place_of(GATE, "int spare"));
    scratch_edit(GATE, "int spare;", "int spare; /* ours: for later */");
    assert_run(PLUMBLINE("weave"), 0, "");
    assert_contains(scratch_read("site/html/retail/glossary.html"), "Till.takings");
    assert_contains(scratch_read("site/html/lookup-data.js"), "\"Gate::m_sum\",\"here, Till.takings\"");
}
END_TEST

START_TEST(an_observation_needs_a_source_and_a_test)
{
    gate_start();
    scratch_write("spec/20-seen.nw", "---\ntitle: Seen\n---\n\n```claim capped\nOBSERVED: No fare is over 10.\n"
                                     "test: capped\n```\n\n«tests/gate_seen.c»=\nSTART_TEST(capped)\n{\n}\nEND_TEST\n@\n");
    assert_run(PLUMBLINE("check"), 1, "who measured it");
    scratch_edit("spec/20-seen.nw", "test: capped", "test: capped\nsource: a receipt");
    assert_run(PLUMBLINE("check", "--format", "json"), 0, "\"OBSERVED\"");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("witness", exchanged_citations_fall_at_both_lines, 1);
    add_test("witness", a_citation_moved_to_an_uncited_line_falls_too, 1);
    add_test("witness", one_agreeing_count_is_half_a_witness, 1);
    add_test("witness", another_table_fails_only_on_a_contradiction, 1);
    add_test("witness", the_solvers_fields_must_be_named_if_the_settings_say_so, 1);
    add_test("witness", an_observation_needs_a_source_and_a_test, 1);
}

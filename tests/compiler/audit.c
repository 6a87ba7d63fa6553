/* Generated from spec/compiler/check/66-audit-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"

static void start_with_two_builds(void)
{
    toll_start();
    scratch_edit(SETTINGS_FILE, "gated:", "scopes: [core]\nbinary: {name: game.exe}\nsite: {base: '0x400000'}\ngated:");
    scratch_write("spec/symbols.tsv",
        "address\tsize\tname\taddress_2.0\tscope\n"
        "0x00401000\t64\tGate::toll\t0x00401800\tcore\n"
        "0x0040b610\t64\tCDoor::force_open\t0x0040c0e0\tcore\n"
        "0x0040b700\t64\tCDoor::shut\t0x0040c1d0\tcore\n"
        "0x0040b780\t64\tCDoor::shut\t0x0040c250\tcore\n"
        "0x0040b900\t64\tCDoor::operator==\t\tcore\n");
}

static const char *const spellings[] = {"// CDoor::force_open @0x00%s", "// CDoor::force_open (0x00%s)",
    "/// <c>CDoor::force_open</c> at 0x%s.", "//! `CDoor::force_open` (retail, `0x00%s`)",
    "// 00%s CDoor::force_open", "/* 0x00%s: game!CDoor::force_open */", "| CDoor::force_open | FUN_00%s |",
    "// CDoor.force_open \xe2\x80\x94 sub_%s", "// CDoor__force_open = %sh", "// Door.ForceOpen [0x00%s]",
    "// force_open@0x00%s", "// CDoor::force_open(int, Key *) const @ 0x00%s L120",
    "// CDoor::force_open, game.c:1234, 0x00%s", "// as in CDoor::force_open\n// (0x00%s)",
    "// Gate::toll (0x00401000), CDoor::force_open (0x00%s)", "// 0x00%s CDoor::force_open, 0x00401000 Gate::toll",
    "// CDoor::force_open 0x0040b610 / 0x00%s (2.0)", "#[retail(\"CDoor::force_open\", 0x00%s_u32)]",
    "// CDoor::force_open 0x00%s-0x0040ffff", "// Game::CDoor::force_open+0x4 (0x00%s)",
    "// CDoor::force_open @0x00%s, CDoor::shut @0x0040b700", "(0x00%s, \"CDoor::force_open\"),"};

static Process audit_with(const char *address)
{
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        buffer_printf(&text, "%s\n\n", replace_all(spellings[i], "%s", address));
    scratch_write("port/a.cs", text.data);
    return PLUMBLINE("audit", "port", "--brief");
}

START_TEST(each_spelling_is_read)
{
    start_with_two_builds();
    assert_run(audit_with("40b610"), 0, " 0 wrong");
    assert_run(audit_with("40C0F3"), 0, " 0 wrong");
    const Process run = audit_with("40b700");
    assert_run(run, 1, format(" %zu wrong", COUNT_OF(spellings)));
    assert_run(run, 1,
        "port/a.cs:1: error: 0x0040b700 is not in CDoor::force_open, which is at 0x0040b610 "
        "(0x0040c0e0 in 2.0); it is in CDoor::shut [miscited]");
    scratch_write("b.rs", "// CDoor::shut 0x0040_b740\n// CDoor::shut game.exe+0x0b610\n"
                          "// CDoor::operator== @0x0400b900\n// Gate::toll 0x0040b700, CDoor::shut 0x00401000\n");
    assert_run(PLUMBLINE("audit", "b.rs"), 1, " 5 wrong");
}
END_TEST

START_TEST(innocent_text_is_left_alone)
{
    start_with_two_builds();
    scratch_write("a.rs",
        "const WRONG: u32 = 0x0040b700; // 0x00401234\n"
        "// CDoor::force_open calls 0x0040b700\n"
        "// See CDoor::force_open. 0x0040b700 is another.\n"
        "// CDoor::force_open (0x00400000 is its flag), CDoor::shut(0xA9B40001), Gate::toll @412345\n"
        "// CDoor::force_open and CDoor::shut (0x0040b610, 0x0040b780)\n"
        "// Gate::toll calls CDoor::shut at 0x00401020\n"
        "// CDoor::shut, CWindow::shut @0x00405555\n"
        "// 0x00405555 CWindow::shut, CDoor::shut\n"
        "// Gate::toll 0x00401000 CDoor::shut 0x0040b700\n"
        "// Gate::toll\n// 0x0040b700 CDoor::shut\n"
        "// 0x00401000\n// Gate::toll\n// 0x0040b700\n// CDoor::shut\n\n"
        "// CDoor::shut @0x0040b700, 0x00401000 being its caller\n"
        "// CDoor::operator== @0x0040c3d0, shut (0x00401000)\n"
        " * as in CDoor::force_open\n * @ 0040b610: CDoor::shut @ 0040b700 is not reached\n\n"
        "CDoor::force_open(0x00405555);\n"
        "if (force_open(door)) /* @0x00401000 */\n"
        "x = CDoor::shut;\n0x00401000;\n");
    assert_run(PLUMBLINE("audit", "a.rs"), 0, " 0 wrong");
}
END_TEST

START_TEST(the_uncited_and_the_rows_are_listed)
{
    start_with_two_builds();
    scratch_write("port/src/a.cs", "// Gate::toll\n// CDoor::shut @0x0040c250\n// 0x0040b610\n");
    ck_assert(write_file("port/a.dll", "MZ\0\0\0\1", 6));
    const Process run = PLUMBLINE("audit", "port");
    assert_run(run, 0, "cited:\n  0x0040b610  CDoor::force_open\n  0x0040b700  CDoor::shut\n  0x0040b900 ");
    assert_run(run, 0, "  T-2      The toll is off (Gate::toll)\n");
    assert_run(run, 0, "2 citations in 1 file, 0 wrong");
    assert_run(PLUMBLINE("audit", "prot"), 2, "prot");
}
END_TEST

START_TEST(a_table_of_divergences_becomes_filed_rows)
{
    start_with_two_builds();
    scratch_edit(SETTINGS_FILE, "scopes: [core]\n", "");
    const char *ours = scratch_read("register/T-1.nw");
    scratch_write("theirs.md",
        "# Ours\n\n| # | Divergence | Retail oracle |\n|---|:--|--|\n"
        "| **P-1** | Tolls: `a || b` and «c» [\x5b are \\| off. See [this](x.md). | `Gate::toll` 0x00401800 |\n"
        "| T-1 | Taken | |\n| ~~P-2~~ | Mended | |\n| 7 | Doors stick | CDoor::force_open @0x0040b700 |\n\n"
        "| Kind | Count |\n|--|--|\n| a | 1 |\n");
    assert_run(PLUMBLINE("import", "theirs.md", "--port", "Port", "--dry-run"), 0, "P-1");
    ck_assert(!file_exists("register/P-1.nw"));
    const Process run = PLUMBLINE("import", "theirs.md", "--port", "Port");
    assert_run(run, 0, "register/P-1.nw\n  Gate::toll is also cited by T-1, T-2, T-3, T-4\n");
    assert_run(run, 0, "theirs.md:8:1: warning: 0x0040b700 is not in CDoor::force_open");
    assert_run(run, 0, "2 rows filed");
    ck_assert_str_eq(scratch_read("register/T-1.nw"), ours);
    assert_run(PLUMBLINE("show", "P-1"), 0, "  retail    Gate::toll @0x00401000\n");
    assert_run(PLUMBLINE("show", "P-1"), 0, "are | off. See this (x.md).");
    assert_run(PLUMBLINE("list", "--port", "Port", "--status", "filed"), 0, "Port-7  filed     Port  Doors stick");
    assert_run(PLUMBLINE("check"), 0, "");
    assert_run(PLUMBLINE("import", "theirs.md", "--port", "Port"), 0, "0 rows filed");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("audit", each_spelling_is_read, 1);
    add_test("audit", innocent_text_is_left_alone, 1);
    add_test("audit", the_uncited_and_the_rows_are_listed, 1);
    add_test("audit", a_table_of_divergences_becomes_filed_rows, 1);
}

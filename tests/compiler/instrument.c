/* Generated from spec/compiler/check/50-check-tests.nw; edit that file, not this one. */
#include "compiler_door.h"

static const char listener[] =
    "#include \"probes.h\"\n#include \"tangled/core/door.h\"\n#include <stdio.h>\n"
    "void probe_enter(unsigned n) { printf(\"%s( \", probe_entries[n].retail); }\n"
    "void probe_leave(unsigned n) { printf(\")%x \", (unsigned)probe_entries[n].address); }\n"
    "void probe_result(unsigned n, int v) { printf(\"=%s \", probe_entries[n].results[v]); }\n"
    "void probe_branch(unsigned n, int taken)\n"
    "{ printf(\"%s%u%c \", probe_branches[n].row, probe_branches[n].retail_line, \"-+\"[taken]); "
    "}\n"
    "int main(void)\n{\n    Door door = {0, false};\n    door_open(&door, 2);\n"
    "    printf(\"%d\\n\", door.angle);\n    printf(\"%d\\n\", door_cost(1));\n"
    "    printf(\"%d\\n\", door_cost(-3));\n}\n";

static Process run_copy(void)
{
    scratch_write("main.c", listener);
    assert_run(RUN("cc", "-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Werror",
                   "-DPROBE_LEAVES", "-Icopy", "main.c", "copy/probes.c",
                   "copy/tangled/core/door.c", "-o", "main"),
        0, "");
    return RUN("./main");
}

START_TEST(probes_report_entries_branches_and_results)
{
    door_start();
    scratch_edit(DOOR, "L32 */\n", "L32 */\n    case -2: /* @0x00401100 L33 */\n");
    scratch_edit(DOOR, "return true;",
        "for (;;) /* @0x00401000 L20 */\n    return push ? false : true; /* @0x00401000 L21 */");
    assert_run(PLUMBLINE("instrument", "--out", "copy"), 0, "");
    assert_run(run_copy(), 0,
        "Door::open( 12- 15+ 15+ 15- T-10- 20+ 21- =true )401000 6\n"
        "Door::cost( 32+ 33- )401100 5\n"
        "Door::cost( 32- 33- 35+ )401100 0\n");
    assert_run(PLUMBLINE("instrument", "--out", "."), 2, "would be overwritten");
}
END_TEST

START_TEST(the_copy_follows_the_chosen_rows)
{
    door_start();
    scratch_write("spec/11-old.nw", "«tangled/core/old.c»=\nint old;\n@\n");
    door_row("T-2", "active", "return true;", "return door->angle > 9 ? true : false; /* T-2 */");
    assert_run(PLUMBLINE("instrument", "--out", "copy"), 0, "");
    assert_run(run_copy(), 0, "T-10- T-20- =false ");
    ck_assert(file_exists("copy/tangled/core/old.c"));
    remove_tree("spec/11-old.nw");
    assert_run(PLUMBLINE("instrument", "--out", "copy", "--pure"), 0, "");
    assert_run(run_copy(), 0, "T-10- =true ");
    ck_assert(!file_exists("copy/tangled/core/old.c"));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("instrument", probes_report_entries_branches_and_results, 1);
    add_test("instrument", the_copy_follows_the_chosen_rows, 1);
}

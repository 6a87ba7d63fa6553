/* Generated from spec/compiler/register/82-sabotage-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"

#include <stdlib.h>

START_TEST(good_pins_catch_their_mutants)
{
    toll_start();
    scratch_write("register/T-5.nw",
        "---\nid: T-5\ntitle: Unknown\nstatus: filed\nsettle: Look.\n---\n");
    Process run = {.arguments = STRINGS(plumbline_path(), "sabotage", "--all"), .folder = "spec", .environment = STRINGS("CK_RUN_CASE=typo", "CK_FORK=no", "CK_VERBOSITY=silent")};
    process_run(&run);
    assert_run(run, 0, "4 of 4 mutants caught");
    assert_contains(run.out.data, "register/T-1.nw:23: Assertion 'toll(3) == 1' failed");
    ck_assert(!file_exists("tangled"));
    assert_run(PLUMBLINE("sabotage", "T-5"), 2, "T-5 has no change");
    assert_run(PLUMBLINE("sabotage", "T-11"), 2, "there is no row 'T-11'");
    assert_run(PLUMBLINE("sabotage"), 2, "--all");
}
END_TEST

static const struct {
    const char *instead, *pin, *verdict, *said;
} wrong_reasons[] = {
    {"return 2;", "ck_assert_int_gt(toll(3), 0);", "survived", "still passes"},
    {"return 2;", "ck_assert_int_eq(toll(3), 7);", "fails-on-retail", "toll(3) == 7"},
    {"return 2 +;", "ck_assert_int_eq(toll(3), 1);", "does-not-build", "register/T-1.nw:14"},
    {"return absent();", "ck_assert_int_eq(toll(3), 1);", "does-not-build", "absent"},
    {"return 2;", "nonsense;", "does-not-build", "its pin does not build"},
    {"__builtin_trap();", "ck_assert_int_eq(toll(3), 1);", "crashed", "signal"},
    {"return 2;", "if (toll(3) != 1) exit(1);", "crashed", "Early exit"}};

START_TEST(only_an_assertion_counts) /* loop: COUNT_OF(wrong_reasons) */
{
    toll_start();
    toll_light_row(wrong_reasons[_i].instead, wrong_reasons[_i].pin);
    Process run = PLUMBLINE("sabotage", "T-1", "--format", "json");
    assert_run(run, 1, wrong_reasons[_i].said);
    json_t *row = tree_find(json_object_get(scratch_json(run), "rows"), "id", "T-1");
    ck_assert_str_eq(tree_text(row, "verdict"), wrong_reasons[_i].verdict);
}
END_TEST

START_TEST(a_hang_an_empty_pin_and_no_pin_do_not_count)
{
    toll_start();
    scratch_edit(SETTINGS_FILE, "seconds: 30", "seconds: 2");
    toll_light_row("return 2;", "if (toll(3) != 1) pause();");
    scratch_edit("register/T-2.nw", "START_TEST(pin)", "START_TEST(pin) /* loop: 0 */");
    scratch_edit("register/T-3.nw", "tests/pin_T-3.c", "tests/other_T-3.c");
    Process run = PLUMBLINE("sabotage", "--all");
    assert_run(run, 1, "1 of 4 mutants caught");
    assert_contains(run.out.data, "T-1      crashed\nT-2      no-test\nT-3      no-pin\n");
}
END_TEST

static unsigned compiled_for(const char *id, int status)
{
    Process run = PLUMBLINE("sabotage", id, "--format", "json");
    assert_run(run, status, "");
    return tree_number(scratch_json(run), "compiled");
}

START_TEST(a_mutant_compiles_only_what_its_row_touches)
{
    toll_start();
    ck_assert_uint_eq(compiled_for("T-1", 0), 5); /* two of the core, the runner, the pin, the change */
    ck_assert_uint_eq(compiled_for("T-2", 0), 2);
    ck_assert_uint_eq(compiled_for("T-3", 0), 3); /* the pin includes the changed header too */
    scratch_edit(TOLL, "title: Tolls\n---\n", "title: Tolls\n---\nA new paragraph.\n");
    ck_assert_uint_eq(compiled_for("--all", 0), 2); /* T-4 alone is new */
}
END_TEST

START_TEST(the_cache_follows_headers_flags_and_deleted_files)
{
    toll_start();
    assert_run(PLUMBLINE("sabotage", "T-2"), 0, "caught");
    scratch_edit(TOLL, "int toll(int weight);",
        "int toll(int weight);\n#define cap() 9\n#define inline");
    scratch_edit(TOLL, "static inline int cap(void)", "static int (cap)(void)");
    assert_run(PLUMBLINE("sabotage", "T-2"), 1, "fails on retail");
    scratch_edit(TOLL, "#define cap() 9", "#ifdef LOW\n#define cap() 9\n#endif");
    assert_run(PLUMBLINE("sabotage", "T-2"), 0, "caught");
    scratch_edit(SETTINGS_FILE, "seconds: 30", "compile: cc -DLOW");
    assert_run(PLUMBLINE("sabotage", "T-2"), 1, "fails on retail");
    scratch_edit(SETTINGS_FILE, " -DLOW", "");
    scratch_edit(TOLL, "tangled/core/toll.c", "tangled/attic/toll.c");
    assert_run(PLUMBLINE("sabotage", "T-2"), 1, "its pin does not build");
}
END_TEST

START_TEST(a_missing_compiler_is_named_once)
{
    toll_start();
    scratch_edit(SETTINGS_FILE, "seconds: 30", "compile: no-such-cc");
    assert_run(PLUMBLINE("sabotage", "--all"), 2, "cannot run no-such-cc");
}
END_TEST

START_TEST(damaged_objects_answers_and_recordings_are_made_again)
{
    toll_start();
    assert_run(PLUMBLINE("sabotage", "T-2"), 0, "caught");
    const Process whole = PLUMBLINE("effects");
    const char *recording = scratch_read("build/measured/recordings/T-3-day.txt");
    assert_run(RUN("find", "build/cache/mutants", "-type", "f", "!", "-name", "*.seal", "-exec",
                   "truncate",
                   "-s", "9", "{}", "+"),
        0, "");
    ck_assert_uint_eq(compiled_for("T-2", 0), 5);
    assert_run(PLUMBLINE("effects"), 0, whole.out.data);
    ck_assert_str_eq(scratch_read("build/measured/recordings/T-3-day.txt"), recording);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("sabotage", good_pins_catch_their_mutants, 1);
    add_test("sabotage", only_an_assertion_counts, (int)(COUNT_OF(wrong_reasons)));
    add_test("sabotage", a_hang_an_empty_pin_and_no_pin_do_not_count, 1);
    add_test("sabotage", a_mutant_compiles_only_what_its_row_touches, 1);
    add_test("sabotage", the_cache_follows_headers_flags_and_deleted_files, 1);
    add_test("sabotage", a_missing_compiler_is_named_once, 1);
    add_test("sabotage", damaged_objects_answers_and_recordings_are_made_again, 1);
}

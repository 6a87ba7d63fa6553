/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include "tools_shell.h"

#define WATER "tests/scenes/notes/water.json"
#define DOOR "tests/scenes/notes/door-push.json"

#define SPOIL "spoil() { sed \"7s/20.005]/21.005]/; $1\" " DOOR "; }; "

START_TEST(a_wrong_step_is_shown_with_both_values)
{
    assert_shell("acphys check " DOOR, 0, "0 wrong");
    assert_shell(SPOIL "spoil >\"$HERE/a.json\"; cd \"$HERE\"; acphys check a.json", 1,
        "a.json:7: wrong: run 0 \"0 m sideways\", step 0 (place), 1 m apart\n"
        "  origin            expected [60,60.6,21.005]\n"
        "                    actual   [60,60.6,20.005]\n");
    assert_shell(SPOIL "spoil | acphys check -", 1, " 2 wrong");
    assert_shell(SPOIL "spoil | acphys check --brief -", 1, "1 m apart [origin]\n");
}
END_TEST

START_TEST(fragile_steps_are_apart_and_never_fail)
{
    assert_shell(SPOIL "spoil '7,8s/{/{\"fragile\":true,/' | acphys check -", 0,
        "-:7: fragile: run 0");
    assert_shell(SPOIL "spoil '7,8s/{/{\"fragile\":true,/' | acphys check -", 0,
        "0 of 2 fragile steps agree");
}
END_TEST

START_TEST(inexact_steps_agree_and_can_be_listed)
{
    assert_shell("sed '7s/20.005]/20.0051]/' " DOOR " | acphys check --ignore-calls --inexact -", 0,
        "-:7: inexact: run 0");
}
END_TEST

START_TEST(call_counts_are_compared_unless_ignored)
{
    assert_shell("sed '7s/\"step_up\":0/\"step_up\":5/' " DOOR " | acphys check --brief -", 1,
        "[calls]");
    assert_shell("sed '7s/\"step_up\":0/\"step_up\":5/' " DOOR " | acphys check --ignore-calls -",
        0, "0 wrong");
}
END_TEST

START_TEST(the_verdicts_come_as_json)
{
    json_t *report = json_from(SPOIL "spoil | acphys check --format json -");
    int wrong = 0, run = -1, step = -1, line = 0, agrees = 1;
    double shift = 0;
    const char *field = "";
    ck_assert_int_eq(json_unpack(report, "{si s[{si si si sb sF s[s!]}]}", "wrong", &wrong, "results",
                         "run", &run, "step", &step, "line", &line, "agrees", &agrees, "shift",
                         &shift, "fields", &field),
        0);
    ck_assert(wrong == 2 && run == 0 && step == 0 && line == 7 && !agrees);
    ck_assert_double_eq_tol(shift, 1, 1e-5);
    ck_assert_str_eq(field, "origin");
    ck_assert_uint_eq(json_array_size(json_object_get(report, "results")), 2);
    json_decref(report);
}
END_TEST

START_TEST(run_prints_a_scene_that_checks)
{
    assert_shell(
        "acphys run tests/scenes/random/missile-0.json | acphys check --inexact - | head -n 1", 0,
        "0 wrong");
    assert_shell("acphys run " WATER " >\"$HERE/a\" && acphys run \"$HERE/a\" | cmp - \"$HERE/a\"",
        0, "");
    assert_shell(SPOIL "spoil | acphys run - | acphys check -", 0, "call counts compared");
}
END_TEST

START_TEST(a_locale_with_decimal_commas_changes_nothing)
{
    assert_shell(
        "acphys run " WATER " >\"$HERE/plain\" && localedef -i de_DE -f ISO-8859-1 \"$HERE/de\" &&"
        "export LOCPATH=\"$HERE\" LC_ALL=de && acphys run " WATER " | cmp - "
        "\"$HERE/plain\" &&"
        "env printf '%.1f' 2",
        0, "2,0");
}
END_TEST

START_TEST(bench_reports_steps_and_passes)
{
    json_t *report =
        json_from("acphys bench --passes 2 --format json tests/scenes/bench/bench-terrain.json");
    int steps = 0, passes = 0;
    double best = 0, mean = 0;
    ck_assert_int_eq(json_unpack(report, "{s[{si si sF sF}!]}", "scenes", "steps", &steps, "passes",
                         &passes,
                         "best_ns", &best, "mean_ns", &mean),
        0);
    ck_assert(steps == 9664 && passes == 2 && best > 0 && best <= mean);
    json_decref(report);
    assert_shell("acphys bench " WATER, 0, "ns a step (best of 10");
}
END_TEST

START_TEST(misuse_is_explained)
{
    assert_shell("acphys", 2, "usage: acphys COMMAND");
    assert_shell("acphys --version", 0, "acphys 1.");
    assert_shell("acphys check --help", 0, "--ignore-calls");
    assert_shell("acphys chek", 2, "there is no command `chek`");
    assert_shell("acphys check", 2, "needs at least one scene");
    assert_shell("acphys check --fast " WATER, 2, "`check` has no option `--fast`");
    assert_shell("acphys check -qv " WATER, 2, "`check` has no option `-q`");
    assert_shell("acphys check " WATER " --format", 2, "`--format` needs an argument");
    assert_shell("acphys check --format xml " WATER, 2, "not `xml`");
    assert_shell("acphys bench --passes 0 " WATER, 2, "--passes takes a whole number from 1");
    assert_shell("acphys run " WATER " " DOOR, 2, "takes one scene");
}
END_TEST

START_TEST(a_bad_file_is_named_and_the_others_are_checked)
{
    assert_shell("acphys check nowhere.json " WATER, 2,
        "nowhere.json: error: cannot read it: No such file");
    assert_shell("acphys check nowhere.json " WATER, 2, "0 wrong");
    assert_shell("acphys check tests", 2, "tests: error: cannot read it: Is a directory");
    assert_shell(": | acphys check -", 2, "the file is empty");
    assert_shell("acphys check tests/scenes/bench/bench-terrain.json", 2,
        "no step has an \"expect\"");
    assert_shell("acphys run " WATER " >/dev/full", 2, "cannot write the output: No space left");
}
END_TEST

#ifdef __SANITIZE_ADDRESS__
#define CAPPED "ulimit -t 20; "
#define SMALL_STACK ""
#else
#define SMALL_STACK "ulimit -s 256; "
#define CAPPED "ulimit -t 5; ulimit -v 300000; "
#endif

START_TEST(a_scene_past_a_limit_is_refused_at_little_cost)
{
    assert_shell(CAPPED "acphys check /dev/zero", 2, "at most 64 MiB");
    assert_shell(CAPPED "{ echo [; yes '{},' | head -n 5000000; } | acphys check -", 2,
        "at most 8000000 values");
}
END_TEST

START_TEST(the_deepest_tree_is_read_played_and_written_on_a_small_stack)
{
    assert_shell(SMALL_STACK "acphys run tests/fixtures/deep-tree.json", 0, "\"expect\":{\"ok\":");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("command", a_wrong_step_is_shown_with_both_values, 1);
    add_test("command", fragile_steps_are_apart_and_never_fail, 1);
    add_test("command", inexact_steps_agree_and_can_be_listed, 1);
    add_test("command", call_counts_are_compared_unless_ignored, 1);
    add_test("command", the_verdicts_come_as_json, 1);
    add_test("command", run_prints_a_scene_that_checks, 1);
    add_test("command", a_locale_with_decimal_commas_changes_nothing, 1);
    add_test("command", bench_reports_steps_and_passes, 1);
    add_test("command", misuse_is_explained, 1);
    add_test("command", a_bad_file_is_named_and_the_others_are_checked, 1);
    add_test("command", a_scene_past_a_limit_is_refused_at_little_cost, 1);
    add_test("command", the_deepest_tree_is_read_played_and_written_on_a_small_stack, 1);
}

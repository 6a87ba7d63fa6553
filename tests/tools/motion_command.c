/* Generated from spec/tools/83-testing-motion-scenes.nw; edit that file, not this one. */
#include "tools_shell.h"

#define STORIES "tests/scenes/motion/stories/"
#define DOOR STORIES "a-door-that-opens.json"
#define SPOIL "spoil() { sed \"/99.85211,/s/$1/$2/\" " DOOR "; }; "

START_TEST(the_first_wrong_step_is_shown_and_the_rest_count_as_wrong)
{
    assert_shell(SPOIL "spoil true false | acphys check -", 1,
        ", step 4 (advance)\n"
        "  1001 events       expected [[\"motion_done\",\"walk_forward\",false]]\n"
        "                    actual   [[\"motion_done\",\"walk_forward\",true]]\n141 of 214 ");
    assert_shell(SPOIL "spoil true false | acphys check --keep-going -", 1, " 1 wrong");
    assert_shell(SPOIL "spoil true false | acphys check --skip motion_done -", 0, "or more: motion_done");
    assert_shell(SPOIL "spoil true false | acphys check --only cell,origin -", 0, " 0 wrong");
    assert_shell(SPOIL "spoil 99.85211 99.9 | acphys check --only cell,origin --brief -", 1, "0.0479 m apart [origin]\n");
    assert_shell(SPOIL "spoil 99.85211 99.8522 | acphys check --inexact -", 0, ": inexact: run 0");
    assert_shell(SPOIL "spoil '.advance\\(.*\\)true' '\\\"fragile\\\":true,\\\"advance\\1false' | acphys check -", 0, "141 of 141 firm");
    assert_shell("acphys check --only orign " DOOR, 2, "no key or event is named `orign`");
    assert_shell("acphys check tests/scenes/motion/bench/bench-crowd.json", 2, "no step has an \"expect\"");
}
END_TEST

START_TEST(a_wrong_entry_is_listed_as_step_zero)
{
    json_t *report = json_from("sed 's/\\[.hit_ground.\\],//' " STORIES "walk-then-run.json | acphys check --format json -");
    int agree = -1, step = -1, entering = 0, body = 0;
    const char *field = "";
    ck_assert_int_eq(json_unpack(report, "{si s[{si sb s[{ss si}]}!]}", "agree", &agree, "results", "step", &step,
                         "entering", &entering, "differences", "field", &field, "body", &body),
        0);
    ck_assert(agree == 0 && step == 0 && entering && body == 1001 && strcmp(field, "events") == 0);
    json_decref(report);
}
END_TEST

START_TEST(a_recording_is_judged_on_the_keys_that_it_has)
{
    assert_shell("sed '/expect/s/\"frame\":[0-9.]*/\"lost\":false/g' " DOOR " | acphys check -", 0,
        " frame, ");
    const char *no_drift = "strip() { sed \"s/.drift.:null/\\\"lost\\\":false/; s/,.drift.:[^]]*]//; $1\" " STORIES "strafe-while-turning.json; }; ";
    json_t *strict = json_sprintf("%s strip | acphys check --brief -", no_drift);
    json_t *excused = json_sprintf("%s strip '1s/{/{\"lacks\":[\"drift\"],/' | acphys check -", no_drift);
    assert_shell(json_string_value(strict), 1, "[drift]");
    assert_shell(json_string_value(excused), 0, "or more: drift\n");
    json_decref(strict);
    json_decref(excused);
}
END_TEST

START_TEST(run_writes_the_records_that_the_reference_wrote)
{
    const Ran ran = shell("acphys run tests/scenes/motion/random/keys-1.json");
    json_t *ours = json_loads(ran.out, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *theirs = json_load_file("tests/scenes/motion/random/keys-1.json", JSON_DECODE_INT_AS_REAL, NULL);
    ck_assert(ours && theirs && json_equal(ours, theirs));
    json_decref(ours);
    json_decref(theirs);
}
END_TEST

START_TEST(a_motion_step_is_traced_and_compared)
{
    assert_shell("acphys trace --functions --step 0 " DOOR, 0, "CMotionTable::GetObjectSequence");
    assert_shell("acphys trace --step 0 " DOOR " | head -n 1", 0, "step 0 (do, body 1001): ok, went 0 m");
    assert_shell("acphys trace --step entering " DOOR " | head -n 1", 0, "\", entering: ok");
    assert_shell("acphys trace --counts " DOOR, 0, "CSequence::update_internal");
    assert_shell("acphys trace --format json --run 0 --step 3-4 " DOOR " | acphys trace --against - " DOOR, 0,
        "do not part in 2 steps");
    assert_shell("acphys trace --format json --step 3-4 " DOOR " | sed s/99.85211/99.9/ | acphys trace --against - " DOOR, 1,
        "the results differ in origin; 0.0479 m apart");
}
END_TEST

START_TEST(bench_counts_body_ticks)
{
    assert_shell("acphys bench --passes 1 --format json tests/scenes/motion/bench/bench-crowd.json", 0,
        "\"body_ticks\":90000,");
}
END_TEST

#define FIGURE(keys) "echo '{\"scene\": \"" STORIES keys "}' | acphys figure -"

START_TEST(a_motion_run_is_drawn)
{
    assert_shell(FIGURE("standing-jump.json\", \"run\": \"0\", \"view\": \"side\""), 0, "class=\\\"body\\\"");
    assert_shell(FIGURE("standing-jump.json\", \"run\": \"0\", \"view\": \"chart\", \"plot\": \"height\""), 0,
        "Height above the start");
    assert_shell(FIGURE("stick-in-melee.json\", \"run\": \"0\", \"label\": [\"<a>\", \"b\"]"), 0, "&#60;a&#62;");
    assert_shell(FIGURE("a-door-that-opens.json\", \"run\": \"0\", \"view\": \"plan\", \"track\": \"steps\""), 0,
        "\"state\":\"do; code 0");
    assert_shell(FIGURE("hooks.json\", \"run\": \"0\", \"view\": \"chart\", \"plot\": \"velocity[3]\""), 2, "or a key such as");
    assert_shell(FIGURE("hooks.json\", \"run\": \"0\", \"bodies\": \"5\""), 2, "expected ids of the run's bodies");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("motion_command", the_first_wrong_step_is_shown_and_the_rest_count_as_wrong, 1);
    add_test("motion_command", a_wrong_entry_is_listed_as_step_zero, 1);
    add_test("motion_command", a_recording_is_judged_on_the_keys_that_it_has, 1);
    add_test("motion_command", run_writes_the_records_that_the_reference_wrote, 1);
    add_test("motion_command", a_motion_step_is_traced_and_compared, 1);
    add_test("motion_command", bench_counts_body_ticks, 1);
    add_test("motion_command", a_motion_run_is_drawn, 1);
}

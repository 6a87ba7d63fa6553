/* Generated from spec/compiler/register/84-explain-tests.nw; edit that file, not this one. */
#include "compiler_toll.h"

START_TEST(effects_are_measured_and_kept_for_the_site)
{
    toll_start();
    assert_run(PLUMBLINE("effects"), 0, "T-2           3          3.000  scenes/day.txt");
    json_t *kept = json_load_file("build/measured/effects.json", 0, NULL);
    json_t *cap = json_object_get(json_object_get(kept, "rows"), "T-3");
    ck_assert_uint_eq(tree_number(kept, "steps"), 6);
    ck_assert_uint_eq(tree_number(json_object_get(cap, "example"), "step"), 5);
    assert_contains(scratch_read(tree_text(cap, "recording")), "40 35\n90 60\n");
    assert_run(PLUMBLINE("show", "T-3"), 0, "changes 1 of 6 steps; largest shift 10.000");
    scratch_edit("scenes/day.txt", "90 50", "50 45");
    assert_run(PLUMBLINE("show", "T-3"), 0, "changes none of 6 steps");
    scratch_edit("register/T-3.nw", "return 60;", "return 30;");
    assert_run(PLUMBLINE("show", "T-3"), 0, "changes 2 of 6 steps; largest shift 15.000");
    scratch_edit("register/T-3.nw", "return 30;", "__builtin_trap();");
    assert_run(PLUMBLINE("effects"), 1, "the effect of T-3 cannot be measured");
    assert_lacks(scratch_read("build/measured/effects.json"), "T-3");
}
END_TEST

START_TEST(a_row_chooses_the_scene_of_its_picture)
{
    toll_start();
    scratch_write("night.txt", "70 50\n");
    scratch_edit("register/T-3.nw", "status:", "figure: {scene: night.txt}\nstatus:");
    scratch_edit("register/T-2.nw", "status:", "figure: none\nstatus:");
    assert_run(PLUMBLINE("effects"), 0, "");
    ck_assert_str_eq(scratch_read("build/measured/recordings/T-3-night.txt"), "70 60\n");
    ck_assert(!file_exists("build/measured/recordings/T-2-day.txt"));
    scratch_write("night.txt", "62 50\n");
    assert_run(PLUMBLINE("effects"), 0, "");
    ck_assert_str_eq(scratch_read("build/measured/recordings/T-3-night.txt"), "62 57\n");
    remove_tree("night.txt");
    assert_run(PLUMBLINE("effects"), 1, "there is no scene 'night.txt'");
}
END_TEST

START_TEST(a_row_within_a_folder_is_replayed_on_the_scenes_that_reach_it)
{
    toll_start();
    scratch_write("scenes/dawn.txt", "20 15\n");
    scratch_edit(SETTINGS_FILE, "  suffix:", "  reach: {tangled/judge: [scenes/dawn.txt]}\n  suffix:");
    assert_run(PLUMBLINE("show", "T-2"), 0, "changes 4 of 7 steps");
    scratch_edit(SETTINGS_FILE, "{tangled/judge:", "{tangled/core:");
    assert_run(PLUMBLINE("show", "T-2"), 0, "changes 1 of 7 steps");
}
END_TEST

/* What explain makes of a recording, as "ROW:STEPS ... UNEXPLAINED". */
static const char *explained(const char *recording)
{
    scratch_write("their log.txt", recording);
    Process run = PLUMBLINE("explain", "--format", "json", "their log.txt");
    json_t *answer = scratch_json(run);
    assert_run(run, tree_number(answer, "unexplained") > 0, "\"rows\"");
    Buffer text = {0};
    TREE_EACH (row, json_object_get(answer, "rows"))
        buffer_printf(&text, "%s:%u ", tree_text(row, "id"), tree_number(row, "steps"));
    return format("%s%u", buffer_text(&text), tree_number(answer, "unexplained"));
}

START_TEST(the_fewest_rows_come_best_first)
{
    toll_start();
    ck_assert_str_eq(explained("1 1\n20 15\n30 -1\n"), "0");
    assert_run(PLUMBLINE("explain", "scenes"), 0, "Nothing needs explaining: all 6 steps");
    ck_assert_str_eq(explained("1 2\n2 2\n20 15\n"), "T-1:2 0");
    ck_assert_str_eq(explained("1 1\n2 2\n3 3\n20 18\n30 28\n40 38\n90 60\n"), "T-2:3 T-4:2 T-3:1 0");
}
END_TEST

START_TEST(noise_is_left_unexplained)
{
    toll_start();
    ck_assert_str_eq(explained("1 2\n20 18\n21 16\n22 17\n"), "T-1:1 1");
    assert_run(PLUMBLINE("explain", "their log.txt"), 1,
        "No row explains 1 step:\n    their log.txt:2:");
}
END_TEST

START_TEST(a_known_port_reveals_rows_that_help_only_together)
{
    toll_start();
    scratch_edit("register/T-2.nw", "Portactive", "Ferry");
    scratch_edit("register/T-3.nw", "Portforeign", "Ferry");
    ck_assert_str_eq(explained("1 1\n54 52\n55 53\n"), "T-2:2 T-3:2 0");
}
END_TEST

START_TEST(rows_that_cannot_be_told_apart_are_named)
{
    toll_start();
    scratch_write("two.txt", "2 2\n");
    assert_run(PLUMBLINE("explain", "two.txt"), 0, "cannot tell it from T-4");
    scratch_edit("register/T-1.nw", "return 2;", "return 2 +;");
    Process run = PLUMBLINE("explain", "two.txt");
    assert_run(run, 0, "T-4 accounts for 1 step");
    assert_run(run, 0, "warning: T-1 cannot be tried");
}
END_TEST

START_TEST(a_bad_recording_is_refused)
{
    toll_start();
    scratch_write("-$(touch x).txt", "one two\n");
    assert_run(PLUMBLINE("explain", "--", "-$(touch x).txt"), 2, "-$(touch x).txt: not a number");
    ck_assert(!file_exists("x"));
    assert_run(PLUMBLINE("explain", "absent.txt"), 2, "absent.txt: error: cannot read");
    assert_run(PLUMBLINE("explain", "spec"), 2, "no file that ends in '.txt'");
    scratch_write(SETTINGS_FILE, "format: 1\n");
    assert_run(PLUMBLINE("explain", "scenes"), 2, "'judge.sources'");
}
END_TEST

START_TEST(unexplained_steps_get_a_hint)
{
    toll_start();
    scratch_edit(SETTINGS_FILE, "  record: run\n", "  record: run\n  outcomes: sh outcomes.sh\n");
    scratch_write("port.txt", "1 7\n2 7\n20 15\n90 50\n");
    assert_run(PLUMBLINE("explain", "port.txt"), 1, "there is no hint");
    json_t *answer = json_pack("{so s[]}", "branches",
        tree_strings(tree_texts(json_object_get(scratch_json(PLUMBLINE("check", "--format=json")), "branches"), "id")),
        "steps");
    const Strings taken = STRINGS("20", "20", "11", "12");
    EACH (step, taken)
        tree_add(answer, "steps", json_pack("{si ss}", "step", (int)(step - taken.at), "taken", *step));
    scratch_write("outcomes.sh", format("cat <\x3c'END'\n%s\nEND\n", json_dumps(answer, 0)));
    const Process run = PLUMBLINE("explain", "port.txt");
    assert_run(run, 1, "2 steps to explain; trying 4 rows\n");
    assert_run(run, 1, "  Gate::toll @0x00401000\n");
    assert_run(run, 1, "if (weight < 10) is true in 2 of them, and in 0 others\n");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("explain", effects_are_measured_and_kept_for_the_site, 1);
    add_test("explain", a_row_chooses_the_scene_of_its_picture, 1);
    add_test("explain", a_row_within_a_folder_is_replayed_on_the_scenes_that_reach_it, 1);
    add_test("explain", the_fewest_rows_come_best_first, 1);
    add_test("explain", noise_is_left_unexplained, 1);
    add_test("explain", a_known_port_reveals_rows_that_help_only_together, 1);
    add_test("explain", rows_that_cannot_be_told_apart_are_named, 1);
    add_test("explain", a_bad_recording_is_refused, 1);
    add_test("explain", unexplained_steps_get_a_hint, 1);
}

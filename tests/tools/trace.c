/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include <stdlib.h>

#include "tools_shell.h"

#define GLIDE " tests/scenes/notes/steep-glide-same-cell.json "
#define BUILDS \
    "retail() { \"${ACPHYS%/*}/../traced/acphys-pure\" trace \"$@\"; };" \
    "ace() { \"${ACPHYS%/*}/../traced/acphys-ACE\" trace \"$@\"; };"

static int entries_into(const json_t *trace, const json_t *step, const char *retail)
{
    const json_t *events = json_object_get(step, "events");
    int count = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const size_t site = (size_t)json_integer_value(json_array_get(event, 1));
        const json_t *entry = json_array_get(json_object_get(trace, "entries"), site);
        count += strcmp(json_string_value(json_array_get(event, 0)), "enter") == 0 &&
            strcmp(json_string_value(json_object_get(entry, "retail")), retail) == 0;
    }
    return count;
}

START_TEST(the_glide_slides_in_lockstep_and_never_steps_up)
{
    json_t *trace = json_from(BUILDS "retail --format json --run 0" GLIDE);
    const json_t *steps = json_object_get(trace, "steps");
    int total = 0;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        const int slides = entries_into(trace, step, "CTransition::edge_slide");
        ck_assert_int_eq(entries_into(trace, step, "CTransition::cliff_slide"), slides);
        ck_assert_int_eq(entries_into(trace, step, "CTransition::step_up"), 0);
        total += slides;
    }
    ck_assert_int_eq(total, 33);
    json_decref(trace);
    assert_shell(BUILDS "retail --counts --run 0" GLIDE, 0,
        "  33  0x0050a6d0  CTransition::cliff_slide\n");
    assert_shell(BUILDS "retail --counts --run 0" GLIDE, 0,
        "   0  0x0050b610  CTransition::step_up\n");
}
END_TEST

START_TEST(a_branch_names_the_line_that_cites_it)
{
    assert_shell(BUILDS "retail --run 0 --step 2" GLIDE "| grep '0x0050d... L' | head -n 1 "
                        "| tr : ' ' |"
                        "{ read -r file line address cited outcome rest; echo \"$outcome\" | grep "
                        "-qx 'yes\\|no' &&"
                        "  sed -n \"$line,+2p\" \"$file\" | grep \"@$address $cited\"; }",
        0, "@0x0050d");
    assert_shell(BUILDS "retail --run 0 --step 2 --functions" GLIDE "| grep validate_walkable", 0,
        " OBJECTINFO::validate_walkable\n");
    assert_shell(BUILDS "retail --run 0 --step 2 --functions" GLIDE "| grep -c 'yes:\\|no:'", 1, "0");
}
END_TEST

START_TEST(a_stuck_tick_is_flagged)
{
    assert_shell(BUILDS "retail --run '0 m sideways' --step 3 tests/scenes/notes/door-push.json", 0,
        "step 3 (move): failed, went 0 m: STUCK");
    assert_shell(BUILDS "retail --run 0 --counts" GLIDE, 0, "stuck in run 0 at steps 4 6 8 ");
    assert_shell(BUILDS "retail --counts tests/scenes/notes/slope-uphill.json", 0, " 0 stuck");
}
END_TEST

START_TEST(an_empty_selection_lists_the_runs)
{
    assert_shell("acphys trace --run nobody" GLIDE, 2, "no such run; its runs are");
    assert_shell("acphys trace --step 9999" GLIDE, 2, "no such step");
    assert_shell("acphys trace --step 5-2" GLIDE, 2, "--step takes a number or a range");
}
END_TEST

START_TEST(a_terminal_gets_the_outline)
{
    const char *const expected[] = {"... the last 3 calls, 3 times in all", "step_down: false (as above)",
        "candidate 0xA9B4001A (81.0", "collision normal (-0.707 0.707 0.000)"};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_shell(BUILDS "retail --outline --run 0 --step 4" GLIDE, 0, expected[i]);
    assert_shell("log=$(mktemp); script -qc '\"$ACPHYS\" trace --run 0 --step 4" GLIDE "' \"$log\" </dev/null; rm \"$log\"", 0, "candidate");
    assert_shell("acphys trace --run 0 --step 4" GLIDE "| grep -c candidate\\ 0x", 1, "0");
    assert_shell("test $(acphys trace --outline --run 0 --step 0 tests/scenes/notes/stair-side.json | wc -l) -lt 100", 0, "");
}
END_TEST

START_TEST(outcomes_are_those_of_the_events)
{
    json_t *brief = json_from("acphys trace --outcomes --run 0 --step 4" GLIDE);
    json_t *full = json_from("acphys trace --format json --run 0 --step 4" GLIDE);
    const json_t *events = json_object_get(json_array_get(json_object_get(full, "steps"), 0), "events");
    const size_t count = json_array_size(json_object_get(full, "branches"));
    char *taken = calloc(count + 1, 1);
    memset(taken, '0', count);
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (strcmp(json_string_value(json_array_get(event, 0)), "branch") == 0)
            taken[json_integer_value(json_array_get(event, 1))] |= json_integer_value(json_array_get(event, 2)) ? 2 : 1;
    }
    const json_t *step = json_array_get(json_object_get(brief, "steps"), 0);
    ck_assert(strchr(taken, '3') && strcmp(taken, json_string_value(json_object_get(step, "taken"))) == 0);
    free(taken);
    json_decref(brief);
    json_decref(full);
}
END_TEST

START_TEST(ace_parts_from_retail_inside_validate_walkable)
{
    assert_shell(BUILDS "ace --format json" GLIDE "| retail --against -" GLIDE, 1,
        "the traces part inside OBJECTINFO::validate_walkable");
    assert_shell(BUILDS "retail --format json" GLIDE "| ace --format json --against -" GLIDE, 1,
        "\"inside\":\"OBJECTINFO::validate_walkable\"");
}
END_TEST

START_TEST(a_build_does_not_part_from_itself)
{
    assert_shell(BUILDS "retail --format json --run 0 --step 2-4" GLIDE "| retail "
                        "--against -" GLIDE,
        0,
        "do not part in 3 steps");
}
END_TEST

START_TEST(a_wrong_or_damaged_trace_is_refused)
{
    assert_shell("acphys trace --against" GLIDE GLIDE, 2, "expected \"acphys-trace/1\"");
    assert_shell(
        "acphys trace --format json --step 1 tests/scenes/notes/water.json | acphys trace "
        "--against -" GLIDE,
        2, "not a trace of \"steep-glide-same-cell\"");
    assert_shell(
        "acphys trace --format json --step 1" GLIDE "| acphys trace --step 2 --against -" GLIDE, 2,
        "none of the selected steps");
    assert_shell("acphys trace --format json --step 1" GLIDE "| sed 's/\\[\"branch\",/&99999/' |"
                 "acphys trace --against -" GLIDE,
        2, "expected a whole number from 0 to");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("trace", the_glide_slides_in_lockstep_and_never_steps_up, 1);
    add_test("trace", a_branch_names_the_line_that_cites_it, 1);
    add_test("trace", a_stuck_tick_is_flagged, 1);
    add_test("trace", an_empty_selection_lists_the_runs, 1);
    add_test("trace", a_terminal_gets_the_outline, 1);
    add_test("trace", outcomes_are_those_of_the_events, 1);
    add_test("trace", ace_parts_from_retail_inside_validate_walkable, 1);
    add_test("trace", a_build_does_not_part_from_itself, 1);
    add_test("trace", a_wrong_or_damaged_trace_is_refused, 1);
}

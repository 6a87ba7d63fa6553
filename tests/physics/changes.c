/* Generated from spec/physics/75-changes.nw; edit that file, not this one. */
#include "support/physics_stage.h"

/* A person who leans on a post that listens. */
static acp_body leaner(void)
{
    set_stage(0, 0);
    ball(1, ACP_REPORT_COLLISIONS, spot(60, 61.5f, 21), 1);
    const acp_body body = spawn(person(0), 60, 60, 20);
    walk(body, 1, 0, 0.3f);
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT], 2);
    return body;
}

START_TEST(hiding_ends_collisions_and_silences_both_sides)
{
    const acp_body body = leaner();
    const uint32_t word = state_of(body).flags | 0x80000800u;
    must(acp_body_set_flags(stage.world, body, word | ACP_HIDDEN));
    ck_assert(stage.events[ACP_EVENT_END] == 2 && state_of(body).touch_count == 0);
    ck_assert_uint_eq(state_of(body).flags,
        (word ^ ACP_REPORT_COLLISIONS) | ACP_HIDDEN | ACP_IGNORE_COLLISIONS);
    must(acp_body_set_flags(stage.world, body, state_of(body).flags ^ ACP_HIDDEN));
    ck_assert_uint_eq(state_of(body).flags, word);
}
END_TEST

START_TEST(a_word_without_reports_ends_nothing_and_showing_announces_the_touch_again)
{
    const acp_body body = leaner();
    must(acp_body_set_flags(stage.world, body, ACP_HIDDEN));
    ck_assert(stage.events[ACP_EVENT_END] == 0 && state_of(body).touch_count == 1);
    must(acp_body_set_flags(stage.world, body, 0));
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT], 4);
}
END_TEST

START_TEST(a_crate_that_has_grown_blocks_farther_out)
{
    set_stage(0, 0);
    const acp_body box = crate(0, spot(60, 60, 20), (acp_vec3){1, 1, 2});
    ck_assert_uint_eq(push(spawn(person(0), 62.5f, 59, 20), 0, 1, 0).hit_count, 0);
    must(acp_body_set_scale(stage.world, box, 3));
    ck_assert_uint_eq(push(spawn(person(0), 62.5f, 59, 20), 0, 1, 0).hit_count, 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("changes", hiding_ends_collisions_and_silences_both_sides, 1);
    add_test("changes", a_word_without_reports_ends_nothing_and_showing_announces_the_touch_again, 1);
    add_test("changes", a_crate_that_has_grown_blocks_farther_out, 1);
}

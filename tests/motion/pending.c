/* Generated from spec/motion/42-pending.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_key_pressed_in_the_air_waits_for_the_ground)
{
    const acp_body body = hero();
    leap(body, 0.2f);
    ck_assert_uint_eq(press(body, WAVE), ACP_CODE_IN_THE_AIR);
    ck_assert_uint_eq(press(body, ACP_WALK_FORWARD), 0);
    pass_ticks(5);
    ck_assert(view_of(body).substate.command == ACP_FALLING && origin_of(body).y == 60);
    pass_ticks(20);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_WALK_FORWARD);
}
END_TEST

START_TEST(death_cuts_an_action_short)
{
    const acp_body body = hero();
    press(body, WAVE);
    press(body, ACP_DEAD);
    ck_assert(view_of(body).interpreted.action_count == 0 && view_of(body).substate.command == ACP_DEAD);
}
END_TEST

START_TEST(a_body_that_is_nowhere_skips_its_links)
{
    const acp_body body = hero();
    must(acp_motion_exit(stage.world, body));
    must(acp_body_set_flags(stage.world, body, 0));
    press(body, ACP_READY);
    press(body, ACP_SITTING);
    ck_assert(view_of(body).substate.command == ACP_SITTING && view_of(body).clip_count == 1);
}
END_TEST

START_TEST(the_end_of_an_action_unsticks)
{
    const acp_body body = hero(), other = extra(ACP_CREATURE, 62);
    must(acp_motion_stick(stage.world, body, other));
    press(body, WAVE);
    pass_ticks(8);
    ck_assert(view_of(body).stuck_to == other);
    pass_ticks(4);
    ck_assert(view_of(body).stuck_to == 0 && view_of(body).raw.action_count == 0);
}
END_TEST

START_TEST(a_runner_slows_as_its_stamina_ends)
{
    const acp_body body = hero();
    start_running(body);
    acp_skills spent = skills_of(200, 0);
    spent.exhausted = 1;
    train(body, spent);
    ck_assert_float_eq_tol(pace_of(body).y, 4, 0.04f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("pending", a_key_pressed_in_the_air_waits_for_the_ground, 1);
    add_test("pending", death_cuts_an_action_short, 1);
    add_test("pending", a_body_that_is_nowhere_skips_its_links, 1);
    add_test("pending", the_end_of_an_action_unsticks, 1);
    add_test("pending", a_runner_slows_as_its_stamina_ends, 1);
}

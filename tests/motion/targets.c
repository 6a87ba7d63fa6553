/* Generated from spec/motion/52-targets.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_chaser_hears_nothing_between_rounds)
{
    const acp_body quarry = lead_player(), hunter = monster(100);
    chase(hunter, quarry, 0);
    pass_ticks(1);
    start_running(quarry);
    pass_ticks(8);
    ck_assert(origin_of(quarry).y > 63 && actor_named(hunter)->move_to.goal.foot.origin.y == 60);
    pass_ticks(3);
    ck_assert_float_gt(actor_named(hunter)->move_to.goal.foot.origin.y, 63);
}
END_TEST

START_TEST(an_order_given_outside_the_world_times_out_after_ten_seconds)
{
    const acp_body quarry = lead_player(), hunter = monster(100);
    const acp_position back = spot(100, 60, 20);
    must(acp_motion_exit(stage.world, hunter));
    place(hunter, back, ACP_PLACE_SLIDE);
    pass_ticks(5);
    chase(hunter, quarry, 0);
    pass_ticks(195);
    ck_assert_int_eq(errands.ended, 0);
    pass_ticks(20);
    ck_assert(errands.ended == 1 && errands.code == ACP_CODE_NO_OBJECT);
}
END_TEST

START_TEST(an_order_about_a_sword_is_about_its_bearer)
{
    const acp_body bearer = lead_player(), hunter = monster(70), sword = create(person(0));
    must(acp_body_attach(stage.world, sword, bearer, 0, &(acp_frame){{0, 9, 0}, UPRIGHT}));
    chase(hunter, sword, 0);
    ck_assert(actor_named(hunter)->move_to.target == bearer);
    chase(bearer, sword, 0);
    ck_assert(errands.ended == 1 && errands.code == ACP_CODE_OK);
}
END_TEST

START_TEST(a_destroyed_target_ends_the_chase_and_a_destroyed_chaser_is_forgotten)
{
    const acp_body quarry = lead_player(), first = monster(70), second = monster(80);
    chase(first, quarry, 0);
    chase(second, quarry, 0);
    must(acp_body_destroy(stage.world, first));
    pass_ticks(20);
    must(acp_body_destroy(stage.world, quarry));
    ck_assert(errands.code == ACP_CODE_OBJECT_GONE && view_of(second).move_to == 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("targets", a_chaser_hears_nothing_between_rounds, 1);
    add_test("targets", an_order_given_outside_the_world_times_out_after_ten_seconds, 1);
    add_test("targets", an_order_about_a_sword_is_about_its_bearer, 1);
    add_test("targets", a_destroyed_target_ends_the_chase_and_a_destroyed_chaser_is_forgotten, 1);
}

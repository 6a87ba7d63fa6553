/* Generated from spec/motion/44-jumping.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_charged_stand_leaves_at_a_full_run)
{
    const acp_body body = hero();
    charge(body);
    press(body, ACP_WALK_FORWARD);
    press(body, ACP_SIDESTEP_LEFT);
    must(acp_motion_hold_run(stage.world, body, 1));
    let_go(body, ACP_SIDESTEP_LEFT);
    pass_ticks(10);
    ck_assert(origin_of(body).x == 60 && origin_of(body).y == 60);
    const acp_jump made = leap(body, 1);
    ck_assert(made.code == 0 && made.stamina == 6 && made.velocity.x == 0 && made.velocity.y == 9.5f);
    ck_assert_uint_eq(view_of(body).long_jump, 0);
}
END_TEST

START_TEST(a_giant_leaps_no_faster)
{
    set_cast();
    acp_body_def def = person(0);
    def.scale = 2;
    const acp_body giant = enter_as(def, ACP_CREATURE, 60);
    train(giant, skills_of(0, 0));
    start_running(giant);
    ck_assert_float_eq_tol(pace_of(giant).y, 8, 0.08f);
    ck_assert_float_eq(leap(giant, 1).velocity.y, 4);
}
END_TEST

START_TEST(a_leap_loses_what_a_sidestep_adds)
{
    const acp_body body = hero();
    start_running(body);
    press(body, ACP_SIDESTEP_RIGHT);
    const acp_vec3 v = leap(body, 1).velocity;
    ck_assert_float_eq_tol(hypotf(v.x, v.y), 9.5f, 1e-5f);
    ck_assert_float_eq_tol(v.x / v.y, 3.705f / 9.5f, 1e-5f);
}
END_TEST

START_TEST(a_runner_who_lands_is_faster_for_a_moment)
{
    const acp_body body = hero();
    start_running(body);
    leap(body, 0.2f);
    while (!(state_of(body).transient & ACP_ON_WALKABLE))
        pass_ticks(1);
    ck_assert_float_gt(pace_of(body).y, 10);
    ck_assert_float_eq_tol(pace_of(body).y, 9.5f, 0.04f);
}
END_TEST

START_TEST(a_full_jump_reaches_the_height_of_the_formula)
{
    const acp_body body = hero();
    leap(body, 1.5f);
    float top = 0;
    for (int i = 0; i < 30; i++) {
        pass_ticks(1);
        top = fmaxf(top, origin_of(body).z - 20);
    }
    ck_assert_float_eq_tol(top, 3.01f, 0.02f);
}
END_TEST

START_TEST(only_a_standing_creature_can_be_thrown) /* loop: 2 */
{
    const acp_body body = hero();
    if (_i)
        press(body, ACP_WALK_FORWARD);
    launch(body, 5, 0, 5);
    pass_ticks(1);
    ck_assert_float_eq(state_of(body).velocity.x, _i ? 0 : 5);
}
END_TEST

START_TEST(each_pose_bars_a_jump_or_does_not) /* loop: 7 */
{
    const uint32_t poses[] = {ACP_FALLEN, ACP_CROUCH, ACP_SLEEPING, AIM_LEVEL, POWER_UP, WAVE, ACP_DEAD};
    const acp_body body = hero();
    press(body, poses[_i]);
    ck_assert_uint_eq(charge(body), _i < 3 ? 72 : 0);
    ck_assert_uint_eq(leap(body, 1).code, _i < 5 ? 72 : 0);
    ck_assert_uint_eq(view_of(body).long_jump, 0);
}
END_TEST

START_TEST(the_air_and_a_double_load_bar_a_jump)
{
    const acp_body body = hero();
    train(body, skills_of(200, 30000));
    ck_assert(charge(body) == 73 && leap(body, 1).code == 73);
    train(body, skills_of(200, 29999));
    ck_assert_uint_eq(leap(body, 1).code, 0);
    ck_assert(charge(body) == 0 && leap(body, 1).code == 36);
}
END_TEST

START_TEST(a_body_without_a_weenie_goes_up_at_ten)
{
    set_cast();
    ck_assert_float_eq(leap(extra(0, 60), 0.01f).velocity.z, 10);
}
END_TEST

START_TEST(a_thing_or_a_weightless_creature_gets_no_speed)
{
    set_cast();
    acp_body_def wisp = person(0);
    wisp.flags = 0;
    const acp_body bodies[] = {extra(ACP_WEENIE, 60), enter_as(wisp, ACP_CREATURE, 70)};
    for (int i = 0; i < 2; i++) {
        train(bodies[i], skills_of(200, 0));
        const acp_jump made = leap(bodies[i], 1);
        ck_assert(made.code == 0 && made.velocity.z == 0);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("jumping", a_charged_stand_leaves_at_a_full_run, 1);
    add_test("jumping", a_giant_leaps_no_faster, 1);
    add_test("jumping", a_leap_loses_what_a_sidestep_adds, 1);
    add_test("jumping", a_runner_who_lands_is_faster_for_a_moment, 1);
    add_test("jumping", a_full_jump_reaches_the_height_of_the_formula, 1);
    add_test("jumping", only_a_standing_creature_can_be_thrown, (int)(2));
    add_test("jumping", each_pose_bars_a_jump_or_does_not, (int)(7));
    add_test("jumping", the_air_and_a_double_load_bar_a_jump, 1);
    add_test("jumping", a_body_without_a_weenie_goes_up_at_ten, 1);
    add_test("jumping", a_thing_or_a_weightless_creature_gets_no_speed, 1);
}

/* Generated from spec/physics/70-forces.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_dropped_body_hangs_for_one_tick)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 40);
    ck_assert(walk(body, 1, 0, 0).position.origin.z == 40);
    ck_assert_double_eq_tol(walk(body, 1, 0, 0).position.origin.z, 40 - 1.5 * 9.8 / 900, 1e-5);
}
END_TEST

START_TEST(nothing_goes_faster_than_fifty)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 400);
    launch(body, 0, 60, -80);
    ck_assert(vec_near(state_of(body).velocity, (acp_vec3){0, 30, -40}));
    walk(body, 90, 0, 0);
    const acp_vec3 v = state_of(body).achieved_velocity;
    ck_assert_double_lt(sqrt(dot(v, v)), 50 + 9.8 / 60 + 0.01);
}
END_TEST

START_TEST(a_thing_at_rest_sleeps_and_a_creature_does_not)
{
    set_stage(0, 0);
    acp_body_def thing = person(0);
    thing.traits = 0;
    const acp_body sword = spawn(thing, 60, 60, 20), player = spawn(person(0), 70, 60, 20);
    walk(sword, 1, 0, 0);
    walk(player, 1, 0, 0);
    ck_assert(!(state_of(sword).transient & ACP_ACTIVE) && state_of(player).transient & ACP_ACTIVE);
    ck_assert(walk(sword, 1, 1, 0).position.origin.x == 60);
    must(acp_body_set_active(stage.world, sword, 1));
    ck_assert_float_eq_tol(walk(sword, 1, 1, 0).position.origin.x, 61, 1e-4f);
}
END_TEST

START_TEST(scenery_cannot_be_woken)
{
    set_stage(0, 0);
    const acp_body rock = ball(1, ACP_STATIC, spot(60, 60, 30), 1);
    launch(rock, 1, 0, 0);
    ck_assert_uint_eq(state_of(rock).transient & ACP_ACTIVE, 0);
}
END_TEST

START_TEST(spin_turns_a_body_in_the_air_and_landing_stops_it)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 25);
    must(acp_body_set_spin(stage.world, body, &(acp_vec3){0, 0, 3}));
    ck_assert_double_eq_tol(walk(body, 10, 0, 0).position.rotation.z, sin(0.5), 1e-5);
    walk(body, 60, 0, 0);
    ck_assert(state_of(body).spin.z == 0);
}
END_TEST

START_TEST(a_local_velocity_turns_with_the_body)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    must(acp_body_set_heading(stage.world, body, 90));
    must(acp_body_set_local_velocity(stage.world, body, &(acp_vec3){0, 2, 1}));
    ck_assert(vec_near(state_of(body).velocity, (acp_vec3){2, 0, 1}));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("forces", a_dropped_body_hangs_for_one_tick, 1);
    add_test("forces", nothing_goes_faster_than_fifty, 1);
    add_test("forces", a_thing_at_rest_sleeps_and_a_creature_does_not, 1);
    add_test("forces", scenery_cannot_be_woken, 1);
    add_test("forces", spin_turns_a_body_in_the_air_and_landing_stops_it, 1);
    add_test("forces", a_local_velocity_turns_with_the_body, 1);
}

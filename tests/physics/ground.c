/* Generated from spec/physics/38-ground.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_body_on_a_slope_rests_with_its_lowest_point_on_it)
{
    set_stage(0.5f, 0.5f);
    ck_assert_float_eq_tol(origin_of(spawn(person(0), 100, 60, 22.5f)).z, 22, 1e-4f);
}
END_TEST

START_TEST(the_camera_stops_a_whole_radius_from_a_slope)
{
    set_stage(0.75f, 0.75f);
    acp_result result;
    const acp_position from = spot(100, 60, 30);
    must(acp_camera_sweep(stage.world, create(person(0)), &from, &(acp_sphere){{0, 0, 0}, 0.4f}, &(acp_vec3){0, 0, -9}, &result));
    ck_assert_float_eq_tol(result.position.origin.z, 23 + 0.4f / 0.8f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ground", a_body_on_a_slope_rests_with_its_lowest_point_on_it, 1);
    add_test("ground", the_camera_stops_a_whole_radius_from_a_slope, 1);
}

/* Generated from register/ACE-10.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_camera_above_the_ground_is_free)
{
    set_stage(0, 0);
    acp_result result;
    must(acp_camera_sweep(stage.world, spawn(person(0), 60, 60, 22), NULL, NULL, &(acp_vec3){0, -3, 1}, &result));
    ck_assert_float_eq_tol(result.position.origin.y, 57, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-10", a_camera_above_the_ground_is_free, 1);
}

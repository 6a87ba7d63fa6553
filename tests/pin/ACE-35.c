/* Generated from register/ACE-35.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_is_clipped_to_a_wall)
{
    Transition *t = camera(V(-0.7, 0, 0), V(-0.3, 0, 0));
    ck_assert_int_eq(meet(t, slab(wall_at(0))), RESULT_ADJUSTED);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-35", the_camera_is_clipped_to_a_wall, 1);
}

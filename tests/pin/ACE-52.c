/* Generated from register/ACE-52.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_old_maximum_can_be_the_new_minimum)
{
    Shape cube = {.box = {{-1, -1, -1}, {1, 1, 1}}};
    const Quat tilt = {0.4597f, -0.628f, 0.628f, 0};
    const Part part = {.shape = &cube, .position = {TOWN | 1, frame_from((Vec3){0, 0, 0}, tilt)}};
    ck_assert_float_eq_tol(box_in_block(&part, TOWN | 1).min.z, -1.732f, 0.001f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-52", the_old_maximum_can_be_the_new_minimum, 1);
}

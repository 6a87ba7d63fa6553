/* Generated from register/ACE-47.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_spin_about_x_raises_the_forward_axis)
{
    Frame frame = frame_from((Vec3){0, 0, 0}, UPRIGHT);
    spin_frame(&frame, (Vec3){0.5f, 0, 0});
    ck_assert_double_eq_tol(frame.forward.z, sin(0.5), 1e-6);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-47", a_spin_about_x_raises_the_forward_axis, 1);
}

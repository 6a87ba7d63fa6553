/* Generated from register/ACE-50.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_quarter_of_a_turn_is_a_quarter_of_its_angle)
{
    Frame frame = frame_from((Vec3){0, 0, 0}, UPRIGHT);
    blend_rotation(&frame, UPRIGHT, (Quat){0.5f, 0, 0, -0.8660254f}, 0.25f);
    ck_assert_double_eq_tol(heading_of(frame.forward), 30, 1e-3);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-50", a_quarter_of_a_turn_is_a_quarter_of_its_angle, 1);
}

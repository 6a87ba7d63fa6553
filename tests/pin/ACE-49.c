/* Generated from register/ACE-49.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_rolled_frame_comes_level_with_a_new_heading)
{
    Frame frame = frame_from((Vec3){0, 0, 0}, (Quat){0.8f, 0, 0.6f, 0});
    face_heading(&frame, 90);
    ck_assert_float_eq_tol(frame.up.z, 1, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-49", a_rolled_frame_comes_level_with_a_new_heading, 1);
}

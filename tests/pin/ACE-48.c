/* Generated from register/ACE-48.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_frame_faces_along_a_climb)
{
    Frame frame = frame_from((Vec3){0, 0, 0}, UPRIGHT);
    face_along(&frame, (Vec3){0, 0.8f, 0.6f});
    ck_assert_float_eq_tol(frame.forward.z, 0.6f, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-48", a_frame_faces_along_a_climb, 1);
}

/* Generated from register/ACE-51.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_rotation_of_no_length_is_ignored)
{
    Frame frame = frame_from((Vec3){0, 0, 0}, UPRIGHT);
    set_rotation(&frame, (Quat){0, 0, 0, 0});
    ck_assert(frame.rotation.w == 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-51", a_rotation_of_no_length_is_ignored, 1);
}

/* Generated from register/ACE-17.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_turned_frame_is_another_frame)
{
    const Frame north = frame_from((Vec3){1, 2, 3}, UPRIGHT), south = frame_from((Vec3){1, 2, 3}, (Quat){0, 0, 0, 1});
    ck_assert(!frames_match(&north, &south));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-17", a_turned_frame_is_another_frame, 1);
}

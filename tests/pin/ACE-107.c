/* Generated from register/ACE-107.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_step_is_undone_along_the_axes_reached_so_far)
{
    Frame offset = frame_from((Vec3){0, 0, 0}, (Quat){0, 0, 0, 1});
    undo_root_step(&offset, &(acp_frame){{0, 1, 0}, UPRIGHT});
    ck_assert_float_eq_tol(offset.origin.y, 1, 1e-6f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-107", a_step_is_undone_along_the_axes_reached_so_far, 1);
}

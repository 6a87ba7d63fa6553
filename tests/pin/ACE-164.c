/* Generated from register/ACE-164.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_named_animation_is_played)
{
    set_rig();
    ck_assert_uint_eq(view_of(mime(WALKING, 16, 20)).animation, WALKING);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-164", a_named_animation_is_played, 1);
}

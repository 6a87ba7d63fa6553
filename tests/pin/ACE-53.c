/* Generated from register/ACE-53.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_box_just_clear_of_a_plane_is_behind_it)
{
    const Box box = {{-1, 0, 0}, {-0.0003f, 1, 1}};
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, 0}, &box), SIDE_BEHIND);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-53", a_box_just_clear_of_a_plane_is_behind_it, 1);
}

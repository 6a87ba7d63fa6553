/* Generated from register/AC-139.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_flood_of_far_positions_ends_at_the_newest)
{
    set_errands();
    const acp_body body = monster(10);
    for (int i = 0; i < 99; i++)
        glide(body, i % 2 ? 10 : 150, 60 + (float)i, 0);
    ck_assert_uint_eq(view_of(body).interpolating, 32);
    pass_ticks(1);
    ck_assert(origin_of(body).x == 150 && origin_of(body).y == 158);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-139", a_flood_of_far_positions_ends_at_the_newest, 1);
}

/* Generated from register/AC-136.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(any_number_of_followers_hear_of_one_target)
{
    const acp_body quarry = lead_player();
    acp_body pack[40];
    for (int i = 0; i < 40; i++) {
        pack[i] = monster(70 + 2 * (float)i);
        chase(pack[i], quarry, 0);
    }
    must(acp_motion_exit(stage.world, quarry));
    ck_assert_int_eq(errands.ended, 40);
    ck_assert_uint_eq(errands.code, ACP_CODE_OBJECT_GONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-136", any_number_of_followers_hear_of_one_target, 1);
}

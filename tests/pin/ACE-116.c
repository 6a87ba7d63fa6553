/* Generated from register/ACE-116.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_style_is_entered_at_its_own_default)
{
    set_rig();
    add_style(BOW, ACP_CROUCH);
    add_cycle(BOW, ACP_CROUCH, GUARDING);
    const acp_body body = performer(60, 60);
    order(body, BOW, 1);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_CROUCH);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-116", a_style_is_entered_at_its_own_default, 1);
}

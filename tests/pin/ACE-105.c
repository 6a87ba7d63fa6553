/* Generated from register/ACE-105.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(a_short_charge_is_run)
{
    const acp_body body = lead_player();
    send_to(body, 60, 65, ACP_CAN_CHARGE);
    pass_ticks(3);
    ck_assert_uint_eq(view_of(body).interpreted.forward.command, ACP_RUN_FORWARD);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-105", a_short_charge_is_run, 1);
}

/* Generated from register/AC-137.nw; edit that file, not this one. */
#include "support/motion_errands.h"

START_TEST(each_order_ends_in_one_event_with_its_reason)
{
    const acp_body body = lead_player();
    send_to(body, 60, 63, 0);
    must(acp_motion_cancel(stage.world, body));
    must(acp_motion_cancel(stage.world, body));
    ck_assert(errands.ended == 1 && errands.code == ACP_CODE_CANCELLED);
    send_to(body, 60, 63, 0);
    pass_ticks(60);
    ck_assert(errands.ended == 2 && errands.code == ACP_CODE_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-137", each_order_ends_in_one_event_with_its_reason, 1);
}

/* Generated from register/ACE-145.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_message_sets_a_body_walking)
{
    set_cast();
    const acp_body body = extra(ACP_CREATURE, 60);
    hear(body, state_message(1, ACP_WALK_FORWARD, 1));
    ck_assert_uint_eq(view_of(body).substate.command, ACP_WALK_FORWARD);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-145", a_message_sets_a_body_walking, 1);
}

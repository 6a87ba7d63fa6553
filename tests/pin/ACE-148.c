/* Generated from register/ACE-148.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(another_players_own_move_is_played)
{
    set_cast();
    const acp_body body = extra(ACP_PLAYER | ACP_CREATURE, 60);
    acp_motion_message message = state_message(1, ACP_WALK_FORWARD, 1);
    message.autonomous = 1;
    hear(body, message);
    ck_assert_uint_eq(view_of(body).substate.command, ACP_WALK_FORWARD);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-148", another_players_own_move_is_played, 1);
}

/* Generated from register/ACE-149.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(the_player_does_not_wave_again)
{
    const acp_body body = hero();
    acp_motion_message message = state_message(1, ACP_READY, 1);
    message.actions = &(acp_motion_action){WAVE, 1, 1, 1};
    message.state.action_count = 1;
    hear(body, message);
    ck_assert_uint_eq(view_of(body).interpreted.action_count, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-149", the_player_does_not_wave_again, 1);
}

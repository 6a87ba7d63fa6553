/* Generated from register/ACE-131.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(a_crowded_border_lets_a_body_in_next_door)
{
    set_cast();
    add_land(STAGE_BLOCK - 0x01000000, 0, 0);
    ball(1, ACP_STATIC, spot(1.5f, 60, 21), 1.5f);
    const acp_body body = extra(ACP_CREATURE, 0.2f);
    ck_assert_uint_eq(state_of(body).presence, ACP_PRESENT);
    ck_assert_uint_eq(state_of(body).position.cell >> 24, 0xA8);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-131", a_crowded_border_lets_a_body_in_next_door, 1);
}

/* Generated from register/ACE-156.nw; edit that file, not this one. */
#include "support/motion_cast.h"

START_TEST(only_the_first_position_after_a_teleport_is_a_jump)
{
    hero();
    const acp_body other = extra(ACP_CREATURE, 70);
    acp_position_message message = position_message(1, 80, 60);
    message.teleport_stamp = 1;
    hear_position(other, message);
    pass_ticks(1);
    message.stamp = 2;
    message.position = spot(82, 60, 20);
    hear_position(other, message);
    ck_assert_float_eq(origin_of(other).x, 80);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-156", only_the_first_position_after_a_teleport_is_a_jump, 1);
}

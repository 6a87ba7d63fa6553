/* Generated from register/AC-7.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(scenery_waits_for_its_land_and_is_then_put_exactly)
{
    set_stage(0, 0);
    const acp_position buried = {0xAAB40001, {5, 5, 10}, UPRIGHT};
    const acp_body rock = ball(1, ACP_STATIC, buried, 1);
    ck_assert_uint_eq(state_of(rock).presence, ACP_LOST);
    add_land(0xAAB40000, 0, 0);
    ck_assert_uint_eq(state_of(rock).presence, ACP_PRESENT);
    ck_assert(origin_of(rock).z == 10);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-7", scenery_waits_for_its_land_and_is_then_put_exactly, 1);
}

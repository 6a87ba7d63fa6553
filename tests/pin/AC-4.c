/* Generated from register/AC-4.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_ninth_touch_ends_the_oldest)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    for (uint32_t id = 1; id <= 9; id++)
        ball(id, ACP_ETHEREAL, spot(60, 60, 21), 1);
    ck_assert_uint_eq(push(body, 0.1f, 0, 0).hit_count, 9);
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT], 9);
    ck_assert_int_eq(stage.events[ACP_EVENT_END], 1);
    ck_assert_uint_eq(state_of(body).touches[0].other_id, 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-4", a_ninth_touch_ends_the_oldest, 1);
}

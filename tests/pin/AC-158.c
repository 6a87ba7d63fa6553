/* Generated from register/AC-158.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_touch_ends_although_the_world_has_stood_still)
{
    set_stage(0, 0);
    ball(1, 0, spot(60, 61.5f, 21), 1);
    const acp_body body = spawn(person(0), 60, 60, 20);
    walk(body, 1, 0, 0.3f);
    ck_assert_uint_eq(state_of(body).touch_count, 1);
    walk(body, 31, 0, -0.1f);
    ck_assert(state_of(body).touch_count == 0 && stage.world->clock.now == 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-158", a_touch_ends_although_the_world_has_stood_still, 1);
}

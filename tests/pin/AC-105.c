/* Generated from register/AC-105.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(an_idle_driver_changes_no_bit)
{
    acp_state ends[2];
    for (int driven = 0; driven < 2; driven++) {
        set_rig();
        const acp_body body = spawn(person(0), 60, 60, 21);
        if (driven)
            actor_named(body);
        launch(body, 1, 2, 3);
        for (int i = 0; i < 40; i++)
            must(acp_body_tick(stage.world, body, TICK, &(acp_frame){{0, 0.1f, 0}, {0.99f, 0, 0, 0.14f}}, NULL));
        ends[driven] = state_of(body);
    }
    ck_assert_mem_eq(&ends[0].position, &ends[1].position, sizeof ends[0].position);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-105", an_idle_driver_changes_no_bit, 1);
}

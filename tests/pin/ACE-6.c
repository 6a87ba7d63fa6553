/* Generated from register/ACE-6.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_body_a_hundred_metres_off_sleeps)
{
    set_stage(0, 0);
    must(acp_world_set_focus(stage.world, spawn(person(0), 30, 60, 20)));
    const acp_body far = spawn(person(0), 130, 60, 20);
    must(acp_world_advance(stage.world, 0.1));
    ck_assert(origin_of(far).y == 60);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-6", a_body_a_hundred_metres_off_sleeps, 1);
}

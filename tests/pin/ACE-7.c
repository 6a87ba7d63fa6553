/* Generated from register/ACE-7.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_body_that_flies_off_the_loaded_land_is_lost)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 191.9f, 60, 40);
    launch(body, 10, 0, 0);
    walk(body, 1, 0, 0);
    ck_assert_uint_eq(state_of(body).presence, ACP_LOST);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-7", a_body_that_flies_off_the_loaded_land_is_lost, 1);
}

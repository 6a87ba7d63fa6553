/* Generated from register/AC-15.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_brink_is_the_edge_of_what_is_underfoot_now)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(50, 50, 20), (acp_vec3){10, 10, 5});
    crate(ACP_STATIC, spot(40, 40, 20), (acp_vec3){30, 5, 5});
    const acp_body body = spawn(person(0), 60.2f, 55, 25.1f);
    const acp_state at_the_brink = state_of(body);
    place(body, spot(60, 42, 25.1f), ACP_PLACE_SLIDE);
    must(acp_body_set_state(stage.world, body, &at_the_brink));
    push(body, 0.4f, 0.2f, 0);
    ck_assert_float_eq_tol(origin_of(body).y, 55.2f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-15", a_brink_is_the_edge_of_what_is_underfoot_now, 1);
}

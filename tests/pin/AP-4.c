/* Generated from register/AP-4.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_mover_without_edge_slide_goes_over_a_cliff)
{
    set_stage(0, -4.0f / 3);
    acp_body_def def = person(0);
    def.flags = ACP_GRAVITY;
    const acp_body body = spawn(def, 95.9f, 60, 20);
    push(body, 0.3f, 0, 0);
    ck_assert_float_eq_tol(origin_of(body).x, 96.2f, 1e-4f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AP-4", a_mover_without_edge_slide_goes_over_a_cliff, 1);
}

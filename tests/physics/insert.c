/* Generated from spec/physics/32-insert.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_jump_at_a_wall_stops_dead_and_then_slides)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(60, 50, 20), (acp_vec3){2, 20, 20});
    const acp_body body = spawn(person(0), 59.45f, 60, 30);
    const acp_result hit = push(body, 0.2f, 0, -0.1f);
    ck_assert(hit.position.origin.z == 30 && hit.normal.x == -1);
    ck_assert_float_eq_tol(push(body, 0.2f, 0, -0.1f).position.origin.z, 29.9f, 1e-4f);
}
END_TEST

START_TEST(a_fall_onto_a_crate_lands_on_its_top)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(58, 58, 20), (acp_vec3){4, 4, 2});
    const acp_body body = spawn(person(0), 60, 60, 25);
    walk(body, 60, 0, 0);
    ck_assert_float_eq_tol(origin_of(body).z, 22, 1e-3f);
    ck_assert_uint_ne(state_of(body).transient & ACP_ON_WALKABLE, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("insert", a_jump_at_a_wall_stops_dead_and_then_slides, 1);
    add_test("insert", a_fall_onto_a_crate_lands_on_its_top, 1);
}

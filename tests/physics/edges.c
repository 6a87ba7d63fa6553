/* Generated from spec/physics/36-edges.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_person_glides_along_a_roofs_edge_within_half_a_radius)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(50, 50, 20), (acp_vec3){10, 20, 5});
    const acp_body body = spawn(person(0), 59, 55, 25.1f);
    walk(body, 20, 0.1f, 0.1f);
    const acp_vec3 end = origin_of(body);
    ck_assert(end.x > 60 && end.x <= 60.24f);
    ck_assert_float_eq_tol(end.y, 57, 1e-3f);
    ck_assert_float_eq_tol(end.z, 25, 1e-3f);
}
END_TEST

START_TEST(without_the_flag_a_person_walks_off_the_roof)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(50, 50, 20), (acp_vec3){10, 20, 5});
    acp_body_def def = person(0);
    def.flags = ACP_GRAVITY;
    const acp_body body = spawn(def, 59, 55, 25.1f);
    walk(body, 90, 0.2f, 0);
    ck_assert_float_eq_tol(origin_of(body).z, 20, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("edges", a_person_glides_along_a_roofs_edge_within_half_a_radius, 1);
    add_test("edges", without_the_flag_a_person_walks_off_the_roof, 1);
}

/* Generated from spec/physics/34-steps.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_person_climbs_half_a_metre_but_not_a_whole_one)
{
    const float heights[] = {0.5f, 1}, reached[] = {20.5f, 20};
    for (int i = 0; i < 2; i++) {
        set_stage(0, 0);
        crate(ACP_STATIC, spot(60, 50, 20), (acp_vec3){10, 20, heights[i]});
        const acp_body body = spawn(person(0), 59, 60, 20);
        walk(body, 10, 0.3f, 0);
        ck_assert_float_eq_tol(origin_of(body).z, reached[i], 1e-3f);
    }
}
END_TEST

START_TEST(one_sphere_with_a_long_reach_steps_down_only_half_a_radius)
{
    const float above[] = {0.2f, 0.3f}, ends[] = {20, 20.3f};
    for (int i = 0; i < 2; i++) {
        set_stage(0, 0);
        acp_body_def def = person(0);
        def.sphere_count = 1;
        ck_assert_float_eq_tol(origin_of(spawn(def, 60, 60, 20 + above[i])).z, ends[i], 1e-4f);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("steps", a_person_climbs_half_a_metre_but_not_a_whole_one, 1);
    add_test("steps", one_sphere_with_a_long_reach_steps_down_only_half_a_radius, 1);
}

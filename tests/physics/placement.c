/* Generated from spec/physics/39-placement.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(the_second_arrival_stands_north_of_the_first)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    spawn(def, 60, 60, 20);
    ck_assert(vec_near(origin_of(spawn(def, 60, 60, 20)), (acp_vec3){60, 60 + 3 * 4.0f / 9, 20}));
}
END_TEST

START_TEST(a_body_of_four_metres_gets_no_rings)
{
    set_stage(0, 0);
    ball(1, ACP_STATIC, spot(60, 55.5f, 50), 1);
    acp_body_def giant = person(0);
    giant.spheres = &(acp_sphere){{0, 0, 0}, 4};
    giant.sphere_count = 1;
    ck_assert_uint_ne(place(create(giant), spot(60, 60, 50), ACP_PLACE_SLIDE).outcome, ACP_DONE);
}
END_TEST

START_TEST(a_buried_body_is_raised_to_the_ground)
{
    set_stage(0, 0);
    ck_assert_float_eq_tol(origin_of(spawn(person(0), 60, 60, 5)).z, 20, 1e-4f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("placement", the_second_arrival_stands_north_of_the_first, 1);
    add_test("placement", a_body_of_four_metres_gets_no_rings, 1);
    add_test("placement", a_buried_body_is_raised_to_the_ground, 1);
}

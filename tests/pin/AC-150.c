/* Generated from register/AC-150.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_body_info info_of(acp_body body)
{
    acp_body_info info = {.size = sizeof info};
    must(acp_body_get_info(stage.world, body, &info));
    return info;
}

START_TEST(a_body_is_measured_until_it_is_given_a_size)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.scale = 2;
    const acp_body giant = create(def), box = crate(0, spot(60, 60, 20), (acp_vec3){3, 4, 2});
    ck_assert_float_eq_tol(info_of(giant).radius, 0.96f, 1e-6f);
    ck_assert_float_eq_tol(info_of(giant).height, 3.66f, 1e-6f);
    ck_assert(info_of(box).radius == 5 && info_of(box).height == 2);
    must(acp_body_set_size(stage.world, giant, 0.75f, 2));
    ck_assert(info_of(giant).radius == 1.5f && info_of(giant).height == 4);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-150", a_body_is_measured_until_it_is_given_a_size, 1);
}

/* Generated from register/AC-154.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_hovering_body_that_is_given_gravity_falls)
{
    set_stage(0, 0);
    const acp_body body = ball(1, 0, spot(60, 60, 30), 1);
    must(acp_body_set_active(stage.world, body, 1));
    must(acp_body_set_flags(stage.world, body, ACP_GRAVITY | ACP_HAS_PHYSICS_BSP));
    ck_assert_uint_eq(state_of(body).flags, ACP_GRAVITY);
    ck_assert_float_lt(walk(body, 10, 0, 0).position.origin.z, 29.6f);
}
END_TEST

START_TEST(a_pebble_that_becomes_a_wall_blocks_in_the_next_cell)
{
    set_stage(0, 0);
    const acp_body body = ball(1, ACP_STATIC, spot(60, 60, 20), 0.1f);
    const acp_part wall = {crate_shape((acp_vec3){20, 1, 3}), {{0, 0, 0}, UPRIGHT}, 0, 1};
    must(acp_body_set_shape(stage.world, body, &(acp_body_def){.parts = &wall, .part_count = 1}));
    ck_assert_float_lt(push(spawn(person(0), 78, 58, 20), 0, 4, 0).position.origin.y, 60);
    ck_assert_int_eq(acp_shape_destroy(stage.world, wall.shape), ACP_ERROR_STATE);
    const acp_body_def slim = person(0);
    must(acp_body_set_shape(stage.world, body, &slim));
    ck_assert_int_eq(acp_shape_destroy(stage.world, wall.shape), ACP_OK);
    ck_assert_float_gt(push(spawn(person(0), 78, 58, 20), 0, 4, 0).position.origin.y, 61.9f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-154", a_hovering_body_that_is_given_gravity_falls, 1);
    add_test("AC-154", a_pebble_that_becomes_a_wall_blocks_in_the_next_cell, 1);
}

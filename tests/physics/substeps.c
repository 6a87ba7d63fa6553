/* Generated from spec/physics/30-substeps.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(uphill_is_slower_and_downhill_is_not_faster)
{
    set_stage(0.75f, 0.75f);
    const acp_body body = spawn(person(0), 90, 60, 15.6f);
    ck_assert_float_eq_tol(push(body, 0.4f, 0, 0).position.origin.x, 90 + 0.4f * 0.64f, 1e-4f);
    ck_assert_float_eq_tol(push(body, -0.4f, 0, 0).position.origin.x, 90 + 0.4f * 0.64f - 0.4f, 1e-4f);
}
END_TEST

START_TEST(a_long_move_cannot_jump_a_thin_wall)
{
    set_stage(0, 0);
    crate(ACP_STATIC, spot(60, 50, 20), (acp_vec3){0.05f, 20, 5});
    ck_assert_float_lt(push(spawn(person(0), 55, 60, 20), 10, 0, 0).position.origin.x, 60);
}
END_TEST

START_TEST(a_push_into_a_wall_already_leant_on_fails)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    acp_state leaning = state_of(body);
    leaning.transient |= ACP_SLIDING;
    leaning.sliding_normal = (acp_vec3){-1, 0, 0};
    must(acp_body_set_state(stage.world, body, &leaning));
    ck_assert_uint_eq(push(body, 0.3f, 0, 0).outcome, ACP_NO_ROOM);
    ck_assert(vec_near(push(body, 0.3f, 0.1f, 0).position.origin, (acp_vec3){60, 60.1f, 20}));
}
END_TEST

START_TEST(a_free_turner_that_is_clipped_has_already_turned)
{
    for (uint32_t free = 0; free < 2; free++) {
        set_stage(0, 0);
        acp_body_def def = person(ACP_MISSILE);
        def.traits |= free * ACP_FREE_HEADING;
        const acp_body body = spawn(def, 60, 60, 20.1f);
        launch(body, 0, 0, -9);
        acp_result result;
        must(acp_body_tick(stage.world, body, 0.1f, &(acp_frame){{0, 0, 0}, {0, 0, 0, 1}}, &result));
        ck_assert_int_eq(fabsf(result.position.rotation.z) > 0.999f, free);
    }
}
END_TEST

START_TEST(a_camera_that_goes_nowhere_takes_no_substep)
{
    set_stage(0, 0);
    acp_result result;
    const acp_position buried = spot(60, 60, 10);
    must(acp_camera_sweep(stage.world, create(person(0)), &buried, &(acp_sphere){{0, 0, 0}, 0.3f}, &(acp_vec3){0, 0.0001f, 0}, &result));
    ck_assert(result.outcome == ACP_DONE && result.position.origin.y == 60 && !result.has_normal);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("substeps", uphill_is_slower_and_downhill_is_not_faster, 1);
    add_test("substeps", a_long_move_cannot_jump_a_thin_wall, 1);
    add_test("substeps", a_push_into_a_wall_already_leant_on_fails, 1);
    add_test("substeps", a_free_turner_that_is_clipped_has_already_turned, 1);
    add_test("substeps", a_camera_that_goes_nowhere_takes_no_substep, 1);
}

/* Generated from register/AC-157.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_plane_of_nans_is_not_given_out_and_is_taken_back)
{
    set_stage(0, 0);
    const acp_portal door = {(const acp_vec3[]){{-9, 0, 0}, {-9, 1, 0}, {-9, 0, 1}}, 3, 0, 0x01000101};
    const acp_position room = {0x01000100, {0, 0, 0}, UPRIGHT};
    must(acp_cell_add(stage.world, &(acp_cell_def){.portals = &door, .portal_count = 1, .position = room}));
    ball(1, ACP_STATIC, (acp_position){room.cell, {2, 0, -0.5f}, UPRIGHT}, 0.6f);
    acp_body_def def = person(0);
    def.spheres = (const acp_sphere[]){{{0, 0, 0.48f}, 0.48f}, {{2, 0, 0.8f}, 0.48f}};
    const acp_body body = create(def);
    ck_assert_uint_eq(place(body, room, 0).outcome, ACP_DONE);
    const Body *inner = table_find(&stage.world->bodies, body);
    ck_assert(isnan(inner->contact_plane.d));
    acp_state state = state_of(body);
    ck_assert(is_sane_plane(state.contact_plane));
    state.contact_plane = inner->contact_plane;
    ck_assert_int_eq(acp_body_set_state(stage.world, body, &state), ACP_OK);
}
END_TEST

START_TEST(a_body_that_has_gone_past_the_limit_is_taken_back)
{
    set_stage(0, 0);
    const acp_body body = ball(1, 0, spot(60, 60, ACP_MAX_MAGNITUDE), 1);
    push(body, 0, 0, 5);
    const acp_state state = state_of(body);
    ck_assert(!is_sane_vec(state.position.origin));
    ck_assert_int_eq(acp_body_set_state(stage.world, body, &state), ACP_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-157", a_plane_of_nans_is_not_given_out_and_is_taken_back, 1);
    add_test("AC-157", a_body_that_has_gone_past_the_limit_is_taken_back, 1);
}

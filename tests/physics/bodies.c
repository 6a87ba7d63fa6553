/* Generated from spec/physics/16-bodies.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(elasticity_is_held_between_nothing_and_a_tenth)
{
    const float given[] = {-1, 0.05f, 0.8f}, kept[] = {0, 0.05f, 0.1f};
    for (int i = 0; i < 3; i++) {
        set_stage(0, 0);
        acp_body_def def = person(0);
        def.elasticity = given[i];
        const acp_body body = spawn(def, 60, 60, 22);
        launch(body, 0, 0, -10);
        push(body, 0, 0, -2.1f);
        ck_assert_float_eq_tol(state_of(body).velocity.z, 10 * kept[i], 1e-5f);
    }
}
END_TEST

START_TEST(a_child_follows_its_parent_and_blocks_nobody)
{
    set_stage(0, 0);
    const acp_body knight = spawn(person(0), 47.9f, 60, 20), shield = ball(7, 0, spot(10, 10, 20), 0.5f);
    must(acp_body_attach(stage.world, shield, knight, 0, &(acp_frame){{0, 2, 0.5f}, UPRIGHT}));
    must(acp_body_set_heading(stage.world, knight, 90));
    push(knight, 0.3f, 0, 0);
    ck_assert(vec_near(origin_of(shield), (acp_vec3){50.2f, 60, 20.5f}));
    ck_assert_uint_eq(state_of(shield).position.cell, spot(48.2f, 60, 20).cell);
    ck_assert_uint_eq(push(spawn(person(0), 50.2f, 58, 20), 0, 4, 0).hit_count, 0);
    must(acp_body_destroy(stage.world, knight));
    ck_assert_uint_eq(state_of(shield).presence, ACP_ABSENT);
}
END_TEST

START_TEST(a_pose_moves_a_part_and_what_rides_on_it)
{
    set_stage(0, 0);
    const acp_body gate = crate(0, spot(60, 60, 20), (acp_vec3){4, 0.2f, 3}), lamp = create(person(0));
    must(acp_body_attach(stage.world, lamp, gate, 0, &(acp_frame){{1, 0, 0}, UPRIGHT}));
    const acp_body walker = spawn(person(0), 62, 59, 20);
    ck_assert_float_lt(push(walker, 0, 2, 0).position.origin.y, 60);
    must(acp_body_pose(stage.world, gate, &(acp_frame){{0, 0, 5}, UPRIGHT}, 1));
    ck_assert(origin_of(lamp).z == 25);
    place(walker, spot(62, 59, 20), 0);
    ck_assert_float_eq_tol(push(walker, 0, 2, 0).position.origin.y, 61, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("bodies", elasticity_is_held_between_nothing_and_a_tenth, 1);
    add_test("bodies", a_child_follows_its_parent_and_blocks_nobody, 1);
    add_test("bodies", a_pose_moves_a_part_and_what_rides_on_it, 1);
}

/* Generated from spec/physics/50-spheres.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"
#include "support/physics_town.h"

static const Sphere boulder = {{0, 0, 0}, 0.5f};

START_TEST(a_step_down_rests_on_a_ball_as_on_water)
{
    Transition *t = stepping_down(ball(V(0.6, 0, 1), V(0.6, 0, 0.5)), 0.5f);
    ck_assert_int_eq(meet_sphere(t, boulder), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0.6, 0, 0.8));
    assert_vec(t->record.contact.plane.n, V(0.6, 0, 0.8));
    ck_assert(t->record.contact.is_water);
}
END_TEST

START_TEST(a_step_down_is_refused_or_ignored_where_it_cannot_rest)
{
    ck_assert_int_eq(meet_sphere(stepping_down(ball(V(0.8, 0, 1), V(0.8, 0, 0.5)), 0.5f), boulder),
        RESULT_OK);
    ck_assert_int_eq(meet_sphere(stepping_down(ball(V(0, 0, 0.7), V(0, 0, 0.2)), 0.5f), boulder),
        RESULT_COLLIDED);
    ck_assert_int_eq(meet_sphere(stepping_down(ball(V(0, 0, 0.9), V(0, 0, 0.9)), 0), boulder),
        RESULT_COLLIDED);
}
END_TEST

START_TEST(nobody_lands_on_a_creature) /* loop: 2 */
{
    Transition *t = landing(ball(V(0, 0, 1.2), V(0, 0, 0.8)));
    ck_assert_int_eq(collide_with_sphere(t, &boulder, &BENCH, 1, _i),
        _i ? RESULT_OK : RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0, 0, _i ? 0.8 : 1));
}
END_TEST

START_TEST(a_landing_needs_a_move_of_more_than_14_mm_and_less_than_a_metre)
{
    ck_assert_int_eq(meet_sphere(landing(ball(V(0, 0, 1.005), V(0, 0, 0.995))), boulder),
        RESULT_COLLIDED);
    ck_assert_int_eq(meet_sphere(landing(ball(V(0, 0, 2.1), V(0, 0, 0.1))), boulder),
        RESULT_COLLIDED);
}
END_TEST

START_TEST(a_probe_takes_any_touch_for_footing) /* loop: 3 */
{
    Transition *t = person(V(0, 0, 0), V(0, 0, -0.5 - _i));
    t->path.probing = true;
    ck_assert_int_eq(meet_sphere(t, boulder), _i < 2 ? RESULT_COLLIDED : RESULT_OK);
}
END_TEST

START_TEST(a_start_at_the_centre_is_a_collision_with_no_normal) /* loop: 4 */
{
    const float z = _i & 1 ? -1 : 0;
    Transition *t = person(V(0, 0, z), V(0.1, 0, z - 0.1));
    ck_assert_int_eq(meet_sphere(_i & 2 ? walking(t) : t, boulder), RESULT_COLLIDED);
    ck_assert(!t->record.has_collision_normal);
}
END_TEST

START_TEST(with_no_crease_the_foot_slides_over_a_ball_but_not_under)
{
    Transition *t = walking(ball(V(0, 0, 1.1), V(0.2, 0, 0.9)));
    t->mover.step_up_height = 0;
    ck_assert_int_eq(meet_sphere(t, boulder), RESULT_SLID);
    assert_vec(foot_of(t), V(0.2, 0, 1.1));
    ck_assert_int_eq(meet_sphere(walking(ball(V(0, 0, -1.1), V(0.2, 0, -0.9))), boulder),
        RESULT_COLLIDED);
}
END_TEST

START_TEST(the_camera_is_clipped_to_a_ball_only_from_outside)
{
    Transition *t = camera(V(-1, 0.6, 0), V(-0.6, 0.6, 0));
    ck_assert_int_eq(meet_sphere(t, boulder), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.8, 0.6, 0));
    assert_vec(t->record.collision_normal, V(-0.8, 0.6, 0));
    ck_assert_int_eq(meet_sphere(camera(V(-0.9, 0, 0), V(-0.6, 0, 0)), boulder), RESULT_COLLIDED);
    ck_assert_int_eq(meet_sphere(camera(V(-1.005, 0, 0), V(-0.995, 0, 0)), boulder), RESULT_COLLIDED);
}
END_TEST

START_TEST(a_step_down_that_has_no_solution_leaves_no_trace)
{
    World *world = town_field();
    town_ball(world, 0, town_at(TOWN | 0x13, 60, 62));
    const Sphere spheres[] = {{{0, 0, 0.5f}, 0.5f}, {{0, 2, 0.5f}, 0.5f}};
    acp_body_def def;
    acp_body_defaults(&def);
    def.spheres = spheres;
    def.sphere_count = 2;
    def.step_down = 1.5f;
    acp_placement placement = {.position = town_at(TOWN | 0x13, 60, 60)};
    placement.position.origin.z += 1.2f;
    acp_body body;
    acp_result result;
    ck_assert_int_eq(acp_body_create(world, &def, &body), ACP_OK);
    ck_assert_int_eq(acp_body_place(world, body, &placement, &result), ACP_OK);
    ck_assert_uint_eq(result.outcome, ACP_DONE);
    assert_vec(result.position.origin, placement.position.origin);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("spheres", a_step_down_rests_on_a_ball_as_on_water, 1);
    add_test("spheres", a_step_down_is_refused_or_ignored_where_it_cannot_rest, 1);
    add_test("spheres", nobody_lands_on_a_creature, (int)(2));
    add_test("spheres", a_landing_needs_a_move_of_more_than_14_mm_and_less_than_a_metre, 1);
    add_test("spheres", a_probe_takes_any_touch_for_footing, (int)(3));
    add_test("spheres", a_start_at_the_centre_is_a_collision_with_no_normal, (int)(4));
    add_test("spheres", with_no_crease_the_foot_slides_over_a_ball_but_not_under, 1);
    add_test("spheres", the_camera_is_clipped_to_a_ball_only_from_outside, 1);
    add_test("spheres", a_step_down_that_has_no_solution_leaves_no_trace, 1);
}

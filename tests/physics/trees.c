/* Generated from spec/physics/42-trees.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(moving_away_from_a_wall_is_a_graze)
{
    const Node *root = slab(wall_at(0))->root;
    const Sphere sphere = {{-0.4f, 0, 0}, 0.5f};
    const Polygon *touched = NULL;
    ck_assert(!tree_blocks(root, &sphere, &V(-1, 0, 0), &touched));
    ck_assert_ptr_nonnull(touched);
    ck_assert(!tree_blocks(root, &sphere, &V(0, 1, 0), &touched));
    ck_assert(tree_blocks(root, &sphere, &V(0.01, 1, 0), &touched));
}
END_TEST

START_TEST(a_buried_sphere_overlaps_only_if_solid_leaves_count)
{
    const Node *root = slab(floor_at(0))->root;
    const Sphere buried = {{0, 0, -3}, 0.5f};
    ck_assert(tree_overlaps(root, &buried, true));
    ck_assert(!tree_overlaps(root, &buried, false));
}
END_TEST

START_TEST(a_solid_leaf_without_polygons_is_empty_space)
{
    const acp_node rock = {.bounds.radius = 10, .positive = -1, .negative = -1, .solid = 1};
    ck_assert(!tree_overlaps(shape_of(NULL, 0, &rock, 1)->root, &(Sphere){{0, 0, 0}, 1}, true));
}
END_TEST

START_TEST(the_foot_ends_on_the_highest_ground_in_either_order) /* loop: 2 */
{
    const Quad steps[] = {floor_at(0.2f), floor_at(0), floor_at(0.2f)};
    Transition *t = stepping_down(ball(V(0, 0, 1.3), V(0, 0, 0.3)), 1);
    ck_assert_int_eq(meet(t, room_of(steps + _i, 2)), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0, 0, 0.7));
}
END_TEST

START_TEST(ground_lifts_at_most_half_a_descent_above_the_start)
{
    const Shape *ground = sheet(floor_at(0));
    ck_assert_int_eq(meet(stepping_down(ball(V(0, 0, 0.41), V(0, 0, 0.21)), 0.2f), ground),
        RESULT_ADJUSTED);
    ck_assert_int_eq(meet(stepping_down(ball(V(0, 0, 0.39), V(0, 0, 0.19)), 0.2f), ground),
        RESULT_OK);
}
END_TEST

START_TEST(a_foot_that_rises_or_flies_level_does_not_land)
{
    const Shape *ground = sheet(floor_at(0));
    ck_assert_int_eq(meet(landing(ball(V(0, 0, -0.7), V(0, 0, -0.3))), ground), RESULT_OK);
    ck_assert_int_eq(meet(landing(ball(V(1, 0, 0.3), V(0, 0, 0.3))), ground), RESULT_OK);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("trees", moving_away_from_a_wall_is_a_graze, 1);
    add_test("trees", a_buried_sphere_overlaps_only_if_solid_leaves_count, 1);
    add_test("trees", a_solid_leaf_without_polygons_is_empty_space, 1);
    add_test("trees", the_foot_ends_on_the_highest_ground_in_either_order, (int)(2));
    add_test("trees", ground_lifts_at_most_half_a_descent_above_the_start, 1);
    add_test("trees", a_foot_that_rises_or_flies_level_does_not_land, 1);
}

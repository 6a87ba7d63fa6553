/* Generated from spec/physics/46-clipping.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(the_camera_stops_at_a_wall_and_an_arrow_short_of_it)
{
    Transition *t = camera(V(-0.7, 0, 0), V(-0.3, 0.2, 0));
    ck_assert_int_eq(meet(t, slab(wall_at(0))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.5, 0.1, 0));
    t = camera(V(-0.7, 0, 0), V(-0.3, 0.2, 0));
    t->mover.perfect_clip = false;
    ck_assert_int_eq(meet(t, slab(wall_at(0))), RESULT_COLLIDED);
    assert_vec(t->record.collision_normal, V(-1, 0, 0));
}
END_TEST

START_TEST(an_edge_is_found_by_bisection)
{
    /* The sphere reaches the edge at y = 2 when its centre is at 2.4, which is after 15.7 64ths. */
    Transition *t = camera(V(-0.3, 2.498, 0), V(-0.2999, 2.098, 0));
    ck_assert_int_eq(meet(t, slab(wall_at(0))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.3, 2.498 - 0.4 * 15 / 64, 0));
}
END_TEST

START_TEST(the_search_gives_up_after_fifteen_tests) /* loop: 3 */
{
    const uint32_t count = 14 + (uint32_t)_i;
    Quad walls[16];
    for (uint32_t i = 0; i < count; i++)
        walls[i] = wall_at(-0.02f * (float)i);
    Transition *t = camera(V(-0.85, 0, 0), V(-0.4, 0, 0));
    ck_assert_int_eq(meet(t, room_of(walls, count)), count <= 15 ? RESULT_ADJUSTED : RESULT_COLLIDED);
    assert_vec(foot_of(t), V(count <= 15 ? -0.5 - 0.02 * (count - 1) : -0.4, 0, 0));
}
END_TEST

START_TEST(a_move_nearly_along_the_plane_is_bisected_from_its_start)
{
    /* The wall is hit at y = 0.1; the first polygon is the one that the search is given. */
    const Quad quads[] =
        {floor_at(-0.5f), {{{-2, 0.6f, -2}, {2, 0.6f, -2}, {2, 0.6f, 2}, {-2, 0.6f, 2}}}};
    const Node *root = room_of(quads, 2)->root;
    Transition *t = camera(V(0, 0, 0), V(0, 0.4, 0));
    path_localize(&t->path, &BENCH, 1);
    ck_assert_int_eq(clip_to_tree(t, root, root->polygons[0], 1), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0, 0.1, 0));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("clipping", the_camera_stops_at_a_wall_and_an_arrow_short_of_it, 1);
    add_test("clipping", an_edge_is_found_by_bisection, 1);
    add_test("clipping", the_search_gives_up_after_fifteen_tests, (int)(3));
    add_test("clipping", a_move_nearly_along_the_plane_is_bisected_from_its_start, 1);
}

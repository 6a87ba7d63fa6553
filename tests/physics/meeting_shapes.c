/* Generated from spec/physics/45-meeting-a-shape.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_room_inside_a_building_is_not_solid) /* loop: 2 */
{
    Transition *t = person(V(0, 0, -4), V(0, 0, -4));
    t->path.insert = INSERT_PLACING;
    t->path.against_building = true;
    t->path.reaches_indoors = _i;
    ck_assert_int_eq(meet(t, slab(floor_at(0))), _i ? RESULT_OK : RESULT_COLLIDED);
}
END_TEST

START_TEST(a_probe_that_finds_footing_answers_collided) /* loop: 2 */
{
    Transition *t = ball(V(0, 0, 1), V(_i ? 2.2 : 2.3, 0, 0.1));
    t->path.probing = true;
    ck_assert_int_eq(meet(t, slab(floor_at(0))), _i ? RESULT_COLLIDED : RESULT_OK);
}
END_TEST

START_TEST(a_scaled_shape_misplaces_its_contact_plane)
{
    Position crate = BENCH;
    crate.frame.origin.z = 20;
    Transition *t = stepping_down(ball(V(0, 0, 22.6), V(0, 0, 22.2)), 0.4f);
    path_localize(&t->path, &crate, 2);
    ck_assert_int_eq(collide_with_shape(t, slab(floor_at(1)), 2), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0, 0, 22.5));
    ck_assert_float_eq(t->record.contact.plane.d, -42);
}
END_TEST

START_TEST(only_a_mover_of_two_spheres_leaves_word_of_a_graze) /* loop: 2 */
{
    Transition *t = walking((_i ? person : ball)(V(-1, 0, 0.4), V(0, 0, 0.4)));
    ck_assert_int_eq(meet(t, sheet(floor_at(0))), RESULT_OK);
    ck_assert_int_eq(t->path.grazed, _i);
    ck_assert_int_eq(t->path.grazed_by_foot, _i);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("meeting_shapes", a_room_inside_a_building_is_not_solid, (int)(2));
    add_test("meeting_shapes", a_probe_that_finds_footing_answers_collided, (int)(2));
    add_test("meeting_shapes", a_scaled_shape_misplaces_its_contact_plane, 1);
    add_test("meeting_shapes", only_a_mover_of_two_spheres_leaves_word_of_a_graze, (int)(2));
}

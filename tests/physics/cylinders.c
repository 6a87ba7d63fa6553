/* Generated from spec/physics/52-cylinders.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

static const Cylinder barrel = {{0, 0, 0}, 0.5f, 1};

START_TEST(the_top_is_level_out_to_a_square_rim)
{
    Transition *t = stepping_down(ball(V(0.99, 0, 1.7), V(0.99, 0, 1.2)), 0.5f);
    ck_assert_int_eq(meet_cylinder(t, barrel), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0.99, 0, 1.5));
    ck_assert_float_eq_tol(t->record.contact.plane.d, -1, 1e-6f);
    ck_assert_int_eq(meet_cylinder(stepping_down(ball(V(0, 0, 1.4), V(0, 0, 1.4)), 0), barrel),
        RESULT_COLLIDED);
}
END_TEST

START_TEST(a_landing_must_come_in_through_the_top)
{
    ck_assert_int_eq(meet_cylinder(landing(ball(V(0.9, 0, 1.6), V(0.8, 0, 1.3))), barrel),
        RESULT_ADJUSTED);
    ck_assert_int_eq(meet_cylinder(landing(ball(V(1.2, 0, 1.6), V(0.9, 0, 1.3))), barrel), RESULT_OK);
    ck_assert_int_eq(meet_cylinder(landing(ball(V(1.2, 0, 1.3), V(0.9, 0, 1.3))), barrel),
        RESULT_COLLIDED);
    ck_assert_int_eq(meet_cylinder(landing(ball(V(0, 0, -0.7), V(0, 0, -0.4))), barrel),
        RESULT_COLLIDED);
}
END_TEST

START_TEST(a_probe_takes_any_touch_of_a_post_for_footing) /* loop: 3 */
{
    Transition *t = person(V(0, 0, 0), V(0, 0, -_i));
    t->path.probing = true;
    ck_assert_int_eq(meet_cylinder(t, barrel), _i < 2 ? RESULT_COLLIDED : RESULT_OK);
}
END_TEST

START_TEST(a_failed_step_slides_by_a_normal_that_the_owner_has_turned)
{
    const Position turned =
        {BENCH.cell, frame_from(V(0, 0, 0), (Quat){0.70710678f, 0, 0, 0.70710678f})};
    Transition *t = walking(ball(V(-1.1, 0, 1.2), V(-0.9, 0.1, 1.2)));
    ck_assert_int_eq(collide_with_cylinder(t, &barrel, &turned, 1), RESULT_SLID);
    assert_vec(t->record.collision_normal, V(0, -1, 0));
}
END_TEST

START_TEST(a_post_too_thin_for_a_normal_is_a_plain_collision) /* loop: 4 */
{
    Transition *t = mover(&(Sphere){{0, 0, 0}, 0.0002f}, 1, V(0.00015, 0, 0.5), V(0, 0, 0.5));
    t->mover.path_clipped = _i == 1;
    t->mover.in_contact = _i >= 2;
    t->mover.step_up_height = _i == 3;
    ck_assert_int_eq(meet_cylinder(t, (Cylinder){{0, 0, 0}, 0.0001f, 1}), RESULT_COLLIDED);
    ck_assert(!t->record.has_collision_normal && !t->path.landing);
}
END_TEST

START_TEST(the_camera_is_clipped_to_the_face_that_it_meets) /* loop: 6 */
{
    static const struct {
        Vec3 from, to, end, normal;
    } cases[] = {{{-1, 0.6f, 1}, {-0.6f, 0.6f, 1}, {-0.8f, 0.6f, 1}, {-0.8f, 0.6f, 0}},
        {{0, 0, 1.7f}, {0.2f, 0, 1.3f}, {0.1f, 0, 1.5f}, {0, 0, 1}},
        {{0, 0, -0.7f}, {0.2f, 0, -0.3f}, {0.1f, 0, -0.5f}, {0, 0, -1}},
        {{1.1f, 0, 1.7f}, {0.7f, 0, 1.3f}, {0.9f, 0, 1.5f}, {0, 0, 1}},
        {{1.1f, 0, -0.7f}, {0.7f, 0, -0.3f}, {0.9f, 0, -0.5f}, {0, 0, -1}},
        {{1.3f, 0, 1.6f}, {0.9f, 0, 1.2f}, {1, 0, 1.3f}, {1, 0, 0}}};
    Transition *t = camera(cases[_i].from, cases[_i].to);
    ck_assert_int_eq(meet_cylinder(t, barrel), RESULT_ADJUSTED);
    assert_vec(foot_of(t), cases[_i].end);
    assert_vec(t->record.collision_normal, cases[_i].normal);
}
END_TEST

START_TEST(the_camera_is_refused_when_there_is_no_time_of_contact) /* loop: 5 */
{
    static const Vec3 moves[][2] = {{{0.5f, 0, 1}, {0.2f, 0, 1}}, {{0.5f, 0, 1}, {0.5f, 0, 0.8f}},
        {{1.005f, 0, 1}, {0.995f, 0, 1}}, {{1.008f, 0, 1.6f}, {0.998f, 0, 1.2f}},
        {{0.9999f, 0, 1}, {0.7f, 0, 1}}};
    Transition *t = camera(moves[_i][0], moves[_i][1]);
    ck_assert_int_eq(meet_cylinder(t, barrel), RESULT_COLLIDED);
    ck_assert(!t->record.has_collision_normal);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("cylinders", the_top_is_level_out_to_a_square_rim, 1);
    add_test("cylinders", a_landing_must_come_in_through_the_top, 1);
    add_test("cylinders", a_probe_takes_any_touch_of_a_post_for_footing, (int)(3));
    add_test("cylinders", a_failed_step_slides_by_a_normal_that_the_owner_has_turned, 1);
    add_test("cylinders", a_post_too_thin_for_a_normal_is_a_plain_collision, (int)(4));
    add_test("cylinders", the_camera_is_clipped_to_the_face_that_it_meets, (int)(6));
    add_test("cylinders", the_camera_is_refused_when_there_is_no_time_of_contact, (int)(5));
}

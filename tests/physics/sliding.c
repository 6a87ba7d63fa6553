/* Generated from spec/physics/44-sliding.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

static Result slide(Transition *t, Vec3 normal)
{
    return slide_sphere(t, &t->path.spheres[0], &normal, t->path.current_centers[0]);
}

START_TEST(a_leaning_wall_is_followed_without_being_climbed)
{
    Transition *t = walking(ball(V(0, 0, 0), V(0.3, 0.2, 0)));
    ck_assert_int_eq(slide(t, V(-0.8, 0, 0.6)), RESULT_SLID);
    assert_vec(foot_of(t), V(0, 0.2, 0));
}
END_TEST

START_TEST(a_slide_under_14_mm_is_refused)
{
    ck_assert_int_eq(slide(walking(ball(V(0, 0, 0), V(0.3, 0.0141, 0))), V(-1, 0, 0)),
        RESULT_COLLIDED);
    ck_assert_int_eq(slide(walking(ball(V(0, 0, 0), V(0.3, 0.0142, 0))), V(-1, 0, 0)), RESULT_SLID);
}
END_TEST

START_TEST(with_no_normal_the_move_is_halved)
{
    Transition *t = walking(ball(V(0, 0, 0), V(0.4, 0.2, 0)));
    ck_assert_int_eq(slide(t, V(0, 0, 0)), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0.2, 0.1, 0));
}
END_TEST

START_TEST(a_surface_parallel_to_the_ground_flattens_the_move)
{
    Transition *t = walking(ball(V(0, 0, 0), V(0.3, 0, -0.1)));
    ck_assert_int_eq(slide(t, V(0, 0, 1)), RESULT_SLID);
    assert_vec(foot_of(t), V(0.3, 0, 0));
}
END_TEST

START_TEST(a_low_ceiling_faces_the_way_the_mover_came)
{
    Transition *t = walking(ball(V(0, 0, 0), V(0.3, 0.4, 0)));
    ck_assert_int_eq(slide(t, V(0, 0, -1)), RESULT_COLLIDED);
    assert_vec(t->record.collision_normal, V(-0.6, -0.8, 0));
    t = walking(ball(V(0, 0, 0), V(0, 0, 0)));
    ck_assert_int_eq(slide(t, V(0, 0, -1)), RESULT_COLLIDED);
    assert_vec(t->record.collision_normal, V(0, 0, -1));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("sliding", a_leaning_wall_is_followed_without_being_climbed, 1);
    add_test("sliding", a_slide_under_14_mm_is_refused, 1);
    add_test("sliding", with_no_normal_the_move_is_halved, 1);
    add_test("sliding", a_surface_parallel_to_the_ground_flattens_the_move, 1);
    add_test("sliding", a_low_ceiling_faces_the_way_the_mover_came, 1);
}

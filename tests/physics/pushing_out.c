/* Generated from spec/physics/48-pushing-out.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

static Transition *arriving(Transition *t)
{
    t->path.insert = INSERT_FIRST_PLACING;
    return t;
}

START_TEST(a_body_comes_out_in_front_of_a_solid_from_either_side) /* loop: 4 */
{
    const Vec3 at = V(_i & 1 ? 0.2 : -0.2, 0, 0);
    Transition *t = arriving((_i & 2 ? person : ball)(at, at));
    ck_assert_int_eq(meet(t, slab(wall_at(0))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.5, 0, 0));
}
END_TEST

START_TEST(a_body_stays_on_its_own_side_of_a_room_wall)
{
    Transition *t = arriving(ball(V(0.2, 0, 0), V(0.2, 0, 0)));
    ck_assert_int_eq(meet(t, sheet(wall_at(0))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0.5, 0, 0));
}
END_TEST

START_TEST(a_head_in_the_ceiling_takes_the_foot_down_with_it)
{
    Transition *t = arriving(person(V(0, 0, 0), V(0, 0, 0)));
    ck_assert_int_eq(meet(t, sheet(ceiling_at(1.3f))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(0, 0, -0.2));
}
END_TEST

START_TEST(a_gap_that_is_too_narrow_uses_up_the_tries)
{
    const Quad gap[] = {floor_at(-0.4f), ceiling_at(0.4f)};
    ck_assert_int_eq(meet(arriving(ball(V(0, 0, 0), V(0, 0, 0))), room_of(gap, 2)), RESULT_COLLIDED);
}
END_TEST

START_TEST(the_push_forgets_the_scale)
{
    Transition *t = arriving(ball(V(-0.3, 0, 0), V(-0.3, 0, 0)));
    path_localize(&t->path, &BENCH, 0.5f);
    ck_assert_int_eq(collide_with_shape(t, slab(wall_at(0)), 0.5f), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.7, 0, 0));
}
END_TEST

START_TEST(a_body_that_reaches_indoors_always_goes_to_the_front)
{
    Transition *t = arriving(ball(V(0.2, 0, 0), V(0.2, 0, 0)));
    t->path.against_building = t->path.reaches_indoors = true;
    ck_assert_int_eq(meet(t, sheet(wall_at(0))), RESULT_ADJUSTED);
    assert_vec(foot_of(t), V(-0.5, 0, 0));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("pushing_out", a_body_comes_out_in_front_of_a_solid_from_either_side, (int)(4));
    add_test("pushing_out", a_body_stays_on_its_own_side_of_a_room_wall, 1);
    add_test("pushing_out", a_head_in_the_ceiling_takes_the_foot_down_with_it, 1);
    add_test("pushing_out", a_gap_that_is_too_narrow_uses_up_the_tries, 1);
    add_test("pushing_out", the_push_forgets_the_scale, 1);
    add_test("pushing_out", a_body_that_reaches_indoors_always_goes_to_the_front, 1);
}

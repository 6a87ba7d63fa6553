/* Generated from register/ACE-36.nw; edit that file, not this one. */
#include "support/physics_obstacles.h"

START_TEST(a_body_is_pushed_out_of_both_sides_of_a_corner)
{
    const Quad corner[] = {floor_at(0), wall_at(0.3f)};
    const acp_node nodes[] =
        {{.bounds.radius = 10, .plane = {{-1, 0, 0}, 0.2f}, .positive = 1, .negative = 2},
            {.positive = -1, .negative = -1},
            {.bounds.radius = 10, .positive = -1, .negative = -1, .solid = 1, .count = 2}};
    Transition *t = ball(V(0, 0, 0.3), V(0, 0, 0.3));
    t->path.insert = INSERT_FIRST_PLACING;
    meet(t, shape_of(corner, 2, nodes, 3));
    assert_vec(foot_of(t), V(-0.2, 0, 0.5));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("ACE-36", a_body_is_pushed_out_of_both_sides_of_a_corner, 1);
}

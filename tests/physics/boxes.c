/* Generated from spec/physics/61-boxes.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_box_that_touches_a_plane_is_on_both_sides)
{
    const Box box = {{0, 0, 0}, {1, 1, 1}};
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, 0.001f}, &box), SIDE_FRONT);
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, 0.0001f}, &box), SIDE_BOTH);
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, -0.5f}, &box), SIDE_BOTH);
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, -1.0001f}, &box), SIDE_BOTH);
    ck_assert_int_eq(box_side((Plane){{1, 0, 0}, -1.001f}, &box), SIDE_BEHIND);
}
END_TEST

START_TEST(a_carried_box_encloses_all_its_corners_and_ignores_scale)
{
    Shape shape = {.box = {{0, 0, 0}, {4, 2, 1}}};
    const Position upside_down = {TOWN_EAST | 1, frame_from((Vec3){10, 10, 10}, (Quat){.y = 1})};
    const Part part = {.shape = &shape, .position = upside_down, .scale = 3};
    const Box box = box_in_block(&part, TOWN | 1);
    ck_assert(vec_near(box.min, (Vec3){198, 10, 9}) && vec_near(box.max, (Vec3){202, 12, 10}));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("boxes", a_box_that_touches_a_plane_is_on_both_sides, 1);
    add_test("boxes", a_carried_box_encloses_all_its_corners_and_ignores_scale, 1);
}

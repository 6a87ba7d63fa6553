/* Generated from spec/physics/64-shadows.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_removed_shadow_is_replaced_by_the_last)
{
    World *world = town_field();
    acp_body balls[4];
    for (int i = 0; i < 4; i++)
        balls[i] = town_ball(world, 0, town_at(TOWN | 1, 2 + 2 * (float)i, 5));
    town_push(world, balls[0], (Vec3){0, 0.1f, 0});
    const int order[] = {3, 1, 2, 0};
    const Shadow *shadow = find_cell(world, TOWN | 1)->first;
    for (int i = 0; i < 4; i++, shadow = shadow->next)
        ck_assert_uint_eq(shadow->body->handle, balls[order[i]]);
    ck_assert_ptr_null(shadow);
    acp_world_destroy(world);
}
END_TEST

static const char *cells_of_posts(World *world, const acp_cylinder *posts, uint32_t count,
    uint32_t flags, acp_position at)
{
    const acp_body_def def =
        {.cylinders = posts, .cylinder_count = count, .flags = flags, .scale = 3};
    return town_cells(world, town_put(world, &def, at));
}

START_TEST(only_ten_cylinders_count_and_their_scale_does_not)
{
    World *world = town_field();
    acp_cylinder posts[11];
    for (int i = 0; i < 11; i++)
        posts[i] = (acp_cylinder){{0, 0, 0}, 1, 2};
    posts[9].base.y = 24;
    posts[10].base.y = 48;
    ck_assert_str_eq(cells_of_posts(world, posts, 11, 0, town_at(TOWN | 1, 22, 12)), "1 2");
    acp_world_destroy(world);
}
END_TEST

START_TEST(an_enlarged_part_is_solid_only_in_the_cells_of_its_plain_box)
{
    World *world = town_field();
    acp_part rock = {town_box(world, (Vec3){1, 1, 1}), {{0, 0, 0}, {.w = 1}}, 0, 6};
    ck_assert_str_eq(town_cells(world, town_object(world, &rock, 1, town_at(TOWN | 1, 22, 12))), "1");
    const acp_body near = town_ball(world, 0, (acp_position){TOWN | 1, {20, 5, 1}, {.w = 1}});
    const acp_body far = town_ball(world, 0, (acp_position){TOWN | 9, {26, 5, 1}, {.w = 1}});
    ck_assert_float_lt(town_push(world, near, (Vec3){0, 2, 0}).position.origin.y, 5.51f);
    ck_assert_float_eq(town_push(world, far, (Vec3){0, 2, 0}).position.origin.y, 7);
    rock.scale = -1;
    const acp_body_def inside_out = {.parts = &rock, .part_count = 1, .scale = 1};
    assert_refused(world, acp_body_create(world, &inside_out, &(acp_body){0}), ACP_ERROR_ARGUMENT, "scale");
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_fixed_post_in_the_front_door_is_unknown_to_the_land)
{
    World *world = town_with_house();
    const acp_cylinder post = {{0, 0, 0}, 0.5f, 2};
    ck_assert_str_eq(cells_of_posts(world, &post, 1, 0, town_at(TOWN_HALL, 8.2f, 10)), "100 1");
    ck_assert_str_eq(cells_of_posts(world, &post, 1, ACP_STATIC, town_at(TOWN_HALL, 8.2f, 10)),
        "100");
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_child_has_its_parents_cells_until_it_searches_for_itself)
{
    World *world = town_field();
    const acp_body parent = town_ball(world, 0, town_at(TOWN | 1, 23, 12));
    const acp_body_def def = {.scale = 1, .sorting_sphere = {{0, 0, 0}, 1}};
    const acp_body child = town_put(world, &def, town_at(TOWN | 2, 12, 47.5f));
    ck_assert_str_eq(town_cells(world, child), "2 3");
    acp_body_attach(world, child, parent, 0, &(acp_frame){{5, 0, 0}, {.w = 1}});
    town_push(world, parent, (Vec3){0, 0.1f, 0});
    ck_assert_str_eq(town_cells(world, child), "1");
    register_family(world, town_body(world, parent));
    ck_assert_str_eq(town_cells(world, child), "9");
    acp_world_destroy(world);
}
END_TEST

START_TEST(scenery_with_neither_parts_nor_cylinders_is_in_its_home_alone)
{
    World *world = town_field();
    const acp_body ball = town_ball(world, 0, town_at(TOWN | 1, 23.9f, 12));
    register_static_body(world, town_body(world, ball));
    ck_assert_str_eq(town_cells(world, ball), "1");
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("shadows", a_removed_shadow_is_replaced_by_the_last, 1);
    add_test("shadows", only_ten_cylinders_count_and_their_scale_does_not, 1);
    add_test("shadows", an_enlarged_part_is_solid_only_in_the_cells_of_its_plain_box, 1);
    add_test("shadows", a_fixed_post_in_the_front_door_is_unknown_to_the_land, 1);
    add_test("shadows", a_child_has_its_parents_cells_until_it_searches_for_itself, 1);
    add_test("shadows", scenery_with_neither_parts_nor_cylinders_is_in_its_home_alone, 1);
}

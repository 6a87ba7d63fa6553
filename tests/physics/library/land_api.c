/* Generated from spec/physics/85-land-api.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_bad_landblock_is_refused_with_its_reason)
{
    World *world = town_field();
    acp_landblock_def def = {.id = TOWN};
    ck_assert_int_eq(acp_landblock_add(NULL, &def), ACP_ERROR_ARGUMENT);
    assert_refused(world, acp_landblock_add(world, NULL), ACP_ERROR_ARGUMENT, "null");
    assert_refused(world, acp_landblock_add(world, &def), ACP_ERROR_STATE, "loaded already");
    def.id = TOWN_EAST | 1;
    assert_refused(world, acp_landblock_add(world, &def), ACP_ERROR_ARGUMENT, "0xXXYY0000");
    def.id = 0xFF000000;
    assert_refused(world, acp_landblock_add(world, &def), ACP_ERROR_ARGUMENT, "below FF");
    def.id = TOWN_EAST;
    def.terrain[80] = 32;
    assert_refused(world, acp_landblock_add(world, &def), ACP_ERROR_ARGUMENT, "terrain type 80");
    def.heights[7] = NAN;
    assert_refused(world, acp_landblock_add(world, &def), ACP_ERROR_ARGUMENT, "height 7");
    ck_assert_ptr_null(find_cell(world, TOWN_EAST | 1));
    ck_assert_int_eq(acp_landblock_remove(NULL, TOWN), ACP_ERROR_ARGUMENT);
    assert_refused(world, acp_landblock_remove(world, TOWN_EAST), ACP_ERROR_STATE, "not a loaded");
    assert_refused(world, acp_landblock_remove(world, TOWN | 1), ACP_ERROR_STATE, "not a loaded");
    acp_world_destroy(world);
}
END_TEST

START_TEST(the_land_under_a_point_may_be_in_the_next_block)
{
    World *world = town_world(NULL);
    acp_landblock_def ramp = {.id = TOWN_EAST};
    for (int i = 9; i < 81; i++)
        ramp.heights[i] = 18;
    acp_landblock_add(world, &ramp);
    acp_ground ground;
    ck_assert_int_eq(acp_land_under(world, TOWN | 1, &(Vec3){200, 30, 0}, &ground), ACP_OK);
    ck_assert(ground.cell == (TOWN_EAST | 2) && vec_near(ground.plane.n, (Vec3){-0.6f, 0, 0.8f}));
    const Vec3 here = {5, 5, 0}, nowhere = {NAN, 0, 0};
    assert_refused(world, acp_land_under(world, TOWN | 1, &here, &ground), ACP_ERROR_STATE, "no land");
    ck_assert_int_eq(acp_land_under(world, TOWN | 1, &nowhere, &ground), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_land_under(world, TOWN | 1, NULL, &ground), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_land_under(world, TOWN | 1, &here, NULL), ACP_ERROR_ARGUMENT);
    ck_assert_int_eq(acp_land_under(NULL, TOWN | 1, &here, &ground), ACP_ERROR_ARGUMENT);
    acp_world_destroy(world);
}
END_TEST

START_TEST(bodies_over_a_border_follow_the_land_that_comes_and_goes)
{
    World *world = town_field();
    const acp_part wall = {town_box(world, (Vec3){3, 1, 1}), {{0, 0, 0}, {.w = 1}}, 0, 1};
    const acp_body_def cart = {.parts = &wall, .part_count = 1, .scale = 1};
    const acp_position edge = town_at(TOWN | 0x39, 191.8f, 12);
    const acp_body bodies[] = {town_object(world, &wall, 1, edge), town_put(world, &cart, edge),
        town_ball(world, 0, edge), town_ball(world, 0, edge)};
    acp_body_attach(world, bodies[3], bodies[1], 0, &wall.frame);
    register_body(world, town_body(world, bodies[1]));
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 3; i++)
            ck_assert_str_eq(town_cells(world, bodies[i]), "39 +1?");
        town_add_field(world, TOWN_EAST);
        for (int i = 0; i < 3; i++)
            ck_assert_str_eq(town_cells(world, bodies[i]), "39 +1");
        ck_assert_int_eq(acp_landblock_remove(world, TOWN_EAST), ACP_OK);
    }
    acp_world_destroy(world);
}
END_TEST

START_TEST(removing_land_takes_its_buildings_and_leaves_its_rooms)
{
    World *world = town_with_house();
    const acp_body indoors = town_ball(world, 0, town_at(TOWN_PARLOUR, 14, 10));
    const acp_body outdoors = town_ball(world, 0, town_at(TOWN | 9, 30, 10));
    const acp_body carried = town_ball(world, 0, town_at(TOWN | 9, 30, 10));
    acp_body_attach(world, carried, outdoors, 0, &(acp_frame){{0, 0, 1}, {.w = 1}});
    acp_landblock_remove(world, TOWN);
    ck_assert(town_body(world, indoors)->cell == find_cell(world, TOWN_PARLOUR));
    ck_assert(!town_body(world, outdoors)->cell && !town_body(world, carried)->cell);
    town_add_field(world, TOWN);
    ck_assert_ptr_null(((LandCell *)find_cell(world, TOWN | 1))->building);
    ck_assert(town_body(world, carried)->cell == find_cell(world, TOWN | 9));
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("land_api", a_bad_landblock_is_refused_with_its_reason, 1);
    add_test("land_api", the_land_under_a_point_may_be_in_the_next_block, 1);
    add_test("land_api", bodies_over_a_border_follow_the_land_that_comes_and_goes, 1);
    add_test("land_api", removing_land_takes_its_buildings_and_leaves_its_rooms, 1);
}

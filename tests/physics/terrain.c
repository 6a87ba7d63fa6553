/* Generated from spec/physics/21-terrain.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(the_hash_chooses_the_diagonal)
{
    acp_landblock_def def = {.id = 0};
    def.heights[1] = 24;
    static LandCell cells[64];
    shape_land(cells, &def);
    ck_assert(triangle_under(&cells[0], (Vec3){20, 19, 0})->plane.n.z == 1);
    ck_assert(triangle_under(&cells[0], (Vec3){4, 5, 0})->plane.n.z < 0.6f);
    ck_assert(triangle_under(&cells[1], (Vec3){20, 29, 0})->plane.n.z == 1);
    ck_assert(triangle_under(&cells[1], (Vec3){4, 43, 0})->plane.n.z < 0.6f);
    ck_assert_ptr_eq(triangle_under(&cells[0], (Vec3){7, 7, 0}), &cells[0].triangles[0]);
    ck_assert_ptr_null(triangle_under(&cells[0], (Vec3){24.001f, 7, 0}));
}
END_TEST

/* How deep a ball comes to lie when it is pushed down at a point of the town's first cell. */
static float depth_at(World *world, float x, float y)
{
    const acp_body ball = town_ball(world, 0, (acp_position){TOWN | 1, {x, y, 0.2f}, {.w = 1}});
    const float depth = -town_push(world, ball, (Vec3){0, 0, -1.5f}).position.origin.z;
    acp_body_destroy(world, ball);
    return depth;
}

START_TEST(a_shore_is_deeper_in_the_quarter_of_its_wet_corner)
{
    World *world = town_world(NULL);
    acp_landblock_def def = {.id = TOWN};
    def.terrain[0] = 21;
    def.terrain[1 * 9 + 1] = 16;
    acp_landblock_add(world, &def);
    ck_assert_float_eq_tol(depth_at(world, 13, 13), 0.45f, 0.001f);
    ck_assert_float_eq_tol(depth_at(world, 13, 11), 0.1f, 0.001f);
    ck_assert_float_eq_tol(depth_at(world, 11, 11), 0.1f, 0.001f);
    acp_world_destroy(world);
}
END_TEST

START_TEST(the_open_sea_stops_a_walker_but_not_a_missile_or_the_camera)
{
    World *world = town_field();
    acp_landblock_def sea = {.id = TOWN_EAST};
    memset(sea.terrain, 20, sizeof sea.terrain);
    acp_landblock_add(world, &sea);
    const acp_position shore = {TOWN | 0x39, {191.8f, 5, 1}, {.w = 1}};
    const Vec3 east = {0.4f, 0, 0};
    const acp_body walker = town_ball(world, 0, shore);
    acp_result seen;
    acp_camera_sweep(world, walker, NULL, NULL, &east, &seen);
    ck_assert_uint_eq(seen.position.cell, TOWN_EAST | 1);
    ck_assert_uint_eq(town_push(world, walker, east).position.cell, shore.cell);
    acp_body_destroy(world, walker);
    const acp_body missile = town_ball(world, 0, shore);
    town_body(world, missile)->flags |= ACP_MISSILE;
    ck_assert_uint_eq(town_push(world, missile, east).position.cell, TOWN_EAST | 1);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("terrain", the_hash_chooses_the_diagonal, 1);
    add_test("terrain", a_shore_is_deeper_in_the_quarter_of_its_wet_corner, 1);
    add_test("terrain", the_open_sea_stops_a_walker_but_not_a_missile_or_the_camera, 1);
}

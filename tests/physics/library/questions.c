/* Generated from spec/physics/83-questions.nw; edit that file, not this one. */
#include "physics_town.h"

static uint32_t cell_holding(World *world, uint32_t hint, float x, float y, float z)
{
    acp_position found;
    ck_assert_int_eq(acp_position_locate(world, &(acp_position){hint, {x, y, z}, {.w = 1}}, &found), ACP_OK);
    return found.cell;
}

START_TEST(a_point_is_found_in_its_room_whatever_the_hint)
{
    World *world = town_with_house();
    const uint32_t hints[] = {TOWN, TOWN | 0x22, TOWN_HALL, TOWN | 0x777, TOWN | 0xFFFF};
    for (int i = 0; i < 5; i++) {
        ck_assert_uint_eq(cell_holding(world, hints[i], 14, 10, 1), TOWN_PARLOUR);
        ck_assert_uint_eq(cell_holding(world, hints[i], 30, 10, 1), TOWN | 9);
        ck_assert_uint_eq(cell_holding(world, hints[i], 200, 10, 1), 0);
    }
    ck_assert_uint_eq(cell_holding(world, TOWN_EAST | 1, -182, 10, 1), TOWN_HALL);
    ck_assert_uint_eq(cell_holding(world, TOWN_PARLOUR, 30, 10, 1), 0);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_ball_in_a_doorway_lives_in_one_room_and_overlaps_two)
{
    World *world = town_with_house();
    const acp_body ball = town_ball(world, 0, town_at(TOWN_HALL, 11.8f, 10));
    acp_body found[2] = {0};
    uint32_t count;
    acp_cell_bodies(world, TOWN_PARLOUR, 0, found, 2, &count);
    ck_assert_uint_eq(count, 0);
    acp_cell_bodies(world, TOWN_PARLOUR, 1, found, 2, &count);
    ck_assert(count == 1 && found[0] == ball);
    acp_cell_bodies(world, TOWN_HALL, 0, NULL, 0, &count);
    ck_assert_uint_eq(count, 1);
    assert_refused(world, acp_cell_bodies(world, TOWN | 0x102, 0, found, 2, &count), ACP_ERROR_STATE, "not loaded");
    assert_refused(world, acp_cell_bodies(world, TOWN_HALL, 0, NULL, 2, &count), ACP_ERROR_ARGUMENT, "null");
    acp_world_destroy(world);
}
END_TEST

START_TEST(nearness_crosses_a_border_but_not_into_a_dungeon)
{
    World *world = town_field();
    town_add_field(world, TOWN_EAST);
    acp_cell_add(world, &(acp_cell_def){.position = town_at(TOWN_EAST | 0x100, 0, 0)});
    const acp_position here = town_at(TOWN | 0x39, 190, 10), below = town_at(TOWN_EAST | 0x100, -2, 10);
    const acp_body east = town_ball(world, 0, town_at(TOWN_EAST | 1, 1, 14)), west = town_ball(world, 0, here);
    const acp_body miner = town_ball(world, 0, below);
    acp_body found[3];
    uint32_t count;
    acp_bodies_near(world, &here, 5, found, 3, &count);
    ck_assert(count == 2 && found[0] == east && found[1] == west);
    acp_bodies_near(world, &here, 4.9f, found, 3, &count);
    ck_assert_uint_eq(count, 1);
    acp_bodies_near(world, &below, 1, found, 3, &count);
    ck_assert(count == 1 && found[0] == miner);
    Vec3 offset;
    float distance;
    acp_body_offset(world, west, east, &offset);
    acp_position_distance(&here, &(acp_position){.cell = TOWN_EAST | 1, .origin = {1, 14, 0}}, &distance);
    ck_assert(offset.x == 3 && offset.y == 4 && distance == 5);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("questions", a_point_is_found_in_its_room_whatever_the_hint, 1);
    add_test("questions", a_ball_in_a_doorway_lives_in_one_room_and_overlaps_two, 1);
    add_test("questions", nearness_crosses_a_border_but_not_into_a_dungeon, 1);
}

/* Generated from spec/physics/65-entry.nw; edit that file, not this one. */
#include "physics_town.h"

static int32_t admit_guest(void *guest, acp_body owner, acp_body player, uint32_t cell)
{
    ck_assert(owner != 0 && cell == (TOWN | 0xA));
    return player == *(acp_body *)guest;
}

static World *garden(acp_body *guest, uint32_t owner_traits, acp_body *owner)
{
    World *world = town_world(&(acp_host){.user = guest, .may_enter = admit_guest});
    town_add_field(world, TOWN);
    *owner = town_ball(world, owner_traits, town_at(TOWN | 0x40, 180, 180));
    ck_assert_int_eq(acp_cell_restrict(world, TOWN | 0xA, *owner), ACP_OK);
    return world;
}

/* Pushes a body in the air from 12.6 m outside the garden's middle, a little towards it. */
static acp_result approach(World *world, acp_body body, Vec3 side)
{
    const acp_position from = {TOWN | 1, {36 + 12.6f * side.x, 36 + 12.6f * side.y, 2}, {.w = 1}};
    acp_body_withdraw(world, body);
    acp_body_put(world, body, &from);
    return town_push(world, body, vec_times(side, -0.25f));
}

START_TEST(a_stranger_is_turned_back_on_each_side)
{
    acp_body guest = 0, owner;
    World *world = garden(&guest, ACP_WEENIE, &owner);
    const acp_body player = town_ball(world, ACP_PLAYER, town_at(TOWN | 1, 5, 5));
    const Vec3 sides[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    for (int i = 0; i < 4; i++) {
        const acp_result result = approach(world, player, sides[i]);
        ck_assert(result.has_normal && vec_near(result.normal, sides[i]));
    }
    acp_world_destroy(world);
}
END_TEST

START_TEST(guests_monsters_and_administrators_pass)
{
    acp_body guest = 0, owner;
    World *world = garden(&guest, ACP_WEENIE, &owner);
    const uint32_t traits[] = {ACP_CREATURE, ACP_PLAYER | ACP_UNRESTRICTED, ACP_PLAYER};
    for (int i = 0; i < 3; i++) {
        const acp_body body = town_ball(world, traits[i], town_at(TOWN | 1, 5, 5));
        guest = i == 2 ? body : 0;
        ck_assert_float_lt(approach(world, body, (Vec3){1, 0, 0}).position.origin.x, 48.4f);
        acp_body_destroy(world, body);
    }
    acp_world_destroy(world);
}
END_TEST

START_TEST(an_owner_that_cannot_be_asked_admits_nobody)
{
    acp_body guest, owner;
    World *world = garden(&guest, 0, &owner);
    guest = town_ball(world, ACP_PLAYER, town_at(TOWN | 1, 5, 5));
    ck_assert_float_gt(approach(world, guest, (Vec3){1, 0, 0}).position.origin.x, 48.5f);
    acp_body_destroy(world, owner);
    ck_assert_float_gt(approach(world, guest, (Vec3){1, 0, 0}).position.origin.x, 48.5f);
    acp_cell_restrict(world, TOWN | 0xA, 0);
    ck_assert_float_lt(approach(world, guest, (Vec3){1, 0, 0}).position.origin.x, 48.4f);
    acp_world_destroy(world);
}
END_TEST

START_TEST(a_locked_room_stops_a_player_at_its_threshold)
{
    World *world = town_with_house();
    acp_cell_restrict(world, TOWN_PARLOUR, town_ball(world, ACP_WEENIE, town_at(TOWN | 9, 30, 5)));
    const acp_body player =
        town_ball(world, ACP_PLAYER, (acp_position){TOWN_HALL, {11, 10, 1}, {.w = 1}});
    ck_assert_float_lt(town_push(world, player, (Vec3){2, 0, 0}).position.origin.x, 11.5f);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("entry", a_stranger_is_turned_back_on_each_side, 1);
    add_test("entry", guests_monsters_and_administrators_pass, 1);
    add_test("entry", an_owner_that_cannot_be_asked_admits_nobody, 1);
    add_test("entry", a_locked_room_stops_a_player_at_its_threshold, 1);
}

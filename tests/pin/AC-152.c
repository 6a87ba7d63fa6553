/* Generated from register/AC-152.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_sight look(acp_body from, acp_body to, uint32_t flags)
{
    acp_sight sight = {.size = sizeof sight};
    must(acp_body_sight(stage.world, from, to, flags, &sight));
    return sight;
}

START_TEST(a_bystander_blocks_only_if_asked_and_a_door_only_if_shut)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    const acp_body archer = spawn(def, 60, 40, 20), quarry = spawn(def, 60, 70, 20);
    ck_assert(look(archer, quarry, ACP_SIGHT_CREATURES_BLOCK).clear);
    const acp_body bystander = spawn(def, 60, 50, 20);
    ck_assert(look(archer, quarry, 0).clear);
    ck_assert(look(archer, quarry, ACP_SIGHT_CREATURES_BLOCK).blocker == bystander);
    crate(ACP_STATIC, spot(59, 55, 20), (acp_vec3){2, 0.2f, 1.5f});
    const acp_body door = crate(0, spot(59, 60, 20), (acp_vec3){2, 0.02f, 3});
    const acp_sight shut = look(archer, quarry, 0);
    ck_assert(!shut.clear && shut.blocker == door && fabsf(shut.end.origin.y - 59.9f) < 0.1f);
    must(acp_body_set_ethereal(stage.world, door, 1));
    ck_assert(look(archer, quarry, 0).clear && stage.events[ACP_EVENT_OBJECT] == 0);
    ck_assert_uint_eq(state_of(archer).flags, def.flags);
}
END_TEST

static bool sees(acp_position from, acp_position to)
{
    acp_sight sight = {.size = sizeof sight};
    must(acp_position_sight(stage.world, &from, &to, 0, &sight));
    return sight.clear;
}

START_TEST(a_ridge_a_building_and_missing_land_all_block)
{
    set_stage(0.5f, -0.5f);
    ck_assert(!sees(spot(86, 60, 19), spot(106, 60, 19)) && sees(spot(86, 60, 21), spot(106, 60, 21)));
    const acp_building_def hut = {.shape = crate_shape((acp_vec3){2, 2, 9}), .position = spot(100, 59, 18)};
    must(acp_building_add(stage.world, &hut));
    ck_assert(!sees(spot(86, 60, 21), spot(106, 60, 21)));
    const acp_position beyond = {0xAAB40003, {5, 60, 21}, UPRIGHT};
    ck_assert(!sees(spot(186, 60, 21), beyond));
    add_land(0xAAB40000, 0, 0);
    ck_assert(sees(spot(186, 60, 21), beyond));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-152", a_bystander_blocks_only_if_asked_and_a_door_only_if_shut, 1);
    add_test("AC-152", a_ridge_a_building_and_missing_land_all_block, 1);
}

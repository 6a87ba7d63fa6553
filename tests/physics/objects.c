/* Generated from spec/physics/55-objects.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static bool players_collide(uint32_t mover_traits, uint32_t other_traits)
{
    set_stage(0, 0);
    acp_body_def mover = person(0), other = person(0);
    mover.traits |= mover_traits;
    other.traits |= other_traits;
    spawn(other, 61.2f, 60, 20);
    return push(spawn(mover, 60, 60, 20), 0.4f, 0, 0).hit_count > 0;
}

START_TEST(players_block_each_other_only_at_war)
{
    const uint32_t pk = ACP_PLAYER_KILLER, lite = ACP_PLAYER_KILLER_LITE;
    ck_assert(!players_collide(0, 0) && !players_collide(pk, 0) && !players_collide(pk, lite));
    ck_assert(players_collide(pk, pk) && players_collide(lite, lite));
    ck_assert(players_collide(ACP_IMPENETRABLE, 0) && players_collide(0, ACP_IMPENETRABLE));
}
END_TEST

START_TEST(a_ghost_passes_a_door_and_not_a_wall)
{
    for (uint32_t wall = 0; wall < 2; wall++) {
        set_stage(0, 0);
        crate(wall * ACP_STATIC, spot(60, 50, 20), (acp_vec3){0.2f, 20, 5});
        ck_assert_int_eq(push(spawn(person(ACP_ETHEREAL), 59, 60, 20), 3, 0, 0).position.origin.x < 60, wall);
    }
}
END_TEST

START_TEST(a_missile_flies_through_the_ethereal_unless_its_id_is_zero)
{
    for (uint32_t id = 0; id < 2; id++) {
        set_stage(0, 0);
        ball(id, ACP_ETHEREAL, spot(62, 60, 30), 1);
        ck_assert_uint_eq(push(spawn(person(ACP_MISSILE), 60, 60, 30), 4, 0, 0).hit_count, 1 - id);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("objects", players_block_each_other_only_at_war, 1);
    add_test("objects", a_ghost_passes_a_door_and_not_a_wall, 1);
    add_test("objects", a_missile_flies_through_the_ethereal_unless_its_id_is_zero, 1);
}

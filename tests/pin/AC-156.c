/* Generated from register/AC-156.nw; edit that file, not this one. */
#include "support/physics_riot.h"

static void rename_rioter(void *user, acp_body was, acp_body is, uint32_t id)
{
    Riot *riots = user;
    (void)id;
    for (int i = 0; i < RIOTERS; i++)
        if (riots[0].bodies[i] == was)
            riots[1].bodies[i] = is;
}

static void move_riot(Riot riots[2])
{
    riots[1] = (Riot){.seed = riots[0].seed};
    must(acp_world_create(NULL, &riots[1].world));
    must(acp_landblock_transfer(riots[0].world, riots[1].world, STAGE_BLOCK, rename_rioter, riots));
    acp_world_destroy(riots[0].world);
}

START_TEST(a_riot_goes_on_in_another_world_as_if_nothing_had_happened) /* loop: 4 */
{
    Riot stayed = start_riot((uint64_t)_i), moved[2] = {start_riot((uint64_t)_i)};
    Riot *const both[] = {&stayed, moved};
    for (int r = 0; r < 2; r++) {
        riot_for(both[r], 20);
        must(acp_landblock_remove(both[r]->world, 0xAAB40000));
        for (int i = 0; i < RIOTERS; i++) {
            const acp_position inland = spot(185 + (float)i / 3, 47.8f, 41);
            acp_state state;
            must(acp_body_get_state(both[r]->world, both[r]->bodies[i], &state));
            if (state.presence != ACP_PRESENT)
                must(acp_body_put(both[r]->world, both[r]->bodies[i], &inland));
        }
    }
    move_riot(moved);
    acp_state expected[RIOTERS], found[RIOTERS];
    riot_for(&stayed, 40);
    riot_for(&moved[1], 40);
    save_riot(&stayed, expected);
    save_riot(&moved[1], found);
    ck_assert_mem_eq(expected, found, sizeof found);
    acp_world_destroy(stayed.world);
    acp_world_destroy(moved[1].world);
}
END_TEST

static void keep_handle(void *user, acp_body was, acp_body is, uint32_t id)
{
    (void)was;
    (void)id;
    *(acp_body *)user = is;
}

START_TEST(an_arrow_follows_the_land_into_a_world_with_another_clock)
{
    set_stage(0, 0);
    acp_world *west = stage.world;
    acp_body arrow = ball(1, ACP_MISSILE, spot(191.5f, 60, 30), 0.1f);
    launch(arrow, 10, 0, 0);
    must(acp_world_advance(west, 0.1));
    must(acp_world_create(NULL, &stage.world));
    must(acp_world_advance(stage.world, 1000));
    add_land(0xAAB40000, 0, 0);
    const acp_body old = arrow;
    must(acp_body_transfer(west, stage.world, old, keep_handle, &arrow));
    ck_assert_int_eq(acp_body_destroy(west, old), ACP_ERROR_HANDLE);
    acp_world_destroy(west);
    must(acp_world_advance(stage.world, 0.1));
    ck_assert_float_eq_tol(origin_of(arrow).x, 1.5f, 1e-3f);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-156", a_riot_goes_on_in_another_world_as_if_nothing_had_happened, (int)(4));
    add_test("AC-156", an_arrow_follows_the_land_into_a_world_with_another_clock, 1);
}

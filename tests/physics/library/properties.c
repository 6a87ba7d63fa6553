/* Generated from spec/physics/89-promises.nw; edit that file, not this one. */
#include "support/physics_riot.h"

START_TEST(results_are_finite_and_a_restored_riot_replays) /* loop: 12 */
{
    acp_state saved[RIOTERS], first[RIOTERS], second[RIOTERS];
    Riot riot = start_riot((uint64_t)_i);
    riot_for(&riot, 40);
    save_riot(&riot, saved);
    Riot again = riot;
    riot_for(&riot, 80);
    save_riot(&riot, first);
    must(acp_world_set_states(riot.world, riot.bodies, saved, RIOTERS));
    riot_for(&again, 80);
    save_riot(&again, second);
    for (int i = 0; i < RIOTERS; i++)
        ck_assert(is_sane_frame(first[i].position.origin, first[i].position.rotation) && is_sane_vec(first[i].velocity));
    ck_assert(!vec_near(saved[5].position.origin, first[5].position.origin));
    ck_assert_mem_eq(first, second, sizeof first);
    acp_world_destroy(riot.world);
}
END_TEST

START_TEST(an_object_added_and_removed_leaves_no_trace) /* loop: 6 */
{
    acp_state plain[RIOTERS], disturbed[RIOTERS];
    Riot a = start_riot(100 + (uint64_t)_i), b = start_riot(100 + (uint64_t)_i);
    for (int round = 0; round < 5; round++) {
        riot_for(&a, 15);
        riot_for(&b, 15);
        stage.world = b.world;
        must(acp_body_destroy(b.world, crate(ACP_STATIC, spot(185, 45, 38), (acp_vec3){9, 9, 9})));
    }
    save_riot(&a, plain);
    save_riot(&b, disturbed);
    ck_assert_mem_eq(plain, disturbed, sizeof plain);
    acp_world_destroy(a.world);
}
END_TEST

static struct {
    int calls, live, fail_at;
} memory;

static void *counted_allocate(void *user, size_t size)
{
    (void)user;
    if (++memory.calls == memory.fail_at)
        return NULL;
    memory.live++;
    return malloc(size);
}

static void counted_release(void *user, void *block)
{
    (void)user;
    memory.live--;
    free(block);
}

START_TEST(a_step_allocates_nothing)
{
    Riot riot = start_riot(7);
    acp_state states[RIOTERS];
    memory.calls = memory.fail_at = 0;
    riot.world->host.allocate = counted_allocate;
    riot.world->host.root_motion = NULL;
    riot_for(&riot, 100);
    must(acp_world_advance(riot.world, 0.5));
    save_riot(&riot, states);
    must(acp_world_set_states(riot.world, riot.bodies, states, RIOTERS));
    ck_assert_int_eq(memory.calls, 0);
    acp_world_destroy(riot.world);
}
END_TEST

static int refusals;

#define INSIST(call) ck_assert((call) == ACP_OK || (++refusals && (call) == ACP_OK))

static void build_one_of_everything(void)
{
    const acp_host host = {.allocate = counted_allocate, .release = counted_release};
    const acp_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    const acp_portal door = {corners, 3, 0, ACP_OUTSIDE};
    const acp_body_def def = person(0);
    acp_world *w = NULL;
    acp_shape shape = 0;
    acp_body body = 0;
    INSIST(acp_world_create(&host, &w));
    INSIST(acp_landblock_add(w, &(acp_landblock_def){.id = STAGE_BLOCK}));
    INSIST(acp_shape_create(w, &(acp_shape_def){.vertices = corners, .vertex_count = 3}, &shape));
    INSIST(acp_building_add(w, &(acp_building_def){shape, &(acp_entrance){STAGE_BLOCK + 0x100, 0}, 1, spot(9, 9, 0)}));
    for (uint32_t i = 0; i < 40; i++) {
        const acp_position room = {STAGE_BLOCK + 0x100 + i, {0, 0, 0}, UPRIGHT}, at = spot(24, 24, 0);
        INSIST(acp_cell_add(w, &(acp_cell_def){.shape = shape, .portals = &door, .portal_count = 1, .position = room}));
        INSIST(acp_body_create(w, &def, &body));
        INSIST(acp_body_put(w, body, &at));
    }
    acp_part part = {.frame = {{0, 0, 0}, UPRIGHT}};
    const acp_shape_def bare = {corners, (const uint32_t[]){0, 1, 2}, &(acp_polygon){0, 3},
        .vertex_count = 3, .corner_count = 3, .polygon_count = 1};
    INSIST(acp_shape_build(w, &bare, &part.shape));
    INSIST(acp_body_set_shape(w, body, &(acp_body_def){.parts = &part, .part_count = 1}));
    acp_world *other = NULL;
    INSIST(acp_world_create(&host, &other));
    INSIST(acp_shape_share(other, w, shape, &shape));
    INSIST(acp_landblock_transfer(w, other, STAGE_BLOCK, NULL, NULL));
    acp_world_destroy(w);
    acp_world_destroy(other);
}

START_TEST(each_allocation_may_fail_without_a_leak)
{
    memory.calls = memory.live = memory.fail_at = 0;
    build_one_of_everything();
    const int allocations = memory.calls;
    ck_assert_int_gt(allocations, 80);
    for (memory.fail_at = 1; memory.fail_at <= allocations; memory.fail_at++) {
        memory.calls = refusals = 0;
        build_one_of_everything();
        ck_assert_msg(refusals == 1 && memory.live == 0, "allocation %d: %d refusals, %d blocks left", memory.fail_at, refusals, memory.live);
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("properties", results_are_finite_and_a_restored_riot_replays, (int)(12));
    add_test("properties", an_object_added_and_removed_leaves_no_trace, (int)(6));
    add_test("properties", a_step_allocates_nothing, 1);
    add_test("properties", each_allocation_may_fail_without_a_leak, 1);
}

/* Generated from spec/physics/89-promises.nw; edit that file, not this one. */
#include "support/physics_riot.h"

#include <pthread.h>

static void *run_riot(void *riot)
{
    riot_for(riot, 100);
    return NULL;
}

START_TEST(two_worlds_on_two_threads_need_no_lock)
{
    Riot riots[] = {start_riot(3), start_riot(3), start_riot(3)};
    pthread_t threads[2];
    acp_state ends[3][RIOTERS];
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run_riot, &riots[i]), 0);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
    run_riot(&riots[2]);
    for (int i = 0; i < 3; i++) {
        save_riot(&riots[i], ends[i]);
        acp_world_destroy(riots[i].world);
    }
    ck_assert_mem_eq(ends[0], ends[2], sizeof ends[0]);
    ck_assert_mem_eq(ends[1], ends[2], sizeof ends[0]);
}
END_TEST

static void *borrow_crate(void *shape)
{
    int hits = 0;
    for (int i = 0; i < 50; i++) {
        acp_world *world = NULL;
        acp_part part = {.frame = {{0, 0, 0}, UPRIGHT}};
        acp_body box = 0, walker = 0;
        const acp_body_def def = person(0);
        const acp_position corner = spot(60, 60, 0), start = spot(61, 59, 0);
        acp_result result = {0};
        must(acp_world_create(NULL, &world));
        must(acp_landblock_add(world, &(acp_landblock_def){.id = STAGE_BLOCK}));
        must(acp_shape_share(world, stage.world, *(acp_shape *)shape, &part.shape));
        must(acp_body_create(world, &(acp_body_def){.parts = &part, .part_count = 1, .scale = 1}, &box));
        must(acp_body_create(world, &def, &walker));
        must(acp_body_put(world, box, &corner));
        must(acp_body_put(world, walker, &start));
        must(acp_body_move(world, walker, &(acp_vec3){0, 1, 0}, &result));
        hits += (int)result.hit_count;
        acp_world_destroy(world);
    }
    return hits == 50 ? shape : NULL;
}

START_TEST(two_threads_share_from_one_lender)
{
    set_stage(0, 0);
    acp_shape shape = crate_shape((acp_vec3){2, 2, 3});
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, borrow_crate, &shape), 0);
    for (int i = 0; i < 2; i++) {
        void *verdict = NULL;
        pthread_join(threads[i], &verdict);
        ck_assert_ptr_nonnull(verdict);
    }
    ck_assert_ptr_nonnull(borrow_crate(&shape));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("threads", two_worlds_on_two_threads_need_no_lock, 1);
    add_test("threads", two_threads_share_from_one_lender, 1);
}

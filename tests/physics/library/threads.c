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

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("threads", two_worlds_on_two_threads_need_no_lock, 1);
}

/* Generated from register/AC-3.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static int depth;

static void land_in_another_world(void)
{
    acp_world *outer = stage.world;
    if (stage.last_event.kind != ACP_EVENT_ENVIRONMENT || ++depth == 12)
        return;
    stage.world = NULL;
    set_stage(0, 0);
    stage.on_event = land_in_another_world;
    spawn(person(0), 60, 60, 20);
    acp_world_destroy(stage.world);
    stage.world = outer;
}

START_TEST(twelve_transitions_may_be_under_way_at_once)
{
    set_stage(0, 0);
    stage.on_event = land_in_another_world;
    spawn(person(0), 60, 60, 20);
    ck_assert_int_eq(depth, 12);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-3", twelve_transitions_may_be_under_way_at_once, 1);
}

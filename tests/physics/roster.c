/* Generated from spec/physics/83-roster.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static int count_enrolled(void)
{
    int count = 0;
    for (const Body *body = next_enrolled(stage.world, NULL); body; body = next_enrolled(stage.world,
                                                                        body))
        count++;
    return count;
}

START_TEST(a_frame_forgets_sleepers_and_still_finds_those_who_are_awake)
{
    set_stage(0, 0);
    const acp_body first = spawn(person(0), 60, 60, 20), doomed = spawn(person(0), 65, 60, 20);
    acp_body sleeper = 0;
    for (int i = 0; i < 5000; i++)
        sleeper = i % 500 == 0 ? ball(1, 0, spot(150, 150, 30), 1) : create(person(0));
    const acp_body last = spawn(person(0), 70, 60, 20);
    must(acp_body_destroy(stage.world, doomed));
    must(acp_world_advance(stage.world, 0.1));
    ck_assert_int_eq(count_enrolled(), 2);
    ck_assert(origin_of(first).y > 60.09f && origin_of(last).y > 60.09f);
    ck_assert_uint_eq(state_of(sleeper).presence, ACP_ABSENT);
}
END_TEST

START_TEST(a_forgotten_sleeper_keeps_time_and_wakes_when_the_focus_comes_near)
{
    set_stage(0, 0);
    const acp_body player = spawn(person(0), 10, 10, 20), far = ball(1, 0, spot(180, 180, 30), 1);
    must(acp_world_set_focus(stage.world, player));
    must(acp_world_advance(stage.world, 0.125));
    must(acp_world_advance(stage.world, 0.125));
    ck_assert_int_eq(count_enrolled(), 1);
    ck_assert(state_of(far).clock == 0.25);
    must(acp_world_advance(stage.world, 0.125));
    place(player, spot(130, 130, 20), 0);
    must(acp_world_advance(stage.world, 0.125));
    ck_assert(state_of(far).transient & ACP_ACTIVE);
    must(acp_world_set_focus(stage.world, 0));
    must(acp_body_set_active(stage.world, far, 0));
    must(acp_world_advance(stage.world, 0.125));
    ck_assert_int_eq(count_enrolled(), 1);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("roster", a_frame_forgets_sleepers_and_still_finds_those_who_are_awake, 1);
    add_test("roster", a_forgotten_sleeper_keeps_time_and_wakes_when_the_focus_comes_near, 1);
}

/* Generated from spec/motion/48-manager.nw; edit that file, not this one. */
#include "support/motion_cast.h"

static acp_body without_a_table(void)
{
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    return spawn(def, 70, 60, 20);
}

START_TEST(a_creature_is_born_falling_twice_over)
{
    set_cast();
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    const acp_body body = create(def);
    must(acp_motion_set_table(stage.world, body, CAST_TABLE));
    ck_assert_uint_eq(view_of(body).substate.command, ACP_FALLING);
    ck_assert_int_eq(cast.done[0], 4); /* ready and falling, twice */
}
END_TEST

START_TEST(a_body_without_a_table_takes_no_keys)
{
    set_cast();
    const acp_body body = without_a_table();
    ck_assert(press(body, ACP_WALK_FORWARD) == 7 && let_go(body, ACP_WALK_FORWARD) == 7);
    must(acp_motion_stop_completely(stage.world, body));
    train(body, skills_of(200, 0));
    ck_assert_uint_eq(view_of(body).has_interpreter, 0);
    ck_assert_uint_eq(leap(body, 1).code, 0);
    ck_assert(view_of(body).has_interpreter && state_of(body).velocity.z > 7);
}
END_TEST

START_TEST(a_message_makes_a_manager_that_ignores_it)
{
    set_cast();
    const acp_body body = without_a_table();
    must(acp_body_set_active(stage.world, body, 0));
    hear(body, state_message(1, ACP_WALK_FORWARD, 1));
    train(body, skills_of(200, 0));
    launch(body, 0, 0, 2);
    pass_ticks(20);
    ck_assert(!view_of(body).has_interpreter && stage.events[ACP_EVENT_HIT_GROUND] == 1);
    must(acp_motion_exit(stage.world, body));
    must(acp_motion_stop_completely(stage.world, body));
    ck_assert_uint_eq(view_of(body).has_interpreter, 1);
}
END_TEST

START_TEST(a_new_table_forgets_the_keys)
{
    const acp_body body = hero();
    start_running(body);
    must(acp_motion_set_table(stage.world, body, CAST_TABLE));
    ck_assert(view_of(body).raw.forward.command == ACP_READY && view_of(body).hold_key == ACP_HOLD_NONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("manager", a_creature_is_born_falling_twice_over, 1);
    add_test("manager", a_body_without_a_table_takes_no_keys, 1);
    add_test("manager", a_message_makes_a_manager_that_ignores_it, 1);
    add_test("manager", a_new_table_forgets_the_keys, 1);
}

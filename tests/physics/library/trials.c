/* Generated from spec/physics/83-questions.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_trial_foretells_the_move_and_tells_nobody)
{
    set_stage(0.2f, 0);
    ball(7, ACP_REPORT_COLLISIONS, spot(60.3f, 62, 13.5f), 1);
    const acp_body body = spawn(person(0), 60, 60, 13);
    const acp_state before = state_of(body);
    acp_position to = before.position;
    to.origin.y += 3;
    acp_result trial;
    must(acp_body_try_move(stage.world, body, &to, &trial));
    const acp_state after = state_of(body);
    ck_assert_mem_eq(&before, &after, sizeof before);
    ck_assert(trial.hit_count == 1 && trial.hits[0] == 7 && stage.events[ACP_EVENT_OBJECT] == 0);
    const acp_result real = push(body, 0, 3, 0);
    ck_assert_mem_eq(&trial.position, &real.position, sizeof real.position);
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT], 2);
}
END_TEST

START_TEST(an_open_door_knows_who_stands_in_it_and_stays_open)
{
    set_stage(0, 0);
    const acp_body door = crate(ACP_ETHEREAL, spot(59, 60, 20), (acp_vec3){2, 0.2f, 3});
    const acp_body player = spawn(person(0), 60, 60, 20);
    uint32_t occupied;
    must(acp_body_is_occupied(stage.world, door, &occupied));
    ck_assert(occupied && state_of(door).flags & ACP_ETHEREAL);
    push(player, 0, 2, 0);
    must(acp_body_is_occupied(stage.world, door, &occupied));
    ck_assert(!occupied && state_of(door).flags & ACP_ETHEREAL);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("trials", a_trial_foretells_the_move_and_tells_nobody, 1);
    add_test("trials", an_open_door_knows_who_stands_in_it_and_stays_open, 1);
}

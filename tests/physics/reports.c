/* Generated from spec/physics/74-reports.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_plate_hears_once_of_a_step_on_and_once_of_the_step_off)
{
    set_stage(0, 0);
    ball(1, ACP_ETHEREAL | ACP_REPORT_COLLISIONS, spot(60, 61.5f, 20.5f), 0.5f);
    const acp_body body = spawn(person(0), 60, 60, 20);
    walk(body, 15, 0, 0.1f);
    ck_assert(stage.events[ACP_EVENT_OBJECT] == 2 && stage.events[ACP_EVENT_END] == 0);
    ck_assert(stage.last_event.id == 1 && stage.last_event.other == body && stage.last_event.other_in_contact);
    walk(body, 15, 0, 0.1f);
    ck_assert(stage.events[ACP_EVENT_OBJECT] == 2 && stage.events[ACP_EVENT_END] == 2);
}
END_TEST

START_TEST(a_solid_touch_ends_a_second_later_even_if_the_other_is_gone)
{
    set_stage(0, 0);
    const acp_body post = ball(1, 0, spot(60, 61.5f, 21), 1), body = spawn(person(0), 60, 60, 20);
    walk(body, 1, 0, 0.3f);
    must(acp_body_destroy(stage.world, post));
    walk(body, 29, 0, -0.1f);
    ck_assert_int_eq(stage.events[ACP_EVENT_END], 0);
    walk(body, 2, 0, -0.1f);
    ck_assert(stage.events[ACP_EVENT_END] == 1 && stage.last_event.other_id == 1);
}
END_TEST

START_TEST(ignoring_collisions_silences_the_other_party)
{
    set_stage(0, 0);
    ball(1, ACP_REPORT_COLLISIONS, spot(60, 61.5f, 21), 1);
    walk(spawn(person(ACP_IGNORE_COLLISIONS), 60, 60, 20), 1, 0, 0.3f);
    ck_assert(stage.events[ACP_EVENT_OBJECT] == 1 && stage.last_event.id == 100);
}
END_TEST

START_TEST(a_door_can_pass_for_a_wall)
{
    set_stage(0, 0);
    ball(1, ACP_REPORT_AS_ENVIRONMENT | ACP_REPORT_COLLISIONS, spot(60, 61.5f, 21), 1);
    const acp_body body = spawn(person(0), 60, 60, 20);
    walk(body, 1, 0, -0.1f);
    stage.events[ACP_EVENT_ENVIRONMENT] = 0;
    walk(body, 1, 0, 0.4f);
    must(acp_body_withdraw(stage.world, body));
    ck_assert_int_eq(stage.events[ACP_EVENT_ENVIRONMENT], 1);
    ck_assert_int_eq(stage.events[ACP_EVENT_OBJECT] + stage.events[ACP_EVENT_END], 0);
}
END_TEST

START_TEST(an_arrow_strikes_and_is_spent)
{
    set_stage(0, 0);
    ball(1, ACP_REPORT_COLLISIONS, spot(62, 60, 30.5f), 1);
    const acp_body arrow = spawn(person(ACP_MISSILE | ACP_ALIGN_PATH), 60, 60, 30);
    launch(arrow, 30, 0, 0);
    push(arrow, 1, 0, 0);
    ck_assert(stage.events[ACP_EVENT_STRIKE] == 1 && stage.last_event.other_is_missile);
    ck_assert(stage.last_event.velocity.x == 30);
    ck_assert_uint_eq(state_of(arrow).flags & (ACP_MISSILE | ACP_ALIGN_PATH), 0);
}
END_TEST

START_TEST(a_jump_leaves_the_ground_and_comes_back_to_it)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    launch(body, 0, 0, 3);
    walk(body, 5, 0, 0);
    ck_assert(stage.events[ACP_EVENT_LEFT_GROUND] == 1 && stage.events[ACP_EVENT_HIT_GROUND] == 1);
    walk(body, 30, 0, 0);
    ck_assert(stage.events[ACP_EVENT_LEFT_GROUND] == 1 && stage.events[ACP_EVENT_HIT_GROUND] == 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("reports", a_plate_hears_once_of_a_step_on_and_once_of_the_step_off, 1);
    add_test("reports", a_solid_touch_ends_a_second_later_even_if_the_other_is_gone, 1);
    add_test("reports", ignoring_collisions_silences_the_other_party, 1);
    add_test("reports", a_door_can_pass_for_a_wall, 1);
    add_test("reports", an_arrow_strikes_and_is_spent, 1);
    add_test("reports", a_jump_leaves_the_ground_and_comes_back_to_it, 1);
}

/* Generated from spec/physics/76-arriving.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_bolt_cast_inside_its_victim_strikes)
{
    set_stage(0, 0);
    ball(1, 0, spot(60, 60, 30), 1);
    const acp_result result = place(create(person(ACP_MISSILE)), spot(60, 60, 30), ACP_PLACE_VISIBLE_CELLS);
    ck_assert(result.outcome == ACP_NO_ROOM_REPORTED && result.hits[0] == 1);
    ck_assert_int_eq(stage.events[ACP_EVENT_STRIKE], 1);
}
END_TEST

START_TEST(a_body_that_may_not_slide_may_be_pushed_west_but_not_east)
{
    set_stage(0, 0);
    const acp_shape shell = crate_shape((acp_vec3){10, 10, 5});
    must(acp_building_add(stage.world, &(acp_building_def){.shape = shell, .position = spot(100, 100, 20)}));
    ck_assert_uint_eq(place(create(person(0)), spot(99.8f, 105, 20), 0).outcome, ACP_DONE);
    ck_assert_uint_ne(place(create(person(0)), spot(110.2f, 105, 20), 0).outcome, ACP_DONE);
}
END_TEST

START_TEST(a_fixture_goes_where_it_is_told)
{
    set_stage(0, 0);
    acp_body_def chest = person(0);
    chest.traits = ACP_FIXTURE;
    const acp_body body = spawn(chest, 60, 60, 10);
    ck_assert(place(body, spot(61, 60, 5), 0).position.origin.z == 5);
}
END_TEST

START_TEST(a_scatter_is_tried_only_when_the_spot_is_taken)
{
    set_stage(0, 0);
    const acp_placement placement = {spot(60, 60, 20), ACP_PLACE_SCATTER, 10, 10, 50, 1};
    acp_body_def def = person(0);
    def.traits = ACP_CREATURE;
    acp_result first, second;
    must(acp_body_place(stage.world, create(def), &placement, &first));
    must(acp_body_place(stage.world, create(def), &placement, &second));
    ck_assert(first.position.origin.x == 60 && second.outcome == ACP_DONE);
    ck_assert_float_ge(hypotf(second.position.origin.x - 60, second.position.origin.y - 60), 0.959f);
}
END_TEST

START_TEST(a_lost_arrow_resumes_its_flight_when_the_land_arrives)
{
    set_stage(0, 0);
    const acp_body arrow = spawn(person(ACP_MISSILE), 191.9f, 60, 40);
    launch(arrow, 9, 0, 0);
    ck_assert_uint_eq(walk(arrow, 2, 0, 0).outcome, ACP_NO_CELL);
    ck_assert_uint_eq(push(arrow, 1, 0, 0).outcome, ACP_NO_CELL);
    ck_assert_uint_eq(state_of(arrow).position.cell, 0xAAB40003);
    add_land(0xAAB40000, 0, 0);
    ck_assert_float_eq_tol(walk(arrow, 1, 0, 0).position.origin.x, 0.5f, 1e-3f);
}
END_TEST

START_TEST(a_withdrawn_body_forgets_the_ground_and_blocks_nobody)
{
    set_stage(0, 0);
    acp_body_def def = person(0);
    def.traits |= ACP_IMPENETRABLE;
    const acp_body body = spawn(def, 61, 60, 20);
    must(acp_body_withdraw(stage.world, body));
    ck_assert(state_of(body).transient == 0 && stage.events[ACP_EVENT_LEFT_GROUND] == 1);
    ck_assert_uint_eq(push(spawn(def, 60, 60, 20), 2, 0, 0).hit_count, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("arriving", a_bolt_cast_inside_its_victim_strikes, 1);
    add_test("arriving", a_body_that_may_not_slide_may_be_pushed_west_but_not_east, 1);
    add_test("arriving", a_fixture_goes_where_it_is_told, 1);
    add_test("arriving", a_scatter_is_tried_only_when_the_spot_is_taken, 1);
    add_test("arriving", a_lost_arrow_resumes_its_flight_when_the_land_arrives, 1);
    add_test("arriving", a_withdrawn_body_forgets_the_ground_and_blocks_nobody, 1);
}

/* Generated from register/AC-1.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(an_endless_move_is_refused_and_an_endless_search_gives_up)
{
    set_stage(0, 0);
    const acp_body body = spawn(person(0), 60, 60, 20);
    ck_assert_int_eq(acp_body_move(stage.world, body, &(acp_vec3){0, 0, 49000}, NULL), ACP_ERROR_LIMIT);
    ck_assert_int_eq(acp_camera_sweep(stage.world, body, NULL, NULL, &(acp_vec3){0, 0, 49000}, NULL), ACP_ERROR_LIMIT);
    ck_assert(origin_of(body).z == 20);

    acp_body_def speck = person(0);
    speck.scale = 0.0001f;
    ball(1, ACP_STATIC, spot(108, 108, 40), 5);
    ck_assert_uint_eq(place(create(speck), spot(108, 108, 40), ACP_PLACE_SLIDE).outcome, ACP_NO_ROOM);
    ck_assert_uint_lt(stage.world->transition.path.spots_tried, 2UL * ACP_MAX_SUBSTEPS);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-1", an_endless_move_is_refused_and_an_endless_search_gives_up, 1);
}

/* Generated from spec/physics/83-steering.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static void nudge_east(void *user, acp_body body, float seconds, acp_frame *offset)
{
    (void)body;
    (void)seconds;
    offset->origin.x += *(const float *)user;
}

START_TEST(a_correction_is_not_scaled_and_acts_in_the_air_and_in_hiding)
{
    set_stage(0, 0);
    float nudge = 0.2f;
    must(acp_world_set_steering(stage.world, nudge_east, &nudge));
    acp_body_def giant = person(0);
    giant.scale = 2;
    const acp_vec3 walked = walk(spawn(giant, 60, 60, 20), 1, 0, 0.1f).position.origin;
    ck_assert(vec_near(walked, (acp_vec3){60.2f, 60.2f, 20}));
    ck_assert(vec_near(walk(spawn(giant, 70, 60, 40), 1, 0, 0.1f).position.origin,
        (acp_vec3){70.2f, 60, 40}));
    const acp_body hidden = spawn(person(ACP_HIDDEN), 80, 60, 20);
    ck_assert(vec_near(walk(hidden, 1, 0, 0.1f).position.origin, (acp_vec3){80.2f, 60, 20}));
    nudge = NAN;
    ck_assert(vec_near(walk(hidden, 1, 0, 0).position.origin, (acp_vec3){80.2f, 60, 20}));
    ck_assert_int_eq(acp_world_set_steering(NULL, NULL, NULL), ACP_ERROR_ARGUMENT);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("steering", a_correction_is_not_scaled_and_acts_in_the_air_and_in_hiding, 1);
}

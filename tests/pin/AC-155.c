/* Generated from register/AC-155.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_person_walks_up_a_bare_ramp_and_can_arrive_under_it)
{
    set_stage(0, 0);
    const acp_vec3 vertices[] = {{-2, 0, 0}, {2, 0, 0}, {2, 10, 5}, {-2, 10, 5}};
    const acp_shape_def def = {vertices, (const uint32_t[]){0, 1, 2, 3}, &(acp_polygon){0, 4},
        .vertex_count = 4, .corner_count = 4, .polygon_count = 1};
    acp_part ramp = {.frame = {{0, 0, 0}, UPRIGHT}};
    must(acp_shape_build(stage.world, &def, &ramp.shape));
    const acp_position foot = spot(60, 60, 20);
    must(acp_body_put(stage.world, create((acp_body_def){.parts = &ramp, .part_count = 1, .flags = ACP_STATIC, .scale = 1}), &foot));
    const acp_vec3 at = walk(spawn(person(0), 60, 59, 20), 40, 0, 0.2f).position.origin;
    ck_assert(at.y > 64 && fabsf(at.z - 20 - (at.y - 60) / 2) < 0.1f);
    ck_assert_uint_eq(place(create(person(0)), spot(60, 68, 20), 0).outcome, ACP_DONE);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-155", a_person_walks_up_a_bare_ramp_and_can_arrive_under_it, 1);
}

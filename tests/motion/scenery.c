/* Generated from spec/motion/26-scenery.nw; edit that file, not this one. */
#include "support/motion_rig.h"

static acp_body gate(uint32_t parts)
{
    static const acp_frame poses[] = {{{0, 0, 0}, {1, 0, 0, 0}}, {{0, 0, 5}, {1, 0, 0, 0}}};
    set_rig();
    const acp_animation_def def = {sizeof def, SPARE, 2, parts, .parts = poses};
    must(acp_animation_add(rig.data, &def));
    const acp_body body = crate(ACP_STATIC, spot(61, 59, 20), (acp_vec3){1, 2, 2});
    must(acp_motion_set_default_animation(stage.world, body, SPARE));
    return body;
}

static bool way_is_open(void)
{
    const acp_body walker = spawn(person(0), 60, 60, 20);
    const bool got_by = push(walker, 3, 0, 0).position.origin.x > 62;
    must(acp_body_destroy(stage.world, walker));
    return got_by;
}

START_TEST(scenery_blocks_where_its_animation_has_put_it)
{
    gate(1);
    ck_assert(!way_is_open());
    must(acp_world_tick(stage.world, 0.02));
    ck_assert(!way_is_open());
    must(acp_world_tick(stage.world, 0.02));
    ck_assert(way_is_open());
    must(acp_world_tick(stage.world, 0.04));
    ck_assert(!way_is_open());
}
END_TEST

START_TEST(scenery_skips_no_time_and_a_long_time_and_waits_while_it_is_lost)
{
    const acp_body body = gate(1);
    must(acp_world_tick(stage.world, 0));
    must(acp_world_tick(stage.world, 2.05));
    must(acp_landblock_remove(stage.world, STAGE_BLOCK));
    must(acp_world_tick(stage.world, 0.05));
    ck_assert(view_of(body).frame == 0);
}
END_TEST

START_TEST(a_part_is_left_behind_by_a_pose_that_lacks_it) /* loop: 3 */
{
    const acp_body body = gate(0);
    if (_i == 1)
        must(acp_motion_play(stage.world, body, UNLOADABLE, 0, 16, 1));
    if (_i == 2)
        must(acp_motion_set_default_animation(stage.world, body, UNLOADABLE));
    pass_frames(1);
    const acp_position aloft = spot(61, 59, 30);
    must(acp_body_put(stage.world, body, &aloft));
    ck_assert_int_eq(way_is_open(), _i == 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("scenery", scenery_blocks_where_its_animation_has_put_it, 1);
    add_test("scenery", scenery_skips_no_time_and_a_long_time_and_waits_while_it_is_lost, 1);
    add_test("scenery", a_part_is_left_behind_by_a_pose_that_lacks_it, (int)(3));
}

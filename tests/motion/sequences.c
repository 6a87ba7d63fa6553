/* Generated from spec/motion/20-sequences.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_body_moves_by_whole_frames_or_not_at_all)
{
    set_rig();
    const acp_body body = mime(WALKING, 8, 20);
    pass_frames(1);
    ck_assert(origin_of(body).y == 60 && view_of(body).frame == 0.5);
    pass_frames(1);
    ck_assert(origin_of(body).y == 60.125f);
}
END_TEST

START_TEST(a_lap_takes_its_first_step_twice_and_its_last_never)
{
    set_rig();
    add_animation(SPARE, 4, 0.25f, 0.125f);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(4);
    ck_assert(origin_of(body).y == 60 + 2 * 0.25f + 2 * 0.125f && view_of(body).frame == 0);
}
END_TEST

START_TEST(a_lap_backward_undoes_each_step_once)
{
    set_rig();
    add_animation(SPARE, 4, 0.25f, 0.125f);
    const acp_body body = mime(SPARE, -16, 20);
    pass_frames(4);
    ck_assert(origin_of(body).y == 60 - 0.25f - 3 * 0.125f);
}
END_TEST

START_TEST(drift_goes_by_frames_unless_none_ever_passes) /* loop: 4 */
{
    static const float rates[] = {8, 0, 0.0001f, -0.0001f}, moves[] = {0, 0.0625f, 0, 0};
    set_rig();
    const acp_body body = mime(IDLING, rates[_i], 20);
    Sequence *sequence = &actor_named(body)->sequence;
    sequence->velocity.x = 1;
    if (_i >= 2)
        sequence->frame = _i == 2 ? 3.9999999 : 0.0000001;
    pass_frames(1);
    ck_assert(origin_of(body).x == 60 + moves[_i]);
}
END_TEST

START_TEST(a_body_with_no_clips_drifts_by_the_clock)
{
    set_rig();
    acp_body_def def = person(0);
    def.traits = 0;
    const acp_body body = spawn(def, 60, 60, 20);
    actor_named(body)->sequence.velocity.x = 1;
    pass_frames(1);
    ck_assert(origin_of(body).x == 60.0625f);
}
END_TEST

START_TEST(a_link_is_played_out_and_dropped)
{
    set_rig();
    const acp_body body = mime(STEPPING_OFF, 16, 20);
    must(acp_motion_play(stage.world, body, UNLOADABLE, 0, 16, 0));
    must(acp_motion_play(stage.world, body, WALKING, 0, 16, 0));
    pass_frames(3);
    ck_assert_uint_eq(line_up_of(body), 32);
    pass_frames(1);
    ck_assert_uint_eq(line_up_of(body), 2);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("sequences", a_body_moves_by_whole_frames_or_not_at_all, 1);
    add_test("sequences", a_lap_takes_its_first_step_twice_and_its_last_never, 1);
    add_test("sequences", a_lap_backward_undoes_each_step_once, 1);
    add_test("sequences", drift_goes_by_frames_unless_none_ever_passes, (int)(4));
    add_test("sequences", a_body_with_no_clips_drifts_by_the_clock, 1);
    add_test("sequences", a_link_is_played_out_and_dropped, 1);
}

/* Generated from spec/motion/15-animations.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(a_clip_is_cut_to_the_frames_that_there_are) /* loop: 5 */
{
    static const int32_t cases[][4] = {{2, 5, 2, 5}, {0, -1, 0, 7}, {9, 20, 7, 7}, {5, 2, 5, 5},
        {-1, 3, 7, 7}};
    const Clip clip = cut_clip(&(Animation){.frame_count = 8},
        (acp_clip){1, cases[_i][0], cases[_i][1], 30});
    ck_assert(clip.low == cases[_i][2] && clip.high == cases[_i][3]);
}
END_TEST

START_TEST(undoing_a_step_returns_to_where_it_began)
{
    const acp_frame step = {{0.25f, 1, 0}, {0.8f, 0, 0, 0.6f}};
    Frame offset = frame_from((Vec3){1, 2, 3}, (Quat){0.6f, 0, 0, -0.8f});
    const Frame start = offset;
    take_root_step(&offset, &step);
    ck_assert(!frames_match(&offset, &start));
    undo_root_step(&offset, &step);
    ck_assert(frames_match(&offset, &start));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("animations", a_clip_is_cut_to_the_frames_that_there_are, (int)(5));
    add_test("animations", undoing_a_step_returns_to_where_it_began, 1);
}

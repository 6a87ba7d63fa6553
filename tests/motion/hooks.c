/* Generated from spec/motion/24-hooks.nw; edit that file, not this one. */
#include "support/motion_rig.h"

START_TEST(hooks_run_in_their_order_and_direction_and_never_on_the_last_frame) /* loop: 2 */
{
    static const acp_hook hooks[] = {{.frame = 7, .direction = 1, .value = 9}, {.frame = 3, .value = 2},
        {.frame = 3, .direction = -1, .value = 4}, {.frame = 3, .direction = 1, .value = 3},
        {.frame = 1, .value = 1}};
    set_rig();
    add_hooks(hooks, 5);
    mime(SPARE, _i ? -16 : 16, 20);
    pass_frames(8);
    ck_assert_uint_eq(rig.event_count, 3);
    ck_assert_uint_eq(rig.events[0].value * 100 + rig.events[1].value * 10 + rig.events[2].value,
        _i ? 241 : 123);
}
END_TEST

START_TEST(the_oldest_change_of_size_has_the_last_word)
{
    static const acp_hook hooks[] = {{0, ACP_HOOK_SCALE, .scale = 2, .seconds = 0.25f},
        {1, ACP_HOOK_SCALE, .scale = 0.25f, .seconds = 0.5f}};
    set_rig();
    add_hooks(hooks, 2);
    const acp_body body = mime(SPARE, 16, 20);
    pass_frames(3);
    ck_assert(view_of(body).scale == 1.5f);
    pass_frames(2);
    ck_assert(view_of(body).scale == 2);
    pass_frames(1);
    ck_assert(view_of(body).scale == 0.75f);
}
END_TEST

START_TEST(a_change_of_size_has_not_begun_at_a_time_before_it)
{
    set_rig();
    const acp_body body = mime(IDLING, 16, 20);
    actor_named(body)->resizings = (Resizings){1, {{5, 1, 3, 4}}};
    pass_frames(1);
    ck_assert(view_of(body).scale == 3);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("hooks", hooks_run_in_their_order_and_direction_and_never_on_the_last_frame, (int)(2));
    add_test("hooks", the_oldest_change_of_size_has_the_last_word, 1);
    add_test("hooks", a_change_of_size_has_not_begun_at_a_time_before_it, 1);
}

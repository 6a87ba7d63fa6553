/* Generated from spec/notes/30-landblock-border.nw; edit that file, not this one. */
#include "support/scenes.h"

#define SEAM "tests/scenes/notes/landblock-seam.json"

static bool plane_is_in_own_block(const SceneStep *step)
{
    const SceneState *state = &step->actual.state;
    return state->contact_cell / 0x10000 == state->position.cell / 0x10000;
}

START_TEST(a_plane_from_the_next_block_acts_as_the_same_ground)
{
    Scene *scene = play_file(SEAM, PLAY_FREELY);
    SceneRun *run = scene_find_run(scene, "plane from the next block, short step down");
    const acp_vec3 converted = run->steps[0].actual.state.position.origin;

    run->start.contact_cell = run->start.position.cell;
    run->start.contact_plane.d += 192 * run->start.contact_plane.n.x;
    played(scene, PLAY_FREELY);
    const acp_vec3 native = run->steps[0].actual.state.position.origin;

    ck_assert_float_eq_tol(converted.y, native.y, 1e-4F);
    ck_assert_float_eq_tol(converted.y, run->start.position.origin.y, 1e-4F);
    scene_free(scene);
}
END_TEST

START_TEST(the_contact_cell_follows_a_walker)
{
    Scene *scene = play_file(SEAM, PLAY_FREELY);
    const SceneRun *run = run_of(scene, "terrain, uphill");
    ck_assert_uint_eq(run->steps[6].actual.state.position.cell, 0xAAB40005);
    for (uint32_t i = 0; i < run->step_count; i++)
        ck_assert(plane_is_in_own_block(&run->steps[i]));
    scene_free(scene);
}
END_TEST

START_TEST(the_contact_cell_lags_after_a_landing)
{
    Scene *scene = play_file(SEAM, PLAY_FREELY);
    const SceneRun *run = run_of(scene, "landing over the border, 1");
    ck_assert(run->steps[0].actual.state.transient & ACP_CONTACT);
    ck_assert(!plane_is_in_own_block(&run->steps[0]));
    ck_assert(plane_is_in_own_block(&run->steps[1]));
    scene_free(scene);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("landblock_border", a_plane_from_the_next_block_acts_as_the_same_ground, 1);
    add_test("landblock_border", the_contact_cell_follows_a_walker, 1);
    add_test("landblock_border", the_contact_cell_lags_after_a_landing, 1);
}

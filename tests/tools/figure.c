/* Generated from spec/tools/71-requests.nw; edit that file, not this one. */
#include <check.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "figure.h"

static double drawn_height(const Scenery *scenery, Point p)
{
    for (size_t i = 0; i < scenery->face_count; i++) {
        const Point a = scenery->faces[i].corners[0], b = scenery->faces[i].corners[1],
                    c = scenery->faces[i].corners[2];
        const double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
        const double u = ((p.x - a.x) * (c.y - a.y) - (c.x - a.x) * (p.y - a.y)) / area;
        const double v = ((b.x - a.x) * (p.y - a.y) - (p.x - a.x) * (b.y - a.y)) / area;
        if (scenery->faces[i].owner == 0 && area > 0 && u >= 0 && v >= 0 && u + v <= 1)
            return a.z + u * (b.z - a.z) + v * (c.z - a.z);
    }
    return NAN;
}

START_TEST(recorded_contact_planes_are_the_drawn_ground)
{
    Scene *scene = scene_load("tests/scenes/random/terrain-0.json", stderr);
    const uint32_t home = scene->runs[0].start.position.cell;
    const Scenery scenery = scenery_of(&scene->world, home);
    int standing = 0, on_drawn_ground = 0;
    for (const SceneRun *run = scene->runs; run < scene->runs + scene->run_count; run++) {
        for (const SceneStep *step = run->steps; step < run->steps + run->step_count; step++) {
            const SceneState *state = &step->expected.state;
            if ((state->transient & (ACP_ON_WALKABLE | ACP_WATER_CONTACT)) != ACP_ON_WALKABLE)
                continue;
            const Point foot = point_in_figure(&state->position, run->mover.spheres[0].center,
                run->mover.scale, home);
            standing++;
            on_drawn_ground += fabs(foot.z - run->mover.spheres[0].radius * run->mover.scale - drawn_height(&scenery, foot)) < 0.15;
        }
    }
    ck_assert_int_gt(standing, 50);
    ck_assert_int_ge(on_drawn_ground, standing * 9 / 10);
    free(scenery.faces);
    free(scenery.rounds);
    scene_free(scene);
}
END_TEST

/* The answer to a request, or NULL if it is refused. */
static json_t *ask(const char *request)
{
    setenv("REQUEST", request, 1);
    FILE *pipe = popen("printf %s \"$REQUEST\" | \"${ACPHYS:-build/bin/acphys}\" figure - 2>/dev/null", "r"); /* NOLINT(cert-env33-c) */
    json_t *answer = json_loadf(pipe, 0, NULL);
    ck_assert_int_eq(pclose(pipe) == 0, answer != NULL);
    return answer;
}

START_TEST(a_run_is_drawn_with_its_steps_and_its_label_as_text)
{
    json_t *answer = ask(
        "{\"scene\": \"tests/scenes/notes/stair-side.json\", \"run\": \"over the seams\", "
        "\"label\": \"<b>\"}");
    const json_t *steps = json_object_get(answer, "steps");
    const char *side = json_string_value(json_array_get(json_object_get(answer, "pictures"), 0));
    ck_assert_int_eq(json_array_size(steps), 12);
    ck_assert_int_gt(json_array_size(json_object_get(json_array_get(steps, 11), "taken")), 20);
    ck_assert(strstr(side, "data-tick=\"11\"") && strstr(side, "class=\"solid\"") &&
        !strstr(side, "<b>"));
    json_decref(answer);
    ck_assert_ptr_null(ask(
        "{\"scene\": \"tests/scenes/notes/sled.json\", \"run\": \"no such run\"}"));
    ck_assert_ptr_null(ask(
        "{\"scene\": \"tests/scenes/notes/sled.json\", \"run\": \"0\", \"view\": \"oblique\"}"));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("figure", recorded_contact_planes_are_the_drawn_ground, 1);
    add_test("figure", a_run_is_drawn_with_its_steps_and_its_label_as_text, 1);
}

/* Generated from spec/tools/50-bench.nw; edit that file, not this one. */
#include <math.h>

#include "allocate.h"
#include "command.h"
#include "timing.h"
#include "values.h"

/* Nanoseconds a step. */
typedef struct {
    double best, mean;
} Cost;

static bool time_scene(Scene *scene, size_t passes, Cost *cost)
{
    const double steps = (double)count_steps(scene);
    if (steps == 0) {
        source_error(&scene->source, NULL, "scene-empty", "there are no steps to time");
        return false;
    }
    Stage stage;
    bool ok = stage_open(&stage, scene, &plain_engine, NULL);
    *cost = (Cost){.best = INFINITY};
    for (size_t pass = 0; ok && pass < passes; pass++) {
        double seconds = 0;
        ok = time_pass(&stage, &seconds);
        cost->best = fmin(cost->best, 1e9 * seconds / steps);
        cost->mean += 1e9 * seconds / steps / (double)passes;
    }
    stage_close(&stage);
    return ok;
}

/* Print the cost, or add it to `list` if there is one. */
static void report_cost(const Scene *scene, size_t passes, Cost cost, json_t *list)
{
    const size_t steps = count_steps(scene), ticks = count_body_ticks(scene);
    const double a_tick = ticks ? cost.best * (double)steps / (double)ticks : 0;
    if (list) {
        json_array_append_new(list,
            json_pack("{so ss sI sI sf sf so* so*}", "scene", json_of_text(scene->source.path),
                "name", scene->name, "steps", (json_int_t)steps, "passes", (json_int_t)passes,
                "best_ns", round(10 * cost.best) / 10, "mean_ns", round(10 * cost.mean) / 10,
                "body_ticks", ticks ? json_integer((json_int_t)ticks) : NULL,
                "body_tick_ns", ticks ? json_real(round(10 * a_tick) / 10) : NULL));
        return;
    }
    print_text(stdout, scene->source.path);
    printf(": %.0f ns a step (best of %zu; mean %.0f), %zu steps a pass", cost.best, passes,
        cost.mean, steps);
    if (ticks)
        printf("; %.0f ns for each of %zu body-ticks", a_tick, ticks);
    putchar('\n');
}

static Status bench_scenes(const Arguments *arguments)
{
    size_t passes = 10;
    bool as_json = false, all_ok = true;
    if (!option_number(arguments, "passes", 1, &passes) || !option_wants_json(arguments, &as_json))
        return STATUS_MISUSE;
    if (arguments->operand_count == 0)
        return misuse(arguments->command, "`bench` needs at least one scene");
    json_t *report = must_have(json_pack("{ss s[]}", "format", "acphys-bench/1", "scenes"));
    for (size_t i = 0; i < arguments->operand_count; i++) {
        Scene *scene = scene_load(arguments->operands[i], stderr);
        Cost cost;
        if (scene && time_scene(scene, passes, &cost))
            report_cost(scene, passes, cost, as_json ? json_object_get(report, "scenes") : NULL);
        else
            all_ok = false;
        scene_free(scene);
    }
    if (as_json)
        print_json(stdout, report);
    json_decref(report);
    return all_ok ? STATUS_OK : STATUS_MISUSE;
}

static const Option options[] = {
    {"passes", "N", "how often to play each scene (default 10)"},
    {"format", "text|json", "how to print the result"},
    {NULL, NULL, NULL},
};

const Command bench_command =
    {"bench", "SCENE...", "Time the steps of scenes", options, bench_scenes};

/* Generated from spec/tools/66-counting.nw; edit that file, not this one. */
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"
#include "allocate.h"
#include "trace.h"
#include "troupe.h"

typedef struct {
    const Sites *sites;
    uint64_t *counts; /* false and true, for each branch */
} Tally;

static void count_event(void *user, EventKind kind, unsigned site, int value)
{
    if (kind == EVENT_BRANCH)
        ((Tally *)user)->counts[2 * (size_t)site + (value != 0)]++;
}

/* Prints the counts, and starts them again from zero. */
static void print_tally(Tally *tally, const Scene *scene, const char *stage)
{
    for (size_t i = 0; i < tally->sites->branch_count; i++) {
        uint64_t *counts = &tally->counts[2 * i];
        if (counts[0] + counts[1] == 0)
            continue;
        putchar('"');
        for (const char *c = scene->name; *c; c++)
            printf(*c == '"' ? "%c\"" : "%c", *c);
        printf("\"\t%s\t%s\t%" PRIu64 "\t%" PRIu64 "\n", stage, tally->sites->branches[i].id, counts[1], counts[0]);
        counts[0] = counts[1] = 0;
    }
}

static bool count_collision(Scene *scene, Tally *tally)
{
    const Engine *engine = instrumented_engine();
    Stage stage;
    engine->probes->listen(count_event, tally);
    bool ok = stage_open(&stage, scene, engine, NULL);
    engine->probes->listen(NULL, NULL);
    print_tally(tally, scene, "-");
    for (SceneRun *run = scene->runs; ok && run < scene->runs + scene->run_count; run++) {
        SceneState state = run->start;
        ok = stage_enter(&stage, run);
        for (SceneStep *step = run->steps; ok && step < run->steps + run->step_count; step++) {
            ok = stage_play(&stage, step, &state, &step->actual, count_event, tally);
            state = state_after(step, &state, PLAY_AS_RECORDED);
        }
    }
    stage_close(&stage);
    print_tally(tally, scene, "steps");
    return ok;
}

static bool count_motion(Scene *scene, Tally *tally)
{
    const Engine *engine = instrumented_engine();
    bool ok = true;
    for (uint32_t r = 0; ok && r < scene->motion->run_count; r++) {
        const MotionRun *run = &scene->motion->runs[r];
        Troupe troupe;
        ok = troupe_open(&troupe, scene, run, engine);
        for (const MotionStep *step = run->entry; ok && step < run->steps + run->step_count; step++) {
            engine->probes->listen(count_event, tally);
            ok = troupe_play(&troupe, step);
            engine->probes->listen(NULL, NULL);
            if (ok)
                troupe_observe(&troupe);
        }
        troupe_close(&troupe);
    }
    print_tally(tally, scene, "motion");
    return ok;
}

static Status count_scenes(const Arguments *arguments)
{
    if (arguments->operand_count == 0)
        return misuse(arguments->command, "`count` takes at least one scene");
    if (!instrumented_engine())
        return misuse(arguments->command, "this build of acphys has no instrumented core to count with");
    Sites sites = sites_of(instrumented_engine());
    Tally tally = {&sites, allocate_zeroed(2 * sites.branch_count, sizeof *tally.counts)};
    bool ok = true;
    puts("scene\tstage\tbranch\ttrue\tfalse");
    for (size_t i = 0; ok && i < arguments->operand_count; i++) {
        Scene *scene = scene_load(arguments->operands[i], stderr);
        ok = scene && (scene->motion ? count_motion(scene, &tally) : count_collision(scene, &tally));
        scene_free(scene);
    }
    free(tally.counts);
    sites_free(&sites);
    return ok ? STATUS_OK : STATUS_MISUSE;
}

const Command count_command = {"count", "SCENE...", "Count how often each branch goes each way",
    (const Option[]){{NULL, NULL, NULL}}, count_scenes};

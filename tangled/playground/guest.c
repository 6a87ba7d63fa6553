/* Generated from spec/tools/playground/10-guest.nw; edit that file, not this one. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "../acphys/judge.h"
#include "../acphys/motion_reader.h"
#include "../acphys/referee.h"
#include "../acphys/troupe.h"

bool play_load(const char *name, const char *bytes, size_t size);
bool play_open(uint32_t run);

/* Plays the run's step of this number. In format 2 it plays `given` instead, or with NULL the
   bodies' entry. Returns the result, or NULL. */
json_t *play_step(uint32_t number, json_t *given);

/* The last step's trace. */
const int32_t *play_trace(void);
size_t play_trace_length(void);

/* Describes a branch, or else a function's entry; NULL past the last. */
json_t *play_site(bool is_branch, unsigned number);

/* The terrain's height at a point of a landblock. */
float play_ground(uint32_t landblock, float x, float y);

extern const Engine traced_engine;

static Scene *scene;
static Troupe troupe; /* of which a scene of format 1 uses only the stage */
static SceneState state; /* of that format's mover */

enum {
    MAX_TRACE = 50000
};

static int32_t trace[MAX_TRACE];
static size_t trace_length;

static void keep_event(void *user, EventKind kind, unsigned site, int value)
{
    (void)user;
    if ((kind == EVENT_BRANCH || kind == EVENT_RETURN) && trace_length < MAX_TRACE)
        trace[trace_length++] = (int32_t)site << 9 | (kind == EVENT_RETURN) << 8 | (value & 0xFF);
}

const int32_t *play_trace(void)
{
    return trace;
}

size_t play_trace_length(void)
{
    return trace_length;
}

bool play_load(const char *name, const char *bytes, size_t size)
{
    scene = scene_parse(name, bytes, size, stderr);
    return scene != NULL;
}

bool play_open(uint32_t run)
{
    if (scene->motion)
        return troupe_open(&troupe, scene, &scene->motion->runs[run], &traced_engine);
    state = scene->runs[run].start;
    return stage_open(&troupe.stage, scene, &traced_engine, NULL) &&
        stage_enter(&troupe.stage, &scene->runs[run]);
}

static json_t *play_mover(uint32_t number)
{
    const SceneRun *run = troupe.stage.run;
    SceneStep *step = &run->steps[number];
    if (!stage_play(&troupe.stage, step, &state, &step->actual, keep_event, NULL))
        return NULL;
    state = state_after(step, &state, PLAY_FREELY);
    return json_of_result(&step->actual, run->mover.flags);
}

static json_t *play_bodies(json_t *given)
{
    MotionStep step = {.action = ACT_ENTERING};
    if (given)
        read_motion_step(scene, &(Place){.json = given}, troupe.run, &step);
    traced_engine.probes->listen(keep_event, NULL);
    const bool is_played = scene->source.errors == 0 && troupe_play(&troupe, &step);
    traced_engine.probes->listen(NULL, NULL);
    if (!is_played)
        return NULL;
    const SceneOutcome outcome = troupe_observe(&troupe);
    return json_of_outcome(scene->motion, troupe.run, &outcome);
}

json_t *play_step(uint32_t number, json_t *given)
{
    trace_length = 0;
    return scene->motion ? play_bodies(given) : play_mover(number);
}

json_t *play_site(bool is_branch, unsigned number)
{
    Site site;
    if (!(is_branch ? traced_engine.probes->branch : traced_engine.probes->entry)(number, &site))
        return NULL;
    json_t *results = json_array(), *object = json_object();
    for (const char *const *name = site.results; name && *name; name++)
        json_array_append_new(results, json_string(*name));
    const char *const texts[][2] = {{"id", site.id}, {"kind", site.kind}, {"retail", site.retail},
        {"within", site.function}, {"condition", site.condition}, {"document", site.document}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        json_object_set_new(object, texts[i][0], json_string(texts[i][1]));
    json_object_set_new(object, "host", json_boolean(site.is_host));
    json_object_set_new(object, "results", results);
    return object;
}

float play_ground(uint32_t landblock, float x, float y)
{
    acp_ground ground;
    if (acp_land_under(troupe.stage.world, landblock | 1, &(acp_vec3){x, y, 0}, &ground) != ACP_OK)
        return 0;
    return -(ground.plane.n.x * x + ground.plane.n.y * y + ground.plane.d) / ground.plane.n.z;
}

json_t *json_sprintf(const char *fmt, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, fmt);
    vsnprintf(text, sizeof text, fmt, arguments);
    va_end(arguments);
    return json_string(text);
}

json_t *json_pack(const char *fmt, ...)
{
    if (strcmp(fmt, "[s]") != 0)
        abort();
    json_t *list = json_array();
    va_list arguments;
    va_start(arguments, fmt);
    json_array_append_new(list, json_string(va_arg(arguments, const char *)));
    va_end(arguments);
    return list;
}

/* Generated from spec/tools/71-requests.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "command.h"
#include "request.h"
#include "stage.h"
#include "vocabulary.h"

static Mark mark_of(const SceneRun *run, const SceneState *state, uint32_t home)
{
    const acp_vec3 v = state->velocity, n = state->contact_plane.n;
    Mark mark = {.normal = {n.x, n.y, n.z}, .speed = sqrtf(v.x * v.x + v.y * v.y + v.z * v.z)};
    for (uint32_t i = 0; i < run->mover.sphere_count && i < 2; i++) {
        mark.centers[i] =
            point_in_figure(&state->position, run->mover.spheres[i].center, run->mover.scale, home);
        mark.radii[i] = run->mover.spheres[i].radius * run->mover.scale;
    }
    mark.from = mark.centers[0];
    mark.value = mark.speed;
    mark.rotation = state->position.rotation;
    mark.lost = state->position.cell == 0;
    return mark;
}

static Track track_of(Scene *scene, const SceneRun *run, bool recorded, uint32_t home)
{
    Track track = {run->name, scene_allocate(scene, run->step_count + 1, sizeof(Mark)),
        run->step_count + 1, 0};
    track.marks[0] = mark_of(run, &run->start, home);
    Point foot = track.marks[0].centers[0];
    for (uint32_t i = 0; i < run->step_count; i++) {
        const SceneStep *step = &run->steps[i];
        const SceneResult *result = recorded ? &step->expected : &step->actual;
        Mark *mark = &track.marks[i + 1];
        *mark = mark_of(run, &result->state, home);
        mark->from = foot;
        mark->apart = step->action == ACTION_VIEW || step->action == ACTION_PLACE;
        mark->time = mark[-1].time + (step->action == ACTION_TICK ? step->seconds : 0);
        if (result->has_normal)
            mark->normal = (Point){result->normal.x, result->normal.y, result->normal.z};
        if (step->action != ACTION_VIEW)
            foot = mark->centers[0];
    }
    return track;
}

void list_branch(void *user, EventKind kind, unsigned number, int value)
{
    const BranchList *hearing = user;
    char key[32];
    Site site;
    if (kind != EVENT_BRANCH)
        return;
    snprintf(key, sizeof key, "%u %d", number, value);
    json_t *times = json_array_get(json_object_get(hearing->known, key), 2);
    if (times) {
        json_integer_set(times, json_integer_value(times) + 1);
    } else if (hearing->probes->branch(number, &site)) {
        json_t *entry = json_pack("[s i i]", site.id, value, 1);
        json_array_append(hearing->taken, entry);
        json_object_set_new(hearing->known, key, entry);
    }
}

static json_t *describe(const SceneStep *step, const Mark *mark)
{
    char text[400];
    const Point foot = mark->centers[0], from = mark->from;
    const double moved = hypot(hypot(foot.x - from.x, foot.y - from.y), foot.z - from.z);
    int size = snprintf(text, sizeof text, "%s%s: moves %.3f m, height %+.3f m",
        action_names[step->action], step->actual.ok ? "" : " fails", moved, foot.z - from.z);
    if (mark->speed > 0)
        size += snprintf(text + size, sizeof text - (size_t)size, ", speed %.2f m/s", mark->speed);
    const char *joint = "; ";
    for (const Flag *flag = transient_flags; flag->name; flag++) {
        if (step->actual.state.transient & flag->bit) {
            size += snprintf(text + size, sizeof text - (size_t)size, "%s%s", joint, flag->name);
            joint = ", ";
        }
    }
    return json_string(text);
}

/* Plays a run freely. If `steps` is given, adds to it what each step took. */
static bool play_run(Scene *scene, SceneRun *run, json_t *steps)
{
    const Engine *engine = instrumented_engine() ? instrumented_engine() : &plain_engine;
    Stage stage;
    bool ok = stage_open(&stage, scene, engine, NULL) && stage_enter(&stage, run);
    SceneState state = run->start;
    for (SceneStep *step = run->steps; ok && step < run->steps + run->step_count; step++) {
        BranchList hearing = {engine->probes, json_array(), json_object()};
        ok = stage_play(&stage, step, &state, &step->actual, steps && engine->probes ? list_branch : NULL,
            &hearing);
        state = state_after(step, &state, PLAY_FREELY);
        json_array_append_new(steps, json_pack("{s:o}", "taken", hearing.taken));
        json_decref(hearing.known);
    }
    stage_close(&stage);
    return ok;
}

const char *asked(const Figure *figure, const char *key, size_t i)
{
    const json_t *value = json_object_get(figure->source.root, key);
    return json_is_array(value) ? json_string_value(json_array_get(value, i)) : i == 0 ? json_string_value(value)
                                                                                       : NULL;
}

bool asked_is(const Figure *figure, const char *key, const char *word)
{
    return asked(figure, key, 0) && strcmp(asked(figure, key, 0), word) == 0;
}

bool refuse_request(Figure *figure, const char *key, const char *reason)
{
    const Place root = place_of_root(&figure->source), place = place_of_key(&root, key);
    source_error(&figure->source, &place, "figure", "%s", reason);
    return false;
}

double asked_number(Figure *figure, const char *key, size_t i, double otherwise)
{
    const char *text = asked(figure, key, i);
    char *end = NULL;
    const double number = text ? strtod(text, &end) : otherwise;
    return text && (end == text || *end || !(number >= (strcmp(key, "rules") == 0 ? -1e9 : 0) && number < 1e9)) &&
            !refuse_request(figure, key, "expected a number, zero or more")
        ? otherwise
        : number;
}

void frame_asked_steps(Figure *figure, Picture *picture)
{
    const double end = (double)picture->last;
    picture->last = (size_t)fmin(asked_number(figure, "steps", 1, end) + 1, end);
    picture->first = (size_t)fmin(asked_number(figure, "steps", 0, 0), (double)picture->last);
    picture->focus = (size_t)fmin(asked_number(figure, "step", 0, end) + 1, (double)picture->last);
    picture->focus = picture->focus < picture->first ? picture->first : picture->focus;
}

static bool add_run(Figure *figure, Picture *picture, size_t which, uint32_t *home)
{
    SceneRun *run = scene_find_run(figure->scene, asked(figure, "run", which));
    if (!run || run->step_count == 0 || picture->track_count == MAX_TRACKS)
        return refuse_request(figure, "run",
            "expected up to four runs of the scene, each with a step");
    json_t *steps = picture->stepped ? json_object_get(figure->answer, "steps") : NULL;
    if (!play_run(figure->scene, run, steps))
        return false;
    *home = run->start.position.cell;
    Track *track = &picture->tracks[picture->track_count++];
    *track = track_of(figure->scene, run, false, *home);
    picture->title = asked(figure, "label", which) && !figure->versus
        ? asked(figure, "label", which)
        : run->name;
    track->label = picture->title;
    picture->last = run->step_count;
    picture->focus =
        (size_t)fmin(asked_number(figure, "step", 0, run->step_count) + 1, run->step_count);
    for (uint32_t i = 0; steps && i < run->step_count; i++)
        json_object_set_new(json_array_get(steps, i), "state",
            describe(&run->steps[i], &track->marks[i + 1]));
    if (figure->versus) {
        const size_t number = (size_t)(run - figure->scene->runs);
        if (picture->track_count > 1 || number >= figure->versus->run_count ||
            figure->versus->runs[number].step_count != run->step_count)
            return refuse_request(figure, "versus",
                "expected a recording of the same scene, set against one run");
        track[0].label = "retail";
        track[1] = track_of(figure->versus, &figure->versus->runs[number], true, *home);
        track[1].label = asked(figure, "label", 0) ? asked(figure, "label", 0) : "recorded";
        picture->track_count = 2;
        frame_divergence(figure, picture);
    }
    return true;
}

bool add_view(Figure *figure, Picture *picture, const char *view)
{
    if (picture->compares && (strcmp(view, "gap") == 0 || strcmp(view, "angle") == 0)) {
        add_difference_chart(figure, picture, strcmp(view, "angle") == 0);
        return true;
    }
    Picture whole = *picture;
    whole.first = picture->compares ? 0 : picture->first;
    char *svg = NULL;
    size_t size = 0, rule_count = 0;
    double rules[8];
    for (; rule_count < 8 && asked(figure, "rules", rule_count); rule_count++)
        rules[rule_count] = asked_number(figure, "rules", rule_count, 0);
    FILE *out = must_have(open_memstream(&svg, &size));
    if (strcmp(view, "side") == 0)
        draw_side(out, picture);
    else if (strcmp(view, "plan") == 0)
        draw_plan(out, picture);
    else if (strcmp(view, "speed") == 0 || (figure->scene->motion && strcmp(view, "chart") == 0))
        draw_chart(out, &whole, rules, rule_count);
    fclose(out);
    picture->title = ""; /* the next view stands beside this one */
    json_array_append_new(json_object_get(figure->answer, "pictures"), json_of_text(svg));
    free(svg);
    return size > 0 || refuse_request(figure, "view", "expected side, plan or speed; chart for a motion scene; gap or angle with versus");
}

bool add_views(Figure *figure, Picture *picture, Scenery scenery)
{
    bool ok = true;
    picture->scenery = &scenery;
    if (asked_is(figure, "track", "no"))
        picture->first = picture->last = picture->focus;
    if (!asked(figure, "view", 0) && picture->compares)
        add_telling_views(figure, picture);
    else if (!asked(figure, "view", 0))
        ok = add_view(figure, picture, "side") && add_view(figure, picture, "plan");
    for (size_t view = 0; ok && asked(figure, "view", view); view++)
        ok = add_view(figure, picture, asked(figure, "view", view));
    json_object_set_new(figure->answer, "first", json_integer((json_int_t)picture->focus - 1));
    picture->scenery = NULL;
    free(scenery.faces);
    free(scenery.rounds);
    return ok;
}

static bool draw_figure(Figure *figure)
{
    const bool chart = asked_is(figure, "view", "speed");
    const Picture blank = {.stepped = !chart && !figure->versus && !asked(figure, "run", 1) &&
            !asked_is(figure, "track", "no"),
        .whole_body = asked(figure, "frame", 0) ? asked_is(figure, "frame", "body") : figure->versus != NULL,
        .close_up = figure->versus && asked_is(figure, "frame", "close"),
        .heading = asked_number(figure, "heading", 0, NAN),
        .quantity = "Speed, in metres a second"};
    Picture picture = blank;
    bool ok = true;
    for (size_t run = 0; ok && asked(figure, "run", run); run++) {
        uint32_t home = 0;
        ok = add_run(figure, &picture, run, &home);
        if (ok && (!chart || !asked(figure, "run", run + 1))) {
            ok = add_views(figure, &picture, scenery_of(&figure->scene->world, home));
            picture = blank;
        }
    }
    return ok;
}

static bool open_request(Figure *figure, const char *path)
{
    if (!source_open(&figure->source, path, stderr))
        return false;
    const Place root = place_of_root(&figure->source);
    if (!require_object(&figure->source, &root,
            "scene run view step label heading frame track rules versus caption bodies steps plot"))
        return false;
    if (!asked(figure, "scene", 0) || !asked(figure, "run", 0))
        return refuse_request(figure, asked(figure, "run", 0) ? "scene" : "run",
            "a figure needs a scene and a run, as text");
    figure->scene = scene_load(asked(figure, "scene", 0), stderr);
    figure->versus =
        asked(figure, "versus", 0) ? scene_load(asked(figure, "versus", 0), stderr) : NULL;
    return figure->scene && (figure->versus || !asked(figure, "versus", 0));
}

static Status run_figure(const Arguments *arguments)
{
    if (arguments->operand_count != 1)
        return misuse(arguments->command, "give one request, or - for standard input");
    Figure figure = {.answer = json_pack("{s:[], s:[]}", "pictures", "steps")};
    const bool ok = open_request(&figure, arguments->operands[0]) &&
        (figure.scene->motion ? draw_motion_figure : draw_figure)(&figure) &&
        figure.source.errors + figure.source.warnings == 0;
    if (ok)
        json_dumpf(figure.answer, stdout, JSON_COMPACT);
    json_decref(figure.answer);
    scene_free(figure.scene);
    scene_free(figure.versus);
    source_close(&figure.source);
    return ok ? STATUS_OK : STATUS_MISUSE;
}

const Command figure_command = {
    .name = "figure",
    .operands = "REQUEST",
    .summary = "draw runs of a scene as SVG, for the site",
    .options = (const Option[]){{0}},
    .run = run_figure,
};

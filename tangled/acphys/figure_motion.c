/* Generated from spec/tools/73-motion-figures.nw; edit that file, not this one. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "judge.h"
#include "referee.h"
#include "request.h"
#include "troupe.h"
#include "values.h"

typedef enum {
    PLOT_SPEED,
    PLOT_HEIGHT,
    PLOT_HEADING,
    PLOT_DISTANCE,
    PLOT_KEY
} PlotKind;

typedef struct {
    PlotKind kind;
    SceneKey key;
    uint32_t index;
    const char *title;
} Plot;

static bool choose_plot(Figure *figure, Plot *plot)
{
    static const char *const names[] = {"speed", "height", "heading", "distance"};
    static const char *const titles[] = {"Speed over the ground, m/s", "Height above the start, m",
        "Heading, degrees", "Distance to the other body, m"};
    const char *name = asked(figure, "plot", 0) ? asked(figure, "plot", 0) : names[0];
    *plot = (Plot){.title = name};
    while (plot->kind < PLOT_KEY && strcmp(names[plot->kind], name) != 0)
        plot->kind++;
    if (plot->kind < PLOT_KEY)
        plot->title = titles[plot->kind];
    if (asked(figure, "plot", 1))
        plot->title = asked(figure, "plot", 1);
    char key[32], *end = NULL;
    const char *bracket = name + strcspn(name, "[");
    snprintf(key, sizeof key, "%.*s", (int)(bracket - name), name);
    plot->key = key_named(key);
    plot->index = *bracket ? (uint32_t)strtoul(bracket + 1, &end, 10) : 0;
    const bool is_whole = !end || (strcmp(end, "]") == 0 && plot->key < KEY_COUNT && plot->index < strlen(key_spellings[plot->key].head));
    return plot->kind < PLOT_KEY || (plot->key < KEY_EVENTS && is_whole) ||
        refuse_request(figure, "plot", "expected speed, height, heading, distance, or a key such as velocity[2]");
}

static acp_sphere drawn_sphere(const SceneBody *body, uint32_t which)
{
    const float radius = body->setup->radius;
    if (which < body->def.sphere_count)
        return body->def.spheres[which];
    return which == 0 ? (acp_sphere){{0, 0, radius}, radius} : (acp_sphere){{0, 0, 0}, 0};
}

static Mark mark_of_record(const SceneBody *body, const SceneRecord *record, uint32_t home)
{
    const acp_position position = position_in(record), turn = {home, {0, 0, 0}, position.rotation};
    Mark mark = {.normal = point_in_figure(&turn, (acp_vec3){0, 1, 0}, 1, home),
        .rotation = position.rotation,
        .lost = position.cell == 0};
    const double scale = value_in(record, KEY_SCALE).numbers[0];
    for (uint32_t i = 0; i < 2; i++) {
        mark.centers[i] = point_in_figure(&position, drawn_sphere(body, i).center, scale, home);
        mark.radii[i] = drawn_sphere(body, i).radius * scale;
    }
    return mark;
}

static double value_of_mark(const Plot *plot, const Mark *mark, const Mark *start,
    const SceneRecord *records, uint32_t body, uint32_t other)
{
    const acp_position here = position_in(&records[body]), there = position_in(&records[other]);
    switch (plot->kind) {
    case PLOT_SPEED:
        return mark->speed;
    case PLOT_HEIGHT:
        return mark->centers[0].z - start->centers[0].z;
    case PLOT_HEADING:
        return fmod(atan2(mark->normal.x, mark->normal.y) * 180 / M_PI + 360.001, 360);
    case PLOT_DISTANCE:
        return here.cell && there.cell ? metres_between(&here, &there) : NAN;
    default:
        break;
    }
    const SceneValue value = value_in(&records[body], plot->key);
    return plot->index < value.count ? value.numbers[plot->index] : NAN;
}

static Track track_of_body(Scene *scene, const MotionRun *run, uint32_t body, bool recorded, const Plot *plot)
{
    const SceneBody *subject = &run->bodies[body];
    const uint32_t home = run->bodies[0].position.cell, count = run->step_count + 1;
    Track track = {"", scene_allocate(scene, count, sizeof(Mark)), count, body};
    SceneRecord *records = allocate_zeroed((size_t)run->body_count + 1, sizeof *records);
    for (uint32_t i = 0; i < count; i++) {
        const MotionStep *step = &run->entry[i];
        apply_outcome(records, run->body_count + 1, recorded ? &step->expected : &step->actual);
        Mark *mark = &track.marks[i];
        *mark = mark_of_record(subject, &records[body], home);
        const Mark *last = i ? mark - 1 : mark;
        const double seconds = step->action == ACT_ADVANCE ? step->with.number : 0;
        mark->from = seconds > 0 ? last->centers[0] : mark->centers[0];
        mark->time = last->time + seconds;
        mark->speed = seconds > 0
            ? hypot(mark->centers[0].x - mark->from.x, mark->centers[0].y - mark->from.y) / seconds
            : last->speed;
        mark->value = value_of_mark(plot, mark, track.marks, records, body, body == 0 && run->body_count > 1 ? 1 : 0);
    }
    free(records);
    return track;
}

static json_t *describe_step(const MotionScene *motion, const MotionRun *run, const MotionStep *step)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = must_have(open_memstream(&text, &size));
    fputs(motion_action_names[step->action], out);
    if (step->action == ACT_ADVANCE)
        fprintf(out, " %.4g s", step->with.number);
    for (const SceneChange *c = step->actual.changes; c < step->actual.changes + step->actual.count; c++) {
        if (c->key != KEY_EVENTS && c->key != KEY_CODE && c->key != KEY_ANIMATION)
            continue;
        json_t *value = json_of_value(motion, c->key, c->value);
        fputs("; ", out);
        if (c->record < run->body_count && run->body_count > 1)
            fprintf(out, "%u ", (unsigned)run->bodies[c->record].def.id);
        fprintf(out, "%s ", key_spellings[c->key].name);
        json_dumpf(value ? value : json_null(), out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(4));
        json_decref(value);
    }
    fclose(out);
    json_t *json = json_of_text(text);
    free(text);
    return json;
}

/* Play a run. If `steps` is given, add to it what each step took. */
static bool play_for_figure(Scene *scene, MotionRun *run, json_t *steps)
{
    const Engine *engine = instrumented_engine();
    if (!steps || !engine)
        return motion_play_run(scene, run, engine ? engine : &plain_engine);
    Troupe troupe;
    bool ok = troupe_open(&troupe, scene, run, engine);
    for (MotionStep *step = run->entry; ok && step < run->steps + run->step_count; step++) {
        BranchList list = {engine->probes, json_array(), json_object()};
        engine->probes->listen(list_branch, &list);
        ok = troupe_play(&troupe, step);
        engine->probes->listen(NULL, NULL);
        step->actual = ok ? troupe_observe(&troupe) : (SceneOutcome){0};
        if (step != run->entry)
            json_array_append_new(steps,
                json_pack("{sO so}", "taken", list.taken, "state", describe_step(scene->motion, run, step)));
        json_decref(list.taken);
        json_decref(list.known);
    }
    troupe_close(&troupe);
    return ok;
}

static bool add_track(Figure *figure, Picture *picture, const MotionRun *run, uint32_t body, const Plot *plot)
{
    if (body >= run->body_count || picture->track_count == MAX_TRACKS)
        return refuse_request(figure, "bodies", "expected ids of the run's bodies, and four tracks at most");
    const char *label = asked(figure, "label", picture->track_count);
    char *name = scene_allocate(figure->scene, 24, 1);
    snprintf(name, 24, "body %u", (unsigned)run->bodies[body].def.id);
    Track *track = &picture->tracks[picture->track_count++];
    *track = track_of_body(figure->scene, run, body, false, plot);
    track->label = picture->quantity && asked(figure, "run", 1) ? run->name : name;
    track->label = label ? label : track->label;
    return true;
}

static bool add_tracks(Figure *figure, Picture *picture, const MotionRun *run, const Plot *plot)
{
    const size_t before = picture->track_count;
    const size_t room = picture->quantity && asked(figure, "run", 1) ? before + 1 : MAX_TRACKS;
    bool ok = true;
    for (size_t i = 0; ok && asked(figure, "bodies", i); i++)
        ok = add_track(figure, picture, run, motion_find_body(run, (uint32_t)asked_number(figure, "bodies", i, 0)), plot);
    for (uint32_t i = 0; ok && !asked(figure, "bodies", 0) && i < run->body_count; i++) {
        if (picture->track_count < room && run->bodies[i].def.part_count == 0)
            ok = add_track(figure, picture, run, i, plot);
    }
    return ok && (picture->track_count > before || add_track(figure, picture, run, 0, plot));
}

static bool add_both_accounts(Figure *figure, Picture *picture, uint32_t number, const Plot *plot)
{
    const MotionScene *other = figure->versus->motion;
    const MotionRun *run = &figure->scene->motion->runs[number];
    if (!other || picture->track_count > 0 || number >= other->run_count || run->body_count == 0 ||
        other->runs[number].step_count != run->step_count || other->runs[number].body_count != run->body_count)
        return refuse_request(figure, "versus", "expected a recording of the same scene, set against one run");
    double widest = -1;
    for (uint32_t body = 0; body < run->body_count; body++) {
        Picture both = *picture;
        both.tracks[0] = track_of_body(figure->scene, run, body, false, plot);
        both.tracks[1] = track_of_body(figure->scene, &other->runs[number], body, true, plot);
        for (size_t i = 0; i < both.tracks[0].count; i++) {
            const double difference = gap_at(&both, i) + 1e-5 * angle_at(&both, i);
            if (difference > widest) {
                widest = difference;
                *picture = both;
            }
        }
    }
    picture->tracks[0].label = "retail";
    picture->tracks[1].label = asked(figure, "label", 0) ? asked(figure, "label", 0) : "recorded";
    picture->track_count = 2;
    return true;
}

static Scenery scenery_at(Scene *scene, const MotionRun *run, const Picture *picture)
{
    const uint32_t home = run->bodies[0].position.cell;
    Scenery scenery = scenery_of(&scene->world, home);
    SceneRecord *records = allocate_zeroed((size_t)run->body_count + 1, sizeof *records);
    for (size_t i = 0; i <= picture->focus; i++)
        apply_outcome(records, run->body_count + 1, &run->entry[i].actual);
    for (uint32_t i = 0; i < run->body_count; i++) {
        SceneObject object = {run->bodies[i].def, position_in(&records[i])};
        const bool is_bystander = picture->compares && i != picture->tracks[0].body;
        if (object.position.cell == 0 || (object.def.part_count == 0 && !is_bystander))
            continue;
        acp_part *parts = scene_allocate(scene, object.def.part_count, sizeof *parts);
        for (uint32_t p = 0; p < object.def.part_count; p++)
            parts[p] = object.def.parts[p];
        object.def.parts = parts;
        const SceneValue playing = records[i].keys[KEY_ANIMATION], frame = records[i].keys[KEY_FRAME];
        const acp_animation_def *animation = playing.count ? &scene->motion->animations[(size_t)playing.numbers[0]].def : NULL;
        if (animation && frame.numbers[0] >= 0 && frame.numbers[0] < animation->frame_count) {
            for (uint32_t p = 0; p < object.def.part_count && p < animation->part_count; p++)
                parts[p].frame = animation->parts[(size_t)frame.numbers[0] * animation->part_count + p];
        }
        scenery_add(&scenery, &scene->world, &object, home);
    }
    free(records);
    return scenery;
}

static void frame_steps(Figure *figure, Picture *picture, const MotionRun *run)
{
    picture->last = run->step_count;
    if (figure->versus)
        frame_divergence(figure, picture);
    else
        frame_asked_steps(figure, picture);
    for (Track *track = picture->tracks; track < picture->tracks + picture->track_count; track++) {
        picture->first = picture->first < track->count ? picture->first : 0;
        if (asked(figure, "steps", 1))
            track->count = picture->last < track->count ? picture->last + 1 : track->count;
    }
    const Mark *marks = picture->tracks[0].marks;
    if (picture->quantity || !isnan(picture->heading))
        return;
    const Point from = marks[picture->first].centers[0], to = marks[picture->last].centers[0];
    if (hypot(to.x - from.x, to.y - from.y) > 0.1)
        picture->heading = atan2(to.x - from.x, to.y - from.y) * 180 / M_PI;
}

bool draw_motion_figure(Figure *figure)
{
    Plot plot;
    const bool is_chart = asked_is(figure, "view", "chart") || asked_is(figure, "view", "speed");
    if (!choose_plot(figure, &plot))
        return false;
    if (is_chart && asked(figure, "view", 1))
        return refuse_request(figure, "view", "a chart is a figure of its own");
    const Picture blank = {.stepped = asked_is(figure, "track", "steps") && !is_chart && !asked(figure, "run", 1),
        .shows_facing = true,
        .whole_body = !asked_is(figure, "frame", "foot"),
        .heading = asked_number(figure, "heading", 0, NAN),
        .quantity = is_chart ? plot.title : NULL};
    Picture picture = blank;
    for (size_t i = 0; asked(figure, "run", i); i++) {
        const uint32_t number = scene_run_number(figure->scene, asked(figure, "run", i));
        MotionRun *run = number < figure->scene->motion->run_count ? &figure->scene->motion->runs[number] : NULL;
        if (!run || run->step_count == 0 || run->body_count == 0)
            return refuse_request(figure, "run", "expected runs of the scene, each with a body and a step");
        if (!play_for_figure(figure->scene, run, picture.stepped ? json_object_get(figure->answer, "steps") : NULL) ||
            !(figure->versus ? add_both_accounts(figure, &picture, number, &plot) : add_tracks(figure, &picture, run, &plot)))
            return false;
        picture.title = run->name;
        frame_steps(figure, &picture, run);
        if (is_chart && asked(figure, "run", i + 1))
            continue;
        picture.quantity = plot.title;
        if (!add_views(figure, &picture, scenery_at(figure->scene, run, &picture)))
            return false;
        picture = blank;
    }
    return true;
}

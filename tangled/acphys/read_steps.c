/* Generated from spec/tools/25-reading-steps.nw; edit that file, not this one. */
#include <string.h>

#include "cursor.h"
#include "motion_reader.h"
#include "vocabulary.h"

static const Flag motion_flags[] = {{"can_walk", ACP_CAN_WALK}, {"can_run", ACP_CAN_RUN},
    {"can_sidestep", ACP_CAN_SIDESTEP}, {"can_walk_backwards", ACP_CAN_WALK_BACKWARDS},
    {"can_charge", ACP_CAN_CHARGE}, {"fail_walk", ACP_FAIL_WALK},
    {"use_final_heading", ACP_USE_FINAL_HEADING}, {"sticky", ACP_STICKY}, {"move_away", ACP_MOVE_AWAY},
    {"move_towards", ACP_MOVE_TOWARDS}, {"use_spheres", ACP_USE_SPHERES},
    {"set_hold_key", ACP_SET_HOLD_KEY}, {"autonomous", ACP_AUTONOMOUS},
    {"modify_raw_state", ACP_MODIFY_RAW_STATE},
    {"modify_interpreted_state", ACP_MODIFY_INTERPRETED_STATE}, {"cancel_moveto", ACP_CANCEL_MOVE_TO},
    {"stop_completely", ACP_STOP_COMPLETELY},
    {"disable_jump_during_link", ACP_DISABLE_JUMP_DURING_LINK}, {NULL, 0}};

static acp_motion_params read_parameters(Source *source, const Place *place)
{
    acp_motion_params p;
    acp_motion_defaults(&p, sizeof p);
    if (!place->json ||
        !require_object(source, place,
            "on off speed hold_key distance min_distance fail_distance heading threshold stamp"))
        return p;
    p.flags |= has_key(place, "on") ? get_flags(source, AT(place, "on"), motion_flags) : 0;
    p.flags &= ~(has_key(place, "off") ? get_flags(source, AT(place, "off"), motion_flags) : 0);
    p.speed = float_or(source, AT(place, "speed"), p.speed);
    p.hold_key = (uint32_t)integer_or(source, AT(place, "hold_key"), 0, ACP_HOLD_RUN, p.hold_key);
    p.distance = float_or(source, AT(place, "distance"), p.distance);
    p.min_distance = float_or(source, AT(place, "min_distance"), p.min_distance);
    p.fail_distance = float_or(source, AT(place, "fail_distance"), p.fail_distance);
    p.heading = float_or(source, AT(place, "heading"), p.heading);
    p.threshold = float_or(source, AT(place, "threshold"), p.threshold);
    p.stamp = (uint32_t)integer_or(source, AT(place, "stamp"), 0, UINT32_MAX, p.stamp);
    return p;
}

static acp_skills read_skills(Source *source, const Place *place)
{
    acp_skills skills = {.size = sizeof skills};
    require_object(source, place, "run jump strength burden augmentations exhausted pk");
    skills.run = (int32_t)get_integer(source, AT(place, "run"), INT32_MIN, INT32_MAX);
    skills.jump = (int32_t)get_integer(source, AT(place, "jump"), INT32_MIN, INT32_MAX);
    skills.strength = (int32_t)get_integer(source, AT(place, "strength"), INT32_MIN, INT32_MAX);
    skills.burden = (int32_t)get_integer(source, AT(place, "burden"), INT32_MIN, INT32_MAX);
    skills.augmentations = (int32_t)integer_or(source, AT(place, "augmentations"), INT32_MIN, INT32_MAX, 0);
    skills.exhausted = get_switch(source, AT(place, "exhausted"));
    skills.pk = get_switch(source, AT(place, "pk"));
    return skills;
}

static acp_position read_destination(Source *source, const Place *place)
{
    require_object(source, place, "cell origin rotation");
    return read_position(source, place, "cell");
}

static uint32_t read_id(Source *source, const Place *place)
{
    return (uint32_t)get_integer(source, place, 0, UINT32_MAX);
}

/* The index of a word among some, which are listed in the complaint if it is none of them. */
static uint32_t read_choice(Source *source, const Place *place, const char *const *words,
    uint32_t count, const char *listed)
{
    const char *word = get_text(source, place);
    for (uint32_t i = 0; i < count; i++) {
        if (words[i] && strcmp(words[i], word) == 0)
            return i;
    }
    if (json_is_string(place->json))
        source_error(source, place, "scene-value", "expected %s, found \"%.40s\"", listed, word);
    return 0;
}

static void read_pace(Scene *scene, const Place *place, acp_pace *pace)
{
    if (place->json && require_items(&scene->source, place, 2)) {
        pace->command = read_command(scene, ITEM(place, 0));
        pace->speed = get_float(&scene->source, ITEM(place, 1));
    }
}

static void read_message_action(Scene *scene, const Place *place, void *item)
{
    acp_motion_action *action = item;
    if (require_items(&scene->source, place, 4)) {
        action->command = read_command(scene, ITEM(place, 0));
        action->speed = get_float(&scene->source, ITEM(place, 1));
        action->stamp = (uint32_t)get_integer(&scene->source, ITEM(place, 2), 0, UINT16_MAX);
        action->autonomous = get_switch(&scene->source, ITEM(place, 3));
    }
}

static const acp_motion_message *read_message(Scene *scene, const Place *place, uint32_t *target)
{
    static const char *const kinds[] = {[ACP_MESSAGE_STATE] = "state",
        [ACP_MESSAGE_MOVE_TO_BODY] = "move_to_object",
        [ACP_MESSAGE_MOVE_TO] = "move_to",
        [ACP_MESSAGE_TURN_TO_BODY] = "turn_to_object",
        [ACP_MESSAGE_TURN_TO] = "turn_to"};
    Source *source = &scene->source;
    acp_motion_message *message = scene_allocate(scene, 1, sizeof *message);
    acp_motion_message_defaults(message, sizeof *message);
    require_object(source, place,
        "stamp control autonomous style kind forward sidestep turn actions stick longjump object to "
        "run_rate heading params");
    message->kind = read_choice(source, AT(place, "kind"), kinds, ACP_MESSAGE_TURN_TO + 1,
        "state, move_to, move_to_object, turn_to or turn_to_object");
    message->stamp = (uint32_t)get_integer(source, AT(place, "stamp"), 0, UINT16_MAX);
    message->control_stamp = (uint32_t)integer_or(source, AT(place, "control"), 0, UINT16_MAX, 0);
    message->autonomous = get_switch(source, AT(place, "autonomous"));
    message->style = message->state.style = read_command(scene, AT(place, "style"));
    if (message->kind == ACP_MESSAGE_STATE) {
        read_pace(scene, AT(place, "forward"), &message->state.forward);
        read_pace(scene, AT(place, "sidestep"), &message->state.sidestep);
        read_pace(scene, AT(place, "turn"), &message->state.turn);
        message->actions = read_list(scene, AT(place, "actions"), read_message_action,
            sizeof(acp_motion_action), &message->state.action_count);
        message->long_jump = get_switch(source, AT(place, "longjump"));
        *target = (uint32_t)integer_or(source, AT(place, "stick"), 0, UINT32_MAX, 0);
    } else {
        acp_motion_params *params = scene_allocate(scene, 1, sizeof *params);
        *params = read_parameters(source, AT(place, "params"));
        message->params = params;
        if (message->kind == ACP_MESSAGE_MOVE_TO_BODY || message->kind == ACP_MESSAGE_TURN_TO_BODY)
            *target = read_id(source, AT(place, "object"));
        if (message->kind == ACP_MESSAGE_TURN_TO_BODY)
            message->heading = get_float(source, AT(place, "heading"));
        if (message->kind == ACP_MESSAGE_MOVE_TO_BODY || message->kind == ACP_MESSAGE_MOVE_TO) {
            const acp_position to = read_destination(source, AT(place, "to"));
            message->cell = to.cell;
            message->origin = to.origin;
            message->run_rate = get_float(source, AT(place, "run_rate"));
        }
    }
    return message;
}

typedef enum {
    TAKES_TRUE,
    TAKES_SWITCH,
    TAKES_NUMBER,
    TAKES_COMMAND,
    TAKES_ID,
    TAKES_POSITION,
    TAKES_VECTOR,
    TAKES_SKILLS,
    TAKES_TABLE,
    TAKES_CLIP,
    TAKES_MESSAGE
} ValueKind;

static const struct {
    ValueKind takes;
    const char *beside; /* the further keys that it allows */
} forms[ACT_COUNT] = {
    [ACT_ADVANCE] = {TAKES_NUMBER, ""},
    [ACT_DO] = {TAKES_COMMAND, "params"},
    [ACT_STOP] = {TAKES_COMMAND, "params"},
    [ACT_DO_INTERPRETED] = {TAKES_COMMAND, "params"},
    [ACT_STOP_INTERPRETED] = {TAKES_COMMAND, "params"},
    [ACT_STOP_COMPLETELY] = {TAKES_TRUE, ""},
    [ACT_HOLD_RUN] = {TAKES_SWITCH, ""},
    [ACT_CHARGE] = {TAKES_TRUE, ""},
    [ACT_JUMP] = {TAKES_NUMBER, ""},
    [ACT_MOVE_TO] = {TAKES_POSITION, "params"},
    [ACT_MOVE_TO_OBJECT] = {TAKES_ID, "params"},
    [ACT_TURN_TO_OBJECT] = {TAKES_ID, "params"},
    [ACT_TURN_TO] = {TAKES_NUMBER, "params"},
    [ACT_CANCEL] = {TAKES_TRUE, ""},
    [ACT_STICK] = {TAKES_ID, ""},
    [ACT_UNSTICK] = {TAKES_TRUE, ""},
    [ACT_SERVER_MOTION] = {TAKES_MESSAGE, ""},
    [ACT_SERVER_POSITION] = {TAKES_POSITION, "contact teleports"},
    [ACT_INTERPOLATE] = {TAKES_POSITION, "keep_heading"},
    [ACT_CONSTRAIN] = {TAKES_POSITION, "distances"},
    [ACT_TELEPORT] = {TAKES_POSITION, ""},
    [ACT_VELOCITY] = {TAKES_VECTOR, ""},
    [ACT_OMEGA] = {TAKES_VECTOR, ""},
    [ACT_SKILLS] = {TAKES_SKILLS, ""},
    [ACT_TABLE] = {TAKES_TABLE, ""},
    [ACT_PLAY] = {TAKES_CLIP, "interrupt"},
    [ACT_EXIT] = {TAKES_TRUE, ""},
    [ACT_ENTER] = {TAKES_POSITION, ""},
    [ACT_MEASURE] = {TAKES_ID, ""},
};

/* The index of the body whose id a place holds. */
static uint32_t read_body_id(Source *source, const Place *place, const MotionRun *run)
{
    const unsigned errors = source->errors;
    const uint32_t index = motion_find_body(run, read_id(source, place));
    if (index == run->body_count && source->errors == errors)
        source_error(source, place, "scene-value", "the run has no body of this id");
    return index;
}

static MotionAction find_action(Source *source, const Place *place)
{
    MotionAction action = ACT_ENTERING;
    unsigned count = 0;
    for (MotionAction candidate = ACT_ADVANCE; candidate < ACT_COUNT; candidate++) {
        const json_t *json = AT(place, motion_action_names[candidate])->json;
        action = json && !json_is_false(json) ? candidate : action;
        count += json && !json_is_false(json);
    }
    if (count == 0 && has_key(place, "hold_run"))
        return ACT_HOLD_RUN;
    if (count == 0 && json_object_get(place->json, "table"))
        return ACT_TABLE;
    if (count != 1)
        source_error(source, place, "scene-value",
            "a step has `advance`, or `body` and one command such as `do`; this has %u of them", count);
    return count == 1 ? action : ACT_ENTERING;
}

static void read_operand(Scene *scene, const Place *value, ValueKind kind, StepArguments *with)
{
    Source *source = &scene->source;
    switch (kind) {
    case TAKES_TRUE:
    case TAKES_SWITCH:
        with->is_on = get_switch(source, value);
        break;
    case TAKES_NUMBER:
        with->number = get_float(source, value);
        break;
    case TAKES_COMMAND:
        with->id = read_command(scene, value);
        break;
    case TAKES_ID:
        with->id = read_id(source, value);
        break;
    case TAKES_POSITION:
        with->position = read_destination(source, value);
        break;
    case TAKES_VECTOR:
        with->vector = read_vector(source, value);
        break;
    case TAKES_SKILLS:
        with->skills = read_skills(source, value);
        break;
    case TAKES_TABLE:
        with->id = read_table_name(scene, value);
        break;
    case TAKES_CLIP:
        if (require_items(source, value, 3)) {
            with->id = read_played_animation(scene, ITEM(value, 0));
            with->whole = (int32_t)get_integer(source, ITEM(value, 1), INT32_MIN, INT32_MAX);
            with->number = get_float(source, ITEM(value, 2));
        }
        break;
    case TAKES_MESSAGE:
        with->message = read_message(scene, value, &with->id);
        break;
    }
}

static void read_beside(Source *source, const Place *place, MotionStep *step)
{
    StepArguments *with = &step->with;
    with->params = read_parameters(source, AT(place, "params"));
    if (step->action == ACT_TURN_TO) {
        with->params.heading = with->number;
    } else if (step->action == ACT_SERVER_POSITION) {
        with->is_on = !has_key(place, "contact") || get_switch(source, AT(place, "contact"));
        with->whole = (int32_t)integer_or(source, AT(place, "teleports"), 0, UINT16_MAX, 0);
    } else if (step->action == ACT_INTERPOLATE || step->action == ACT_PLAY) {
        with->is_on = get_switch(source, AT(place, forms[step->action].beside));
    } else if (step->action == ACT_CONSTRAIN && has_key(place, "distances")) {
        with->is_on = true;
        get_floats(source, AT(place, "distances"), with->distances, 2);
    }
}

static void read_expectation(Scene *scene, const Place *place, const MotionRun *run, MotionStep *step)
{
    step->fragile = get_switch(&scene->source, AT(place, "fragile")) || (step > run->entry && step[-1].fragile);
    step->has_expected = has_key(place, "expect");
    if (step->has_expected)
        step->expected = read_outcome(scene, AT(place, "expect"), run);
}

void read_motion_step(Scene *scene, const Place *place, const MotionRun *run, MotionStep *step)
{
    Source *source = &scene->source;
    step->action = require_object(source, place, NULL) ? find_action(source, place) : ACT_ENTERING;
    if (step->action == ACT_ENTERING)
        return;
    const char *name = motion_action_names[step->action];
    char keys[512];
    int length = snprintf(keys, sizeof keys, "%s expect fragile%s %s", name,
        step->action == ACT_ADVANCE ? "" : " body", forms[step->action].beside);
    for (MotionAction other = ACT_ADVANCE; other < ACT_COUNT; other++) {
        if (json_is_false(json_object_get(place->json, motion_action_names[other])))
            length += snprintf(keys + length, sizeof keys - (size_t)length, " %s", motion_action_names[other]);
    }
    require_object(source, place, keys);
    read_operand(scene, AT(place, name), forms[step->action].takes, &step->with);
    read_beside(source, place, step);
    if (step->action != ACT_ADVANCE)
        step->body = read_body_id(source, AT(place, "body"), run);
    if (step->action == ACT_MEASURE)
        read_body_id(source, AT(place, name), run);
    read_expectation(scene, place, run, step);
}

static void read_scene_body(Scene *scene, const Place *place, void *item)
{
    static const char *const kinds[] = {"bare", "thing", "creature", "player", "local"};
    static const uint32_t traits[] = {0, ACP_WEENIE, ACP_CREATURE, ACP_CREATURE | ACP_PLAYER,
        ACP_CREATURE | ACP_PLAYER};
    Source *source = &scene->source;
    SceneBody *body = item;
    require_object(source, place,
        "id kind setup table cell origin rotation state scale friction elasticity skills");
    body->position = read_position(source, place, "cell");
    body->setup = read_setup_name(scene, AT(place, "setup"));
    body->table = read_table_name(scene, AT(place, "table"));
    acp_body_def *def = &body->def;
    if (body->setup)
        *def = body->setup->def;
    def->id = read_id(source, AT(place, "id"));
    def->flags |= get_flags(source, AT(place, "state"), state_flags);
    def->scale = float_or(source, AT(place, "scale"), def->scale);
    def->friction = float_or(source, AT(place, "friction"), def->friction);
    def->elasticity = float_or(source, AT(place, "elasticity"), def->elasticity);
    const uint32_t kind =
        read_choice(source, AT(place, "kind"), kinds, 5, "local, player, creature, thing or bare");
    def->traits = traits[kind];
    body->is_local = kind == 4;
    body->has_skills = has_key(place, "skills");
    if (body->has_skills)
        body->skills = read_skills(source, AT(place, "skills"));
}

static void read_scene_bodies(Scene *scene, const Place *list, MotionRun *run)
{
    Source *source = &scene->source;
    if (require_list(source, list) > MAX_RUN_BODIES) {
        source_error(source, list, "scene-limit", "a run may have at most %d bodies", MAX_RUN_BODIES);
        return;
    }
    if (json_is_array(list->json))
        run->bodies = read_list(scene, list, read_scene_body, sizeof(SceneBody), &run->body_count);
    unsigned locals = 0;
    for (uint32_t i = 0; i < run->body_count; i++) {
        if (motion_find_body(run, run->bodies[i].def.id) < i)
            source_error(source, AT(ITEM(list, i), "id"), "scene-value", "another body has this id");
        if (run->bodies[i].is_local && locals++ > 0)
            source_error(source, AT(ITEM(list, i), "kind"), "scene-value", "only one body can be local");
    }
}

static void read_motion_run(Scene *scene, const Place *place, MotionRun *run)
{
    Source *source = &scene->source;
    require_object(source, place, "name about bodies expect fragile steps");
    run->name = get_text(source, AT(place, "name"));
    read_scene_bodies(scene, AT(place, "bodies"), run);
    const Place *steps = AT(place, "steps");
    run->step_count = require_list(source, steps);
    run->entry = scene_allocate(scene, (size_t)run->step_count + 1, sizeof *run->entry);
    run->steps = run->entry + 1;
    read_expectation(scene, place, run, run->entry);
    for (uint32_t i = 0; i < run->step_count; i++)
        read_motion_step(scene, ITEM(steps, i), run, &run->steps[i]);
}

void read_motion_runs(Scene *scene, const Place *list)
{
    MotionScene *motion = scene->motion;
    motion->run_count = require_list(&scene->source, list);
    motion->runs = scene_allocate(scene, motion->run_count, sizeof *motion->runs);
    for (uint32_t r = 0; r < motion->run_count; r++)
        read_motion_run(scene, ITEM(list, r), &motion->runs[r]);
    if (scene->source.errors > 0)
        return;
    Cursor at_run = cursor_at(&scene->source, list);
    cursor_enter_list(&at_run);
    for (uint32_t r = 0; r < motion->run_count; r++, cursor_next(&at_run)) {
        Cursor at_step = at_run;
        motion->runs[r].entry->line = at_run.line;
        if (cursor_enter_key(&at_step, "steps"))
            cursor_enter_list(&at_step);
        for (uint32_t s = 0; s < motion->runs[r].step_count; s++, cursor_next(&at_step))
            motion->runs[r].steps[s].line = at_step.line;
    }
}

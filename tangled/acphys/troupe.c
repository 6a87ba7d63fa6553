/* Generated from spec/tools/28-troupe.nw; edit that file, not this one. */
#include "troupe.h"

#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "reader.h"

static void hear(Troupe *troupe, uint32_t id, SceneEvent kind, uint32_t first, uint32_t second)
{
    troupe->heard = room_for_one_more(troupe->heard, troupe->heard_count, sizeof(Heard));
    troupe->heard[troupe->heard_count++] = (Heard){id, {kind, first, second}};
}

static void hear_core(void *troupe, const acp_event *event)
{
    if (event->kind == ACP_EVENT_OBJECT || event->kind == ACP_EVENT_STRIKE)
        hear(troupe, event->id, HAPPENED_COLLISION, event->other_id, 0);
    else if (event->kind == ACP_EVENT_END)
        hear(troupe, event->id, HAPPENED_COLLISION_END, event->other_id, 0);
    else if (event->kind == ACP_EVENT_ENVIRONMENT)
        hear(troupe, event->id, HAPPENED_ENVIRONMENT, 0, 0);
    else if (event->kind == ACP_EVENT_HIT_GROUND)
        hear(troupe, event->id, HAPPENED_HIT_GROUND, 0, 0);
    else if (event->kind == ACP_EVENT_LEFT_GROUND)
        hear(troupe, event->id, HAPPENED_LEAVE_GROUND, 0, 0);
}

static void hear_motion(void *troupe, const acp_motion_event *event)
{
    if (event->kind == ACP_MOTION_DONE)
        hear(troupe, event->id, HAPPENED_MOTION_DONE, event->value, event->code);
    else if (event->kind == ACP_MOVE_TO_DONE)
        hear(troupe, event->id, HAPPENED_MOVE_TO_DONE, event->code, 0);
    else if (event->kind == ACP_MOTION_MARK)
        hear(troupe, event->id, HAPPENED_MARK, event->value, 0);
}

static bool add_motion_data(Troupe *troupe)
{
    const Engine *engine = troupe->stage.engine;
    Scene *scene = troupe->stage.scene;
    const MotionScene *motion = scene->motion;
    const Place root = place_of_root(&scene->source);
    bool ok = true;
    for (uint32_t i = 0; i < motion->animation_count + motion->table_count; i++) {
        const SceneAnimation *animation = i < motion->animation_count ? &motion->animations[i] : NULL;
        const SceneTable *table = animation ? NULL : &motion->tables[i - motion->animation_count];
        const acp_status status = animation ? engine->acp_animation_add(troupe->data, &animation->def)
                                            : engine->acp_motion_table_add(troupe->data, &table->def);
        if (status != ACP_OK)
            report_refusal(scene, status, engine->acp_motion_data_error(troupe->data),
                animation ? AT(AT(&root, "animations"), animation->name) : AT(AT(&root, "tables"), table->name));
        ok &= status == ACP_OK;
    }
    return ok;
}

bool troupe_open(Troupe *troupe, Scene *scene, const MotionRun *run, const Engine *engine)
{
    *troupe = (Troupe){.run = run};
    troupe->bodies = allocate_zeroed(run->body_count, sizeof *troupe->bodies);
    troupe->records = allocate_zeroed((size_t)run->body_count + 1, sizeof *troupe->records);
    engine->acp_motion_data_create(NULL, &troupe->data);
    must_have(troupe->data);
    if (!stage_open(&troupe->stage, scene, engine, &(acp_host){.user = troupe, .on_event = hear_core}) ||
        !add_motion_data(troupe))
        return false;
    acp_world *world = troupe->stage.world;
    engine->acp_world_set_motion_data(world, troupe->data);
    engine->acp_world_set_motion_listener(world, hear_motion, troupe);
    engine->acp_world_set_clock(world, &(acp_clock){1000, 1000});
    acp_body_def def;
    acp_body_defaults(&def);
    engine->acp_body_create(world, &def, &troupe->nobody);
    engine->acp_body_destroy(world, troupe->nobody);
    return true;
}

void troupe_close(Troupe *troupe)
{
    stage_close(&troupe->stage);
    troupe->stage.engine->acp_motion_data_destroy(troupe->data);
    free(troupe->bodies);
    free(troupe->records);
    free(troupe->heard);
}

static acp_status bring_on(Troupe *troupe, const SceneBody *body, acp_body *handle)
{
    const Engine *engine = troupe->stage.engine;
    acp_world *world = troupe->stage.world;
    acp_status status = stage_create_body(&troupe->stage, &body->def, handle);
    if (status == ACP_OK)
        status = engine->acp_body_set_size(world, *handle, body->setup->radius, body->setup->height);
    if (status == ACP_OK && body->is_local)
        status = engine->acp_world_set_focus(world, *handle);
    if (status == ACP_OK && body->has_skills)
        status = engine->acp_motion_set_skills(world, *handle, &body->skills);
    if (status == ACP_OK && body->setup->animation)
        status = engine->acp_motion_set_default_animation(world, *handle, body->setup->animation);
    if (status == ACP_OK)
        status = engine->acp_motion_set_table(world, *handle, body->table);
    return status == ACP_OK ? engine->acp_motion_enter(world, *handle, &body->position, NULL) : status;
}

static acp_body handle_of(const Troupe *troupe, uint32_t id)
{
    const uint32_t index = motion_find_body(troupe->run, id);
    if (index < troupe->run->body_count)
        return troupe->bodies[index];
    return id ? troupe->nobody : 0;
}

static acp_status measure(Troupe *troupe, acp_body body, acp_body other)
{
    acp_status status = ACP_OK;
    for (uint32_t as_cylinders = 0; as_cylinders < 2 && status == ACP_OK; as_cylinders++) {
        float distance = 0;
        status = troupe->stage.engine->acp_motion_distance(troupe->stage.world, body, other, as_cylinders, &distance);
        troupe->values[troupe->value_count++] = distance;
    }
    return status;
}

static acp_status jump(Troupe *troupe, acp_body body, float extent, uint32_t *code)
{
    acp_jump leap = {.size = sizeof leap};
    const acp_status status = troupe->stage.engine->acp_motion_jump(troupe->stage.world, body, extent, &leap);
    const double values[4] = {leap.stamina, leap.velocity.x, leap.velocity.y, leap.velocity.z};
    memcpy(troupe->values, values, sizeof values);
    troupe->value_count = leap.code == ACP_CODE_OK ? 4 : 0;
    *code = leap.code;
    return status;
}

static acp_status deliver(Troupe *troupe, acp_body body, const StepArguments *with, uint32_t *code)
{
    acp_motion_message message = *with->message;
    message.target = handle_of(troupe, with->id);
    return troupe->stage.engine->acp_motion_server_motion(troupe->stage.world, body, &message, code);
}

static acp_status give_coded_command(Troupe *troupe, MotionAction action, acp_body body,
    const StepArguments *with, uint32_t *code)
{
    const Engine *engine = troupe->stage.engine;
    acp_world *world = troupe->stage.world;
    troupe->code_count = 1;
    switch (action) {
    case ACT_DO:
        return engine->acp_motion_do(world, body, with->id, &with->params, code);
    case ACT_STOP:
        return engine->acp_motion_stop(world, body, with->id, &with->params, code);
    case ACT_DO_INTERPRETED:
        return engine->acp_motion_do_interpreted(world, body, with->id, &with->params, code);
    case ACT_STOP_INTERPRETED:
        return engine->acp_motion_stop_interpreted(world, body, with->id, &with->params, code);
    case ACT_CHARGE:
        return engine->acp_motion_charge(world, body, code);
    case ACT_JUMP:
        return jump(troupe, body, with->number, code);
    case ACT_SERVER_MOTION:
        return deliver(troupe, body, with, code);
    case ACT_SERVER_POSITION:
        return engine->acp_motion_move_or_teleport(world, body, &with->position, (uint32_t)with->whole,
            with->is_on, code);
    default:
        break;
    }
    uint32_t outcome = ACP_DONE;
    const acp_status status = (action == ACT_ENTER ? engine->acp_motion_enter : engine->acp_motion_teleport)(
        world, body, &with->position, &outcome);
    const uint32_t fault = outcome == ACP_NO_ROOM ? 2 : outcome == ACP_NO_ROOM_REPORTED ? 4
                                                                                        : 0;
    *code = action == ACT_ENTER ? fault == 0 : fault;
    return status;
}

static acp_status give_command(Troupe *troupe, MotionAction action, acp_body body, const StepArguments *with)
{
    const Engine *engine = troupe->stage.engine;
    acp_world *world = troupe->stage.world;
    switch (action) {
    case ACT_STOP_COMPLETELY:
        return engine->acp_motion_stop_completely(world, body);
    case ACT_HOLD_RUN:
        return engine->acp_motion_hold_run(world, body, with->is_on);
    case ACT_MOVE_TO:
        return engine->acp_motion_move_to(world, body, &with->position, &with->params);
    case ACT_MOVE_TO_OBJECT:
        return engine->acp_motion_move_to_body(world, body, handle_of(troupe, with->id), &with->params);
    case ACT_TURN_TO_OBJECT:
        return engine->acp_motion_turn_to_body(world, body, handle_of(troupe, with->id), &with->params);
    case ACT_TURN_TO:
        return engine->acp_motion_turn_to(world, body, &with->params);
    case ACT_CANCEL:
        return engine->acp_motion_cancel(world, body);
    case ACT_STICK:
        return engine->acp_motion_stick(world, body, handle_of(troupe, with->id));
    case ACT_UNSTICK:
        return engine->acp_motion_unstick(world, body);
    case ACT_INTERPOLATE:
        return engine->acp_motion_interpolate(world, body, &with->position, with->is_on);
    case ACT_CONSTRAIN:
        return engine->acp_motion_constrain(world, body, &with->position, with->is_on ? with->distances : NULL);
    case ACT_VELOCITY:
        return engine->acp_body_set_velocity(world, body, &with->vector);
    case ACT_OMEGA:
        return engine->acp_body_set_spin(world, body, &with->vector);
    case ACT_SKILLS:
        return engine->acp_motion_set_skills(world, body, &with->skills);
    case ACT_TABLE:
        return engine->acp_motion_set_table(world, body, with->id);
    case ACT_PLAY:
        return engine->acp_motion_play(world, body, with->id, with->whole, with->number, with->is_on);
    case ACT_EXIT:
        return engine->acp_motion_exit(world, body);
    case ACT_MEASURE:
        return measure(troupe, body, handle_of(troupe, with->id));
    default:
        return give_coded_command(troupe, action, body, with, &troupe->code);
    }
}

static bool refused_at(const Troupe *troupe, acp_status status, const char *list, size_t index)
{
    Scene *scene = troupe->stage.scene;
    const Place root = place_of_root(&scene->source);
    const Place *run = ITEM(AT(&root, "runs"), (size_t)(troupe->run - scene->motion->runs));
    report_refusal(scene, status, troupe->stage.engine->acp_world_error(troupe->stage.world),
        list ? ITEM(AT(run, list), index) : run);
    return false;
}

bool troupe_play(Troupe *troupe, const MotionStep *step)
{
    const MotionRun *run = troupe->run;
    troupe->heard_count = troupe->code_count = troupe->value_count = 0;
    if (step->action == ACT_ENTERING) {
        for (uint32_t i = 0; i < run->body_count; i++) {
            const acp_status status = bring_on(troupe, &run->bodies[i], &troupe->bodies[i]);
            if (status != ACP_OK)
                return refused_at(troupe, status, "bodies", i);
        }
        return true;
    }
    const acp_status status = step->action == ACT_ADVANCE
        ? troupe->stage.engine->acp_world_tick(troupe->stage.world, step->with.number)
        : give_command(troupe, step->action, troupe->bodies[step->body], &step->with);
    return status == ACP_OK ||
        refused_at(troupe, status, step->line ? "steps" : NULL, step->line ? (size_t)(step - run->steps) : 0);
}

bool motion_play_run(Scene *scene, MotionRun *run, const Engine *engine)
{
    Troupe troupe;
    bool ok = troupe_open(&troupe, scene, run, engine);
    for (MotionStep *step = run->entry; ok && step < run->steps + run->step_count; step++) {
        ok = troupe_play(&troupe, step);
        if (ok)
            step->actual = troupe_observe(&troupe);
    }
    troupe_close(&troupe);
    return ok;
}

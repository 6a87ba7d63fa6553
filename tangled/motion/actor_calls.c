/* Generated from spec/motion/83-actor-calls.nw; edit that file, not this one. */
/* host file: argument checks, memory and callbacks for actors */
#include "../core/calls.h"
#include "actor.h"

static acp_status need_troupe(World *world)
{
    if (!world->layer)
        world->layer = world_allocate(world, 1, sizeof(Troupe));
    return world->layer ? ACP_OK : refuse(world, ACP_ERROR_MEMORY, "no memory for the world's motion");
}

acp_status need_actor(World *world, Body *body, Actor **actor)
{
    *actor = actor_of(body);
    if (*actor)
        return ACP_OK;
    Actor *made = need_troupe(world) == ACP_OK ? world_allocate(world, 1, sizeof *made) : NULL;
    if (!made) {
        refuse(world, ACP_ERROR_MEMORY, "no memory for the body's motion");
        return ACP_ERROR_MEMORY;
    }
    made->world = world;
    made->body = body;
    init_move_to(made);
    stop_interpolating(made);
    drive_actor(made);
    *actor = made;
    return ACP_OK;
}

acp_status open_actor(World *world, acp_body handle, Actor **actor)
{
    Body *body;
    const acp_status status = open_body(world, handle, &body);
    return status == ACP_OK ? need_actor(world, body, actor) : status;
}

void acp_motion_defaults(acp_motion_params *params, uint32_t size)
{
    if (params && size >= sizeof *params)
        *params = default_params();
}

acp_status read_params(World *world, const acp_motion_params *given, Params *params)
{
    *params = default_params();
    if (!given)
        return ACP_OK;
    if (given->size < sizeof *given)
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the parameters' size is not set; start from acp_motion_defaults");
    if (!is_sane(given->speed) || !is_sane(given->heading) || given->hold_key > ACP_HOLD_RUN)
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the speed, the heading or the hold key is out of range");
    if (!is_sane(given->distance) || !is_sane(given->min_distance) || !isfinite(given->threshold) ||
        !isfinite(given->fail_distance))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "one of the parameters' distances is not finite, or is too large");
    *params = *given;
    params->size = sizeof *params;
    return ACP_OK;
}

static acp_status open_troupe(World *world, Troupe **troupe)
{
    acp_status status = may_change(world);
    if (status == ACP_OK)
        status = need_troupe(world);
    if (status == ACP_OK)
        *troupe = world->layer;
    return status;
}

acp_status acp_world_set_motion_data(acp_world *world, const acp_motion_data *data)
{
    Troupe *troupe;
    const acp_status status = open_troupe(world, &troupe);
    if (status != ACP_OK)
        return status;
    if (!data)
        return refuse(world, ACP_ERROR_ARGUMENT, "the store is missing");
    if (troupe->data && troupe->data != data)
        return refuse(world, ACP_ERROR_STATE, "the world has another store already");
    troupe->data = data;
    return ACP_OK;
}

acp_status admit_actor(const Body *body, World *to)
{
    const Actor *actor = actor_of(body);
    Troupe *troupe;
    const acp_status status = open_troupe(to, &troupe);
    if (status != ACP_OK || !troupe_of(actor)->data || troupe_of(actor)->data == troupe->data)
        return status;
    return refuse(actor->world, ACP_ERROR_STATE,
        "the two worlds need the same store of animations and tables");
}

acp_status acp_world_set_motion_listener(acp_world *world, acp_motion_listener listener, void *user)
{
    Troupe *troupe;
    const acp_status status = open_troupe(world, &troupe);
    if (status == ACP_OK) {
        troupe->listener = listener;
        troupe->user = user;
    }
    return status;
}

void announce(Actor *actor, uint32_t kind, uint32_t value, uint32_t code)
{
    const Troupe *troupe = troupe_of(actor);
    if (!troupe->listener)
        return;
    const acp_motion_event event = {sizeof event, kind, actor->body->handle, actor->body->id, value,
        code};
    actor->world->busy = true;
    troupe->listener(troupe->user, &event);
    actor->world->busy = false;
}

acp_status acp_motion_set_default_animation(acp_world *world, acp_body body, uint32_t animation)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    if (animation == 0)
        return refuse(world, ACP_ERROR_ARGUMENT, "0 is not the id of an animation");
    set_default_animation(actor, find_animation(troupe_of(actor)->data, animation), animation);
    return ACP_OK;
}

acp_status acp_motion_set_table(acp_world *world, acp_body body, uint32_t table)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    const MotionTable *found = find_motion_table(troupe_of(actor)->data, table);
    if (table != 0 && !found)
        return refuse(world, ACP_ERROR_STATE, "the world's store has no motion table 0x%08X", table);
    set_motion_table(actor, found, table);
    return ACP_OK;
}

acp_status acp_motion_play(acp_world *world, acp_body body, uint32_t animation, int32_t first_frame,
    float rate, uint32_t interrupt)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    if (!is_sane(rate))
        return refuse(world, ACP_ERROR_ARGUMENT, "the rate is not finite, or is too large");
    const Animation *found = find_animation(troupe_of(actor)->data, animation);
    if (!play_clip(actor, cut_clip(found, (acp_clip){animation, first_frame, -1, rate}), interrupt != 0))
        return refuse(world, ACP_ERROR_LIMIT, "a body may have at most %d animations lined up",
            ACP_MAX_CLIPS);
    return ACP_OK;
}

static acp_status open_unattached_actor(World *world, acp_body handle, Actor **actor)
{
    Body *body;
    const acp_status status = open_free_body(world, handle, &body);
    return status == ACP_OK ? need_actor(world, body, actor) : status;
}

acp_status acp_motion_enter(acp_world *world, acp_body body, const acp_position *position,
    uint32_t *outcome)
{
    Actor *actor;
    acp_status status = open_unattached_actor(world, body, &actor);
    if (status == ACP_OK)
        status = check_position(world, position);
    if (status != ACP_OK)
        return status;
    const Position at = position_from(position);
    const uint32_t how = enter_actor(actor, &at);
    if (outcome)
        *outcome = how;
    return ACP_OK;
}

acp_status acp_motion_exit(acp_world *world, acp_body body)
{
    Actor *actor;
    const acp_status status = open_unattached_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    exit_actor(actor);
    leave_world(world, actor->body);
    actor->body->has_exited = true;
    return ACP_OK;
}

acp_status acp_world_tick(acp_world *world, double seconds)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!(seconds >= 0 && seconds <= ACP_MAX_MAGNITUDE))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the time to advance by is negative, not finite or too large");
    world->clock.now += seconds;
    run_frame(world);
    return ACP_OK;
}

static void show_playing(const Actor *actor, acp_motion_view *view)
{
    const Sequence *sequence = &actor->sequence;
    const Posture *posture = &actor->playing.posture;
    if (has_animations(sequence)) {
        view->animation = sequence->clips[0].id;
        view->rate = sequence->clips[0].rate;
        view->frame = sequence->frame;
    }
    view->clip_count = sequence->count;
    view->drift = sequence->velocity;
    view->drift_spin = sequence->omega;
    view->table = actor->playing.table_id;
    view->style = posture->style;
    view->substate = (acp_pace){posture->substate, posture->speed};
    view->modifier_count = posture->modifier_count;
    for (uint32_t i = 0; i < posture->modifier_count; i++)
        view->modifiers[i] = posture->modifiers[posture->modifier_count - 1 - i];
    view->pending_animations = actor->playing.count;
}

static acp_intent shown_intent(const Intent *intent)
{
    return (acp_intent){intent->style, {intent->forward.command, intent->forward.speed},
        {intent->sidestep.command, intent->sidestep.speed}, {intent->turn.command, intent->turn.speed},
        intent->actions};
}

static void show_purpose(const Actor *actor, acp_motion_view *view)
{
    const Interpreter *interpreter = &actor->interpreter;
    view->has_interpreter = interpreter->exists;
    view->hold_key = interpreter->hold_key;
    view->raw = shown_intent(&interpreter->raw);
    view->interpreted = shown_intent(&interpreter->interpreted);
    view->long_jump = interpreter->long_jump;
    view->pending_motions = interpreter->pending_count;
    view->move_to = actor->move_to.kind;
    view->move_to_command = actor->move_to.key;
    view->move_to_turn = actor->move_to.steering_key;
    view->move_to_nodes = actor->move_to.leg_count;
    view->stuck_to = actor->steering.sticking.target;
    view->interpolating = actor->steering.interpolation.count;
    view->is_constrained = actor->steering.leash.is_on;
    view->constraint = actor->steering.leash.used;
}

acp_status acp_motion_inspect(acp_world *world, acp_body body, acp_motion_view *view)
{
    Body *b;
    const acp_status status = world ? find_body(world, body, &b) : ACP_ERROR_ARGUMENT;
    if (status != ACP_OK)
        return status;
    if (!view || view->size < sizeof *view)
        return refuse(world, ACP_ERROR_ARGUMENT, "the view is missing, or its size is not set");
    *view = (acp_motion_view){.size = sizeof *view, .scale = b->scale};
    if (actor_of(b)) {
        show_playing(actor_of(b), view);
        show_purpose(actor_of(b), view);
    }
    return ACP_OK;
}

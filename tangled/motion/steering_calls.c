/* Generated from spec/motion/86-steering-calls.nw; edit that file, not this one. */
/* host file: argument checks, each before one call of the layer */
#include "../core/calls.h"
#include "actor.h"

acp_status ready_target(World *world, acp_body target)
{
    Body *body = table_find(&world->bodies, target);
    if (!body)
        return ACP_OK;
    Actor *actor;
    return need_actor(world, body->parent ? body->parent : body, &actor);
}

static acp_status open_with_target(World *world, acp_body body, acp_body target, Actor **actor)
{
    const acp_status status = open_actor(world, body, actor);
    return status == ACP_OK ? ready_target(world, target) : status;
}

static acp_status open_with_position(World *world, acp_body body, const acp_position *to, Actor **actor)
{
    const acp_status status = open_actor(world, body, actor);
    return status == ACP_OK ? check_position(world, to) : status;
}

acp_status acp_motion_move_to(acp_world *world, acp_body body, const acp_position *to,
    const acp_motion_params *params)
{
    Actor *actor;
    Params read;
    acp_status status = open_with_position(world, body, to, &actor);
    if (status != ACP_OK || (status = read_params(world, params, &read)) != ACP_OK)
        return status;
    make_manager(actor);
    move_to_position(actor, to, &read);
    return ACP_OK;
}

acp_status acp_motion_move_to_body(acp_world *world, acp_body body, acp_body target,
    const acp_motion_params *params)
{
    Actor *actor;
    Params read;
    acp_status status = open_with_target(world, body, target, &actor);
    if (status == ACP_OK && (status = read_params(world, params, &read)) == ACP_OK)
        move_to_body(actor, target, &read);
    return status;
}

acp_status acp_motion_turn_to(acp_world *world, acp_body body, const acp_motion_params *params)
{
    Actor *actor;
    Params read;
    acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK && (status = read_params(world, params, &read)) == ACP_OK)
        turn_to_heading(actor, &read);
    return status;
}

acp_status acp_motion_turn_to_body(acp_world *world, acp_body body, acp_body target,
    const acp_motion_params *params)
{
    Actor *actor;
    Params read;
    acp_status status = open_with_target(world, body, target, &actor);
    if (status == ACP_OK && (status = read_params(world, params, &read)) == ACP_OK)
        turn_to_body(actor, target, &read);
    return status;
}

acp_status acp_motion_cancel(acp_world *world, acp_body body)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        cancel_move_to(actor);
    return status;
}

acp_status acp_motion_stick(acp_world *world, acp_body body, acp_body target)
{
    Actor *actor;
    const acp_status status = open_with_target(world, body, target, &actor);
    if (status == ACP_OK)
        stick_to(actor, target);
    return status;
}

acp_status acp_motion_unstick(acp_world *world, acp_body body)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        unstick(actor);
    return status;
}

acp_status acp_motion_interpolate(acp_world *world, acp_body body, const acp_position *to,
    uint32_t keep_heading)
{
    Actor *actor;
    const acp_status status = open_with_position(world, body, to, &actor);
    if (status == ACP_OK)
        interpolate_to(actor, to, keep_heading);
    return status;
}

acp_status acp_motion_constrain(acp_world *world, acp_body body, const acp_position *from,
    const float *distances)
{
    Actor *actor;
    const acp_status status = open_with_position(world, body, from, &actor);
    if (status != ACP_OK)
        return status;
    if (!distances)
        constrain_as_usual(actor, from);
    else if (is_sane(distances[0]) && is_sane(distances[1]))
        constrain_to(actor, from, distances[0], distances[1]);
    else
        return refuse(world, ACP_ERROR_ARGUMENT, "a constraint's distance is out of range");
    return ACP_OK;
}

static acp_status open_to_teleport(World *world, acp_body body, const acp_position *to, Actor **actor)
{
    const acp_status status = open_with_position(world, body, to, actor);
    if (status == ACP_OK && (*actor)->body->parent)
        return refuse(world, ACP_ERROR_STATE, "the body is attached to another");
    return status;
}

acp_status acp_motion_teleport(acp_world *world, acp_body body, const acp_position *to,
    uint32_t *outcome)
{
    Actor *actor;
    const acp_status status = open_to_teleport(world, body, to, &actor);
    if (status != ACP_OK)
        return status;
    const uint32_t placed = teleport_player(actor, to);
    if (outcome)
        *outcome = placed;
    return ACP_OK;
}

acp_status acp_motion_move_or_teleport(acp_world *world, acp_body body, const acp_position *to,
    uint32_t teleports, uint32_t in_contact, uint32_t *used)
{
    Actor *actor;
    const acp_status status = open_to_teleport(world, body, to, &actor);
    if (status != ACP_OK)
        return status;
    if (teleports > UINT16_MAX)
        return refuse(world, ACP_ERROR_ARGUMENT, "a count of teleports has 16 bits");
    const bool is_used = move_or_teleport(actor, to, (uint16_t)teleports, in_contact);
    const acp_position here = public_position(&actor->body->position);
    if (is_used)
        constrain_as_usual(actor, &here);
    if (used)
        *used = is_used;
    return ACP_OK;
}

static acp_status find_for_answer(World *world, acp_body handle, const void *answer, Body **body)
{
    if (!world)
        return ACP_ERROR_ARGUMENT;
    const acp_status status = find_body(world, handle, body);
    if (status == ACP_OK && !answer)
        return refuse(world, ACP_ERROR_ARGUMENT, "there is nowhere to put the answer");
    return status;
}

acp_status acp_motion_distance(acp_world *world, acp_body body, acp_body other,
    uint32_t as_cylinders, float *distance)
{
    Body *a, *b;
    acp_status status = find_for_answer(world, body, distance, &a);
    if (status == ACP_OK && (status = find_body(world, other, &b)) == ACP_OK)
        *distance = (float)distance_between(a, b, as_cylinders);
    return status;
}

acp_status acp_motion_stalls(acp_world *world, acp_body body, uint32_t *ticks)
{
    Body *found;
    const acp_status status = find_for_answer(world, body, ticks, &found);
    if (status == ACP_OK)
        *ticks = actor_of(found) ? actor_of(found)->move_to.stalls : 0;
    return status;
}

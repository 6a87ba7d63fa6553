/* Generated from spec/motion/87-message-calls.nw; edit that file, not this one. */
/* host file: argument checks for a server's messages */
#include "../core/calls.h"
#include "actor.h"

static acp_status check_message_size(World *world, const void *message, size_t size, const char *name)
{
    if (message && *(const uint32_t *)message >= size)
        return ACP_OK;
    refuse(world, ACP_ERROR_ARGUMENT, "the %s is missing, or its size is not set to its sizeof", name);
    return ACP_ERROR_ARGUMENT;
}

acp_status acp_motion_set_stamps(acp_world *world, acp_body body, const acp_stamps *stamps)
{
    Actor *actor;
    acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        status = check_message_size(world, stamps, sizeof *stamps, "set of stamps");
    if (status != ACP_OK)
        return status;
    actor->stamps = (Stamps){(uint16_t)stamps->position, (uint16_t)stamps->movement,
        (uint16_t)stamps->vectors, (uint16_t)stamps->teleport, (uint16_t)stamps->control,
        (uint16_t)stamps->force, actor->stamps.autonomous};
    return ACP_OK;
}

static acp_status check_message_state(World *world, const acp_motion_message *m)
{
    if (!is_sane(m->state.forward.speed) || !is_sane(m->state.sidestep.speed) || !is_sane(m->state.turn.speed))
        return refuse(world, ACP_ERROR_ARGUMENT, "a speed of the message is not finite, or too large");
    if (m->state.action_count > ACP_MAX_MESSAGE_ACTIONS)
        return refuse(world, ACP_ERROR_LIMIT, "a message may have at most %d actions", ACP_MAX_MESSAGE_ACTIONS);
    if (m->state.action_count && !m->actions)
        return refuse(world, ACP_ERROR_ARGUMENT, "the message counts actions whose array is null");
    for (uint32_t i = 0; i < m->state.action_count; i++)
        if (!is_sane(m->actions[i].speed))
            return refuse(world, ACP_ERROR_ARGUMENT, "the speed of action %u is not finite, or too large", i);
    return ACP_OK;
}

static acp_status check_motion_message(World *world, const acp_motion_message *m)
{
    switch (m->kind) {
    case ACP_MESSAGE_STATE:
        return check_message_state(world, m);
    case ACP_MESSAGE_MOVE_TO_BODY:
    case ACP_MESSAGE_MOVE_TO:
        if (!is_sane(m->run_rate))
            return refuse(world, ACP_ERROR_ARGUMENT, "the message's run rate is not finite, or too large");
        return check_position(world, &(acp_position){m->cell, m->origin, {1, 0, 0, 0}});
    case ACP_MESSAGE_TURN_TO_BODY:
        if (!is_sane(m->heading))
            return refuse(world, ACP_ERROR_ARGUMENT, "the message's heading is not finite, or too large");
        return ACP_OK;
    case ACP_MESSAGE_TURN_TO:
        return ACP_OK;
    default:
        return refuse(world, ACP_ERROR_ARGUMENT, "%u is not a kind of motion message", m->kind);
    }
}

void acp_motion_message_defaults(acp_motion_message *message, uint32_t size)
{
    if (!message || size < sizeof *message)
        return;
    *message = (acp_motion_message){.size = size, .style = ACP_NON_COMBAT, .run_rate = 1};
    message->state = (acp_intent){ACP_NON_COMBAT, {ACP_READY, 1}, {0, 1}, {0, 1}, 0};
}

acp_status acp_motion_server_motion(acp_world *world, acp_body body, const acp_motion_message *message,
    uint32_t *code)
{
    Actor *actor;
    Params params;
    acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        status = check_message_size(world, message, sizeof *message, "message");
    if (status == ACP_OK)
        status = check_motion_message(world, message);
    if (status == ACP_OK)
        status = read_params(world, message->params, &params);
    if (status == ACP_OK)
        status = ready_target(world, message->target);
    if (status != ACP_OK)
        return status;
    acp_motion_message checked = *message;
    checked.params = &params;
    const bool took_control = receive_motion(actor, &checked);
    if (code)
        *code = took_control;
    return ACP_OK;
}

static acp_status check_autonomy(World *world, uint32_t autonomy)
{
    if (autonomy <= ACP_AUTONOMY_NONE)
        return ACP_OK;
    return refuse(world, ACP_ERROR_ARGUMENT, "%u is not a level of autonomy", autonomy);
}

acp_status acp_motion_server_position(acp_world *world, acp_body body,
    const acp_position_message *message, uint32_t *outcome)
{
    Body *b;
    Actor *actor;
    acp_status status = open_free_body(world, body, &b);
    if (status == ACP_OK)
        status = check_message_size(world, message, sizeof *message, "message");
    if (status == ACP_OK)
        status = check_position(world, &message->position);
    if (status == ACP_OK)
        status = check_autonomy(world, message->autonomy);
    if (status == ACP_OK)
        status = need_actor(world, b, &actor);
    if (status != ACP_OK)
        return status;
    const uint32_t result = receive_position(actor, message);
    if (outcome)
        *outcome = result;
    return ACP_OK;
}

acp_status acp_motion_server_vectors(acp_world *world, acp_body body, const acp_vector_message *message,
    uint32_t *taken)
{
    Actor *actor;
    acp_status status = open_actor(world, body, &actor);
    if (status == ACP_OK)
        status = check_message_size(world, message, sizeof *message, "message");
    if (status == ACP_OK)
        status = check_vector(world, &message->velocity, "velocity");
    if (status == ACP_OK)
        status = check_vector(world, &message->spin, "spin");
    if (status == ACP_OK)
        status = check_autonomy(world, message->autonomy);
    if (status != ACP_OK)
        return status;
    const bool took = receive_vectors(actor, message);
    if (taken)
        *taken = took;
    return ACP_OK;
}

/* Generated from spec/motion/70-messages.nw; edit that file, not this one. */
#include "actor.h"

/* retail: CPhysicsObj::newer_event @0x00451b10 */
/* retail: CPhysics::SetObjectMovement @0x00509690 */
/* retail: CPhysicsObj::MoveOrTeleport @0x00516330 */
/* retail: SmartBox::DoVectorUpdate @0x004521c0 */
/* retail: SmartBox::HandleReceivedPosition @0x00453fd0 */
bool is_newer(uint16_t stamp, uint16_t than)
{
    if (stamp - than > 0x7FFF || /* @0x00451b10 L143024, @0x00509690 L311170 L311179, @0x00516330 L323463 */
        than - stamp > 0x7FFF) /* @0x004521c0 L143467, @0x00453fd0 L145171 */
        return stamp < than; /* @0x00453fd0 L145163 */
    return stamp > than;
}

/* Keeps a stamp if it is newer, and says whether it was. */
/* retail: CPhysicsObj::newer_event @0x00451b10 entry */
bool take_stamp(uint16_t *kept, uint16_t stamp)
{
    if (!is_newer(stamp, *kept)) /* @0x00451b10 L143028 */
        return false;
    *kept = stamp;
    return true;
}

/* retail: CMotionInterp::move_to_interpreted_state @0x005289c0 */
static bool is_newer_action(uint32_t stamp, uint32_t than)
{
    const uint32_t apart = stamp > than ? stamp - than : than - stamp; /* @0x005289c0 L344400 */
    return apart <= 0x3FFF ? stamp > than : stamp < than; /* @0x005289c0 L344404 */
}

/* retail: CMotionInterp::move_to_interpreted_state @0x005289c0 */
static void play_action(Actor *actor, const acp_motion_action *action)
{
    if (!is_newer_action(action->stamp & 0x7FFF, actor->interpreter.action_stamp)) /* @0x005289c0 L344408 */
        return;
    if (action->autonomous && (!has_weenie(actor) || is_the_player(actor))) /* @0x005289c0 L344410 */
        return;
    actor->interpreter.action_stamp = action->stamp & 0x7FFF;
    Params params = default_params();
    params.speed = action->speed;
    do_interpreted(actor, action->command, &params);
}

/* retail: InterpretedMotionState::copy_movement_from @0x0051e750 */
static void copy_movement(Intent *state, const acp_intent *from)
{
    state->style = from->style;
    state->forward = (Channel){from->forward.command, from->forward.speed, ACP_HOLD_UNSET};
    state->sidestep = (Channel){from->sidestep.command, from->sidestep.speed, ACP_HOLD_UNSET};
    state->turn = (Channel){from->turn.command, from->turn.speed, ACP_HOLD_UNSET};
}

/* retail: MovementManager::move_to_interpreted_state @0x00524170 */
/* retail: CMotionInterp::move_to_interpreted_state @0x005289c0 entry */
static void adopt_state(Actor *actor, const acp_motion_message *message)
{
    Interpreter *in = &actor->interpreter;
    in->raw.style = message->state.style;
    cancel_move_to(actor);
    const bool bars_jump = pose_bars_jump(in->interpreted.forward.command);
    copy_movement(&in->interpreted, &message->state);
    reapply_motion(actor, bars_jump);
    for (uint32_t i = 0; i < message->state.action_count; i++) /* @0x005289c0 L344396 */
        play_action(actor, &message->actions[i]);
}

/* retail: MovementParameters::UnPackNet @0x0052ac50 */
static Params params_on_the_wire(const acp_motion_message *message)
{
    const Params *sent = message->params;
    Params params = default_params();
    switch (message->kind) {
    case ACP_MESSAGE_MOVE_TO_BODY: /* @0x0052ac50 L346371 */
    case ACP_MESSAGE_MOVE_TO: /* @0x0052ac50 L346372 */
        params.distance = sent->distance;
        params.min_distance = sent->min_distance;
        params.fail_distance = sent->fail_distance;
        params.threshold = sent->threshold;
        break;
    }
    params.flags = sent->flags; /* @0x0052ac50 L346359 L346360 L346363 L346364 */
    params.speed = sent->speed; /* @0x0052ac50 L346391 L346392 */
    params.heading = sent->heading;
    return params;
}

/* retail: MovementManager::unpack_movement @0x00524440 */
/* retail: CMotionInterp::InqStyle @0x00527b10 */
static void follow_message(Actor *actor, const acp_motion_message *message)
{
    Interpreter *in = &actor->interpreter;
    if (!in->exists) /* @0x00524440 L339516 */
        return;
    cancel_move_to(actor);
    unstick(actor);
    const Params defaults = default_params();
    if (message->style != in->interpreted.style) /* @0x00524440 L339541 */
        do_motion(actor, message->style, &defaults);
    Params params = params_on_the_wire(message);
    const acp_position place = {message->cell, message->origin, {1, 0, 0, 0}};
    switch (message->kind) {
    case ACP_MESSAGE_STATE: /* @0x00524440 L339545 */
        adopt_state(actor, message);
        if (message->target) /* @0x00524440 L339558 */
            stick_to(actor, message->target); /* @0x00524440 L339547 */
        in->long_jump = message->long_jump;
        break;
    case ACP_MESSAGE_MOVE_TO_BODY: /* @0x00524440 L339563 */
        in->known_run_rate = message->run_rate;
        if (find_target(actor->world, message->target)) /* @0x00524440 L339572 */
            move_to_body(actor, message->target, &params);
        else
            start_move_to_position(actor, &place, &params);
        break;
    case ACP_MESSAGE_MOVE_TO: /* @0x00524440 L339577 */
        in->known_run_rate = message->run_rate;
        start_move_to_position(actor, &place, &params);
        break;
    case ACP_MESSAGE_TURN_TO_BODY: /* @0x00524440 L339588 */
        if (find_target(actor->world, message->target)) { /* @0x00524440 L339596 */
            turn_to_body(actor, message->target, &params);
        } else {
            params.heading = message->heading;
            start_turn_to_heading(actor, &params);
        }
        break;
    case ACP_MESSAGE_TURN_TO: /* @0x00524440 L339611 */
        start_turn_to_heading(actor, &params);
        break;
    }
}

/* True if the server has thereby taken control of the client's own player. */
/* retail: CPhysics::SetObjectMovement @0x00509690 entry */
bool receive_motion(Actor *actor, const acp_motion_message *message)
{
    Stamps *stamps = &actor->stamps;
    if (!is_newer((uint16_t)message->stamp, stamps->movement)) /* @0x00509690 L311174 */
        return false;
    stamps->movement = (uint16_t)message->stamp;
    if (is_newer(stamps->control, (uint16_t)message->control_stamp)) /* @0x00509690 L311183 */
        return false;
    stamps->control = (uint16_t)message->control_stamp;
    if (message->autonomous && is_the_player(actor)) /* @0x00509690 L311188 */
        return false;
    stamps->autonomous = message->autonomous;
    make_empty_manager(actor);
    follow_message(actor, message);
    return is_the_player(actor); /* @0x00509690 L311166 L311192 */
}

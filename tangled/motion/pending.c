/* Generated from spec/motion/42-pending.nw; edit that file, not this one. */
#include "actor.h"

static void drop_oldest_awaited(Interpreter *in)
{
    memmove(in->pending, in->pending + 1, --in->pending_count * sizeof *in->pending);
    in->pending[in->pending_count] = (Awaited){false, false};
}

static void count_action_out(Interpreter *in)
{
    end_oldest_action(&in->interpreted);
    end_oldest_action(&in->raw);
}

/* retail: CMotionInterp::add_to_queue @0x00527b80 */
void await_motion(Actor *actor, uint32_t motion, bool bars_jump)
{
    Interpreter *in = &actor->interpreter;
    if (in->pending_count == MAX_AWAITED) { /* AC-120 */
        if (in->pending[0].is_action) /* AC-120 */
            count_action_out(in);
        drop_oldest_awaited(in);
    }
    in->pending[in->pending_count++] = (Awaited){(motion & IS_ACTION) != 0, bars_jump};
}

/* retail: CMotionInterp::contact_allows_move @0x00528240 */
static bool footing_allows(const Actor *actor, uint32_t motion)
{
    const Body *body = actor->body;
    const bool turns = motion == ACP_TURN_RIGHT || motion == ACP_TURN_LEFT; /* @0x00528240 L343893 */
    if (turns || motion == ACP_FALLING || motion == ACP_DEAD) /* @0x00528240 L343895 L343898 */
        return true;
    if (is_thing(actor)) /* @0x00528240 L343903 */
        return true;
    if (!(body->flags & ACP_GRAVITY)) /* @0x00528240 L343909 */
        return true;
    return body->transient & ACP_CONTACT && body->transient & ACP_ON_WALKABLE; /* @0x00528240 L343912 L343914 */
}

static bool aims_long_jump(const Actor *actor, uint32_t motion)
{
    return actor->interpreter.long_jump &&
        (motion == ACP_WALK_FORWARD || motion == ACP_RUN_FORWARD || motion == ACP_SIDESTEP_RIGHT);
}

/* retail: CMotionInterp::DoInterpretedMotion @0x00528360 */
/* retail: CMotionInterp::StopInterpretedMotion @0x00528470 */
/* retail: CMotionInterp::StopCompletely @0x00527e40 */
/* retail: CMotionInterp::apply_interpreted_movement @0x00528600 */
void skip_links_if_nowhere(Actor *actor)
{
    if (!actor->body->cell) /* @0x00528360 L344027, @0x00528470 L344068, @0x00527e40 L343628, @0x00528600 L344215 */
        remove_links(actor);
}

/* retail: CMotionInterp::DoInterpretedMotion @0x00528360 */
static bool link_bars_jump(const Actor *actor, uint32_t motion, const Params *params)
{
    if (params->flags & ACP_DISABLE_JUMP_DURING_LINK) /* @0x00528360 L343996 */
        return true;
    const bool bars = pose_bars_jump(motion);
    if (!bars && !(motion & IS_ACTION)) /* @0x00528360 L344003 */
        return pose_bars_jump(actor->interpreter.interpreted.forward.command);
    return bars;
}

/* retail: CMotionInterp::DoInterpretedMotion @0x00528360 */
static uint32_t play_motion(Actor *actor, uint32_t motion, const Params *params)
{
    if (motion == ACP_DEAD) /* @0x00528360 L343991 */
        remove_links(actor);
    const uint32_t code = table_do(actor, motion, params->speed);
    if (!code) /* @0x00528360 L343994 */
        await_motion(actor, motion, link_bars_jump(actor, motion, params));
    return code;
}

/* retail: CMotionInterp::DoInterpretedMotion @0x00528360 entry */
uint32_t do_interpreted(Actor *actor, uint32_t motion, const Params *params)
{
    uint32_t code = 0;
    if (!footing_allows(actor, motion)) { /* @0x00528360 L343987 */
        if (motion & IS_ACTION) /* @0x00528360 L344020 */
            code = ACP_CODE_IN_THE_AIR;
    } else if (!aims_long_jump(actor, motion)) { /* @0x00528360 L343989 */
        code = play_motion(actor, motion, params);
    }
    if (!code && params->flags & ACP_MODIFY_INTERPRETED_STATE) /* @0x00528360 L344008 L344015 */
        note_interpreted(&actor->interpreter.interpreted, motion, params->speed);
    skip_links_if_nowhere(actor);
    return code;
}

/* retail: CMotionInterp::StopInterpretedMotion @0x00528470 */
/* retail: CMotionInterp::apply_interpreted_movement @0x00528600 */
static uint32_t stop_playing(Actor *actor, uint32_t motion, const Params *params)
{
    const uint32_t code = table_stop(actor, motion);
    if (!code) { /* @0x00528470 L344057, @0x00528600 L344206 */
        await_motion(actor, ACP_READY, false);
        if (params->flags & ACP_MODIFY_INTERPRETED_STATE) /* @0x00528470 L344061, @0x00528600 L344209 */
            strike_interpreted(&actor->interpreter.interpreted, motion);
    }
    skip_links_if_nowhere(actor);
    return code;
}

/* retail: CMotionInterp::StopInterpretedMotion @0x00528470 entry */
uint32_t stop_interpreted(Actor *actor, uint32_t motion, const Params *params)
{
    if (footing_allows(actor, motion) && !aims_long_jump(actor, motion)) /* @0x00528470 L344046 */
        return stop_playing(actor, motion, params);
    if (params->flags & ACP_MODIFY_INTERPRETED_STATE) /* @0x00528470 L344050 */
        strike_interpreted(&actor->interpreter.interpreted, motion);
    skip_links_if_nowhere(actor);
    return 0;
}

/* retail: CMotionInterp::MotionDone @0x00527ec0 */
/* retail: CMotionInterp::HandleExitWorld @0x00527f30 */
static void end_oldest_awaited(Actor *actor)
{
    Interpreter *in = &actor->interpreter;
    if (in->pending[0].is_action) { /* @0x00527ec0 L343657, @0x00527f30 L343694 */
        unstick(actor);
        count_action_out(in);
    }
    if (in->pending_count) /* @0x00527ec0 L343664, @0x00527f30 L343701 */
        drop_oldest_awaited(in);
}

/* retail: CMotionInterp::MotionDone @0x00527ec0 entry */
void end_pending_motion(Actor *actor)
{
    if (actor->interpreter.pending_count) /* @0x00527ec0 L343655 */
        end_oldest_awaited(actor);
}

/* retail: CMotionInterp::HandleExitWorld @0x00527f30 entry */
void drain_pending_motions(Actor *actor)
{
    while (actor->interpreter.pending_count) /* @0x00527f30 L343689 */
        end_oldest_awaited(actor);
}

static void play_channel(Actor *actor, Channel channel, Params *params)
{
    params->speed = channel.speed;
    do_interpreted(actor, channel.command, params);
}

/* retail: CMotionInterp::apply_interpreted_movement @0x00528600 entry */
static void play_interpreted_state(Actor *actor, bool bars_jump)
{
    Interpreter *in = &actor->interpreter;
    const Intent *state = &in->interpreted;
    Params params = default_params();
    params.flags &= ~(uint32_t)ACP_MODIFY_INTERPRETED_STATE;
    params.flags |= bars_jump * ACP_DISABLE_JUMP_DURING_LINK;
    if (state->forward.command == ACP_RUN_FORWARD) /* @0x00528600 L344162 */
        in->known_run_rate = state->forward.speed;
    do_interpreted(actor, state->style, &params);
    if (!footing_allows(actor, state->forward.command)) { /* @0x00528600 L344165 */
        do_interpreted(actor, ACP_FALLING, &params);
    } else if (in->long_jump) { /* @0x00528600 L344167 */
        do_interpreted(actor, ACP_READY, &params);
        stop_interpreted(actor, ACP_SIDESTEP_RIGHT, &params);
    } else {
        play_channel(actor, state->forward, &params);
        if (state->sidestep.command) /* @0x00528600 L344179 */
            play_channel(actor, state->sidestep, &params);
        else
            stop_interpreted(actor, ACP_SIDESTEP_RIGHT, &params);
    }
    if (state->turn.command) /* @0x00528600 L344196 */
        play_channel(actor, state->turn, &params);
    else
        stop_playing(actor, ACP_TURN_RIGHT, &params);
}

static bool moves_by_keys(const Actor *actor)
{
    return (!has_weenie(actor) || is_the_player(actor)) && actor->stamps.autonomous;
}

static void interpret_channel(Actor *actor, Channel raw, Channel *channel)
{
    *channel = (Channel){raw.command, raw.speed, ACP_HOLD_UNSET};
    adjust_motion(actor, &channel->command, &channel->speed, raw.hold_key);
}

/* retail: CMotionInterp::apply_raw_movement @0x005287e0 */
static void interpret_raw_state(Actor *actor)
{
    Interpreter *in = &actor->interpreter;
    in->interpreted.style = in->raw.style;
    interpret_channel(actor, in->raw.forward, &in->interpreted.forward);
    interpret_channel(actor, in->raw.sidestep, &in->interpreted.sidestep);
    interpret_channel(actor, in->raw.turn, &in->interpreted.turn);
}

/* retail: CMotionInterp::apply_current_movement @0x00528870 */
void reapply_motion(Actor *actor, bool bars_jump)
{
    if (moves_by_keys(actor)) /* @0x00528870 L344310 */
        interpret_raw_state(actor);
    play_interpreted_state(actor, bars_jump);
}

/* retail: CMotionInterp::ReportExhaustion @0x005288d0 */
/* retail: CMotionInterp::SetWeenieObject @0x00528920 */
void reapply_for_skills(Actor *actor)
{
    if (moves_by_keys(actor)) /* @0x005288d0 L344327, @0x00528920 L344345 */
        interpret_raw_state(actor);
    play_interpreted_state(actor, false);
}

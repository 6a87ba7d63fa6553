/* Generated from spec/motion/41-interpreting.nw; edit that file, not this one. */
#include "actor.h"

#define IS_CHAT_EMOTE 0x02000000u

#define RUNNING_TURN 1.5f
#define FASTEST_SIDESTEP 3.0

/* retail: CMotionInterp::apply_run_to_command @0x00527be0 entry */
static void quicken(Actor *actor, uint32_t *command, float *speed)
{
    const double quickened = (double)run_rate(actor) * *speed;
    switch (*command) {
    case ACP_WALK_FORWARD: /* @0x00527be0 L343463 */
        if (*speed > 0) /* @0x00527be0 L343464 */
            *command = ACP_RUN_FORWARD;
        *speed = (float)quickened;
        if (!is_sane(*speed)) /* AC-121 */
            *speed = copysignf(ACP_MAX_MAGNITUDE, *speed);
        break;
    case ACP_TURN_RIGHT: /* @0x00527be0 L343468 */
        *speed *= RUNNING_TURN;
        break;
    case ACP_SIDESTEP_RIGHT: /* @0x00527be0 L343471 */
        *speed = (float)quickened;
        if (fabs(quickened) > FASTEST_SIDESTEP) /* @0x00527be0 L343474 */
            *speed = quickened > 0 ? FASTEST_SIDESTEP : -FASTEST_SIDESTEP; /* @0x00527be0 L343476 */
        break;
    }
}

#define BACKWARDS_SHARE 0.65f
#define SIDESTEP_SHARE ((double)WALK_SPEED / SIDESTEP_SPEED * 0.5)

/* retail: CMotionInterp::adjust_motion @0x00528010 */
void adjust_motion(Actor *actor, uint32_t *command, float *speed, uint32_t hold_key)
{
    if (is_thing(actor)) /* @0x00528010 L343759 */
        return;
    if (*command <= ACP_TURN_LEFT) { /* @0x00528010 L343762 */
        if (*command == ACP_TURN_LEFT) { /* @0x00528010 L343764 */
            *command = ACP_TURN_RIGHT;
            *speed = -*speed;
        } else if (*command == ACP_RUN_FORWARD) { /* @0x00528010 L343772 */
            return;
        } else if (*command == ACP_WALK_BACKWARDS) { /* @0x00528010 L343774 */
            *command = ACP_WALK_FORWARD;
            *speed *= -BACKWARDS_SHARE;
        }
    } else {
        if (*command == ACP_SIDESTEP_RIGHT) { /* @0x00528010 L343783 */
            *speed = (float)(SIDESTEP_SHARE * *speed);
        } else if (*command == ACP_SIDESTEP_LEFT) { /* @0x00528010 L343789 */
            *command = ACP_SIDESTEP_RIGHT;
            *speed = (float)(SIDESTEP_SHARE * -*speed);
        }
    }
    if (hold_key == ACP_HOLD_UNSET) /* @0x00528010 L343798 */
        hold_key = actor->interpreter.hold_key;
    if (hold_key == ACP_HOLD_RUN) /* @0x00528010 L343801 */
        quicken(actor, command, speed);
}

/* retail: CMotionInterp::SetHoldKey @0x00528bb0 */
static void set_hold_key(Actor *actor, uint32_t key)
{
    Interpreter *in = &actor->interpreter;
    if (key == in->hold_key) /* @0x00528bb0 L344507 */
        return;
    if (key != ACP_HOLD_UNSET) { /* @0x00528bb0 L344509 L344517 */
        in->hold_key = key;
        reapply_motion(actor, false);
    }
}

/* retail: CMotionInterp::set_hold_run @0x00528b70 */
void hold_run(Actor *actor, bool held)
{
    Interpreter *in = &actor->interpreter;
    if (held != (in->hold_key == ACP_HOLD_RUN)) { /* @0x00528b70 L344494 */
        in->hold_key = ACP_HOLD_NONE + (uint32_t)held;
        reapply_motion(actor, false);
    }
}

/* Returns zero, or retail's code for why not. */
/* retail: CMotionInterp::DoMotion @0x00528d20 */
uint32_t do_motion(Actor *actor, uint32_t command, const Params *params)
{
    Interpreter *in = &actor->interpreter;
    if (params->flags & ACP_CANCEL_MOVE_TO) /* @0x00528d20 L344633 */
        cancel_move_to(actor);
    if (params->flags & ACP_SET_HOLD_KEY) /* @0x00528d20 L344636 */
        set_hold_key(actor, params->hold_key);
    uint32_t motion = command;
    Params adjusted = *params;
    adjust_motion(actor, &motion, &adjusted.speed, params->hold_key);
    if (in->interpreted.style != ACP_NON_COMBAT) { /* @0x00528d20 L344639 */
        if (command == ACP_CROUCH) /* @0x00528d20 L344641 */
            return ACP_CODE_CROUCH_IN_COMBAT;
        if (command == ACP_SITTING) /* @0x00528d20 L344643 */
            return ACP_CODE_SIT_IN_COMBAT;
        if (command == ACP_SLEEPING) /* @0x00528d20 L344645 */
            return ACP_CODE_SLEEP_IN_COMBAT;
        if (command & IS_CHAT_EMOTE) /* @0x00528d20 L344647 */
            return ACP_CODE_EMOTE_IN_COMBAT;
    }
    if (command & IS_ACTION && in->interpreted.actions >= 6) /* @0x00528d20 L344650 */
        return ACP_CODE_TOO_MANY_ACTIONS;
    const uint32_t code = do_interpreted(actor, motion, &adjusted);
    if (code) /* @0x00528d20 L344657 */
        return code;
    if (params->flags & ACP_MODIFY_RAW_STATE) /* @0x00528d20 L344660 */
        note_raw(&in->raw, command, params);
    return 0;
}

/* retail: CMotionInterp::StopMotion @0x00528530 */
uint32_t stop_motion(Actor *actor, uint32_t command, const Params *params)
{
    if (params->flags & ACP_CANCEL_MOVE_TO) /* @0x00528530 L344106 */
        cancel_move_to(actor);
    uint32_t motion = command;
    Params adjusted = *params;
    adjust_motion(actor, &motion, &adjusted.speed, params->hold_key);
    const uint32_t code = stop_interpreted(actor, motion, &adjusted);
    if (code) /* @0x00528530 L344130 */
        return code;
    if (params->flags & ACP_MODIFY_RAW_STATE) /* @0x00528530 L344133 */
        strike_raw(&actor->interpreter.raw, command);
    return 0;
}

static void empty_channels(Intent *intent)
{
    intent->forward.command = ACP_READY;
    intent->forward.speed = 1;
    intent->sidestep.command = intent->turn.command = 0;
}

/* retail: CMotionInterp::StopCompletely @0x00527e40 entry */
void clear_channels(Actor *actor)
{
    Interpreter *in = &actor->interpreter;
    cancel_move_to(actor);
    const bool bars_jump = pose_bars_jump(in->interpreted.forward.command);
    empty_channels(&in->raw);
    empty_channels(&in->interpreted);
    table_stop_completely(actor);
    await_motion(actor, ACP_READY, bars_jump);
    skip_links_if_nowhere(actor);
}

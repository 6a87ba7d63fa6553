/* Generated from spec/motion/40-two-states.nw; edit that file, not this one. */
#include "actor.h"

/* retail: RawMotionState::ApplyMotion @0x0051eb60 */
static Channel raw_channel(uint32_t command, const Params *params)
{
    if (params->flags & ACP_SET_HOLD_KEY) /* @0x0051eb60 L332864 L332879 L332897 */
        return (Channel){command, params->speed, ACP_HOLD_UNSET};
    return (Channel){command, params->speed, params->hold_key};
}

/* retail: RawMotionState::ApplyMotion @0x0051eb60 entry */
void note_raw(Intent *raw, uint32_t command, const Params *params)
{
    switch (command) {
    case ACP_SIDESTEP_RIGHT: /* @0x0051eb60 L332860 */
    case ACP_SIDESTEP_LEFT: /* @0x0051eb60 L332861 */
        raw->sidestep = raw_channel(command, params);
        break;
    case ACP_TURN_RIGHT: /* @0x0051eb60 L332875 */
    case ACP_TURN_LEFT: /* @0x0051eb60 L332876 */
        raw->turn = raw_channel(command, params);
        break;
    default: /* @0x0051eb60 L332890 */
        if (command & IS_SUBSTATE) { /* @0x0051eb60 L332891 */
            if (command != ACP_RUN_FORWARD) /* @0x0051eb60 L332893 */
                raw->forward = raw_channel(command, params);
        } else if (!(command & IS_STYLE)) { /* @0x0051eb60 L332909 */
            if (command & IS_ACTION) /* @0x0051eb60 L332911 */
                raw->actions++;
        } else if (command != raw->style) { /* @0x0051eb60 L332914 */
            raw->style = command;
            raw->forward.command = ACP_READY;
        }
    }
}

/* retail: RawMotionState::RemoveMotion @0x0051e6e0 */
/* retail: InterpretedMotionState::RemoveMotion @0x0051e790 */
static void strike_substate_or_stance(Intent *intent, uint32_t command)
{
    if (command & IS_SUBSTATE) { /* @0x0051e6e0 L332508, @0x0051e790 L332547 */
        if (command == intent->forward.command) { /* @0x0051e6e0 L332510, @0x0051e790 L332549 */
            intent->forward.command = ACP_READY;
            intent->forward.speed = 1;
        }
    } else if (command & IS_STYLE && command == intent->style) { /* @0x0051e6e0 L332516, @0x0051e790 L332555 */
        intent->style = ACP_NON_COMBAT;
    }
}

/* retail: RawMotionState::RemoveMotion @0x0051e6e0 entry */
void strike_raw(Intent *raw, uint32_t command)
{
    switch (command) {
    case ACP_SIDESTEP_RIGHT: /* @0x0051e6e0 L332499 */
    case ACP_SIDESTEP_LEFT: /* @0x0051e6e0 L332500 */
        raw->sidestep.command = 0;
        break;
    case ACP_TURN_RIGHT: /* @0x0051e6e0 L332503 */
    case ACP_TURN_LEFT: /* @0x0051e6e0 L332504 */
        raw->turn.command = 0;
        break;
    default: /* @0x0051e6e0 L332507 */
        strike_substate_or_stance(raw, command);
    }
}

/* retail: InterpretedMotionState::ApplyMotion @0x0051ea40 */
void note_interpreted(Intent *intent, uint32_t command, float speed)
{
    const Channel channel = {command, speed, ACP_HOLD_UNSET};
    if (command == ACP_TURN_RIGHT) { /* @0x0051ea40 L332761 */
        intent->turn = channel;
    } else if (command == ACP_SIDESTEP_RIGHT) { /* @0x0051ea40 L332766 */
        intent->sidestep = channel;
    } else if (command & IS_SUBSTATE) { /* @0x0051ea40 L332771 */
        intent->forward = channel;
    } else if (command & IS_STYLE) { /* @0x0051ea40 L332776 */
        intent->style = command;
        intent->forward.command = ACP_READY;
    } else if (command & IS_ACTION) { /* @0x0051ea40 L332778 */
        intent->actions++;
    }
}

/* retail: InterpretedMotionState::RemoveMotion @0x0051e790 entry */
void strike_interpreted(Intent *intent, uint32_t command)
{
    if (command == ACP_TURN_RIGHT) /* @0x0051e790 L332539 */
        intent->turn.command = 0;
    else if (command == ACP_SIDESTEP_RIGHT) /* @0x0051e790 L332543 */
        intent->sidestep.command = 0;
    else
        strike_substate_or_stance(intent, command);
}

/* retail: RawMotionState::RemoveAction @0x0051e8a0 */
/* retail: InterpretedMotionState::RemoveAction @0x0051ead0 */
void end_oldest_action(Intent *intent)
{
    if (intent->actions) /* @0x0051e8a0 L332626, @0x0051ead0 L332799 */
        intent->actions--;
}

/* Generated from spec/motion/56-legs.nw; edit that file, not this one. */
#include "actor.h"

Params autopilot_params(float speed, uint32_t hold_key)
{
    Params keys = default_params();
    keys.flags &= ~(uint32_t)ACP_CANCEL_MOVE_TO;
    keys.speed = speed;
    keys.hold_key = hold_key;
    return keys;
}

/* retail: MoveToManager::_DoMotion @0x00529010 */
static uint32_t press_key(Actor *actor, uint32_t command, Params *keys)
{
    need_interpreter(actor);
    adjust_motion(actor, &command, &keys->speed, keys->hold_key);
    return do_interpreted(actor, command, keys);
}

/* retail: MoveToManager::_StopMotion @0x00529080 */
void release_key(Actor *actor, uint32_t command, Params *keys)
{
    need_interpreter(actor);
    adjust_motion(actor, &command, &keys->speed, keys->hold_key);
    stop_interpreted(actor, command, keys);
}

/* retail: MovementParameters::towards_and_away @0x0052a9a0 */
static Gait keep_within_range(const Params *params, float distance)
{
    if (!(distance <= params->distance)) /* @0x0052a9a0 L346155 */
        return (Gait){.command = ACP_WALK_FORWARD};
    if ((double)distance - params->min_distance >= EPSILON) /* @0x0052a9a0 L346157 */
        return (Gait){0};
    return (Gait){.command = ACP_WALK_BACKWARDS, .retreats = true};
}

/* retail: MovementParameters::get_command @0x0052aa00 */
Gait choose_gait(const Params *params, float distance)
{
    const uint32_t flags = params->flags;
    Gait gait = {0};
    if (!(flags & ACP_MOVE_AWAY)) { /* @0x0052aa00 L346185 L346192 */
        if (distance > params->distance) /* @0x0052aa00 L346195 */
            gait.command = ACP_WALK_FORWARD;
    } else if (flags & ACP_MOVE_TOWARDS) { /* @0x0052aa00 L346183 */
        gait = keep_within_range(params, distance);
    } else if (distance < params->min_distance) { /* @0x0052aa00 L346206 */
        gait = (Gait){.command = ACP_WALK_FORWARD, .retreats = true};
    }
    const bool is_far = (double)distance - params->distance > params->threshold;
    const bool runs = flags & ACP_CAN_CHARGE || (flags & ACP_CAN_RUN && (!(flags & ACP_CAN_WALK) || is_far));
    gait.hold_key = runs ? ACP_HOLD_RUN : ACP_HOLD_NONE; /* @0x0052aa00 L346217 */
    return gait;
}

/* retail: MoveToManager::GetCurrentDistance @0x005291b0 */
float distance_to_goal(const Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    if (move->params.flags & ACP_USE_SPHERES) /* @0x005291b0 L344873 */
        return (float)gap_between(column_of(actor->body), move->goal);
    return (float)distance_to(spot_of(&actor->body->position), move->goal.foot);
}

/* retail: MoveToManager::RemovePendingActionsHead @0x00529380 */
/* retail: MoveToManager::BeginMoveForward @0x00529a00 */
/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 */
/* retail: MoveToManager::HandleTurnToHeading @0x0052a0c0 */
static void drop_leg(MoveTo *move)
{
    if (move->leg_count > 0) /* @0x00529380 L344969, @0x00529a00 L345440, @0x00529d80 L345671, @0x0052a0c0 L345746 */
        memmove(move->legs, move->legs + 1, --move->leg_count * sizeof *move->legs);
}

/* retail: MoveToManager::BeginTurnToHeading @0x00529b90 */
static void begin_turn(Actor *actor)
{
    MoveTo *move = &actor->move_to;
    if (motions_pending(actor)) /* @0x00529b90 L345480 */
        return;
    const double angle = turn_between((float)facing(&actor->body->position.frame), move->legs[0].heading, true);
    const bool rightward = angle <= 180;
    if (rightward ? !(angle > EPSILON) : angle + EPSILON >= 360) { /* @0x00529b90 L345487 L345497 */ /* @0x00529b90 L345485 */
        drop_leg(move);
        begin_leg(actor);
        return;
    }
    const uint32_t key = rightward ? ACP_TURN_RIGHT : ACP_TURN_LEFT; /* @0x00529b90 L345485 */
    Params keys = autopilot_params(move->params.speed, move->params.hold_key);
    const uint32_t refusal = press_key(actor, key, &keys);
    if (refusal) { /* @0x00529b90 L345508 */
        abandon_move_to(actor, refusal);
        return;
    }
    move->key = key;
    move->last_heading = (float)angle;
}

/* retail: MoveToManager::HandleTurnToHeading @0x0052a0c0 */
/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 */
static void count_stall(Actor *actor)
{
    if (!is_interpolating(actor) && !motions_pending(actor)) /* @0x0052a0c0 L345768, @0x00529d80 L345658 */
        actor->move_to.stalls++;
}

/* retail: MoveToManager::HandleTurnToHeading @0x0052a0c0 entry */
static void watch_turn(Actor *actor)
{
    MoveTo *move = &actor->move_to;
    if (move->key != ACP_TURN_RIGHT && move->key != ACP_TURN_LEFT) { /* @0x0052a0c0 L345734 */
        begin_turn(actor);
        return;
    }
    const bool rightward = move->key == ACP_TURN_RIGHT;
    const float heading = (float)facing(&actor->body->position.frame);
    if (has_turned_past(heading, move->legs[0].heading, rightward)) { /* @0x0052a0c0 L345740 */
        move->stalls = 0;
        set_heading(actor->body, move->legs[0].heading);
        drop_leg(move);
        Params keys = autopilot_params(1, move->params.hold_key);
        release_key(actor, move->key, &keys);
        move->key = 0;
        begin_leg(actor);
        return;
    }
    const double progress = turn_between(move->last_heading, heading, rightward);
    move->last_heading = heading;
    if (progress >= 180 || progress <= EPSILON) /* @0x0052a0c0 L345764 */
        count_stall(actor);
    else
        move->stalls = 0;
}

/* retail: MoveToManager::BeginMoveForward @0x00529a00 entry */
static void begin_journey(Actor *actor)
{
    MoveTo *move = &actor->move_to;
    const float distance = distance_to_goal(actor);
    const Gait gait = choose_gait(&move->params, distance);
    if (!gait.command) { /* @0x00529a00 L345408 */
        drop_leg(move);
        begin_leg(actor);
        return;
    }
    Params keys = autopilot_params(move->params.speed, gait.hold_key);
    const uint32_t refusal = press_key(actor, gait.command, &keys);
    if (refusal) { /* @0x00529a00 L345416 */
        abandon_move_to(actor, refusal);
        return;
    }
    move->key = gait.command;
    move->is_retreating = gait.retreats;
    move->params.hold_key = gait.hold_key;
    move->first = move->latest = (Milestone){distance, actor->world->clock.now};
}

/* The angle between the bearing of the goal and the way that the body should face. */
/* retail: MovementParameters::get_desired_heading @0x0052aad0 */
static double stance_to_goal(const MoveTo *move)
{
    if (move->key == ACP_WALK_FORWARD) /* @0x0052aad0 L346226 */
        return move->is_retreating ? 180 : 0; /* @0x0052aad0 L346228 */
    return 0;
}

/* The key that turns the body back on course, or zero. */
/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 */
static uint32_t key_to_steer_by(const Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    const Position *at = &actor->body->position;
    if (motions_pending(actor)) /* @0x00529d80 L345618 */
        return 0;
    const double sum = stance_to_goal(move) + (float)heading_to(spot_of(at), move->goal.foot);
    const float course = sum >= 360 ? (float)sum - 360 : (float)sum; /* @0x00529d80 L345629 */
    const double error = clockwise(course - facing(&at->frame));
    if (error <= 20 || error >= 340) /* @0x00529d80 L345636 */
        return 0;
    return error >= 180 ? ACP_TURN_LEFT : ACP_TURN_RIGHT; /* @0x00529d80 L345647 */
}

/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 */
static void correct_course(Actor *actor, Params *keys)
{
    MoveTo *move = &actor->move_to;
    const uint32_t key = key_to_steer_by(actor);
    if (key == move->steering_key) /* @0x00529d80 L345621 L345639 L345649 */
        return;
    if (key) /* @0x00529d80 L345621 L345639 L345649 */
        press_key(actor, key, keys);
    else
        release_key(actor, move->steering_key, keys);
    move->steering_key = key;
}

/* retail: MoveToManager::CheckProgressMade @0x005290f0 */
static bool is_too_slow(const MoveTo *move, Milestone since, float distance, double now)
{
    const double closed = (double)since.distance - distance;
    return (move->is_retreating ? -closed : closed) / (now - since.time) < 0.25; /* @0x005290f0 L344846 L344848 */
}

/* retail: MoveToManager::CheckProgressMade @0x005290f0 entry */
static bool is_making_progress(MoveTo *move, float distance, double now)
{
    if (!(now - move->latest.time > 1)) /* @0x005290f0 L344843 */
        return true;
    if (is_too_slow(move, move->latest, distance, now)) /* @0x005290f0 L344847 */
        return false;
    move->latest = (Milestone){distance, now};
    return !is_too_slow(move, move->first, distance, now);
}

/* retail: MoveToManager::HandleMoveToPosition @0x00529d80 entry */
static void watch_journey(Actor *actor)
{
    MoveTo *move = &actor->move_to;
    Params keys = autopilot_params(move->params.speed, move->params.hold_key);
    correct_course(actor, &keys);
    const float distance = distance_to_goal(actor);
    if (!is_making_progress(move, distance, actor->world->clock.now)) { /* @0x00529d80 L345656 */
        count_stall(actor);
    } else {
        move->stalls = 0;
        const bool is_near = distance <= move->params.distance, is_clear = !(distance < move->params.min_distance);
        const bool has_arrived = move->is_retreating ? is_clear : is_near; /* @0x00529d80 L345665 */
        if (has_arrived) { /* @0x00529d80 L345667 L345688 */
            drop_leg(move);
            release_key(actor, move->key, &keys);
            move->key = 0;
            if (move->steering_key) { /* @0x00529d80 L345680 */
                release_key(actor, move->steering_key, &keys);
                move->steering_key = 0;
            }
            begin_leg(actor);
        } else if (distance_to(move->start, spot_of(&actor->body->position)) > move->params.fail_distance) { /* @0x00529d80 L345691 */
            abandon_move_to(actor, ACP_CODE_TOO_FAR);
        }
    }
    if (!move->target) /* @0x00529d80 L345694 */
        return;
    const double speed = length_of(actor->body->achieved_velocity);
    if (!(speed > 0.1f)) /* @0x00529d80 L345700 */
        return;
    if (fabs(distance / speed - actor->targets.lead) > 1) /* @0x00529d80 L345703 */
        set_lead(actor, distance / speed);
}

/* retail: MoveToManager::BeginNextNode @0x00529cb0 */
void begin_leg(Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    if (move->leg_count > 0) { /* @0x00529cb0 L345535 */
        if (move->legs[0].is_turn) /* @0x00529cb0 L345538 L345540 */
            begin_turn(actor);
        else
            begin_journey(actor);
    } else if (move->params.flags & ACP_STICKY) { /* @0x00529cb0 L345548 */
        const acp_body target = move->target;
        const float radius = move->goal.radius;
        finish_move_to(actor);
        start_sticking(actor, target, radius);
    } else {
        finish_move_to(actor);
    }
}

/* retail: MoveToManager::UseTime @0x0052a780 */
void move_to_tick(Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    if (!(actor->body->transient & ACP_CONTACT)) /* @0x0052a780 L346027 */
        return;
    if (move->leg_count == 0) /* @0x0052a780 L346030 */
        return;
    if (move->legs[0].is_turn) /* @0x0052a780 L346035 L346037 */
        watch_turn(actor);
    else
        watch_journey(actor);
}

/* retail: MoveToManager::HitGround @0x00529d70 */
void move_to_landed(Actor *actor)
{
    if (actor->move_to.kind) /* @0x00529d70 L345572 */
        begin_leg(actor);
}

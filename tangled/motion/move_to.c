/* Generated from spec/motion/54-move-to.nw; edit that file, not this one. */
#include "actor.h"

#include <float.h>

/* retail: MoveToManager::InitializeLocalVariables @0x00529250 */
/* retail: MoveToManager::MoveToManager @0x005293b0 */
void init_move_to(Actor *actor)
{
    const Milestone none = {FLT_MAX, actor->world->clock.now};
    actor->move_to = (MoveTo){.params = actor->move_to.params, .latest = none, .first = none};
    actor->move_to.params.flags = 0;
}

/* retail: MoveToManager::CleanUp @0x005295c0 */
static void let_go(Actor *actor, uint32_t why)
{
    const MoveTo *move = &actor->move_to;
    if (move->kind) /* AC-137 */
        announce(actor, ACP_MOVE_TO_DONE, 0, why);
    Params keys = autopilot_params(1, move->params.hold_key);
    if (move->key) /* @0x005295c0 L345159 */
        release_key(actor, move->key, &keys);
    if (move->steering_key) /* @0x005295c0 L345162 */
        release_key(actor, move->steering_key, &keys);
    if (move->target && move->kind) /* @0x005295c0 L345164 */
        clear_target(actor);
    init_move_to(actor);
    stop_completely(actor);
}

void finish_move_to(Actor *actor)
{
    let_go(actor, ACP_CODE_OK);
}

/* retail: MoveToManager::CancelMoveTo @0x00529930 */
void abandon_move_to(Actor *actor, uint32_t why)
{
    if (!actor->move_to.kind) /* @0x00529930 L345308 */
        return;
    actor->move_to.leg_count = 0; /* @0x00529930 L345310 L345347 */
    let_go(actor, why);
}

/* retail: CPhysicsObj::cancel_moveto @0x005101f0 */
void cancel_move_to(Actor *actor)
{
    abandon_move_to(actor, ACP_CODE_CANCELLED);
}

/* retail: CPhysicsObj::IsMovingTo @0x0050eb10 */
/* retail: MovementManager::IsMovingTo @0x00524260 */
/* retail: MoveToManager::is_moving_to @0x00529220 */
bool is_moving_to(const Actor *actor)
{
    return actor->move_to.kind != 0;
}

/* retail: MoveToManager::AddTurnToHeadingNode @0x00529530 */
static void plan_turn(MoveTo *move, float heading)
{
    move->legs[move->leg_count++] = (Leg){true, heading};
}

/* retail: MoveToManager::AddMoveToPositionNode @0x00529580 */
static void plan_journey(MoveTo *move, float heading)
{
    plan_turn(move, heading);
    move->legs[move->leg_count++] = (Leg){false, 0};
}

/* retail: MovementManager::PerformMovement @0x005240d0 */
/* retail: MoveToManager::PerformMovement @0x0052a900 entry */
static void take_order(Actor *actor)
{
    set_active(actor->world, actor->body, true); /* @0x005240d0 L339202 L339203 L339204 L339205 */
    cancel_move_to(actor);
    unstick(actor);
}

/* retail: MoveToManager::MoveToPosition @0x0052a240 */
void start_move_to_position(Actor *actor, const acp_position *to, const Params *params)
{
    MoveTo *move = &actor->move_to;
    stop_completely(actor);
    move->start = spot_of(&actor->body->position);
    move->goal.foot = spot_at(to);
    if (choose_gait(params, distance_to_goal(actor)).command) /* @0x0052a240 L345829 */
        plan_journey(move, (float)heading_to(move->start, move->goal.foot));
    if (params->flags & ACP_USE_FINAL_HEADING) /* @0x0052a240 L345835 */
        plan_turn(move, params->heading);
    move->kind = ORDER_MOVE_TO_PLACE;
    move->params = *params;
    move->params.flags &= ~(uint32_t)ACP_STICKY;
    begin_leg(actor);
}

/* retail: MoveToManager::PerformMovement @0x0052a900 */
void move_to_position(Actor *actor, const acp_position *to, const Params *params)
{
    take_order(actor);
    start_move_to_position(actor, to, params); /* @0x0052a900 L346133 */
}

/* retail: MoveToManager::TurnToHeading @0x0052a630 */
void start_turn_to_heading(Actor *actor, const Params *params)
{
    MoveTo *move = &actor->move_to;
    if (params->flags & ACP_STOP_COMPLETELY) /* @0x0052a630 L345967 */
        stop_completely(actor);
    move->kind = ORDER_TURN_TO_HEADING;
    move->params = *params;
    move->params.flags &= ~(uint32_t)ACP_STICKY;
    plan_turn(move, params->heading);
    begin_leg(actor);
}

/* retail: CPhysicsObj::TurnToHeading @0x00512980 */
/* retail: MoveToManager::PerformMovement @0x0052a900 */
void turn_to_heading(Actor *actor, const Params *params)
{
    make_manager(actor); /* @0x00512980 L319861 L319866 L319869 */
    take_order(actor);
    start_turn_to_heading(actor, params); /* @0x0052a900 L346141 */
}

/* retail: MoveToManager::MoveToObject @0x00529680 */
/* retail: MoveToManager::TurnToObject @0x005297d0 */
static void await_report(Actor *actor, uint32_t kind, const Body *target, const Params *params)
{
    MoveTo *move = &actor->move_to;
    move->kind = kind;
    move->params = *params;
    move->target = target->handle;
    move->has_plan = false;
    if (target != actor->body) /* @0x00529680 L345218, @0x005297d0 L345271 */
        set_target(actor, target->handle, 0);
    else
        finish_move_to(actor);
}

/* retail: CPhysicsObj::MoveToObject @0x00512860 entry */
/* retail: CPhysicsObj::MoveToObject_Internal @0x005102e0 */
/* retail: MoveToManager::PerformMovement @0x0052a900 */
/* retail: MoveToManager::MoveToObject @0x00529680 entry */
void move_to_body(Actor *actor, acp_body other, const Params *params)
{
    MoveTo *move = &actor->move_to;
    make_manager(actor); /* @0x00512860 L319784 L319789 L319792 */
    const Body *body = find_target(actor->world, other);
    if (!body) /* @0x00512860 L319806 */
        return;
    take_order(actor);
    stop_completely(actor); /* @0x0052a900 L346129 */
    move->start = spot_of(&actor->body->position);
    move->goal = column_of(body);
    await_report(actor, ORDER_MOVE_TO_BODY, bearer_of(body), params);
}

/* retail: CPhysicsObj::TurnToObject @0x00512940 entry */
/* retail: CPhysicsObj::TurnToObject_Internal @0x005103f0 */
/* retail: MoveToManager::PerformMovement @0x0052a900 */
/* retail: MoveToManager::TurnToObject @0x005297d0 entry */
void turn_to_body(Actor *actor, acp_body other, const Params *params)
{
    const Body *body = find_target(actor->world, other);
    if (!body) /* @0x00512940 L319839 */
        return;
    make_manager(actor); /* @0x005103f0 L317543 L317548 L317551 */
    take_order(actor); /* @0x0052a900 L346137 */
    if (params->flags & ACP_STOP_COMPLETELY) /* @0x005297d0 L345254 */
        stop_completely(actor);
    await_report(actor, ORDER_TURN_TO_BODY, bearer_of(body), params);
}

/* retail: MoveToManager::MoveToObject_Internal @0x0052a400 */
static void plan_chase(Actor *actor, const TargetReport *report)
{
    MoveTo *move = &actor->move_to;
    move->goal.foot = report->place;
    const float heading = (float)heading_to(spot_of(&actor->body->position), report->forecast);
    if (choose_gait(&move->params, distance_to_goal(actor)).command) /* @0x0052a400 L345888 */
        plan_journey(move, heading);
    if (move->params.flags & ACP_USE_FINAL_HEADING) { /* @0x0052a400 L345893 */
        const double sum = (double)heading + move->params.heading;
        plan_turn(move, sum >= 360 ? (float)sum - 360 : (float)sum); /* @0x0052a400 L345897 */
    }
    move->has_plan = true;
    begin_leg(actor);
}

/* retail: MoveToManager::TurnToObject_Internal @0x0052a550 */
static void plan_to_face(Actor *actor, const TargetReport *report)
{
    MoveTo *move = &actor->move_to;
    plan_turn(move, (float)heading_to(spot_of(&actor->body->position), report->place));
    move->has_plan = true;
    begin_leg(actor);
}

/* retail: MoveToManager::HandleUpdateTarget @0x0052a7d0 */
void move_to_hears(Actor *actor, const TargetReport *report)
{
    MoveTo *move = &actor->move_to;
    if (move->target != report->target) /* @0x0052a7d0 L346064 */
        return;
    if (!move->has_plan) { /* @0x0052a7d0 L346066 */
        if (report->tidings != TIDINGS_SEEN) /* @0x0052a7d0 L346095 */
            abandon_move_to(actor, ACP_CODE_NO_OBJECT);
        else if (move->kind == ORDER_MOVE_TO_BODY) /* @0x0052a7d0 L346097 */
            plan_chase(actor, report);
        else
            plan_to_face(actor, report); /* @0x0052a7d0 L346101 */
    } else if (report->tidings != TIDINGS_SEEN) { /* @0x0052a7d0 L346068 */
        abandon_move_to(actor, ACP_CODE_OBJECT_GONE);
    } else if (move->kind == ORDER_MOVE_TO_BODY) { /* @0x0052a7d0 L346070 */
        move->goal.foot = report->place;
        move->first = move->latest = (Milestone){FLT_MAX, actor->world->clock.now};
    }
}

/* Generated from spec/motion/48-manager.nw; edit that file, not this one. */
#include "actor.h"

/* retail: CMotionInterp::enter_default_state @0x00528c80 */
static void enter_default_state(Actor *actor)
{
    Interpreter *in = &actor->interpreter;
    in->raw = in->interpreted = idle_intent();
    in->hold_key = ACP_HOLD_NONE;
    table_init(actor);
    await_motion(actor, ACP_READY, false);
    take_off(actor);
}

/* retail: CMotionInterp::Create @0x00528c00 */
static void make_interpreter(Actor *actor)
{
    actor->interpreter.exists = true;
    actor->interpreter.known_run_rate = 1;
    enter_default_state(actor);
}

/* retail: MovementManager::get_minterp @0x005242a0 */
/* retail: MovementManager::PerformMovement @0x005240d0 */
/* retail: MovementManager::EnterDefaultState @0x005241c0 */
static void make_interpreter_once(Actor *actor)
{
    if (!actor->interpreter.exists) /* @0x005242a0 L339337, @0x005240d0 L339192, @0x005241c0 L339261 */
        make_interpreter(actor);
}

/* retail: MovementManager::Create @0x00524050 */
static void create_manager(Actor *actor)
{
    actor->interpreter.has_manager = true;
    actor->body->traits |= ACP_ANIMATED;
}

/* retail: MovementManager::EnterDefaultState @0x005241c0 entry */
static void start_manager(Actor *actor)
{
    create_manager(actor);
    make_interpreter_once(actor);
    enter_default_state(actor);
}

/* retail: CPhysicsObj::MakeMovementManager @0x00510270 */
/* retail: CPhysicsObj::get_minterp @0x005120c0 */
void make_manager(Actor *actor)
{
    if (actor->interpreter.has_manager) /* @0x00510270 L317462, @0x005120c0 L319288 */
        return;
    start_manager(actor);
    set_active(actor->world, actor->body, true); /* @0x00510270 L317468 L317471, @0x005120c0 L319293 L319296 */
}

/* retail: CPhysicsObj::get_minterp @0x005120c0 entry */
void need_interpreter(Actor *actor)
{
    make_manager(actor);
    make_interpreter_once(actor);
}

/* retail: CPhysicsObj::unpack_movement @0x00512040 */
void make_empty_manager(Actor *actor)
{
    if (actor->interpreter.has_manager) /* @0x00512040 L319261 */
        return;
    create_manager(actor);
    set_active(actor->world, actor->body, true); /* @0x00512040 L319264 L319267 */
}

/* retail: MovementManager::Destroy @0x005243f0 */
void drop_manager(Actor *actor)
{
    memset(&actor->interpreter, 0, sizeof actor->interpreter);
    init_move_to(actor);
    actor->body->traits &= ~(uint32_t)ACP_ANIMATED;
}

/* retail: CMotionInterp::PerformMovement @0x00528e80 */
static uint32_t obey(Actor *actor, Order order, uint32_t command, const Params *params)
{
    switch (order) {
    case ORDER_DO: /* @0x00528e80 L344682 */
        return do_motion(actor, command, params);
    case ORDER_DO_INTERPRETED: /* @0x00528e80 L344687 */
        return do_interpreted(actor, command, params);
    case ORDER_STOP: /* @0x00528e80 L344692 */
        return stop_motion(actor, command, params);
    case ORDER_STOP_INTERPRETED: /* @0x00528e80 L344697 */
        return stop_interpreted(actor, command, params);
    case ORDER_HALT: /* @0x00528e80 L344702 */
        clear_channels(actor);
    }
    return 0;
}

/* retail: MovementManager::PerformMovement @0x005240d0 entry */
uint32_t perform(Actor *actor, Order order, uint32_t command, const Params *params)
{
    set_active(actor->world, actor->body, true);
    make_interpreter_once(actor); /* @0x005240d0 L339187 L339188 L339189 L339190 L339191 */
    const uint32_t code = obey(actor, order, command, params);
    check_completed(actor);
    return code;
}

/* retail: CPhysicsObj::DoMotion @0x00510020 */
/* retail: CPhysicsObj::StopMotion @0x005100d0 */
uint32_t perform_key(Actor *actor, Order order, uint32_t command, const Params *params)
{
    actor->stamps.autonomous = true;
    if (!actor->interpreter.has_manager) /* @0x00510020 L317326, @0x005100d0 L317365 */
        return ACP_CODE_NO_TABLE;
    return perform(actor, order, command, params);
}

/* retail: CPhysicsObj::StopCompletely @0x00510180 */
void stop_completely(Actor *actor)
{
    if (actor->interpreter.has_manager) /* @0x00510180 L317400 */
        perform(actor, ORDER_HALT, 0, NULL);
}

/* retail: CPhysicsObj::motions_pending @0x0050eab0 */
/* retail: MovementManager::motions_pending @0x00524280 */
/* retail: CMotionInterp::motions_pending @0x00527fe0 */
bool motions_pending(const Actor *actor)
{
    return actor->interpreter.pending_count > 0;
}

/* retail: MovementManager::MotionDone @0x005242d0 */
void motion_done(Actor *actor)
{
    if (actor->interpreter.exists) /* @0x005242d0 L339354 */
        end_pending_motion(actor);
}

/* retail: MovementManager::HitGround @0x00524300 */
void hit_ground(Actor *actor)
{
    if (actor->interpreter.exists) /* @0x00524300 L339377 */
        touch_down(actor);
    move_to_landed(actor);
}

/* retail: MovementManager::LeaveGround @0x00524320 */
void leave_ground(Actor *actor)
{
    if (actor->interpreter.exists) /* @0x00524320 L339393 */
        take_off(actor);
}

/* retail: MovementManager::HandleExitWorld @0x00524350 */
void interpreter_exit(Actor *actor)
{
    if (actor->interpreter.exists) /* @0x00524350 L339416 */
        drain_pending_motions(actor);
}

/* retail: CPhysicsObj::report_exhaustion @0x0050fdd0 */
/* retail: MovementManager::ReportExhaustion @0x00524360 */
/* retail: CPhysicsObj::set_weenie_obj_ptr @0x0050f4d0 */
/* retail: MovementManager::SetWeenieObject @0x00524020 */
void skills_changed(Actor *actor)
{
    if (!actor->interpreter.has_manager) /* @0x0050fdd0 L317112, @0x0050f4d0 L316469 */
        return;
    if (actor->interpreter.exists) /* @0x00524360 L339429, @0x00524020 L339124 */
        reapply_for_skills(actor);
}

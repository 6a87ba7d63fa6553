/* Generated from spec/motion/38-life.nw; edit that file, not this one. */
#include "actor.h"

static void animate_actor(Body *body, float seconds, acp_frame *offset)
{
    Frame frame = frame_from(offset->origin, offset->rotation);
    play_sequence(actor_of(body), seconds, &frame);
    *offset = (acp_frame){frame.origin, frame.rotation};
}

static bool animates_itself(const Body *body)
{
    const Actor *actor = actor_of(body);
    return actor->playing.table || has_animations(&actor->sequence);
}

static void steer_actor(Body *body, float seconds, acp_frame *offset)
{
    Frame frame = frame_from(offset->origin, offset->rotation);
    steer_offset(actor_of(body), &frame, seconds);
    *offset = (acp_frame){frame.origin, frame.rotation};
}

static void run_actor_hooks(Body *body)
{
    run_hooks(actor_of(body));
}

/* retail: CPhysicsObj::set_on_walkable @0x00511310 */
static void tell_of_ground(Body *body, bool landed)
{
    Actor *actor = actor_of(body);
    if (!actor->interpreter.has_manager) /* @0x00511310 L318524 L318535 */
        return;
    if (landed) /* @0x00511310 L318519 */
        hit_ground(actor);
    else
        leave_ground(actor);
}

/* retail: CPhysicsObj::UpdateObjectInternal @0x005156b0 */
static void use_actor_time(Body *body)
{
    Actor *actor = actor_of(body);
    if (actor->targets.in_use) /* @0x005156b0 L322875 */
        targets_tick(actor);
    if (actor->interpreter.has_manager) /* @0x005156b0 L322878 */
        move_to_tick(actor);
    check_completed(actor);
    steering_tick(actor); /* @0x005156b0 L322884 */
}

/* retail: MovementParameters::MovementParameters @0x00524380 */
Params default_params(void)
{
    const uint32_t ways = ACP_CAN_WALK | ACP_CAN_RUN | ACP_CAN_SIDESTEP | ACP_CAN_WALK_BACKWARDS;
    const uint32_t goal = ACP_MOVE_TOWARDS | ACP_USE_SPHERES | ACP_STOP_COMPLETELY;
    const uint32_t keys = ACP_SET_HOLD_KEY | ACP_MODIFY_RAW_STATE | ACP_MODIFY_INTERPRETED_STATE |
        ACP_CANCEL_MOVE_TO;
    return (Params){.size = sizeof(Params), .flags = ways | goal | keys, .speed = 1, .distance = 0.6f, .fail_distance = FLT_MAX, .threshold = 15};
}

/* retail: CPhysicsObj::SetMotionTableID @0x00512780 */
/* retail: CPartArray::SetMotionTableID @0x005186e0 */
/* retail: MotionTableManager::Create @0x0051bc50 */
void set_motion_table(Actor *actor, const MotionTable *table, uint32_t id)
{
    if (actor->playing.table_id != id) /* @0x005186e0 L325993 L325995 L326005 */
        actor->playing = (Playing){.table = table, .table_id = id, .posture.speed = 1};
    if (actor->interpreter.has_manager) /* @0x00512780 L319710 */
        drop_manager(actor);
    if (table) /* @0x00512780 L319716 */
        make_manager(actor);
}

static void interrupt_actor(Body *body)
{
    remove_links(actor_of(body));
}

/* retail: CPhysicsObj::enter_world @0x00516170 */
/* retail: CPhysicsObj::enter_world @0x00516310 entry */
/* retail: CPhysicsObj::store_position @0x005141a0 */
uint32_t enter_actor(Actor *actor, const Position *position)
{
    Body *body = actor->body;
    Position at = *position;
    if (!is_indoors(at.cell)) /* @0x005141a0 L321401 */
        move_outdoors(&at.cell, &at.frame.origin);
    body->has_exited = false;
    if (!body->cell) { /* AC-151 */
        body->position.cell = at.cell;
        set_frame(body, &at.frame);
    }
    body->clock = actor->world->clock.now;
    const acp_placement placement = {.position = {at.cell, at.frame.origin, at.frame.rotation},
        .flags = ACP_PLACE_SLIDE};
    const uint32_t outcome = place_body(actor->world, body, &placement);
    if (outcome == ACP_DONE || outcome == ACP_NO_CELL) { /* @0x00516170 L323369 */
        set_active(actor->world, body, true);
        remove_links(actor);
    }
    return outcome;
}

/* retail: CPhysicsObj::exit_world @0x00514e60 */
void exit_actor(Actor *actor)
{
    abandon_motions(actor);
    if (actor->interpreter.has_manager) /* @0x00514e60 L322219 */
        interpreter_exit(actor);
    unstick(actor); /* @0x00514e60 L322222 */
    if (actor->targets.in_use) /* @0x00514e60 L322225 */
        break_off_targets(actor, TIDINGS_LEFT);
    end_collisions(actor->world, actor->body, true);
}

static void release_actor(Body *body)
{
    exit_actor(actor_of(body));
    release_followers(actor_of(body));
}

static void depart_actor(Body *body, const Passage *passage)
{
    part_from_targets(actor_of(body), passage);
}

/* AC-105 */
static void arrive_actor(Body *body, const Passage *passage)
{
    Actor *actor = actor_of(body);
    actor->world = passage->to;
    for (uint32_t i = 0; i < actor->resizings.count; i++)
        actor->resizings.all[i].began += passage->later;
    rename_targets(actor, passage);
}

void drive_actor(Actor *actor)
{
    static const Driver driver = {animate_actor, steer_actor, run_actor_hooks, use_actor_time,
        tell_of_ground, pose_of, animates_itself, animate_scenery, interrupt_actor, release_actor,
        admit_actor, depart_actor, arrive_actor};
    actor->body->driver = &driver;
    actor->body->driven = actor;
}

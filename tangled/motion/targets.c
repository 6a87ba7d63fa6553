/* Generated from spec/motion/52-targets.nw; edit that file, not this one. */
#include "actor.h"

#define REPORT_INTERVAL 0.5
#define REPORT_RADIUS 0.5f /* retail's TargetInfo::radius: every caller asks for this one */
#define TARGET_PATIENCE 10.0

/* retail: CPhysicsObj::GetObjectA @0x0050f490 entry */
const Body *find_target(const World *world, acp_body handle)
{
    const Body *body = table_find(&world->bodies, handle);
    return body && !body->has_exited ? body : NULL; /* AC-136 */
}

/* AC-136 */
static Actor *find_actor(const World *world, acp_body handle)
{
    const Body *body = find_target(world, handle);
    return body ? actor_of(body) : NULL; /* AC-136 */
}

/* retail: CPhysicsObj::MoveToObject @0x00512860 */
/* retail: CPhysicsObj::TurnToObject @0x00512940 */
/* retail: CPhysicsObj::stick_to_object @0x005127e0 */
const Body *bearer_of(const Body *body)
{
    return body->parent ? body->parent : body; /* @0x00512860 L319820, @0x00512940 L319843, @0x005127e0 L319745 */
}

/* retail: CPhysicsObj::HandleUpdateTarget @0x00512bc0 */
static void pass_on(Actor *actor, const TargetReport *report)
{
    move_to_hears(actor, report);
    sticking_hears(actor, report);
}

/* retail: TargetManager::ReceiveUpdate @0x0051a930 */
/* retail: CPhysicsObj::receive_target_update @0x0050ede0 */
static void hear_report(Actor *actor, const TargetReport *report)
{
    Targets *targets = &actor->targets;
    if (targets->target != report->target) /* @0x0051a930 L328406 L328409 */
        return;
    targets->has_heard = true;
    targets->lead = targets->subscription.lead;
    pass_on(actor, report);
    if (report->tidings == TIDINGS_LEFT) /* @0x0051a930 L328451 */
        clear_target(actor);
}

/* retail: TargetManager::SendVoyeurUpdate @0x0051a4f0 */
static void send_report(const Actor *target, Actor *follower, Spot forecast, Tidings tidings)
{
    const Body *body = target->body;
    follower->targets.subscription.last_forecast = forecast;
    if (find_actor(target->world, follower->body->handle)) /* @0x0051a4f0 L328126 */
        hear_report(follower, &(TargetReport){body->handle, tidings, spot_of(&body->position), forecast});
}

/* retail: TargetManager::AddVoyeur @0x0051a830 */
/* retail: CPhysicsObj::add_voyeur @0x0050ee00 */
static void subscribe(Actor *follower, Actor *target, float lead)
{
    Subscription *subscription = &follower->targets.subscription;
    target->targets.in_use = true; /* @0x0050ee00 L316064 */
    subscription->lead = lead;
    if (subscription->target == target->body->handle) /* @0x0051a830 L328314 L328317 L328319 L328323 L328332 L328335 L328337 */
        return;
    unlink_follower(follower);
    subscription->target = target->body->handle;
    link_follower(follower);
    send_report(target, follower, spot_of(&target->body->position), TIDINGS_SEEN);
}

/* retail: TargetManager::ClearTarget @0x0051a7e0 */
/* retail: TargetManager::RemoveVoyeur @0x0051ad90 */
/* retail: TargetManager::SetTarget @0x0051ac30 */
/* retail: CPhysicsObj::clear_target @0x0050ed90 */
/* retail: CPhysicsObj::remove_voyeur @0x0050ee50 */
void clear_target(Actor *actor)
{
    Targets *targets = &actor->targets;
    if (!targets->target) /* @0x0051a7e0 L328281, @0x0051ac30 L328592 */
        return;
    if (find_actor(actor->world, targets->target)) { /* @0x0051a7e0 L328284, @0x0051ac30 L328595 */
        unlink_follower(actor);
        targets->subscription = (Subscription){0};
    }
    targets->target = 0;
    targets->lead = 0;
}

/* retail: TargetManager::SetTarget @0x0051ac30 entry */
/* retail: CPhysicsObj::set_target @0x0050ed30 */
void set_target(Actor *actor, acp_body target, double lead)
{
    Targets *targets = &actor->targets;
    targets->in_use = true; /* @0x0050ed30 L315999 */
    clear_target(actor);
    targets->target = target;
    targets->lead = lead;
    targets->has_heard = false;
    targets->asked_at = actor->world->clock.now;
    Actor *found = find_actor(actor->world, target);
    if (found) /* @0x0051ac30 L328624 */
        subscribe(actor, found, (float)lead);
}

/* retail: TargetManager::SetTargetQuantum @0x0051a4a0 */
/* retail: CPhysicsObj::set_target_quantum @0x0050eda0 */
void set_lead(Actor *actor, double lead)
{
    Targets *targets = &actor->targets;
    if (!targets->target) /* @0x0051a4a0 L328078 */
        return;
    targets->lead = lead;
    Actor *found = find_actor(actor->world, targets->target);
    if (found) /* @0x0051a4a0 L328082 */
        subscribe(actor, found, (float)lead);
}

/* retail: TargetManager::CheckAndUpdateVoyeur @0x0051a650 */
/* retail: TargetManager::GetInterpolatedPosition @0x0051a5e0 */
static void report_if_news(Actor *target, Actor *follower)
{
    const Subscription *subscription = &follower->targets.subscription;
    const Vec3 v = target->body->achieved_velocity, at = target->body->position.frame.origin;
    const double lead = subscription->lead;
    const Spot forecast = {target->body->position.cell,
        vec3(lead * v.x + at.x, lead * v.y + at.y, (float)(lead * v.z) + at.z)};
    if (distance_to(forecast, subscription->last_forecast) > REPORT_RADIUS) /* @0x0051a650 L328175 */
        send_report(target, follower, forecast, TIDINGS_SEEN);
}

/* retail: TargetManager::HandleTargetting @0x0051aa90 */
void targets_tick(Actor *actor)
{
    Targets *targets = &actor->targets;
    const World *world = actor->world;
    if (!(world->slice_time - targets->last_round >= REPORT_INTERVAL)) /* @0x0051aa90 L328468 */
        return;
    if (targets->target && !targets->has_heard && targets->asked_at + TARGET_PATIENCE < world->clock.now) { /* @0x0051aa90 L328471 */
        targets->has_heard = true;
        pass_on(actor, &(TargetReport){.target = targets->target, .tidings = TIDINGS_SILENT});
    }
    for (Actor *next = actor->first_follower; next;) { /* @0x0051aa90 L328477 L328482 */
        Actor *follower = next;
        next = follower->next_follower;
        report_if_news(actor, follower);
    }
    targets->last_round = world->slice_time;
}

/* retail: TargetManager::NotifyVoyeurOfEvent @0x0051a6f0 */
void break_off_targets(Actor *actor, Tidings why)
{
    clear_target(actor);
    for (Actor *next = actor->first_follower; next;) { /* @0x0051a6f0 L328193 L328199 L328223 */
        Actor *follower = next;
        next = follower->next_follower;
        send_report(actor, follower, spot_of(&actor->body->position), why);
    }
}

/* Tells one follower that its target has left. */
void lose_target(Actor *follower)
{
    hear_report(follower, &(TargetReport){.target = follower->targets.subscription.target, .tidings = TIDINGS_LEFT});
}

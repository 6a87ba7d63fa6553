/* Generated from spec/motion/87-followers.nw; edit that file, not this one. */
/* host file: linked lists, the renaming of handles, and checks of a restored state */
#include "actor.h"

/* The link at which an actor stands in its target's list, or would. Null if it has no target. */
static Actor **place_among_followers(const Actor *actor)
{
    const Body *target = table_find(&actor->world->bodies, actor->targets.subscription.target);
    if (!target || !actor_of(target))
        return NULL;
    Actor **link = &actor_of(target)->first_follower;
    while (*link && (*link)->body->handle < actor->body->handle)
        link = &(*link)->next_follower;
    return link;
}

void link_follower(Actor *actor)
{
    Actor **link = place_among_followers(actor);
    if (link && *link != actor) {
        actor->next_follower = *link;
        *link = actor;
    }
}

void unlink_follower(Actor *actor)
{
    Actor **link = place_among_followers(actor);
    if (link && *link == actor)
        *link = actor->next_follower;
    actor->next_follower = NULL;
}

static void end_subscription(Actor *follower)
{
    unlink_follower(follower);
    follower->targets.subscription = (Subscription){0};
}

void release_followers(Actor *actor)
{
    end_subscription(actor);
    while (actor->first_follower)
        end_subscription(actor->first_follower);
}

void part_from_targets(Actor *actor, const Passage *passage)
{
    const acp_body target = actor->targets.subscription.target;
    if (target && !passage->rename(passage, target)) {
        lose_target(actor);
        end_subscription(actor);
    }
    for (Actor *next = actor->first_follower; next;) {
        Actor *follower = next;
        next = follower->next_follower;
        if (!passage->rename(passage, follower->body->handle)) {
            lose_target(follower);
            end_subscription(follower);
        }
    }
    unlink_follower(actor);
}

static void rename_target(acp_body *handle, const Passage *passage)
{
    const acp_body renamed = *handle ? passage->rename(passage, *handle) : 0;
    *handle = *handle && !renamed ? UINT32_MAX : renamed;
}

void rename_targets(Actor *actor, const Passage *passage)
{
    rename_target(&actor->targets.target, passage);
    rename_target(&actor->targets.subscription.target, passage);
    rename_target(&actor->move_to.target, passage);
    rename_target(&actor->steering.sticking.target, passage);
    actor->targets.asked_at += passage->later;
    actor->targets.last_round += passage->later;
    actor->move_to.first.time += passage->later;
    actor->move_to.latest.time += passage->later;
    actor->steering.sticking.until += passage->later;
    link_follower(actor);
}

static bool is_sound_waypoint(const acp_position *p)
{
    return is_cell_id(p->cell) && is_sane_frame(p->origin, p->rotation);
}

/* To read a `bool` that holds neither 0 nor 1 is undefined, so these are looked at first, as bytes. */
static bool has_sound_flags(const Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    const bool *const flags[] = {&actor->targets.in_use, &actor->targets.has_heard, &move->has_plan,
        &move->is_retreating, &actor->steering.interpolation.keeps_heading,
        &actor->steering.sticking.has_heard, &actor->steering.leash.is_on};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (!are_flags(flags[i], 1))
            return false;
    for (uint32_t i = 0; i < MAX_LEGS; i++)
        if (!are_flags(&move->legs[i].is_turn, 1))
            return false;
    return true;
}

bool has_sound_errands(const Actor *actor)
{
    if (!has_sound_flags(actor))
        return false;
    const MoveTo *move = &actor->move_to;
    const Interpolation *glide = &actor->steering.interpolation;
    const Leash *leash = &actor->steering.leash;
    const bool may_have_legs = move->kind && (move->has_plan || !move->target);
    if (move->leg_count > (may_have_legs ? MAX_LEGS : 0) || (move->target && !move->kind) ||
        glide->count > MAX_WAYPOINTS)
        return false;
    for (uint32_t i = 0; i < move->leg_count; i++)
        if (!isfinite(move->legs[i].heading))
            return false;
    for (uint32_t i = 0; i < glide->count; i++)
        if (!is_sound_waypoint(&glide->waypoints[i]))
            return false;
    if (glide->count == 0 && glide->failures > 0 && !is_sound_waypoint(&glide->last_failed))
        return false;
    return is_sane(leash->slack) && is_sane(leash->length) && isfinite(actor->steering.sticking.radius) &&
        isfinite(move->params.speed);
}

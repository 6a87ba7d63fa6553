/* Generated from spec/motion/87-followers.nw; edit that file, not this one. */
/* host file: linked lists, and the renaming of handles */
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

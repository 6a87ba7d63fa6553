/* Generated from spec/motion/52-targets.nw; edit that file, not this one. */
#pragma once

#include "../core/driver.h"
#include "bearings.h"
#include "commands.h"

typedef enum {
    TIDINGS_NONE = 0, /* retail's Undef_TargetStatus */
    TIDINGS_SEEN = 1, /* retail's Ok_TargetStatus */
    TIDINGS_LEFT = 2, /* retail's ExitWorld_TargetStatus */
    TIDINGS_TELEPORTED = 3, /* retail's Teleported_TargetStatus */
    TIDINGS_SILENT = 6 /* retail's TimedOut_TargetStatus */
} Tidings;

typedef struct {
    acp_body target; /* retail's TargetInfo::object_id */
    Tidings tidings; /* retail's TargetInfo::status */
    Spot place; /* retail's TargetInfo::target_position */
    Spot forecast; /* retail's TargetInfo::interpolated_position */
} TargetReport;

typedef struct {
    acp_body target; /* ours: whose table retail would keep this in; zero for none */
    float lead; /* retail's TargettedVoyeurInfo::quantum */
    Spot last_forecast; /* retail's TargettedVoyeurInfo::last_sent_position */
} Subscription;

typedef struct {
    bool in_use; /* retail's CPhysicsObj::target_manager: whether there is one */
    bool has_heard; /* retail's TargetInfo::status: whether it has one yet */
    acp_body target; /* retail's TargetInfo::object_id: zero for none */
    double lead; /* retail's TargetInfo::quantum */
    double asked_at; /* retail's TargetInfo::last_update_time */
    double last_round; /* retail's TargetManager::last_update_time */
    Subscription subscription; /* retail's TargettedVoyeurInfo */
} Targets;

const Body *find_target(const World *world, acp_body handle);
const Body *bearer_of(const Body *body);
void set_target(Actor *actor, acp_body target, double lead);
void clear_target(Actor *actor);
void set_lead(Actor *actor, double lead);
void targets_tick(Actor *actor);
void break_off_targets(Actor *actor, Tidings why);
void lose_target(Actor *follower);

/* Gives a target, or its bearer, an actor. A public call does this before it names one. */
acp_status ready_target(World *world, acp_body target);

/* Enters an actor in the list that its subscription names, or takes it out. */
void link_follower(Actor *actor);
void unlink_follower(Actor *actor);

/* For an actor that is about to be freed. */
void release_followers(Actor *actor);

/* For an actor that goes to another world: before it leaves, and when all have arrived. */
void part_from_targets(Actor *actor, const Passage *passage);
void rename_targets(Actor *actor, const Passage *passage);

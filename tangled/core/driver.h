/* Generated from spec/physics/71-drivers.nw; edit that file, not this one. */
#pragma once

#include "kinds.h"
#include "positions.h"

#include <float.h>

typedef struct Passage {
    World *to; /* ours: the new world */
    double later; /* ours: its clock, less the old world's */
    /* The new handle for an old one; 0 for a body that stays behind. While departing, any handle
     * but 0 for one that goes. */
    acp_body (*rename)(const struct Passage *passage, acp_body old); /* ours: as said */
    void *context; /* ours: for `rename` */
} Passage;

/* Where a body's first `count` parts are in it. Without `frames`, each part has its own pose. */
typedef struct {
    const acp_frame *frames; /* retail's AnimFrame::frame */
    uint32_t count; /* retail's AnimFrame::num_parts */
} Pose;

typedef struct {
    void (*animate)(Body *body, float seconds, acp_frame *offset); /* ours: adds the root motion */
    void (*steer)(Body *body, float seconds, acp_frame *offset); /* ours: corrects it, once scaled */
    void (*proposed)(Body *body); /* ours: before the move */
    void (*moved)(Body *body); /* ours: after it */
    void (*ground)(Body *body, bool landed); /* ours: on hitting or leaving walkable ground */
    Pose (*pose)(const Body *body); /* ours: whenever its parts are carried along */
    bool (*animates)(const Body *body); /* ours: false leaves the root motion to the host */
    void (*idle)(Body *body, float seconds); /* ours: in place of a tick, for animated scenery */

    void (*interrupt)(Body *body); /* ours: it has entered the world, or been hidden or shown */
    void (*release)(Body *body); /* ours: it is about to be destroyed; the core frees `driven` */
    acp_status (*admit)(const Body *body, World *to); /* ours: may refuse a passage; changes no body */
    void (*depart)(Body *body, const Passage *passage); /* ours: while all are in the old world */
    void (*arrive)(Body *body, const Passage *passage); /* ours: once all are in the new one */
} Driver;

/* Generated from spec/physics/82-body-calls.nw; edit that file, not this one. */
/* host file: handles and argument checks that the public calls share */
#pragma once

#include "world.h"

/* Finds the body of a call that only reads. */
static inline acp_status find_body(World *world, acp_body handle, Body **body)
{
    *body = table_find(&world->bodies, handle);
    if (*body) {
        enrol(world, *body);
        return ACP_OK;
    }
    refuse(world, ACP_ERROR_HANDLE, "body %#llx is stale, or is not a body", (unsigned long long)handle);
    return ACP_ERROR_HANDLE;
}

/* Finds the body of a call that changes the world. */
static inline acp_status open_body(World *world, acp_body handle, Body **body)
{
    const acp_status status = may_change(world);
    return status == ACP_OK ? find_body(world, handle, body) : status;
}

/* The same, for a call that moves the body, as only its parent may do to a child. */
static inline acp_status open_free_body(World *world, acp_body handle, Body **body)
{
    const acp_status status = open_body(world, handle, body);
    if (status == ACP_OK && (*body)->parent)
        return refuse(world, ACP_ERROR_STATE, "the body is attached to another; withdraw it first");
    return status;
}

static inline acp_status check_vector(World *world, const acp_vec3 *v, const char *name)
{
    if (v && is_sane_vec(*v))
        return ACP_OK;
    return refuse(world, ACP_ERROR_ARGUMENT, "the %s is missing, not finite or too large", name);
}

static inline acp_status check_frame(World *world, const acp_frame *frame, const char *name)
{
    if (frame && is_sane_frame(frame->origin, frame->rotation))
        return ACP_OK;
    return refuse(world, ACP_ERROR_ARGUMENT,
        "the %s needs a finite origin and a rotation of about unit length", name);
}

static inline acp_status check_position(World *world, const acp_position *p)
{
    if (!p)
        return refuse(world, ACP_ERROR_ARGUMENT, "the position is missing");
    if (!is_cell_id(p->cell))
        return refuse(world, ACP_ERROR_ARGUMENT, "0x%08X is not the id of a cell", p->cell);
    return check_frame(world, &(acp_frame){p->origin, p->rotation}, "position");
}

/* Checks a shape's definition, with its tree if it has one. */
acp_status check_shape(World *world, const acp_shape_def *def);

/* Fills in a result from the world's transition, or refuses a move that was too long. */
acp_status give_result(World *world, uint32_t outcome, const Position *end, acp_result *result);
acp_status refuse_long_move(World *world);

static inline acp_position public_position(const Position *p)
{
    return (acp_position){p->cell, p->frame.origin, p->frame.rotation};
}

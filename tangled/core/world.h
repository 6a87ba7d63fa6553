/* Generated from spec/physics/81-world.nw; edit that file, not this one. */
#pragma once

#include "transition.h"

typedef struct {
    void *thing; /* null if the slot is vacant */
    uint32_t generation;
    uint32_t next_vacant;
} Slot;

typedef struct {
    Slot *slots;
    uint32_t size, count;
    uint32_t first_vacant; /* `size` if there is none */
    uint32_t first_generation;
} Table;

/* A handle that is not zero, and that no table ever gives out. */
#define NOBODY UINT64_MAX

/* What a handle names, or null. */
/* host: looks up a handle */
static inline void *table_find(const Table *table, uint64_t handle)
{
    const uint32_t index = (uint32_t)handle;
    if (index >= table->size || table->slots[index].generation != handle >> 32)
        return NULL;
    return table->slots[index].thing;
}

struct acp_world {
    acp_host host;
    Atlas atlas;
    Table bodies, shapes;
    Body **hits; /* for the collision record */
    uint32_t *hit_ids; /* for a result */
    Body **due; /* those that must find their cells when loading ends */
    uint64_t *roll; /* bodies that are being put in order */
    uint32_t due_count;
    uint32_t list_room; /* of each of the four lists above, which are one allocation */
    uint32_t loading; /* loads begun and not ended */
    acp_presence_callback on_presence;
    void *presence_user;
    acp_clock clock;
    double slice_time; /* when the slice being run ends */
    acp_body focus;
    Roster roster;
    acp_steering steering;
    void *steering_user;
    void *layer; /* what the drivers of its bodies share, or null */
    bool busy; /* a callback is running */
    char error[200];
    Transition transition;
    CellList registration; /* the cells of a body that is being registered */
};

/* Records why a call is refused, and returns `status`. */
acp_status refuse(World *world, acp_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* ACP_OK if there is a world and it may be changed now. */
/* host: an argument check */
static inline acp_status may_change(World *world)
{
    if (!world)
        return ACP_ERROR_ARGUMENT;
    return world->busy ? refuse(world, ACP_ERROR_BUSY, "a callback may not change the world") : ACP_OK;
}

/* Zeroed memory for `count` things, or null. Releasing null does nothing. */
void *world_allocate(const World *world, size_t count, size_t size);
void world_release(const World *world, void *memory);

/* Whether memory of one world may be released by the other. */
bool share_allocator(const World *a, const World *b);

/* Makes room for more entries, so that as many calls of table_add cannot fail. */
bool table_reserve(const World *world, Table *table, uint32_t more);
uint64_t table_add(Table *table, void *thing);
void table_remove(Table *table, uint64_t handle);

/* Makes room for more bodies in everything that grows with their number; and frees one. */
bool reserve_bodies(World *world, uint32_t more);
void free_body(World *world, Body *body);

/* The host's callbacks, or what stands in for those that it lacks. */
void tell_host(World *world, const acp_event *event);
void tell_of_presence(World *world, const Body *body, uint32_t news);
bool host_admits(World *world, const Body *owner, const Body *player, uint32_t cell);
acp_frame host_root_motion(World *world, const Body *body, float seconds);

static inline bool is_sane(float value)
{
    return fabsf(value) <= ACP_MAX_MAGNITUDE;
}

static inline bool is_sane_vec(Vec3 v)
{
    return is_sane(v.x) && is_sane(v.y) && is_sane(v.z);
}

static inline bool is_sane_plane(Plane plane)
{
    return is_sane_vec(plane.n) && is_sane(plane.d);
}

/* A bounding sphere, which may be a point. */
static inline bool is_sane_sphere(Sphere sphere)
{
    return is_sane_vec(sphere.center) && is_sane(sphere.radius) && sphere.radius >= 0;
}

static inline bool is_sane_frame(Vec3 origin, Quat q)
{
    const float norm = q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z;
    return is_sane_vec(origin) && norm >= 0.01f && norm <= 100;
}

static inline Position position_from(const acp_position *p)
{
    return (Position){p->cell, frame_from(p->origin, p->rotation)};
}

/* Generated from spec/physics/60-rooms.nw; edit that file, not this one. */
#pragma once

#include "boxes.h"
#include "lanes.h"
#include "terrain.h"

typedef struct {
    Plane plane; /* in its room's frame */
    Side side; /* where its room lies */
    uint32_t to; /* a room's id, or ACP_OUTSIDE */
} Portal;

typedef struct {
    Cell cell;
    Position position;
    Shape *walls; /* or null */
    Plane *bounds; /* in its frame, facing in */
    Portal *portals;
    uint32_t *visible; /* the ids of the rooms that can be seen from it */
    uint32_t bound_count, portal_count, visible_count;
    bool seen_outside;
    uint32_t fence_groups; /* zero if the bounds could not be carried out */
    FourPlanes fences[3]; /* the bounds in its landblock, repeated to fill */
} Room;

struct Building {
    Part shell;
    uint32_t entrance_count;
    acp_entrance entrances[];
};

static inline float taxicab(Vec3 v)
{
    return fabsf(v.x) + fabsf(v.y) + fabsf(v.z);
}

/* AC-63 */
static inline bool is_fenced_out(const Room *room, const Sphere *sphere)
{
    const float out = -0.03f - sphere->radius;
    return any((four_distances(&room->fences[0], sphere->center) < out) |
               (four_distances(&room->fences[1], sphere->center) < out)) &&
        taxicab(sphere->center) < 2048;
}

/* AC-63 */
static inline bool are_fenced_out(const Room *room, const Search *search)
{
    return room->fence_groups > 0 && search->sphere_count == 2 &&
        is_fenced_out(room, &search->spheres[0]) && is_fenced_out(room, &search->spheres[1]);
}

const CellKind *room_kind(void);
void build_fences(Room *room);
bool room_meets_sphere(const Room *room, Sphere sphere);
bool room_meets_box(const Room *room, const Box *box);
bool bounds_reach(const Room *room, const Portal *portal, const Part *part, Side side);
void spread_spheres_from_room(const Cell *cell, Search *search);
void spread_parts_from_room(const Cell *cell, Search *search);
void repel_from_room(const Cell *cell, Transition *t);

/* Each of these takes null for a land cell without a building. */
Result collide_with_building(const Building *building, Transition *t);
void enter_building_by_spheres(const Building *building, Search *search);
void enter_building_by_parts(const Building *building, Search *search);

/* Generated from spec/physics/60-rooms.nw; edit that file, not this one. */
#pragma once

#include "boxes.h"
#include "lanes.h"
#include "terrain.h"

typedef struct {
    Plane plane; /* retail's CCellPortal::portal: in its room's frame */
    Side side; /* retail's CCellPortal::portal_side: where its room lies */
    uint32_t to; /* retail's CCellPortal::other_cell_id: a room's id, or ACP_OUTSIDE */
} Portal;

typedef struct {
    Cell cell; /* ours: what all cells have */
    Position position; /* retail's CObjCell::pos */
    Shape *walls; /* retail's CCellStruct::physics_bsp: or null */
    Plane *bounds; /* retail's CCellStruct::cell_bsp: in its frame, facing in */
    Portal *portals; /* retail's CEnvCell::portals */
    uint32_t *visible; /* retail's CObjCell::stab_list: the ids of the rooms that can be seen from it */
    uint32_t bound_count; /* ours: how many planes */
    uint32_t portal_count; /* retail's CEnvCell::num_portals */
    uint32_t visible_count; /* retail's CObjCell::num_stabs */
    bool seen_outside; /* retail's CObjCell::seen_outside */
    uint32_t fence_groups; /* zero if the bounds could not be carried out */
    FourPlanes fences[3]; /* the bounds in its landblock, repeated to fill */
} Room;

struct Building {
    Part shell; /* retail's CPhysicsObj::part_array */
    uint32_t entrance_count; /* retail's CBuildingObj::num_portals */
    acp_entrance entrances[]; /* retail's CBuildingObj::portals */
};

static inline float taxicab(Vec3 v)
{
    return fabsf(v.x) + fabsf(v.y) + fabsf(v.z);
}

/* AC-63 */
static inline bool is_fenced_out(const Room *room, const Sphere *sphere)
{
    const float out = -0.03f - sphere->radius;
    return any(lanes_below(four_distances(&room->fences[0], sphere->center), out) |
               lanes_below(four_distances(&room->fences[1], sphere->center), out)) &&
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

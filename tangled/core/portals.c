/* Generated from spec/physics/62-portals.nw; edit that file, not this one. */
#include "rooms.h"

/* retail: CEnvCell::find_transit_cells @0x0052c820 */
static bool any_sphere_in_portal(const Room *room, const Portal *portal, const Search *search)
{
    const Frame *f = &room->position.frame;
    const Plane *plane = &portal->plane;
    for (uint32_t i = 0; i < search->sphere_count; i++) { /* @0x0052c820 L348304 L348308 L348325 */
        const Vec3 center = search->spheres[i].center;
        const double east = (double)center.x - f->origin.x, north = (double)center.y - f->origin.y;
        const double height = (double)center.z - f->origin.z;
        const float x = (float)(east * f->right.x + height * f->right.z + north * f->right.y);
        const float y = (float)(east * f->forward.x + height * f->forward.z + north * f->forward.y);
        const double z = height * f->up.z + north * f->up.y + east * f->up.x;
        const double distance =
            z * plane->n.z + (double)y * plane->n.y + (double)x * plane->n.x + plane->d;
        if (fabs(distance) < search->spheres[i].radius + EPSILON) /* @0x0052c820 L348321 */
            return true;
    }
    return false;
}

/* retail: CEnvCell::find_transit_cells @0x0052c820 */
static bool is_sphere_past_portal(const Room *room, const Portal *portal, Sphere sphere)
{
    const Vec3 center = frame_point_in(&room->position.frame, sphere.center);
    const double distance = plane_distance(portal->plane, center);
    const double reach = (double)sphere.radius + EPSILON;
    if (portal->side == SIDE_BEHIND) /* @0x0052c820 L348382 */
        return distance > -reach;
    return distance < reach; /* @0x0052c820 L348384 */
}

/* retail: CEnvCell::find_transit_cells @0x0052c820 entry */
/* retail: CCellPortal::GetOtherCell @0x0053ba30 */
void spread_spheres_from_room(const Cell *cell, Search *search)
{
    const Room *room = (const Room *)cell;
    bool outside = false;
    for (uint32_t i = 0; i < room->portal_count; i++) { /* @0x0052c820 L348295 L348400 */
        const Portal *portal = &room->portals[i];
        if (portal->to == ACP_OUTSIDE) { /* @0x0052c820 L348301 */
            outside |= any_sphere_in_portal(room, portal, search);
            continue;
        }
        if (portal->to == search->start) /* AC-63 */
            continue;
        Cell *beyond = find_cell(search->world, portal->to);
        if (beyond && are_fenced_out((const Room *)beyond, search)) /* AC-63 */
            continue;
        for (uint32_t s = 0; s < search->sphere_count; s++) { /* @0x0052c820 L348337 L348340 L348354 L348365 L348368 L348388 */
            bool reached;
            if (beyond) /* @0x0052c820 L348334 */
                reached = room_meets_sphere((const Room *)beyond, search->spheres[s]);
            else
                reached = is_sphere_past_portal(room, portal, search->spheres[s]);
            if (reached) { /* @0x0052c820 L348350 L348382 L348384 */
                add_cell(search->cells, portal->to, beyond);
                break;
            }
        }
    }
    if (outside) /* @0x0052c820 L348295 L348401 */
        add_land_under_spheres(search);
}

/* Whether a part's bounding sphere reaches one side of a portal's plane. */
/* retail: CEnvCell::find_transit_cells @0x0052cae0 */
/* retail: CEnvCell::check_building_transit @0x0052c680 */
bool bounds_reach(const Room *room, const Portal *portal, const Part *part, Side side)
{
    const Sphere bounds = part->shape->bounds; /* @0x0052cae0 L348455, @0x0052c680 L348195 */
    const Vec3 center = point_in_frame(&room->position, &part->position, bounds.center);
    const double distance = plane_distance(portal->plane, center);
    const float reach = bounds.radius + EPSILON;
    if (side == SIDE_BEHIND) /* @0x0052cae0 L348472, @0x0052c680 L348210 */
        return distance <= reach;
    return distance >= -reach;
}

/* `beyond` is null for the outdoors, and for a room that is not loaded. */
/* retail: CEnvCell::find_transit_cells @0x0052cae0 */
static bool any_part_through(const Room *room, const Portal *portal, const Room *beyond,
    const Body *body)
{
    for (uint32_t i = 0; i < body->part_count; i++) { /* @0x0052cae0 L348446 L348448 L348478 */
        const Part *part = &body->parts[i];
        if (!bounds_reach(room, portal, part, opposite_side(portal->side))) /* @0x0052cae0 L348474 L348481 */
            continue;
        const Box here = box_in_frame(part, &room->position);
        if (box_side(portal->plane, &here) == portal->side) /* @0x0052cae0 L348487 */
            continue;
        if (!beyond) /* @0x0052cae0 L348490 L348496 */
            return true;
        const Box there = box_in_frame(part, &beyond->position);
        if (room_meets_box(beyond, &there)) /* @0x0052cae0 L348512 */
            return true;
    }
    return false;
}

/* retail: CEnvCell::find_transit_cells @0x0052cae0 entry */
void spread_parts_from_room(const Cell *cell, Search *search)
{
    const Room *room = (const Room *)cell;
    bool outside = false;
    for (uint32_t i = 0; i < room->portal_count; i++) { /* @0x0052cae0 L348439 L348442 L348504 */
        const Portal *portal = &room->portals[i];
        Cell *beyond = find_cell(search->world, portal->to);
        if (!any_part_through(room, portal, (const Room *)beyond, search->body)) /* @0x0052cae0 L348487 L348512 */
            continue;
        if (portal->to == ACP_OUTSIDE) /* @0x0052cae0 L348490 */
            outside = true;
        else
            add_cell(search->cells, portal->to, beyond);
    }
    if (outside) /* @0x0052cae0 L348506 */
        add_land_under_parts(search);
}

/* Generated from spec/physics/63-buildings.nw; edit that file, not this one. */
#include "rooms.h"

/* retail: CSortCell::find_collisions @0x005340a0 */
/* retail: CBuildingObj::find_building_collisions @0x006b5300 */
Result collide_with_building(const Building *building, Transition *t)
{
    if (!building) /* @0x005340a0 L356113, @0x006b5300 L719121 */
        return RESULT_OK;
    t->path.against_building = true;
    const Result result = collide_with_part(t, &building->shell);
    t->path.against_building = false;
    if (result != RESULT_OK && !t->mover.in_contact) /* @0x006b5300 L719126 */
        t->record.hit_environment = true;
    return result;
}

/* retail: CSortCell::find_transit_cells @0x00534060 */
/* retail: CBuildingObj::find_building_transit_cells @0x006b5230 */
/* retail: CBldPortal::GetOtherCell @0x0053bc30 */
/* retail: CEnvCell::check_building_transit @0x0052c5d0 */
void enter_building_by_spheres(const Building *building, Search *search)
{
    if (!building) /* @0x00534060 L356092 */
        return;
    for (uint32_t i = 0; i < building->entrance_count; i++) { /* @0x006b5230 L719077 L719087 */
        const acp_entrance *entrance = &building->entrances[i];
        Cell *room = find_cell(search->world, entrance->to);
        if (!room || entrance->other_portal < 0) /* @0x006b5230 L719083, @0x0052c5d0 L348123 */
            continue;
        for (uint32_t s = 0; s < search->sphere_count; s++) { /* @0x0052c5d0 L348126 L348129 L348143 */
            if (room_meets_sphere((const Room *)room, search->spheres[s])) { /* @0x0052c5d0 L348139 */
                search->reaches_indoors = true; /* @0x0052c5d0 L348146 */
                add_cell(search->cells, room->id, room);
                break;
            }
        }
    }
}

/* retail: CEnvCell::check_building_transit @0x0052c680 */
static bool any_part_inside(const Room *room, const Portal *portal, const Body *body)
{
    for (uint32_t i = 0; i < body->part_count; i++) { /* @0x0052c680 L348186 L348188 L348241 */
        const Part *part = &body->parts[i];
        if (!bounds_reach(room, portal, part, portal->side)) /* @0x0052c680 L348212 L348215 */
            continue;
        const Box box = box_in_frame(part, &room->position);
        if (box_side(portal->plane, &box) == opposite_side(portal->side)) /* @0x0052c680 L348222 */
            continue;
        if (room_meets_box(room, &box)) /* @0x0052c680 L348225 */
            return true;
    }
    return false;
}

/* retail: CSortCell::find_transit_cells @0x00534080 */
/* retail: CBuildingObj::find_building_transit_cells @0x006b52a0 */
/* retail: CEnvCell::check_building_transit @0x0052c680 entry */
void enter_building_by_parts(const Building *building, Search *search)
{
    if (!building) /* @0x00534080 L356102 */
        return;
    for (uint32_t i = 0; i < building->entrance_count; i++) { /* @0x006b52a0 L719101 L719111 */
        const acp_entrance *entrance = &building->entrances[i];
        Room *room = (Room *)find_cell(search->world, entrance->to);
        if (!room || entrance->other_portal < 0) /* @0x006b52a0 L719107, @0x0052c680 L348182 */
            continue;
        if ((uint32_t)entrance->other_portal >= room->portal_count) /* AC-43 */
            continue;
        if (any_part_inside(room, &room->portals[entrance->other_portal], search->body)) { /* @0x0052c680 L348225 */
            add_cell(search->cells, room->cell.id, &room->cell);
            spread_parts_from_room(&room->cell, search);
        }
    }
}

/* Generated from spec/physics/24-cell-search.nw; edit that file, not this one. */
#include "rooms.h"

/* retail: CObjCell::find_cell_list @0x0052b4e0 */
static Cell *choose_home(Search *search)
{
    Cell *home = NULL;
    for (uint32_t i = 0; i < search->cells->count; i++) { /* @0x0052b4e0 L347032 L347034 L347055 */
        Cell *cell = search->cells->entries[i].cell;
        if (!cell) /* @0x0052b4e0 L347037 */
            continue;
        const Vec3 center = vec_sub(search->spheres[0].center, block_offset(search->start, cell->id));
        if (!cell->kind->contains(cell, center)) /* @0x0052b4e0 L347047 */
            continue;
        home = cell;
        if (is_indoors(cell->id)) { /* @0x0052b4e0 L347050 */
            search->reaches_indoors = true;
            break;
        }
    }
    return home;
}

/* retail: CObjCell::find_cell_list @0x0052b4e0 */
static bool room_sees(const Room *room, uint32_t id)
{
    if (id == room->cell.id) /* @0x0052b4e0 L347073 */
        return true;
    for (uint32_t i = 0; i < room->visible_count; i++) /* @0x0052b4e0 L347077 L347090 */
        if (room->visible[i] == id) /* @0x0052b4e0 L347086 */
            return true;
    return false;
}

/* retail: CObjCell::find_cell_list @0x0052b4e0 */
static void keep_visible_cells(CellList *cells, const Room *room)
{
    uint32_t i = 0;
    while (i < cells->count) { /* @0x0052b4e0 L347068 L347070 L347082 */
        if (room_sees(room, cells->entries[i].id)) /* @0x0052b4e0 L347073 L347086 */
            i++;
        else
            drop_cell(cells, i);
    }
}

/* Lists the cells that the search's spheres overlap. `home`, if given, gets the one that holds the
 * first sphere's centre, unless the starting cell is not loaded. */
/* retail: CObjCell::find_cell_list @0x0052b4e0 entry */
void find_cells(Search *search, Cell **home)
{
    CellList *cells = search->cells;
    cells->count = 0;
    cells->added_outside = false;
    Cell *start = find_cell(search->world, search->start); /* @0x0052b4e0 L346990 L346993 */
    if (is_indoors(search->start)) { /* @0x0052b4e0 L346999 */
        search->reaches_indoors = true;
        add_cell(cells, search->start, start);
    } else {
        add_land_under_spheres(search);
    }
    if (!start) /* @0x0052b4e0 L347009 */
        return;
    for (uint32_t i = 0; i < cells->count; i++) { /* @0x0052b4e0 L347012 L347026 */
        const Cell *cell = cells->entries[i].cell;
        if (cell) /* @0x0052b4e0 L347017 */
            cell->kind->spread_spheres(cell, search);
    }
    if (home) /* @0x0052b4e0 L347028 */
        *home = choose_home(search);
    if (cells->visible_only && is_indoors(search->start)) /* @0x0052b4e0 L347063 L347065 */
        keep_visible_cells(cells, (const Room *)start);
}

/* retail: CObjCell::find_cell_list @0x0052b960 */
/* retail: CObjCell::find_cell_list @0x0052b4e0 */
void find_cells_of_path(Transition *t, Cell **home)
{
    Path *path = &t->path;
    if (is_within_square(path->candidate.cell, path->spheres[0]) && /* AC-64 */
        is_within_square(path->candidate.cell, path->spheres[path->sphere_count - 1])) {
        Cell *start = find_cell(t->world, path->candidate.cell);
        if (home && start && !((const LandCell *)start)->building) { /* AC-64 */
            t->cells.entries[0] = (CellEntry){start->id, start};
            t->cells.count = 1;
            t->cells.added_outside = true;
            *home = start;
            return;
        }
    }
    Search search = {.world = t->world, .cells = &t->cells, .start = path->candidate.cell};
    search.spheres = path->spheres;
    search.sphere_count = path->sphere_count;
    find_cells(&search, home);
    path->reaches_indoors |= search.reaches_indoors; /* @0x0052b4e0 L347001 L347058 */
}

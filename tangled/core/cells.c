/* Generated from spec/physics/20-cells.nw; edit that file, not this one. */
#include "world.h"

/* The cell with this id, or null if it is not loaded. */
Cell *find_cell(const World *world, uint32_t id)
{
    return atlas_find(&world->atlas, id);
}

Result collide_with_cell(const Cell *cell, Transition *t)
{
    return cell->kind->collide(cell, t);
}

/* retail: CELLARRAY::add_cell @0x006b4ff0 */
void add_cell(CellList *list, uint32_t id, Cell *cell)
{
    if (list->count == ACP_MAX_CELLS) /* AC-40 */
        return;
    for (uint32_t i = 0; i < list->count; i++) /* @0x006b4ff0 L718906 L718913 */
        if (list->entries[i].id == id) /* @0x006b4ff0 L718909 */
            return;
    list->entries[list->count++] = (CellEntry){id, cell};
}

/* retail: CELLARRAY::remove_cell @0x006b4e80 */
void drop_cell(CellList *list, uint32_t index)
{
    list->entries[index] = list->entries[--list->count];
}

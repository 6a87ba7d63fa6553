/* Generated from spec/physics/20-cells.nw; edit that file, not this one. */
#pragma once

#include "kinds.h"
#include "positions.h"

typedef struct {
    uint32_t columns, rows; /* ours: a bit for each strip */
} Strips;

#define EVERY_STRIP ((Strips){UINT32_MAX, UINT32_MAX})

struct Shadow {
    Strips strips; /* ours: those that its body crosses, or more */
    const Shadow *next_near; /* ours: on the shortlist of its cell */
    Body *body; /* retail's CShadowObj::physobj */
    Cell *cell; /* retail's CShadowObj::cell: a list of the atlas's limbo, while `cell_id` is not loaded */
    Shadow *next, *previous; /* ours: in the cell */
    Shadow *sibling; /* ours: the body's next one */
    uint32_t cell_id; /* retail's CShadowObj::cell_id */
};

typedef struct {
    uint32_t id; /* retail's CELLINFO::cell_id */
    Cell *cell; /* retail's CELLINFO::cell: null if it is not loaded */
} CellEntry;

typedef struct {
    uint32_t count; /* retail's CELLARRAY::num_cells */
    bool added_outside; /* retail's CELLARRAY::added_outside: the land under the body is in the list already */
    bool visible_only; /* retail's CELLARRAY::do_not_load_cells: keep only cells in sight */
    CellEntry entries[ACP_MAX_CELLS]; /* retail's CELLARRAY::cells */
} CellList;

typedef struct { /* ours: the arguments of retail's searches, in one */
    const World *world;
    CellList *cells;
    uint32_t start; /* the id of the body's cell */
    uint32_t sphere_count;
    const Sphere *spheres; /* in the landblock of `start`; at least one */
    const Body *body; /* whose parts are searched for */
    bool reaches_indoors;
} Search;

typedef struct { /* ours: stands for the virtual functions of a cell */
    /* Judges the transition's candidate position against all that is in the cell. */
    Result (*collide)(const Cell *cell, Transition *t);
    /* Whether a point, given in the cell's landblock, is inside. */
    bool (*contains)(const Cell *cell, Vec3 point);
    /* Each adds the neighbours that the search's spheres, or its parts, reach into. */
    void (*spread_spheres)(const Cell *cell, Search *search);
    void (*spread_parts)(const Cell *cell, Search *search);
    /* Says which way a mover that may not enter is turned back. */
    void (*repel)(const Cell *cell, Transition *t);
} CellKind;

struct Cell {
    uint32_t id; /* retail's DBObj::m_DID */
    const CellKind *kind; /* ours: its virtual functions */
    Shadow *first; /* retail's CObjCell::shadow_object_list: the bodies that overlap it */
    Shadow *last; /* ours: the end of that list */
    acp_body owner; /* retail's CObjCell::restriction_obj: who decides which players may enter, or zero */
    Body *residents; /* retail's CObjCell::object_list: those whose home it is, in no order */
};

/* The loaded cells of one landblock, by the low half of their ids. */
typedef struct { /* ours: storage */
    uint32_t size, loaded;
    Cell *cells[];
} Block;

typedef struct { /* ours: storage */
    Block **columns[256];
    Block *empty_column[256];
    Cell *limbo; /* retail's CObjectMaint::lost_cell_table: shadows of cells that are not loaded */
    uint32_t limbo_bits; /* ours: it is a hash table with two to this power of lists */
    Shadow *spare_shadows; /* chained by `sibling` */
    Shadow *slabs; /* the pool's allocations, chained through the first of each */
    size_t spare_count;
} Atlas;

/* retail: CObjCell::GetVisible @0x0052ad40 */
/* retail: LScape::get_landblock @0x00505e40 */
/* retail: LScape::get_landcell @0x00505f10 */
/* retail: CLandBlock::get_landcell @0x0052fd20 */
/* retail: CLandCell::Get @0x00532db0 */
/* retail: CEnvCell::GetVisible @0x0052dc10 */
static inline Cell *atlas_find(const Atlas *atlas, uint32_t id)
{
    const Block *block = atlas->columns[id >> 24][id >> 16 & 0xFF];
    if (!block) /* @0x00505e40 L307477 L307480 L307493, @0x00505f10 L307523 */
        return NULL;
    const uint32_t number = id & 0xFFFF;
    return number < block->size ? block->cells[number] : NULL; /* @0x0052ad40 L346422 L346424, @0x0052fd20 L352110, @0x0052dc10 L349681 L349683 L349686 L349689 */
}

Cell *find_cell(const World *world, uint32_t id);
Result collide_with_cell(const Cell *cell, Transition *t);
Result check_entry(const Cell *cell, Transition *t);
void add_cell(CellList *list, uint32_t id, Cell *cell);
void drop_cell(CellList *list, uint32_t index);

/* Searches. */
void find_cells(Search *search, Cell **home);
void find_cells_of_path(Transition *t, Cell **home);
Cell *locate(const World *world, Position *position, Vec3 local_point);

/* Registering bodies. Each treats a body's children with it. */
void cast_shadows(World *world, Body *body, const CellList *cells);
void remove_shadows(World *world, Body *body);
void register_body(World *world, Body *body);
void register_family(World *world, Body *body);
void register_static_body(World *world, Body *body);
void register_body_by_spheres(World *world, Body *body);
void wait_for_cell(World *world, Body *body);
void stop_waiting(World *world, Body *body);

/* Storage. */
void atlas_init(World *world);
void atlas_free(World *world);
bool reserve_shadows(World *world, uint32_t bodies);

/* Cells that come and go. */
void settle_bodies(World *world);
void lose_residents(World *world, Cell *const *cells, uint32_t count);

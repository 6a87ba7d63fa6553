/* Generated from spec/physics/64-shadows.nw; edit that file, not this one. */
#include "world.h"

static Search begin_registration(World *world, const Body *body, bool visible_only)
{
    CellList *cells = &world->registration;
    cells->count = 0;
    cells->added_outside = false;
    cells->visible_only = visible_only;
    return (Search){.world = world, .cells = cells, .start = body->position.cell, .body = body};
}

static void find_cells_by_spheres(Search search, const Sphere *spheres, uint32_t count)
{
    search.spheres = spheres;
    search.sphere_count = count;
    find_cells(&search, NULL);
}

/* retail: CObjCell::find_cell_list @0x0052b9f0 */
static void find_cells_by_cylinders(Search search)
{
    const Body *body = search.body;
    Sphere bases[10];
    const uint32_t count = body->cylinder_count <= 10 ? body->cylinder_count : 10; /* @0x0052b9f0 L347351 */
    for (uint32_t i = 0; i < count; i++) { /* @0x0052b9f0 L347360 L347376 */
        bases[i].center = point_in_block(search.start, &body->position, body->cylinders[i].base);
        bases[i].radius = body->cylinders[i].radius;
    }
    find_cells_by_spheres(search, bases, count);
}

/* The body must be in a cell. */
/* retail: CPhysicsObj::find_bbox_cell_list @0x00510fc0 */
/* retail: CPartArray::calc_cross_cells_static @0x00518160 */
static void find_cells_by_parts(Search *search)
{
    CellList *cells = search->cells;
    add_cell(cells, search->start, search->body->cell);
    for (uint32_t i = 0; i < cells->count; i++) { /* @0x00510fc0 L318291 L318300 */
        const Cell *cell = cells->entries[i].cell;
        if (cell) /* @0x00510fc0 L318286 L318296 */
            cell->kind->spread_parts(cell, search);
    }
}

/* retail: CPhysicsObj::calc_cross_cells @0x00515230 */
/* retail: CPartArray::GetSortingSphere @0x00518b00 */
/* retail: CObjCell::find_cell_list @0x0052b990 */
void register_body(World *world, Body *body)
{
    Search search = begin_registration(world, body, false);
    if (body->flags & ACP_HAS_PHYSICS_BSP) { /* @0x00515230 L322468 */
        find_cells_by_parts(&search);
    } else if (body->cylinder_count > 0) { /* @0x00515230 L322475 */
        find_cells_by_cylinders(search);
    } else {
        const Sphere own = body->sorting_sphere;
        const Sphere sphere = {point_in_block(search.start, &body->position, own.center), own.radius};
        find_cells_by_spheres(search, &sphere, 1);
    }
    remove_shadows(world, body);
    cast_shadows(world, body, search.cells);
}

/* retail: CPhysicsObj::recalc_cross_cells @0x00515a30 */
void register_family(World *world, Body *body)
{
    register_body(world, body); /* @0x00515a30 L322928 */
    for (Body *child = body->first_child; child; child = child->next_sibling) /* @0x00515a30 L322941 L322944 */
        register_family(world, child);
}

/* retail: CPhysicsObj::calc_cross_cells_static @0x00515160 */
void register_static_body(World *world, Body *body)
{
    Search search = begin_registration(world, body, true);
    if (!(body->flags & ACP_HAS_PHYSICS_BSP) && body->cylinder_count > 0) /* @0x00515160 L322424 */
        find_cells_by_cylinders(search);
    else
        find_cells_by_parts(&search);
    remove_shadows(world, body);
    cast_shadows(world, body, search.cells);
}

/* AC-42 */
void register_body_by_spheres(World *world, Body *body)
{
    if (body->sphere_count == 0) { /* AC-42 */
        register_body(world, body);
        return;
    }
    const Search search = begin_registration(world, body, false);
    Sphere spheres[ACP_MAX_PIECES];
    for (uint32_t i = 0; i < body->sphere_count; i++) { /* AC-42 */
        const Vec3 center = vec_times(body->spheres[i].center, body->scale);
        spheres[i].center = point_in_block(search.start, &body->position, center);
        spheres[i].radius = body->spheres[i].radius * body->scale;
    }
    find_cells_by_spheres(search, spheres, body->sphere_count);
    remove_shadows(world, body);
    cast_shadows(world, body, search.cells);
}

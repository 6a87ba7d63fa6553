/* Generated from spec/physics/23-land-search.nw; edit that file, not this one. */
#include "boxes.h"
#include "terrain.h"

/* retail: CLandCell::add_outside_cell @0x00532ec0 */
static void add_square(Search *search, int32_t x, int32_t y)
{
    const uint32_t id = cell_at((Square){x, y});
    if (id != 0) /* @0x00532ec0 L354979 */
        add_cell(search->cells, id, find_cell(search->world, id));
}

/* retail: CLandCell::check_add_cell_boundary @0x00533260 */
static void add_north_and_south(Search *search, int32_t x, int32_t y, bool north, bool south)
{
    if (north) /* @0x00533260 L355171 L355180 L355185 */
        add_square(search, x, y + 1);
    if (south) /* @0x00533260 L355173 L355182 L355187 */
        add_square(search, x, y - 1);
}

/* retail: CLandCell::check_add_cell_boundary @0x00533260 entry */
static void add_neighbours(Search *search, Square square, Vec3 center, float radius)
{
    const float x = (float)(center.x - squares_along(center.x) * CELL_SIZE);
    const float y = (float)(center.y - squares_along(center.y) * CELL_SIZE);
    const float far_limit = (float)CELL_SIZE - radius;
    const bool north = y > far_limit, south = y < radius;
    if (x > far_limit) { /* @0x00533260 L355167 */
        add_square(search, square.x + 1, square.y);
        add_north_and_south(search, square.x + 1, square.y, north, south);
    }
    if (x < radius) { /* @0x00533260 L355176 */
        add_square(search, square.x - 1, square.y);
        add_north_and_south(search, square.x - 1, square.y, north, south);
    }
    add_north_and_south(search, square.x, square.y, north, south);
}

/* retail: CLandCell::add_all_outside_cells @0x00533630 */
void add_land_under_spheres(Search *search)
{
    if (search->cells->added_outside) /* @0x00533630 L355368 */
        return;
    search->cells->added_outside = true;
    for (uint32_t i = 0; i < search->sphere_count; i++) { /* @0x00533630 L355372 L355405 */
        if (is_within_square(search->start, search->spheres[i])) { /* AC-64 */
            add_cell(search->cells, search->start, find_cell(search->world, search->start));
            continue;
        }
        uint32_t id = search->start;
        Vec3 center = search->spheres[i].center;
        Square square;
        if (!move_outdoors(&id, &center) || !square_of(id, &square)) /* @0x00533630 L355384 L355393 */
            return;
        add_square(search, square.x, square.y);
        add_neighbours(search, square, center, search->spheres[i].radius);
    }
}

/* A rectangle on the map. */
typedef struct { /* ours: locals of one routine */
    double west, south, east, north;
} Span;

/* retail: CLandCell::add_all_outside_cells @0x00533360 */
/* retail: CPhysicsPart::Always2D @0x0050d8a0 entry */
static Span footprint(const Part *part, uint32_t block)
{
    if (part->faces_camera) { /* @0x00533360 L355292, @0x0050d8a0 L314648 */
        const double radius = part->shape->bounds.radius; /* @0x00533360 L355296 */
        const Vec3 at = part->position.frame.origin;
        return (Span){at.x - radius, at.y - radius, at.x + radius, at.y + radius};
    }
    const Box box = box_in_block(part, block);
    return (Span){box.min.x, box.min.y, box.max.x, box.max.y};
}

/* retail: CLandCell::add_cell_block @0x005331d0 */
static void add_rectangle(Search *search, Square anchor, Span span)
{
    const int32_t west = (int32_t)fmax(anchor.x + span.west, 0); /* @0x005331d0 L355151 */
    const int32_t south = (int32_t)fmax(anchor.y + span.south, 0);
    const int32_t east = (int32_t)fmin(anchor.x + span.east, MAP_CELLS - 1);
    const int32_t north = (int32_t)fmin(anchor.y + span.north, MAP_CELLS - 1);
    for (int32_t x = west; x <= east; x++) { /* @0x005331d0 L355147 */
        for (int32_t y = south; y <= north; y++) { /* @0x005331d0 L355149 */
            const uint32_t id = cell_at((Square){x, y});
            add_cell(search->cells, id, find_cell(search->world, id));
        }
    }
}

/* Widens `span` over all the parts, counting from the square under `first`, and adds it. */
/* retail: CLandCell::add_all_outside_cells @0x00533360 */
static void add_land_around(Search *search, const Part *first, Span *span)
{
    uint32_t id = first->position.cell;
    Vec3 origin = first->position.frame.origin;
    move_outdoors(&id, &origin); /* @0x00533360 L355272 */
    if (!find_cell(search->world, id)) /* @0x00533360 L355278 */
        return;
    Square anchor;
    if (!square_of(id, &anchor)) /* @0x00533360 L355280 */
        return;
    for (uint32_t i = 0; i < search->body->part_count; i++) { /* @0x00533360 L355285 L355335 */
        const Span metres = footprint(&search->body->parts[i], id);
        const int32_t x = anchor.x % 8, y = anchor.y % 8;
        span->west = fmin(span->west, floor(metres.west / CELL_SIZE) - x); /* @0x00533360 L355321 */
        span->south = fmin(span->south, floor(metres.south / CELL_SIZE) - y); /* @0x00533360 L355324 */
        span->east = fmax(span->east, floor(metres.east / CELL_SIZE) - x); /* @0x00533360 L355326 */
        span->north = fmax(span->north, floor(metres.north / CELL_SIZE) - y); /* @0x00533360 L355330 */
    }
    add_rectangle(search, anchor, *span);
}

/* retail: CLandCell::add_all_outside_cells @0x00533360 entry */
void add_land_under_parts(Search *search)
{
    if (search->cells->added_outside) /* @0x00533360 L355233 */
        return;
    search->cells->added_outside = true;
    if (search->body->part_count == 0) /* @0x00533360 L355237 L355244 L355275 */
        return;
    Span span = {0, 0, 0, 0};
    add_land_around(search, &search->body->parts[0], &span);
}

/* Generated from spec/physics/14-positions.nw; edit that file, not this one. */
#pragma once

#include "frames.h"

#define CELL_SIZE 24.0 /* ours: a literal in retail */
#define BLOCK_SIZE 192.0 /* retail's block_length */

enum {
    FIRST_ROOM = 0x100, /* the lowest low half of an indoor cell's id */
    WHOLE_BLOCK = 0xFFFF, /* the low half that names a landblock itself */
    MAP_CELLS = 2040 /* land cells along a side of the map */
};

typedef struct {
    uint32_t cell; /* retail's Position::objcell_id */
    Frame frame; /* retail's Position::frame */
} Position;

/* A land cell by its column and row on the whole map. */
typedef struct { /* ours: retail passes the two apart, as an lcoord */
    int32_t x, y;
} Square;

static inline bool is_indoors(uint32_t cell)
{
    return (cell & 0xFFFF) >= FIRST_ROOM;
}

/* Whether the low half of an id names anything. */
static inline bool is_cell_number(uint32_t cell)
{
    const uint32_t low = cell & 0xFFFF;
    return low - 1 < 0x40 || (low >= FIRST_ROOM && low != 0xFFFE);
}

/* retail: LandDefs::in_bounds @0x0043d650 */
static inline bool is_on_map(Square square)
{
    return (uint32_t)square.x < MAP_CELLS && (uint32_t)square.y < MAP_CELLS;
}

/* The south-west square of a cell's landblock. */
/* retail: LandDefs::blockid_to_lcoord @0x0043d680 */
static inline Square block_corner(uint32_t cell)
{
    return (Square){(int32_t)(cell >> 24) * 8, (int32_t)(cell >> 16 & 0xFF) * 8};
}

/* retail: LandDefs::inbound_valid_cellid @0x004979a0 */
static inline bool is_cell_id(uint32_t cell)
{
    return is_cell_number(cell) && is_on_map(block_corner(cell)); /* @0x004979a0 L209475 L209481 */
}

/* The square of a land cell; false for any other id. */
/* retail: LandDefs::gid_to_lcoord @0x00497a90 */
static inline bool square_of(uint32_t cell, Square *square)
{
    const Square corner = block_corner(cell);
    const int32_t index = (int32_t)(cell & 0xFFFF) - 1;
    *square = (Square){corner.x + index / 8, corner.y + (index & 7)};
    return (uint32_t)index < 0x40 && is_on_map(*square); /* @0x00497a90 L209527 L209529 L209536 */
}

/* The id of the land cell on a square, or 0 off the map. */
/* retail: LandDefs::lcoord_to_gid @0x004a19a0 */
static inline uint32_t cell_at(Square square)
{
    if (!is_on_map(square)) /* @0x004a19a0 L218186 */
        return 0;
    const uint32_t x = (uint32_t)square.x, y = (uint32_t)square.y;
    return (x / 8) << 24 | (y / 8) << 16 | (x % 8 * 8 + y % 8 + 1);
}

/* retail: LandDefs::get_block_offset @0x0043e630 */
static inline Vec3 block_offset(uint32_t from, uint32_t to)
{
    if (from >> 16 == to >> 16) /* @0x0043e630 L123121 */
        return (Vec3){0, 0, 0};
    const Square start = block_corner(from); /* @0x0043e630 L123128 */
    Square end = block_corner(to);
    if (to == 0) /* @0x0043e630 L123138 */
        end = (Square){(int32_t)from, (int32_t)from};
    const int32_t east = (int32_t)((uint32_t)end.x - (uint32_t)start.x);
    const int32_t north = (int32_t)((uint32_t)end.y - (uint32_t)start.y);
    return vec3(east * CELL_SIZE, north * CELL_SIZE, 0);
}

/* retail: Position::localtoglobalvec @0x00456220 */
static inline Vec3 position_vector_out(const Position *p, Vec3 v)
{
    const Frame *f = &p->frame;
    return vec3(dot_xyz(frame_xs(f), v), dot_xyz(frame_ys(f), v), dot_xyz(frame_zs(f), v));
}

/* retail: Position::globaltolocalvec @0x0050c420 */
static inline Vec3 position_vector_in(const Position *p, Vec3 v)
{
    return vec3(dot_xyz(p->frame.right, v), dot_xyz(p->frame.forward, v), dot_xyz(p->frame.up, v));
}

/* A point of `from`'s frame, in the landblock of the cell `block`. */
/* retail: Position::localtoglobal @0x00456180 */
static inline Vec3 point_in_block(uint32_t block, const Position *from, Vec3 p)
{
    const Frame *f = &from->frame;
    const Vec3 out = vec3(dot_xyz(frame_xs(f), p) + f->origin.x,
        dot_xyz(frame_ys(f), p) + f->origin.y, dot_xyz(frame_zs(f), p) + f->origin.z);
    return vec_add(block_offset(block, from->cell), out);
}

/* A point of `from`'s frame, in the frame of `to`. */
/* retail: Position::localtolocal @0x004527f0 */
static inline Vec3 point_in_frame(const Position *to, const Position *from, Vec3 p)
{
    return frame_point_in(&to->frame, point_in_block(to->cell, from, p));
}

/* retail: Position::get_offset @0x00509f60 */
static inline Vec3 offset_between(const Position *from, const Position *to)
{
    const Vec3 shift = block_offset(from->cell, to->cell);
    const Vec3 a = from->frame.origin, b = to->frame.origin;
    return (Vec3){(float)((double)shift.x + b.x - a.x), (shift.y + b.y) - a.y, b.z - a.z};
}

/* How many whole squares a coordinate is from its block's corner, rounded down. */
static inline double squares_along(float coordinate)
{
    return floor(coordinate / CELL_SIZE);
}

/* retail: LandDefs::get_outside_lcoord @0x005a9b00 */
static inline bool square_under(uint32_t cell, Vec3 point, Square *square)
{
    const Square corner = block_corner(cell);
    const double x = corner.x + squares_along(point.x), y = corner.y + squares_along(point.y);
    if (!(is_cell_number(cell) && x >= 0 && y >= 0 && x < MAP_CELLS && y < MAP_CELLS)) /* @0x005a9b00 L467416 */
        return false;
    *square = (Square){(int32_t)x, (int32_t)y};
    return true;
}

/* Rewrites an id and a point as the land cell under the point. Off the map, the id becomes 0. */
/* retail: LandDefs::adjust_to_outside @0x005a9bc0 */
/* retail: Position::adjust_to_outside @0x00504a40 */
static inline bool move_outdoors(uint32_t *cell, Vec3 *point)
{
    if (is_cell_number(*cell)) { /* @0x005a9bc0 L467447 */
        if (fabsf(point->x) < EPSILON) /* @0x005a9bc0 L467450 */
            point->x = 0;
        if (fabsf(point->y) < EPSILON) /* @0x005a9bc0 L467452 */
            point->y = 0;
    }
    Square square;
    if (!square_under(*cell, *point, &square)) { /* @0x005a9bc0 L467454 */
        *cell = 0;
        return false;
    }
    *cell = cell_at(square);
    point->x = (float)(point->x - floor(point->x / BLOCK_SIZE) * BLOCK_SIZE);
    point->y = (float)(point->y - floor(point->y / BLOCK_SIZE) * BLOCK_SIZE);
    return true;
}

/* False for an id that is not a land cell's. */
/* AC-64 */
static inline bool is_within_square(uint32_t cell, Sphere sphere)
{
    const uint32_t index = (cell & 0xFFFF) - 1;
    const float room = 11.99f - sphere.radius;
    return index < 0x40 && fabsf(sphere.center.x - (float)(int32_t)(index / 8 * 24 + 12)) < room &&
        fabsf(sphere.center.y - (float)(int32_t)(index % 8 * 24 + 12)) < room && is_on_map(block_corner(cell));
}

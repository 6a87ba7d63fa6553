/* Generated from spec/physics/84-growing-trees.nw; edit that file, not this one. */
#include "calls.h"
#include "shapes.h"

#include <string.h>

typedef struct {
    void *items;
    size_t count, room;
} Pile;

/* What is left of a polygon within one node's part of space. */
typedef struct {
    uint32_t polygon, first, count; /* a run of the points */
    Plane plane;
    bool is_used; /* a node above has its plane */
} Piece;

typedef struct {
    size_t first, count;
} Pieces;

typedef struct {
    World *world;
    const acp_shape_def *def;
    Pile points, pieces, nodes, listed;
    Sphere bounds; /* of the whole shape */
    int64_t budget; /* pieces that may still be made */
    bool is_closed, has_failed;
} Grower;

/* host: memory */
static void pile_up(Grower *g, Pile *pile, const void *item, size_t size)
{
    if (pile->count == pile->room) {
        const size_t room = 2 * pile->room + 64;
        void *items = g->has_failed ? NULL : world_allocate(g->world, room, size);
        if (!items) {
            g->has_failed = true;
            return;
        }
        if (pile->items)
            memcpy(items, pile->items, pile->count * size);
        world_release(g->world, pile->items);
        *pile = (Pile){items, pile->count, room};
    }
    memcpy((char *)pile->items + pile->count++ * size, item, size);
}

static Piece piece_at(const Grower *g, size_t index)
{
    return ((const Piece *)g->pieces.items)[index];
}

static Vec3 point_of_piece(const Grower *g, Piece piece, uint32_t corner)
{
    return ((const Vec3 *)g->points.items)[piece.first + corner % piece.count];
}

/* AC-155 */
static Sphere bounds_of_pieces(const Grower *g, Pieces pieces)
{
    Vec3 low = {INFINITY, INFINITY, INFINITY}, high = vec_negate(low);
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) { /* AC-155 */
        const acp_polygon polygon = g->def->polygons[piece_at(g, i).polygon];
        for (uint32_t c = 0; c < polygon.count; c++) { /* AC-155 */
            const Vec3 p = g->def->vertices[g->def->corners[polygon.first + c]];
            low = (Vec3){fminf(low.x, p.x), fminf(low.y, p.y), fminf(low.z, p.z)};
            high = (Vec3){fmaxf(high.x, p.x), fmaxf(high.y, p.y), fmaxf(high.z, p.z)};
        }
    }
    if (pieces.count == 0) /* AC-155 */
        return (Sphere){{0, 0, 0}, 0};
    const Vec3 half = vec_times(vec_sub(high, low), 0.5f);
    return (Sphere){vec_add(low, half), (float)(sqrt(dot(half, half)) * 1.001 + 0.001)};
}

#define THICKNESS 1e-4

/* Whether a piece reaches in front of a plane (1), behind it (2), both, or lies in it (0). */
/* AC-155 */
static int sides_reached(const Grower *g, Piece piece, Plane plane)
{
    int sides = 0;
    for (uint32_t i = 0; i < piece.count; i++) { /* AC-155 */
        const double height = plane_distance(plane, point_of_piece(g, piece, i));
        sides |= (height > THICKNESS) | (height < -THICKNESS) * 2;
    }
    return sides;
}

/* AC-155 */
static Piece clip_piece(Grower *g, Piece piece, Plane plane, double sign)
{
    Piece part = piece;
    part.first = (uint32_t)g->points.count;
    for (uint32_t i = 0; i < piece.count; i++) { /* AC-155 */
        const Vec3 a = point_of_piece(g, piece, i), b = point_of_piece(g, piece, i + 1);
        const double from = sign * plane_distance(plane, a), to = sign * plane_distance(plane, b);
        if (from >= 0) /* AC-155 */
            pile_up(g, &g->points, &a, sizeof a);
        if (from * to < 0) { /* AC-155 */
            const Vec3 crossing = vec_add(a, vec_scale(vec_sub(b, a), from / (from - to)));
            pile_up(g, &g->points, &crossing, sizeof crossing);
        }
    }
    part.count = (uint32_t)g->points.count - part.first;
    return part;
}

typedef struct {
    Plane plane;
    size_t giver; /* the piece whose plane it is, or SIZE_MAX */
} Cut;

/* AC-155 */
static Pieces keep_side(Grower *g, Pieces pieces, Cut cut, int side)
{
    const size_t first = g->pieces.count;
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) { /* AC-155 */
        Piece piece = piece_at(g, i);
        int sides = i == cut.giver ? 0 : sides_reached(g, piece, cut.plane); /* AC-155 */
        if (sides == 0) { /* AC-155 */
            sides = dot(piece.plane.n, cut.plane.n) > 0 ? 2 : 1; /* AC-155 */
            piece.is_used |= cut.giver != SIZE_MAX;
        }
        if (sides == 3) /* AC-155 */
            piece = clip_piece(g, piece, cut.plane, 3 - 2 * side);
        if (sides & side) /* AC-155 */
            pile_up(g, &g->pieces, &piece, sizeof piece);
    }
    g->budget -= (int64_t)(g->pieces.count - first);
    return (Pieces){first, g->pieces.count - first};
}

/* AC-155 */
static void weigh_cut(const Grower *g, Pieces pieces, Cut cut, Cut *best, size_t *least)
{
    size_t tally[4] = {0};
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) /* AC-155 */
        tally[sides_reached(g, piece_at(g, i), cut.plane)] += !piece_at(g, i).is_used;
    const size_t cost = (tally[1] > tally[2] ? tally[1] : tally[2]) + 2 * tally[3]; /* AC-155 */
    if (cost < *least && (cut.giver != SIZE_MAX || (tally[1] > 0 && tally[2] > 0))) { /* AC-155 */
        *best = cut;
        *least = cost;
    }
}

/* False if every piece is used. */
/* AC-155 */
static bool choose_cut(const Grower *g, Pieces pieces, Cut *best)
{
    size_t unused = 0, seen = 0, least = SIZE_MAX;
    Vec3 middle = {0, 0, 0};
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) /* AC-155 */
        unused += !piece_at(g, i).is_used;
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) { /* AC-155 */
        const Piece piece = piece_at(g, i);
        if (piece.is_used) /* AC-155 */
            continue;
        middle = vec_add(middle, vec_scale(point_of_piece(g, piece, 0), 1.0 / (double)unused));
        if (seen++ % (unused / 5 + 1) == 0) /* AC-155 */
            weigh_cut(g, pieces, (Cut){piece.plane, i}, best, &least);
    }
    const Plane across[] = {{{1, 0, 0}, -middle.x}, {{0, 1, 0}, -middle.y}, {{0, 0, 1}, -middle.z}};
    for (int axis = 0; axis < 3 && unused > 16; axis++) /* AC-155 */
        weigh_cut(g, pieces, (Cut){across[axis], SIZE_MAX}, best, &least);
    return unused > 0;
}

/* AC-155 */
static int32_t make_leaf(Grower *g, Pieces pieces, bool solid)
{
    const acp_node leaf = {.bounds = bounds_of_pieces(g, pieces), .positive = -1, .negative = -1, .solid = solid, .first = (uint32_t)g->listed.count, .count = (uint32_t)pieces.count};
    for (size_t i = pieces.first; i < pieces.first + pieces.count; i++) { /* AC-155 */
        const uint32_t polygon = piece_at(g, i).polygon;
        pile_up(g, &g->listed, &polygon, sizeof polygon);
    }
    pile_up(g, &g->nodes, &leaf, sizeof leaf);
    return (int32_t)g->nodes.count - 1;
}

/* Appends a node, and all below it. `is_behind` if it is at the back of a polygon's plane. */
/* AC-155 */
static int32_t grow_subtree(Grower *g, Pieces pieces, bool is_behind, int depth)
{
    Cut cut = {.giver = SIZE_MAX};
    if (g->has_failed || g->budget < 0 || depth == 128) /* AC-155 */
        return make_leaf(g, pieces, false);
    if (!choose_cut(g, pieces, &cut)) /* AC-155 */
        return make_leaf(g, pieces, is_behind && g->is_closed);
    const int32_t index = (int32_t)g->nodes.count;
    acp_node node = {.bounds = g->bounds, .plane = cut.plane};
    pile_up(g, &g->nodes, &node, sizeof node);
    const size_t piece_mark = g->pieces.count, point_mark = g->points.count;
    node.positive = grow_subtree(g, keep_side(g, pieces, cut, 1), false, depth + 1);
    g->pieces.count = piece_mark;
    g->points.count = point_mark;
    node.negative = grow_subtree(g, keep_side(g, pieces, cut, 2), cut.giver != SIZE_MAX, depth + 1);
    if (!g->has_failed) /* AC-155 */
        ((acp_node *)g->nodes.items)[index] = node;
    return index;
}

/* AC-155 */
static uint64_t hash_of_edge(Vec3 from, Vec3 to)
{
    const float ends[] = {from.x + 0.0f, from.y + 0.0f, from.z + 0.0f, to.x + 0.0f, to.y + 0.0f, to.z + 0.0f};
    uint32_t words[6];
    memcpy(words, ends, sizeof words);
    uint64_t hash = 0;
    for (int i = 0; i < 6; i++) { /* AC-155 */
        hash = (hash + words[i] + 1) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 29;
    }
    return hash;
}

/* AC-155 */
static bool is_closed(const Grower *g)
{
    uint64_t unmatched = 0;
    double volume = 0;
    for (size_t i = 0; i < g->pieces.count; i++) { /* AC-155 */
        const Piece piece = piece_at(g, i);
        const Vec3 hub = vec_sub(point_of_piece(g, piece, 0), g->bounds.center);
        for (uint32_t c = 0; c < piece.count; c++) { /* AC-155 */
            const Vec3 a = point_of_piece(g, piece, c), b = point_of_piece(g, piece, c + 1);
            unmatched += hash_of_edge(a, b) - hash_of_edge(b, a);
            volume += dot(hub, cross(vec_sub(a, g->bounds.center), vec_sub(b, g->bounds.center)));
        }
    }
    return unmatched == 0 && volume > 1e-6;
}

/* AC-155 */
static void grow_tree(Grower *g)
{
    const acp_shape_def *def = g->def;
    for (uint32_t i = 0; i < def->polygon_count; i++) { /* AC-155 */
        Piece piece = {.polygon = i, .first = (uint32_t)g->points.count, .count = def->polygons[i].count};
        for (uint32_t c = 0; c < piece.count; c++) /* AC-155 */
            pile_up(g, &g->points, &def->vertices[def->corners[def->polygons[i].first + c]], sizeof(Vec3));
        if (g->has_failed) /* AC-155 */
            return;
        piece.plane = polygon_plane((const Vec3 *)g->points.items + piece.first, piece.count);
        if (is_sane_vec(piece.plane.n)) /* AC-155 */
            pile_up(g, &g->pieces, &piece, sizeof piece);
    }
    const Pieces all = {0, g->pieces.count};
    g->bounds = bounds_of_pieces(g, all);
    g->is_closed = is_closed(g);
    g->budget = 400 * (int64_t)all.count + 10000;
    grow_subtree(g, all, false, 1);
}

/* host: argument checks and memory */
acp_status acp_shape_build(acp_world *world, const acp_shape_def *def, acp_shape *shape)
{
    acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!def || !shape)
        return refuse(world, ACP_ERROR_ARGUMENT, "a shape needs a definition and a place for its handle");
    acp_shape_def whole = *def;
    whole.node_count = whole.leaf_polygon_count = 0;
    status = check_shape(world, &whole);
    if (status != ACP_OK)
        return status;
    Grower g = {.world = world, .def = def};
    grow_tree(&g);
    whole.nodes = g.nodes.items;
    whole.node_count = (uint32_t)g.nodes.count;
    whole.leaf_polygons = g.listed.items;
    whole.leaf_polygon_count = (uint32_t)g.listed.count;
    status = g.has_failed ? refuse(world, ACP_ERROR_MEMORY, "no memory to build a shape's tree")
                          : acp_shape_create(world, &whole, shape);
    void *const piles[] = {g.points.items, g.pieces.items, g.nodes.items, g.listed.items};
    for (int i = 0; i < 4; i++)
        world_release(world, piles[i]);
    return status;
}

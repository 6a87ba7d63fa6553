/* Generated from spec/physics/84-creating-shapes.nw; edit that file, not this one. */
/* host file: checks and copies a shape's definition; nothing here moves a body */
#include "calls.h"
#include "shapes.h"

#include <inttypes.h>

/* Whether `count` things from `first` on lie within an array of `size`. */
static bool is_run_within(uint32_t first, uint32_t count, uint32_t size)
{
    return first <= size && count <= size - first;
}

static acp_status check_shape_vertices(World *world, const acp_shape_def *def)
{
    for (uint32_t i = 0; i < def->vertex_count; i++)
        if (!is_sane_vec(def->vertices[i]))
            return refuse(world, ACP_ERROR_ARGUMENT,
                "vertex %" PRIu32 " is not finite, or is too far out", i);
    for (uint32_t i = 0; i < def->corner_count; i++)
        if (def->corners[i] >= def->vertex_count)
            return refuse(world, ACP_ERROR_ARGUMENT,
                "corner %" PRIu32 " names vertex %" PRIu32 ", but there are only %" PRIu32,
                i, def->corners[i], def->vertex_count);
    return ACP_OK;
}

static acp_status check_shape_polygons(World *world, const acp_shape_def *def)
{
    for (uint32_t i = 0; i < def->polygon_count; i++) {
        const acp_polygon polygon = def->polygons[i];
        if (polygon.count < 3)
            return refuse(world, ACP_ERROR_ARGUMENT, "polygon %" PRIu32 " has fewer than 3 corners",
                i);
        if (polygon.count > ACP_MAX_CORNERS)
            return refuse(world, ACP_ERROR_LIMIT, "polygon %" PRIu32 " has more than %d corners", i,
                ACP_MAX_CORNERS);
        if (!is_run_within(polygon.first, polygon.count, def->corner_count))
            return refuse(world, ACP_ERROR_ARGUMENT,
                "polygon %" PRIu32 " runs past the last corner", i);
    }
    for (uint32_t i = 0; i < def->leaf_polygon_count; i++)
        if (def->leaf_polygons[i] >= def->polygon_count)
            return refuse(world, ACP_ERROR_ARGUMENT,
                "a leaf names polygon %" PRIu32 ", but there are only %" PRIu32,
                def->leaf_polygons[i], def->polygon_count);
    return ACP_OK;
}

static bool is_leaf_def(const acp_node *node)
{
    return node->positive == -1 && node->negative == -1;
}

static bool is_child(const acp_shape_def *def, int32_t index)
{
    return index >= -1 && index < (int64_t)def->node_count;
}

static acp_status check_node(World *world, const acp_shape_def *def, uint32_t index)
{
    const acp_node *node = &def->nodes[index];
    const char *fault = NULL;
    if (!is_sane_sphere(node->bounds))
        fault = "has bounds that are negative, not finite or too large";
    else if (!is_child(def, node->positive) || !is_child(def, node->negative))
        fault = "names a child that does not exist";
    else if (!is_leaf_def(node) && !is_sane_plane(node->plane))
        fault = "has a plane that is not finite, or is too far out";
    else if (is_leaf_def(node) && !is_run_within(node->first, node->count, def->leaf_polygon_count))
        fault = "runs past the last of the leaves' polygons";
    return fault ? refuse(world, ACP_ERROR_ARGUMENT, "node %" PRIu32 " %s", index, fault) : ACP_OK;
}

static acp_status check_subtree(World *world, const acp_shape_def *def, bool *seen, int32_t index,
    int depth)
{
    if (index == -1)
        return ACP_OK;
    if (seen[index])
        return refuse(world, ACP_ERROR_ARGUMENT,
            "node %" PRId32 " is reached twice: the tree has a cycle or a shared node", index);
    if (depth > ACP_MAX_TREE_DEPTH)
        return refuse(world, ACP_ERROR_LIMIT, "the tree is more than %d nodes deep",
            ACP_MAX_TREE_DEPTH);
    seen[index] = true;
    const acp_status status = check_subtree(world, def, seen, def->nodes[index].positive, depth + 1);
    if (status != ACP_OK)
        return status;
    return check_subtree(world, def, seen, def->nodes[index].negative, depth + 1);
}

static acp_status check_tree(World *world, const acp_shape_def *def)
{
    acp_status status = ACP_OK;
    for (uint32_t i = 0; i < def->node_count && status == ACP_OK; i++)
        status = check_node(world, def, i);
    if (status != ACP_OK)
        return status;
    bool *seen = world_allocate(world, def->node_count, sizeof *seen);
    if (!seen)
        return refuse(world, ACP_ERROR_MEMORY, "no memory to check a shape's tree");
    status = check_subtree(world, def, seen, 0, 1);
    for (uint32_t i = 0; i < def->node_count && status == ACP_OK; i++)
        if (!seen[i])
            status = refuse(world, ACP_ERROR_ARGUMENT,
                "node %" PRIu32 " is not reached from the root", i);
    world_release(world, seen);
    return status;
}

acp_status check_shape(World *world, const acp_shape_def *def)
{
    if ((def->vertex_count && !def->vertices) || (def->corner_count && !def->corners) ||
        (def->polygon_count && !def->polygons) || (def->node_count && !def->nodes) ||
        (def->leaf_polygon_count && !def->leaf_polygons))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "an array of the shape is null, but its count is not 0");
    acp_status status = check_shape_vertices(world, def);
    if (status == ACP_OK)
        status = check_shape_polygons(world, def);
    if (status != ACP_OK)
        return status;
    if (def->node_count > 0)
        return check_tree(world, def);
    if (!is_sane_sphere(def->drawing_bounds))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the drawing bounds are negative, not finite or too large");
    return ACP_OK;
}

/* retail: CGfxObj::init_end @0x00534200 */
static Box box_around(const Vec3 *points, uint32_t count)
{
    Box box = count ? (Box){points[0], points[0]} : (Box){{0, 0, 0}, {0, 0, 0}}; /* @0x00534200 L356209 */
    for (uint32_t i = 1; i < count; i++) { /* @0x00534200 L356221 L356227 */
        const Vec3 p = points[i];
        box.min = (Vec3){fminf(box.min.x, p.x), fminf(box.min.y, p.y), fminf(box.min.z, p.z)};
        box.max = (Vec3){fmaxf(box.max.x, p.x), fmaxf(box.max.y, p.y), fmaxf(box.max.z, p.z)};
    }
    return box;
}

/* AC-25 */
static const Node *child_at(const Node *nodes, const acp_shape_def *def, int32_t index)
{
    return index == -1 ? &nodes[def->node_count] : &nodes[index]; /* AC-25 */
}

static void copy_nodes(Node *nodes, const acp_shape_def *def, const Polygon *const *listed)
{
    for (uint32_t i = 0; i < def->node_count; i++) {
        const acp_node *given = &def->nodes[i];
        Node *node = &nodes[i];
        node->bounds = given->bounds;
        if (is_leaf_def(given)) {
            node->polygons = listed + given->first;
            node->count = given->count;
            node->solid = given->solid;
        } else {
            node->plane = given->plane;
            node->front = child_at(nodes, def, given->positive);
            node->back = child_at(nodes, def, given->negative);
        }
    }
}

static Shape *copy_shape(const World *world, const acp_shape_def *def)
{
    const uint64_t size = sizeof(Shape) + ((uint64_t)def->node_count + 1) * sizeof(Node) +
        (uint64_t)def->polygon_count * sizeof(Polygon) +
        (uint64_t)def->leaf_polygon_count * sizeof(const Polygon *) +
        (uint64_t)def->corner_count * sizeof(Vec3);
    Shape *shape = allocate_shape(world, size);
    if (!shape)
        return NULL;
    Node *nodes = (Node *)(shape + 1);
    Polygon *polygons = (Polygon *)(nodes + def->node_count + 1);
    const Polygon **listed = (const Polygon **)(polygons + def->polygon_count);
    Vec3 *corners = (Vec3 *)(listed + def->leaf_polygon_count);
    for (uint32_t i = 0; i < def->corner_count; i++)
        corners[i] = def->vertices[def->corners[i]];
    for (uint32_t i = 0; i < def->polygon_count; i++) {
        const Vec3 *first = &corners[def->polygons[i].first];
        const uint32_t count = def->polygons[i].count;
        polygons[i] = (Polygon){.plane = polygon_plane(first, count), .corners = first, .count = count};
    }
    for (uint32_t i = 0; i < def->polygon_count; i++)
        keep_edges(&polygons[i]);
    for (uint32_t i = 0; i < def->leaf_polygon_count; i++)
        listed[i] = &polygons[def->leaf_polygons[i]];
    copy_nodes(nodes, def, listed);
    mark_tight_nodes(nodes, def->node_count);
    shape->root = nodes;
    shape->has_tree = def->node_count > 0;
    shape->bounds = shape->has_tree ? nodes[0].bounds : def->drawing_bounds;
    shape->box = box_around(def->vertices, def->vertex_count);
    box_polygons(shape, polygons, def->polygon_count);
    return shape;
}

acp_status acp_shape_create(acp_world *world, const acp_shape_def *def, acp_shape *shape)
{
    acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    if (!def || !shape)
        return refuse(world, ACP_ERROR_ARGUMENT,
            "a shape needs a definition and a place for its handle");
    status = check_shape(world, def);
    if (status != ACP_OK)
        return status;
    Shape *made = table_reserve(world, &world->shapes, 1) ? copy_shape(world, def) : NULL;
    if (!made)
        return refuse(world, ACP_ERROR_MEMORY, "no memory for a shape");
    *shape = table_add(&world->shapes, made);
    return ACP_OK;
}

acp_status acp_shape_destroy(acp_world *world, acp_shape shape)
{
    const acp_status status = may_change(world);
    if (status != ACP_OK)
        return status;
    Shape *found = table_find(&world->shapes, shape);
    if (!found)
        return refuse(world, ACP_ERROR_HANDLE, "the shape's handle is stale, or is not a shape's");
    if (found->users > 0)
        return refuse(world, ACP_ERROR_STATE, "the shape is still in use, in %" PRIu32 " places",
            found->users);
    table_remove(&world->shapes, shape);
    free_shape(world, found);
    return ACP_OK;
}

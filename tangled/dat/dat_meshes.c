/* Generated from spec/dat/40-meshes.nw; edit that file, not this one. */
#include "dat_meshes.h"

/* retail: CVertexArray::UnPack @0x0053c030 */
/* retail: CSWVertex::UnPack @0x0053de50 */
void dat_read_vertices(Cursor *record, acp_shape_def *def)
{
    const uint32_t type = take_word(record);
    if (type != 1) /* @0x0053c030 L362818 */
        dat_damaged(record, "its vertices are of type %u, and only type 1 is known", type);
    def->vertex_count = take_count(record, 28, "vertices");
    acp_vec3 *vertices = dat_allocate(record->dat, def->vertex_count, sizeof *vertices);
    for (uint32_t i = 0; i < def->vertex_count; i++) { /* @0x0053c030 L362821 L362825 */
        take_half(record);
        const size_t coordinates = take_half(record);
        vertices[i] = take_vector(record);
        take_bytes(record, 12 + 8 * coordinates); /* @0x0053de50 L364919 L364936 L364948 */
    }
    def->vertices = vertices;
}

/* retail: CPolygon::UnPack @0x00538650 */
static void read_polygon(Cursor *record, Polygons *polygons, uint32_t vertex_count)
{
    const uint32_t id = take_half(record), corners = take_byte(record);
    const uint32_t stippling = take_byte(record), sides = take_word(record);
    take_bytes(record, 2 * 2); /* its two surfaces */
    polygons->ids[polygons->count] = id;
    polygons->runs[polygons->count++] = (acp_polygon){polygons->corner_count, corners};
    for (uint32_t i = 0; i < corners; i++) { /* @0x00538650 L359857 L359867 */
        const uint32_t vertex = take_half(record);
        if (vertex >= vertex_count) /* AC-50 */
            dat_damaged(record, "polygon %u names vertex %u of %u", id, vertex, vertex_count);
        *APPEND(record->dat, polygons->corners, polygons->corner_count) = vertex;
    }
    if (!(stippling & 4)) /* @0x00538650 L359869 L359875 L359883 */
        take_bytes(record, corners);
    if (sides == 2 && !(stippling & 8)) /* @0x00538650 L359886 L359892 L359900 */
        take_bytes(record, corners);
}

/* retail: CGfxObj::Serialize @0x00534970 */
/* retail: CCellStruct::UnPack @0x00533d00 */
Polygons dat_read_polygons(Cursor *record, uint32_t count, uint32_t vertex_count)
{
    checked_count(record, count, 12, "polygons");
    Polygons polygons = {.runs = dat_allocate(record->dat, count, sizeof(acp_polygon))};
    polygons.ids = dat_allocate(record->dat, count, sizeof(uint32_t));
    while (polygons.count < count) /* @0x00534970 L356792 L356801 L356861 L356870, @0x00533d00 L355895 L355904 L355972 L355981 */
        read_polygon(record, &polygons, vertex_count);
    return polygons;
}

/* AC-51 */
uint32_t dat_polygon_index(const Cursor *record, const Polygons *polygons, uint32_t id)
{
    if (id < polygons->count && polygons->ids[id] == id) /* AC-51 */
        return id;
    for (uint32_t i = 0; i < polygons->count; i++) /* AC-51 */
        if (polygons->ids[i] == id) /* AC-51 */
            return i;
    if (id >= polygons->count) /* AC-50 */
        dat_damaged(record, "it names polygon %u of %u", id, polygons->count);
    return id;
}

/* retail: BSPLEAF::UnPackLeaf @0x0053d4a0 */
static void read_leaf(Cursor *record, Tree *tree, acp_node *leaf)
{
    take_word(record); /* its number */
    if (tree->kind != TREE_PHYSICS) /* @0x0053d4a0 L364152 */
        return;
    leaf->solid = take_word(record) != 0;
    const acp_sphere bounds = take_sphere(record);
    leaf->first = tree->leaf_polygon_count;
    leaf->count = take_count(record, 2, "a leaf's polygons");
    if (leaf->count > 0) /* @0x0053d4a0 L364176 */
        leaf->bounds = bounds;
    for (uint32_t i = 0; i < leaf->count; i++) { /* @0x0053d4a0 L364182 L364190 */
        const uint32_t polygon = dat_polygon_index(record, tree->polygons, take_half(record));
        *APPEND(record->dat, tree->leaf_polygons, tree->leaf_polygon_count) = polygon;
    }
}

#define TAG(a, b, c, d) ((uint32_t)(((a)*256 + (b)) * 256 + (c)) * 256 + (d))
#define TAG_LEAF TAG('L', 'E', 'A', 'F')
#define TAG_PORTAL TAG('P', 'O', 'R', 'T')

static int32_t read_node(Cursor *record, Tree *tree, int depth);

/* retail: BSPNODE::UnPack @0x0053c540 */
/* retail: BSPPORTAL::UnPackPortal @0x0053db70 */
/* retail: BSPNODE::UnPackChild @0x0053c770 */
static void read_inner_node(Cursor *record, Tree *tree, uint32_t tag, int depth, acp_node *node)
{
    if (tag >> 24 != 'B' && tag != TAG_PORTAL) /* AC-50 */
        dat_damaged(record, "a node of a tree has the unknown tag 0x%08X", tag);
    node->plane = take_plane(record);
    const bool both = tag == TAG('B', 'P', 'I', 'N') || tag == TAG('B', 'P', 'n', 'N') || /* @0x0053c540 L363230 L363235 */
        tag == TAG_PORTAL; /* @0x0053c770 L363358 */
    if (both || tag == TAG('B', 'P', 'I', 'n') || tag == TAG('B', 'P', 'n', 'n')) /* @0x0053c540 L363227 L363233 */
        node->positive = read_node(record, tree, depth + 1);
    if (both || tag == TAG('B', 'p', 'I', 'N') || tag == TAG('B', 'p', 'n', 'N')) /* @0x0053c540 L363221 L363223 */
        node->negative = read_node(record, tree, depth + 1);
    if (tree->kind == TREE_DRAWING) { /* @0x0053c540 L363260, @0x0053db70 L364687 */
        node->bounds = take_sphere(record);
        const size_t polygons = take_count(record, 2, "a node's polygons");
        const size_t portals = tag == TAG_PORTAL ? take_count(record, 4, "a node's portals") : 0; /* @0x0053db70 L364714 L364718 L364735 */
        take_bytes(record, 2 * polygons + 4 * portals); /* @0x0053c540 L363270 L363276 L363284, @0x0053db70 L364696 L364702 L364710 */
    } else if (tree->kind == TREE_PHYSICS && tag != TAG_PORTAL) { /* @0x0053c540 L363262 */
        node->bounds = take_sphere(record);
    }
}

/* host: memory for one more node */
static int32_t place_for_node(const Cursor *record, Tree *tree)
{
    if (tree->kind != TREE_DRAWING || tree->node_count == 0)
        (void)APPEND(record->dat, tree->nodes, tree->node_count);
    return (int32_t)tree->node_count - 1;
}

/* retail: BSPNODE::UnPackChild @0x0053c770 entry */
static int32_t read_node(Cursor *record, Tree *tree, int depth)
{
    if (depth > ACP_MAX_TREE_DEPTH) /* AC-50 */
        dat_damaged(record, "a tree is more than %d nodes deep", ACP_MAX_TREE_DEPTH);
    const int32_t index = place_for_node(record, tree);
    const uint32_t tag = take_word(record);
    acp_node node = {.positive = -1, .negative = -1};
    if (tag == TAG_LEAF) /* @0x0053c770 L363371 */
        read_leaf(record, tree, &node);
    else
        read_inner_node(record, tree, tag, depth, &node);
    tree->nodes[index] = node;
    return index;
}

/* retail: BSPTREE::UnPack @0x00539830 */
Tree dat_read_tree(Cursor *record, TreeKind kind, const Polygons *polygons)
{
    Tree tree = {.kind = kind, .polygons = polygons};
    read_node(record, &tree, 1);
    return tree;
}

/* Reads physics polygons and the tree over them, for a shape that has its vertices. */
void dat_read_physics(Cursor *record, uint32_t polygon_count, acp_shape_def *def)
{
    const Polygons polygons = dat_read_polygons(record, polygon_count, def->vertex_count);
    const Tree tree = dat_read_tree(record, TREE_PHYSICS, &polygons);
    def->polygons = polygons.runs;
    def->polygon_count = polygons.count;
    def->corners = polygons.corners;
    def->corner_count = polygons.corner_count;
    def->nodes = tree.nodes;
    def->node_count = tree.node_count;
    def->leaf_polygons = tree.leaf_polygons;
    def->leaf_polygon_count = tree.leaf_polygon_count;
}

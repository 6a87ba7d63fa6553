/* Generated from spec/physics/21-terrain.nw; edit that file, not this one. */
#include "rooms.h"
#include "shapes.h"

static Border border_between(Vec3 from, Vec3 to)
{
    const double a = to.y - from.y, b = from.x - to.x;
    return (Border){a, b, -(a * from.x) - b * from.y};
}

/* The corners run counter-clockwise, seen from above. */
/* retail: CLandBlockStruct::AddPolygon @0x005310d0 */
static Triangle make_triangle(Vec3 p, Vec3 q, Vec3 r)
{
    const Vec3 corners[3] = {p, q, r};
    return (Triangle){polygon_plane(corners, 3),
        {border_between(r, p), border_between(q, r), border_between(p, q)}};
}

/* retail: CLandBlockStruct::ConstructVertices @0x005328d0 */
static Vec3 land_vertex(const acp_landblock_def *def, int x, int y)
{
    return vec3(x * CELL_SIZE, y * CELL_SIZE, def->heights[x * 9 + y]);
}

/* retail: CLandBlockStruct::ConstructPolygons @0x00531d10 */
static void cut_land_cell(LandCell *land, const acp_landblock_def *def, int x, int y)
{
    const Square corner = block_corner(def->id); /* @0x00531d10 L354031 */
    const uint32_t east = (uint32_t)(corner.x + x), north = (uint32_t)(corner.y + y);
    const uint32_t hash = north * (214614067 * east + 1813693831) - 1109124029 * east - 1369149221;
    const Vec3 sw = land_vertex(def, x, y), se = land_vertex(def, x + 1, y);
    const Vec3 nw = land_vertex(def, x, y + 1), ne = land_vertex(def, x + 1, y + 1);
    if (hash >= 0x80000000) { /* @0x00531d10 L354050 */
        land->triangles[0] = make_triangle(sw, se, ne);
        land->triangles[1] = make_triangle(sw, ne, nw);
    } else {
        land->triangles[0] = make_triangle(sw, se, nw);
        land->triangles[1] = make_triangle(ne, nw, se);
    }
    land->cell.id = cell_at((Square){corner.x + x, corner.y + y}); /* @0x00531d10 L354086 */
}

/* retail: CPolygon::point_in_poly2D @0x00538060 */
static inline bool is_over_triangle(const Triangle *triangle, Vec3 point)
{
    for (int i = 0; i < 3; i++) { /* @0x00538060 L359432 L359454 */
        const Border *border = &triangle->borders[i];
        if (border->c + border->b * point.y + border->a * point.x > 0) /* @0x00538060 L359446 */
            return false;
    }
    return true;
}

/* Null if the point is not over this cell. */
/* retail: CLandCell::find_terrain_poly @0x00532cf0 */
const Triangle *triangle_under(const LandCell *land, Vec3 point)
{
    for (int i = 0; i < 2; i++) /* @0x00532cf0 L354867 L354873 */
        if (is_over_triangle(&land->triangles[i], point)) /* @0x00532cf0 L354870 */
            return &land->triangles[i];
    return NULL;
}

/* retail: CLandBlockStruct::CalcWater @0x005327e0 */
static Water water_by_share(int wet, int all)
{
    if (wet == 0) /* @0x005327e0 L354587 L354609 */
        return WATER_NONE;
    return wet == all ? WATER_ENTIRELY : WATER_PARTLY; /* @0x005327e0 L354590 */
}

/* Marks a cell's wet corners, and returns how many there are. */
/* retail: CLandBlockStruct::CalcCellWater @0x00531550 */
static int flood_land_cell(LandCell *land, const acp_landblock_def *def, int x, int y)
{
    int wet = 0;
    for (int corner = 0; corner < 4; corner++) { /* @0x00531550 L353617 L353623 L353636 L353641 */
        const int east = corner / 2, north = corner % 2;
        const uint8_t type = def->terrain[(x + east) * 9 + y + north];
        land->wet[east][north] = type >= 16 && type <= 20; /* @0x00531550 L353629 */
        wet += land->wet[east][north];
    }
    land->water = water_by_share(wet, 4);
    return wet;
}

/* retail: CObjCell::get_water_depth @0x0052b8a0 */
/* retail: CLandBlockStruct::calc_water_depth @0x005315f0 */
static float water_depth(const LandCell *land, Vec3 point)
{
    if (land->water == WATER_NONE) /* @0x0052b8a0 L347241 */
        return 0;
    if (land->water == WATER_ENTIRELY) /* @0x0052b8a0 L347244 L347246 */
        return 0.9f;
    const uint32_t index = (land->cell.id & 0xFFFF) - 1;
    const bool east = point.x - CELL_SIZE * (index >> 3) > 12; /* @0x005315f0 L353680 */
    const bool north = point.y - CELL_SIZE * (index & 7) > 12; /* @0x005315f0 L353684 L353690 */
    return land->wet[east][north] ? 0.45f : 0.1f; /* @0x005315f0 L353698 L353700 */
}

/* retail: CLandCell::find_env_collisions @0x00532f20 */
/* retail: CObjCell::get_block_water_type @0x0052ad90 */
static Result collide_with_terrain(const LandCell *land, Transition *t)
{
    if (check_entry(&land->cell, t) != RESULT_OK) /* @0x00532f20 L355017 */
        return RESULT_COLLIDED;
    const Vec3 shift = block_offset(t->path.candidate.cell, land->cell.id);
    const Vec3 sole = vec_sub(t->path.low_point, shift);
    const Triangle *ground = triangle_under(land, sole);
    if (!ground) /* @0x00532f20 L355028 */
        return RESULT_OK;
    if (land->block_water == WATER_ENTIRELY && /* @0x00532f20 L355030 */
        !t->mover.viewer && !(t->mover.body->flags & ACP_MISSILE))
        return RESULT_COLLIDED;
    const Sphere foot = {vec_sub(t->path.spheres[0].center, shift), t->path.spheres[0].radius};
    return meet_ground(t, foot, ground->plane, land->water != WATER_NONE, water_depth(land, sole),
        land->cell.id);
}

/* retail: CLandCell::find_collisions @0x00532d60 */
static Result collide_with_land(const Cell *cell, Transition *t)
{
    const LandCell *land = (const LandCell *)cell;
    Result result = collide_with_terrain(land, t);
    if (result == RESULT_OK) /* @0x00532d60 L354894 */
        result = collide_with_building(land->building, t);
    if (result == RESULT_OK) /* @0x00532d60 L354894 L354897 */
        result = collide_with_objects(cell, t);
    return result;
}

/* retail: CLandCell::point_in_cell @0x00532d40 */
static bool land_contains(const Cell *cell, Vec3 point)
{
    if (is_within_square(cell->id, (Sphere){point, 0})) /* AC-64 */
        return true;
    return triangle_under((const LandCell *)cell, point) != NULL;
}

/* retail: CLandCell::find_transit_cells @0x00533800 */
static void spread_spheres_from_land(const Cell *cell, Search *search)
{
    add_land_under_spheres(search);
    enter_building_by_spheres(((const LandCell *)cell)->building, search);
}

/* retail: CLandCell::find_transit_cells @0x00533840 */
static void spread_parts_from_land(const Cell *cell, Search *search)
{
    add_land_under_parts(search);
    enter_building_by_parts(((const LandCell *)cell)->building, search);
}

static const CellKind LAND_KIND = {collide_with_land, land_contains, spread_spheres_from_land,
    spread_parts_from_land, repel_from_land};

/* Fills in 64 zeroed cells, in the order of their ids. */
/* retail: CLandBlockStruct::ConstructVertices @0x005328d0 entry */
/* retail: CLandBlockStruct::ConstructPolygons @0x00531d10 entry */
/* retail: CLandBlockStruct::CalcWater @0x005327e0 entry */
void shape_land(LandCell cells[64], const acp_landblock_def *def)
{
    int wet = 0;
    for (int i = 0; i < 64; i++) { /* @0x005328d0 L354643 L354650 L354670, @0x00531d10 L354037 L354040 L354044 L354099 */
        cells[i].cell.kind = &LAND_KIND;
        cut_land_cell(&cells[i], def, i / 8, i % 8);
        wet += flood_land_cell(&cells[i], def, i / 8, i % 8);
    }
    for (int i = 0; i < 64; i++) /* @0x005327e0 L354584 L354608 */
        cells[i].block_water = water_by_share(wet, 4 * 64);
}

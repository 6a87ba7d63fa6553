/* Generated from spec/physics/40-polygons.nw; edit that file, not this one. */
#include "trees.h"

/* retail: CPolygon::make_plane @0x005383d0 */
Plane polygon_plane(const Vec3 *corners, uint32_t count)
{
    const Vec3 hub = corners[0];
    double x = 0, y = 0;
    float z = 0;
    for (uint32_t i = 2; i < count; i++) { /* @0x005383d0 L359666 L359690 */
        const float ax = corners[i - 1].x - hub.x, ay = corners[i - 1].y - hub.y;
        const double az = (double)corners[i - 1].z - hub.z;
        const double bx = (double)corners[i].x - hub.x;
        const double by = (double)corners[i].y - hub.y;
        const double bz = (double)corners[i].z - hub.z;
        x += (float)(ay * bz - az * by);
        y += (float)(az * bx - ax * bz);
        z = (float)(ax * by - ay * bx + z);
    }
    const double shrink = 1.0 / sqrt((double)z * z + y * y + x * x);
    const Vec3 n = vec3(shrink * x, (float)shrink * y, (float)shrink * z);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) { /* @0x005383d0 L359698 L359710 */
        const Vec3 p = corners[i];
        sum = sum + (double)n.z * p.z + (double)n.y * p.y + (double)n.x * p.x;
    }
    return (Plane){n, (float)-(sum / count)};
}

/* An edge of a polygon, and where a point of the same plane lies from it. */
typedef struct { /* ours: locals that several routines share */
    Vec3 along; /* from its first corner to its second */
    Vec3 offset; /* from its first corner to the point */
    double in_x, in_y, in_z; /* square to the edge, into the polygon, and as long as the edge */
    double depth; /* negative if the point is outside */
} Edge;

static inline Edge view_edge(Vec3 n, Vec3 from, Vec3 to, Vec3 point)
{
    Edge e = {.along = vec_sub(to, from), .offset = vec_sub(point, from)};
    e.in_x = ((double)to.z - from.z) * n.y - (double)e.along.y * n.z;
    e.in_y = (double)e.along.x * n.z - (double)e.along.z * n.x;
    e.in_z = (double)e.along.y * n.x - (double)e.along.x * n.y;
    e.depth = ((double)point.z - from.z) * e.in_z + e.offset.y * e.in_y + e.offset.x * e.in_x;
    return e;
}

static inline bool falls_short_of_line(const Edge *e, float radius_squared)
{
    const double length_squared = e->in_z * e->in_z + e->in_y * e->in_y + e->in_x * e->in_x;
    return length_squared * radius_squared < e->depth * e->depth;
}

static inline bool is_beside(const Edge *e)
{
    const double progress = dot(e->offset, e->along);
    return progress >= 0 && progress <= dot(e->along, e->along);
}

static inline bool covers_first_corner(const Edge *e, float radius_squared)
{
    return dot(e->offset, e->offset) <= radius_squared;
}

/* AC-65 */
void keep_edges(Polygon *polygon)
{
    const Vec3 *corners = polygon->corners;
    const uint32_t count = polygon->count;
    bool is_plain = count == 3 || count == 4;
    for (uint32_t i = 0; i < 4 && is_plain; i++) { /* AC-65 */
        const Vec3 from = corners[i % count], along = vec_sub(corners[(i + 1) % count], from);
        set_plane_lane(&polygon->edges, i, plane_through(vec_unit(cross(polygon->plane.n, along)), from));
        is_plain = dot(along, along) > 1e-4 && dot(from, from) < 1e6 &&
            fabs(plane_distance(polygon->plane, from)) < 1e-3;
    }
    for (uint32_t i = 0; i < count && is_plain; i++) /* AC-65 */
        is_plain = !any(lanes_below(four_distances(&polygon->edges, corners[i]), -1e-3f));
    polygon->has_edges = is_plain;
}

/* retail: CPolygon::polygon_hits_sphere_slow_but_sure @0x00538a10 */
static inline bool is_inside(const Polygon *polygon, Vec3 p)
{
    const Vec3 n = polygon->plane.n;
    const Vec3 *from = &polygon->corners[polygon->count - 1];
    for (uint32_t i = 0; i < polygon->count; i++) { /* @0x00538a10 L360067 L360076 L360093 */
        const Vec3 *to = &polygon->corners[i];
        const double x = (double)to->x - from->x, y = (double)to->y - from->y;
        const double z = (double)to->z - from->z;
        const double depth = ((double)p.z - from->z) * (y * n.x - x * n.y) +
            ((double)p.y - from->y) * (float)(x * n.z - z * n.x) +
            ((double)p.x - from->x) * (float)(z * n.y - y * n.z);
        if (depth < 0) /* @0x00538a10 L360090 */
            return false;
        from = to;
    }
    return true;
}

/* retail: CPolygon::polygon_hits_sphere_slow_but_sure @0x00538a10 */
static bool rim_meets_outline(const Polygon *polygon, Vec3 center, float radius_squared)
{
    Vec3 from = polygon->corners[polygon->count - 1];
    for (uint32_t i = 0; i < polygon->count; i++) { /* @0x00538a10 L360125 */
        const Edge edge = view_edge(polygon->plane.n, from, polygon->corners[i], center);
        if (edge.depth < 0) { /* @0x00538a10 L360111 */
            if (falls_short_of_line(&edge, radius_squared)) /* @0x00538a10 L360115 */
                return false;
            if (is_beside(&edge)) /* @0x00538a10 L360118 */
                return true;
        }
        if (covers_first_corner(&edge, radius_squared)) /* @0x00538a10 L360121 */
            return true;
        from = polygon->corners[i];
    }
    return false;
}

/* retail: CPolygon::polygon_hits_sphere_slow_but_sure @0x00538a10 entry */
/* retail: CPolygon::hits_sphere @0x00539540 */
bool polygon_touches(const Polygon *polygon, const Sphere *sphere)
{
    const double height = plane_distance(polygon->plane, sphere->center);
    const double reach = reach_of(sphere->radius);
    if (!(reach >= fabs(height))) /* @0x00538a10 L360054 */
        return false;
    if (polygon->has_edges && sphere->radius < 64) { /* AC-65 */
        const Lanes depths = four_distances(&polygon->edges, sphere->center);
        if (!any(lanes_below(depths, 0.01f))) /* AC-65 */
            return true;
        if (any(lanes_below(depths, -0.01f - sqrtf((float)(reach * reach - height * height))))) /* AC-65 */
            return false;
    }
    const Vec3 c = sphere->center, n = polygon->plane.n;
    const Vec3 center = vec3(c.x - height * n.x, c.y - height * n.y, c.z - (float)(height * n.z));
    return is_inside(polygon, center) ||
        rim_meets_outline(polygon, center, (float)(reach * reach - height * height));
}

/* retail: CPolygon::check_walkable @0x00538e60 */
/* retail: CPolygon::check_small_walkable @0x005390b0 */
static bool lands_near(const Polygon *polygon, Vec3 point, Vec3 up, float radius_squared)
{
    const double facing = dot(polygon->plane.n, up);
    if (fabs(facing) < EPSILON) /* @0x00538e60 L360260, @0x005390b0 L360345 */
        return false;
    const Vec3 center = back_along(point, up, plane_distance(polygon->plane, point) / facing);
    if (polygon->has_edges && !any(lanes_below(four_distances(&polygon->edges, center), 0.01f)) && !isnan(center.x + center.y + center.z)) /* AC-65 */
        return true;
    bool inside = true;
    Vec3 from = polygon->corners[polygon->count - 1];
    for (uint32_t i = 0; i < polygon->count; i++) { /* @0x00538e60 L360275 L360279 L360306, @0x005390b0 L360360 L360364 L360391 */
        const Edge edge = view_edge(polygon->plane.n, from, polygon->corners[i], center);
        if (!(edge.depth >= 0)) { /* @0x00538e60 L360292, @0x005390b0 L360377 */
            if (falls_short_of_line(&edge, radius_squared)) /* @0x00538e60 L360296, @0x005390b0 L360381 */
                return false;
            if (is_beside(&edge)) /* @0x00538e60 L360299, @0x005390b0 L360384 */
                return true;
            inside = false;
        }
        if (covers_first_corner(&edge, radius_squared)) /* @0x00538e60 L360303, @0x005390b0 L360388 */
            return true;
        from = polygon->corners[i];
    }
    return inside;
}

/* The caller has already made the sphere as small as it wants the circle. */
/* retail: CPolygon::check_walkable @0x00538e60 entry */
bool polygon_supports(const Polygon *polygon, const Sphere *sphere, Vec3 up)
{
    return lands_near(polygon, sphere->center, up, sphere->radius * sphere->radius);
}

/* retail: CPolygon::check_small_walkable @0x005390b0 entry */
bool polygon_supports_within_half(const Polygon *polygon, const Sphere *sphere, Vec3 up)
{
    return lands_near(polygon, sphere->center, up, sphere->radius * sphere->radius * 0.25f);
}

/* retail: CPolygon::find_crossed_edge @0x00539300 */
bool polygon_crossed_edge(const Polygon *polygon, const Sphere *sphere, Vec3 up, Vec3 *normal)
{
    const Plane plane = polygon->plane;
    const double facing = dot(plane.n, up);
    if (!(fabs(facing) >= EPSILON)) /* @0x00539300 L360429 */
        return false;
    const Vec3 p = back_along(sphere->center, up, plane_distance(plane, sphere->center) / facing);
    Vec3 from = polygon->corners[polygon->count - 1];
    for (uint32_t i = 0; i < polygon->count; i++) { /* @0x00539300 L360443 L360452 L360467 */
        const Edge edge = view_edge(plane.n, from, polygon->corners[i], p);
        const double depth = ((double)p.z - from.z) * edge.in_z +
            ((double)p.y - from.y) * edge.in_y + ((double)p.x - from.x) * edge.in_x;
        if (depth < 0) { /* @0x00539300 L360464 */
            *normal = vec_unit(cross(plane.n, edge.along));
            return true;
        }
        from = polygon->corners[i];
    }
    return false;
}

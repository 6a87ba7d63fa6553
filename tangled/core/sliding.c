/* Generated from spec/physics/44-sliding.nw; edit that file, not this one. */
#include "sliding.h"

typedef struct { /* ours: locals that two routines share */
    float x, z;
    double y, length_squared;
} Crease;

static inline Crease crease_between(Vec3 n, Vec3 g)
{
    const float x = (float)((double)n.y * g.z - (double)n.z * g.y);
    const double y = (double)n.z * g.x - (double)n.x * g.z;
    const double z = (double)n.x * g.y - (double)n.y * g.x;
    return (Crease){.x = x, .y = y, .z = (float)z, .length_squared = z * (float)z + y * y + (double)x * x};
}

/* retail: CSphere::slide_sphere @0x00537440 */
static Result slide_along_crease(Path *path, Crease c, Vec3 move)
{
    const double along = (double)c.z * move.z + c.y * move.y + (double)c.x * move.x;
    const double shrink = 1.0 / (float)c.length_squared;
    const double x = c.x * along * shrink;
    const float y = (float)(c.y * along) * (float)shrink;
    const float z = (float)(c.z * along) * (float)shrink;
    if ((double)z * z + (double)y * y + x * x < EPSILON) /* @0x00537440 L358973 */
        return RESULT_COLLIDED;
    path_nudge(path, vec3(x - move.x, y - move.y, z - move.z));
    return RESULT_SLID;
}

/* Takes from the candidate the `depth` that its move has along `normal`. */
Result follow_surface(Path *path, Vec3 normal, float depth)
{
    path_nudge(path, vec_times(vec_negate(normal), depth));
    return RESULT_SLID;
}

/* Slides the candidate, of which `sphere` came from `start` and met a surface with `normal`. */
/* retail: CSphere::slide_sphere @0x00537440 entry */
Result slide_sphere(Transition *t, const Sphere *sphere, Vec3 *normal, Vec3 start)
{
    if (normal->x == 0 && normal->y == 0 && normal->z == 0) { /* @0x00537440 L358928 */
        path_nudge(&t->path, vec_times(vec_sub(start, sphere->center), 0.5f));
        return RESULT_ADJUSTED;
    }
    set_collision_normal(&t->record, *normal);
    const Vec3 move = way_between(&t->path, start, sphere->center);
    const Vec3 ground = ground_normal(&t->record);
    const Crease crease = crease_between(*normal, ground);
    if (crease.length_squared >= EPSILON) /* @0x00537440 L358960 */
        return slide_along_crease(&t->path, crease, move);
    if (dot(*normal, ground) >= 0) /* @0x00537440 L358982 */
        return follow_surface(&t->path, *normal, (float)dot_zxy(move, *normal));
    *normal = vec_negate(move);
    if (try_normalize(normal)) /* @0x00537440 L359004 */
        set_collision_normal(&t->record, *normal);
    return RESULT_COLLIDED;
}

/* retail: BSPTREE::step_sphere_up @0x00539f20 */
/* retail: CSphere::step_sphere_up @0x00537900 */
/* retail: CCylSphere::step_sphere_up @0x0053b310 */
Result step_up_or_slide(Transition *t, Vec3 normal)
{
    if (step_up(t, normal)) /* @0x00539f20 L361086, @0x00537900 L359103, @0x0053b310 L362005 */
        return RESULT_OK;
    return slide_after_step_up(t);
}

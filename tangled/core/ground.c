/* Generated from spec/physics/38-ground.nw; edit that file, not this one. */
#include "transition.h"

/* retail: OBJECTINFO::validate_walkable @0x0050d010 */
static Result keep_camera_above(Transition *t, Sphere eye, Plane ground)
{
    Path *path = &t->path;
    const double clearance = dot_xyz(ground.n, eye.center) + ground.d - eye.radius;
    if (clearance > -EPSILON) /* @0x0050d010 L314196 */
        return RESULT_OK;
    const Vec3 was = path->current_centers[0];
    const double x = eye.center.x - was.x, y = eye.center.y - was.y, z = (double)eye.center.z - was.z;
    const double share = (float)clearance / (z * ground.n.z + x * ground.n.x + y * ground.n.y);
    if ((share <= 0 || share > 1) && is_indoors(path->begin->cell)) /* @0x0050d010 L314196 */
        return RESULT_OK;
    path_nudge(path, vec3(x * -share, y * -share, z * -share));
    set_collision_normal(&t->record, ground.n);
    t->record.hit_environment = true;
    return RESULT_ADJUSTED;
}

/* `height` is the foot's, straight up from the ground, and is negative. */
/* retail: OBJECTINFO::validate_walkable @0x0050d010 */
static Result rise(Path *path, float height)
{
    if (path->stepping_down) { /* @0x0050d010 L314259 */
        const double per_metre = -1.0 / ((double)path->step_down_depth * path->descent);
        const double descent = (1.0 - per_metre * height) * path->descent;
        if (descent >= path->descent || descent < -0.1f) /* @0x0050d010 L314262 */
            return RESULT_COLLIDED;
        path->descent = (float)descent;
    }
    path_nudge(path, (Vec3){0, 0, -height});
    return RESULT_ADJUSTED;
}

/* Judges a foot against a terrain triangle's plane, both in the landblock of `cell`. */
/* retail: OBJECTINFO::validate_walkable @0x0050d010 entry */
Result meet_ground(Transition *t, Sphere foot, Plane ground, bool is_water, float water_depth,
    uint32_t cell)
{
    if (t->mover.viewer) /* @0x0050d010 L314187 */
        return keep_camera_above(t, foot, ground);
    Path *path = &t->path;
    const Vec3 c = foot.center, n = ground.n;
    const double height = (double)c.y * n.y + ((double)c.z - foot.radius) * n.z + (double)c.x * n.x +
        ground.d + water_depth;
    const bool buried = !(height >= -EPSILON);
    if (buried) { /* @0x0050d010 L314229 */
        if (path->probing) /* @0x0050d010 L314250 */
            return RESULT_COLLIDED;
    } else if (height > EPSILON) { /* @0x0050d010 L314231 */
        return RESULT_OK;
    }
    const bool carries = path->stepping_down || !t->mover.on_walkable || is_walkable(n);
    Result result = RESULT_OK;
    if (carries) { /* @0x0050d010 L314235, @0x0050d1b9 L314255 */
        set_contact(&t->record, ground, is_water, cell);
        if (buried) /* @0x0050d010 L314229 */
            result = rise(path, (float)(height / n.z));
    }
    if (result == RESULT_COLLIDED) /* @0x0050d010 L314262 */
        return result;
    if (!t->mover.in_contact && !path->stepping_down) { /* @0x0050d010 L314240 L314272 */
        set_collision_normal(&t->record, n);
        t->record.hit_environment = true;
    }
    return result;
}

/* Generated from spec/physics/50-spheres.nw; edit that file, not this one. */
#include "rounds.h"

/* An obstacle's sphere, in the candidate's landblock. */
typedef struct {
    Vec3 center; /* retail's CSphere::center */
    float radius; /* retail's CSphere::radius */
    float reach; /* ours: how near its centre one of the mover's centres must be, to touch it */
} Ball;

/* retail: CSphere::collides_with_sphere @0x005369e0 */
static inline bool touches_ball(const Ball *ball, Vec3 center)
{
    const Vec3 offset = vec_sub(center, ball->center);
    return dot_xyz(offset, offset) <= (double)ball->reach * ball->reach;
}

static inline bool foot_touches_ball(const Path *path, const Ball *ball)
{
    return touches_ball(ball, path->spheres[0].center);
}

static inline bool head_touches_ball(const Path *path, const Ball *ball)
{
    return path->sphere_count > 1 && touches_ball(ball, path->spheres[1].center);
}

/* retail: CSphere::intersects_sphere @0x00537a80 */
static Result forbid_touching_ball(const Path *path, const Ball *ball)
{
    if (foot_touches_ball(path, ball) || /* @0x00537a80 L359214 L359238 */
        head_touches_ball(path, ball)) /* @0x00537a80 L359216 L359227 L359240 */
        return RESULT_COLLIDED;
    return RESULT_OK;
}

/* The way from the ball to where one of the mover's spheres came from. */
static inline Vec3 out_of_ball(const Path *path, const Ball *ball, int sphere)
{
    return vec_sub(path->current_centers[sphere], ball->center);
}

/* retail: CSphere::slide_sphere @0x00536f40 entry */
static Result slide_foot_around_ball(Transition *t, const Ball *ball, Vec3 offset)
{
    Path *path = &t->path;
    Vec3 normal = out_of_ball(path, ball, 0);
    if (!try_normalize(&normal)) /* @0x00536f40 L358741 */
        return RESULT_COLLIDED;
    set_collision_normal(&t->record, normal);
    const Vec3 move = way_between(path, path->current_centers[0], path->spheres[0].center);
    const Vec3 ground = ground_normal(&t->record);
    const Vec3 crease = cross(normal, ground);
    if (dot(crease, crease) >= EPSILON) { /* @0x00536f40 L358767 */
        const Vec3 slide = vec_scale(vec_scale(crease, dot(move, crease)), 1.0 / dot(crease, crease));
        if (dot(slide, slide) < EPSILON) /* @0x00536f40 L358781 */
            return RESULT_COLLIDED;
        path_nudge(path, vec_sub(slide, move));
        return RESULT_SLID;
    }
    if (dot(ground, offset) < 0) /* @0x00536f40 L358790 */
        return RESULT_COLLIDED;
    return follow_surface(path, normal, (float)dot(move, normal));
}

/* retail: CSphere::step_sphere_up @0x00537900 entry */
static Result step_onto_ball(Transition *t, const Ball *ball)
{
    const Vec3 offset = vec_sub(t->path.spheres[0].center, ball->center);
    if (t->mover.step_up_height < (double)ball->reach + EPSILON - offset.z) /* @0x00537900 L359083 */
        return slide_foot_around_ball(t, ball, offset);
    return step_up_or_slide(t, out_of_ball(&t->path, ball, 0));
}

/* retail: CSphere::slide_sphere @0x00537a10 */
static Result slide_head_around_ball(Transition *t, const Ball *ball)
{
    Vec3 normal = out_of_ball(&t->path, ball, 1);
    if (!try_normalize(&normal)) /* @0x00537a10 L359149 */
        return RESULT_COLLIDED;
    return slide_sphere(t, &t->path.spheres[1], &normal, t->path.current_centers[1]);
}

/* retail: CSphere::intersects_sphere @0x00537a80 */
static Result walk_into_ball(Transition *t, const Ball *ball)
{
    if (foot_touches_ball(&t->path, ball)) /* @0x00537a80 L359261 */
        return step_onto_ball(t, ball);
    if (head_touches_ball(&t->path, ball)) /* @0x00537a80 L359263 L359267 */
        return slide_head_around_ball(t, ball);
    return RESULT_OK;
}

/* retail: CSphere::find_time_of_collision @0x005368f0 entry */
static double time_to_ball(Vec3 from, Vec3 move, float radius)
{
    const double a = dot_xyz(move, move), b = -dot(from, move);
    const double c = dot_xyz(from, from) - (double)radius * radius;
    const double discriminant = b * b - c * a;
    if (c < EPSILON || a < EPSILON || discriminant < 0) /* @0x005368f0 L358493 */
        return -1;
    return first_crossing(a, b, discriminant);
}

/* retail: CSphere::collide_with_point @0x00537230 */
static Result stop_at_ball(Transition *t, const Ball *ball, int sphere)
{
    Path *path = &t->path;
    Vec3 from = out_of_ball(path, ball, sphere);
    if (!t->mover.perfect_clip) { /* @0x00537230 L358835 */
        if (try_normalize(&from)) /* @0x00537230 L358891 */
            set_collision_normal(&t->record, from);
        return RESULT_COLLIDED;
    }
    const Vec3 end = path->spheres[sphere].center;
    const Vec3 move = way_between(path, path->current_centers[sphere], end);
    const float radius = ball->reach + EPSILON;
    const double time = time_to_ball(from, move, radius);
    if (time < EPSILON || time > 1) /* @0x00537230 L358856 */
        return RESULT_COLLIDED;
    const double x = move.x * time - move.x;
    const double y = (double)(float)(move.y * time) - move.y;
    const Vec3 back = vec3(x, y, (float)(move.z * time) - move.z);
    const double shrink = 1.0 / radius;
    const Vec3 normal = vec3(((float)(x + end.x) - ball->center.x) * shrink,
        (float)(y + end.y - ball->center.y) * shrink, ((double)back.z + end.z - ball->center.z) * shrink);
    set_collision_normal(&t->record, normal);
    path_nudge(path, back);
    return RESULT_ADJUSTED;
}

/* retail: CSphere::land_on_sphere @0x005379a0 */
static Result ask_to_land_on_ball(Path *path, const Ball *ball)
{
    Vec3 normal = out_of_ball(path, ball, 0);
    if (!try_normalize(&normal)) /* @0x005379a0 L359125 */
        return RESULT_COLLIDED;
    path_ask_to_land(path, normal);
    path->allowance = LANDING_Z;
    return RESULT_ADJUSTED;
}

/* retail: CSphere::intersects_sphere @0x00537a80 */
static Result fly_into_ball(Transition *t, const Ball *ball)
{
    if (foot_touches_ball(&t->path, ball)) /* @0x00537a80 L359294 */
        return ask_to_land_on_ball(&t->path, ball);
    if (head_touches_ball(&t->path, ball)) /* @0x00537a80 L359303 L359307 */
        return stop_at_ball(t, ball, 1);
    return RESULT_OK;
}

/* retail: CSphere::step_sphere_down @0x00536d20 */
static Result step_down_onto_ball(Transition *t, const Ball *ball)
{
    const Path *path = &t->path;
    const Vec3 offset = vec_sub(path->spheres[0].center, ball->center);
    const float xx = offset.x * offset.x, yy = offset.y * offset.y;
    if ((double)ball->reach * ball->reach < (double)offset.z * offset.z + xx + yy && /* @0x00536d20 L358649 */
        !head_touches_ball(path, ball)) /* @0x00536d20 L358651 L358659 */
        return RESULT_OK;
    const double drop = (double)path->step_down_depth * path->descent;
    if (fabs(drop) < EPSILON) /* @0x00536d20 L358664 */
        return RESULT_COLLIDED;
    const double radius = (double)ball->reach + EPSILON;
    const double share = (sqrt(radius * (float)radius - ((double)xx + yy)) - offset.z) / (float)drop;
    const double descent = (1.0 - share) * path->descent;
    if (descent >= path->descent || descent < LEAST_DESCENT) /* @0x00536d20 L358664 */
        return RESULT_COLLIDED;
    const float rise = (float)((float)drop * share);
    const double shrink = 1.0 / (float)radius, normal_z = ((double)rise + offset.z) * shrink;
    if (normal_z <= path->allowance) /* @0x00536d20 L358685 */
        return RESULT_OK;
    const Vec3 normal = vec3(offset.x * shrink, offset.y * shrink, normal_z);
    const Vec3 contact = vec_add(ball->center, vec_times(normal, ball->radius));
    return perch(t, plane_through(normal, contact), descent, (Vec3){0, 0, rise});
}

/* retail: CSphere::intersects_sphere @0x00537a80 */
static Result land_on_ball(Transition *t, const Ball *ball)
{
    const Path *path = &t->path;
    if (!foot_touches_ball(path, ball) && !head_touches_ball(path, ball)) /* @0x00537a80 L359324 */
        return RESULT_OK;
    const Sphere foot = path->spheres[0];
    const Vec3 offset = vec_sub(foot.center, ball->center), back = way_back(path);
    const float radius = ball->reach + EPSILON;
    const double a = dot(back, back), b = -dot_xyz(back, offset);
    if (!(a >= EPSILON)) /* @0x00537a80 L359336 */
        return RESULT_COLLIDED;
    double root = sqrt(b * b - (dot_xyz(offset, offset) - (double)radius * radius) * a) + b;
    if (root > 1) /* @0x00537a80 L359346 */
        root = b + b - root;
    const double share = root / a;
    const double descent = (1.0 - share) * path->descent;
    if (!is_fair_descent(path, descent)) /* @0x00537a80 L359351 */
        return RESULT_COLLIDED;
    const Vec3 lift = vec_scale(back, share);
    const Vec3 normal = vec_divide(vec_add(lift, offset), radius);
    if (!path_allows(path, normal.z)) /* @0x00537a80 L359360 */
        return RESULT_OK;
    const Vec3 contact = vec_sub(foot.center, vec_times(normal, foot.radius));
    return perch(t, plane_through(normal, contact), descent, lift);
}

/* retail: CSphere::intersects_sphere @0x00537a80 entry */
static Result meet_ball(Transition *t, const Ball *ball, bool is_creature)
{
    const Path *path = &t->path;
    if (path->against_ethereal || path->insert == INSERT_PLACING) /* @0x00537a80 L359212 */
        return forbid_touching_ball(path, ball);
    if (path->stepping_down) /* @0x00537a80 L359233 */
        return is_creature ? RESULT_OK : step_down_onto_ball(t, ball); /* @0x00537a80 L359384 */
    if (path->probing) /* @0x00537a80 L359235 */
        return forbid_touching_ball(path, ball);
    if (path->landing) /* @0x00537a80 L359256 */
        return is_creature ? RESULT_OK : land_on_ball(t, ball); /* @0x00537a80 L359321 */
    if (t->mover.in_contact || t->mover.on_walkable) /* @0x00537a80 L359259 */
        return walk_into_ball(t, ball);
    if (!t->mover.path_clipped) /* @0x00537a80 L359279 */
        return fly_into_ball(t, ball);
    if (foot_touches_ball(path, ball)) /* @0x00537a80 L359281 */
        return stop_at_ball(t, ball, 0);
    return RESULT_OK;
}

/* retail: CSphere::intersects_sphere @0x00537fd0 */
Result collide_with_sphere(Transition *t, const Sphere *sphere, const Position *owner, float scale,
    bool is_creature)
{
    const Vec3 center =
        point_in_block(t->path.candidate.cell, owner, vec_times(sphere->center, scale));
    const float radius = sphere->radius * scale;
    const Ball ball = {center, radius, (float)((double)radius + t->path.spheres[0].radius - EPSILON)};
    return meet_ball(t, &ball, is_creature);
}

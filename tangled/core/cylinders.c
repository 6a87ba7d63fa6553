/* Generated from spec/physics/52-cylinders.nw; edit that file, not this one. */
#include "rounds.h"

/* An obstacle's cylinder, in the candidate's landblock. */
typedef struct {
    Vec3 base; /* retail's CCylSphere::low_pt */
    float height; /* retail's CCylSphere::height */
    float reach; /* ours: how near its axis one of the mover's centres must be, to touch it */
} Post;

/* The dot product of two vectors as seen from above. */
static inline double level_dot(Vec3 a, Vec3 b)
{
    return (double)a.x * b.x + (double)a.y * b.y;
}

/* Whether a sphere whose centre is `z` above the base is neither over the post nor under it. */
static inline bool is_level_with_post(const Post *post, float radius, float z)
{
    const double half = post->height * 0.5;
    return (double)radius - EPSILON + half >= fabs(half - z);
}

/* retail: CCylSphere::collides_with_sphere @0x0053a880 */
static inline bool touches_post(const Post *post, const Sphere *sphere)
{
    const Vec3 offset = vec_sub(sphere->center, post->base);
    return (double)post->reach * post->reach >= level_dot(offset, offset) &&
        is_level_with_post(post, sphere->radius, offset.z);
}

static inline bool foot_touches_post(const Path *path, const Post *post)
{
    return touches_post(post, &path->spheres[0]);
}

static inline bool head_touches_post(const Path *path, const Post *post)
{
    return path->sphere_count > 1 && touches_post(post, &path->spheres[1]);
}

/* retail: CCylSphere::intersects_sphere @0x0053b440 */
static Result forbid_touching_post(const Path *path, const Post *post)
{
    if (foot_touches_post(path, post) || /* @0x0053b440 L362086 L362116 */
        head_touches_post(path, post)) /* @0x0053b440 L362088 L362104 L362118 */
        return RESULT_COLLIDED;
    return RESULT_OK;
}

/* The squared length of a + b as seen from above, with the sum not rounded. */
static inline double level_square_of_sum(Vec3 a, Vec3 b)
{
    const double x = (double)a.x + b.x, y = (double)a.y + b.y;
    return y * y + x * x;
}

typedef struct { /* ours: two results of one routine */
    Vec3 normal; /* not yet of unit length */
    bool is_certain;
} Face;

/* retail: CCylSphere::normal_of_collision @0x0053ab50 */
static Face face_hit(const Path *path, const Post *post, int sphere)
{
    const Vec3 start = path->current_centers[sphere];
    const double x = (double)start.x - post->base.x, y = (double)start.y - post->base.y;
    const float was = start.z - post->base.z;
    const double rise = (double)(path->spheres[sphere].center.z - post->base.z) - was;
    if ((double)post->reach * post->reach < y * y + x * x) { /* @0x0053ab50 L361671 */
        const bool is_certain = is_level_with_post(post, path->spheres[sphere].radius, was) ||
            fabs(rise) <= EPSILON; /* @0x0053ab50 L361680 */
        return (Face){vec3(x, y, 0), is_certain};
    }
    return (Face){{0, 0, rise <= 0 ? 1.0f : -1.0f}, true}; /* @0x0053ab50 L361689 */
}

/* retail: CCylSphere::slide_sphere @0x0053b2a0 */
static Result slide_around_post(Transition *t, const Post *post, int sphere)
{
    Vec3 normal = face_hit(&t->path, post, sphere).normal;
    if (!try_normalize(&normal)) /* @0x0053b2a0 L361963 */
        return RESULT_COLLIDED;
    return slide_sphere(t, &t->path.spheres[sphere], &normal, t->path.current_centers[sphere]);
}

/* How far the foot is below where it would rest on the post's top. */
static inline double rise_to_top(const Path *path, const Post *post)
{
    const Sphere foot = path->spheres[0];
    return (double)post->height + foot.radius - (foot.center.z - post->base.z);
}

/* retail: CCylSphere::step_sphere_up @0x0053b310 entry */
static Result step_onto_post(Transition *t, const Post *post)
{
    if (t->mover.step_up_height < rise_to_top(&t->path, post)) /* @0x0053b310 L361983 */
        return slide_around_post(t, post, 0);
    Vec3 normal = face_hit(&t->path, post, 0).normal;
    if (!try_normalize(&normal)) /* @0x0053b310 L361998 */
        return RESULT_COLLIDED;
    return step_up_or_slide(t, position_vector_out(t->path.local.position, normal));
}

/* retail: CCylSphere::intersects_sphere @0x0053b440 */
static Result walk_into_post(Transition *t, const Post *post)
{
    if (foot_touches_post(&t->path, post)) /* @0x0053b440 L362136 */
        return step_onto_post(t, post);
    if (head_touches_post(&t->path, post)) /* @0x0053b440 L362138 L362142 */
        return slide_around_post(t, post, 1);
    return RESULT_OK;
}

typedef struct { /* ours: locals of one routine */
    Vec3 start, move;
    Vec3 from; /* the start, from the post's base */
    float radius; /* the sphere's */
    float wall; /* how far from the axis the centre is, at the wall */
    double time; /* of the contact, as a share of the move */
    Vec3 gone, normal; /* the move up to then, and the normal there */
} Sweep;

static Sweep begin_sweep(const Path *path, const Post *post, int sphere, Vec3 normal)
{
    const Vec3 start = path->current_centers[0];
    return (Sweep){.start = start,
        .move = way_between(path, start, path->spheres[sphere].center),
        .from = vec_sub(start, post->base),
        .radius = path->spheres[sphere].radius,
        .wall = post->reach + EPSILON,
        .normal = normal};
}

/* Sets the time at which the sweep crosses a circle about the axis. False if its line misses. */
/* retail: CCylSphere::collide_with_point @0x0053acb0 */
static bool cross_circle(Sweep *s, double radius_squared)
{
    const double a = level_dot(s->move, s->move), b = -level_dot(s->move, s->from);
    const double discriminant = b * b - (level_dot(s->from, s->from) - radius_squared) * a;
    if (!(discriminant >= 0)) /* @0x0053acb0 L361829 L361900 */
        return false;
    s->time = first_crossing(a, b, discriminant);
    s->gone = vec_times(s->move, (float)s->time);
    return true;
}

static Vec3 wall_normal(const Sweep *s, const Post *post)
{
    const Vec3 out = vec_sub(vec_add(s->start, s->gone), post->base);
    return vec_divide((Vec3){out.x, out.y, 0}, s->wall);
}

/* retail: CCylSphere::collide_with_point @0x0053acb0 */
static bool sweep_to_wall(Sweep *s, const Post *post)
{
    if (!(level_dot(s->move, s->move) >= EPSILON && /* @0x0053acb0 L361900 */
            cross_circle(s, (double)s->wall * s->wall)))
        return false;
    s->normal = wall_normal(s, post);
    return true;
}

/* Sets the time at which a sweep that starts at height `z` meets a cap. False if it is level. */
/* retail: CCylSphere::collide_with_point @0x0053acb0 */
static bool cross_cap(Sweep *s, const Post *post, float z)
{
    if (fabsf(s->move.z) < EPSILON) /* @0x0053acb0 L361796 L361870 */
        return false;
    if (s->move.z > 0) { /* @0x0053acb0 L361798 L361872 */
        s->time = -(((double)z + s->radius) / s->move.z);
        s->normal = (Vec3){0, 0, -1};
    } else {
        s->time = ((double)s->radius + post->height - z) / s->move.z;
        s->normal = (Vec3){0, 0, 1};
    }
    return true;
}

static bool sweep_to_cap(Sweep *s, const Post *post)
{
    const bool found = cross_cap(s, post, s->from.z);
    s->gone = vec_times(s->move, (float)s->time);
    return found;
}

/* retail: CCylSphere::collide_with_point @0x0053acb0 */
static bool sweep_past_rim(Sweep *s, const Post *post)
{
    if (!cross_cap(s, post, s->from.z)) /* @0x0053acb0 L361796 */
        return false;
    s->gone = vec_scale(s->move, s->time);
    const float wall_squared = s->wall * s->wall;
    if (level_square_of_sum(s->from, s->gone) >= wall_squared) { /* @0x0053acb0 L361822 */
        const double level_move = level_dot(s->move, s->move);
        if (level_move < EPSILON) /* @0x0053acb0 L361825 */
            return false;
        if (level_move > EPSILON) /* @0x0053acb0 L361829 */
            cross_circle(s, wall_squared);
        s->normal = wall_normal(s, post);
    }
    return true;
}

/* retail: CCylSphere::collide_with_point @0x0053acb0 entry */
static Result stop_at_post(Transition *t, const Post *post, int sphere)
{
    Face face = face_hit(&t->path, post, sphere);
    if (!try_normalize(&face.normal)) /* @0x0053acb0 L361771 */
        return RESULT_COLLIDED;
    if (!t->mover.perfect_clip) { /* @0x0053acb0 L361773 */
        set_collision_normal(&t->record, face.normal);
        return RESULT_COLLIDED;
    }
    Sweep sweep = begin_sweep(&t->path, post, sphere, face.normal);
    bool found;
    if (!face.is_certain) /* @0x0053acb0 L361794 */
        found = sweep_past_rim(&sweep, post);
    else if (face.normal.z != 0) /* @0x0053acb0 L361868 */
        found = sweep_to_cap(&sweep, post);
    else
        found = sweep_to_wall(&sweep, post);
    if (!found || !(sweep.time >= 0 && sweep.time <= 1)) /* @0x0053acb0 L361889 L361891 L361923 */
        return RESULT_COLLIDED;
    set_collision_normal(&t->record, sweep.normal);
    path_nudge(&t->path, vec_sub(vec_add(sweep.start, sweep.gone), t->path.spheres[sphere].center));
    return RESULT_ADJUSTED;
}

/* retail: CCylSphere::land_on_cylinder @0x0053b3d0 */
static Result ask_to_land_on_post(Path *path, const Post *post)
{
    Vec3 normal = face_hit(path, post, 0).normal;
    if (!try_normalize(&normal)) /* @0x0053b3d0 L362021 */
        return RESULT_COLLIDED;
    path_ask_to_land(path, normal);
    path->allowance = LANDING_Z;
    return RESULT_ADJUSTED;
}

/* retail: CCylSphere::intersects_sphere @0x0053b440 */
static Result fly_into_post(Transition *t, const Post *post)
{
    if (foot_touches_post(&t->path, post)) /* @0x0053b440 L362169 */
        return ask_to_land_on_post(&t->path, post);
    if (head_touches_post(&t->path, post)) /* @0x0053b440 L362178 L362182 */
        return stop_at_post(t, post, 1);
    return RESULT_OK;
}

/* retail: CCylSphere::step_sphere_down @0x0053a9b0 */
static Result step_down_onto_post(Transition *t, const Post *post)
{
    const Path *path = &t->path;
    if (!foot_touches_post(path, post) && !head_touches_post(path, post)) /* @0x0053a9b0 L361594 */
        return RESULT_OK;
    const double drop = (double)path->step_down_depth * path->descent;
    if (!(fabs(drop) >= EPSILON)) /* @0x0053a9b0 L361605 */
        return RESULT_COLLIDED;
    const double rise = rise_to_top(path, post);
    const double descent = (1.0 - rise / drop) * path->descent;
    if (!is_fair_descent(path, descent)) /* @0x0053a9b0 L361610 */
        return RESULT_COLLIDED;
    const Vec3 lift = vec3(0, 0, rise), c = path->spheres[0].center;
    const Vec3 contact = vec3(c.x, c.y, (double)lift.z - path->spheres[0].radius + c.z);
    return perch(t, plane_through((Vec3){0, 0, 1}, contact), descent, lift);
}

/* retail: CCylSphere::intersects_sphere @0x0053b440 */
static Result land_on_post(Transition *t, const Post *post)
{
    const Path *path = &t->path;
    if (!foot_touches_post(path, post) && !head_touches_post(path, post)) /* @0x0053b440 L362196 */
        return RESULT_OK;
    const Sphere foot = path->spheres[0];
    const Vec3 back = way_back(path);
    if (!(fabsf(back.z) >= EPSILON)) /* @0x0053b440 L362204 */
        return RESULT_COLLIDED;
    const double share = rise_to_top(path, post) / back.z;
    const Vec3 lift = vec_times(back, (float)share);
    const double off_axis = level_square_of_sum(vec_sub(foot.center, post->base), lift);
    if ((double)post->reach * post->reach < off_axis) /* @0x0053b440 L362212 */
        return RESULT_OK;
    const double descent = (1.0 - share) * path->descent;
    if (!is_fair_descent(path, descent)) /* @0x0053b440 L362217 */
        return RESULT_COLLIDED;
    Vec3 contact = vec_add(foot.center, lift);
    contact.z -= foot.radius;
    return perch(t, plane_through((Vec3){0, 0, 1}, contact), descent, lift);
}

/* retail: CCylSphere::intersects_sphere @0x0053b440 entry */
static Result meet_post(Transition *t, const Post *post)
{
    const Path *path = &t->path;
    if (path->insert == INSERT_PLACING || path->against_ethereal) /* @0x0053b440 L362083 */
        return forbid_touching_post(path, post);
    if (path->stepping_down) /* @0x0053b440 L362111 */
        return step_down_onto_post(t, post);
    if (path->probing) /* @0x0053b440 L362113 */
        return forbid_touching_post(path, post);
    if (path->landing) /* @0x0053b440 L362131 */
        return land_on_post(t, post);
    if (t->mover.in_contact || t->mover.on_walkable) /* @0x0053b440 L362134 */
        return walk_into_post(t, post);
    if (!t->mover.path_clipped) /* @0x0053b440 L362154 */
        return fly_into_post(t, post);
    if (foot_touches_post(path, post)) /* @0x0053b440 L362156 */
        return stop_at_post(t, post, 0);
    return RESULT_OK;
}

/* retail: CCylSphere::intersects_sphere @0x0053b8f0 */
Result collide_with_cylinder(Transition *t, const Cylinder *cylinder, const Position *owner,
    float scale)
{
    Path *path = &t->path;
    path->local.position = owner;
    const Vec3 base = point_in_block(path->candidate.cell, owner, vec_times(cylinder->base, scale));
    const double radius = cylinder->radius * scale;
    const Post post =
        {base, cylinder->height * scale, (float)(radius - EPSILON + path->spheres[0].radius)};
    return meet_post(t, &post);
}

/* Generated from spec/physics/50-spheres.nw; edit that file, not this one. */
#pragma once

#include "sliding.h"

#define LEAST_DESCENT (-0.1f) /* ours: a literal in retail */

/* Whether a lift that would leave `descent` of the way down goes up, and not too far. */
static inline bool is_fair_descent(const Path *path, double descent)
{
    return descent < path->descent && descent >= LEAST_DESCENT;
}

/* Lifts the candidate onto a sphere or a cylinder. */
static inline Result perch(Transition *t, Plane plane, double descent, Vec3 lift)
{
    set_contact(&t->record, plane, true, t->path.candidate.cell);
    t->path.descent = (float)descent;
    path_nudge(&t->path, lift);
    return RESULT_ADJUSTED;
}

/* From the foot's candidate to its current centre. */
static inline Vec3 way_back(const Path *path)
{
    return vec_sub(vec_sub(path->current_centers[0], path->spheres[0].center),
        path_block_shift(path));
}

/* The earlier root of a t^2 - 2 b t + c, or the later if that one is negative. */
/* retail: CSphere::find_time_of_collision @0x005368f0 */
/* retail: CCylSphere::collide_with_point @0x0053acb0 */
static inline double first_crossing(double a, double b, double discriminant)
{
    const double spread = sqrt(discriminant);
    if (b - spread < 0) /* @0x005368f0 L358500, @0x0053acb0 L361832 L361903 */
        return (b + spread) / a;
    return (b - spread) / a;
}

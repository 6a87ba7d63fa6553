/* Generated from spec/physics/44-sliding.nw; edit that file, not this one. */
#pragma once

#include "shapes.h"
#include "transition.h"

/* The way from `start`, in the current position's landblock, to `end`, in the candidate's. */
static inline Vec3 way_between(const Path *path, Vec3 start, Vec3 end)
{
    const Vec3 shift = path_block_shift(path);
    return vec3(shift.x + ((double)end.x - start.x), shift.y + ((double)end.y - start.y),
        shift.z + (end.z - start.z));
}

/* retail: CSphere::slide_sphere @0x00537440 */
/* retail: CSphere::slide_sphere @0x00536f40 */
static inline Vec3 ground_normal(const Record *record)
{
    if (record->contact.valid) /* @0x00537440 L358952, @0x00536f40 L358744 */
        return record->contact.plane.n;
    return record->last_contact.plane.n;
}

Result follow_surface(Path *path, Vec3 normal, float depth);
Result step_up_or_slide(Transition *t, Vec3 normal);

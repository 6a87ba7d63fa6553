/* Generated from spec/physics/12-frames.nw; edit that file, not this one. */
#pragma once

#include "vectors.h"

typedef acp_quat Quat;

/* An origin and a rotation. The axes always follow from the rotation. */
typedef struct {
    Vec3 origin; /* retail's Frame::m_fOrigin */
    Quat rotation; /* retail's Frame::qw */
    Vec3 right, forward, up; /* retail's Frame::m_fl2gv */
    bool is_settled; /* normalising the rotation gives its own bits */
} Frame;

/* What the three axes contribute to a world x, y or z. */
static inline Vec3 frame_xs(const Frame *f)
{
    return (Vec3){f->right.x, f->forward.x, f->up.x};
}

static inline Vec3 frame_ys(const Frame *f)
{
    return (Vec3){f->right.y, f->forward.y, f->up.y};
}

static inline Vec3 frame_zs(const Frame *f)
{
    return (Vec3){f->right.z, f->forward.z, f->up.z};
}

/* retail: Frame::localtoglobalvec @0x004524f0 */
static inline Vec3 frame_vector_out(const Frame *f, Vec3 v)
{
    return vec3(dot_zxy(frame_xs(f), v), dot_zxy(frame_ys(f), v), dot_zxy(frame_zs(f), v));
}

/* retail: Frame::globaltolocalvec @0x00452550 */
static inline Vec3 frame_vector_in(const Frame *f, Vec3 v)
{
    return vec3(dot_zxy(f->right, v), dot_zxy(f->forward, v), dot_zxy(f->up, v));
}

/* retail: Frame::localtoglobal @0x00452620 */
static inline Vec3 frame_point_out(const Frame *f, Vec3 p)
{
    return vec3(dot_zxy(frame_xs(f), p) + f->origin.x, dot_zxy(frame_ys(f), p) + f->origin.y,
        dot_zxy(frame_zs(f), p) + f->origin.z);
}

/* retail: Frame::globaltolocal @0x00452680 */
static inline Vec3 frame_point_in(const Frame *f, Vec3 p)
{
    const Vec3 from = vec_sub(p, f->origin);
    const double height = (double)p.z - f->origin.z;
    return vec3(dot_zxy(f->right, from), dot_zxy(f->forward, from),
        height * f->up.z + (double)from.x * f->up.x + (double)from.y * f->up.y);
}

Frame frame_from(Vec3 origin, Quat rotation);
void set_rotation(Frame *frame, Quat rotation);
bool frames_match(const Frame *a, const Frame *b);
void compose(Frame *frame, const Frame *outer, const acp_frame *inner);
void compose_part(Frame *frame, const Frame *outer, const acp_frame *inner, float scale);
void spin_frame(Frame *frame, Vec3 turn);
void blend_rotation(Frame *frame, Quat from, Quat to, float share);
double bearing(Vec3 unit);
double heading_of(Vec3 direction);
void face_along(Frame *frame, Vec3 direction);
void face_heading(Frame *frame, float degrees);

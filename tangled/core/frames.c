/* Generated from spec/physics/12-frames.nw; edit that file, not this one. */
#include "frames.h"

#define DEGREES_PER_RADIAN 57.29577951308232 /* ours: a literal in retail */
#define RADIANS_PER_DEGREE 0.0174532925199433 /* ours: a literal in retail */

static inline bool same_bits(const Quat *a, const Quat *b)
{
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

static inline bool has_negative_zero(Quat q)
{
    return is_negative_zero(q.w) || is_negative_zero(q.x) || is_negative_zero(q.y) || is_negative_zero(q.z);
}

/* retail: Frame::cache @0x00534df0 */
static void derive_axes(Frame *frame)
{
    const double w = frame->rotation.w, x = frame->rotation.x;
    const double y = frame->rotation.y, z = frame->rotation.z;
    const double x2 = x + x, y2 = y + y, z2 = z + z;
    frame->right = vec3(1.0 - y * y2 - z * z2, x * y2 + w * z2, x * z2 - w * y2);
    frame->forward = vec3(x * y2 - w * z2, 1.0 - x * x2 - z * z2, y * z2 + w * x2);
    frame->up = vec3(x * z2 + w * y2, y * z2 - w * x2, 1.0 - x * x2 - y * y2);
}

/* A frame with the rotation exactly as given. */
Frame frame_from(Vec3 origin, Quat rotation)
{
    Frame frame = {.origin = origin, .rotation = rotation};
    derive_axes(&frame);
    return frame;
}

/* retail: Frame::IsValid @0x00534ed0 */
static bool is_sound(Vec3 origin, Quat q)
{
    const float norm =
        (float)((double)q.z * q.z + (double)q.y * q.y + (double)q.x * q.x + (double)q.w * q.w);
    const bool placed = !isunordered(origin.x, origin.y) && !isnan(origin.z); /* @0x00534ed0 L357034 */
    return placed && fabs(norm - 1.0) <= EPSILON * 5.0; /* @0x00534ed0 L357043 */
}

/* retail: Frame::set_rotate @0x00535080 */
void set_rotation(Frame *frame, Quat rotation)
{
    const double w = rotation.w, x = rotation.x, y = rotation.y, z = rotation.z;
    const double k = 1.0 / sqrt(w * w + x * x + y * y + z * z);
    const Quat unit = {(float)(w * k), (float)(x * k), (float)(y * k), (float)(z * k)};
    if (!is_sound(frame->origin, unit)) /* @0x00535080 L357082 */
        return;
    frame->rotation = unit;
    frame->is_settled = same_bits(&unit, &rotation) && !has_negative_zero(unit);
    derive_axes(frame);
}

/* retail: Frame::is_quaternion_equal @0x00424c70 */
static bool rotations_match(Quat a, Quat b)
{
    return fabs((double)a.w - b.w) < EPSILON && fabs((double)a.x - b.x) < EPSILON &&
        fabs((double)a.y - b.y) < EPSILON && fabs((double)a.z - b.z) < EPSILON;
}

/* retail: Frame::is_equal @0x00424c30 */
bool frames_match(const Frame *a, const Frame *b)
{
    return vec_near(a->origin, b->origin) && rotations_match(a->rotation, b->rotation);
}

/* The rotation `b`, then `a`. */
static Quat quat_product(Quat a, Quat b)
{
    const double w = a.w, x = a.x, y = a.y, z = a.z;
    return (Quat){(float)(w * b.w - x * b.x - y * b.y - z * b.z),
        (float)(w * b.x + y * b.z + x * b.w - z * b.y),
        (float)(w * b.y - x * b.z + z * b.x + y * b.w),
        (float)(x * b.y + w * b.z - y * b.x + z * b.w)};
}

/* retail: Frame::combine @0x005122e0 */
/* retail: Frame::combine @0x00525180 */
void compose(Frame *frame, const Frame *outer, const acp_frame *inner)
{
    if (outer->is_settled && same_bits(&inner->rotation, &(Quat){1, 0, 0, 0})) { /* AC-61 */
        const Vec3 origin = frame_point_out(outer, inner->origin);
        *frame = *outer;
        frame->origin = origin;
        return;
    }
    frame->origin = frame_point_out(outer, inner->origin);
    set_rotation(frame, quat_product(outer->rotation, inner->rotation));
}

/* retail: Frame::combine @0x00518fd0 */
void compose_part(Frame *frame, const Frame *outer, const acp_frame *inner, float scale)
{
    const double x = (double)inner->origin.x * scale, y = (double)inner->origin.y * scale;
    const double z = (double)inner->origin.z * scale;
    const Vec3 r = outer->right, f = outer->forward, u = outer->up, o = outer->origin;
    frame->origin = vec3(x * r.x + z * u.x + y * f.x + o.x, x * r.y + z * u.y + y * f.y + o.y,
        x * r.z + z * u.z + y * f.z + o.z);
    const Quat a = outer->rotation, b = inner->rotation;
    Quat product = quat_product(a, b);
    product.x = (float)((double)a.w * b.x + (double)a.x * b.w + (double)a.y * b.z - (double)a.z * b.y);
    set_rotation(frame, product);
}

/* retail: Frame::grotate @0x005357a0 */
void spin_frame(Frame *frame, Vec3 turn)
{
    const double squared = dot_xyz(turn, turn);
    if (!(squared >= (double)EPSILON * EPSILON)) /* @0x005357a0 L357441 */
        return;
    const double angle = sqrt(squared), sine = sin(angle * 0.5);
    const double per_angle = (float)(1.0 / angle);
    const double w = (float)cos(angle * 0.5), x = (float)(sine * turn.x * per_angle);
    const double y = (float)(per_angle * sine * turn.y), z = sine * per_angle * turn.z;
    const Quat q = frame->rotation;
    const Quat turned = {(float)(w * q.w - x * q.x - y * q.y - z * q.z),
        (float)(w * q.x + y * q.z + x * q.w - z * q.y),
        (float)(w * q.y - x * q.z + z * q.x + y * q.w),
        (float)(x * q.y + w * q.z - y * q.x + z * q.w)};
    set_rotation(frame, turned);
}

/* retail: Frame::interpolate_rotation @0x00535390 */
void blend_rotation(Frame *frame, Quat from, Quat to, float share)
{
    if (frame->is_settled && share == 1 && same_bits(&frame->rotation, &to) && same_bits(&from, &to)) /* AC-61 */
        return;
    double cosine = (double)from.y * to.y + (double)from.w * to.w + (double)from.x * to.x +
        (double)from.z * to.z;
    if (cosine < 0) { /* @0x00535390 L357281 */
        cosine = -cosine;
        to = (Quat){-to.w, -to.x, -to.y, -to.z};
    }
    double a = 1.0 - share, b = share;
    if (1.0 - cosine > EPSILON) { /* @0x00535390 L357297 */
        const double arc = acos(cosine), per_sine = 1.0 / sin(arc);
        const double arc_a = per_sine * sin(arc * a), arc_b = sin(b * arc) * per_sine;
        if (arc_a >= 0 && arc_a <= 1 && arc_b >= 0 && arc_b <= 1) { /* @0x00535390 L357308 */
            a = arc_a;
            b = arc_b;
        }
    }
    const Quat blend = {(float)(from.w * a + to.w * b), (float)(from.x * a + to.x * b),
        (float)(from.y * a + to.y * b), (float)(from.z * a + to.z * b)};
    set_rotation(frame, blend);
}

double bearing(Vec3 unit)
{
    return fmod(450.0 - atan2(unit.y, unit.x) * DEGREES_PER_RADIAN, 360.0);
}

/* The heading of a direction; north, if it is vertical. */
/* retail: AC1Legacy::Vector3::get_heading @0x004575d0 entry */
double heading_of(Vec3 direction)
{
    Vec3 level = {direction.x, direction.y, 0};
    return try_normalize(&level) ? bearing(level) : 0.0; /* @0x004575d0 L148177 */
}

/* retail: Frame::euler_set_rotate @0x00535bf0 */
static void pitch_then_yaw(Frame *frame, float pitch, float yaw)
{
    const float cos_pitch = (float)cos(pitch * 0.5), sin_pitch = (float)sin(pitch * 0.5);
    const float cos_yaw = (float)cos(yaw * 0.5);
    const double sin_yaw = sin(yaw * 0.5);
    const float w = cos_yaw * cos_pitch, x = sin_pitch * cos_yaw;
    const float y = (float)(sin_yaw * sin_pitch), z = (float)(cos_pitch * sin_yaw);
    const Quat q = {y * 0 + w, x - z * 0, w * 0 + y, z - x * 0};
    set_rotation(frame, q);
}

/* retail: Frame::set_vector_heading @0x00535db0 */
void face_along(Frame *frame, Vec3 direction)
{
    if (!try_normalize(&direction)) /* @0x00535db0 L357683 */
        return;
    const float yaw = (float)(-bearing(direction) * RADIANS_PER_DEGREE);
    const float pitch = (float)(asin(direction.z) * DEGREES_PER_RADIAN * RADIANS_PER_DEGREE);
    pitch_then_yaw(frame, pitch, yaw);
}

/* retail: Frame::set_heading @0x00535e40 */
void face_heading(Frame *frame, float degrees)
{
    const double angle = degrees * RADIANS_PER_DEGREE;
    const float height = (frame->up.z + frame->right.z) * 0 + frame->forward.z;
    face_along(frame, vec3(sin(angle), cos(angle), height));
}

/* Generated from spec/motion/15-animations.nw; edit that file, not this one. */
#include "animation.h"

/* retail: AnimSequenceNode::AnimSequenceNode @0x00525f90 */
/* retail: AnimSequenceNode::set_animation_id @0x00525d60 */
Clip cut_clip(const Animation *animation, acp_clip wanted)
{
    Clip clip = {animation, wanted.animation, wanted.low, wanted.high, wanted.rate};
    if (!animation) /* @0x00525d60 L341110 */
        return clip;
    const int32_t last = (int32_t)animation->frame_count - 1;
    if (clip.high < 0) /* @0x00525d60 L341112 */
        clip.high = last;
    if ((uint32_t)clip.low >= animation->frame_count) /* @0x00525d60 L341115 */
        clip.low = last;
    if (clip.high > last) /* @0x00525d60 L341118 */
        clip.high = last;
    if (clip.low > clip.high) /* @0x00525d60 L341121 */
        clip.high = clip.low;
    return clip;
}

/* retail: Frame::combine @0x00525180 entry */
void take_root_step(Frame *offset, const acp_frame *step)
{
    compose_part(offset, offset, step, 1);
}

/* retail: Frame::subtract1 @0x00535520 */
void undo_root_step(Frame *offset, const acp_frame *step)
{
    const double w = offset->rotation.w, x = offset->rotation.x;
    const double y = offset->rotation.y, z = offset->rotation.z;
    const Quat q = step->rotation;
    const Quat unturned = {(float)(y * q.y + x * q.x + w * q.w + z * q.z),
        (float)(x * q.w - w * q.x - y * q.z + z * q.y),
        (float)(y * q.w - w * q.y + x * q.z - z * q.x),
        (float)(z * q.w - (w * q.z + x * q.y) + y * q.x)};
    set_rotation(offset, unturned);
    const Vec3 back = vec_negate(step->origin), from = offset->origin;
    const Frame *axes = offset;
    const Vec3 level = frame_vector_out(axes, back);
    offset->origin = (Vec3){level.x + from.x, level.y + from.y,
        (float)(dot_zxy(frame_zs(axes), back) + from.z)};
}

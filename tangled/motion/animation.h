/* Generated from spec/motion/15-animations.nw; edit that file, not this one. */
#pragma once

#include "commands.h"

typedef struct {
    uint32_t frame_count; /* retail's CAnimation::num_frames: at least one */
    uint32_t part_count; /* retail's CAnimation::num_parts */
    const acp_frame *root; /* retail's CAnimation::pos_frames: or null */
    const acp_frame *parts; /* retail's CAnimation::part_frames */
    const acp_hook *hooks; /* retail's AnimFrame::hooks: those of all frames, in order */
    const uint32_t *first_hook; /* ours: where each frame's hooks begin, and the last one's end */
} Animation;

typedef struct {
    const Animation *animation; /* retail's AnimSequenceNode::anim: null if it could not be loaded */
    uint32_t id; /* retail's AnimData::anim_id */
    int32_t low; /* retail's AnimSequenceNode::low_frame */
    int32_t high; /* retail's AnimSequenceNode::high_frame: never below `low` */
    float rate; /* retail's AnimSequenceNode::framerate: frames a second */
} Clip;

/* retail: AnimSequenceNode::get_starting_frame @0x00525c80 */
static inline double start_of_clip(const Clip *clip)
{
    return clip->rate < 0 ? (double)(clip->high + 1) - EPSILON : (double)clip->low; /* @0x00525c80 L341020 */
}

Clip cut_clip(const Animation *animation, acp_clip wanted);
void take_root_step(Frame *offset, const acp_frame *step);
void undo_root_step(Frame *offset, const acp_frame *step);

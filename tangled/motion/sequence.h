/* Generated from spec/motion/20-sequences.nw; edit that file, not this one. */
#pragma once

#include "animation.h"

typedef struct {
    double frame; /* retail's CSequence::frame_number: the place in the first clip */
    Vec3 velocity; /* retail's CSequence::velocity */
    Vec3 omega; /* retail's CSequence::omega */
    bool has_no_rest; /* retail's CSequence::placement_frame: is null */
    uint32_t count; /* ours: retail's list is linked */
    Clip clips[ACP_MAX_CLIPS]; /* retail's CSequence::anim_list */
} Sequence;

/* retail: CSequence::has_anims @0x00524bd0 */
static inline bool has_animations(const Sequence *sequence)
{
    return sequence->count != 0;
}

/* Plays for a while, and adds the root motion to `offset`, which may be null. */
void play_sequence(Actor *actor, float seconds, Frame *offset);

/* Changing what is lined up. Appending returns false if there is no room. */
bool append_clip(Sequence *sequence, Clip clip);
void remove_cycle(Sequence *sequence);
void remove_last_links(Sequence *sequence, uint32_t count);
void remove_all_links(Sequence *sequence);
void clear_clips(Sequence *sequence);
void clear_drift(Sequence *sequence);

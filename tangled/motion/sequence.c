/* Generated from spec/motion/20-sequences.nw; edit that file, not this one. */
#include "actor.h"

typedef struct {
    Actor *actor; /* retail's CSequence::hook_obj */
    Sequence *sequence; /* ours: the actor's */
    Frame *offset; /* ours: retail passes it from call to call */
    uint32_t current; /* retail's CSequence::curr_anim */
    double seconds; /* ours: the time that is still to be played */
    bool ran_out; /* ours: the clip has ended, with `seconds` to spare */
    uint32_t strides; /* ours: frames passed so far, for AC-100 */
} Play;

/* retail: CSequence::apply_physics @0x00524ab0 */
/* retail: Frame::rotate @0x004525b0 */
static void drift(const Sequence *sequence, Frame *offset, double seconds)
{
    const Vec3 v = sequence->velocity;
    offset->origin.x = (float)(seconds * v.x + offset->origin.x);
    offset->origin.y += (float)(seconds * v.y);
    offset->origin.z += (float)(seconds * v.z);
    spin_frame(offset, frame_vector_out(offset, vec_scale(sequence->omega, seconds)));
}

/* Moves the offset over one frame, in the direction in which the clip plays. */
/* retail: CSequence::update_internal @0x005255d0 */
/* retail: CSequence::advance_to_next_animation @0x005252b0 */
static void stride(Play *play, const Clip *clip, int32_t frame, void (*step)(Frame *, const acp_frame *))
{
    play->strides++;
    if (!play->offset) /* @0x005255d0 L340715 L340748 */
        return;
    if (clip->animation->root) /* @0x005255d0 L340717 L340750, @0x005252b0 L340551 L340570 */
        step(play->offset, &clip->animation->root[frame]);
    if (fabsf(clip->rate) > EPSILON) /* @0x005255d0 L340722 L340755, @0x005252b0 L340557 L340577 */
        drift(play->sequence, play->offset, fabs(1.0 / clip->rate));
}

/* The time that it takes to play `frames`. */
/* retail: CSequence::update_internal @0x005255d0 */
static double time_for(const Clip *clip, double frames)
{
    return fabsf(clip->rate) <= EPSILON ? 0 : frames / clip->rate; /* @0x005255d0 L340705 L340738 */
}

/* retail: CSequence::update_internal @0x005255d0 */
static void pass_forward(Play *play, const Clip *clip, int32_t from)
{
    double *place = &play->sequence->frame;
    if (*place >= clip->high + 1) { /* @0x005255d0 L340700 */
        play->seconds = time_for(clip, *place - clip->high - 1.0);
        play->ran_out = true;
        *place = clip->high;
    }
    for (int32_t frame = from; frame < (int32_t)*place; frame++) { /* @0x005255d0 L340713 */
        stride(play, clip, frame, take_root_step);
        note_hooks(play->actor, clip->animation, frame, 1);
    }
}

/* retail: CSequence::update_internal @0x005255d0 */
static void pass_backward(Play *play, const Clip *clip, int32_t from)
{
    double *place = &play->sequence->frame;
    if (*place < clip->low) { /* @0x005255d0 L340733 */
        play->seconds = time_for(clip, *place - clip->low);
        play->ran_out = true;
        *place = clip->low;
    }
    for (int32_t frame = from; frame > (int32_t)*place; frame--) { /* @0x005255d0 L340746 */
        stride(play, clip, frame, undo_root_step);
        note_hooks(play->actor, clip->animation, frame, -1);
    }
}

/* retail: CSequence::advance_to_next_animation @0x005252b0 entry */
static void begin_next_clip(Play *play)
{
    Sequence *sequence = play->sequence;
    const Clip *clip = &sequence->clips[play->current];
    if (clip->rate < 0) /* @0x005252b0 L340549 */
        stride(play, clip, clip->low, undo_root_step);
    if (play->current + 1 < sequence->count) /* @0x005252b0 L340563 */
        clip = &sequence->clips[++play->current];
    sequence->frame = start_of_clip(clip);
    if (clip->rate > 0) /* @0x005252b0 L340568 */
        stride(play, clip, clip->low, take_root_step);
}

/* retail: CSequence::update_internal @0x005255d0 entry */
static void play_clips(Play *play)
{
    Sequence *sequence = play->sequence;
    while (true) { /* @0x005255d0 L340686 */
        const Clip *clip = &sequence->clips[play->current];
        const double frames = clip->rate * play->seconds;
        const int32_t from = (int32_t)sequence->frame;
        sequence->frame += frames;
        play->ran_out = false;
        if (frames > 0) { /* @0x005255d0 L340697 */
            pass_forward(play, clip, from);
        } else if (frames < 0) { /* @0x005255d0 L340730 */
            pass_backward(play, clip, from);
        } else {
            if (play->offset && fabs(play->seconds) > EPSILON) /* @0x005255d0 L340778 */
                drift(sequence, play->offset, play->seconds);
            return;
        }
        if (!play->ran_out) /* @0x005255d0 L340762 */
            return;
        if (sequence->count > 1) /* @0x005255d0 L340772 */
            note_done(play->actor);
        if (play->strides >= ACP_MAX_STRIDES) /* AC-100 */
            play->seconds = 0;
        begin_next_clip(play);
    }
}

/* retail: CSequence::update @0x00525b80 */
/* retail: CSequence::apricot @0x00524b40 */
/* retail: CPartArray::Update @0x00517db0 */
void play_sequence(Actor *actor, float seconds, Frame *offset)
{
    Sequence *sequence = &actor->sequence;
    if (has_animations(sequence)) { /* @0x00525b80 L340956 */
        Play play = {actor, sequence, offset, 0, seconds, false, 0};
        play_clips(&play);
        if (play.current > 0) { /* @0x00524b40 L339910 */
            sequence->count -= play.current;
            memmove(sequence->clips, sequence->clips + play.current, sequence->count * sizeof(Clip));
        }
    } else if (offset) { /* @0x00525b80 L340961 */
        drift(sequence, offset, seconds);
    }
}

/* retail: CSequence::append_animation @0x00525510 */
bool append_clip(Sequence *sequence, Clip clip)
{
    if (!clip.animation) /* @0x00525510 L340612 */
        return true;
    if (sequence->count == ACP_MAX_CLIPS) /* AC-100 */
        return false;
    if (sequence->count == 0) /* @0x00525510 L340625 */
        sequence->frame = start_of_clip(&clip);
    sequence->clips[sequence->count++] = clip;
    return true;
}

/* retail: CSequence::remove_cyclic_anims @0x00524e40 */
void remove_cycle(Sequence *sequence)
{
    if (!has_animations(sequence)) /* @0x00524e40 L340168 */
        return;
    if (--sequence->count == 0) /* @0x00524e40 L340172 L340223 */
        sequence->frame = 0;
}

/* retail: CSequence::remove_link_animations @0x00524be0 */
/* retail: CSequence::remove_all_link_animations @0x00524ca0 */
static void remove_last_link(Sequence *sequence)
{
    const Clip cycle = sequence->clips[--sequence->count];
    sequence->clips[sequence->count - 1] = cycle;
    if (sequence->count == 1) /* @0x00524be0 L339975, @0x00524ca0 L340039 */
        sequence->frame = start_of_clip(&cycle);
}

/* retail: CSequence::remove_link_animations @0x00524be0 entry */
void remove_last_links(Sequence *sequence, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) { /* @0x00524be0 L339969 L340015 */
        if (sequence->count < 2) /* @0x00524be0 L339973 */
            return;
        remove_last_link(sequence);
    }
}

/* retail: CSequence::remove_all_link_animations @0x00524ca0 entry */
void remove_all_links(Sequence *sequence)
{
    while (sequence->count > 1) /* @0x00524ca0 L340035 L340081 */
        remove_last_link(sequence);
}

/* retail: CSequence::clear_animations @0x00524dc0 */
void clear_clips(Sequence *sequence)
{
    sequence->count = 0;
    sequence->frame = 0;
}

/* retail: CSequence::clear_physics @0x00524d50 */
void clear_drift(Sequence *sequence)
{
    sequence->velocity = sequence->omega = (Vec3){0, 0, 0};
}

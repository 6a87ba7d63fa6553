/* Generated from spec/motion/26-scenery.nw; edit that file, not this one. */
#include "actor.h"

/* retail: CPartArray::InitDefaults @0x00518980 */
/* retail: CPhysicsObj::InitDefaults @0x005139d0 entry */
void set_default_animation(Actor *actor, const Animation *animation, uint32_t id)
{
    const float rate = 30;
    clear_clips(&actor->sequence);
    append_clip(&actor->sequence, cut_clip(animation, (acp_clip){id, 0, -1, rate}));
    actor->body->has_default_animation = true; /* @0x005139d0 L320904 */
}

/* False if there is no room for it. */
/* retail: CPhysicsObj::set_sequence_animation @0x0050f6f0 */
/* retail: CSequence::clear @0x005255b0 */
bool play_clip(Actor *actor, Clip clip, bool interrupt)
{
    Sequence *sequence = &actor->sequence;
    if (interrupt) { /* @0x0050f6f0 L316631 */
        clear_clips(sequence);
        clear_drift(sequence);
        sequence->has_no_rest = true;
    }
    return append_clip(sequence, clip);
}

/* retail: CSequence::get_curr_animframe @0x00524970 */
/* retail: CPartArray::UpdateParts @0x005190f0 */
Pose pose_of(const Body *body)
{
    const Sequence *sequence = &actor_of(body)->sequence;
    if (!has_animations(sequence)) /* @0x00524970 L339753 */
        return (Pose){NULL, sequence->has_no_rest ? 0 : body->part_count}; /* @0x005190f0 L326613 */
    const Animation *animation = sequence->clips[0].animation;
    Pose pose = {animation->parts + (size_t)sequence->frame * animation->part_count, body->part_count};
    if (pose.count > animation->part_count) /* @0x005190f0 L326616 */
        pose.count = animation->part_count;
    return pose;
}

/* retail: CPhysicsObj::animate_static_object @0x00513df0 */
void animate_scenery(Body *body, float seconds)
{
    play_sequence(actor_of(body), seconds, NULL);
    Frame frame = body->position.frame;
    spin_frame(&frame, body->spin);
    set_frame(body, &frame);
    run_hooks(actor_of(body));
}

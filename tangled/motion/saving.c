/* Generated from spec/motion/85-saving.nw; edit that file, not this one. */
/* host file: copying an actor out and in, and checking what comes in */
#include "../core/calls.h"
#include "actor.h"

#define SAVED_FORMAT 0x4D504101u /* "APM", and version 1 */

typedef struct {
    uint32_t format, size;
    double slice_time; /* the world's */
    float scale, focus_distance;
    bool is_animated, has_exited, has_default_animation;
    Actor actor; /* with zeros before its sequence, and for every pointer */
} Saved;

static uint32_t saved_size(const Body *body)
{
    return (uint32_t)(sizeof(Saved) + body->part_count * sizeof(acp_frame));
}

static void copy_saved_parts(Actor *to, const Actor *from)
{
    const size_t start = offsetof(Actor, sequence);
    memcpy((char *)to + start, (const char *)from + start, sizeof *to - start);
}

acp_status acp_motion_saved_size(acp_world *world, acp_body body, uint32_t *size)
{
    Body *b;
    const acp_status status = world ? find_body(world, body, &b) : ACP_ERROR_ARGUMENT;
    if (status != ACP_OK)
        return status;
    if (!size)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the size is null");
    *size = saved_size(b);
    return ACP_OK;
}

acp_status acp_motion_save(acp_world *world, acp_body body, void *saved, uint32_t size)
{
    Actor *actor;
    const acp_status status = open_actor(world, body, &actor);
    if (status != ACP_OK)
        return status;
    const Body *b = actor->body;
    if (!saved || size < saved_size(b))
        return refuse(world, ACP_ERROR_ARGUMENT, "saving this body's motion needs %u bytes",
            saved_size(b));
    Saved head;
    memset(&head, 0, sizeof head);
    head.format = SAVED_FORMAT;
    head.size = saved_size(b);
    head.slice_time = world->slice_time;
    head.scale = b->scale;
    head.focus_distance = b->focus_distance;
    head.is_animated = b->traits & ACP_ANIMATED;
    head.has_exited = b->has_exited;
    head.has_default_animation = b->has_default_animation;
    copy_saved_parts(&head.actor, actor);
    head.actor.playing.table = NULL;
    for (uint32_t i = 0; i < ACP_MAX_CLIPS; i++)
        head.actor.sequence.clips[i].animation = NULL;
    memcpy(saved, &head, sizeof head);
    for (uint32_t i = 0; i < b->part_count; i++) {
        const acp_frame frame = {b->parts[i].position.frame.origin, b->parts[i].position.frame.rotation};
        memcpy((char *)saved + sizeof head + i * sizeof frame, &frame, sizeof frame);
    }
    return ACP_OK;
}

static bool revive_sequence(const acp_motion_data *data, Sequence *sequence)
{
    if (sequence->count > ACP_MAX_CLIPS || !are_flags(&sequence->has_no_rest, 1))
        return false;
    for (uint32_t i = 0; i < sequence->count; i++) {
        Clip *clip = &sequence->clips[i];
        clip->animation = find_animation(data, clip->id);
        if (!clip->animation || !is_sane(clip->rate))
            return false;
        if (clip->low < 0 || clip->low > clip->high ||
            (uint32_t)clip->high >= clip->animation->frame_count)
            return false;
    }
    const Clip *playing = &sequence->clips[0];
    if (has_animations(sequence) &&
        !(sequence->frame >= playing->low && sequence->frame < playing->high + 1))
        return false;
    return is_sane_vec(sequence->velocity) && is_sane_vec(sequence->omega);
}

static bool revive_playing(const acp_motion_data *data, Playing *playing)
{
    const Posture *posture = &playing->posture;
    playing->table = find_motion_table(data, playing->table_id);
    if (!playing->table && (playing->table_id != 0 || playing->count > 0))
        return false;
    if (playing->count > ACP_MAX_PENDING || posture->modifier_count > ACP_MAX_MODIFIERS)
        return false;
    for (uint32_t i = 0; i < posture->modifier_count; i++)
        if (!isfinite(posture->modifiers[i].speed))
            return false;
    return isfinite(posture->speed);
}

static bool is_scale(float scale)
{
    return scale > 0 && is_sane(scale);
}

static bool are_sound_resizings(const Resizings *resizings)
{
    if (resizings->count > ACP_MAX_RESIZINGS)
        return false;
    for (uint32_t i = 0; i < resizings->count; i++) {
        const Resizing *change = &resizings->all[i];
        if (!isfinite(change->began) || !(change->seconds >= EPSILON) || !is_scale(change->from) ||
            !is_scale(change->to))
            return false;
    }
    return true;
}

static bool is_sound_waypoint(const acp_position *p)
{
    return is_cell_id(p->cell) && is_sane_frame(p->origin, p->rotation);
}

/* To read a `bool` that holds neither 0 nor 1 is undefined, so these are looked at first, as bytes. */
static bool has_sound_flags(const Actor *actor)
{
    const MoveTo *move = &actor->move_to;
    const bool *const flags[] = {&actor->targets.in_use, &actor->targets.has_heard, &move->has_plan,
        &move->is_retreating, &actor->steering.interpolation.keeps_heading,
        &actor->steering.sticking.has_heard, &actor->steering.leash.is_on};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (!are_flags(flags[i], 1))
            return false;
    for (uint32_t i = 0; i < MAX_LEGS; i++)
        if (!are_flags(&move->legs[i].is_turn, 1))
            return false;
    return true;
}

static bool has_sound_errands(const Actor *actor)
{
    if (!has_sound_flags(actor))
        return false;
    const MoveTo *move = &actor->move_to;
    const Interpolation *glide = &actor->steering.interpolation;
    const Leash *leash = &actor->steering.leash;
    const bool may_have_legs = move->kind && (move->has_plan || !move->target);
    if (move->leg_count > (may_have_legs ? MAX_LEGS : 0) || (move->target && !move->kind) ||
        glide->count > MAX_WAYPOINTS)
        return false;
    for (uint32_t i = 0; i < move->leg_count; i++)
        if (!isfinite(move->legs[i].heading))
            return false;
    for (uint32_t i = 0; i < glide->count; i++)
        if (!is_sound_waypoint(&glide->waypoints[i]))
            return false;
    if (glide->count == 0 && glide->failures > 0 && !is_sound_waypoint(&glide->last_failed))
        return false;
    return is_sane(leash->slack) && is_sane(leash->length) && isfinite(actor->steering.sticking.radius) &&
        isfinite(move->params.speed);
}

static acp_frame saved_part(const void *saved, uint32_t i)
{
    acp_frame frame;
    memcpy(&frame, (const char *)saved + sizeof(Saved) + i * sizeof frame, sizeof frame);
    return frame;
}

/* Reads `saved` into `head`, with its pointers made good. */
static acp_status read_saved(const Actor *actor, const void *saved, uint32_t size, Saved *head)
{
    const acp_motion_data *data = troupe_of(actor)->data;
    if (!saved || size < saved_size(actor->body))
        return refuse(actor->world, ACP_ERROR_ARGUMENT, "a saved motion is missing, or too short");
    memcpy(head, saved, sizeof *head);
    if (head->format != SAVED_FORMAT || head->size != saved_size(actor->body))
        return refuse(actor->world, ACP_ERROR_ARGUMENT,
            "that is not a motion that this build saved from such a body");
    Actor *in = &head->actor;
    bool is_sound = revive_sequence(data, &in->sequence) && revive_playing(data, &in->playing) &&
        are_sound_resizings(&in->resizings) && is_valid_interpreter(&in->interpreter) &&
        is_valid_skills(&in->skills) && are_flags(&in->stamps.autonomous, 1) && has_sound_errands(in) &&
        are_flags(&head->is_animated, 3) && is_scale(head->scale) && isfinite(head->slice_time);
    for (uint32_t i = 0; i < actor->body->part_count && is_sound; i++) {
        const acp_frame frame = saved_part(saved, i);
        is_sound = isfinite(dot(frame.origin, frame.origin)) &&
            is_sane_frame((Vec3){0, 0, 0}, frame.rotation);
    }
    if (!is_sound)
        return refuse(actor->world, ACP_ERROR_ARGUMENT,
            "a saved motion is damaged, or names what the world's store lacks");
    return ACP_OK;
}

static void restore_actor(Actor *actor, const Saved *head, const void *saved)
{
    Body *body = actor->body;
    unlink_follower(actor);
    copy_saved_parts(actor, &head->actor);
    link_follower(actor);
    actor->world->slice_time = head->slice_time;
    body->focus_distance = head->focus_distance;
    body->traits = (body->traits & ~(uint32_t)ACP_ANIMATED) | (head->is_animated ? ACP_ANIMATED : 0);
    body->has_exited = head->has_exited;
    body->has_default_animation = head->has_default_animation;
    set_scale(body, head->scale);
    for (uint32_t i = 0; i < body->part_count; i++) {
        const acp_frame frame = saved_part(saved, i);
        body->parts[i].position.frame = frame_from(frame.origin, frame.rotation);
    }
}

acp_status acp_motion_restore(acp_world *world, const acp_body *bodies, const void *const *saved,
    const uint32_t *sizes, uint32_t count)
{
    acp_status status = may_change(world);
    if (status == ACP_OK && (!bodies || !saved || !sizes))
        return refuse(world, ACP_ERROR_ARGUMENT,
            "the bodies, their saved motions or the sizes are missing");
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t i = 0; i < count && status == ACP_OK; i++) {
            Actor *actor;
            Saved head;
            status = open_actor(world, bodies[i], &actor);
            if (status == ACP_OK)
                status = read_saved(actor, saved[i], sizes[i], &head);
            if (status == ACP_OK && pass == 1)
                restore_actor(actor, &head, saved[i]);
        }
    return status;
}

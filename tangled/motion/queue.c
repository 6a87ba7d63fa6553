/* Generated from spec/motion/34-queue.nw; edit that file, not this one. */
#include "actor.h"

/* retail: CPhysicsObj::MotionDone @0x0050fdb0 */
static void report_oldest(Actor *actor, bool success)
{
    announce(actor, ACP_MOTION_DONE, actor->playing.queue[0].command, success);
    if (actor->interpreter.has_manager) /* @0x0050fdb0 L317102 */
        motion_done(actor);
}

/* retail: MotionTableManager::AnimationDone @0x0051bce0 */
/* retail: MotionTableManager::CheckForCompletedMotions @0x0051be00 */
static void drop_oldest(Playing *playing)
{
    if (playing->count > 0) /* @0x0051bce0 L329897, @0x0051be00 L329979 */
        memmove(playing->queue, playing->queue + 1, --playing->count * sizeof(Owed));
}

/* retail: MotionTableManager::AnimationDone @0x0051bce0 entry */
/* retail: CPartArray::AnimationDone @0x00517d30 */
void count_clip_done(Actor *actor, bool success)
{
    Playing *playing = &actor->playing;
    if (playing->count == 0) /* @0x0051bce0 L329885, @0x00517d30 L325085 */
        return;
    playing->ended++;
    do {
        const uint32_t links = playing->queue[0].links;
        if (links > playing->ended) /* @0x0051bce0 L329890 */
            return;
        report_oldest(actor, success);
        playing->ended -= links;
        drop_oldest(playing);
    } while (playing->count > 0); /* @0x0051bce0 L329930 */
    playing->ended = 0; /* @0x0051bce0 L329931 L329933 */
}

/* retail: MotionTableManager::CheckForCompletedMotions @0x0051be00 entry */
/* retail: MotionTableManager::UseTime @0x0051bfd0 */
/* retail: CPartArray::CheckForCompletedMotions @0x00517d50 */
/* retail: CPartArray::HandleMovement @0x00517d60 */
/* retail: CPhysicsObj::CheckForCompletedMotions @0x0050fe30 */
void check_completed(Actor *actor)
{
    Playing *playing = &actor->playing;
    while (playing->count > 0) { /* @0x0051be00 L329971 */
        if (playing->queue[0].links > 0) /* @0x0051be00 L329973 */
            return;
        report_oldest(actor, true);
        drop_oldest(playing);
    }
}

/* retail: MotionTableManager::HandleExitWorld @0x0051bda0 */
/* retail: MotionTableManager::RemoveLinkAnimations @0x0051bdd0 */
/* retail: CPartArray::HandleExitWorld @0x00517d90 */
void abandon_motions(Actor *actor)
{
    Playing *playing = &actor->playing;
    while (playing->count > 0) { /* @0x0051bda0 L329944, @0x0051bdd0 L329955 */
        const uint32_t links = playing->queue[0].links;
        if (links > ACP_MAX_FRAMES) /* AC-101 */
            playing->ended = links - 1;
        count_clip_done(actor, false);
    }
}

/* retail: CPhysicsObj::RemoveLinkAnimations @0x0050fe20 */
/* retail: CPartArray::HandleEnterWorld @0x00517d70 */
/* retail: MotionTableManager::RemoveLinkAnimations @0x0051bdd0 entry */
void remove_links(Actor *actor)
{
    if (!actor->playing.table) /* @0x00517d70 L325123 */
        return;
    remove_all_links(&actor->sequence);
    abandon_motions(actor);
}

/* retail: MotionTableManager::truncate_animation_list @0x0051bca0 */
static void cut_after(Actor *actor, uint32_t index)
{
    Playing *playing = &actor->playing;
    uint32_t links = 0;
    for (uint32_t i = index + 1; i < playing->count; i++) { /* @0x0051bca0 L329852 L329865 */
        links += playing->queue[i].links;
        playing->queue[i].links = 0;
    }
    remove_last_links(&actor->sequence, links);
}

/* retail: MotionTableManager::remove_redundant_links @0x0051bf20 */
static void cut_substate_trip(Actor *actor, uint32_t newest)
{
    const Owed *queue = actor->playing.queue;
    for (uint32_t i = newest; i-- > 0;) { /* @0x0051bf20 L330102 L330104 L330115 */
        if (queue[i].command == queue[newest].command && queue[i].links) { /* @0x0051bf20 L330107 L330109 */
            cut_after(actor, i);
            return;
        }
        if (queue[i].links && queue[i].command & (IS_STYLE | IS_MODIFIER | IS_ACTION)) /* @0x0051bf20 L330112 */
            return;
    }
}

/* retail: MotionTableManager::remove_redundant_links @0x0051bf20 */
static void cut_style_trip(Actor *actor, uint32_t newest)
{
    const Owed *queue = actor->playing.queue;
    for (uint32_t i = newest; i-- > 0;) { /* @0x0051bf20 L330125 L330127 L330135 */
        if (queue[i].command == queue[newest].command) { /* @0x0051bf20 L330130 */
            cut_after(actor, i);
            return;
        }
        if (queue[i].links && queue[i].command & (IS_SUBSTATE | IS_MODIFIER | IS_ACTION)) /* @0x0051bf20 L330132 */
            return;
    }
}

/* retail: MotionTableManager::remove_redundant_links @0x0051bf20 entry */
static void cut_round_trip(Actor *actor)
{
    const Playing *playing = &actor->playing;
    uint32_t newest = playing->count - 1;
    for (; playing->queue[newest].links == 0; newest--) /* @0x0051bf20 L330091 */
        if (newest == 0) /* @0x0051bf20 L330094 */
            return;
    const uint32_t command = playing->queue[newest].command;
    if (command & IS_SUBSTATE && !(command & IS_MODIFIER)) /* @0x0051bf20 L330099 */
        cut_substate_trip(actor, newest);
    else if (command & IS_STYLE) /* @0x0051bf20 L330122 */
        cut_style_trip(actor, newest);
}

/* retail: MotionTableManager::add_to_queue @0x0051bfe0 */
static void join_queue(Actor *actor, uint32_t command, uint32_t links)
{
    Playing *playing = &actor->playing;
    playing->queue[playing->count++] = (Owed){command, links};
    cut_round_trip(actor);
}

typedef struct {
    Posture posture; /* ours: as it was */
    Sequence sequence; /* ours: as it was, as far as it was in use */
} Undo;

static size_t used_size(const Sequence *sequence)
{
    return offsetof(Sequence, clips) + sequence->count * sizeof(Clip);
}

static Change begin_change(Actor *actor, Undo *undo)
{
    undo->posture = actor->playing.posture;
    memcpy(&undo->sequence, &actor->sequence, used_size(&actor->sequence));
    return (Change){actor->playing.table, &actor->playing.posture, &actor->sequence, 0, 0, 0};
}

/* Undoes the change, and returns false, if it cannot stand. */
/* AC-100 */
static bool keep_change(Actor *actor, Change *change, const Undo *undo)
{
    const Sequence *sequence = &actor->sequence;
    bool fits = actor->playing.count < ACP_MAX_PENDING && is_sane_vec(sequence->velocity) &&
        is_sane_vec(sequence->omega);
    for (uint32_t i = 0; i < sequence->count; i++)
        fits = fits && is_sane(sequence->clips[i].rate);
    if (!fits && !change->fault)
        change->fault = ACP_CODE_FULL;
    if (!change->fault)
        return true;
    actor->playing.posture = undo->posture;
    memcpy(&actor->sequence, &undo->sequence, used_size(&undo->sequence));
    return false;
}

/* retail: MotionTableManager::PerformMovement @0x0051c0b0 */
/* retail: CPartArray::DoInterpretedMotion @0x00518750 */
/* retail: CPartArray::StopInterpretedMotion @0x005187f0 */
static uint32_t put_to_table(Actor *actor, uint32_t command, float speed, bool is_a_stop)
{
    Playing *playing = &actor->playing;
    if (!playing->table) /* @0x00518750 L326026, @0x005187f0 L326062 */
        return ACP_CODE_NO_TABLE;
    Undo undo;
    Change change = begin_change(actor, &undo);
    const bool found = is_a_stop ? end_command(&change, command) : begin_command(&change, command, speed); /* @0x0051c0b0 L330223 */
    if (!keep_change(actor, &change, &undo)) /* AC-100 */
        return change.fault;
    if (!found) /* @0x0051c0b0 L330225 L330235 */
        return ACP_CODE_NO_ANIMATION;
    join_queue(actor, is_a_stop ? ACP_READY : command, change.links); /* @0x0051c0b0 L330227 L330237 */
    return ACP_CODE_OK;
}

/* retail: CPhysicsObj::DoInterpretedMotion @0x0050ea70 */
uint32_t table_do(Actor *actor, uint32_t command, float speed)
{
    return put_to_table(actor, command, speed, false);
}

/* retail: CPhysicsObj::StopInterpretedMotion @0x0050ea90 */
uint32_t table_stop(Actor *actor, uint32_t command)
{
    return put_to_table(actor, command, 1, true);
}

/* AC-100 */
static void insist(Actor *actor, void (*request)(Change *))
{
    Undo undo;
    Change change = begin_change(actor, &undo);
    request(&change);
    if (!keep_change(actor, &change, &undo)) {
        remove_links(actor);
        change = begin_change(actor, &undo);
        request(&change);
        if (!keep_change(actor, &change, &undo))
            change.links = 0;
    }
    join_queue(actor, ACP_READY, change.links);
}

/* retail: CPhysicsObj::StopCompletely_Internal @0x0050ead0 */
/* retail: CPartArray::StopCompletelyInternal @0x00518890 */
void table_stop_completely(Actor *actor)
{
    if (actor->playing.table) /* @0x00518890 L326098 */
        insist(actor, end_all_commands);
}

/* retail: CPhysicsObj::InitializeMotionTables @0x0050ea60 */
/* retail: CPartArray::InitializeMotionTables @0x00517d10 */
/* retail: MotionTableManager::initialize_state @0x0051c030 */
void table_init(Actor *actor)
{
    if (actor->playing.table) /* @0x00517d10 L325075 */
        insist(actor, take_default_posture);
}

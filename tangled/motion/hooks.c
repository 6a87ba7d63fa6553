/* Generated from spec/motion/24-hooks.nw; edit that file, not this one. */
#include "actor.h"

/* retail: CPhysicsObj::add_anim_hook @0x00514c20 */
static void note_hook(Actor *actor, const acp_hook *hook, uint32_t room)
{
    Troupe *troupe = troupe_of(actor);
    if (troupe->hook_count < room) /* AC-100 */
        troupe->hooks[troupe->hook_count++] = hook;
}

/* retail: CSequence::execute_hooks @0x00524830 */
void note_hooks(Actor *actor, const Animation *animation, int32_t frame, int32_t direction)
{
    for (uint32_t i = animation->first_hook[frame]; i < animation->first_hook[frame + 1]; i++) { /* @0x00524830 L339692 */
        const acp_hook *hook = &animation->hooks[i];
        if (hook->direction == 0 || hook->direction == direction) /* @0x00524830 L339695 */
            note_hook(actor, hook, ACP_MAX_HOOKS);
    }
}

/* Room is kept for the end of every link, since the queue of motions depends on their count. */
void note_done(Actor *actor)
{
    static const acp_hook done = {.kind = ACP_HOOK_DONE};
    note_hook(actor, &done, ACP_MAX_HOOKS + ACP_MAX_CLIPS);
}

/* retail: CPhysicsObj::SetScale @0x005136a0 */
/* retail: FPHook::FPHook @0x0051ba50 */
static void resize(Actor *actor, float scale, float seconds)
{
    Resizings *under_way = &actor->resizings;
    if (seconds < EPSILON) /* @0x005136a0 L320633 */
        set_scale(actor->body, scale);
    else if (under_way->count < ACP_MAX_RESIZINGS) /* AC-100 */
        under_way->all[under_way->count++] = (Resizing){actor->world->slice_time, seconds,
            actor->body->scale, scale};
}

/* True if the change is complete. */
/* retail: FPHook::Execute @0x0051baa0 */
/* retail: CPhysicsObj::process_fp_hook @0x005135c0 */
static bool go_on_resizing(Actor *actor, const Resizing *change)
{
    const double elapsed = actor->world->slice_time - change->began;
    float share = 0;
    if (elapsed > 0) /* @0x0051baa0 L329702 */
        share = elapsed < change->seconds ? (float)(elapsed / change->seconds) : 1; /* @0x0051baa0 L329704 */
    set_scale(actor->body, (float)(((double)change->to - change->from) * share + change->from));
    return share == 1;
}

/* retail: EtherealHook::Execute @0x00526bc0 */
static void run_ethereal_hook(Actor *actor, const acp_hook *hook)
{
    set_ethereal(actor->world, actor->body, hook->value != 0);
    clear_record(&actor->world->transition.record);
}

/* retail: ScaleHook::Execute @0x00526e40 */
static void run_scale_hook(Actor *actor, const acp_hook *hook)
{
    resize(actor, hook->scale, hook->seconds);
}

/* retail: SetOmegaHook::Execute @0x00526f30 */
static void run_spin_hook(Actor *actor, const acp_hook *hook)
{
    actor->body->spin = hook->spin;
}

/* retail: AnimDoneHook::Execute @0x00526c20 */
/* retail: CPhysicsObj::Hook_AnimDone @0x0050fda0 */
static void run_done_hook(Actor *actor, const acp_hook *hook)
{
    (void)hook;
    count_clip_done(actor, true);
}

static void run_mark_hook(Actor *actor, const acp_hook *hook)
{
    announce(actor, ACP_MOTION_MARK, hook->value, 0);
}

static void (*const hook_runners[])(Actor *, const acp_hook *) = {
    [ACP_HOOK_MARK] = run_mark_hook,
    [ACP_HOOK_ETHEREAL] = run_ethereal_hook,
    [ACP_HOOK_SCALE] = run_scale_hook,
    [ACP_HOOK_SPIN] = run_spin_hook,
    [ACP_HOOK_DONE] = run_done_hook,
};

/* retail: CPhysicsObj::process_hooks @0x00511550 */
void run_hooks(Actor *actor)
{
    Resizings *under_way = &actor->resizings;
    for (uint32_t i = under_way->count; i > 0; i--) { /* @0x00511550 L318653 L318675 */
        Resizing *change = &under_way->all[i - 1];
        if (go_on_resizing(actor, change)) /* @0x00511550 L318658 */
            memmove(change, change + 1, (under_way->count-- - i) * sizeof *change);
    }
    Troupe *troupe = troupe_of(actor);
    for (uint32_t i = 0; i < troupe->hook_count; i++) /* @0x00511550 L318678 L318685 */
        hook_runners[troupe->hooks[i]->kind](actor, troupe->hooks[i]);
    troupe->hook_count = 0;
}

/* Generated from spec/dat/54-animations.nw; edit that file, not this one. */
#include "dat_loader.h"

enum {
    HOOK_ANIMATION_DONE = 4,
    HOOK_SWAP_MESH = 5,
    HOOK_ETHEREAL = 6,
    HOOK_SCALE = 12,
    HOOK_SPIN = 22
};

/* retail: CAnimHook::UnPackHook @0x005271d0 */
/* retail: DefaultScriptHook::UnPack @0x00524800 */
/* retail: SoundHook::UnPack @0x005276c0 */
/* retail: SoundTableHook::UnPack @0x00526af0 */
/* retail: SoundTweakedHook::UnPack @0x00527780 */
/* retail: AttackHook::UnPack @0x005277e0 */
/* retail: AttackCone::UnPack @0x00527060 */
/* retail: LuminousHook::UnPack @0x00526c90 */
/* retail: TransparentPartHook::UnPack @0x00526cf0 */
/* retail: CreateParticleHook::UnPack @0x005278a0 */
/* retail: CallPESHook::UnPack @0x00527820 */
/* retail: ReplaceObjectHook::UnPack @0x00526b40 */
/* retail: AnimPartChange::UnPack @0x005ada10 */
/* retail: Unpack_AsDataIDOfKnownType @0x006844f0 */
static void skip_mark(Cursor *record, uint32_t type)
{
    static const uint8_t words[] = {0, 1, 1, 7, 0, 0, 1, 4, 3, 4, 3, 4, 2, 10, 1, 1, 1, 0, 1, 2, 3, 4,
        3, 2, 3, 1, 10};
    if (type >= sizeof words) /* AC-50 */
        dat_damaged(record, "a pose has a hook of the unknown type %u", type);
    const size_t size = 4U * words[type]; /* @0x005271d0 L342787 L342804 L342813 L342822 L342831 L342838 L342855 L342864 L342873 L342882 L342891 L342900 */
    take_bytes(record, size); /* @0x005271d0 L342918 L342925 L342932 L342941 L342950 L342959 L342975 L342982 L342989 L342998 */
    if (type == HOOK_SWAP_MESH) { /* @0x005271d0 L342848 */
        take_byte(record);
        if (take_half(record) & 0x8000) /* @0x006844f0 L667742 */
            take_half(record);
    }
}

/* False if retail would never run the hook. */
/* retail: CAnimHook::UnPackHook @0x005271d0 entry */
/* retail: DestroyParticleHook::UnPack @0x00526ba0 */
/* retail: ScaleHook::UnPack @0x00526e90 */
/* retail: SetOmegaHook::UnPack @0x00527940 */
static bool read_hook(Cursor *record, acp_hook *hook)
{
    const uint32_t type = take_word(record);
    hook->direction = (int32_t)take_word(record);
    switch (type) {
    case HOOK_ETHEREAL: /* @0x005271d0 L343005 */
        hook->kind = ACP_HOOK_ETHEREAL;
        hook->value = take_word(record) != 0;
        break;
    case HOOK_SCALE: /* @0x005271d0 L342909 */
        hook->kind = ACP_HOOK_SCALE;
        hook->scale = take_float(record);
        hook->seconds = take_float(record);
        break;
    case HOOK_SPIN: /* @0x005271d0 L342966 */
        hook->kind = ACP_HOOK_SPIN;
        hook->spin = take_vector(record);
        break;
    case HOOK_ANIMATION_DONE: /* @0x005271d0 L343024 */
        return false;
    default:
        hook->kind = ACP_HOOK_MARK;
        hook->value = type;
        skip_mark(record, type);
    }
    take_padding(record);
    return hook->direction >= -1 && hook->direction <= 1;
}

/* Appends the frame's hooks to `hooks`, as those of frame number `number`. */
/* retail: AnimFrame::UnPack @0x0051f8e0 */
/* retail: CAnimHook::add_to_list @0x00526940 */
void dat_read_pose(Cursor *record, uint32_t part_count, acp_frame *parts, uint32_t number, Hooks *hooks)
{
    for (uint32_t i = 0; i < part_count; i++) /* @0x0051f8e0 L333916 L333925 */
        parts[i] = take_frame(record);
    for (uint32_t left = take_count(record, 8, "hooks"); left > 0; left--) { /* @0x0051f8e0 L333930 L333938 */
        acp_hook hook = {.frame = number};
        if (read_hook(record, &hook)) /* @0x00526940 L342130 L342132 */
            *APPEND(record->dat, hooks->items, hooks->count) = hook;
    }
}

/* retail: CAnimation::UnPack @0x0051fb50 */
acp_animation_def dat_read_animation(Cursor *record)
{
    const uint32_t flags = take_word(record), stated_parts = take_word(record), frames = take_word(record);
    const uint32_t parts = checked_count(record, stated_parts * (frames > 0), 28, "parts");
    checked_count(record, frames, (size_t)28 * parts + 4, "frames");
    acp_frame *root = NULL;
    if (flags & 1) { /* @0x0051fb50 L334125 */
        root = dat_allocate(record->dat, frames, sizeof *root);
        for (uint32_t i = 0; i < frames; i++) /* @0x0051fb50 L334142 L334151 */
            root[i] = take_frame(record);
    }
    acp_frame *poses = dat_allocate(record->dat, (size_t)frames * parts, sizeof *poses);
    Hooks hooks = {0};
    for (uint32_t i = 0; i < frames; i++) /* @0x0051fb50 L334187 L334195 */
        dat_read_pose(record, parts, poses + (size_t)i * parts, i, &hooks);
    return (acp_animation_def){.size = sizeof(acp_animation_def), .id = record->id, .frame_count = frames, .part_count = parts, .hook_count = hooks.count, .root = root, .parts = poses, .hooks = hooks.items};
}

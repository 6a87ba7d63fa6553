/* Generated from spec/motion/30-tables.nw; edit that file, not this one. */
#include "table.h"

static bool find_clips(Change *change, uint32_t command, float speed, bool is_a_stop);

/* retail: CMotionTable::get_link @0x00522710 */
static const Motion *find_link(const Change *change, uint32_t style, acp_pace from, acp_pace to)
{
    const MotionTable *table = change->table;
    const bool is_reversed = to.speed < 0 || from.speed < 0;
    const Motion *link = is_reversed ? link_in(table, style, to.command, from.command) /* @0x00522710 L337597 */
                                     : link_in(table, style, from.command, to.command);
    if (link) /* @0x00522710 L337601 L337613 L337621 */
        return link;
    if (is_reversed) /* @0x00522710 L337624 */
        return link_in(table, style, from.command, default_substate_of(table, style)); /* @0x00522710 L337626 */
    return link_in(table, style, 0, to.command); /* @0x00522710 L337633 */
}

static acp_pace present_pace(const Posture *posture)
{
    return (acp_pace){posture->substate, posture->speed};
}

/* Returns how many clips the entry has. */
/* retail: add_motion @0x005224b0 */
/* retail: operator* @0x00525d00 */
/* retail: CSequence::set_velocity @0x00524880 */
/* retail: CSequence::set_omega @0x005248a0 */
static uint32_t line_up(Change *change, const Motion *motion, float speed)
{
    if (!motion) /* @0x005224b0 L337443 */
        return 0;
    change->sequence->velocity = vec_times(motion->velocity, speed);
    change->sequence->omega = vec_times(motion->omega, speed);
    for (uint32_t i = 0; i < motion->count; i++) { /* @0x005224b0 L337460 L337471 */
        Clip clip = motion->clips[i];
        clip.rate *= speed;
        if (!append_clip(change->sequence, clip)) /* AC-100 */
            change->fault = ACP_CODE_FULL;
    }
    return motion->count;
}

static void leave_cycle(Change *change)
{
    clear_drift(change->sequence);
    remove_cycle(change->sequence);
}

/* retail: combine_motion @0x00522580 */
/* retail: CSequence::combine_physics @0x005248c0 */
static void add_drift(Sequence *sequence, const Motion *motion, float speed)
{
    sequence->velocity = vec_add(sequence->velocity, vec_times(motion->velocity, speed));
    sequence->omega = vec_add(sequence->omega, vec_times(motion->omega, speed));
}

/* retail: subtract_motion @0x00522600 */
/* retail: CSequence::subtract_physics @0x00524900 */
static void remove_drift(Sequence *sequence, const Motion *motion, float speed)
{
    sequence->velocity = vec_sub(sequence->velocity, vec_times(motion->velocity, speed));
    sequence->omega = vec_sub(sequence->omega, vec_times(motion->omega, speed));
}

/* retail: MotionState::add_modifier_no_check @0x00525ff0 */
static void push_modifier(Change *change, acp_pace modifier)
{
    Posture *posture = change->posture;
    if (posture->modifier_count < ACP_MAX_MODIFIERS) /* AC-100 */
        posture->modifiers[posture->modifier_count++] = modifier;
    else
        change->fault = ACP_CODE_FULL;
}

/* The newest modifier with this command, or null. */
/* retail: MotionState::add_modifier @0x00526340 */
/* retail: CMotionTable::StopSequenceMotion @0x00522fc0 */
static acp_pace *modifier_of(Posture *posture, uint32_t command)
{
    for (uint32_t i = posture->modifier_count; i > 0; i--) /* @0x00526340 L341624 L341629, @0x00522fc0 L337942 L337948 */
        if (posture->modifiers[i - 1].command == command) /* @0x00526340 L341626, @0x00522fc0 L337944 */
            return &posture->modifiers[i - 1];
    return NULL;
}

/* retail: MotionState::add_modifier @0x00526340 entry */
static bool admit_modifier(Change *change, acp_pace modifier)
{
    if (modifier_of(change->posture, modifier.command) || change->posture->substate == modifier.command) /* @0x00526340 L341635 */
        return false;
    push_modifier(change, modifier);
    return true;
}

/* retail: CMotionTable::re_modify @0x005222e0 */
static void restore_modifiers(Change *change)
{
    Posture *posture = change->posture;
    for (uint32_t left = posture->modifier_count; left > 0; left--) { /* @0x005222e0 L337297 L337312 */
        if (posture->modifier_count == 0 || ++change->effort > 2 * ACP_MAX_MODIFIERS) { /* AC-101 */
            change->fault = ACP_CODE_ENDLESS;
            return;
        }
        const acp_pace newest = posture->modifiers[--posture->modifier_count];
        find_clips(change, newest.command, newest.speed, false);
    }
}

/* retail: CMotionTable::GetObjectSequence @0x00522860 */
static bool change_style(Change *change, uint32_t style, float speed)
{
    const MotionTable *table = change->table;
    Posture *posture = change->posture;
    if (posture->style == style) /* @0x00522860 L337701 */
        return true;
    const uint32_t resting = default_substate_of(table, posture->style);
    const Motion *to_rest = NULL;
    if (posture->substate != resting) /* @0x00522860 L337707 */
        to_rest = find_link(change, posture->style, present_pace(posture), (acp_pace){resting, speed});
    const uint32_t substate = default_substate_of(table, style);
    if (substate == 0) /* @0x00522860 L337715 */
        return false;
    const Motion *cycle = cycle_in(table, style, substate);
    if (!cycle) /* @0x00522860 L337722 */
        return false;
    if (cycle->bits & ACP_CLEARS_MODIFIERS) /* @0x00522860 L337724 */
        posture->modifier_count = 0;
    const Motion *onward = NULL;
    const Motion *away = find_link(change, posture->style, (acp_pace){resting, posture->speed},
        (acp_pace){style, speed});
    if (!away) { /* @0x00522860 L337727 */
        const uint32_t hub = default_style_of(table);
        away = find_link(change, posture->style, (acp_pace){resting, 1}, (acp_pace){hub, 1});
        onward = find_link(change, hub, (acp_pace){default_substate_of(table, hub), 1}, (acp_pace){style, 1});
    }
    leave_cycle(change);
    uint32_t clips = line_up(change, to_rest, speed);
    clips += line_up(change, away, speed);
    clips += line_up(change, onward, speed);
    clips += line_up(change, cycle, speed);
    posture->style = style;
    posture->substate = substate;
    posture->speed = speed;
    restore_modifiers(change);
    change->links = clips - 1;
    return true;
}

/* retail: same_sign @0x00522260 */
static bool same_direction(float a, float b)
{
    return (a < 0) == (b < 0); /* @0x00522260 L337256 L337258 L337261 */
}

/* retail: change_cycle_speed @0x00522290 */
/* retail: CSequence::multiply_cyclic_animation_fr @0x00524940 */
/* retail: AnimSequenceNode::multiply_framerate @0x00525be0 */
static void rescale_cycle(Sequence *sequence, float from, float to)
{
    Clip *cycle = &sequence->clips[sequence->count - 1];
    if (fabsf(from) > EPSILON) /* @0x00522290 L337273 */
        cycle->rate *= to / from;
    else if (fabsf(to) < EPSILON) /* @0x00522290 L337275 */
        cycle->rate *= 0;
}

/* retail: CMotionTable::is_allowed @0x005226c0 */
static bool may_begin(const Change *change, const Motion *cycle, uint32_t substate)
{
    const Posture *posture = change->posture;
    if (cycle->bits & ACP_ONLY_FROM_DEFAULT && substate != posture->substate) /* @0x005226c0 L337568 */
        return posture->substate == default_substate_of(change->table, posture->style);
    return true;
}

/* Replaces the cycle with the links to `goal`, and returns how many clips they have. */
/* retail: CMotionTable::GetObjectSequence @0x00522860 */
static uint32_t line_up_way(Change *change, acp_pace goal)
{
    const uint32_t style = change->posture->style;
    const acp_pace now = present_pace(change->posture);
    const Motion *away = find_link(change, style, now, goal), *onward = NULL;
    if (!away || !same_direction(goal.speed, now.speed)) { /* @0x00522860 L337786 */
        const acp_pace rest = {default_substate_of(change->table, style), 1};
        away = find_link(change, style, now, rest);
        onward = find_link(change, style, rest, goal);
    }
    leave_cycle(change);
    if (onward) { /* @0x00522860 L337797 */
        const uint32_t clips = line_up(change, away, now.speed);
        return clips + line_up(change, onward, goal.speed);
    }
    return line_up(change, away, now.speed >= 0 || goal.speed <= 0 ? goal.speed : -goal.speed); /* @0x00522860 L337804 */
}

/* retail: CMotionTable::GetObjectSequence @0x00522860 */
static bool change_substate(Change *change, uint32_t substate, float speed)
{
    const MotionTable *table = change->table;
    Posture *posture = change->posture;
    const Motion *cycle = cycle_in(table, posture->style, substate);
    if (!cycle) /* @0x00522860 L337767 */
        cycle = cycle_in(table, default_style_of(table), substate);
    if (!cycle || !may_begin(change, cycle, substate)) /* @0x00522860 L337767 L337771 */
        return false;
    if (substate == posture->substate && same_direction(speed, posture->speed) &&
        has_animations(change->sequence)) { /* @0x00522860 L337773 */
        rescale_cycle(change->sequence, posture->speed, speed);
        remove_drift(change->sequence, cycle, posture->speed);
        add_drift(change->sequence, cycle, speed);
        posture->speed = speed;
        return true;
    }
    if (cycle->bits & ACP_CLEARS_MODIFIERS) /* @0x00522860 L337783 */
        posture->modifier_count = 0;
    uint32_t clips = line_up_way(change, (acp_pace){substate, speed});
    clips += line_up(change, cycle, speed);
    if (posture->substate != substate && posture->substate & IS_MODIFIER) /* @0x00522860 L337812 L337814 */
        if (substate != default_substate_of(table, posture->style)) /* @0x00522860 L337820 */
            push_modifier(change, present_pace(posture));
    posture->substate = substate;
    posture->speed = speed;
    restore_modifiers(change);
    change->links = clips - 1;
    return true;
}

/* retail: CMotionTable::GetObjectSequence @0x00522860 */
static bool act(Change *change, uint32_t action, float speed)
{
    const uint32_t style = change->posture->style;
    const acp_pace now = present_pace(change->posture), goal = {action, speed};
    const Motion *cycle = cycle_in(change->table, style, now.command);
    if (!cycle) /* @0x00522860 L337846 */
        return false;
    const Motion *to_rest = NULL, *deed = find_link(change, style, now, goal), *back = NULL;
    if (!deed) { /* @0x00522860 L337849 */
        const acp_pace rest = {default_substate_of(change->table, style), 1};
        to_rest = find_link(change, style, now, rest);
        deed = find_link(change, style, rest, goal);
        if (!to_rest || !deed) /* @0x00522860 L337865 */
            return false;
        back = find_link(change, style, rest, now);
    }
    leave_cycle(change);
    uint32_t clips = line_up(change, to_rest, 1);
    clips += line_up(change, deed, speed);
    clips += line_up(change, back, 1);
    line_up(change, cycle, now.speed);
    restore_modifiers(change);
    change->links = clips;
    return true;
}

/* The style's own entry, or else the one for all styles. */
/* retail: CMotionTable::GetObjectSequence @0x00522860 */
/* retail: CMotionTable::StopSequenceMotion @0x00522fc0 */
static const Motion *find_modifier(const Change *change, uint32_t command)
{
    const Motion *own = modifier_in(change->table, change->posture->style, command);
    return own ? own : modifier_in(change->table, 0, command); /* @0x00522860 L337879, @0x00522fc0 L337954 */
}

/* retail: CMotionTable::GetObjectSequence @0x00522860 */
static bool modify(Change *change, uint32_t command, float speed)
{
    const Motion *cycle = cycle_in(change->table, change->posture->style, change->posture->substate);
    if (!cycle || cycle->bits & ACP_CLEARS_MODIFIERS) /* @0x00522860 L337874 L337876 */
        return false;
    const Motion *motion = find_modifier(change, command);
    if (!motion) /* @0x00522860 L337879 */
        return false;
    if (!admit_modifier(change, (acp_pace){command, speed})) { /* @0x00522860 L337881 */
        end_command(change, command);
        change->links = 0;
        if (!admit_modifier(change, (acp_pace){command, speed})) /* @0x00522860 L337881 */
            return false;
    }
    add_drift(change->sequence, motion, speed);
    return true;
}

/* retail: CMotionTable::GetObjectSequence @0x00522860 entry */
static bool find_clips(Change *change, uint32_t command, float speed, bool is_a_stop)
{
    const Posture *posture = change->posture;
    change->links = 0;
    if (posture->style == 0) /* @0x00522860 L337683 L337687 */
        return false;
    const uint32_t resting = default_substate_of(change->table, posture->style);
    if (command == resting && !is_a_stop && posture->substate & IS_MODIFIER) /* @0x00522860 L337696 */
        return true;
    if (command & IS_STYLE && change_style(change, command, speed)) /* @0x00522860 L337699 */
        return true;
    if (command & IS_SUBSTATE && change_substate(change, command, speed)) /* @0x00522860 L337763 */
        return true;
    if (command & IS_ACTION && act(change, command, speed)) /* @0x00522860 L337842 */
        return true;
    return command & IS_MODIFIER && modify(change, command, speed); /* @0x00522860 L337870 */
}

/* retail: CMotionTable::DoObjectMotion @0x00523e90 */
bool begin_command(Change *change, uint32_t command, float speed)
{
    return find_clips(change, command, speed, false);
}

/* retail: CMotionTable::StopSequenceMotion @0x00522fc0 entry */
/* retail: CMotionTable::StopObjectMotion @0x00523ec0 */
bool end_command(Change *change, uint32_t command)
{
    Posture *posture = change->posture;
    change->links = 0;
    if (command & IS_SUBSTATE && command == posture->substate) { /* @0x00522fc0 L337927 */
        find_clips(change, default_substate_of(change->table, posture->style), 1, true);
        return true;
    }
    if (!(command & IS_MODIFIER)) /* @0x00522fc0 L337938 */
        return false;
    acp_pace *modifier = modifier_of(posture, command);
    const Motion *motion = modifier ? find_modifier(change, command) : NULL; /* @0x00522fc0 L337942 L337948 */
    if (!motion) /* @0x00522fc0 L337954 */
        return false;
    remove_drift(change->sequence, motion, modifier->speed);
    const acp_pace *end = posture->modifiers + --posture->modifier_count;
    memmove(modifier, modifier + 1, (size_t)(end - modifier) * sizeof *modifier);
    return true;
}

/* retail: CMotionTable::StopObjectCompletely @0x00523ed0 */
void end_all_commands(Change *change)
{
    Posture *posture = change->posture;
    while (posture->modifier_count > 0 && !change->fault) /* @0x00523ed0 L339039 */
        if (!end_command(change, posture->modifiers[posture->modifier_count - 1].command)) /* @0x00523ed0 L339041 */
            posture->modifier_count--;
        else if (++change->effort > 2 * ACP_MAX_MODIFIERS) /* AC-101 */
            change->fault = ACP_CODE_ENDLESS;
    end_command(change, posture->substate);
}

/* retail: CMotionTable::SetDefaultState @0x005230a0 */
void take_default_posture(Change *change)
{
    Posture *posture = change->posture;
    const uint32_t style = default_style_of(change->table);
    const uint32_t substate = default_substate_of(change->table, style);
    if (substate == 0) /* @0x005230a0 L337987 */
        return;
    posture->modifier_count = 0;
    const Motion *cycle = cycle_in(change->table, style, substate);
    if (!cycle) /* @0x005230a0 L337995 L338000 */
        return;
    *posture = (Posture){.style = style, .substate = substate, .speed = 1};
    clear_clips(change->sequence);
    change->links = line_up(change, cycle, 1) - 1;
}

/* Generated from spec/compiler/register/34-row-search.nw; edit that file, not this one. */
#include "register/row_search.h"

#include "register/row_choice.h"

static RowSet without(RowSet rows, const Row *row)
{
    RowSet rest = {0};
    EACH (member, rows)
        if (*member != row)
            PUSH(rest, *member);
    return rest;
}

static bool collide(Project *project, const Row *a, const Row *b)
{
    bool near = false;
    EACH (ours, a->changes)
        EACH (theirs, b->changes)
            near |= ours->chunk == theirs->chunk;
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    bool collided = near && !tangle_rows(project, (RowSet){(const Row *[]){a, b}, 2, 2});
    divert_diagnostics(before);
    return collided;
}

/* The new row comes last. */
static RowSet with(Project *project, RowSet rows, const Row *row)
{
    RowSet more = {0};
    EACH (member, rows)
        if (!collide(project, *member, row))
            PUSH(more, *member);
    PUSH(more, row);
    return more;
}

static bool is_better(const Replay *a, const Replay *b)
{
    if (a->fault || b->fault)
        return !a->fault;
    if (a->misses.count != b->misses.count)
        return a->misses.count < b->misses.count;
    return a->rows.count != b->rows.count ? a->rows.count < b->rows.count : a->exact > b->exact;
}

static const Replay *better_of(const Replay *a, const Replay *b)
{
    return is_better(b, a) ? b : a;
}

/* Best first, and in the register's order among equals. */
static int compare_additions(const void *left, const void *right)
{
    const Replay *a = *(const Replay *const *)left, *b = *(const Replay *const *)right;
    int order = is_better(b, a) - is_better(a, b);
    const Row *first = LAST(a->rows), *second = LAST(b->rows);
    if (!order)
        order = ORDER(second->ports.count, first->ports.count);
    return order ? order : strverscmp(first->id, second->id);
}

static bool is_ruled_out(const Row *row, const Explanation *so_far, Replays singles)
{
    EACH (single, singles) {
        if ((*single)->rows.at[0] != row)
            continue;
        Misses spoilt = misses_beyond((*single)->misses, so_far->retail->misses);
        return (*single)->fault ||
            misses_beyond(spoilt, so_far->best->misses).count >= so_far->best->misses.count;
    }
    return false;
}

/* The best set so far with each other row added in turn, best first. */
static Replays try_each_row(Replayer *replayer, const Explanation *so_far, Replays singles)
{
    Project *project = replayer->builder->project;
    RowSets sets = {0};
    EACH (row, mutants_named(project, (Strings){0}))
        if (!CONTAINS(so_far->best->rows, *row) && !is_ruled_out(*row, so_far, singles))
            PUSH(sets, with(project, so_far->best->rows, *row));
    fprintf(stderr, "%zu step%s to explain; trying %zu row%s\n", so_far->best->misses.count,
        plural(so_far->best->misses.count), sets.count, plural(sets.count));
    Replays tried = replay_builds(replayer, sets);
    SORT(tried, compare_additions);
    return tried;
}

static void warn_of_faults(Replays singles)
{
    EACH (single, singles)
        if ((*single)->fault)
            report_warning(row_place((*single)->rows.at[0], "id"), "judge", "%s cannot be tried: %s",
                (*single)->rows.at[0]->id, (*single)->fault);
}

static const Replay *best_addition(Replayer *replayer, const Replay *base, Replays tried)
{
    Misses mended = {0};
    RowSet rows = base->rows;
    size_t taken = 0;
    EACH (attempt, tried) {
        if ((*attempt)->fault || (*attempt)->misses.count >= base->misses.count)
            break;
        Misses gain = misses_beyond(base->misses, (*attempt)->misses);
        Misses fresh = misses_beyond(gain, mended);
        if (2 * fresh.count <= gain.count)
            continue;
        EACH (miss, fresh)
            PUSH(mended, *miss);
        rows = with(replayer->builder->project, rows, LAST((*attempt)->rows));
        taken++;
    }
    if (taken < 2)
        return taken ? tried.at[0] : base;
    return better_of(tried.at[0], replay_build(replayer, rows));
}

static const Replay *best_port(Replayer *replayer)
{
    const Project *project = replayer->builder->project;
    RowSets sets = {0};
    EACH (port, known_ports(project)) {
        if (project_row(project, *port))
            continue;
        PUSH(sets, (RowSet){0});
        select_rows(project, STRINGS(*port), &LAST(sets));
    }
    const Replay *best = replayer->retail;
    EACH (attempt, replay_builds(replayer, sets))
        best = better_of(best, *attempt);
    return best;
}

/* The set with each of its rows left out in turn. */
static Replays leave_each_out(Replayer *replayer, const Replay *base)
{
    RowSets sets = {0};
    EACH (row, base->rows)
        PUSH(sets, without(base->rows, *row));
    return replay_builds(replayer, sets);
}

static const Replay *prune(Replayer *replayer, const Replay *base)
{
    fprintf(stderr, "found %zu row%s; trying without each\n", base->rows.count, plural(base->rows.count));
    Replays lesser = leave_each_out(replayer, base);
    RowSet idle = {0}, needed = {0};
    for (size_t i = 0; i < lesser.count; i++) {
        RowSet *kind = is_better(lesser.at[i], base) ? &idle : &needed;
        PUSH(*kind, base->rows.at[i]);
    }
    if (!idle.count)
        return base;
    const Replay *lean = replay_build(replayer, needed);
    if (!is_better(lean, base)) {
        lean = base;
        EACH (row, idle)
            lean = better_of(lean, replay_build(replayer, without(lean->rows, *row)));
    }
    return prune(replayer, lean);
}

static Strings twins_of(const Row *row, const Explanation *explanation, Replays singles)
{
    const Replay *own = NULL;
    EACH (single, singles)
        own = (*single)->rows.at[0] == row ? *single : own;
    Strings twins = {0};
    if (!own || own->fault || own->misses.count >= explanation->retail->misses.count)
        return twins;
    EACH (single, singles)
        if (!(*single)->fault && !CONTAINS(explanation->best->rows, (*single)->rows.at[0]) &&
            (*single)->misses.count == own->misses.count &&
            !misses_beyond((*single)->misses, own->misses).count)
            PUSH(twins, (*single)->rows.at[0]->id);
    return twins;
}

static int compare_causes(const void *left, const void *right)
{
    const Cause *a = left, *b = right;
    int order = ORDER(b->steps.count, a->steps.count);
    return order ? order : strverscmp(a->row->id, b->row->id);
}

static void find_causes(Replayer *replayer, Explanation *explanation, Replays singles)
{
    const Replay *best = explanation->best;
    Replays lesser = leave_each_out(replayer, best);
    for (size_t i = 0; i < lesser.count; i++)
        PUSH(explanation->causes,
            (Cause){best->rows.at[i], misses_beyond(lesser.at[i]->misses, best->misses),
                twins_of(best->rows.at[i], explanation, singles)});
    SORT(explanation->causes, compare_causes);
}

Explanation find_explanation(Replayer *replayer)
{
    const Replay *retail = replayer->retail;
    Explanation explanation = {.retail = retail, .best = retail};
    Replays singles = {0};
    while (explanation.best->misses.count) {
        Replays tried = try_each_row(replayer, &explanation, singles);
        const Replay *next = best_addition(replayer, explanation.best, tried);
        if (explanation.best == retail) {
            singles = tried;
            warn_of_faults(singles);
            next = next->misses.count ? better_of(next, best_port(replayer)) : next;
        }
        if (next->misses.count >= explanation.best->misses.count)
            break;
        explanation.best = prune(replayer, next);
    }
    find_causes(replayer, &explanation, singles);
    return explanation;
}

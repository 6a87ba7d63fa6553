/* Generated from spec/compiler/tangle/40-plan.nw; edit that file, not this one. */
#include "tangle/plan.h"

/* A change that applies in this build, and the row that it is written in. */
typedef struct {
    const Change *change;
    const Row *row;
} Edit;

typedef LIST(Edit) Edits;

static bool includes(Strings all, Strings some)
{
    EACH (id, some)
        if (!strings_contain(all, *id))
            return false;
    return true;
}

static bool overlap(const Change *a, const Change *b)
{
    return a->chunk == b->chunk && a->first < b->first + b->count && b->first < a->first + a->count;
}

/* Whether one change belongs to all the rows of another, and to more. */
static bool combines(const Change *combined, const Change *own)
{
    return combined->ids.count > own->ids.count && includes(combined->ids, own->ids);
}

/* The changes all of whose rows are chosen. */
static Edits applicable_edits(RowSet rows)
{
    Strings ids = {0};
    EACH (row, rows)
        PUSH(ids, (*row)->id);
    Edits edits = {0};
    EACH (row, rows) {
        EACH (change, (*row)->changes) {
            if (!change->chunk)
                report_error(block_place(change->quotes), "stale-row",
                    "%s cannot be applied until it is mended", (*row)->id);
            else if (includes(ids, change->ids))
                PUSH(edits, (Edit){change, *row});
        }
    }
    return edits;
}

static int compare_edits(const void *a, const void *b)
{
    const Change *x = ((const Edit *)a)->change, *y = ((const Edit *)b)->change;
    if (x->chunk != y->chunk)
        return ORDER(x->chunk->index, y->chunk->index);
    return x->first != y->first ? ORDER(x->first, y->first) : strcmp(x->quotes->name, y->quotes->name);
}

/* The changes to make, in the order of the lines that they replace. Collisions are reported. */
static Edits choose_edits(RowSet rows)
{
    Edits all = applicable_edits(rows), chosen = {0};
    SORT(all, compare_edits);
    EACH (edit, all) {
        bool displaced = false;
        EACH (other, all)
            displaced |= overlap(other->change, edit->change) && combines(other->change, edit->change);
        if (displaced)
            continue;
        EACH (earlier, chosen) {
            const Change *a = earlier->change, *b = edit->change;
            if (!overlap(a, b))
                continue;
            const char *first = join(a->ids, "+"), *second = join(b->ids, "+");
            if (equal(first, second))
                report_error(block_place(b->quotes), "row-collision",
                    "%s changes the same lines of chunk '%s' twice", first, a->chunk_name);
            else
                report_error(block_place(b->quotes), "row-collision",
                    "%s and %s change the same lines of chunk '%s'; to apply both, give a combined change, "
                    "'%s+%s quotes: %s'",
                    first, second, a->chunk_name, first, second, a->chunk_name);
            report_note(block_place(a->quotes), "the other change is here");
        }
        PUSH(chosen, *edit);
    }
    return chosen;
}

static void apply_edit(Plan *plan, Edit edit)
{
    const Change *change = edit.change;
    PlannedChunk *planned = &plan->chunks[change->chunk->index], edited = {.affected = true};
    for (size_t i = 0; i < planned->lines.count; i++) {
        const PlannedLine old = planned->lines.at[i];
        if (i == change->first)
            EACH (line, change->instead->lines)
                PUSH(edited.lines, (PlannedLine){line, edit.row, change->indent, old.line->text});
        if (i < change->first || i >= change->first + change->count)
            PUSH(edited.lines, old);
    }
    *planned = edited;
}

/* A walk down through the uses of chunks. */
typedef struct {
    Plan *plan;
    const Chunk *chain[NESTING_LIMIT + 1];
    bool too_deep;
} Walk;

static size_t capped(size_t size)
{
    return MIN(size, FILE_SIZE_LIMIT + 1);
}

static void report_cycle(const Walk *walk, int depth, const Chunk *again, const Line *line)
{
    Buffer chain = {0};
    for (int i = 0; i <= depth; i++)
        if (chain.size || walk->chain[i] == again)
            buffer_printf(&chain, "'%s' -> ", walk->chain[i]->name);
    report_error(line_place(line), "cyclic-chunk", "chunk '%s' uses itself: %s'%s'", again->name,
        buffer_text(&chain), again->name);
}

static void measure(Walk *walk, const Chunk *chunk, int depth)
{
    PlannedChunk *planned = &walk->plan->chunks[chunk->index];
    walk->chain[depth] = chunk;
    planned->open = true;
    EACH (at, planned->lines) {
        size_t width = strlen(at->line->text) + (at->indent > 0 ? (size_t)at->indent : 0);
        planned->size = capped(planned->size + width + 16);
        planned->line_count = capped(planned->line_count + 1);
        EACH (piece, at->line->pieces) {
            if (!piece->chunk)
                continue;
            const PlannedChunk *inner = &walk->plan->chunks[piece->chunk->index];
            if (inner->open) {
                report_cycle(walk, depth, piece->chunk, at->line);
                continue;
            }
            if (depth + 1 + inner->depth > NESTING_LIMIT) {
                if (!walk->too_deep)
                    report_error(line_place(at->line), "limit", "chunks are nested more than %d deep here",
                        NESTING_LIMIT);
                walk->too_deep = true;
                continue;
            }
            if (!inner->size)
                measure(walk, piece->chunk, depth + 1);
            size_t margin = piece == at->line->pieces.at ? 0 : width - strlen(piece->text);
            size_t further_lines = inner->line_count ? inner->line_count - 1 : 0;
            planned->size = capped(planned->size + inner->size + further_lines * margin);
            planned->line_count = capped(planned->line_count + further_lines);
            planned->depth = MAX(planned->depth, inner->depth + 1);
            planned->affected |= inner->affected;
        }
    }
    planned->open = false;
}

static void measure_all(Plan *plan)
{
    Walk walk = {.plan = plan};
    size_t total = 0;
    EACH (chunk, plan->project->chunks) {
        const PlannedChunk *planned = &plan->chunks[(*chunk)->index];
        if (!planned->size)
            measure(&walk, *chunk, 0);
        if (!(*chunk)->is_root)
            continue;
        Place place = block_place((*chunk)->blocks.at[0]);
        if (planned->size > FILE_SIZE_LIMIT)
            report_error(place, "limit", "'%s' would expand past the limit of 16 MiB",
                (*chunk)->name);
        else if (total <= TOTAL_SIZE_LIMIT && total + planned->size > TOTAL_SIZE_LIMIT)
            report_error(place, "limit",
                "with this file, the generated files pass the limit of 128 MiB");
        total += planned->size;
    }
}

static void reach(Plan *plan, const Chunk *chunk)
{
    plan->chunks[chunk->index].reached = true;
    EACH (at, plan->chunks[chunk->index].lines)
        EACH (piece, at->line->pieces)
            if (piece->chunk && !plan->chunks[piece->chunk->index].reached)
                reach(plan, piece->chunk);
}

static void find_vanished(Plan *plan, Edits edits)
{
    EACH (chunk, plan->project->chunks)
        if ((*chunk)->is_root)
            reach(plan, *chunk);
    EACH (edit, edits) {
        const Change *change = edit->change;
        bool accounted_for = plan->chunks[change->chunk->index].reached;
        EACH (other, edits)
            accounted_for |= combines(other->change, change);
        if (!accounted_for)
            report_error(block_place(change->quotes), "row-collision",
                "%s changes chunk '%s', which this build no longer uses; if another row removes "
                "it, give a combined change",
                join(change->ids, "+"), change->chunk_name);
    }
}

const Plan *plan_build(const Project *project, RowSet rows)
{
    size_t errors = error_count();
    Plan *plan = NEW_WITH(Plan, project, NEW_ARRAY(PlannedChunk, project->chunks.count));
    for (size_t i = 0; i < project->chunks.count; i++) {
        if (project->plan)
            plan->chunks[i].lines = project->plan->chunks[i].lines;
        else
            EACH (line, project->chunks.at[i]->lines)
                PUSH(plan->chunks[i].lines, (PlannedLine){.line = *line});
    }
    const Edits edits = choose_edits(rows);
    for (size_t i = edits.count; i-- > 0 && error_count() == errors;)
        apply_edit(plan, edits.at[i]);
    measure_all(plan);
    if (error_count() == errors && edits.count)
        find_vanished(plan, edits);
    return error_count() == errors ? plan : NULL;
}

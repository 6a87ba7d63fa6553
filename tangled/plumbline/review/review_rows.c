/* Generated from spec/compiler/review/30-review-rows.nw; edit that file, not this one. */
#include "check/row_builds.h"
#include "index/tokens.h"
#include "review/review.h"

/* The lines that a row puts in, or those that it quotes, moved to the margin; null if it has none. */
static const char *show_change(const Row *row, bool instead)
{
    Strings lines = {0};
    EACH (change, row->changes) {
        const Block *block = instead ? change->instead : change->quotes;
        size_t margin = SIZE_MAX;
        EACH (line, block->lines)
            margin = is_blank(line->text) ? margin : MIN(margin, strspn(line->text, " "));
        if (lines.count && block->lines.count)
            PUSH(lines, "...");
        EACH (line, block->lines)
            PUSH(lines, is_blank(line->text) ? "" : line->text + margin);
    }
    return lines_or_null(lines);
}

static const char *meaning_of(const char *code)
{
    const Lexed lexed = tokens_of_text(code);
    Strings parts = STRINGS(tokens_spell((Span){lexed.code.at, lexed.code.at + lexed.code.count}));
    EACH (token, lexed.directives)
        PUSH(parts, token->text);
    EACH (token, lexed.comments)
        if (comment_parse(token->text).kind == COMMENT_CITATION)
            PUSH(parts, comment_parse(token->text).text);
    return join(parts, " ");
}

static bool quotes_same_lines(const Row *old, const Row *new)
{
    bool same = old->changes.count == new->changes.count;
    for (size_t i = 0; same && i < old->changes.count; i++) {
        const Change *a = &old->changes.at[i], *b = &new->changes.at[i];
        same = equal(a->chunk_name, b->chunk_name) && a->first == b->first && a->count == b->count;
    }
    return same;
}

static bool same_change(const Review *review, const Row *old, const Row *new, bool instead)
{
    const char *before = row_code(review->base.project, old, instead);
    const char *after = row_code(review->head.project, new, instead);
    if (equal(before, after) || (!instead && quotes_same_lines(old, new)))
        return true;
    const Strings was = split_words(meaning_of(before)), is = split_words(meaning_of(after));
    bool same = was.count == is.count;
    for (size_t i = 0; same && i < was.count; i++) {
        const char *renamed = with_new_names(review, NULL, was.at[i]);
        EACH (function, model_row(review->base.model, old)->functions)
            renamed = with_new_names(review, *function, renamed);
        same = equal(was.at[i], is.at[i]) || equal(renamed, is.at[i]);
    }
    return same;
}

static const char *stale_file(const Review *review, const Row *row)
{
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const Tangle *alone = tangle_rows(review->head.project, (RowSet){&row, 1, 1});
    divert_diagnostics(before);
    for (size_t i = 0; alone && review->shipped && i < alone->outputs.count; i++) {
        const Output *file = &alone->outputs.at[i];
        const Output *wanted = file->changed_by_rows ? tangle_output(review->shipped, file->path) : NULL;
        if (!wanted || !revision_fetch(&review->head, STRINGS(file->path)))
            continue;
        const char *committed = revision_file(&review->head, file->path);
        if (committed && !equal(committed, wanted->text))
            return file->path;
    }
    return NULL;
}

/* What a change of status should have come with and did not, or null. */
static const char *find_omission(const Review *review, const Row *old, const Row *new)
{
    const char *stale = row_in_force(old) != row_in_force(new) ? stale_file(review, new) : NULL;
    if (stale)
        return format("%s was not tangled again, so what ships has not changed", stale);
    if (new->status != ROW_RETIRED)
        return NULL;
    if (!new->changes.count || (new->observable && !new->pin))
        return "it has not kept its change and its pin as a mutant";
    if (new->blocker)
        return "it still names a blocker";
    return !is_fact(model_row(review->head.model, new)->standing) ? "it rests on no fact" : NULL;
}

static const char *describe_effect(const Row *row)
{
    Strings places = {0};
    EACH (change, row->changes)
        PUSH(places, format("%s:%d", change_place(change).file, change_place(change).line));
    return format(" The shipped code now %s the chapter%s%s. Evidence: %s.",
        row_in_force(row) ? "departs from" : "follows", places.count ? " at " : "",
        join(places, ", "), row->evidence.count ? join(row->evidence, ", ") : "none");
}

static bool is_backed_by_retire(const Review *review, const Row *row)
{
    const char *range =
        format("%s..%s", review->base.commit, review->head.commit ? review->head.commit : "HEAD");
    const char *found = git_output(review->head.root,
        STRINGS("log", "--format=%H", "--fixed-strings", "--all-match", "--grep=In a clean copy:",
            format("--grep=%s: ", row->id), range, "--", row->document->path));
    return found && *found;
}

static void report_status(Review *review, const Row *old, const Row *new)
{
    const Item item = item_in_row(review, new);
    const char *was = row_status_name(old->status), *is = row_status_name(new->status);
    const bool was_shipped = row_in_force(old), moves = was_shipped != row_in_force(new);
    const char *omission = find_omission(review, old, new);
    if (omission)
        review_add(review, "status-flipped", item, format("status: %s", was), format("status: %s", is),
            "%s went from %s to %s, but %s.", new->id, was, is, omission);
    else if (new->status == ROW_RETIRED && !is_backed_by_retire(review, new))
        review_add(review, "retired-by-hand", item, NULL, NULL,
            "No commit of 'plumbline retire' backs the retirement of %s, so nothing shows that its pin "
            "and the tests were run in a clean build.",
            new->id);
    const char *kind = new->status == ROW_RETIRED ? "row-retired" : "row-changed";
    review_add(review, old->status == ROW_RETIRED ? "row-reopened" : kind, item,
        moves ? show_change(old, was_shipped) : NULL, moves ? show_change(new, !was_shipped) : NULL,
        "%s went from %s to %s: %s.%s", new->id, was, is, new->title,
        moves && !omission ? describe_effect(new) : "");
}

static void report_lost_row(Review *review, const Row *row)
{
    review_add(review, "row-removed", item_in_row(review, row), show_change(row, true), NULL,
        "%s, which was %s, is gone: %s.", row->id, row_status_name(row->status), row->title);
    if (row_in_force(row) && row->pin)
        review_add(review, "pin-removed", item_in_row(review, row), NULL, NULL,
            "%s was deleted with its pin instead of being retired.", row->id);
}

static Strings facts_of(const Row *row, bool with_blocker)
{
    return STRINGS(format("ports: %s", join(row->ports, ", ")),
        format("retail: %s", join(row->retail, ", ")), format("evidence: %s", join(row->evidence, ", ")),
        row->observable ? "observable: true" : "observable: false",
        with_blocker && row->blocker ? "blocker: named" : "blocker: none");
}

static void compare_rows(Review *review, const Row *old, const Row *new)
{
    const bool same_status = old->status == new->status;
    if (!same_status)
        report_status(review, old, new);
    const Strings before = facts_of(old, same_status), after = facts_of(new, same_status);
    for (size_t i = 0; i < before.count; i++)
        if (!equal(before.at[i], after.at[i]))
            review_add(review, "row-changed", item_in_row(review, new), before.at[i], after.at[i],
                "The front matter of %s changed.", new->id);
    for (int instead = 1; instead >= 0; instead--)
        if (!same_change(review, old, new, instead))
            review_add(review, "row-changed", item_in_row(review, new), show_change(old, instead),
                show_change(new, instead), "%s %s other code%s.", new->id,
                instead ? "puts in" : "replaces",
                row_in_force(new) ? ", and is in the shipped build" : "");
}

static void compile_if_touched(Review *review, const Row *old, const Row *row)
{
    const Strings functions = function_names(model_row(review->head.model, row)->functions);
    const char *code = row_code(review->head.project, row, true);
    bool touched = !old || !equal(code, row_code(review->base.project, old, true));
    EACH (item, review->items)
        if (item->function)
            touched |= strings_contain(functions, item->function) || mentions(code, item->function);
    EACH (finding, review->head.findings)
        if (equal(finding->rule, "broken-row") && starts_with(finding->message, format("%s ", row->id)))
            return;
    Diagnostics *before = divert_diagnostics(&review->head.findings);
    if (touched && functions.count)
        check_row_build(review->head.project, review->head.model, row);
    divert_diagnostics(before);
}

void review_rows(Review *review)
{
    const Project *base = review->base.model->complete ? review->base.project : NULL;
    EACH (row, review->head.project->rows) {
        const Row *old = base ? project_row(base, row->id) : NULL;
        compile_if_touched(review, old, row);
        const char *idle = row->changes.count ? " Its change is not shipped." : "";
        if (old)
            compare_rows(review, old, row);
        else
            review_add(review, "row-filed", item_in_row(review, row), show_change(row, false),
                show_change(row, true), "%s is new, and %s: %s.%s", row->id,
                row_status_name(row->status), row->title,
                row_in_force(row) ? describe_effect(row) : idle);
    }
    for (size_t i = 0; base && i < base->rows.count; i++)
        if (!project_row(review->head.project, base->rows.at[i].id))
            report_lost_row(review, &base->rows.at[i]);
}

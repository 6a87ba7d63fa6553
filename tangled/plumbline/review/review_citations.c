/* Generated from spec/compiler/review/22-review-citations.nw; edit that file, not this one. */
#include "review/review.h"

typedef struct {
    const Function *function; /* for an old tie, the function's successor if it has one */
    bool function_is_gone;
    const Branch *branch; /* null unless this is a branch's own tie */
    Place place;
    const char *code; /* our end */
    const char *same_code; /* the same, with what was renamed under its new name */
    const char *cited; /* the other end, or "" */
    const char *lines; /* just the decompile's lines in that */
    Grade grade;
    const Symbol *symbol; /* the first that it cites, or null */
    uint64_t address;
} Tie;

typedef LIST(Tie) Ties;

static Tie make_tie(Citations citations, const char *code, Place place)
{
    const Citation *first = citations.count ? citations.at[0] : NEW(Citation);
    Strings texts = {0}, lines = {0};
    EACH (citation, citations) {
        PUSH(texts, (*citation)->text);
        EACH (line, (*citation)->lines)
            PUSH(lines, format("%u", *line));
    }
    strings_sort(&texts);
    strings_sort(&lines);
    return (Tie){.place = place,
        .code = code,
        .cited = join(texts, ", "),
        .lines = join(lines, " "),
        .grade = first->grade,
        .symbol = first->symbol,
        .address = first->address};
}

static void add_branch_ties(Ties *ties, const Branch *branch)
{
    const char *code = format("%s%s", branch_label(branch), branch->kind == BRANCH_CASE ? ":" : "");
    Citations own = {0};
    EACH (citation, branch->citations)
        if ((*citation)->operand)
            PUSH(*ties,
                make_tie((Citations){citation, 1, 1}, format("an operand of %s", code),
                    (*citation)->place));
        else
            PUSH(own, *citation);
    PUSH(*ties, make_tie(own, code, branch->place));
    LAST(*ties).branch = branch;
    LAST(*ties).grade = branch->grade;
}

static const char *statement_at(const Function *function, Place place)
{
    const Statement *found = NULL;
    EACH (statement, function->statements)
        if (equal(statement->place.file, place.file) && statement->place.line <= place.line &&
            (!found || statement->place.line > found->place.line))
            found = statement;
    return found ? found->text : "";
}

static Ties ties_of(const Function *function)
{
    Ties ties = {0};
    EACH (tag, function->tags) {
        const Symbol *symbol = tag->symbol;
        const char *text = format("retail: %s @%s", symbol->name, address_text(symbol->address));
        Citation *whole = NEW_WITH(Citation, .text = text, .symbol = symbol, .grade = GRADE_FUNCTION);
        PUSH(ties, make_tie((Citations){&whole, 1, 1}, "", tag->place));
    }
    EACH (branch, function->branches)
        add_branch_ties(&ties, *branch);
    EACH (citation, function->citations) {
        const Place place = (*citation)->place;
        PUSH(ties, make_tie((Citations){citation, 1, 1}, statement_at(function, place), place));
    }
    return ties;
}

static Strings tie_keys(const Tie *tie, size_t position)
{
    const char *home = function_key(tie->function), *code = tie->same_code, *cited = tie->cited;
    return STRINGS(format("%s\n%s\n%s", home, code, cited), /* untouched */
        tie->symbol ? format("%s\n%s", code, cited) : "", /* moved to another function */
        format("%s\n%s\n%zu", home, code, position), /* the code stayed; its citation changed */
        *cited ? format("%s\n%s", home, cited) : "", /* the condition changed */
        format("%s\n%s", home, code), /* the citation changed, among other changes */
        tie->symbol ? cited : "", /* moved, and the condition changed */
        tie->symbol ? tie->lines : ""); /* both changed, but it is the same decision */
}

/* Adds the ties of a function, if there is one. `now` is that function in the head, or null. */
static void offer_ties(Candidates *all, const Review *review, const Function *function,
    const Function *now)
{
    const Ties ties = function ? ties_of(function) : (Ties){0};
    EACH (tie, ties) {
        tie->function = now ? now : function;
        tie->function_is_gone = !now;
        tie->same_code = function == now ? tie->code : with_new_names(review, function, tie->code);
        PUSH(*all, (Candidate){.thing = tie, .keys = tie_keys(tie, (size_t)(tie - ties.at))});
    }
}

static const char *show_tie(const Tie *tie)
{
    if (!tie)
        return NULL;
    return *tie->cited ? trim(format("%s /* %s */", tie->code, tie->cited)) : tie->code;
}

static void report_tie(Review *review, const char *kind, const Tie *old, const Tie *new,
    const char *message)
{
    const Tie *here = new ? new : old, *cited = here->symbol || !old ? here : old;
    const Place place = new || old->function_is_gone ? here->place : old->function->place;
    Item item = item_in_function(here->function, place);
    item.in_base = !new && old->function_is_gone;
    item.retail = cited->symbol ? cited->symbol : item.retail;
    item.address = cited->address;
    if (here == new && here->branch)
        item.anchor = replace_all(here->branch->id, "#", "-");
    review_add(review, kind, item, show_tie(old), show_tie(new), "%s", message);
}

static void report_new_tie(Review *review, const Tie *tie)
{
    if (tie->grade == GRADE_UNCITED)
        report_tie(review, "branch-uncited", NULL, tie, "This branch has no valid citation.");
    else if (*tie->cited)
        report_tie(review, "citation-added", NULL, tie,
            *tie->code ? format("A new citation, of grade %s.", grade_names[tie->grade])
                       : "The function now names this one.");
}

static void compare_ties(Review *review, const Tie *old, const Tie *new)
{
    const bool both_cite = *old->cited && *new->cited;
    const bool regraded = both_cite && old->grade != new->grade;
    const bool same_decision = equal(old->lines, new->lines) &&
        equal(old->symbol ? old->symbol->name : NULL, new->symbol ? new->symbol->name : NULL);
    if (old->branch)
        review->partners[old->branch->number] = new->branch;
    if (both_cite && (old->branch || new->branch) && !equal(old->same_code, new->code))
        report_tie(review, "condition-changed", old, new,
            "The condition changed, and still cites the same decision.");
    if (both_cite && !equal(old->cited, new->cited) && !(regraded && same_decision))
        report_tie(review, "citation-repointed", old, new, "The same code now cites another place.");
    if (regraded)
        report_tie(review, new->grade < old->grade ? "citation-raised" : "citation-lowered", old, new,
            format("The grade went from %s to %s.", grade_names[old->grade], grade_names[new->grade]));
    const Testimony was = old->branch ? old->branch->verdict.testimony : TESTIMONY_NONE;
    const Testimony now = new->branch ? new->branch->verdict.testimony : was;
    if (was >= TESTIMONY_HALF && now < was && *new->cited)
        report_tie(review, "verdict-fell", old, new,
            format("Its recorded verdict went from %s to %s.", testimony_names[was],
                now ? testimony_names[now] : "none"));
    if (*old->cited && !*new->cited)
        report_tie(review, "citation-removed", old, new, "The branch stays, without its citation.");
    if ((!*old->cited && *new->cited) || (new->grade == GRADE_UNCITED && old->grade != GRADE_UNCITED))
        report_new_tie(review, new);
}

void review_citations(Review *review)
{
    Candidates before = {0}, after = {0};
    EACH (function, review->functions) {
        offer_ties(&before, review, function->old, function->new);
        offer_ties(&after, review, function->new, function->new);
    }
    review->partners = NEW_ARRAY(const Branch *, review->base.model->branches.count);
    EACH (couple, pair_by_keys(before, after)) {
        const Tie *old = couple->old, *new = couple->new;
        if (old && new)
            compare_ties(review, old, new);
        else if (new)
            report_new_tie(review, new);
        else if (old && *old->cited)
            report_tie(review, "citation-removed", old, NULL,
                *old->code ? "This citation is gone." : "This tag is gone.");
    }
}

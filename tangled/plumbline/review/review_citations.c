/* Generated from spec/compiler/review/22-review-citations.nw; edit that file, not this one. */
#include "review/pairing.h"
#include "review/review_functions.h"

typedef struct {
    const Function *function; /* for an old tie, the function's successor if it has one */
    bool function_is_gone;
    const Branch *branch; /* null unless this is a branch's own tie */
    Place place;
    size_t position; /* among the ties of its function */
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
    EACH (tag, function->tags)
        PUSH(ties,
            (Tie){.place = tag->place,
                .code = "",
                .cited = format("retail: %s @%s", tag->symbol->name,
                    address_text(tag->symbol->address)),
                .lines = "",
                .grade = GRADE_FUNCTION,
                .symbol = tag->symbol});
    EACH (branch, function->branches)
        add_branch_ties(&ties, *branch);
    EACH (citation, function->citations) {
        const Place place = (*citation)->place;
        PUSH(ties, make_tie((Citations){citation, 1, 1}, statement_at(function, place), place));
    }
    return ties;
}

static Ties list_ties(const Review *review, bool in_head)
{
    const Model *model = in_head ? review->head.model : review->base.model;
    Ties ties = {0};
    EACH (function, model->functions) {
        const Function *successor =
            in_head ? *function : map_get(&review->successors, function_key(*function));
        const Ties own = ties_of(*function);
        EACH (tie, own) {
            tie->function = successor ? successor : *function;
            tie->function_is_gone = !successor;
            tie->same_code = in_head ? tie->code : with_new_names(review, *function, tie->code);
            tie->position = (size_t)(tie - own.at);
            PUSH(ties, *tie);
        }
    }
    return ties;
}

enum {
    SAME_FUNCTION = 1,
    SAME_CODE = 2,
    SAME_CITED = 4,
    SAME_LINES = 8,
    SAME_POSITION = 16
};

static const char *tie_key(const Tie *tie, int pass)
{
    const bool anchored = (pass & SAME_FUNCTION) || tie->symbol;
    if (!anchored || (pass & SAME_LINES && !*tie->lines) || (!(pass & SAME_CODE) && !*tie->cited))
        return NULL;
    return format("%zu\n%s\n%s\n%s\n%s", pass & SAME_POSITION ? tie->position : 0,
        pass & SAME_FUNCTION ? function_key(tie->function) : "",
        pass & SAME_CODE ? tie->same_code : "", pass & SAME_CITED ? tie->cited : "",
        pass & SAME_LINES ? tie->lines : "");
}

static Strings tie_keys(Ties ties, const size_t *partners, int pass)
{
    Strings keys = {0};
    for (size_t i = 0; i < ties.count; i++)
        PUSH(keys, partners[i] == UNPAIRED ? tie_key(&ties.at[i], pass) : NULL);
    return keys;
}

static Pairing pair_ties(Ties before, Ties after)
{
    static const int passes[] = {
        SAME_FUNCTION | SAME_CODE | SAME_CITED, /* untouched */
        SAME_CODE | SAME_CITED, /* moved to another function */
        SAME_FUNCTION | SAME_CODE | SAME_POSITION, /* the code stayed, and its citation changed */
        SAME_FUNCTION | SAME_CITED, /* the condition changed */
        SAME_FUNCTION | SAME_CODE, /* the same, among other changes */
        SAME_CITED, /* moved, and the condition changed */
        SAME_LINES}; /* both changed, but it is the same decision */
    const Pairing pairing = pairing_start(before.count, after.count);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        pair_by_key(pairing, tie_keys(before, pairing.of_old, passes[pass]),
            tie_keys(after, pairing.of_new, passes[pass]));
    return pairing;
}

static const char *show_tie(const Tie *tie)
{
    if (!tie)
        return NULL;
    return *tie->cited ? trim(format("%s /* %s */", tie->code, tie->cited)) : tie->code;
}

static void report_tie(Review *review, ItemKind kind, const Tie *old, const Tie *new,
    const char *message)
{
    const Tie *here = new ? new : old, *cited = here->symbol || !old ? here : old;
    const bool relocated = !new && !old->function_is_gone;
    Item item =
        item_in_function(review, kind, here->function, relocated ? old->function->place : here->place);
    item.in_base = !new && old->function_is_gone;
    item.message = message;
    item.before = show_tie(old);
    item.after = show_tie(new);
    item.retail = cited->symbol ? cited->symbol : item.retail;
    item.address = cited->address;
    if (new &&new->branch)
        item.anchor = replace_all(new->branch->id, "#", "-");
    review_add(review, item);
}

static void report_new_tie(Review *review, const Tie *tie)
{
    if (tie->grade == GRADE_UNCITED)
        report_tie(review, BRANCH_UNCITED, NULL, tie, "This branch has no valid citation.");
    else if (*tie->cited)
        report_tie(review, CITATION_ADDED, NULL, tie,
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
        report_tie(review, CONDITION_CHANGED, old, new,
            "The condition changed, and still cites the same decision.");
    if (both_cite && !equal(old->cited, new->cited) && !(regraded && same_decision))
        report_tie(review, CITATION_REPOINTED, old, new, "The same code now cites another place.");
    if (regraded)
        report_tie(review, new->grade < old->grade ? CITATION_RAISED : CITATION_LOWERED, old, new,
            format("The grade went from %s to %s.", grade_names[old->grade], grade_names[new->grade]));
    const Testimony was = old->branch ? old->branch->verdict.testimony : TESTIMONY_NONE;
    const Testimony now = new->branch ? new->branch->verdict.testimony : was;
    if (was >= TESTIMONY_HALF && now < was && *new->cited)
        report_tie(review, VERDICT_FELL, old, new,
            format("Its recorded verdict went from %s to %s.", testimony_names[was], now ? testimony_names[now] : "none"));
    if (*old->cited && !*new->cited)
        report_tie(review, CITATION_REMOVED, old, new, "The branch stays, without its citation.");
    if ((!*old->cited && *new->cited) || (new->grade == GRADE_UNCITED && old->grade != GRADE_UNCITED))
        report_new_tie(review, new);
}

void review_citations(Review *review)
{
    const Ties before = list_ties(review, false), after = list_ties(review, true);
    const Pairing pairing = pair_ties(before, after);
    review->partners = NEW_ARRAY(const Branch *, review->base.model->branches.count);
    for (size_t i = 0; i < after.count; i++)
        if (pairing.of_new[i] == UNPAIRED)
            report_new_tie(review, &after.at[i]);
        else
            compare_ties(review, &before.at[pairing.of_new[i]], &after.at[i]);
    for (size_t i = 0; i < before.count; i++)
        if (pairing.of_old[i] == UNPAIRED && *before.at[i].cited)
            report_tie(review, CITATION_REMOVED, &before.at[i], NULL,
                *before.at[i].code ? "This citation is gone." : "This tag is gone.");
}

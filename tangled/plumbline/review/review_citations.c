/* Generated from spec/compiler/review/44-review-code.nw; edit that file, not this one. */
#include "index/judge.h"
#include "review/pairing.h"
#include "review/review.h"

typedef struct {
    const json_t *function; /* for an old tie, the function's successor if it has one */
    bool function_is_gone;
    const json_t *branch; /* null unless this is a branch's own tie */
    Place place;
    const char *code; /* our end */
    const char *same_code; /* the same, with renamed functions under their new names */
    const char *cited; /* the other end, or "" */
    const char *lines; /* just the decompile's lines in that */
    const char *grade, *retail, *address;
} Tie;

typedef LIST(Tie) Ties;

static Tie make_tie(const json_t *citations, const char *code, Place place)
{
    const json_t *first = json_array_get(citations, 0);
    Strings texts = tree_texts(citations, "text"), lines = {0};
    TREE_EACH (citation, citations)
        TREE_EACH (line, json_object_get(citation, "lines"))
            PUSH(lines, format("%lld", json_integer_value(line)));
    strings_sort(&texts);
    strings_sort(&lines);
    return (Tie){.place = place,
        .code = code,
        .cited = join(texts, ", "),
        .lines = join(lines, " "),
        .grade = tree_text(first, "grade"),
        .retail = tree_text(first, "retail"),
        .address = tree_text(first, "address")};
}

static const char *show_branch(const json_t *branch)
{
    const char *condition = tree_text(branch, "condition");
    if (tree_is(branch, "kind", "case"))
        return format("case %s:", condition);
    if (tree_is(branch, "kind", "ternary"))
        return format("%s ?", condition);
    return format("%s (%s)", tree_is(branch, "kind", "if") ? "if" : "while",
        *condition ? condition : "true");
}

static void add_branch_ties(Ties *ties, const json_t *branch)
{
    json_t *own = json_array();
    TREE_EACH (citation, json_object_get(branch, "citations"))
        if (tree_flag(citation, "operand"))
            PUSH(*ties,
                make_tie(json_pack("[O]", citation),
                    format("an operand of %s", show_branch(branch)), tree_place(citation)));
        else
            json_array_append(own, citation);
    Tie tie = make_tie(own, show_branch(branch), tree_place(branch));
    tie.branch = branch;
    tie.grade = tree_text(branch, "grade");
    PUSH(*ties, tie);
}

/* The text of the statement that a citation stands in or after. */
static const char *statement_at(const json_t *function, Place place)
{
    const json_t *found = NULL;
    TREE_EACH (statement, json_object_get(function, "statements")) {
        const int line = tree_place(statement).line;
        if (tree_is(statement, "file", place.file) && line <= place.line &&
            line > tree_place(found).line)
            found = statement;
    }
    return found ? tree_text(found, "text") : "";
}

static void add_function_ties(Ties *ties, const json_t *function, const json_t *branches)
{
    TREE_EACH (tag, json_object_get(function, "retail"))
        PUSH(*ties,
            (Tie){.place = tree_place(tag),
                .code = "",
                .lines = "",
                .grade = "function",
                .cited =
                    format("retail: %s @%s", tree_text(tag, "name"), tree_text(tag, "address")),
                .retail = tree_text(tag, "name"),
                .address = tree_text(tag, "address")});
    TREE_EACH (statement, json_object_get(function, "statements"))
        TREE_EACH (number, json_object_get(statement, "branches"))
            add_branch_ties(ties, json_array_get(branches, (size_t)json_integer_value(number)));
    TREE_EACH (citation, json_object_get(function, "citations"))
        PUSH(*ties,
            make_tie(json_pack("[O]", citation), statement_at(function, tree_place(citation)),
                tree_place(citation)));
}

static Ties list_ties(const Review *review, bool in_head)
{
    const json_t *index = in_head ? review->head.index : review->base.index;
    Ties ties = {0};
    TREE_EACH (function, json_object_get(index, "functions")) {
        const size_t first = ties.count;
        const json_t *successor =
            in_head ? function : map_get(&review->successors, function_key(function));
        add_function_ties(&ties, function, json_object_get(index, "branches"));
        for (Tie *tie = ties.at + first; ties.count && tie < ties.at + ties.count; tie++) {
            tie->function = successor ? successor : function;
            tie->function_is_gone = !successor;
            tie->same_code = in_head ? tie->code : with_new_names(review, tie->code);
        }
    }
    return ties;
}

enum {
    SAME_FUNCTION = 1,
    SAME_CODE = 2,
    SAME_CITED = 4,
    SAME_LINES = 8
};

static const char *tie_key(const Tie *tie, int pass)
{
    const bool anchored = (pass & SAME_FUNCTION) || tie->address;
    if (!anchored || (pass & SAME_LINES && !*tie->lines) || (!(pass & SAME_CODE) && !*tie->cited))
        return NULL;
    return format("%s\n%s\n%s\n%s", pass & SAME_FUNCTION ? function_key(tie->function) : "",
        pass & SAME_CODE ? tie->same_code : "", pass & SAME_CITED ? tie->cited : "",
        pass & SAME_LINES ? tie->lines : "");
}

static Pairing pair_ties(Ties before, Ties after)
{
    static const int passes[] = {
        SAME_FUNCTION | SAME_CODE | SAME_CITED, /* untouched */
        SAME_CODE | SAME_CITED, /* moved to another function */
        SAME_FUNCTION | SAME_CITED, /* the condition changed */
        SAME_FUNCTION | SAME_CODE, /* the citation changed */
        SAME_CITED, /* moved, and the condition changed */
        SAME_LINES}; /* both changed, but it is the same decision */
    const Pairing pairing = pairing_start(before.count, after.count);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++) {
        Strings old_keys = {0}, new_keys = {0};
        for (size_t i = 0; i < before.count; i++)
            PUSH(old_keys,
                pairing.of_old[i] == UNPAIRED ? tie_key(&before.at[i], passes[pass]) : NULL);
        for (size_t i = 0; i < after.count; i++)
            PUSH(new_keys,
                pairing.of_new[i] == UNPAIRED ? tie_key(&after.at[i], passes[pass]) : NULL);
        pair_by_key(pairing, old_keys, new_keys);
    }
    return pairing;
}

static const char *show_tie(const Tie *tie)
{
    return tie && *tie->cited ? trim(format("%s /* %s */", tie->code, tie->cited))
        : tie                 ? tie->code
                              : NULL;
}

static void report_tie(Review *review, ItemKind kind, const Tie *old, const Tie *new,
    const char *message)
{
    const Tie *here = new ? new : old, *cited = here->address || !old ? here : old;
    const bool relocated = !new && !old->function_is_gone;
    Item item = item_in_function(review, here->function,
        relocated ? tree_place(old->function) : here->place);
    item.kind = kind;
    item.in_base = !new && old->function_is_gone;
    item.message = message;
    item.before = show_tie(old);
    item.after = show_tie(new);
    item.retail = cited->address ? cited->retail : item.retail;
    item.address = cited->address ? cited->address : item.address;
    if (new &&new->branch)
        item.anchor = replace_all(tree_text(new->branch, "id"), "#", "-");
    review_add(review, item);
}

static void report_new_tie(Review *review, const Tie *tie)
{
    if (equal(tie->grade, "uncited"))
        report_tie(review, BRANCH_UNCITED, NULL, tie, "This branch has no valid citation.");
    else if (*tie->cited)
        report_tie(review, CITATION_ADDED, NULL, tie,
            *tie->code ? format("A new citation, of grade %s.", tie->grade)
                       : "The function now names this one.");
}

static void report_lost_tie(Review *review, const Tie *tie)
{
    if (*tie->cited)
        report_tie(review, CITATION_REMOVED, tie, NULL,
            *tie->code ? "This citation is gone." : "This tag is gone.");
}

static void compare_ties(Review *review, const Tie *old, const Tie *new)
{
    const bool both_cite = *old->cited && *new->cited;
    const bool regraded = both_cite && !equal(old->grade, new->grade);
    const bool same_decision = equal(old->lines, new->lines) && equal(old->retail, new->retail);
    if (old->branch && new->branch)
        map_put(&review->partners, format("%u", tree_number(old->branch, "number")), new->branch);
    if (both_cite && (old->branch || new->branch) && !equal(old->same_code, new->code))
        report_tie(review, CONDITION_CHANGED, old, new,
            "The condition changed, and still cites the same decision.");
    if (both_cite && !equal(old->cited, new->cited) && !(regraded && same_decision))
        report_tie(review, CITATION_REPOINTED, old, new, "The same code now cites another place.");
    if (regraded)
        report_tie(review,
            grade_rank(new->grade) < grade_rank(old->grade) ? CITATION_RAISED : CITATION_LOWERED,
            old, new, format("The grade went from %s to %s.", old->grade, new->grade));
    if (*old->cited && !*new->cited)
        report_tie(review, CITATION_REMOVED, old, new, "The branch stays, without its citation.");
    if (!*old->cited && *new->cited)
        report_new_tie(review, new);
    if (equal(new->grade, "uncited") && !equal(old->grade, "uncited"))
        report_new_tie(review, new);
}

static void review_host_code(Review *review)
{
    TREE_EACH (function, new_list(review, "functions")) {
        const json_t *old = map_get(&review->predecessors, function_key(function));
        if (!tree_text(function, "host") || tree_text(old, "host"))
            continue;
        Item item = item_in_function(review, function, tree_place(function));
        const json_t *tag = json_array_get(json_object_get(old, "retail"), 0);
        item.kind = HOST_ADDED;
        item.retail = tree_text(tag, "name");
        item.address = tree_text(tag, "address");
        item.message = format("%s is said to change no result.",
            old ? "A function that was not host code" : "A new function");
        item.after = format("/* host: %s */", tree_text(function, "host"));
        review_add(review, item);
    }
}

static bool was_set_aside(const Review *review, const char *address, unsigned line)
{
    const json_t *account = tree_find(old_list(review, "retail"), "address", address);
    TREE_EACH (decision, json_object_get(account, "decisions"))
        if (tree_is(decision, "status", "aside") && tree_number(decision, "first_line") <= line &&
            line <= tree_number(decision, "last_line"))
            return true;
    TREE_EACH (aside, old_list(review, "asides"))
        TREE_EACH (old_line,
            tree_is(aside, "address", address) ? json_object_get(aside, "lines") : NULL)
            if (json_integer_value(old_line) == line)
                return true;
    return tree_is(account, "status", "aside");
}

static void review_asides(Review *review)
{
    TREE_EACH (aside, new_list(review, "asides")) {
        const char *address = tree_text(aside, "address");
        Strings fresh = {0};
        if (!tree_count(aside, "lines") && !was_set_aside(review, address, 0))
            PUSH(fresh, "the whole function");
        TREE_EACH (line, json_object_get(aside, "lines"))
            if (!was_set_aside(review, address, (unsigned)json_integer_value(line)))
                PUSH(fresh, format("L%lld", json_integer_value(line)));
        if (fresh.count)
            review_add(review,
                (Item){.kind = ASIDE_ADDED,
                    .place = tree_place(aside),
                    .retail = tree_text(aside, "name"),
                    .address = address,
                    .message = format("Set aside: %s.", join(fresh, " ")),
                    .after = tree_text(aside, "reason")});
    }
}

void review_citations(Review *review)
{
    const Ties before = list_ties(review, false), after = list_ties(review, true);
    const Pairing pairing = pair_ties(before, after);
    for (size_t i = 0; i < after.count; i++)
        if (pairing.of_new[i] == UNPAIRED)
            report_new_tie(review, &after.at[i]);
        else
            compare_ties(review, &before.at[pairing.of_new[i]], &after.at[i]);
    for (size_t i = 0; i < before.count; i++)
        if (pairing.of_old[i] == UNPAIRED)
            report_lost_tie(review, &before.at[i]);
    review_host_code(review);
    review_asides(review);
}

/* Generated from spec/compiler/review/32-review-tests.nw; edit that file, not this one. */
#include "index/branches.h"
#include "review/pairing.h"
#include "review/review_functions.h"

static const Output *pin_of(Project *project, const Row *row)
{
    return row->pin ? tangle_output(tangle_rows(project, (RowSet){0}), row->pin) : NULL;
}

static StatementList pin_statements(const Output *pin, const char *text)
{
    Strings lines = split_lines(replace_all(text, "END_TEST", ";"));
    for (size_t i = 0; i < lines.count; i++)
        if (!pin->origins.at[i].line)
            lines.at[i] = "";
        else if (starts_with(lines.at[i], "#define"))
            lines.at[i] = format("%s;", lines.at[i] + 1);
    const Lexed lexed = tokens_of_text(join(lines, "\n"));
    for (Token *token = lexed.code.at; *token->text; token++)
        if (token_is(token, "{ }"))
            token->text = ";";
    StatementList all = {0}, kept = {0};
    statements_find((Span){lexed.code.at, lexed.code.at + lexed.code.count}, (BranchList){0}, &all);
    EACH (statement, all)
        if (!equal(statement->text, ";"))
            PUSH(kept, *statement);
    return kept;
}

static void compare_pins(Review *review, const Output *old, const Output *new, const Row *row,
    Item item)
{
    const StatementList olds = pin_statements(old, with_new_names(review, old->text));
    const StatementList statements = pin_statements(new, new->text);
    Strings before = {0}, after = {0};
    EACH (s, olds)
        PUSH(before, s->text);
    EACH (s, statements)
        PUSH(after, s->text);
    const Pairing pairing = pair_in_order(before, after);
    Strings lost = {0}, gained = {0};
    bool weakened = false, changed = false;
    for (size_t i = 0; i < before.count; i++)
        if (pairing.of_old[i] == UNPAIRED && !starts_with(before.at[i], "START_TEST")) {
            PUSH(lost, before.at[i]);
            weakened =
                weakened || (strstr(before.at[i], "assert") && !strings_contain(after, before.at[i]));
            changed = true;
        }
    item.place = block_place(new->root->blocks.at[0]);
    bool in_new_test = false;
    for (size_t i = 0; i < after.count; i++) {
        const bool opens_test = starts_with(after.at[i], "START_TEST");
        in_new_test = pairing.of_new[i] == UNPAIRED && (in_new_test || opens_test);
        if (pairing.of_new[i] != UNPAIRED || opens_test)
            continue;
        if (!gained.count)
            item.place = output_place(new, (int)statements.at[i].line, 0);
        PUSH(gained, after.at[i]);
        changed = changed || !(in_new_test || strstr(after.at[i], "assert"));
    }
    item.kind = weakened ? PIN_WEAKENED : PIN_CHANGED;
    item.message = format(weakened ? "The pin of %s no longer asserts what it did."
                                   : "The pin of %s asserts the same things of another situation.",
        row->id);
    item.before = lost.count ? join(lost, "\n") : NULL;
    item.after = gained.count ? join(gained, "\n") : NULL;
    if (changed)
        review_add(review, item);
}

static void review_pin(Review *review, const Row *old, const Row *new)
{
    Item about = item_in_row(review, PIN_REMOVED, new);
    const Output *before = pin_of(review->base.project, old);
    const Output *after = pin_of(review->head.project, new);
    if (before && !after) {
        about.kind = PIN_REMOVED;
        about.message = format("%s has lost its pin, %s.", new->id, old->pin);
        review_add(review, about);
    } else if (before && !equal(before->text, after->text)) {
        compare_pins(review, before, after, new, about);
    }
}

void review_tests(Review *review)
{
    EACH (old, review->base.model->rows)
        if (project_row(review->head.project, old->row->id))
            review_pin(review, old->row, project_row(review->head.project, old->row->id));
}

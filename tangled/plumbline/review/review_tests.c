/* Generated from spec/compiler/review/32-review-tests.nw; edit that file, not this one. */
#include "index/branches.h"
#include "review/pairing.h"
#include "review/review_functions.h"

static StatementList statements_of(const Output *output, const char *text)
{
    const Strings lines = split_lines(replace_all(text, "END_TEST", "END_TEST;"));
    for (size_t i = 0; i < lines.count; i++)
        if (!output->origins.at[i].line)
            lines.at[i] = "";
        else if (starts_with(lines.at[i], "#define"))
            lines.at[i] = format("%s;", lines.at[i] + 1);
    const Lexed lexed = tokens_of_text(join(lines, "\n"));
    for (Token *token = lexed.code.at; *token->text; token++)
        if (token_is(token, "{ }"))
            token->text = ";";
    StatementList statements = {0};
    statements_find((Span){lexed.code.at, lexed.code.at + lexed.code.count}, (BranchList){0},
        &statements);
    return statements;
}

typedef struct {
    const char *name;
    const Output *output;
    Place place;
    Strings texts; /* of its statements */
    LIST(unsigned) lines;
} Test;

typedef LIST(Test) Tests;

static void add_tests(Tests *tests, const Output *output, const char *text, bool is_pin)
{
    const StatementList statements = statements_of(output, text);
    const size_t helpers = tests->count;
    const Place top = block_place(output->root->blocks.at[0]);
    PUSH(*tests, (Test){.name = output->path, .output = output, .place = top});
    Test *test = &LAST(*tests);
    EACH (statement, statements)
        if (!is_pin && starts_with(statement->text, "START_TEST(")) {
            const char *name = statement->text + strlen("START_TEST(");
            const Place place = output_place(output, (int)statement->line, 0);
            name = copy_text(name, strcspn(name, ")"));
            PUSH(*tests, (Test){.name = name, .output = output, .place = place});
            test = &LAST(*tests);
        } else if (equal(statement->text, "END_TEST;")) {
            test = &tests->at[helpers];
        } else if (!equal(statement->text, ";")) {
            PUSH(test->texts, statement->text);
            PUSH(test->lines, statement->line);
        }
}

typedef enum {
    TEST_IS_SAME,
    TEST_IS_CHANGED,
    TEST_IS_WEAKENED
} TestFate;

/* Sets the item's place and texts. */
static TestFate compare_tests(const Test *old, const Test *new, Item *item)
{
    const Pairing pairing = pair_in_order(old->texts, new->texts);
    Strings lost = {0}, gained = {0};
    bool weakened = false, changed = false, in_new_test = false;
    for (size_t i = 0; i < old->texts.count; i++)
        if (pairing.of_old[i] == UNPAIRED && !starts_with(old->texts.at[i], "START_TEST")) {
            PUSH(lost, old->texts.at[i]);
            weakened |= strstr(LAST(lost), "assert") && !strings_contain(new->texts, LAST(lost));
        }
    item->place = new->place;
    for (size_t i = 0; i < new->texts.count; i++) {
        const bool opens_test = starts_with(new->texts.at[i], "START_TEST");
        in_new_test = pairing.of_new[i] == UNPAIRED && (in_new_test || opens_test);
        if (pairing.of_new[i] != UNPAIRED || opens_test)
            continue;
        if (!gained.count)
            item->place = output_place(new->output, (int)new->lines.at[i], 0);
        PUSH(gained, new->texts.at[i]);
        changed |= !in_new_test && !strstr(LAST(gained), "assert");
    }
    item->before = lines_or_null(lost);
    item->after = lines_or_null(gained);
    if (weakened)
        return TEST_IS_WEAKENED;
    return changed || lost.count ? TEST_IS_CHANGED : TEST_IS_SAME;
}

static void review_pin(Review *review, const Row *old, const Row *new)
{
    const Output *before = old->pin ? tangle_output(review->base.model->tangle, old->pin) : NULL;
    const Output *after = new->pin ? tangle_output(review->head.model->tangle, new->pin) : NULL;
    if (!before || (after && equal(before->text, after->text)))
        return;
    Item item = item_in_row(review, PIN_REMOVED, new);
    item.message = format("%s has lost its pin, %s.", new->id, old->pin);
    if (after) {
        Tests both = {0};
        add_tests(&both, before, with_new_names(review, NULL, before->text), true);
        add_tests(&both, after, after->text, true);
        const TestFate fate = compare_tests(&both.at[0], &both.at[1], &item);
        if (fate == TEST_IS_SAME)
            return;
        item.kind = fate == TEST_IS_WEAKENED ? PIN_WEAKENED : PIN_CHANGED;
        item.message = format("The pin of %s %s.", new->id,
            fate == TEST_IS_WEAKENED
                ? "no longer asserts what it did"
                : "asserts the same things of another situation");
    }
    review_add(review, item);
}

static Tests changed_tests(const Review *review, const Model *model, const Model *other)
{
    Tests tests = {0};
    EACH (output, model->tangle->outputs) {
        const Output *twin = tangle_output(other->tangle, output->path);
        bool counts = starts_with(output->path, "tests/") && is_c_file(output->path) &&
            !(twin && equal(twin->text, output->text));
        EACH (row, model->project->rows)
            counts = counts && !equal(row->pin, output->path);
        if (counts)
            add_tests(&tests, output,
                model == review->base.model
                    ? with_new_names(review, NULL, output->text)
                    : output->text,
                false);
    }
    return tests;
}

static Strings test_keys(Tests tests, int pass)
{
    Strings keys = {0};
    EACH (test, tests)
        if (pass < 2)
            PUSH(keys, format("%s %s", pass ? "" : test->output->path, test->name));
        else
            PUSH(keys, join(test->texts, "\n"));
    return keys;
}

static void report_test(Review *review, const Test *old, const Test *new)
{
    Item item = {.in_base = !new};
    const TestFate fate = compare_tests(old, new ? new : &(Test){.place = old->place}, &item);
    Buffer resting = {0};
    EACH (claim, review->base.model->claims)
        if (strings_contain((*claim)->tests, old->name) ||
            strings_contain((*claim)->tests, old->output->path))
            buffer_printf(&resting, " The %s %s rests on it.", standing_names[(*claim)->standing],
                (*claim)->block.id);
    const char *verdict = fate == TEST_IS_WEAKENED
        ? "no longer asserts what it did"
        : "asserts the same things of another situation";
    item.kind = fate == TEST_IS_WEAKENED ? TEST_WEAKENED : TEST_CHANGED;
    item.message =
        format("%s %s %s.%s", old->name == old->output->path ? "The shared code of" : "The test",
            old->name, new ? verdict : "is gone", buffer_text(&resting));
    if (fate == TEST_IS_WEAKENED ||
        (fate == TEST_IS_CHANGED && (resting.size || (item.after && strstr(item.after, "return;")))))
        review_add(review, item);
}

static void review_suites(Review *review)
{
    const Tests before = changed_tests(review, review->base.model, review->head.model);
    const Tests after = changed_tests(review, review->head.model, review->base.model);
    const Pairing pairing = pairing_start(before.count, after.count);
    for (int pass = 0; pass < 3; pass++)
        pair_by_key(pairing, test_keys(before, pass), test_keys(after, pass));
    for (size_t i = 0; i < before.count; i++)
        report_test(review, &before.at[i], pairing.of_old[i] == UNPAIRED ? NULL : &after.at[pairing.of_old[i]]);
}

void review_tests(Review *review)
{
    if (!review->base.model->complete)
        return;
    EACH (row, review->head.project->rows)
        if (project_row(review->base.project, row->id))
            review_pin(review, project_row(review->base.project, row->id), row);
    review_suites(review);
}

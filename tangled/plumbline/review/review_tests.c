/* Generated from spec/compiler/review/32-review-tests.nw; edit that file, not this one. */
#include "index/branches.h"
#include "review/review.h"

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
    const Row *row; /* whose pin it is, or null */
    const Output *output;
    Place place;
    Strings texts; /* of its statements */
    LineNumbers lines;
} Test;

typedef LIST(Test) Tests;

static Tests tests_in(const Output *output, const char *text, const Row *row)
{
    Tests tests = {0};
    const Place top = block_place(output->root->blocks.at[0]);
    PUSH(tests, (Test){.name = output->path, .row = row, .output = output, .place = top});
    Test *test = tests.at;
    EACH (statement, statements_of(output, text))
        if (!row && starts_with(statement->text, "START_TEST(")) {
            const char *name = text_until(statement->text + strlen("START_TEST("), ")");
            const Place place = output_place(output, (int)statement->line, 0);
            PUSH(tests, (Test){.name = name, .output = output, .place = place});
            test = &LAST(tests);
        } else if (equal(statement->text, "END_TEST;")) {
            test = tests.at;
        } else if (!equal(statement->text, ";")) {
            PUSH(test->texts, statement->text);
            PUSH(test->lines, statement->line);
        }
    return tests;
}

static Candidates changed_tests(const Review *review, const Model *model, const Model *other)
{
    Candidates all = {0};
    EACH (output, model->tangle->outputs) {
        const Output *twin = tangle_output(other->tangle, output->path);
        const char *text = output->text;
        if (!starts_with(output->path, "tests/") || !is_c_file(output->path) ||
            (twin && equal(twin->text, text)))
            continue;
        const Row *owner = NULL;
        EACH (row, model->project->rows)
            owner = equal(row->pin, output->path) ? row : owner;
        text = model == review->base.model ? with_new_names(review, NULL, text) : text;
        EACH (test, tests_in(output, text, owner)) {
            const Strings keys =
                STRINGS(format("%s %s", output->path, test->name), test->name, join(test->texts, "\n"));
            PUSH(all, (Candidate){.thing = test, .keys = owner ? STRINGS(owner->id, "", "") : keys});
        }
    }
    return all;
}

typedef struct {
    Strings lost, gained;
    Place place; /* of the first statement gained, or else of the test */
    bool weakened, changed;
} TestChange;

static TestChange compare_tests(const Test *old, const Test *new)
{
    TestChange change = {.place = new->place};
    bool in_new_test = false;
    EACH (pair, align(old->texts, new->texts, NULL)) {
        const char *text = pair->text;
        const bool opens_test = starts_with(text, "START_TEST"), asserts = strstr(text, "assert");
        in_new_test = !pair->old && (in_new_test || opens_test);
        if (pair->sign == ' ' || opens_test)
            continue;
        if (!pair->old && !change.gained.count)
            change.place = output_place(new->output, (int)new->lines.at[pair->j], 0);
        strings_append(pair->old ? &change.lost : &change.gained, STRINGS(text));
        change.weakened |= pair->old && asserts && !strings_contain(new->texts, text);
        change.changed |= pair->old || (!in_new_test && !asserts);
    }
    return change;
}

static void report_test(Review *review, const Test *old, const Test *new)
{
    const Row *row = old->row ? project_row(review->head.project, old->row->id) : NULL;
    Item item = row ? item_in_row(review, row) : (Item){.in_base = !new};
    if (row && !new)
        review_add(review, "pin-removed", item, NULL, NULL, "%s has lost its pin, %s.", row->id,
            old->name);
    const TestChange change = compare_tests(old, new ? new : &(Test){.place = old->place});
    if (!change.changed || (old->row && !new))
        return;
    item.place = change.place;
    const char *lost = lines_or_null(change.lost), *gained = lines_or_null(change.gained);
    const char *verdict = change.weakened ? "no longer asserts what it did"
                                          : "asserts the same things of another situation";
    Buffer resting = {0};
    EACH (claim, review->base.model->claims)
        if (strings_contain((*claim)->tests, old->name) ||
            strings_contain((*claim)->tests, old->output->path))
            buffer_printf(&resting, " The %s %s rests on it.", standing_names[(*claim)->standing],
                (*claim)->block.id);
    if (row)
        review_add(review, change.weakened ? "pin-weakened" : "pin-changed", item, lost, gained,
            "The pin of %s %s.", row->id, verdict);
    else if (change.weakened || resting.size || (gained && strstr(gained, "return;")))
        review_add(review, change.weakened ? "test-weakened" : "test-changed", item, lost, gained,
            "%s %s %s.%s", old->name == old->output->path ? "The shared code of" : "The test",
            old->name, new ? verdict : "is gone", buffer_text(&resting));
}

void review_tests(Review *review)
{
    const Model *base = review->base.model, *head = review->head.model;
    if (!base->complete)
        return;
    EACH (test, pair_by_keys(changed_tests(review, base, head), changed_tests(review, head, base)))
        if (test->old)
            report_test(review, test->old, test->new);
}

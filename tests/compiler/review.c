/* Generated from spec/compiler/review/70-review-tests.nw; edit that file, not this one. */
#include "compiler_review.h"

typedef struct {
    const char *file, *old, *replacement, *kinds;
    int status;
} Edit;

static void try_edit(Edit edit)
{
    const char *before = scratch_read(edit.file);
    scratch_edit(edit.file, edit.old, edit.replacement);
    expect_kinds(edit.kinds, edit.status);
    scratch_write(edit.file, before);
}

#define TRY_ALL(edits) \
    for (size_t i = 0; i < COUNT_OF(edits); i++) \
    try_edit((edits)[i])

START_TEST(prose_and_layout_are_no_change)
{
    review_start();
    expect_kinds("", 0);
    scratch_edit(DOOR, "A door swings.", "A door swings\n\non its hinge.");
    scratch_edit(DOOR, "It only plays a sound.", "It makes a noise.");
    scratch_edit(DOOR, "if (door->locked) /* @0x00401000 L12 */\n    return false;",
        "/* Locks first. */\nif(door ->\n  locked) { // @0X00401000 L12\n return false; }");
    scratch_edit(DOOR, "    bool locked;", "    bool locked;\n    int spare;");
    scratch_edit(ROW, "door->angle > 0;", "door->angle>0; /* ajar */");
    scratch_edit(ROW, "A door that differs", "Another door");
    scratch_edit(ROW, "angle, 0);", "angle,0 );\n    ck_assert(door.locked);");
    scratch_edit(ROW, "END_TEST",
        "END_TEST\nSTART_TEST(more)\n{\n    int n = 1;\n    ck_assert(n);\n}\nEND_TEST");
    scratch_edit(NOTE, "Locks hold.", "A lock holds.");
    scratch_write(RECORD, "{\"about\": \"Two.\", \"steps\": [{\"angle\": 6.0}, {\"angle\": 7}]}");
    scratch_write("recorded/new.json", "{}");
    scratch_edit(SYMBOLS, "\n", "\r\n");
    expect_kinds("", 0);
    assert_run(PLUMBLINE("review", "HEAD"), 0, "nothing that needs a review");
}
END_TEST

START_TEST(moved_and_renamed_code_is_no_change)
{
    review_start();
    scratch_edit(DOOR, "open the door", "swing it");
    scratch_edit(ROW, "open the door", "swing it");
    scratch_edit(DOOR, "    door->angle += twice(push);\n    push--;\n", "    «turn»\n");
    scratch_write("spec/11-turn.nw", "«turn»=\ndoor->angle += twice(push);\npush--;\n@\n");
    expect_kinds("", 0);
    scratch_edit(DOOR, "\n«price the door»\n@", "@");
    scratch_write("spec/12-cost.nw", "«tangled/core/a.c»=\n«price the door»\n@\n");
    assert_run(RUN("git", "mv", DOOR, "spec/09-gate.nw"), 0, "");
    assert_run(RUN("git", "mv", RECORD, "recorded/moved.json"), 0, "");
    expect_kinds("", 0);
    scratch_edit("spec/09-gate.nw", "twice", "doubled");
    scratch_edit("spec/11-turn.nw", "twice", "doubled");
    scratch_edit("spec/09-gate.nw", "door_cost", "price");
    expect_kinds("", 0);
}
END_TEST

START_TEST(a_changed_condition_is_told_in_full)
{
    review_start();
    scratch_edit(DOOR, "push > 0", "push >= 0");
    const json_t *change = expect_kinds("condition-changed", 0);
    ck_assert_str_eq(format("%s:%u:", tree_text(change, "file"), tree_number(change, "line")),
        place_of(DOOR, "push >= 0"));
    ck_assert_str_eq(tree_text(change, "retail"), "Door::open");
    ck_assert_str_eq(tree_text(change, "address"), "0x0040102c");
    ck_assert_str_eq(tree_text(change, "old"), "while (push > 0) /* @0x0040102c L15 */");
    ck_assert_str_eq(tree_text(change, "new"), "while (push >= 0) /* @0x0040102c L15 */");
    ck_assert_str_eq(tree_text(change, "link"), "site/html/door.html#door_open:0x0040102c:L15");
    scratch_edit(".plumbline.yaml", "review:", "review:\n  block: [condition-changed]");
    expect_kinds("condition-changed settings-changed", 1);
}
END_TEST

START_TEST(statements_and_constants_are_reported)
{
    const Edit edits[] = {
        {DOOR, "while (push > 0)", "if (push > 0)", "condition-changed statement-changed", 0},
        {DOOR, "angle > WIDEST)", "angle >= WIDEST)", "condition-changed", 0},
        {DOOR, "kind < 0", "kind <= 0", "condition-changed guard-touched", 0},
        {DOOR, "return false;", "return !push;", "statement-changed", 0},
        {DOOR, "    push--;\n}", "}\npush--;", "statement-changed statement-changed", 0},
        {DOOR, "int push)", "long push)", "statement-changed", 0},
        {DOOR, "WIDEST 90", "WIDEST 80", "constant-changed", 0},
        {DOOR, "int angle;", "short angle;", "constant-changed", 0},
        {DOOR, "push--;", "push -= nothing;", "check-failed", 1},
    };
    review_start();
    TRY_ALL(edits);
    scratch_edit(DOOR, "2 * value", "3 * value");
    const json_t *change = expect_kinds("statement-changed", 0);
    ck_assert_str_eq(tree_text(change, "retail"), "Door::open");
    ck_assert_str_eq(tree_text(change, "new"), "return 3 * value;");
}
END_TEST

START_TEST(each_change_of_a_citation_is_reported)
{
    const Edit edits[] = {
        {DOOR, "push--;", "push--; /* @0x00401000 L17 */", "citation-added", 0},
        {DOOR, "00 L12", "00 L13", "citation-repointed", 0},
        {DOOR, "00 L12", "08 L12", "citation-raised", 0},
        {DOOR, "2c L15", "42 L15", "citation-raised", 0},
        {DOOR, "2c L15", "00 L15", "citation-lowered", 0},
        {DOOR, " /* T-1 */", "", "branch-uncited citation-removed", 1},
        {DOOR, "00 L12", "00 L99", "branch-uncited check-failed check-failed citation-removed", 1},
        {DOOR, "push--;", "if (push)\n        push--;", "statement-changed branch-uncited", 1},
        {DOOR, "if (door->angle > WIDEST) /* T-1 */\n", "", "statement-changed citation-removed",
            0},
        {DOOR, "static inline", "/* host: sums */\nstatic inline", "host-added", 0},
        {DOOR, "```aside\n", "```aside\nDoor::draw @0x00401300: It draws.\n", "aside-added", 0},
    };
    review_start();
    TRY_ALL(edits);
}
END_TEST

START_TEST(edits_to_rows_and_pins_are_reported)
{
    const Edit edits[] = {
        {ROW, "angle > 0;", "angle > 1;", "row-changed", 0},
        {ROW, "status:", "ports: [Other]\nstatus:", "row-changed", 0},
        {ROW, "    ck_assert_int_eq(door.angle, 0);\n", "", "pin-weakened", 0},
        {ROW, "ck_assert_int_eq", "ck_assert_int_ge", "pin-weakened", 0},
        {ROW, "true};", "true};\n    return;", "pin-changed", 0},
        {ROW, "pin_T-2.c", "physics_other.c", "check-failed pin-removed", 1},
    };
    review_start();
    TRY_ALL(edits);
    door_row("T-3", "foreign", "return false;", "return 0;");
    expect_kinds("row-filed", 0);
    remove_tree(ROW);
    expect_kinds("pin-removed row-removed row-filed", 1);
}
END_TEST

START_TEST(a_retirement_differs_from_a_flipped_status)
{
    review_start();
    scratch_edit(ROW, "status: active", "status: retired");
    const json_t *change = expect_kinds("status-flipped row-retired", 1);
    assert_contains(tree_text(change, "message"), "tangled/core/door.c was not tangled again");
    assert_run(PLUMBLINE("tangle"), 0, "");
    change = expect_kinds("row-retired", 0);
    ck_assert_str_eq(tree_text(change, "old"), "return door->angle > 0;");
    ck_assert_str_eq(tree_text(change, "new"), "return true;");
    try_edit((Edit){ROW, "[locks]", "[inference]\nsettle: A trace.",
        "status-flipped row-changed row-retired", 1});
    scratch_commit("Retire");
    assert_run(PLUMBLINE("review", "HEAD~", "HEAD"), 0, "T-2 went from active to retired");
    scratch_edit(ROW, "status: retired", "status: active");
    expect_kinds("status-flipped row-reopened", 1);
    assert_run(PLUMBLINE("tangle"), 0, "");
    expect_kinds("row-reopened", 0);
}
END_TEST

START_TEST(edits_to_what_the_code_is_held_to_are_reported)
{
    const Edit edits[] = {
        {RECORD, "6}", "6, \"fragile\": true}", "results-edited", 0},
        {NOTE, "7e 05", "7f 05", "bytes-changed", 0},
        {NOTE, "```guard prices", "```text", "guard-removed", 0},
        {DECISIONS, "0x00401000\t15\t15\tloop\n", "", "table-changed", 0},
        {".plumbline.yaml", "scopes: [core]", "", "settings-changed", 0},
    };
    review_start();
    TRY_ALL(edits);
    scratch_edit(RECORD, "6", "8");
    ck_assert_str_eq(tree_text(expect_kinds("results-edited", 0), "new"), "steps[0].angle: 8.0");
    remove_tree(RECORD);
    expect_kinds("results-edited", 0);
    review_reset();
    scratch_edit(NOTE, "FACT: Locks hold.", "INFERENCE: Locks hold.\nsettle: A trace.");
    assert_contains(tree_text(expect_kinds("claim-changed", 0), "message"), "row T-2 (" ROW);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("review", prose_and_layout_are_no_change, 1);
    add_test("review", moved_and_renamed_code_is_no_change, 1);
    add_test("review", a_changed_condition_is_told_in_full, 1);
    add_test("review", statements_and_constants_are_reported, 1);
    add_test("review", each_change_of_a_citation_is_reported, 1);
    add_test("review", edits_to_rows_and_pins_are_reported, 1);
    add_test("review", a_retirement_differs_from_a_flipped_status, 1);
    add_test("review", edits_to_what_the_code_is_held_to_are_reported, 1);
}

/* Generated from spec/compiler/review/70-testing-the-review.nw; edit that file, not this one. */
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
        {DOOR, "    push--;\n}", "}\npush--;", "statement-changed", 0},
        {DOOR, "int push)", "long push)", "statement-changed", 0},
        {DOOR, "WIDEST 90", "WIDEST 80", "constant-changed", 0},
        {DOOR, "int angle;", "short angle;", "constant-changed", 0},
        {DOOR, "push--;", "push -= nothing;", "check-failed", 1},
    };
    review_start();
    TRY_ALL(edits);
    scratch_write("spec/11-other.nw", "«tangled/core/z.c»=\nstatic int twice(int n) { return n; }\n@\n");
    scratch_commit("Add a namesake");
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

START_TEST(exchanges_and_moves_are_told_apart)
{
    review_start();
    scratch_edit(DOOR, "locked) /* @0x00401000 L12", "locked) /* @0x0040102c L15");
    scratch_edit(DOOR, "{ /* @0x0040102c L15", "{ /* @0x00401000 L12");
    expect_kinds("citation-repointed citation-repointed citation-lowered citation-raised", 0);
    review_reset();
    scratch_edit(DOOR, "if (door->locked)", "if (door->angle  > WIDEST)");
    scratch_edit(DOOR, "if (door->angle > WIDEST)", "if (door->locked)");
    expect_kinds("condition-changed condition-changed", 0);
    review_reset();
    scratch_edit(DOOR, "T-1 */\n    door->angle = WIDEST;\nreturn true;",
        "T-1 */ {\n    door->angle = WIDEST;\nreturn true;\n}");
    const json_t *change = expect_kinds("statement-changed", 0);
    ck_assert_str_eq(tree_text(change, "old"), "return true;");
    ck_assert_str_eq(tree_text(change, "new"), "if (door->angle > WIDEST)\n    return true;");
    assert_lacks(PLUMBLINE("review", "HEAD").out.data, "Branches by grade");
}
END_TEST

START_TEST(a_renamed_variable_is_one_item_and_broken_rows_are_named)
{
    review_start();
    door_row("T-3", "foreign", "return false;", "return push;");
    door_row("T-4", "foreign", "door->angle = WIDEST;", "door->angle = door_cost(1);");
    scratch_commit("Add two rows");
    scratch_edit(DOOR, "push", "shove");
    assert_contains(tree_text(expect_kinds("row-broken locals-renamed", 0), "message"),
        "T-3 does not compile");
    assert_run(PLUMBLINE("review", "HEAD"), 0, "Renamed: push is now shove.");
    try_edit((Edit){DOOR, "shove > 0", "shove > 1", "condition-changed row-broken locals-renamed", 0});
    review_reset();
    scratch_edit(DOOR, "int kind)", "int kind, int spare)");
    expect_kinds("statement-changed row-broken guard-touched", 0);
    assert_lacks(PLUMBLINE("review", "HEAD").out.data, "Players notice");
}
END_TEST

START_TEST(pragmas_and_edits_to_generated_files_are_reported)
{
    const Edit edits[] = {
        {DOOR, "#pragma once", "#pragma once\n#pragma STDC FP_CONTRACT OFF", "pragma-changed", 0},
        {"tests/pin_T-2.c", "angle, 0", "angle, door.angle", "generated-edited", 1},
    };
    review_start();
    TRY_ALL(edits);
    scratch_edit("tangled/core/door.h", "WIDEST 90", "WIDEST 95");
    const json_t *change = expect_kinds("generated-edited", 1);
    ck_assert_str_eq(tree_text(change, "new"), "#define WIDEST 95");
    ck_assert_str_eq(format("%s:%u:", tree_text(change, "file"), tree_number(change, "line")),
        place_of("tangled/core/door.h", "95"));
    review_reset();
    scratch_edit(DOOR, edits[0].old, edits[0].replacement);
    scratch_write("tangled/core/extra.c", "int extra;\n");
    scratch_commit("Add a pragma and a file");
    assert_run(PLUMBLINE("review", "HEAD~", "HEAD"), 1, "No document gives this file");
    try_edit((Edit){DOOR, "\n#pragma STDC FP_CONTRACT OFF", "", "pragma-changed", 0});
}
END_TEST

START_TEST(tests_that_assert_less_are_reported)
{
    const char *suite = "spec/30-tests.nw";
    const Edit edits[] = {
        {suite, "    ck_assert(n == 2);\n", "", "test-weakened", 0},
        {suite, "ck_assert(m", "//ck_assert(m", "test-weakened", 0},
        {suite, "int m = 1", "int m = 3", "test-changed", 0},
        {suite, "int n = 2", "int n = 1 + 1", "", 0},
        {suite, "int n = 2;", "int n = 2;\n    return;", "test-changed", 0},
        {suite, "(plain)", "(renamed)", "", 0},
        {suite, "tests/door.c", "tests/gate.c", "", 0},
    };
    review_start();
    scratch_write(suite,
        "«tests/door.c»=\nSTART_TEST(holds)\n{\n    int m = 1;\n    ck_assert(m > 0);\n}\nEND_TEST\n"
        "START_TEST(plain)\n{\n    int n = 2;\n    ck_assert(n == 2);\n}\nEND_TEST\n@\n");
    scratch_edit(NOTE, "Bolts hold.", "Bolts hold.\ntest: holds");
    scratch_commit("Add tests");
    TRY_ALL(edits);
    scratch_edit(suite, "m > 0", "m >= 0");
    assert_contains(tree_text(expect_kinds("test-weakened", 0), "message"),
        "The FACT bolts rests on it.");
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
    assert_contains(tree_text(expect_kinds("row-filed", 0), "message"), "Its change is not shipped.");
    scratch_edit("register/T-3.nw", "status: foreign", "status: active");
    assert_run(PLUMBLINE("review", "HEAD", "--format=json"), 0, "now departs from the chapter at");
    scratch_edit("register/T-3.nw", "status: active", "status: foreign");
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
    expect_kinds("retired-by-hand row-retired", 0);
    scratch_commit("Retire T-2\n\nT-2: A door that differs\n\nIn a clean copy:\n  Built: make");
    change = json_array_get(json_object_get(scratch_json(PLUMBLINE("review", "HEAD~",
                                                "--format=json")),
                                "changes"),
        0);
    ck_assert_str_eq(tree_text(change, "kind"), "row-retired");
    assert_run(RUN("git", "reset", "-q", "HEAD~"), 0, "");
    ck_assert_str_eq(tree_text(change, "old"), "return door->angle > 0;");
    ck_assert_str_eq(tree_text(change, "new"), "return true;");
    try_edit((Edit){ROW, "[locks]", "[inference]\nsettle: A trace.",
        "status-flipped row-changed row-retired", 1});
    scratch_commit("Retire");
    assert_run(PLUMBLINE("review", "HEAD~", "HEAD"), 0, "No commit of 'plumbline retire' backs");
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
    add_test("review", exchanges_and_moves_are_told_apart, 1);
    add_test("review", a_renamed_variable_is_one_item_and_broken_rows_are_named, 1);
    add_test("review", pragmas_and_edits_to_generated_files_are_reported, 1);
    add_test("review", tests_that_assert_less_are_reported, 1);
    add_test("review", edits_to_rows_and_pins_are_reported, 1);
    add_test("review", a_retirement_differs_from_a_flipped_status, 1);
    add_test("review", edits_to_what_the_code_is_held_to_are_reported, 1);
}

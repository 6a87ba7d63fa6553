/* Generated from spec/compiler/index/70-evidence-tests.nw; edit that file, not this one. */
#include "compiler_note.h"
#include "index/evidence.h"
#include "index/index.h"

START_TEST(the_index_holds_the_evidence)
{
    note_start();
    Process run = PLUMBLINE("check", "--format=json");
    assert_run(run, 0, "");
    json_t *index = scratch_json(run);
    json_t *claim = tree_find(json_object_get(index, "claims"), "id", "swings");
    ck_assert_str_eq(tree_text(claim, "statement"), "It swings: both ways.");
    ck_assert_str_eq(join(tree_texts(json_object_get(claim, "sources"), "source"), "|"),
        "Door::port|Beta");
    ck_assert_str_eq(join(tree_texts(json_object_get(claim, "dependents"), "name"), " "),
        "oiled stuck");
    json_t *pins = json_object_get(index, "pins");
    ck_assert_str_eq(join(tree_texts(json_object_get(json_array_get(pins, 0), "listing"), "text"),
                         "; "),
        "fnstsw ax; test ah, 0x41; jp 0x401033");
    ck_assert_str_eq(tree_text(json_array_get(pins, 1), "bytes"), "00 00 b4 42");
    ck_assert_uint_eq(tree_number(json_object_get(json_object_get(index, "totals"), "grades"),
                          "bytes"),
        1);
}
END_TEST

static const struct {
    const char *old, *replacement, *message;
} faults[] = {
    {"retail: Door::open @0x0040100a L12\npin: lock\ntest: capped\n", "",
        NOTE ":5:1: error: the FACT 'swings' needs"},
    {"settle: Listen to it.", "settle:", "must say what would settle it"},
    {"refuted-by: swings\n", "", "must name the claim that refuted it"},
    {"refuted-by: swings", "refuted-by: stuck", "no evidence about itself"},
    {"REFUTED: It is stuck.", "FACT: It is stuck.\ntest: capped", "must be marked REFUTED"},
    {"rests-on: swings", "rests-on: stuck", "this claim rests on the refuted claim 'stuck'"},
    {"test: capped", "rests-on: oiled", "a FACT cannot rest on the INFERENCE 'oiled'"},
    {"INFERENCE: It is oiled.", "INFERENCE: It is oiled.\nFACT: Surely.", "exactly one statement"},
    {"settle:", "setle:", "no key 'setle'; did you mean 'settle'?"},
    {"  ways.", "ways.", NOTE ":7:1: error: expected 'key: text'"},
    {"claim oiled", "claim swings", "another claim block has the id 'swings'"},
    {"claim oiled", "claim well oiled", "must be followed by an id"},
    {"pin: lock", "pin: locks", "no bytes block has the id 'locks'; did you mean 'lock'?"},
    {"test: capped", "test: uncapped", "no document has a test or a suite named 'uncapped'"},
    {"@0x0040100a L12", "@0x0040110a L12", "lies in Door::cost, not in Door::open"},
    {"@0x0040100a L12", "@0x0040100a L99", "L99 is not a line of Door::open"},
    {"7a 05", "7a", "the instruction at 0x0040102c (7a) is cut short"},
    {"7a 05", "7a 05\ncut: It is not.", "its last instruction is whole"},
    {"7a 05", "7a 05 ff ff 90", "are no instruction"},
    {"7a 05", "7a 5", "odd number of digits"},
    {"greater unordered", "greater", "is taken on 'greater unordered', not on 'greater'"},
    {"7a 05", "7b 05", "is taken on 'less equal'"},
    {"f6 c4 41", "83 f9 41", "no floating-point jump"},
    {"@0x00401027", "@0x00401028", DOOR ":"},
    {"@0x00401027", "@0x00401009", "0x0040100a is inside the instruction at 0x00401009 (fnstsw ax)"},
    {"@0x00401027", "@0x004010c4", "run past the end of Door::open"},
    {"@0x00402000", "@0x0040102d", "which is 05 in the pin 'lock'"},
    {"float: 90", "float: 1e99", "expected a finite number"},
    {"float: 90", "float: 90\ncode: 90", "just one of"},
    {"```guard", "```Guard", "write 'guard' in lower case"},
    {"why: The hinge bends.\n", "", "needs never:, why:"},
    {"chunk: open the door", "chunk: shut the door", "no chunk named 'shut the door'"},
    {"chunk: open the door", "function: door_shut",
        "names door_shut, but no gated file has such a function"},
    {"chunk: open the door", "row: T-9", "there is no row T-9"},
    {"Door.angle", "Door.angel", "no gated function writes such a field"},
    {"only door_open calls", "door_open calls", "expected 'only F, G call H'"},
    {"only door_open calls", "only door_open reaches", "expected 'only F, G call H'"},
};

START_TEST(each_fault_of_a_block_is_reported)
{
    note_start();
    const char *sound = scratch_read(NOTE);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        scratch_write(NOTE, sound);
        scratch_edit(NOTE, faults[i].old, faults[i].replacement);
        assert_run(PLUMBLINE("check"), 1, faults[i].message);
    }
}
END_TEST

START_TEST(no_break_spaces_are_blanks)
{
    note_start();
    const char *plain = PLUMBLINE("check", "--format=json").out.data;
    scratch_write(NOTE,
        replace_all(replace_all(scratch_read(NOTE), " ", "\u00a0"), "title:\u00a0", "title: "));
    ck_assert(equal(PLUMBLINE("check", "--format=json").out.data, plain));
}
END_TEST

START_TEST(a_pin_may_admit_that_it_is_cut)
{
    note_start();
    scratch_edit(NOTE, "7a 05\n", "7A\ncut: The rest was not quoted.\n");
    assert_run(PLUMBLINE("check"), 0, "");
}
END_TEST

START_TEST(a_chapter_may_mention_a_refuted_claim_but_not_rest_on_it)
{
    note_start();
    scratch_edit(DOOR, "A door swings.",
        "It [swings](claim:swings), [always](refuted:stuck); write `[x](claim:ID)`.");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit(DOOR, "(refuted:stuck)", "(claim:stuck) [a](refuted:oiled) [b](guard:gone)");
    Process run = PLUMBLINE("check");
    assert_run(run, 1, DOOR ":5:37: error: this document rests on the refuted claim 'stuck'");
    assert_run(run, 1, "calls 'oiled' refuted, but its standing is INFERENCE");
    assert_run(run, 1, "no guard block has the id 'gone'");
}
END_TEST

START_TEST(a_row_names_evidence_that_stands)
{
    note_start();
    scratch_edit("register/T-1.nw", "[decompile]", "[notes/hinge]");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit(NOTE, "FACT: It swings", "refuted-by: oiled\nREFUTED: It swings");
    assert_run(PLUMBLINE("check"), 1, "this row rests on the refuted claim 'swings'");
    scratch_edit("register/T-1.nw", "notes/hinge", "notes/hinges");
    assert_run(PLUMBLINE("check"), 1, "did you mean 'notes/hinge'?");
    scratch_edit("register/T-1.nw", "notes/hinges", "inference");
    assert_run(PLUMBLINE("check"), 1, "T-1 is an inference, so it must say what would settle it");
    scratch_edit("register/T-1.nw", "evidence: [inference]\n", "");
    assert_run(PLUMBLINE("check"), 1, "T-1 names no evidence");
}
END_TEST

START_TEST(a_pinned_constant_must_match_the_name_of_its_literal)
{
    note_start();
    scratch_edit(SYMBOLS, "\tart\n", "\tart\n0x00402000\t4\t__real@42b40000\t\t\tart\n");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit(NOTE, "float: 90", "double: 90");
    assert_run(PLUMBLINE("check"), 1, "would be __real@4056800000000000");
}
END_TEST

START_TEST(a_breach_of_a_guard_is_reported_with_its_reason)
{
    note_start();
    scratch_edit(DOOR, "    switch (kind) {",
        "    Door door;\n    door.angle = twice(kind);\n    switch (door.angle) {");
    Process run = PLUMBLINE("check");
    assert_run(run, 1,
        format("%s1: error: door_cost writes Door.angle", place_of(DOOR, "door.angle = twice")));
    assert_run(run, 1,
        "door_cost calls twice, against the guard 'no-shoving'. Never: Shove it. The hinge bends.");
}
END_TEST

START_TEST(a_guard_follows_calls_and_spares_rows)
{
    note_start();
    scratch_edit(NOTE, "only door_open calls twice",
        "door_cost never reaches twice\nrule: door_open never, twice calls door_cost");
    door_row("T-2", "active", "push--;", "push -= door_cost(1);");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_edit(DOOR, "return 5;", "return door_open(0, 1);");
    assert_run(PLUMBLINE("check"), 1, "(door_cost -> door_open -> twice)");
}
END_TEST

/* What stands in the way of retiring T-1 when it has this evidence, or "". */
static const char *objection_to(const char *evidence)
{
    const char *row = scratch_read("register/T-1.nw");
    scratch_edit("register/T-1.nw", "[decompile]", evidence);
    const Project *project = project_open();
    Diagnostics said = {0};
    divert_diagnostics(&said);
    const bool permitted =
        evidence_permits_retiring(model_of_evidence(project), project_row(project, "T-1"));
    divert_diagnostics(NULL);
    scratch_write("register/T-1.nw", row);
    ck_assert_int_eq(permitted, said.count == 0);
    return said.count ? format("%s %s", said.at[0].message, LAST(said).message) : "";
}

START_TEST(only_a_fact_can_retire_a_row)
{
    note_start();
    ck_assert_str_eq(objection_to("[decompile]"), "");
    ck_assert_str_eq(objection_to("[oiled, swings]"), "");
    assert_contains(objection_to("[oiled]"), "inference alone");
    assert_contains(objection_to("[oiled]"), "Listen to it.");
    assert_contains(objection_to("[inference]\nsettle: Ask."), "inference alone");
    assert_contains(objection_to("[stuck, swings]"), "a refuted claim");
    assert_contains(objection_to("[]"), "no evidence");
}
END_TEST

START_TEST(a_new_note_passes_the_check_and_is_no_fact_yet)
{
    note_start();
    assert_run(PLUMBLINE("new", "--note", "draught", "--title", "Why: \"cold\"?"), 0, "");
    assert_run(PLUMBLINE("check"), 0, "");
    assert_contains(objection_to("[notes/draught]"), "inference alone");
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("evidence", the_index_holds_the_evidence, 1);
    add_test("evidence", each_fault_of_a_block_is_reported, 1);
    add_test("evidence", no_break_spaces_are_blanks, 1);
    add_test("evidence", a_pin_may_admit_that_it_is_cut, 1);
    add_test("evidence", a_chapter_may_mention_a_refuted_claim_but_not_rest_on_it, 1);
    add_test("evidence", a_row_names_evidence_that_stands, 1);
    add_test("evidence", a_pinned_constant_must_match_the_name_of_its_literal, 1);
    add_test("evidence", a_breach_of_a_guard_is_reported_with_its_reason, 1);
    add_test("evidence", a_guard_follows_calls_and_spares_rows, 1);
    add_test("evidence", only_a_fact_can_retire_a_row, 1);
    add_test("evidence", a_new_note_passes_the_check_and_is_no_fact_yet, 1);
}

/* Generated from spec/notes/90-do-not-retry.nw; edit that file, not this one. */
#include "compiler_door.h"

#define TREES "spec/physics/45-meeting-a-shape.nw"

START_TEST(a_sliding_normal_set_by_a_tree_fails_the_check)
{
    scratch_start(NULL);
    assert_run(RUN("cp", "-R", source_path("spec"), source_path("register"),
                   source_path(SETTINGS_FILE), "."),
        0, "");
    scratch_edit(TREES, "«ask for a landing if the foot hits a polygon»=\n",
        "«ask for a landing if the foot hits a polygon»=\n"
        "set_sliding_normal(&t->record, (Vec3){1, 0, 0});\n"
        "t->record.sliding_normal.x = 1;\n"
        "t->record.has_sliding_normal = true;\n");
    Process run = PLUMBLINE("check");
    assert_run(run, 1, "wedges the body in empty space");
    assert_run(run, 1, place_of(TREES, "set_sliding_normal(&t->record, (Vec3){1"));
    assert_run(run, 1, place_of(TREES, "sliding_normal.x = 1"));
    assert_run(run, 1, place_of(TREES, "has_sliding_normal = true"));
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("spec_guards", a_sliding_normal_set_by_a_tree_fails_the_check, 1);
}

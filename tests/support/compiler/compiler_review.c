/* Generated from spec/compiler/review/70-testing-the-review.nw; edit that file, not this one. */
#include "compiler_review.h"

void review_start(void)
{
    door_start();
    door_row("T-2", "active", "return true;", "return door->angle > 0;");
    scratch_edit(".plumbline.yaml",
        "scopes:", "review:\n  recorded: [recorded]\n  prose: [about]\nscopes:");
    scratch_write(".gitignore", "build/\n");
    scratch_write(RECORD, "{\"about\": \"A swing.\",\n\"steps\": [\n{\"angle\": 6}]}\n");
    scratch_write(NOTE,
        "```claim bolts\nFACT: Bolts hold.\nretail: Door::open @0x00401000 L12\n```\n\n"
        "```claim locks\nFACT: Locks hold.\nretail: Door::open @0x00401000 L12\n```\n\n"
        "```guard prices\nnever: Round a price.\nwhy: Players notice.\nchunk: price the "
        "door\n```\n\n"
        "```bytes push-test\nat: Door::open @0x00401040\ncode: 85 c0 7e 05\nsource: A "
        "test.\n```\n");
    scratch_edit(ROW, "[decompile]", "[locks]");
    assert_run(PLUMBLINE("tangle"), 0, "");
    assert_run(PLUMBLINE("check"), 0, "");
    scratch_commit("Start");
}

void review_reset(void)
{
    assert_run(RUN("git", "reset", "-q", "--hard"), 0, "");
    assert_run(RUN("git", "clean", "-q", "-f", "-d", "-e", "build"), 0, "");
}

const json_t *expect_kinds(const char *kinds, int status)
{
    const Process run = PLUMBLINE("review", "HEAD", "--format", "json");
    const json_t *changes = json_object_get(scratch_json(run), "changes");
    const char *found = join(tree_texts(changes, "kind"), " ");
    ck_assert_msg(equal(found, kinds), "'%s', not '%s':\n%.900s", found, kinds, run.out.data);
    assert_run(run, status, "");
    return json_array_get(changes, 0);
}

/* Generated from spec/tools/42-run-and-check.nw; edit that file, not this one. */
#include "command.h"
#include "scene.h"

static Status run_scene(const Arguments *arguments)
{
    if (arguments->operand_count != 1)
        return misuse(arguments->command, "`run` takes one scene, not %zu", arguments->operand_count);
    Scene *scene = scene_load(arguments->operands[0], stderr);
    const unsigned counting = option_text(arguments, "ignore-calls") ? 0 : PLAY_COUNTING_CALLS;
    const bool ok = scene && scene_play(scene, PLAY_FREELY | counting);
    if (ok)
        scene_write(scene, stdout);
    scene_free(scene);
    return ok ? STATUS_OK : STATUS_MISUSE;
}

static const Option options[] = {
    {"ignore-calls", NULL, "leave out the call counts"},
    {NULL, NULL, NULL},
};

const Command run_command =
    {"run", "SCENE", "Print the scene with every step's result filled in", options, run_scene};

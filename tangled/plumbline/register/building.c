/* Generated from spec/compiler/register/53-mutants.nw; edit that file, not this one. */
#include "base/base.h"
#include "register/workshop.h"
#include "tangle/tangle.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Commands that each make one file on the bench, and where those files belong. */
typedef struct {
    const Workshop *workshop;
    LIST(Process) commands;
    Strings made, targets;
    Map ordered; /* the targets, as a set */
    Map *faults; /* from a target that could not be made to the reason */
} Wave;

static bool still_to_order(const Wave *wave, const char *target)
{
    return !map_get(&wave->ordered, target) && !cache_has(target);
}

static const char *draft_of(const Wave *wave, const char *target)
{
    return format("%s/draft-%s", wave->workshop->bench, path_name(target));
}

static void order(Wave *wave, const char *target, Process command)
{
    map_put(&wave->ordered, target, target);
    PUSH(wave->commands, command);
    PUSH(wave->made, draft_of(wave, target));
    PUSH(wave->targets, target);
}

static void run_wave(Wave *wave, const char *label)
{
    process_run_all(wave->commands.at, wave->commands.count, label);
    for (size_t i = 0; i < wave->commands.count; i++) {
        const char *target = wave->targets.at[i];
        if (wave->commands.at[i].status != 0)
            map_put(wave->faults, target, process_outcome(&wave->commands.at[i]));
        else if (rename(wave->made.at[i], target) != 0)
            map_put(wave->faults, target, format("cannot keep %s: %s", target, strerror(errno)));
    }
    *wave = (Wave){.workshop = wave->workshop, .faults = wave->faults};
}

/* Writes a unit's inputs, with #line, in a folder that is its program's own. */
static bool lay_out(const Unit *unit, const char *folder)
{
    EACH (input, unit->inputs) {
        const char *path = path_join(folder, (*input)->path);
        if (!file_exists(path) && !write_text(path, output_with_lines(*input)))
            return false;
    }
    return true;
}

static void order_objects(Wave *wave, const Program *program, Units units)
{
    const Workshop *workshop = wave->workshop;
    const char *folder = format("%s/%s.sources", workshop->bench, program->key);
    EACH (unit, units) {
        const char *target = cache_path(workshop, unit->key, ".o");
        if (!still_to_order(wave, target) || wave->faults->entries.count)
            continue;
        Process compiler = {.folder = folder};
        strings_append(&compiler.arguments, workshop->compile);
        if (unit->optimised)
            strings_append(&compiler.arguments, workshop->optimise);
        strings_append(&compiler.arguments,
            STRINGS("-c", "-o", draft_of(wave, target), unit->source->path));
        if (lay_out(unit, folder))
            order(wave, target, compiler);
        else
            map_put(wave->faults, target, "its sources could not be written");
    }
}

/* The paths of the units' objects. If one was not made, the program has that fault. */
static Strings objects_of(const Wave *wave, Program *program, Units units)
{
    Strings paths = {0};
    EACH (unit, units) {
        PUSH(paths, cache_path(wave->workshop, unit->key, ".o"));
        if (!program->fault)
            program->fault = map_get(wave->faults, LAST(paths));
    }
    return paths;
}

static const char *order_archive(Wave *wave, Program *program)
{
    Strings objects = objects_of(wave, program, program->library);
    Digest digest = {0};
    digest_add_text(&digest, join(objects, "\n"));
    const char *target = format("%s/%s.a", wave->workshop->bench, digest_hex(digest));
    Process archiver = {.arguments = STRINGS("ar", "rcsT", draft_of(wave, target))};
    strings_append(&archiver.arguments, objects);
    if (!program->fault && still_to_order(wave, target))
        order(wave, target, archiver);
    return target;
}

static void order_link(Wave *wave, Program *program, const char *archive)
{
    Process linker = {.folder = wave->workshop->project->root};
    program->path = path_join(wave->workshop->bench, program->key);
    strings_append(&linker.arguments, wave->workshop->link);
    strings_append(&linker.arguments, STRINGS("-o", draft_of(wave, program->path)));
    strings_append(&linker.arguments, objects_of(wave, program, program->parts));
    PUSH(linker.arguments, archive);
    strings_append(&linker.arguments, program->libraries);
    if (!program->fault)
        program->fault = map_get(wave->faults, archive);
    if (!program->fault && still_to_order(wave, program->path))
        order(wave, program->path, linker);
}

void programs_build(Workshop *workshop, Programs programs)
{
    Wave wave = {.workshop = workshop, .faults = NEW(Map)};
    EACH (program, programs) {
        order_objects(&wave, *program, (*program)->library);
        order_objects(&wave, *program, (*program)->parts);
    }
    workshop->compiled += wave.commands.count;
    run_wave(&wave, "compiling");
    const char **archives = allocate_array(programs.count, sizeof *archives);
    for (size_t i = 0; i < programs.count; i++)
        archives[i] = order_archive(&wave, programs.at[i]);
    run_wave(&wave, NULL);
    for (size_t i = 0; i < programs.count; i++)
        order_link(&wave, programs.at[i], archives[i]);
    run_wave(&wave, "linking");
    EACH (program, programs)
        if (!(*program)->fault)
            (*program)->fault = map_get(wave.faults, (*program)->path);
}

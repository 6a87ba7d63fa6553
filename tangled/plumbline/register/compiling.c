/* Generated from spec/compiler/register/14-compiling.nw; edit that file, not this one. */
#include "register/compiling.h"

/* Commands that each make one file in the scratch folder, and where those files belong. */
typedef struct {
    const Builder *builder;
    LIST(Process) commands;
    Strings targets;
    Map seen; /* the targets that have been asked about, as a set */
    Map *faults; /* from a target that could not be made to the reason */
} Wave;

static bool still_to_order(Wave *wave, const char *target)
{
    return map_add(&wave->seen, target, target) &&
        !(path_is_under(target, wave->builder->scratch) ? file_exists(target) : cache_holds(target));
}

static const char *draft_of(const Wave *wave, const char *target)
{
    return format("%s/draft-%s", wave->builder->scratch, path_name(target));
}

static void order(Wave *wave, const char *target, Process command)
{
    PUSH(wave->commands, command);
    PUSH(wave->targets, target);
}

static void run_wave(Wave *wave, const char *label)
{
    process_run_all(wave->commands.at, wave->commands.count, label);
    for (size_t i = 0; i < wave->commands.count; i++) {
        const char *target = wave->targets.at[i];
        if (wave->commands.at[i].status != 0)
            map_put(wave->faults, target, process_outcome(&wave->commands.at[i]));
        else if (rename(draft_of(wave, target), target) != 0)
            map_put(wave->faults, target, format("cannot keep %s: %s", target, strerror(errno)));
        else if (!path_is_under(target, wave->builder->scratch))
            cache_seal(target);
    }
    *wave = (Wave){.builder = wave->builder, .faults = wave->faults};
}

static void inherit_fault(const Wave *wave, Program *program, const char *target)
{
    if (!program->fault)
        program->fault = map_get(wave->faults, target);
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
    const char *folder = format("%s/%s.sources", wave->builder->scratch, program->key);
    EACH (unit, units) {
        if (!still_to_order(wave, unit->object))
            continue;
        Process compiler = {.folder = folder};
        strings_append(&compiler.arguments, wave->builder->compile);
        if (unit->optimised)
            strings_append(&compiler.arguments, wave->builder->optimise);
        strings_append(&compiler.arguments,
            STRINGS("-c", "-o", draft_of(wave, unit->object), unit->source->path));
        if (!wave->faults->entries.count && lay_out(unit, folder))
            order(wave, unit->object, compiler);
        else
            map_put(wave->faults, unit->object, "its sources could not be written");
    }
}

static Strings objects_of(const Wave *wave, Program *program, Units units)
{
    Strings paths = {0};
    EACH (unit, units) {
        PUSH(paths, unit->object);
        inherit_fault(wave, program, unit->object);
    }
    return paths;
}

static const char *order_archive(Wave *wave, Program *program)
{
    Strings objects = objects_of(wave, program, program->library);
    Digest digest = {0};
    digest_add_text(&digest, join(objects, "\n"));
    const char *target = format("%s/%s.a", wave->builder->scratch, digest_hex(digest));
    Process archiver = {0};
    strings_append(&archiver.arguments, wave->builder->archive);
    strings_append(&archiver.arguments, STRINGS("rcsT", draft_of(wave, target)));
    strings_append(&archiver.arguments, objects);
    if (!program->fault && still_to_order(wave, target))
        order(wave, target, archiver);
    return target;
}

static void order_link(Wave *wave, Program *program, const char *archive)
{
    Process linker = {.folder = wave->builder->project->root};
    program->path = path_join(wave->builder->scratch, program->key);
    strings_append(&linker.arguments, wave->builder->link);
    strings_append(&linker.arguments, STRINGS("-o", draft_of(wave, program->path)));
    strings_append(&linker.arguments, objects_of(wave, program, program->parts));
    PUSH(linker.arguments, archive);
    strings_append(&linker.arguments, program->libraries);
    inherit_fault(wave, program, archive);
    if (!program->fault && still_to_order(wave, program->path))
        order(wave, program->path, linker);
}

void programs_build(Builder *builder, Programs programs)
{
    Wave wave = {.builder = builder, .faults = NEW(Map)};
    EACH (program, programs) {
        order_objects(&wave, *program, (*program)->library);
        order_objects(&wave, *program, (*program)->parts);
    }
    builder->compiled += wave.commands.count;
    run_wave(&wave, "compiling");
    Strings archives = {0};
    EACH (program, programs)
        PUSH(archives, order_archive(&wave, *program));
    run_wave(&wave, NULL);
    for (size_t i = 0; i < archives.count; i++)
        order_link(&wave, programs.at[i], archives.at[i]);
    run_wave(&wave, "linking");
    EACH (program, programs)
        inherit_fault(&wave, *program, (*program)->path);
}

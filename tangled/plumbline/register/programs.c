/* Generated from spec/compiler/register/12-programs.nw; edit that file, not this one. */
#include "register/programs.h"

#include <fnmatch.h>

/* A generated file's digest, and the positions among the outputs of the files that it includes. */
typedef struct Source {
    Digest digest;
    LIST(size_t) includes;
} Source;

static void add_included(Source *source, const Tangle *tangle, const Output *from,
    const char *operand)
{
    bool spelt_out = *operand == '"' || *operand == '<';
    const char *name = spelt_out ? text_until(operand + 1, "\">\n") : "";
    const Output *beside =
        *operand == '"' ? tangle_output(tangle, path_join(path_folder(from->path), name)) : NULL;
    EACH (output, tangle->outputs)
        if (beside ? output == beside : !spelt_out || equal(path_name(output->path), path_name(name)))
            PUSH(source->includes, (size_t)(output - tangle->outputs.at));
}

static Source *read_source(const Tangle *tangle, const Output *output)
{
    Source *source = NEW(Source);
    bool lines_matter = starts_with(output->path, "tests/") || strstr(output->text, "__LINE__");
    digest_add_text(&source->digest, output->path);
    digest_add_text(&source->digest, lines_matter ? output_with_lines(output) : output->text);
    for (const char *at = output->text; (at = strchr(at, '#'));) {
        at += 1 + indentation(at + 1);
        if (starts_with(at, "include"))
            add_included(source, tangle, output, at + 7 + indentation(at + 7));
    }
    return source;
}

/* One build, and what is known of the files that its rows changed. */
typedef struct {
    const Builder *builder;
    const Tangle *tangle;
    Source **changed;
} Reading;

static void add_input(const Reading *reading, Unit *unit, Digest *digest, size_t index)
{
    const Output *output = &reading->tangle->outputs.at[index];
    if (CONTAINS(unit->inputs, output))
        return;
    PUSH(unit->inputs, output);
    Source **known = output->changed_by_rows ? reading->changed : reading->builder->pure_sources;
    if (!known[index])
        known[index] = read_source(reading->tangle, output);
    digest_add(digest, &known[index]->digest, sizeof(Digest));
    unit->optimised &= !output->changed_by_rows;
    EACH (included, known[index]->includes)
        add_input(reading, unit, digest, *included);
}

static Unit plan_unit(const Reading *reading, const Output *source)
{
    Unit unit = {.source = source, .optimised = !starts_with(source->path, "tests/")};
    Digest digest = reading->builder->tools;
    add_input(reading, &unit, &digest, (size_t)(source - reading->tangle->outputs.at));
    unit.object = cache_path(reading->builder->cache, digest, ".o");
    const char *lender = reading->builder->lender;
    if (lender && cache_holds(cache_path(lender, digest, ".o")))
        unit.object = cache_path(lender, digest, ".o");
    return unit;
}

static bool matches_any(Strings patterns, const char *path)
{
    EACH (pattern, patterns)
        if (fnmatch(*pattern, path, FNM_PATHNAME) == 0)
            return true;
    return false;
}

Program *program_plan(Builder *builder, const Tangle *tangle, Strings parts, Strings patterns)
{
    Reading reading = {builder, tangle, NEW_ARRAY(Source *, tangle->outputs.count)};
    Program *program = NEW(Program);
    strings_append(&program->libraries, builder->libraries);
    Digest digest = {0};
    digest_add_text(&digest, join(program->libraries, "\n"));
    EACH (output, tangle->outputs) {
        bool whole = strings_contain(parts, output->path);
        if (!whole && !(ends_with(output->path, ".c") && matches_any(patterns, output->path)))
            continue;
        Units *units = whole ? &program->parts : &program->library;
        PUSH(*units, plan_unit(&reading, output));
        digest_add_text(&digest, path_name(LAST(*units).object));
    }
    program->key = digest_hex(digest);
    return program;
}

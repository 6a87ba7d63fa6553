/* Generated from spec/compiler/tangle/90-benchmark.nw; edit that file, not this one. */
/* Times plumbline against its yardsticks. Usage, at a project's top: compiler PLUMBLINE */
#include "base/base.h"
#include "index/survey.h"
#include "generate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *plumbline;

#define ROUNDS 5

/* Runs a command in a folder, and returns the seconds that it took. */
static double run(const char *folder, Strings arguments)
{
    Process process = {.arguments = arguments, .folder = folder};
    double start = seconds_now();
    if (!process_require(&process))
        exit(2);
    return seconds_now() - start;
}

static void keep_least(double *least, double value)
{
    *least = *least > 0 && *least < value ? *least : value;
}

static void print_ratio(const char *what, double ours, double theirs, const char *unit, double aim)
{
    printf("%-46s %6.2f %-2s %6.2f %-2s %6.2f", what, ours, unit, theirs, unit, ours / theirs);
    puts(aim > 0 ? format("  %g%s", aim, ours > aim * theirs ? ", MISSED" : "") : "");
    fflush(stdout);
}

/* Edits one line of the document behind a generated file, then times tangle and check. */
static double edit_and_check(const Project *project, const Output *output, int round)
{
    const char *path = project_path(project, output->root->blocks.at[0]->document->path);
    const char *opening = format("<<%s>>=\n", output->path), *text = read_text(path, path);
    write_text(path, replace_all(text, opening, format("%s#define EDIT_%d\n", opening, round)));
    return run(project->root, STRINGS(plumbline, "tangle")) +
        run(project->root, STRINGS(plumbline, "check"));
}

/* How many gated files name a header. */
static size_t includers(const Tangle *pure, const Output *header)
{
    size_t count = 0;
    const char *line = format("#include \"%s\"", path_name(header->path));
    EACH (output, pure->outputs)
        count += is_gated(pure->project, output->path) && strstr(output->text, line);
    return count;
}

static void measure_checking(Project *project)
{
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    const Output *source = NULL, *header = NULL;
    Strings clang = STRINGS("clang", "-fsyntax-only", "-Itangled/include");
    EACH (folder, yaml_list(project->settings, "gated"))
        PUSH(clang, format("-I%s", *folder));
    EACH (output, pure->outputs) {
        if (!is_gated(project, output->path))
            continue;
        if (ends_with(output->path, ".c")) {
            PUSH(clang, output->path);
            source = source && source->size > output->size ? source : output;
        } else if (!header || includers(pure, output) > includers(pure, header)) {
            header = output;
        }
    }
    double parse = 0, cold = 0, edit = 0, wide_edit = 0;
    for (int round = 0; source && header && round < ROUNDS; round++) {
        keep_least(&parse, run(project->root, clang));
        remove_tree(project_path(project, "build/cache"));
        keep_least(&cold, run(project->root, STRINGS(plumbline, "check")));
        run(project->root, STRINGS(plumbline, "tangle"));
        keep_least(&edit, edit_and_check(project, source, round));
        keep_least(&wide_edit, edit_and_check(project, header, round));
    }
    print_ratio("cold check / clang -fsyntax-only", cold, parse, "s", 1.5);
    print_ratio("tangle and check after an edit / the same", edit, parse, "s", 0.5);
    print_ratio("  after an edit to the most included header", wide_edit, parse, "s", 0);
}

static void measure_reviewing(Project *project)
{
    const Output *source = tangle_rows(project, (RowSet){0})->outputs.at;
    while (!in_core(project, source) || !ends_with(source->path, ".c"))
        source++;
    run(project->root, STRINGS("git", "init", "-q"));
    run(project->root, STRINGS("git", "add", SETTINGS_FILE, "spec", "register"));
    run(project->root,
        STRINGS("git", "-c", "user.name=bench", "-c", "user.email=", "-c", "commit.gpgsign=false",
            "commit", "-qm", "Start"));
    const char *path = project_path(project, source->root->blocks.at[0]->document->path);
    const char *opening = format("<<%s>>=\n", source->path);
    write_text(path,
        replace_all(read_text(path, path), opening, format("%s#define EDITED\n", opening)));
    double review = 0, cold = 0;
    for (int round = 0; round < ROUNDS; round++) {
        remove_tree(project_path(project, "build/cache"));
        keep_least(&review, run(project->root, STRINGS(plumbline, "review", "HEAD")));
        keep_least(&cold, run(project->root, STRINGS(plumbline, "check")));
    }
    print_ratio("cold review of one chapter / cold check", review, cold, "s", 2);
}

static void measure_weaving(const Project *project)
{
    double weave = 0, bare = 0;
    Strings caches = STRINGS("site/html", "build/cache", "build/site");
    for (int round = 0; round < 2; round++) {
        double total = 0;
        EACH (document, project->documents)
            total += run(project->root, STRINGS("pandoc", "-f", "commonmark", document->path));
        keep_least(&bare, total);
        EACH (cache, caches)
            remove_tree(project_path(project, *cache));
        keep_least(&weave, run(project->root, STRINGS(plumbline, "weave")));
    }
    print_ratio("full weave / bare Pandoc on each document", weave, bare, "s", 1);
}

/* The seconds and the peak gigabytes of one cold run. */
static void cost_of(const char *folder, const char *command, double cost[2])
{
    remove_tree(path_join(folder, "build"));
    cost[0] = run(folder, STRINGS("time", "-f", "%M", "-o", "peak", plumbline, command));
    cost[1] = strtod(read_text(path_join(folder, "peak"), "peak"), NULL) / (1024 * 1024);
}

static void measure_growth(Project *project)
{
    const char *small = "build/bench/once", *large = "build/bench/tenfold";
    generate_spec(project, 1, small);
    generate_spec(project, 10, large);
    Strings commands = STRINGS("tangle", "check", "weave");
    EACH (command, commands) {
        double once[2], tenfold[2], once_mean = 0, tenfold_mean = 0;
        for (int round = 0; round < 3; round++) {
            cost_of(small, *command, once);
            cost_of(large, *command, tenfold);
            once_mean += once[0] / 3;
            tenfold_mean += tenfold[0] / 3;
        }
        print_ratio(format("%s, ten times the spec / once: time", *command), tenfold_mean, once_mean,
            "s", 12);
        print_ratio("  peak memory", tenfold[1], once[1], "GB", 12);
    }
}

int main(int argc, char **argv)
{
    const char *copy = "build/bench/project";
    plumbline = argc == 2 ? realpath(argv[1], allocate(4096)) : NULL;
    remove_tree(copy);
    if (!plumbline || !make_folders(path_join(copy, "build")))
        return 2;
    run(".", STRINGS("cp", "-R", SETTINGS_FILE, "spec", "register", "site", "tangled", "tests", copy));
    Strings measurements = list_files("build/measured", "");
    if (measurements.count)
        run(".", STRINGS("cp", "-R", "build/measured", path_join(copy, "build")));
    Project *project = project_load(copy);
    if (!project || project->broken)
        return 2;
    printf("%-46s %9s %9s %6s  %s\n", "", "measured", "yardstick", "ratio", "aim");
    measure_checking(project);
    measure_reviewing(project);
    measure_weaving(project);
    measure_growth(project);
    return 0;
}

/* Generated from spec/compiler/register/53-mutants.nw; edit that file, not this one. */
#include "register/workshop.h"

#include "base/base.h"
#include "tangle/tangle.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

Strings setting_words(const Project *project, const char *path, const char *otherwise)
{
    if (json_is_array(yaml_get(project->settings, path)))
        return yaml_list(project->settings, path);
    return split_words(yaml_text(project->settings, path, otherwise));
}

static Strings default_pin_sources(const Project *project)
{
    Strings gated = yaml_list(project->settings, "gated"), patterns = {0};
    EACH (folder, gated)
        PUSH(patterns, path_join(*folder, "*.c"));
    if (!gated.count)
        PUSH(patterns, "tangled/core/*.c");
    PUSH(patterns, "tests/support/*.c");
    return patterns;
}

/* Adds an option for each word. */
static void add_options(Strings *command, const char *option, Strings words)
{
    EACH (word, words)
        PUSH(*command, format("%s%s", option, *word));
}

static void add_search_path(Workshop *workshop)
{
    const Yaml *settings = workshop->project->settings;
    Strings folders = STRINGS("tests"), patterns = {0};
    strings_append(&patterns, workshop->pin_sources);
    strings_append(&patterns, workshop->judge_sources);
    EACH (pattern, patterns)
        if (!strings_contain(folders, path_folder(*pattern)))
            PUSH(folders, path_folder(*pattern));
    add_options(&workshop->compile, "-iquote", folders);
    add_options(&workshop->compile, "-I", yaml_list(settings, "include"));
    add_options(&workshop->compile, "-D", yaml_list(settings, "defines"));
}

static void read_recipe(Workshop *workshop)
{
    const Project *project = workshop->project;
    const Yaml *settings = project->settings;
    if (json_is_object(yaml_get(settings, "mutants")))
        yaml_check_keys(settings, yaml_get(settings, "mutants"),
            STRINGS("compile", "optimise", "link", "libraries", "pins", "seconds"));
    workshop->compile = setting_words(project, "mutants.compile", "cc");
    workshop->optimise = setting_words(project, "mutants.optimise", "");
    workshop->link = setting_words(project, "mutants.link", "cc");
    workshop->libraries = setting_words(project, "mutants.libraries", "-lm");
    workshop->pin_sources = yaml_list(settings, "mutants.pins");
    if (!workshop->pin_sources.count)
        workshop->pin_sources = default_pin_sources(project);
    workshop->judge_sources = yaml_list(settings, "judge.sources");
    char *rest = NULL;
    workshop->time_limit = (double)strtol(yaml_text(settings, "mutants.seconds", "60"), &rest, 10);
    if (*rest || workshop->time_limit < 1)
        report_failure(yaml_place(settings, yaml_get(settings, "mutants.seconds")), "yaml",
            "'seconds' must be a whole number above zero");
    if (!workshop->compile.count || !workshop->link.count)
        report_failure(in_file(SETTINGS_FILE), "yaml", "'compile' and 'link' must name a program");
}

static bool identify_tools(Workshop *workshop)
{
    Process version = {.arguments = STRINGS(workshop->compile.at[0], "--version")};
    if (!process_require(&version))
        return false;
    Strings facts = STRINGS(PLUMBLINE_VERSION, version.out.data, join(workshop->compile, "\n"),
        join(workshop->optimise, "\n"), join(workshop->link, "\n"));
    EACH (fact, facts)
        digest_add_text(&workshop->tools, *fact);
    return true;
}

const char *cache_path(const Workshop *workshop, const char *key, const char *suffix)
{
    return format("%s/%s%s", workshop->cache, key, suffix);
}

bool cache_has(const char *path)
{
    return utimensat(AT_FDCWD, path, NULL, 0) == 0 || file_exists(path);
}

static void drop_unused(const char *cache)
{
    DIR *folder = opendir(cache);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *path = path_join(cache, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && lstat(path, &status) == 0 &&
            time(NULL) - status.st_mtime > 7 * 24 * 3600)
            remove_tree(path);
    }
    if (folder)
        closedir(folder);
}

Workshop *workshop_open(Project *project)
{
    size_t errors = error_count();
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    Workshop *workshop = NEW(Workshop);
    *workshop = (Workshop){.project = project, .cache = project_path(project, "build/mutants")};
    read_recipe(workshop);
    add_search_path(workshop);
    if (!pure || error_count() > errors || !identify_tools(workshop))
        return NULL;
    workshop->pure_sources = NEW_ARRAY(Source *, pure->outputs.count);
    drop_unused(workshop->cache);
    if (make_folders(workshop->cache))
        workshop->bench = mkdtemp(format("%s/bench-XXXXXX", workshop->cache));
    if (!workshop->bench)
        report_failure(in_file("build/mutants"), "write", "cannot work here: %s", strerror(errno));
    return workshop->bench ? workshop : NULL;
}

void workshop_close(const Workshop *workshop)
{
    remove_tree(workshop->bench);
}

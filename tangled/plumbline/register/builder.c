/* Generated from spec/compiler/register/10-builder.nw; edit that file, not this one. */
#include "register/builder.h"

Strings setting_words(const Project *project, const char *path, const char *otherwise)
{
    if (json_is_array(yaml_get(project->settings, path)))
        return yaml_list(project->settings, path);
    return split_words(yaml_text(project->settings, path, otherwise));
}

static Strings pin_sources(const Yaml *settings)
{
    Strings patterns = yaml_list(settings, "mutants.pins");
    if (patterns.count)
        return patterns;
    EACH (folder, yaml_list(settings, "gated"))
        PUSH(patterns, path_join(*folder, "*.c"));
    if (!patterns.count)
        PUSH(patterns, "tangled/core/*.c");
    PUSH(patterns, "tests/support/*.c");
    return patterns;
}

static void read_recipe(Builder *builder)
{
    const Project *project = builder->project;
    const Yaml *settings = project->settings;
    if (json_is_object(yaml_get(settings, "mutants")))
        yaml_check_keys(settings, yaml_get(settings, "mutants"),
            STRINGS("compile", "optimise", "archive", "link", "libraries", "pins", "seconds"));
    builder->compile = setting_words(project, "mutants.compile", "cc");
    builder->optimise = setting_words(project, "mutants.optimise", "");
    builder->archive = setting_words(project, "mutants.archive", "ar");
    builder->link = setting_words(project, "mutants.link", "cc");
    builder->libraries = setting_words(project, "mutants.libraries", "-lm");
    builder->pin_sources = pin_sources(settings);
    builder->judge_sources = yaml_list(settings, "judge.sources");
    uint64_t seconds = 0;
    if (!parse_number(yaml_text(settings, "mutants.seconds", "60"), 10, &seconds) || seconds == 0)
        report_failure(yaml_place(settings, yaml_get(settings, "mutants.seconds")), "yaml",
            "'seconds' must be a whole number above zero");
    builder->time_limit = (double)seconds;
    if (!builder->compile.count || !builder->archive.count || !builder->link.count)
        report_failure(in_file(SETTINGS_FILE), "yaml",
            "'compile', 'archive' and 'link' must name a program");
}

static void add_options(Strings *command, const char *option, Strings words)
{
    EACH (word, words)
        PUSH(*command, format("%s%s", option, *word));
}

static void add_search_path(Builder *builder)
{
    const Yaml *settings = builder->project->settings;
    Strings folders = STRINGS("tests");
    EACH (pattern, builder->pin_sources)
        strings_add_once(&folders, path_folder(*pattern));
    EACH (pattern, builder->judge_sources)
        strings_add_once(&folders, path_folder(*pattern));
    add_options(&builder->compile, "-iquote", folders);
    add_options(&builder->compile, "-I", yaml_list(settings, "include"));
    add_options(&builder->compile, "-D", yaml_list(settings, "defines"));
}

static bool identify_tools(Builder *builder)
{
    Process version = {.arguments = STRINGS(builder->compile.at[0], "--version")};
    if (!process_require(&version))
        return false;
    EACH (fact, STRINGS(PLUMBLINE_VERSION, version.out.data, join(builder->compile, "\n"), join(builder->optimise, "\n"), join(builder->link, "\n")))
        digest_add_text(&builder->tools, *fact);
    return true;
}

Builder *builder_open(Project *project)
{
    size_t errors = error_count();
    const Tangle *pure = tangle_rows(project, (RowSet){0});
    Builder *builder = NEW_WITH(Builder, .project = project);
    read_recipe(builder);
    add_search_path(builder);
    if (!pure || error_count() > errors || !identify_tools(builder))
        return NULL;
    builder->pure_sources = NEW_ARRAY(struct Source *, pure->outputs.count);
    builder->cache = cache_open(project->root, "mutants");
    if (make_folders(builder->cache))
        builder->scratch = g_mkdtemp(format("%s/scratch-XXXXXX", builder->cache));
    if (!builder->scratch)
        report_failure(in_file(builder->cache), "write", "cannot work here: %s", strerror(errno));
    return builder->scratch ? builder : NULL;
}

void builder_close(const Builder *builder)
{
    remove_tree(builder->scratch);
}

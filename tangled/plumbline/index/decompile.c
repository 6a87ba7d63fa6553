/* Generated from spec/compiler/index/23-decompile.nw; edit that file, not this one. */
#include "index/decompile.h"

static unsigned line_in_module(const Symbol *symbol, unsigned line)
{
    return symbol->module_line ? symbol->module_line + line - symbol->first_line : line;
}

const char *decompile_link(const Project *project, const Symbol *symbol, unsigned line)
{
    const char *url = yaml_text(project->settings, "site.decompile", "");
    if (!symbol || !symbol->first_line ||
        !(starts_with(url, "https://") || starts_with(url, "http://")))
        return NULL;
    const unsigned exact = line_in_module(symbol, line ? line : symbol->first_line);
    url = replace_all(url, "{address}", address_text(symbol->address));
    url = replace_all(url, "{line}", format("%u", symbol->first_line));
    url = replace_all(url, "{module_line}", format("%u", exact));
    return replace_all(url, "{module}", kept(g_uri_escape_string(symbol->module, "/", FALSE)));
}

struct DecompileClone {
    const char *folder;
    const char *pattern; /* of a module's path from the top of the whole clone */
    Map modules; /* the Strings of each file that has been read */
};

static bool output_may_be_kept(const Project *project)
{
    const char *target = kept(g_file_read_link("/proc/self/fd/1", NULL));
    return getenv("GITHUB_ACTIONS") || (target && path_is_under(target, project->root));
}

DecompileClone *decompile_open(const Project *project, const char *folder)
{
    DecompileClone *clone = NEW(DecompileClone);
    clone->folder = folder ? folder : getenv("PLUMBLINE_DECOMPILE");
    if (!project || !clone->folder || !*clone->folder)
        return NULL;
    clone->pattern = yaml_text(project->settings, "decompile_file", "{module}.c");
    if (output_may_be_kept(project))
        report_warning(NOWHERE, "decompile",
            "the decompile's lines are not printed in a workflow, or into a file of the project");
    else if (!is_folder(clone->folder))
        report_warning(in_file(clone->folder), "decompile", "this clone of the decompile is no folder");
    else
        return clone;
    return NULL;
}

static Strings read_module(const DecompileClone *clone, const char *module)
{
    const char *path = replace_all(clone->pattern, "{module}", module);
    for (const char *rest = path; rest && !strstr(path, ".."); rest = strchr(rest + 1, '/')) {
        const char *text = file_bytes(format("%s/%s", clone->folder, rest)).data;
        if (text)
            return split_lines(kept(g_utf8_make_valid(text, -1)));
    }
    report_warning(in_file(clone->folder), "decompile", "this clone has no file %s", path);
    return (Strings){0};
}

Strings decompile_lines(DecompileClone *clone, const Symbol *symbol, unsigned line)
{
    const unsigned most_around = 4;
    Strings quoted = {0};
    if (!clone || !symbol || !symbol_has_line(symbol, line))
        return quoted;
    const bool is_unread = map_add(&clone->modules, symbol->module, NEW(Strings));
    Strings *lines = map_get(&clone->modules, symbol->module);
    if (is_unread)
        *lines = read_module(clone, symbol->module);
    const Decision *decision = symbol_decision(symbol, line, NULL);
    const unsigned first =
        decision ? MAX(decision->first_line + most_around, line) - most_around : line;
    const unsigned last = decision ? MIN(decision->last_line, line + most_around) : line;
    for (unsigned at = first; at <= last && line_in_module(symbol, at) <= lines->count; at++)
        PUSH(quoted,
            format("L%u  %s%s", at, at > first ? "  " : "",
                trim(lines->at[line_in_module(symbol, at) - 1])));
    return quoted;
}

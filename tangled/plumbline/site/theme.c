/* Generated from spec/compiler/site/22-theme.nw; edit that file, not this one. */
#include "site/site.h"

static void read_theme_in(Site *site, const char *folder)
{
    Strings names = STRINGS("page.html", "weave.lua", "markdown.lua", "links.lua");
    const Strings assets = list_files(path_join(folder, "assets"), "");
    EACH (asset, assets)
        PUSH(names, format("assets/%s", *asset));
    EACH (name, names) {
        Buffer *file = NEW(Buffer);
        if (map_get(&site->theme, *name) ||
            !read_bytes(path_join(folder, *name), TEXT_FILE_LIMIT, file))
            continue;
        map_put(&site->theme, *name, file);
        if (starts_with(*name, "assets/"))
            map_put(&site->files, format("/%s", *name), file);
    }
}

static void read_extras(Site *site)
{
    const char *setting = site_setting(site, "extras", NULL);
    const char *folder = setting ? project_path(site->project, setting) : NULL;
    const Strings names = folder ? list_files(folder, "") : (Strings){0};
    EACH (name, names) {
        Buffer *file = NEW(Buffer);
        if (read_bytes(path_join(folder, *name), TEXT_FILE_LIMIT, file))
            map_put(&site->files, format("/%s", *name), file);
        else
            report_error(in_file(path_join(setting, *name)), "theme", "this file cannot be read");
    }
}

bool read_theme(Site *site)
{
    const char *program = kept(g_file_read_link("/proc/self/exe", NULL));
    const char *bin = program ? path_folder(program) : "/usr/local/bin", *build = bin;
    const char *installed = path_join(path_folder(bin), "share/plumbline/site");
    while (!equal(build, "/") && !equal(path_name(build), "build"))
        build = path_folder(build);
    read_extras(site);
    read_theme_in(site, project_path(site->project, "site"));
    read_theme_in(site, is_folder(installed) ? installed : path_join(build, "../site"));
    if (file_exists(project_path(site->project, "site/prose.lua")))
        report_warning(in_file("site/prose.lua"), "theme",
            "this filter is not read; to change how prose is read, copy the theme's markdown.lua");
    if (map_get(&site->theme, "page.html") && map_get(&site->theme, "weave.lua"))
        return true;
    report_failure(NOWHERE, "theme",
        "the site's theme is missing: page.html and weave.lua are neither in site/ nor in %s", installed);
    return false;
}

/* Generated from spec/compiler/site/22-theme.nw; edit that file, not this one. */
#include "site/site.h"

static void publish_folder(Site *site, const char *folder, const char *url)
{
    EACH (name, list_files(project_path(site->project, folder), "")) {
        const char *path = path_join(folder, *name);
        Buffer *file = MAP_AT(&site->files, format("%s/%s", url, *name), Buffer);
        if (!(*file = file_bytes(project_path(site->project, path))).data)
            report_error(in_file(path), "theme", "this file cannot be read");
    }
}

static void read_theme_in(Site *site, const char *folder)
{
    publish_folder(site, path_join(folder, "assets"), "/assets");
    folder = project_path(site->project, folder);
    Strings names = list_folder(folder);
    strings_sort(&names);
    EACH (name, names)
        if (regex_matches(*name, "\\.(html|lua)$"))
            map_put(&site->theme, *name, file_bytes(path_join(folder, *name)).data);
}

bool read_theme(Site *site)
{
    const char *program = kept(g_file_read_link("/proc/self/exe", NULL));
    const char *bin = program ? path_folder(program) : "/usr/local/bin", *build = bin;
    const char *installed = path_join(path_folder(bin), "share/plumbline/site");
    while (!equal(build, "/") && !equal(path_name(build), "build"))
        build = path_folder(build);
    if (site_setting(site, "extras", NULL))
        publish_folder(site, site_setting(site, "extras", NULL), "");
    read_theme_in(site, is_folder(installed) ? installed : path_join(build, "../site"));
    read_theme_in(site, "site");
    EACH (old, STRINGS("site/prose.lua", "site/weave.lua", "site/links.lua"))
        if (file_exists(project_path(site->project, *old)))
            report_warning(in_file(*old), "theme", "this filter is not read; to change how prose "
                                                   "is read, copy the theme's markdown.lua");
    if (map_get(&site->theme, "page.html") && map_get(&site->theme, "pages.lua"))
        return true;
    return report_failure(NOWHERE, "theme",
        "the site's theme is missing: page.html and pages.lua are neither in site/ nor in %s",
        installed);
}

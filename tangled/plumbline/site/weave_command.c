/* Generated from spec/compiler/site/10-weave-command.nw; edit that file, not this one. */
#include "index/index.h"
#include "site/site.h"

static Site *open_site(void)
{
    Project *project = project_open();
    Site *site = NEW_WITH(Site, .project = project);
    if (!project || !read_theme(site) || !(site->model = model_open(project)))
        return NULL;
    site->title = site_setting(site, "title", path_name(project->root));
    site->coverage = coverage_read(site->model);
    site->effects = effects_read(project);
    return error_count() == 0 ? site : NULL;
}

/* Brings the site's folder up to date, and counts the files that changed. */
static bool publish(const Site *site, size_t *changed)
{
    const char *folder = project_path(site->project, SITE_FOLDER);
    FileWrites writes = {0};
    EACH (file, site->files.entries) {
        const Buffer *contents = file->value;
        const char *path = format("%s%s", folder, file->key);
        if (!file_holds(path, contents->data, contents->size))
            PUSH(writes, (FileWrite){path, contents->data, contents->size});
    }
    *changed = writes.count;
    if (!write_files(writes))
        return false;
    EACH (name, list_files(folder, ""))
        if (!map_get(&site->files, format("/%s", *name)))
            unlink(path_join(folder, *name));
    return true;
}

static int run_weave(const Invocation *invocation)
{
    Site *site = open_site();
    if (!site)
        return STATUS_FINDINGS;
    plan_pages(site);
    plan_anchors(site);
    EACH (page, site->pages)
        write_job(*page);
    if (!run_pandoc(site))
        return STATUS_FAILURE;
    EACH (page, site->pages)
        take_outline(*page);
    EACH (page, site->pages)
        write_page(*page);
    add_data_files(site);
    check_links(site);
    const bool forced = option_given(invocation, "force") && exit_status() == STATUS_FINDINGS;
    size_t changed = 0;
    if ((error_count() > 0 && !forced) || !publish(site, &changed))
        return STATUS_FINDINGS;
    if (invocation->json)
        print_json(json_pack("{s:s, s:I, s:I}", "site", SITE_FOLDER, "pages",
            (json_int_t)site->pages.count, "written", (json_int_t)changed));
    else
        printf("%s/index.html: %zu pages, %zu file%s written\n", SITE_FOLDER, site->pages.count,
            changed, plural(changed));
    return STATUS_OK;
}

const Command weave_command = {
    .name = "weave",
    .summary = "write the site into " SITE_FOLDER,
    .details = "Coverage, figures and the rows' effects are shown as last measured; `make site`\n"
               "measures them first. A dead link is an error, and then nothing is written.",
    .options = (const Option[]){{"force", NULL, "write the site in spite of dead links"}, {0}},
    .run = run_weave,
};

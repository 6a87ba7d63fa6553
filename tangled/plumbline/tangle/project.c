/* Generated from spec/compiler/tangle/20-project.nw; edit that file, not this one. */
#include "tangle/project.h"

#include "tangle/plan.h"

const char *project_find(void)
{
    const char *here = real_path(".");
    for (const char *folder = here; folder; folder = equal(folder, "/") ? NULL : path_folder(folder))
        if (file_exists(path_join(folder, SETTINGS_FILE)))
            return folder;
    report_failure(NOWHERE, "no-project",
        "there is no " SETTINGS_FILE " here or in any folder above; 'plumbline init' "
        "starts a project");
    return NULL;
}

static const char *const known_settings[] = {
    "binary",
    "gated", "include", "defines", "symbols", "decisions", "decompile_file", "scopes", "solver",
    "retail_names",
    "coverage",
    "witness",
    "mutants",
    "judge",
    "build", "test",
    "review",
    "site",
    "format",
    NULL};

Project *project_settings(const char *root)
{
    Project *project = NEW_WITH(Project, .root = real_path(root));
    if (!project->root) {
        report_failure(in_file(root), "read", "cannot read this folder: %s", strerror(errno));
        return NULL;
    }
    size_t errors = error_count();
    const char *text = read_text(project_path(project, SETTINGS_FILE), SETTINGS_FILE);
    project->settings = yaml_parse(text ? text : "", SETTINGS_FILE, 1);
    if (text && error_count() > errors)
        report_failure(in_file(SETTINGS_FILE), "read",
            "nothing can be done until the settings can be read");
    if (error_count() > errors || !yaml_check_format(project->settings, 1))
        return NULL;
    yaml_check_keys(project->settings, project->settings->root, strings_from(known_settings));
    return project;
}

/* Reads the documents below one of the project's folders. */
static void read_documents(Project *project, const char *folder)
{
    EACH (name, list_files(project_path(project, folder), "")) {
        if (!ends_with(*name, ".nw") && !ends_with(*name, ".md"))
            continue;
        const char *path = path_join(folder, *name), *text = NULL;
        struct stat status;
        if (stat(project_path(project, path), &status) == 0 && !S_ISREG(status.st_mode))
            report_failure(in_file(path), "read", "this is not an ordinary file");
        else
            text = read_text(project_path(project, path), path);
        if (text && strlen(text) > DOCUMENT_LIMIT)
            report_failure(in_file(path), "limit",
                "this document is larger than the limit of 4 MiB; split it");
        PUSH(project->documents, (Document){.path = path, .text = text});
    }
}

Project *project_load(const char *root)
{
    size_t errors = error_count();
    Project *project = root ? project_settings(root) : NULL;
    if (!project)
        return NULL;
    read_documents(project, "spec");
    read_documents(project, "register");
    return error_count() == errors && project_parse(project) ? project : NULL;
}

bool project_parse(Project *project)
{
    size_t errors = error_count();
    if (!documents_parse(project->documents))
        return false;
    EACH (document, project->documents)
        map_put(&project->documents_by_path, document->path, document);
    chunks_link(project);
    project->plan = plan_build(project, (RowSet){0});
    project->expandable = error_count() == errors;
    rows_read(project);
    project->broken = error_count() > errors;
    return true;
}

Project *project_open(void)
{
    Project *project = project_load(project_find());
    return project && !project->broken ? project : NULL;
}

const char *project_path(const Project *project, const char *path)
{
    return path_join(project->root, path);
}

const Document *project_document(const Project *project, const char *path)
{
    return map_get(&project->documents_by_path, path);
}

const Chunk *project_chunk(const Project *project, const char *name)
{
    return map_get(&project->chunks_by_name, name);
}

const Row *project_row(const Project *project, const char *id)
{
    return map_get(&project->rows_by_id, id);
}

/* Generated from spec/compiler/site/50-figures.nw; edit that file, not this one. */
#include "site/figures.h"

#define FIGURES_FOLDER "build/measured/figures"

json_t *figure_request(const Fence *fence)
{
    return yaml_parse(fence->text, fence->document->path, fence->line + 1)->root;
}

static const char *question_of(const json_t *request)
{
    json_t *question = json_deep_copy(request);
    json_object_del(question, "caption");
    return json_dumps(question, JSON_COMPACT | JSON_SORT_KEYS);
}

static const char *answer_path(const Project *project, const json_t *request)
{
    Digest digest = {0};
    digest_add_text(&digest, question_of(request));
    return project_path(project, format(FIGURES_FOLDER "/%s.json", digest_hex(digest)));
}

json_t *figure_answer(const Project *project, const json_t *request)
{
    const Buffer file = file_bytes(answer_path(project, request));
    return json_loads(buffer_text(&file), 0, NULL);
}

json_t *figure_of_row(const Project *project, const Effects *effects, const Row *row)
{
    const Effect *effect = map_get(&effects->by_row, row->id);
    if (!effect || !effect->recording || !yaml_get(project->settings, "site.figure"))
        return NULL;
    json_t *own = yaml_get(row->document->front, "figure");
    json_t *request = json_pack("{ss ss ss ss}", "run", "0", "versus", effect->recording, "label",
        row->id, "caption", format("One run, as retail plays it and as it goes with %s alone.", row->id));
    const Step *step = effect->example.step;
    if (!tree_text(own, "scene"))
        json_object_update(request,
            json_pack("{ss? ss}", "scene", step->scene, "run", format("%u", step->run)));
    if (!tree_text(own, "scene") && !tree_text(own, "run"))
        tree_set(request, "step", tree_string(format("%u", step->number)));
    json_object_update(request, own);
    return request;
}

typedef struct {
    json_t *request;
    Place place;
    const char *stamp;
} Request;

typedef LIST(Request) Requests;

static Requests all_requests(const Project *project)
{
    Requests requests = {0};
    EACH (document, project->documents)
        EACH (fence, document->fences)
            if (equal(fence->kind, "figure"))
                PUSH(requests, (Request){figure_request(fence), {document->path, fence->line, 1}, NULL});
    const Effects effects = effects_read(project);
    EACH (row, project->rows) {
        json_t *figure = figure_of_row(project, &effects, row);
        if (figure)
            PUSH(requests, (Request){figure, in_file(row->document->path), NULL});
    }
    return requests;
}

static const char *stamp_of(const Project *project, json_t *request, Digest digest)
{
    for (void *at = json_object_iter(request); at; at = json_object_iter_next(request, at)) {
        const char *value = json_string_value(json_object_iter_value(at));
        if (value && file_exists(project_path(project, value)))
            digest_add_file(&digest, project_path(project, value));
    }
    return digest_hex(digest);
}

static void keep_answer(const Project *project, const Request *request, const Process *process)
{
    json_t *answer = process->status == 0 ? json_loads(buffer_text(&process->out), 0, NULL) : NULL;
    if (!json_is_array(json_object_get(answer, "pictures"))) {
        unlink(answer_path(project, request->request));
        report_error(request->place, "figure", "this figure was not drawn: %s",
            process->status == 0 ? "the answer has no pictures" : process_outcome(process));
        return;
    }
    json_object_set_new(answer, "stamp", json_string(request->stamp));
    write_text(answer_path(project, request->request), json_dumps(answer, JSON_COMPACT));
}

/* Draws those that have changed, and returns how many they were. */
static size_t draw(const Project *project, Requests requests, Strings command)
{
    Digest program = {0};
    digest_add_text(&program, join(command, " "));
    if (digest_add_file(&program, project_path(project, command.at[0])))
        command.at[0] = project_path(project, command.at[0]);
    LIST(Process) processes = {0};
    Requests stale = {0};
    EACH (request, requests) {
        request->stamp = stamp_of(project, request->request, program);
        if (equal(tree_text(figure_answer(project, request->request), "stamp"), request->stamp))
            continue;
        PUSH(stale, *request);
        PUSH(processes, (Process){.arguments = command, .folder = project->root, .time_limit = 120});
        LAST(processes).input = question_of(request->request);
    }
    process_run_all(processes.at, processes.count, "drawing figures");
    for (size_t i = 0; i < stale.count; i++)
        keep_answer(project, &stale.at[i], &processes.at[i]);
    return stale.count;
}

static int run_figures(const Invocation *invocation)
{
    const Project *project = project_open();
    const Requests requests = project ? all_requests(project) : (Requests){0};
    if (!project || error_count() > 0)
        return STATUS_FINDINGS;
    const Strings command = yaml_list(project->settings, "site.figure");
    if (command.count == 0 && requests.count > 0)
        report_error(requests.at[0].place, "figure",
            "%s names no command to draw figures, under site.figure", SETTINGS_FILE);
    const size_t drawn = command.count > 0 ? draw(project, requests, command) : 0;
    if (invocation->json)
        print_json(json_pack("{s:I, s:I}", "figures", (json_int_t)requests.count, "drawn",
            (json_int_t)drawn));
    else if (error_count() == 0)
        printf("%zu figure%s, %zu drawn\n", requests.count, plural(requests.count), drawn);
    return exit_status();
}

const Command figures_command = {
    .name = "figures",
    .summary = "draw the figures that documents and rows ask for, if they have changed",
    .run = run_figures,
};

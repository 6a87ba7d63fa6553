/* Generated from spec/compiler/register/50-list-command.nw; edit that file, not this one. */
#include "check/cited.h"
#include "index/index.h"
#include "index/model_json.h"
#include "register/function_report.h"

static RowSet rows_concerning(const Model *model, Strings words)
{
    RowSet rows = {0};
    EACH (word, words) {
        EACH (symbol, functions_meant(model, *word))
            EACH (row, rows_touching(model, *symbol))
                PUSH(rows, *row);
        EACH (links, model->rows) {
            Strings names = STRINGS(join(links->row->retail, "\n"));
            EACH (function, links->functions) {
                PUSH(names, (*function)->name);
                EACH (tag, (*function)->tags)
                    strings_append(&names, STRINGS(tag->symbol->name, address_text(tag->symbol->address)));
            }
            if (strcasestr(join(names, "\n"), *word))
                PUSH(rows, links->row);
        }
    }
    return rows;
}

/* Whether nothing is asked for, or one of the row's words is. */
static bool any_is(Strings words, Strings wanted)
{
    EACH (word, words)
        EACH (wish, wanted)
            if (equal_ignoring_case(*word, *wish))
                return true;
    return !wanted.count;
}

/* The values of an option, which must be among the known ones. */
static Strings choices(const Invocation *invocation, const char *option, Strings known)
{
    Strings given = option_values(invocation, option);
    given = given.count ? split(join(given, ","), ',') : given;
    EACH (word, given)
        if (!any_is(known, STRINGS(*word)))
            report_failure(NOWHERE, "usage", "there is no %s '%s'; the register has: %s", option,
                *word, join(known, ", "));
    return given;
}

static RowSet filtered_rows(const Invocation *invocation, Project *project)
{
    Strings statuses = {0}, functions = option_values(invocation, "function");
    for (RowStatus status = ROW_FILED; status <= ROW_FOREIGN; status++)
        PUSH(statuses, row_status_name(status));
    statuses = choices(invocation, "status", statuses);
    const Strings ports = choices(invocation, "port", known_ports(project));
    const Model *model = functions.count ? model_open(project) : NULL;
    const RowSet meant = model ? rows_concerning(model, functions) : (RowSet){0};
    RowSet rows = {0};
    EACH (row, project->rows)
        if (any_is(STRINGS(row_status_name(row->status)), statuses) && any_is(row->ports, ports) &&
            (!model || CONTAINS(meant, row)))
            PUSH(rows, row);
    return rows;
}

static void print_rows(RowSet rows)
{
    size_t id_width = 0, ports_width = 0;
    EACH (row, rows) {
        id_width = MAX(id_width, strlen((*row)->id));
        ports_width = MAX(ports_width, strlen(join((*row)->ports, ",")));
    }
    EACH (row, rows)
        puts(printable(format("%-*s  %-8s  %-*s  %s", (int)id_width, (*row)->id,
            row_status_name((*row)->status), (int)ports_width, join((*row)->ports, ","),
            join(split_words((*row)->title), " "))));
}

static int run_list(const Invocation *invocation)
{
    Project *project = project_open();
    RowSet rows = project ? filtered_rows(invocation, project) : (RowSet){0};
    if (error_count())
        return STATUS_FINDINGS;
    json_t *list = json_array();
    EACH (row, rows)
        json_array_append_new(list, row_json(*row));
    if (invocation->json)
        print_json(json_pack("{so}", "rows", list));
    else
        print_rows(rows);
    return STATUS_OK;
}

const Command list_command = {
    .name = "list",
    .summary = "list the rows of the register",
    .options = (const Option[]){{"status", "STATUS", "only rows with this status"},
        {"port", "PORT", "only rows that this port has"},
        {"function", "NAME", "only rows in this function: a name or part of one, an address, or L123"},
        {0}},
    .run = run_list};

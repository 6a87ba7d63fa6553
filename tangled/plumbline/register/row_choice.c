/* Generated from spec/compiler/register/20-row-choice.nw; edit that file, not this one. */
#include "register/row_choice.h"

bool row_has_mutant(const Row *row)
{
    return row->observable && row->changes.count;
}

Place row_place(const Row *row, const char *key)
{
    return yaml_place(row->document->front, yaml_get(row->document->front, key));
}

Place change_place(const Change *change)
{
    return line_place(change->chunk->lines.at[change->first]);
}

RowSet rows_named(const Project *project, Strings ids)
{
    Strings known = {0};
    RowSet rows = {0};
    EACH (row, project->rows) {
        PUSH(known, row->id);
        if (strings_contain(ids, row->id))
            PUSH(rows, row);
    }
    EACH (id, ids)
        if (!project_row(project, *id))
            report_failure(NOWHERE, "unknown-row", "there is no row '%s'%s", *id,
                did_you_mean(*id, known));
    return rows;
}

RowSet mutants_named(const Project *project, Strings ids)
{
    RowSet rows = rows_named(project, ids);
    EACH (row, rows)
        if (!row_has_mutant(*row))
            report_failure(row_place(*row, "status"), "usage", "%s has %s, so it has no mutant",
                (*row)->id, (*row)->observable ? "no change" : "no observable effect");
    EACH (row, project->rows)
        if (!ids.count && row_has_mutant(row))
            PUSH(rows, row);
    return rows;
}

/* Generated from spec/compiler/index/43-verdicts.nw; edit that file, not this one. */
#include "index/index.h"
#include "index/table.h"

LineNumbers branch_lines(const Branch *branch)
{
    LineNumbers lines = {0};
    EACH (citation, branch->citations)
        EACH (cited, (*citation)->lines) {
            const Decision *decision =
                symbol_decision((*citation)->symbol, *cited, branch_kind_names[branch->kind]);
            PUSH_NEW(lines, decision ? decision->first_line : *cited);
        }
    return lines;
}

static Verdict verdict_in(const Table *table, const TableRow *row)
{
    const char *word = table_keyword(table, row, "verdict");
    for (Testimony testimony = TESTIMONY_UNMATCHED; testimony < TESTIMONY_COUNT; testimony++)
        if (equal(word, testimony_names[testimony]))
            return (Verdict){testimony, table_cell(table, row, "stage")};
    report_error(row->place, "table", "'%s' is not a verdict", word);
    return (Verdict){0};
}

static void read_record(const Model *model, const char *file)
{
    const char *text = read_text(project_path(model->project, file), file);
    const Table table = table_parse(text ? text : "", file, STRINGS("branch", "verdict"));
    Map vanished = {0};
    EACH (row, table.rows) {
        const char *id = table_cell(&table, row, "branch");
        Branch *branch = map_get(&model->branches_by_id, id);
        if (branch)
            branch->verdict = verdict_in(&table, row);
        else
            map_put(&vanished,
                format("%s %s", text_until(id, ":"), table_cell(&table, row, "condition")), row);
    }
    EACH (branch, model->branches) {
        const TableRow *row =
            map_get(&vanished, format("%s %s", (*branch)->function->name, (*branch)->condition));
        if (row && !(*branch)->verdict.testimony)
            (*branch)->verdict = verdict_in(&table, row);
    }
}

static bool cites_any(const Branch *branch, Strings words)
{
    EACH (line, branch_lines(branch))
        if (words.count == 1 || strings_contain(words, format("L%u", *line)))
            return true;
    return false;
}

static void read_excuse(Model *model, const char *entry, Place place)
{
    const char *colon = strstr(entry, ": ");
    const Strings words = split_words(copy_text(entry, colon ? (size_t)(colon - entry) : 0));
    if (words.count == 0 || is_blank(colon + 1)) {
        report_error(place, "unmatched-syntax", "expected 'function L12 L14: the reason'");
        return;
    }
    Excuse *excuse = NEW_WITH(Excuse, .subject = join(words, " "),
        .reason = join(split_words(colon + 1), " "), .place = place);
    EACH (branch, model->branches)
        if (equal((*branch)->function->name, words.at[0]) && cites_any(*branch, words)) {
            PUSH(excuse->branches, *branch);
            (*branch)->excuse = excuse;
        }
    if (excuse->branches.count == 0)
        report_error(place, "unmatched-unknown", "no function named '%s' has a branch that cites %s",
            words.at[0], words.count > 1 ? "any of these lines" : "a line");
    PUSH(model->excuses, excuse);
}

void verdicts_read(Model *model)
{
    const char *file = yaml_text(model->project->settings, "witness.verdicts", NULL);
    if (!file)
        return;
    model->is_witnessed = true;
    if (file_exists(project_path(model->project, file)))
        read_record(model, file);
    EACH (entry, entries_of_kind(model->project, "unmatched"))
        read_excuse(model, entry->text, entry->place);
}

const char *verdicts_text(const Model *model, const Verdict *verdicts)
{
    Strings rows = {0};
    EACH (branch, model->branches) {
        const Verdict verdict = verdicts[(*branch)->number];
        if (verdict.testimony)
            PUSH(rows,
                format("%s\t%s\t%s\t\"%s\"\n", (*branch)->id, testimony_names[verdict.testimony],
                    verdict.stage, replace_all((*branch)->condition, "\"", "\"\"")));
    }
    strings_sort(&rows);
    return format("# format: 1\nbranch\tverdict\tstage\tcondition\n%s", join(rows, ""));
}

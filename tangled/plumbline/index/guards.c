/* Generated from spec/compiler/index/32-guards.nw; edit that file, not this one. */
#include "index/evidence.h"

bool guard_rule_parse(const char *text, GuardRule *rule)
{
    const Strings parts = regex_groups(squeeze_blanks(replace_all(text, ",", " ")),
        "^(only )?+(.+?) (?:calls?|(writes?)|(reach|reaches)) (.+)");
    if (!parts.count)
        return false;
    *rule = (GuardRule){.only = *parts.at[1],
        .writes = *parts.at[3],
        .reaches = *parts.at[4],
        .objects = split_words(parts.at[5])};
    EACH (word, split_words(parts.at[2]))
        if (!equal(*word, "never"))
            PUSH(rule->subjects, *word);
    const bool never = rule->subjects.count < split_words(parts.at[2]).count;
    return rule->subjects.count && rule->only != never && (never || !rule->reaches);
}

static void read_tie(const Model *model, Guard *guard, const Field *field)
{
    if (equal(field->key, "function")) {
        PUSH(guard->functions, field->text);
    } else if (equal(field->key, "chunk")) {
        PUSH(guard->chunks, field->text);
        if (!project_chunk(model->project, field->text))
            report_error(field->place, "guard-stale", "there is no chunk named '%s'", field->text);
    } else if (equal(field->key, "row")) {
        const Row *row = project_row(model->project, field->text);
        PUSH(guard->rows, field->text);
        if (row)
            PUSH(model_row(model, row)->guards, guard);
        else
            report_error(field->place, "guard-stale", "there is no row %s", field->text);
    } else if (equal(field->key, "rule")) {
        PUSH(guard->rules, field->text);
        if (!guard_rule_parse(field->text, NEW(GuardRule)))
            report_error(field->place, "guard-syntax",
                "expected 'only F, G call H', 'only F write Type.field', "
                "or 'F never call H' with call, write or reach");
    }
}

void guards_read(Model *model)
{
    const Records records =
        evidence_collect(model, "guard", "never why chunk function row rule", sizeof(Guard));
    EACH (record, records) {
        Guard *guard = (Guard *)record->block;
        const char *never = record_text(record, "never"), *why = record_text(record, "why");
        guard->never = never ? never : "";
        guard->why = why ? why : "";
        EACH (field, record->fields)
            read_tie(model, guard, field);
        if (!never || !why || guard->chunks.count + guard->functions.count + guard->rows.count == 0)
            report_error(guard->block.place, "guard-syntax",
                "the guard '%s' needs never:, why:, and a chunk:, function: or row: to be tied to",
                guard->block.id);
        PUSH(model->guards, guard);
    }
}

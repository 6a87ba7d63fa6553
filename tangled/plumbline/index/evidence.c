/* Generated from spec/compiler/index/30-evidence.nw; edit that file, not this one. */
#include "index/evidence.h"

static Field begin_field(const Fence *fence, const char *line, Place place, Strings keys)
{
    const char *colon = strchr(line, ':');
    const char *key = colon ? trim(text_until(line, ":")) : NULL;
    if (!colon)
        report_error(place, "evidence-syntax",
            "expected 'key: text'; indent a line to continue the one above");
    else if (!strings_contain(keys, key))
        report_error(place, "evidence-syntax", "a %s block has no key '%s'%s", fence->kind, key,
            nearest(key, keys) ? did_you_mean(key, keys) : format("; it takes %s", join(keys, ", ")));
    return (Field){key, colon ? squeeze_blanks(colon + 1) : "", place};
}

static Fields read_fields(const Fence *fence, Place place, Strings keys)
{
    Fields fields = {0};
    EACH (line, split_lines(replace_all(fence->text, "\xc2\xa0", " "))) {
        place.line++;
        if (is_blank(*line))
            continue;
        if (fields.count && strchr(" \t", **line))
            LAST(fields).text = squeeze_blanks(format("%s %s", LAST(fields).text, *line));
        else
            PUSH(fields, begin_field(fence, *line, place, keys));
    }
    return fields;
}

Fields record_fields(const Record *record, const char *key)
{
    Fields found = {0};
    EACH (field, record->fields)
        if (equal(field->key, key) && *field->text)
            PUSH(found, *field);
    return found;
}

const Field *record_field(const Record *record, const char *key)
{
    const Fields found = record_fields(record, key);
    if (found.count > 1)
        report_error(found.at[1].place, "evidence-syntax", "'%s' may be given only once", key);
    return found.at;
}

const char *record_text(const Record *record, const char *key)
{
    const Field *field = record_field(record, key);
    return field ? field->text : NULL;
}

static EvidenceBlock *enter(Model *model, const Fence *fence, Place place, size_t size)
{
    const char *id = fence->info, *anchor = format("%s-%s", fence->kind, id);
    const EvidenceBlock *earlier = map_get(&model->evidence, anchor);
    if (!*id || id[strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.")]) {
        report_error(place, "evidence-id",
            "'%s' must be followed by an id made of letters, digits, '-', '_' and '.'", fence->kind);
        return NULL;
    }
    if (earlier) {
        report_error(place, "evidence-id", "another %s block has the id '%s'", fence->kind, id);
        report_note(earlier->place, "it is here");
        return NULL;
    }
    EvidenceBlock *block = allocate(size);
    *block = (EvidenceBlock){id, anchor, place};
    map_put(&model->evidence, anchor, block);
    return block;
}

void *evidence_require(const Model *model, const char *kind, const char *id, Place place)
{
    const char *prefix = format("%s-", kind);
    void *found = map_get(&model->evidence, format("%s%s", prefix, id));
    if (found)
        return found;
    Strings ids = {0};
    EACH (entry, model->evidence.entries)
        if (starts_with(entry->key, prefix))
            PUSH(ids, entry->key + strlen(prefix));
    report_error(place, "evidence-unknown", "no %s block has the id '%s'%s", kind, id,
        did_you_mean(id, ids));
    return NULL;
}

Records evidence_collect(Model *model, const char *kind, const char *keys, size_t size)
{
    Records records = {0};
    EACH (document, model->project->documents)
        EACH (fence, document->fences) {
            const Place place = {document->path, fence->line, 0};
            if (!equal(fence->kind, kind) && equal_ignoring_case(fence->kind, kind))
                report_error(place, "evidence-syntax", "write '%s' in lower case", kind);
            EvidenceBlock *block = equal(fence->kind, kind) ? enter(model, fence, place, size) : NULL;
            if (block)
                PUSH(records, (Record){block, read_fields(fence, place, split_words(keys))});
        }
    return records;
}

/* Why a reference does not fit the symbol that holds its address, or null if it does. */
static const char *misfit(const Symbol *symbol, const Reference *reference)
{
    const char *address = address_text(reference->address);
    if (!symbol)
        return format("%s lies in no symbol of the table", address);
    if (reference->name && !symbol_is_named(symbol, reference->name))
        return format("%s lies in %s, not in %s", address, symbol->name, reference->name);
    EACH (line, reference->lines)
        if (!symbol_has_line(symbol, *line))
            return format("L%u is not a line of %s", *line, symbol->name);
    return NULL;
}

Citation *evidence_citation(const Model *model, const Field *field)
{
    Reference reference = {0};
    const char *fault = reference_parse(field->text, &reference, NULL);
    const Symbol *symbol = symbol_containing(&model->symbols, reference.address);
    fault = fault ? fault : misfit(symbol, &reference);
    if (fault && !model->symbols.broken)
        report_error(field->place, "evidence-citation", "%s", fault);
    return fault ? NULL : citation_new(field->text, field->place, symbol, &reference);
}

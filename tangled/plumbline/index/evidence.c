/* Generated from spec/compiler/index/62-evidence.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <string.h>
#include <strings.h>

/* Adds a line that begins a field. */
static void begin_field(Record *record, const char *line, Place place, Strings keys)
{
    const char *colon = strchr(line, ':');
    const char *key = colon ? trim(copy_text(line, (size_t)(colon - line))) : NULL;
    if (!colon)
        report_error(place, "evidence-syntax",
            "expected 'key: text'; indent a line to continue the one above");
    else if (!strings_contain(keys, key))
        report_error(place, "evidence-syntax", "a %s block has no key '%s'%s", record->kind, key,
            nearest(key, keys) ? did_you_mean(key, keys) : format("; it takes %s", join(keys, ", ")));
    PUSH(record->fields, (Field){key, colon ? squeeze_blanks(colon + 1) : "", place});
}

static void read_fields(Record *record, const Fence *fence, Strings keys)
{
    Strings lines = split_lines(replace_all(fence->text, "\xc2\xa0", " "));
    Place place = record->place;
    EACH (line, lines) {
        place.line++;
        if (is_blank(*line))
            continue;
        if (record->fields.count && strchr(" \t", **line))
            LAST(record->fields).text =
                squeeze_blanks(format("%s %s", LAST(record->fields).text, *line));
        else
            begin_field(record, *line, place, keys);
    }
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
    Fields found = record_fields(record, key);
    if (found.count > 1)
        report_error(found.at[1].place, "evidence-syntax", "'%s' may be given only once", key);
    return found.at;
}

const char *record_text(const Record *record, const char *key)
{
    const Field *field = record_field(record, key);
    return field ? field->text : NULL;
}

json_t *find_record(const Evidence *evidence, const char *kind, const char *id, Place place)
{
    const char *prefix = format("%s-", kind);
    json_t *found = map_get(&evidence->by_anchor, format("%s%s", prefix, id));
    if (found)
        return found;
    Strings ids = {0};
    EACH (entry, evidence->by_anchor.entries)
        if (starts_with(entry->key, prefix))
            PUSH(ids, entry->key + strlen(prefix));
    report_error(place, "evidence-unknown", "no %s block has the id '%s'%s", kind, id,
        did_you_mean(id, ids));
    return NULL;
}

#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

/* Gives a block its entry in the index; false, after a message, if its id will not do. */
static bool enter_record(Evidence *evidence, Record *record)
{
    if (!*record->id || record->id[strspn(record->id, ID_CHARACTERS)]) {
        report_error(record->place, "evidence-id", "'%s' must be followed by an id made of letters, "
                                                   "digits, '-', '_' and '.'",
            record->kind);
        return false;
    }
    const char *anchor = format("%s-%s", record->kind, record->id);
    const json_t *earlier = map_get(&evidence->by_anchor, anchor);
    if (earlier) {
        report_error(record->place, "evidence-id", "another %s block has the id '%s'", record->kind,
            record->id);
        report_note(tree_place(earlier), "it is here");
        return false;
    }
    record->json =
        tree_set_place(json_pack("{ss ss}", "id", record->id, "anchor", anchor), record->place);
    map_put(&evidence->by_anchor, anchor, record->json);
    return true;
}

static json_t *collect_records(Evidence *evidence, Records *records, const char *kind,
    const char *keys)
{
    json_t *all = json_array();
    EACH (document, evidence->project->documents) {
        EACH (fence, document->fences) {
            Record record =
                {.kind = kind, .id = fence->info, .place = {document->path, fence->line, 0}};
            if (!equal(fence->kind, kind) && strcasecmp(fence->kind, kind) == 0)
                report_error(record.place, "evidence-syntax", "write '%s' in lower case", kind);
            if (!equal(fence->kind, kind) || !enter_record(evidence, &record))
                continue;
            read_fields(&record, fence, split_words(keys));
            PUSH(*records, record);
            json_array_append(all, record.json);
        }
    }
    return all;
}

/* Why a reference does not fit the symbol that holds its address, or null if it does. */
static const char *misfit(const Symbol *symbol, const Reference *reference)
{
    const char *address = address_text(reference->address);
    if (!symbol)
        return format("%s lies in no symbol of the table", address);
    if (reference->name && !symbol_is_named(symbol, reference->name))
        return format("%s lies in %s, not in %s", address, symbol->name, reference->name);
    for (size_t i = 0; i < reference->line_count; i++)
        if (!symbol_has_line(symbol, reference->lines[i]))
            return format("L%u is not a line of %s", reference->lines[i], symbol->name);
    return NULL;
}

const Symbol *resolve_reference(const Symbols *symbols, const Field *field, Reference *reference)
{
    const char *fault = reference_parse(field->text, reference, NULL);
    const Symbol *symbol = fault ? NULL : symbol_containing(symbols, reference->address);
    fault = fault ? fault : misfit(symbol, reference);
    if (fault && !symbols->broken)
        report_error(field->place, "evidence-citation", "%s", fault);
    return fault ? NULL : symbol;
}

json_t *evidence_read(const Project *project, const Symbols *symbols)
{
    Evidence evidence = {.project = project, .symbols = symbols};
    json_t *members = json_object();
    tree_set(members, "claims",
        collect_records(&evidence, &evidence.claims, "claim",
            "FACT INFERENCE REFUTED retail pin test settle refuted-by rests-on agrees disagrees"));
    tree_set(members, "pins",
        collect_records(&evidence, &evidence.pins, "bytes",
            "at code float double cut taken-when source"));
    tree_set(members, "guards",
        collect_records(&evidence, &evidence.guards, "guard", "never why chunk function row rule"));
    read_pins(&evidence);
    read_guards(&evidence);
    read_claims(&evidence);
    read_evidence_links(&evidence);
    return tree_set(members, "row_evidence", read_row_evidence(&evidence));
}

void evidence_check(const Project *project, const json_t *index)
{
    check_pinned_boundaries(project, index);
    enforce_guards(index);
}

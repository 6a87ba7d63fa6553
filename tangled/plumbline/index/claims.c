/* Generated from spec/compiler/index/33-claims.nw; edit that file, not this one. */
#include "index/evidence.h"

static void read_standing(const Record *record, Claim *claim)
{
    size_t count = 0;
    claim->standing = STANDING_INFERENCE;
    claim->statement = "";
    claim->settle = record_text(record, "settle");
    claim->source = record_text(record, "source");
    for (Standing standing = STANDING_INFERENCE; standing <= STANDING_REFUTED; standing++) {
        const char *text = record_text(record, standing_names[standing]);
        if (text) {
            claim->standing = standing;
            claim->statement = text;
            count++;
        }
    }
    if (count != 1)
        report_error(claim->block.place, "claim-standing",
            "claim '%s' needs exactly one statement, after OBSERVED:, FACT:, INFERENCE: or REFUTED:",
            claim->block.id);
}

static Map find_tests(const Project *project)
{
    Map tests = {0};
    EACH (chunk, project->chunks) {
        if ((*chunk)->is_root && starts_with((*chunk)->name, "tests/"))
            map_put(&tests, (*chunk)->name, *chunk);
        EACH (line, (*chunk)->lines)
            if (starts_with((*line)->text, "START_TEST("))
                map_put(&tests, trim(text_until(strchr((*line)->text, '(') + 1, ")")), *chunk);
    }
    return tests;
}

static void read_support(const Model *model, Claim *claim, const Field *field, const Map *tests)
{
    const char *text = field->text;
    if (equal(field->key, "retail")) {
        Citation *citation = evidence_citation(model, field);
        if (citation)
            PUSH(claim->retail, citation);
    } else if (equal(field->key, "pin")) {
        const BytePin *pin = evidence_require(model, "bytes", text, field->place);
        if (pin)
            PUSH(claim->byte_pins, pin);
    } else if (equal(field->key, "test") && map_get(tests, text)) {
        PUSH(claim->tests, text);
    } else if (equal(field->key, "test")) {
        report_error(field->place, "evidence-unknown", "no document has a test or a suite named '%s'",
            text);
    } else if (*text && (equal(field->key, "agrees") || equal(field->key, "disagrees"))) {
        const char *end = strstr(text, ": ");
        PUSH(claim->sources,
            (ClaimSource){end ? copy_text(text, (size_t)(end - text)) : text, end ? end + 2 : NULL,
                equal(field->key, "agrees")});
    }
}

static bool gives(const Record *record, const char *key)
{
    return record_fields(record, key).count > 0;
}

static void demand_support(const Record *record)
{
    const Place place = record->block->place;
    const char *id = record->block->id;
    if (gives(record, "FACT") && !gives(record, "retail") && !gives(record, "pin") &&
        !gives(record, "test"))
        report_error(place, "claim-support",
            "the FACT '%s' needs a citation (retail:), a byte pin (pin:) or a test (test:)", id);
    if (gives(record, "OBSERVED") && !(gives(record, "source") && gives(record, "test")))
        report_error(place, "claim-support",
            "the observation '%s' needs who measured it (source:) and a test that holds us to it (test:)",
            id);
    if (gives(record, "INFERENCE") && !gives(record, "settle"))
        report_error(place, "claim-support",
            "the INFERENCE '%s' must say what would settle it (settle:)", id);
    if (gives(record, "REFUTED") && !gives(record, "refuted-by"))
        report_error(place, "claim-support",
            "the REFUTED claim '%s' must name the claim that refuted it (refuted-by:)", id);
    if (!gives(record, "REFUTED") && gives(record, "refuted-by"))
        report_error(place, "claim-support",
            "'%s' names what refuted it, so it must be marked REFUTED", id);
}

void rest_on_claim(Claim *claim, Dependent dependent)
{
    PUSH(claim->dependents, dependent);
    if (claim->standing != STANDING_REFUTED)
        return;
    report_error(dependent.place, "rests-on-refuted", "this %s rests on the refuted claim '%s'",
        dependent.kind, claim->block.id);
    report_note(claim->block.place, "refuted: %s", claim->statement);
}

static void link_claim(const Model *model, Claim *claim, const Field *field)
{
    const bool rests = equal(field->key, "rests-on");
    if (!rests && !equal(field->key, "refuted-by"))
        return;
    Claim *other = evidence_require(model, "claim", field->text, field->place);
    if (!other)
        return;
    Claims *list = rests ? &claim->rests_on : &claim->refuted_by;
    PUSH(*list, other);
    if (other == claim)
        report_error(field->place, "claim-support", "a claim is no evidence about itself");
    else if (!rests || claim->standing != STANDING_REFUTED)
        rest_on_claim(other, (Dependent){"claim", claim->block.id, field->place});
    if (rests && is_fact(claim->standing) && other->standing == STANDING_INFERENCE)
        report_error(field->place, "claim-support", "a FACT cannot rest on the INFERENCE '%s'",
            field->text);
}

static void follow_link(const Model *model, const char *target, Place place)
{
    const char *scheme = text_until(target, ":");
    if (!target[strlen(scheme)] ||
        !strings_contain(STRINGS("claim", "refuted", "bytes", "guard"), scheme))
        return;
    const char *id = target + strlen(scheme) + 1;
    Claim *claim = evidence_require(model, equal(scheme, "refuted") ? "claim" : scheme, id, place);
    if (claim && equal(scheme, "claim"))
        rest_on_claim(claim, (Dependent){"document", place.file, place});
    if (claim && equal(scheme, "refuted") && claim->standing != STANDING_REFUTED)
        report_error(place, "not-refuted", "this link calls '%s' refuted, but its standing is %s",
            id, standing_names[claim->standing]);
}

static void follow_links_on(const Model *model, const Line *line)
{
    for (const char *at = line->text; *at; at++) {
        if (*at == '`') {
            const size_t ticks = strspn(at, "`");
            const char *end = strstr(at + ticks, copy_text(at, ticks));
            at = (end ? end : at) + ticks - 1;
        } else if (starts_with(at, "](") || starts_with(at, "]: ")) {
            const char *target = at + 2 + strspn(at + 2, " ");
            follow_link(model, text_until(target, " )"),
                (Place){line->block->document->path, line->number, (int)(target - line->text) + 1});
        }
    }
}

static void follow_links_in(const Model *model, const Document *document)
{
    EACH (line, document->lines) {
        bool has_links = line->block && !line->block->name && strchr(line->text, ']');
        for (size_t i = 0; has_links && i < document->fences.count; i++)
            has_links = line->number < document->fences.at[i].line ||
                line->number > document->fences.at[i].last_line;
        if (has_links)
            follow_links_on(model, line);
    }
}

void claims_read(Model *model)
{
    const Records records = evidence_collect(model, "claim",
        "OBSERVED FACT INFERENCE REFUTED source retail pin test settle refuted-by rests-on agrees "
        "disagrees",
        sizeof(Claim));
    const Map tests = records.count ? find_tests(model->project) : (Map){0};
    EACH (record, records) {
        Claim *claim = (Claim *)record->block;
        read_standing(record, claim);
        EACH (field, record->fields)
            read_support(model, claim, field, &tests);
        demand_support(record);
        PUSH(model->claims, claim);
    }
    EACH (record, records)
        EACH (field, record->fields)
            link_claim(model, (Claim *)record->block, field);
    EACH (document, model->project->documents)
        follow_links_in(model, document);
}

/* Generated from spec/compiler/index/63-claims.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <string.h>

/* The names of all tests, and the paths of the files that hold them. */
static Map find_tests(const Project *project)
{
    Map tests = {0};
    EACH (chunk, project->chunks) {
        if ((*chunk)->is_root && starts_with((*chunk)->name, "tests/"))
            map_put(&tests, (*chunk)->name, *chunk);
        EACH (line, (*chunk)->lines) {
            if (!starts_with((*line)->text, "START_TEST("))
                continue;
            const char *name = (*line)->text + strlen("START_TEST(");
            map_put(&tests, trim(copy_text(name, strcspn(name, ")"))), *chunk);
        }
    }
    return tests;
}

static void read_standing(const Record *claim)
{
    static const char *const standings[] = {"FACT", "INFERENCE", "REFUTED"};
    const char *standing = "INFERENCE", *statement = "";
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(standings); i++) {
        const char *text = record_text(claim, standings[i]);
        if (!text)
            continue;
        standing = standings[i];
        statement = text;
        count++;
    }
    if (count != 1)
        report_error(claim->place, "claim-standing", "claim '%s' needs exactly one statement, "
                                                     "after FACT:, INFERENCE: or REFUTED:",
            claim->id);
    json_object_update(claim->json,
        json_pack("{ss ss ss? s[] s[] s[] s[] s[] s[] s[]}", "standing", standing, "statement",
            statement, "settle", record_text(claim, "settle"), "retail", "pins", "tests", "sources",
            "refuted_by", "rests_on", "dependents"));
}

static void add_citation(const Evidence *evidence, const Record *claim, const Field *field)
{
    Reference reference = {0};
    const Symbol *symbol = resolve_reference(evidence->symbols, field, &reference);
    if (!symbol)
        return;
    json_t *citation = json_pack("{ss ss ss s[] ss}", "function", symbol->name,
        "address", address_text(reference.address), "retail_address", address_text(symbol->address),
        "lines", "text", field->text);
    for (size_t i = 0; i < reference.line_count; i++)
        tree_add(citation, "lines", json_integer(reference.lines[i]));
    tree_add(claim->json, "retail", tree_set_place(citation, field->place));
}

static void read_support(const Evidence *evidence, const Record *claim, const Map *tests)
{
    EACH (field, claim->fields) {
        if (equal(field->key, "retail"))
            add_citation(evidence, claim, field);
        else if (equal(field->key, "pin") &&
            find_record(evidence, "bytes", field->text, field->place))
            tree_add(claim->json, "pins", json_string(field->text));
        else if (equal(field->key, "test") && map_get(tests, field->text))
            tree_add(claim->json, "tests", json_string(field->text));
        else if (equal(field->key, "test"))
            report_error(field->place, "evidence-unknown",
                "no document has a test or a suite named '%s'", field->text);
    }
}

static void read_sources(const Record *claim)
{
    EACH (field, claim->fields) {
        if (!*field->text || (!equal(field->key, "agrees") && !equal(field->key, "disagrees")))
            continue;
        const char *end = strstr(field->text, ": ");
        tree_add(claim->json, "sources",
            json_pack("{ss sb ss?}", "source",
                end ? copy_text(field->text, (size_t)(end - field->text)) : field->text, "agrees",
                equal(field->key, "agrees"), "remark", end ? end + 2 : NULL));
    }
}

static bool gives(const Record *claim, const char *key)
{
    return record_fields(claim, key).count > 0;
}

static void demand_support(const Record *claim)
{
    if (gives(claim, "FACT") && !gives(claim, "retail") && !gives(claim, "pin") &&
        !gives(claim, "test"))
        report_error(claim->place, "claim-support", "the FACT '%s' needs a citation (retail:), "
                                                    "a byte pin (pin:) or a test (test:)",
            claim->id);
    if (gives(claim, "INFERENCE") && !gives(claim, "settle"))
        report_error(claim->place, "claim-support",
            "the INFERENCE '%s' must say what would settle it (settle:)", claim->id);
    if (gives(claim, "REFUTED") && !gives(claim, "refuted-by"))
        report_error(claim->place, "claim-support", "the REFUTED claim '%s' must name the claim that "
                                                    "refuted it (refuted-by:)",
            claim->id);
    if (!gives(claim, "REFUTED") && gives(claim, "refuted-by"))
        report_error(claim->place, "claim-support",
            "'%s' names what refuted it, so it must be marked REFUTED", claim->id);
}

void rest_on_claim(json_t *claim, const char *kind, const char *name, Place place)
{
    tree_add(claim, "dependents",
        tree_set_place(json_pack("{ss ss}", "kind", kind, "name", name), place));
    if (!tree_is(claim, "standing", "REFUTED"))
        return;
    report_error(place, "rests-on-refuted", "this %s rests on the refuted claim '%s'", kind,
        tree_text(claim, "id"));
    report_note(tree_place(claim), "refuted: %s", tree_text(claim, "statement"));
}

static void link_claims(const Evidence *evidence, const Record *claim)
{
    EACH (field, claim->fields) {
        bool rests = equal(field->key, "rests-on");
        json_t *other = rests || equal(field->key, "refuted-by")
            ? find_record(evidence, "claim", field->text, field->place)
            : NULL;
        if (!other)
            continue;
        tree_add(claim->json, rests ? "rests_on" : "refuted_by", json_string(field->text));
        if (other == claim->json)
            report_error(field->place, "claim-support", "a claim is no evidence about itself");
        else if (!rests || !gives(claim, "REFUTED"))
            rest_on_claim(other, "claim", claim->id, field->place);
        if (rests && gives(claim, "FACT") && tree_is(other, "standing", "INFERENCE"))
            report_error(field->place, "claim-support", "a FACT cannot rest on the INFERENCE '%s'",
                field->text);
    }
}

void read_claims(const Evidence *evidence)
{
    Map tests = evidence->claims.count ? find_tests(evidence->project) : (Map){0};
    EACH (claim, evidence->claims) {
        read_standing(claim);
        read_support(evidence, claim, &tests);
        read_sources(claim);
        demand_support(claim);
    }
    EACH (claim, evidence->claims)
        link_claims(evidence, claim);
}

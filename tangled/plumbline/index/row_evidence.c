/* Generated from spec/compiler/index/63-claims.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <string.h>

/* A document's path as evidence names it: spec/notes/10-sled.nw is notes/sled. */
static const char *evidence_name(const char *path)
{
    const char *file = path + strlen("spec/notes/");
    size_t digits = strspn(file, "0123456789");
    file += digits && file[digits] == '-' ? digits + 1 : 0;
    return format("notes/%s", copy_text(file, (size_t)(strrchr(file, '.') - file)));
}

/* The first claim of a note, or null after an error message. */
static json_t *answer_of_note(const Evidence *evidence, const char *name, Place place)
{
    Strings names = {0};
    EACH (claim, evidence->claims) {
        if (!starts_with(claim->place.file, "spec/notes/"))
            continue;
        PUSH(names, evidence_name(claim->place.file));
        if (equal(LAST(names), name))
            return claim->json;
    }
    report_error(place, "evidence-unknown", "no note named '%s' makes a claim%s", name,
        did_you_mean(name, names));
    return NULL;
}

/* Raises a row's standing to a claim's, except that a refuted claim spoils it for good. */
static void add_standing(json_t *weight, const char *standing)
{
    if (!tree_is(weight, "standing", "REFUTED") &&
        !(tree_is(weight, "standing", "FACT") && equal(standing, "INFERENCE")))
        tree_set(weight, "standing", json_string(standing));
}

static void add_claim(json_t *weight, const Row *row, json_t *claim, Place place)
{
    if (!claim ||
        strings_contain(tree_texts(json_object_get(weight, "claims"), NULL), tree_text(claim, "id")))
        return;
    tree_add(weight, "claims", json_string(tree_text(claim, "id")));
    add_standing(weight, tree_text(claim, "standing"));
    rest_on_claim(claim, "row", row->id, place);
}

static void add_item(const Evidence *evidence, json_t *weight, const Row *row, const char *item,
    Place place)
{
    bool reading = equal(item, "decompile");
    if (reading && !row->retail.count) {
        report_error(place, "row-evidence",
            "%s rests on the decompile, so it must cite it under retail:", row->id);
    } else if (equal(item, "inference") && !row->settle) {
        report_error(place, "row-evidence",
            "%s is an inference, so it must say what would settle it under settle:", row->id);
    } else if (reading || equal(item, "inference")) {
        tree_set(weight, "own", json_string(reading ? "FACT" : "INFERENCE"));
        add_standing(weight, tree_text(weight, "own"));
    } else if (starts_with(item, "notes/")) {
        add_claim(weight, row, answer_of_note(evidence, item, place), place);
    } else {
        add_claim(weight, row, find_record(evidence, "claim", item, place), place);
    }
}

static json_t *weigh_row(const Evidence *evidence, const Row *row)
{
    json_t *weight = json_pack("{s[] sn sn}", "claims", "own", "standing");
    const Yaml *front = row->document->front;
    Place place = yaml_place(front, yaml_get(front, "evidence"));
    EACH (item, row->evidence)
        add_item(evidence, weight, row, *item, place);
    EACH (claim, evidence->claims)
        if (equal(claim->place.file, row->document->path) &&
            !tree_is(claim->json, "standing", "REFUTED"))
            add_claim(weight, row, claim->json, claim->place);
    if (row->evidence.count || tree_count(weight, "claims"))
        return weight;
    if (row->status == ROW_FILED)
        return json_pack("{s[] ss ss}", "claims", "own", "INFERENCE", "standing", "INFERENCE");
    report_error(place, "row-evidence",
        "%s names no evidence; add 'evidence: [decompile]' if it is a plain "
        "reading of the lines that it cites, or name a note or a claim",
        row->id);
    return weight;
}

json_t *read_row_evidence(const Evidence *evidence)
{
    json_t *all = json_object();
    EACH (row, evidence->project->rows)
        tree_set(all, row->id, weigh_row(evidence, row));
    return all;
}

bool evidence_permits_retiring(const Project *project, const Row *row)
{
    Diagnostics ignored = {0}, *before = divert_diagnostics(&ignored);
    const json_t *evidence = evidence_read(project, symbols_load(project));
    divert_diagnostics(before);
    const json_t *weight = json_object_get(json_object_get(evidence, "row_evidence"), row->id);
    if (tree_is(weight, "standing", "FACT"))
        return true;
    const char *reason = tree_is(weight, "standing", "REFUTED") ? "a refuted claim" : "no evidence";
    Place place = yaml_place(row->document->front, yaml_get(row->document->front, "evidence"));
    report_error(place, "retire-evidence", "%s rests on %s, and only a FACT can retire a row",
        row->id,
        tree_is(weight, "standing", "INFERENCE") ? "inference alone" : reason);
    if (row->settle)
        report_note(place, "to settle it: %s", row->settle);
    TREE_EACH (id, json_object_get(weight, "claims")) {
        const json_t *claim =
            tree_find(json_object_get(evidence, "claims"), "id", json_string_value(id));
        if (tree_text(claim, "settle"))
            report_note(tree_place(claim), "to settle '%s': %s", json_string_value(id),
                tree_text(claim, "settle"));
    }
    return false;
}

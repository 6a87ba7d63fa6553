/* Generated from spec/compiler/index/34-row-evidence.nw; edit that file, not this one. */
#include "index/evidence.h"

static Place place_of_key(const Row *row, const char *key)
{
    return yaml_place(row->document->front, yaml_get(row->document->front, key));
}

static void link_to_retail(const Model *model, RowLinks *links)
{
    EACH (text, links->row->retail) {
        Reference cited = {0};
        Symbol *symbol = reference_parse(*text, &cited, NULL)
            ? NULL
            : symbol_containing(&model->symbols, cited.address);
        if (!symbol)
            continue;
        PUSH(links->retail, citation_new(*text, place_of_key(links->row, "retail"), symbol, &cited));
        PUSH_NEW(symbol->rows, links->row);
    }
}

static Claim *answer_of_note(const Model *model, const char *name, Place place)
{
    Strings names = {0};
    EACH (claim, model->claims) {
        const Strings note =
            regex_groups((*claim)->block.place.file, "^spec/notes/(?:[0-9]+-)?(.*)\\.");
        if (note.count)
            PUSH(names, format("notes/%s", note.at[1]));
        if (note.count && equal(LAST(names), name))
            return *claim;
    }
    report_error(place, "evidence-unknown", "no note named '%s' makes a claim%s", name,
        did_you_mean(name, names));
    return NULL;
}

static void add_claim(RowLinks *links, Claim *claim, Place place)
{
    if (!claim || CONTAINS(links->claims, claim))
        return;
    PUSH(links->claims, claim);
    links->standing = MAX(links->standing, claim->standing);
    rest_on_claim(claim, (Dependent){"row", links->row->id, place});
}

static void add_item(const Model *model, RowLinks *links, const char *item, Place place)
{
    const Row *row = links->row;
    if (equal(item, "decompile") && !row->retail.count) {
        report_error(place, "row-evidence",
            "%s rests on the decompile, so it must cite it under retail:", row->id);
    } else if (equal(item, "inference") && !row->settle) {
        report_error(place, "row-evidence",
            "%s is an inference, so it must say what would settle it under settle:", row->id);
    } else if (equal(item, "decompile") || equal(item, "inference")) {
        links->own = equal(item, "decompile") ? STANDING_FACT : STANDING_INFERENCE;
        links->standing = MAX(links->standing, links->own);
    } else if (starts_with(item, "notes/")) {
        add_claim(links, answer_of_note(model, item, place), place);
    } else {
        add_claim(links, evidence_require(model, "claim", item, place), place);
    }
}

void row_evidence_read(const Model *model, RowLinks *links)
{
    const Row *row = links->row;
    link_to_retail(model, links);
    EACH (item, row->evidence)
        add_item(model, links, *item, place_of_key(row, "evidence"));
    EACH (claim, model->claims)
        if (equal((*claim)->block.place.file, row->document->path) &&
            (*claim)->standing != STANDING_REFUTED)
            add_claim(links, *claim, (*claim)->block.place);
    if (row->evidence.count || links->claims.count)
        return;
    if (row->status == ROW_FILED)
        links->own = links->standing = STANDING_INFERENCE;
    else
        report_error(place_of_key(row, "evidence"), "row-evidence",
            "%s names no evidence; add 'evidence: [decompile]' if it is a plain "
            "reading of the lines that it cites, or name a note or a claim",
            row->id);
}

bool evidence_permits_retiring(const Model *model, const Row *row)
{
    static const char *const grounds[] =
        {"no evidence", "inference alone", NULL, NULL, "a refuted claim"};
    const RowLinks *links = model_row(model, row);
    const Place place = place_of_key(row, "evidence");
    if (is_fact(links->standing))
        return true;
    report_error(place, "retire-evidence", "%s rests on %s, and only a FACT can retire a row",
        row->id, grounds[links->standing]);
    if (row->settle)
        report_note(place, "to settle it: %s", row->settle);
    EACH (claim, links->claims)
        if ((*claim)->settle)
            report_note((*claim)->block.place, "to settle '%s': %s", (*claim)->block.id,
                (*claim)->settle);
    return false;
}

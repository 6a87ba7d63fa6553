/* Generated from spec/compiler/review/54-review-json.nw; edit that file, not this one. */
#include "index/model_json.h"
#include "review/review_formats.h"

static json_t *entry_json(const Entry *entry)
{
    const Item *item = entry->item;
    json_t *citations = json_array();
    EACH (each, entry->cited)
        json_array_append(citations,
            json_pack("{so ss si sb sb ss?}", "retail", tree_string(each->symbol->name),
                "address", address_text(each->symbol->address),
                "line", each->line ? each->line : each->symbol->first_line,
                "old", each->sign != '+', "new", each->sign != '-', "link", each->link));
    return json_pack("{ss sb so si ss so so so so so so so so}",
        "kind", item->kind->name, "blocking", item->blocks,
        "file", tree_string(item->place.file), "line", item->place.line,
        "revision", item->in_base ? "base" : "head", "function", tree_string(item->function),
        "retail", tree_string(item->retail ? item->retail->name : NULL),
        "address", tree_string(entry->address),
        "message", tree_string(item->message), "old", tree_string(item->before),
        "new", tree_string(item->after), "link", tree_string(entry->link),
        "citations", citations);
}

json_t *report_json(const Report *report)
{
    const Review *review = report->review;
    json_t *changes = json_array();
    EACH (entry, report->entries)
        json_array_append(changes, entry_json(entry));
    return json_pack("{si ss ss? si so so s{so? so?}}", "format", 1,
        "base", review->base.commit, "head", review->head.commit,
        "blocking", (int)review->blocking, "notes", tree_strings(review->notes),
        "changes", changes,
        "totals", "before", review->base.model->complete ? totals_json(review->base.model) : NULL,
        "after", review->head.model->complete ? totals_json(review->head.model) : NULL);
}

static json_t *sarif_message(const char *text)
{
    text = regex_replace(regex_replace(text, "[]\\\\[]", "\\\\\\0"), "[{}]", "\\0\\0");
    return json_pack("{ss}", "text", text);
}

static json_t *sarif_result(const Review *review, const Entry *entry)
{
    const Item *item = entry->item;
    const char *file = item->place.file ? item->place.file : SETTINGS_FILE;
    json_t *location = json_pack("{s{s{ss ss} s{si}}}", "physicalLocation", "artifactLocation",
        "uri", kept(g_uri_escape_string(format("%s%s", review->prefix, file), "/", FALSE)),
        "uriBaseId", "%SRCROOT%", "region", "startLine", MAX(item->place.line, 1));
    return json_pack("{ss si ss so s[o] so}", "ruleId", item->kind->name,
        "ruleIndex", (int)(item->kind - item_kinds), "level", entry->level,
        "message", sarif_message(entry_in_full(entry)), "locations", location,
        "properties", entry_json(entry));
}

json_t *report_sarif(const Report *report)
{
    json_t *rules = json_array(), *results = json_array();
    for (const ItemKind *kind = item_kinds; kind->name; kind++)
        json_array_append(rules,
            json_pack("{ss s{ss}}", "id", kind->name, "shortDescription", "text", kind->heading));
    EACH (entry, report->entries)
        json_array_append(results, sarif_result(report->review, entry));
    json_t *summary = report_json(report);
    json_object_del(summary, "changes");
    return json_pack("{ss ss s[{s{s{ss ss so}} so so}]}", "$schema",
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
        "sarif-schema-2.1.0.json",
        "version", "2.1.0", "runs", "tool", "driver", "name", "plumbline", "version",
        PLUMBLINE_VERSION, "rules", rules, "results", results, "properties", summary);
}

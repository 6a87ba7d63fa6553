/* Generated from spec/compiler/review/54-review-json.nw; edit that file, not this one. */
#include "base/command.h"
#include "base/tree.h"
#include "index/model_json.h"
#include "review/review_formats.h"

static json_t *item_json(const Review *review, const Item *item)
{
    const CitedLines cited = item_cited_lines(review, item);
    json_t *citations = json_array();
    EACH (each, cited)
        json_array_append(citations,
            json_pack("{so ss si sb sb ss?}", "retail", tree_string(each->symbol->name),
                "address", address_text(each->symbol->address),
                "line", each->line ? each->line : each->symbol->first_line,
                "old", each->sign != '+', "new", each->sign != '-', "link", each->link));
    return json_pack("{ss sb so si ss so so so so so so so so}",
        "kind", item_kinds[item->kind].name, "blocking", review->blocks[item->kind],
        "file", tree_string(item->place.file), "line", item->place.line,
        "revision", item->in_base ? "base" : "head", "function", tree_string(item->function),
        "retail", tree_string(item->retail ? item->retail->name : NULL),
        "address", tree_string(item_address(item)),
        "message", tree_string(item->message), "old", tree_string(item->before),
        "new", tree_string(item->after), "link", tree_string(item_link(review, item)),
        "citations", citations);
}

json_t *review_json(const Review *review)
{
    json_t *changes = json_array();
    EACH (item, review->items)
        json_array_append(changes, item_json(review, item));
    return json_pack("{si ss ss? si so so s{so? so?}}", "format", 1,
        "base", review->base.commit, "head", review->head.commit,
        "blocking", (int)blocking_count(review), "notes", tree_strings(review->notes),
        "changes", changes,
        "totals", "before", review->base.model->complete ? totals_json(review->base.model) : NULL,
        "after", review->head.model->complete ? totals_json(review->head.model) : NULL);
}

static json_t *sarif_message(const char *text)
{
    text = replace_all(replace_all(replace_all(text, "\\", "\\\\"), "[", "\\["), "]", "\\]");
    return json_pack("{so}", "text",
        tree_string(replace_all(replace_all(text, "{", "{{"), "}", "}}")));
}

static json_t *sarif_result(const Review *review, const Item *item)
{
    const char *file = item->place.file ? item->place.file : SETTINGS_FILE;
    json_t *location = json_pack("{s{s{ss ss} s{si}}}", "physicalLocation", "artifactLocation",
        "uri", kept(g_uri_escape_string(format("%s%s", review->repository->prefix, file), "/", FALSE)),
        "uriBaseId", "%SRCROOT%", "region", "startLine", item->place.line ? item->place.line : 1);
    return json_pack("{ss si ss so s[o] so}", "ruleId", item_kinds[item->kind].name,
        "ruleIndex", (int)item->kind, "level", item_level(review, item),
        "message", sarif_message(item_in_full(review, item)), "locations", location,
        "properties", item_json(review, item));
}

json_t *review_sarif(const Review *review)
{
    json_t *rules = json_array(), *results = json_array();
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        json_array_append(rules,
            json_pack("{ss s{ss}}", "id", item_kinds[kind].name, "shortDescription", "text",
                item_kinds[kind].heading));
    EACH (item, review->items)
        json_array_append(results, sarif_result(review, item));
    json_t *summary = review_json(review);
    json_object_del(summary, "changes");
    return json_pack("{ss ss s[{s{s{ss ss so}} so so}]}", "$schema",
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
        "sarif-schema-2.1.0.json",
        "version", "2.1.0", "runs", "tool", "driver", "name", "plumbline", "version",
        PLUMBLINE_VERSION, "rules", rules, "results", results, "properties", summary);
}

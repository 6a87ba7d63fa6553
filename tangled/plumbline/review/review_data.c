/* Generated from spec/compiler/review/34-review-data.nw; edit that file, not this one. */
#include "index/symbols.h"
#include "review/review.h"

typedef struct {
    Strings prose; /* keys to pass over */
    size_t count;
    Strings before, after; /* the first few */
} Differences;

static void show_value(Strings *lines, const char *path, const json_t *value)
{
    const size_t flags = JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(12);
    if (value)
        PUSH(*lines, format("%s: %s", path, json_dumps(value, flags)));
}

static void compare_values(Differences *found, const char *path, json_t *old, json_t *new)
{
    const char *key = NULL;
    json_t *member = NULL;
    if (json_equal(old, new))
        return;
    if (json_is_object(old) && json_is_object(new)) {
        json_object_foreach (old, key, member)
            if (!strings_contain(found->prose, key))
                compare_values(found, format("%s%s%s", path, *path ? "." : "", key), member,
                    json_object_get(new, key));
        json_object_foreach (new, key, member)
            if (!strings_contain(found->prose, key) && !json_object_get(old, key))
                compare_values(found, format("%s%s%s", path, *path ? "." : "", key), NULL, member);
    } else if (json_is_array(old) && json_is_array(new)) {
        for (size_t i = 0; i < json_array_size(old); i++)
            compare_values(found, format("%s[%zu]", path, i), json_array_get(old, i),
                json_array_get(new, i));
    } else if (found->count++ < 5) {
        show_value(&found->before, path, old);
        show_value(&found->after, path, new);
    }
}

static void compare_results(Review *review, const char *path, const char *before, const char *after,
    Strings prose)
{
    json_t *old = json_loads(before, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *new = json_loads(after, JSON_DECODE_INT_AS_REAL, NULL);
    Differences found = {.prose = prose};
    Item item = {.place = {path, 1, 0}};
    for (size_t i = 0; before[i] && before[i] == after[i]; i++)
        item.place.line += before[i] == '\n' && after[i + 1];
    if (old && new)
        compare_values(&found, "", old, new);
    else
        review_add(review, "results-edited", item, NULL, NULL,
            "This file of recorded results was edited.");
    if (found.count)
        review_add(review, "results-edited", item, lines_or_null(found.before),
            lines_or_null(found.after), "%zu recorded value%s changed.", found.count,
            plural(found.count));
}

static void review_recorded(Review *review)
{
    const Revision *source = review->base.project ? &review->base : &review->head;
    Strings folders = revision_setting(&review->head, "review.recorded");
    strings_append(&folders, revision_setting(source, "review.recorded"));
    EACH (file, revisions_differ(&review->base, &review->head, folders)) {
        const char *before = revision_file(&review->base, file->old);
        const char *after = revision_file(&review->head, file->new);
        if (before && !after)
            review_add(review, "results-edited", (Item){.place = {file->old, 1, 0}, .in_base = true},
                NULL, NULL, "This file of recorded results is gone.");
        else if (before && !equal(before, after))
            compare_results(review, file->new, before, after, revision_setting(source, "review.prose"));
    }
}

static const char *show_symbol(const Symbol *symbol)
{
    Strings lines = {0};
    EACH (decision, symbol->decisions)
        PUSH(lines, format("L%u-%u", decision->first_line, decision->last_line));
    strings_sort(&lines);
    return format("%s %s, scope '%s', %llu bytes, L%u to L%u, decisions at %s",
        symbol->is_function ? "function" : "data", symbol->name, symbol->scope,
        (unsigned long long)symbol->size, symbol->first_line, symbol->last_line,
        lines.count ? join(lines, " ") : "none");
}

static void review_tables(Review *review)
{
    EACH (old, review->base.model->symbols.list) {
        const Symbol *new = symbol_at(&review->head.model->symbols, old->address);
        const char *before = show_symbol(old), *after = new ? show_symbol(new) : NULL;
        const Place place = new ? new->place : (Place){symbols_path(review->head.project), 1, 0};
        if (!equal(before, after))
            review_add(review, "table-changed", (Item){.place = place, .retail = old}, before, after,
                new ? "The tables say something else of this symbol." : "This symbol has left the table.");
    }
}

static void review_settings(Review *review)
{
    const Yaml *settings = review->head.project->settings;
    const Strings keys = STRINGS("gated", "defines", "scopes", "solver", "review.block",
        "review.recorded", "review.prose");
    EACH (key, keys) {
        const char *before = format("%s: [%s]", *key, join(revision_setting(&review->base, *key), ", "));
        const char *after = format("%s: [%s]", *key, join(revision_setting(&review->head, *key), ", "));
        const Item item = {.place = yaml_place(settings, yaml_get(settings, *key))};
        if (!equal(before, after))
            review_add(review, "settings-changed", item, before, after, "The setting '%s' changed.",
                *key);
    }
}

void review_data(Review *review)
{
    review_recorded(review);
    if (review->base.model->complete) {
        review_tables(review);
        review_settings(review);
    }
}

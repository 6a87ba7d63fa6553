/* Generated from spec/compiler/register/42-front-matter.nw; edit that file, not this one. */
#include "register/front_matter.h"

#include "register/row_choice.h"

/* Nulls the lines of a key: its own, and the indented or empty ones that continue it. */
static void drop_key(const Document *document, Strings lines, const char *key)
{
    const json_t *value = json_object_get(document->front->root, key);
    size_t at = value ? (size_t)yaml_key_place(document->front, value).line - 1 : lines.count;
    if (at >= lines.count || !lines.at[at] || !starts_with(lines.at[at], key))
        return;
    do
        lines.at[at++] = NULL;
    while (at < lines.count && lines.at[at] && (indentation(lines.at[at]) || is_blank(lines.at[at])));
}

bool rewrite_status(const Row *row, const char *path, RowStatus status, Strings dropped)
{
    const Buffer bytes = file_bytes(path);
    Strings lines = split(buffer_text(&bytes), '\n'), kept = {0};
    Place place = row_place(row, "status");
    const char *old = row_status_name(row->status);
    const char *line = (size_t)place.line <= lines.count ? lines.at[place.line - 1] : "";
    const char *word =
        (size_t)place.column <= strlen(line) ? strstr(line + place.column - 1, old) : NULL;
    if (!word || strlen(buffer_text(&bytes)) != bytes.size)
        return report_error(place, "row-status",
            "cannot edit this status; the row must be in git, as UTF-8, and say 'status: %s'", old);
    lines.at[place.line - 1] =
        format("%.*s%s%s", (int)(word - line), line, row_status_name(status), word + strlen(old));
    EACH (key, dropped)
        drop_key(row->document, lines, *key);
    EACH (text, lines)
        if (*text)
            PUSH(kept, *text);
    return write_text(path, join(kept, "\n"));
}

const char *as_yaml(json_t *value)
{
    const char *text = json_dumps(value, JSON_ENCODE_ANY);
    return replace_all(replace_all(text, "<<", "<\\u003c"), "[[", "[\\u005b");
}

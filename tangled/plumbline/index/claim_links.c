/* Generated from spec/compiler/index/63-claims.nw; edit that file, not this one. */
#include "index/evidence_parts.h"

#include <string.h>

static void follow_link(const Evidence *evidence, const char *target, Place place)
{
    const char *scheme = copy_text(target, strcspn(target, ":"));
    if (!target[strlen(scheme)] ||
        !strings_contain(STRINGS("claim", "refuted", "bytes", "guard"), scheme))
        return;
    const char *id = target + strlen(scheme) + 1;
    json_t *block = find_record(evidence, equal(scheme, "refuted") ? "claim" : scheme, id, place);
    if (block && equal(scheme, "claim"))
        rest_on_claim(block, "document", place.file, place);
    if (block && equal(scheme, "refuted") && !tree_is(block, "standing", "REFUTED"))
        report_error(place, "not-refuted", "this link calls '%s' refuted, but its standing is %s",
            id, tree_text(block, "standing"));
}

static void follow_links(const Evidence *evidence, const Line *line)
{
    for (const char *at = line->text; *at; at++) {
        if (*at == '`') {
            size_t ticks = strspn(at, "`");
            const char *end = strstr(at + ticks, copy_text(at, ticks));
            at = (end ? end : at) + ticks - 1;
        } else if (starts_with(at, "](") || starts_with(at, "]: ")) {
            const char *target = at + 2 + strspn(at + 2, " ");
            Place place = {line->block->document->path, line->number, (int)(target - line->text) + 1};
            follow_link(evidence, copy_text(target, strcspn(target, " )")), place);
        }
    }
}

static bool is_fenced(const Document *document, int line)
{
    EACH (fence, document->fences)
        if (line >= fence->line && line <= fence->last_line)
            return true;
    return false;
}

void read_evidence_links(const Evidence *evidence)
{
    EACH (document, evidence->project->documents)
        EACH (line, document->lines)
            if (line->block && !line->block->name && strchr(line->text, ']') &&
                !is_fenced(document, line->number))
                follow_links(evidence, line);
}

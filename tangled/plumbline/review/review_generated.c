/* Generated from spec/compiler/review/28-review-generated.nw; edit that file, not this one. */
#include "index/survey.h"
#include "review/review.h"

static void review_file(Review *review, const char *path)
{
    const Output *output = review->shipped ? tangle_output(review->shipped, path) : NULL;
    if (!review->shipped || (!output && !is_gated(review->head.project, path)))
        return;
    const char *found = revision_file(&review->head, path);
    if (equal(found, output ? output->text : NULL) || equal(found, revision_file(&review->base, path)))
        return;
    Item item = {.place = {path, 1, 0}, .in_base = !found};
    Strings lost = {0}, gained = {0};
    EACH (line, output && found ? diff_lines(output->text, found) : (Pairs){0}) {
        if (!line->new)
            PUSH(lost, line->old);
        if (!line->old)
            PUSH(gained, line->new);
        item.place.line += !lost.count && !gained.count;
    }
    review_add(review, "generated-edited", item, lines_or_null(lost), lines_or_null(gained), "%s",
        output ? "This file is not what the documents give (-). Make the change in them, and tangle."
               : "No document gives this file, so nothing in it is checked.");
}

void review_generated(Review *review)
{
    EACH (file, revisions_differ(&review->base, &review->head, STRINGS("tangled", "tests"))) {
        review_file(review, file->old);
        if (!equal(file->old, file->new))
            review_file(review, file->new);
    }
}

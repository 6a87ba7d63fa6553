/* Generated from spec/compiler/review/28-review-generated.nw; edit that file, not this one. */
#include "index/survey.h"
#include "review/pairing.h"
#include "review/review.h"

static void show_departure(Item *item, Strings wanted, Strings found)
{
    const Pairing pairing = pair_in_order(wanted, found);
    Strings lost = {0}, gained = {0};
    for (size_t i = 0; i < wanted.count; i++)
        if (pairing.of_old[i] == UNPAIRED)
            PUSH(lost, wanted.at[i]);
    for (size_t i = 0; i < found.count; i++) {
        if (pairing.of_new[i] == UNPAIRED)
            PUSH(gained, found.at[i]);
        item->place.line += pairing.of_new[i] == i && (size_t)item->place.line == i + 1;
    }
    item->before = lines_or_null(lost);
    item->after = lines_or_null(gained);
}

static void review_file(Review *review, const Tangle *shipped, const char *path)
{
    const Output *output = tangle_output(shipped, path);
    if (!output && !is_gated(shipped->project, path))
        return;
    const char *found = revision_file(review->repository, &review->head, path);
    const char *text = found ? replace_all(found, "\r\n", "\n") : NULL;
    if (equal(text, output ? output->text : NULL) ||
        equal(found, revision_file(review->repository, &review->base, path)))
        return;
    Item item = {.kind = GENERATED_EDITED, .place = {path, 1, 0}, .in_base = !found};
    item.message =
        output ? "This file is not what the documents give (-). Make the change in them, and tangle."
               : "No document gives this file, so nothing in it is checked.";
    if (output && text)
        show_departure(&item, split_lines(output->text), split_lines(text));
    review_add(review, item);
}

void review_generated(Review *review)
{
    Project *project = review->head.project;
    Strings folders = {0};
    EACH (output, review->head.model->tangle->outputs)
        if (!strings_contain(folders, split(output->path, '/').at[0]))
            PUSH(folders, split(output->path, '/').at[0]);
    const Strings paths = revisions_differ(review->repository, &review->base, &review->head, folders);
    Diagnostics *before = divert_diagnostics(NEW(Diagnostics));
    const Tangle *shipped = paths.count ? tangle_rows(project, rows_in_force(project)) : NULL;
    divert_diagnostics(before);
    for (size_t i = 0; shipped && i < paths.count; i++)
        if (i % 2 == 0 || !equal(paths.at[i], paths.at[i - 1]))
            review_file(review, shipped, paths.at[i]);
}

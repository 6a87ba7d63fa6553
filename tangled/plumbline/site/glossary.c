/* Generated from spec/compiler/site/69-glossary.nw; edit that file, not this one. */
#include "site/html.h"

typedef LIST(RetailName) Glossary;

static const char *last_word(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

static int by_theirs(const void *left, const void *right)
{
    const RetailName *a = left, *b = right;
    const int order = g_ascii_strcasecmp(last_word(a->theirs), last_word(b->theirs));
    if (order)
        return order;
    return equal(a->theirs, b->theirs) ? strcmp(a->ours, b->ours) : strcmp(a->theirs, b->theirs);
}

static int by_ours(const void *left, const void *right)
{
    const RetailName *a = left, *b = right;
    const int order = g_ascii_strcasecmp(a->ours, b->ours);
    return order ? order : by_theirs(left, right);
}

static void describe_direction(Page *page, const char *list, Glossary names)
{
    EACH (name, names)
        describe(page, list, "ours=%s theirs=%s url=%s remark=%s", name->ours, name->theirs,
            url_of_place(page->site, name->place) + 1, name->remark);
}

void describe_glossary(Page *page)
{
    const Model *model = page->site->model;
    Glossary names = {0};
    EACH (name, model->names)
        PUSH(names, *name);
    EACH (function, model->functions) {
        const char *ours = format("%s()", (*function)->name);
        EACH (tag, (*function)->tags)
            if (tag->entry)
                PUSH(names, (RetailName){ours, tag->symbol->name, NULL, (*function)->place});
    }
    describe(page, NULL, "is_glossary=yes");
    SORT(names, by_theirs);
    describe_direction(page, "cards.by_theirs", names);
    SORT(names, by_ours);
    describe_direction(page, "cards.by_ours", names);
}

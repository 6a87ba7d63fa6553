/* Generated from spec/compiler/review/50-review-formats.nw; edit that file, not this one. */
#include "review/review_formats.h"

#include "index/page_url.h"
#include "review/pairing.h"

const char *item_where(const Item *item)
{
    const char *line = item->place.line ? format(":%d", item->place.line) : "";
    return item->place.file
        ? format("%s%s%s", item->place.file, line, item->in_base ? " (in the base)" : "")
        : "";
}

const char *item_address(const Item *item)
{
    if (item->address)
        return address_text(item->address);
    return item->retail ? address_text(item->retail->address) : NULL;
}

const char *item_subject(const Item *item)
{
    const char *address = item_address(item);
    const char *retail =
        address ? trim(format("%s @%s", item->retail ? item->retail->name : "", address)) : "";
    return item->function ? format("%s%s%s", item->function, *retail ? ", for " : "", retail)
                          : retail;
}

const char *item_level(const Review *review, const Item *item)
{
    const ItemKind kind = item->kind;
    if (review->blocks[kind])
        return "error";
    return kind == CITATION_ADDED || kind == CITATION_RAISED || kind == ROW_RETIRED_ITEM ||
            kind == LOCALS_RENAMED
        ? "note"
        : "warning";
}

const char *item_link(const Review *review, const Item *item)
{
    const Project *project = item->in_base ? review->base.project : review->head.project;
    const Document *document =
        project && item->place.file ? project_document(project, item->place.file) : NULL;
    if (!document)
        return NULL;
    const Strings site =
        revision_setting(review->base.project ? &review->base : &review->head, "review.site");
    const char *top = site.count ? site.at[0] : SITE_FOLDER;
    top = review->site ? review->site : top;
    const char *anchor = item->anchor ? kept(g_uri_escape_string(item->anchor, "/:", FALSE)) : "";
    return format("%.*s%s%s%s", (int)(strlen(top) - ends_with(top, "/")), top,
        url_of_document(project, document), *anchor ? "#" : "", anchor);
}

static void add_cited(const Review *review, CitedLines *cited, uint64_t address, unsigned line,
    char sign)
{
    const Model *model = review->base.model;
    if (!symbol_containing(&model->symbols, address))
        model = review->head.model;
    const Symbol *symbol = symbol_containing(&model->symbols, address);
    EACH (known, *cited)
        if (known->symbol == symbol && known->line == line) {
            known->sign = (char)(known->sign == sign || sign == ' ' ? known->sign : ' ');
            return;
        }
    const Project *trusted = review->base.project ? review->base.project : model->project;
    if (!symbol || !symbol_has_line(symbol, line ? line : symbol->first_line))
        return;
    const char *label = line ? format("L%u", line) : symbol->name;
    PUSH(*cited, (CitedLine){symbol, line, sign, label, decompile_link(trusted, symbol, line)});
}

CitedLines item_cited_lines(const Review *review, const Item *item)
{
    CitedLines cited = {0};
    for (const char *sign = "-+"; *sign; sign++) {
        const char *at = *sign == '-' ? item->before : item->after;
        for (; at && (at = strstr(at, "@0x")); at++) {
            Reference reference = {0};
            (void)reference_parse(copy_text(at, strcspn(at, ",*\n")), &reference, NULL);
            EACH (line, reference.lines)
                add_cited(review, &cited, reference.address, *line, *sign);
        }
    }
    EACH (citation, item->cited)
        EACH (line, (*citation)->lines)
            add_cited(review, &cited, (*citation)->symbol->address, *line, ' ');
    if (!cited.count && item->retail && item->kind != LOCALS_RENAMED)
        add_cited(review, &cited, item->retail->address, 0, ' ');
    return cited;
}

static void add_diff_line(Buffer *diff, const char *indent, char sign, const char *line)
{
    enum {
        LONGEST_LINE = 400
    };
    size_t length = strnlen(line, LONGEST_LINE);
    while ((line[length] & 0xc0) == 0x80)
        length--; /* not in the middle of a character */
    buffer_printf(diff, "%s%c %.*s%s\n", indent, sign, (int)length, line,
        line[length] ? "..." : "");
}

const char *item_diff(const Item *item, const char *indent)
{
    enum {
        MOST_LINES = 40
    };
    const Strings before = split_lines(item->before ? item->before : "");
    const Strings after = split_lines(item->after ? item->after : "");
    const Pairing pairing = pair_in_order(before, after);
    Buffer diff = {0};
    size_t shown = 0, since_change = SIZE_MAX / 2;
    for (size_t i = 0, j = 0; i < before.count || j < after.count;) {
        if (shown == MOST_LINES)
            return format("%s%s  ...\n", buffer_text(&diff), indent);
        const bool removed = i < before.count && pairing.of_old[i] == UNPAIRED;
        const bool shared = !removed && pairing.of_new[j] != UNPAIRED;
        const char *line = removed ? before.at[i] : after.at[j], *sign = removed ? "-" : "+";
        i += removed || shared;
        j += !removed;
        since_change = shared ? since_change + 1 : 0;
        const bool before_change = (i < before.count && pairing.of_old[i] == UNPAIRED) ||
            (j < after.count && pairing.of_new[j] == UNPAIRED);
        if (since_change > 2 && !before_change)
            continue;
        const bool folds = since_change == 2 && !before_change;
        add_diff_line(&diff, indent, *(shared ? " " : sign), folds ? "..." : line);
        shown++;
    }
    return buffer_text(&diff);
}

static const char *cited_text(const Review *review, const Item *item, const char *indent,
    DecompileClone *clone)
{
    const CitedLines cited = item_cited_lines(review, item);
    Buffer text = {0};
    EACH (each, cited) {
        const Strings quoted = decompile_lines(clone, each->symbol, each->line);
        EACH (line, quoted)
            buffer_printf(&text, "%s%c %s\n", indent, each->sign, *line);
        if (each->link && quoted.count)
            buffer_printf(&text, "%s  %s\n", indent, each->link);
        else if (each->link)
            buffer_printf(&text, "%s%c %s  %s\n", indent, each->sign, each->label, each->link);
    }
    return buffer_text(&text);
}

const char *item_in_full(const Review *review, const Item *item)
{
    const char *subject = item_subject(item), *link = item_link(review, item);
    return trim(format("%s\n%s%s%s%s%s", item->message, subject, *subject ? "\n" : "",
        item_diff(item, ""), cited_text(review, item, "", NULL), link ? link : ""));
}

const char *review_headline(const Review *review)
{
    const size_t count = review->items.count, blocking = blocking_count(review);
    const char *range = format("From %s to %s", review->base.label, review->head.label);
    if (count == 0)
        return format("%s: nothing that needs a review of its citations.", range);
    return format("%s: %zu change%s to review, %s.", range, count, plural(count),
        blocking ? format("%zu blocking", blocking) : "none blocking");
}

TotalLines review_totals(const Review *review)
{
    static const Account accounts[] = {ACCOUNT_CITED, ACCOUNT_ASIDE, ACCOUNT_OPEN};
    const Totals *before = &review->base.model->totals, *after = &review->head.model->totals;
    TotalLines lines = {0};
    if (!review->head.model->complete)
        return lines;
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        PUSH(lines, (Total){grade_names[grade], before->grades[grade], after->grades[grade]});
    if (accounts_total(before->all.decisions) || accounts_total(after->all.decisions))
        for (size_t i = 0; i < COUNT_OF(accounts); i++)
            PUSH(lines,
                (Total){format("decisions %s", account_names[accounts[i]]),
                    before->all.decisions[accounts[i]], after->all.decisions[accounts[i]]});
    EACH (line, lines)
        if (line->before != line->after)
            return lines;
    return (TotalLines){0};
}

/* Adds a text, indented and broken between words near the hundredth column. */
static void add_wrapped(Buffer *text, const char *paragraph)
{
    enum {
        WIDTH = 94
    };
    const Strings words = split_words(paragraph);
    size_t column = 0;
    EACH (word, words) {
        const bool breaks = column > 0 && column + strlen(*word) >= WIDTH;
        buffer_printf(text, "%s%s", breaks ? "\n    " : column ? " "
                                                               : "    ",
            *word);
        column = (breaks ? 0 : column) + strlen(*word) + 1;
    }
    buffer_add(text, "\n");
}

static void add_item_text(Buffer *text, const Review *review, const Item *item)
{
    const char *subject = item_subject(item), *link = item_link(review, item);
    buffer_printf(text, "\n  %s%s%s\n", item_where(item), *subject ? ": " : "", subject);
    add_wrapped(text, item->message);
    buffer_add(text, item_diff(item, "    "));
    buffer_add(text, cited_text(review, item, "    ", review->decompile));
    if (link)
        buffer_printf(text, "    %s\n", link);
}

static const char *review_text(const Review *review)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n", review_headline(review));
    EACH (note, review->notes)
        buffer_printf(&text, "%s\n", *note);
    EACH (item, review->items) {
        if (item == review->items.at || item[-1].kind != item->kind)
            buffer_printf(&text, "\n%s%s [%s]\n", item_kinds[item->kind].heading,
                review->blocks[item->kind] ? " (blocking)" : "", item_kinds[item->kind].name);
        add_item_text(&text, review, item);
    }
    const TotalLines totals = review_totals(review);
    if (totals.count)
        buffer_printf(&text, "\n%-18s %6s %6s\n", "Branches by grade", "before", "after");
    EACH (total, totals)
        buffer_printf(&text, "  %-16s %6u %6u%s\n", total->name, total->before, total->after,
            total->before != total->after ? format("  %+d", (int)total->after - (int)total->before)
                                          : "");
    return buffer_text(&text);
}

static const char *escape_data(const char *text)
{
    return replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

static const char *escape_property(const char *text)
{
    return replace_all(replace_all(escape_data(text), ":", "%3A"), ",", "%2C");
}

static const char *review_annotations(const Review *review)
{
    Buffer text = {0};
    EACH (item, review->items) {
        const char *level = item_level(review, item);
        buffer_printf(&text, "::%s ", equal(level, "note") ? "notice" : level);
        if (item->place.file && !item->in_base)
            buffer_printf(&text, "file=%s,line=%d,",
                escape_property(format("%s%s", review->repository->prefix, item->place.file)),
                item->place.line ? item->place.line : 1);
        buffer_printf(&text, "title=%s::%s%s\n", escape_property(item_kinds[item->kind].name),
            item->in_base ? escape_data(format("%s\n", item_where(item))) : "",
            escape_data(item_in_full(review, item)));
    }
    EACH (note, review->notes)
        buffer_printf(&text, "::notice title=review::%s\n", escape_data(*note));
    return buffer_text(&text);
}

void review_print(const Review *review, const char *form)
{
    if (equal(form, "json"))
        print_json(review_json(review));
    else if (equal(form, "sarif"))
        print_json(review_sarif(review));
    else if (equal(form, "markdown"))
        fputs(printable(review_markdown(review)), stdout);
    else if (equal(form, "github"))
        fputs(printable(review_annotations(review)), stdout);
    else
        fputs(printable(review_text(review)), stdout);
}

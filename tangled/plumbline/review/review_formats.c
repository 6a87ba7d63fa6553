/* Generated from spec/compiler/review/50-review-formats.nw; edit that file, not this one. */
#include "review/review_formats.h"

#include "index/page_url.h"

static const char *link_of(const Review *review, const Item *item)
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

static void add_cited(Entry *entry, const Review *review, uint64_t address, unsigned line, char sign)
{
    const Symbol *symbol = symbol_containing(&review->base.model->symbols, address);
    symbol = symbol ? symbol : symbol_containing(&review->head.model->symbols, address);
    EACH (known, entry->cited)
        if (known->symbol == symbol && known->line == line) {
            known->sign = (char)(known->sign == sign || sign == ' ' ? known->sign : ' ');
            return;
        }
    const Project *trusted = review->base.project ? review->base.project : review->head.project;
    if (symbol && symbol_has_line(symbol, line ? line : symbol->first_line))
        PUSH(entry->cited, (CitedLine){symbol, line, sign, decompile_link(trusted, symbol, line)});
}

static void add_cited_lines(Entry *entry, const Review *review)
{
    const Item *item = entry->item;
    for (const char *sign = "-+"; *sign; sign++) {
        const char *at = *sign == '-' ? item->before : item->after;
        for (; at && (at = strstr(at, "@0x")); at++) {
            Reference reference = {0};
            (void)reference_parse(text_until(at, ",*\n"), &reference, NULL);
            EACH (line, reference.lines)
                add_cited(entry, review, reference.address, *line, *sign);
        }
    }
    EACH (citation, item->cited)
        EACH (line, (*citation)->lines)
            add_cited(entry, review, (*citation)->symbol->address, *line, ' ');
    if (!entry->cited.count && item->retail && !equal(item->kind->name, "locals-renamed"))
        add_cited(entry, review, item->retail->address, 0, ' ');
}

const char *clipped(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    while ((text[length] & 0xc0) == 0x80 && length)
        length--;
    return format("%.*s%s", (int)length, text, text[length] ? "..." : "");
}

static Strings diff_of(const Item *item)
{
    const size_t most_lines = 40, longest_line = 400;
    const Pairs lines = diff_lines(item->before, item->after);
    Strings diff = {0};
    size_t since_change = SIZE_MAX / 2;
    EACH (line, lines) {
        const bool is_full = diff.count == most_lines;
        const bool precedes_change = line < &LAST(lines) && line[1].sign != ' ';
        since_change = line->sign == ' ' ? since_change + 1 : 0;
        if (is_full || (since_change == 2 && !precedes_change))
            PUSH(diff, "  ...");
        else if (since_change < 2 || precedes_change)
            PUSH(diff, format("%c %s", line->sign, clipped(line->text, longest_line)));
        if (is_full)
            break;
    }
    return diff;
}

static Entry entry_of(const Review *review, const Item *item)
{
    const uint64_t address = item->address || !item->retail ? item->address : item->retail->address;
    Entry entry = {.item = item,
        .heading = format("%s%s", item->kind->heading, item->blocks ? " (blocking)" : ""),
        .opens_kind = item == review->items.at || item[-1].kind != item->kind,
        .level = item->blocks ? "error" : item->kind->level,
        .address = address || item->retail ? address_text(address) : NULL,
        .link = link_of(review, item),
        .diff = diff_of(item)};
    const char *file = item->place.file, *line = item->place.line ? format(":%d", item->place.line) : "";
    entry.where = file ? format("%s%s%s", file, line, item->in_base ? " (in the base)" : "") : "";
    Strings names = STRINGS(item->function);
    if (entry.address)
        PUSH(names, trim(format("%s @%s", item->retail ? item->retail->name : "", entry.address)));
    entry.subject = join(names, ", for ");
    add_cited_lines(&entry, review);
    return entry;
}

static void add_totals(Report *report)
{
    const Totals *before = &report->review->base.model->totals;
    const Totals *after = &report->review->head.model->totals;
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        PUSH(report->totals, (Total){grade_names[grade], before->grades[grade], after->grades[grade]});
    const Account accounts[] = {ACCOUNT_CITED, ACCOUNT_ASIDE, ACCOUNT_OPEN};
    const unsigned *was = before->all.decisions, *is = after->all.decisions;
    for (size_t i = 0; i < COUNT_OF(accounts) && (accounts_total(was) || accounts_total(is)); i++) {
        const char *name = format("decisions %s", account_names[accounts[i]]);
        PUSH(report->totals, (Total){name, was[accounts[i]], is[accounts[i]]});
    }
    bool changed = false;
    EACH (total, report->totals)
        changed |= total->before != total->after;
    if (!changed || !report->review->head.model->complete)
        report->totals.count = 0;
}

static Strings entry_details(const Entry *entry, DecompileClone *clone)
{
    Strings lines = {0};
    strings_append(&lines, entry->diff);
    EACH (each, entry->cited) {
        const Strings quoted = decompile_lines(clone, each->symbol, each->line);
        const char *label = each->line ? format("L%u", each->line) : each->symbol->name;
        EACH (line, quoted)
            PUSH(lines, format("%c %s", each->sign, *line));
        if (each->link && quoted.count)
            PUSH(lines, format("  %s", each->link));
        else if (each->link)
            PUSH(lines, format("%c %s  %s", each->sign, label, each->link));
    }
    strings_append(&lines, STRINGS(entry->link));
    return lines;
}

const char *entry_in_full(const Entry *entry)
{
    return trim(format("%s\n%s%s%s", entry->item->message, entry->subject, *entry->subject ? "\n" : "",
        join(entry_details(entry, NULL), "\n")));
}

static void print_entry(const Entry *entry, DecompileClone *clone)
{
    if (entry->opens_kind)
        printf("\n%s [%s]\n", entry->heading, entry->item->kind->name);
    puts(printable(format("\n  %s%s%s", entry->where, *entry->subject ? ": " : "", entry->subject)));
    const char *message = join(split_words(entry->item->message), " ");
    fputs(printable(regex_replace(message, "(.{1,93}|\\S+)(?: |$)", "    \\1\n")), stdout);
    EACH (line, entry_details(entry, clone))
        printf("    %s\n", printable(*line));
}

static void print_text(const Report *report)
{
    puts(report->headline);
    EACH (note, report->review->notes)
        puts(*note);
    EACH (entry, report->entries)
        print_entry(entry, report->review->decompile);
    if (report->totals.count)
        printf("\n%-18s %6s %6s\n", "Branches by grade", "before", "after");
    EACH (total, report->totals) {
        const int gain = (int)total->after - (int)total->before;
        printf("  %-16s %6u %6u%s\n", total->name, total->before, total->after,
            gain ? format("  %+d", gain) : "");
    }
}

static const char *escape_data(const char *text)
{
    text = replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
    return printable(text);
}

static const char *escape_property(const char *text)
{
    return replace_all(replace_all(escape_data(text), ":", "%3A"), ",", "%2C");
}

static void print_annotations(const Report *report)
{
    EACH (entry, report->entries) {
        const Item *item = entry->item;
        printf("::%s ", equal(entry->level, "note") ? "notice" : entry->level);
        if (item->place.file && !item->in_base)
            printf("file=%s%s,line=%d,", escape_property(report->review->prefix),
                escape_property(item->place.file), MAX(item->place.line, 1));
        printf("title=%s::%s%s\n", item->kind->name,
            item->in_base ? escape_data(format("%s\n", entry->where)) : "",
            escape_data(entry_in_full(entry)));
    }
    EACH (note, report->review->notes)
        printf("::notice title=review::%s\n", escape_data(*note));
}

void review_print(const Review *review, const char *form)
{
    const size_t count = review->items.count;
    const char *blocking = review->blocking ? format("%zu", review->blocking) : "none";
    const char *headline = format("From %s to %s: %s.", review->base.label, review->head.label,
        count ? format("%zu change%s to review, %s blocking", count, plural(count), blocking)
              : "nothing that needs a review of its citations");
    Report report = {.review = review, .headline = headline};
    EACH (item, review->items)
        PUSH(report.entries, entry_of(review, item));
    add_totals(&report);
    if (equal(form, "json"))
        print_json(report_json(&report));
    else if (equal(form, "sarif"))
        print_json(report_sarif(&report));
    else if (equal(form, "markdown"))
        fputs(printable(report_markdown(&report)), stdout);
    else if (equal(form, "github"))
        print_annotations(&report);
    else
        print_text(&report);
}

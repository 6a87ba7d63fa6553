/* Generated from spec/compiler/site/86-site-code.nw; edit that file, not this one. */
#include "site/site.h"

#include <ctype.h>
#include <string.h>

static const char c_keywords[] =
    " break case const continue default do else enum extern for goto if inline "
    "restrict return sizeof static struct switch typedef union "
    "volatile while ";
static const char c_types[] = " bool char double float int long short signed unsigned void ";
static const char c_constants[] = " true false NULL ";

/* The class that colours a word of C, or null. */
static const char *class_of_word(const char *word)
{
    const char *spaced = format(" %s ", word);
    if (strstr(c_keywords, spaced))
        return "kw";
    if (strstr(c_types, spaced) || ends_with(word, "_t"))
        return "dt";
    return strstr(c_constants, spaced) ? "cn" : NULL;
}

static void write_word(const Site *site, Page *page, const char *word, bool is_defined,
    bool is_member, const char *after)
{
    const bool is_called = *after == '(';
    const bool declares = after[0] == ' ' &&
        (isalpha((unsigned char)after[1]) || (after[1] == '*' && after[2] != ' ' && after[2] != '='));
    const char *class = class_of_word(word);
    const bool capital = isupper((unsigned char)word[0]);
    const bool is_type =
        (capital || declares) && !is_called && strpbrk(word, "abcdefghijklmnopqrstuvwxyz");
    const bool linkable = !is_member && !class && (capital || is_called || declares);
    const char *url = linkable ? url_of_name(site, page, word) : NULL;
    if (is_defined)
        html(&page->body, "<dfn>%s</dfn>", word);
    else if (url)
        html(&page->body, is_type ? "<a class=\"dt\" href=\"%s\">%s</a>" : "<a href=\"%s\">%s</a>",
            url, word);
    else if (class)
        html(&page->body, "<span class=\"%s\">%s</span>", class, word);
    else
        buffer_add(&page->body, word);
}

static void write_comment(const Site *site, Page *page, const char *text, size_t size)
{
    const char *comment = copy_text(text, size);
    html(&page->body, "<span class=\"co\">");
    for (const char *at = NULL; (at = strstr(comment, "@0x"));) {
        const char *address = copy_text(at + 1, 2 + strspn(at + 3, "0123456789abcdefABCDEF"));
        const char *url = url_of_address(site, address);
        html_escape(&page->body, comment, (size_t)(at - comment));
        if (url)
            html(&page->body, "<a class=\"retail\" href=\"%s\">@%s</a>", url, address);
        else
            html(&page->body, "@%s", address);
        comment = at + 1 + strlen(address);
    }
    html(&page->body, "%s</span>", comment);
}

static const char *without_citations(const Site *site, const char *text)
{
    for (const char *open = strstr(text, "/*"); open;) {
        const char *close = strstr(open + 2, "*/");
        if (!close)
            break;
        const char *inside = trim(copy_text(open + 2, (size_t)(close - open - 2)));
        size_t kept = (size_t)(close + 2 - text);
        if (starts_with(inside, "@0x") || project_row(site->project, inside)) {
            kept = (size_t)(open - text) - (open > text && open[-1] == ' ');
            text = format("%.*s%s", (int)kept, text, close + 2);
        }
        open = strstr(text + kept, "/*");
    }
    return text;
}

/* The size of the comment, literal, number or directive at `at`, and its class; zero for none. */
static size_t measure_token(const char *at, bool opens_line, CodeStyle *style, const char **class)
{
    size_t size = 0;
    if (style->in_comment || starts_with(at, "/*") || starts_with(at, "//")) {
        const char *close = strstr(at + (style->in_comment ? 0 : 2), "*/");
        const bool to_line_end = !style->in_comment && at[1] == '/';
        style->in_comment = !close && !to_line_end;
        *class = "co";
        return close && !to_line_end ? (size_t)(close + 2 - at) : strlen(at);
    }
    if (*at == '"' || *at == '\'') {
        for (size = 1; at[size] && at[size] != *at; size++)
            size += at[size] == '\\' && at[size + 1];
        *class = "st";
        return size + (at[size] != '\0');
    }
    if (isdigit((unsigned char)*at)) {
        while (isalnum((unsigned char)at[size]) || at[size] == '.' ||
            (at[size] == '-' && at[size - 1] == 'e'))
            size++;
        *class = "dv";
    } else if (*at == '#' && opens_line) {
        size = starts_with(at, "#include") ? strlen(at) : strcspn(at, " ");
        *class = "pp";
    }
    return size;
}

static void write_c(const Site *site, Page *page, const char *text, const char *defines,
    CodeStyle *style)
{
    for (const char *at = text; *at;) {
        const char *class = NULL;
        size_t size = measure_token(at, at == text, style, &class);
        if (equal(class, "co")) {
            write_comment(site, page, at, size);
        } else if (class) {
            html(&page->body, "<span class=\"%s\">%s</span>", class, copy_text(at, size));
        } else if (isalpha((unsigned char)*at) || *at == '_') {
            while (isalnum((unsigned char)at[size]) || at[size] == '_')
                size++;
            const char *word = copy_text(at, size);
            const bool is_member = at > text && (at[-1] == '.' || at[-1] == '>');
            write_word(site, page, word, equal(word, defines), is_member, at + size);
        } else if (starts_with(at, "->")) {
            html(&page->body, "<span class=\"whole\">%s</span>", copy_text(at, size = 2));
        } else {
            html_escape(&page->body, at, size = 1);
        }
        at += size;
    }
}

void write_code_line(Site *site, Page *page, const Line *line, CodeStyle *style, const char *class)
{
    const Page *home = map_get(&site->pages_by_path, line->block->document->path);
    const Spot *spot = &home->spots[line->number];
    const bool lifts = !style->is_bare && spot->branches.count + spot->citations.count > 0;
    const int typed = (int)strspn(line->text, " ");
    const int indent = is_blank(line->text) || typed + style->shift < 0 ? 0 : typed + style->shift;
    html(&page->body, "<div class=\"line%s%s\"", *class ? " " : "", class);
    if (indent > 0)
        html(&page->body, " style=\"--indent:%d\"", indent);
    html(&page->body, "><code>");
    for (size_t i = 0; i < spot->ids.count && !style->is_copy; i++)
        html(&page->body, "<span id=\"%s\"></span>", spot->ids.at[i]);
    buffer_printf(&page->body, "%*s", indent, "");
    EACH (piece, line->pieces) {
        const char *text =
            piece->text + (piece == line->pieces.at && !piece->is_use ? strspn(piece->text, " ") : 0);
        if (piece->is_use)
            write_chunk_name(site, page, text);
        else if (style->is_c)
            write_c(site, page, lifts ? without_citations(site, text) : text, spot->defines, style);
        else
            html(&page->body, "%s", text);
    }
    html(&page->body, "</code>");
    const bool room_below = line != &LAST(line->block->lines) && !has_margin(spot + 1);
    if (!style->is_bare && has_margin(spot))
        write_margin(site, page, spot, style->is_copy, room_below);
    html(&page->body, "</div>\n");
}

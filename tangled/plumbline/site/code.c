/* Generated from spec/compiler/site/40-code.nw; edit that file, not this one. */
#include "site/html.h"

void write_chunk_name(Page *page, const char *name)
{
    const Chunk *chunk = project_chunk(page->site->project, name);
    if (!chunk) {
        html(page, "<span class=\"use\">⟨%s⟩</span>", name);
        return;
    }
    html(page, "<a class=\"use\" data-use=\"%s\" href=\"%s\">⟨%s⟩</a>", name,
        url_of_chunk(page->site, chunk), name);
    EACH (block, chunk->blocks)
        if ((*block)->document != page->document)
            map_put(&page->borrowed, name, chunk);
}

/* The class that colours a word of C, or null. */
static const char *class_of_word(const char *word)
{
    static const char *const keywords[] = {"break", "case", "const", "continue", "default", "do", "else",
        "enum", "extern", "for", "goto", "if", "inline", "restrict", "return", "sizeof", "static",
        "struct", "switch", "typedef", "union", "volatile", "while", NULL};
    static const char *const types[] =
        {"bool", "char", "double", "float", "int", "long", "short", "signed", "unsigned", "void", NULL};
    if (g_strv_contains(keywords, word))
        return "kw";
    if (g_strv_contains(types, word) || ends_with(word, "_t"))
        return "dt";
    return equal(word, "true") || equal(word, "false") || equal(word, "NULL") ? "cn" : NULL;
}

static void write_word(Page *page, const char *word, bool is_defined, bool is_member, const char *after)
{
    const bool is_called = *after == '(';
    const bool declares = after[0] == ' ' &&
        (g_ascii_isalpha(after[1]) || (after[1] == '*' && after[2] != ' ' && after[2] != '='));
    const char *class = class_of_word(word);
    const bool capital = g_ascii_isupper(word[0]);
    const bool is_type = (capital || declares) && !is_called && strpbrk(word, G_CSET_a_2_z);
    const bool linkable = !is_member && !class && (capital || is_called || declares);
    const char *url = linkable ? url_of_name(page, word) : NULL;
    if (is_defined)
        html(page, "<dfn>%s</dfn>", word);
    else if (url)
        html(page, is_type ? "<a class=\"dt\" href=\"%s\">%s</a>" : "<a href=\"%s\">%s</a>", url, word);
    else if (class)
        html(page, "<span class=\"%s\">%s</span>", class, word);
    else
        add_markup(page, word);
}

static void write_comment(Page *page, const char *comment)
{
    html(page, "<span class=\"co\">");
    for (const char *at = NULL; (at = strstr(comment, "@0x"));) {
        const char *address = copy_text(at, 3 + strspn(at + 3, "0123456789abcdefABCDEF"));
        const char *url = url_of_reference(page->site, address);
        html(page, "%s", copy_text(comment, (size_t)(at - comment)));
        if (url)
            html(page, "<a class=\"retail\" href=\"%s\">%s</a>", url, address);
        write_decompile_links(page, at);
        comment = at + strlen(address);
        html(page, "%s", url ? "" : address);
    }
    html(page, "%s</span>", comment);
}

static const char *without_citations(const Site *site, const char *text)
{
    for (const char *open = strstr(text, "/*"), *close = NULL; open && (close = strstr(open + 2, "*/"));) {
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
    if (g_ascii_isdigit(*at)) {
        while (g_ascii_isalnum(at[size]) || at[size] == '.' ||
            (at[size] == '-' && at[size - 1] == 'e'))
            size++;
        *class = "dv";
    } else if (*at == '#' && opens_line) {
        size = starts_with(at, "#include") ? strlen(at) : strcspn(at, " ");
        *class = "pp";
    }
    return size;
}

static void write_c(Page *page, const char *text, const char *defines, CodeStyle *style)
{
    for (const char *at = text; *at;) {
        const char *class = NULL;
        size_t size = measure_token(at, at == text, style, &class);
        if (equal(class, "co")) {
            write_comment(page, copy_text(at, size));
        } else if (class) {
            html(page, "<span class=\"%s\">%s</span>", class, copy_text(at, size));
        } else if (g_ascii_isalpha(*at) || *at == '_') {
            size = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
            const char *word = copy_text(at, size);
            const bool is_member = at > text && (at[-1] == '.' || at[-1] == '>');
            write_word(page, word, equal(word, defines), is_member, at + size);
        } else if (starts_with(at, "->")) {
            html(page, "<span class=\"whole\">%s</span>", copy_text(at, size = 2));
        } else {
            size = (size_t)(g_utf8_find_next_char(at, NULL) - at);
            html(page, "%s", copy_text(at, size += strspn(at + size, " ()[]{},;=*&!")));
        }
        at += size;
    }
}

void write_code_line(Page *page, const Line *line, CodeStyle *style, const char *class)
{
    const Spot *spot = &page_of(page->site, line->block->document->path)->spots[line->number];
    const bool lifts = !style->is_bare && spot->branches.count + spot->citations.count > 0;
    const int indent = is_blank(line->text) ? 0 : MAX(0, (int)strspn(line->text, " ") + style->shift);
    html(page, "<div class=\"line%s%s\"", *class ? " " : "", class);
    if (indent > 0)
        html(page, " style=\"--indent:%d\"", indent);
    html(page, "><code>");
    for (size_t i = 0; i < spot->ids.count && !style->is_copy; i++)
        html(page, "<span id=\"%s\"></span>", spot->ids.at[i]);
    add_markup(page, kept(g_strnfill((size_t)indent, ' ')));
    EACH (piece, line->pieces) {
        const char *text =
            piece->text + (piece == line->pieces.at && !piece->is_use ? strspn(piece->text, " ") : 0);
        if (piece->is_use)
            write_chunk_name(page, text);
        else if (style->is_c)
            write_c(page, lifts ? without_citations(page->site, text) : text, spot->defines, style);
        else
            html(page, "%s", text);
    }
    html(page, "</code>");
    const bool room_below = line != &LAST(line->block->lines) && !has_margin(spot + 1);
    if (!style->is_bare && has_margin(spot))
        write_margin(page, spot, style->is_copy, room_below);
    html(page, "</div>\n");
}

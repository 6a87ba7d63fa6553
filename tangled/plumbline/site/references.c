/* Generated from spec/compiler/site/30-references.nw; edit that file, not this one. */
#include "index/decompile.h"
#include "site/html.h"

const char *group_of_symbol(const Symbol *symbol)
{
    const char *name = symbol->name;
    const size_t size = strcspn(name, ":<(");
    if (!symbol->is_function)
        return "Constants";
    if (size > 0 && strstr(name + size, "::"))
        return copy_text(name, size);
    if (*symbol->module)
        return path_name(symbol->module);
    return g_ascii_isalpha(name[0]) ? format("Names in %c", g_ascii_toupper(name[0])) : "Other names";
}

const char *url_of_symbol(const Symbol *symbol, unsigned line)
{
    if (!symbol)
        return NULL;
    const char *name = slug(group_of_symbol(symbol));
    const Decision *decision =
        symbol->account == ACCOUNT_CITED ? symbol_decision(symbol, line, NULL) : NULL;
    return format("/retail/%s%s.html#%s", name, equal(name, "index") ? "_" : "",
        decision ? format("L%u", decision->first_line) : address_text(symbol->address));
}

static Citation loosely_read(const Site *site, const char *text)
{
    char *at = strstr(text, "@0x") ? strstr(text, "@0x") + 1 : (char *)text;
    Citation citation = {0};
    if (starts_with(at, "0x"))
        citation.symbol = symbol_containing(&site->model->symbols, strtoull(at, &at, 16));
    while (*(at += strspn(at, " ,")) == 'L' && g_ascii_isdigit(at[1]))
        PUSH(citation.lines, (unsigned)strtoul(at + 1, &at, 10));
    if (!citation.symbol && citation.lines.count)
        citation.symbol = symbol_of_line(&site->model->symbols, citation.lines.at[0]);
    return citation;
}

const char *url_of_reference(const Site *site, const char *text)
{
    const Citation citation = loosely_read(site, text);
    return url_of_symbol(citation.symbol, citation_line(&citation));
}

const char *citation_text(const Symbol *symbol, uint64_t address, LineNumbers lines)
{
    const char *name = symbol ? symbol->name : "";
    return trim(format("%s @%s %s", name, address_text(address), lines_text(lines)));
}

Strings decompile_urls(const Site *site, const char *text)
{
    Citation citation = loosely_read(site, text);
    Strings urls = {0};
    if (!citation.lines.count && strstr(text, "@0x"))
        PUSH(citation.lines, 0);
    EACH (line, citation.lines) {
        const Symbol *holder = *line ? symbol_of_line(&site->model->symbols, *line) : citation.symbol;
        strings_append(&urls, STRINGS(holder ? decompile_link(site->project, holder, *line) : NULL));
    }
    return urls;
}

void write_decompile_links(Page *page, const char *text)
{
    EACH (url, decompile_urls(page->site, text))
        html(page, "<a class=\"decompile\" href=\"%s\" title=\"In the decompile\"></a>", *url);
}

void write_line_number(Page *page, const Symbol *symbol, unsigned line)
{
    const char *url = decompile_link(page->site->project, symbol, line);
    if (url)
        html(page, "<a class=\"source\" href=\"%s\" title=\"In the decompile\">L%u</a>", url, line);
    else
        html(page, "L%u", line);
}

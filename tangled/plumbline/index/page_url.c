/* Generated from spec/compiler/index/90-page-url.nw; edit that file, not this one. */
#include "index/page_url.h"

const char *slug(const char *name)
{
    char *plain = g_strcanon(trim(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", ' ');
    return is_blank(plain) ? "_" : join(split_words(plain), "-");
}

static const char *spelt_out(const char *name)
{
    return g_strdelimit(kept(g_uri_escape_string(name, NULL, TRUE)), "%", '~');
}

const char *distinct_slug(const char *name, Strings rivals)
{
    const char *wanted = slug(name), *holder = strings_contain(rivals, wanted) ? wanted : NULL;
    EACH (rival, rivals)
        if (!holder && equal(slug(*rival), wanted))
            holder = *rival;
    return !holder || equal(holder, name) ? wanted : spelt_out(name);
}

static const char *url_in(const Document *document, const char *spell(const char *name))
{
    const char *path = document->path + (starts_with(document->path, "spec/") ? strlen("spec/") : 0);
    const Strings steps = split(copy_text(path, (size_t)(strrchr(path, '.') - path)), '/');
    Buffer url = {0};
    EACH (step, steps) {
        const size_t digits = strspn(*step, "0123456789");
        const bool numbered = digits > 0 && (*step)[digits] == '-';
        const char *name = spell(*step + (numbered ? digits + 1 : 0));
        buffer_printf(&url, "/%s%s", numbered && equal(name, "index") ? "the-" : "", name);
    }
    return format("%s.html", buffer_text(&url));
}

const char *url_of_document(const Project *project, const Document *document)
{
    const char *url = url_in(document, slug), *full = url_in(document, spelt_out);
    for (size_t i = 0; !equal(url, full) && i < project->documents.count; i++) {
        const Document *rival = &project->documents.at[i];
        if (equal(url_in(rival, rival < document ? slug : spelt_out), url))
            return full;
    }
    return url;
}

/* Generated from spec/compiler/base/13-pattern.nw; edit that file, not this one. */
#include "base/pattern.h"

G_LOCK_DEFINE_STATIC(patterns);

static const GRegex *compiled(const char *pattern)
{
    static GData *patterns;
    G_LOCK(patterns);
    GRegex *regex = g_datalist_get_data(&patterns, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, G_REGEX_DOLLAR_ENDONLY | G_REGEX_NEWLINE_LF, 0, NULL);
        g_datalist_set_data(&patterns, pattern, regex);
    }
    G_UNLOCK(patterns);
    return regex;
}

static const char *as_utf8(const char *text)
{
    return g_utf8_validate(text, -1, NULL) ? text : kept(g_utf8_make_valid(text, -1));
}

bool regex_matches(const char *text, const char *pattern)
{
    return g_regex_match(compiled(pattern), as_utf8(text), 0, NULL);
}

Strings regex_groups(const char *text, const char *pattern)
{
    const GRegex *regex = compiled(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    Strings groups = {0};
    const bool found = g_regex_match(regex, as_utf8(text), 0, &match);
    for (int i = 0; found && i <= g_regex_get_capture_count(regex); i++) {
        const char *group = kept(g_match_info_fetch(match, i));
        PUSH(groups, group ? group : "");
    }
    return groups;
}

const char *regex_replace(const char *text, const char *pattern, const char *replacement)
{
    const char *result =
        kept(g_regex_replace(compiled(pattern), as_utf8(text), -1, 0, replacement, 0, NULL));
    return result ? result : text;
}

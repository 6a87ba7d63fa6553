/* Generated from spec/compiler/register/60-alignment.nw; edit that file, not this one. */
#include "register/alignment.h"

#include "register/merging.h"

Strings code_words(const char *code, bool with_blanks)
{
    static GRegex *word;
    if (!word)
        word = g_regex_new("\\s+|/\\*(?s:.*?)\\*/|//.*|<{2}\\w.*?>{2}|\"(?:[^\"\\\\\\n]|\\\\.)*+\""
                           "|\\d[\\w.]*|(?:\\.|->)?\\w+|[-+<>=!&|]{2}|.",
            G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Strings words = {0};
    for (g_regex_match(word, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const char *text = kept(g_match_info_fetch(match, 0));
        if (with_blanks || !is_blank(text))
            PUSH(words, text);
    }
    return words;
}

bool is_name_word(const char *word)
{
    const char *name = word + (*word == '.' ? 1 : starts_with(word, "->") ? 2
                                                                          : 0);
    return g_ascii_isalpha(*name) || *name == '_';
}

double likeness(const char *a, const char *b)
{
    Strings left = code_words(a, false), right = code_words(b, false);
    strings_sort(&left);
    strings_sort(&right);
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < left.count && j < right.count;) {
        const int order = strcmp(left.at[i], right.at[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return shared ? 2.0 * (double)shared / (double)(left.count + right.count) : 0;
}

const size_t *align(Strings old, Strings new, double (*worth)(const char *old, const char *new))
{
    size_t *partner = NEW_ARRAY(size_t, old.count + 1);
    memset(partner, 0xff, old.count * sizeof *partner);
    const size_t width = new.count + 1, cells = (old.count + 1) * width;
    if (cells > (size_t)1 << 24)
        return partner;
    g_autofree double *best = g_new0(double, cells);
    for (size_t i = old.count; i-- > 0;)
        for (size_t j = new.count; j-- > 0;) {
            double *cell = &best[i * width + j];
            const double paired = worth(old.at[i], new.at[j]) + cell[width + 1];
            *cell = MAX(paired, MAX(cell[1], cell[width]));
        }
    for (size_t i = 0, j = 0; i < old.count && j < new.count;) {
        const double *cell = &best[i * width + j];
        if (*cell == cell[1])
            j++;
        else if (*cell == cell[width])
            i++;
        else
            partner[i++] = j++;
    }
    return partner;
}

static const char *word_lines(const char *code)
{
    const Strings words = code_words(code, true);
    Buffer lines = {0};
    EACH (word, words)
        buffer_printf(&lines, "%s\n", (const char *)kept(g_strescape(*word, NULL)));
    return buffer_text(&lines);
}

const char *merge_words(const char *base, const char *ours, const char *theirs)
{
    const char *merged = merge_texts(word_lines(base), word_lines(ours), word_lines(theirs));
    return merged ? kept(g_strcompress(replace_all(merged, "\n", ""))) : NULL;
}

/* Generated from spec/compiler/register/60-alignment.nw; edit that file, not this one. */
#include "register/alignment.h"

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
    double *best = g_new0(double, cells);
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
    g_free(best);
    return partner;
}

double word_worth(const char *old, const char *new)
{
    return equal(old, new) ? 1 : is_name_word(old) && is_name_word(new) ? 0.25
                                                                        : 0.1;
}

typedef struct {
    const char *inserted, *blanks;
    const char *word; /* null if it is deleted */
} Fate;

/* One for each word of the base, and a last one for the end of the text. */
static const Fate *fates_in(Strings base, const char *code)
{
    const Strings all = code_words(format("\n%s", code), true), words = code_words(code, false);
    const size_t *partner = align(base, words, word_worth);
    Fate *fates = NEW_ARRAY(Fate, base.count + 1);
    for (size_t i = 0, next = 0, at = 0; i <= base.count; i++) {
        const size_t target = i < base.count ? partner[i] : words.count;
        Buffer inserted = {0};
        for (; target != UNPAIRED && next <= target && next < words.count; next++, at++) {
            const char *blanks = is_blank(all.at[at]) ? all.at[at++] : "";
            if (next < target)
                buffer_printf(&inserted, "%s%s", blanks, all.at[at]);
            else
                fates[i] = (Fate){NULL, blanks, all.at[at]};
        }
        fates[i].inserted = buffer_text(&inserted);
    }
    return fates;
}

static bool inserts_by_a_hole(const Fate *side, const Fate *other, size_t at, size_t count)
{
    return *side[at].inserted && !*other[at].inserted &&
        ((at < count && !other[at].word) || (at > 0 && !other[at - 1].word));
}

const char *merge_words(const char *base, const char *ours, const char *theirs)
{
    const Strings words = code_words(base, false);
    const Fate *was = fates_in(words, base), *a = fates_in(words, ours), *b = fates_in(words, theirs);
    Buffer merged = {0};
    for (size_t i = 0; i <= words.count; i++) {
        const bool both_insert = *a[i].inserted && *b[i].inserted;
        const char *word = equal(a[i].word, was[i].word) ? b[i].word : a[i].word;
        if ((both_insert && !equal(a[i].inserted, b[i].inserted)) ||
            (!equal(b[i].word, was[i].word) && !equal(b[i].word, word)) ||
            inserts_by_a_hole(a, b, i, words.count) || inserts_by_a_hole(b, a, i, words.count))
            return NULL;
        buffer_add(&merged, *a[i].inserted ? a[i].inserted : b[i].inserted);
        if (word)
            buffer_printf(&merged, "%s%s", equal(a[i].blanks, was[i].blanks) ? b[i].blanks : a[i].blanks, word);
    }
    return merged.size ? format("%s\n", merged.data + (*merged.data == '\n')) : "";
}

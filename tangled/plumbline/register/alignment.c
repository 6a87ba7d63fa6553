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

const char *with_renames(const char *code, const Map *renames)
{
    if (!renames || !renames->entries.count)
        return code;
    const Strings words = code_words(code, true);
    EACH (word, words)
        *word = map_get(renames, *word) ? map_get(renames, *word) : *word;
    return join(words, "");
}

bool is_name_word(const char *word)
{
    const char *name = word + strspn(word, ".->");
    return g_ascii_isalpha(*name) || *name == '_';
}

static double *best_worths(const char **old, size_t rows, const char **new, size_t columns,
    Worth *worth)
{
    const size_t width = columns + 1, cells = (rows + 1) * width;
    double *best = cells > (size_t)1 << 24 ? NULL : g_new0(double, cells);
    for (size_t i = rows; best && i-- > 0;)
        for (size_t j = columns; j-- > 0;) {
            double *cell = &best[i * width + j];
            const double gain = worth ? worth(old[i], new[j]) : equal(old[i], new[j]);
            *cell = MAX(gain + cell[width + 1], MAX(cell[1], cell[width]));
        }
    return best;
}

Pairs align(Strings old, Strings new, Worth *worth)
{
    size_t start = 0, old_end = old.count, new_end = new.count;
    for (; old_end && new_end && equal(old.at[old_end - 1], new.at[new_end - 1]); old_end--)
        new_end--;
    while (!worth && start < MIN(old_end, new_end) && equal(old.at[start], new.at[start]))
        start++;
    const size_t width = new_end - start + 1;
    g_autofree double *best = start < MIN(old_end, new_end)
        ? best_worths(old.at + start, old_end - start, new.at + start, new_end - start, worth)
        : NULL;
    Pairs pairs = {0};
    for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
        bool is_pair = i < start || (i >= old_end && j >= new_end), is_gone = !is_pair && i < old_end;
        if (best && is_gone && j < new_end) {
            const double *cell = &best[(i - start) * width + j - start];
            is_pair = worth ? *cell > MAX(cell[1], cell[width]) : equal(old.at[i], new.at[j]);
            is_gone = !is_pair && *cell == cell[width];
        }
        Pair pair = {.sign = is_pair ? ' ' : (is_gone ? '-' : '+'), .i = i, .j = j};
        pair.old = is_pair || is_gone ? old.at[i++] : NULL;
        pair.new = is_gone ? NULL : new.at[j++];
        pair.text = pair.old ? pair.old : pair.new;
        PUSH(pairs, pair);
    }
    return pairs;
}

Pairs diff_lines(const char *old, const char *new)
{
    return align(split_lines(old ? old : ""), split_lines(new ? new : ""), NULL);
}

double word_worth(const char *old, const char *new)
{
    if (equal(old, new))
        return 1;
    return is_name_word(old) && is_name_word(new) ? 0.25 : 0.1;
}

typedef struct {
    const char *inserted, *blanks;
    const char *word; /* null if it is deleted */
} Fate;

/* One for each word of the base, and a last one for the end of the text. */
static const Fate *fates_in(Strings base, const char *code)
{
    const char **next = code_words(format("\n%s", code), true).at;
    Fate *fates = NEW_ARRAY(Fate, base.count + 1);
    for (size_t i = 0; i <= base.count; i++)
        fates[i].inserted = "";
    EACH (pair, align(base, code_words(code, false), word_worth)) {
        Fate *fate = &fates[pair->i];
        const char *blanks = pair->new &&is_blank(*next) ? *next++ : "";
        next += pair->new != NULL;
        if (pair->old)
            *fate = (Fate){fate->inserted, blanks, pair->new};
        else
            fate->inserted = format("%s%s%s", fate->inserted, blanks, pair->new);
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
        const char *blanks = equal(a[i].blanks, was[i].blanks) ? b[i].blanks : a[i].blanks;
        if ((both_insert && !equal(a[i].inserted, b[i].inserted)) ||
            (!equal(b[i].word, was[i].word) && !equal(b[i].word, word)) ||
            inserts_by_a_hole(a, b, i, words.count) || inserts_by_a_hole(b, a, i, words.count))
            return NULL;
        buffer_add(&merged, *a[i].inserted ? a[i].inserted : b[i].inserted);
        if (word)
            buffer_printf(&merged, "%s%s", blanks, word);
    }
    return merged.size ? format("%s\n", merged.data + (*merged.data == '\n')) : "";
}

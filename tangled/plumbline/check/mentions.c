/* Generated from spec/compiler/check/60-mentions.nw; edit that file, not this one. */
#include "check/mentions.h"

/* The last two parts of a qualified name, which leaves its namespaces out. */
static const char *class_and_method(const char *name)
{
    const Strings parts = split(replace_all(name, "::", "\n"), '\n');
    return parts.count < 2 ? name : format("%s::%s", parts.at[parts.count - 2], LAST(parts));
}

static const char *respelt(const char *name)
{
    const bool has_prefix = name[0] == 'C' && g_ascii_isupper(name[1]) && g_ascii_islower(name[2]);
    return format("~%s", lower_case(replace_all(name + has_prefix, "_", "")));
}

static bool is_compound(const char *word)
{
    return regex_matches(word, "._.|[a-z][A-Z]");
}

static void file_under(Lexicon *lexicon, const char *spelling, const Symbol *symbol)
{
    SymbolList *known = MAP_AT(&lexicon->names, spelling, SymbolList);
    PUSH(*known, symbol);
}

static void file_name(Lexicon *lexicon, const char *full, const Symbol *symbol)
{
    const char *name = class_and_method(full), *colon = strrchr(name, ':');
    if (colon) {
        file_under(lexicon, name, symbol);
        file_under(lexicon, respelt(name), symbol);
    }
    if (!colon || is_compound(colon + 1))
        file_under(lexicon, colon ? colon + 1 : name, symbol);
}

Lexicon lexicon_of(const Model *model)
{
    const Yaml *settings = model->project->settings;
    const char *program = yaml_text(settings, "binary.name", "");
    const uint64_t megabyte = 1 << 20;
    Lexicon lexicon = {.symbols = &model->symbols, .lowest = UINT64_MAX};
    lexicon.program = lower_case(text_until(program, "."));
    parse_number(yaml_text(settings, "site.base", "0"), 16, &lexicon.base);
    EACH (symbol, model->symbols.list) {
        if (!symbol->is_function)
            continue;
        file_name(&lexicon, symbol->name, symbol);
        EACH (alias, symbol->aliases)
            file_name(&lexicon, *alias, symbol);
        lexicon.lowest = MIN(lexicon.lowest, symbol->address / megabyte * megabyte);
        lexicon.highest = MAX(lexicon.highest, (symbol->address + symbol->size) | (megabyte - 1));
    }
    return lexicon;
}

static bool read_name(const Lexicon *lexicon, const char *word, Mention *mention)
{
    const char *name = replace_all(replace_all(replace_all(word, " ", ""), ".", "::"), "__", "::");
    name = class_and_method(name);
    const bool is_qualified = strstr(name, "::") != NULL;
    const SymbolList *known = map_get(&lexicon->names, name);
    mention->is_exact = known && (is_qualified || symbol_is_named(known->at[0], name));
    if (!known && is_qualified)
        known = map_get(&lexicon->names, respelt(name));
    mention->symbols = known ? *known : (SymbolList){0};
    return known || is_qualified || is_compound(word);
}

static bool read_address(const Lexicon *lexicon, const char *word, const char *before,
    Mention *mention)
{
    const Strings parts = regex_groups(word,
        "(?i)^(0x|(?:fun|sub|lab|loc)_)?([0-9a-f_]{5,19}?)(h|_?u(?:32|64|size|l)?|l)?$");
    if (!parts.count)
        return false;
    const char *prefix = parts.at[1], *digits = replace_all(parts.at[2], "_", "");
    const bool is_hex = *prefix || starts_with(digits, "00") || ends_with(word, "h") ||
        (g_ascii_isdigit(*digits) && strpbrk(digits, "abcdefABCDEF"));
    uint64_t number = 0;
    if (!is_hex || !parse_number(digits, 16, &number))
        return false;
    const bool is_offset = equal(before, "+") || equal_ignoring_case(before, "rva");
    mention->address = number + (is_offset && number < lexicon->base ? lexicon->base : 0);
    const bool is_marked = strlen(digits) >= 6 && (equal(before, "@") || strchr(prefix, '_'));
    return mention->is_address = is_marked ||
        (mention->address >= lexicon->lowest && mention->address <= lexicon->highest &&
            (__builtin_popcountll(number) > 2 || symbol_at(lexicon->symbols, number)));
}

static bool is_one_of(const char *word, const char *words)
{
    return strstr(words, format(" %s ", lower_case(word))) != NULL;
}

static Bond bond_across(const Lexicon *lexicon, const char *word)
{
    const char *stem = lower_case(text_until(word, "."));
    if (is_one_of(word, " , / -> => "))
        return BOND_LOOSE;
    if (is_one_of(word, " . ; ? { } && || == != "))
        return BOND_NONE;
    const bool is_neutral = !(g_ascii_isalpha(*word) || *word == '_') ||
        (strchr("Lv", *word) && g_ascii_isdigit(word[1])) || equal(stem, lexicon->program) ||
        is_one_of(word,
            " at is in addr address va rva entry offset retail client build function fn pc line lines "
            "const s named decomp decompile binary original ghidra ida sept eor ");
    return is_neutral ? BOND_TIGHT : BOND_NONE;
}

static const char word_pattern[] =
    "\\n[ \\t]*(?://[/!]?|\\*(?!/)|#|--)?|</?(?:c|code|b|i|em|tt|summary|remarks|para)>|<see cref="
    "|(?<=\\w)\\((?![^()\\n]*[0-9A-Fa-f_]{6})[^()\\n]*\\)"
    "|(?<=\\w)\\([^()\\n]*\\)(?=;)"
    "|(?<=[0-9A-Fa-f])(?:-|\\.\\.=?|\xe2\x80\x93| - )(?:0x)?[0-9][0-9A-Fa-f_]{5,}\\b"
    "|[A-Za-z_]\\w*+(?:(?:::|\\.)(?:operator ?[-+*/=!<>]+|~?[A-Za-z_]\\w*+))*+|\\d\\w*+(?:\\.\\d++)*+"
    "|//+|/\\*+|\\*/|[-=]>|&&|\\|\\||[=!]=|\\S";

Mentions find_mentions(const Lexicon *lexicon, const char *text, const char *file)
{
    g_autoptr(GRegex) words = g_regex_new(word_pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Mentions mentions = {0};
    Bond bond = BOND_NONE;
    const char *before = "";
    int line = 1, line_start = 0, start = 0;
    for (g_regex_match_full(words, text, (gssize)strlen(text), 0, 0, &match, NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, NULL);
        const char *word = kept(g_match_info_fetch(match, 0));
        Mention mention = {.text = word, .place = {file, line, start - line_start + 1}, .bond = bond};
        const bool is_word = g_ascii_isalnum(*word) || *word == '_';
        const Bond across = bond_across(lexicon, word);
        if (*word == '\n') {
            bond = bond < BOND_WRAPPED && !is_blank(word) ? BOND_WRAPPED : BOND_NONE;
            line++;
            line_start = start + 1;
        } else if (is_word &&
            (read_address(lexicon, word, before, &mention) ||
                (across == BOND_NONE && read_name(lexicon, word, &mention)))) {
            PUSH(mentions, mention);
            bond = BOND_TIGHT;
        } else {
            if (is_word && across == BOND_NONE && bond == BOND_TIGHT && mentions.count)
                LAST(mentions).is_followed = true;
            const bool opens_comment = starts_with(word, "//") || starts_with(word, "/*");
            const bool follows_code = mentions.count && (!LAST(mentions).is_exact || ends_with(before, ")"));
            bond = opens_comment && follows_code ? BOND_NONE : MAX(bond, across);
        }
        before = word;
    }
    return mentions;
}

/* Generated from spec/compiler/index/24-tokens.nw; edit that file, not this one. */
#include "index/tokens.h"

const char *clang_text(CXString string)
{
    const char *borrowed = clang_getCString(string);
    const char *text = format("%s", borrowed ? borrowed : "");
    clang_disposeString(string);
    return text;
}

static Token read_token(CXTranslationUnit unit, CXToken raw, const char *source)
{
    Token token = {.is_word = clang_getTokenKind(raw) == CXToken_Identifier};
    const CXSourceRange extent = clang_getTokenExtent(unit, raw);
    clang_getFileLocation(clang_getRangeStart(extent), NULL, &token.line, &token.column,
        &token.offset);
    clang_getFileLocation(clang_getRangeEnd(extent), NULL, NULL, NULL, &token.end);
    token.text = copy_text(source + token.offset, token.end - token.offset);
    return token;
}

static const Token BLANK = {.text = ""};

static Tokens make_row(size_t capacity)
{
    Token *row = allocate_array(capacity + 2, sizeof *row);
    for (size_t i = 0; i < capacity + 2; i++)
        row[i] = BLANK;
    return (Tokens){row + 1, 0};
}

/* Whether a stretch of blanks holds a line break that no backslash escapes. */
static bool line_ends_between(const char *source, unsigned from, unsigned to)
{
    for (unsigned i = from; i < to; i++)
        if (source[i] == '\n' && source[i - 1] != '\\')
            return true;
    return false;
}

Lexed tokens_read(CXTranslationUnit unit, CXFile file)
{
    size_t size = 0;
    const char *source = clang_getFileContents(unit, file, &size);
    const CXSourceRange whole = clang_getRange(clang_getLocationForOffset(unit, file, 0),
        clang_getLocationForOffset(unit, file, (unsigned)size));
    CXToken *raw = NULL;
    unsigned count = 0;
    clang_tokenize(unit, whole, &raw, &count);
    Lexed lexed = {make_row(count), make_row(count), make_row(2 * (size_t)count)};
    bool in_directive = false;
    for (unsigned i = 0, previous_end = 0; i < count; i++) {
        const Token token = read_token(unit, raw[i], source);
        if (in_directive && line_ends_between(source, previous_end, token.offset)) {
            in_directive = false;
            lexed.directives.count++;
        }
        in_directive = in_directive || token_is(&token, "# %:");
        Tokens *row = in_directive ? &lexed.directives : &lexed.code;
        if (clang_getTokenKind(raw[i]) == CXToken_Comment)
            row = &lexed.comments;
        row->at[row->count++] = token;
        previous_end = token.end;
    }
    clang_disposeTokens(unit, raw, count);
    return lexed;
}

Lexed tokens_of_text(const char *text)
{
    const char *const options[] = {"-xc", "-std=c11", "-w", "-fno-spell-checking"};
    struct CXUnsavedFile file = {"fragment.c", text, strlen(text)};
    CXIndex parser = clang_createIndex(0, 0);
    CXTranslationUnit unit = clang_parseTranslationUnit(parser, file.Filename, options,
        (int)COUNT_OF(options), &file, 1, CXTranslationUnit_SingleFileParse);
    Lexed lexed = {make_row(0), make_row(0), make_row(0)};
    if (unit)
        lexed = tokens_read(unit, clang_getFile(unit, file.Filename));
    else
        report_failure(NOWHERE, "tool", "libclang could not split a text into tokens");
    clang_disposeTranslationUnit(unit);
    clang_disposeIndex(parser);
    return lexed;
}

bool token_is(const Token *token, const char *spellings)
{
    if (!*token->text || !strchr(spellings, *token->text))
        return false; /* the usual answer, and found quickly */
    const size_t length = strlen(token->text);
    for (const char *word = spellings; *word; word += strspn(word, " ")) {
        const size_t word_length = strcspn(word, " ");
        if (word_length == length && memcmp(word, token->text, length) == 0)
            return true;
        word += word_length;
    }
    return false;
}

const Token *token_at(Tokens tokens, unsigned offset)
{
    size_t low = 0, high = tokens.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (tokens.at[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return &tokens.at[low];
}

const Token *token_partner(const Token *bracket)
{
    const int step = token_is(bracket, "( [ {") ? 1 : -1;
    int depth = 0;
    for (; *bracket->text; bracket += step) {
        depth += token_is(bracket, "( [ {") - token_is(bracket, ") ] }");
        if (depth == 0)
            break;
    }
    return bracket;
}

const Token *token_skip_to(const Token *token, const char *stops)
{
    while (*token->text && !token_is(token, stops)) {
        if (token_is(token, "( [ {"))
            token = token_partner(token);
        token += *token->text != '\0';
    }
    return token;
}

static bool ends_operand(const Token *token)
{
    return token->is_word || token_is(token, ") ]") || strspn(token->text, "0123456789\"'") > 0;
}

static bool needs_space(const Token *left, const Token *right, bool left_is_first)
{
    if (token_is(left, "( [ . -> ! ~ {") || token_is(right, ") ] , ; -> [ }"))
        return false;
    if (token_is(right, "( . ++ --") && ends_operand(left))
        return false;
    const bool left_is_prefix = left_is_first || !ends_operand(left - 1);
    return !(left_is_prefix && token_is(left, "- + * & ++ --") && *left->text != *right->text);
}

const char *tokens_spell(Span span)
{
    Buffer text = {0};
    for (const Token *token = span.first; token < span.end; token++) {
        if (token > span.first && needs_space(token - 1, token, token - 1 == span.first))
            buffer_add(&text, " ");
        buffer_add(&text, token->text);
    }
    return buffer_text(&text);
}

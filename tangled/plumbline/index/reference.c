/* Generated from spec/compiler/index/21-reference.nw; edit that file, not this one. */
#include "index/reference.h"

#include <inttypes.h>

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define WORD_CHARACTERS DIGITS CAPITALS "abcdefghijklmnopqrstuvwxyz_"

/* The length in bytes of the blank that starts the text, or 0. */
static size_t blank_length(const char *text)
{
    static const char *const blanks[] = {
        " ", "\t", "\n", "\r", "\u00a0", "\u2007", "\u2009", "\u200b", "\u202f"};
    const bool is_printable_ascii = *text > ' ' && *text <= '~';
    for (size_t i = 0; !is_printable_ascii && i < COUNT_OF(blanks); i++)
        if (starts_with(text, blanks[i]))
            return strlen(blanks[i]);
    return 0;
}

char *squeeze_blanks(const char *text)
{
    char *squeezed = allocate(strlen(text) + 1);
    size_t length = 0;
    while (*text) {
        const size_t blank = blank_length(text);
        if (blank == 0)
            squeezed[length++] = *text;
        else if (length > 0 && squeezed[length - 1] != ' ')
            squeezed[length++] = ' ';
        text += blank ? blank : 1;
    }
    if (length > 0 && squeezed[length - 1] == ' ')
        squeezed[length - 1] = '\0';
    return squeezed;
}

const char *address_parse(const char *text, uint64_t *address)
{
    if (!starts_with(text, "0x") && !starts_with(text, "0X"))
        return NULL;
    const size_t digits = strspn(text + 2, HEX_DIGITS);
    if ((digits != 8 && digits != 16) || strspn(text + 2, WORD_CHARACTERS) != digits)
        return NULL;
    *address = strtoull(text + 2, NULL, 16);
    return text + 2 + digits;
}

const char *address_text(uint64_t address)
{
    return format("0x%0*" PRIx64, address > UINT32_MAX ? 16 : 8, address);
}

/* Collects each ` L123`; returns their end, or NULL for a bad one. */
static const char *read_lines(const char *text, Reference *reference)
{
    while (starts_with(text, " L")) {
        const size_t digits = strspn(text + 2, DIGITS);
        const unsigned line = (unsigned)strtoul(text + 2, NULL, 10);
        if (digits == 0 || line == 0 || digits > 9 || strspn(text + 2, WORD_CHARACTERS) != digits)
            return NULL;
        PUSH(reference->lines, line);
        text += 2 + digits;
    }
    return text;
}

/* The `@` before an address, or NULL. */
static const char *find_address(const char *text)
{
    const char *at = strchr(text, '@');
    while (at && !starts_with(at, "@0x") && !starts_with(at, "@0X"))
        at = strchr(at + 1, '@');
    return at;
}

const char *reference_parse(const char *text, Reference *reference, const char **rest)
{
    *reference = (Reference){0};
    text = squeeze_blanks(text);
    const char *at = find_address(text);
    if (!at)
        return "it has no address, such as @0x00401000";
    if (at > text)
        reference->name = squeeze_blanks(copy_text(text, (size_t)(at - text)));
    const char *end = address_parse(at + 1, &reference->address);
    if (!end)
        return "an address is 0x and eight hex digits (sixteen above 32 bits)";
    end = read_lines(end, reference);
    if (!end)
        return "a line is L and a number from 1 up, such as L120";
    end += strspn(end, " ");
    if (rest)
        *rest = end;
    return rest || !*end ? NULL : format("'%s' cannot follow an address and its lines", end);
}

static bool looks_like_row(const char *text)
{
    return strspn(text, CAPITALS) > 0 && strchr(text, '-') && strpbrk(text, DIGITS) &&
        strspn(text, WORD_CHARACTERS "-.") == strlen(text);
}

static const char *read_citation(const char *item, Reference *reference)
{
    if (starts_with(item, "row:") || looks_like_row(item)) {
        reference->row = squeeze_blanks(item + (starts_with(item, "row:") ? 4 : 0));
        return *reference->row ? NULL : "'row:' needs the id of a row";
    }
    if (*item != '@')
        return "a citation opens with @ and an address, or is a row's id";
    const char *fault = reference_parse(item, reference, NULL);
    return !fault && reference->name ? "a citation holds one address" : fault;
}

static void read_citations(Comment *comment)
{
    const Strings items = split(comment->text, ',');
    comment->kind = COMMENT_CITATION;
    for (size_t i = 0; i < items.count && !comment->fault; i++) {
        PUSH(comment->references, (Reference){0});
        comment->fault = read_citation(squeeze_blanks(items.at[i]), &LAST(comment->references));
    }
}

static void read_retail_tag(Comment *comment)
{
    const char *rest = "";
    PUSH(comment->references, (Reference){0});
    Reference *reference = comment->references.at;
    comment->kind = COMMENT_RETAIL;
    comment->fault = reference_parse(strchr(comment->text, ':') + 1, reference, &rest);
    comment->entry = strcmp(rest, "entry") == 0;
    if (!comment->fault &&
        (!reference->name || reference->lines.count || (*rest && !comment->entry)))
        comment->fault = "it reads 'retail: Name @0x00401000', and may end in 'entry'";
}

static void read_host_tag(Comment *comment, CommentKind kind)
{
    comment->kind = kind;
    comment->reason = squeeze_blanks(strchr(comment->text, ':') + 1);
    if (!*comment->reason)
        comment->fault = "it must say why this code can change no result";
}

static bool attempts_citation(const char *text)
{
    const char *first = squeeze_blanks(copy_text(text, strcspn(text, ",")));
    if (*text == '@')
        return strspn(text + 1, DIGITS " ") > 0 || text[1] == '\0';
    if (starts_with(text, "0x") || starts_with(text, "0X"))
        return strstr(text, " L") != NULL;
    if (*text == 'L' && text[1] && strspn(text + 1, DIGITS) == strlen(text + 1))
        return true;
    return starts_with(text, "row:") ||
        (looks_like_row(first) &&
            (!strchr(text, ' ') || strchr(text, '@') || looks_like_row(strrchr(text, ' ') + 1)));
}

Comment comment_parse(const char *text)
{
    const size_t length = strlen(text);
    const bool block = starts_with(text, "/*") && length >= 4;
    const bool delimited = block || starts_with(text, "//");
    if (delimited)
        text = copy_text(text + 2, length - (block ? 4 : 2));
    Comment comment = {.is_documentation = delimited && (*text == '!' || *text == (block ? '*' : '/'))};
    comment.text = squeeze_blanks(comment.is_documentation ? text + 1 + (text[1] == '<') : text);
    if (starts_with(comment.text, "retail:"))
        read_retail_tag(&comment);
    else if (starts_with(comment.text, "host:"))
        read_host_tag(&comment, COMMENT_HOST);
    else if (starts_with(comment.text, "host file:"))
        read_host_tag(&comment, COMMENT_HOST_FILE);
    else if (attempts_citation(comment.text))
        read_citations(&comment);
    return comment;
}

Strings comment_lines(const char *text)
{
    const Comment whole = comment_parse(text);
    if (!starts_with(text, "/*") || !strchr(text, '\n') ||
        (!whole.is_documentation && whole.kind != COMMENT_REMARK))
        return STRINGS(text);
    const Strings lines = split(copy_text(text + 2, strlen(text) - MIN(strlen(text), 4)), '\n');
    EACH (line, lines) {
        const char *start = *line + strspn(*line, " \t");
        const bool counts = whole.is_documentation || *start == '*';
        *line = counts ? format("/// %s", start + strspn(start, "*!<")) : "";
    }
    return lines;
}

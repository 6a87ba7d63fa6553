/* Generated from spec/compiler/index/21-reference.nw; edit that file, not this one. */
#include "index/reference.h"

char *squeeze_blanks(const char *text)
{
    if (!g_str_is_ascii(text))
        text = regex_replace(text, "[\u00a0\u2007\u2009\u200b\u202f]", " ");
    return join(split_words(text), " ");
}

const char *address_text(uint64_t address)
{
    return format("0x%0*" PRIx64, address > UINT32_MAX ? 16 : 8, address);
}

const char *lines_text(LineNumbers lines)
{
    Strings words = {0};
    EACH (line, lines)
        PUSH(words, format("L%u", *line));
    return join(words, " ");
}

const char *reference_parse(const char *text, Reference *reference, const char **rest)
{
    const Strings parts =
        regex_groups(squeeze_blanks(text), "^(.*?) ?@(0[xX]\\w*)((?: L\\w*)*) ?(.*)");
    *reference = (Reference){0};
    if (!parts.count)
        return "it has no address, such as @0x00401000";
    const char *name = parts.at[1], *address = parts.at[2], *lines = parts.at[3], *end = parts.at[4];
    const size_t digits = strlen(address) - 2;
    reference->name = *name ? name : NULL;
    if ((digits != 8 && digits != 16) || !parse_number(address, 16, &reference->address))
        return "an address is 0x and eight hex digits (sixteen above 32 bits)";
    if (!regex_matches(lines, "^( L(?!0+\\b)[0-9]{1,9})*$"))
        return "a line is L and a number from 1 up, such as L120";
    EACH (line, split_words(lines))
        PUSH(reference->lines, (unsigned)strtoul(*line + 1, NULL, 10));
    if (rest)
        *rest = end;
    return rest || !*end ? NULL : format("'%s' cannot follow an address and its lines", end);
}

static bool looks_like_row(const char *text)
{
    return g_ascii_isupper(*text) && regex_matches(text, "^(?=.*-)(?=.*[0-9])[-.0-9A-Za-z_]+$");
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
    return regex_matches(text, "^(@([0-9 ]|$)|0[xX].* L|L[0-9]+$|row:)") ||
        (looks_like_row(trim(text_until(text, ","))) &&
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

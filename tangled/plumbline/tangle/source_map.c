/* Generated from spec/compiler/tangle/44-source-map.nw; edit that file, not this one. */
#include "tangle/tangle.h"

bool is_c_file(const char *path)
{
    return ends_with(path, ".c") || ends_with(path, ".h");
}

Place output_place(const Output *output, int line, int column)
{
    const Origin *origin =
        line > 0 && (size_t)line <= output->origins.count ? &output->origins.at[line - 1] : NULL;
    if (!origin || !origin->line)
        return block_place(output->root->blocks.at[0]);
    column -= column > 0 ? origin->shift : 0;
    return (Place){origin->line->block->document->path, origin->line->number,
        column > 0 ? column : 1};
}

/* Whether a block comment is open at the end of a line of C, given whether one was at its start. */
static bool ends_in_comment(const char *at, const char *end, bool in_comment)
{
    for (char quote = 0; at < end; at++) {
        if (in_comment) {
            in_comment = !(at[0] == '*' && at[1] == '/');
            at += !in_comment;
        } else if (quote) {
            quote = (char)(*at == quote ? 0 : quote);
            at += *at == '\\';
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (at[0] == '/' && at[1] == '/') {
            break;
        } else if (at[0] == '/' && at[1] == '*') {
            in_comment = true;
            at++;
        }
    }
    return in_comment;
}

const char *output_with_lines(const Output *output)
{
    if (!is_c_file(output->path))
        return output->text;
    Buffer text = {0};
    buffer_reserve(&text, output->size + output->size / 4);
    Place expected = in_file("");
    bool in_comment = false, continued = false;
    const char *line = output->text;
    for (size_t i = 0; i < output->origins.count; i++, expected.line++) {
        const Line *from = output->origins.at[i].line;
        const char *end = strchr(line, '\n');
        Place place = {from ? from->block->document->path : output->path,
            from ? from->number : (int)i + 1, 0};
        bool astray = place.file != expected.file || place.line != expected.line;
        if (astray && i > 0 && end > line && !in_comment && !continued) {
            buffer_printf(&text, "#line %d \"%s\"\n", place.line,
                strpbrk(place.file, "\\\"\n") ? (char *)kept(g_strescape(place.file, NULL)) : place.file);
            expected = place;
        }
        buffer_add_bytes(&text, line, (size_t)(end + 1 - line));
        in_comment = ends_in_comment(line, end, in_comment);
        continued = end > line && end[-1] == '\\';
        line = end + 1;
    }
    return text.data;
}

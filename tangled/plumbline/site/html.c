/* Generated from spec/compiler/site/81-html.nw; edit that file, not this one. */
#include "site/html.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The characters that could be taken for markup, and what stands for each. */
static const char special[] = "&<>\"'";
static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};

void html_escape(Buffer *out, const char *text, size_t size)
{
    size_t done = 0;
    for (size_t i = 0; i < size; i++) {
        const char *found = text[i] <= '>' ? memchr(special, text[i], COUNT_OF(entities)) : NULL;
        if (found) {
            buffer_add_bytes(out, text + done, i - done);
            buffer_add(out, entities[found - special]);
            done = i + 1;
        }
    }
    buffer_add_bytes(out, text + done, size - done);
}

void html(Buffer *out, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *at = NULL; (at = strchr(pattern, '%')); pattern = at + (at[1] == 'z' ? 3 : 2)) {
        buffer_add_bytes(out, pattern, (size_t)(at - pattern));
        if (at[1] == 's') {
            const char *text = va_arg(arguments, const char *);
            html_escape(out, text, strlen(text));
        } else if (at[1] == 'd') {
            buffer_printf(out, "%d", va_arg(arguments, int));
        } else if (at[1] == 'z') {
            buffer_printf(out, "%zu", va_arg(arguments, size_t));
        } else {
            buffer_add_char(out, '%');
        }
    }
    buffer_add(out, pattern);
    va_end(arguments);
}

const char *html_slug(const char *name)
{
    Buffer slug = {0};
    for (const char *at = name; *at; at++) {
        if (!isalnum((unsigned char)*at) && *at != '_')
            continue;
        if (slug.size > 0 && !isalnum((unsigned char)at[-1]) && at[-1] != '_')
            buffer_add_char(&slug, '-');
        buffer_add_char(&slug, *at);
    }
    return slug.size > 0 ? buffer_text(&slug) : "_";
}

const char *html_count(size_t count)
{
    return count < 1000
        ? format("%zu", count)
        : format("%s,%03zu", html_count(count / 1000), count % 1000);
}

bool html_next(const char **cursor, HtmlStep *step)
{
    const char *start = *cursor;
    const char *open = strchrnul(start, '<');
    const char *close = strchrnul(open, '>');
    *cursor = *close ? close + 1 : close;
    step->text = open == start ? "" : copy_text(start, (size_t)(open - start));
    step->tag = copy_text(open, (size_t)(*cursor - open));
    return *cursor != start;
}

bool html_is(const char *tag, const char *name)
{
    return *tag && starts_with(tag + 1, name) && !isalnum((unsigned char)tag[1 + strlen(name)]);
}

static const char *unescape(const char *text, size_t size)
{
    Buffer plain = {0};
    for (size_t i = 0; i < size; i++) {
        size_t which = text[i] == '&' ? 0 : COUNT_OF(entities);
        while (which < COUNT_OF(entities) && !starts_with(text + i, entities[which]))
            which++;
        buffer_add_bytes(&plain, which < COUNT_OF(entities) ? special + which : text + i, 1);
        i += which < COUNT_OF(entities) ? strlen(entities[which]) - 1 : 0;
    }
    return buffer_text(&plain);
}

const char *html_decode_url(const char *url)
{
    Buffer plain = {0};
    for (const char *at = url; *at; at++) {
        const bool coded =
            at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        buffer_add_char(&plain, (char)(coded ? strtol(copy_text(at + 1, 2), NULL, 16) : *at));
        at += coded ? 2 : 0;
    }
    return buffer_text(&plain);
}

const char *html_attribute(const char *tag, const char *name)
{
    for (const char *at = strchr(tag, ' '); at; at = strchr(at + 1, ' ')) {
        if (starts_with(at + 1, name) && starts_with(at + 1 + strlen(name), "=\"")) {
            const char *value = at + strlen(name) + 3;
            return unescape(value, strcspn(value, "\""));
        }
    }
    return NULL;
}

const char *html_plain(const char *markup)
{
    Buffer text = {0};
    for (HtmlStep step; html_next(&markup, &step);) {
        if (!html_is(step.tag, "/annotation"))
            buffer_add(&text, step.text);
    }
    return join(split_words(unescape(buffer_text(&text), text.size)), " ");
}

const char *member_text(const json_t *object, const char *key)
{
    const char *text = tree_text(object, key);
    return text ? text : "";
}

int member_int(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

Strings member_texts(const json_t *object, const char *key)
{
    return tree_texts(json_object_get(object, key), NULL);
}

/* Generated from spec/compiler/base/02-text.nw; edit that file, not this one. */
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

char *buffer_reserve(Buffer *buffer, size_t size)
{
    if (!buffer->data || buffer->size + size >= buffer->capacity) {
        buffer->capacity = buffer->capacity * 2 + size + 32;
        char *larger = allocate(buffer->capacity);
        if (buffer->data)
            memcpy(larger, buffer->data, buffer->size);
        buffer->data = larger;
    }
    return buffer->data + buffer->size;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size)
{
    char *end = buffer_reserve(buffer, size);
    if (size)
        memcpy(end, bytes, size);
    end[size] = '\0';
    buffer->size += size;
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char c)
{
    buffer_add_bytes(buffer, &c, 1);
}

void buffer_printf(Buffer *buffer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    buffer_add(buffer, vformat(pattern, arguments));
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *vformat(const char *pattern, va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(small, sizeof small, pattern, arguments);
    size_t size = length > 0 ? (size_t)length : 0;
    char *text = allocate(size + 1);
    if (size < sizeof small)
        memcpy(text, small, size);
    else
        vsnprintf(text, size + 1, pattern, again);
    va_end(again);
    return text;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy_text(const char *text, size_t size)
{
    char *copy = allocate(size + 1);
    return size ? memcpy(copy, text, size) : copy;
}

char *trim(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t size = strlen(text);
    while (size && isspace((unsigned char)text[size - 1]))
        size--;
    return copy_text(text, size);
}

char *replace_all(const char *text, const char *old, const char *replacement)
{
    Buffer result = {0};
    const size_t size = strlen(old);
    /* Not strstr, which under AddressSanitizer measures the whole text at every call. */
    for (const char *found = text; (found = strchr(found, *old));) {
        if (strncmp(found, old, size) != 0) {
            found++;
            continue;
        }
        buffer_add_bytes(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
        text = found += size;
    }
    buffer_add(&result, text);
    return result.data;
}

bool equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix)
{
    size_t size = strlen(text), suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n\f\v")] == '\0';
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

Strings split(const char *text, char separator)
{
    Strings fields = {0};
    char *field = copy_text(text, strlen(text));
    for (char *end; (end = strchr(field, separator)); field = end + 1) {
        *end = '\0';
        PUSH(fields, field);
    }
    PUSH(fields, field);
    return fields;
}

Strings split_lines(const char *text)
{
    Strings lines = split(text, '\n');
    if (!*LAST(lines))
        lines.count--;
    return lines;
}

Strings split_words(const char *text)
{
    Strings words = {0};
    while (*(text += strspn(text, " \t\r\n"))) {
        size_t size = strcspn(text, " \t\r\n");
        PUSH(words, copy_text(text, size));
        text += size;
    }
    return words;
}

char *join(Strings strings, const char *separator)
{
    Buffer result = {0};
    buffer_add(&result, "");
    for (size_t i = 0; i < strings.count; i++) {
        buffer_add(&result, i ? separator : "");
        buffer_add(&result, strings.at[i]);
    }
    return result.data;
}

Strings strings_from(const char *const *items)
{
    Strings strings = {0};
    for (; *items; items++)
        PUSH(strings, *items);
    return strings;
}

bool strings_contain(Strings strings, const char *text)
{
    EACH (item, strings)
        if (equal(*item, text))
            return true;
    return false;
}

void strings_append(Strings *strings, Strings more)
{
    EACH (item, more)
        PUSH(*strings, *item);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    SORT(*strings, compare_strings);
}

/* The edit distance between two strings; very long ones count as far apart. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t row[256], size = strlen(b);
    if (size >= COUNT_OF(row) || strlen(a) >= COUNT_OF(row))
        return (size_t)-1;
    for (size_t j = 0; j <= size; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= size; j++) {
            size_t kept = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            size_t shifted = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = kept < shifted ? kept : shifted;
        }
    }
    return row[size];
}

const char *nearest(const char *name, Strings candidates)
{
    const char *best = NULL;
    size_t least = (strlen(name) + 2) / 3 + 1;
    EACH (candidate, candidates) {
        size_t distance = edit_distance(name, *candidate);
        if (distance < least) {
            least = distance;
            best = *candidate;
        }
    }
    return best;
}

const char *did_you_mean(const char *name, Strings candidates)
{
    const char *best = nearest(name, candidates);
    return best ? format("; did you mean '%s'?", best) : "";
}

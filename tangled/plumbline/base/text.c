/* Generated from spec/compiler/base/12-text.nw; edit that file, not this one. */
#include "base/text.h"

char *vformat(const char *pattern, va_list arguments)
{
    return kept(g_strdup_vprintf(pattern, arguments));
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

char *text_until(const char *text, const char *stops)
{
    return copy_text(text, strcspn(text, stops));
}

char *trim(const char *text)
{
    return g_strstrip(copy_text(text, strlen(text)));
}

char *lower_case(const char *text)
{
    return kept(g_ascii_strdown(text, -1));
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

char *replace_all(const char *text, const char *old, const char *replacement)
{
    Buffer result = {0};
    const char *end = text + strlen(text);
    for (const char *found = text; (found = strchr(found, *old));) {
        if (!starts_with(found, old)) {
            found++;
            continue;
        }
        buffer_add_bytes(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
        text = found += strlen(old);
    }
    buffer_add_bytes(&result, text, (size_t)(end - text));
    return result.data;
}

bool equal(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

bool equal_ignoring_case(const char *a, const char *b)
{
    return a && b ? g_ascii_strcasecmp(a, b) == 0 : a == b;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix)
{
    return g_str_has_suffix(text, suffix);
}

bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n\f\v")] == '\0';
}

bool parse_number(const char *text, unsigned base, uint64_t *number)
{
    const bool hex = g_ascii_strncasecmp(text, "0x", 2) == 0;
    *number = 0;
    return g_ascii_string_to_unsigned(text + (hex ? 2 : 0), hex ? 16 : base, 0, G_MAXUINT64,
        (guint64 *)number, NULL);
}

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
    g_autofree char *text = g_strdup_vprintf(pattern, arguments);
    va_end(arguments);
    buffer_add(buffer, text);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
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
    char *rest = copy_text(text, strlen(text));
    for (const char *word; (word = strtok_r(rest, " \t\r\n", &rest));)
        PUSH(words, word);
    return words;
}

Strings split_zeros(Buffer bytes)
{
    Strings fields = {0};
    for (size_t at = 0; at < bytes.size; at += strlen(bytes.data + at) + 1)
        PUSH(fields, bytes.data + at);
    return fields;
}

char *join(Strings strings, const char *separator)
{
    return kept(g_strjoinv(separator, strings_vector(strings)));
}

Strings strings_from(const char *const *items)
{
    Strings strings = {0};
    for (; items && *items; items++)
        PUSH(strings, *items);
    return strings;
}

char **strings_vector(Strings strings)
{
    char **vector = NEW_ARRAY(char *, strings.count + 1);
    return strings.count ? memcpy(vector, strings.at, strings.count * sizeof *vector) : vector;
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

bool strings_add_once(Strings *strings, const char *text)
{
    const bool is_new = !strings_contain(*strings, text);
    if (is_new)
        PUSH(*strings, text);
    return is_new;
}

Strings strings_after(Strings strings, size_t count)
{
    const size_t left = strings.count - count;
    return count < strings.count ? (Strings){strings.at + count, left, left} : (Strings){0};
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    SORT(*strings, compare_strings);
}

size_t edit_distance(const char *a, const char *b)
{
    size_t row[256], size = strlen(b);
    if (size >= COUNT_OF(row) || strlen(a) >= COUNT_OF(row))
        return SIZE_MAX;
    for (size_t j = 0; j <= size; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= size; j++) {
            size_t substituted = diagonal + (g_ascii_tolower(*a) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(substituted, MIN(row[j], row[j - 1]) + 1);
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

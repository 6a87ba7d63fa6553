/* Generated from spec/tools/12-scene-text.nw; edit that file, not this one. */
#define _POSIX_C_SOURCE 200809L
#include "source.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "cursor.h"
#include "allocate.h"

Place place_of_root(const Source *source)
{
    return (Place){.json = source->root};
}

Place place_of_key(const Place *object, const char *key)
{
    json_t *json = json_object_get(object->json, key);
    return (Place){.parent = object, .key = key, .json = json_is_null(json) ? NULL : json};
}

bool has_key(const Place *object, const char *key)
{
    return place_of_key(object, key).json != NULL;
}

Place place_of_item(const Place *list, size_t index)
{
    return (Place){.parent = list, .index = index, .json = json_array_get(list->json, index)};
}

void print_text(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0)
            fprintf(out, "\\u%04x", *++at);
        else if (*at < 0x20 || *at == 0x7F)
            fprintf(out, "\\u%04x", *at);
        else
            fputc(*at, out);
    }
}

static void print_place(FILE *out, const Place *place, int steps_left)
{
    if (!place->parent)
        return;
    if (steps_left == 0) {
        fputs("..", out);
        return;
    }
    print_place(out, place->parent, steps_left - 1);
    if (!place->key) {
        fprintf(out, "[%zu]", place->index);
        return;
    }
    fputs(place->parent->parent ? "." : "", out);
    print_text(out, place->key);
}

enum {
    MAX_MESSAGES = 20
};

__attribute__((format(printf, 6, 0))) static void report_at(const Source *source,
    const Place *place, const char *severity, unsigned number, const char *rule,
    const char *format, va_list arguments)
{
    FILE *out = source->diagnostics;
    if (number > MAX_MESSAGES + 1)
        return;
    print_text(out, source->path);
    if (number > MAX_MESSAGES) {
        fprintf(out, ": note: further %ss in this file are not shown\n", severity);
        return;
    }
    if (place) {
        const Cursor cursor = cursor_at(source, place);
        fprintf(out, ":%u:%td", cursor.line, cursor.at - cursor.line_start + 1);
    }
    fprintf(out, ": %s: ", severity);
    if (place && place->parent) {
        print_place(out, place, 8);
        fputs(": ", out);
    }
    char message[512];
    vsnprintf(message, sizeof message, format, arguments);
    print_text(out, message);
    fprintf(out, " [%s]\n", rule);
}

void source_error(Source *source, const Place *place, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(source, place, "error", ++source->errors, rule, format, arguments);
    va_end(arguments);
}

void source_warning(Source *source, const Place *place, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(source, place, "warning", ++source->warnings, rule, format, arguments);
    va_end(arguments);
}

/* The wide encoding that these bytes are in, or NULL. */
static const char *wide_encoding(const char *bytes, size_t size)
{
    if (size < 4)
        return NULL;
    if (!bytes[2] && !bytes[3])
        return "UTF-32LE";
    if (!bytes[0] && !bytes[1])
        return "UTF-32BE";
    if (!bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    if (!bytes[0] || memcmp(bytes, "\xFE\xFF", 2) == 0)
        return "UTF-16BE";
    return NULL;
}

/* The bytes as UTF-8, with `size` updated; NULL if they are not valid in that encoding. */
static char *decode(const char *encoding, const char *bytes, size_t *size)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = 3 * *size, unread = *size;
    char *text = allocate_zeroed(room + 1, 1), *in = (char *)bytes, *out = text;
    const bool is_valid = iconv(converter, &in, &unread, &out, &room) != (size_t)-1;
    iconv_close(converter);
    if (!is_valid) {
        free(text);
        return NULL;
    }
    *size = (size_t)(out - text);
    return text;
}

/* The likely cure, given the text up to the end of the offending token. */
static const char *syntax_hint(const char *text, size_t end, const json_error_t *error)
{
    size_t start = end;
    while (start > 0 && isalnum((unsigned char)text[start - 1]))
        start--;
    if (json_error_code(error) == json_error_premature_end_of_input)
        return "; the file is cut short";
    if (json_error_code(error) == json_error_stack_overflow)
        return "; lists and objects may nest 2048 deep";
    if (start >= 2 && start < end && isdigit((unsigned char)text[start]) &&
        text[start - 1] == ',' && isdigit((unsigned char)text[start - 2]))
        return "; write numbers with a decimal point, not a comma (the invariant culture)";
    if (strncmp(text + start, "NaN", 3) == 0 || strncmp(text + start, "Inf", 3) == 0)
        return "; numbers must be finite";
    if (strstr(error->text, "\xC2\xA0"))
        return "; that is a no-break space: type a plain one";
    if (strstr(error->text, "near '`'"))
        return "; remove the Markdown fence around the JSON";
    if (strstr(error->text, "near '/'") || strstr(error->text, "near '#'"))
        return "; JSON has no comments: use the key \"about\"";
    if (strstr(error->text, "unexpected token near ']'") || strstr(error->text, "'}' expected near '}'"))
        return "; remove the comma before it";
    return "";
}

static void report_syntax_error(Source *source, const json_error_t *error, size_t size)
{
    FILE *out = source->diagnostics;
    const size_t end = (size_t)error->position < size ? (size_t)error->position : size;
    source->errors++;
    print_text(out, source->path);
    fprintf(out, ":%d:%d: error: ", error->line, error->column);
    print_text(out, error->text);
    fprintf(out, "%s [scene-syntax]\n", syntax_hint(source->text, end, error));
}

/* Parse the source's text, as UTF-8 or else as Windows-1252. */
static bool parse_text(Source *source, size_t size)
{
    const size_t flags = JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES;
    json_error_t error;
    source->root = json_loadb(source->text, size, flags, &error);
    if (!source->root && json_error_code(&error) == json_error_invalid_utf8) {
        char *text = decode("WINDOWS-1252", source->text, &size);
        if (text) {
            free(source->text);
            source->text = text;
            source->root = json_loadb(text, size, flags, &error);
        }
    }
    if (!source->root)
        report_syntax_error(source, &error, size);
    return source->root != NULL;
}

static bool is_within_limits(Source *source, const char *bytes, size_t size)
{
    size_t values = 0;
    for (size_t i = 0; i < size; i++)
        values += bytes[i] == ',' || bytes[i] == '[' || bytes[i] == '{';
    if (size > SOURCE_MAX_BYTES)
        source_error(source, NULL, "scene-limit", "a scene may have at most %d MiB; split its runs",
            SOURCE_MAX_BYTES / (1024 * 1024));
    else if (values > SOURCE_MAX_VALUES)
        source_error(source, NULL, "scene-limit",
            "a scene may hold at most %d values; split its runs", SOURCE_MAX_VALUES);
    else if (size == 0)
        source_error(source, NULL, "scene-syntax", "the file is empty");
    return source->errors == 0;
}

bool source_parse(Source *source, const char *path, const char *bytes, size_t size,
    FILE *diagnostics)
{
    *source = (Source){.path = must_have(strdup(path)), .diagnostics = diagnostics};
    if (!is_within_limits(source, bytes, size))
        return false;
    const char *encoding = wide_encoding(bytes, size);
    source->text = encoding ? decode(encoding, bytes, &size)
                            : memcpy(allocate_zeroed(size + 1, 1), bytes, size);
    if (!source->text) {
        source_error(source, NULL, "scene-encoding",
            "the file is not text, or is damaged %s; save it as UTF-8", encoding);
        return false;
    }
    if (strncmp(source->text, "\xEF\xBB\xBF", 3) == 0) {
        size -= 3;
        memmove(source->text, source->text + 3, size + 1);
    }
    return parse_text(source, size);
}

/* The file's bytes, up to one more than the limit; NULL with `errno` set on failure. */
static char *read_bytes(FILE *file, size_t *size)
{
    char *bytes = NULL;
    *size = 0;
    for (size_t room = 262144; !feof(file) && *size <= SOURCE_MAX_BYTES; room *= 2) {
        const size_t wanted = room > SOURCE_MAX_BYTES ? SOURCE_MAX_BYTES + 1 : room;
        bytes = must_have(realloc(bytes, wanted));
        *size += fread(bytes + *size, 1, wanted - *size, file);
        if (ferror(file)) {
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

bool source_open(Source *source, const char *path, FILE *diagnostics)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    size_t size = 0;
    char *bytes = file ? read_bytes(file, &size) : NULL;
    const int cause = errno;
    if (file && file != stdin)
        fclose(file);
    if (!bytes) {
        *source = (Source){.path = must_have(strdup(path)), .diagnostics = diagnostics};
        source_error(source, NULL, "scene-file", "cannot read it: %s", strerror(cause));
        return false;
    }
    const bool is_parsed = source_parse(source, path, bytes, size, diagnostics);
    free(bytes);
    return is_parsed;
}

void source_close(Source *source)
{
    json_decref(source->root);
    free(source->text);
    free(source->path);
}

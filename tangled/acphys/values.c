/* Generated from spec/tools/14-scene-values.nw; edit that file, not this one. */
#include "values.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"

/* Pass on `is_right`, and if it is false say what was wanted. */
static bool require(Source *source, const Place *place, bool is_right, const char *wanted)
{
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list", [JSON_STRING] = "a string", [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true", [JSON_FALSE] = "false", [JSON_NULL] = "null"};
    if (is_right)
        return true;
    if (place->json)
        source_error(source, place, "scene-value", "expected %s, found %s", wanted,
            kinds[json_typeof(place->json)]);
    else if (json_is_object(place->parent->json))
        source_error(source, place, "scene-missing", "missing; expected %s", wanted);
    return false;
}

static bool is_among(const char *word, const char *words)
{
    const size_t length = strlen(word);
    for (const char *at = words; *at; at += strspn(at, " ")) {
        const size_t span = strcspn(at, " ");
        if (span == length && memcmp(at, word, length) == 0)
            return true;
        at += span;
    }
    return false;
}

bool require_object(Source *source, const Place *place, const char *keys)
{
    if (!require(source, place, json_is_object(place->json), "an object"))
        return false;
    json_t *object = place->json;
    for (void *at = json_object_iter(object); at && keys; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_among(key, keys) && !json_is_null(json_object_iter_value(at))) {
            const Place stray = place_of_key(place, key);
            source_warning(source, &stray, "scene-key", "unknown key, ignored; known here: %s", keys);
        }
    }
    return true;
}

uint32_t require_list(Source *source, const Place *place)
{
    require(source, place, json_is_array(place->json), "a list");
    return (uint32_t)json_array_size(place->json);
}

uint32_t optional_list(Source *source, const Place *place)
{
    return place->json ? require_list(source, place) : 0;
}

bool require_items(Source *source, const Place *place, size_t count)
{
    const size_t found = require_list(source, place);
    if (json_is_array(place->json) && found != count)
        source_error(source, place, "scene-value", "expected %zu items, found %zu%s", count, found,
            found > count ? "; were numbers written with decimal commas?" : "");
    return json_is_array(place->json) && found == count;
}

float get_float(Source *source, const Place *place)
{
    if (!require(source, place, json_is_number(place->json), "a number"))
        return 0;
    const double value = json_number_value(place->json);
    if (fabs(value) < 0x1.ffffffp127)
        return (float)value;
    source_error(source, place, "scene-value", "%g is too large for a 32-bit float", value);
    return 0;
}

void get_floats(Source *source, const Place *place, float *values, size_t count)
{
    memset(values, 0, count * sizeof *values);
    if (!require(source, place, json_is_array(place->json), "a list of numbers"))
        return;
    const size_t found = json_array_size(place->json);
    if (found != count) {
        source_error(source, place, "scene-value", "expected %zu numbers, found %zu%s", count, found,
            found > count ? "; were they written with decimal commas?" : "");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const Place item = place_of_item(place, i);
        values[i] = get_float(source, &item);
    }
}

int64_t get_integer(Source *source, const Place *place, int64_t least, int64_t most)
{
    if (!require(source, place, json_is_number(place->json), "a whole number"))
        return 0;
    const double value = json_number_value(place->json);
    if (value >= (double)least && value <= (double)most && value == floor(value))
        return (int64_t)value;
    source_error(source, place, "scene-value",
        "expected a whole number from %lld to %lld, found %.12g",
        (long long)least, (long long)most, value);
    return 0;
}

const char *get_text(Source *source, const Place *place)
{
    const bool is_text = require(source, place, json_is_string(place->json), "a string");
    return is_text ? json_string_value(place->json) : "";
}

bool get_switch(Source *source, const Place *place)
{
    require(source, place, !place->json || json_is_boolean(place->json), "true or false");
    return json_is_true(place->json);
}

uint32_t get_cell_id(Source *source, const Place *place)
{
    if (!require(source, place, json_is_string(place->json), "an id such as \"0xA9B40021\""))
        return 0;
    const char *text = json_string_value(place->json);
    if (text[0] == '0' && tolower((unsigned char)text[1]) == 'x') {
        const size_t digits = strspn(text + 2, "0123456789abcdefABCDEF");
        if (digits >= 1 && digits <= 8 && !text[2 + digits])
            return (uint32_t)strtoul(text, NULL, 16);
    }
    source_error(source, place, "scene-value",
        "expected an id such as \"0xA9B40021\", found \"%.40s\"", text);
    return 0;
}

static void refuse_flag(Source *source, const Place *place, const Flag *flags)
{
    char known[400] = "";
    size_t length = 0;
    for (const Flag *flag = flags; flag->name && length < sizeof known; flag++)
        length += (size_t)snprintf(known + length, sizeof known - length, " %s", flag->name);
    source_error(source, place, "scene-value", "unknown flag \"%.40s\"; known here:%s",
        json_string_value(place->json), known);
}

uint32_t get_flags(Source *source, const Place *place, const Flag *flags)
{
    uint32_t set = 0;
    const uint32_t count = require_list(source, place);
    for (uint32_t i = 0; i < count; i++) {
        const Place item = place_of_item(place, i);
        const char *name = get_text(source, &item);
        const Flag *flag = flags;
        while (flag->name && strcmp(flag->name, name) != 0)
            flag++;
        if (!flag->name && json_is_string(item.json))
            refuse_flag(source, &item, flags);
        set |= flag->bit;
    }
    return set;
}

json_t *json_of_float(float value)
{
    if (!isfinite(value))
        return json_null();
    double shortest = 0;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, (double)value);
        shortest = strtod(text, NULL);
        if ((float)shortest == value)
            break;
    }
    return must_have(json_real(shortest));
}

json_t *json_of_floats(const float *values, size_t count)
{
    json_t *list = must_have(json_array());
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_of_float(values[i]));
    return list;
}

json_t *json_of_vector(acp_vec3 v)
{
    return json_of_floats((const float[]){v.x, v.y, v.z}, 3);
}

json_t *json_of_plane(acp_plane p)
{
    return json_of_floats((const float[]){p.n.x, p.n.y, p.n.z, p.d}, 4);
}

json_t *json_of_rotation(acp_quat q)
{
    return json_of_floats((const float[]){q.w, q.x, q.y, q.z}, 4);
}

json_t *json_of_cell_id(uint32_t id)
{
    return must_have(json_sprintf("0x%08X", (unsigned)id));
}

json_t *json_of_flags(uint32_t set, const Flag *flags)
{
    json_t *list = must_have(json_array());
    for (const Flag *flag = flags; flag->name; flag++) {
        if (set & flag->bit)
            json_array_append_new(list, json_string(flag->name));
    }
    return list;
}

json_t *json_of_text(const char *text)
{
    json_t *json = json_string(text);
    if (json)
        return json;
    char *ascii = allocate_zeroed(strlen(text) + 1, 1);
    for (size_t i = 0; text[i]; i++)
        ascii[i] = (char)((unsigned char)text[i] < 0x80 ? text[i] : '?');
    json = must_have(json_string(ascii));
    free(ascii);
    return json;
}

static void print_value(FILE *out, json_t *json, bool has_lines);

/* Print a double with the fewest digits that read back the same. */
static void print_real(FILE *out, double value)
{
    char text[32];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    fputs(strcmp(text, "-0") == 0 ? "-0.0" : text, out); /* many readers drop the sign of -0 */
}

static void print_list(FILE *out, json_t *list, bool has_lines)
{
    fputc('[', out);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        fputs(i ? "," : "", out);
        fputs(has_lines && json_is_object(item) ? "\n" : "", out);
        print_value(out, item, false);
    }
    fputc(']', out);
}

static void print_object(FILE *out, json_t *object, bool has_lines)
{
    static const char listed[] =
        "shapes landblocks cells buildings objects animations tables setups scenes runs steps results "
        "events sites";
    const char *separator = "";
    fputc('{', out);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *name = must_have(json_string(key));
        fputs(separator, out);
        json_dumpf(name, out, JSON_ENCODE_ANY);
        json_decref(name);
        fputc(':', out);
        print_value(out, json_object_iter_value(at), is_among(key, listed));
        separator = has_lines ? ",\n" : ",";
    }
    fputc('}', out);
}

static void print_value(FILE *out, json_t *json, bool has_lines)
{
    if (json_is_object(json))
        print_object(out, json, has_lines);
    else if (json_is_array(json))
        print_list(out, json, has_lines);
    else if (json_is_real(json))
        print_real(out, json_real_value(json));
    else
        json_dumpf(json, out, JSON_ENCODE_ANY);
}

void print_json(FILE *out, json_t *json)
{
    print_value(out, json, json_object_get(json, "world") != NULL);
    fputc('\n', out);
}

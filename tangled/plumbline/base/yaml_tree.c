/* Generated from spec/compiler/base/52-yaml-tree.nw; edit that file, not this one. */
#include "base/yaml_tree.h"

#include <yaml.h>

/* How deeply lists and mappings may nest. */
#define DEPTH_LIMIT 32

static const char *identity(const json_t *value)
{
    return format("%p", (const void *)value);
}

Place yaml_place(const Yaml *yaml, const json_t *value)
{
    const Place *place = map_get(&yaml->places, identity(value));
    return place ? *place : yaml->start;
}

Place yaml_key_place(const Yaml *yaml, const json_t *value)
{
    const Place *place = map_get(&yaml->key_places, identity(value));
    return place ? *place : yaml_place(yaml, value);
}

/* A parse under way, and its latest event. */
typedef struct {
    yaml_parser_t parser;
    const char *text;
    Yaml *yaml;
    yaml_event_type_t event;
    const char *scalar;
    Place place;
    bool failed;
} Reader;

static Place place_of_mark(const Reader *reader, yaml_mark_t mark)
{
    Place start = reader->yaml->start;
    return (Place){start.file, start.line + (int)mark.line, (int)mark.column + 1};
}

static json_t *refuse(Reader *reader, Place place, const char *message)
{
    if (!reader->failed)
        report_error(place, "yaml", "%s", message);
    reader->failed = true;
    return NULL;
}

static const char *describe_fault(const Reader *reader)
{
    Strings lines = split_lines(reader->text);
    size_t number = reader->parser.problem_mark.line;
    const char *line = number < lines.count ? lines.at[number] : "";
    if (line[strspn(line, " ")] == '\t')
        return "not valid YAML: this line is indented with a tab; use spaces";
    if (starts_with(line, "```"))
        return "not valid YAML: remove this Markdown fence";
    return format("not valid YAML: %s; check the indentation, and put quotes round a value that "
                  "holds ': ' or starts with a sign",
        reader->parser.problem ? reader->parser.problem : "unreadable");
}

/* Moves to the next event; false after a fault. */
static bool advance(Reader *reader)
{
    yaml_event_t event;
    if (reader->failed)
        return false;
    if (!yaml_parser_parse(&reader->parser, &event))
        return refuse(reader, place_of_mark(reader, reader->parser.problem_mark),
            describe_fault(reader));
    reader->event = event.type;
    reader->place = place_of_mark(reader, event.start_mark);
    if (event.type == YAML_SCALAR_EVENT)
        reader->scalar = copy_text((const char *)event.data.scalar.value, event.data.scalar.length);
    yaml_event_delete(&event);
    return true;
}
/* The value that begins with the latest event, or null after a fault. */
static json_t *read_value(Reader *reader, int depth)
{
    Place place = reader->place;
    json_t *value = NULL;
    if (depth > DEPTH_LIMIT)
        return refuse(reader, place, format("nested more than %d deep", DEPTH_LIMIT));
    if (reader->event == YAML_SCALAR_EVENT) {
        value = json_string(reader->scalar);
    } else if (reader->event == YAML_SEQUENCE_START_EVENT) {
        value = json_array();
        while (advance(reader) && reader->event != YAML_SEQUENCE_END_EVENT)
            json_array_append_new(value, read_value(reader, depth + 1));
    } else if (reader->event == YAML_MAPPING_START_EVENT) {
        value = json_object();
        while (advance(reader) && reader->event != YAML_MAPPING_END_EVENT) {
            const char *key = reader->scalar;
            Place key_place = reader->place;
            if (reader->event != YAML_SCALAR_EVENT)
                return refuse(reader, key_place, "a key must be plain text");
            if (json_object_get(value, key))
                return refuse(reader, key_place, format("'%s' is given twice", key));
            json_t *member = advance(reader) ? read_value(reader, depth + 1) : NULL;
            *MAP_AT(&reader->yaml->key_places, identity(member), Place) = key_place;
            json_object_set_new(value, key, member);
        }
    } else {
        return refuse(reader, place,
            "aliases are not read; put quotes round a value that starts with '*'");
    }
    *MAP_AT(&reader->yaml->places, identity(value), Place) = place;
    return reader->failed ? NULL : value;
}

Yaml *yaml_parse(const char *text, const char *file, int first_line)
{
    Yaml *yaml = NEW_WITH(Yaml, .start = {file, first_line, 1});
    text = replace_all(text, "\xc2\xa0", " ");
    Reader reader = {.text = text, .yaml = yaml};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    json_t *root = NULL;
    while (advance(&reader) && reader.event != YAML_STREAM_END_EVENT) {
        if (reader.event != YAML_DOCUMENT_START_EVENT || !advance(&reader))
            continue;
        if (root || reader.event != YAML_MAPPING_START_EVENT)
            refuse(&reader, reader.place, "expected one set of 'key: value' lines");
        root = read_value(&reader, 0);
    }
    yaml_parser_delete(&reader.parser);
    yaml->root = root && !reader.failed ? root : json_object();
    return yaml;
}

json_t *yaml_get(const Yaml *yaml, const char *path)
{
    json_t *value = yaml->root;
    EACH (key, split(path, '.'))
        value = json_object_get(value, *key);
    return equal(json_string_value(value), "") ? NULL : value;
}

const char *yaml_text(const Yaml *yaml, const char *path, const char *otherwise)
{
    const json_t *value = yaml_get(yaml, path);
    if (value && !json_is_string(value))
        report_error(yaml_place(yaml, value), "yaml",
            "'%s' must be a single text; put quotes round it", path);
    return json_is_string(value) ? json_string_value(value) : otherwise;
}

Strings yaml_list(const Yaml *yaml, const char *path)
{
    const json_t *value = yaml_get(yaml, path);
    size_t count = json_is_array(value) ? json_array_size(value) : value != NULL;
    Strings list = {0};
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (json_is_string(item))
            PUSH(list, json_string_value(item));
        else
            report_error(yaml_place(yaml, item), "yaml",
                "'%s' must be a list of texts; put quotes round each", path);
    }
    return list;
}

bool yaml_flag(const Yaml *yaml, const char *path, bool otherwise)
{
    const char *text = yaml_text(yaml, path, otherwise ? "true" : "false");
    if (equal_ignoring_case(text, "true") || equal_ignoring_case(text, "yes"))
        return true;
    if (!equal_ignoring_case(text, "false") && !equal_ignoring_case(text, "no"))
        report_error(yaml_place(yaml, yaml_get(yaml, path)), "yaml", "'%s' must be true or false",
            path);
    return false;
}

void yaml_check_keys(const Yaml *yaml, json_t *mapping, Strings known)
{
    for (void *at = json_object_iter(mapping); at; at = json_object_iter_next(mapping, at)) {
        const char *key = json_object_iter_key(at);
        if (!strings_contain(known, key))
            report_warning(yaml_key_place(yaml, json_object_iter_value(at)), "unknown-key",
                "'%s' means nothing here and is ignored%s", key, did_you_mean(key, known));
    }
}

bool yaml_check_format(const Yaml *yaml, int newest)
{
    const char *text = yaml_text(yaml, "format", "1");
    char *end = NULL;
    long version = strtol(text, &end, 10);
    Place place = yaml_place(yaml, yaml_get(yaml, "format"));
    if (*end || version < 1)
        report_failure(place, "format", "'format' must be a whole number from 1, not '%s'", text);
    else if (version > newest)
        report_failure(place, "format",
            "this is format %s, and this plumbline reads up to %d; upgrade it", text, newest);
    return !*end && version >= 1 && version <= newest;
}

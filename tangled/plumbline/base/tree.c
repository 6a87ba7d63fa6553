/* Generated from spec/compiler/base/50-tree.nw; edit that file, not this one. */
#include "base/tree.h"

const char *tree_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

unsigned tree_number(const json_t *object, const char *key)
{
    return (unsigned)json_integer_value(json_object_get(object, key));
}

bool tree_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

size_t tree_count(const json_t *object, const char *key)
{
    return json_array_size(json_object_get(object, key));
}

bool tree_is(const json_t *object, const char *key, const char *text)
{
    return equal(tree_text(object, key), text);
}

json_t *tree_find(const json_t *array, const char *key, const char *text)
{
    TREE_EACH (item, array)
        if (tree_is(item, key, text))
            return item;
    return NULL;
}

Strings tree_texts(const json_t *array, const char *key)
{
    Strings texts = {0};
    TREE_EACH (item, array) {
        const char *text = key ? tree_text(item, key) : json_string_value(item);
        if (text)
            PUSH(texts, text);
    }
    return texts;
}

json_t *tree_string(const char *text)
{
    json_t *value = json_string(text);
    if (value || !text)
        return value ? value : json_null();
    return json_string(kept(g_utf8_make_valid(text, -1)));
}

json_t *tree_strings(Strings texts)
{
    json_t *array = json_array();
    EACH (text, texts)
        json_array_append(array, tree_string(*text));
    return array;
}

json_t *tree_set(json_t *object, const char *key, json_t *value)
{
    json_object_set(object, key, value ? value : json_null());
    return object;
}

json_t *tree_set_place(json_t *object, Place place)
{
    tree_set(object, "file", tree_string(place.file));
    return tree_set(object, "line", json_integer(place.line));
}

void tree_add(json_t *object, const char *key, json_t *value)
{
    json_array_append(json_object_get(object, key), value);
}

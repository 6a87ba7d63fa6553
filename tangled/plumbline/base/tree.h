/* Generated from spec/compiler/base/50-tree.nw; edit that file, not this one. */
#pragma once

#include "base/diag.h"

/* Loops with `item` as each element of an array in turn. */
#define TREE_EACH(item, array) \
    for (TreeWalk item##_walk = {(array), 0}; !item##_walk.next;) \
        for (json_t * (item); ((item) = json_array_get(item##_walk.items, item##_walk.next++));)

/* The state of that loop. The outer `for` only declares it and runs once, so `break` works. */
typedef struct {
    const json_t *items;
    size_t next;
} TreeWalk;

/* A member as text (or null), as a number (or 0), as a truth, and the size of one that is an array. */
const char *tree_text(const json_t *object, const char *key);
unsigned tree_number(const json_t *object, const char *key);
bool tree_flag(const json_t *object, const char *key);
size_t tree_count(const json_t *object, const char *key);

/* Whether a member is this text. */
bool tree_is(const json_t *object, const char *key, const char *text);

/* The first object of an array whose member `key` is this text, or null. */
json_t *tree_find(const json_t *array, const char *key, const char *text);

/* The texts in an array, or with a key that member of each of its objects. */
Strings tree_texts(const json_t *array, const char *key);

/* A text as a value; a null text gives JSON's null. Bytes that are not UTF-8 are replaced. */
json_t *tree_string(const char *text);
json_t *tree_strings(Strings texts);

/* Sets a member, and returns the object. */
json_t *tree_set(json_t *object, const char *key, json_t *value);

/* Sets `file` and `line`, and returns the object. */
json_t *tree_set_place(json_t *object, Place place);

/* Appends to a member that is an array. */
void tree_add(json_t *object, const char *key, json_t *value);

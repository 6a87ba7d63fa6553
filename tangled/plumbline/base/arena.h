/* Generated from spec/compiler/base/10-arena.nw; edit that file, not this one. */
/* Memory that lasts until the process ends, and growable lists that live in it. */
#pragma once

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Zeroed memory, aligned for any type. Never null, never freed; safe from any thread. */
void *allocate(size_t size);

/* Zeroed room for one object, or for an array of them. */
#define NEW(type) ((type *)allocate(sizeof(type)))
#define NEW_ARRAY(type, count) ((type *)allocate_array((count), sizeof(type)))
void *allocate_array(size_t count, size_t size);

/* A new object with its fields set, as in NEW_WITH(Chunk, .name = name). */
#define NEW_WITH(type, ...) ((type *)memcpy(NEW(type), &(type){__VA_ARGS__}, sizeof(type)))

/* Hands the arena something that g_free or `destroy` releases, and returns it. Null stays null. */
void *kept(void *memory);
void *kept_with(void *object, GDestroyNotify destroy);

/* Gives everything back, for a fuzzer between inputs. No earlier result may be used again. */
void arena_reset(void);

/* A growable array; {0} is empty. Name one with a typedef to pass it around. */
#define LIST(type) \
    struct { \
        type *at; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, capacity; \
    }

/* Appends a value, which may be a compound literal. The list is evaluated more than once. */
#define PUSH(list, ...) \
    ((list).at = list_make_room((list).at, (list).count, &(list).capacity, sizeof *(list).at), \
        (list).at[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* Whether a list of pointers or numbers has a value, and a PUSH that happens only if it has not. */
#define CONTAINS(list, value) \
    list_contains((list).at, (list).count, (__typeof__(*(list).at)[]){(value)}, sizeof *(list).at)
#define PUSH_NEW(list, value) (CONTAINS(list, value) ? (void)0 : PUSH(list, value))

/* Loops with `item` pointing at each element in turn. The list is evaluated once, so it may be a
   call: the outer `for` only holds it. Do not push to it meanwhile. */
#define EACH(item, ...) \
    for (__typeof__(__VA_ARGS__) item##_all = (__VA_ARGS__), *item##_once = &item##_all; \
         item##_once; item##_once = NULL) \
        for (__typeof__ (&*item##_all.at)(item) = item##_all.at; \
             item##_all.count && (item) < item##_all.at + item##_all.count; (item)++)

/* The last element of a list that has one. */
#define LAST(list) ((list).at[(list).count - 1])

/* Sorts a list with a comparison for qsort. */
#define SORT(list, compare) list_sort((list).at, (list).count, sizeof *(list).at, (compare))

/* For such a comparison: -1, 0 or 1, as the first number is the less, neither or the greater. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* The number of elements of a true array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *list_make_room(void *elements, size_t count, size_t *capacity, size_t size);
bool list_contains(const void *elements, size_t count, const void *value, size_t size);
void list_sort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *));

/* Whether this is a build with AddressSanitizer, which gcc and clang announce differently. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define ADDRESS_SANITIZER 1
#else
#define ADDRESS_SANITIZER 0
#endif

/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#pragma once

#include <check.h>
#include <jansson.h>
#include <string.h>

/* How a script ended. The texts last until the next script. */
typedef struct {
    int status;
    const char *out, *err;
} Ran;

/* Run a script from the top of the project. In it, `acphys` is the program under test. */
Ran shell(const char *script);

/* A script's output, which must be JSON. For json_decref. */
json_t *json_from(const char *script);

/* The script ends with this status, and says this on stdout or stderr. */
#define assert_shell(script, expected_status, part) \
    do { \
        const Ran ran_ = shell(script); \
        ck_assert_msg(ran_.status == (expected_status) && (strstr(ran_.out, part) || strstr(ran_.err, part)), \
            "status %d, and:\n%.1500s%.1500s", ran_.status, ran_.out, ran_.err); \
    } while (0)

/* Generated from spec/tools/74-comparisons.nw; edit that file, not this one. */
#include <check.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HILLSIDE "steep-glide-neighbour.json"

static json_t *ask(const char *request)
{
    setenv("REQUEST", request, 1);
    /* NOLINTNEXTLINE(cert-env33-c) */
    FILE *pipe = popen("printf %s \"$REQUEST\" | \"${ACPHYS:-build/bin/acphys}\" figure -", "r");
    json_t *answer = json_loadf(pipe, 0, NULL);
    ck_assert_int_eq(pclose(pipe), 0);
    return answer;
}

static json_t *compare(const char *folder, const char *more)
{
    char request[400];
    snprintf(request, sizeof request,
        "{\"scene\": \"tests/scenes/notes/" HILLSIDE "\", \"run\": \"0\", "
        "\"versus\": \"tests/scenes/%s/" HILLSIDE "\"%s}",
        folder, more);
    return ask(request);
}

static json_t *against_itself(const char *story, const char *more)
{
    char request[400];
    snprintf(request, sizeof request,
        "{\"scene\": \"tests/scenes/motion/stories/%s.json\", \"view\": \"plan\", "
        "\"versus\": \"tests/scenes/motion/stories/%s.json\", %s}",
        story, story, more);
    return ask(request);
}

/* In metres, by the picture's own scale bar. */
static double body_radius(const char *svg)
{
    const char *bar = strstr(svg, "v4h-");
    const double pixels = strtod(strstr(strstr(svg, "class=\"body\""), " r=") + 4, NULL);
    return pixels / strtod(bar + 4, NULL) * strtod(strstr(bar, "\"end\">") + 6, NULL);
}

static const char *picture_of(const json_t *answer, size_t which)
{
    return json_string_value(json_array_get(json_object_get(answer, "pictures"), which));
}

START_TEST(a_parting_is_drawn_with_its_key_and_its_gap)
{
    json_t *answer = compare("recorded-ace", "");
    ck_assert_ptr_nonnull(strstr(picture_of(answer, 0), "from above"));
    ck_assert_ptr_nonnull(strstr(picture_of(answer, 0), "surface normal"));
    ck_assert_ptr_nonnull(strstr(picture_of(answer, 1), "Gap from retail"));
    ck_assert_double_gt(json_number_value(json_object_get(answer, "gap")), 0.5);
    json_decref(answer);
    answer = compare("recorded-ace", ", \"view\": \"plan\", \"steps\": [\"2\", \"5\"]");
    ck_assert_ptr_nonnull(strstr(picture_of(answer, 0), "apart after step 5"));
    ck_assert_ptr_null(picture_of(answer, 1));
    json_decref(answer);
}
END_TEST

START_TEST(a_body_is_drawn_at_its_size_and_among_the_others)
{
    json_t *answer = against_itself("hooks", "\"run\": \"0\", \"steps\": [\"0\", \"1\"]");
    const double before = body_radius(picture_of(answer, 0));
    json_decref(answer);
    answer = against_itself("hooks", "\"run\": \"0\", \"steps\": [\"0\", \"21\"]");
    ck_assert_double_eq_tol(body_radius(picture_of(answer, 0)) / before, 1.8, 0.05);
    json_decref(answer);
    answer = against_itself("ace-departures", "\"run\": \"teleported onto someone\", \"steps\": [\"0\", \"5\"]");
    ck_assert_ptr_nonnull(strstr(picture_of(answer, 0), "<circle class=\"solid\""));
    json_decref(answer);
}
END_TEST

START_TEST(identical_tracks_are_not_drawn)
{
    json_t *answer = compare("notes", "");
    ck_assert_ptr_null(picture_of(answer, 0));
    ck_assert_double_lt(json_number_value(json_object_get(answer, "gap")), 1e-4);
    json_decref(answer);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("comparison", a_parting_is_drawn_with_its_key_and_its_gap, 1);
    add_test("comparison", a_body_is_drawn_at_its_size_and_among_the_others, 1);
    add_test("comparison", identical_tracks_are_not_drawn, 1);
}

/* Generated from spec/tools/82-testing-the-reader.nw; edit that file, not this one. */
#include <iconv.h>
#include <math.h>

#include "scenes.h"
#include "values.h"

static const char sample[] =
    "{'format': 'acphys-scene/1', 'name': 'caf\xC3\xA9',\n"
    "'world': {'landblocks': [{'id': '0xA9B40000', 'heights': 20}],\n"
    "'shapes': {'fin': {'vertices': [[0, 0, 0], [0, 1, 0], [0, 0, 1]], 'polygons': [[0, 1, 2]],\n"
    "'bsp': {'sphere': [0, 0, 0, 2], 'solid': true, 'polygons': [0]}}},\n"
    "'objects': [{'id': 7, 'cell': '0xA9B40001', 'origin': [9, 9, 20], 'parts': [{'shape': 'fin'}]}]},\n"
    "'runs': [{'name': 'east', 'mover': " HUMAN ",\n"
    "'start': {'cell': '0xA9B40013', 'origin': [60, 60, 20.05]}, 'steps': [\n"
    "{'place': true},\n"
    "{'tick': 0.25, 'walk': [0.5, 0, 0]}]}]}\n";

/* `text` with its first `old` replaced. The result lasts until the next call. */
static const char *edited(const char *text, const char *old, const char *replacement)
{
    static char result[4096];
    const char *at = strstr(text, old);
    ck_assert_msg(at, "no %s", old);
    snprintf(result, sizeof result, "%.*s%s%s", (int)(at - text), text, replacement,
        at + strlen(old));
    return result;
}

static char said[16384];

static FILE *listen_for_diagnostics(void)
{
    memset(said, 0, sizeof said);
    return fmemopen(said, sizeof said - 1, "w");
}

/* Whether a scene can be read and played. What was said of it is left in `said`. */
static bool plays(const char *text)
{
    FILE *diagnostics = listen_for_diagnostics();
    Scene *scene = parse_inline(text, diagnostics);
    const bool ok = scene && scene_play(scene, PLAY_AS_RECORDED);
    scene_free(scene);
    fclose(diagnostics);
    return ok;
}

#define assert_said(part) ck_assert_msg(strstr(said, (part)), "no \"%s\" in:\n%s", (part), said)

static const struct {
    const char *old, *replacement, *message;
} faults[] = {
    {"0.25", "0,25", "decimal point, not a comma"},
    {"0.25", "NaN", "numbers must be finite"},
    {"0]}]}]}", "0]}]", "cut short"},
    {"0]}]}]}", "0]},]}]}", "remove the comma"},
    {"'tick': ", "'tick':\xC2\xA0", "no-break space"},
    {"{'place", "// go\n{'place", "inline:8:1: error: "},
    {"'walk'", "'tick'", "duplicate object key"},
    {"scene/1", "scene/3", "not \"acphys-scene/3\"; upgrade acphys [scene-format]"},
    {"0.5, 0, 0", "0,5, 0, 0",
        "inline:9:24: error: runs[0].steps[1].walk: expected 3 numbers, found 4; were"},
    {"0.25", "'0.25'", "inline:9:10: error: runs[0].steps[1].tick: expected a number, found a string"},
    {"0.25", "1e39", "too large for a 32-bit float"},
    {"'cell': '0xA9B40013', ", "", "inline:7:10: error: runs[0].start.cell: missing"},
    {"'0xA9B40013'", "'A9B40013'", "expected an id such as"},
    {"'0xA9B40013'", "'0x1A9B40013'", "expected an id such as"},
    {"'gravity'", "'gravty'", "unknown flag \"gravty\"; known here: static"},
    {"'gravity'", "'\\u001b[2J'", "unknown flag \"\\u001b[2J\""},
    {"'place': true", "'place': true, 'move': [1, 0, 0]", "exactly one of"},
    {"'place': true", "'move': [1, 0, 0], 'walk': [1, 0, 0]", "only a tick takes this"},
    {"20.05]", "20.05], 'transient': ['contact']", "start.contact_plane: missing"},
    {"[[0, 1, 2]]", "[[0, 1, 3]]",
        "world.shapes.fin.polygons[0][2]: expected a whole number from 0 to 2"},
    {"{'shape': 'fin'}", "{'shape': 'fun'}", "no shape is named \"fun\""},
    {"'id': 7", "'id': 7.5", "expected a whole number"},
    {"'heights': 20", "'heights': [20, 20]", "expected 81 numbers, found 2"},
    {"0.48]],", "0.48], [0, 0, 2, 1]],", "one or two spheres, not 3"},
    {"0.475, 0.48", "0.475, 0", "inline:6:36: error: runs[0].mover: "},
    {"[[0, 1, 2]]", "[[0, 1]]", "inline:3:19: error: world.shapes.fin: "},
    {"20}]", "20}, {'id': '0xA9B40000', 'heights': 1}]", "world.landblocks[1]: "},
    {"{'place': true}", "{'move': [900000, 0, 0]}", "inline:8:1: error: runs[0].steps[0]: "},
};

START_TEST(a_fault_is_named_with_its_place_and_cause)
{
    ck_assert(plays(sample) && said[0] == '\0');
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        ck_assert_msg(!plays(edited(sample, faults[i].old, faults[i].replacement)), "%s passed",
            faults[i].replacement);
        assert_said(faults[i].message);
        ck_assert_msg(strchr(said, '\n')[1] == '\0', "more than one message:\n%s", said);
    }
}
END_TEST

START_TEST(all_faults_are_named_in_one_run)
{
    char text[4096];
    snprintf(text, sizeof text, "%s", edited(sample, "'id': 7", "'id': true"));
    ck_assert(!plays(edited(text, "0.25", "[]")));
    assert_said("world.objects[0].id: expected a whole number, found true");
    assert_said("runs[0].steps[1].tick: expected a number, found a list");
}
END_TEST

START_TEST(an_unknown_key_is_a_warning)
{
    ck_assert(plays(edited(sample, "'walk'", "'wlak'")));
    assert_said("inline:9:24: warning: runs[0].steps[1].wlak: unknown key");
}
END_TEST

static bool plays_with_tree_of_depth(size_t depth)
{
    static const char leaf[] = "{'sphere': [0, 0, 0, 2], 'solid': true, 'polygons': [0]}";
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    const char *at = strstr(sample, leaf);
    fwrite(sample, 1, (size_t)(at - sample), out);
    for (size_t i = 1; i < depth; i++)
        fprintf(out, "{'sphere': [0, 0, 0, 2], 'plane': [1, 0, 0, 0], 'pos': %s, 'neg': ", leaf);
    fputs(leaf, out);
    for (size_t i = 1; i < depth; i++)
        fputc('}', out);
    fputs(at + strlen(leaf), out);
    fclose(out);
    const bool ok = plays(text);
    free(text);
    return ok;
}

START_TEST(trees_are_read_up_to_the_limit_of_depth)
{
    ck_assert_msg(plays_with_tree_of_depth(ACP_MAX_TREE_DEPTH), "%s", said);
    ck_assert(!plays_with_tree_of_depth(ACP_MAX_TREE_DEPTH + 1));
    assert_said("[scene-limit]");
    ck_assert(!plays_with_tree_of_depth(10000));
    assert_said("may nest 2048 deep");
}
END_TEST

static void assert_is_the_sample(Scene *scene)
{
    played(scene, PLAY_FREELY);
    ck_assert_str_eq(scene->name, "caf\xC3\xA9");
    const SceneStep *tick = &scene->runs[0].steps[1];
    ck_assert_uint_eq(tick->actual.state.position.cell, 0xA9B40013);
    ck_assert_float_eq(tick->actual.state.position.origin.x, 60.5F);
    ck_assert_float_eq_tol(tick->actual.state.position.origin.z, 20.005F, 1e-5F);
    ck_assert_uint_eq(tick->line, 9);
    scene_free(scene);
}

START_TEST(spellings_that_mean_the_same_are_read_the_same)
{
    assert_is_the_sample(parse_inline(edited(sample, "0xA9B40013", "0Xa9b40013"), stderr));
    assert_is_the_sample(parse_inline(edited(sample, "0.25", "2.5E-1"), stderr));
    assert_is_the_sample(
        parse_inline(edited(sample, "0.25", "0.25, 'place': false, 'move': null, 'velocity': null"), stderr));
    assert_is_the_sample(parse_inline(edited(sample, "{'shape': 'fin'}", "{'shape': 'fin', 'scale': null}"), stderr));
    assert_is_the_sample(parse_inline(edited(sample, "'format': 'acphys-scene/1', ", "\t"), stderr));
    assert_is_the_sample(parse_inline(edited(sample, "]}]}\n", "]}]}"), stderr));
}
END_TEST

START_TEST(a_shape_without_a_tree_is_given_one)
{
    Scene *scene = play_inline("{'landblocks': [{'id': '0xA9B40000', 'heights': 20}], 'shapes': {'fin': "
                               "{'vertices': [[0, -4, 0], [0, 4, 0], [0, 0, 8]], 'polygons': [[0, 1, 2]]}},"
                               "'objects': [{'id': 7, 'cell': '0xA9B40001', 'origin': [9, 9, 20], 'parts': [{'shape': 'fin'}]}]}",
        HUMAN, "{'cell': '0xA9B40001', 'origin': [11, 9, 20.02]}", "[{'place': true}, {'move': [-3, 0, 0]}]");
    const float x = scene->runs[0].steps[1].actual.state.position.origin.x;
    ck_assert(x >= 9.479F && x < 10);
    scene_free(scene);
}
END_TEST

static const char *const encodings[] =
    {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};

START_TEST(encodings_are_recognised) /* loop: 11 */
{
    char text[4096] = "\xEF\xBB\xBF", bytes[16384], *in = text, *out = bytes;
    size_t size = _i % 2 ? 3 : 0, room = sizeof bytes;
    for (const char *at = sample; *at; at++) {
        if (*at == '\n')
            text[size++] = '\r';
        text[size++] = (char)(*at == '\'' ? '"' : *at);
    }
    iconv_t converter = iconv_open(encodings[_i / 2], "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &size, &out, &room), 0);
    iconv_close(converter);
    assert_is_the_sample(scene_parse("saved", bytes, (size_t)(out - bytes), stderr));
}
END_TEST

static uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static const char *printed(json_t *json)
{
    FILE *out = listen_for_diagnostics();
    print_json(out, json);
    json_decref(json);
    fclose(out);
    return said;
}

START_TEST(floats_are_written_short_and_come_back_whole)
{
    const float samples[] = {0.475F, 20, -0.0F, 1.0F / 30, 1e-10F};
    ck_assert_str_eq(printed(json_of_floats(samples, 5)), "[0.475,20,-0.0,0.033333335,1e-10]\n");
    for (uint32_t bits = 1; bits < 0x7F800000; bits += 1000003) {
        float value;
        memcpy(&value, &bits, sizeof value);
        ck_assert_uint_eq(bits_of((float)strtod(printed(json_of_float(value)), NULL)), bits);
    }
}
END_TEST

START_TEST(what_the_reader_does_not_know_is_written_back)
{
    FILE *out = listen_for_diagnostics();
    Scene *scene =
        parse_inline(edited(sample, "'world'", "'by': {'at': 1767225600.123456}, 'world'"), out);
    scene_write(played(scene, PLAY_FREELY), out);
    scene_free(scene);
    fclose(out);
    assert_said("\"by\":{\"at\":1767225600.123456}");
    assert_said("\n{\"tick\":0.25,\"walk\":[0.5,0,0],\"expect\":{\"ok\":true,");
}
END_TEST

static const uint32_t two_hits[] = {4, 9};

static const SceneResult resting = {.ok = true,
    .state = {.position = {0xA9B40013, {60, 60, 20}, {0.6F, 0, 0, 0.8F}}, .transient = ACP_CONTACT, .contact_plane = {{0, 0, 1}, -20}, .contact_cell = 0xA9B40013},
    .hits = two_hits,
    .hit_count = 2,
    .counted = 1U << CALL_STEP_UP,
    .calls = {[CALL_STEP_UP] = 3}};

/* Make one change to that result, and assert the one field that is then wrong, or -1 for none. */
#define assert_verdict(change, field) \
    do { \
        SceneResult r = resting; \
        change; \
        ck_assert_uint_eq(judge_result(&resting, &r).wrong, (1U << ((field) + 1)) >> 1); \
    } while (0)

START_TEST(each_field_is_judged)
{
    assert_verdict(r.ok = false, FIELD_OK);
    assert_verdict(r.state.position.cell++, FIELD_CELL);
    assert_verdict(r.state.position.origin.y = 60.0011F, FIELD_ORIGIN);
    assert_verdict(r.state.position.origin.z = NAN, FIELD_ORIGIN);
    assert_verdict(r.state.position.rotation.w = -0.6F, FIELD_ROTATION);
    assert_verdict(r.state.velocity.z = -0.0011F, FIELD_VELOCITY);
    assert_verdict(r.state.transient |= ACP_ON_WALKABLE, FIELD_TRANSIENT);
    assert_verdict(r.state.flags = ACP_MISSILE, FIELD_STATE);
    assert_verdict(r.state.contact_plane.n.x = 0.002F, FIELD_CONTACT_PLANE);
    assert_verdict(r.state.contact_cell++, FIELD_CONTACT_CELL);
    assert_verdict(r.state.sliding_normal.x = 1, FIELD_SLIDING_NORMAL);
    assert_verdict(r.normal.z = 1, FIELD_COLLISION_NORMAL);
    assert_verdict(r.hit_count = 1, FIELD_HIT);
    assert_verdict(r.calls[CALL_STEP_UP] = 2, FIELD_CALLS);
}
END_TEST

START_TEST(what_the_format_allows_agrees)
{
    assert_verdict(r.state.position.origin.y = 60.0009F, -1);
    assert_verdict((r.state.position.rotation = (acp_quat){-0.6F, 0, 0, -0.8F}), -1);
    assert_verdict((r.hits = (const uint32_t[]){9, 4}), -1);
    assert_verdict((r.counted = 0, r.calls[CALL_STEP_UP] = 0), -1);
}
END_TEST

START_TEST(one_bit_is_inexact_and_a_border_is_no_distance)
{
    SceneResult nudged = resting;
    nudged.state.position.origin.x = nextafterf(60, 61);
    ck_assert_uint_eq(judge_result(&resting, &nudged).inexact, 1U << FIELD_ORIGIN);
    const acp_position west = {.cell = 0xA9B40039, .origin = {191.5F, 1, 0}};
    const acp_position east = {.cell = 0xAAB40001, .origin = {0.25F, 1, 0}};
    ck_assert_double_eq(metres_between(&west, &east), 0.75);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("reader", a_fault_is_named_with_its_place_and_cause, 1);
    add_test("reader", all_faults_are_named_in_one_run, 1);
    add_test("reader", an_unknown_key_is_a_warning, 1);
    add_test("reader", trees_are_read_up_to_the_limit_of_depth, 1);
    add_test("reader", spellings_that_mean_the_same_are_read_the_same, 1);
    add_test("reader", a_shape_without_a_tree_is_given_one, 1);
    add_test("reader", encodings_are_recognised, (int)(11));
    add_test("reader", floats_are_written_short_and_come_back_whole, 1);
    add_test("reader", what_the_reader_does_not_know_is_written_back, 1);
    add_test("reader", each_field_is_judged, 1);
    add_test("reader", what_the_format_allows_agrees, 1);
    add_test("reader", one_bit_is_inexact_and_a_border_is_no_distance, 1);
}

/* Generated from spec/tools/83-testing-motion-scenes.nw; edit that file, not this one. */
#include <math.h>

#include "motion_scenes.h"

static const char walker[] =
    "{'format': 'acphys-scene/2', 'name': 'walk', 'world': {'landblocks': [{'id': '0xA9B40000', 'heights': 20}]},\n"
    "'commands': {'ready': '0x41000003', 'walk': '0x45000005', 'calm': '0x8000003D'},\n"
    "'animations': {'idle': {'frames': 9}, 'go': {'frames': 10, 'root': [[0, 0.1, 0]], 'hooks': [{'frame': 2, 'mark': 5}]}},\n"
    "'tables': {'t': {'default_style': 'calm', 'styles': {'calm': 'ready'}, 'cycles': [\n"
    "['calm', 'ready', {'play': [['idle', 0, -1, 30]]}], ['calm', 'walk', {'play': [['go', 0, -1, 30]]}]]}},\n"
    "'setups': {'s': {'spheres': [[0, 0, 0.5, 0.5]], 'radius': 0.5, 'height': 1, 'step_up': 0.5, 'step_down': 0.5}},\n"
    "'runs': [{'name': 'north', 'bodies': [{'id': 1, 'kind': 'local', 'setup': 's', 'table': 't',\n"
    "'cell': '0xA9B40013', 'origin': [60, 60, 20.02], 'state': ['gravity']}], 'steps': [\n"
    "{'body': 1, 'do': 'walk', 'params': {'speed': 2}},\n"
    "{'advance': 0.105, 'expect': {'bodies': {'1': {'frame': 6.3, 'events': [['mark', 5]]}}}}]}]}\n";

static char complaints[8192];

/* The walker with its first `old` replaced, played; NULL if it cannot be. */
static Scene *walker_with(const char *old, const char *replacement)
{
    char text[4096];
    const char *at = strstr(walker, old);
    ck_assert_msg(at, "no %s", old);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - walker), walker, replacement, at + strlen(old));
    memset(complaints, 0, sizeof complaints);
    FILE *diagnostics = fmemopen(complaints, sizeof complaints - 1, "w");
    Scene *scene = parse_inline(text, diagnostics);
    if (scene && !scene_play(scene, PLAY_FREELY)) {
        scene_free(scene);
        scene = NULL;
    }
    fclose(diagnostics);
    return scene;
}

START_TEST(spellings_of_one_walk_are_played_alike)
{
    static const char *const same[][2] = {{"", ""}, {"'do': 'walk'", "'do': '0x45000005'"},
        {"'do'", "'stop': null, 'charge': false, 'hold_run': false, 'table': null, 'do'"},
        {"[[0, 0.1, 0]]", "[[0, 0.1, 0, 1, 0, 0, 0]]"}, {"['go', 0", "['lost', 0, -1, 30], ['go', 0"}};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        Scene *scene = walker_with(same[i][0], same[i][1]);
        ck_assert_msg(scene && !complaints[0], "%s", complaints);
        ck_assert_double_eq_tol(number_at(scene, "north", 1, 1, KEY_ORIGIN, 1), 60.6, 1e-4);
        ck_assert_uint_eq(motion_run_of(scene, "0")->steps[1].line, 10);
        scene_free(scene);
    }
}
END_TEST

START_TEST(a_fault_in_a_motion_scene_is_named_once)
{
    static const char *const faults[][3] = {
        {"'do': 'walk'", "'do': 'wlak'", "inline:9:19: error: runs[0].steps[0].do: no command is named \"wlak\""},
        {"{'calm': 'ready'}", "{'clam': 'ready'}", "tables.t.styles.clam: no command is named \"clam\""},
        {"'default_style': 'calm', ", "", "tables.t.default_style: missing"},
        {"'setup': 's'", "'setup': 'z'", "no setup is named \"z\""},
        {"'table': 't'", "'table': 'z'", "no table is named \"z\""},
        {"'local'", "'locale'", "expected local, player, creature, thing or bare"},
        {"'body': 1", "'body': 2", "steps[0].body: the run has no body of this id"},
        {"{'1':", "{'one':", "bodies.one: the run has no body of this id"},
        {"'do': 'walk'", "'do': 'walk', 'jump': 1", "this has 2 of them"},
        {"'speed': 2", "'on': ['flying']", "unknown flag \"flying\"; known here: can_walk"},
        {"[[0, 0.1, 0]]", "[[0, 0.1, 0], [0, 0.1, 0]]", "animations.go.root: expected 10 items, found 2"},
        {"[[0, 0.1, 0]]", "[[0, 0,1, 0]]", "expected 7 numbers, found 4"},
        {"'mark': 5", "'mark': 5, 'done': true", "a hook has exactly one of"},
        {"['go', 0, -1, 30]", "['go', 0, -1, 2,5]", "expected 4 items, found 5; were numbers written with decimal commas?"},
        {"['mark', 5]", "['tripped']", "expected an event"},
        {"'frame': 6.3", "'pending': [1]", "pending: expected 2 items, found 1"},
        {"'frames': 9", "'frames': 65537", "expected a whole number from 0 to 65536"},
        {"'name': 'walk'", "'name': 'walk', 'lacks': ['rwa']", "no key or event has this name"},
        {"'frame': 2,", "'frame': 10,", "animations.go: "},
        {"0.105", "-1", "inline:10:1: error: runs[0].steps[1]: "},
        {"0, 0.5, 0.5]", "0, 0.5, 0]", "runs[0].bodies[0]: sphere 0"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        ck_assert_msg(!walker_with(faults[i][0], faults[i][1]), "%s passed", faults[i][1]);
        ck_assert_msg(strstr(complaints, faults[i][2]) && !strchr(complaints, '\n')[1], "%s: %s", faults[i][1], complaints);
    }
}
END_TEST

#define NUMBERS(...) \
    (SceneValue) \
    { \
        (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double) \
    }

static Match match_of(SceneKey key, SceneValue expected, SceneValue actual, uint32_t lacking_events)
{
    Referee referee = referee_open(&(MotionRun){.body_count = 1}, (Omissions){0, lacking_events});
    referee.expected[0].keys[key] = expected;
    referee.actual[0].keys[key] = actual;
    const Match match = referee_match(&referee, 0, key);
    referee_close(&referee);
    return match;
}

START_TEST(each_kind_of_number_has_its_own_tolerance)
{
    const SceneValue none = {0};
    ck_assert_int_eq(match_of(KEY_ORIGIN, NUMBERS(1, 2, 3), NUMBERS(1, 2, 3.0009), 0), MATCH_NEAR);
    ck_assert_int_eq(match_of(KEY_ORIGIN, NUMBERS(1, 2, 3), NUMBERS(1, 2, 3.0011), 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_ORIGIN, NUMBERS(1, 2, 3), NUMBERS(1, 2, NAN), 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_FRAME, NUMBERS(4), NUMBERS(4.009), 0), MATCH_NEAR);
    ck_assert_int_eq(match_of(KEY_FRAME, NUMBERS(4), NUMBERS(4.011), 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_PENDING, none, NUMBERS(0, 1), 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_VELOCITY, none, NUMBERS(0, 0, 0.0005), 0), MATCH_NEAR);
    ck_assert_int_eq(match_of(KEY_CONSTRAINT, none, NUMBERS(0), 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_ROTATION, NUMBERS(0.6, 0, 0, 0.8), NUMBERS(-0.6, 0, 0, -0.8), 0), MATCH_NEAR);
    ck_assert_int_eq(match_of(KEY_SUBSTATE, NUMBERS(1, 2, 1), NUMBERS(1, 2, 1, 3, 1), 0), MATCH_WRONG);
}
END_TEST

START_TEST(only_adjacent_ends_of_collisions_may_change_places)
{
    enum {
        END = HAPPENED_COLLISION_END,
        MARK = HAPPENED_MARK
    };
    ck_assert_int_eq(match_of(KEY_EVENTS, NUMBERS(END, 7, 0, END, 8, 0), NUMBERS(END, 8, 0, END, 7, 0), 0), MATCH_EXACT);
    ck_assert_int_eq(match_of(KEY_EVENTS, NUMBERS(MARK, 7, 0, MARK, 8, 0), NUMBERS(MARK, 8, 0, MARK, 7, 0), 0), MATCH_WRONG);
    const SceneValue apart = NUMBERS(END, 7, 0, MARK, 1, 0, END, 8, 0), swapped = NUMBERS(END, 8, 0, MARK, 1, 0, END, 7, 0);
    ck_assert_int_eq(match_of(KEY_EVENTS, apart, swapped, 0), MATCH_WRONG);
    ck_assert_int_eq(match_of(KEY_EVENTS, NUMBERS(END, 7, 0, END, 8, 0), apart, 1U << MARK), MATCH_EXACT);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("motion_reader", spellings_of_one_walk_are_played_alike, 1);
    add_test("motion_reader", a_fault_in_a_motion_scene_is_named_once, 1);
    add_test("motion_reader", each_kind_of_number_has_its_own_tolerance, 1);
    add_test("motion_reader", only_adjacent_ends_of_collisions_may_change_places, 1);
}

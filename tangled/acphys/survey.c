/* Generated from spec/tools/48-survey.nw; edit that file, not this one. */
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "command.h"
#include "export.h"

enum {
    SHOWN = 10,
    HOLTBURG = 0xA9B4
};

typedef struct {
    acp_dat *dat;
    json_t *counts, *findings, *holtburg;
} Survey;

static void count(json_t *counts, const char *what, size_t more)
{
    json_object_set_new(counts, what, json_integer(json_integer_value(json_object_get(counts, what)) + (json_int_t)more));
}

static void find(const Survey *survey, const char *kind, uint32_t id, const char *detail)
{
    char key[16];
    snprintf(key, sizeof key, "0x%08X", (unsigned)id);
    if (!json_object_get(survey->findings, kind))
        json_object_set_new(survey->findings, kind, json_object());
    json_object_set_new(json_object_get(survey->findings, kind), key, json_of_text(detail));
}

static const char failed[] = "could not be loaded";

/* Count one attempt, and say whether it loaded. */
static bool tally(const Survey *survey, const char *what, uint32_t id, acp_status status)
{
    const char *message = acp_dat_error(survey->dat), *cause = NULL;
    for (const char *at = message; status != ACP_OK && (at = strstr(at, ": record 0x")); at++)
        cause = at + 2;
    const bool is_absent = status == ACP_ERROR_STATE && cause && strstr(cause, "there is no such record") &&
        strtoul(cause + strlen("record "), NULL, 16) == id;
    count(survey->counts, what, status == ACP_OK);
    if (status != ACP_OK && !is_absent)
        find(survey, failed, id, cause ? cause : acp_status_text(status));
    return status == ACP_OK;
}

static void count_contents(json_t *counts, const acp_dat_block *block)
{
    count(counts, "rooms", block->cell_count);
    count(counts, "buildings", block->building_count);
    count(counts, "objects", block->object_count);
}

static void survey_landblock(Survey *survey, acp_world *world, uint32_t id)
{
    acp_dat_block *block;
    acp_dat_loaded *loaded = NULL;
    acp_status status = acp_dat_read(survey->dat, id, &block);
    if (status == ACP_OK)
        status = acp_dat_add(survey->dat, block, world, &loaded);
    if (tally(survey, "landblocks", id | 0xFFFF, status)) {
        count_contents(survey->counts, block);
        if (id >> 16 == HOLTBURG)
            count_contents(survey->holtburg = json_object(), block);
        for (uint32_t i = 0; i < block->missing_count; i++)
            find(survey, "is missing from the portal file, in whole or in part", block->missing[i], "");
        const acp_dat_oddity *odd;
        for (uint32_t left = acp_dat_oddities(block, &odd); left > 0; left--, odd++) {
            if (odd->kind == ACP_DAT_UNCOUNTED)
                find(survey, "has rooms beyond its count, which are loaded", id | 0xFFFE, "");
            else
                find(survey, oddity_texts[odd->kind], odd->record, "");
        }
    }
    acp_dat_unload(world, loaded);
    acp_dat_free(block);
}

static void survey_landblocks(Survey *survey, acp_world *world)
{
    for (uint32_t x = 0; x < 255; x++) {
        if (x % 32 == 0)
            fprintf(stderr, "acphys: loading the landblocks from 0x%02X00\n", x);
        for (uint32_t y = 0; y < 255; y++)
            survey_landblock(survey, world, (x * 256 + y) * 0x10000);
    }
}

static void survey_portal_file(const Survey *survey, acp_world *world)
{
    fputs("acphys: loading the animations, the motion tables and the setups\n", stderr);
    for (uint32_t id = 0x03000000; id <= 0x0300FFFF; id++)
        tally(survey, "animations", id, acp_dat_load_animation(survey->dat, id));
    for (uint32_t id = 0x09000000; id <= 0x0900FFFF; id++)
        tally(survey, "tables", id, acp_dat_load_table(survey->dat, id));
    acp_dat_body_def def;
    acp_dat_body_defaults(&def, sizeof def);
    for (def.setup = 0x02000000; def.setup <= 0x0200FFFF; def.setup++) {
        acp_body body;
        acp_dat_loaded *loaded;
        tally(survey, "setups", def.setup, acp_dat_create_body(survey->dat, &def, world, &body, &loaded));
        acp_dat_unload(world, loaded);
    }
}

static long long counted(const json_t *counts, const char *what)
{
    return (long long)json_integer_value(json_object_get(counts, what));
}

static void print_survey(const Survey *survey)
{
    const json_t *c = survey->counts, *h = survey->holtburg;
    printf("acphys %s loaded %lld landblocks, with %lld rooms, %lld buildings and %lld objects;\n"
           "%lld animations, %lld motion tables, and a body of each of %lld setups\n",
        acp_version(), counted(c, "landblocks"), counted(c, "rooms"), counted(c, "buildings"),
        counted(c, "objects"), counted(c, "animations"), counted(c, "tables"), counted(c, "setups"));
    if (h)
        printf("Holtburg: %lld rooms, %lld buildings, %lld objects (a published census has 138, 12, 466)\n",
            counted(h, "rooms"), counted(h, "buildings"), counted(h, "objects"));
    const char *kind, *id;
    json_t *records, *detail;
    json_object_foreach (survey->findings, kind, records) {
        size_t shown = 0;
        printf("\neach of these (%zu) %s:\n", json_object_size(records), kind);
        json_object_foreach (records, id, detail) {
            if (shown++ < SHOWN)
                printf("  %s%s%s\n", id, json_string_length(detail) ? "  " : "", json_string_value(detail));
        }
        if (shown > SHOWN)
            printf("  and %zu more\n", shown - SHOWN);
    }
    if (!json_object_get(survey->findings, failed))
        puts("\nnothing failed to load");
}

static void print_survey_json(const Survey *survey)
{
    json_t *report = must_have(json_pack("{ss ss sO sO? sO}", "format", "acphys-survey/1", "version",
        acp_version(), "loaded", survey->counts, "holtburg", survey->holtburg, "findings", survey->findings));
    print_json(stdout, report);
    json_decref(report);
}

static Status survey_files(Survey *survey, bool as_json)
{
    acp_world *world = NULL;
    acp_motion_data *data = NULL;
    acp_world_create(NULL, &world);
    acp_motion_data_create(NULL, &data);
    acp_world_set_motion_data(must_have(world), must_have(data));
    acp_dat_set_motion_data(survey->dat, data);
    survey_landblocks(survey, world);
    survey_portal_file(survey, world);
    (as_json ? print_survey_json : print_survey)(survey);
    acp_world_destroy(world);
    acp_motion_data_destroy(data);
    return json_object_get(survey->findings, failed) ? STATUS_FINDINGS : STATUS_OK;
}

static Status run_survey(const Arguments *arguments)
{
    const char *portal = option_text(arguments, "portal"), *cell = option_text(arguments, "cell");
    bool as_json = false;
    if (!option_wants_json(arguments, &as_json))
        return STATUS_MISUSE;
    if (!portal || !cell || arguments->operand_count > 0)
        return misuse(arguments->command, "`survey` takes --portal FILE and --cell FILE, and nothing else");
    Survey survey = {.counts = must_have(json_object()), .findings = must_have(json_object())};
    Status status = STATUS_MISUSE;
    if (acp_dat_open(portal, cell, NULL, &survey.dat) == ACP_OK) {
        status = survey_files(&survey, as_json);
    } else {
        fputs("acphys: error: ", stderr);
        print_text(stderr, acp_dat_error(survey.dat));
        fputc('\n', stderr);
    }
    acp_dat_close(survey.dat);
    json_decref(survey.counts);
    json_decref(survey.findings);
    json_decref(survey.holtburg);
    return status;
}

static const Option options[] = {
    {"portal", "FILE", "the game's client_portal.dat"},
    {"cell", "FILE", "the game's client_cell_1.dat"},
    {"format", "text|json", "how to print the result"},
    {NULL, NULL, NULL},
};

const Command survey_command = {"survey", "",
    "Load all of the game's data files, and print a report that is safe to share", options, run_survey};

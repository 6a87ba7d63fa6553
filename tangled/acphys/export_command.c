/* Generated from spec/tools/44-exporting.nw; edit that file, not this one. */
#include "allocate.h"
#include "command.h"
#include "export.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One export under way. */
typedef struct {
    acp_dat *dat;
    acp_world *trial;
    json_t *world;
    bool is_taken[0x10000]; /* by landblock */
    bool has_start, needs_height, is_dungeon;
    acp_position start;
} Export;

const char *const oddity_texts[ACP_DAT_UNCOUNTED + 1] = {
    [ACP_DAT_MENDED] = "has a number of the wrong sign, and is used without it",
    [ACP_DAT_UNUSABLE] = "has numbers that the library refuses, and is left out",
    [ACP_DAT_NO_ANIMATION] = "names a default animation that the portal file lacks",
    [ACP_DAT_UNCOUNTED] = "is a room beyond its landblock's count",
};

static bool refused(const Export *export)
{
    fputs("acphys: error: ", stderr);
    print_text(stderr, acp_dat_error(export->dat));
    fputc('\n', stderr);
    return false;
}

/* A neighbour is `optional`: the files need not have it. */
static bool take_block(Export *export, uint32_t id, bool optional)
{
    if (export->is_taken[id >> 16])
        return true;
    acp_dat_block *block;
    acp_dat_loaded *loaded = NULL;
    const acp_status status = acp_dat_read(export->dat, id, &block);
    if (status != ACP_OK)
        return (optional && status == ACP_ERROR_STATE) || refused(export);
    const bool ok = acp_dat_add(export->dat, block, export->trial, &loaded) == ACP_OK || refused(export);
    if (ok) {
        export->is_taken[id >> 16] = true;
        export->is_dungeon = block->building_count == 0;
        export_block(export->world, block);
        for (uint32_t i = 0; i < block->missing_count; i++)
            fprintf(stderr, "acphys: warning: landblock 0x%04X uses the model 0x%08X, which the portal file "
                            "lacks in whole or in part; it is left out\n",
                id >> 16, block->missing[i]);
        const acp_dat_oddity *odd;
        for (uint32_t left = acp_dat_oddities(block, &odd); left > 0; left--, odd++) {
            if (odd->kind != ACP_DAT_UNCOUNTED)
                fprintf(stderr, "acphys: warning: landblock 0x%04X: record 0x%08X %s\n", id >> 16, odd->record,
                    oddity_texts[odd->kind]);
        }
    }
    acp_dat_unload(NULL, loaded);
    acp_dat_free(block);
    return ok;
}

static bool take_neighbourhood(Export *export)
{
    const uint32_t cell = export->start.cell, number = cell & 0xFFFF;
    if (!take_block(export, cell - number, false))
        return false;
    const size_t rooms = json_array_size(json_object_get(export->world, "cells"));
    if (number - 1 >= 64 && number - 0x100 >= rooms) {
        fprintf(stderr, "acphys: error: the cell file has no cell 0x%08X: landblock 0x%04X has 64 land "
                        "cells from 0x0001, and %zu rooms from 0x0100\n",
            cell, cell >> 16, rooms);
        return false;
    }
    acp_ground ground;
    acp_vec3 *at = &export->start.origin;
    if (export->needs_height && acp_land_under(export->trial, cell, at, &ground) == ACP_OK)
        at->z = roundf(-1000 * (at->x * ground.plane.n.x + at->y * ground.plane.n.y + ground.plane.d) / ground.plane.n.z) / 1000;
    if (number >= 0x100 && export->is_dungeon)
        return true;
    for (uint32_t i = 0; i < 9; i++) {
        const uint32_t x = (cell >> 24) + i / 3 - 1, y = (cell >> 16 & 0xFF) + i % 3 - 1;
        if (x < 255 && y < 255 && !take_block(export, (x * 256 + y) * 0x10000, true))
            return false;
    }
    return true;
}

static bool parse_place(const char *text, Export *export)
{
    export->needs_height = parse_coordinates(text, &export->start);
    return export->needs_height || parse_location(text, &export->start);
}

static bool is_split_place(const Arguments *arguments, Export *export)
{
    char text[400] = "";
    uint32_t id;
    for (size_t i = 0, used = 0; i < arguments->operand_count && used < sizeof text; i++) {
        const char *operand = arguments->operands[i];
        if (parse_place(operand, export) || (i == 0 && parse_landblock(operand, &id)))
            return false;
        used += (size_t)snprintf(text + used, sizeof text - used, "%s ", operand);
    }
    return parse_place(text, export);
}

/* Finds the position, if any, and the landblocks. False after a message. */
static bool understand(const Arguments *arguments, Export *export, uint32_t *ids, size_t *count)
{
    const char *given = option_text(arguments, "loc");
    export->has_start = !given && is_split_place(arguments, export);
    const size_t operands = export->has_start ? 0 : arguments->operand_count;
    for (size_t i = 0; i < operands + (given != NULL); i++) {
        const char *text = i < operands ? arguments->operands[i] : given;
        if (i < operands && parse_landblock(text, &ids[*count])) {
            ++*count;
            continue;
        }
        const bool is_second = export->has_start;
        export->has_start = parse_place(text, export);
        if (!export->has_start)
            misuse(arguments->command, "`%s` is neither a landblock, such as 0xA9B4, nor a position, such as "
                                       "'0xA9B40019 [84 7.1 94] 1 0 0 0', '@teleloc A9B40019 84 7.1 94 1 0 0 0' "
                                       "or '42.1N, 33.6E'",
                text);
        else if (is_second)
            misuse(arguments->command, "`export` takes one position");
        if (!export->has_start || is_second)
            return false;
    }
    return true;
}

static bool choose_mover(const Arguments *arguments, const Export *export, acp_dat_mover *mover)
{
    const char *text = option_text(arguments, "mover");
    *mover = (acp_dat_mover){{{{0, 0, 0.475f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}}, 2, 0.6f, 1.5f};
    if (!text)
        return true;
    char *end;
    const unsigned long setup = strtoul(text, &end, 16);
    const char *fault = *end || setup >> 24 != 0x02 ? "is not the id of a setup, such as 0x02000001" : NULL;
    if (!fault && acp_dat_read_mover(export->dat, (uint32_t)setup, mover) != ACP_OK)
        return refused(export);
    if (!fault && mover->sphere_count == 0)
        fault = "has no spheres to move with";
    if (fault)
        misuse(arguments->command, "--mover: `%s` %s", text, fault);
    return !fault;
}

static void print_export(const Export *export, const acp_dat_mover *mover, uint32_t first)
{
    json_t *name = export->has_start ? json_sprintf("around 0x%08X", export->start.cell)
                                     : json_sprintf("landblock 0x%04X", first >> 16);
    json_t *scene = must_have(json_pack("{ss so sO s[]}", "format", SCENE_FORMAT, "name", name, "world",
        export->world, "runs"));
    if (export->has_start)
        json_array_append_new(json_object_get(scene, "runs"), export_run(export->start, mover));
    print_json(stdout, scene);
    json_decref(scene);
}

static Status run_export(const Arguments *arguments)
{
    const char *portal = option_text(arguments, "portal"), *cell = option_text(arguments, "cell");
    if (!portal || !cell)
        return misuse(arguments->command, "`export` needs both --portal FILE and --cell FILE");
    if (arguments->operand_count == 0 && !option_text(arguments, "loc"))
        return misuse(arguments->command, "`export` needs a landblock or a position");
    Export *export = allocate_zeroed(1, sizeof *export);
    uint32_t *ids = allocate_zeroed(arguments->operand_count + 1, sizeof *ids);
    size_t count = 0;
    acp_dat_mover mover;
    export->world = export_world();
    acp_world_create(NULL, &export->trial);
    must_have(export->trial);
    bool ok = understand(arguments, export, ids, &count) &&
        (acp_dat_open(portal, cell, NULL, &export->dat) == ACP_OK || refused(export)) &&
        choose_mover(arguments, export, &mover) && (!export->has_start || take_neighbourhood(export));
    for (size_t i = 0; ok && i < count; i++)
        ok = take_block(export, ids[i], false);
    if (ok)
        print_export(export, &mover, ids[0]);
    json_decref(export->world);
    acp_world_destroy(export->trial);
    acp_dat_close(export->dat);
    free(export);
    free(ids);
    return ok ? STATUS_OK : STATUS_MISUSE;
}

static const Option options[] = {
    {"portal", "FILE", "the game's client_portal.dat"},
    {"cell", "FILE", "the game's client_cell_1.dat"},
    {"loc", "POSITION", "what /loc printed, a @teleloc line or map coordinates; it may also be given as an operand"},
    {"mover", "SETUP", "take the run's mover from a setup, such as 0x02000001"},
    {NULL, NULL, NULL},
};

const Command export_command = {"export", "LANDBLOCK... | 'POSITION'",
    "Print a scene of landblocks (0xA9B4), or of the place around a position", options, run_export};

/* Generated from spec/dat/98-tests-of-damage.nw; edit that file, not this one. */
#include "dat_loader.h"
#include "export.h"

#include <stdlib.h>
#include <string.h>

enum {
    PORTAL_SIZE = 162816,
    BOTH_SIZE = PORTAL_SIZE + 53760
};

static uint8_t pristine[BOTH_SIZE], edited[BOTH_SIZE + 8];
static uint32_t places[BOTH_SIZE], place_count;

static void use_pair(void);
static bool is_noting;

typedef struct {
    off64_t start, size, at;
} Window;

static ssize_t read_window(void *cookie, char *into, size_t size)
{
    Window *w = cookie;
    const off64_t left = w->at < w->size ? w->size - w->at : 0;
    const off64_t count = (off64_t)size < left ? (off64_t)size : left;
    for (off64_t i = 0; i < count; i++) {
        into[i] = (char)edited[w->start + w->at + i];
        if (is_noting && (w->at + i) % 4 == 0 && place_count < BOTH_SIZE)
            places[place_count++] = (uint32_t)(w->start + w->at + i);
    }
    w->at += count;
    return count;
}

static int seek_window(void *cookie, off64_t *offset, int whence)
{
    Window *w = cookie;
    w->at = *offset += (whence == SEEK_END) * w->size + (whence == SEEK_CUR) * w->at;
    return 0;
}

static FILE *open_window(Window *window)
{
    FILE *file = fopencookie(window, "r", (cookie_io_functions_t){.read = read_window, .seek = seek_window});
    setvbuf(file, NULL, _IONBF, 0);
    return file;
}

int LLVMFuzzerInitialize(int *count, char ***words) /* NOLINT(readability-non-const-parameter) */
{
    (void)count, (void)words;
    FILE *portal = fopen("tests/fixtures/dat/synthetic_portal.dat", "rb");
    FILE *cell = fopen("tests/fixtures/dat/synthetic_cell.dat", "rb");
    if (!portal || !cell || !fread(pristine, PORTAL_SIZE, 1, portal) ||
        !fread(pristine + PORTAL_SIZE, BOTH_SIZE - PORTAL_SIZE, 1, cell))
        abort();
    memcpy(edited, pristine, BOTH_SIZE);
    is_noting = true;
    use_pair();
    is_noting = false;
    return fclose(portal) | fclose(cell);
}

static void drop_ball(acp_world *world, acp_position from)
{
    const acp_body_def def = {&(acp_sphere){{0, 0, 0.5f}, 0.5f}, .sphere_count = 1, .flags = ACP_GRAVITY, .scale = 1};
    acp_body ball;
    acp_result result;
    acp_body_create(world, &def, &ball);
    acp_body_place(world, ball, &(acp_placement){.position = from, .flags = ACP_PLACE_SLIDE}, &result);
    acp_body_move(world, ball, &(acp_vec3){6, 1, -2}, &result);
}

static void use_pair(void)
{
    Window portal = {0, PORTAL_SIZE, 0}, cell = {PORTAL_SIZE, BOTH_SIZE - PORTAL_SIZE, 0};
    acp_dat *dat = dat_create(NULL, "portal", "cell");
    acp_dat_block *block = NULL;
    acp_dat_loaded *loaded = NULL;
    acp_world *world;
    acp_world_create(NULL, &world);
    if (dat_open_streams(dat, open_window(&portal), open_window(&cell)) == ACP_OK &&
        acp_dat_read(dat, 0x40500000, &block) == ACP_OK && acp_dat_add(dat, block, world, &loaded) == ACP_OK) {
        json_t *scene = export_world();
        export_block(scene, block);
        json_decref(scene);
        drop_ball(world, (acp_position){0x40500013, {55, 60, 11}, {.w = 1}});
        drop_ball(world, (acp_position){0x4050000C, {35, 84, 12}, {.w = 1}});
    }
    acp_dat_unload(world, loaded);
    acp_dat_free(block);
    acp_dat_close(dat);
    acp_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    memcpy(edited, pristine, BOTH_SIZE);
    for (const uint8_t *edit = data; edit + 7 <= data + size; edit += 7)
        memcpy(edited + places[(edit[0] + 256U * edit[1]) % place_count] + edit[2] % 4, edit + 3, 1 + edit[2] / 64);
    use_pair();
    return 0;
}

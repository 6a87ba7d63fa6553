/* Generated from spec/dat/15-failing.nw; edit that file, not this one. */
/* host file: memory, messages and argument checks */
#include "dat_loader.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void dat_fail(acp_dat *dat, acp_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(dat->error, sizeof dat->error, format, arguments);
    va_end(arguments);
    dat->status = status;
    longjmp(dat->escape, 1);
}

_Noreturn void dat_damaged(const Cursor *record, const char *format, ...)
{
    char cause[300];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    dat_fail(record->dat, ACP_ERROR_ARGUMENT, "%.600s: record 0x%08X: %s", record->file->name,
        record->id, cause);
}

void *dat_allocate(acp_dat *dat, size_t count, size_t size)
{
    Pool *pool = &dat->passing;
    if (count > (ACP_DAT_MAX_BYTES - pool->size) / size)
        dat_fail(dat, ACP_ERROR_LIMIT, "%.400s, %.400s: reading this needs more than %d MB",
            dat->portal.name, dat->cell.name, ACP_DAT_MAX_BYTES / (1024 * 1024));
    const size_t bytes = sizeof(Piece) + count * size;
    Piece *piece = dat->host.allocate(dat->host.user, bytes);
    if (!piece)
        dat_fail(dat, ACP_ERROR_MEMORY, "there is no memory to read the data files");
    memset(piece, 0, bytes);
    piece->next = pool->pieces;
    *pool = (Pool){piece, pool->size + count * size};
    return piece + 1;
}

void *dat_grow(acp_dat *dat, void *items, size_t count, size_t size)
{
    if (count == 0)
        return dat_allocate(dat, 1, size);
    if ((count & (count - 1)) != 0)
        return items;
    return memcpy(dat_allocate(dat, 2 * count, size), items, count * size);
}

static void empty_pool(acp_host host, Pool pool)
{
    while (pool.pieces) {
        Piece *next = pool.pieces->next;
        host.release(host.user, pool.pieces);
        pool.pieces = next;
    }
}

acp_status dat_attempt(acp_dat *dat, void (*work)(acp_dat *, void *), void *argument)
{
    if (!dat)
        return ACP_ERROR_ARGUMENT;
    dat->status = ACP_OK;
    if (setjmp(dat->escape) == 0)
        work(dat, argument);
    acp_world_destroy(dat->probe);
    dat->probe = NULL;
    empty_pool(dat->host, dat->passing);
    dat->passing = (Pool){0};
    return dat->status;
}

acp_world *dat_scratch_world(acp_dat *dat)
{
    if (!dat->probe && acp_world_create(&dat->host, &dat->probe) != ACP_OK)
        dat_fail(dat, ACP_ERROR_MEMORY, "there is no memory to read the data files");
    return dat->probe;
}

static void *allocate_by_malloc(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void release_by_free(void *user, void *memory)
{
    (void)user;
    free(memory);
}

/* The two names are copied behind the loader itself. */
acp_dat *dat_create(const acp_host *host, const char *portal_name, const char *cell_name)
{
    acp_host own = {.allocate = allocate_by_malloc, .release = release_by_free};
    if (host && host->allocate)
        own = (acp_host){.user = host->user, .allocate = host->allocate, .release = host->release};
    const size_t portal_size = strlen(portal_name) + 1, cell_size = strlen(cell_name) + 1;
    acp_dat *dat = own.allocate(own.user, sizeof *dat + portal_size + cell_size);
    if (!dat)
        return NULL;
    memset(dat, 0, sizeof *dat);
    dat->host = own;
    dat->portal.name = memcpy(dat + 1, portal_name, portal_size);
    dat->cell.name = memcpy((char *)(dat + 1) + portal_size, cell_name, cell_size);
    return dat;
}

void acp_dat_close(acp_dat *dat)
{
    if (!dat)
        return;
    if (dat->portal.stream)
        (void)fclose(dat->portal.stream);
    if (dat->cell.stream)
        (void)fclose(dat->cell.stream);
    empty_pool(dat->host, dat->lasting);
    dat->host.release(dat->host.user, dat);
}

const char *acp_dat_error(const acp_dat *dat)
{
    return dat ? dat->error : "there is no loader: a path was null, or there was no memory";
}

static void open_stream(acp_dat *dat, DatFile *file)
{
    if (!file->stream)
        file->stream = fopen(file->name, "rb");
    if (!file->stream)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "%.600s: cannot open it: %s", file->name, strerror(errno));
}

static void open_files(acp_dat *dat, void *unused)
{
    (void)unused;
    open_stream(dat, &dat->portal);
    open_stream(dat, &dat->cell);
    dat_read_header(dat, &dat->portal, DAT_PORTAL_FILE, DAT_REGION);
    dat_read_header(dat, &dat->cell, DAT_CELL_FILE, 0);
    dat_read_region(dat);
    dat->lasting = dat->passing;
    dat->passing = (Pool){0};
}

/* Takes over the streams. For a null one, it opens the file of that name. */
acp_status dat_open_streams(acp_dat *dat, FILE *portal, FILE *cell)
{
    dat->portal.stream = portal;
    dat->cell.stream = cell;
    return dat_attempt(dat, open_files, NULL);
}

acp_status acp_dat_open(const char *portal_path, const char *cell_path, const acp_host *host,
    acp_dat **dat)
{
    if (!dat)
        return ACP_ERROR_ARGUMENT;
    *dat = NULL;
    if (!portal_path || !cell_path || (host && !host->allocate != !host->release))
        return ACP_ERROR_ARGUMENT;
    *dat = dat_create(host, portal_path, cell_path);
    return *dat ? dat_open_streams(*dat, NULL, NULL) : ACP_ERROR_MEMORY;
}

typedef struct {
    acp_dat_block block;
    acp_host host;
    Pool pool;
    const acp_dat_oddity *oddities;
    uint32_t oddity_count;
} OwnedBlock;

typedef struct {
    uint32_t id;
    void *result;
} Request;

void dat_check_open(acp_dat *dat)
{
    if (!dat->lasting.pieces)
        dat_fail(dat, ACP_ERROR_STATE, "the data files were not opened");
}

static void check_request(acp_dat *dat, const Request *request)
{
    dat_check_open(dat);
    if (!request->result)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "the place for the result is null");
}

static void read_block(acp_dat *dat, void *argument)
{
    const Request *request = argument;
    check_request(dat, request);
    if ((request->id & 0xFFFF) != 0)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "0x%08X is not a landblock: expected 0xXXYY0000", request->id);
    OwnedBlock *owned = dat_allocate(dat, 1, sizeof *owned);
    Reading reading = {.dat = dat, .block = &owned->block};
    dat_read_landblock(&reading, request->id);
    owned->oddities = reading.oddities;
    owned->oddity_count = reading.oddity_count;
    owned->host = dat->host;
    owned->pool = dat->passing;
    dat->passing = (Pool){0};
    *(acp_dat_block **)request->result = &owned->block;
}

acp_status acp_dat_read(acp_dat *dat, uint32_t id, acp_dat_block **block)
{
    if (block)
        *block = NULL;
    return dat_attempt(dat, read_block, &(Request){id, block});
}

void acp_dat_free(acp_dat_block *block)
{
    if (block)
        empty_pool(((OwnedBlock *)block)->host, ((OwnedBlock *)block)->pool);
}

uint32_t acp_dat_oddities(const acp_dat_block *block, const acp_dat_oddity **list)
{
    const OwnedBlock *owned = (const OwnedBlock *)block;
    if (list)
        *list = owned ? owned->oddities : NULL;
    return owned ? owned->oddity_count : 0;
}

static void read_mover(acp_dat *dat, void *argument)
{
    const Request *request = argument;
    check_request(dat, request);
    if (request->id >> 24 != 0x02)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "0x%08X is not a setup: expected 0x02XXXXXX", request->id);
    Cursor record = dat_require(dat, &dat->portal, request->id);
    Model model = dat_read_setup(&record);
    dat_mend_model(&model);
    const acp_body_def def = model.def;
    acp_dat_mover mover = {.step_up = def.step_up, .step_down = def.step_down};
    for (; mover.sphere_count < def.sphere_count && mover.sphere_count < 2; mover.sphere_count++)
        mover.spheres[mover.sphere_count] = def.spheres[mover.sphere_count];
    *(acp_dat_mover *)request->result = mover;
}

acp_status acp_dat_read_mover(acp_dat *dat, uint32_t setup, acp_dat_mover *mover)
{
    return dat_attempt(dat, read_mover, &(Request){setup, mover});
}

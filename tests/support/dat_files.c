/* Generated from spec/dat/96-a-writer.nw; edit that file, not this one. */
#include "dat_files.h"

#include <stdarg.h>
#include <stdlib.h>

/* Keeps a pointer in sight of the leak checker. */
static void *kept(void *pointer)
{
    static void *volatile all[1024];
    static size_t count;
    return all[count++ % 1024] = pointer;
}

acp_dat *open_pair(int variant, const acp_host *host)
{
    acp_dat *dat;
    const acp_status status = variant
        ? acp_dat_open("tests/fixtures/dat/as-written/synthetic_portal.dat", "tests/fixtures/dat/as-written/synthetic_cell.dat", host, &dat)
        : acp_dat_open(PORTAL_FILE, CELL_FILE, host, &dat);
    ck_assert_msg(status == ACP_OK, "%s", acp_dat_error(dat));
    return kept(dat);
}

const acp_dat_block *block_of(acp_dat *dat, uint32_t id)
{
    acp_dat_block *block;
    ck_assert_msg(acp_dat_read(dat, id, &block) == ACP_OK, "%s", acp_dat_error(dat));
    return kept(block);
}

acp_world *world_of(acp_dat *dat, const uint32_t *ids)
{
    acp_world *world;
    acp_world_create(NULL, &world);
    for (acp_dat_loaded *loaded; *ids; ids++) {
        ck_assert_msg(acp_dat_load(dat, *ids, world, &loaded) == ACP_OK, "%s", acp_dat_error(dat));
        acp_dat_unload(NULL, loaded);
    }
    return kept(world);
}

void assert_position(acp_position position, uint32_t cell, double x, double y, double z)
{
    ck_assert_uint_eq(position.cell, cell);
    ck_assert_double_eq_tol(position.origin.x, x, 1e-4);
    ck_assert_double_eq_tol(position.origin.y, y, 1e-4);
    ck_assert_double_eq_tol(position.origin.z, z, 1e-4);
}

acp_dat *open_files_of(FILE *portal, FILE *cell, const acp_host *host)
{
    acp_dat *dat = dat_create(host, "portal.dat", "cell.dat");
    dat_open_streams(dat, portal, cell);
    return kept(dat);
}

acp_dat *open_written(void)
{
    return open_files_of(write_file(DAT_PORTAL_FILE, 0), write_file(DAT_CELL_FILE, 0), NULL);
}

void assert_load_fails(acp_dat *dat, const char *part)
{
    acp_dat_loaded *loaded;
    if (dat->status == ACP_OK)
        ck_assert_msg(acp_dat_load(dat, HOME, world_of(dat, (const uint32_t[]){0}), &loaded) != ACP_OK, "no %s", part);
    ck_assert_msg(strstr(acp_dat_error(dat), part), "%s", acp_dat_error(dat));
}

static void *take_metered(void *user, size_t size)
{
    Meter *meter = user;
    if (++meter->calls == meter->refuse_at)
        return NULL;
    meter->live++;
    meter->bytes += size;
    return malloc(size);
}

static void give_metered(void *user, void *memory)
{
    ((Meter *)user)->live -= memory != NULL;
    free(memory);
}

acp_host metered(Meter *meter)
{
    return (acp_host){.user = meter, .allocate = take_metered, .release = give_metered};
}

static Record records[61];
static size_t record_count;

static void copy_the_pair(void)
{
    static const uint32_t ids[] = {0x01000001, 0x01000002, 0x01000003, 0x02000001, 0x02000002, 0x02000003,
        0x0D000001, DAT_REGION, HOME | 0x100, HOME | 0x101, HOME | 0xFFFE, HOME | 0xFFFF};
    acp_dat *dat = open_pair(0, NULL);
    for (; record_count < sizeof ids / sizeof *ids; record_count++) {
        const Cursor found = dat_require(dat, ids[record_count] < HOME ? &dat->portal : &dat->cell, ids[record_count]);
        records[record_count].id = found.id;
        records[record_count].size = found.size;
        memcpy(records[record_count].bytes, found.bytes, found.size);
    }
}

Record *record_of(uint32_t id)
{
    if (record_count == 0)
        copy_the_pair();
    for (size_t i = 0; i < record_count; i++)
        if (records[i].id == id)
            return &records[i];
    records[record_count].id = id;
    return &records[record_count++];
}

Record *new_record(uint32_t id)
{
    Record *record = record_of(id);
    record->size = 0;
    put(record, "w%u", id);
    return record;
}

static void put_bytes(Record *record, const void *bytes, size_t count)
{
    ck_assert_uint_le(record->size + count, sizeof record->bytes);
    memcpy(record->bytes + record->size, bytes, count);
    record->size += (uint32_t)count;
}

void put(Record *record, const char *format, ...)
{
    static const uint8_t zeros[512];
    char text[1024], *rest = text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *word; (word = strsep(&rest, " "));) {
        const uint32_t whole = (uint32_t)strtoul(word + 1, NULL, 0), length = (uint32_t)strlen(word) - 1;
        const float real = strtof(word, NULL);
        if (*word == '\'') {
            put_bytes(record, &length, 2);
            put_bytes(record, word + 1, length);
            put_bytes(record, zeros, -record->size % 4);
        } else if (*word == 'z') {
            put_bytes(record, zeros, whole);
        } else if (strchr("bhw", *word)) {
            put_bytes(record, &whole, *word == 'b' ? 1 : 2 + 2 * (*word == 'w'));
        } else {
            put_bytes(record, &real, 4);
        }
    }
}

static uint32_t write_chain(FILE *file, uint32_t offset, const uint8_t *bytes, uint32_t size)
{
    fseek(file, offset, SEEK_SET);
    for (uint32_t done = 0; done < size; done += 252, offset += 256) {
        uint32_t block[64] = {done + 252 < size ? offset + 256 : 0};
        memcpy(block + 1, bytes + done, size - done < 252 ? size - done : 252);
        fwrite(block, sizeof block, 1, file);
    }
    return offset;
}

static int by_id(const void *a, const void *b)
{
    return (((const uint32_t *)a)[1] > ((const uint32_t *)b)[1]) * 2 - 1;
}

FILE *write_file(uint32_t kind, long gap)
{
    FILE *file = tmpfile();
    uint32_t node[DAT_NODE_SIZE / 4] = {0}, end = 2816;
    record_of(DAT_REGION);
    for (const Record *r = records; r < records + record_count; r++) {
        if ((r->id < HOME) != (kind == DAT_PORTAL_FILE) || r->size == 0)
            continue;
        memcpy(&node[63 + 6 * node[62]++], (uint32_t[]){0, r->id, end + (uint32_t)gap, r->size}, 16);
        end = write_chain(file, end + (uint32_t)gap, r->bytes, r->size);
    }
    qsort(node + 63, node[62], 24, by_id);
    write_chain(file, 1024, (const uint8_t *)node, sizeof node);
    fseek(file, 0x140, SEEK_SET);
    fwrite((uint32_t[]){0x5442, 256, end, kind, 0, 0, 0, 0, 1024}, 4, 9, file);
    rewind(file);
    return file;
}

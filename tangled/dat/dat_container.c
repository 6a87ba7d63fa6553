/* Generated from spec/dat/20-container.nw; edit that file, not this one. */
/* host file: finds the bytes of a record */
#include "dat_loader.h"

#include <errno.h>
#include <string.h>

static uint32_t word_at(const uint8_t *bytes, size_t offset)
{
    Cursor word = {.bytes = bytes + offset, .size = 4};
    return take_word(&word);
}

static const char *header_fault(const DatFile *file, const uint8_t *header, size_t got, uint32_t kind)
{
    const uint32_t found = word_at(header, 0x14C);
    if (got < 0x190)
        return "the file is truncated: it is too short to hold a header";
    if (word_at(header, 0x140) != 0x5442)
        return "this is not one of the game's data files: its header lacks the mark BT";
    if (kind == DAT_PORTAL_FILE && found == DAT_CELL_FILE)
        return "this is a cell file, where the portal file was expected; are the two swapped?";
    if (kind == DAT_CELL_FILE && found == DAT_PORTAL_FILE)
        return "this is a portal file, where the cell file was expected; are the two swapped?";
    if (found != kind)
        return "this is neither a portal file nor a cell file";
    if (file->block_size < 16 || file->block_size > 65536)
        return "the header's block size is absurd";
    return NULL;
}

/* `wanted` is the first record that will be read from the file, if that is known. */
void dat_read_header(acp_dat *dat, DatFile *file, uint32_t kind, uint32_t wanted)
{
    uint8_t header[0x190] = {0};
    const size_t got = fread(header, 1, sizeof header, file->stream);
    const long size = ferror(file->stream) || fseek(file->stream, 0, SEEK_END) ? -1 : ftell(file->stream);
    if (size < 0)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "%.600s: cannot read it: %s", file->name, strerror(errno));
    file->size = (uint64_t)size;
    file->block_size = word_at(header, 0x144);
    file->stated_size = word_at(header, 0x148);
    file->root = word_at(header, 0x160);
    const char *fault = header_fault(file, header, got, kind);
    if (fault && wanted)
        dat_damaged(&(Cursor){.dat = dat, .file = file, .id = wanted}, "%s", fault);
    if (fault)
        dat_fail(dat, ACP_ERROR_ARGUMENT, "%.600s: header: %s", file->name, fault);
}

/* `what` names the chain, for a message about `record`. */
static void read_chain(const Cursor *record, const char *what, uint32_t offset, uint8_t *bytes,
    uint32_t size)
{
    const DatFile *file = record->file;
    for (uint32_t done = 0; done < size;) {
        const uint32_t part = size - done < file->block_size - 4 ? size - done : file->block_size - 4;
        uint8_t link[4];
        if (offset == 0)
            dat_damaged(record, "%s ends after %u of its %u bytes", what, done, size);
        if (offset >= 0x80000000)
            dat_damaged(record, "%s runs into a free block", what);
        if (offset < 0x190 || fseek(file->stream, (long)offset, SEEK_SET) != 0 ||
            fread(link, 4, 1, file->stream) != 1 || fread(bytes + done, part, 1, file->stream) != 1)
            dat_damaged(record, "%s has a block at offset %u, which cannot be read", what, offset);
        offset = word_at(link, 0);
        done += part;
    }
    if (offset != 0 && size != 0)
        dat_damaged(record, "%s goes on after its %u bytes: it loops, or the size is wrong", what, size);
}

static const uint8_t *directory_node(const Cursor *record, DirectoryNode *kept, uint32_t offset)
{
    if (offset == 0 || kept->offset != offset) {
        kept->offset = 0;
        read_chain(record, "a block chain of the directory", offset, kept->bytes, DAT_NODE_SIZE);
        kept->offset = offset;
    }
    return kept->bytes;
}

/* AC-51 */
static bool is_leaf(uint32_t first_child)
{
    return first_child == 0 || first_child == 0xCDCDCDCD;
}

/* The entry of `record`'s id, or null. */
static const uint8_t *find_entry(const Cursor *record, DatFile *file)
{
    uint32_t offset = file->root;
    for (int level = 0; level < DAT_MAX_LEVELS; level++) {
        const uint8_t *node = directory_node(record, &file->path[level], offset);
        const uint8_t *entries = node + 63 * 4;
        const uint32_t count = word_at(node, 62 * 4), first_child = word_at(node, 0);
        if (count > 61)
            dat_damaged(record, "a node of the directory claims %u entries, and holds 61", count);
        size_t index = 0;
        while (index < count && word_at(entries, 24 * index + 4) < record->id)
            index++;
        if (index < count && word_at(entries, 24 * index + 4) == record->id)
            return entries + 24 * index;
        if (is_leaf(first_child))
            return NULL;
        offset = word_at(node, 4 * index);
    }
    dat_damaged(record, "the directory loops: it is over %d levels deep", DAT_MAX_LEVELS);
}

/* Reads a record, and leaves `record` after its id. False if there is none. */
/* AC-50 */
bool dat_find(acp_dat *dat, DatFile *file, uint32_t id, Cursor *record)
{
    *record = (Cursor){.dat = dat, .file = file, .id = id};
    if (file->size < file->stated_size) /* AC-50 */
        dat_damaged(record, "the file is truncated: it has %llu of its %llu bytes",
            (unsigned long long)file->size, (unsigned long long)file->stated_size);
    const uint8_t *entry = find_entry(record, file);
    if (!entry) /* AC-50 */
        return false;
    record->size = word_at(entry, 12);
    if (record->size > file->size) /* AC-50 */
        dat_damaged(record, "its size, %u bytes, is more than the file's", record->size);
    if (word_at(entry, 0) & 1) /* AC-50 */
        dat_damaged(record, "it is compressed, which this loader does not support");
    uint8_t *bytes = dat_allocate(dat, record->size, 1);
    read_chain(record, "its block chain", word_at(entry, 8), bytes, record->size);
    record->bytes = bytes;
    const uint32_t own_id = take_word(record);
    if (own_id != id) /* AC-50 */
        dat_damaged(record, "the directory leads to another record, 0x%08X", own_id);
    return true;
}

Cursor dat_require(acp_dat *dat, DatFile *file, uint32_t id)
{
    Cursor record;
    if (!dat_find(dat, file, id, &record))
        dat_fail(dat, ACP_ERROR_STATE, "%.600s: record 0x%08X: there is no such record", file->name, id);
    return record;
}

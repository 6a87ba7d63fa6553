/* Generated from spec/dat/96-a-writer.nw; edit that file, not this one. */
#pragma once

#include "dat_loader.h"

#include <check.h>
#include <string.h>

#define PORTAL_FILE "tests/fixtures/dat/synthetic_portal.dat"
#define CELL_FILE "tests/fixtures/dat/synthetic_cell.dat"
#define HOME 0x40500000U

/* What these return lasts until the test ends. `ids` ends with 0. */
acp_dat *open_pair(int variant, const acp_host *host);
const acp_dat_block *block_of(acp_dat *dat, uint32_t id);
acp_world *world_of(acp_dat *dat, const uint32_t *ids);
void assert_position(acp_position position, uint32_t cell, double x, double y, double z);

/* An allocator that counts, and refuses one call. */
typedef struct {
    long calls, live, refuse_at;
    size_t bytes;
} Meter;
acp_host metered(Meter *meter);

typedef struct {
    uint32_t id, size;
    uint8_t bytes[80000];
} Record;

/* The pair's record of that id, or an empty one; and a record begun afresh with its id. */
Record *record_of(uint32_t id);
Record *new_record(uint32_t id);

/* Appends numbers from a text: "b1 h2 w0x3 4.5 'ab" is a byte, a half, a word, a float and a text.
 * "z12" is twelve zero bytes. The text is made as by printf. */
__attribute__((format(printf, 2, 3))) void put(Record *record, const char *format, ...);

/* Writes the records to a temporary file, with `gap` unused bytes before each. */
FILE *write_file(uint32_t kind, long gap);
acp_dat *open_files_of(FILE *portal, FILE *cell, const acp_host *host);
acp_dat *open_written(void);

/* Loading HOME fails, with this in its message. */
void assert_load_fails(acp_dat *dat, const char *part);

/* Generated from spec/physics/87-wide-bodies.nw; edit that file, not this one. */
/* host file: a code for a list of cells and ranks, which gives back what it was given */
#include "wide_bodies.h"
#include "shadow_pool.h"

#include <string.h>

enum {
    TAPE_BITS = 2 * ACP_STATE_CELLS * 32
};

typedef struct {
    uint32_t words[TAPE_BITS / 32];
    uint32_t at;
} Tape;

static uint32_t gamma_width(uint64_t number)
{
    uint32_t zeros = 0;
    while ((number + 1) >> (zeros + 1))
        zeros++;
    return 2 * zeros + 1;
}

static void write_gamma(Tape *tape, uint64_t number)
{
    const uint32_t zeros = gamma_width(number) / 2;
    tape->at += zeros;
    for (uint32_t bit = zeros + 1; bit-- > 0; tape->at++)
        if (tape->at < TAPE_BITS)
            tape->words[tape->at / 32] |= (uint32_t)((number + 1) >> bit & 1) << tape->at % 32;
}

static bool read_tape(Tape *tape)
{
    const uint32_t at = tape->at++;
    return at >= TAPE_BITS || tape->words[at / 32] >> at % 32 & 1;
}

static uint64_t read_gamma(Tape *tape)
{
    uint32_t zeros = 0;
    while (zeros < 40 && !read_tape(tape))
        zeros++;
    uint64_t number = 1;
    while (zeros-- > 0)
        number = number * 2 + read_tape(tape);
    return number - 1;
}

/* The longest run from `at` that repeats earlier numbers, and how far back those are. */
static uint32_t longest_repeat(const uint64_t *numbers, uint32_t count, uint32_t at, uint32_t *back)
{
    uint32_t longest = 0;
    for (uint32_t distance = 1; distance <= at && at + longest < count; distance++) {
        uint32_t length = 0;
        while (at + length < count && numbers[at + length] == numbers[at + length - distance])
            length++;
        if (length > longest) {
            longest = length;
            *back = distance;
        }
    }
    return longest;
}

static void pack_numbers(Tape *tape, const uint64_t *numbers, uint32_t count)
{
    for (uint32_t at = 0; at < count && tape->at <= TAPE_BITS;) {
        uint32_t back = 1, spelt_out = 0;
        const uint32_t length = longest_repeat(numbers, count, at, &back);
        for (uint32_t i = 0; i < length; i++)
            spelt_out += gamma_width(numbers[at + i] + 1);
        if (length > 0 && 1 + gamma_width(back - 1) + gamma_width(length - 1) < spelt_out) {
            write_gamma(tape, 0);
            write_gamma(tape, back - 1);
            write_gamma(tape, length - 1);
            at += length;
        } else {
            write_gamma(tape, numbers[at++] + 1);
        }
    }
}

static bool unpack_numbers(Tape *tape, uint64_t *numbers, uint32_t count)
{
    for (uint32_t at = 0; at < count;) {
        const uint64_t entry = read_gamma(tape);
        if (entry > 0) {
            numbers[at++] = entry - 1;
            continue;
        }
        const uint64_t back = read_gamma(tape) + 1, length = read_gamma(tape) + 1;
        if (back > at || length > count - at)
            return false;
        for (uint64_t i = 0; i < length; i++, at++)
            numbers[at] = numbers[at - back];
    }
    return tape->at <= TAPE_BITS;
}

#define FIRST_ROOM_KEY ((uint64_t)2048 * 2048)

static uint64_t key_of_cell(uint32_t id)
{
    Square square;
    return square_of(id, &square) ? (uint64_t)square.x * 2048 + (uint64_t)square.y : FIRST_ROOM_KEY + id;
}

static uint32_t cell_of_key(uint64_t key)
{
    if (key >= FIRST_ROOM_KEY)
        return (uint32_t)(key - FIRST_ROOM_KEY);
    return cell_at((Square){(int32_t)(key / 2048), (int32_t)(key % 2048)});
}

static uint64_t key_distance(uint64_t from, uint64_t to)
{
    return to >= from ? 2 * (to - from) : 2 * (from - to) - 1;
}

static uint64_t key_after(uint64_t from, uint64_t distance)
{
    return distance % 2 == 0 ? from + distance / 2 : from - (distance + 1) / 2;
}

static uint32_t packed_note(const acp_state *state, const Tape *tape)
{
    uint32_t words[sizeof state->position / 4 + TAPE_BITS / 32], sum = 0x811C9DC5;
    memcpy(words, tape->words, sizeof tape->words);
    memcpy(words + TAPE_BITS / 32, &state->position, sizeof state->position);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        sum = (sum ^ words[i]) * 0x9E3779B1u;
        sum ^= sum >> 15;
    }
    return sum << 8 | STATE_PACKED;
}

static bool is_wide(const Body *body)
{
    const Shadow *shadow = body->shadows;
    for (int i = 0; shadow && i < ACP_STATE_CELLS; i++)
        shadow = shadow->sibling;
    return shadow != NULL;
}

void pack_cells(const Body *body, acp_state *state)
{
    uint64_t numbers[2 * ACP_MAX_CELLS] = {0}, key = 0;
    uint32_t count = 0;
    for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling) {
        numbers[count++] = key_distance(key, key_of_cell(shadow->cell_id));
        key = key_of_cell(shadow->cell_id);
    }
    uint64_t *rank = numbers + count;
    for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling, rank++)
        for (const Shadow *ahead = shadow->previous; ahead && !is_in_limbo(shadow); ahead = ahead->previous)
            *rank += is_wide(ahead->body);
    Tape tape = {{0}, 0};
    write_gamma(&tape, count);
    pack_numbers(&tape, numbers, 2 * count);
    const bool fits = tape.at <= TAPE_BITS;
    if (!fits)
        tape = (Tape){{0}, 0};
    memcpy(state->cells, tape.words, sizeof state->cells);
    memcpy(state->ranks, tape.words + ACP_STATE_CELLS, sizeof state->ranks);
    state->cell_count = 0;
    state->reserved = fits ? packed_note(state, &tape) : ACP_STATE_INEXACT;
}

/* The number of cells, or 0 if the state has none packed. */
static uint32_t unpack_state(const acp_state *state, uint64_t numbers[2 * ACP_MAX_CELLS])
{
    Tape tape = {{0}, 0};
    memcpy(tape.words, state->cells, sizeof state->cells);
    memcpy(tape.words + ACP_STATE_CELLS, state->ranks, sizeof state->ranks);
    if (state->reserved != packed_note(state, &tape))
        return 0;
    const uint64_t count = read_gamma(&tape);
    return count <= ACP_MAX_CELLS && unpack_numbers(&tape, numbers, 2 * (uint32_t)count) ? (uint32_t)count : 0;
}

bool unpack_cells(const World *world, const acp_state *state, CellList *cells)
{
    if (!(state->reserved & STATE_PACKED))
        return false;
    uint64_t numbers[2 * ACP_MAX_CELLS] = {0}, key = 0;
    const uint32_t count = unpack_state(state, numbers);
    for (uint32_t i = 0; i < count; i++) {
        key = key_after(key, numbers[i]);
        add_cell(cells, cell_of_key(key), find_cell(world, cell_of_key(key)));
    }
    return count > 0;
}

void restore_wide_ranks(const Body *body, const acp_state *state)
{
    uint64_t numbers[2 * ACP_MAX_CELLS] = {0};
    const uint32_t count = unpack_state(state, numbers);
    Shadow *shadow = body->shadows;
    for (uint32_t i = 0; shadow && i < count; i++, shadow = shadow->sibling) {
        Shadow *holder = shadow->cell->first;
        for (uint64_t rank = numbers[count + i]; holder; holder = holder->next)
            if (is_wide(holder->body) && rank-- == 0)
                break;
        if (holder)
            swap_shadows(shadow, holder);
    }
}

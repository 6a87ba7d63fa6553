/* Generated from spec/compiler/review/14-pairing.nw; edit that file, not this one. */
#include "review/pairing.h"

#include "base/map.h"

Pairing pairing_start(size_t old_count, size_t new_count)
{
    const Pairing pairing = {NEW_ARRAY(size_t, old_count), NEW_ARRAY(size_t, new_count)};
    for (size_t i = 0; i < old_count; i++)
        pairing.of_old[i] = UNPAIRED;
    for (size_t i = 0; i < new_count; i++)
        pairing.of_new[i] = UNPAIRED;
    return pairing;
}

static void join_pair(Pairing pairing, size_t old_position, size_t new_position)
{
    pairing.of_old[old_position] = new_position;
    pairing.of_new[new_position] = old_position;
}

/* The unpaired old elements that share a key, earliest first. */
typedef struct Waiting {
    size_t position;
    const struct Waiting *next;
} Waiting;

void pair_by_key(Pairing pairing, Strings old_keys, Strings new_keys)
{
    Map queues = {0};
    for (size_t i = old_keys.count; i-- > 0;)
        if (old_keys.at[i] && pairing.of_old[i] == UNPAIRED) {
            Waiting *waiting = NEW(Waiting);
            *waiting = (Waiting){i, map_get(&queues, old_keys.at[i])};
            map_put(&queues, old_keys.at[i], waiting);
        }
    for (size_t i = 0; i < new_keys.count; i++) {
        const Waiting *waiting = new_keys.at[i] ? map_get(&queues, new_keys.at[i]) : NULL;
        if (waiting && pairing.of_new[i] == UNPAIRED) {
            join_pair(pairing, waiting->position, i);
            map_put(&queues, new_keys.at[i], waiting->next);
        }
    }
}

static void pair_middle(Pairing pairing, Strings a, Strings b, size_t start)
{
    const size_t rows = a.count - start, columns = b.count - start, width = columns + 1;
    unsigned *longest = NEW_ARRAY(unsigned, (rows + 1) * width); /* from a cell to the ends */
    for (size_t i = rows; i-- > 0;)
        for (size_t j = columns; j-- > 0;) {
            unsigned *cell = &longest[i * width + j];
            const unsigned skipping = cell[width] > cell[1] ? cell[width] : cell[1];
            *cell = equal(a.at[start + i], b.at[start + j]) ? cell[width + 1] + 1 : skipping;
        }
    for (size_t i = 0, j = 0; i < rows && j < columns;)
        if (equal(a.at[start + i], b.at[start + j]))
            join_pair(pairing, start + i++, start + j++);
        else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1])
            i++;
        else
            j++;
}

Pairing pair_in_order(Strings old_keys, Strings new_keys)
{
    enum {
        MOST_CELLS = 1 << 22
    };
    const Pairing pairing = pairing_start(old_keys.count, new_keys.count);
    size_t start = 0;
    while (old_keys.count && new_keys.count && equal(LAST(old_keys), LAST(new_keys)))
        join_pair(pairing, --old_keys.count, --new_keys.count);
    for (; start < old_keys.count && start < new_keys.count &&
         equal(old_keys.at[start], new_keys.at[start]);
         start++)
        join_pair(pairing, start, start);
    if ((old_keys.count - start + 1) * (new_keys.count - start + 1) <= MOST_CELLS)
        pair_middle(pairing, old_keys, new_keys, start);
    return pairing;
}

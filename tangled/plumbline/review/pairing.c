/* Generated from spec/compiler/review/14-pairing.nw; edit that file, not this one. */
#include "review/pairing.h"

static void make_pass(Candidates old, Candidates new, size_t pass)
{
    Map queues = {0};
    for (size_t i = old.count; i-- > 0;)
        if (!old.at[i].partner && *old.at[i].keys.at[pass]) {
            old.at[i].next = map_get(&queues, old.at[i].keys.at[pass]);
            map_put(&queues, old.at[i].keys.at[pass], &old.at[i]);
        }
    EACH (is, new) {
        Candidate *was = is->partner ? NULL : map_get(&queues, is->keys.at[pass]);
        if (was) {
            was->partner = is;
            is->partner = was;
            map_put(&queues, is->keys.at[pass], was->next);
        }
    }
}

Couples pair_by_keys(Candidates old, Candidates new)
{
    for (size_t pass = 0; old.count && pass < old.at[0].keys.count; pass++)
        make_pass(old, new, pass);
    Couples couples = {0};
    EACH (was, old)
        if (!was->partner)
            PUSH(couples, (Couple){was->thing, NULL});
    EACH (is, new)
        PUSH(couples, (Couple){is->partner ? is->partner->thing : NULL, is->thing});
    return couples;
}

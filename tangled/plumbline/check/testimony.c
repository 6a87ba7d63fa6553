/* Generated from spec/compiler/check/40-testimony.nw; edit that file, not this one. */
#include "check/testimony.h"

Outcomes series_total(Series series, size_t scenes)
{
    Outcomes total = {{0, 0}};
    for (size_t i = 0; series && i < scenes; i++)
        total = (Outcomes){{total.of[0] + series[i].of[0], total.of[1] + series[i].of[1]}};
    return total;
}

enum {
    NEITHER = -1,
    BOTH_SIDES = 3,
    SEARCH_BUDGET = 5000000 /* partial formulas tried for one branch */
};

typedef struct {
    int adds[2]; /* to our false count, and to our true one */
} Term;

static const Term terms[] = {
    {{0, 1}}, {{1, 0}}, {{0, NEITHER}}, {{1, NEITHER}}, {{NEITHER, 0}}, {{NEITHER, 1}}};

typedef struct {
    Series ours;
    SeriesList theirs;
    LIST(Outcomes) totals; /* of each of theirs */
    size_t scenes, budget;
    unsigned sides; /* a bit for each of our counts that is to be explained */
    Term *terms; /* the formula so far */
} Search;

static uint64_t added(Term term, Outcomes outcomes, int side)
{
    return term.adds[side] == NEITHER ? 0 : outcomes.of[term.adds[side]];
}

static bool holds_everywhere(const Search *search)
{
    for (size_t scene = 0; scene < search->scenes; scene++)
        for (int side = 0; side < 2; side++) {
            uint64_t sum = 0;
            for (size_t i = 0; i < search->theirs.count; i++)
                if (search->theirs.at[i])
                    sum += added(search->terms[i], search->theirs.at[i][scene], side);
            if (search->sides >> side & 1 && sum != search->ours[scene].of[side])
                return false;
        }
    return true;
}

/* `left` is what the lines from `next` on have still to add up to. */
static bool extend(Search *search, size_t next, Outcomes left, bool has_pair)
{
    if (next == search->theirs.count)
        return has_pair && (!(search->sides & 1) || left.of[0] == 0) &&
            (!(search->sides & 2) || left.of[1] == 0) && holds_everywhere(search);
    const Outcomes total = search->totals.at[next];
    if (total.of[0] + total.of[1] == 0)
        return extend(search, next + 1, left, has_pair);
    for (size_t i = 0; i < COUNT_OF(terms) && search->budget > 0; i++, search->budget--) {
        const Term term = search->terms[next] = terms[i];
        const unsigned feeds = (term.adds[0] != NEITHER ? 1U : 0) | (term.adds[1] != NEITHER ? 2U : 0);
        const uint64_t to_false = added(term, total, 0), to_true = added(term, total, 1);
        if (feeds & ~search->sides || to_false > left.of[0] || to_true > left.of[1])
            continue;
        const Outcomes rest = {{left.of[0] - to_false, left.of[1] - to_true}};
        if (extend(search, next + 1, rest, has_pair || feeds == BOTH_SIDES))
            return true;
    }
    return false;
}

static bool explains(Series ours, SeriesList theirs, size_t scenes, unsigned sides)
{
    Search search = {ours, theirs, {0}, scenes, SEARCH_BUDGET, sides, NEW_ARRAY(Term, theirs.count)};
    EACH (series, theirs)
        PUSH(search.totals, series_total(*series, scenes));
    return extend(&search, 0, series_total(ours, scenes), sides != BOTH_SIDES);
}

static bool explains_twice_over(Series ours, SeriesList theirs, size_t scenes)
{
    SeriesList rest = {0};
    EACH (series, theirs)
        if (!explains(ours, (SeriesList){series, 1, 1}, scenes, BOTH_SIDES))
            PUSH(rest, *series);
    return rest.count < theirs.count && (rest.count == 0 || explains(ours, rest, scenes, BOTH_SIDES));
}

Testimony weigh_testimony(Series ours, SeriesList theirs, size_t scenes)
{
    if (explains(ours, theirs, scenes, BOTH_SIDES) || explains_twice_over(ours, theirs, scenes))
        return TESTIMONY_WITNESSED;
    const Outcomes total = series_total(ours, scenes);
    for (int side = 0; side < 2; side++)
        if (total.of[side] > 0 && explains(ours, theirs, scenes, 1U << side))
            return TESTIMONY_HALF;
    return TESTIMONY_UNMATCHED;
}

/* lane_vectors.h in plain C. The truths are the bits of one integer, which & and | join alike. */
typedef struct {
    float at[4];
} Lanes;
typedef unsigned Truths;
#define LANE(lanes, i) (lanes).at[i]

static inline Lanes weighted_sum(const Lanes *x, const Lanes *y, const Lanes *z, const Lanes *d, Vec3 by)
{
    Lanes sum;
    for (int i = 0; i < 4; i++)
        sum.at[i] = x->at[i] * by.x + y->at[i] * by.y + z->at[i] * by.z + d->at[i];
    return sum;
}

static inline Truths lanes_below(Lanes lanes, float limit)
{
    const float *at = lanes.at;
    return (Truths)((at[0] < limit) | (at[1] < limit) * 2 | (at[2] < limit) * 4 | (at[3] < limit) * 8);
}

static inline Truths lanes_above(Lanes lanes, float limit)
{
    const float *at = lanes.at;
    return (Truths)((at[0] > limit) | (at[1] > limit) * 2 | (at[2] > limit) * 4 | (at[3] > limit) * 8);
}

static inline bool any(Truths truths)
{
    return truths != 0;
}

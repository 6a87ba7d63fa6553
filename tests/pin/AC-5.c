/* Generated from register/AC-5.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_vec3 scattered(uint32_t seed)
{
    set_stage(0, 0);
    const acp_body body = create(person(0));
    const acp_placement placement = {spot(60, 60, 20), ACP_PLACE_SCATTER_ONLY | ACP_PLACE_SLIDE, 3, 1, 1, seed};
    must(acp_body_place(stage.world, body, &placement, NULL));
    return origin_of(body);
}

START_TEST(a_seed_decides_where_a_scatter_lands)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        const acp_vec3 at = scattered(seed);
        ck_assert(fabsf(at.x - 60) <= 3 && fabsf(at.y - 60) <= 1);
        ck_assert(vec_near(at, scattered(seed)));
        ck_assert(!vec_near(at, scattered(seed + 1)));
    }
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-5", a_seed_decides_where_a_scatter_lands, 1);
}

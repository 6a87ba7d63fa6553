/* Generated from register/AC-40.nw; edit that file, not this one. */
#include "physics_town.h"

START_TEST(a_vast_object_keeps_its_first_1024_cells)
{
    World *world = town_field();
    const acp_part slab = {town_box(world, (Vec3){500, 500, 1}), {{0, 0, 0}, {.w = 1}}, 0, 1};
    const Body *body = town_body(world, town_object(world, &slab, 1, town_at(TOWN | 1, 12, 12)));
    int count = 0;
    for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling)
        count++;
    ck_assert_int_eq(count, ACP_MAX_CELLS);
    acp_world_destroy(world);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-40", a_vast_object_keeps_its_first_1024_cells, 1);
}

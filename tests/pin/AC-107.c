/* Generated from register/AC-107.nw; edit that file, not this one. */
#include "support/physics_stage.h"

START_TEST(a_door_that_was_held_open_closes_when_the_doorway_is_clear)
{
    set_stage(0, 0);
    const acp_body door = crate(ACP_ETHEREAL, spot(60, 60, 20), (acp_vec3){2, 0.2f, 3});
    acp_body_def still = person(0);
    still.traits = ACP_PLAYER;
    const acp_body player = spawn(still, 61, 60, 20);
    must(acp_body_set_ethereal(stage.world, door, 0));
    for (int i = 0; i < 3; i++)
        must(acp_world_advance(stage.world, 0.1));
    must(acp_body_withdraw(stage.world, player));
    ck_assert(((const Body *)table_find(&stage.world->bodies, door))->flags & ACP_ETHEREAL);
    must(acp_world_advance(stage.world, 0.1));
    ck_assert_uint_eq(state_of(door).flags & ACP_ETHEREAL, 0);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-107", a_door_that_was_held_open_closes_when_the_doorway_is_clear, 1);
}

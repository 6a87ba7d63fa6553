/* Generated from register/AC-6.nw; edit that file, not this one. */
#include "support/physics_stage.h"

static acp_status reading = -1, writing = -1;

static void meddle(void)
{
    acp_state state;
    reading = acp_body_get_state(stage.world, stage.last_event.body, &state);
    writing = acp_body_destroy(stage.world, stage.last_event.body);
}

START_TEST(a_callback_may_read_but_not_write)
{
    set_stage(0, 0);
    stage.on_event = meddle;
    const acp_body body = spawn(person(0), 60, 60, 20);
    ck_assert_int_eq(reading, ACP_OK);
    ck_assert_int_eq(writing, ACP_ERROR_BUSY);
    ck_assert_uint_eq(state_of(body).presence, ACP_PRESENT);
}
END_TEST

/* The tests of this file, made known to tests/runner.c. */
void add_test(const char *suite, const TTest *test, int repeats);

__attribute__((constructor)) static void add_tests(void)
{
    add_test("AC-6", a_callback_may_read_but_not_write, 1);
}

/* Generated from spec/manual/15-library.nw; edit that file, not this one. */
#include <acphys.h>
#include <stdio.h>
#include <stdlib.h>

static acp_world *world;

static void check(acp_status status)
{
    if (status != ACP_OK) {
        fprintf(stderr, "%s: %s\n", acp_status_text(status), world ? acp_world_error(world) : "");
        exit(1);
    }
}

static void on_event(void *user, const acp_event *event)
{
    (void)user;
    if (event->kind == ACP_EVENT_HIT_GROUND)
        printf("body %u has landed\n", event->id);
}

int main(void)
{
    check(acp_world_create(&(acp_host){.on_event = on_event}, &world));

    acp_landblock_def land = {.id = 0xA9B40000};
    for (int i = 0; i < 81; i++)
        land.heights[i] = 20;
    check(acp_landblock_add(world, &land));

    acp_body_def person;
    acp_body_defaults(&person);
    person.id = 1;
    person.spheres = (const acp_sphere[]){{{0, 0, 0.475f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}};
    person.sphere_count = 2;
    person.step_up = 0.6f;
    person.step_down = 1.5f;
    person.flags = ACP_GRAVITY | ACP_EDGE_SLIDE;
    person.traits = ACP_PLAYER | ACP_CREATURE | ACP_ANIMATED;
    acp_body body;
    check(acp_body_create(world, &person, &body));

    const acp_position start = {0xA9B40013, {60, 60, 20.05f}, {1, 0, 0, 0}};
    acp_result result;
    check(acp_body_place(world, body, &(acp_placement){.position = start}, &result));

    const acp_frame stride = {{0, 4 / 30.f, 0}, {1, 0, 0, 0}};
    for (int tick = 1; tick <= 60 && result.outcome != ACP_NO_CELL; tick++) {
        if (tick == 15)
            check(acp_body_set_velocity(world, body, &(acp_vec3){0, 4, 5}));
        check(acp_body_tick(world, body, 1 / 30.f, &stride, &result));
        if (tick % 15 == 0)
            printf("tick %d: y %.2f, z %.2f\n", tick, result.position.origin.y, result.position.origin.z);
    }
    acp_world_destroy(world);
    return 0;
}

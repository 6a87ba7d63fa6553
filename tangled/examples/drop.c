/* Generated from spec/manual/58-game-data.nw; edit that file, not this one. */
#include <acphys_dat.h>
#include <stdio.h>
#include <stdlib.h>

static void drop_ball(acp_world *world, uint32_t block)
{
    acp_body_def def;
    acp_body_defaults(&def);
    def.spheres = &(const acp_sphere){{0, 0, 0.5f}, 0.5f};
    def.sphere_count = 1;
    def.flags = ACP_GRAVITY;
    acp_body ball = 0;
    acp_result result = {0};
    acp_body_create(world, &def, &ball);
    acp_body_put(world, ball, &(acp_position){block | 0x25, {100, 100, 900}, {1, 0, 0, 0}});
    acp_body_set_active(world, ball, 1);
    for (int tick = 0; tick < 60 * 30; tick++)
        acp_body_tick(world, ball, 1 / 30.f, NULL, &result);
    printf("the ball rests at %.2f m\n", result.position.origin.z);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: drop PORTAL_FILE CELL_FILE XXYY\n", stderr);
        return 2;
    }
    const uint32_t block = (uint32_t)strtoul(argv[3], NULL, 16) * 0x10000;
    acp_world *world = NULL;
    acp_dat *dat = NULL;
    acp_dat_loaded *loaded = NULL;
    acp_world_create(NULL, &world);
    acp_status status = acp_dat_open(argv[1], argv[2], NULL, &dat);
    if (status == ACP_OK)
        status = acp_dat_load(dat, block, world, &loaded);
    if (status == ACP_OK)
        drop_ball(world, block);
    else
        fprintf(stderr, "%s\n", acp_dat_error(dat));
    acp_dat_unload(world, loaded);
    acp_dat_close(dat);
    acp_world_destroy(world);
    return status != ACP_OK;
}

/* Generated from spec/physics/83-steering.nw; edit that file, not this one. */
/* host file: a callback, and the call that sets it */
#include "world.h"

acp_status acp_world_set_steering(acp_world *world, acp_steering steering, void *user)
{
    const acp_status status = may_change(world);
    if (status == ACP_OK) {
        world->steering = steering;
        world->steering_user = user;
    }
    return status;
}

void host_steers(World *world, const Body *body, float seconds, acp_frame *offset)
{
    acp_frame steered = *offset;
    world->busy = true;
    world->steering(world->steering_user, body->handle, seconds, &steered);
    world->busy = false;
    if (is_sane_frame(steered.origin, steered.rotation))
        *offset = steered;
}

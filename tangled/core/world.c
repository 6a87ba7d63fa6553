/* Generated from spec/physics/81-world.nw; edit that file, not this one. */
/* host file: memory, handles and messages; nothing here moves a body */
#include "shapes.h"
#include "world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

acp_status refuse(World *world, acp_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(world->error, sizeof world->error, format, arguments);
    va_end(arguments);
    return status;
}

const char *acp_world_error(const acp_world *world)
{
    return world ? world->error : "there is no world";
}

const char *acp_status_text(acp_status status)
{
    static const char *const texts[] = {"ok", "bad argument", "stale or invalid handle",
        "out of memory", "limit exceeded", "not possible in this state", "called from a callback"};
    return (uint32_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

const char *acp_version(void)
{
    return ACP_VERSION;
}

static void *default_allocate(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void default_release(void *user, void *memory)
{
    (void)user;
    free(memory);
}

void *world_allocate(const World *world, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
        return NULL;
    const size_t bytes = count ? count * size : 1;
    void *memory = world->host.allocate(world->host.user, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void world_release(const World *world, void *memory)
{
    if (memory)
        world->host.release(world->host.user, memory);
}

bool share_allocator(const World *a, const World *b)
{
    return a->host.allocate == b->host.allocate && a->host.release == b->host.release &&
        (a->host.allocate == default_allocate || a->host.user == b->host.user);
}

bool table_reserve(const World *world, Table *table, uint32_t more)
{
    if (more <= table->size - table->count)
        return true;
    const uint32_t size = table->size + table->size / 2 + 15 + more;
    Slot *slots = world_allocate(world, size, sizeof *slots);
    if (!slots)
        return false;
    for (uint32_t i = 0; i < size; i++)
        slots[i] = i < table->size ? table->slots[i] : (Slot){NULL, table->first_generation, i + 1};
    world_release(world, table->slots);
    table->slots = slots;
    table->size = size;
    return true;
}

uint64_t table_add(Table *table, void *thing)
{
    const uint32_t index = table->first_vacant;
    Slot *slot = &table->slots[index];
    table->first_vacant = slot->next_vacant;
    slot->thing = thing;
    table->count++;
    return (uint64_t)slot->generation << 32 | index;
}

void table_remove(Table *table, uint64_t handle)
{
    Slot *slot = &table->slots[(uint32_t)handle];
    *slot = (Slot){NULL, slot->generation + 2, table->first_vacant};
    table->first_vacant = (uint32_t)handle;
    table->count--;
}

acp_status acp_world_create(const acp_host *host, acp_world **world)
{
    acp_host own = host ? *host : (acp_host){0};
    if (!world || !own.allocate != !own.release)
        return ACP_ERROR_ARGUMENT;
    if (!own.allocate) {
        own.allocate = default_allocate;
        own.release = default_release;
    }
    World *made = own.allocate(own.user, sizeof *made);
    *world = made;
    if (!made)
        return ACP_ERROR_MEMORY;
    memset(made, 0, sizeof *made);
    made->host = own;
    made->bodies.first_generation = 1;
    made->shapes.first_generation = 2;
    made->transition.world = made;
    atlas_init(made);
    return ACP_OK;
}

void acp_world_destroy(acp_world *world)
{
    if (may_change(world) != ACP_OK)
        return;
    atlas_free(world);
    for (uint32_t i = 0; i < world->bodies.size; i++)
        if (world->bodies.slots[i].thing)
            free_body(world, world->bodies.slots[i].thing);
    world_release(world, world->layer);
    for (uint32_t i = 0; i < world->shapes.size; i++)
        if (world->shapes.slots[i].thing)
            free_shape(world, world->shapes.slots[i].thing);
    world_release(world, world->bodies.slots);
    world_release(world, world->shapes.slots);
    world_release(world, world->roll);
    world_release(world, world->roster.due);
    world_release(world, world);
}

void tell_host(World *world, const acp_event *event)
{
    if (!world->host.on_event)
        return;
    world->busy = true;
    world->host.on_event(world->host.user, event);
    world->busy = false;
}

void tell_of_presence(World *world, const Body *body, uint32_t news)
{
    if (!world->on_presence)
        return;
    world->busy = true;
    world->on_presence(world->presence_user, body->handle, body->id, news);
    world->busy = false;
}

bool host_admits(World *world, const Body *owner, const Body *player, uint32_t cell)
{
    if (!world->host.may_enter)
        return false;
    world->busy = true;
    const bool admitted = world->host.may_enter(world->host.user, owner->handle, player->handle, cell);
    world->busy = false;
    return admitted;
}

acp_frame host_root_motion(World *world, const Body *body, float seconds)
{
    const acp_frame still = {.rotation.w = 1};
    if (!world->host.root_motion || !(body->traits & ACP_ANIMATED) || (body->driver && body->driver->animates(body)))
        return still;
    acp_frame motion = still;
    world->busy = true;
    world->host.root_motion(world->host.user, body->handle, seconds, &motion);
    world->busy = false;
    return is_sane_frame(motion.origin, motion.rotation) ? motion : still;
}

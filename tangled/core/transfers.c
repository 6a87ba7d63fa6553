/* Generated from spec/physics/87-transfers.nw; edit that file, not this one. */
/* host file: hands memory from one world to another; what it does to a body is tagged */
#include "atlas.h"
#include "calls.h"
#include "shadow_pool.h"

typedef struct {
    Body *body;
    acp_body was, is;
} Traveller;

typedef struct {
    World *from;
    Passage passage;
    Block *block; /* or null, if one body travels */
    uint32_t id; /* the block's */
    uint32_t count;
    Traveller *travellers;
    bool has_failed;
} Journey;

static uint32_t enrol_children(World *world, uint32_t count)
{
    const uint32_t parents = count;
    for (uint32_t i = 0; i < parents; i++)
        for (const Body *child = body_on_roll(world, i)->first_child; child; child = child->next_sibling)
            world->roll[count++] = (uint32_t)child->handle;
    sort_numbers(world->roll, count);
    return count;
}

static acp_body new_handle(const Passage *passage, acp_body old)
{
    const Journey *j = passage->context;
    uint32_t low = 0, high = j->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if ((uint32_t)j->travellers[middle].was < (uint32_t)old)
            low = middle + 1;
        else
            high = middle;
    }
    return low < j->count && j->travellers[low].was == old ? j->travellers[low].is : 0;
}

/* AC-156 */
static acp_body translated(const Journey *j, acp_body old)
{
    const acp_body handle = new_handle(&j->passage, old);
    return old && !handle ? NOBODY : handle; /* AC-156 */
}

static void each_shape_use(Journey *j, void (*visit)(Journey *j, Shape **use))
{
    for (uint32_t i = 0; i < j->count; i++) {
        const Body *body = j->travellers[i].body;
        for (uint32_t p = 0; p < body->part_count; p++)
            visit(j, &body->parts[p].shape);
    }
    for (uint32_t number = 1; j->block && number < j->block->size; number++) {
        Cell *cell = j->block->cells[number];
        if (cell && number >= FIRST_ROOM && ((Room *)cell)->walls)
            visit(j, &((Room *)cell)->walls);
        else if (cell && number < FIRST_ROOM && ((LandCell *)cell)->building)
            visit(j, &((LandCell *)cell)->building->shell.shape);
    }
}

static void borrow_successor(Journey *j, Shape **use)
{
    Shape *shape = *use;
    if (!shape->successor && !j->has_failed)
        shape->successor = borrow_shape(j->passage.to, shape);
    j->has_failed |= !shape->successor;
    shape->leavers++;
}

static void return_successor(Journey *j, Shape **use)
{
    Shape *shape = *use;
    if (shape->successor)
        free_shape(j->passage.to, shape->successor);
    shape->successor = NULL;
    shape->leavers = 0;
}

static void take_successor(Journey *j, Shape **use)
{
    Shape *shape = *use;
    *use = shape->successor;
    (*use)->users++;
    if (--shape->leavers == 0)
        shape->successor = NULL;
    drop_shape(j->from, shape);
}

static acp_status prepare_journey(Journey *j)
{
    World *to = j->passage.to;
    uint32_t shadows = 0;
    for (uint32_t i = 0; i < j->count; i++) {
        Body *body = body_on_roll(j->from, i);
        j->travellers[i] = (Traveller){body, body->handle, 0};
        for (const Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling)
            shadows++;
        const acp_status status = body->driver ? body->driver->admit(body, to) : ACP_OK;
        if (status != ACP_OK)
            return refuse(j->from, status, "the other world refused a body: %s", to->error);
    }
    j->has_failed = !reserve_bodies(to, j->count) || (j->block && !reserve_column(to, j->id)) ||
        !reserve_shadows(to, to->bodies.count + j->count + shadows / 4 + 1);
    each_shape_use(j, borrow_successor);
    if (!j->has_failed)
        return ACP_OK;
    each_shape_use(j, return_successor);
    return refuse(j->from, ACP_ERROR_MEMORY, "no memory in the other world");
}

static void give_new_handles(Journey *j)
{
    World *to = j->passage.to;
    for (uint32_t i = 0; i < j->count; i++)
        to->roll[i] = (uint32_t)table_add(&to->bodies, NULL);
    sort_numbers(to->roll, j->count);
    for (uint32_t i = 0; i < j->count; i++) {
        Slot *slot = &to->bodies.slots[to->roll[i]];
        slot->thing = j->travellers[i].body;
        j->travellers[i].is = (uint64_t)slot->generation << 32 | to->roll[i];
    }
}

/* AC-156 */
static void exchange_shadows(const Journey *j, Body *body)
{
    Atlas *from = &j->from->atlas, *to = &j->passage.to->atlas;
    for (Shadow **link = &body->shadows; *link; link = &(*link)->sibling) { /* AC-156 */
        Shadow *old = *link, *shadow = take_shadow(to, body, old->cell_id);
        if (!is_in_limbo(old) && old->cell_id >> 16 == j->id >> 16) { /* AC-156 */
            shadow->cell = old->cell;
            replace_shadow(old->cell, old, shadow);
        } else {
            swap_shadows(old, old->cell->last);
            unlink_shadow(old);
            append_shadow(limbo_of(to, shadow->cell_id), shadow);
            if (find_cell(j->passage.to, shadow->cell_id)) /* AC-156 */
                make_due(j->passage.to, body);
        }
        shadow->sibling = old->sibling;
        *link = shadow;
        return_shadow(from, old);
    }
}

static void depart(const Journey *j)
{
    for (uint32_t i = 0; i < j->count; i++) {
        Body *body = j->travellers[i].body;
        if (body->driver)
            body->driver->depart(body, &j->passage);
        cancel_due(j->from, body);
    }
    for (uint32_t i = 0; i < j->count; i++) {
        Body *body = j->travellers[i].body;
        if (j->block && body->cell)
            exchange_shadows(j, body);
        else
            remove_shadows(j->from, body);
        table_remove(&j->from->bodies, body->handle);
    }
}

static void move_block(const Journey *j)
{
    if (!j->block)
        return;
    World *to = j->passage.to;
    *block_place(j->from, j->id) = NULL;
    world_release(to, *block_place(to, j->id));
    *block_place(to, j->id) = j->block;
    for (uint32_t number = 1; number < j->block->size; number++) {
        Cell *cell = j->block->cells[number];
        if (!cell)
            continue;
        for (Shadow *shadow = cell->first, *next; shadow; shadow = next) {
            next = shadow->next;
            if (!new_handle(&j->passage, shadow->body->handle))
                send_to_limbo(&j->from->atlas, shadow);
        }
        cell->owner = translated(j, cell->owner);
        call_waiting_bodies(to, cell->id);
    }
    call_waiting_bodies(to, j->id | WHOLE_BLOCK);
}

/* AC-156 */
static void naturalise(const Journey *j, Body *body, acp_body handle)
{
    enrol(j->from, body);
    body->handle = handle;
    body->clock += j->passage.later;
    body->is_enrolled = false;
    enrol(j->passage.to, body);
    body->missile_target = translated(j, body->missile_target);
    for (uint32_t i = 0; i < body->touch_count; i++) { /* AC-156 */
        body->touches[i].other = translated(j, body->touches[i].other);
        body->touches[i].time += j->passage.later;
    }
}

/* AC-156 */
static void find_lodging(const Journey *j, Body *body)
{
    if (body->lost) { /* AC-156 */
        wait_for_cell(j->passage.to, body);
    } else if (body->cell && !body->parent && !j->block) { /* AC-156 */
        set_cell(body, NULL);
        put_body(j->passage.to, body, &body->position);
    }
}

static void arrive(const Journey *j)
{
    for (uint32_t i = 0; i < j->count; i++)
        naturalise(j, j->travellers[i].body, j->travellers[i].is);
    for (uint32_t i = 0; i < j->count; i++)
        find_lodging(j, j->travellers[i].body);
    for (uint32_t i = 0; i < j->count; i++) {
        Body *body = j->travellers[i].body;
        if (body->driver)
            body->driver->arrive(body, &j->passage);
    }
}

static void tell_new_handles(const Journey *j, acp_transfer_callback callback, void *user)
{
    j->from->busy = j->passage.to->busy = true;
    for (const Traveller *t = j->travellers; callback && t < j->travellers + j->count; t++)
        callback(user, t->was, t->is, t->body->id);
    j->from->busy = j->passage.to->busy = false;
}

static acp_status make_journey(Journey *j, acp_transfer_callback callback, void *user)
{
    acp_status status = prepare_journey(j);
    if (status != ACP_OK)
        return status;
    give_new_handles(j);
    depart(j);
    each_shape_use(j, take_successor);
    move_block(j);
    arrive(j);
    tell_new_handles(j, callback, user);
    settle_bodies(j->passage.to);
    return ACP_OK;
}

static acp_status check_worlds(World *from, const World *to)
{
    const acp_status status = may_change(from);
    if (status != ACP_OK)
        return status;
    if (!to || to == from)
        return refuse(from, ACP_ERROR_ARGUMENT, "the other world is null, or is the same one");
    if (to->busy)
        return refuse(from, ACP_ERROR_BUSY, "a callback may not change the world");
    if (from->loading || to->loading)
        return refuse(from, ACP_ERROR_STATE, "one of the worlds is loading");
    if (!share_allocator(from, to))
        return refuse(from, ACP_ERROR_STATE, "the two worlds have different allocators");
    return ACP_OK;
}

/* `j` has the old world, with the travelling parents on its roll, and the block if there is one. */
static acp_status transfer(Journey j, World *to, acp_transfer_callback callback, void *user)
{
    j.passage = (Passage){to, to->clock.now - j.from->clock.now, new_handle, &j};
    j.count = enrol_children(j.from, j.count);
    j.travellers = world_allocate(j.from, j.count, sizeof *j.travellers);
    if (!j.travellers)
        return refuse(j.from, ACP_ERROR_MEMORY, "no memory to list the bodies that move");
    const acp_status status = make_journey(&j, callback, user);
    world_release(j.from, j.travellers);
    return status;
}

acp_status acp_body_transfer(acp_world *from, acp_world *to, acp_body body,
    acp_transfer_callback callback, void *user)
{
    Body *b;
    acp_status status = check_worlds(from, to);
    if (status == ACP_OK)
        status = open_free_body(from, body, &b);
    if (status != ACP_OK)
        return status;
    from->roll[0] = (uint32_t)body;
    return transfer((Journey){.from = from, .count = 1}, to, callback, user);
}

acp_status acp_landblock_transfer(acp_world *from, acp_world *to, uint32_t id,
    acp_transfer_callback callback, void *user)
{
    const acp_status status = check_worlds(from, to);
    if (status != ACP_OK)
        return status;
    Journey j = {.from = from, .id = id, .block = *block_place(from, id)};
    const Block *rival = *block_place(to, id);
    if ((id & 0xFFFF) != 0 || !j.block || j.block->loaded == 0)
        return refuse(from, ACP_ERROR_STATE, "0x%08X is not a landblock with loaded cells", id);
    if (rival && rival->loaded > 0)
        return refuse(from, ACP_ERROR_STATE, "the other world has cells of 0x%08X already", id);
    j.count = call_roll_of_residents(from, j.block->cells, j.block->size);
    for (const Shadow *s = limbo_of(&from->atlas, id | WHOLE_BLOCK)->first; s; s = s->next)
        if (s->cell_id == (id | WHOLE_BLOCK) && s->body->lost && find_cell(from, s->body->position.cell))
            from->roll[j.count++] = (uint32_t)s->body->handle;
    return transfer(j, to, callback, user);
}

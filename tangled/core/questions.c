/* Generated from spec/physics/83-questions.nw; edit that file, not this one. */
/* host file: questions, which change nothing that a step reads */
#include "atlas.h"
#include "calls.h"
#include "shadow_pool.h"
#include "sight.h"

static acp_status check_size(World *world, const uint32_t *size, size_t least, const char *name)
{
    if (size && *size >= least)
        return ACP_OK;
    refuse(world, ACP_ERROR_ARGUMENT, "the %s is null, or its size has not been filled in", name);
    return ACP_ERROR_ARGUMENT;
}

acp_status acp_body_get_info(acp_world *world, acp_body body, acp_body_info *info)
{
    Body *b;
    acp_status status = world ? find_body(world, body, &b) : ACP_ERROR_ARGUMENT;
    if (status == ACP_OK)
        status = check_size(world, (const uint32_t *)info, sizeof *info, "acp_body_info");
    if (status != ACP_OK)
        return status;
    *info = (acp_body_info){info->size, b->id, b->flags, b->traits, b->part_count, b->scale,
        b->friction, b->elasticity, (float)body_radius(b), (float)body_height(b),
        b->step_up * b->scale, b->step_down * b->scale, b->parent ? b->parent->handle : 0,
        b->missile_target};
    return ACP_OK;
}

static bool is_position(const acp_position *p)
{
    return p && is_cell_id(p->cell) && is_sane_vec(p->origin);
}

/* A position's place, with no regard to its rotation. */
static Position place_of(const acp_position *p)
{
    return (Position){p->cell, frame_from(p->origin, (Quat){1, 0, 0, 0})};
}

acp_status acp_position_offset(const acp_position *from, const acp_position *to, acp_vec3 *offset)
{
    if (!is_position(from) || !is_position(to) || !offset)
        return ACP_ERROR_ARGUMENT;
    const Position a = place_of(from), b = place_of(to);
    *offset = offset_between(&a, &b);
    return ACP_OK;
}

acp_status acp_position_distance(const acp_position *from, const acp_position *to, float *distance)
{
    Vec3 offset;
    if (!distance || acp_position_offset(from, to, &offset) != ACP_OK)
        return ACP_ERROR_ARGUMENT;
    *distance = (float)sqrt(dot_xyz(offset, offset));
    return ACP_OK;
}

acp_status acp_body_offset(acp_world *world, acp_body from, acp_body to, acp_vec3 *offset)
{
    Body *a, *b;
    acp_status status = world ? find_body(world, from, &a) : ACP_ERROR_ARGUMENT;
    if (status == ACP_OK)
        status = find_body(world, to, &b);
    if (status != ACP_OK)
        return status;
    if (!offset)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the offset is null");
    if (!a->position.cell || !b->position.cell)
        return refuse(world, ACP_ERROR_STATE, "one of the bodies is nowhere");
    *offset = offset_between(&a->position, &b->position);
    return ACP_OK;
}

static const Block *block_of(const World *world, uint32_t id)
{
    return world->atlas.columns[id >> 24][id >> 16 & 0xFF];
}

static Cell *any_room_holding(const World *world, const Position *position)
{
    const Block *block = block_of(world, position->cell);
    for (uint32_t number = FIRST_ROOM; block && number < block->size; number++) {
        Cell *room = block->cells[number];
        if (room && room->kind->contains(room, position->frame.origin))
            return room;
    }
    return NULL;
}

/* Corrects the position's id. Null if no loaded cell holds its origin. */
static Cell *find_holder(const World *world, Position *position)
{
    Position located = *position;
    if (!find_cell(world, located.cell))
        located.cell = (located.cell & 0xFFFF0000) | 1;
    Cell *cell = locate(world, &located, (Vec3){0, 0, 0});
    if (!cell || !is_indoors(cell->id)) {
        Cell *room = any_room_holding(world, position);
        if (room) {
            position->cell = room->id;
            return room;
        }
        room = cell ? any_room_holding(world, &located) : NULL;
        cell = room ? room : cell;
    }
    if (cell)
        *position = (Position){cell->id, located.frame};
    return cell;
}

static acp_status check_place(World *world, const acp_position *p)
{
    if (p && is_on_map(block_corner(p->cell)) && is_sane_vec(p->origin))
        return ACP_OK;
    refuse(world, ACP_ERROR_ARGUMENT, "the position is missing, off the map or not finite");
    return ACP_ERROR_ARGUMENT;
}

acp_status acp_position_locate(acp_world *world, const acp_position *position, acp_position *found)
{
    const acp_status status = world ? check_place(world, position) : ACP_ERROR_ARGUMENT;
    if (status != ACP_OK)
        return status;
    if (!found)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the answer is null");
    Position place = place_of(position);
    const Cell *cell = find_holder(world, &place);
    *found = (acp_position){cell ? cell->id : 0, place.frame.origin, position->rotation};
    return ACP_OK;
}

typedef struct {
    acp_body *bodies;
    uint32_t capacity, count;
} Gathering;

static void gather(Gathering *gathering, const Body *body)
{
    if (!body->parent && gathering->count++ < gathering->capacity)
        gathering->bodies[gathering->count - 1] = (uint32_t)body->handle;
}

static acp_status check_gathering(World *world, const Gathering *gathering, const uint32_t *count)
{
    if (count && (gathering->bodies || gathering->capacity == 0))
        return ACP_OK;
    refuse(world, ACP_ERROR_ARGUMENT, "the place for the bodies, or for their count, is null");
    return ACP_ERROR_ARGUMENT;
}

static acp_status give_gathering(const World *world, const Gathering *gathering, uint32_t *count)
{
    const uint32_t listed = gathering->count < gathering->capacity ? gathering->count : gathering->capacity;
    sort_numbers(gathering->bodies, listed);
    for (uint32_t i = 0; i < listed; i++)
        gathering->bodies[i] |= (uint64_t)world->bodies.slots[gathering->bodies[i]].generation << 32;
    *count = gathering->count;
    return ACP_OK;
}

acp_status acp_cell_bodies(acp_world *world, uint32_t cell, uint32_t overlapping, acp_body *bodies,
    uint32_t capacity, uint32_t *count)
{
    Gathering gathering = {.capacity = capacity};
    gathering.bodies = bodies;
    const acp_status status = world ? check_gathering(world, &gathering, count) : ACP_ERROR_ARGUMENT;
    if (status != ACP_OK)
        return status;
    const Cell *found = find_cell(world, cell);
    if (!found)
        return refuse(world, ACP_ERROR_STATE, "cell 0x%08X is not loaded", cell);
    for (const Shadow *shadow = found->first; overlapping && shadow; shadow = shadow->next)
        gather(&gathering, shadow->body);
    for (const Body *body = found->residents; !overlapping && body; body = body->next_resident)
        gather(&gathering, body);
    return give_gathering(world, &gathering, count);
}

static bool is_underground(const Cell *cell)
{
    return cell && is_indoors(cell->id) && !((const Room *)cell)->seen_outside;
}

static void gather_near(Gathering *gathering, const Block *block, const Position *center, float radius)
{
    for (uint32_t number = 1; block && number < block->size; number++) {
        const Cell *cell = block->cells[number];
        if (!cell || (cell->id >> 16 != center->cell >> 16 && is_underground(cell)))
            continue;
        for (const Body *body = cell->residents; body; body = body->next_resident) {
            const Vec3 away = offset_between(center, &body->position);
            if (dot_xyz(away, away) <= (double)radius * radius)
                gather(gathering, body);
        }
    }
}

/* The column or row of landblocks that a coordinate on the whole map is in, or the nearest. */
static uint32_t block_along(double coordinate)
{
    return (uint32_t)fmin(fmax(floor(coordinate / BLOCK_SIZE), 0), 254);
}

acp_status acp_bodies_near(acp_world *world, const acp_position *position, float radius,
    acp_body *bodies, uint32_t capacity, uint32_t *count)
{
    Gathering gathering = {.capacity = capacity};
    gathering.bodies = bodies;
    acp_status status = world ? check_gathering(world, &gathering, count) : ACP_ERROR_ARGUMENT;
    if (status == ACP_OK)
        status = check_place(world, position);
    if (status != ACP_OK)
        return status;
    if (!is_sane(radius) || radius < 0)
        return refuse(world, ACP_ERROR_ARGUMENT, "the radius is negative, not finite or too large");
    const Position center = place_of(position);
    gather_near(&gathering, block_of(world, center.cell), &center, radius);
    if (!is_underground(find_cell(world, center.cell))) {
        const Square corner = block_corner(center.cell);
        const double x = corner.x * CELL_SIZE + position->origin.x, y = corner.y * CELL_SIZE + position->origin.y;
        const double reach = radius + CELL_SIZE;
        for (uint32_t column = block_along(x - reach); column <= block_along(x + reach); column++)
            for (uint32_t row = block_along(y - reach); row <= block_along(y + reach); row++)
                if (column * 256 + row != center.cell >> 16)
                    gather_near(&gathering, world->atlas.columns[column][row], &center, radius);
    }
    return give_gathering(world, &gathering, count);
}

acp_status acp_body_try_move(acp_world *world, acp_body body, const acp_position *to,
    acp_result *result)
{
    Body *b;
    acp_status status = open_free_body(world, body, &b);
    if (status == ACP_OK)
        status = check_position(world, to);
    if (status != ACP_OK)
        return status;
    const Position target = position_from(to);
    const Path *path = &world->transition.path;
    if (try_move(world, b, &target))
        return give_result(world, path->current_cell ? ACP_DONE : ACP_NO_CELL, &path->current, result);
    if (path->too_long)
        return refuse_long_move(world);
    return give_result(world, b->cell ? ACP_NO_ROOM : ACP_NO_CELL, &b->position, result);
}

acp_status acp_body_is_occupied(acp_world *world, acp_body body, uint32_t *occupied)
{
    Body *b;
    const acp_status status = open_body(world, body, &b);
    if (status != ACP_OK)
        return status;
    if (!occupied)
        return refuse(world, ACP_ERROR_ARGUMENT, "the place for the answer is null");
    const uint32_t flags = b->flags;
    b->flags &= ~(uint32_t)ACP_ETHEREAL;
    *occupied = b->cell && !b->parent && is_occupied(world, b);
    b->flags = flags;
    return ACP_OK;
}

static acp_status give_sight(World *world, bool clear, const Body *blocker, acp_sight *sight)
{
    const Path *path = &world->transition.path;
    if (path->too_long)
        return refuse(world, ACP_ERROR_LIMIT, "the line of sight is longer than 5 km");
    *sight = (acp_sight){sight->size, clear, blocker ? blocker->handle : 0, public_position(&path->current)};
    return ACP_OK;
}

acp_status acp_body_sight(acp_world *world, acp_body from, acp_body to, uint32_t flags,
    acp_sight *sight)
{
    Body *looker, *seen;
    acp_status status = open_body(world, from, &looker);
    if (status == ACP_OK)
        status = find_body(world, to, &seen);
    if (status == ACP_OK)
        status = check_size(world, (const uint32_t *)sight, sizeof *sight, "acp_sight");
    if (status != ACP_OK)
        return status;
    if (!looker->cell || !seen->cell) {
        *sight = (acp_sight){.size = sight->size, .end = public_position(&looker->position)};
        return ACP_OK;
    }
    const Body *blocker;
    const bool clear = is_body_in_sight(world, looker, seen, flags & ACP_SIGHT_CREATURES_BLOCK, &blocker);
    return give_sight(world, clear, blocker, sight);
}

acp_status acp_position_sight(acp_world *world, const acp_position *from, const acp_position *to,
    uint32_t flags, acp_sight *sight)
{
    acp_status status = may_change(world);
    if (status == ACP_OK)
        status = check_place(world, from);
    if (status == ACP_OK)
        status = check_place(world, to);
    if (status == ACP_OK)
        status = check_size(world, (const uint32_t *)sight, sizeof *sight, "acp_sight");
    if (status != ACP_OK)
        return status;
    Position start = place_of(from);
    const Position end = place_of(to);
    Cell *cell = find_holder(world, &start);
    const Body *blocker;
    const bool clear = is_in_sight(world, cell, &start, &end, flags & ACP_SIGHT_CREATURES_BLOCK, &blocker);
    return give_sight(world, clear, blocker, sight);
}

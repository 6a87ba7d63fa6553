/* Generated from spec/physics/60-rooms.nw; edit that file, not this one. */
#include "rooms.h"

/* 1 if `center` is plainly within `reach` of every bound, -1 if plainly not, and otherwise 0. */
/* AC-63 */
static inline int ask_fences(const Room *room, Vec3 center, float reach)
{
    if (room->fence_groups == 0 || !(taxicab(center) + reach < 2048)) /* AC-63 */
        return 0;
    const Lanes a = four_distances(&room->fences[0], center), b = four_distances(&room->fences[1], center);
    Lanes c = a;
    if (room->fence_groups > 2) /* AC-63 */
        c = four_distances(&room->fences[2], center);
    const float out = -0.02f - reach, in = 0.02f - reach;
    if (any(lanes_below(a, out) | lanes_below(b, out) | lanes_below(c, out))) /* AC-63 */
        return -1;
    return !any(lanes_below(a, in) | lanes_below(b, in) | lanes_below(c, in));
}

/* AC-63 */
void build_fences(Room *room)
{
    const Frame *f = &room->position.frame;
    const float gain = taxicab(f->right) + taxicab(f->forward) + taxicab(f->up);
    if (room->bound_count == 0 || room->bound_count > 12 || taxicab(f->origin) > 2048) /* AC-63 */
        return;
    for (uint32_t i = 0; i < 12; i++) { /* AC-63 */
        const Plane bound = room->bounds[i % room->bound_count];
        if (taxicab(bound.n) * gain > 10 || fabsf(bound.d) > 2048) /* AC-63 */
            return;
        const Vec3 n = frame_vector_out(f, bound.n);
        set_plane_lane(&room->fences[i / 4], i % 4, (Plane){n, (float)(bound.d - dot(n, f->origin))});
    }
    room->fence_groups = (room->bound_count + 3) / 4;
}

/* retail: CEnvCell::point_in_cell @0x0052c300 */
/* retail: CCellStruct::point_in_cell @0x005338f0 */
/* retail: BSPTREE::point_inside_cell_bsp @0x005398c0 */
/* retail: BSPNODE::point_inside_cell_bsp @0x0053c1f0 */
static bool room_contains(const Cell *cell, Vec3 point)
{
    const Room *room = (const Room *)cell;
    if (room->portal_count == 0) /* @0x0052c300 L347942 */
        return false;
    const int verdict = ask_fences(room, point, 0);
    if (verdict != 0) /* AC-63 */
        return verdict > 0;
    const Vec3 local = frame_point_in(&room->position.frame, point);
    for (uint32_t i = 0; i < room->bound_count; i++) /* @0x0053c1f0 L362950 L362972 */
        if (plane_distance(room->bounds[i], local) < -EPSILON) /* @0x0053c1f0 L362956 L362959 */
            return false; /* @0x0053c1f0 L362966 L362969 */
    return true;
}

/* The sphere is given in the room's landblock. */
/* retail: CCellStruct::sphere_intersects_cell @0x00533900 */
/* retail: BSPTREE::sphere_intersects_cell_bsp @0x005398d0 */
/* retail: BSPNODE::sphere_intersects_cell_bsp @0x0053c260 */
bool room_meets_sphere(const Room *room, Sphere sphere)
{
    const int verdict = ask_fences(room, sphere.center, sphere.radius + 0.01f);
    if (verdict != 0) /* AC-63 */
        return verdict > 0;
    const Vec3 center = frame_point_in(&room->position.frame, sphere.center);
    const double exact = (double)sphere.radius + 0.01f;
    double reach = exact;
    for (uint32_t i = 0; i < room->bound_count; i++) { /* @0x0053c260 L363002 L363007 L363017 */
        const double distance = plane_distance(room->bounds[i], center);
        if (distance <= -reach) /* @0x0053c260 L362995 L363014 */
            return false;
        reach = distance < reach ? exact : (float)exact; /* @0x0053c260 L363005 */
    }
    return true;
}

/* retail: BSPNODE::box_intersects_cell_bsp @0x0053c880 */
static bool is_box_behind(Plane plane, const Box *box)
{
    for (int i = 0; i < 8; i++) /* @0x0053c880 L363506 */
        if (point_side(plane, box_corner(box, i)) != SIDE_BEHIND) /* @0x0053c880 L363457 L363464 L363471 L363478 L363485 L363492 L363499 L363506 */
            return false;
    return true;
}

/* The box is given in the room's frame. */
/* retail: CCellStruct::box_intersects_cell @0x00533910 */
/* retail: BSPTREE::box_intersects_cell_bsp @0x005398b0 */
/* retail: BSPNODE::box_intersects_cell_bsp @0x0053c880 entry */
bool room_meets_box(const Room *room, const Box *box)
{
    for (uint32_t i = 0; i < room->bound_count; i++) /* @0x0053c880 L363451 L363515 */
        if (is_box_behind(room->bounds[i], box)) /* @0x0053c880 L363506 */
            return false;
    return true;
}

/* retail: CEnvCell::find_env_collisions @0x0052c130 */
static Result collide_with_walls(const Room *room, Transition *t)
{
    if (check_entry(&room->cell, t) != RESULT_OK) /* @0x0052c130 L347830 */
        return RESULT_COLLIDED;
    t->path.against_ethereal = false;
    if (!room->walls || !room->walls->has_tree) /* @0x0052c130 L347833 */
        return RESULT_OK;
    path_localize(&t->path, &room->position, 1);
    Result result;
    if (t->path.insert == INSERT_FIRST_PLACING) /* @0x0052c130 L347836 */
        result = push_out_of_tree(t, room->walls);
    else
        result = collide_with_tree(t, room->walls, 1);
    if (result != RESULT_OK && !t->mover.in_contact) /* @0x0052c130 L347840 */
        t->record.hit_environment = true;
    return result;
}

/* retail: CEnvCell::find_collisions @0x0052c100 */
static Result collide_with_room(const Cell *cell, Transition *t)
{
    const Result result = collide_with_walls((const Room *)cell, t);
    return result == RESULT_OK ? collide_with_objects(cell, t) : result; /* @0x0052c100 L347817 */
}

const CellKind *room_kind(void)
{
    static const CellKind kind = {collide_with_room, room_contains, spread_spheres_from_room,
        spread_parts_from_room, repel_from_room};
    return &kind;
}

/* retail: CEnvCell::find_visible_child_cell @0x0052dc50 */
static Cell *find_room_in_view(const World *world, Cell *from, Vec3 point)
{
    if (room_contains(from, point)) /* @0x0052dc50 L349708 */
        return from;
    const Room *room = (const Room *)from;
    for (uint32_t i = 0; i < room->visible_count; i++) { /* @0x0052dc50 L349713 L349715 L349739 */
        Cell *other = find_cell(world, room->visible[i]);
        if (!other || !is_indoors(other->id)) /* @0x0052dc50 L349719 L349721 L349724 L349727 L349730 */
            continue;
        if (room_contains(other, point)) /* @0x0052dc50 L349732 */
            return other;
    }
    return NULL;
}

/* Corrects a position's id to the cell that holds a point of its frame. Null if none is loaded. */
/* retail: CPhysicsObj::AdjustPosition @0x00511d80 */
Cell *locate(const World *world, Position *position, Vec3 local_point)
{
    if (!is_cell_number(position->cell)) /* @0x00511d80 L319130 */
        return NULL;
    if (is_indoors(position->cell)) { /* @0x00511d80 L319134 */
        Cell *named = find_cell(world, position->cell);
        if (!named) /* @0x00511d80 L319137 */
            return NULL;
        Cell *found = find_room_in_view(world, named, point_in_block(named->id, position, local_point));
        if (found) { /* @0x00511d80 L319141 */
            position->cell = found->id;
            return found;
        }
        if (!((const Room *)named)->seen_outside) /* @0x00511d80 L319147 */
            return NULL;
    }
    move_outdoors(&position->cell, &position->frame.origin);
    return find_cell(world, position->cell); /* @0x00511d80 L319151 L319163 */
}

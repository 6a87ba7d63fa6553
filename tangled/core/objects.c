/* Generated from spec/physics/55-objects.nw; edit that file, not this one. */
#include "shapes.h"
#include "transition.h"

/* retail: CPhysicsObj::FindObjCollisions @0x0050f050 */
static bool are_at_peace(const Body *mover, const Body *other)
{
    const uint32_t both = mover->traits & other->traits, either = mover->traits | other->traits;
    return both & ACP_PLAYER && !(either & ACP_IMPENETRABLE) && /* @0x0050f050 L316216 */
        !(both & (ACP_PLAYER_KILLER | ACP_PLAYER_KILLER_LITE));
}

/* AC-153 */
static bool is_target(const Body *missile, const Body *other)
{
    return missile->missile_target ? other->handle == missile->missile_target : other->id == 0; /* AC-153 */
}

/* retail: OBJECTINFO::missile_ignore @0x0050ceb0 */
static bool missile_rule_ignores(const Body *mover, const Body *other)
{
    if (other->flags & ACP_MISSILE) /* @0x0050ceb0 L314078 */
        return true;
    if (!(mover->flags & ACP_MISSILE) || is_target(mover, other)) /* @0x0050ceb0 L314085 L314088 */
        return false;
    return other->traits & ACP_WEENIE && /* @0x0050ceb0 L314090 */
        (other->flags & ACP_ETHEREAL || (mover->missile_target && other->traits & ACP_CREATURE));
}

/* retail: CPhysicsPart::find_obj_collisions @0x0050d8d0 */
Result collide_with_part(Transition *t, const Part *part)
{
    if (!part->shape->has_tree) /* @0x0050d8d0 L314665 L314667 */
        return RESULT_OK;
    path_localize(&t->path, &part->position, part->scale);
    return collide_with_shape(t, part->shape, part->scale);
}

/* retail: CPartArray::FindObjCollisions @0x00518180 */
static Result collide_with_parts(Transition *t, const Body *other)
{
    Result result = RESULT_OK;
    for (uint32_t i = 0; i < other->part_count && result == RESULT_OK; i++) /* @0x00518180 L325474 L325482 L325487 */
        result = collide_with_part(t, &other->parts[i]);
    return result;
}

/* retail: CPhysicsObj::FindObjCollisions @0x0050f050 */
static Result collide_with_form(Transition *t, const Body *other)
{
    if (other->flags & ACP_HAS_PHYSICS_BSP) /* @0x0050f050 L316229 */
        return collide_with_parts(t, other);
    Result result = RESULT_OK;
    if (other->cylinder_count > 0) { /* @0x0050f050 L316232 */
        for (uint32_t i = 0; i < other->cylinder_count && result == RESULT_OK; i++) /* @0x0050f050 L316260 L316263 L316272 */
            result = collide_with_cylinder(t, &other->cylinders[i], &other->position, other->scale);
        return result;
    }
    const bool is_creature = other->flags & ACP_MISSILE || other->traits & ACP_CREATURE; /* @0x0050f050 L316227 */
    for (uint32_t i = 0; i < other->sphere_count && result == RESULT_OK; i++) /* @0x0050f050 L316238 L316241 L316250 */
        result = collide_with_sphere(t, &other->spheres[i], &other->position, other->scale, is_creature);
    return result;
}

/* retail: CPhysicsObj::FindObjCollisions @0x0050f050 */
static Result record_hit(Transition *t, Body *other, Result result, bool ethereal)
{
    if (other->flags & ACP_STATIC) { /* @0x0050f050 L316294 */
        if (!t->mover.in_contact) /* @0x0050f050 L316296 */
            t->record.hit_environment = true;
        return result;
    }
    note_hit(&t->record, other);
    if (!ethereal) /* @0x0050f050 L316299 */
        return result;
    t->record.has_collision_normal = false;
    return RESULT_OK;
}

/* retail: CPhysicsObj::FindObjCollisions @0x0050f050 entry */
Result collide_with_body(Transition *t, Body *other)
{
    if (other->flags & ACP_ETHEREAL && other->flags & ACP_IGNORE_COLLISIONS) /* @0x0050f050 L316194 */
        return RESULT_OK;
    if (t->mover.viewer && other->traits & ACP_CREATURE) /* @0x0050f050 L316197 L316199 */
        return RESULT_OK;
    const bool ethereal =
        other->flags & ACP_ETHEREAL || (t->mover.ethereal && !(other->flags & ACP_STATIC)); /* @0x0050f050 L316203 */
    if (ethereal && t->path.stepping_down) /* @0x0050f050 L316203 L316207 */
        return RESULT_OK;
    if (are_at_peace(t->mover.body, other) || missile_rule_ignores(t->mover.body, other)) { /* @0x0050f050 L316229 L316232 L316235 */
        t->path.against_ethereal = false;
        return RESULT_OK;
    }
    t->path.against_ethereal = ethereal;
    Result result = collide_with_form(t, other);
    if (result != RESULT_OK && !t->path.stepping_down) /* @0x0050f050 L316289 L316292 */
        result = record_hit(t, other, result, ethereal);
    t->path.against_ethereal = false;
    return result;
}

/* AC-62 */
static void cover(Body *body, const Frame *frame, Sphere sphere, float scale)
{
    const Vec3 arm = vec_times(sphere.center, scale), center = frame_point_out(frame, arm);
    const float rounding =
        1e-5f * (fabsf(center.x) + fabsf(center.y) + fabsf(arm.x) + fabsf(arm.y) + fabsf(arm.z));
    const float reach = sphere.radius * scale * 1.01f + 0.02f * (1 + scale) + rounding;
    body->west = fminf(body->west, center.x - reach);
    body->south = fminf(body->south, center.y - reach);
    body->east = fmaxf(body->east, center.x + reach);
    body->north = fmaxf(body->north, center.y + reach);
}

/* AC-62 */
static void measure_extent(Body *body)
{
    const Frame *f = &body->position.frame;
    body->west = body->south = INFINITY;
    body->east = body->north = -INFINITY;
    for (uint32_t i = 0; i < body->sphere_count; i++) /* AC-62 */
        cover(body, f, body->spheres[i], body->scale);
    for (uint32_t i = 0; i < body->cylinder_count; i++) /* AC-62 */
        cover(body, f, (Sphere){body->cylinders[i].base, body->cylinders[i].radius}, body->scale);
    for (uint32_t i = 0; i < body->part_count; i++) { /* AC-62 */
        const Part *part = &body->parts[i];
        cover(body, &part->position.frame, part->shape->bounds, part->scale);
    }
    body->has_extent = true;
}

/* AC-62 */
void forget_extent(Body *body)
{
    body->has_extent = false;
    for (Shadow *shadow = body->shadows; shadow; shadow = shadow->sibling) /* AC-62 */
        shadow->strips = EVERY_STRIP;
}

/* AC-62 */
static inline float girth_of(const Path *path)
{
    const Frame *f = &path->candidate.frame;
    const uint32_t last = path->sphere_count - 1;
    const Sphere *foot = &path->own_spheres[0], *head = &path->own_spheres[last];
    const uint32_t askew = bits_of(foot->center.x) | bits_of(foot->center.y) | bits_of(head->center.x) |
        bits_of(head->center.y) | bits_of(f->up.x) | bits_of(f->up.y);
    if (askew << 1 != 0) /* AC-62 */
        return INFINITY;
    const Vec3 a = path->spheres[0].center, b = path->spheres[last].center, o = f->origin;
    const float drift = fabsf(a.x - o.x) + fabsf(a.y - o.y) + fabsf(b.x - o.x) + fabsf(b.y - o.y);
    return (foot->radius > head->radius ? foot->radius : head->radius) * 1.01f + drift; /* AC-62 */
}

/* AC-62 */
static inline bool is_far_from(const Path *path, float girth, Body *other)
{
    if (!other->has_extent) /* AC-62 */
        measure_extent(other);
    const Vec3 at = vec_add(path->candidate.frame.origin, block_offset(other->position.cell, path->candidate.cell));
    return at.x + girth < other->west || at.x - girth > other->east || at.y + girth < other->south ||
        at.y - girth > other->north;
}

/* AC-62 */
static inline uint32_t strips_between(float low, float high)
{
    if (!(high - low < 22 && fabsf(low) < 1000)) /* AC-62 */
        return UINT32_MAX;
    const uint32_t first = (uint32_t)(int32_t)(low * (4.0f / 3) + 2048);
    const uint32_t last = (uint32_t)(int32_t)(high * (4.0f / 3) + 2048);
    const uint32_t run = (2u << (last - first)) - 1;
    return run << first % 32 | run >> (32 - first) % 32;
}

/* AC-62 */
static void mark_strips(Shadow *shadow)
{
    Body *body = shadow->body;
    if (!body->has_extent) /* AC-62 */
        measure_extent(body);
    shadow->strips = (Strips){strips_between(body->west, body->east), strips_between(body->south, body->north)};
}

/* AC-62 */
static void make_shortlist(struct Shortlist *list, const Body *mover)
{
    const Strips near = {strips_between(list->x - list->reach, list->x + list->reach),
        strips_between(list->y - list->reach, list->y + list->reach)};
    const Shadow **end = &list->first;
    list->cell->last->strips = EVERY_STRIP;
    for (Shadow *shadow = list->cell->first; shadow; shadow = shadow->next) { /* AC-62 */
        while (!(shadow->strips.columns & near.columns)) /* AC-62 */
            shadow = shadow->next;
        if (!(shadow->strips.rows & near.rows) || shadow->body == mover) /* AC-62 */
            continue;
        if (shadow->strips.columns == UINT32_MAX) /* AC-62 */
            mark_strips(shadow);
        if (shadow->strips.columns & near.columns && shadow->strips.rows & near.rows) { /* AC-62 */
            *end = shadow;
            end = &shadow->next_near;
        }
    }
    *end = NULL;
}

/* AC-62 */
static inline const Shadow *shortlist_of(const Cell *cell, Transition *t, float girth)
{
    Path *path = &t->path;
    const Vec3 at = path->candidate.frame.origin;
    uint32_t slot = 0;
    const uint32_t kept = path->shortlists_made < 4 ? path->shortlists_made : 4; /* AC-62 */
    while (slot < kept && path->shortlists[slot].cell != cell) /* AC-62 */
        slot++;
    struct Shortlist *list = &path->shortlists[slot % 4];
    const float spare = list->reach - girth - 0.01f;
    if (!(slot < kept && fabsf(at.x - list->x) < spare && fabsf(at.y - list->y) < spare)) { /* AC-62 */
        path->shortlists_made += slot == kept;
        *list = (struct Shortlist){cell, NULL, at.x, at.y, girth + 0.3f};
        make_shortlist(list, t->mover.body);
    }
    return list->first;
}

/* One round of questions to the bodies of a cell. */
typedef struct {
    bool is_short; /* ours: it goes by the shortlist */
    uint32_t number; /* ours: of the round, among the path's */
    Vec3 origin; /* ours: the candidate's, when it began */
} Round;

/* AC-62 */
static inline const Shadow *first_to_ask(Round *round, const Cell *cell, Transition *t, float girth)
{
    const Shadow *second = cell->first->next;
    t->path.rounds++;
    round->is_short = second && second->next && second->next->next;
    if (!round->is_short) /* AC-62 */
        return cell->first;
    round->number = t->path.rounds;
    round->origin = t->path.candidate.frame.origin;
    return shortlist_of(cell, t, girth);
}

/* AC-62 */
static inline const Shadow *next_to_ask(const Round *round, const Shadow *shadow)
{
    return round->is_short ? shadow->next_near : shadow->next; /* AC-62 */
}

static inline void check_round(Round *round, const Path *path)
{
    const Vec3 origin = path->candidate.frame.origin;
    round->is_short = round->is_short && round->number == path->rounds && origin.x == round->origin.x &&
        origin.y == round->origin.y;
}

__attribute__((noinline)) static Result ask_bodies(const Cell *cell, Transition *t);

/* AC-62 */
Result collide_with_objects(const Cell *cell, Transition *t)
{
    if (cell->first == cell->last && (!cell->first || cell->first->body == t->mover.body)) /* AC-62 */
        return RESULT_OK;
    return ask_bodies(cell, t);
}

/* retail: CObjCell::find_obj_collisions @0x0052b750 */
static Result ask_bodies(const Cell *cell, Transition *t)
{
    if (t->path.insert == INSERT_FIRST_PLACING) /* @0x0052b750 L347151 */
        return RESULT_OK;
    const float girth = girth_of(&t->path);
    Round round = {0};
    for (const Shadow *shadow = first_to_ask(&round, cell, t, girth); shadow; shadow = next_to_ask(&round, shadow)) { /* @0x0052b750 L347154 L347167 */
        Body *other = shadow->body;
        if (other == t->mover.body || is_far_from(&t->path, girth, other)) /* AC-62 */
            continue;
        if (other->parent || other == t->mover.body) /* @0x0052b750 L347159 */
            continue;
        const Result result = collide_with_body(t, other);
        check_round(&round, &t->path);
        if (result != RESULT_OK) /* @0x0052b750 L347162 */
            return result;
    }
    return RESULT_OK;
}

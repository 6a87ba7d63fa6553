/* Generated from spec/motion/60-interpolation.nw; edit that file, not this one. */
#include "actor.h"

#define NEAR_ENOUGH 0.05f
#define FAR_AWAY 999999.0f /* retail's BIG_DISTANCE */
#define GLIDE_SPEED 7.5f /* retail's MAX_INTERPOLATED_VELOCITY: for a body with no speed of its own */
enum {
    TICKS_TO_JUDGE = 5, /* ours: a literal in retail */
    FAILURES_TO_SNAP = 4, /* ours: as above */
    GLIDE_QUEUE = 20 /* ours: as above */
};

static const acp_position *newest_waypoint(const Interpolation *glide)
{
    return &glide->waypoints[glide->count - 1];
}

static void remove_waypoint(Interpolation *glide, uint32_t index)
{
    acp_position *gap = &glide->waypoints[index];
    memmove(gap, gap + 1, (--glide->count - index) * sizeof *gap);
}

/* retail: InterpolationManager::InterpolateTo @0x00555b20 */
static void add_waypoint(Actor *actor, const acp_position *to)
{
    Interpolation *glide = &actor->steering.interpolation;
    Position waypoint = position_from(to);
    if (glide->keeps_heading) /* @0x00555b20 L389112 L389154 */
        face_heading(&waypoint.frame, (float)facing(&actor->body->position.frame));
    if (glide->count == MAX_WAYPOINTS) /* AC-139 */
        remove_waypoint(glide, 1);
    glide->waypoints[glide->count++] = (acp_position){to->cell, to->origin, waypoint.frame.rotation};
}

static void start_judging(Interpolation *glide, float distance)
{
    glide->ticks = 0;
    glide->seconds = 0;
    glide->first_distance = distance;
}

/* retail: InterpolationManager::StopInterpolating @0x00555950 */
/* retail: InterpolationManager::InterpolationManager @0x005558d0 */
/* retail: PositionManager::StopInterpolating @0x00555220 */
void stop_interpolating(Actor *actor)
{
    Interpolation *glide = &actor->steering.interpolation;
    glide->count = glide->failures = 0; /* @0x00555950 L388860 */
    start_judging(glide, FAR_AWAY);
}

/* retail: CPhysicsObj::IsInterpolating @0x0050eb50 */
/* retail: PositionManager::IsInterpolating @0x005553b0 */
bool is_interpolating(const Actor *actor)
{
    return actor->steering.interpolation.count > 0;
}

/* retail: CPhysicsObj::GetAutonomyBlipDistance @0x0050eb70 */
static double snap_distance(const Actor *actor)
{
    const bool indoors = is_indoors(actor->body->position.cell);
    if (actor->body->handle == actor->world->focus) /* @0x0050eb70 L315865 */
        return indoors ? 25 : 100; /* @0x0050eb70 L315867 */
    return indoors ? 20 : 100; /* @0x0050eb70 L315872 */
}

/* retail: InterpolationManager::InterpolateTo @0x00555b20 entry */
/* retail: PositionManager::InterpolateTo @0x005551f0 */
/* retail: CPhysicsObj::InterpolateTo @0x005104f0 */
void interpolate_to(Actor *actor, const acp_position *to, bool keep_heading)
{
    Interpolation *glide = &actor->steering.interpolation;
    wake_to_steer(actor);
    const Spot here = spot_of(&actor->body->position), there = spot_at(to);
    const Spot last = glide->count > 0 ? spot_at(newest_waypoint(glide)) : here; /* @0x00555b20 L389049 */
    if (!(snap_distance(actor) >= (float)distance_to(last, there))) { /* @0x00555b20 L389055 */
        add_waypoint(actor, to);
        glide->failures = FAILURES_TO_SNAP;
    } else if (distance_to(here, there) > NEAR_ENOUGH) { /* @0x00555b20 L389057 */
        while (glide->count > 0 && !(distance_to(spot_at(newest_waypoint(glide)), there) >= NEAR_ENOUGH)) /* @0x00555b20 L389059 L389062 */
            glide->count--;
        while (glide->count >= GLIDE_QUEUE) /* @0x00555b20 L389071 L389076 L389084 */
            remove_waypoint(glide, 0);
        glide->keeps_heading = keep_heading;
        add_waypoint(actor, to);
    } else {
        if (!keep_heading) { /* @0x00555b20 L389131 */
            const Position turned = position_from(to);
            set_heading(actor->body, (float)facing(&turned.frame));
        }
        stop_interpolating(actor);
    }
}

/* retail: InterpolationManager::NodeCompleted @0x005559a0 */
static void pass_waypoint(Actor *actor, bool reached)
{
    Interpolation *glide = &actor->steering.interpolation;
    const acp_position passed = glide->waypoints[0];
    remove_waypoint(glide, 0);
    if (glide->count > 0) { /* @0x005559a0 L388913 */
        start_judging(glide, (float)distance_to(spot_of(&actor->body->position), spot_at(&glide->waypoints[0])));
    } else if (reached) { /* @0x005559a0 L388929 */
        stop_interpolating(actor);
    } else {
        start_judging(glide, FAR_AWAY);
        glide->last_failed = passed;
    }
}

/* The offset that, composed with `from`, gives `to`. */
/* retail: Position::subtract2 @0x00555a90 */
/* retail: Frame::subtract2 @0x00535650 */
static Frame seen_from(const Position *from, const Position *to)
{
    const Quat a = from->frame.rotation;
    const double w = to->frame.rotation.w, x = to->frame.rotation.x;
    const double y = to->frame.rotation.y, z = to->frame.rotation.z;
    Frame seen = frame_from(point_in_frame(from, to, (Vec3){0, 0, 0}), (Quat){1, 0, 0, 0});
    const Quat turn = {(float)(w * a.w + y * a.y + x * a.x + z * a.z),
        (float)(x * a.w - w * a.x - z * a.y + y * a.z),
        (float)(z * a.x + y * a.w - w * a.y - x * a.z),
        (float)(z * a.w - y * a.x + x * a.y - w * a.z)};
    set_rotation(&seen, turn);
    return seen;
}

/* retail: InterpolationManager::adjust_offset @0x00555d30 */
void steer_by_interpolation(Actor *actor, Frame *offset, double seconds)
{
    Interpolation *glide = &actor->steering.interpolation;
    if (glide->count == 0) /* @0x00555d30 L389203 */
        return;
    if (!(actor->body->transient & ACP_CONTACT)) /* @0x00555d30 L389208 */
        return;
    const Position *at = &actor->body->position;
    const double distance = distance_to(spot_of(at), spot_at(&glide->waypoints[0]));
    if (distance < NEAR_ENOUGH) { /* @0x00555d30 L389217 */
        pass_waypoint(actor, true);
        return;
    }
    need_interpreter(actor);
    float speed = (float)(adjusted_max_speed(actor) * 2);
    if (speed < EPSILON) /* @0x00555d30 L389239 */
        speed = GLIDE_SPEED;
    glide->seconds = (float)(seconds + glide->seconds);
    if (++glide->ticks >= TICKS_TO_JUDGE) { /* @0x00555d30 L389244 */
        const float gained = glide->first_distance - (float)distance;
        const bool is_gaining = gained >= EPSILON && (double)gained / glide->seconds / speed >= 0.3f;
        if (!actor->steering.sticking.target && !is_gaining) { /* @0x00555d30 L389247 */
            const bool is_close = (float)distance < 0.2f; /* @0x00555d30 L389270 */
            glide->failures += !is_close;
            pass_waypoint(actor, is_close);
            return;
        }
        start_judging(glide, (float)distance);
    }
    const Position waypoint = position_from(&glide->waypoints[0]);
    *offset = seen_from(at, &waypoint);
    const double length = length_of(offset->origin);
    const float allowed = (float)(speed * seconds);
    if (length <= NEAR_ENOUGH) /* @0x00555d30 L389258 */
        pass_waypoint(actor, true);
    if ((float)length > allowed) /* @0x00555d30 L389260 */
        offset->origin = vec_times(offset->origin, allowed / (float)length);
    if (glide->keeps_heading) /* @0x00555d30 L389265 */
        face_heading(offset, 0);
}

/* retail: InterpolationManager::UseTime @0x00555f20 */
void interpolation_tick(Actor *actor)
{
    const Interpolation *glide = &actor->steering.interpolation;
    const bool has_run_out = glide->count == 0 && glide->failures > 0;
    if (glide->failures < FAILURES_TO_SNAP && !has_run_out) /* @0x00555f20 L389302 L389305 L389307 */
        return;
    const acp_position *to = glide->count > 0 ? newest_waypoint(glide) : &glide->last_failed; /* @0x00555f20 L389311 */
    const uint32_t outcome = slide_into_place(actor, to);
    if (outcome == ACP_DONE || outcome == ACP_NO_CELL) /* @0x00555f20 L389346 L389366 */
        stop_interpolating(actor);
}

/* Generated from spec/motion/72-corrections.nw; edit that file, not this one. */
#include "../core/calls.h"
#include "actor.h"

static bool is_focus(const Actor *actor)
{
    return actor->world->focus == actor->body->handle;
}

static bool is_forced(Actor *actor, const acp_position_message *message)
{
    Stamps *stamps = &actor->stamps;
    return is_focus(actor) && take_stamp(&stamps->force, (uint16_t)message->force_stamp) &&
        !is_newer(stamps->teleport, (uint16_t)message->teleport_stamp);
}

/* retail: SmartBox::BlipPlayer @0x00453940 */
static uint32_t force_position(Actor *actor, const acp_position_message *message)
{
    Position place = position_from(&message->position);
    face_heading(&place.frame, (float)heading_of(actor->body->position.frame.forward));
    const acp_position turned = public_position(&place);
    slide_into_place(actor, &turned);
    actor->stamps.position = (uint16_t)message->stamp;
    return ACP_POSITION_FORCED;
}

/* retail: SmartBox::HandleReceivedPosition @0x00453fd0 */
/* retail: SmartBox::TeleportPlayer @0x00453910 */
static uint32_t correct_the_player(Actor *actor, const acp_position_message *message)
{
    const acp_position *position = &message->position;
    if (take_stamp(&actor->stamps.teleport, (uint16_t)message->teleport_stamp)) { /* @0x00453fd0 L145196 */
        teleport_player(actor, position);
        constrain_as_usual(actor, position);
        set_velocity(actor->world, actor->body, (Vec3){0, 0, 0});
        return ACP_POSITION_TELEPORTED;
    }
    constrain_as_usual(actor, position);
    if (message->autonomy == ACP_AUTONOMY_FULL) /* @0x00453fd0 L145213 */
        return ACP_POSITION_TAKEN;
    if (message->contact) /* @0x00453fd0 L145215 */
        interpolate_to(actor, position, message->autonomy != ACP_AUTONOMY_NONE);
    return ACP_POSITION_TAKEN;
}

/* retail: SmartBox::HandleReceivedPosition @0x00453fd0 entry */
uint32_t receive_position(Actor *actor, const acp_position_message *message)
{
    Stamps *stamps = &actor->stamps;
    if (is_forced(actor, message)) /* @0x00453fd0 L145158 */
        return force_position(actor, message);
    const uint16_t before = stamps->position;
    if (!take_stamp(&stamps->position, (uint16_t)message->stamp)) /* @0x00453fd0 L145167 */
        return ACP_POSITION_STALE;
    if (is_newer(stamps->teleport, (uint16_t)message->teleport_stamp)) { /* @0x00453fd0 L145175 */
        stamps->position = before;
        return ACP_POSITION_STALE;
    }
    if (is_focus(actor)) /* @0x00453fd0 L145194 */
        return correct_the_player(actor, message);
    if (!move_or_teleport(actor, &message->position, (uint16_t)message->teleport_stamp, message->contact)) /* @0x00453fd0 L145223 */
        return ACP_POSITION_IN_THE_AIR;
    const acp_position here = public_position(&actor->body->position);
    constrain_as_usual(actor, &here);
    return ACP_POSITION_TAKEN;
}

/* True if the body took them. */
/* retail: SmartBox::DoVectorUpdate @0x004521c0 entry */
bool receive_vectors(Actor *actor, const acp_vector_message *message)
{
    if (!is_newer((uint16_t)message->stamp, actor->stamps.vectors)) /* @0x004521c0 L143471 */
        return false;
    actor->stamps.vectors = (uint16_t)message->stamp;
    if (is_focus(actor) && message->autonomy == ACP_AUTONOMY_FULL) /* @0x004521c0 L143474 */
        return false;
    set_velocity(actor->world, actor->body, message->velocity);
    actor->body->spin = message->spin;
    return true;
}

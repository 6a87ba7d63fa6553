/* Generated from spec/dat/25-fields.nw; edit that file, not this one. */
#include "dat_loader.h"

#include <math.h>

/* retail: AC1Legacy::Vector3::UnPack @0x00516540 */
acp_vec3 take_vector(Cursor *record)
{
    const float x = take_float(record);
    const float y = take_float(record);
    return (acp_vec3){x, y, take_float(record)};
}

acp_plane take_plane(Cursor *record)
{
    const acp_vec3 normal = take_vector(record);
    return (acp_plane){normal, take_float(record)};
}

/* retail: CSphere::UnPack @0x0051fd20 */
acp_sphere take_sphere(Cursor *record)
{
    const acp_vec3 center = take_vector(record);
    return (acp_sphere){center, take_float(record)};
}

/* retail: CCylSphere::UnPack @0x0053a960 */
acp_cylinder take_cylinder(Cursor *record)
{
    const acp_sphere base = take_sphere(record);
    return (acp_cylinder){base.center, base.radius, take_float(record)};
}

/* retail: Frame::UnPack @0x005351a0 */
/* retail: AFrame::UnPack @0x005a9fb0 */
acp_frame take_frame(Cursor *record)
{
    const acp_vec3 origin = take_vector(record);
    const float w = take_float(record);
    const acp_vec3 axis = take_vector(record);
    if (!isfinite(origin.x + origin.y + origin.z)) /* @0x005351a0 L357145 */
        dat_damaged(record, "the origin of a frame is not finite");
    return (acp_frame){origin, {w, axis.x, axis.y, axis.z}};
}

acp_vec3 dat_point_out(acp_frame frame, acp_vec3 p)
{
    const double w = frame.rotation.w, x = frame.rotation.x;
    const double y = frame.rotation.y, z = frame.rotation.z;
    const double tx = 2 * (y * p.z - z * p.y), ty = 2 * (z * p.x - x * p.z), tz = 2 * (x * p.y - y * p.x);
    return (acp_vec3){(float)(p.x + w * tx + y * tz - z * ty + frame.origin.x),
        (float)(p.y + w * ty + z * tx - x * tz + frame.origin.y),
        (float)(p.z + w * tz + x * ty - y * tx + frame.origin.z)};
}

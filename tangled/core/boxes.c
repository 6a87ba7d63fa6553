/* Generated from spec/physics/61-boxes.nw; edit that file, not this one. */
#include "boxes.h"

/* retail: Plane::which_side @0x00444720 */
Side point_side(Plane plane, Vec3 point)
{
    const double distance = plane_distance(plane, point);
    if (!(distance <= EPSILON)) /* @0x00444720 L128615 */
        return SIDE_FRONT;
    return distance >= -EPSILON ? SIDE_BOTH : SIDE_BEHIND; /* @0x00444720 L128618 */
}

/* retail: Plane::intersect_box @0x005aa170 */
Side box_side(Plane plane, const Box *box)
{
    const Side side = point_side(plane, box->min); /* @0x005aa170 L467743 L467745 */
    for (int i = 1; i < 8; i++) /* @0x005aa170 L467802 */
        if (point_side(plane, box_corner(box, i)) != side) /* @0x005aa170 L467745 L467758 L467765 L467772 L467779 L467786 L467793 L467802 */
            return SIDE_BOTH;
    return side;
}

/* retail: BBox::AdjustBBox @0x00534150 */
static void stretch_box(Box *box, Vec3 p)
{
    box->min.x = p.x < box->min.x ? p.x : box->min.x; /* @0x00534150 L356171 */
    box->min.y = p.y < box->min.y ? p.y : box->min.y; /* @0x00534150 L356173 */
    box->min.z = p.z < box->min.z ? p.z : box->min.z; /* @0x00534150 L356175 */
    box->max.x = p.x > box->max.x ? p.x : box->max.x; /* @0x00534150 L356177 */
    box->max.y = p.y > box->max.y ? p.y : box->max.y; /* @0x00534150 L356179 */
    box->max.z = p.z > box->max.z ? p.z : box->max.z; /* @0x00534150 L356181 */
}

static Box box_around_corners(const Vec3 corners[8])
{
    Box box = {corners[0], corners[0]};
    stretch_box(&box, corners[7]);
    stretch_box(&box, corners[1]);
    stretch_box(&box, corners[2]);
    stretch_box(&box, corners[3]);
    stretch_box(&box, corners[4]);
    stretch_box(&box, corners[5]);
    stretch_box(&box, corners[6]);
    return box;
}

/* A part's box, in the landblock of the cell `block`. */
/* retail: BBox::LocalToGlobal @0x005b2120 */
/* retail: CPhysicsPart::GetBoundingBox @0x0050d600 */
Box box_in_block(const Part *part, uint32_t block)
{
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) /* @0x005b2120 L476946 */
        corners[i] = point_in_block(block, &part->position, box_corner(&part->shape->box, i));
    return box_around_corners(corners);
}

/* retail: BBox::LocalToLocal @0x005b1e60 */
Box box_in_frame(const Part *part, const Position *frame)
{
    Vec3 corners[8];
    for (int i = 0; i < 8; i++) /* @0x005b1e60 L476836 */
        corners[i] = point_in_frame(frame, &part->position, box_corner(&part->shape->box, i));
    return box_around_corners(corners);
}

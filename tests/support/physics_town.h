/* Generated from spec/physics/88-test-town.nw; edit that file, not this one. */
#pragma once

#include "rooms.h"

#include <check.h>
#include <string.h>

#define TOWN 0xA9B40000U
#define TOWN_EAST 0xAAB40000U
#define TOWN_HALL (TOWN | 0x100)
#define TOWN_PARLOUR (TOWN | 0x101)

/* An empty world, one with the town's land, and one with its house too. */
World *town_world(const acp_host *host);
World *town_field(void);
World *town_with_house(void);
void town_add_field(World *world, uint32_t id);
void town_add_rooms(World *world);
void town_add_building(World *world, const acp_entrance *entrances, uint32_t count);

/* A solid box that reaches `half` each way from its origin. */
acp_shape town_box(World *world, Vec3 half);
acp_position town_at(uint32_t cell, float x, float y);
acp_body town_put(World *world, const acp_body_def *def, acp_position at);
/* A sphere of radius 0.5 that rests on its origin. */
acp_body town_ball(World *world, uint32_t traits, acp_position at);
acp_body town_object(World *world, const acp_part *parts, uint32_t count, acp_position at);
Body *town_body(World *world, acp_body body);
acp_result town_push(World *world, acp_body body, Vec3 offset);

/* Cells as text, such as "39 +1?": `+` is of another landblock, and `?` not loaded. */
const char *town_list(const CellList *list);
const char *town_cells(World *world, acp_body body);
const char *town_search(World *world, uint32_t start, Sphere sphere);

void assert_refused(World *world, acp_status status, acp_status expected, const char *reason);

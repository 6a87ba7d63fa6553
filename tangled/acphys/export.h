/* Generated from spec/tools/44-exporting.nw; edit that file, not this one. */
#pragma once

#include "acphys_dat.h"
#include "vocabulary.h"

/* Each is false if the text is not one. */
bool parse_landblock(const char *text, uint32_t *id);
bool parse_location(const char *text, acp_position *position);

/* The position has no height yet. */
bool parse_coordinates(const char *text, acp_position *position);

/* A scene's `world` with nothing in it, and adding a landblock to that. */
json_t *export_world(void);
void export_block(json_t *world, const acp_dat_block *block);

json_t *export_run(acp_position start, const acp_dat_mover *mover);

/* By the kind of an acp_dat_oddity: what to say of its record. */
extern const char *const oddity_texts[ACP_DAT_UNCOUNTED + 1];

/* Generated from spec/motion/26-scenery.nw; edit that file, not this one. */
#pragma once

#include "../core/driver.h"
#include "animation.h"

void set_default_animation(Actor *actor, const Animation *animation, uint32_t id);
bool play_clip(Actor *actor, Clip clip, bool interrupt);
Pose pose_of(const Body *body);
void animate_scenery(Body *body, float seconds);

/* Generated from spec/compiler/site/16-plan.nw; edit that file, not this one. */
/* Deciding which pages the site has, and in what order. */
#pragma once

#include "site/site.h"

void plan_pages(Site *site);

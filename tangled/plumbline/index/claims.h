/* Generated from spec/compiler/index/33-claims.nw; edit that file, not this one. */
#pragma once

#include "index/model.h"

/* Fills in the claims of a model that has its byte pins and guards, and follows the links to
   evidence in prose. Faults are reported. */
void claims_read(Model *model);

/* Notes that something rests on a claim, which is an error if the claim is refuted. */
void rest_on_claim(Claim *claim, Dependent dependent);

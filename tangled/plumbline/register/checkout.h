/* Generated from spec/compiler/register/40-checkout.nw; edit that file, not this one. */
/* A project's git checkout: a copy to rehearse in, and one commit that is made whole or not at all. */
#pragma once

#include "tangle/project.h"

typedef struct {
    const char *root, *top; /* the project's top, and the repository's, which may lie above it */
    const char *head; /* the commit that is checked out */
    const char *staged; /* a listing of the index */
    const char *temporary; /* the folder that holds the rehearsal */
    const char *rehearsal; /* the project's top in there */
    bool left_changed; /* a failed commit could not be undone in full */
} Checkout;

/* Each of these gives null or false after an error message. */

/* Keeps other runs from changing this checkout, until the process ends. */
bool checkout_lock(const char *root);

/* The checkout, if it is clean or, with `take_staged`, has no changes but staged ones. */
Checkout *checkout_open(const char *root, bool take_staged);

/* Copies what the index holds. From here until checkout_close, an interrupt is only noted. */
bool checkout_rehearse(Checkout *checkout);

/* Records the rehearsal's changes to these paths, and returns them as a diff. */
const char *checkout_record(const Checkout *checkout, Strings paths);

/* Gives the paths their rehearsed contents and commits them; returns the commit's short name. */
const char *checkout_commit(Checkout *checkout, Strings paths, const char *message);

/* Removes the rehearsal, and then lets a noted interrupt end the process. */
void checkout_close(const Checkout *checkout);

/* Whether an interrupt has been noted. */
bool checkout_interrupted(void);

/* Changes to the environment that keep a program from reaching the user's repository or Make. */
Strings rehearsal_environment(void);

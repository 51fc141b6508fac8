/* Renaming a person, which merges them with anybody who has the new name; and deleting one, which
 * is a `new_name` of NULL. */
#ifndef PAPAN_STORE_RENAMING_H
#define PAPAN_STORE_RENAMING_H

#include "play/seats.h"
#include "store/folders.h"
#include "store/settings.h"

/* Whether any past game, challenge or lesson is that person's. */
bool renaming_knows(const Folders *folders, const char *name);

/* What to ask first; empty if it can be taken back. */
Phrase renaming_question(const Folders *folders, const char *name, const char *new_name);

/* In every file. A deleted person's games go, except those that are somebody else's too. */
bool renaming_apply(const Folders *folders, const char *name, const char *new_name, Phrase *why);

/* In what is only in memory. */
void renaming_seats(Seats *seats, const char *name, const char *new_name);
void renaming_settings(Settings *settings, const char *name, const char *new_name);

#endif

/* A person is a name, whatever its case. The empty name is the person who plays the computer
 * without giving one. */
#ifndef PAPAN_STORE_NAMES_H
#define PAPAN_STORE_NAMES_H

#include "play/seats.h"

/* Stands for a name, so that a long history is not gone through by comparing texts. */
typedef uint64_t PersonId;

enum { NO_PERSON = 0 };

/* The same for every spelling of a name, and never NO_PERSON. */
PersonId person_id(const char *name);

/* In the order of the alphabet, as strcmp() gives it. */
int people_compare(const char *name, const char *other);
bool people_same(const char *name, const char *other);

/* For a heading: the name, or "You". */
const char *person_title(const char *name);
/* Who has that seat. NULL for the computer, and for "Player 1" and "Player 2": anyone. */
const char *people_seated(const Seats *seats, int seat);

/* The seat that a person has, or NOBODY. */
int people_seat_of(const Seats *seats, const char *name);

#endif

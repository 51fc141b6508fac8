/* A head start for one of two unequal players. The game says what each step gives. */
#ifndef PAPAN_PLAY_HANDICAP_H
#define PAPAN_PLAY_HANDICAP_H

#include "play/setup.h"

/* The seat that has one, or NOBODY. */
int handicap_seat(const Seats *seats);

/* Seat 0's steps, or minus seat 1's. */
int handicap_lead(const Seats *seats);
void handicap_set_lead(Seats *seats, int lead);

/* Moves it a step toward `seat`, as far as the game has steps. NOBODY leaves it as it is. */
void handicap_shift(const Game *game, Seats *seats, int seat);

/* The usual start of that variant, with any head start that is on the board. */
State handicap_start(const Setup *setup, const Choices *variant);

/* Puts that head start on the start of a round. */
void handicap_favour(const Setup *setup, State *start);
/* The seat that must start, or NOBODY. */
int handicap_starter(const Setup *setup);

/* What the rules' status comes to, since a draw may be the player's win. */
Status handicap_status(const Setup *setup, Status status);

/* Who gets what, in a sentence; empty if nobody does. */
Phrase handicap_sentence(const Setup *setup);

#endif

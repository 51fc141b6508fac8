/* Games and positions to test with. A mistake in what is asked for aborts. */
#ifndef PAPAN_TESTS_SAMPLES_H
#define PAPAN_TESTS_SAMPLES_H

#include "play/play.h"

/* From words such as "crazy rules=drop players=human,easy position=4,4". Unless they say otherwise
 * people have both seats, and the seed is 1. */
Setup sample_setup(const char *words);

/* The same, with moves played. */
Play sample_play(const char *words, const char *moves);

State sample_state(const char *words, const char *position);

/* The set-up of the catalog's `index`th combination of game and options. False past the last. */
bool sample_variant(int index, Setup *setup);

Move random_move(const Rules *rules, const State *state, Random *random);

/* Plays up to `moves` random moves, through the rounds of a match. */
void play_randomly(Play *play, int moves, Random *random);

#endif

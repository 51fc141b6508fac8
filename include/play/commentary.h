/* A game in a player's words, for the screen and for plain mode alike. */
#ifndef PAPAN_PLAY_COMMENTARY_H
#define PAPAN_PLAY_COMMENTARY_H

#include "play/play.h"

/* The name given, or one that fits: "You", "Computer", "Player 2". */
const char *commentary_name(const Play *play, int seat);

/* The name, with the level if it is the computer's. */
Phrase commentary_player(const Play *play, int seat);

/* A ply with its last move and the names. It points into `play`. */
Scene commentary_scene(const Play *play, int ply, Choices preferences);

/* "Crazy symbol: drop 7x6". */
Phrase commentary_title(const Setup *setup);

/* "Ani 2 - 1 Budi, 1 drawn". */
Phrase commentary_score(const Play *play);

/* The move that led to a ply, or the start of a round, in sentences. */
Phrase commentary_move(const Play *play, int ply, Choices preferences);

/* Whose turn it is and what to do, or how the round or the game ended. */
Phrase commentary_status(const Play *play, const Scene *scene);

/* "0:41", or "1:02:03". */
Phrase commentary_clock(Millis time);

#endif

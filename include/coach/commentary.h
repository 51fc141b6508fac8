/* A game in a player's words, for the screen and for plain mode alike. */
#ifndef PAPAN_COACH_COMMENTARY_H
#define PAPAN_COACH_COMMENTARY_H

#include "play/play.h"

/* A ply with its last move and the names. It points into `play`. */
Scene commentary_scene(const Play *play, int ply, Choices preferences);

/* "Crazy symbol: drop 7x6". */
Phrase commentary_title(const Setup *setup);

/* The same, from its parts. `level` and `custom` count only in a solitaire. */
Phrase commentary_variant(const Game *game, const Choices *variant, Level level, bool custom);

/* Every option's choice, usual or not: "4x4". */
Phrase commentary_choices(const Game *game, const Choices *variant);
/* A seat's name for the middle of a sentence: "you", where a heading has "You". */
const char *commentary_name(const Play *play, int seat);

/* "Ani 2 - 1 Budi, 1 drawn". */
Phrase commentary_score(const Seats *seats, Score score);

/* The move that led to a ply, or the start of a round, in sentences. */
Phrase commentary_move(const Play *play, int ply, Choices preferences);

/* The same, for a Scene that is `spoken`. */
Phrase commentary_move_aloud(const Play *play, int ply, Choices preferences);

/* The short name of a move in the place of the one that leads to a ply: "?" while it is a secret,
 * and "/" for the start of a round. */
Phrase commentary_label(const Play *play, int ply, Move move, Choices preferences);
/* "Round 2 of 3"; empty in a game of one round. */
Phrase commentary_round(const Play *play);
/* The points of each finished round of a match, in a sentence. */
Phrase commentary_rounds(const Play *play);

/* Whose turn it is and what to do, or how the round or the game ended. */
Phrase commentary_status(const Play *play, const Scene *scene);

/* Whether the last move was the rule bot's. */
bool commentary_rule_bot_moved(const Play *play);

/* What the game's rule bot would play in the scene: "Rule 2 plays 8: block the opponent's win." */
Phrase commentary_rule(const Game *game, const Scene *scene);

#endif

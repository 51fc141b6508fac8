/* What the options say of how positions and moves are written. */
#ifndef PAPAN_NOTATION_DIALECT_H
#define PAPAN_NOTATION_DIALECT_H

#include <stdio.h>

#include "play/play.h"

typedef struct {
    bool scored;                    /* a line ends with a score, which is ignored */
    bool zero_based;                /* moves that are digits count from 0 */
    const char *goal;               /* NULL for the usual one */
    const Goals *goals;             /* the game's, if there is a `goal` */
    bool rules_unsaid, size_unsaid; /* no option gave them, so the text may */
} Dialect;

#define DIALECT_USUAL ((Dialect){0})

enum { POSTED_BYTES_MAX = 1 << 14 }; /* a longer text must be in the own notation */

/* Whether the moves of this game are digits that count from 1. */
bool dialect_can_count_from_zero(const Rules *rules, const State *start);

/* These stand in for the rules' own functions. The rules must allow the dialect. */
Phrase dialect_write_move(Dialect dialect, const Rules *rules, const State *state, Move move);
Phrase dialect_write_state(Dialect dialect, const Rules *rules, const State *state);

/* "12,11,15", or "-" if there are no moves. */
void dialect_print_moves(Dialect dialect, FILE *out, const Rules *rules, State state,
                         const Solution *solution);

typedef enum { MOVE_NAMES_OWN, MOVE_NAMES_ANY /* those of the game's Forms too */ } MoveNames;

typedef enum {
    TEXT_SOUND,
    TEXT_FOREIGN,    /* the text is not in a form of this game */
    TEXT_IMPOSSIBLE, /* it is, but the rules forbid it */
    TEXT_AMBIGUOUS,  /* it can be read in two ways, or goes against an option */
} TextFit;

/* Whether it is "-", which stands for no moves. */
bool is_usual_start(const char *text);

/* Plays a list of moves. On failure `*text` is left at the move that is to blame. */
TextFit dialect_play(Play *play, Dialect dialect, MoveNames names, const char **text, Phrase *why);

enum { TEXT_VARIANTS_MAX = 40 };

typedef struct {
    Choices at[TEXT_VARIANTS_MAX];
    int count;
} Variants;

/* The variants that a text may be of: this one first, then those that differ in what is unsaid. */
Variants dialect_variants(Dialect dialect, const Game *game, const Choices *variant);

#endif

/* A position as people write it: in the game's own notation, as a board, or as a list of moves.
 * One reading is an answer. Two are a refusal, which names the option that settles it. */
#ifndef PAPAN_NOTATION_POSITION_H
#define PAPAN_NOTATION_POSITION_H

#include "base/reader.h"
#include "notation/dialect.h"
#include "play/play.h"

typedef struct {
    State state;
    Status status; /* the state's, or the result of a match that the moves finish */
    Phrase note;   /* what was changed in the reading, as a clause; or empty */
} Position;

/* With a NULL `why`, no time is spent on finding what would have served. */
bool position_read(const Setup *setup, Dialect dialect, const char *text, Position *position,
                   Phrase *why);

/* A game from that position, with the players of `setup`. One that was given as moves keeps them,
 * to be stepped through. `remark` gets the note, or why it failed. */
bool play_from_dialect(const Setup *setup, Dialect dialect, const char *text, Play *play,
                       Phrase *remark);

/* The same for a paste, which keeps the rules and gives its own size. */
bool play_from_position(const Setup *setup, const char *text, Play *play, Phrase *remark);

/* A stream of positions: one to a line, or a board drawn on several. It reads no further than it
 * must, so it may be a conversation. */
typedef struct Positions Positions;

Positions *positions_open(const Setup *setup, Dialect dialect, FILE *file);
void positions_close(Positions *positions); /* the file stays open */

typedef enum { POSITION_READ, POSITION_BAD, POSITION_END } PositionResult;

PositionResult positions_next(Positions *positions, Position *position, Phrase *why);

/* The line on which the last position began. */
int positions_line(const Positions *positions);

#endif

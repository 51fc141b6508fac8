/* A stream of positions: one to a line or, for a square board, a row to a line. */
#ifndef PAPAN_CLI_POSITIONS_H
#define PAPAN_CLI_POSITIONS_H

#include "base/reader.h"
#include "play/setup.h"

typedef struct {
    const Setup *setup;
    Reader reader;
    const char *held; /* a line that was read too soon */
    int line;         /* where the last position began */
} Positions;

typedef enum { POSITION_READ, POSITION_BAD, POSITION_END } PositionResult;

PositionResult positions_next(Positions *positions, State *state, Phrase *why);

#endif

/* The values that every game is made of: states, moves, and the trace of a move. */
#ifndef PAPAN_BOARD_STATE_H
#define PAPAN_BOARD_STATE_H

#include <assert.h>
#include <string.h>

#include "base/basics.h"
#include "base/bits.h"

enum { SEATS = 2, MOVES_MAX = 64, TRACE_MAX = 4096 };

/* A cell, column, hole or tile, numbered below MOVES_MAX. */
typedef uint8_t Move;

enum { MOVE_NONE = UINT8_MAX };

typedef struct {
    int count;
    Move at[MOVES_MAX];
} MoveList;

/* A whole position, rule set included. Equal positions have equal bytes. */
typedef struct {
    uint64_t words[4];
} State;

/* Defines NAME_of(), which reads a State as a `Board`, and NAME_state(), which makes one.
 * A `Board` must have no padding. */
#define STATE_HOLDS(Board, name)                                                                   \
    static inline Board name##_of(const State *state)                                              \
    {                                                                                              \
        Board board;                                                                               \
        memcpy(&board, state, sizeof board);                                                       \
        return board;                                                                              \
    }                                                                                              \
    static inline State name##_state(const Board *board)                                           \
    {                                                                                              \
        State state = {{0}};                                                                       \
        memcpy(&state, board, sizeof *board);                                                      \
        return state;                                                                              \
    }                                                                                              \
    _Static_assert(sizeof(Board) <= sizeof(State), #Board " must fit in a State")

static inline bool state_equal(const State *a, const State *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* It differs with the machine's byte order, so it is never stored. */
static inline uint64_t state_hash(const State *state)
{
    uint64_t hash = 1;
    for (int i = 0; i < COUNT(state->words); i++)
        hash = bits_mix(hash + state->words[i]);
    return hash;
}

typedef enum { PHASE_TURN, PHASE_WON, PHASE_DRAW, PHASE_SOLVED } Phase;

typedef struct {
    Phase phase;
    int seat; /* who moves or who won, from 0; otherwise 0 */
} Status;

/* One thing that happened during a move. The mechanism gives the fields their meaning. */
typedef struct {
    uint8_t kind;
    uint8_t seat;
    uint8_t place;
    uint8_t amount;
} Step;

/* What a move did, step by step. The longest is a sowing; pits.c checks that it fits. */
typedef struct {
    int count;
    Step steps[TRACE_MAX];
} Trace;

static inline void trace_add(Trace *trace, int kind, int seat, int place, int amount)
{
    if (!trace)
        return;
    assert(trace->count < TRACE_MAX);
    trace->steps[trace->count++] =
        (Step){(uint8_t)kind, (uint8_t)seat, (uint8_t)place, (uint8_t)amount};
}

/* `beginner` is only an opponent. Shuffles and challenges begin at `easy`. */
typedef enum { LEVEL_BEGINNER, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_MASTER } Level;

enum { LEVELS = LEVEL_MASTER + 1 };

#endif

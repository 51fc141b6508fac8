/* What else people call a game, and how else they write its boards and moves. notation/ finds the
 * cells of a board in a text, for any game. What the mark in a cell means is the game's to say. */
#ifndef PAPAN_GAMES_FORMS_H
#define PAPAN_GAMES_FORMS_H

#include "base/random.h"
#include "base/text.h"
#include "board/state.h"

enum { GRID_SIDE_MAX = 8, GRID_CELLS_MAX = GRID_SIDE_MAX * GRID_SIDE_MAX, CELL_TEXT_SIZE = 24 };

typedef struct {
    const char *name;
    const char *options; /* those that give the game of that name, or NULL */
} Alias;

/* What stands in a cell: "x", "12", or "" for nothing but space. */
typedef struct {
    char text[CELL_TEXT_SIZE];
} CellText;

typedef enum {
    MARK_UNKNOWN,
    MARK_EMPTY,
    MARK_PIECE,
    MARK_EITHER, /* as 0 is, or a white disc: only the whole board can tell */
} MarkKind;

typedef enum { TURN_UNSAID, TURN_IS_NEXT, TURN_WAS_LAST, TURN_WAS_FIRST } TurnClaim;

/* What the words beside a board say of a player, as in "O to move". */
typedef struct {
    TurnClaim claim;
    CellText player;
} Turn;

typedef struct {
    int count;
    CellText marks[GRID_CELLS_MAX]; /* in the order written */
    bool is_list;                   /* they were not set out in rows */
    Turn turn;
} Drawing;

typedef struct {
    int width, height;
} GridShape;

/* Reads a drawing as Rules.read_state() reads a text. On success `remark` may be set too, to tell
 * of anything that was changed. */
typedef bool DrawingReader(State *state, const Drawing *drawing, Phrase *remark);

typedef struct {
    GridShape (*shape)(const State *state);
    bool numbered; /* cells hold numbers, rather than symbols that may run together */
    MarkKind (*kind_of)(const char *word);
    DrawingReader *read;

    /* Optional: the move that fills a cell, counted from 0 at the top left; or MOVE_NONE. */
    Move (*move_to)(const State *state, int row, int column);
} Grid;

/* Other goals than the usual, each given as a text. A state that cannot hold its goal is turned
 * and renumbered into one that has the usual goal, and turned back for an answer. */
typedef struct {
    const char *usual;                      /* its name */
    const char *const *names;               /* of the others that have one; ends with NULL */
    Phrase (*of_state)(const State *state); /* the one that it holds; empty for the usual one */
    bool (*fits)(const char *goal, const State *start, Phrase *why);
    bool (*read)(const char *goal, State *state, const Drawing *drawing, Phrase *why);
    State (*state_as_written)(const char *goal, const State *state);
    Move (*move_as_written)(const char *goal, const State *state, Move move);

    /* Turns a start into a shuffle with that goal. False if the state cannot hold it. */
    bool (*shuffle)(const char *goal, State *state, Level level, Random *random);
} Goals;

/* A web site whose addresses hold a list of moves, and the one game that it plays. */
typedef struct {
    const char *host;
    const char *rules, *size;
} Site;

typedef struct {
    const Alias *aliases; /* ends with a NULL name */

    /* The rest is optional. */
    const Grid *grid;
    const char *size_key; /* the option that a board shows by itself */
    const Site *site;
    const Goals *goals;

    /* Takes another name for a move off `*text`. Else it returns MOVE_NONE, and sets `why` if the
     * text is such a name, but wrong. */
    Move (*read_move)(const State *state, const char **text, Phrase *why);

    /* Refuses a board of the usual rules that looks as if it came from others. */
    bool (*check_usual_rules)(const State *state, Phrase *why);
} Forms;

#endif

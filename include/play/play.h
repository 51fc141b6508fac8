/* A game in progress: its set-up, and every state that it has been through. */
#ifndef PAPAN_PLAY_PLAY_H
#define PAPAN_PLAY_PLAY_H

#include "play/setup.h"

enum {
    PLAY_MOVES_MAX = 100000,
    MOVE_NEXT_ROUND = MOVES_MAX, /* a ply that is no move: the board is set up for a new round */
    NOBODY = -1,
};

typedef struct {
    State state;
    Move move;     /* that led here; MOVE_NONE at the start */
    uint8_t round; /* from 1 */
} Ply;

/* The games of a match. */
typedef struct {
    int won[SEATS];
    int drawn;
} Score;

typedef struct {
    Setup setup;
    Ply *plies;
    size_t capacity;
    int now;      /* the ply on the board */
    int last;     /* past `now` lie the undone ones */
    int resigned; /* a seat, or NOBODY */
    Score earlier;
    Millis clock;
    int hints, undos;
    uint64_t id;
    int64_t played_at; /* in milliseconds since 1970; 0 if unknown */
    char *foreign;     /* lines of its record with keys that mean nothing here; may be NULL */
} Play;

/* A game at `setup->start`. Release it with play_free(). */
Play play_new(const Setup *setup);
void play_free(Play *play);

/* A copy that owns its memory. */
Play play_copy(const Play *play);

/* The next game of the match, which counts this one if it is over. */
Play play_rematch(const Play *play);

/* A game that goes on from an earlier ply, under a new id. */
Play play_branch(const Play *play, int ply);

/* The one gate for moves, MOVE_NEXT_ROUND included. It forgets what was undone. */
bool play_move(Play *play, Move move, Trace *trace, Phrase *why);

/* To the nearest earlier or later decision of a person. False if there is none. */
bool play_undo(Play *play);
bool play_redo(Play *play);

/* The person to move resigns or, against the computer, the only person. */
bool play_resign(Play *play, Phrase *why);

/* Lets time pass. The clock runs from the first move to the end. */
void play_tick(Play *play, Millis elapsed);
bool play_clock_runs(const Play *play);

/* The state's status, or a resignation's. */
Status play_status(const Play *play);
bool play_between_rounds(const Play *play);
bool play_over(const Play *play);
bool play_computer_to_move(const Play *play);

/* Whether there is anything to lose: a move, a result or a score. */
bool play_begun(const Play *play);

/* Hints, undos or a chosen start keep a result apart from the others. */
bool play_aided(const Play *play);

/* The match's score, this game included once it is over. */
Score play_score(const Play *play);

/* Whether equals have changed seats since their match began. They do after each game. */
static inline bool play_swapped(const Play *play)
{
    return (play->earlier.won[0] + play->earlier.won[1] + play->earlier.drawn) % 2 != 0;
}

/* The seat that made the move leading to a ply after the first. */
int play_mover(const Play *play, int ply);

static inline const Rules *play_rules(const Play *play)
{
    return play->setup.game->rules;
}

static inline const State *play_state(const Play *play)
{
    return &play->plies[play->now].state;
}

/* How many moves lead to a ply. */
static inline int play_moves_to(const Play *play, int ply)
{
    return ply - (play->plies[ply].round - 1);
}

#endif

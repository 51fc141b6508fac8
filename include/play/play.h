/* A game: its set-up, a tree of its moves, and the line through that tree which is on the board.
 * Undo, redo, review and analysis all walk this one line. */
#ifndef PAPAN_PLAY_PLAY_H
#define PAPAN_PLAY_PLAY_H

#include "play/ending.h"
#include "play/setup.h"
#include "play/tree.h"

enum {
    PLAY_MOVES_MAX = 100000,
    PLAY_TREE_MAX = PLAY_MOVES_MAX / 2, /* once there are variations, so that a record holds them */
    PLAY_COUNT_MAX = 250000000,         /* a match's score stops here */
    MOVE_NEXT_ROUND = MOVES_MAX, /* a ply that is no move: the board is set up for a new round */
};

#define PLAY_TIME_MAX INT64_C(1000000000000)

/* A position on the current line. */
typedef struct {
    State state;
    Move move;       /* that led here; MOVE_NONE at the start */
    uint8_t round;   /* from 1 */
    uint8_t starter; /* the seat that began this round */
    int8_t lead;     /* the earlier rounds that seat 0 won, less those that it lost */
    NodeId node;
    Millis time_left[SEATS]; /* on the clocks when it arose; 0 if unknown */
    Millis elapsed;          /* the game's, when the move was made; 0 if unknown */
} Ply;

/* The games of a match. */
typedef struct {
    int won[SEATS];
    int drawn;
} Score;

typedef struct {
    Setup setup;
    MoveTree tree;

    Ply *plies;
    size_t capacity;
    int now;   /* the ply on the board */
    int last;  /* past `now` lie the undone ones */
    int dealt; /* plies of a dealt opening, which nobody chose and undo does not reach */
    int given; /* plies that came with a chosen position; they can be stepped through */

    bool keeps_variations; /* else a new move replaces those that were undone */

    Ending early_end; /* one that the board does not show, or ENDING_NONE. Ask play_ending(). */
    Forfeit forfeit;  /* the cause of an ENDING_FORFEIT. It is not recorded. */
    Score earlier;
    Millis elapsed;          /* the time played */
    Millis time_left[SEATS]; /* on each seat's clock: clock.h */
    Aids aids[SEATS];        /* the help that each seat has had */
    uint64_t id;
    int64_t played_at; /* in milliseconds since 1970; 0 if unknown */
    char *foreign;     /* lines of its record with keys that mean nothing here; may be NULL */
} Play;

/* A game at `setup->start`. Release it with play_free(). */
Play play_new(const Setup *setup);
void play_free(Play *play);

/* A copy that owns its memory. */
Play play_copy(const Play *play);

/* Adds to `trace` what happened on the way to a ply after the first. */
void play_trace(const Play *play, int ply, Trace *trace);

/* The one gate for moves, MOVE_NEXT_ROUND included. */
bool play_move(Play *play, Move move, Trace *trace, Phrase *why);

/* To the nearest earlier or later decision of a person who may undo. False if there is none. */
bool play_undo(Play *play);
bool play_redo(Play *play);

/* The person to move resigns or, against the computer, the only person. */
bool play_resign(Play *play, Phrase *why);

/* The bot that is to move loses. */
void play_forfeit(Play *play, Forfeit forfeit);

/* Takes back an ending that the board does not show. */
void play_reopen(Play *play);

/* Puts a person in the seat of each bot that has no command, as in a game from a file. */
void play_replace_bots(Play *play);

/* Whom a key at this board speaks for: the only person, or else the seat that moves next. */
int play_acting_seat(const Play *play);

/* Notes that the acting seat has had that help. */
void play_note_aid(Play *play, Aid aid);

/* Gives each seat the time that its control begins with. */
void play_wind_clocks(Play *play);

/* Lets time pass. The timer counts the time played, from the first move to the end. */
void play_tick(Play *play, Millis elapsed);
bool play_timer_runs(const Play *play);

Ending play_ending(const Play *play);

/* The state's status, or that of an early end. */
Status play_status(const Play *play);
bool play_between_rounds(const Play *play);

/* Whether the match goes to whoever wins the most rounds. */
bool play_counts_rounds(const Play *play);

/* The rounds that are finished, up to the board. */
typedef struct {
    int count;
    int points[ROUNDS_MAX][SEATS];
    Score score;
} RoundResults;

RoundResults play_round_results(const Play *play);

bool play_over(const Play *play);
/* Whether it is over, and a person has won or solved it. */
bool play_person_won(const Play *play);
bool play_computer_to_move(const Play *play);

/* Whether there is anything to lose: a move, or a position that somebody gave. */
bool play_worth_keeping(const Play *play);

/* Whether any seat has had help. */
bool play_aided(const Play *play);

/* Whether the result says how well the players play: no help, odds, chosen start or bot. */
bool play_is_rated(const Play *play);

/* The match's score, this game included once it is over. */
Score play_score(const Play *play);

/* The same for people, in whose score a game from a chosen start does not count. */
Score play_running_score(const Play *play);

/* The seat that made the move leading to a ply after the first. */
int play_mover(const Play *play, int ply);

/* Whether the move that leads to a ply must not be named: it is sealed, and the board has not
 * reached the other player's choice. */
bool play_is_secret(const Play *play, int ply);

/* The same for another move that could be played in its place. */
bool play_would_be_secret(const Play *play, int ply, Move move);

/* Whether the move that leads to a ply is told with the next, as one of a pair of choices. */
bool play_is_told_later(const Play *play, int ply);

/* Whether the move to come is one that the other player must not see being made. */
bool play_awaits_secret(const Play *play);

/* The board as both players know it. */
State play_known_state(const Play *play);

/* How many moves in a row the mover of a ply had made just before it. Moves in a race make none. */
int play_streak(const Play *play, int ply);

/* Whether `longer` has the start of `play`, and its moves up to a ply. */
bool play_leads_to(const Play *play, int ply, const Play *longer);

/* Tells lines apart: it depends on the start, every move, undone or not, and any early end. */
uint64_t play_line_hash(const Play *play);

/* Makes the line go on from the ply before `ply` to that child of it, if not NODE_NONE, and from
 * there by the main line. */
void play_switch(Play *play, int ply, NodeId node);

/* deal.c: games that come from a set-up, or from another game. */

/* Tosses the coin, and deals the start and the opening where there are any to deal. */
Play play_deal(Setup setup);

/* The same, but with the opening that another game of that variant was dealt. */
Play play_deal_like(Setup setup, const Play *other);

/* The next game of the match, which counts this one if it is over. A dealt opening is played
 * twice, from both sides. */
Play play_rematch(const Play *play);
/* The same, with the head start that handicap_lead() would give for this game's seats. */
Play play_rematch_with(const Play *play, int lead);

/* A new game, which is given the moves of this one up to a ply. */
Play play_branch(const Play *play, int ply);

/* Marks the moves so far as a position that somebody chose. */
void play_mark_given(Play *play);

/* variations.c: the lines beside the current one. */

bool play_has_variations(const Play *play);

/* The moves that have been tried in the place of the one that leads to a ply, that one included. */
void play_alternatives(const Play *play, int ply, MoveList *moves);

/* Goes to the next of the alternatives at the latest ply that has several. False if none has. */
bool play_next_variation(Play *play);

bool play_on_main_line(const Play *play, int ply);

/* Makes the moves that lead to the board those of the main line. */
void play_promote_line(Play *play);

/* Takes back the move that led to the board, and forgets it with all that follows it. */
void play_delete_move(Play *play);

/* Adds the line of a game with the same start, up to its board. False if there is no room. */
bool play_graft(Play *play, const Play *other);

static inline const Rules *play_rules(const Play *play)
{
    return play->setup.game->rules;
}

static inline const Seats *play_seats(const Play *play)
{
    return &play->setup.seats;
}

static inline bool play_has_people(const Play *play)
{
    return seats_people(play_seats(play)) > 0;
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

static inline int score_games(Score score)
{
    return score.won[0] + score.won[1] + score.drawn;
}

static inline Score score_swapped(Score score)
{
    return (Score){{score.won[1], score.won[0]}, score.drawn};
}

#endif

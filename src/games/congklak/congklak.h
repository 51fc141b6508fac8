#ifndef PAPAN_GAMES_CONGKLAK_H
#define PAPAN_GAMES_CONGKLAK_H

#include "board/pits.h"
#include "games/game.h"

/* What a move comes to, for one of the seats. */
typedef struct {
    int relays;
    int banked;  /* seeds that reach the mover's store, a capture included */
    int shot;    /* seeds taken by a shot */
    int carried; /* seeds taken by mikul */
    int landing; /* where the last seed falls */
    bool again;
    bool paused;      /* in the race: seeds are still in the hand when the other must choose */
    int passer;       /* the seat that then has to pass, or -1 */
    int swept[SEATS]; /* what each banks from their own row, if the round ends */
} SowingSummary;

/* notation.c */
Phrase congklak_write_hole(const PitBoard *board, int hole);
Phrase congklak_write_state(const State *state);
bool congklak_read_state(State *state, const char *text, Phrase *why);
bool congklak_is_state(const char *text);

/* lookahead.c */
SowingSummary summarise_trace(const Trace *trace, int seat);

/* For the mover. Not while both choose: what a move comes to then depends on a secret. */
SowingSummary summarise_move(const PitBoard *board, Move move);

/* The same, with the board that it leaves. */
typedef struct {
    SowingSummary summary;
    PitBoard after;
    bool keeps_turn, passes_turn; /* neither, if it ends the round */
} Sown;

Sown congklak_sow(const PitBoard *board, Move move);

/* Whether it ends in the store, and the extra move can be used. */
static inline bool sown_earns_move(const Sown *sown)
{
    return sown->summary.again && sown->keeps_turn;
}

/* Where the last seed of a hole's own handful falls, before any relay. No other hand changes it. */
int handful_landing(const PitBoard *board, int hole);

/* What the player to move can do, outside the race. Each begins with `first` or, if that
 * is MOVE_NONE, with any move. */
typedef struct {
    int seeds; /* 0 if there is none */
    int hole;
    MoveList moves;
    bool is_carry;
} Opportunity;

/* Fewer seeds than these are not worth a word. */
enum { SHOT_MIN = 3, HEAP_MIN = 8 };

/* The biggest shot, at once or after one extra move. `hole` is the empty one that it ends in. */
Opportunity biggest_shot(const PitBoard *board, Move first);

/* That shot or, if it takes more, a carry with one move. */
Opportunity biggest_capture(const PitBoard *board, Move first);

/* The shot that a move which ends the turn takes away from the opponent; it may have no seeds. */
Opportunity shot_stopped(const PitBoard *board, const PitBoard *after);

/* The biggest of the opponent's heaps that a handful ends on, and so relays away. */
Opportunity biggest_heap(const PitBoard *board, Move first);

/* The most moves in a row, up to three, that all end in the store. */
MoveList chain_of_extra_moves(const PitBoard *board, Move first);

/* The most that one move can bank. */
int best_haul(const PitBoard *board);

/* topics.c */
extern const Topic *const CONGKLAK_TOPICS[];
State congklak_scatter(const State *start, int seeds, Random *random);

/* ideas.c */
extern const Motif MOTIF_SHOT, MOTIF_OPEN_TO_SHOT, MOTIF_EXTRA_MOVE, MOTIF_CHAIN, MOTIF_HEAP,
    MOTIF_STARVING, MOTIF_RACE, MOTIF_CARRY, MOTIF_RELAY, MOTIF_BANKING;

Idea congklak_idea(const State *state, Move move);
Flaw congklak_flaw(const State *state, Move played, Move better);

/* view.c */
enum { PREFER_DIRECTION, PREFER_PREVIEW };
enum { COUNTER_CLOCKWISE, CLOCKWISE };
enum { PREVIEW_ON, PREVIEW_OFF };

/* Whether the scene's cursor is on a move whose summary should be shown. */
bool congklak_previews(const Scene *scene);

/* geometry.c and picture.c */
Size congklak_measure(const State *state, Size room);
void congklak_draw(Canvas *canvas, Rect rect, const Scene *scene);

/* motion.c */
Millis congklak_beat(const State *before, const Trace *trace, int step, Speed speed);
Millis congklak_allowance(const State *before, int streak);

/* Whether a step and the next are the two hands of a race, lifting or dropping as one. */
bool step_joins_next(const Trace *trace, int step);

/* words.c */
Phrase seeds_in_words(int count);
Phrase congklak_prompt(const Scene *scene);
Phrase congklak_tell(const Scene *scene);
Phrase congklak_narrate(const Scene *scene);
Phrase congklak_tell_hands(const Scene *scene); /* empty outside the race */

/* speech.c */
extern const Speech CONGKLAK_SPEECH;
void congklak_describe(FILE *out, const Scene *scene);

/* editor.c */
extern const Editor CONGKLAK_EDITOR;

/* Whether A is on the right: when sowing clockwise, or when seen from the second seat. */
static inline bool congklak_mirrored(const Scene *scene)
{
    return (scene->preferences.at[PREFER_DIRECTION] == CLOCKWISE) != (scene->near_seat == 1);
}

static inline char column_letter(int column)
{
    return (char)('A' + column);
}

static inline char last_letter(const PitBoard *board)
{
    return column_letter(pits_columns(board) - 1);
}

/* Whether a trace is of the refill between two rounds, rather than of a move. */
static inline bool is_refill(const Trace *trace)
{
    return trace->steps[0].kind >= PITS_SHARE;
}

#endif

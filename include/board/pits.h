/* Pits: two players sow seeds round a ring of holes, and bank them in their stores.
 *
 *        14  13  12  11  10   9   8         seat 1 owns 8 to 14 and store 15
 *    15                               7
 *         0   1   2   3   4   5   6         seat 0 owns 0 to 6 and store 7
 *
 * A move is a column, 0 to 6 from the left, and names the mover's own hole in it. A smaller board
 * lacks the last columns, and its other holes keep their numbers. */
#ifndef PAPAN_BOARD_PITS_H
#define PAPAN_BOARD_PITS_H

#include "base/bits.h"
#include "board/state.h"

enum {
    PITS_COLUMNS_MIN = 5,
    PITS_COLUMNS = 7,
    PITS_HOLES_EACH = PITS_COLUMNS + 1, /* with the store */
    PITS_HOLES = SEATS * PITS_HOLES_EACH,
    PITS_SEEDS_MAX = 126,
};

/* The rule sets. Each is a row of SOWING_RULES. */
typedef enum { SOWING_PLAIN, SOWING_QUICK, SOWING_LAP, SOWING_DAKON, SOWING_KALAH, SOWINGS } Sowing;

/* A bit for each hole. */
typedef uint16_t HoleSet;

typedef enum {
    HAND_IDLE,     /* there is no race, or this player is out of it */
    HAND_CHOOSING, /* time stands still until a hole is chosen */
    HAND_CHOSEN,   /* seat 0 has chosen `place` in secret, and waits for seat 1 */
    HAND_SOWING,
} HandTask;

/* A player's hand. Fields that mean nothing for its task are 0. */
typedef struct {
    uint8_t task;  /* a HandTask */
    uint8_t place; /* where it last lifted or dropped */
    uint8_t seeds;
    bool lapped; /* where the rules ask for it: this move has dropped a seed in its store */
} Hand;

typedef struct {
    uint8_t seeds[PITS_HOLES];
    HoleSet absent;  /* from this size of board */
    HoleSet burnt;   /* out of this round, and so empty */
    HoleSet ngacang; /* only their owner sows into them, and their seeds stay to the round's end */
    uint8_t sowing;  /* a Sowing */
    uint8_t seat;    /* who moves; 0 once the round is over */

    /* In the race both sow at once. Between moves the hand of `seat` is then choosing, and the
     * other is not idle. */
    Hand hands[SEATS];
} PitBoard;

STATE_HOLDS(PitBoard, pits);

/* When a round is over. Each player then banks what is left in their own row. */
typedef enum {
    UNTIL_BOTH_EMPTY, /* so a player without seeds passes */
    UNTIL_MOVER_EMPTY,
    UNTIL_EITHER_EMPTY,
} RoundLength;

typedef struct {
    /* The holes that `seat` banks when its last seed lies alone in the small `hole`; or none. */
    HoleSet (*capture)(const PitBoard *board, int seat, int hole);

    bool needs_lap; /* only a move that has dropped a seed in its store may capture */
    bool relays;    /* a last seed on other seeds lifts them all; else it ends the turn */
    RoundLength length;
} SowingRules;

extern const SowingRules SOWING_RULES[SOWINGS];

/* What becomes of the holes that a player cannot fill for the next round. */
typedef enum {
    REFILL_BURN,
    REFILL_NGACANG, /* up to three share the surplus, and the rest are burnt */
    REFILL_FRESH,   /* there are none: the seeds are shared out equally again */
} Refill;

/* `seat` is the mover unless told otherwise. In the race both seats have steps, and a beat begins
 * with seat 0's drop and then seat 1's. */
typedef enum {
    PITS_LIFT,  /* `amount` seeds leave hole `place` for the hand */
    PITS_DROP,  /* one seed falls in `place`, and `amount` stay in the hand */
    PITS_RELAY, /* as PITS_LIFT, from the hole where the last seed fell */
    PITS_SHOOT, /* `amount` seeds are captured, by a last seed in the mover's own hole `place` */
    PITS_CARRY, /* the same in a hole of the other player's, which is mikul */
    PITS_AGAIN, /* the last seed fell in the store `place`, and the mover goes on */
    PITS_STOP,  /* the last seed fell in `place`, which now holds `amount`, and the turn ends */
    PITS_PASS,  /* `seat` has no seeds, and passes */
    PITS_SWEEP, /* the round ends, and `seat` banks the `amount` seeds left, in store `place` */
    PITS_SEAL,  /* `seat` has chosen in secret; `place` is only its store */
    PITS_TIE,   /* both went out of the race on the same beat, so both choose again */

    /* Between rounds. */
    PITS_SHARE,   /* both stores hold `amount` again; `seat` had more, and `place` is its store */
    PITS_FILL,    /* `amount` seeds go from the store into hole `place` */
    PITS_NGACANG, /* the same, and the hole is ngacang */
    PITS_BURN,    /* hole `place` cannot be filled */
} PitStep;

PitBoard pits_start(Sowing sowing, int columns, int per_hole);

/* Makes the next turn a race. Both sides must have seeds, and no hole may be burnt or ngacang. */
void pits_begin_race(PitBoard *board);

Status pits_status(const PitBoard *board);
void pits_moves(const PitBoard *board, MoveList *moves);

/* `move` must be legal. `trace` may be NULL. */
void pits_apply(PitBoard *board, Move move, Trace *trace);

/* Moves the seeds as one step of a trace says. It keeps each hand's `place` and `seeds` too. */
void pits_replay(PitBoard *board, Step step);

/* The holes that a PITS_SHOOT or PITS_CARRY empties, on the board as it was before that step. */
HoleSet pits_captured(const PitBoard *board, Step step);

/* Applies the pass or the ending that is due if a row is empty. */
void pits_settle(PitBoard *board, Trace *trace);

/* Refills the holes from the stores after a round. False if a player cannot fill one. */
bool pits_refill(PitBoard *board, Refill refill, int per_hole, int starter, Trace *trace);

/* The seeds that a seat has to play: those in its small holes, unless they are ngacang. */
int pits_side(const PitBoard *board, int seat);

/* The seeds that a seat is sure of: those in its store and its ngacang holes. */
int pits_banked(const PitBoard *board, int seat);

/* All of them: in holes, stores and hands. */
int pits_seeds(const PitBoard *board);

/* Those that both seats have to play. */
static inline int pits_in_play(const PitBoard *board)
{
    return pits_side(board, 0) + pits_side(board, 1);
}

/* The seeds in a row that is held as a word, a byte to a hole. The product adds all eight bytes
 * into the top one. */
static inline int pits_row_sum(uint64_t row)
{
    return (int)(row * UINT64_C(0x0101010101010101) >> 56);
}

static inline int pits_store(int seat)
{
    return seat * PITS_HOLES_EACH + PITS_COLUMNS;
}

static inline int pits_owner(int hole)
{
    return hole / PITS_HOLES_EACH;
}

static inline int pits_facing(int hole)
{
    return 2 * PITS_COLUMNS - hole;
}

static inline int pits_hole(int seat, int column)
{
    return seat == 0 ? column : pits_facing(column);
}

static inline int pits_column(int hole)
{
    return pits_owner(hole) == 0 ? hole : pits_facing(hole);
}

static inline bool pits_is_store(int hole)
{
    return hole == pits_store(pits_owner(hole));
}

/* A seat's small holes, on the largest board. */
static inline HoleSet pits_row(int seat)
{
    return (HoleSet)((bit(PITS_COLUMNS) - 1) << seat * PITS_HOLES_EACH);
}

static inline const SowingRules *pits_rules(const PitBoard *board)
{
    return &SOWING_RULES[board->sowing];
}

static inline int pits_columns(const PitBoard *board)
{
    return bits_first(board->absent | bit(pits_store(0)));
}

static inline bool pits_exists(const PitBoard *board, int hole)
{
    return !bits_has(board->absent, hole);
}

static inline bool pits_is_burnt(const PitBoard *board, int hole)
{
    return bits_has(board->burnt, hole);
}

static inline bool pits_is_ngacang(const PitBoard *board, int hole)
{
    return bits_has(board->ngacang, hole);
}

/* The seeds in a small hole that can be lifted or captured. */
static inline int pits_loose(const PitBoard *board, int hole)
{
    return pits_is_ngacang(board, hole) ? 0 : board->seeds[hole];
}

/* The holes that a seat's hand passes over. */
static inline HoleSet pits_skipped(const PitBoard *board, int seat)
{
    return (HoleSet)(board->absent | board->burnt | (board->ngacang & pits_row(!seat)) |
                     bit(pits_store(!seat)));
}

/* The next hole round the board that is not one of `skipped`. */
static inline int pits_next(int hole, HoleSet skipped)
{
    do
        hole = (hole + 1) % PITS_HOLES;
    while (bits_has(skipped, hole));
    return hole;
}

static inline bool pits_in_race(const PitBoard *board)
{
    return board->hands[0].task != HAND_IDLE;
}

/* Whether the move to come is one of two that are chosen unseen by each other. */
static inline bool pits_both_choose(const PitBoard *board)
{
    return pits_in_race(board) && board->hands[!board->seat].task != HAND_SOWING;
}

static inline int pits_lead(const PitBoard *board, int seat)
{
    return pits_banked(board, seat) - pits_banked(board, !seat);
}

#endif

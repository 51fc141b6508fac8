/* The search for Kalah. With no relays a turn is short and a round is long, so it is plain depth
 * first, and a small network says which move to try first. That runs for nearly every node, so it
 * has a single layer, and is not one of ai/network.h. */
#ifndef PAPAN_AI_MANCALA_KALAH_H
#define PAPAN_AI_MANCALA_KALAH_H

#include "ai/book.h"
#include "ai/budget.h"
#include "table.h"

/* The network adds up a vector of units for each hole, chosen by the seeds in it. The first half of
 * the units that end above 0 count for the mover, and the second half against. In
 * assets/networks/kalahN.net, for N holes a side, each weight is a signed 16-bit number of
 * KALAH_SEED-ths of a seed, high byte first, in the order [side][hole][seeds][unit]. The mover's
 * side is first, holes are in sowing order, and the last number of seeds stands for more too. */
enum { KALAH_UNITS = 32, KALAH_COUNTS = 16, KALAH_SEED = 128 };

/* The two rows as words, with a byte for each hole in sowing order, from the lowest byte up. */
typedef struct {
    uint64_t own, other;
} KalahRows;

/* What sowing one hole does. */
typedef struct {
    KalahRows added; /* the lifted seeds are taken off as well */
    uint8_t banked;  /* in the store, or in ngacang holes */
    uint8_t last; /* the mover's hole where the last seed falls; else the byte that is always 0 */
    bool again;
} Handful;

/* One board, as each seat sows it. */
typedef struct {
    Handful handfuls[SEATS][PITS_COLUMNS][PITS_SEEDS_MAX + 1];
    uint64_t to_store[SEATS]; /* in each hole's byte, the handful that ends in the store */
    uint64_t marks[SEATS];    /* as in a Ring */
    int columns;
} KalahBoard;

void kalah_board_init(KalahBoard *kalah, const PitBoard *board);

/* As the mover sees them, without the seeds of ngacang holes. */
KalahRows kalah_rows(const PitBoard *board);

/* A move that holds the other player below `quota` more seeds, or MOVE_NONE. The answer means
 * nothing once the budget is spent. */
Move kalah_holding_move(const KalahBoard *kalah, const PitBoard *board, int quota,
                        BoundsTable *table, Budget *budget);

/* The book is for the usual board, with no hole burnt or ngacang. It counts only the seeds in play,
 * and names a move as seat 0 would. */
enum { KALAH_BOOK_COLUMNS = 6, KALAH_BOOK_PER_HOLE = 4, KALAH_BOOK_KEY_SIZE = 8 };

/* False if the book cannot hold this position. */
bool kalah_book_key(const PitBoard *board, BookKey *key);

/* Turns the book's move into the mover's, and back. */
static inline Move kalah_move_for(const PitBoard *board, int move)
{
    return (Move)(board->seat == 0 ? move : pits_columns(board) - 1 - move);
}

#endif

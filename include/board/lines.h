/* Lines: two players fill cells, and whoever first fills a whole line wins.
 *
 * A cell is row * 8 + column on every size of board, with row 0 at the bottom. A move is a cell
 * or, under gravity, a column. */
#ifndef PAPAN_BOARD_LINES_H
#define PAPAN_BOARD_LINES_H

#include "base/bits.h"
#include "board/state.h"

enum { LINES_STRIDE = 8, LINES_CELLS = 64, LINES_MAX = 130, LINES_PER_CELL = 16 };

#define BOTTOM_ROW UINT64_C(0xFF)
#define LEFT_COLUMN UINT64_C(0x0101010101010101)
#define ODD_ROWS UINT64_C(0x00FF00FF00FF00FF) /* counting from 1, as players do */
#define EVEN_ROWS (~ODD_ROWS)

typedef enum {
    LAYOUT_THREE,       /* 3x3, three in a row */
    LAYOUT_FOUR,        /* 8x8, four in a row */
    LAYOUT_DROP,        /* the same, with gravity */
    LAYOUT_DROP_7X6,    /* the same, on seven columns and six rows */
    LAYOUT_FIVE,        /* 8x8, five in a row */
    LAYOUT_EDGE,        /* 8x8, four across or down, or a whole diagonal of four or more */
    LAYOUT_EIGHT,       /* 8x8, eight in a row */
    LAYOUT_DROP_OTHERS, /* the first of the other sizes with gravity: see lines_drop_layout() */
} LayoutId;

/* A board with gravity has from 4 to 8 columns, and from 4 to 8 rows. */
enum { DROP_SIDE_MIN = 4, DROP_SIDES = 5, DROP_SIZES = DROP_SIDES * DROP_SIDES };

enum { LAYOUTS = LAYOUT_DROP_OTHERS + DROP_SIZES - 2 };

typedef struct {
    int width, height;
    int run; /* the length of a line, or of the shortest where diagonals are whole */
    bool whole_diagonals;
    bool gravity;
    bool early_draw; /* drawn once every line holds both symbols, rather than when full */
    uint64_t cells;
    int line_count;
    uint64_t lines[LINES_MAX];
    struct {
        uint8_t count;
        uint8_t at[LINES_PER_CELL]; /* indices into `lines` */
    } through[LINES_CELLS];
} Layout;

typedef struct {
    uint64_t stones[SEATS];
    uint32_t layout; /* a LayoutId */
    uint16_t phase;  /* a Phase */
    uint16_t seat;   /* as in Status */
} LineBoard;

STATE_HOLDS(LineBoard, lines);

/* The only step: `seat` put a stone on the cell `place`. */
enum { LINES_PLACE };

const Layout *lines_layout(LayoutId id);

/* The layout with gravity on a board of that size, which must exist. */
LayoutId lines_drop_layout(int width, int height);

LineBoard lines_start(LayoutId id);
Status lines_status(const LineBoard *board);

/* The cells on which the next stone could come to rest, were the game going on. */
uint64_t lines_playable(const LineBoard *board);
void lines_moves(const LineBoard *board, MoveList *moves);

/* The cell that `move` would fill, or -1 if there is none. */
int lines_target(const LineBoard *board, Move move);
Move lines_move_to(const LineBoard *board, int cell);

/* `move` must be legal. `trace` may be NULL. */
void lines_apply(LineBoard *board, Move move, Trace *trace);

/* Works out the status of a board whose stones were set directly. */
void lines_settle(LineBoard *board);

/* The cells of every line that `seat` has filled. */
uint64_t lines_filled(const LineBoard *board, int seat);

/* The empty cells, playable or not, with which `seat` would fill a line. */
uint64_t lines_threats(const LineBoard *board, int seat);

/* A symmetry is one of the ways to turn or mirror a board without changing its game. They are
 * numbered from 0, which changes nothing. */
int lines_symmetries(const Layout *layout);

/* Under gravity this serves for a move too, since a column reads as its lowest cell. */
int lines_turn_cell(const Layout *layout, int cell, int symmetry);
LineBoard lines_turn(const LineBoard *board, int symmetry);

/* The first symmetry that makes seat 0's stones least as a number, and then seat 1's. So all the
 * images of a board are turned into the same one. */
int lines_least_symmetry(const LineBoard *board);

static inline int lines_cell(int column, int row)
{
    return row * LINES_STRIDE + column;
}

static inline uint64_t lines_taken(const LineBoard *board)
{
    return board->stones[0] | board->stones[1];
}

/* Whether every stone is on the bottom row or on another, as if it had fallen. */
static inline bool lines_all_at_rest(const LineBoard *board)
{
    return (lines_taken(board) >> LINES_STRIDE & ~lines_taken(board)) == 0;
}

/* The board after a legal move. */
static inline LineBoard lines_after(LineBoard board, Move move)
{
    lines_apply(&board, move, NULL);
    return board;
}

enum { LINES_VACANT = -1 };

/* The seat whose stone is on a cell, or LINES_VACANT. */
static inline int lines_owner(const LineBoard *board, int cell)
{
    if (bits_has(board->stones[0], cell))
        return 0;
    return bits_has(board->stones[1], cell) ? 1 : LINES_VACANT;
}

/* As a board with gravity fills, the odd rows fall to the first player and the even ones to the
 * second, unless the columns beside any one column hold an odd number of cells. */
static inline int lines_seat_of_odd_rows(const Layout *layout)
{
    return (layout->width - 1) * layout->height % 2;
}

/* The rows that fall to `seat`. */
static inline uint64_t lines_rows_of(const LineBoard *board, int seat)
{
    return seat == lines_seat_of_odd_rows(lines_layout(board->layout)) ? ODD_ROWS : EVEN_ROWS;
}

#endif

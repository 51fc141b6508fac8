/* Tiles: fifteen numbered tiles slide on a 4x4 board until they stand in reading order.
 *
 * Cells are 0 to 15 in reading order, so tile t is home on cell t - 1. A move is a tile. */
#ifndef PAPAN_BOARD_TILES_H
#define PAPAN_BOARD_TILES_H

#include "board/state.h"

enum { TILES_SIDE = 4, TILES_CELLS = 16, TILES_BLANK = 0 };

typedef struct {
    uint8_t at[TILES_CELLS]; /* the tile on each cell */
} TileBoard;

STATE_HOLDS(TileBoard, tiles);

/* The only step: tile `amount` left the cell `place` for the blank. */
enum { TILES_SLIDE };

TileBoard tiles_goal(void);
Status tiles_status(const TileBoard *board);

/* The tiles beside the blank; none once the board is solved. */
void tiles_moves(const TileBoard *board, MoveList *moves);

/* The tile must be beside the blank. `trace` may be NULL. */
void tiles_apply(TileBoard *board, Move tile, Trace *trace);

/* The cell that holds a tile, or the blank. */
int tiles_find(const TileBoard *board, int tile);

/* How many pairs of tiles stand in the wrong order, in reading order. */
int tiles_inversions(const TileBoard *board);
bool tiles_solvable(const TileBoard *board);

/* The rows and columns between every tile and its home, added up. */
int tiles_manhattan(const TileBoard *board);

/* The rows plus the columns between two cells. */
int tiles_distance(int from, int to);

#endif

#include "board/tiles.h"

#include <stdlib.h>

TileBoard tiles_goal(void)
{
    return (TileBoard){{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, TILES_BLANK}};
}

Status tiles_status(const TileBoard *board)
{
    TileBoard goal = tiles_goal();
    return (Status){memcmp(board, &goal, sizeof goal) == 0 ? PHASE_SOLVED : PHASE_TURN, 0};
}

int tiles_find(const TileBoard *board, int tile)
{
    int cell = 0;
    while (cell < TILES_CELLS - 1 && board->at[cell] != tile)
        cell++;
    return cell;
}

int tiles_distance(int from, int to)
{
    return abs(from / TILES_SIDE - to / TILES_SIDE) + abs(from % TILES_SIDE - to % TILES_SIDE);
}

void tiles_moves(const TileBoard *board, MoveList *moves)
{
    moves->count = 0;
    if (tiles_status(board).phase == PHASE_SOLVED)
        return;
    int blank = tiles_find(board, TILES_BLANK);
    for (int cell = 0; cell < TILES_CELLS; cell++) {
        if (tiles_distance(cell, blank) == 1)
            moves->at[moves->count++] = board->at[cell];
    }
}

void tiles_apply(TileBoard *board, Move tile, Trace *trace)
{
    int from = tiles_find(board, tile);
    board->at[tiles_find(board, TILES_BLANK)] = tile;
    board->at[from] = TILES_BLANK;
    trace_add(trace, TILES_SLIDE, 0, from, tile);
}

int tiles_inversions(const TileBoard *board)
{
    int inversions = 0;
    for (int cell = 0; cell < TILES_CELLS; cell++) {
        for (int later = cell + 1; later < TILES_CELLS; later++)
            inversions += board->at[later] != TILES_BLANK && board->at[later] < board->at[cell];
    }
    return inversions;
}

/* A slide across changes neither number. A slide up or down passes three tiles and changes the
 * blank's row, so it flips the parity of both. Their sum is odd at the goal. */
bool tiles_solvable(const TileBoard *board)
{
    int blank_row = tiles_find(board, TILES_BLANK) / TILES_SIDE;
    return (tiles_inversions(board) + blank_row) % 2 == 1;
}

int tiles_manhattan(const TileBoard *board)
{
    int sum = 0;
    for (int cell = 0; cell < TILES_CELLS; cell++)
        sum += board->at[cell] == TILES_BLANK ? 0 : tiles_distance(cell, board->at[cell] - 1);
    return sum;
}

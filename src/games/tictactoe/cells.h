/* Tic-tac-toe numbers its cells 1 to 9 in reading order. */
#ifndef PAPAN_GAMES_TICTACTOE_CELLS_H
#define PAPAN_GAMES_TICTACTOE_CELLS_H

#include "../lines/line_game.h"

enum { SIDE = 3, CELLS = SIDE * SIDE };

static inline Move cell_numbered(int number)
{
    return (Move)lines_cell((number - 1) % SIDE, SIDE - 1 - (number - 1) / SIDE);
}

static inline int number_of(Move cell)
{
    return (SIDE - 1 - cell / LINES_STRIDE) * SIDE + cell % LINES_STRIDE + 1;
}

#endif

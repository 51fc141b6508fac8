#ifndef PAPAN_GAMES_PUZZLE_H
#define PAPAN_GAMES_PUZZLE_H

#include "board/tiles.h"
#include "games/game.h"

/* notation.c */
bool puzzle_read_state(State *state, const char *text, Phrase *why);
int puzzle_count_cells(const char *line);

/* picture.c */
Size puzzle_measure(const State *state, Size room);
void puzzle_draw(Canvas *canvas, Rect rect, const Scene *scene);

/* editor.c */
extern const Editor PUZZLE_EDITOR;

/* The cell one step from `cell`, or -1 off the board. */
static inline int cell_beside(int cell, Point step)
{
    int column = cell % TILES_SIDE + step.x;
    int row = cell / TILES_SIDE + step.y;
    bool inside = column >= 0 && column < TILES_SIDE && row >= 0 && row < TILES_SIDE;
    return inside ? row * TILES_SIDE + column : -1;
}

static inline Point step_toward(int from, int to)
{
    return (Point){clamp(to % TILES_SIDE - from % TILES_SIDE, -1, 1),
                   clamp(to / TILES_SIDE - from / TILES_SIDE, -1, 1)};
}

#endif

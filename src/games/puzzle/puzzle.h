#ifndef PAPAN_GAMES_PUZZLE_H
#define PAPAN_GAMES_PUZZLE_H

#include "board/tiles.h"
#include "games/game.h"

enum { PREFER_COLOURS, PREFER_LETTERS, PREFER_ARROWS };
enum { COLOURS_ROWS, COLOURS_FRINGE, COLOURS_HOME };

/* rules.c */
int puzzle_side(const Choices *variant);
Choices puzzle_variant_of(const State *state);

/* The way that the tile goes. In the order of Direction. */
extern const Directions PUZZLE_DIRECTIONS;

/* forms.c */
Phrase puzzle_write_state(const State *state);
Phrase puzzle_name_goal(const State *state);
bool puzzle_read_state(State *state, const char *text, Phrase *why);

/* method.c */
extern const Method PUZZLE_METHOD;
extern const Topic *const PUZZLE_TOPICS[];

Idea puzzle_idea(const State *state, Move tile);

/* picture.c */
Size puzzle_measure(const State *state, Size room);
void puzzle_draw(Canvas *canvas, Rect rect, const Scene *scene);

/* editor.c */
extern const Editor PUZZLE_EDITOR;

#endif

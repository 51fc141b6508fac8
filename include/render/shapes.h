/* Boxes, grids, large digits and figures. */
#ifndef PAPAN_RENDER_SHAPES_H
#define PAPAN_RENDER_SHAPES_H

#include "render/canvas.h"

typedef enum { BORDER_ROUND, BORDER_DOUBLE } Border;

typedef enum {
    FIGURE_DISC,
    FIGURE_RING,
    FIGURE_CROSS,
    FIGURE_SQUARE,
    FIGURE_TRIANGLE,
    FIGURE_HEART,
} Figure;

enum { FIGURES = FIGURE_HEART + 1 };

void draw_box(Canvas *canvas, Rect rect, Border border, Role ink);

/* The lines round and between cells of the size `cell`. Without `framed`, only those between. */
void draw_grid(Canvas *canvas, Point corner, Size cells, Size cell, bool framed, Role ink);

/* Brackets in the first and last columns of `rect`: corners, if it is tall enough for them. */
void draw_brackets(Canvas *canvas, Rect rect, Role ink);

/* The figure as one character. */
uint32_t figure_glyph(Figure figure);

/* A figure made of whole cells, for the charsets that have no part blocks. It is as large as fits,
 * in the middle of `rect`. `glyph` stands for it where there is too little room. */
void draw_coarse(Canvas *canvas, Rect rect, Figure figure, uint32_t glyph, Role ink);

/* Digits of three dots by five, in the middle of `rect`. A dot is `scale` half blocks square, so
 * the charset must have those. */
void draw_digits(Canvas *canvas, Rect rect, const char *digits, int scale, Role ink);

/* ---- Smooth edges, made of eighth and quarter blocks, which need CHARSET_UNICODE ---- */

/* A figure that nearly fills `rect`, which is at least 5x2, on whatever paper is there. */
void draw_smooth(Canvas *canvas, Rect rect, Figure figure, Role ink);

/* One cell of any other shape. `covered` is 8x8 samples: a byte to a row from the top, a bit to a
 * column from the left. */
void draw_nearest_block(Canvas *canvas, int x, int y, uint64_t covered, Role ink);

#endif

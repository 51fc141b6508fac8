/* Text on a canvas. */
#ifndef PAPAN_RENDER_WRITING_H
#define PAPAN_RENDER_WRITING_H

#include "render/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* In columns. */
int text_width(const Canvas *canvas, const char *text);

/* One line on the first row of `rect`, cut with an ellipsis if too long. Returns where it went. */
Rect write_line(Canvas *canvas, Rect rect, Align align, Role ink, const char *text);

/* Text wrapped at spaces. Returns the rows that it needs, which may be more than `rect` has; a
 * rectangle of no height only measures. */
int write_wrapped(Canvas *canvas, Rect rect, Align align, Role ink, const char *text);

/* How many rows `text` needs at a width. */
int text_height(Canvas *canvas, int width, const char *text);

#endif

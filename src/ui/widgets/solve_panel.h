/* The figures of a solve against the clock. */
#ifndef PAPAN_UI_WIDGETS_SOLVE_PANEL_H
#define PAPAN_UI_WIDGETS_SOLVE_PANEL_H

#include "render/canvas.h"
#include "store/times.h"

typedef struct {
    const Play *play;
    int ply;
    Millis elapsed;
    bool running;       /* the time is then shown to a tenth */
    const Times *times; /* or NULL */
} SolveFigures;

/* The clock, the pace, the splits and the player's times: as many as fit, in a frame if that does.
 */
void solve_panel_draw(Canvas *canvas, Rect rect, const SolveFigures *figures);

/* A chart of the recent times, with the best marked. There must be some. */
void times_plot(Canvas *canvas, Rect rect, const Times *times);

#endif

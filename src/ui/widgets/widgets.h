/* Small parts that several screens use. */
#ifndef PAPAN_UI_WIDGETS_H
#define PAPAN_UI_WIDGETS_H

#include "base/clock.h"
#include "games/view.h"
#include "render/canvas.h"

/* Moves `*selected` among `count` rows by an arrow, a page key, Home or End. False for others. */
bool list_steer(int *selected, int count, int page, Key key);

/* Describes those keys, as a screen's `notes`. */
extern const KeyNote LIST_NOTES[];

/* Moves `*ply` along a line of moves by an arrow, Home or End. False for other keys. */
bool ply_steer(int *ply, int last, Key key);
extern const KeyNote PLY_NOTES[];
/* The first row to show, as near to `first` as keeps `selected` in sight. */
int list_scroll(int first, int selected, int count, int rows);

/* A row that can be clicked, as item `item`. The selected one has a mark, and the caret. */
void list_draw_row(Canvas *canvas, Rect row, const char *text, bool selected, int item);

/* Arrows in the last column where there is more above or below. A click on one presses `up` or
 * `down`. */
void list_draw_more(Canvas *canvas, Rect rect, int first, int count, Key up, Key down);

/* A row of tabs, which are items 0 on; where they do not fit, only the chosen one, with arrows. */
void tabs_draw(Canvas *canvas, Rect row, const char *const names[], int count, int chosen);

/* The tab that a key leads to. */
int tabs_steer(int chosen, int count, Key key);

/* Adds a character to a text field, or rubs one out. */
void field_type(char *text, size_t size, Key key);

/* Shows the end of the text, or `placeholder` if there is none. */
void field_draw(Canvas *canvas, Rect row, const char *text, const char *placeholder, bool active);

/* "1,234,567", "36 MB" and "< 1 ms". */
Phrase format_count(uint64_t count);
Phrase format_bytes(size_t bytes);
Phrase format_duration(Millis time);

/* ---- Framed panels, and the small things that go in them ---- */

/* What its frame takes from a panel. */
enum { PANEL_FRAME_ROWS = 2, PANEL_FRAME_COLUMNS = 4 };

/* A frame with `title` at the left of its top edge and, if it fits, `corner` at the right. Either
 * may be empty. Returns the room inside, less a column of air at each side. */
Rect panel_draw(Canvas *canvas, Rect rect, const char *title, const char *corner);

/* A titled line across a panel. `row` is a row of what panel_draw() returned. */
void panel_divide(Canvas *canvas, Rect row, const char *title);

/* A label at the left of the first row of `rect`, and a value at its right. Returns the rest of
 * `rect`, and draws nothing if there is no row left. */
Rect panel_figure(Canvas *canvas, Rect rect, const char *label, const char *value);

/* A bar that fills `part` of `whole` of the row. Any part above 0 shows. */
void meter_draw(Canvas *canvas, Rect row, int64_t part, int64_t whole, Role ink);

/* A band of colour with `text` in its middle. `ink` is a role that brings its own surface.
 * Returns where the text begins. */
Point banner_draw(Canvas *canvas, Rect rect, Role ink, const char *text);

#endif

/* What every screen has in common: a title on top, the body, and messages above the footer. */
#ifndef PAPAN_UI_FRAME_H
#define PAPAN_UI_FRAME_H

#include "../app.h"
#include "render/canvas.h"

typedef struct {
    App *app;
    Canvas *canvas;
    Rect body;
    Rect board; /* once frame_board() has drawn one */
    int floor;  /* messages may rise to this row without hiding anything */
} Frame;

typedef struct {
    Phrase text;
    Role ink;   /* one that brings its own surface makes the message a banner */
    bool vital; /* where two do not fit, the other is cut short */
} Message;

/* Draws the title row. `corner` goes at its right end. */
Frame frame_open(App *app, Canvas *canvas, const char *title, const char *corner);
bool frame_corner_fits(const Canvas *canvas, const char *title, const char *corner);

/* A game's sample position, under the rules of `setup` if it can arise there. */
Scene frame_sample(const App *app, const Setup *setup);

/* A board that is only to be looked at. False, with nothing drawn, if it does not fit. */
bool frame_picture(Canvas *canvas, Rect room, const Game *game, const Scene *scene);

/* Draws the board as large as it can be beside a panel of at least that size or, if the game is a
 * wide one, above it. Returns the panel, which the smallest windows may leave without rows. */
Rect frame_board(Frame *frame, const Game *game, const Scene *scene, Size panel);

/* The rows that are left for messages, and the rows that one would take. */
int frame_message_rows(const Frame *frame);
int frame_text_rows(const Frame *frame, const char *text);

/* Returns where the last of them begins. One that is cut short ends in the key that shows it all.
 */
Point frame_say(const Frame *frame, Message upper, Message lower);

static inline Message message(Role ink, const char *text)
{
    return (Message){phrase("%s", text), ink, false};
}

static inline Message vital_message(Role ink, const char *text)
{
    return (Message){phrase("%s", text), ink, true};
}

#endif

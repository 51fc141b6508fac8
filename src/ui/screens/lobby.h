/* What the screens of the course, training and the daily set share: each sets out a series for one
 * person, and leads to its challenges. */
#ifndef PAPAN_UI_LOBBY_H
#define PAPAN_UI_LOBBY_H

#include "../widgets/frame.h"

/* Such a screen begins with one of these. */
typedef struct {
    Screen screen;
    Series series;
    Attempts attempts;
    Phrase damage; /* to their file, which is told on this visit only */
    bool stale;    /* the person or the attempts have changed, and the screen has yet to notice */
} Lobby;

/* `series` may be NULL, for one of that kind as the menu offers it. */
void *lobby_push(App *app, const ScreenType *type, SeriesKind kind, const Series *series);

/* For a ScreenType. */
void lobby_reveal(void *self);
void lobby_close(void *self);

extern const Binding LOBBY_BINDINGS[];

/* With the person's name in the corner. */
Frame lobby_frame(const Lobby *lobby, Canvas *canvas, const char *title);

#endif

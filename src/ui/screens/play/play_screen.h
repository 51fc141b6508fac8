/* The play screen, for any game. It presents the host's view, and keeps only what is its own. */
#ifndef PAPAN_UI_PLAY_SCREEN_H
#define PAPAN_UI_PLAY_SCREEN_H

#include "../../widgets/frame.h"
#include "../screens.h"

typedef struct {
    Screen screen;
    Host *host; /* the app's, or in an analysis or a challenge its own */
    Selection selection;
    Message remark;          /* an answer to the last key */
    const ActionRow *chosen; /* while its question is asked */
    Path file;               /* the one being saved to */
    Millis confetti_began;   /* or NEVER */
} PlayScreen;

/* play.c: what a game, the analysis board and a challenge share. */
PlayScreen *play_screen_push(App *app, const ScreenType *type, Host *host);
void play_screen_key(void *self, Key key);
bool play_screen_claims(const void *self, Key key);
void play_screen_click(void *self, Target target);
const KeyNote *play_screen_notes(const void *self);

/* For a screen with a host of its own, since the app lets time pass only in the one that it has. */
void play_screen_advance(PlayScreen *screen, bool celebrates);
void play_screen_close_host(void *self);

/* Shows the reason if the host refuses. */
bool play_screen_act(PlayScreen *screen, Action action);

/* The same, but only to ask whether it would. */
bool play_screen_may(PlayScreen *screen, ActionKind kind);

/* commands.c */
void play_screen_obey(void *self, ActionKind kind);

/* analysis_draw.c. A move in its tree is the item ply * ANALYSIS_ITEM_MOVES + move. */
enum { ANALYSIS_ITEM_MOVES = MOVE_NEXT_ROUND + 1 };
void analysis_draw(void *self, Canvas *canvas);

/* draw.c */
void play_screen_draw(void *self, Canvas *canvas);
Scene play_screen_scene(const PlayScreen *screen);

/* clocks.c */
Rect play_clock_draw(Canvas *canvas, Rect row, const HostView *view, int seat);
Frame play_clocks_open_frame(App *app, Canvas *canvas, const HostView *view, Phrase title);
void play_clocks_wake(App *app, const HostView *view);

/* side.c: the panels beside the board, or under a wide one. */
Size play_side_size(Rect body);
void play_side_draw(const PlayScreen *screen, Canvas *canvas, Rect side, const Scene *scene);

/* Whether a lesson would be in place now: this is a game, and it is yet to start. */
bool play_screen_offers_lesson(const PlayScreen *screen);

static inline Host *screen_host(const void *self)
{
    return ((const PlayScreen *)self)->host;
}

static inline HostView screen_view(const void *self)
{
    return host_view(screen_host(self));
}

static inline const Game *screen_game(const void *self)
{
    return host_play(screen_host(self))->setup.game;
}

#endif

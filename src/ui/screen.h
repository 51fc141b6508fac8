/* What a screen is. Its struct begins with a Screen, and its functions get that as `self`. */
#ifndef PAPAN_UI_SCREEN_H
#define PAPAN_UI_SCREEN_H

#include "host/host.h"

/* One table of these drives a screen's keys, its footer and its help. */
typedef struct {
    Key key;
    KeyNote note;
    void (*act)(void *self);
    Offer (*offer)(const void *self); /* NULL for always */
} Binding;

/* All but `size` and `draw` are optional. */
typedef struct {
    size_t size;
    void (*draw)(void *self, Canvas *canvas);
    void (*tick)(void *self);   /* time has passed, or something has happened */
    void (*reveal)(void *self); /* it has come to the top */
    void (*close)(void *self);
    void (*hear)(void *self, HostEvent event); /* told whether or not the screen is on top */

    const Binding *bindings;                       /* closed by an entry of zeroes */
    const Binding *shared_bindings;                /* likewise: those of a family of screens */
    void (*key)(void *self, Key key);              /* any key that is not bound */
    const KeyNote *notes;                          /* describe those */
    const KeyNote *(*notes_now)(const void *self); /* in their place, where they change */
    void (*click)(void *self, Target target);
    void (*paste)(void *self, const char *text); /* else a paste can only fill a text field */
    bool (*typing)(const void *self);            /* whether letters are text just now */
    bool (*claims)(const void *self, Key key);   /* it goes to `key` as typed, whatever is bound */
    const Game *(*game)(const void *self);       /* whose rules the help opens at */
    Choices (*variant)(const void *self); /* and which of them, if not those of the host's game */

    /* A screen with a board takes its keys from the actions of that board's host. */
    Host *(*host)(const void *self);
    void (*obey)(void *self, ActionKind kind);

    bool overlay;  /* the screen below shows round it */
    bool is_aside; /* the game's clocks run on under it, as they do under an overlay */
    bool coaches;  /* its words may need looking up */
    bool scrolls;  /* the wheel stands for the arrows */
} ScreenType;

typedef struct App App;
typedef struct Screen Screen;

struct Screen {
    const ScreenType *type;
    App *app;
    const Binding *common_bindings; /* those that work on every screen */
    Screen *below;
    bool closed; /* it is freed once the event in hand has been dealt with */
};

static inline void screen_close(void *self)
{
    ((Screen *)self)->closed = true;
}

static inline App *screen_app(const void *self)
{
    return ((const Screen *)self)->app;
}

static inline bool screen_typing(const Screen *screen)
{
    return screen->type->typing && screen->type->typing(screen);
}

static inline bool screen_claims(const Screen *screen, Key key)
{
    return screen->type->claims && screen->type->claims(screen, key);
}

#endif

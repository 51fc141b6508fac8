/* Colours by role. Drawing code names a role; a file in assets/themes/ says how it looks. */
#ifndef PAPAN_RENDER_THEME_H
#define PAPAN_RENDER_THEME_H

#include "base/text.h"

typedef enum {
    /* On the terminal's own background, dark or light. */
    ROLE_TEXT,
    ROLE_FAINT,
    ROLE_STRONG,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_SELECTED,
    ROLE_FIRST, /* the players' colours, which must show on felt too */
    ROLE_SECOND,
    /* Surfaces. A theme may leave them unpainted, and they are then drawn as outlines. */
    ROLE_FELT,
    ROLE_GLORY,
    ROLE_WOOD,
    ROLE_HOLLOW,
    ROLE_LIT,
    ROLE_TILE,
    ROLE_HOME,
    /* On those surfaces. */
    ROLE_GRID,
    ROLE_CHALK,
    ROLE_MARK,
    ROLE_TIP,
    ROLE_GRAIN,
    ROLE_CARVING,
    ROLE_SHELL,
    ROLE_NUMBER,
} Role;

enum { ROLES = ROLE_NUMBER + 1, THEMES_MAX = 16, COLOUR_DEFAULT = -1 };

typedef struct {
    int16_t colour; /* an index into the terminal's palette, or COLOUR_DEFAULT */
    bool bold, dim, reverse;
} Look;

typedef struct {
    Look looks[ROLES];
    Phrase about;
} Theme;

int theme_list(const char *names[THEMES_MAX]);

/* The theme as a terminal with that many colours can show it. False if the file has a fault. */
bool theme_load(Theme *theme, const char *name, int colours);

static inline bool role_is_surface(Role role)
{
    return role >= ROLE_FELT && role <= ROLE_HOME;
}

static inline Role role_of_seat(int seat)
{
    return seat == 0 ? ROLE_FIRST : ROLE_SECOND;
}

#endif

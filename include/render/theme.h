/* Colours by role. Drawing code names a role; a file in assets/themes/ says how it looks. */
#ifndef PAPAN_RENDER_THEME_H
#define PAPAN_RENDER_THEME_H

#include "base/text.h"

typedef enum {
    /* Text on the terminal's own background. */
    ROLE_TEXT,
    ROLE_FAINT,
    ROLE_STRONG,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_FIRST, /* the players */
    ROLE_SECOND,
    /* Shapes on that background, too weak for text. */
    ROLE_LINE,     /* frames and axes */
    ROLE_ORNAMENT, /* the logo, and bars */
    /* Text that brings a surface of its own, so it shows anywhere. */
    ROLE_SELECTED,
    ROLE_KEY,
    ROLE_WIN,
    ROLE_DRAW,
    ROLE_LOSS,
    /* Surfaces. A theme may leave them unpainted, and they are then drawn as outlines. */
    ROLE_HIGHLIGHT, /* these five lie under the five above */
    ROLE_KEYCAP,
    ROLE_WIN_PAPER,
    ROLE_DRAW_PAPER,
    ROLE_LOSS_PAPER,
    ROLE_FELT,  /* a slate or a tray */
    ROLE_GLORY, /* behind a winning line */
    ROLE_LAST,  /* behind the last move, on a slate or a rack */
    ROLE_RACK,  /* the upright board that discs drop into, and its holes */
    ROLE_SOCKET,
    ROLE_FRAME,  /* round a slate or a chequered board */
    ROLE_SQUARE, /* a chequered board */
    ROLE_SQUARE_DARK,
    ROLE_SQUARE_LAST, /* where the last move was played */
    ROLE_WOOD,
    ROLE_WOOD_EDGE,
    ROLE_HOLLOW,
    ROLE_LIT,
    ROLE_HAND_FIRST, /* the hands that sow */
    ROLE_HAND_SECOND,
    ROLE_BAND_1, /* tiles, by row or fringe */
    ROLE_BAND_2,
    ROLE_BAND_3,
    ROLE_BAND_4,
    ROLE_BAND_5,
    ROLE_TILE,
    ROLE_HOME,
    /* On those surfaces. tests/render/test_themes.c lists which text may go on which. */
    ROLE_GRID,
    ROLE_CHALK,
    ROLE_LABEL, /* on the rack, which is painted even with 8 colours */
    ROLE_MARK,
    ROLE_GRAIN,
    ROLE_CARVING,
    ROLE_SHELL,
    ROLE_SHELL_TINT,
    ROLE_NUMBER,
    ROLE_DIGIT,      /* on a painted tile */
    ROLE_PENCIL,     /* a quiet note on a pale surface */
    ROLE_DISC_FIRST, /* pieces for a dark surface */
    ROLE_DISC_SECOND,
    ROLE_STONE_FIRST, /* pieces for a pale one */
    ROLE_STONE_SECOND,
} Role;

enum { ROLES = ROLE_STONE_SECOND + 1, THEMES_MAX = 16, COLOUR_DEFAULT = -1 };

/* What the terminal's own background is like. Many terminals do not say. */
typedef enum { BACKGROUND_UNKNOWN, BACKGROUND_DARK, BACKGROUND_LIGHT } Background;

typedef struct {
    int16_t colour; /* an index into the terminal's palette, or COLOUR_DEFAULT */
    bool bold, dim, reverse;
    Role paper; /* the surface that it brings, or ROLE_TEXT for none */
} Look;

typedef struct {
    Look looks[ROLES];
    Background background; /* that the looks are meant for */
    Phrase about;
} Theme;

int theme_list(const char *names[THEMES_MAX]);

/* The theme as a terminal with that many colours can show it. False if the file has a fault. */
bool theme_load(Theme *theme, const char *name, int colours, Background background);

static inline bool role_is_surface(Role role)
{
    return role >= ROLE_HIGHLIGHT && role <= ROLE_HOME;
}

static inline Role role_of_seat(int seat)
{
    return seat == 0 ? ROLE_FIRST : ROLE_SECOND;
}

#endif

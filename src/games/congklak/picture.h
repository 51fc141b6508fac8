/* The parts of the board's picture, and where they go. */
#ifndef PAPAN_GAMES_CONGKLAK_PICTURE_H
#define PAPAN_GAMES_CONGKLAK_PICTURE_H

#include "congklak.h"

/* From the top, the rows are: letters, the board's edge, a rim, the far holes, the lane, the near
 * holes, a rim, the hull's side, letters. */
typedef struct {
    Size hole; /* with half a column of wood on each side */
    Size store;
    int prow; /* columns beyond each store */
    int lane;
    int rim; /* with none, a hole is too small for shells, and holds its count */
    int side;
} BoatScale;

typedef struct {
    const BoatScale *scale;
    int columns;
    Rect rect;
    bool mirrored; /* the columns run from right to left */
    int near_seat;
    bool painted; /* rather than drawn in lines */
} Geometry;

/* A hand on its way from one hole to another, or at rest where they are the same. */
typedef struct {
    bool shown;
    int from, to;
    int progress; /* up to PROGRESS_DONE */
    Tag label;
} Pose;

/* The seeds and the hands at one instant. */
typedef struct {
    PitBoard board;
    Role lit[PITS_HOLES]; /* the surface of a hole that a hand is working in; else ROLE_TEXT */
    bool race;
    Pose hands[SEATS];
} Moment;

/* geometry.c */
Geometry geometry_of(const Canvas *canvas, Rect rect, const Scene *scene);
Rect geometry_hole(const Geometry *geometry, int hole);

/* The row `distance` from a hole, toward its owner's edge of the board or, if negative, away. */
Rect geometry_beside(const Geometry *geometry, int hole, int distance);

/* The row of letters on a hole's side, as wide as the hole. */
Rect geometry_label(const Geometry *geometry, int hole);

/* The middle row of the board, from the first column of holes to the last. */
Rect geometry_lane(const Geometry *geometry);

enum { SCROLL_WIDTH = 5 };

/* The columns that a prow takes from the top row: a scroll's, if there is room to carve one. */
static inline int geometry_tip_width(const Geometry *geometry)
{
    return geometry->scale->prow >= SCROLL_WIDTH && geometry->scale->rim > 0 ? SCROLL_WIDTH : 0;
}

static inline bool geometry_is_near(const Geometry *geometry, int hole)
{
    return pits_owner(hole) == geometry->near_seat;
}

/* Whether a seat sows toward the right, and so has its store there. */
static inline bool geometry_sows_right(const Geometry *geometry, int seat)
{
    return (seat == 0) != geometry->mirrored;
}

/* wood.c */
void draw_hull(Canvas *canvas, const Geometry *geometry);

/* Glyphs side by side, of which a space leaves the cell as it is. */
void draw_sprite_row(Canvas *canvas, int x, int y, const uint32_t *glyphs, Role ink);

/* Returns the room inside it. */
Rect draw_hollow(Canvas *canvas, const Geometry *geometry, int hole, Role floor);

/* shells.c: a heap in the rectangle, or in the oval within it. */
void draw_shells(Canvas *canvas, Rect room, bool oval, int count);

/* motion.c */
Moment moment_of(const Scene *scene);
void draw_hands(Canvas *canvas, const Geometry *geometry, const Moment *moment);

static inline Role hand_skin(int seat)
{
    return seat == 0 ? ROLE_HAND_FIRST : ROLE_HAND_SECOND;
}

/* What tells the two hands of a race apart where colour does not. */
static inline const char *hand_mark(int seat)
{
    return seat == 0 ? "■" : "▲";
}

#endif

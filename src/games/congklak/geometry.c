/* Where each part of the board goes, at the largest scale that fits. */
#include "picture.h"

static const BoatScale SCALES[] = {
    {.hole = {17, 8}, .store = {21, 11}, .prow = 15, .lane = 5, .rim = 2, .side = 3},
    {.hole = {13, 6}, .store = {17, 9}, .prow = 12, .lane = 5, .rim = 1, .side = 3},
    {.hole = {11, 5}, .store = {13, 7}, .prow = 8, .lane = 3, .rim = 1, .side = 3},
    {.hole = {9, 4}, .store = {11, 5}, .prow = 7, .lane = 3, .rim = 1, .side = 2},
    {.hole = {7, 3}, .store = {9, 5}, .prow = 6, .lane = 3, .rim = 1, .side = 2},
    {.hole = {7, 3}, .store = {7, 5}, .prow = 3, .lane = 3, .rim = 1, .side = 1},
    {.hole = {7, 3}, .store = {7, 3}, .prow = 6, .lane = 1, .rim = 0, .side = 2},
    {.hole = {5, 3}, .store = {7, 3}, .prow = 5, .lane = 1, .rim = 0, .side = 2},
    {.hole = {5, 3}, .store = {5, 3}, .prow = 2, .lane = 1, .rim = 0, .side = 2},
    /* A flat one, so that the smallest window has four rows for a lesson's words. */
    {.hole = {5, 3}, .store = {5, 3}, .prow = 2, .lane = 1, .rim = 0, .side = 0},
};

enum { LETTER_ROWS = 1, EDGE_ROWS = 1 };

static Size board_size(const BoatScale *scale, int columns)
{
    return (Size){2 * (scale->prow + scale->store.width) + columns * scale->hole.width,
                  2 * (LETTER_ROWS + scale->rim + scale->hole.height) + EDGE_ROWS + scale->lane +
                      scale->side};
}

static const BoatScale *scale_for(Size room, int columns)
{
    const BoatScale *scale = SCALES;
    while (scale < SCALES + COUNT(SCALES) - 1 && (board_size(scale, columns).width > room.width ||
                                                  board_size(scale, columns).height > room.height))
        scale++;
    return scale;
}

Size congklak_measure(const State *state, Size room)
{
    PitBoard board = pits_of(state);
    return board_size(scale_for(room, pits_columns(&board)), pits_columns(&board));
}

Geometry geometry_of(const Canvas *canvas, Rect rect, const Scene *scene)
{
    PitBoard board = pits_of(&scene->state);
    return (Geometry){
        .scale = scale_for(rect_size(rect), pits_columns(&board)),
        .columns = pits_columns(&board),
        .rect = rect,
        .mirrored = congklak_mirrored(scene),
        .near_seat = scene->near_seat,
        .painted = canvas_paints(canvas, ROLE_WOOD),
    };
}

Rect geometry_lane(const Geometry *geometry)
{
    const BoatScale *scale = geometry->scale;
    int row = LETTER_ROWS + EDGE_ROWS + scale->rim + scale->hole.height + scale->lane / 2;
    return rect_inset(rect_row(geometry->rect, row), scale->prow + scale->store.width, 0);
}

Rect geometry_hole(const Geometry *geometry, int hole)
{
    const BoatScale *scale = geometry->scale;
    Rect lane = geometry_lane(geometry);
    if (pits_is_store(hole)) {
        bool right = geometry_sows_right(geometry, pits_owner(hole));
        return (Rect){right ? lane.x + lane.width : lane.x - scale->store.width,
                      lane.y - scale->store.height / 2, scale->store.width, scale->store.height};
    }
    int column = geometry->mirrored ? geometry->columns - 1 - pits_column(hole) : pits_column(hole);
    int near_top = lane.y + scale->lane / 2 + 1;
    int far_top = lane.y - scale->lane / 2 - scale->hole.height;
    return (Rect){lane.x + column * scale->hole.width,
                  geometry_is_near(geometry, hole) ? near_top : far_top, scale->hole.width,
                  scale->hole.height};
}

Rect geometry_beside(const Geometry *geometry, int hole, int distance)
{
    Rect rect = geometry_hole(geometry, hole);
    bool below = geometry_is_near(geometry, hole) == (distance > 0);
    int rows = distance > 0 ? distance : -distance;
    return rect_row(rect, below ? rect.height - 1 + rows : -rows);
}

Rect geometry_label(const Geometry *geometry, int hole)
{
    Rect rect = geometry_hole(geometry, hole);
    int row = geometry_is_near(geometry, hole) ? geometry->rect.height - 1 : 0;
    return (Rect){rect.x, geometry->rect.y + row, rect.width, 1};
}

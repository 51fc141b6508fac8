/* The puzzle's board: tiles in a tray. */
#include "base/bits.h"
#include "puzzle.h"
#include "render/shapes.h"
#include "render/writing.h"

enum { TILE_HEIGHT_MIN = 3, TILE_HEIGHT_MAX = 10 };

static Size tile_size(int height)
{
    return (Size){height == TILE_HEIGHT_MIN ? 6 : 2 * height, height};
}

static Size board_size(int tile_height)
{
    Size tile = tile_size(tile_height);
    return (Size){TILES_SIDE * (tile.width + 1) + 1, TILES_SIDE * tile.height};
}

Size puzzle_measure(const State *state, Size room)
{
    (void)state;
    int height = clamp(room.height / TILES_SIDE, TILE_HEIGHT_MIN, TILE_HEIGHT_MAX);
    while (height > TILE_HEIGHT_MIN && board_size(height).width > room.width)
        height--;
    return board_size(height);
}

static Rect cell_rect(Rect board, int cell)
{
    Size tile = tile_size(board.height / TILES_SIDE);
    return (Rect){board.x + 1 + cell % TILES_SIDE * (tile.width + 1),
                  board.y + cell / TILES_SIDE * tile.height, tile.width, tile.height};
}

static Rect sliding_rect(Rect board, int from, int to, int progress)
{
    Rect rect = cell_rect(board, from);
    Rect end = cell_rect(board, to);
    rect.x += (end.x - rect.x) * progress / PROGRESS_DONE;
    rect.y += (end.y - rect.y) * progress / PROGRESS_DONE;
    return rect;
}

static void draw_tile(Canvas *canvas, Rect rect, const Scene *scene, int tile, bool home)
{
    if (scene->focus && !bits_has(scene->focus, tile)) {
        draw_box(canvas, rect, BORDER_ROUND, ROLE_GRID);
        return;
    }
    Rect face = rect_inset(rect, 1, 1);
    const char *pair = scene->hint == tile     ? "**"
                       : scene->cursor == tile ? "[]"
                       : scene->last == tile   ? "()"
                       : home                  ? "=="
                                               : "  ";
    int y = rect_middle(face).y;
    draw_slab(canvas, rect, rect.height > 6 ? 2 : 0, home ? ROLE_HOME : ROLE_TILE,
              home ? BORDER_DOUBLE : BORDER_ROUND, home ? ROLE_GOOD : ROLE_CHALK);
    canvas_put(canvas, face.x, y, (uint32_t)pair[0], ROLE_NUMBER);
    canvas_put(canvas, face.x + face.width - 1, y, (uint32_t)pair[1], ROLE_NUMBER);
    if (scene->tags && *scene->tags[tile].text && face.height == 1) {
        write_line(canvas, face, ALIGN_CENTRE, ROLE_NUMBER, scene->tags[tile].text);
        return;
    }
    draw_number(canvas, rect_inset(face, 1, 0), tile, ROLE_NUMBER);
    if (scene->tags)
        write_line(canvas, rect_row(face, face.height - 1), ALIGN_RIGHT, ROLE_NUMBER,
                   scene->tags[tile].text);
}

static void draw_draft_cursor(Canvas *canvas, Rect board, const Draft *draft)
{
    Rect rect = cell_rect(board, draft->cell);
    if (draft->typed) {
        canvas_paint(canvas, rect, ROLE_FELT);
        write_line(canvas, rect_row(rect, (rect.height - 1) / 2), ALIGN_CENTRE, ROLE_MARK,
                   phrase("%d_", draft->typed).text);
    }
    canvas_fill(canvas, (Rect){rect.x - 1, rect.y + 1, 1, rect.height - 2},
                draft->held ? '>' : U'║', ROLE_MARK);
    canvas_fill(canvas, (Rect){rect.x + rect.width, rect.y + 1, 1, rect.height - 2},
                draft->held ? '<' : U'║', ROLE_MARK);
    canvas->caret = rect_middle(rect);
}

void puzzle_draw(Canvas *canvas, Rect rect, const Scene *scene)
{
    TileBoard board = tiles_of(&scene->state);
    int blank = tiles_find(&board, TILES_BLANK);
    canvas_paint(canvas, rect, ROLE_FELT);
    canvas->caret = rect_middle(cell_rect(rect, blank));
    for (int cell = 0; cell < TILES_CELLS; cell++) {
        int tile = board.at[cell];
        bool sliding = scene->motion && scene->motion->trace.steps[0].amount == tile;
        if (sliding)
            draw_tile(canvas, sliding_rect(rect, blank, cell, scene->motion->progress), scene, tile,
                      false);
        else if (tile != TILES_BLANK)
            draw_tile(canvas, cell_rect(rect, cell), scene, tile, tile == cell + 1);
        if (tile != TILES_BLANK || scene->draft)
            canvas_target(canvas, cell_rect(rect, cell), TARGET_MOVE, tile);
    }
    if (scene->draft)
        draw_draft_cursor(canvas, rect, scene->draft);
}

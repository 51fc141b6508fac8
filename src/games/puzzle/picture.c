/* The puzzle's board. Each cell has a slot, whose first column and top half row are the gap between
 * tiles: those two are about as wide as each other. A tray shows round the tiles if there is a row
 * to spare for it. */
#include "base/bits.h"
#include "puzzle.h"
#include "render/canvas.h"
#include "render/shapes.h"

enum { SLOT_ROWS_MIN = 2, SLOT_ROWS_MAX = 10, BOX_ROWS = 3, BANDS = 5 };

typedef struct {
    int side;
    Point corner; /* of the first slot */
    Size slot;
    bool tray;
} TrayGeometry;

/* How many half rows each dot of a big digit takes; 0 where they must be text. */
static int digit_scale(int slot_rows)
{
    return max(0, 2 * slot_rows - 3) / 5;
}

/* A tile is about square, and has as many columns either side of its digits. */
static int slot_columns(int slot_rows)
{
    int scale = digit_scale(slot_rows);
    if (scale == 0)
        return 2 * slot_rows + 1;
    int tile = max(2 * slot_rows, 9 * scale);
    return tile + (tile + scale) % 2 + 1;
}

Size puzzle_measure(const State *state, Size room)
{
    TileBoard board = tiles_of(state);
    int side = tiles_side(&board);
    int rows = clamp(room.height / side, SLOT_ROWS_MIN, SLOT_ROWS_MAX);
    while (rows > SLOT_ROWS_MIN && side * slot_columns(rows) + 1 > room.width)
        rows--;
    bool tray = side * rows < room.height;
    return (Size){side * slot_columns(rows) + 1, tray ? side * rows + 1 : side * rows};
}

static TrayGeometry geometry_of(Rect rect, int side)
{
    int rows = rect.height / side;
    return (TrayGeometry){
        side, {rect.x, rect.y}, {slot_columns(rows), rows}, rect.height % side != 0};
}

/* The slot of a cell, less its first column. */
static Rect tile_rect(const TrayGeometry *geometry, int cell)
{
    Size slot = geometry->slot;
    return (Rect){geometry->corner.x + cell % geometry->side * slot.width + 1,
                  geometry->corner.y + cell / geometry->side * slot.height, slot.width - 1,
                  slot.height};
}

static Rect sliding_rect(const TrayGeometry *geometry, int from, int to, int progress)
{
    Rect rect = tile_rect(geometry, from);
    Rect end = tile_rect(geometry, to);
    rect.x += (end.x - rect.x) * progress / PROGRESS_DONE;
    rect.y += (end.y - rect.y) * progress / PROGRESS_DONE;
    return rect;
}

static Role colour_of(const Scene *scene, int side, int tile, bool home)
{
    TileBoard board = tiles_of(&scene->state);
    int row = tiles_home(&board, tile) / side;
    int column = tiles_home(&board, tile) % side;
    switch (scene->preferences.at[PREFER_COLOURS]) {
    case COLOURS_ROWS:
        return (Role)(ROLE_BAND_1 + row);
    case COLOURS_FRINGE:
        /* The first row, then the rest of the first column, then the rest of the second row... */
        return (Role)(ROLE_BAND_1 + (row <= column ? 2 * row : 2 * column + 1) % BANDS);
    default:
        return home ? ROLE_HOME : ROLE_TILE;
    }
}

/* What stands either side of a tile's number. */
static const char *marks_of(const Scene *scene, int tile)
{
    if (scene->hint == tile)
        return "**";
    if (scene->cursor == tile)
        return "[]";
    if (bits_has(scene->marked, tile))
        return "!!";
    return scene->last == tile && scene->tags ? "()" : NULL;
}

/* Draws the tile itself, and returns the part of it that can be written on. */
static Rect draw_surface(Canvas *canvas, Rect rect, Role paper, bool home)
{
    if (canvas_paints(canvas, paper)) {
        if (charset_has_part_blocks(canvas->charset))
            canvas_fill(canvas, rect_row(rect, 0), U'▄', paper);
        canvas_paint(canvas, rect_below(rect, 1), paper);
        return rect_below(rect, 1);
    }
    if (rect.height < BOX_ROWS)
        return rect_below(rect, 1); /* the whole board has a grid */
    canvas_fill(canvas, rect, ' ', ROLE_TEXT);
    draw_box(canvas, rect, home ? BORDER_DOUBLE : BORDER_ROUND, home ? ROLE_GOOD : ROLE_CHALK);
    return rect_inset(rect, 1, 1);
}

static void draw_face(Canvas *canvas, Rect face, Role ink, const Scene *scene, int tile)
{
    const char *tag = scene->tags ? scene->tags[tile].text : "";
    const char *marks = marks_of(scene, tile);
    Phrase number = phrase("%d", tile);
    int scale = min((2 * face.height - 1) / 5, (face.width - 2) / 7);
    int middle = (face.height - 1) / 2;
    if (*tag && face.height == 1) {
        write_line(canvas, face, ALIGN_CENTRE, ink, tag);
        return;
    }
    if (*tag) {
        middle = (face.height - 2) / 2;
        write_line(canvas, rect_row(face, middle + 1), ALIGN_CENTRE, ink, tag);
    }
    if (*tag || scale == 0 || !charset_has_part_blocks(canvas->charset))
        write_line(canvas, rect_row(face, middle), ALIGN_CENTRE, ink,
                   face.width % 2 == 0 ? phrase("%2d", tile).text : number.text);
    else
        draw_digits(canvas, face, number.text, scale, ink);
    if (marks) {
        ink = scene->hint == tile ? ROLE_WIN : ink;
        canvas_put(canvas, face.x, face.y + middle, (uint32_t)marks[0], ink);
        canvas_put(canvas, face.x + face.width - 1, face.y + middle, (uint32_t)marks[1], ink);
    }
}

static void draw_tile(Canvas *canvas, const TrayGeometry *geometry, Rect rect, const Scene *scene,
                      int tile, bool home)
{
    Role paper = colour_of(scene, geometry->side, tile, home);
    bool ignored = scene->focus && !bits_has(scene->focus, tile);
    if (!ignored) {
        Role digits = canvas_paints(canvas, paper) ? ROLE_DIGIT : ROLE_NUMBER;
        draw_face(canvas, draw_surface(canvas, rect, paper, home), digits, scene, tile);
        return;
    }

    /* A tip may name such a tile. A search does not even know its number. */
    Role ink = geometry->tray ? ROLE_GRID : ROLE_LINE;
    Role text = geometry->tray ? ROLE_CHALK : ROLE_FAINT;
    Rect middle = rect_row(rect, (rect.height - 1) / 2);
    if (rect.height >= BOX_ROWS)
        draw_box(canvas, rect, BORDER_ROUND, ink);
    else
        middle = rect_row(rect, 1);
    if (scene->hint == tile)
        write_line(canvas, middle, ALIGN_CENTRE, text, phrase("*%d*", tile).text);
    else
        write_line(canvas, middle, ALIGN_CENTRE, text,
                   scene->hint != MOVE_NONE ? phrase("%d", tile).text : "·");
}

/* In the blank, the way that the tile of a tip slides. */
static void draw_arrow(Canvas *canvas, const TrayGeometry *geometry, const TileBoard *board,
                       Move tile)
{
    static const char *const ARROWS[DIRECTIONS] = {" ↑ ", " ← ", " → ", " ↓ "};
    Rect blank = rect_below(tile_rect(geometry, tiles_find(board, TILES_BLANK)), 1);
    write_line(canvas, rect_row(blank, (blank.height - 1) / 2), ALIGN_CENTRE, ROLE_WIN,
               ARROWS[tiles_direction(board, tile)]);
}

static void draw_draft_cursor(Canvas *canvas, const TrayGeometry *geometry, const Draft *draft)
{
    Rect rect = rect_below(tile_rect(geometry, draft->cell), 1);
    Role ink = geometry->tray ? ROLE_MARK : ROLE_ACCENT;
    if (draft->typed) {
        Cell *top = canvas_cell(canvas, rect.x, rect.y - 1);
        if (top && top->glyph == U'▄')
            canvas_fill(canvas, rect_row(rect, -1), U'▄', ROLE_FELT);
        canvas_paint(canvas, rect, ROLE_FELT);
        write_line(canvas, rect_row(rect, (rect.height - 1) / 2), ALIGN_CENTRE, ROLE_MARK,
                   phrase("%d_", draft->typed).text);
    }
    canvas_fill(canvas, (Rect){rect.x - 1, rect.y, 1, rect.height}, draft->held ? '>' : U'║', ink);
    canvas_fill(canvas, (Rect){rect.x + rect.width, rect.y, 1, rect.height},
                draft->held ? '<' : U'║', ink);
    canvas->caret = rect_middle(rect);
}

static void draw_tray(Canvas *canvas, Rect rect, const TrayGeometry *geometry)
{
    Size slot = geometry->slot;
    if (geometry->tray && canvas_paints(canvas, ROLE_FELT)) {
        Rect last = rect_row(rect, rect.height - 1);
        canvas_paint(canvas, (Rect){rect.x, rect.y, rect.width, rect.height - 1}, ROLE_FELT);
        if (charset_has_part_blocks(canvas->charset))
            canvas_fill(canvas, last, U'▀', ROLE_FELT);
        else
            canvas_paint(canvas, last, ROLE_FELT);
    }
    if (slot.height < BOX_ROWS && !canvas_paints(canvas, ROLE_TILE))
        draw_grid(canvas, geometry->corner, (Size){geometry->side, geometry->side},
                  (Size){slot.width - 1, slot.height - 1}, geometry->tray, ROLE_GRID);
}

void puzzle_draw(Canvas *canvas, Rect rect, const Scene *scene)
{
    TileBoard board = tiles_of(&scene->state);
    TrayGeometry geometry = geometry_of(rect, tiles_side(&board));
    int blank = tiles_find(&board, TILES_BLANK);
    draw_tray(canvas, rect, &geometry);
    canvas->caret = rect_middle(tile_rect(&geometry, blank));
    for (int cell = 0; cell < tiles_cells(&board); cell++) {
        int tile = board.at[cell];
        Rect place = tile_rect(&geometry, cell);
        if (scene->motion && scene->motion->trace.steps[0].amount == tile)
            draw_tile(canvas, &geometry,
                      sliding_rect(&geometry, blank, cell, scene->motion->progress), scene, tile,
                      false);
        else if (tile != TILES_BLANK)
            draw_tile(canvas, &geometry, place, scene, tile, tiles_home(&board, tile) == cell);
        if (tile != TILES_BLANK || scene->draft)
            canvas_target(canvas, place, TARGET_MOVE, tile);
    }
    if (scene->hint != MOVE_NONE && !scene->motion)
        draw_arrow(canvas, &geometry, &board, scene->hint);
    if (scene->draft)
        draw_draft_cursor(canvas, &geometry, scene->draft);
}

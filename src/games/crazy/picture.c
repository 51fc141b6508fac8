/* Crazy symbol's two boards: an upright rack that discs drop into, and a chequered board. */
#include "crazy.h"
#include "render/canvas.h"

typedef struct {
    Size cell;
    int pitch;       /* columns from one cell to the next; the marks of two may share a column */
    int left, right; /* columns beside the cells */
    int top, bottom; /* rows above and below them */
} GridScale;

/* From the largest down. */
static const GridScale RACKS[] = {
    {{13, 6}, 13, 3, 3, 2, 1}, {{11, 5}, 11, 3, 3, 2, 1}, {{9, 4}, 9, 3, 3, 1, 1},
    {{7, 3}, 7, 2, 2, 1, 1},   {{7, 2}, 6, 2, 2, 2, 1},   {{7, 2}, 6, 2, 2, 1, 1},
    {{5, 2}, 5, 1, 1, 1, 1},   {{3, 1}, 4, 2, 2, 1, 1},   {{3, 1}, 3, 2, 2, 1, 2},
    {{3, 1}, 3, 2, 2, 1, 1},
};

static const GridScale SQUARES[] = {
    {{13, 6}, 13, 3, 3, 1, 1}, {{11, 5}, 11, 3, 3, 1, 1}, {{9, 4}, 9, 3, 3, 1, 1},
    {{7, 3}, 7, 3, 3, 1, 1},   {{5, 2}, 5, 3, 2, 1, 1},   {{5, 2}, 5, 3, 2, 0, 1},
    {{3, 1}, 4, 4, 2, 1, 1},   {{3, 1}, 3, 4, 2, 1, 2},   {{3, 1}, 3, 4, 2, 1, 1},
};

typedef struct {
    const Layout *layout;
    const GridScale *scale;
    Rect whole;
    Rect cells;
} GridGeometry;

Symbol crazy_symbol(const Scene *scene, int seat)
{
    static const Role DISCS[SEATS] = {ROLE_DISC_FIRST, ROLE_DISC_SECOND};
    static const Role STONES[SEATS] = {ROLE_STONE_FIRST, ROLE_STONE_SECOND};
    int figure = scene->preferences.at[seat == 0 ? PREFER_FIRST : PREFER_SECOND];
    if (seat == 1 && figure == scene->preferences.at[PREFER_FIRST])
        figure = (figure + 1) % FIGURES; /* never tell the players apart by colour alone */
    return (Symbol){(Figure)figure, figure_glyph((Figure)figure),
                    layout_of(&scene->state)->gravity ? DISCS[seat] : STONES[seat]};
}

static Size board_size(const Layout *layout, const GridScale *scale)
{
    return (Size){scale->left + (layout->width - 1) * scale->pitch + scale->cell.width +
                      scale->right,
                  scale->top + layout->height * scale->cell.height + scale->bottom};
}

static const GridScale *scale_for(const Layout *layout, Size room)
{
    const GridScale *scales = layout->gravity ? RACKS : SQUARES;
    int count = layout->gravity ? COUNT(RACKS) : COUNT(SQUARES);
    for (int i = 0; i < count; i++) {
        Size size = board_size(layout, &scales[i]);
        if (size.width <= room.width && size.height <= room.height)
            return &scales[i];
    }
    return &scales[count - 2]; /* for plain mode, which gives no room: the labels get a row */
}

Size crazy_measure(const State *state, Size room)
{
    return board_size(layout_of(state), scale_for(layout_of(state), room));
}

static Rect cell_rect(const GridGeometry *geometry, int column, int row)
{
    const GridScale *scale = geometry->scale;
    return (Rect){geometry->cells.x + column * scale->pitch,
                  geometry->cells.y + (geometry->layout->height - 1 - row) * scale->cell.height,
                  scale->cell.width, scale->cell.height};
}

/* The part of a column that lies on the row `y`. */
static Rect column_at(const GridGeometry *geometry, int column, int y)
{
    Rect cell = cell_rect(geometry, column, 0);
    return (Rect){cell.x, y, cell.width, 1};
}

static int label_row(const GridGeometry *geometry)
{
    return geometry->whole.y + geometry->whole.height - 1;
}

/* For a theme that paints nothing. */
static void draw_outline(Canvas *canvas, const GridGeometry *geometry)
{
    Rect box = rect_inset(geometry->cells, -1, -1);
    if (geometry->scale->cell.height == 1) {
        draw_box(canvas, box, BORDER_ROUND, ROLE_GRID);
        return;
    }
    /* The labels take the place of the lowest line, and a rack is open at the top. */
    Rect clip = canvas->clip;
    bool open = geometry->layout->gravity || geometry->scale->top == 0;
    if (open && clip.y <= box.y)
        canvas->clip = rect_below(clip, box.y + 1 - clip.y);
    draw_box(canvas, box, BORDER_ROUND, ROLE_GRID);
    canvas->clip = clip;
}

static void draw_rack(Canvas *canvas, const GridGeometry *geometry)
{
    Rect whole = geometry->whole;
    Rect body =
        rect_inset(rect_below(whole, geometry->scale->top), geometry->scale->left > 1 ? 1 : 0, 0);
    if (!canvas_paints(canvas, ROLE_RACK)) {
        draw_outline(canvas, geometry);
        return;
    }
    canvas_paint(canvas, body, ROLE_RACK);
    if (geometry->scale->top > 1 && canvas->charset == CHARSET_UNICODE)
        canvas_fill(canvas, rect_row(body, -1), U'▂', ROLE_RACK);
    else if (geometry->scale->top > 1)
        canvas_paint(canvas, rect_row(body, -1), ROLE_RACK);
    canvas_paint(canvas, rect_row(whole, whole.height - 1), ROLE_SOCKET);

    /* With no room for holes, a column is one dark slot, on which small pieces show well. */
    for (int column = 0; column < geometry->layout->width; column++) {
        Rect slot = cell_rect(geometry, column, geometry->layout->height - 1);
        if (slot.height == 1)
            canvas_paint(canvas, (Rect){slot.x, slot.y, slot.width, geometry->cells.height},
                         ROLE_SOCKET);
    }
}

/* Above a column of a tall rack: its worth, the disc about to be dropped, or a tip. */
static void draw_slot(Canvas *canvas, const GridGeometry *geometry, const Scene *scene, int column)
{
    Rect slot = column_at(geometry, column, geometry->whole.y);
    if (scene->tags && *scene->tags[column].text) {
        line_draw_tag(canvas, rect_inset(slot, 1, 0), scene, (Move)column, SURFACE_RACK);
    } else if (scene->hint == column) {
        write_line(canvas, slot, ALIGN_CENTRE, ROLE_WIN, " * ");
    } else if (scene->cursor == column) {
        write_line(canvas, slot, ALIGN_CENTRE, ROLE_ORNAMENT, "▼");
    }
}

static void draw_column(Canvas *canvas, const GridGeometry *geometry, const Scene *scene,
                        int column)
{
    bool chosen = scene->cursor == column;
    Rect label = column_at(geometry, column, label_row(geometry));
    write_line(canvas, label, ALIGN_CENTRE, chosen ? ROLE_SELECTED : ROLE_LABEL,
               phrase(chosen ? "[%d]" : "%d", column + 1).text);
    if (chosen)
        canvas->caret = rect_middle(label);
    if (geometry->scale->cell.height > 1 && !scene->motion)
        draw_slot(canvas, geometry, scene, column);
    canvas_target(canvas, (Rect){label.x, geometry->whole.y, label.width, geometry->whole.height},
                  TARGET_MOVE, column);
}

/* The disc is seen through one hole after another, faster as it falls. */
static void draw_falling(Canvas *canvas, const GridGeometry *geometry, const Scene *scene)
{
    Step step = scene->motion->trace.steps[0];
    int top = geometry->layout->height - 1;
    int fallen = scene->motion->progress * scene->motion->progress / PROGRESS_DONE;
    int row = top - (top - step.place / LINES_STRIDE + 1) * fallen / (PROGRESS_DONE + 1);
    Rect cell = cell_rect(geometry, step.place % LINES_STRIDE, row);
    canvas_paint(canvas, cell, cell.height > 1 ? ROLE_RACK : ROLE_SOCKET);
    line_draw_symbol(canvas, cell, crazy_symbol(scene, step.seat));
}

static void draw_squares(Canvas *canvas, const GridGeometry *geometry)
{
    const Layout *layout = geometry->layout;
    bool small = geometry->scale->cell.height == 1;
    if (!canvas_paints(canvas, ROLE_SQUARE)) {
        draw_outline(canvas, geometry);
    } else {
        canvas_paint(canvas, geometry->whole, ROLE_FRAME);
        canvas_paint(canvas, rect_inset(geometry->cells, small ? -1 : 0, 0), ROLE_SQUARE);
    }
    for (uint64_t cells = layout->cells; cells;) {
        int cell = bits_take(&cells);
        int column = cell % LINES_STRIDE;
        int row = cell / LINES_STRIDE;
        Rect place = cell_rect(geometry, column, row);
        if (!small && (column + row) % 2 == 0)
            canvas_paint(canvas, place, ROLE_SQUARE_DARK);
        canvas_target(canvas, place, TARGET_MOVE, cell);
        canvas_put(canvas, geometry->whole.x + 1, rect_middle(place).y, (uint32_t)('1' + row),
                   ROLE_NUMBER);
        canvas_put(canvas, rect_middle(place).x, label_row(geometry), (uint32_t)('a' + column),
                   ROLE_NUMBER);
    }
}

void crazy_draw(Canvas *canvas, Rect rect, const Scene *scene)
{
    const Layout *layout = layout_of(&scene->state);
    const GridScale *scale = scale_for(layout, rect_size(rect));
    Rect cells = {rect.x + scale->left, rect.y + scale->top,
                  rect.width - scale->left - scale->right, layout->height * scale->cell.height};
    GridGeometry geometry = {layout, scale, rect, cells};
    CellStyle style = {layout->gravity ? SURFACE_RACK : SURFACE_SQUARES,
                       {crazy_symbol(scene, 0), crazy_symbol(scene, 1)}};

    if (layout->gravity)
        draw_rack(canvas, &geometry);
    else
        draw_squares(canvas, &geometry);
    for (int column = 0; column < layout->width && layout->gravity; column++)
        draw_column(canvas, &geometry, scene, column);
    for (uint64_t places = layout->cells; places;) {
        int cell = bits_take(&places);
        line_draw_cell(canvas, cell_rect(&geometry, cell % LINES_STRIDE, cell / LINES_STRIDE),
                       scene, cell, &style, "·");
    }
    if (scene->motion)
        draw_falling(canvas, &geometry, scene);
}

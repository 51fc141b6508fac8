/* Crazy symbol's board, from a bare frame with a row to each cell up to a grid of large figures. */
#include "crazy.h"
#include "render/writing.h"

enum { LEFT_MARGIN = 3, RIGHT_MARGIN = 1, GRAVITY_MARGIN = 1 };

typedef struct {
    Size cell;
    int line; /* 1 with grid lines between the cells, else 0 */
} Scale;

static const Scale SCALES[] = {
    {{14, 6}, 1}, {{12, 5}, 1}, {{10, 4}, 1}, {{8, 3}, 1},
    {{6, 2}, 1},  {{5, 1}, 1},  {{3, 1}, 1},  {{3, 1}, 0},
};

Symbol crazy_symbol(const Scene *scene, int seat)
{
    int figure = scene->preferences.at[seat == 0 ? PREFER_FIRST : PREFER_SECOND];
    if (seat == 1 && figure == scene->preferences.at[PREFER_FIRST])
        figure = (figure + 1) % FIGURES; /* never tell the players apart by colour alone */
    return (Symbol){(Figure)figure, figure_glyph((Figure)figure)};
}

static int left_margin(const Layout *layout)
{
    return layout->gravity ? GRAVITY_MARGIN : LEFT_MARGIN;
}

static Size grid_size(const Layout *layout, const Scale *scale)
{
    return (Size){layout->width * (scale->cell.width + scale->line) + 2 - scale->line,
                  layout->height * (scale->cell.height + scale->line) + 2 - scale->line};
}

static Size board_size(const Layout *layout, const Scale *scale)
{
    Size grid = grid_size(layout, scale);
    return (Size){left_margin(layout) + grid.width + RIGHT_MARGIN, grid.height + 1};
}

static const Scale *scale_for(const Layout *layout, Size room)
{
    const Scale *scale = SCALES;
    for (; scale < SCALES + COUNT(SCALES) - 1; scale++) {
        Size size = board_size(layout, scale);
        if (size.width <= room.width && size.height <= room.height)
            break;
    }
    return scale;
}

Size crazy_measure(const State *state, Size room)
{
    return board_size(layout_of(state), scale_for(layout_of(state), room));
}

typedef struct {
    const Layout *layout;
    const Scale *scale;
    Rect grid;
} Geometry;

static Rect cell_rect(const Geometry *geometry, int column, int row)
{
    const Scale *scale = geometry->scale;
    return (Rect){geometry->grid.x + 1 + column * (scale->cell.width + scale->line),
                  geometry->grid.y + 1 +
                      (geometry->layout->height - 1 - row) * (scale->cell.height + scale->line),
                  scale->cell.width, scale->cell.height};
}

static void draw_column_label(Canvas *canvas, const Geometry *geometry, const Scene *scene,
                              int column)
{
    bool gravity = geometry->layout->gravity;
    bool chosen = gravity && scene->cursor == column;
    Rect strip = cell_rect(geometry, column, 0);
    strip.y = geometry->grid.y;
    strip.height = geometry->grid.height + 1;
    Rect label = rect_row(strip, geometry->grid.height);
    Phrase name = phrase(chosen ? "[%c]" : "%c", (gravity ? '1' : 'a') + column);
    write_line(canvas, label, ALIGN_CENTRE, chosen ? ROLE_MARK : ROLE_CHALK, name.text);
    if (chosen)
        canvas->caret = rect_middle(label);
    if (gravity)
        canvas_target(canvas, strip, TARGET_MOVE, column);
}

static void draw_falling(Canvas *canvas, const Geometry *geometry, const Scene *scene)
{
    Step step = scene->motion->trace.steps[0];
    Rect from = cell_rect(geometry, step.place % LINES_STRIDE, geometry->layout->height - 1);
    Rect to = cell_rect(geometry, step.place % LINES_STRIDE, step.place / LINES_STRIDE);
    int fallen = scene->motion->progress * scene->motion->progress / PROGRESS_DONE;
    from.y += ((to.y - from.y) * fallen + PROGRESS_DONE / 2) / PROGRESS_DONE;
    line_draw_symbol(canvas, from, crazy_symbol(scene, step.seat), step.seat);
}

void crazy_draw(Canvas *canvas, Rect rect, const Scene *scene)
{
    const Layout *layout = layout_of(&scene->state);
    const Scale *scale = scale_for(layout, rect_size(rect));
    Size grid = grid_size(layout, scale);
    Geometry geometry = {
        layout, scale, {rect.x + left_margin(layout), rect.y, grid.width, grid.height}};
    const Symbol symbols[SEATS] = {crazy_symbol(scene, 0), crazy_symbol(scene, 1)};

    canvas_paint(canvas, rect, ROLE_FELT);
    if (scale->line)
        draw_grid(canvas, (Point){geometry.grid.x, rect.y}, (Size){layout->width, layout->height},
                  scale->cell, true, ROLE_GRID);
    else
        draw_box(canvas, geometry.grid, BORDER_ROUND, ROLE_GRID);
    for (int column = 0; column < layout->width; column++)
        draw_column_label(canvas, &geometry, scene, column);

    for (uint64_t cells = layout->cells; cells;) {
        int cell = bits_take(&cells);
        int row = cell / LINES_STRIDE;
        Rect place = cell_rect(&geometry, cell % LINES_STRIDE, row);
        line_draw_cell(canvas, place, scene, cell, symbols, scale->line ? "" : "·");
        if (layout->gravity)
            continue;
        canvas_put(canvas, rect.x + 1, rect_middle(place).y, (uint32_t)('1' + row), ROLE_CHALK);
        canvas_target(canvas, place, TARGET_MOVE, cell);
    }
    if (scene->motion)
        draw_falling(canvas, &geometry, scene);
}

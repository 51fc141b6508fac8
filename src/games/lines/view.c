#include "line_game.h"
#include "render/writing.h"

typedef struct {
    bool cursor, hint, last, winning;
    const char *tag; /* or NULL */
} CellMarks;

/* The cell of the stone that a past move placed: under gravity, the top one of its column. */
static int last_cell(const LineBoard *board, Move last)
{
    if (last == MOVE_NONE || !lines_layout(board->layout)->gravity)
        return last == MOVE_NONE ? -1 : last;
    int cell = last;
    while (cell + LINES_STRIDE < LINES_CELLS && bits_has(lines_taken(board), cell + LINES_STRIDE))
        cell += LINES_STRIDE;
    return cell;
}

static CellMarks marks_of(const Scene *scene, const LineBoard *board, int cell)
{
    if (scene->motion)
        return (CellMarks){0};
    Move move = lines_move_to(board, cell);
    bool open = lines_target(board, move) == cell;
    return (CellMarks){
        .cursor = scene->cursor == move && (open || !lines_layout(board->layout)->gravity),
        .hint = scene->hint == move && open,
        .last = last_cell(board, scene->last) == cell,
        .winning = board->phase == PHASE_WON && bits_has(lines_filled(board, board->seat), cell),
        .tag = scene->tags && open && *scene->tags[move].text ? scene->tags[move].text : NULL,
    };
}

void line_draw_symbol(Canvas *canvas, Rect cell, Symbol symbol, int seat)
{
    Rect room = rect_inset(cell, 1, cell.height > 4);
    draw_figure(canvas, room, symbol.figure, symbol.glyph, role_of_seat(seat));
}

static void flank(Canvas *canvas, Rect rect, const char pair[2], Role ink)
{
    int inset = rect.height == 1 && rect.width >= 5;
    canvas_put(canvas, rect.x + inset, rect_middle(rect).y, (uint32_t)pair[0], ink);
    canvas_put(canvas, rect.x + rect.width - 1 - inset, rect_middle(rect).y, (uint32_t)pair[1],
               ink);
}

void line_draw_cell(Canvas *canvas, Rect rect, const Scene *scene, int cell,
                    const Symbol symbols[SEATS], const char *vacant)
{
    /* A stone in motion is not yet on its cell. */
    LineBoard board = lines_of(scene->motion ? &scene->motion->before : &scene->state);
    CellMarks marks = marks_of(scene, &board, cell);
    Rect middle = rect_row(rect, (rect.height - 1) / 2);

    if (marks.winning) {
        canvas_paint(canvas, rect, ROLE_GLORY);
        flank(canvas, rect, "**", ROLE_MARK);
    } else if (marks.last) {
        flank(canvas, rect, "()", ROLE_CHALK);
    }
    if (marks.cursor) {
        draw_brackets(canvas, rect, ROLE_MARK);
        canvas->caret = rect_middle(rect);
    }
    int seat = bits_has(board.stones[1], cell);
    if (bits_has(lines_taken(&board), cell))
        line_draw_symbol(canvas, rect, symbols[seat], seat);
    else if (marks.tag)
        write_line(
            canvas, middle, ALIGN_CENTRE, marks.hint ? ROLE_TIP : ROLE_CHALK,
            phrase("%.*s", (int)strlen(marks.tag) < rect.width ? rect.width : 1, marks.tag).text);
    else if (marks.hint)
        write_line(canvas, middle, ALIGN_CENTRE, ROLE_TIP,
                   rect.width > 6 ? phrase("* %s *", *vacant ? vacant : "*").text : "*");
    else
        write_line(canvas, middle, ALIGN_CENTRE, rect.height > 1 ? ROLE_CHALK : ROLE_GRID, vacant);
}

Move line_aim(const State *state, Move cursor)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    int centre = lines_cell((layout->width - 1) / 2, (layout->height - 1) / 2);
    return cursor == MOVE_NONE ? lines_move_to(&board, centre) : cursor;
}

Response line_steer(const State *state, Selection *selection, Key key)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    Point step;
    if (key_accepts(key))
        return (Response){.used = true, .move = selection->cursor};
    if (!key_direction(key, &step))
        return (Response){.move = MOVE_NONE};
    int column = clamp(selection->cursor % LINES_STRIDE + step.x, 0, layout->width - 1);
    int row = clamp(selection->cursor / LINES_STRIDE - step.y, 0, layout->height - 1);
    selection->cursor = lines_move_to(&board, lines_cell(column, row));
    return (Response){.used = true, .move = MOVE_NONE};
}

const char *line_letter(const LineBoard *board, int cell)
{
    return bits_has(board->stones[0], cell) ? "X" : bits_has(board->stones[1], cell) ? "O" : NULL;
}

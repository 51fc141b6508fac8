/* One cell of a line game, at any size from a single row up. */
#include "line_game.h"
#include "render/canvas.h"
#include "render/shapes.h"

enum { NARROW_CELL = 3 };

static const Role WRITING[] = {
    [SURFACE_SLATE] = ROLE_CHALK, [SURFACE_RACK] = ROLE_LABEL, [SURFACE_SQUARES] = ROLE_NUMBER};

typedef struct {
    bool cursor, hint, last, winning, tagged, coached;
} CellMarks;

/* The cell of the stone that a past move placed: under gravity, the top one of its column. */
static int last_cell(const LineBoard *board, Move last)
{
    if (last == MOVE_NONE)
        return -1;
    int cell = last;
    while (lines_layout(board->layout)->gravity && cell + LINES_STRIDE < LINES_CELLS &&
           bits_has(lines_taken(board), cell + LINES_STRIDE))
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
        .coached = bits_has(scene->marked, cell),
        .tagged = scene->tags && open && *scene->tags[move].text,
    };
}

static Rect middle_row(Rect rect)
{
    return rect_row(rect, (rect.height - 1) / 2);
}

static bool is_painted(const Canvas *canvas, Rect rect)
{
    const Cell *corner = canvas_cell(canvas, rect.x, rect.y);
    return corner && canvas_paints(canvas, corner->paper);
}

static bool is_smooth(const Canvas *canvas, Rect cell)
{
    return canvas->charset == CHARSET_UNICODE && cell.height > 1;
}

/* Without block characters, a piece is a letter on a tile, and a hole is a bare tile. */
static Rect tile_in(Rect cell)
{
    int width = cell.height == 2 ? 3 : cell.width - 2;
    return (Rect){cell.x + (cell.width - width) / 2, cell.y, width, cell.height - 1};
}

void line_draw_symbol(Canvas *canvas, Rect cell, Symbol symbol)
{
    Point middle = rect_middle(cell);
    const Cell *beneath = canvas_cell(canvas, middle.x, middle.y);
    if (is_smooth(canvas, cell)) {
        draw_smooth(canvas, cell, symbol.figure, symbol.ink);
    } else if (cell.height > 1 && beneath && (cell.height <= 3 || beneath->paper == ROLE_RACK) &&
               canvas_paints(canvas, beneath->paper)) {
        Role letter = beneath->paper == ROLE_RACK ? ROLE_SOCKET : beneath->paper;
        canvas_paint(canvas, tile_in(cell), symbol.ink);
        canvas_put(canvas, middle.x, middle.y, symbol.glyph, letter);
    } else {
        draw_coarse(canvas, rect_inset(cell, 1, cell.height > 3 ? 1 : 0), symbol.figure,
                    symbol.glyph, symbol.ink);
    }
}

static void draw_hole(Canvas *canvas, Rect cell)
{
    if (is_smooth(canvas, cell))
        draw_smooth(canvas, cell, FIGURE_DISC, ROLE_SOCKET);
    else if (cell.height > 1)
        canvas_paint(canvas, tile_in(cell), ROLE_SOCKET);
    else
        canvas_put(canvas, rect_middle(cell).x, cell.y, U'•', ROLE_RACK);
}

static bool is_common(const Scene *scene, const Tag *tag)
{
    enum { COMMON_FROM = 8 };
    int count = 0;
    for (int move = 0; move < MOVES_MAX; move++) {
        if (strcmp(scene->tags[move].text, tag->text) == 0)
            count++;
    }
    return count >= COMMON_FROM;
}

void line_draw_tag(Canvas *canvas, Rect row, const Scene *scene, Move move, Surface surface)
{
    const Tag *tag = &scene->tags[move];
    Role ink = tag->ink;
    /* Sixty bright labels would hide the pieces, so a loss that many moves share is pencilled. */
    if (surface == SURFACE_SQUARES && ink == ROLE_LOSS && scene->hint != move &&
        is_common(scene, tag))
        ink = ROLE_PENCIL;
    else if (ink == ROLE_TEXT && is_painted(canvas, row))
        ink = WRITING[surface];
    /* In a narrow cell, chances would run into each other. A proof still has its letter. */
    Phrase label = phrase("%s", tag->text);
    if (row.width <= NARROW_CELL)
        label.text[strcspn(label.text, "%")] = '\0';
    int width = text_width(canvas, label.text);
    bool padded = width + 2 <= row.width && (width < 3 || row.width > 5);
    Phrase text = phrase(padded ? " %s " : "%s", label.text);
    write_line(canvas, row, ALIGN_CENTRE, ink,
               width <= row.width ? text.text : phrase("%.1s", tag->text).text);
}

static void flank(Canvas *canvas, Rect rect, const uint32_t pair[2], Role ink)
{
    int inset = rect.height == 1 && rect.width >= 5 ? 1 : 0;
    /* A round piece of three rows is as wide as its cell, and leaves only the corners free. */
    int y = rect.height == 3 && is_smooth(canvas, rect) ? rect.y : rect_middle(rect).y;
    canvas_put(canvas, rect.x + inset, y, pair[0], ink);
    canvas_put(canvas, rect.x + rect.width - 1 - inset, y, pair[1], ink);
}

/* A winning piece lies on its own colour, so it takes one that shows there. */
static Role glory_on(Role paper)
{
    return paper == ROLE_DISC_SECOND ? ROLE_SOCKET : ROLE_GLORY;
}

static void draw_vacant(Canvas *canvas, Rect rect, CellMarks marks, Surface surface,
                        const char *vacant)
{
    bool pale = surface == SURFACE_SQUARES;
    if (marks.hint && rect.height > 1)
        write_line(canvas, middle_row(rect), ALIGN_CENTRE, ROLE_WIN,
                   surface == SURFACE_SLATE ? phrase("* %s *", vacant).text : " * ");
    else if (marks.hint)
        write_line(canvas, rect, ALIGN_CENTRE, ROLE_WIN, "*");
    else if (surface == SURFACE_SLATE)
        write_line(canvas, middle_row(rect), ALIGN_CENTRE, ROLE_CHALK, vacant);
    else if (!is_painted(canvas, rect) || (pale && rect.height == 1))
        write_line(canvas, middle_row(rect), ALIGN_CENTRE, pale ? ROLE_PENCIL : ROLE_GRID, vacant);
}

/* An empty cell that the coach speaks of. */
static void draw_coached(Canvas *canvas, Rect rect, CellMarks marks, Surface surface,
                         const char *vacant)
{
    Phrase text = phrase("%c", marks.hint ? '*' : '!');
    Role ink = marks.hint ? ROLE_WIN : ROLE_DRAW;
    if (rect.height > 1 && surface == SURFACE_SLATE)
        text = phrase("%s %s %s", text.text, vacant, text.text);
    else if (rect.height > 1)
        text = phrase(" %s ", text.text);
    write_line(canvas, middle_row(rect), ALIGN_CENTRE, ink, text.text);
}

/* Marks at the sides of a piece, which tell without colour what its paper tells with it. */
static void draw_flanks(Canvas *canvas, Rect rect, CellMarks marks, Surface surface, Role piece)
{
    /* In a narrow painted cell of two rows, the piece leaves no room for them. */
    bool crowded = rect.width < 7 && rect.height == 2 && is_painted(canvas, rect);
    Role coaching = surface == SURFACE_RACK ? ROLE_MARK : ROLE_DRAW; /* labels would hide discs */
    if (marks.winning && !crowded)
        flank(canvas, rect, U"★★", is_painted(canvas, rect) ? piece : ROLE_MARK);
    else if (marks.coached && !crowded)
        flank(canvas, rect, U"!!", coaching);
    else if (marks.coached)
        canvas_put(canvas, rect.x, rect.y, '!', coaching);
    else if (marks.last && !crowded)
        flank(canvas, rect, U"()", WRITING[surface]);
}

/* Bright, since thin brackets are lost on a pale square, but never more than two short rows: a
 * cursor's move must send few bytes. */
static void draw_square_cursor(Canvas *canvas, Rect rect)
{
    const Cell *middle = canvas_cell(canvas, rect_middle(rect).x, rect_middle(rect).y);
    bool blank = middle && middle->glyph == ' ' && middle->paper >= ROLE_SQUARE &&
                 middle->paper <= ROLE_SQUARE_LAST;
    if (blank && rect.height == 2) {
        canvas_fill(canvas, rect, ' ', ROLE_SELECTED);
        draw_brackets(canvas, rect, ROLE_SELECTED);
        return;
    }
    if (blank)
        canvas_fill(canvas, middle_row(rect), ' ', ROLE_SELECTED);
    draw_brackets(canvas, middle_row(rect), ROLE_SELECTED);
}

void line_draw_cell(Canvas *canvas, Rect rect, const Scene *scene, int cell, const CellStyle *style,
                    const char *vacant)
{
    /* A stone in motion is not yet on its cell. */
    LineBoard board = lines_of(scene->motion ? &scene->motion->before : &scene->state);
    CellMarks marks = marks_of(scene, &board, cell);
    Surface surface = style->surface;
    Symbol symbol = style->symbols[bits_has(board.stones[1], cell) ? 1 : 0];
    bool taken = bits_has(lines_taken(&board), cell);
    bool painted = is_painted(canvas, rect);
    bool tall_rack = surface == SURFACE_RACK && rect.height > 1; /* marks its columns instead */

    Role tint = surface == SURFACE_SQUARES ? ROLE_SQUARE_LAST : ROLE_LAST;
    bool glorious = painted && marks.winning && canvas_paints(canvas, ROLE_GLORY);
    if (glorious) {
        canvas_paint(canvas, rect, symbol.ink);
        symbol.ink = glory_on(symbol.ink);
    } else if (painted && tall_rack && marks.coached && taken) {
        canvas_paint(canvas, rect, ROLE_SOCKET);
    } else if (painted && marks.last && canvas_paints(canvas, tint)) {
        canvas_paint(canvas, rect, tint);
        marks.last = !is_smooth(canvas, rect); /* a tint round a large piece is mark enough */
    }

    if (taken) {
        if (glorious && !is_smooth(canvas, rect) && surface == SURFACE_RACK) /* a tile is a hole */
            canvas_put(canvas, rect_middle(rect).x, rect_middle(rect).y, symbol.glyph, symbol.ink);
        else
            line_draw_symbol(canvas, rect, symbol);
        draw_flanks(canvas, rect, marks, surface, symbol.ink);
    } else {
        if (painted && surface == SURFACE_RACK)
            draw_hole(canvas, rect);
        bool covered = tall_rack ? painted : marks.tagged; /* by its hole, or by its tag */
        if (!covered)
            draw_vacant(canvas, rect, marks, surface, vacant);
        if (marks.coached && (tall_rack || !marks.hint))
            draw_coached(canvas, rect, marks, surface, vacant);
    }
    /* A tag fills a small rack's cell, and the column's number shows the cursor there. */
    if (marks.cursor && !tall_rack && !(marks.tagged && surface == SURFACE_RACK)) {
        if (painted && surface == SURFACE_SQUARES)
            draw_square_cursor(canvas, rect);
        else
            draw_brackets(canvas, rect, ROLE_MARK);
        canvas->caret = rect_middle(rect);
    }
    if (marks.tagged && !tall_rack)
        line_draw_tag(canvas, middle_row(rect), scene, lines_move_to(&board, cell), surface);
}

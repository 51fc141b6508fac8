#include "drawing.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "row.h"

enum {
    SHEET_LINES_MAX = 48,
    GRID_SIDE_MIN = 3,
    LONGEST_ROW = GRID_SIDE_MAX + 2 /* with its labels */
};

struct Sheet {
    const Grid *grid;
    Line lines[SHEET_LINES_MAX];
    int count;
    bool is_too_long;
    Turn turn;
    int turn_count;
    Item *items;
};

Sheet *sheet_new(const Tokens *tokens)
{
    Sheet *sheet = allocate(1, sizeof *sheet);
    const Token *end = tokens->at + tokens->count;
    sheet->grid = tokens->grid;
    sheet->turn = tokens->turn;
    sheet->turn_count = tokens->turn_count;
    sheet->items = allocate((size_t)(end[-1].text - tokens->texts) + 1, sizeof(Item));
    Item *items = sheet->items;
    for (const Token *token = tokens->at; token < end && !sheet->is_too_long;) {
        Line line = line_take(sheet->grid, &token, items);
        items += line.count;
        if (line.kind == LINE_TURN && line.marks == 1) {
            sheet->turn = (Turn){TURN_IS_NEXT, line.items->mark};
            sheet->turn_count++;
        }
        bool is_at_top = sheet->count == 0 || sheet->lines[sheet->count - 1].kind == LINE_HEADING;
        if (line.kind == LINE_SIZE && !is_at_top)
            line.kind = LINE_ROW;
        if (line.kind != LINE_BLANK)
            sheet->lines[sheet->count++] = line;
        sheet->is_too_long = sheet->count == SHEET_LINES_MAX;
    }
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->items);
    free(sheet);
}

/* Whether a rule, or a line of labels, is drawn as the rows are, and so is one of them. */
static bool is_like_rows(const Sheet *sheet, const Line *doubtful, const Row *row)
{
    Style others = {0};
    bool has_bars = doubtful->has_bars;
    for (const Line *line = sheet->lines; line < sheet->lines + sheet->count; line++) {
        Row other;
        if (line->kind != LINE_ROW)
            continue;
        bool fits = row_read_evenly(sheet->grid, line, row->count, &other);
        if (!fits && (line->marks > row->count || other.count > row->count))
            return false; /* the rows have labels */
        has_bars = line->has_bars;
        others = style_join(others, other.style);
    }
    Style own = row->style;
    if (doubtful->kind == LINE_LABELS) {
        bool all_digits = !others.has_letter && !others.has_blank && own.numbers == 0;
        return !own.has_letter &&
               (sheet->grid->numbered || all_digits || (others.numbers > 0 && row->count == 3));
    }
    bool has_filler =
        *others.filler.text || others.has_blank || others.has_zero || others.numbers > 0;
    return !sheet->grid->numbered && own.strangers == 0 && has_bars == doubtful->has_bars &&
           (!has_filler || strcmp(others.filler.text, own.filler.text) == 0);
}

static bool is_row(const Sheet *sheet, const Line *line, int width, Assumption assumption)
{
    Row row;
    if (line->kind != LINE_RULE && line->kind != LINE_LABELS)
        return line->kind == LINE_ROW;
    return assumption != ASSUME_NO_ROWS && line->marks > 0 &&
           row_read_evenly(sheet->grid, line, width, &row) &&
           (assumption == ASSUME_ALL_ROWS || is_like_rows(sheet, line, &row));
}

typedef struct {
    Line at[SHEET_LINES_MAX];
    int count;
    int first, last; /* among the sheet's lines */
} Rows;

/* Where cells are drawn taller than a line, each band between two rules is one row. */
static Rows find_rows(const Sheet *sheet, int width, Assumption assumption)
{
    Rows rows = {.first = -1};
    Rows bands = {.count = 0};
    bool is_tall = true;
    for (int i = 0; i < sheet->count; i++) {
        const Line *line = &sheet->lines[i];
        if (!is_row(sheet, line, width, assumption))
            continue;
        if (rows.count == 0 || i > rows.last + 1) {
            is_tall &= rows.count == 0 || (rows.count > 1 && i == rows.last + 2);
            bands.at[bands.count++] = *line;
        } else if (line->marks > 0) {
            is_tall &= bands.at[bands.count - 1].marks == 0;
            bands.at[bands.count - 1] = *line;
        }
        rows.first = rows.count == 0 ? i : rows.first;
        rows.last = i;
        rows.at[rows.count++] = *line;
    }
    bands.first = rows.first;
    bands.last = rows.last;
    return is_tall && bands.count > 1 ? bands : rows;
}

/* Takes a label off the start of every row, and off the end of any that repeats it there. */
static bool take_labels(Rows *rows)
{
    char labels[SHEET_LINES_MAX];
    for (int i = 0; i < rows->count; i++) {
        Line *line = &rows->at[i];
        *line = line_without_label(*line, &labels[i]);
        if (!labels[i] || (i > 0 && abs(labels[i] - labels[i - 1]) != 1) ||
            (i > 1 && labels[i] == labels[i - 2]))
            return false;
    }
    bool is_repeated = true;
    for (int i = 0; i < rows->count; i++)
        is_repeated &= rows->at[i].items[rows->at[i].count - 1].mark.text[0] == labels[i];
    for (int i = 0; i < rows->count && is_repeated; i++) {
        rows->at[i].count--;
        rows->at[i].marks--;
    }
    return true;
}

/* On a board of numbers the blank may be left out. It is where the columns show a gap, if they are
 * lined up, or else at the very end. Returns its place in that row, or -1. */
static int place_blank(const Rows *rows, int index, int width)
{
    const Line *line = &rows->at[index];
    int gap = -1;
    for (int i = 0, placed = 0; i < rows->count; i++) {
        const Line *other = &rows->at[i];
        if (i == index)
            continue;
        if (other->marks != width || other->count > width + 2 || line->count > width + 1)
            return index == rows->count - 1 && !line->has_bars ? width - 1 : -1;
        int place = row_find_gap(line, other);
        gap = placed++ == 0 || place == gap ? place : -1;
    }
    if (gap >= 0 || index < rows->count - 1)
        return gap;
    for (int i = 1; i < line->count; i++) {
        if (line->items[i].start - line->items[i - 1].end > 2)
            return -1;
    }
    return width - 1;
}

/* Whether the rows' outer walls can be as `borders` has them. An empty cell needs room. */
static bool has_borders(const Rows *rows, Borders borders, Assumption assumption, bool has_labels)
{
    int left = 0;
    int right = 0;
    for (const Line *line = rows->at; line < rows->at + rows->count; line++) {
        left += line->items[0].wall ? 1 : 0;
        right += line->items[line->count - 1].wall ? 1 : 0;
    }
    const Line *last = &rows->at[rows->count - 1];
    const Item *wall = last->items;
    const Item *next = wall + 1;
    while (next < last->items + last->count - 1 && !next->wall)
        next++;
    bool has_room = left < rows->count || wall->wall == ',' || last->count < 2 ||
                    wall->start - last->start >= min(next->start - wall->end, 2);
    if (borders == BORDERS_NONE)
        return has_room;
    if (borders == BORDERS_BOTH)
        return assumption == ASSUME_ONE_BORDER || (left == rows->count && right == rows->count);
    if (borders == BORDERS_LEFT && has_labels)
        return left == rows->count && (assumption != ASSUME_NOTHING || right < rows->count);
    return assumption == ASSUME_ONE_BORDER &&
           (borders == BORDERS_LEFT ? right : left) < rows->count;
}

static Found take_cells(const Grid *grid, const Rows *rows, int width, Borders borders,
                        Drawing *drawing)
{
    Style style = {0};
    drawing->count = 0;
    for (int i = 0; i < rows->count; i++) {
        Row row;
        int gap = -1;
        if (!row_read(grid, &rows->at[i], width, borders, &row)) {
            bool lacks_blank =
                grid->numbered && row.count == width - 1 && rows->at[i].marks == row.count;
            gap = lacks_blank ? place_blank(rows, i, width) : -1;
            if (gap < 0)
                return FOUND_ROWS;
        }
        style = style_join(style, row.style);
        const CellText blank = {""};
        for (int column = 0, taken = 0; column < width; column++)
            drawing->marks[drawing->count++] = column == gap ? blank : row.cells[taken++];
    }
    if (style_is_mixed(style) && !grid->numbered)
        return FOUND_ROWS;
    return style.strangers + style.numbers > 0 ? FOUND_STRANGER : FOUND_BOARD;
}

static Found read_rows(const Grid *grid, Rows rows, int width, Assumption assumption,
                       Drawing *drawing)
{
    Found best = FOUND_ROWS;
    for (int has_labels = 0; has_labels <= 1 && (!has_labels || take_labels(&rows)); has_labels++) {
        for (Borders borders = BORDERS_NONE; borders <= BORDERS_LEFT; borders++) {
            Drawing taken = *drawing;
            Found found = has_borders(&rows, borders, assumption, has_labels)
                              ? take_cells(grid, &rows, width, borders, &taken)
                              : FOUND_ROWS;
            if (found > best) {
                best = found;
                *drawing = taken;
            }
        }
    }
    return best;
}

/* A list of digits could as well be moves, unless it is about as long as a board. */
static Found read_list(const Grid *grid, const Line *line, GridShape shape, Drawing *drawing,
                       Phrase *why)
{
    int cells = shape.width * shape.height;
    Row row;
    if (!row_read_evenly(grid, line, cells, &row))
        row_read(grid, line, cells, BORDERS_BOTH, &row);
    Style style = row.style;
    drawing->is_list = true;
    drawing->count = min(row.count, GRID_CELLS_MAX);
    memcpy(drawing->marks, row.cells, (size_t)drawing->count * sizeof(CellText));
    if (grid->numbered && (abs(row.count - cells) <= 1 || row.count == 1))
        return row.count == 1 || style.strangers > 0 ? FOUND_STRANGER : FOUND_BOARD;
    if (row.count == cells && (style.has_letter || style.has_blank || style.numbers == 0))
        return style.strangers + style.numbers > 0 ? FOUND_STRANGER : FOUND_BOARD;
    refuse(why, tr("the board must have %d rows of %d cells, not %d cells in all"), shape.height,
           shape.width, row.count);
    bool is_marks = style.strangers + style.numbers == 0;
    return grid->numbered || (is_marks && (style.has_letter || row.count > LONGEST_ROW))
               ? FOUND_ROWS
               : FOUND_NOTHING;
}

/* Whether what stands round the rows agrees with the shape, and nothing but rules among them. */
static bool suits_trimmings(const Sheet *sheet, const Rows *rows, GridShape shape,
                            Assumption assumption)
{
    for (int i = 0; i < sheet->count; i++) {
        const Line *line = &sheet->lines[i];
        const Item *item = line->items;
        if (is_row(sheet, line, shape.width, assumption) || line->kind == LINE_RULE)
            continue;
        if ((i > rows->first && i < rows->last) ||
            (line->kind == LINE_LABELS && line->marks != shape.width))
            return false;
        if (line->kind == LINE_SIZE && *item->mark.text - '0' != shape.width &&
            *item->mark.text - '0' != shape.height)
            return false;
    }
    return true;
}

static Found explain(const Sheet *sheet, const Rows *rows, GridShape shape, Phrase *why)
{
    int fitting = 0;
    int misfit = 0;
    for (int i = rows->count - 1; i >= 0; i--) {
        if (row_fit(sheet->grid, &rows->at[i], shape.width) != FIT_NONE)
            fitting++;
        else
            misfit = i + 1;
    }
    if (misfit > 0)
        refuse(why, tr("the board must have %d rows of %d cells, and its line %d is no such row"),
               shape.height, shape.width, misfit);
    else if (rows->count != shape.height)
        refuse(why, tr("the board must have %d rows of %d cells, not %d"), shape.height,
               shape.width, rows->count);
    else
        refuse(why, tr("the board must have %d rows of %d cells"), shape.height, shape.width);
    return fitting > 0 || rows->count > 2 ? FOUND_ROWS : FOUND_NOTHING;
}

Found sheet_read(const Sheet *sheet, GridShape shape, Assumption assumption, bool explains,
                 Drawing *drawing, Phrase *why)
{
    Rows rows = find_rows(sheet, shape.width, assumption);
    drawing->is_list = false;
    drawing->turn = sheet->turn;
    if (sheet->count == 1 && sheet->lines->kind == LINE_RULE && sheet->lines->marks > 0)
        return read_list(sheet->grid, sheet->lines, shape, drawing, why);
    if (rows.count == 0 || sheet->is_too_long)
        return FOUND_NOTHING;
    if (sheet->turn_count > 1) {
        refuse(why, "%s", tr("the player to move is named more than once"));
        return FOUND_ROWS;
    }
    Found found = FOUND_ROWS;
    bool suits = suits_trimmings(sheet, &rows, shape, assumption);
    if (suits && rows.count == 1) {
        found = read_list(sheet->grid, &rows.at[0], shape, drawing, why);
        if (found != FOUND_ROWS || rows.at[0].marks != shape.width)
            return found;
    }
    if (suits && rows.count == shape.height)
        found = read_rows(sheet->grid, rows, shape.width, assumption, drawing);
    if (found != FOUND_ROWS)
        return found;
    return explains ? explain(sheet, &rows, shape, why) : FOUND_NOTHING;
}

/* Labels settle the width. Otherwise the first row must fit it, and the most others. */
static int rate_width(const Sheet *sheet, int width)
{
    int rating = 0;
    int rows = 0;
    for (const Line *line = sheet->lines; line < sheet->lines + sheet->count; line++) {
        Fit fit = line->kind == LINE_ROW ? row_fit(sheet->grid, line, width) : FIT_NONE;
        if (line->kind == LINE_LABELS && line->marks == width)
            return INT32_MAX;
        if (line->kind == LINE_ROW && rows++ == 0 && fit == FIT_NONE && !sheet->grid->numbered)
            return -1;
        rating += 2 * (int)fit + (line->kind == LINE_RULE && line->marks == width ? 1 : 0);
    }
    return rating;
}

static GridShape likeliest_shape(const Sheet *sheet, const GridShape shapes[], int count)
{
    int best = 0;
    int ratings[GRID_SIDE_MAX + 1] = {0};
    for (int width = GRID_SIDE_MIN; width <= GRID_SIDE_MAX; width++)
        ratings[width] = rate_width(sheet, width);
    for (int i = 1; i < count; i++)
        best = ratings[shapes[i].width] > ratings[shapes[best].width] ? i : best;
    return shapes[best];
}

/* A row with a cell too few or too many spoils only its own board, but cannot begin one. */
static bool may_be_row(const Grid *grid, const Line *line, int width, bool is_first)
{
    if (line->kind != LINE_ROW || row_fit(grid, line, width) != FIT_NONE)
        return true;
    if (!is_first)
        return line->marks <= width + 2;
    bool has_gap = line->items[line->count - 1].end > 2 * line->marks;
    return grid->numbered && has_gap && (line->marks == 2 || line->marks == width - 1);
}

Outline sheet_outline(const Sheet *sheet, const GridShape shapes[], int count)
{
    GridShape shape = likeliest_shape(sheet, shapes, count);
    Rows rows = find_rows(sheet, shape.width, ASSUME_NOTHING);
    Outline outline = {.is_blank = sheet->count == 0, .rows = rows.count};
    outline.is_sound = !sheet->is_too_long && sheet->turn_count <= 1 && rows.count <= shape.height;
    Style style = {0};
    int labels[2] = {0}; /* below the rows, and above */
    for (int i = 0; i < sheet->count; i++) {
        const Line *line = &sheet->lines[i];
        bool is_above = rows.count == 0 || i < rows.first;
        Row row;
        outline.has_labels |= line->kind == LINE_LABELS;
        if (is_row(sheet, line, shape.width, ASSUME_NOTHING)) {
            row_read(sheet->grid, line, shape.width, BORDERS_BOTH, &row);
            style = style_join(style, row.style);
            outline.is_sound &= may_be_row(sheet->grid, line, shape.width, i == rows.first);
        } else if (line->kind == LINE_LABELS) {
            outline.is_sound &= line->marks == shape.width && labels[is_above]++ == 0 &&
                                (is_above || i > rows.last);
        } else if (line->kind != LINE_RULE) {
            bool may_be_above = line->kind != LINE_PROSE && line->kind != LINE_RESULT;
            bool may_be_below = line->kind == LINE_TURN || line->kind == LINE_RESULT;
            outline.is_sound &= is_above ? may_be_above : may_be_below && i > rows.last;
            outline.has_caption = true;
            outline.has_turn_above |= is_above && line->kind == LINE_TURN;
        }
    }
    bool has_filler = *style.filler.text || style.has_blank;
    outline.has_digits =
        style.has_letter ? style.numbers > 0 && !has_filler && shape.width == 3 : style.has_zero;
    return outline;
}

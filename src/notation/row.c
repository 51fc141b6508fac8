#include "row.h"

#include <ctype.h>

static void add_item(Line *line, Item item)
{
    line->items[line->count++] = item;
    line->marks += item.wall ? 0 : 1;
    line->has_bars |= item.wall == '|';
}

/* A mark, a number, or a label such as "3.". */
static bool is_one_cell(const Grid *grid, const char *word)
{
    bool is_label = isdigit((unsigned char)word[0]) && strcmp(word + 1, ".") == 0;
    return grid->kind_of(word) != MARK_UNKNOWN || is_label;
}

/* Symbols may run together. Numbers may have hyphens between them, as in "4-1-3". */
static void add_word(const Grid *grid, Line *line, const Token *word)
{
    bool is_whole = is_one_cell(grid, word->text);
    int column = word->start;
    for (const char *at = word->text; *at;) {
        const char *start = at;
        const char *end = at + (is_whole ? strlen(at) : grid->numbered ? strcspn(at, "-") : 0);
        Item item = {.start = column};
        do {
            utf8_take(&at);
            item.end = ++column;
        } while (at < end);
        item.mark = cell_text_of(start, (size_t)(at - start));
        add_item(line, item);
        if (grid->numbered && *at == '-' && at[1]) {
            at++;
            column++;
        }
    }
}

/* In "4 - 1 - 3" the hyphens are no blanks. */
static void drop_spaced_hyphens(Line *line)
{
    enum { SHORTEST = 5 };
    if (line->count < SHORTEST || line->marks != line->count || line->count % 2 == 0)
        return;
    for (int i = 1; i < line->count; i += 2) {
        if (strcmp(line->items[i].mark.text, "-") != 0)
            return;
    }
    line->marks = line->count = line->count / 2 + 1;
    for (size_t i = 1; i < (size_t)line->count; i++)
        line->items[i] = line->items[2 * i];
}

typedef enum { BRACKETED_OTHER, BRACKETED_CELL, BRACKETED_ROW } Bracketed;

/* What a pair of brackets or quotes holds: "[X]" is a cell, and "[X O .]" a row without walls. */
static Bracketed bracketed_at(const Grid *grid, const Token *open, const Token **close)
{
    int words = 0;
    for (*close = open + 1; (*close)->kind == TOKEN_WORD; ++*close)
        words++;
    if ((*close)->kind != TOKEN_CLOSE)
        return BRACKETED_OTHER;
    bool is_string = strchr("\"'", *open->text) && (*close)->start - open->end >= 3;
    if (words == 1 && open[1].end - open[1].start >= 3)
        return is_one_cell(grid, open[1].text) ? BRACKETED_CELL : BRACKETED_ROW;
    if (words > 1 || (is_string && !grid->numbered))
        return BRACKETED_ROW;
    return BRACKETED_CELL;
}

/* How many columns the line labels, counting up from a, 0 or 1; otherwise 0. */
static int count_labels(const Line *line)
{
    int count = 0;
    char first = '\0';
    for (const Item *item = line->items; item < line->items + line->count; item++) {
        if (!item->wall && count == 0)
            first = item->mark.text[0];
        if (!item->wall && (item->mark.text[0] != first + count++ || item->mark.text[1]))
            return 0;
    }
    return first && strchr("aA01", first) && count <= GRID_SIDE_MAX ? count : 0;
}

/* "4", "7 6" or "7x6". `words` is the line's, with nothing between them. */
static bool is_size(const Grid *grid, const Line *line, const char *words)
{
    size_t length = strlen(words);
    if (line->marks == 0 || line->items->wall || line->has_bars || length > 3)
        return false;
    bool is_one_word = line->items[line->count - 1].end - line->items->start == 3;
    if (length == 3 ? words[1] != 'x' || !is_one_word : (int)length != line->marks)
        return false;
    return strchr("345678", words[0]) && strchr("345678", words[length - 1]) &&
           (!grid->numbered || words[0] == words[length - 1]);
}

static LineKind kind_of_line(const Grid *grid, const Line *line, const char *words)
{
    if (is_size(grid, line, words))
        return LINE_SIZE;
    if (!words[strspn(words, "-=_~+*.\\")] && strpbrk(words, "-=_~"))
        return LINE_RULE;
    if (count_labels(line) >= 3)
        return LINE_LABELS;
    if (line->count == 1 && !grid->numbered && grid->kind_of(line->items->mark.text) >= MARK_PIECE)
        return LINE_TURN;
    return LINE_ROW;
}

/* Tabs part the cells of a line only if nothing else does. */
static bool has_tab_walls(const Token *token)
{
    for (; token->kind != TOKEN_END; token++) {
        bool is_spaced = token->kind == TOKEN_WORD && token[1].kind == TOKEN_WORD;
        if (is_spaced || token->kind == TOKEN_BAR || token->kind == TOKEN_OPEN ||
            (token->kind == TOKEN_COMMA && *token->text != '\t'))
            return false;
    }
    return true;
}

Line line_take(const Grid *grid, const Token **token, Item items[])
{
    static const LineKind DECORATIONS[] = {[TOKEN_PROSE] = LINE_PROSE,
                                           [TOKEN_HEADING] = LINE_HEADING,
                                           [TOKEN_TURN] = LINE_TURN,
                                           [TOKEN_RESULT] = LINE_RESULT};
    Line line = {.kind = LINE_BLANK, .items = items};
    Phrase words = {""};
    const Token *at = *token;
    bool tabs_are_walls = has_tab_walls(at);
    const Token *close = NULL;
    Bracketed inside = BRACKETED_OTHER;
    for (bool ends = false; !ends; at++) {
        ends = at->kind == TOKEN_END;
        if (at->kind == TOKEN_OPEN)
            inside = bracketed_at(grid, at, &close);
        bool is_wall = at->kind == TOKEN_BAR ||
                       (at->kind == TOKEN_COMMA && (*at->text != '\t' || tabs_are_walls)) ||
                       (inside == BRACKETED_ROW && (at->kind == TOKEN_OPEN || at == close));
        if (at->kind == TOKEN_WORD) {
            add_word(grid, &line, at);
            phrase_add(&words, "%s", at->text);
        } else if (is_wall) {
            add_item(&line,
                     (Item){.wall = at->kind == TOKEN_COMMA ? ',' : '|', at->start, at->end});
        } else if (inside == BRACKETED_CELL && at == close && at[-1].kind == TOKEN_OPEN) {
            add_word(grid, &line, &(Token){TOKEN_WORD, ".", at->start, at->end});
        } else if (token_is_decoration(at) && line.kind != LINE_TURN) {
            line.kind = DECORATIONS[at->kind];
        } else if (*at->text == '=' && at[1].kind == TOKEN_COLON) {
            phrase_add(&words, "=");
        }
        /* A list of rows goes on as if on the next line. */
        if (at->kind == TOKEN_CLOSE && !(inside == BRACKETED_CELL && at == close) &&
            line.count > 0) {
            at += at[1].kind == TOKEN_COMMA ? 1 : 0;
            ends = at[1].kind == TOKEN_OPEN;
        }
    }
    *token = at;
    if (line.marks > 0 || (line.count > 1 && line.kind == LINE_BLANK) || *words.text)
        line.kind = kind_of_line(grid, &line, words.text);
    if (grid->numbered && line.kind == LINE_ROW)
        drop_spaced_hyphens(&line);
    return line;
}

static char label_of(const Item *item)
{
    const char *text = item->mark.text;
    if (!*text || !strchr("0123456789abcdefghABCDEFGH", *text) ||
        (text[1] && strcmp(text + 1, ".") != 0))
        return '\0';
    return *text;
}

Line line_without_label(Line line, char *label)
{
    int at = line.count > 1 && line.items[0].wall ? 1 : 0;
    *label = '\0';
    if (line.count > at + 1)
        *label = label_of(&line.items[at]);
    if (!*label)
        return line;
    line.start = line.items[at].end;
    line.items += at + 1;
    line.count -= at + 1;
    line.marks--;
    return line;
}

static void add_cell(Row *row, CellText mark)
{
    if (row->count < ROW_CELLS_MAX)
        row->cells[row->count] = mark;
    row->count++;
}

static void add_gap(Row *row)
{
    add_cell(row, (CellText){""});
    row->style.has_gap = true;
}

/* "| X   O |": no walls part the cells, so each is known by its column. */
static bool read_columns(const Line *line, int width, Row *row)
{
    const Item *item = line->items + 1;
    const Item *end = line->items + line->count - 1;
    if (line->count != line->marks + 2 || item[-1].wall != '|' || end->wall != '|')
        return false;
    int left = item[-1].end;
    int span = end->start - left;
    int pitch = (span + 1) / width;
    int padding = span - (pitch * (width - 1) + 1);
    if (pitch == 0 || (padding != 0 && padding != 2))
        return false;
    for (int i = 0; i < width; i++) {
        if (item < end && item->start == left + padding / 2 + i * pitch)
            add_cell(row, (item++)->mark);
        else
            add_gap(row);
    }
    return item == end;
}

/* If `is_ornate`, a doubled wall is one, and underscores pad a cell, as in "||_X_||___||". */
static void read_walls(const Line *line, Borders borders, bool is_ornate, Row *row)
{
    if (line->count == 0)
        return;
    const Item *last = &line->items[line->count - 1];
    if (line->items[0].wall && (borders == BORDERS_NONE || borders == BORDERS_RIGHT))
        add_gap(row);
    for (const Item *item = line->items; item <= last; item++) {
        bool follows_wall = item == line->items || item[-1].wall;
        bool touches = item > line->items && item[-1].end == item->start;
        bool pads = is_ornate && !follows_wall && row->count <= ROW_CELLS_MAX && line->has_bars;
        if (item->wall && follows_wall && item > line->items && !(touches && is_ornate)) {
            add_cell(row, (CellText){""});
            row->style.has_gap |= touches;
        } else if (!item->wall && pads && *row->cells[row->count - 1].text == '_') {
            row->cells[row->count - 1] = item->mark;
        } else if (!item->wall && !(pads && *item->mark.text == '_')) {
            add_cell(row, item->mark);
        }
    }
    if (last->wall && (borders == BORDERS_NONE || borders == BORDERS_LEFT))
        add_gap(row);
}

/* "9abc", or "123 456 780" for a whole board: numbers that run together have a digit each. */
static bool read_digits(const Line *line, int width, Row *row)
{
    if (line->marks != 1 && line->marks * line->marks != width)
        return false;
    for (const Item *item = line->items; item < line->items + line->count; item++) {
        if (!item->wall && (int)strlen(item->mark.text) * line->marks != width)
            return false;
        for (const char *digit = item->mark.text; *digit; digit++)
            add_cell(row, cell_text_of(digit, 1));
    }
    return true;
}

static Row *cleared(Row *row)
{
    row->count = 0;
    row->style = (Style){0};
    return row;
}

static void note_style(const Grid *grid, Row *row)
{
    Style *style = &row->style;
    for (int i = 0; i < min(row->count, ROW_CELLS_MAX); i++) {
        const char *text = row->cells[i].text;
        MarkKind kind = grid->kind_of(text);
        bool is_number = isdigit((unsigned char)text[*text == '-' ? 1 : 0]);
        style->has_blank |= !*text;
        style->has_letter |= *text && !is_number;
        style->has_zero |= *text == '0';
        if (kind == MARK_UNKNOWN)
            ++*(is_number ? &style->numbers : &style->strangers);
        if (*text && kind == MARK_EMPTY)
            style->filler = row->cells[i];
    }
}

Style style_join(Style one, Style other)
{
    one.has_blank |= other.has_blank;
    one.has_gap |= other.has_gap;
    one.has_letter |= other.has_letter;
    one.has_zero |= other.has_zero;
    one.numbers += other.numbers;
    one.strangers += other.strangers;
    one.filler = *other.filler.text ? other.filler : one.filler;
    return one;
}

/* Underscores do not count, since they may stand for a board's rules. */
bool style_is_mixed(Style style)
{
    bool has_filler = *style.filler.text && *style.filler.text != '_';
    return style.has_gap && (has_filler || (style.has_zero && !style.has_letter));
}

bool row_read(const Grid *grid, const Line *line, int width, Borders borders, Row *row)
{
    bool is_read = grid->numbered ? read_digits(line, width, cleared(row))
                                  : line->marks < width && read_columns(line, width, cleared(row));
    if (!is_read)
        read_walls(line, borders, true, cleared(row));
    if (row->count != width)
        read_walls(line, borders, false, cleared(row));
    note_style(grid, row);
    return row->count == width;
}

bool row_read_evenly(const Grid *grid, const Line *line, int width, Row *row)
{
    return (row_read(grid, line, width, BORDERS_BOTH, row) && !style_is_mixed(row->style)) ||
           (row_read(grid, line, width, BORDERS_NONE, row) && !style_is_mixed(row->style));
}

/* On a board of nine, numbers are cells, unless they could as well be moves. */
static bool has_marks(const Line *line, const Row *row, int typos)
{
    Style style = row->style;
    bool shows_numbers = row->count == 3 && (style.has_letter || line->has_bars);
    return style.strangers <= typos && (style.numbers == 0 || shows_numbers);
}

Fit row_fit(const Grid *grid, const Line *line, int width)
{
    Row row;
    if (row_read_evenly(grid, line, width, &row) && has_marks(line, &row, 0))
        return FIT_EXACT;
    char label = '\0';
    Line rest = line_without_label(*line, &label);
    if (label && rest.marks > width && *rest.items[rest.count - 1].mark.text == label) {
        rest.count--;
        rest.marks--;
    }
    for (Borders borders = BORDERS_NONE; borders <= BORDERS_LEFT; borders++) {
        if ((row_read(grid, &rest, width, borders, &row) && has_marks(line, &row, 1)) ||
            (label && row_read(grid, line, width, borders, &row) && has_marks(line, &row, 1)))
            return FIT_LOOSE;
    }
    return FIT_NONE;
}

int row_find_gap(const Line *line, const Line *whole)
{
    int gap = line->marks;
    const Item *above = whole->items;
    int taken = 0;
    for (const Item *item = line->items; item < line->items + line->count; item++) {
        if (item->wall)
            continue;
        above += above->wall ? 1 : 0;
        if (gap == line->marks && item->start != above->start && item->end != above->end) {
            gap = taken;
            above++;
        }
        if (item->start != above->start && item->end != above->end)
            return -1;
        above++;
        taken++;
    }
    return gap;
}

/* Reading a board in the ways that people copy one from a real puzzle. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "puzzle.h"

#define SPACES " \t"
#define SEPARATORS SPACES ",;[](){}\"'"
#define ROW_ENDS "/\n"

typedef struct {
    int count;
    uint8_t at[TILES_CELLS];
    Phrase stranger; /* the first word that is no tile */
} Cells;

static void add_cell(Cells *cells, uint64_t tile)
{
    if (cells->count < TILES_CELLS)
        cells->at[cells->count] = (uint8_t)(tile % TILES_CELLS); /* 16 is the blank too */
    cells->count++;
}

static void add_word(Cells *cells, const char *word, int length)
{
    uint64_t tile = TILES_BLANK;
    Phrase text = phrase("%.*s", length, word);
    bool blank = (int)strspn(word, "_.") == length;
    if (!blank && !number_parse(text.text, 0, TILES_CELLS, &tile) && !*cells->stranger.text)
        cells->stranger = inert(text.text);
    add_cell(cells, tile);
}

/* A line such as +----+----+, drawn between rows. */
static bool is_ruling(const char *row, size_t length)
{
    return strspn(row, "+-=|:" SPACES) >= length && strcspn(row, "-=") < length;
}

/* Reads one row, and returns where it ends. Nothing but spaces between two bars is the blank; so
 * is the nothing beyond a last bar, in a row that lacks a cell and has no bar at its other end. */
static const char *add_row(Cells *cells, const char *text)
{
    const char *end = text + strcspn(text, ROW_ENDS);
    if (is_ruling(text, (size_t)(end - text)))
        return end;
    int first = cells->count;
    bool opens_with_bar = text[strspn(text, SPACES)] == '|';
    bool after_bar = false;
    while ((text += strspn(text, SEPARATORS)) < end) {
        int length = (int)strcspn(text, SEPARATORS ROW_ENDS "|");
        if (length > 0)
            add_word(cells, text, length);
        else if (after_bar)
            add_cell(cells, TILES_BLANK);
        after_bar = length == 0;
        text += max(length, 1);
    }
    if ((cells->count - first) % TILES_SIDE == TILES_SIDE - 1 && opens_with_bar != after_bar) {
        add_cell(cells, TILES_BLANK);
        if (opens_with_bar && cells->count <= TILES_CELLS) {
            memmove(cells->at + first + 1, cells->at + first, (size_t)(cells->count - first - 1));
            cells->at[first] = TILES_BLANK;
        }
    }
    return end;
}

/* A copy, to free(), with Unicode's box-drawing characters as bars and dashes. */
static char *with_plain_lines(const char *text)
{
    char *copy = allocate(strlen(text) + 1, 1);
    for (char *to = copy; *text;) {
        const char *start = text;
        uint32_t character = utf8_take(&text);
        if (character >= U'─' && character <= U'╿')
            *to++ = character == U'│' || character == U'┃' || character == U'║' ? '|' : '-';
        else
            to = stpncpy(to, start, (size_t)(text - start));
    }
    return copy;
}

static Cells read_cells(const char *typed)
{
    Cells cells = {0};
    char *copy = with_plain_lines(typed);
    const char *text = copy;
    do
        text = add_row(&cells, text);
    while (*text++);
    free(copy);
    return cells;
}

int puzzle_count_cells(const char *line)
{
    return read_cells(line).count;
}

static bool check_tiles(const Cells *cells, Phrase *why)
{
    if (*cells->stranger.text)
        return refuse(why, tr("\"%s\" is not a tile; tiles are 1 to 15, and the blank is 0"),
                      cells->stranger.text);
    if (cells->count != TILES_CELLS)
        return refuse(why, tr("a board has 16 cells, the blank (0) included, not %d"),
                      cells->count);
    int times[TILES_CELLS] = {0};
    int repeated = -1;
    for (int cell = 0; cell < TILES_CELLS; cell++) {
        if (times[cells->at[cell]]++ > 0)
            repeated = cells->at[cell];
    }
    for (int tile = 0; tile < TILES_CELLS; tile++) {
        if (times[tile] == 0)
            return refuse(why, tr("%d is there more than once, and %d is missing"), repeated, tile);
    }
    return true;
}

bool puzzle_read_state(State *state, const char *text, Phrase *why)
{
    Cells cells = read_cells(text);
    if (!check_tiles(&cells, why))
        return false;
    TileBoard board;
    memcpy(board.at, cells.at, sizeof board.at);
    if (!tiles_solvable(&board))
        return refuse(why, "%s",
                      tr("unsolvable: the tiles are an odd number of swaps out, and no sliding "
                         "changes that parity; swap any two tiles"));
    *state = tiles_state(&board);
    return true;
}

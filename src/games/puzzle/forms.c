/* The puzzle's boards as text: its own notation, and what the marks of a drawn board mean. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "ai/slide.h"
#include "base/language.h"
#include "puzzle.h"

static const Alias ALIASES[] = {
    {"15", NULL},      {"15 puzzle", NULL},      {"puzzle15", NULL},
    {"fifteen", NULL}, {"fifteen puzzle", NULL}, {"npuzzle", NULL},
    {"sliding", NULL}, {"sliding puzzle", NULL}, {"slide", NULL},
    {"tiles", NULL},   {"taquin", NULL},         {"puzzle geser", NULL},
    {NULL, NULL},
};

enum { NO_TILE = -1, HEX_CELLS = 16 };

typedef struct {
    int at[TILES_CELLS_MAX + 1];
    int count;
} NumberList;

static int number_of(const char *word)
{
    uint64_t number = 0;
    if (!word[strspn(word, "_.xX*-")] || words_include("# -1 none null blank empty · □ ⬜ ⬛", word))
        return TILES_BLANK;
    if (!word[1] && isxdigit((unsigned char)*word))
        return (int)strtol(word, NULL, 16);
    size_t length = strcspn(word, "."); /* an array of floats has "3." or "3.0" */
    if (word[length] && !word[length + 1 + strspn(word + length + 1, "0")])
        return number_of(phrase("%.*s", (int)length, word).text);
    return number_parse(word, 0, INT32_MAX, &number) ? (int)number : NO_TILE;
}

static MarkKind kind_of(const char *word)
{
    int number = number_of(word);
    if (number == NO_TILE)
        return MARK_UNKNOWN;
    return number == TILES_BLANK ? MARK_EMPTY : MARK_PIECE;
}

static int side_of(const State *state)
{
    TileBoard board = tiles_of(state);
    return tiles_side(&board);
}

static GridShape shape_of(const State *state)
{
    return (GridShape){side_of(state), side_of(state)};
}

static bool refuse_tile(int side, const char *word, Phrase *why)
{
    return refuse(why, tr("\"%s\" is not a tile; tiles are 1 to %d, and the blank is 0"),
                  printable(word).text, side * side - 1);
}

static bool add_number(NumberList *numbers, int side, const char *word, Phrase *why)
{
    int number = side == TILES_SIDE_MIN && words_include("b", word) ? TILES_BLANK : number_of(word);
    if (number == NO_TILE)
        return refuse_tile(side, word, why);
    if (numbers->count == COUNT(numbers->at))
        return refuse(why, "%s", tr("the board has far too many cells"));
    numbers->at[numbers->count++] = number;
    return true;
}

static bool make_board(const NumberList *numbers, int side, TileBoard *board, Phrase *why)
{
    int cells = side * side;
    if (numbers->count != cells)
        return refuse(why, tr("a board has %d cells, the blank (0) included, not %d"), cells,
                      numbers->count);
    *board = (TileBoard){0};
    int times[TILES_CELLS_MAX] = {0};
    int repeated = NO_TILE;
    for (int cell = 0; cell < cells; cell++) {
        if (numbers->at[cell] > cells)
            return refuse_tile(side, phrase("%d", numbers->at[cell]).text, why);
        int tile = numbers->at[cell] % cells; /* the number after the last is the blank */
        board->at[cell] = (uint8_t)tile;
        if (times[tile]++ > 0)
            repeated = tile;
    }
    for (int tile = 0; tile < cells; tile++) {
        if (times[tile] == 0)
            return refuse(why, tr("%d is there more than once, and %d is missing"), repeated, tile);
    }
    return true;
}

static bool take_board(State *state, const TileBoard *board, Phrase *why)
{
    if (!tiles_solvable(board))
        return refuse(why, "%s",
                      tr("unsolvable: the tiles are an odd number of swaps out, and no sliding "
                         "changes that parity; swap any two tiles"));
    *state = tiles_state(board);
    return true;
}

/* Reads up to a colon or the end, and leaves `*text` there. */
static bool read_numbers(const char **text, int side, NumberList *numbers, Phrase *why)
{
    *numbers = (NumberList){.count = 0};
    while (text_skip(text, NOTATION_SEPARATORS "/") && **text != ':') {
        int length = (int)strcspn(*text, NOTATION_SEPARATORS "/:");
        if (!add_number(numbers, side, phrase("%.*s", length, *text).text, why))
            return false;
        *text += length;
    }
    return true;
}

/* The tiles, and after a colon any other goal of a 3x3 board. */
bool puzzle_read_state(State *state, const char *text, Phrase *why)
{
    int side = side_of(state);
    NumberList numbers;
    TileBoard board;
    TileBoard goal;
    if (!read_numbers(&text, side, &numbers, why) || !make_board(&numbers, side, &board, why))
        return false;
    if (*text == ':' && side == TILES_SIDE_MIN) {
        text++;
        if (!read_numbers(&text, side, &numbers, why) || !make_board(&numbers, side, &goal, why))
            return false;
        tiles_set_goal(&board, &goal);
    }
    if (*text)
        return refuse_tile(side, text, why);
    return take_board(state, &board, why);
}

static Phrase write_tiles(const TileBoard *board)
{
    Phrase text = {""};
    for (int cell = 0; cell < tiles_cells(board); cell++)
        phrase_add(&text, cell > 0 ? ",%d" : "%d", board->at[cell]);
    return text;
}

static Phrase goal_of_state(const State *state)
{
    TileBoard board = tiles_of(state);
    if (tiles_has_usual_goal(&board))
        return (Phrase){""};
    TileBoard goal = tiles_solved(&board);
    return write_tiles(&goal);
}

Phrase puzzle_write_state(const State *state)
{
    TileBoard board = tiles_of(state);
    Phrase text = write_tiles(&board);
    phrase_join(&text, ":", goal_of_state(state).text);
    return text;
}

Phrase puzzle_name_goal(const State *state)
{
    TileBoard board = tiles_of(state);
    TileBoard goal = tiles_solved(&board);
    if (tiles_side(&goal) > TILES_SIDE_MIN)
        return phrase("1 2 ... %d _", tiles_cells(&goal) - 1);
    Phrase name = {""};
    for (int cell = 0; cell < tiles_cells(&goal); cell++)
        phrase_add(&name, "%s%c", cell > 0 && cell % TILES_SIDE_MIN == 0 ? "/" : "",
                   goal.at[cell] == TILES_BLANK ? '_' : '0' + goal.at[cell]);
    return name;
}

/* "0x123456789abcdef0", or "123456780": a digit a cell. */
static bool read_digits(const char *text, int side, NumberList *numbers, Phrase *why)
{
    if (words_after(text, "0x")) {
        text += 2;
        if (strlen(text) == HEX_CELLS - 1 && !strchr(text, '0')) /* printed as a number */
            numbers->at[numbers->count++] = TILES_BLANK;
    }
    for (const char *digit = text; *digit; digit++) {
        const char one[] = {*digit, '\0'};
        if (!add_number(numbers, side, number_of(one) == NO_TILE ? text : one, why))
            return false;
    }
    return true;
}

/* A list may lack its last blank, or begin with the board's side or, if `counted`, any number. */
static bool read_board(const Drawing *drawing, int side, bool counted, TileBoard *board,
                       Phrase *why)
{
    NumberList numbers = {.count = 0};
    bool has_blank = false;
    for (int i = 0; i < drawing->count; i++) {
        const char *text = drawing->marks[i].text;
        if (drawing->count == 1 ? !read_digits(text, side, &numbers, why)
                                : !add_number(&numbers, side, text, why))
            return false;
    }
    for (int i = 0; i < numbers.count; i++)
        has_blank |= numbers.at[i] % (side * side) == TILES_BLANK;
    if (numbers.count == side * side + 1 && (counted || numbers.at[0] == side)) {
        numbers.count--;
        memmove(numbers.at, numbers.at + 1, (size_t)numbers.count * sizeof *numbers.at);
    } else if (numbers.count == side * side - 1 && !has_blank) {
        numbers.at[numbers.count++] = TILES_BLANK;
    }
    return make_board(&numbers, side, board, why);
}

static bool read_drawing(State *state, const Drawing *drawing, Phrase *why)
{
    TileBoard board;
    return read_board(drawing, side_of(state), false, &board, why) &&
           take_board(state, &board, why);
}

/* ---- Other goals ---- */

static const char *const GOAL_NAMES[] = {"blank-first", "spiral", NULL};

/* The goal that a text gives for boards of a side. */
static bool read_goal(const char *text, int side, TileBoard *goal, Phrase *why)
{
    NumberList numbers = {.count = 0};
    char digits[sizeof "123456780"];
    if (words_match(text, "spiral") && side != TILES_SIDE_MIN)
        return refuse(why, "%s", tr("spiral is a goal for 3x3"));
    if (words_match(text, "spiral"))
        text = "123804765";
    else if (sscanf(text, "%3[0-9_]/%3[0-9_]/%3[0-9_]", digits, digits + 3, digits + 6) == 3 &&
             strlen(text) == strlen("123/456/78_")) /* as the screens name it */
        text = digits;
    if (words_match(text, "blank-first")) {
        for (; numbers.count < side * side; numbers.count++)
            numbers.at[numbers.count] = numbers.count;
    } else if (!strpbrk(text, NOTATION_SEPARATORS "/")) {
        if (!read_digits(text, side, &numbers, why))
            return false;
    } else if (!read_numbers(&text, side, &numbers, why)) {
        return false;
    } else if (*text) {
        return refuse_tile(side, text, why);
    }
    if (!make_board(&numbers, side, goal, why))
        return false;
    int blank = tiles_find(goal, TILES_BLANK);
    int row = blank / side, column = blank % side;
    bool in_corner = (row == 0 || row == side - 1) && (column == 0 || column == side - 1);
    return side == TILES_SIDE_MIN || in_corner ||
           refuse(why, "%s",
                  tr("on a board larger than 3x3, the goal must have the blank in a corner"));
}

static bool fits_goal(const char *text, const State *start, Phrase *why)
{
    TileBoard goal;
    return read_goal(text, side_of(start), &goal, why);
}

/* A goal that has been found to fit. */
static TileBoard goal_for(const char *text, const State *state)
{
    TileBoard goal = {0};
    Phrase why;
    read_goal(text, side_of(state), &goal, &why);
    return goal;
}

/* A larger board is mirrored so that the goal's blank comes last, and its tiles are numbered by
 * their new homes. Mirroring twice changes nothing, so this serves both ways. */
static int mirrored(const TileBoard *goal, int cell)
{
    int side = tiles_side(goal);
    int blank = tiles_find(goal, TILES_BLANK);
    int row = blank / side == 0 ? side - 1 - cell / side : cell / side;
    int column = blank % side == 0 ? side - 1 - cell % side : cell % side;
    return row * side + column;
}

static bool read_with_goal(const char *text, State *state, const Drawing *drawing, Phrase *why)
{
    TileBoard goal = {0};
    TileBoard written = {0};
    if (!read_board(drawing, side_of(state), true, &written, why) ||
        !read_goal(text, side_of(state), &goal, why))
        return false;
    TileBoard board = written;
    int cells = tiles_cells(&board);
    if (side_of(state) == TILES_SIDE_MIN) {
        tiles_set_goal(&board, &goal);
    } else {
        for (int cell = 0; cell < cells; cell++) {
            int home = mirrored(&goal, tiles_find(&goal, written.at[cell]));
            board.at[mirrored(&goal, cell)] = (uint8_t)((home + 1) % cells);
        }
    }
    return take_board(state, &board, why);
}

static Move move_as_written(const char *text, const State *state, Move tile)
{
    TileBoard board = tiles_of(state);
    TileBoard goal = goal_for(text, state);
    return side_of(state) == TILES_SIDE_MIN ? tile
                                            : goal.at[mirrored(&goal, tiles_home(&board, tile))];
}

static State state_as_written(const char *text, const State *state)
{
    TileBoard board = tiles_of(state);
    TileBoard goal = goal_for(text, state);
    TileBoard written = tiles_goal(side_of(state));
    for (int cell = 0; cell < tiles_cells(&board); cell++) {
        int from = side_of(state) == TILES_SIDE_MIN ? cell : mirrored(&goal, cell);
        written.at[cell] = move_as_written(text, state, board.at[from]);
    }
    return tiles_state(&written);
}

static bool shuffle_to_goal(const char *text, State *state, Level level, Random *random)
{
    if (side_of(state) != TILES_SIDE_MIN)
        return false;
    TileBoard goal = goal_for(text, state);
    TileBoard solved = goal;
    tiles_set_goal(&solved, &goal);
    TileBoard board = slide_shuffle_from(&solved, level, random);
    *state = tiles_state(&board);
    return true;
}

static const Goals GOALS = {
    .usual = "blank-last",
    .names = GOAL_NAMES,
    .of_state = goal_of_state,
    .fits = fits_goal,
    .read = read_with_goal,
    .state_as_written = state_as_written,
    .move_as_written = move_as_written,
    .shuffle = shuffle_to_goal,
};

static const Grid GRID = {
    .shape = shape_of,
    .numbered = true,
    .kind_of = kind_of,
    .read = read_drawing,
};

const Forms puzzle_forms = {
    .aliases = ALIASES,
    .grid = &GRID,
    .size_key = "size",
    .goals = &GOALS,
};

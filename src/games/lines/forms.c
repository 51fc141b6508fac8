/* What the marks of a drawn board mean in the line games, and other names for a move. */
#include <ctype.h>
#include <pthread.h>

#include "base/language.h"
#include "line_game.h"

typedef struct {
    MarkKind kind;
    const char *spellings;
} Sign;

enum { SIGN_EMPTY, SIGN_X, SIGN_O = 6, SIGN_NONE = -1 };

/* Of two pieces, the earlier is the first player's. Of two that could be the empty cell, the later
 * is: so 0 is empty beside 1 and 2, and a white disc beside a red one. */
static const Sign SIGNS[] = {
    [SIGN_EMPTY] = {MARK_EMPTY, ". _ - · ∙ ⋅ • ◦ + □ ▢ ☐ ➕ ➖ none null nil nan undefined empty"},

    [SIGN_X] = {MARK_PIECE, "x × ✕ ✖ ✗ ✘ ╳ ❌ ❎ Х х crosses"},
    {MARK_PIECE, "1 1. 1.0 +1 p1 one"},
    {MARK_PIECE, "r 🔴 🟥 red red_circle merah"},
    {MARK_PIECE, "● @ black"},
    {MARK_PIECE, "🟢 🟩 green"},

    [SIGN_O] = {MARK_PIECE, "o ⭕ 🅾 О о noughts"},
    {MARK_PIECE, "2 2. 2.0 p2 two"},
    {MARK_PIECE, "-1 -1. -1.0"},
    {MARK_PIECE, "y 🟡 🟨 yellow yellow_circle kuning"},
    {MARK_PIECE, "🟠 🟧 orange"},
    {MARK_PIECE, "🟣 🟪 purple"},

    {MARK_EITHER, "🔵 🟦 blue blue_circle"},
    {MARK_EITHER, "b black blue"},
    {MARK_EITHER, "w white"},
    {MARK_EITHER, "⚫ black black_circle"},
    {MARK_EITHER, "⚪ white white_circle"},
    {MARK_EITHER, "○ ◯ 〇 white o"},
    {MARK_EITHER, "⬛ ◼ ◾ ▪ ■"},
    {MARK_EITHER, "⬜ ◻ ◽ ▫"},
    {MARK_EITHER, "0 0. 0.0 -0."},
    {MARK_EITHER, "*"},
};

static int search_signs(const char *text)
{
    for (int i = 0; i < COUNT(SIGNS); i++) {
        if (!*text || words_include(SIGNS[i].spellings, text))
            return i;
    }
    return SIGN_NONE;
}

static int ascii_signs[0x80];

static void find_ascii_signs(void)
{
    for (int character = 0; character < COUNT(ascii_signs); character++)
        ascii_signs[character] = search_signs((char[]){(char)character, '\0'});
}

/* The reader asks about each character many times over, so those answers are kept. */
static int find_sign(const char *text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    unsigned char first = (unsigned char)*text;
    if (first >= COUNT(ascii_signs) || (first && text[1]))
        return search_signs(text);
    pthread_once(&once, find_ascii_signs);
    return ascii_signs[first];
}

static MarkKind kind_of(const char *word)
{
    int sign = find_sign(word);
    return sign == SIGN_NONE ? MARK_UNKNOWN : SIGNS[sign].kind;
}

static GridShape shape_of(const State *state)
{
    const Layout *layout = layout_of(state);
    return (GridShape){layout->width, layout->height};
}

/* Whether the empty cells show their own numbers, counting from `first`, as in "X | 2 | O". */
static bool shows_numbers(const Drawing *drawing, int first)
{
    for (int i = 0; i < drawing->count; i++) {
        const char *text = drawing->marks[i].text;
        bool is_number = text[0] == '0' + first + i && !text[1];
        if (!is_number && (isdigit((unsigned char)*text) || kind_of(text) != MARK_PIECE))
            return false;
    }
    return true;
}

/* The signs on a board. */
typedef struct {
    int at[LINES_CELLS];
    int players[SEATS]; /* SIGN_NONE for one who has no piece there */
    int empty;
} Signs;

static bool find_signs(const Drawing *drawing, Signs *signs, Phrase *why)
{
    bool numbers = shows_numbers(drawing, 0) || shows_numbers(drawing, 1);
    int times[COUNT(SIGNS)] = {0};
    uint64_t used = 0;
    int last = SIGN_EMPTY;
    for (int i = 0; i < drawing->count; i++) {
        const char *text = drawing->marks[i].text;
        int sign = numbers && isdigit((unsigned char)*text) ? SIGN_EMPTY : find_sign(text);
        if (sign == SIGN_NONE)
            return refuse(why, tr("a board is written with x, o and dots, not \"%s\""),
                          printable(text).text);
        signs->at[i] = sign;
        times[sign]++;
        used |= bit(sign);
        last = max(last, sign);
    }
    bool is_full = bits_count(used) == SEATS && 2 * times[last] <= drawing->count + 1;
    bool last_is_empty = times[SIGN_EMPTY] == 0 && SIGNS[last].kind == MARK_EITHER && !is_full;
    signs->empty = last_is_empty ? last : SIGN_EMPTY;
    used &= ~bit(signs->empty);
    if (bits_count(used) > SEATS)
        return refuse(why, "%s", tr("the board has more than two kinds of symbol"));
    bool only_second = bits_count(used) == 1 && bits_first(used) >= SIGN_O &&
                       SIGNS[bits_first(used)].kind == MARK_PIECE;
    signs->players[0] = used && !only_second ? bits_take(&used) : SIGN_NONE;
    signs->players[1] = used ? bits_first(used) : SIGN_NONE;
    return true;
}

/* The player that a word names: by a sign on the board, or else as X, red and 1 name the first. */
static int player_named(const Signs *signs, const char *word)
{
    for (int player = 0; player < SEATS; player++) {
        int sign = signs->players[player];
        if (sign != SIGN_NONE && words_include(SIGNS[sign].spellings, word))
            return player;
    }
    if (signs->players[0] == SIGN_NONE || signs->players[1] == SIGN_NONE)
        return signs->players[0] == SIGN_NONE ? 0 : 1;
    if (!words_include("x o 1 2 p1 p2 one two r y red yellow", word))
        return -1;
    return find_sign(word) < SIGN_O ? 0 : 1;
}

/* Who began: whoever has a piece more or, if neither has, as the words beside the board say. */
static bool find_starter(const LineBoard *board, const Signs *signs, Turn turn, int *starter,
                         Phrase *why)
{
    int lead = bits_count(board->stones[0]) - bits_count(board->stones[1]);
    *starter = lead == -1 ? 1 : 0;
    if (turn.claim == TURN_UNSAID || !lines_taken(board) || lead < -1 || lead > 1)
        return true;
    int named = player_named(signs, turn.player.text);
    if (named < 0)
        return refuse(why, tr("\"%s\" is neither of the board's symbols"),
                      printable(turn.player.text).text);
    bool began = turn.claim == TURN_WAS_FIRST || (turn.claim == TURN_IS_NEXT) == (lead == 0);
    if (lead == 0)
        *starter = began ? named : !named;
    return (*starter == named) == began ||
           refuse(why, tr("impossible position: what it says of %s does not agree with the counts"),
                  printable(turn.player.text).text);
}

/* `by_columns`: the marks go up each column in turn, rather than along the rows from the top. */
static bool read_signs(State *state, const Drawing *drawing, const Signs *signs, bool by_columns,
                       Phrase *remark)
{
    LineBoard board = lines_start(lines_of(state).layout);
    GridShape shape = shape_of(state);
    for (int i = 0; i < drawing->count; i++) {
        int cell = by_columns ? lines_cell(i / shape.height, i % shape.height)
                              : lines_cell(i % shape.width, shape.height - 1 - i / shape.width);
        if (signs->at[i] != signs->empty)
            board.stones[signs->at[i] == signs->players[0] ? 0 : 1] |= bit(cell);
    }
    int starter = 0;
    if (!find_starter(&board, signs, drawing->turn, &starter, remark))
        return false;
    LineBoard written = board;
    board.stones[0] = written.stones[starter];
    board.stones[1] = written.stones[!starter];
    *remark = phrase("%s", starter == 0 ? ""
                                        : tr("the second symbol began, so the symbols are swapped: "
                                             "x is whoever moved first"));
    return line_take_board(state, board, remark);
}

/* Where symbols fall, a list may go by columns. One with b for a blank does, as in the UCI data. */
static bool read_drawing(State *state, const Drawing *drawing, Phrase *remark)
{
    Signs signs = {0};
    if (!find_signs(drawing, &signs, remark))
        return false;
    bool may_be_columns = drawing->is_list && layout_of(state)->gravity;
    bool by_columns = may_be_columns && signs.empty == find_sign("b");
    if (read_signs(state, drawing, &signs, by_columns, remark))
        return true;
    Phrase other;
    if (!may_be_columns || !read_signs(state, drawing, &signs, !by_columns, &other))
        return false;
    *remark = other;
    return true;
}

static Move move_to(const State *state, int row, int column)
{
    LineBoard board = lines_of(state);
    GridShape shape = shape_of(state);
    if (row < 0 || row >= shape.height || column < 0 || column >= shape.width)
        return MOVE_NONE;
    int cell = lines_cell(column, shape.height - 1 - row);
    return bits_has(lines_playable(&board), cell) ? lines_move_to(&board, cell) : MOVE_NONE;
}

const Grid LINE_GRID = {
    .shape = shape_of,
    .kind_of = kind_of,
    .read = read_drawing,
    .move_to = move_to,
};

/* Where symbols fall, a column may be given by its letter, or by the cell that is filled. */
Move line_read_column(const State *state, const char **text, Phrase *why)
{
    LineBoard board = lines_of(state);
    int column = tolower((unsigned char)**text) - 'a';
    if (!lines_layout(board.layout)->gravity || column < 0 || column >= LINES_STRIDE)
        return MOVE_NONE;
    bool has_row = isdigit((unsigned char)(*text)[1]);
    int cell = lines_target(&board, (Move)column);
    if (has_row && cell >= 0 && cell != lines_cell(column, (*text)[1] - '1')) {
        refuse(why, tr("%.2s is not where the symbol falls; it would land on %c%d"), *text,
               'a' + column, cell / LINES_STRIDE + 1);
        return MOVE_NONE;
    }
    *text += has_row ? 2 : 1;
    return (Move)column;
}

#include <ctype.h>

#include "base/language.h"
#include "line_game.h"

static const char SYMBOLS[SEATS] = {'x', 'o'};

Status line_status(const State *state)
{
    LineBoard board = lines_of(state);
    return lines_status(&board);
}

void line_moves(const State *state, MoveList *moves)
{
    LineBoard board = lines_of(state);
    lines_moves(&board, moves);
}

void line_apply(State *state, Move move, Trace *trace)
{
    LineBoard board = lines_of(state);
    lines_apply(&board, move, trace);
    *state = lines_state(&board);
}

Phrase line_refusal(const State *state, Move move)
{
    const Layout *layout = layout_of(state);
    if (!layout->gravity)
        return phrase("%s", tr("that cell is taken"));
    if (move >= layout->width)
        return phrase(tr("the board has only %d columns"), layout->width);
    return phrase(tr("column %d is full"), move + 1);
}

Phrase line_write_state(const State *state, const char *between_rows)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    Phrase text = {""};
    for (int row = layout->height - 1; row >= 0; row--) {
        for (int column = 0; column < layout->width; column++) {
            int owner = lines_owner(&board, lines_cell(column, row));
            phrase_add(&text, "%c", owner == LINES_VACANT ? '.' : SYMBOLS[owner]);
        }
        phrase_add(&text, "%s", row > 0 ? between_rows : "");
    }
    return text;
}

bool line_is_state(const char *text)
{
    char first = text[strspn(text, "\" ")];
    return first && strchr("xXoO.", first);
}

static bool read_stones(LineBoard *board, const char *text, Phrase *why)
{
    const Layout *layout = lines_layout(board->layout);
    int cells = layout->width * layout->height;
    int count = 0;
    int row_start = 0;
    bool rows_even = true; /* or else it may be a board of another size, with as many cells */
    while (*text) {
        uint32_t character = utf8_take(&text);
        int symbol = character < 0x80 ? tolower((int)character) : '?';
        if (strchr("/ \t\n,;|\"", symbol)) {
            if (symbol == '/' || symbol == '\n') {
                rows_even &= count == row_start || count == row_start + layout->width ||
                             count - row_start == cells;
                row_start = count;
            }
            continue;
        }
        if (!strchr("xo.", symbol))
            return refuse(why, tr("a board is written with x, o and dots, not \"%s\""),
                          printable(utf8_of(character).text).text);
        if (symbol != '.' && count < cells)
            board->stones[symbol == SYMBOLS[0] ? 0 : 1] |=
                bit(lines_cell(count % layout->width, layout->height - 1 - count / layout->width));
        count++;
    }
    if (count != cells || !rows_even)
        return refuse(why, tr("the board must have %d rows of %d cells"), layout->height,
                      layout->width);
    return true;
}

/* Whether some stone of `seat` can have been the last one played, in a game not yet won. */
static bool has_last_move(const LineBoard *board, int seat)
{
    uint64_t stones = board->stones[seat];
    if (lines_layout(board->layout)->gravity)
        stones &= ~(lines_taken(board) >> LINES_STRIDE);
    while (stones) {
        LineBoard before = *board;
        before.stones[seat] &= ~bit(bits_take(&stones));
        if (!lines_filled(&before, 0) && !lines_filled(&before, 1))
            return true;
    }
    return false;
}

static bool check_possible(const LineBoard *board, Phrase *why)
{
    int first = bits_count(board->stones[0]);
    int second = bits_count(board->stones[1]);
    if (first != second && first != second + 1)
        return refuse(why,
                      tr("impossible position: %d x and %d o, though x starts and turns alternate"),
                      first, second);
    if (lines_layout(board->layout)->gravity && !lines_all_at_rest(board))
        return refuse(why, "%s", tr("impossible position: a symbol floats above an empty cell"));
    if (lines_filled(board, 0) && lines_filled(board, 1))
        return refuse(why, "%s", tr("impossible position: both players have a winning line"));
    int last_mover = first == second ? 1 : 0;
    if (first == 0 || has_last_move(board, last_mover))
        return true;
    if (lines_filled(board, 0) || lines_filled(board, 1))
        return refuse(why, "%s", tr("impossible position: play went on after the game was won"));
    return refuse(why, "%s", tr("impossible position: whoever moved last has no symbol on top"));
}

bool line_take_board(State *state, LineBoard board, Phrase *why)
{
    if (!check_possible(&board, why))
        return false;
    lines_settle(&board);
    *state = lines_state(&board);
    return true;
}

bool line_read_state(State *state, const char *text, Phrase *why)
{
    LineBoard board = lines_start(lines_of(state).layout);
    return read_stones(&board, text, why) && line_take_board(state, board, why);
}

#include "book.h"

const char *threat_book_name(LayoutId layout)
{
    static const char *const NAMES[LAYOUTS] = {
        [LAYOUT_FOUR] = "free",
        [LAYOUT_FIVE] = "five",
    };
    return NAMES[layout];
}

static BookKey key_turned(const LineBoard *board, int symmetry)
{
    LineBoard turned = lines_turn(board, symmetry);
    return (BookKey){turned.stones[0], turned.stones[1]};
}

BookKey threat_book_key(const LineBoard *board)
{
    return key_turned(board, lines_least_symmetry(board));
}

LineBoard threat_book_board(LayoutId layout, BookKey key)
{
    LineBoard board = lines_start(layout);
    board.stones[0] = key.high;
    board.stones[1] = key.low;
    lines_settle(&board);
    return board;
}

Solution threat_book_look_up(const LineBoard *board, const Workspace *workspace)
{
    const char *name = threat_book_name(board->layout);
    if (!name)
        return (Solution){0};
    assert(board->seat == bits_count(lines_taken(board)) % SEATS);
    Book book = workspace_book(workspace, name);
    int symmetry = lines_least_symmetry(board);
    BookEntry entry;
    if (!book_find(&book, key_turned(board, symmetry), &entry))
        return (Solution){0};

    assert(entry.move < LINES_CELLS);
    Move move = 0;
    while (lines_turn_cell(lines_layout(board->layout), move, symmetry) != entry.move)
        move++;
    return solution_of(entry.value, move);
}

/* Makes the book of four in a row on 7x6. docs/solver-drop.md says which positions it holds.
 *
 * Usage: book_drop BOOKS_FOLDER NOTES_FOLDER */
#include <stdio.h>
#include <stdlib.h>

#include "ai/drop/book.h"
#include "support/draft.h"

enum {
    SHARED_SLICES = 768, /* 1.5 GiB */
    BASE_STONES = 8,     /* every position with so many is solved */
    SHORT_GAME = 19,     /* a win or loss within so many moves is quick to prove */
    SLOW_NODES = 100000,
    SLOW_LATER_NODES = 500000, /* beyond the base, where positions are too many to hold more */
};

static const Move CENTRE_FIRST[] = {3, 2, 4, 1, 5, 0, 6};

typedef struct {
    const Layout *layout;
    BookDraft book;
    BookDraft notes;   /* every position that has been dealt with, in the book or not */
    DropTable *shared; /* neighbours need the same proofs, so this spares half of the work */
    const atomic_bool *stop;
} Maker;

static bool holds(const Maker *maker, const BookDraft *draft, const LineBoard *board)
{
    DropPosition position = drop_position_of(board);
    DropBounds bounds;
    Move move;
    return drop_book_find(&draft->book, maker->layout, &position, &bounds, &move);
}

static void put(const Maker *maker, BookDraft *draft, const LineBoard *board,
                const Solution *solution)
{
    DropPosition position = drop_position_of(board);
    DropBounds bounds = drop_bounds_of(solution->value, position.left);
    draft_put(draft, drop_book_entry(maker->layout, &position, bounds, solution->moves[0]));
}

/* The value is not exact if the run was stopped. */
static Solution solve_shared(Maker *maker, const LineBoard *board)
{
    Budget budget = budget_for(NEVER, maker->stop);
    return drop_search(board, PRECISION_EXACT, maker->shared, &maker->book.book, &budget);
}

/* As a player's program would, with an empty table. The value is not exact if that is slow. */
static Solution solve_afresh(Maker *maker, const LineBoard *board, uint64_t nodes)
{
    DropTable *table = drop_table_create(SLICES_USUAL);
    Budget budget = budget_of_nodes(nodes, maker->stop);
    Solution solution = drop_search(board, PRECISION_EXACT, table, &maker->book.book, &budget);
    drop_table_destroy(table);
    return solution;
}

static bool is_due(const Maker *maker, const LineBoard *board)
{
    return !*maker->stop && !holds(maker, &maker->book, board) &&
           !holds(maker, &maker->notes, board);
}

/* For the many positions of the base, which it would take too long to try afresh one by one. */
static void keep_if_long(Maker *maker, const LineBoard *board)
{
    if (!is_due(maker, board))
        return;
    Solution solution = solve_shared(maker, board);
    if (!value_exact(solution.value))
        return;
    bool drawn = value_outcome(solution.value) == OUTCOME_DRAW;
    bool lasts = drawn || value_moves(solution.value) > SHORT_GAME;
    put(maker, lasts ? &maker->book : &maker->notes, board, &solution);
}

static void keep_if_over(Maker *maker, const LineBoard *board, uint64_t nodes)
{
    if (!is_due(maker, board))
        return;
    Solution solution = solve_afresh(maker, board, nodes);
    bool slow = !value_exact(solution.value);
    if (slow)
        solution = solve_shared(maker, board);
    if (value_exact(solution.value))
        put(maker, slow ? &maker->book : &maker->notes, board, &solution);
}

static void keep_if_slow(Maker *maker, const LineBoard *board)
{
    keep_if_over(maker, board, SLOW_NODES);
}

typedef void Visitor(Maker *maker, const LineBoard *board);

/* Visits the unfinished positions that lie so many moves on. */
static void walk(Maker *maker, const LineBoard *board, int moves, Visitor *visit)
{
    if (board->phase != PHASE_TURN || *maker->stop)
        return;
    if (moves == 0) {
        visit(maker, board);
        return;
    }
    for (int i = 0; i < COUNT(CENTRE_FIRST); i++) {
        if (lines_target(board, CENTRE_FIRST[i]) < 0)
            continue;
        LineBoard next = lines_after(*board, CENTRE_FIRST[i]);
        walk(maker, &next, moves - 1, visit);
    }
}

/* A slow position mostly has a slow parent, so beyond the base only the children of the
 * book's own positions are tried. */
static void follow_slow_lines(Maker *maker, const LineBoard *board)
{
    keep_if_over(maker, board, SLOW_LATER_NODES);
    if (holds(maker, &maker->book, board))
        walk(maker, board, 1, follow_slow_lines);
}

static void run_pass(Maker *maker, int stones, Visitor *visit)
{
    LineBoard start = lines_start(LAYOUT_DROP_7X6);
    walk(maker, &start, stones, visit);
    if (!*maker->stop)
        fprintf(stderr, "drop7x6: %d stones done, %zu entries\n", stones, maker->book.book.count);
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fputs("usage: book_drop BOOKS_FOLDER NOTES_FOLDER\n", stderr);
        return 2;
    }
    Maker maker = {.layout = lines_layout(LAYOUT_DROP_7X6),
                   .shared = drop_table_create(SHARED_SLICES),
                   .stop = stop_on_signal()};
    int key_size = drop_book_key_size(maker.layout);
    draft_open(&maker.book, path_join(argv[1], "drop7x6.book"), key_size, SCALE_MOVES);
    draft_open(&maker.notes, path_join(argv[2], "drop7x6.notes"), key_size, SCALE_MOVES);

    run_pass(&maker, BASE_STONES, keep_if_long);
    for (int stones = BASE_STONES - 1; stones >= 0; stones--)
        run_pass(&maker, stones, keep_if_slow);
    run_pass(&maker, BASE_STONES, follow_slow_lines);

    draft_close(&maker.book);
    draft_close(&maker.notes);
    drop_table_destroy(maker.shared);
    return *maker.stop ? EXIT_FAILURE : EXIT_SUCCESS;
}

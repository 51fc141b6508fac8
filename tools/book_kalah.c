/* Makes the book for Kalah's usual board: each position that `master` can meet, in either seat and
 * against any play, and that it could not prove in its time.
 *
 * Usage: book_kalah BOOKS_FOLDER NOTES_FOLDER
 *
 * The notes hold the positions that were found to be quick, so that a run can be resumed. */
#include <stdio.h>
#include <stdlib.h>

#include "ai/mancala.h"
#include "ai/mancala/kalah.h"
#include "support/draft.h"

enum { SLOW_NODES = 2500000 }; /* about half of `master`'s second */

typedef struct {
    BookDraft book, notes;
    const atomic_bool *stop;
} Maker;

static bool find(const BookDraft *draft, const PitBoard *board, BookEntry *entry)
{
    return kalah_book_key(board, &entry->key) && book_find(&draft->book, entry->key, entry);
}

/* Solves it with an empty table, and enters it in the book or in the notes. */
static void solve(Maker *maker, const PitBoard *board)
{
    Workspace workspace = {.no_book = true};
    Budget budget = budget_for(NEVER, maker->stop);
    Solution solution = mancala_solve(board, PRECISION_EXACT, &workspace, &budget);
    workspace_clear(&workspace);
    BookEntry entry = {.value = value_margin(solution.value.low - pits_lead(board, board->seat)),
                       .move = kalah_move_for(board, solution.moves[0])};
    if (!budget.spent && kalah_book_key(board, &entry.key))
        draft_put(budget.nodes > SLOW_NODES ? &maker->book : &maker->notes, entry);
}

/* The final lead of `seat`, if the book has the position. */
static bool find_lead(const Maker *maker, const PitBoard *board, int seat, int *lead)
{
    BookEntry entry;
    if (!find(&maker->book, board, &entry))
        return false;
    *lead = pits_lead(board, seat) + (board->seat == seat ? entry.value.low : -entry.value.low);
    return true;
}

/* `master` has that seat. It plays the book's move, or any that the book shows to be as good. A
 * slow position mostly has a slow parent, so a line ends where `master` needs no book. */
static void walk(Maker *maker, const PitBoard *board, int master)
{
    if (pits_status(board).phase != PHASE_TURN || *maker->stop)
        return;
    BookEntry entry = {.move = MOVE_NONE};
    bool masters_turn = board->seat == master;
    if (masters_turn && !find(&maker->notes, board, &entry) && !find(&maker->book, board, &entry))
        solve(maker, board);
    if (masters_turn && !find(&maker->book, board, &entry))
        return;

    MoveList moves;
    pits_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        PitBoard next = *board;
        pits_apply(&next, moves.at[i], NULL);
        int lead = 0;
        if (!masters_turn || moves.at[i] == kalah_move_for(board, entry.move) ||
            (find_lead(maker, &next, master, &lead) &&
             lead == pits_lead(board, master) + entry.value.low))
            walk(maker, &next, master);
    }
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fputs("usage: book_kalah BOOKS_FOLDER NOTES_FOLDER\n", stderr);
        return 2;
    }
    Maker maker = {.stop = stop_on_signal()};
    draft_open(&maker.book, path_join(argv[1], "kalah.book"), KALAH_BOOK_KEY_SIZE, SCALE_MARGIN);
    draft_open(&maker.notes, path_join(argv[2], "kalah.notes"), KALAH_BOOK_KEY_SIZE, SCALE_MARGIN);

    /* An entry for one seat may open another line to the other. */
    PitBoard start = pits_start(SOWING_KALAH, KALAH_BOOK_COLUMNS, KALAH_BOOK_PER_HOLE);
    size_t count = 0;
    do {
        count = maker.book.book.count;
        for (int seat = 0; seat < SEATS; seat++)
            walk(&maker, &start, seat);
        fprintf(stderr, "kalah: %zu entries, and %zu quick positions\n", maker.book.book.count,
                maker.notes.book.count);
    } while (maker.book.book.count > count && !*maker.stop);

    draft_close(&maker.book);
    draft_close(&maker.notes);
    return *maker.stop ? EXIT_FAILURE : EXIT_SUCCESS;
}

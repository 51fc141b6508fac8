/* Makes the books of the rule sets without gravity. docs/solver-threat.md says what they hold.
 *
 * Usage: book_threat BOOKS_FOLDER
 *
 * The search's table knows a position by a 64-bit hash, so each entry is proved twice, in two
 * tables whose hashes have nothing in common. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "ai/line_games.h"
#include "ai/threat/book.h"
#include "ai/threat/search.h"
#include "base/text.h"
#include "support/draft.h"

enum { EASY_NODES = 20000 }; /* a position of `free` that needs no more gets no entry */

typedef struct {
    LayoutId layout;
    const atomic_bool *stop;
    BookDraft draft;
    Workspace first, second;
} Maker;

typedef void Visitor(Maker *maker, const LineBoard *board);

static bool has_entry(const Maker *maker, const LineBoard *board)
{
    BookEntry entry;
    return book_find(&maker->draft.book, threat_book_key(board), &entry);
}

static void store(Maker *maker, const LineBoard *board, Value value, Move move, bool confirmed)
{
    BookKey key = threat_book_key(board);
    if (*maker->stop)
        return;
    if (!confirmed) {
        fprintf(stderr, "not proved twice: %016" PRIx64 " %016" PRIx64 "\n", key.high, key.low);
        exit(EXIT_FAILURE);
    }
    draft_put(&maker->draft, (BookEntry){key, value, move});
}

/* Whether a stone on a lower cell gives the same position, turned or reflected. */
static bool repeats_a_lower_move(const LineBoard *board, int cell)
{
    LineBoard next = lines_after(*board, (Move)cell);
    BookKey key = threat_book_key(&next);
    for (uint64_t lower = lines_playable(board) & (bit(cell) - 1); lower;) {
        next = lines_after(*board, (Move)bits_take(&lower));
        BookKey other = threat_book_key(&next);
        if (other.high == key.high && other.low == key.low)
            return true;
    }
    return false;
}

/* Visits the positions with up to `more` stones more, each turned as the book holds it. The later
 * ones go first, so that their proofs serve the earlier. */
static void walk(Maker *maker, LineBoard board, int more, Visitor *visit)
{
    board = threat_book_board(maker->layout, threat_book_key(&board));
    for (uint64_t cells = more > 0 ? lines_playable(&board) : 0; cells && !*maker->stop;) {
        int cell = bits_take(&cells);
        if (!repeats_a_lower_move(&board, cell))
            walk(maker, lines_after(board, (Move)cell), more - 1, visit);
    }
    if (!*maker->stop)
        visit(maker, &board);
}

static Solution solve(const Maker *maker, const LineBoard *board, Workspace *workspace,
                      uint64_t nodes)
{
    Budget budget = budget_of_nodes(nodes, maker->stop);
    return threat_solve(board, PRECISION_EXACT, workspace, &budget);
}

static bool is_easy(const Maker *maker, const LineBoard *board)
{
    Workspace empty = {.no_book = true};
    bool easy = value_exact(solve(maker, board, &empty, EASY_NODES).value);
    workspace_clear(&empty);
    return easy;
}

/* The second table must find the same value, and find that the move achieves it. */
static void add_exact_value(Maker *maker, const LineBoard *board)
{
    if (has_entry(maker, board) || is_easy(maker, board))
        return;
    Solution found = solve(maker, board, &maker->first, UINT64_MAX);
    LineBoard next = lines_after(*board, found.moves[0]);
    Value again = solve(maker, board, &maker->second, UINT64_MAX).value;
    Value worth = value_delay(value_negate(solve(maker, &next, &maker->second, UINT64_MAX).value));
    store(maker, board, found.value, found.moves[0],
          value_equal(again, found.value) && value_equal(worth, found.value));
}

static Proof ask_if_starter_wins(const Maker *maker, const LineBoard *board, Workspace *workspace)
{
    Budget budget = budget_for(NEVER, maker->stop);
    ThreatSearch search = {
        .table = proof_table_claim(workspace), .budget = &budget, .pause_at = UINT64_MAX};
    return threat_search(&search, board, 0, (Limits){UNLIMITED, UNLIMITED});
}

/* For a first stone: a reply that is proved never to lose. */
static void add_safe_reply(Maker *maker, const LineBoard *board)
{
    if (!lines_taken(board) || has_entry(maker, board))
        return;
    Proof hold = ask_if_starter_wins(maker, board, &maker->first);
    if (*maker->stop)
        return;
    LineBoard next = lines_after(*board, hold.move);
    store(maker, board, value_between(SCALE_MOVES, 0, VALUE_LIMIT), hold.move,
          !hold.won && !ask_if_starter_wins(maker, &next, &maker->second).won);
}

/* Every first stone has a safe reply, so whoever moves first on an empty board cannot win. Nor can
 * the second player, who does just that with an enemy stone in the way. */
static void mark_drawn(Maker *maker, const LineBoard *board)
{
    BookEntry entry = {.move = (Move)lines_cell(3, 3)}; /* for the empty board, any will do */
    book_find(&maker->draft.book, threat_book_key(board), &entry);
    store(maker, board, value_draw(), entry.move, true);
}

static void begin_book(Maker *maker, LayoutId layout, const char *folder)
{
    *maker = (Maker){
        .layout = layout,
        .stop = stop_on_signal(),
        .first.no_book = true,
        .second.no_book = true,
    };
    proof_table_claim(&maker->second)->salt = 1;
    Path path = path_join(folder, phrase("%s.book", threat_book_name(layout)).text);
    draft_open(&maker->draft, path, THREAT_BOOK_KEY_SIZE, SCALE_MOVES);
}

static void end_book(Maker *maker)
{
    printf("%s: %zu entries\n", maker->draft.path.text, maker->draft.book.count);
    draft_close(&maker->draft);
    workspace_clear(&maker->first);
    workspace_clear(&maker->second);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: book_threat BOOKS_FOLDER\n", stderr);
        return 2;
    }
    Maker maker;
    begin_book(&maker, LAYOUT_FIVE, argv[1]);
    walk(&maker, lines_start(LAYOUT_FIVE), 1, add_safe_reply);
    walk(&maker, lines_start(LAYOUT_FIVE), 1, mark_drawn);
    end_book(&maker);

    begin_book(&maker, LAYOUT_FOUR, argv[1]);
    walk(&maker, lines_start(LAYOUT_FOUR), 2, add_exact_value);
    end_book(&maker);
    return *maker.stop ? EXIT_FAILURE : EXIT_SUCCESS;
}

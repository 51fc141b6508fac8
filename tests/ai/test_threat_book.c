/* The books of the rule sets without gravity, against the search. */
#include "support/unit.h"

#include "ai/line_games.h"
#include "ai/threat/book.h"
#include "ai/threat/search.h"
#include "base/random.h"

static Solution solve(const LineBoard *board, Precision precision, Workspace *workspace,
                      uint64_t nodes)
{
    Budget budget = budget_of_nodes(nodes, NULL);
    return threat_solve(board, precision, workspace, &budget);
}

static LineBoard after(LineBoard board, Move move)
{
    assert_true(lines_target(&board, move) >= 0);
    lines_apply(&board, move, NULL);
    return board;
}

/* An entry, turned any way, is looked up as a player's position is. Entries that would take too
 * long here are passed over; the book's maker has proved every one twice. */
TEST(a_sample_of_the_free_book_is_proved_again_without_it)
{
    Book book = book_named("free");
    assert_true(book.count > 100);
    Workspace with_book = {0};
    Workspace without = {.no_book = true};
    Random random = {1};
    int proved = 0;
    for (int i = 0; i < 14; i++) {
        BookEntry entry = book_entry(&book, (size_t)random_below(&random, (int)book.count));
        LineBoard board = threat_book_board(LAYOUT_FOUR, entry.key);
        board = lines_turn(&board, i % lines_symmetries(lines_layout(LAYOUT_FOUR)));
        Solution stored = solve(&board, PRECISION_EXACT, &with_book, 0);
        assert_true(value_equal(stored.value, entry.value));
        assert_true(value_exact(stored.value));

        Value value = solve(&board, PRECISION_EXACT, &without, 60000).value;
        assert_in_range(stored.value.low + VALUE_LIMIT, value.low + VALUE_LIMIT,
                        value.high + VALUE_LIMIT);
        if (!value_exact(value))
            continue;
        LineBoard next = after(board, stored.moves[0]);
        Value worth = solve(&next, PRECISION_EXACT, &without, UINT64_MAX).value;
        assert_true(value_equal(value_delay(value_negate(worth)), stored.value));
        proved++;
    }
    assert_true(proved >= 5);
    workspace_clear(&with_book);
    workspace_clear(&without);
}

TEST(free_positions_of_two_stones_are_in_the_book_or_quick)
{
    Random random = {2};
    for (int i = 0; i < 40; i++) {
        LineBoard board = lines_start(LAYOUT_FOUR);
        for (int stones = i % 3; stones > 0; stones--)
            board = after(board, (Move)random_member(&random, lines_playable(&board)));
        Workspace workspace = {0};
        assert_true(value_exact(solve(&board, PRECISION_EXACT, &workspace, 60000).value));
        workspace_clear(&workspace);
    }
}

TEST(five_is_drawn_after_any_first_stone)
{
    Workspace workspace = {0};
    LineBoard start = lines_start(LAYOUT_FIVE);
    assert_true(value_equal(solve(&start, PRECISION_EXACT, &workspace, 0).value, value_draw()));
    for (int cell = 0; cell < LINES_CELLS; cell++) {
        LineBoard board = after(start, (Move)cell);
        Solution stored = solve(&board, PRECISION_EXACT, &workspace, 0);
        assert_true(value_equal(stored.value, value_draw()));
        assert_true(lines_target(&board, stored.moves[0]) >= 0);
    }
}

/* A whole entry takes many seconds, so this proves one branch of each that it draws: the reply
 * holds if the first player goes on in a corner. */
TEST(a_sample_of_the_replies_in_five_holds_without_the_book)
{
    static const uint64_t RIM = UINT64_C(0xFF818181818181FF);
    static const uint64_t CORNERS = UINT64_C(0x8100000000000081);
    Workspace workspace = {0};
    Random random = {3};
    for (int i = 0; i < 2; i++) {
        LineBoard board = after(lines_start(LAYOUT_FIVE), (Move)random_member(&random, RIM));
        board = after(board, solve(&board, PRECISION_EXACT, &workspace, 0).moves[0]);
        board = after(board, (Move)random_member(&random, CORNERS & lines_playable(&board)));
        Budget budget = budget_for(NEVER, NULL);
        ThreatSearch search = {
            .table = proof_table_claim(&workspace), .budget = &budget, .pause_at = 300000};
        assert_false(threat_search(&search, &board, 0, (Limits){UNLIMITED, UNLIMITED}).won);
        assert_false(search.stopped);
    }
    workspace_clear(&workspace);
}

TEST(no_book_means_a_search)
{
    LineBoard board = after(lines_start(LAYOUT_FOUR), (Move)lines_cell(3, 0));
    Workspace workspace = {0};
    assert_true(value_equal(solve(&board, PRECISION_EXACT, &workspace, 0).value, value_loss(20)));
    workspace.no_book = true;
    assert_false(value_exact(solve(&board, PRECISION_EXACT, &workspace, 1).value));
    workspace_clear(&workspace);
}

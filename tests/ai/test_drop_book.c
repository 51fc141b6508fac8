/* The 7x6 book against the search, and the fitted estimates against proved values. */
#include "support/unit.h"

#include "ai/drop/book.h"
#include "ai/line_games.h"

static Solution solve(const LineBoard *board, Workspace *workspace, uint64_t node_limit)
{
    Budget budget = budget_of_nodes(node_limit, NULL);
    return drop_solve(board, PRECISION_EXACT, workspace, &budget);
}

/* The board that a key stands for, with the first player to move on an even count of stones. */
static LineBoard board_of_key(LayoutId id, BookKey key)
{
    Cells taken = 0;
    for (int column = 0; column < lines_layout(id)->width; column++) {
        Cells cells = LEFT_COLUMN << column;
        if (bits_has(key.high, column))
            taken |= cells;
        else
            taken |= cells & (bit(bits_last(key.low & cells)) - 1);
    }
    LineBoard board = lines_start(id);
    int mover = bits_count(taken) % 2;
    board.stones[mover] = taken & key.low;
    board.stones[!mover] = taken & ~key.low;
    lines_settle(&board);
    return board;
}

static LineBoard random_board(Random *random, LayoutId layout, int stones)
{
    LineBoard board = lines_start(layout);
    while (bits_count(lines_taken(&board)) < stones) {
        int cell = random_member(random, lines_playable(&board));
        board = lines_after(board, lines_move_to(&board, cell));
        if (board.phase != PHASE_TURN)
            board = lines_start(layout);
    }
    return board;
}

/* Entries are slow by design, so one that outlasts a limit is only checked against its bounds. */
TEST(a_seeded_sample_of_entries_is_proved_again_without_the_book)
{
    Book book = book_named("drop7x6");
    assert_true(book.count > 1000);
    Random random = {1};
    Workspace with_book = {0}, without = {.no_book = true};
    int proved = 0;
    for (int i = 0; i < 20; i++) {
        BookEntry entry = book_entry(&book, (size_t)random_below(&random, (int)book.count));
        LineBoard board = board_of_key(LAYOUT_DROP_7X6, entry.key);
        if (i % 2)
            board = lines_turn(&board, 1);
        Solution stored = solve(&board, &with_book, 1);
        assert_true(value_exact(entry.value) && value_equal(stored.value, entry.value));

        Value searched = solve(&board, &without, 200000).value;
        assert_true(searched.low <= entry.value.low && entry.value.high <= searched.high);
        if (!value_exact(searched))
            continue;
        LineBoard next = lines_after(board, stored.moves[0]);
        Value reached = value_delay(value_negate(solve(&next, &without, UINT64_MAX).value));
        assert_true(value_equal(reached, entry.value));
        proved++;
    }
    assert_true(proved >= 4);
    workspace_clear(&with_book);
    workspace_clear(&without);
}

/* This reaches every entry, even those that are too slow to prove again. */
TEST(no_reply_to_an_entrys_move_leads_to_a_worse_entry)
{
    const Layout *layout = lines_layout(LAYOUT_DROP_7X6);
    Book book = book_named("drop7x6");
    int compared = 0;
    for (size_t i = 0; i < book.count; i++) {
        BookEntry entry = book_entry(&book, i);
        LineBoard board = board_of_key(LAYOUT_DROP_7X6, entry.key);
        assert_true(lines_target(&board, entry.move) >= 0);
        board = lines_after(board, entry.move);
        for (uint64_t cells = lines_playable(&board); cells;) {
            LineBoard next = lines_after(board, lines_move_to(&board, bits_take(&cells)));
            DropPosition position = drop_position_of(&next);
            DropBounds bounds;
            Move move;
            if (!drop_book_find(&book, layout, &position, &bounds, &move))
                continue;
            Value reached = value_delay(value_delay(drop_value_of(bounds, position.left)));
            assert_true(reached.low >= entry.value.low);
            compared++;
        }
    }
    assert_true(compared > 100);
}

/* As is well known, only the middle column wins, and its neighbours draw. */
TEST(the_first_moves_have_their_known_outcomes)
{
    static const Outcome FOR_THE_REPLIER[] = {OUTCOME_WIN,  OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS,
                                              OUTCOME_DRAW, OUTCOME_WIN, OUTCOME_WIN};
    Workspace workspace = {0};
    LineBoard start = lines_start(LAYOUT_DROP_7X6);
    Solution solution = solve(&start, &workspace, 200000);
    assert_true(value_equal(solution.value, value_win(41)));
    assert_int_equal(solution.moves[0], 3);
    for (int column = 0; column < COUNT(FOR_THE_REPLIER); column++) {
        LineBoard board = lines_after(start, (Move)column);
        assert_int_equal(value_outcome(solve(&board, &workspace, 200000).value),
                         FOR_THE_REPLIER[column]);
    }
    workspace_clear(&workspace);
}

TEST(a_key_holds_the_whole_position_on_both_boards)
{
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        LayoutId id = i % 2 ? LAYOUT_DROP : LAYOUT_DROP_7X6;
        LineBoard board = random_board(&random, id, i % 30), image = lines_turn(&board, 1);
        DropPosition position = drop_position_of(&board);
        BookKey key =
            drop_book_entry(lines_layout(id), &position, (DropBounds){0, 0}, MOVE_NONE).key;
        LineBoard read = board_of_key(id, key);
        assert_true(memcmp(&read, &board, sizeof read) == 0 ||
                    memcmp(&read, &image, sizeof read) == 0);
    }
}

/* The drop solver against plain minimax over the plain rules, and against known answers. */
#include "support/unit.h"
#include "support/values.h"

#include "ai/drop/expansion.h"
#include "ai/line_games.h"
#include "base/random.h"

/* Counts round all the sizes. */
static LayoutId nth_size(int n)
{
    return lines_drop_layout(DROP_SIDE_MIN + n % DROP_SIDES,
                             DROP_SIDE_MIN + n / DROP_SIDES % DROP_SIDES);
}

static LineBoard board_after(LayoutId layout, const char *columns)
{
    LineBoard board = lines_start(layout);
    for (; *columns; columns++)
        lines_apply(&board, (Move)(*columns - '1'), NULL);
    return board;
}

static int cells_left(const LineBoard *board)
{
    return bits_count(lines_layout(board->layout)->cells & ~lines_taken(board));
}

static bool can_win_at_once(const LineBoard *board)
{
    return (lines_threats(board, board->seat) & lines_playable(board)) != 0;
}

/* Plays at random down to `left` cells. `careful` players never leave a win in one. */
static LineBoard random_board(Random *random, LayoutId layout, int left, bool careful)
{
    LineBoard board = lines_start(layout);
    for (int refusals = 0; cells_left(&board) > left;) {
        MoveList moves;
        lines_moves(&board, &moves);
        LineBoard next = lines_after(board, moves.at[random_below(random, moves.count)]);
        if (next.phase == PHASE_TURN && !(careful && can_win_at_once(&next)))
            board = next;
        else if (++refusals % 100 == 0)
            board = lines_start(layout);
    }
    return board;
}

static int minimax(const LineBoard *board, int alpha, int beta)
{
    if (board->phase != PHASE_TURN)
        return board->phase == PHASE_WON ? -cells_left(board) - 1 : 0;
    MoveList moves;
    lines_moves(board, &moves);
    for (int i = 0; i < moves.count && alpha < beta; i++) {
        LineBoard next = lines_after(*board, moves.at[i]);
        alpha = max(alpha, -minimax(&next, -beta, -alpha));
    }
    return alpha;
}

static int plain_score(const LineBoard *board)
{
    return minimax(board, -SCORE_MAX, SCORE_MAX);
}

static int score_of(const LineBoard *board, Value value)
{
    assert_true(value_exact(value));
    if (value_outcome(value) == OUTCOME_DRAW)
        return 0;
    int size = cells_left(board) + 1 - value_moves(value);
    return value_outcome(value) == OUTCOME_WIN ? size : -size;
}

/* Solves without a limit, and checks that the answer is known and its move legal. */
static Solution solve(const LineBoard *board, Workspace *workspace)
{
    Budget budget = budget_for(NEVER, NULL);
    Solution solution = drop_solve(board, PRECISION_EXACT, workspace, &budget);
    assert_int_not_equal(solution.value.scale, SCALE_UNKNOWN);
    assert_int_equal(solution.length, 1);
    assert_true(lines_target(board, solution.moves[0]) >= 0);
    return solution;
}

static int solved_score(const LineBoard *board, Workspace *workspace)
{
    if (board->phase != PHASE_TURN)
        return plain_score(board);
    return score_of(board, solve(board, workspace).value);
}

TEST(endings_agree_with_plain_minimax_on_every_size_in_one_workspace)
{
    Random random = {1};
    Workspace workspace = {0};
    for (int i = 0; i < 2000; i++) {
        LineBoard board = random_board(&random, nth_size(i), 1 + i % 13, i % 7 != 0);
        Solution solution = solve(&board, &workspace);
        LineBoard next = lines_after(board, solution.moves[0]);
        int score = plain_score(&board);
        assert_int_equal(score_of(&board, solution.value), score);
        assert_int_equal(-plain_score(&next), score);
    }
    workspace_clear(&workspace);
}

static void assert_scores_its_best_move(const LineBoard *board, Workspace *workspace)
{
    Solution solution = solve(board, workspace);
    int score = score_of(board, solution.value);
    MoveList moves;
    lines_moves(board, &moves);
    for (int m = 0; m < moves.count; m++) {
        LineBoard next = lines_after(*board, moves.at[m]);
        int reached = -solved_score(&next, workspace);
        assert_true(moves.at[m] == solution.moves[0] ? reached == score : reached <= score);
    }
}

TEST(a_middle_game_scores_what_its_best_move_does)
{
    Random random = {2};
    Workspace workspace = {0};
    for (int i = 0; i < 120; i++) {
        LineBoard board = random_board(&random, nth_size(i), 18 + i % 7, true);
        assert_scores_its_best_move(&board, &workspace);
    }
    workspace_clear(&workspace);
}

/* Each side plays a column, and then its mirror image. */
static LineBoard symmetric_board(Random *random, LayoutId layout, int left)
{
    int width = lines_layout(layout)->width;
    LineBoard board = lines_start(layout);
    for (int refusals = 0; cells_left(&board) > left;) {
        int a = random_below(random, width), b = random_below(random, width);
        const int columns[] = {a, b, width - 1 - a, width - 1 - b};
        LineBoard next = board;
        bool legal = a + b != width - 1 || a == b;
        for (int i = 0; i < COUNT(columns) && legal; i++) {
            legal = lines_target(&next, (Move)columns[i]) >= 0;
            if (legal)
                next = lines_after(next, (Move)columns[i]);
            legal &= next.phase == PHASE_TURN;
        }
        if (legal && !can_win_at_once(&next))
            board = next;
        else if (++refusals % 100 == 0)
            board = lines_start(layout);
    }
    return board;
}

TEST(a_symmetric_position_scores_what_its_best_move_does)
{
    Random random = {5};
    Workspace workspace = {0};
    for (int i = 0; i < 80; i++) {
        LineBoard board = symmetric_board(&random, nth_size(i), 12 + i % 13);
        DropPosition position = drop_position_of(&board);
        assert_true(drop_position_symmetric(&position, lines_layout(board.layout)->width));
        assert_scores_its_best_move(&board, &workspace);
    }
    workspace_clear(&workspace);
}

typedef struct {
    const char *columns;
    LayoutId layout;
    Value value;
} Known;

static void assert_solves(const Known *known, Workspace *workspace)
{
    LineBoard board = board_after(known->layout, known->columns);
    Value value = solve(&board, workspace).value;
    assert_true(value_equal(value, known->value));
}

TEST(short_wins_and_losses_are_found_on_an_open_board)
{
    static const Known SHORT[] = {
        {"121212", LAYOUT_DROP, WIN_IN(1)},     {"44556", LAYOUT_DROP, LOSS_IN(2)},
        {"4455", LAYOUT_DROP, WIN_IN(3)},       {"556677", LAYOUT_DROP_7X6, WIN_IN(1)},
        {"33445", LAYOUT_DROP_7X6, LOSS_IN(2)}, {"3344", LAYOUT_DROP_7X6, WIN_IN(3)},
    };
    Workspace workspace = {0};
    for (int i = 0; i < COUNT(SHORT); i++)
        assert_solves(&SHORT[i], &workspace);
    workspace_clear(&workspace);
}

/* John Tromp's values, with the lengths from Christophe Steininger. `make bench` has the rest. */
TEST(the_smallest_empty_boards_have_their_published_values)
{
    Workspace workspace = {0};
    assert_solves(&(Known){"", lines_drop_layout(6, 4), LOSS_IN(24)}, &workspace);
    static const int DRAWN_SIZES[][2] = {{4, 4}, {4, 5}, {5, 4}, {4, 6}, {5, 5}, {4, 7}, {7, 4}};
    for (int i = 0; i < COUNT(DRAWN_SIZES); i++) {
        LayoutId layout = lines_drop_layout(DRAWN_SIZES[i][0], DRAWN_SIZES[i][1]);
        assert_solves(&(Known){"", layout, DRAWN}, &workspace);
    }
    workspace_clear(&workspace);
}

TEST(a_short_solve_takes_little_memory)
{
    Workspace workspace = {0};
    assert_solves(&(Known){"4455", LAYOUT_DROP, WIN_IN(3)}, &workspace);
    assert_int_equal(((const DropTable *)workspace.tables)->buckets.used, SLICE);
    workspace_clear(&workspace);
}

/* Labelled by Pons's and Steininger's solvers, in agreement. */
static const Known DEEP[] = {
    {"77886572356645555624277516684", LAYOUT_DROP, WIN_IN(25)},
    {"2813187642422411812353321677", LAYOUT_DROP, LOSS_IN(14)},
    {"23652335524375146687586223", LAYOUT_DROP, LOSS_IN(34)},
    {"45646557377457663855735136", LAYOUT_DROP, WIN_IN(27)},
    {"5382144672384156836114343222333", LAYOUT_DROP, DRAWN},
    {"7817364216638728427155654432581333322", LAYOUT_DROP, DRAWN},
    {"653663778154116418844788328477", LAYOUT_DROP, LOSS_IN(30)},
    {"7221243122175175866676774285472", LAYOUT_DROP, WIN_IN(25)},
    /* These turn on which cells play can reach, or on how late a follow-up wins. */
    {"4735711441556245321222161", LAYOUT_DROP_7X6, WIN_IN(17)},
    {"2317166231217751157327", LAYOUT_DROP_7X6, WIN_IN(17)},
    {"77672475477215525224133425", LAYOUT_DROP_7X6, LOSS_IN(12)},
    {"266351352662536517271272443511", LAYOUT_DROP_7X6, LOSS_IN(12)},
    {"34735125374473636766261316", LAYOUT_DROP_7X6, LOSS_IN(16)},
    {"57373533242367734765546674454566", LAYOUT_DROP_7X6, LOSS_IN(8)},
};

TEST(deep_positions_have_their_known_values)
{
    Workspace workspace = {0};
    for (int i = 0; i < COUNT(DEEP); i++)
        assert_solves(&DEEP[i], &workspace);
    workspace_clear(&workspace);
}

static void assert_unknown(const LineBoard *board, Workspace *workspace, Budget *budget)
{
    Solution solution = drop_solve(board, PRECISION_EXACT, workspace, budget);
    assert_true(budget->spent);
    assert_false(value_exact(solution.value));
}

TEST(an_interrupted_search_leaves_only_the_truth_behind)
{
    Workspace workspace = {0};
    LineBoard board = board_after(DEEP[0].layout, DEEP[0].columns);
    for (int i = 0; i < 10; i++) {
        Budget budget = budget_of_nodes(1024, NULL);
        assert_unknown(&board, &workspace, &budget);
        assert_int_equal(budget.nodes, 1024);
    }
    assert_solves(&DEEP[0], &workspace);
    workspace_clear(&workspace);
}

static void assert_contains(Value bounds, Value exact)
{
    assert_true(bounds.low <= exact.low && exact.high <= bounds.high);
}

/* The bounds hold the true value, and the move is worth the lower one. */
static void assert_sound(const LineBoard *board, Solution solution, Workspace *workspace)
{
    assert_contains(solution.value, solve(board, workspace).value);
    LineBoard next = lines_after(*board, solution.moves[0]);
    if (next.phase == PHASE_TURN)
        assert_true(value_delay(value_negate(solve(&next, workspace).value)).low >=
                    solution.value.low);
}

TEST(an_outcome_or_a_search_cut_short_gives_sound_bounds)
{
    Random random = {6};
    Workspace exact = {0};
    int inexact = 0, cut = 0;
    for (int i = 0; i < 120; i++) {
        LineBoard board =
            random_board(&random, i % 2 ? LAYOUT_DROP : LAYOUT_DROP_7X6, 20 + i % 9, true);
        Workspace workspace = {0};
        Budget budget = budget_of_nodes(1, NULL);
        assert_sound(&board, drop_solve(&board, PRECISION_EXACT, &workspace, &budget), &exact);
        cut += budget.spent;

        workspace_clear(&workspace);
        budget = budget_for(NEVER, NULL);
        Solution outcome = drop_solve(&board, PRECISION_OUTCOME, &workspace, &budget);
        assert_int_not_equal(value_outcome(outcome.value), OUTCOME_UNKNOWN);
        assert_sound(&board, outcome, &exact);
        inexact += !value_exact(outcome.value);
        workspace_clear(&workspace);
    }
    assert_true(inexact > 5 && cut > 5);
    workspace_clear(&exact);
}

TEST(a_deadline_or_a_cancel_ends_a_hopeless_search)
{
    Workspace workspace = {.no_book = true};
    LineBoard board = lines_start(LAYOUT_DROP);
    atomic_bool cancel = true;
    Budget late = budget_for(5, NULL), cancelled = budget_for(NEVER, &cancel);
    assert_unknown(&board, &workspace, &late);
    assert_unknown(&board, &workspace, &cancelled);
    workspace_clear(&workspace);
}

TEST(an_expansion_bounds_the_true_score_of_each_move)
{
    Random random = {3};
    DropTable *table = drop_table_create(SLICES_USUAL);
    for (int i = 0; i < 400; i++) {
        LineBoard board = random_board(&random, nth_size(i), 2 + i % 11, true);
        DropPosition position = drop_position_of(&board);
        DropExpansion expansion;
        /* Out of reach, but barely, so that the expansion goes through all its steps. */
        drop_expand_portable(&position, plain_score(&board) + 1, table, &expansion);
        assert_int_equal(expansion.enough, 0);
        for (int child = 0; child < bits_count(position.moves); child++) {
            LineBoard next =
                lines_after(board, lines_move_to(&board, bits_first(expansion.move[child])));
            int score = -plain_score(&next);
            assert_true(expansion.lower[child] <= score && score <= expansion.upper[child]);
        }
    }
    drop_table_destroy(table);
}

static void assert_same_child(const DropExpansion *a, const DropExpansion *b, int child)
{
    assert_int_equal(a->move[child], b->move[child]);
    assert_int_equal(a->lower[child], b->lower[child]);
    if (a->enough)
        return;
    assert_int_equal(bits_has(a->turned, child), bits_has(b->turned, child));
    assert_int_equal(a->threats[child], b->threats[child]);
    assert_int_equal(a->mover_key[child], b->mover_key[child]);
    assert_int_equal(a->waiter_key[child], b->waiter_key[child]);
    assert_int_equal(a->bucket[child], b->bucket[child]);
    assert_int_equal(a->mover[child], b->mover[child]);
    assert_int_equal(a->waiter[child], b->waiter[child]);
    assert_int_equal(a->empty[child], b->empty[child]);
    assert_int_equal(a->waiter_threats[child], b->waiter_threats[child]);
    assert_int_equal(a->moves[child], b->moves[child]);
}

static void assert_same_expansion(const DropExpansion *a, const DropExpansion *b)
{
    assert_int_equal(a->enough != 0, b->enough != 0);
    if (a->enough) {
        assert_int_equal(bits_first(a->enough), bits_first(b->enough));
        assert_same_child(a, b, bits_first(a->enough));
        return;
    }
    assert_int_equal(a->open, b->open);
    assert_memory_equal(a->upper, b->upper, sizeof a->upper);
    for (uint64_t open = a->open; open;)
        assert_same_child(a, b, bits_take(&open));
}

TEST(every_width_of_vector_gives_the_same_expansion)
{
    Random random = {4};
    DropTable *table = drop_table_create(SLICES_USUAL);
    for (int i = 0; i < 1500; i++) {
        LineBoard board = random_board(&random, nth_size(i), 12 + i % 53, true);
        DropPosition position = drop_position_of(&board);
        int goal = random_below(&random, 21) - 10;
        DropExpansion portable, fastest;
        drop_expand_portable(&position, goal, table, &portable);
        drop_fastest_expander()(&position, goal, table, &fastest);
        assert_same_expansion(&portable, &fastest);
    }
    drop_table_destroy(table);
}

static DropKey nth_key(int n)
{
    return (DropKey){bits_mix((uint64_t)n + 1), bits_mix(~(uint64_t)n)};
}

static DropBounds recall(const DropTable *table, DropKey key)
{
    return drop_bucket_recall(drop_table_bucket(table, key), key);
}

TEST(a_growing_table_keeps_its_costly_entries)
{
    enum { COSTLY = 500, RECORDS = 500000 };
    DropTable *table = drop_table_create(SLICES_USUAL);
    size_t first_size = table->buckets.used;
    drop_table_begin(table);
    for (int n = 0; n < RECORDS; n++) {
        drop_table_record(table, nth_key(n), (DropBounds){-(n % 60), n % 50},
                          n < COSTLY ? 1000 : 1);
        if (drop_table_crowded(table))
            drop_table_grow(table);
    }
    assert_true(table->buckets.used > 2 * first_size);
    for (int n = 0; n < COSTLY; n++) {
        assert_int_equal(recall(table, nth_key(n)).lower, -(n % 60));
        assert_int_equal(recall(table, nth_key(n)).upper, n % 50);
    }
    assert_int_equal(recall(table, nth_key(RECORDS)).lower, -SCORE_MAX);
    assert_int_equal(recall(table, nth_key(RECORDS)).upper, SCORE_MAX);
    drop_table_destroy(table);
}

/* The congklak solver, against known answers and a plain minimax on the plain rules. */
#include "support/unit.h"

#include <limits.h>
#include <string.h>

#include "ai/mancala/kalah.h"
#include "ai/mancala/turns.h"
#include "base/bits.h"
#include "base/random.h"

/* One workspace serves most tests, so that a bound proved under other rules would do harm. */
static Workspace shared;

/* Makes some holes burnt and, if asked, some ngacang. The first of each row stays open. */
static void close_some(PitBoard *board, bool ngacang, Random *random)
{
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (pits_is_store(hole) || !pits_exists(board, hole) || pits_column(hole) == 0 ||
            random_below(random, 3) > 0)
            continue;
        HoleSet *kind = ngacang && random_below(random, 2) ? &board->ngacang : &board->burnt;
        *kind |= (HoleSet)bit(hole);
    }
}

/* Deals the seeds in heaps of up to `heap`. The mover may get none. */
static void deal(PitBoard *board, int seeds, int heap, Random *random)
{
    while (seeds > 0) {
        int hole = random_below(random, PITS_HOLES);
        if (pits_is_store(hole) || bits_has(board->absent | board->burnt, hole))
            continue;
        int handful = 1 + random_below(random, min(seeds, heap));
        board->seeds[hole] += (uint8_t)handful;
        seeds -= handful;
    }
}

static bool is_over(const PitBoard *board)
{
    return pits_status(board).phase != PHASE_TURN;
}

/* Any rule set, size and mover. Half of the boards have burnt holes, or ngacang ones too. */
static PitBoard any_board(int seeds, int heap, Random *random)
{
    PitBoard board;
    do {
        Sowing sowing = (Sowing)random_below(random, SOWINGS);
        board = pits_start(sowing, PITS_COLUMNS_MIN + random_below(random, 3), 0);
        board.seat = (uint8_t)random_below(random, SEATS);
        if (random_below(random, 2))
            close_some(&board, random_below(random, 2), random);
        deal(&board, seeds, heap, random);
        pits_settle(&board, NULL);
    } while (is_over(&board));
    board.seeds[pits_store(0)] = (uint8_t)random_below(random, PITS_SEEDS_MAX - seeds + 1);
    return board;
}

static PitBoard after(PitBoard board, Move move)
{
    pits_apply(&board, move, NULL);
    return board;
}

typedef struct {
    PitBoard board;
    int gain;
} Memo;

/* The mover's lead in the seeds still to be banked. Every move is tried, with no pruning. */
static int minimax(PitBoard board)
{
    static Memo memos[1 << 19];
    for (int hole = 0; hole < PITS_HOLES; hole++)
        board.seeds[hole] = pits_is_store(hole) ? 0 : (uint8_t)pits_loose(&board, hole);
    Memo *memo = &memos[bits_hash(0, (const char *)&board, sizeof board) % COUNT(memos)];
    if (memcmp(&memo->board, &board, sizeof board) == 0)
        return memo->gain;

    int best = INT_MIN;
    MoveList moves;
    pits_moves(&board, &moves);
    for (int i = 0; i < moves.count; i++) {
        PitBoard next = after(board, moves.at[i]);
        int gain = is_over(&next) ? 0 : minimax(next);
        best = max(best, pits_lead(&next, board.seat) + (next.seat == board.seat ? gain : -gain));
    }
    *memo = (Memo){board, best};
    return best;
}

static int plain_margin(const PitBoard *board, int seat)
{
    int gain = is_over(board) ? 0 : minimax(*board);
    return pits_lead(board, seat) + (board->seat == seat ? gain : -gain);
}

static Solution solve(const PitBoard *board, Workspace *workspace)
{
    Budget budget = budget_for(NEVER, NULL);
    Solution solution = mancala_solve(board, PRECISION_EXACT, workspace, &budget);
    assert_int_equal(solution.value.scale, SCALE_MARGIN);
    assert_int_equal(solution.length, 1);
    assert_in_range(solution.moves[0], 0, PITS_COLUMNS - 1);
    assert_true(pits_loose(board, pits_hole(board->seat, solution.moves[0])) > 0);
    return solution;
}

static int solved_margin(const PitBoard *board, int seat)
{
    if (is_over(board))
        return pits_lead(board, seat);
    int margin = solve(board, &shared).value.low;
    return board->seat == seat ? margin : -margin;
}

static void assert_agrees_with_minimax(const PitBoard *board)
{
    Solution solution = solve(board, &shared);
    PitBoard next = after(*board, solution.moves[0]);
    assert_int_equal(solution.value.low, plain_margin(board, board->seat));
    assert_int_equal(solution.value.low, plain_margin(&next, board->seat));
}

/* For boards beyond minimax: the value is that of the move given, and no move has a better one. */
static void assert_agrees_with_its_moves(const PitBoard *board)
{
    Solution solution = solve(board, &shared);
    MoveList moves;
    pits_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        PitBoard next = after(*board, moves.at[i]);
        int margin = solved_margin(&next, board->seat);
        assert_true(margin <= solution.value.low);
        assert_true(margin == solution.value.low || moves.at[i] != solution.moves[0]);
    }
}

TEST(known_positions_get_their_values)
{
    static const struct {
        uint8_t seeds[PITS_HOLES];
        uint8_t seat;
        int margin;
    } KNOWN[] = {
        {{0, 1, 0, 4, 0, 0, 0, 50, 1, 0, 1, 0, 0, 0, 0, 41}, 1, -6},
        {{0, 0, 0, 1, 1, 3, 0, 38, 1, 2, 1, 0, 0, 0, 0, 51}, 1, 18},
        {{0, 1, 1, 0, 0, 3, 2, 39, 0, 2, 0, 0, 0, 0, 3, 47}, 1, 6},
        {{2, 0, 1, 0, 2, 2, 1, 43, 1, 3, 1, 0, 2, 0, 1, 39}, 1, -2},
        {{3, 7, 1, 0, 1, 0, 0, 51, 0, 1, 1, 1, 0, 1, 3, 28}, 1, -22},
        {{0, 0, 1, 2, 1, 11, 1, 52, 2, 1, 0, 3, 0, 0, 1, 23}, 1, -30},
        {{0, 3, 0, 3, 5, 3, 0, 23, 0, 2, 5, 0, 4, 2, 0, 48}, 0, -26},
        {{2, 0, 7, 2, 9, 1, 0, 41, 1, 2, 4, 0, 5, 0, 0, 24}, 1, -2},
        {{9, 0, 0, 2, 2, 1, 3, 37, 9, 0, 4, 2, 5, 1, 4, 19}, 0, 28},
        {{5, 2, 1, 7, 11, 1, 4, 33, 1, 3, 2, 5, 2, 6, 0, 15}, 0, 66},
        {{3, 2, 4, 7, 1, 2, 0, 19, 0, 7, 8, 3, 16, 6, 3, 17}, 1, 60},
        {{8, 8, 0, 8, 8, 8, 8, 10, 8, 0, 8, 8, 0, 8, 8, 0}, 1, 78},
    };
    for (int i = 0; i < COUNT(KNOWN); i++) {
        PitBoard board = {.seat = KNOWN[i].seat};
        memcpy(board.seeds, KNOWN[i].seeds, sizeof board.seeds);
        Solution solution = solve(&board, &shared);
        PitBoard next = after(board, solution.moves[0]);
        assert_int_equal(solution.value.low, KNOWN[i].margin);
        assert_int_equal(solved_margin(&next, board.seat), KNOWN[i].margin);
    }
}

TEST(the_first_player_takes_every_seed)
{
    PitBoard board = pits_start(SOWING_PLAIN, 7, 7);
    assert_int_equal(solved_margin(&board, 0), 98);
}

/* The values are those of Geoffrey Irving's solver. */
TEST(kalah_with_few_seeds_has_its_known_values)
{
    static const int MARGINS[] = {[1] = 2, [2] = 10, [3] = 2};
    for (int per_hole = 1; per_hole < COUNT(MARGINS); per_hole++) {
        PitBoard board = pits_start(SOWING_KALAH, 6, per_hole);
        assert_int_equal(solved_margin(&board, 0), MARGINS[per_hole]);
    }
}

static bool is_in_book(const PitBoard *board)
{
    Book book = book_named("kalah");
    BookEntry entry;
    return kalah_book_key(board, &entry.key) && book_find(&book, entry.key, &entry);
}

/* Each entry was proved by itself. Returns how many of the moves led to another. */
static int check_book_from(const PitBoard *board, int depth)
{
    int checked = 0;
    MoveList moves;
    pits_moves(board, &moves);
    for (int i = 0; i < moves.count && depth > 0; i++) {
        PitBoard next = after(*board, moves.at[i]);
        checked += check_book_from(&next, depth - 1);
        if (!is_in_book(board) || !is_in_book(&next))
            continue;
        Solution solution = solve(board, &shared);
        int margin = solved_margin(&next, board->seat);
        assert_true(margin <= solution.value.low);
        assert_true(margin == solution.value.low || moves.at[i] != solution.moves[0]);
        checked++;
    }
    return checked;
}

TEST(kalahs_book_has_the_start_and_agrees_with_itself)
{
    PitBoard board = pits_start(SOWING_KALAH, 6, 4);
    assert_true(is_in_book(&board));
    assert_int_equal(solved_margin(&board, 0), 10);
    assert_true(check_book_from(&board, 6) > 20);

    board.seat = 1;
    board.seeds[pits_store(0)] = 3;
    Solution solution = solve(&board, &shared);
    assert_int_equal(solution.value.low, 7);
    assert_int_equal(solution.moves[0], 'D' - 'A');

    Workspace bare = {.no_book = true};
    Budget budget = budget_for(0, NULL);
    assert_false(value_exact(mancala_solve(&board, PRECISION_EXACT, &bare, &budget).value));
    workspace_clear(&bare);
}

TEST(each_rule_set_and_size_agrees_with_minimax_in_the_endings_of_its_games)
{
    Random random = {8};
    for (int i = 0; i < SOWINGS * 3 * 4; i++) {
        PitBoard board = pits_start((Sowing)(i % SOWINGS), PITS_COLUMNS_MIN + i / SOWINGS % 3, 3);
        while (!is_over(&board)) {
            if (pits_in_play(&board) <= 8)
                assert_agrees_with_minimax(&board);
            MoveList moves;
            pits_moves(&board, &moves);
            pits_apply(&board, moves.at[random_below(&random, moves.count)], NULL);
        }
    }
}

TEST(small_boards_agree_with_minimax)
{
    Random random = {1};
    for (int i = 0; i < 900; i++) {
        PitBoard board = any_board(1 + i % 9, 4, &random);
        assert_agrees_with_minimax(&board);
    }
}

/* One workspace solves the same holes under each rule set, on each size, and with a hole closed. */
TEST(no_two_rule_sets_or_sizes_share_what_is_proved)
{
    enum { SIZES = 3, CLOSINGS = 3, VARIANTS = SOWINGS * SIZES * CLOSINGS };
    Random random = {2};
    for (int i = 0; i < 8; i++) {
        PitBoard holes = pits_start(SOWING_PLAIN, PITS_COLUMNS_MIN, 0);
        holes.burnt = (HoleSet)bit(1);
        holes.seeds[0] = holes.seeds[pits_facing(0)] = 1;
        deal(&holes, 6, 3, &random);
        for (int k = 0; k < 2 * VARIANTS; k++) {
            int variant = random_below(&random, VARIANTS);
            PitBoard board = pits_start((Sowing)(variant % SOWINGS),
                                        PITS_COLUMNS_MIN + variant / SOWINGS % SIZES, 0);
            memcpy(board.seeds, holes.seeds, sizeof board.seeds);
            board.burnt = variant / SOWINGS / SIZES == 1 ? holes.burnt : 0;
            board.ngacang = variant / SOWINGS / SIZES == 2 ? holes.burnt : 0;
            board.seat = (uint8_t)(k % SEATS);
            assert_agrees_with_minimax(&board);
        }
    }
}

TEST(middling_boards_agree_with_their_moves)
{
    Random random = {3};
    for (int i = 0; i < 90; i++) {
        PitBoard board = any_board(8 + i % 15, 1 + i % 16, &random);
        assert_agrees_with_its_moves(&board);
    }
}

TEST(a_heap_may_go_round_many_times)
{
    for (int sowing = 0; sowing < SOWINGS; sowing++) {
        for (int heap = 2; heap <= PITS_SEEDS_MAX; heap++) {
            /* Only holes 6 and 8 are left, which keeps minimax quick. */
            PitBoard board = {.seeds = {[6] = (uint8_t)(heap - 1), [8] = 1}, .burnt = 0x7E3F};
            board.sowing = (uint8_t)sowing;
            assert_agrees_with_minimax(&board);
        }
    }
}

static void assert_same_results(const MoveResults *a, const MoveResults *b)
{
    assert_int_equal(a->winning, b->winning);
    assert_int_equal(a->open, b->open);
    assert_int_equal(a->again, b->again);
    for (int hole = 0; hole < PITS_COLUMNS; hole++) {
        if (a->open >> hole & 1)
            assert_true(holes_equal(a->after[hole], b->after[hole]));
    }
}

static void assert_follows_the_rules(const PitBoard *board, const MoveResults *results)
{
    for (int hole = 0; hole < PITS_COLUMNS; hole++) {
        if (results->open >> hole & 1) {
            PitBoard next = after(*board, (Move)pits_column(hole + 8 * board->seat));
            assert_true(holes_equal(results->after[hole], mancala_holes_of(&next)));
            assert_int_equal(results->again >> hole & 1, next.seat == board->seat);
        }
    }
}

TEST(both_move_players_follow_the_rules_and_agree)
{
    Random random = {4};
    for (int i = 0; i < 25000; i++) {
        int seeds = 1 + i % PITS_SEEDS_MAX;
        PitBoard board = any_board(seeds, i % 5 ? 4 : seeds, &random);
        int quota = 1 + random_below(&random, seeds);
        Ring ring;
        mancala_ring_init(&ring, &board, board.seat);
        MoveResults single;
        MoveResults fastest;
        mancala_play_singly(&ring, mancala_holes_of(&board), quota, &single);
        mancala_fastest_player (&board)(&ring, mancala_holes_of(&board), quota, &fastest);
        assert_follows_the_rules(&board, &single);
        assert_same_results(&single, &fastest);
    }
}

TEST(the_portable_player_and_a_full_pool_change_no_value)
{
    Random random = {6};
    for (uint32_t i = 0; i < 60; i++) {
        PitBoard board = any_board(13, 5, &random);
        Workspace workspace = {0};
        Budget budget = budget_for(NEVER, NULL);
        MancalaSettings settings = {mancala_play_singly, i, &MANCALA_WEIGHTS};
        Solution solution =
            mancala_solve_with(settings, &board, PRECISION_EXACT, &workspace, &budget);
        PitBoard next = after(board, solution.moves[0]);
        assert_int_equal(solution.value.low, solved_margin(&board, board.seat));
        assert_int_equal(solution.value.low, solved_margin(&next, board.seat));
        workspace_clear(&workspace);
    }
}

/* The true margin lies within the bounds, and the move is worth at least the lower one. */
static void assert_bounds_hold(const PitBoard *board, const Solution *solution)
{
    PitBoard next = after(*board, solution->moves[0]);
    assert_int_equal(solution->value.scale, SCALE_MARGIN);
    assert_true(solved_margin(board, board->seat) <= solution->value.high);
    assert_true(solved_margin(&next, board->seat) >= solution->value.low);
}

TEST(who_wins_is_proved_with_less_search_than_the_margin)
{
    Random random = {7};
    int outcomes[OUTCOME_WIN + 1] = {0};
    uint64_t nodes[] = {[PRECISION_EXACT] = 0, [PRECISION_OUTCOME] = 0};
    for (int i = 0; i < 200; i++) {
        PitBoard board = any_board(2 + i % 14, 3, &random);
        board.seeds[pits_store(0)] = (uint8_t)random_below(&random, 8);
        board.seeds[pits_store(1)] = (uint8_t)random_below(&random, 8);
        for (Precision precision = 0; precision <= PRECISION_OUTCOME; precision++) {
            Workspace workspace = {0};
            Budget budget = budget_for(NEVER, NULL);
            Solution solution = mancala_solve(&board, precision, &workspace, &budget);
            assert_bounds_hold(&board, &solution);
            outcomes[value_outcome(solution.value)]++;
            nodes[precision] += budget.nodes;
            workspace_clear(&workspace);
        }
    }
    assert_int_equal(outcomes[OUTCOME_UNKNOWN], 0);
    assert_true(outcomes[OUTCOME_WIN] && outcomes[OUTCOME_DRAW] && outcomes[OUTCOME_LOSS]);
    assert_true(nodes[PRECISION_OUTCOME] < nodes[PRECISION_EXACT]);
}

TEST(an_interrupted_search_gives_true_bounds_and_spoils_nothing)
{
    Random random = {5};
    int interruptions = 0;
    for (int i = 0; i < 30; i++) {
        PitBoard board = any_board(22, 3, &random);
        Workspace workspace = {0};
        Solution solution = {0};
        for (uint64_t limit = 1; !value_exact(solution.value); limit *= 4) {
            Budget budget = budget_of_nodes(limit, NULL);
            solution = mancala_solve(&board, PRECISION_EXACT, &workspace, &budget);
            assert_int_equal(value_exact(solution.value), !budget.spent);
            assert_bounds_hold(&board, &solution);
            interruptions += budget.spent;
        }
        assert_int_equal(solution.value.low, solved_margin(&board, board.seat));
        workspace_clear(&workspace);
    }
    assert_true(interruptions >= 20);
}

static PitBoard board_out_of_reach(void)
{
    return pits_start(SOWING_LAP, 7, 9);
}

TEST(a_search_that_is_cancelled_or_already_late_stops_at_once)
{
    PitBoard board = board_out_of_reach();
    atomic_bool cancel = true;
    Budget budgets[] = {budget_for(NEVER, &cancel), budget_for(0, NULL)};
    for (int i = 0; i < COUNT(budgets); i++) {
        assert_false(
            value_exact(mancala_solve(&board, PRECISION_EXACT, &shared, &budgets[i]).value));
        assert_true(budgets[i].spent && budgets[i].nodes <= 2048);
    }
}

TEST(a_deadline_ends_a_search_that_is_under_way)
{
    PitBoard board = board_out_of_reach();
    Budget budget = budget_for(100, NULL);
    assert_false(value_exact(mancala_solve(&board, PRECISION_EXACT, &shared, &budget).value));
    assert_true(budget.spent);
}

/* The solver for lines without gravity, through its public header, against the plain rules. */
#include "support/unit.h"
#include "support/values.h"

#include "ai/line_games.h"
#include "ai/threat/search.h"
#include "base/random.h"

/* A score is WON less the moves to a win, the negative of that for a loss, and 0 for a draw. */
enum { WON = 100 };

static const LayoutId WIDE_LAYOUTS[] = {LAYOUT_FOUR, LAYOUT_FIVE, LAYOUT_EDGE, LAYOUT_EIGHT};

/* One for all tests and layouts, so that what a search leaves behind is tested too. */
static Workspace shared = {.no_book = true};

static LineBoard after(LineBoard board, int cell)
{
    lines_apply(&board, (Move)cell, NULL);
    return board;
}

static LineBoard board_of(LayoutId layout, const char *moves)
{
    LineBoard board = lines_start(layout);
    for (; *moves; moves += 2)
        board = after(board, lines_cell(moves[0] - 'a', moves[1] - '1'));
    return board;
}

/* Random play that blocks every threat, and is reluctant to fork, so as to last. */
static LineBoard calm_board(LayoutId layout, int stones, Random *random)
{
    LineBoard board = lines_start(layout);
    while (bits_count(lines_taken(&board)) < stones) {
        uint64_t blocks = lines_threats(&board, !board.seat);
        LineBoard next = board;
        bool calm = false;
        for (int tries = 0; tries < 6 && !calm; tries++) {
            next = after(board, random_member(random, blocks ? blocks : lines_playable(&board)));
            calm = next.phase == PHASE_TURN && !bits_several(lines_threats(&next, board.seat));
        }
        board = calm ? next : lines_start(layout);
    }
    return board;
}

static int one_move_earlier(int score)
{
    return -score + (score > 0) - (score < 0);
}

/* Minimax with alpha-beta. A game that outlasts `depth` counts as drawn. */
static int plain_score(const LineBoard *board, int depth, int ply, int alpha, int beta)
{
    if (board->phase != PHASE_TURN || ply == depth)
        return board->phase == PHASE_WON ? ply - WON : 0;
    if (lines_threats(board, board->seat))
        return WON - ply - 1;
    if (ply + 1 == depth)
        return 0;
    uint64_t blocks = lines_threats(board, !board->seat);
    beta = min(beta, ply + 3 <= depth ? WON - ply - 3 : 0);
    for (uint64_t cells = blocks ? blocks : lines_playable(board); cells && alpha < beta;) {
        LineBoard next = after(*board, bits_take(&cells));
        alpha = max(alpha, -plain_score(&next, depth, ply + 1, -beta, -alpha));
    }
    return min(alpha, beta);
}

static int score_of(Value value)
{
    assert_true(value_exact(value));
    if (value_outcome(value) == OUTCOME_DRAW)
        return 0;
    return value_outcome(value) == OUTCOME_WIN ? WON - value_moves(value)
                                               : value_moves(value) - WON;
}

static int length_of(Value value)
{
    return value_outcome(value) == OUTCOME_DRAW ? 0 : value_moves(value);
}

static Solution prove_within(const LineBoard *board, Precision precision, uint64_t nodes)
{
    Budget budget = budget_of_nodes(nodes, NULL);
    Solution solution = threat_solve(board, precision, &shared, &budget);
    assert_int_equal(solution.length, solution.value.scale != SCALE_UNKNOWN);
    assert_true(solution.length ? lines_target(board, solution.moves[0]) >= 0 : budget.spent);
    return solution;
}

static Solution solve_within(const LineBoard *board, uint64_t nodes)
{
    return prove_within(board, PRECISION_EXACT, nodes);
}

static int solved_score_of_move(const LineBoard *board, int cell)
{
    LineBoard next = after(*board, cell);
    if (next.phase != PHASE_TURN)
        return next.phase == PHASE_WON ? WON - 1 : 0;
    return one_move_earlier(score_of(solve_within(&next, UINT64_MAX).value));
}

/* The value and the move are right as far as minimax sees in `depth` moves. */
static void assert_agrees(const LineBoard *board, const Solution *solution, int depth)
{
    int score = length_of(solution->value) <= depth ? score_of(solution->value) : 0;
    LineBoard next = after(*board, solution->moves[0]);
    assert_int_equal(plain_score(board, depth, 0, -WON, WON), score);
    assert_int_equal(-plain_score(&next, depth, 1, -WON, WON), score);
}

static void assert_exact(const LineBoard *board)
{
    Solution solution = solve_within(board, UINT64_MAX);
    assert_agrees(board, &solution, LINES_CELLS);
}

TEST(every_tic_tac_toe_position_is_exact)
{
    int positions = 0;
    for (int code = 0; code < 19683; code++) {
        LineBoard board = lines_start(LAYOUT_THREE);
        for (int i = 0, digits = code; i < 9; i++, digits /= 3) {
            if (digits % 3 < SEATS)
                board.stones[digits % 3] |= bit(lines_cell(i % 3, i / 3));
        }
        lines_settle(&board);
        if (board.phase == PHASE_TURN &&
            bits_count(board.stones[0]) - bits_count(board.stones[1]) == board.seat) {
            assert_exact(&board);
            positions++;
        }
    }
    assert_int_equal(positions, 4520);
}

TEST(crowded_boards_are_exact)
{
    Random random = {1};
    for (int i = 0; i < 240; i++) {
        LayoutId layout = WIDE_LAYOUTS[i % COUNT(WIDE_LAYOUTS)];
        LineBoard board = calm_board(layout, 54 + random_below(&random, 8), &random);
        assert_exact(&board);
    }
}

TEST(boards_of_every_stage_agree_with_a_shallow_minimax)
{
    Random random = {2};
    int solved = 0;
    for (int i = 0; i < 100; i++) {
        int stones = 4 + i / 2;
        LineBoard board = calm_board(WIDE_LAYOUTS[i % COUNT(WIDE_LAYOUTS)], stones, &random);
        Solution solution = solve_within(&board, 10000);
        if (value_exact(solution.value)) {
            assert_agrees(&board, &solution, stones < 30 ? 4 : stones < 48 ? 5 : 7);
            solved++;
        }
    }
    assert_in_range(solved, 80, 100);
}

/* This reaches wins too long for minimax: an unsound cut would have to err alike in both. */
TEST(a_value_is_the_best_of_its_moves)
{
    Random random = {3};
    int longest = 0;
    for (int i = 0; i < 150; i++) {
        LayoutId layout = WIDE_LAYOUTS[i % 3];
        LineBoard board = calm_board(layout, 28 + random_below(&random, 14), &random);
        Solution solution = solve_within(&board, UINT64_MAX);
        int best = -WON;
        for (uint64_t cells = lines_playable(&board); cells;)
            best = max(best, solved_score_of_move(&board, bits_take(&cells)));
        assert_int_equal(score_of(solution.value), best);
        assert_int_equal(solved_score_of_move(&board, solution.moves[0]), best);
        longest = max(longest, length_of(solution.value));
    }
    assert_true(longest >= 11);
}

TEST(known_positions_have_their_known_values)
{
    static const struct {
        const char *moves;
        LayoutId layout;
        Value value;
    } KNOWN[] = {
        {"", LAYOUT_FOUR, WIN_IN(11)},
        {"g6g7d6b7g5f4e2f6e5d3c7f2c2d5", LAYOUT_FOUR, WIN_IN(1)},
        {"f5c5d5c3f3e6e4", LAYOUT_FOUR, LOSS_IN(2)},
        {"g5e6f3d5f6g3", LAYOUT_FOUR, WIN_IN(3)},
        {"b3b6c7f3g5d2", LAYOUT_FOUR, WIN_IN(5)},
        {"d4h3f7c5e2c1f5a6a2", LAYOUT_FOUR, LOSS_IN(6)},
        {"h3b4c8h1d5", LAYOUT_FOUR, WIN_IN(7)},
        {"", LAYOUT_EIGHT, DRAWN},
    };
    for (int i = 0; i < COUNT(KNOWN); i++) {
        LineBoard board = board_of(KNOWN[i].layout, KNOWN[i].moves);
        Solution solution = solve_within(&board, 200000);
        assert_int_equal(score_of(solution.value), score_of(KNOWN[i].value));
        assert_int_equal(solved_score_of_move(&board, solution.moves[0]), score_of(solution.value));
    }
}

TEST(a_search_cut_short_does_no_harm)
{
    LineBoard board = lines_start(LAYOUT_FOUR);
    workspace_clear(&shared);
    Solution solution = solve_within(&board, 0);
    int attempts = 0;
    for (; !value_exact(solution.value); attempts++)
        solution = solve_within(&board, 500 * (uint64_t)attempts);
    assert_true(attempts > 2);
    assert_int_equal(score_of(solution.value), WON - 11);
}

/* The true value lies within the bounds, and the move is worth at least the lower one. */
static void assert_bounds_hold(const LineBoard *board, const Solution *solution)
{
    LineBoard next = after(*board, solution->moves[0]);
    Value worth = next.phase == PHASE_WON ? value_loss(0) : value_draw();
    if (next.phase == PHASE_TURN)
        worth = solve_within(&next, UINT64_MAX).value;
    assert_true(value_delay(value_negate(worth)).low >= solution->value.low);
    assert_true(solve_within(board, UINT64_MAX).value.high <= solution->value.high);
}

TEST(an_outcome_or_a_search_cut_short_gives_true_bounds)
{
    Random random = {5};
    int outcomes[OUTCOME_WIN + 1] = {0};
    int inexact = 0;
    for (int i = 0; i < 150; i++) {
        LineBoard board = calm_board(WIDE_LAYOUTS[i % 3], 18 + random_below(&random, 20), &random);
        workspace_clear(&shared);
        Solution cut = solve_within(&board, 1);
        workspace_clear(&shared);
        Solution outcome = prove_within(&board, PRECISION_OUTCOME, UINT64_MAX);
        assert_bounds_hold(&board, &cut);
        assert_bounds_hold(&board, &outcome);
        outcomes[value_outcome(outcome.value)]++;
        inexact += !value_exact(cut.value) + !value_exact(outcome.value);
    }
    assert_int_equal(outcomes[OUTCOME_UNKNOWN], 0);
    assert_true(outcomes[OUTCOME_WIN] && outcomes[OUTCOME_DRAW] && outcomes[OUTCOME_LOSS]);
    assert_true(inexact >= 5);
}

TEST(a_deadline_and_a_cancel_end_the_search)
{
    LineBoard board = lines_start(LAYOUT_FIVE);
    Budget budget = budget_for(0, NULL);
    assert_false(value_exact(threat_solve(&board, PRECISION_EXACT, &shared, &budget).value));
    assert_true(budget.spent && budget.nodes <= 2048);

    budget = budget_for(20, NULL);
    assert_false(value_exact(threat_solve(&board, PRECISION_EXACT, &shared, &budget).value));
    assert_true(budget.spent);

    atomic_bool cancel = true;
    budget = budget_for(NEVER, &cancel);
    assert_int_equal(threat_solve(&board, PRECISION_EXACT, &shared, &budget).value.scale,
                     SCALE_UNKNOWN);
    budget = budget_for(NEVER, &cancel);
    assert_false(threat_find_win(&board, 1000, &shared, &budget).won);
    assert_int_equal(budget.nodes, 0);
}

static Move attack_within(const LineBoard *board, uint64_t nodes)
{
    Budget budget = budget_for(NEVER, NULL);
    Proof proof = threat_find_win(board, nodes, &shared, &budget);
    return proof.won ? proof.move : MOVE_NONE;
}

TEST(an_attack_wins_against_the_best_defence)
{
    Random random = {4};
    int attacks = 0;
    for (int i = 0; i < 60; i++) {
        LineBoard board = calm_board(WIDE_LAYOUTS[i % 3], 16 + random_below(&random, 24), &random);
        int attacker = board.seat;
        if (attack_within(&board, 5000) == MOVE_NONE)
            continue;
        while (board.phase == PHASE_TURN) {
            Move move = board.seat == attacker ? attack_within(&board, 1000000)
                                               : solve_within(&board, UINT64_MAX).moves[0];
            assert_true(lines_target(&board, move) >= 0);
            board = after(board, move);
        }
        assert_int_equal(board.phase, PHASE_WON);
        assert_int_equal(board.seat, attacker);
        attacks++;
    }
    assert_in_range(attacks, 30, 60);
}

TEST(an_attack_gives_up_by_itself_where_there_is_none)
{
    LineBoard drawn = lines_start(LAYOUT_THREE);
    LineBoard lost = board_of(LAYOUT_FOUR, "f5c5d5c3f3e6e4");
    assert_int_equal(attack_within(&drawn, UINT64_MAX), MOVE_NONE);
    assert_int_equal(attack_within(&lost, UINT64_MAX), MOVE_NONE);
}

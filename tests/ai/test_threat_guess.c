/* `master`'s search without gravity, against the plain rules and the solver. */
#include "support/unit.h"

#include "ai/line_games.h"
#include "ai/threat/open_lines.h"

static const LayoutId FITTED_LAYOUTS[] = {LAYOUT_FIVE, LAYOUT_EDGE};

static Workspace shared = {.no_book = true};

static LineBoard after(LineBoard board, int cell)
{
    lines_apply(&board, (Move)cell, NULL);
    return board;
}

static LineBoard random_board(LayoutId layout, int stones, Random *random)
{
    LineBoard board = lines_start(layout);
    while (bits_count(lines_taken(&board)) < stones) {
        board = after(board, random_member(random, lines_playable(&board)));
        if (board.phase != PHASE_TURN)
            board = lines_start(layout);
    }
    return board;
}

static Tactics plain_tactics(const LineBoard *board, int seat)
{
    Tactics tactics = {.wins = lines_threats(board, seat)};
    for (uint64_t cells = lines_playable(board); cells;) {
        int cell = bits_take(&cells);
        LineBoard next = *board;
        next.stones[seat] |= bit(cell);
        uint64_t threats = lines_threats(&next, seat);
        tactics.threats |= threats ? bit(cell) : 0;
        tactics.forks |= bits_several(threats) ? bit(cell) : 0;
    }
    return tactics;
}

static uint64_t plain_fork_stoppers(const LineBoard *board)
{
    uint64_t stoppers = 0;
    for (uint64_t cells = lines_playable(board); cells;) {
        int cell = bits_take(&cells);
        LineBoard next = *board;
        next.stones[board->seat] |= bit(cell);
        if (!plain_tactics(&next, !board->seat).forks)
            stoppers |= bit(cell);
    }
    return stoppers;
}

static void assert_needs_are_plain(const OpenLines *lines, const LineBoard *board)
{
    const Layout *layout = lines_layout(board->layout);
    for (int line = 0; line < layout->line_count; line++) {
        uint64_t needed = layout->lines[line] & ~board->stones[board->seat];
        bool open = !(needed & board->stones[!board->seat]);
        for (int need = 1; need <= NEED_MAX; need++)
            assert_int_equal(bits_has(lines->needing[MOVER][need][line / 64], line % 64),
                             open && bits_count(needed) == need);
    }
}

TEST(open_lines_follow_the_rules_through_a_game)
{
    Random random = {1};
    int forks = 0;
    for (int game = 0; game < 40; game++) {
        LineBoard board = lines_start(FITTED_LAYOUTS[game % 2]);
        OpenLines lines = open_lines_of(&board);
        while (board.phase == PHASE_TURN) {
            OpenLines afresh = open_lines_of(&board);
            assert_memory_equal(lines.needing, afresh.needing, sizeof lines.needing);
            assert_memory_equal(lines.stones, afresh.stones, sizeof lines.stones);
            assert_needs_are_plain(&lines, &board);
            Tactics fast = open_lines_tactics(&lines, WAITER);
            Tactics plain = plain_tactics(&board, !board.seat);
            assert_int_equal(fast.wins, plain.wins);
            if (!plain.wins) {
                assert_int_equal(fast.threats, plain.threats);
                assert_int_equal(fast.forks, plain.forks);
            }
            if (!plain.wins && plain.forks) {
                assert_int_equal(open_lines_fork_stoppers(&lines), plain_fork_stoppers(&board));
                forks++;
            }
            int cell = random_member(&random, lines_playable(&board));
            open_lines_play(&lines, &afresh, (Move)cell);
            board = after(board, cell);
        }
    }
    assert_true(forks > 50);
}

static int estimate(const LineBoard *board)
{
    State state = lines_state(board);
    return THREAT_HEURISTIC.evaluate(&state);
}

static Move guess(const LineBoard *board, Random *random, Budget *budget)
{
    State state = lines_state(board);
    return THREAT_HEURISTIC.guess(&state, random, budget);
}

TEST(an_estimate_is_the_same_however_the_board_is_turned)
{
    Random random = {2};
    for (int i = 0; i < 200; i++) {
        LineBoard board = random_board(FITTED_LAYOUTS[i % 2], 3 + i % 30, &random);
        LineBoard turned = lines_turn(&board, 1 + i % 7);
        assert_int_equal(estimate(&turned), estimate(&board));
    }
}

static Outcome outcome_of(const LineBoard *board)
{
    if (board->phase != PHASE_TURN)
        return board->phase == PHASE_WON ? OUTCOME_LOSS : OUTCOME_DRAW;
    Budget budget = budget_of_nodes(3000, NULL);
    return value_outcome(threat_solve(board, PRECISION_OUTCOME, &shared, &budget).value);
}

TEST(estimates_put_proved_wins_above_other_proved_outcomes)
{
    Random random = {3};
    for (int fitted = 0; fitted < COUNT(FITTED_LAYOUTS); fitted++) {
        int won = 0, won_sum = 0, others = 0, others_sum = 0;
        while (won < 15 || others < 15) {
            LineBoard board =
                random_board(FITTED_LAYOUTS[fitted], 18 + random_below(&random, 10), &random);
            if (lines_threats(&board, 0) || lines_threats(&board, 1) ||
                plain_tactics(&board, 0).forks || plain_tactics(&board, 1).forks)
                continue;
            Outcome outcome = outcome_of(&board);
            if (outcome == OUTCOME_WIN) {
                won++;
                won_sum += estimate(&board);
            } else if (outcome != OUTCOME_UNKNOWN) {
                others++;
                others_sum += estimate(&board);
            }
        }
        assert_true(won_sum / won > others_sum / others + SCORE_PER_LOGIT);
    }
}

TEST(a_guess_seldom_spoils_a_proved_outcome)
{
    Random random = {4};
    int judged = 0;
    int spoiled = 0;
    for (int i = 0; i < 120; i++) {
        LineBoard board = random_board(FITTED_LAYOUTS[i % 2], 12 + i % 16, &random);
        Outcome outcome = outcome_of(&board);
        Budget budget = budget_of_nodes(6000, NULL);
        Move move = guess(&board, &random, &budget);
        assert_true(lines_target(&board, move) >= 0);
        LineBoard next = after(board, move);
        Outcome theirs = outcome_of(&next);
        if (outcome < OUTCOME_DRAW || theirs == OUTCOME_UNKNOWN)
            continue;
        judged++;
        if (theirs != (outcome == OUTCOME_WIN ? OUTCOME_LOSS : OUTCOME_DRAW))
            spoiled++;
    }
    assert_true(judged >= 70);
    assert_in_range(spoiled, 0, 3);
}

TEST(a_guess_is_legal_to_the_end_of_a_game_and_with_no_budget)
{
    Random random = {5};
    for (int game = 0; game < 6; game++) {
        LineBoard board = random_board(FITTED_LAYOUTS[game % 2], game, &random);
        while (board.phase == PHASE_TURN) {
            Budget budget = budget_of_nodes(game < 2 ? 1000 : 0, NULL);
            Move move = guess(&board, &random, &budget);
            assert_true(lines_target(&board, move) >= 0);
            board = after(board, move);
        }
    }
}

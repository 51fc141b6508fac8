/* The promises inside the threat solver. A broken one changes a value too rarely to be seen. */
#include "support/unit.h"

#include "ai/threat/blocker.h"
#include "ai/threat/search.h"
#include "base/random.h"

static const LayoutId TESTED_LAYOUTS[] = {LAYOUT_FOUR, LAYOUT_FIVE, LAYOUT_EDGE};

static Workspace shared;

/* Stones strewn at random, wherever they leave their owner no threat. */
static LineBoard strewn_board(LayoutId layout, int attempts, Random *random)
{
    LineBoard board = lines_start(layout);
    for (int i = 0; i < attempts; i++) {
        LineBoard next = board;
        next.stones[i % SEATS] |= bit(random_below(random, LINES_CELLS)) & ~lines_taken(&board);
        if (!lines_threats(&next, i % SEATS))
            board = next;
    }
    return board;
}

static LineBoard with_stones(LineBoard board, int seat, uint64_t cells)
{
    board.stones[seat] |= cells;
    return board;
}

/* Player 1 is the attacker. */
static Proof prove(const LineBoard *board, int moves)
{
    if (lines_filled(board, 0) || lines_filled(board, 1))
        return (Proof){.won = lines_filled(board, 0) != 0};
    Budget budget = budget_for(NEVER, NULL);
    ThreatSearch search = {
        .table = proof_table_claim(&shared), .budget = &budget, .pause_at = UINT64_MAX};
    return threat_search(&search, board, 0, (Limits){moves, UNLIMITED});
}

TEST(a_hold_survives_attacking_stones_on_every_cell_outside_its_zone)
{
    Random random = {1};
    int checked = 0;
    for (int i = 0; i < 6000; i++) {
        LineBoard board = strewn_board(i % 2 ? LAYOUT_FOUR : LAYOUT_FIVE, 60 + i % 70, &random);
        board.seat = (uint16_t)random_below(&random, SEATS);
        /* Enough for any line, since a zone does not speak for goals dropped at the start. */
        int moves = i % 3 ? lines_layout(board.layout)->run + i % 3 - 1 : UNLIMITED;
        Proof proof = prove(&board, moves);
        uint64_t outside = lines_playable(&board) & ~proof.zone;
        if (!proof.won && outside) {
            board = with_stones(board, 0, outside);
            assert_false(prove(&board, moves).won);
            checked++;
        }
    }
    assert_true(checked > 1000);
}

static void assert_win_survives(const LineBoard *board, int moves, const Proof *proof)
{
    for (uint64_t firsts = lines_playable(board) & ~proof->zone; firsts;) {
        LineBoard once = with_stones(*board, 1, bit(bits_take(&firsts)));
        assert_true(prove(&once, moves).won);
        for (uint64_t seconds = lines_playable(&once) & ~proof->wide_zone; seconds;) {
            LineBoard twice = with_stones(once, 1, bit(bits_take(&seconds)));
            assert_true(prove(&twice, moves).won);
        }
    }
}

TEST(a_win_survives_two_defending_stones_outside_its_zones)
{
    Random random = {2};
    int checked = 0;
    for (int i = 0; i < 1000; i++) {
        LineBoard board = strewn_board(TESTED_LAYOUTS[i % 3], 30 + i % 50, &random);
        board.seat = (uint16_t)random_below(&random, SEATS);
        int moves = 3 + random_below(&random, 3);
        Proof proof = prove(&board, moves);
        if (proof.won) {
            assert_win_survives(&board, moves, &proof);
            checked++;
        }
    }
    assert_true(checked > 100);
}

static bool beats_a_blocker(const GoalList *goals, int cell, int moves);

static bool can_beat_a_blocker(const GoalList *goals, int moves)
{
    if (goals->within[1] || goals_crossings(goals, 2, 2))
        return true;
    for (uint64_t cells = moves > 2 ? goals_cells(goals, 2, moves) : 0; cells;) {
        if (beats_a_blocker(goals, bits_take(&cells), moves))
            return true;
    }
    return false;
}

/* Plain search, for three moves or more. */
static bool beats_a_blocker(const GoalList *goals, int cell, int moves)
{
    GoalList after;
    goals_advance(&after, goals, cell, moves - 1);
    bool wins = can_beat_a_blocker(&after, moves - 1);
    for (uint64_t blocks = goals_cells(&after, 1, moves - 1); wins && blocks;) {
        GoalList blocked;
        goals_block(&blocked, &after, bit(bits_take(&blocks)), moves - 1);
        wins = can_beat_a_blocker(&blocked, moves - 1);
    }
    return wins;
}

TEST(the_horizon_misses_no_winning_move)
{
    Random random = {3};
    int wins = 0;
    for (int i = 0; i < 1500; i++) {
        LineBoard board = strewn_board(TESTED_LAYOUTS[i % 3], 10 + i % 40, &random);
        int moves = i % 7 ? HORIZON - 1 : HORIZON;
        GoalList goals;
        goals_of(&goals, &board, 0);
        goals_block(&goals, &goals, 0, moves);
        if (goals_crossings(&goals, 2, 2))
            continue;
        uint64_t others = goals_cells(&goals, 2, moves);
        uint64_t untried = ALL_CELLS;
        for (uint64_t move; (move = horizon_next_win(&goals, moves, &untried)); wins++)
            others &= ~move;
        while (others)
            assert_false(beats_a_blocker(&goals, bits_take(&others), moves));
    }
    assert_true(wins > 1000);
}

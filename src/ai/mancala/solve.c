/* Finds a round's value by asking one question again and again: can the mover hold the other player
 * below `quota` more seeds? kalah.c answers it for Kalah, and turns.c for every other rule set. */
#include "ai/mancala.h"

#include <stdlib.h>

#include "base/memory.h"
#include "kalah.h"
#include "turns.h"

typedef struct {
    PitBoard layout; /* the board that the table is for, without its seeds */
    BoundsTable table;
    TurnSearch *turns;
    KalahBoard kalah;
} MancalaTables;

static void *create(void)
{
    MancalaTables *tables = allocate(1, sizeof *tables);
    tables->layout.sowing = SOWINGS; /* none yet */
    tables->table = table_create();
    tables->turns = turns_create(&tables->table);
    return tables;
}

static void destroy(void *self)
{
    MancalaTables *tables = self;
    buckets_destroy(&tables->table.buckets);
    turns_destroy(tables->turns);
    free(tables);
}

/* What was proved under other rules, or with other holes in play, does not hold here. */
static void prepare(MancalaTables *tables, const PitBoard *board, MancalaSettings settings)
{
    PitBoard layout = {.absent = board->absent,
                       .burnt = board->burnt,
                       .ngacang = board->ngacang,
                       .sowing = board->sowing};
    if (memcmp(&tables->layout, &layout, sizeof layout) != 0) {
        tables->layout = layout;
        table_clear(&tables->table);
        if (board->sowing == SOWING_KALAH)
            kalah_board_init(&tables->kalah, board);
        else
            turns_set_board(tables->turns, board);
    }
    if (board->sowing != SOWING_KALAH)
        turns_prepare(tables->turns, board, settings);
}

static Move holding_move(MancalaTables *tables, const PitBoard *board, int quota, Budget *budget)
{
    if (board->sowing == SOWING_KALAH)
        return kalah_holding_move(&tables->kalah, board, quota, &tables->table, budget);
    return turns_holding_move(tables->turns, board, quota, budget);
}

static int margin_with_all(const PitBoard *board)
{
    return pits_lead(board, board->seat) + pits_in_play(board);
}

/* The mover's final margin, given bounds on the seeds that it must leave to the other player. */
static Value margin_of(const PitBoard *board, SeedBounds bounds)
{
    int most = margin_with_all(board);
    return value_between(SCALE_MARGIN, most - 2 * bounds.most, most - 2 * bounds.least);
}

static int next_quota(const PitBoard *board, SeedBounds bounds, Precision precision)
{
    /* First the quota that wins and, if that fails, the one that draws. */
    if (precision == PRECISION_OUTCOME)
        return max((margin_with_all(board) + 1) / 2, bounds.least + 1);

    /* Kalah's estimate is seldom two seeds out, so the quota steps on from there. */
    if (board->sowing == SOWING_KALAH) {
        int left_to_other = (margin_with_all(board) - kalah_estimate(board, 1)) / 2;
        return clamp(left_to_other + 1, bounds.least + 1, bounds.most);
    }

    /* With relays the mover can often keep nearly everything, and a low quota that fails does so
     * cheaply. So the quota doubles from 1 until it holds, and only then is the gap halved. */
    return min(2 * bounds.least + 1, (bounds.least + bounds.most + 1) / 2);
}

static bool look_up(const PitBoard *board, const Workspace *workspace, Solution *solution)
{
    BookKey key;
    BookEntry entry;
    if (!kalah_book_key(board, &key))
        return false;
    Book book = workspace_book(workspace, "kalah");
    if (!book_find(&book, key, &entry))
        return false;
    *solution = solution_of(value_margin(pits_lead(board, board->seat) + entry.value.low),
                            kalah_move_for(board, entry.move));
    return true;
}

Solution mancala_solve_with(MancalaSettings settings, const PitBoard *board, Precision precision,
                            Workspace *workspace, Budget *budget)
{
    static const TableOwner TABLE_OWNER = {create, destroy};
    assert(pits_status(board).phase == PHASE_TURN && !pits_in_race(board));
    Solution stored;
    if (look_up(board, workspace, &stored))
        return stored;
    MancalaTables *tables = workspace_claim(workspace, &TABLE_OWNER);
    prepare(tables, board, settings);

    /* If no quota holds, every move loses every seed, and the first in sowing order will do. */
    MoveList moves;
    pits_moves(board, &moves);
    Move best = moves.at[board->seat == 0 ? 0 : moves.count - 1];
    SeedBounds bounds = {0, pits_in_play(board)};
    while (!is_precise_enough(margin_of(board, bounds), precision)) {
        int quota = next_quota(board, bounds, precision);
        Move move = holding_move(tables, board, quota, budget);
        if (budget->spent)
            break;
        bounds = bounds_with(bounds, quota, move != MOVE_NONE);
        best = move != MOVE_NONE ? move : best;
    }
    return solution_of(margin_of(board, bounds), best);
}

Solution mancala_solve(const PitBoard *board, Precision precision, Workspace *workspace,
                       Budget *budget)
{
    return mancala_solve_with(mancala_usual_settings(board), board, precision, workspace, budget);
}

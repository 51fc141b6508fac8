#include "ai/sower.h"

#include "base/bits.h"
#include "base/memory.h"

enum { ENTRIES = 1 << 21 };

typedef struct {
    PitBoard board; /* with empty stores */
    uint8_t least, most;
} Entry;

static void *create(void)
{
    return pages_map(ENTRIES * sizeof(Entry));
}

static void destroy(void *table)
{
    pages_unmap(table, ENTRIES * sizeof(Entry));
}

static int in_play(const PitBoard *board)
{
    return pits_side(board, 0) + pits_side(board, 1);
}

static Entry *slot(Entry *table, const PitBoard *board)
{
    State state = pits_state(board);
    return &table[bits_mix(bits_mix(state.words[0]) + state.words[1] + board->seat) % ENTRIES];
}

static bool can_bank(Entry *table, PitBoard board, int need, Budget *budget);

static bool move_banks(Entry *table, const PitBoard *board, Move move, int need, Budget *budget)
{
    PitBoard next = *board;
    pits_apply(&next, move, NULL);
    need -= next.seeds[pits_store(board->seat)] - board->seeds[pits_store(board->seat)];
    if (next.seat == board->seat)
        return can_bank(table, next, need, budget);
    return !can_bank(table, next, in_play(&next) - need + 1, budget);
}

/* Can the mover bank `need` more seeds? */
static bool can_bank(Entry *table, PitBoard board, int need, Budget *budget)
{
    if (need <= 0 || need > in_play(&board) || budget_spend(budget))
        return need <= 0;
    board.seeds[pits_store(0)] = board.seeds[pits_store(1)] = 0;
    Entry entry = *slot(table, &board);
    if (memcmp(&entry.board, &board, sizeof board) != 0)
        entry = (Entry){board, 0, PITS_SEEDS_MAX};
    if (need <= entry.least || need > entry.most)
        return need <= entry.least;

    bool can = false;
    for (int hole = pits_store(board.seat) - 1; !can && hole >= board.seat * 8; hole--)
        can = board.seeds[hole] && move_banks(table, &board, (Move)pits_column(hole), need, budget);
    if (can)
        entry.least = (uint8_t)need;
    else
        entry.most = (uint8_t)(need - 1);
    if (!budget->spent)
        *slot(table, &board) = entry;
    return can;
}

Solution sower_solve(const PitBoard *board, Workspace *workspace, Budget *budget)
{
    static const Tenant TENANT = {create, destroy};
    Entry *table = workspace_claim(workspace, &TENANT);
    MoveList moves;
    pits_moves(board, &moves);
    Move best = moves.at[0];
    int least = 0;
    for (int most = in_play(board); least < most;) {
        int need = (least + most + 1) / 2;
        int i = 0;
        while (i < moves.count && !move_banks(table, board, moves.at[i], need, budget))
            i++;
        if (i < moves.count) {
            least = need;
            best = moves.at[i];
        } else {
            most = need - 1;
        }
    }
    if (budget->spent)
        return (Solution){0};
    int margin = pits_lead(board, board->seat) + 2 * least - in_play(board);
    return solution_of(VALUE_MARGIN, margin, best);
}

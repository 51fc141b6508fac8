/* Whether a player can fill a line within so many moves. Only the lines that there is time to fill
 * matter, and that settles most questions without a search. */
#include "line_game.h"

/* A line that lacks n stones weighs 2 to the power of -n, in these units. */
enum { WHOLE = 1 << LINES_STRIDE };

/* The lines that one player could fill with a given number of stones. */
typedef struct {
    uint64_t cells; /* the empty cells on them */
    int weight;
} Prospects;

static Prospects find_prospects(const LineBoard *board, int seat, int stones, int heat[LINES_CELLS])
{
    const Layout *layout = lines_layout(board->layout);
    Prospects prospects = {0};
    for (int i = 0; i < layout->line_count; i++) {
        if (layout->lines[i] & board->stones[!seat])
            continue;
        uint64_t missing = layout->lines[i] & ~board->stones[seat];
        int count = bits_count(missing);
        if (count > stones)
            continue;
        int weight = WHOLE >> count;
        prospects.cells |= missing;
        prospects.weight += weight;
        while (missing)
            heat[bits_take(&missing)] += weight * weight;
    }
    return prospects;
}

static void list_by_heat(const LineBoard *board, uint64_t cells, const int heat[LINES_CELLS],
                         MoveList *moves)
{
    Ranking ranking = {0};
    while (cells) {
        int cell = bits_take(&cells);
        ranking.at[ranking.count++] = (Ranked){lines_move_to(board, cell), heat[cell]};
    }
    ranking_list(&ranking, moves);
}

/* Without gravity: whether one stone makes two threats. */
static bool has_fork(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    uint64_t partners[LINES_CELLS] = {0};
    for (int i = 0; i < layout->line_count; i++) {
        uint64_t missing = layout->lines[i] & ~board->stones[seat];
        if ((missing & board->stones[!seat]) || bits_count(missing) != 2)
            continue;
        int one = bits_first(missing);
        int other = bits_last(missing);
        partners[one] |= bit(other);
        partners[other] |= bit(one);
        if (bits_several(partners[one]) || bits_several(partners[other]))
            return true;
    }
    return false;
}

static Reach reach_of(bool reached)
{
    return reached ? REACH_YES : REACH_NO;
}

Reach line_foresee(const State *state, int seat, int target, MoveList *moves)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    int mover = board.seat;
    bool attacking = mover == seat;
    int plies = min(target, bits_count(layout->cells & ~lines_taken(&board)));
    int stones = attacking ? (plies + 1) / 2 : plies / 2;
    if (stones <= 0)
        return REACH_NO;

    /* 1. Lines that are one move from complete decide the game, or force the move. */
    uint64_t playable = lines_playable(&board);
    if (lines_threats(&board, mover) & playable)
        return reach_of(attacking);
    if (attacking && stones == 1)
        return REACH_NO;
    uint64_t dangers = lines_threats(&board, !mover);
    uint64_t blocks = dangers & playable;
    uint64_t cells = blocks ? blocks : playable;
    if (bits_several(blocks))
        return reach_of(!attacking);
    if (layout->gravity)
        cells &= ~(dangers >> LINES_STRIDE);
    if (!cells)
        return reach_of(!attacking);
    if (!attacking && stones == 1)
        return REACH_NO;
    if (!bits_several(cells)) {
        moves->at[0] = lines_move_to(&board, bits_first(cells));
        moves->count = 1;
        return REACH_OPEN;
    }
    if (!layout->gravity && attacking && stones == 2)
        return reach_of(has_fork(&board, seat));

    /* 2. By Erdos and Selfridge's theorem, a defender who is to move and free to take any cell can
     *    block all lines that weigh less than 1 together. An attacker's move at most doubles it. */
    int heat[LINES_CELLS] = {0};
    Prospects attack = find_prospects(&board, seat, stones, heat);
    int needed = attacking ? WHOLE / 2 : WHOLE;
    if (!attack.cells || (!layout->gravity && attack.weight < needed))
        return REACH_NO;

    /* 3. Without gravity a stone never hurts its owner, so a cell on no such line of either player
     *    is no better than one that is. */
    Prospects defence = find_prospects(&board, !seat, attacking ? stones - 1 : stones, heat);
    if (!layout->gravity)
        cells &= attack.cells | defence.cells;
    list_by_heat(&board, cells, heat, moves);
    return REACH_OPEN;
}

#include "threat_horizon.h"

/* Cells that lie in at least one, two, three and four of some goals. */
typedef struct {
    uint64_t once, twice, thrice, often;
} Tally;

/* The goals that need two cells and those that need three. */
typedef struct {
    const uint64_t *twos, *threes;
    int two_count, three_count;
} Near;

/* A win: its first move, and cells that include every way to stop it. */
typedef struct {
    uint64_t key, zone;
} Danger;

static inline void tally_add(Tally *tally, uint64_t goal)
{
    tally->often |= tally->thrice & goal;
    tally->thrice |= tally->twice & goal;
    tally->twice |= tally->once & goal;
    tally->once |= goal;
}

static inline uint64_t unless(uint64_t goal, uint64_t blocked)
{
    return goal & blocked ? 0 : goal;
}

static inline Tally tally_of(const uint64_t *goals, int count, uint64_t blocked)
{
    Tally tally = {0};
    for (int i = 0; i < count; i++)
        tally_add(&tally, unless(goals[i], blocked));
    return tally;
}

static inline uint64_t touching(const uint64_t *goals, int count, uint64_t cells, uint64_t blocked)
{
    uint64_t found = 0;
    for (int i = 0; i < count; i++)
        found |= goals[i] & cells ? unless(goals[i], blocked) : 0;
    return found;
}

/* If `move` wins in three, the cells involved; otherwise 0. */
static uint64_t three_move_win(const Near *near, uint64_t blocked, uint64_t move)
{
    uint64_t pairs[LINES_CELLS];
    int count = 0;
    uint64_t reply = 0;
    for (int i = 0; i < near->three_count; i++) {
        pairs[count] = near->threes[i] & ~move;
        count += (near->threes[i] & (move | blocked)) == move;
    }
    for (int i = 0, fresh = count; i < near->two_count; i++) {
        uint64_t two = unless(near->twos[i], blocked);
        bool known = false;
        for (int j = 0; j < fresh; j++)
            known |= pairs[j] == two;
        reply |= two & move ? two : 0;
        pairs[count] = two;
        count += !known;
    }
    uint64_t forks = tally_of(pairs, count, reply).twice;
    if (!forks || (!reply && !bits_several(forks)))
        return 0;
    uint64_t zone = touching(pairs, count, forks, reply) | move | reply;
    if (reply)
        return zone;
    uint64_t first = forks & -forks;
    for (uint64_t blocks = touching(pairs, count, first, 0); blocks; blocks &= blocks - 1) {
        if (!tally_of(pairs, count, blocks & -blocks).twice)
            return 0;
    }
    return zone;
}

static inline uint64_t suspects(const Near *near, uint64_t blocked, uint64_t twos)
{
    Tally all = {0};
    Tally joined = {0};
    for (int i = 0; i < near->three_count; i++) {
        uint64_t goal = unless(near->threes[i], blocked);
        tally_add(&all, goal);
        tally_add(&joined, goal & twos ? goal : 0);
    }
    return all.often | joined.twice | (joined.once & all.thrice) | (twos & all.once);
}

static Danger find_danger(const Near *near, uint64_t blocked)
{
    Tally twos = tally_of(near->twos, near->two_count, blocked);
    if (twos.twice) {
        uint64_t fork = twos.twice & -twos.twice;
        return (Danger){fork, touching(near->twos, near->two_count, fork, blocked)};
    }
    for (uint64_t moves = suspects(near, blocked, twos.once); moves; moves &= moves - 1) {
        uint64_t zone = three_move_win(near, blocked, moves & -moves);
        if (zone)
            return (Danger){moves & -moves, zone};
    }
    return (Danger){0};
}

static bool can_be_stopped(const Near *near)
{
    Danger danger = find_danger(near, 0);
    for (uint64_t blocks = danger.zone; blocks; blocks &= danger.zone) {
        uint64_t block = blocks & danger.key ? danger.key : blocks & -blocks;
        danger = find_danger(near, block);
    }
    return !danger.zone;
}

uint64_t horizon_wins_in_three(const Goals *goals)
{
    int two_count = goals->within[2];
    Near near = {goals->at, goals->at + two_count, two_count, goals->within[3] - two_count};
    uint64_t wins = 0;
    for (uint64_t moves = suspects(&near, 0, goals_cells(goals, 2, 2)); moves; moves &= moves - 1)
        wins |= three_move_win(&near, 0, moves & -moves) ? moves & -moves : 0;
    return wins;
}

static bool wins_in_four(const Goals *goals, uint64_t move, const uint64_t *fours, int four_count)
{
    uint64_t twos[LINES_MAX + 1];
    uint64_t threes[LINES_MAX + 1];
    Near near = {twos, threes, 0, 0};
    uint64_t reply = 0;
    for (int i = 0; i < goals->within[2]; i++) {
        twos[near.two_count++] = goals->at[i];
        reply |= goals->at[i] & move ? goals->at[i] & ~move : 0;
    }
    for (int i = goals->within[2]; i < goals->within[3]; i++) {
        uint64_t goal = goals->at[i];
        twos[near.two_count] = goal & ~move;
        threes[near.three_count] = goal;
        near.two_count += (goal & move) != 0;
        near.three_count += (goal & move) == 0;
    }
    for (int i = 0; i < four_count; i++)
        threes[near.three_count++] = fours[i] & ~move;
    return reply ? find_danger(&near, reply).zone != 0 : !can_be_stopped(&near);
}

uint64_t horizon_wins_in_four(const Goals *goals)
{
    uint64_t fours[LINES_CELLS][LINES_PER_CELL];
    uint8_t counts[LINES_CELLS] = {0};
    for (int i = goals->within[3]; i < goals->within[4]; i++) {
        for (uint64_t cells = goals->at[i]; cells;) {
            int cell = bits_take(&cells);
            fours[cell][counts[cell]++] = goals->at[i];
        }
    }
    uint64_t wins = 0;
    for (uint64_t moves = goals_cells(goals, 2, 4); moves;) {
        int cell = bits_take(&moves);
        if (wins_in_four(goals, bit(cell), fours[cell], counts[cell]))
            wins |= bit(cell);
    }
    return wins;
}

#include "blocker.h"

enum {
    PAIRING_GOALS = 64,
    PAIRING_TRIES = 300,
    TRIES_FOR_EACH_BLOCK = 100,
    PAIRS_MAX = NEED_MAX * (NEED_MAX - 1) / 2
};

static uint64_t drop_twins_once(GoalList *goals)
{
    uint64_t always_with[LINES_CELLS]; /* the cells that lie in every goal through a cell */
    for (int cell = 0; cell < LINES_CELLS; cell++)
        always_with[cell] = ALL_CELLS;
    uint64_t live = 0;
    for (int i = 0; i < goals_count(goals); i++) {
        live |= goals->at[i];
        for (uint64_t cells = goals->at[i]; cells;)
            always_with[bits_take(&cells)] &= goals->at[i];
    }
    uint64_t used = 0;
    while (live) {
        int cell = bits_take(&live);
        for (uint64_t others = always_with[cell] & live; others;) {
            int other = bits_take(&others);
            if (bits_has(always_with[other], cell)) {
                used |= bit(cell) | bit(other);
                live &= ~always_with[cell];
                break;
            }
        }
    }
    if (used)
        goals_block(goals, goals, used, NEED_MAX);
    return used;
}

uint64_t pairing_drop_twins(GoalList *goals)
{
    uint64_t used = 0;
    for (uint64_t more; (more = drop_twins_once(goals));)
        used |= more;
    return used;
}

typedef struct {
    const GoalList *goals;
    uint64_t through[LINES_CELLS]; /* for each cell, a bit for each goal */
    int tries;
} Pairing;

/* The goals that have no pair yet, a bit for each. */
typedef struct {
    uint64_t all;
    uint64_t at[NEED_MAX + 2]; /* by their number of unpaired cells */
} Unserved;

typedef struct {
    int merit;
    uint8_t a, b;
} Pair;

/* A pair is good if it serves many goals, and takes a lone cell from few, above all small ones. */
__attribute__((always_inline)) static inline int
list_pairs(const Pairing *pairing, const Unserved *open, uint64_t cells, Pair *pairs)
{
    int count = 0;
    while (cells) {
        int a = bits_take(&cells);
        for (uint64_t others = cells; others;) {
            int b = bits_take(&others);
            uint64_t served = pairing->through[a] & pairing->through[b] & open->all;
            uint64_t weakened = (pairing->through[a] ^ pairing->through[b]) & open->all;
            if (weakened & open->at[2])
                continue;
            int merit = 4 * bits_count(served) - bits_count(weakened) -
                        3 * bits_count(weakened & open->at[3]) -
                        2 * bits_count(weakened & open->at[4]);
            pairs[count++] = (Pair){merit, (uint8_t)a, (uint8_t)b};
        }
    }
    return count;
}

#ifdef __x86_64__
/* The same code, for processors that count bits in one instruction. */
__attribute__((target("popcnt"))) static int
list_pairs_by_popcnt(const Pairing *pairing, const Unserved *open, uint64_t cells, Pair *pairs)
{
    return list_pairs(pairing, open, cells, pairs);
}
#endif

static int list_pairs_quickly(const Pairing *pairing, const Unserved *open, uint64_t cells,
                              Pair *pairs)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt"))
        return list_pairs_by_popcnt(pairing, open, cells, pairs);
#endif
    return list_pairs(pairing, open, cells, pairs);
}

static Pair take_best(Pair *pairs, int *count)
{
    int best = 0;
    for (int i = 1; i < *count; i++)
        if (pairs[i].merit > pairs[best].merit)
            best = i;
    Pair pair = pairs[best];
    pairs[best] = pairs[--*count];
    return pair;
}

/* Backtracking, on the goal with the fewest choices first. */
static uint64_t pair_up(Pairing *pairing, const Unserved *open, uint64_t used)
{
    if (!open->all)
        return used;
    if (pairing->tries-- <= 0)
        return 0;
    int need = 2;
    while (!open->at[need])
        need++;
    Pair pairs[PAIRS_MAX];
    uint64_t goal = pairing->goals->at[bits_first(open->at[need])];
    int count = list_pairs_quickly(pairing, open, goal & ~used, pairs);
    while (count && pairing->tries >= 0) {
        Pair pair = take_best(pairs, &count);
        uint64_t served = pairing->through[pair.a] & pairing->through[pair.b];
        uint64_t weakened = pairing->through[pair.a] ^ pairing->through[pair.b];
        Unserved next = {.all = open->all & ~served};
        for (int left = 2; left <= NEED_MAX; left++)
            next.at[left] =
                (open->at[left] & ~(served | weakened)) | (open->at[left + 1] & weakened);
        uint64_t found = pair_up(pairing, &next, used | bit(pair.a) | bit(pair.b));
        if (found)
            return found;
    }
    return 0;
}

/* False if there are too many goals for a bit each. */
static bool begin_pairing(Pairing *pairing, Unserved *open, const GoalList *goals)
{
    if (goals_count(goals) > PAIRING_GOALS)
        return false;
    *pairing = (Pairing){.goals = goals};
    *open = (Unserved){0};
    for (int need = 1, i = 0; i < goals_count(goals); need++) {
        for (; i < goals->within[need]; i++) {
            open->at[need] |= bit(i);
            for (uint64_t cells = goals->at[i]; cells;)
                pairing->through[bits_take(&cells)] |= bit(i);
        }
        open->all |= open->at[need];
    }
    return true;
}

uint64_t pairing_find(const GoalList *goals)
{
    Pairing pairing;
    Unserved open;
    if (!begin_pairing(&pairing, &open, goals) || open.at[1])
        return 0;
    pairing.tries = PAIRING_TRIES;
    return pair_up(&pairing, &open, 0);
}

int pairing_find_block(const GoalList *goals, const Move *blocks, int count, uint64_t *zone)
{
    assert(goals->within[1] == 0);
    Pairing pairing;
    Unserved all;
    if (!begin_pairing(&pairing, &all, goals))
        return count;
    for (int i = 0; i < count; i++) {
        Unserved open = {.all = all.all & ~pairing.through[blocks[i]]};
        for (int need = 2; need <= NEED_MAX; need++)
            open.at[need] = all.at[need] & open.all;
        pairing.tries = TRIES_FOR_EACH_BLOCK;
        *zone = pair_up(&pairing, &open, bit(blocks[i]));
        if (*zone)
            return i;
    }
    return count;
}

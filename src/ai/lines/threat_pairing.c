#include "threat_pairing.h"

enum { PAIRING_GOALS = 64, GRADES = 4, PAIRS_MAX = NEED_MAX * (NEED_MAX - 1) / 2 };

static uint64_t drop_twins_once(Goals *goals)
{
    uint64_t companions[LINES_CELLS];
    for (int cell = 0; cell < LINES_CELLS; cell++)
        companions[cell] = ALL_CELLS;
    uint64_t live = 0;
    for (int i = 0; i < goals_count(goals); i++) {
        live |= goals->at[i];
        for (uint64_t cells = goals->at[i]; cells;)
            companions[bits_take(&cells)] &= goals->at[i];
    }
    uint64_t used = 0;
    while (live) {
        int cell = bits_take(&live);
        for (uint64_t others = companions[cell] & live; others;) {
            int other = bits_take(&others);
            if (bits_has(companions[other], cell)) {
                used |= bit(cell) | bit(other);
                live &= ~companions[cell];
                break;
            }
        }
    }
    if (used)
        goals_block(goals, goals, used, NEED_MAX);
    return used;
}

uint64_t pairing_drop_twins(Goals *goals)
{
    uint64_t used = 0;
    for (uint64_t more; (more = drop_twins_once(goals));)
        used |= more;
    return used;
}

typedef struct {
    const Goals *goals;
    uint64_t through[LINES_CELLS]; /* for each cell, a bit for each goal */
    int tries;
} Pairing;

typedef struct {
    uint64_t at[NEED_MAX + 2]; /* the goals without a pair, by their number of unpaired cells */
} Open;

static inline int pop(uint64_t x)
{
    return __builtin_popcountll(x);
}

static uint64_t pair_up(Pairing *pairing, const Open *open, uint64_t all, uint64_t used)
{
    if (!all)
        return used;
    if (pairing->tries-- <= 0)
        return 0;
    int need = 2;
    while (!open->at[need])
        need++;
    uint64_t goal = pairing->goals->at[bits_first(open->at[need])] & ~used;
    struct {
        int score;
        uint8_t a, b;
    } pairs[PAIRS_MAX];
    int count = 0;
    while (goal) {
        int a = bits_take(&goal);
        for (uint64_t others = goal; others;) {
            int b = bits_take(&others);
            uint64_t both = pairing->through[a] & pairing->through[b] & all;
            uint64_t hurt = (pairing->through[a] ^ pairing->through[b]) & all;
            if (hurt & open->at[2])
                continue;
            pairs[count].score = 4 * pop(both) - 1 * pop(hurt) - 3 * pop(hurt & open->at[3]) -
                                 2 * pop(hurt & open->at[4]);
            pairs[count].a = (uint8_t)a;
            pairs[count++].b = (uint8_t)b;
        }
    }
    while (count && pairing->tries >= 0) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = pairs[i].score > pairs[best].score ? i : best;
        int a = pairs[best].a, b = pairs[best].b;
        pairs[best] = pairs[--count];
        uint64_t touched = pairing->through[a] | pairing->through[b];
        uint64_t hurt = pairing->through[a] ^ pairing->through[b];
        Open next = {0};
        for (int k = 2; k <= NEED_MAX; k++)
            next.at[k] = (open->at[k] & ~touched) | (open->at[k + 1] & hurt);
        uint64_t found = pair_up(pairing, &next, all & ~(touched ^ hurt), used | bit(a) | bit(b));
        if (found)
            return found;
    }
    return 0;
}

uint64_t pairing_find(const Goals *goals)
{
    if (goals_count(goals) > PAIRING_GOALS)
        return 0;
    Pairing pairing = {.goals = goals, .tries = 300};
    Open open = {0};
    uint64_t all = 0;
    for (int need = 1, i = 0; i < goals_count(goals); need++) {
        for (; i < goals->within[need]; i++) {
            open.at[need] |= bit(i);
            for (uint64_t cells = goals->at[i]; cells;)
                pairing.through[bits_take(&cells)] |= bit(i);
        }
        all |= open.at[need];
    }
    return open.at[1] ? 0 : pair_up(&pairing, &open, all, 0);
}

bool pairing_potential_holds(const Goals *goals)
{
    int potential = 0;
    for (int need = 1; need <= NEED_MAX; need++)
        potential += (goals->within[need] - goals->within[need - 1]) << (NEED_MAX - need);
    return potential < 1 << (NEED_MAX - 1);
}

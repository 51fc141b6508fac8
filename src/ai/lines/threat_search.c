#include "threat_search.h"

#include "threat_horizon.h"
#include "threat_pairing.h"

/* A position, as one question sees it. */
typedef struct {
    const Goals *attacker; /* none needs more than `moves` */
    const Goals *defender;
    int moves; /* that the attacker has left */
} Race;

static const Goals NO_GOALS;
static const int WORTH[NEED_MAX + 1] = {0, 0, 256, 128, 64, 32, 16, 8, 4};

static Proof attack(ThreatSearch *search, Race race);
static Proof defend(ThreatSearch *search, Race race);

static bool must_stop(ThreatSearch *search)
{
    if (budget_spend(search->budget) || search->budget->nodes >= search->pause_at)
        search->stopped = true;
    return search->stopped;
}

static bool only_blocks(Race race)
{
    return goals_count(race.defender) == 0;
}

static uint64_t lowest_two(uint64_t cells)
{
    return lowest(cells) | lowest(cells & (cells - 1));
}

static void guard_win(Proof *proof, const Goals *defender, uint64_t blocked)
{
    for (int i = defender->within[1]; i < defender->within[2]; i++) {
        if (!(defender->at[i] & blocked))
            proof_rely_on(proof, defender->at[i]);
    }
    for (int i = defender->within[2]; i < defender->within[3]; i++) {
        if (!(defender->at[i] & blocked) && !bits_several(defender->at[i] & proof->zone))
            proof->wide_zone |= defender->at[i];
    }
}

static void guard_hold(Proof *proof, const Goals *attacker)
{
    for (int i = 0; i < goals_count(attacker); i++) {
        while (!bits_several(attacker->at[i] & proof->zone))
            proof->zone |= lowest(attacker->at[i] & ~proof->zone);
    }
}

static uint64_t partners(const Goals *goals, int cell)
{
    uint64_t cells = 0;
    for (int i = goals->within[1]; i < goals->within[2]; i++)
        cells |= bits_has(goals->at[i], cell) ? goals->at[i] : 0;
    return cells & ~bit(cell);
}

static Proof fork_at(Race race, int cell)
{
    Proof proof = proof_of_win(bit(cell) | lowest_two(partners(race.attacker, cell)));
    guard_win(&proof, race.defender, bit(cell));
    proof.move = (Move)cell;
    return proof;
}

static Proof attack_at(ThreatSearch *search, Race race, int cell)
{
    int moves = race.moves == UNLIMITED ? UNLIMITED : race.moves - 1;
    Goals attacker;
    Goals defender;
    goals_advance(&attacker, race.attacker, cell, moves);
    Race next = {&attacker, &NO_GOALS, moves};
    if (!only_blocks(race)) {
        goals_block(&defender, race.defender, bit(cell), moves + 2);
        next.defender = &defender;
    }
    Proof proof = defend(search, next);
    if (proof.won)
        proof_rely_on(&proof, bit(cell));
    else if (race.moves <= NEED_MAX)
        proof.zone |= goals_cells(race.attacker, race.moves, race.moves);
    proof.move = (Move)cell;
    return proof;
}

static Proof defend_at(ThreatSearch *search, Race race, int cell)
{
    Goals attacker;
    Goals defender;
    goals_block(&attacker, race.attacker, bit(cell), race.moves);
    Race next = {&attacker, &NO_GOALS, race.moves};
    uint64_t twins = 0;
    if (!only_blocks(race)) {
        goals_advance(&defender, race.defender, cell, race.moves + 1);
        next.defender = &defender;
    } else if (race.moves >= 5) {
        twins = pairing_drop_twins(&attacker);
    }
    Proof proof = attack(search, next);
    proof_rely_on(&proof, proof.won ? bit(cell) : bit(cell) | twins);
    proof.move = (Move)cell;
    return proof;
}

static int weightiest(uint64_t cells, const int weights[LINES_CELLS])
{
    int best = 0;
    while (cells) {
        int cell = bits_take(&cells);
        best = max(best, weights[cell] * LINES_CELLS + cell);
    }
    return best % LINES_CELLS;
}

static uint64_t undominated(Race race, int cell)
{
    return goals_avoiding(race.attacker, cell) | goals_avoiding(race.defender, cell);
}

/* The moves that threaten to win at once, or to fork. */
static uint64_t threatening_moves(const Goals *goals)
{
    uint64_t twos = goals_cells(goals, 2, 2);
    uint64_t cells = twos;
    for (int i = goals->within[2]; i < goals->within[3]; i++) {
        uint64_t goal = goals->at[i];
        if (goal & twos)
            cells |= goal;
        for (int j = goals->within[2]; j < i; j++) {
            uint64_t shared = goal & goals->at[j];
            cells |= bits_several(shared) ? shared : 0;
        }
    }
    return cells;
}

static Proof try_last_attacks(ThreatSearch *search, Race race)
{
    Proof hold = proof_of_hold(goals_cells(race.attacker, 2, race.moves));
    uint64_t untried = horizon_wins(race.attacker, race.moves);
    while (untried) {
        int cell = bits_take(&untried);
        Proof proof = attack_at(search, race, cell);
        if (proof.won || search->stopped)
            return proof;
        hold.zone |= proof.zone;
    }
    return hold;
}

static Proof attack_within(ThreatSearch *search, Race race, int moves)
{
    Goals attacker;
    goals_block(&attacker, race.attacker, 0, moves);
    return attack(search, (Race){&attacker, race.defender, moves});
}

static Proof try_attacks(ThreatSearch *search, Race race)
{
    int sooner = race.moves == UNLIMITED ? 3 : min(race.moves - 1, 4);
    if (search->breadth != UNLIMITED)
        sooner = min(sooner, 3);
    if (sooner >= 3) {
        Proof proof = attack_within(search, race, sooner);
        if (proof.won || search->stopped)
            return proof;
    }
    Proof hold = proof_of_hold(0);
    uint64_t untried =
        goals_cells(race.attacker, 1, NEED_MAX) | goals_cells(race.defender, 1, NEED_MAX);
    int weights[LINES_CELLS] = {0};
    goals_weigh(race.attacker, WORTH, weights);
    goals_weigh(race.defender, WORTH, weights);
    uint64_t threats = search->breadth == UNLIMITED ? ALL_CELLS : threatening_moves(race.attacker);
    if (race.moves == UNLIMITED && only_blocks(race) && race.attacker->within[2]) {
        uint64_t once = 0, twice = 0;
        for (int i = 0; i < goals_count(race.attacker); i++) {
            twice |= once & race.attacker->at[i];
            once |= race.attacker->at[i];
        }
        for (int i = 0; i < race.attacker->within[2]; i++)
            if (race.attacker->at[i] & ~twice) {
                uint64_t g = race.attacker->at[i];
                Proof p = attack_at(search, race, bits_first(g & twice ? g & twice : g));
                p.zone |= g;
                return p;
            }
    }
    if (!only_blocks(race)) {
        Goals a = *race.attacker;
        uint64_t twins = pairing_drop_twins(&a);
        Proof p = attack(search, (Race){&a, &NO_GOALS, race.moves});
        if (!p.won || search->stopped) {
            p.zone |= twins;
            return p;
        }
        weights[p.move] += 10000;
    }
    int quiet = search->breadth;
    while (untried &= quiet ? ALL_CELLS : threats) {
        int cell = weightiest(untried, weights);
        Proof proof = attack_at(search, race, cell);
        if (proof.won || search->stopped)
            return proof;
        hold.zone |= proof.zone | bit(cell);
        untried &= proof.zone & undominated(race, cell);
        quiet -= !bits_has(threats, cell);
    }
    if (search->breadth != UNLIMITED)
        hold.zone = ALL_CELLS;
    return hold;
}

static uint64_t key_of(Race race, bool attacking)
{
    return goals_hash(race.attacker) + bits_mix(goals_hash(race.defender) + 1 + attacking);
}

static Proof attack(ThreatSearch *search, Race race)
{
    if (must_stop(search))
        return proof_of_hold(ALL_CELLS);
    if (race.attacker->within[1]) {
        Proof proof = proof_of_win(race.attacker->at[0]);
        proof.move = (Move)bits_first(proof.zone);
        return proof;
    }
    if (race.attacker->within[NEED_MAX] == 0)
        return proof_of_hold(0);
    uint64_t forced = goals_cells(race.defender, 1, 1);
    if (forced) {
        Proof proof =
            bits_several(forced) ? proof_of_hold(0) : attack_at(search, race, bits_first(forced));
        if (!proof.won) {
            proof.zone |= lowest_two(forced);
            guard_hold(&proof, race.attacker);
        }
        return proof;
    }
    uint64_t forks = goals_crossings(race.attacker, 2);
    if (forks)
        return fork_at(race, bits_first(forks));
    if (race.moves == 2)
        return proof_of_hold(goals_cells(race.attacker, 2, 2));
    if (race.moves <= 4)
        return try_last_attacks(search, race);

    Proof proof;
    uint64_t key = key_of(race, true);
    if (proof_table_find(search->table, key, (Reach){race.moves, search->breadth}, &proof))
        return proof;
    uint64_t start = search->budget->nodes;
    uint64_t paired = race.moves >= 5 && only_blocks(race) ? pairing_find(race.attacker) : 0;
    Reach reach = {race.moves, search->breadth};
    if (paired)
        proof = proof_of_hold(paired), reach = (Reach){UNLIMITED, UNLIMITED};
    else if (pairing_potential_holds(race.attacker))
        proof = proof_of_hold(goals_cells(race.attacker, 1, NEED_MAX)),
        reach = (Reach){UNLIMITED, UNLIMITED};
    else
        proof = race.moves == 4 ? try_last_attacks(search, race) : try_attacks(search, race);
    if (!search->stopped)
        proof_table_store(search->table, key, reach, &proof, search->budget->nodes - start);
    return proof;
}

/* Strikes out the defences that `proof` refutes as it stands. */
static void narrow_defences(Race race, Proof *win, const Proof *proof, uint64_t *untried)
{
    if (!(*untried & ~proof->zone))
        return;
    *untried &= proof->zone;
    proof_rely_on(win, proof->wide_zone);
    if (!only_blocks(race))
        win->wide_zone = ALL_CELLS;
}

static Proof try_defences(ThreatSearch *search, Race race)
{
    Proof win = proof_of_win(0);
    uint64_t untried = ALL_CELLS;
    for (uint64_t forks = goals_crossings(race.attacker, 2); forks;) {
        Proof fork = fork_at(race, bits_take(&forks));
        narrow_defences(race, &win, &fork, &untried);
    }
    if (untried == ALL_CELLS)
        untried = goals_cells(race.attacker, 1, NEED_MAX) | goals_cells(race.defender, 1, NEED_MAX);
    int weights[LINES_CELLS] = {0};
    if (race.moves > 2 && bits_several(untried)) {
        goals_weigh(race.attacker, WORTH, weights);
        goals_weigh(race.defender, WORTH, weights);
    }
    while (untried) {
        int cell = weightiest(untried, weights);
        Proof proof = defend_at(search, race, cell);
        if (!proof.won || search->stopped)
            return proof;
        win.zone |= proof.zone;
        win.wide_zone |= proof.wide_zone;
        untried &= undominated(race, cell);
        narrow_defences(race, &win, &proof, &untried);
    }
    return win;
}

static Proof defend(ThreatSearch *search, Race race)
{
    if (must_stop(search))
        return proof_of_hold(ALL_CELLS);
    if (goals_count(race.attacker) == 0)
        return proof_of_hold(0);
    uint64_t forced = goals_cells(race.attacker, 1, 1);
    if (forced) {
        Proof proof = bits_several(forced) ? proof_of_win(lowest_two(forced))
                                           : defend_at(search, race, bits_first(forced));
        if (proof.won)
            guard_win(&proof, race.defender, 0);
        return proof;
    }
    if (only_blocks(race) || race.moves <= 2)
        return try_defences(search, race);

    Proof proof;
    uint64_t key = key_of(race, false);
    if (proof_table_find(search->table, key, (Reach){race.moves, search->breadth}, &proof))
        return proof;
    uint64_t start = search->budget->nodes;
    proof.won = true;
    proof.zone = 0;
    if (!(goals_crossings(race.defender, 2)))
        proof = try_defences(search, (Race){race.attacker, &NO_GOALS, race.moves});
    if (proof.won && !search->stopped)
        proof = try_defences(search, race);
    if (!search->stopped)
        proof_table_store(search->table, key, (Reach){race.moves, search->breadth}, &proof,
                          search->budget->nodes - start);
    return proof;
}

Proof threat_search(ThreatSearch *search, const LineBoard *board, int attacker, Reach reach)
{
    int moves = reach.moves;
    search->breadth = reach.breadth;
    Goals attacking;
    Goals defending;
    goals_of(&attacking, board, attacker);
    goals_of(&defending, board, !attacker);
    goals_block(&attacking, &attacking, 0, moves);
    Race race = {&attacking, &defending, moves};
    search->stopped = false;
    if (board->seat == attacker)
        return attack(search, race);
    if (!defending.within[1])
        return defend(search, race);
    Proof proof = proof_of_hold(ALL_CELLS);
    proof.move = (Move)bits_first(defending.at[0]);
    return proof;
}

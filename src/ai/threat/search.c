#include "search.h"

#include "blocker.h"

/* A position, as one question sees it. */
typedef struct {
    const GoalList *attacker; /* none needs more than `moves` */
    const GoalList *defender;
    int moves; /* that the attacker has left */
} GoalPosition;

static const GoalList NO_GOALS;

/* What a goal adds to the weight of its cells, by its need. Weights only order the moves. */
static const int WORTH[NEED_MAX + 1] = {0, 0, 256, 128, 64, 32, 16, 8, 4};
/* The defender's goals, to the attacker, who means to leave it no time for the larger ones. */
static const int WORTH_SPOILING[NEED_MAX + 1] = {0, 0, 256, 32, 16, 8, 4, 2, 1};
/* The same to the defender. They count only where blocking has failed, so threats come first. */
static const int WORTH_COUNTERING[NEED_MAX + 1] = {0, 0, 4096, 512, 64, 32, 16, 8, 4};
/* The attacker's goals, to a defender that must stop them all, large or small. */
static const int WORTH_OUTLASTING[NEED_MAX + 1] = {0, 0, 128, 90, 64, 45, 32, 22, 16};
enum { HINT_WEIGHT = 1 << 16 };

/* How many blocks a defender tries with a pairing, before it searches any. */
enum { PAIRED_BLOCKS = 4 };

static Proof attack(ThreatSearch *search, GoalPosition position);
static Proof defend(ThreatSearch *search, GoalPosition position);

static bool must_stop(ThreatSearch *search)
{
    if (budget_spend(search->budget) || search->budget->nodes >= search->pause_at)
        search->stopped = true;
    return search->stopped;
}

static bool only_blocks(GoalPosition position)
{
    return goals_count(position.defender) == 0;
}

static uint64_t live_cells(GoalPosition position)
{
    return goals_cells(position.attacker, 1, NEED_MAX) |
           goals_cells(position.defender, 1, NEED_MAX);
}

/* The cells that may be better than `cell`. Any other lies only in goals that `cell` is in too. */
static uint64_t undominated(GoalPosition position, int cell)
{
    return goals_avoiding(position.attacker, cell) | goals_avoiding(position.defender, cell);
}

static uint64_t lowest_two_cells(uint64_t cells)
{
    return lowest_cell(cells) | lowest_cell(cells & (cells - 1));
}

static uint64_t key_of(const ThreatSearch *search, GoalPosition position, bool attacking)
{
    uint64_t salt = search->table->salt;
    uint64_t turn = attacking ? 2 : 1;
    return goals_hash(position.attacker, salt) +
           bits_mix(goals_hash(position.defender, salt) + turn);
}

/* A win that leaves the defender a turn fails if extra stones let it finish a goal in that turn. */
static void guard_win(Proof *proof, const GoalList *defender, uint64_t blocked)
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

/* A hold that forces the attacker's move fails if extra stones let it win at once instead. */
static void guard_hold(Proof *proof, const GoalList *attacker)
{
    for (int i = 0; i < goals_count(attacker); i++) {
        while (!bits_several(attacker->at[i] & proof->zone))
            proof->zone |= lowest_cell(attacker->at[i] & ~proof->zone);
    }
}

/* `cell` makes two threats at once. */
static Proof fork_at(GoalPosition position, int cell)
{
    Proof proof =
        proof_of_win(bit(cell) | lowest_two_cells(goals_partners(position.attacker, cell)));
    guard_win(&proof, position.defender, bit(cell));
    proof.move = (Move)cell;
    return proof;
}

static Proof attack_at(ThreatSearch *search, GoalPosition position, int cell)
{
    int moves = position.moves == UNLIMITED ? UNLIMITED : position.moves - 1;
    GoalList attacker;
    GoalList defender;
    goals_advance(&attacker, position.attacker, cell, moves);
    GoalPosition next = {&attacker, &NO_GOALS, moves};
    if (!only_blocks(position)) {
        goals_block(&defender, position.defender, bit(cell), moves + SPARE_STONES);
        next.defender = &defender;
    }
    Proof proof = defend(search, next);
    if (proof.won)
        proof_rely_on(&proof, bit(cell));
    else if (position.moves <= NEED_MAX) /* an extra stone would revive the goals just dropped */
        proof.zone |= goals_cells(position.attacker, position.moves, position.moves);
    proof.move = (Move)cell;
    return proof;
}

static Proof defend_at(ThreatSearch *search, GoalPosition position, int cell)
{
    GoalList attacker;
    GoalList defender;
    goals_block(&attacker, position.attacker, bit(cell), position.moves);
    GoalPosition next = {&attacker, &NO_GOALS, position.moves};
    uint64_t twins = 0;
    if (!only_blocks(position)) {
        goals_advance(&defender, position.defender, cell, position.moves - 1 + SPARE_STONES);
        next.defender = &defender;
    } else if (position.moves > HORIZON) {
        twins = pairing_drop_twins(&attacker);
    }
    Proof proof = attack(search, next);
    proof_rely_on(&proof, proof.won ? bit(cell) : bit(cell) | twins);
    proof.move = (Move)cell;
    return proof;
}

static Proof attack_within(ThreatSearch *search, GoalPosition position, int moves)
{
    GoalList attacker;
    goals_block(&attacker, position.attacker, 0, moves);
    return attack(search, (GoalPosition){&attacker, position.defender, moves});
}

/* A hold here is a hold against the real defender. A win is only a hint. */
static Proof attack_a_blocker(ThreatSearch *search, GoalPosition position)
{
    GoalList attacker = *position.attacker;
    uint64_t twins = pairing_drop_twins(&attacker);
    Proof proof = attack(search, (GoalPosition){&attacker, &NO_GOALS, position.moves});
    proof_rely_on(&proof, twins);
    return proof;
}

/* Only the moves that the horizon picks out can win, so only they are searched. */
static Proof try_last_attacks(ThreatSearch *search, GoalPosition position)
{
    Proof hold = proof_of_hold(goals_cells(position.attacker, 2, position.moves));
    uint64_t untried = ALL_CELLS;
    for (uint64_t move; (move = horizon_next_win(position.attacker, position.moves, &untried));) {
        Proof proof = attack_at(search, position, bits_first(move));
        if (proof.won || search->stopped)
            return proof;
        hold.zone |= proof.zone;
    }
    return hold;
}

/* `hint` is a set of at most one cell, to be tried first. */
static Proof try_attacks(ThreatSearch *search, GoalPosition position, uint64_t hint)
{
    int weights[LINES_CELLS] = {0};
    goals_weigh(position.attacker, WORTH, weights);
    goals_weigh(position.defender, WORTH_SPOILING, weights);
    if (hint)
        weights[bits_first(hint)] += HINT_WEIGHT;

    /* A beam leaves moves out, so its failure says nothing of other positions. */
    bool beam = search->breadth != UNLIMITED;
    Proof hold = proof_of_hold(beam ? ALL_CELLS : 0);
    uint64_t threats = beam ? goals_threatening(position.attacker) : ALL_CELLS;
    uint64_t untried = live_cells(position);
    int quiet_left = search->breadth;
    for (;;) {
        if (quiet_left == 0)
            untried &= threats;
        if (!untried)
            return hold;
        int cell = heaviest_cell(untried, weights);
        Proof proof = attack_at(search, position, cell);
        if (proof.won || search->stopped)
            return proof;
        hold.zone |= proof.zone | bit(cell);
        untried &= proof.zone & undominated(position, cell);
        if (!bits_has(threats, cell))
            quiet_left--;
    }
}

/* Asks the cheaper questions that may settle this one, before trying every move. */
static Proof plan_attack(ThreatSearch *search, GoalPosition position)
{
    bool thorough = position.moves != UNLIMITED && search->breadth == UNLIMITED;
    Proof proof = attack_within(search, position, thorough ? HORIZON : HORIZON - 1);
    if (proof.won || search->stopped)
        return proof;
    if (!only_blocks(position)) {
        proof = attack_a_blocker(search, position);
        if (!proof.won || search->stopped)
            return proof;
        return try_attacks(search, position, bit(proof.move));
    }
    uint64_t free_threat = position.moves == UNLIMITED ? goals_free_threat(position.attacker) : 0;
    if (!free_threat)
        return try_attacks(search, position, 0);
    proof = attack_at(search, position, bits_first(free_threat));
    proof_rely_on(&proof, free_threat | goals_partners(position.attacker, bits_first(free_threat)));
    return proof;
}

/* The zone of a defence that needs no search, or 0. */
static uint64_t static_defence(GoalPosition position)
{
    uint64_t paired = only_blocks(position) ? pairing_find(position.attacker) : 0;
    /* By Erdős and Selfridge's test, always taking the weightiest cell stops every goal. */
    if (!paired && goals_potential(position.attacker) < POTENTIAL_ONE / 2)
        return goals_cells(position.attacker, 1, NEED_MAX);
    return paired;
}

static Proof attack_beyond_horizon(ThreatSearch *search, GoalPosition position)
{
    Proof proof;
    uint64_t key = key_of(search, position, true);
    Limits limits = {position.moves, search->breadth};
    if (proof_table_find(search->table, key, limits, &proof))
        return proof;
    uint64_t start = search->budget->nodes;
    proof = proof_of_hold(static_defence(position));
    if (proof.zone)
        limits = (Limits){UNLIMITED, UNLIMITED};
    else
        proof = plan_attack(search, position);
    if (!search->stopped)
        proof_table_store(search->table, key, limits, &proof, search->budget->nodes - start);
    return proof;
}

/* The defender threatens to win, so the attacker must block. */
static Proof block_threats(ThreatSearch *search, GoalPosition position, uint64_t threats)
{
    Proof proof =
        bits_several(threats) ? proof_of_hold(0) : attack_at(search, position, bits_first(threats));
    if (!proof.won) {
        proof.zone |= lowest_two_cells(threats);
        guard_hold(&proof, position.attacker);
    }
    return proof;
}

/* The attacker is to move, and cannot win at once. */
static Proof attack(ThreatSearch *search, GoalPosition position)
{
    if (must_stop(search))
        return proof_of_hold(ALL_CELLS);
    if (goals_count(position.attacker) == 0)
        return proof_of_hold(0);
    if (position.defender->within[1])
        return block_threats(search, position, goals_cells(position.defender, 1, 1));
    uint64_t forks = goals_crossings(position.attacker, 2, 2);
    if (forks)
        return fork_at(position, bits_first(forks));
    if (position.moves == 2)
        return proof_of_hold(goals_cells(position.attacker, 2, 2));
    return position.moves <= HORIZON ? try_last_attacks(search, position)
                                     : attack_beyond_horizon(search, position);
}

/* Strikes out the defences that `proof` refutes as it stands. Each uses up one of the two spare
 * stones that `proof` allows, so `win` can allow only one, unless the defender only blocks. */
static void narrow_defences(GoalPosition position, Proof *win, const Proof *proof,
                            uint64_t *untried)
{
    if (!(*untried & ~proof->zone))
        return;
    *untried &= proof->zone;
    proof_rely_on(win, proof->wide_zone);
    if (!only_blocks(position))
        win->wide_zone = ALL_CELLS;
}

/* Looks among the heaviest blocks for one that leaves a pairing, and so needs no search. */
static bool find_block_and_pairing(ThreatSearch *search, GoalPosition position, uint64_t untried,
                                   const int weights[LINES_CELLS], Proof *hold)
{
    Move blocks[PAIRED_BLOCKS] = {0};
    int count = 0;
    while (untried && count < PAIRED_BLOCKS) {
        blocks[count] = (Move)heaviest_cell(untried, weights);
        untried &= undominated(position, blocks[count++]);
    }
    uint64_t zone;
    int found = pairing_find_block(position.attacker, blocks, count, &zone);
    for (int i = 0; i < found; i++)
        budget_spend(search->budget); /* each that failed took as long as a node */
    if (found >= count)
        return false;
    *hold = proof_of_hold(zone);
    hold->move = blocks[found];
    return true;
}

static Proof try_defences(ThreatSearch *search, GoalPosition position)
{
    Proof win = proof_of_win(0);
    uint64_t untried = ALL_CELLS;
    for (uint64_t forks = goals_crossings(position.attacker, 2, 2); forks;) {
        Proof fork = fork_at(position, bits_take(&forks));
        narrow_defences(position, &win, &fork, &untried);
    }
    if (untried == ALL_CELLS)
        untried = live_cells(position);
    int weights[LINES_CELLS] = {0};
    if (position.moves == UNLIMITED && only_blocks(position) && bits_several(untried)) {
        goals_weigh_crossings(position.attacker, weights);
        Proof hold;
        if (find_block_and_pairing(search, position, untried, weights, &hold))
            return hold;
    } else if (position.moves > 2 && bits_several(untried)) {
        goals_weigh(position.attacker, position.moves == UNLIMITED ? WORTH_OUTLASTING : WORTH,
                    weights);
        goals_weigh(position.defender, WORTH_COUNTERING, weights);
    }
    while (untried) {
        int cell = heaviest_cell(untried, weights);
        Proof proof = defend_at(search, position, cell);
        if (!proof.won || search->stopped)
            return proof;
        win.zone |= proof.zone;
        win.wide_zone |= proof.wide_zone;
        untried &= undominated(position, cell);
        narrow_defences(position, &win, &proof, &untried);
    }
    return win;
}

/* Blocking alone is tried first, unless the end is near or the defender has a fork to play. */
static Proof plan_defence(ThreatSearch *search, GoalPosition position)
{
    if (position.moves > HORIZON && !goals_crossings(position.defender, 2, 2)) {
        Proof proof =
            try_defences(search, (GoalPosition){position.attacker, &NO_GOALS, position.moves});
        if (!proof.won || search->stopped)
            return proof;
    }
    return try_defences(search, position);
}

/* The defender is to move, and cannot win at once. */
static Proof defend(ThreatSearch *search, GoalPosition position)
{
    if (must_stop(search))
        return proof_of_hold(ALL_CELLS);
    if (goals_count(position.attacker) == 0)
        return proof_of_hold(0);
    uint64_t threats = goals_cells(position.attacker, 1, 1);
    if (threats) {
        Proof proof = bits_several(threats) ? proof_of_win(lowest_two_cells(threats))
                                            : defend_at(search, position, bits_first(threats));
        if (proof.won)
            guard_win(&proof, position.defender, 0);
        return proof;
    }
    if (only_blocks(position) || position.moves <= 2)
        return try_defences(search, position);

    Proof proof;
    uint64_t key = key_of(search, position, false);
    Limits limits = {position.moves, search->breadth};
    if (proof_table_find(search->table, key, limits, &proof))
        return proof;
    uint64_t start = search->budget->nodes;
    proof = plan_defence(search, position);
    if (!search->stopped)
        proof_table_store(search->table, key, limits, &proof, search->budget->nodes - start);
    return proof;
}

Proof threat_search(ThreatSearch *search, const LineBoard *board, int attacker, Limits limits)
{
    assert(limits.moves >= 1 && limits.moves <= UNLIMITED && limits.breadth >= 0);
    search->breadth = limits.breadth;
    search->stopped = false;
    uint64_t finishes = lines_threats(board, board->seat);
    if (finishes) {
        return (Proof){.zone = ALL_CELLS,
                       .wide_zone = ALL_CELLS,
                       .won = board->seat == attacker,
                       .move = (Move)bits_first(finishes)};
    }
    GoalList attacking;
    GoalList defending;
    goals_of(&attacking, board, attacker);
    goals_of(&defending, board, !attacker);
    goals_block(&attacking, &attacking, 0, limits.moves);
    GoalPosition position = {&attacking, &defending, limits.moves};
    return board->seat == attacker ? attack(search, position) : defend(search, position);
}

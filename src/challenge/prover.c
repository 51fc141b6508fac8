#include "prover.h"

#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "computer/proof.h"

enum { SLOTS = 1 << 17, FILLED_MAX = SLOTS / 4 * 3 };

/* Bounds on what a seat can reach, as scores: a margin, or minus a number of moves. */
struct Proved {
    State state;
    uint16_t generation;
    uint16_t seat;
    int16_t low, high;
};

Prover prover_new(const Game *game)
{
    return (Prover){.game = game, .table = allocate(SLOTS, sizeof(Proved))};
}

void prover_free(Prover *prover)
{
    free(prover->table);
    workspace_clear(&prover->workspace);
}

void prover_allow(Prover *prover, uint64_t nodes)
{
    if (++prover->generation == 0) {
        memset(prover->table, 0, SLOTS * sizeof(Proved));
        prover->generation = 1;
    }
    prover->filled = 0;
    prover->node_limit = prover->nodes + nodes;
    prover->spent = false;
}

/* NULL if the state is new and the table full. No entry ever displaces another, so the search does
 * not depend on the hash, which differs with the byte order. */
static Proved *find_entry(Prover *prover, const State *state, int seat)
{
    for (uint64_t hash = state_hash(state) + (uint64_t)seat;; hash++) {
        Proved *entry = &prover->table[hash % SLOTS];
        if (entry->generation != prover->generation) {
            if (prover->filled == FILLED_MAX)
                return NULL;
            prover->filled++;
            *entry = (Proved){*state, prover->generation, (uint16_t)seat, INT16_MIN, INT16_MAX};
            return entry;
        }
        if (entry->seat == seat && state_equal(&entry->state, state))
            return entry;
    }
}

static int final_margin(const Rules *rules, const State *state, int seat)
{
    return seat == 0 ? rules->margin(state) : -rules->margin(state);
}

static int glance(Prover *prover, const State *state, int seat, int depth, int alpha, int beta)
{
    const Rules *rules = prover->game->rules;
    const Heuristic *heuristic = prover->game->strategy->heuristic;
    Status status = rules->status(state);
    prover->nodes++;
    if (status.phase == PHASE_DRAW)
        return 0;
    if (status.phase != PHASE_TURN) {
        int score = SCORE_WON + (rules->margin ? abs(rules->margin(state)) : depth);
        return status.seat == seat ? score : -score;
    }
    if (status.seat != seat)
        return -glance(prover, state, !seat, depth, -beta, -alpha);
    if (depth == 0)
        return heuristic->evaluate(state);

    MoveList moves;
    if (heuristic->candidates)
        heuristic->candidates(state, &moves);
    else
        rules->moves(state, &moves);
    for (int i = 0; i < moves.count && alpha < beta; i++) {
        State after = rules_after(rules, state, moves.at[i]);
        alpha = max(alpha, glance(prover, &after, seat, depth - 1, alpha, beta));
    }
    return alpha;
}

int prover_glance(Prover *prover, const State *state, Move move, int depth, int floor)
{
    const Rules *rules = prover->game->rules;
    State after = rules_after(rules, state, move);
    return glance(prover, &after, rules->status(state).seat, depth, floor, GLANCE_MAX);
}

MoveList prover_moves(Prover *prover, const State *state)
{
    MoveList moves;
    prover->game->rules->moves(state, &moves);
    if (moves.count < 2)
        return moves;
    Ranking ranking = {.count = moves.count};
    for (int i = 0; i < moves.count; i++)
        ranking.at[i] =
            (Ranked){moves.at[i], prover_glance(prover, state, moves.at[i], 0, -GLANCE_MAX)};
    ranking_list(&ranking, &moves);
    return moves;
}

bool prover_reaches_by(Prover *prover, const State *state, Move move, int seat, int target)
{
    const Rules *rules = prover->game->rules;
    State after = rules_after(rules, state, move);
    bool counts_down = !rules->margin && target < EVENTUALLY;
    return prover_reaches(prover, &after, seat, counts_down ? target - 1 : target);
}

/* The seat needs one move that reaches the target, and its opponent one that does not. */
static bool search_moves(Prover *prover, const State *state, const MoveList *moves, int seat,
                         int target)
{
    bool wanted = prover->game->rules->status(state).seat == seat;
    for (int i = 0; i < moves->count && !prover->spent; i++) {
        if (prover_reaches_by(prover, state, moves->at[i], seat, target) == wanted)
            return wanted;
    }
    return !wanted;
}

bool prover_reaches(Prover *prover, const State *state, int seat, int target)
{
    const Game *game = prover->game;
    const Rules *rules = game->rules;
    if (game_seeks_shortest(game))
        return prover_shortest(prover, state) <= target;

    /* 1. The end of the game, of the moves allowed, or of the budget. */
    Status status = rules->status(state);
    if (status.phase != PHASE_TURN && rules->margin)
        return final_margin(rules, state, seat) >= target;
    if (status.phase != PHASE_TURN)
        return status.phase == PHASE_WON && status.seat == seat && target >= 0;
    prover->spent |= ++prover->nodes > prover->node_limit;
    if (prover->spent || (!rules->margin && target <= 0))
        return false;

    /* 2. What the game sees at a glance, or was proved before. */
    MoveList moves;
    moves.count = 0;
    Foresight *foresee = game->strategy->foresee;
    Reach reach = foresee ? foresee(state, seat, target, &moves) : REACH_OPEN;
    if (reach != REACH_OPEN)
        return reach == REACH_YES;
    int score = rules->margin ? target : -target;
    Proved *entry = find_entry(prover, state, seat);
    if (entry && (score <= entry->low || score > entry->high))
        return score <= entry->low;

    /* 3. Search, and remember. */
    if (moves.count == 0)
        moves = prover_moves(prover, state);
    bool reached = search_moves(prover, state, &moves, seat, target);
    if (entry && !prover->spent && reached)
        entry->low = (int16_t)score;
    else if (entry && !prover->spent)
        entry->high = (int16_t)(score - 1);
    return reached;
}

int prover_quickest_win(Prover *prover, const State *state, int seat, int most)
{
    for (int moves = 0; moves <= most && !prover->spent; moves++) {
        if (prover_reaches(prover, state, seat, moves) && !prover->spent)
            return moves;
    }
    return -1;
}

int prover_margin(Prover *prover, const State *state, int seat, int least)
{
    /* Steps double until one overshoots, and then halve. */
    int step = 1;
    for (; !prover->spent && prover_reaches(prover, state, seat, least + step); step *= 2)
        least += step;
    for (step /= 2; step > 0; step /= 2) {
        if (prover_reaches(prover, state, seat, least + step))
            least += step;
    }
    return least;
}

int prover_shortest(Prover *prover, const State *state)
{
    enum { NODES_CHARGED = 100 }; /* its own count may differ between machines */
    Proved *entry = find_entry(prover, state, 0);
    if (entry && entry->low == entry->high)
        return entry->low;
    prover->nodes += NODES_CHARGED;
    Budget budget = budget_for(NEVER, NULL);
    Value value =
        prove_state(prover->game, state, PRECISION_EXACT, &prover->workspace, &budget).value;
    assert(value.scale == SCALE_LENGTH);
    if (entry)
        entry->low = entry->high = (int16_t)value_moves(value);
    return value_moves(value);
}

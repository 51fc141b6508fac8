#include "ai/minimax.h"

#include <assert.h>
#include <stdlib.h>

#include "transposition.h"

enum { SCORE_MAX = 2 * SCORE_WON, PLY_MAX = 2 * DEPTH_MAX, POINT = 2 * PLY_MAX };

typedef struct {
    const Rules *rules;
    const Heuristic *heuristic;
    TranspositionTable table;
    Budget *budget;
    bool estimated; /* whether this pass stopped anywhere short of the game's end */
} MinimaxSearch;

static bool is_decided(int score)
{
    return abs(score) > SCORE_WON / 2;
}

/* A finished game, for `seat`: a wider margin counts for most, then a quicker win. */
static int final_score(const MinimaxSearch *search, const State *state, int seat, int ply)
{
    Status status = search->rules->status(state);
    if (status.phase == PHASE_DRAW)
        return 0;
    int margin = search->rules->margin ? abs(search->rules->margin(state)) : 0;
    int score = SCORE_WON + margin * POINT - ply;
    return status.seat == seat ? score : -score;
}

int minimax_points(int score)
{
    if (!is_decided(score))
        return score / SCORE_POINT;
    int margin = (abs(score) - SCORE_WON + PLY_MAX) / POINT;
    return score > 0 ? margin : -margin;
}

/* The table counts a win's distance from the state itself, the search from the root. */
static int shift_distance(int score, int plies)
{
    if (!is_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

static void move_to_front(MoveList *moves, Move move)
{
    const Move *found = memchr(moves->at, move, (size_t)moves->count);
    if (found) {
        memmove(moves->at + 1, moves->at, (size_t)(found - moves->at));
        moves->at[0] = move;
    }
}

static int search_state(MinimaxSearch *search, const State *state, int depth, int ply, int alpha,
                        int beta);

/* The worth of a move to the seat that makes it. Turns need not alternate. */
static int search_move(MinimaxSearch *search, const State *state, int seat, Move move, int depth,
                       int ply, int alpha, int beta)
{
    State after = rules_after(search->rules, state, move);
    Status status = search->rules->status(&after);
    if (status.phase != PHASE_TURN)
        return final_score(search, &after, seat, ply + 1);
    if (status.seat == seat)
        return search_state(search, &after, depth, ply + 1, alpha, beta);
    return -search_state(search, &after, depth, ply + 1, -beta, -alpha);
}

/* Puts the moves in the order of their estimates, and says how much less deeply to search each. */
static void order_by_estimates(MinimaxSearch *search, const State *state, int ply, MoveList *moves,
                               int reductions[MOVES_MAX])
{
    int seat = search->rules->status(state).seat;
    Ranking ranking = {.count = moves->count};
    for (int i = 0; i < moves->count; i++) {
        int score = search_move(search, state, seat, moves->at[i], 0, ply, -SCORE_MAX, SCORE_MAX);
        ranking.at[i] = (Ranked){moves->at[i], score};
    }
    ranking_list(&ranking, moves);
    for (int i = 0; i < moves->count; i++) {
        int behind = ranking.at[0].score - ranking.at[i].score;
        reductions[moves->at[i]] = behind / search->heuristic->reduction_step + (i >= 2 ? 1 : 0);
    }
}

static int search_state(MinimaxSearch *search, const State *state, int depth, int ply, int alpha,
                        int beta)
{
    /* 1. At the horizon, estimate. */
    if (budget_spend(search->budget) || depth == 0 || ply >= PLY_MAX) {
        search->estimated = true;
        return search->heuristic->evaluate(state);
    }

    /* 2. An earlier visit may settle it. */
    uint64_t key = state_hash(state);
    Transposition *slot = transposition_slot(&search->table, key);
    bool known = slot->key == key;
    if (known && slot->depth >= depth) {
        int score = shift_distance(slot->score, -ply);
        if (score_settles(slot->kind, score, alpha, beta)) {
            search->estimated |= !is_decided(score);
            return score;
        }
    }

    /* 3. Try the moves, the one that was best before first. A forced move costs no depth. */
    MoveList moves;
    if (search->heuristic->candidates)
        search->heuristic->candidates(state, &moves);
    else
        search->rules->moves(state, &moves);
    int reductions[MOVES_MAX];
    bool selective = search->heuristic->reduction_step > 0 && depth >= 2 && moves.count > 1;
    if (selective)
        order_by_estimates(search, state, ply, &moves, reductions);
    if (known)
        move_to_front(&moves, slot->move);
    int seat = search->rules->status(state).seat;
    int deeper = moves.count == 1 ? depth : depth - 1;
    int best = -SCORE_MAX;
    Move best_move = MOVE_NONE;
    for (int i = 0; i < moves.count && best < beta; i++) {
        Move move = moves.at[i];
        int floor = max(alpha, best), score = SCORE_MAX;

        /* A later move is expected to be worse, and is searched in full only if it is not. */
        if (selective && i > 0)
            score = search_move(search, state, seat, move, max(0, deeper - reductions[move]), ply,
                                floor, floor + 1);
        if (score > floor)
            score = search_move(search, state, seat, move, deeper, ply, floor, beta);
        if (score > best) {
            best = score;
            best_move = move;
        }
    }

    /* 4. Remember it. */
    ScoreKind kind = score_kind(best, alpha, beta);
    *slot =
        (Transposition){key, shift_distance(best, ply), (uint8_t)depth, (uint8_t)kind, best_move};
    return best;
}

void ranking_sort(Ranking *ranking)
{
    for (int i = 1; i < ranking->count; i++) {
        Ranked entry = ranking->at[i];
        int place = i;
        for (; place > 0 && ranking->at[place - 1].score < entry.score; place--)
            ranking->at[place] = ranking->at[place - 1];
        ranking->at[place] = entry;
    }
}

void ranking_list(Ranking *ranking, MoveList *moves)
{
    ranking_sort(ranking);
    moves->count = ranking->count;
    for (int i = 0; i < ranking->count; i++)
        moves->at[i] = ranking->at[i].move;
}

/* One pass over the root's moves; false if the budget cut it short. Without `favour`, every score
 * is exact. With it, only the best is, and noise sways estimates but never a decided game. */
static bool search_root(MinimaxSearch *search, const State *state, int depth, const int *favour,
                        Ranking *ranking)
{
    int seat = search->rules->status(state).seat;
    int best = -SCORE_MAX;
    for (int i = 0; i < ranking->count; i++) {
        Ranked *entry = &ranking->at[i];
        int bonus = favour ? favour[entry->move] : 0;
        int alpha = favour ? best - bonus : -SCORE_MAX;
        int score = search_move(search, state, seat, entry->move, depth - 1, 0, alpha, SCORE_MAX);
        entry->score = is_decided(score) ? score : score + bonus;
        best = max(best, entry->score);
    }
    ranking_sort(ranking);
    return !search->budget->spent;
}

static Ranking deepen(MinimaxSearch *search, const State *state, const MoveList *moves,
                      int depth_limit, const int *favour)
{
    assert(moves->count > 0);
    Ranking ranking = {.count = moves->count};
    for (int i = 0; i < moves->count; i++)
        ranking.at[i].move = moves->at[i];
    search->table = transposition_new(depth_limit > 2 ? search->budget->node_limit : 0);
    for (int depth = 1; depth <= depth_limit; depth++) {
        Ranking deeper = ranking;
        search->estimated = false;
        /* The first pass only evaluates, so it is sound even with no budget at all. */
        if (!search_root(search, state, depth, favour, &deeper) && depth > 1)
            break;
        ranking = deeper;
        ranking.depth = depth;
        if (!search->estimated)
            break;
    }
    transposition_free(&search->table);
    return ranking;
}

Move minimax_choose(const Rules *rules, const Heuristic *heuristic, const State *state, Skill skill,
                    Random *random, Budget *budget)
{
    MoveList moves;
    rules->moves(state, &moves);
    int favour[MOVES_MAX];
    for (int move = 0; move < MOVES_MAX; move++)
        favour[move] = random_below(random, skill.noise + 1);
    budget->node_limit = skill.nodes;
    MinimaxSearch search = {.rules = rules, .heuristic = heuristic, .budget = budget};
    return deepen(&search, state, &moves, moves.count > 1 ? skill.depth : 1, favour).at[0].move;
}

Ranking minimax_rank(const Rules *rules, const Heuristic *heuristic, const State *state, int depth,
                     Budget *budget)
{
    MoveList moves;
    rules->moves(state, &moves);
    MinimaxSearch search = {.rules = rules, .heuristic = heuristic, .budget = budget};
    return deepen(&search, state, &moves, depth, NULL);
}

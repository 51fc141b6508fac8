#include "computer/study.h"

#include <math.h>
#include <stdlib.h>

#include "base/thread.h"
#include "computer/race.h"
#include "computer/thinker.h"

enum {
    ESTIMATE_PACE = 100, /* nodes a millisecond: a usual machine needs under half of the time */
    ESTIMATE_NODES_MIN = 200,
    ESTIMATE_NODES_MAX = 5000000,
    USUAL_SCALE = 400, /* for a game that gives no Strategy.chance_scale */
    LEAST_TIME = 2,    /* for a proof, however many share the time */
    LINE_SHARE = 10,
};

/* When each step must end, in sixteenths of the time. */
enum { GLANCE_ENDS = 1, GLANCE_AT_MOVES_ENDS = 3, HALF = 8, NEARLY_ALL = 14, ALL = 16 };

/* Where a move leads, in a form that is the same for its mirror images. */
typedef struct {
    State state; /* canonical; all zero if the game is over */
    int result;  /* whether the mover goes on or, if it is over, their score */
} Sequel;

/* A study in the making. */
typedef struct {
    const Thinker *thinker;
    const State *state;
    Millis began, deadline;
    Study study;
    Sequel sequels[MOVES_MAX]; /* by move */

    /* The second thread's, until it is joined. */
    State canonical;
    Ranking ranking;
} Work;

int worth_chance(const Worth *worth)
{
    Value value = worth->value;
    switch (value_outcome(value)) {
    case OUTCOME_LOSS:
        return CHANCE_LOST;
    case OUTCOME_DRAW:
        return CHANCE_EVEN;
    case OUTCOME_WIN:
        return CHANCE_WON;
    case OUTCOME_UNKNOWN:
        break;
    }
    bool has_bounds = value.scale == SCALE_MOVES || value.scale == SCALE_MARGIN;
    int least = has_bounds && value.low == 0 ? CHANCE_EVEN : CHANCE_LOST;
    int most = has_bounds && value.high == 0 ? CHANCE_EVEN : CHANCE_WON;
    return clamp(worth->looks, least + 1, most - 1);
}

/* The score that a move is sure of, where that is enough to choose it by. */
static int sure_score(Value value)
{
    return value.scale == SCALE_LENGTH || value_decided(value) ? value.low : -LENGTH_LIMIT;
}

bool worth_exceeds(const Worth *worth, const Worth *other)
{
    if (worth->value.scale != SCALE_LENGTH && worth_chance(worth) != worth_chance(other))
        return worth_chance(worth) > worth_chance(other);
    /* Of two losses, the one that may yet be the slower. */
    if (value_outcome(worth->value) == OUTCOME_LOSS && worth->value.high != other->value.high)
        return worth->value.high > other->value.high;
    if (sure_score(worth->value) != sure_score(other->value))
        return sure_score(worth->value) > sure_score(other->value);
    return worth->looks != other->looks ? worth->looks > other->looks : worth->lead > other->lead;
}

Worth study_worth(const Study *study)
{
    const Worth *best = &study->at[0];
    return (Worth){best->move, study->value, worth_chance(best), best->lead};
}

bool study_complete(const Study *study)
{
    for (int i = 0; i < study->count; i++) {
        if (!value_exact(study->at[i].value))
            return false;
    }
    return true;
}

static State canonical_of(const Game *game, State state)
{
    return game->strategy->canonical ? game->strategy->canonical(&state) : state;
}

static Sequel sequel_of(const Game *game, const State *state, Move move)
{
    const Rules *rules = game->rules;
    State after = rules_after(rules, state, move);
    if (rules_finished(rules, &after)) {
        Value end = prove_state(game, &after, PRECISION_EXACT, NULL, NULL).value;
        return (Sequel){.result = value_of_move(rules, state, &after, end).low};
    }
    return (Sequel){canonical_of(game, after),
                    rules->status(&after).seat == rules->status(state).seat};
}

static bool same_sequel(const Sequel *a, const Sequel *b)
{
    return state_equal(&a->state, &b->state) && a->result == b->result;
}

static Budget budget_until(const Work *work, int sixteenths)
{
    Millis end = work->began + (work->deadline - work->began) * sixteenths / ALL;
    return thinker_budget(work->thinker, end);
}

static void put_at(Study *study, int from, int to)
{
    Worth moved = study->at[from];
    memmove(&study->at[to + 1], &study->at[to], (size_t)(from - to) * sizeof moved);
    study->at[to] = moved;
}

/* Stable, so that of equals the estimate's favourite comes first. */
static void rank(Study *study)
{
    for (int i = 1; i < study->count; i++) {
        int place = i;
        while (place > 0 && worth_exceeds(&study->at[i], &study->at[place - 1]))
            place--;
        put_at(study, i, place);
    }
}

static int compare_moves(const void *worth, const void *other)
{
    return ((const Worth *)worth)->move - ((const Worth *)other)->move;
}

/* Whether there was an estimate depends on the machine's speed, so it must leave no trace once
 * every move is proved. */
static void rank_by_proof_alone(Study *study)
{
    for (int i = 0; i < study->count; i++) {
        study->at[i].looks = CHANCE_EVEN;
        study->at[i].lead = 0;
    }
    qsort(study->at, (size_t)study->count, sizeof(Worth), compare_moves);
    rank(study);
}

/* ---- Proofs ---- */

/* What is proved of a move holds for its mirror images too. */
static void learn(Work *work, Move move, Value value)
{
    for (int i = 0; i < work->study.count; i++) {
        Worth *worth = &work->study.at[i];
        if (same_sequel(&work->sequels[worth->move], &work->sequels[move]))
            worth->value = value_combine(worth->value, value);
    }
}

/* A position is worth as much as its best move: none is worth more, and it is not worth less. */
static void reconcile(Study *study)
{
    Value best = study->at[0].value;
    bool all_bounded = true;
    for (int i = 0; i < study->count; i++) {
        Value value = study->at[i].value;
        if (value.scale == SCALE_UNKNOWN)
            all_bounded = false;
        else if (best.scale == SCALE_UNKNOWN)
            best = value;
        else
            best = value_between(value.scale, max(best.low, value.low), max(best.high, value.high));
    }
    if (best.scale != SCALE_UNKNOWN && !all_bounded)
        best.high = best.scale == SCALE_LENGTH ? 0 : VALUE_LIMIT;
    study->value = value_combine(study->value, best);

    Value ceiling = study->value;
    ceiling.low = ceiling.scale == SCALE_LENGTH ? -LENGTH_LIMIT : -VALUE_LIMIT;
    for (int i = 0; i < study->count && ceiling.scale != SCALE_UNKNOWN; i++)
        study->at[i].value = value_combine(study->at[i].value, ceiling);
}

static void prove_position(Work *work, Budget budget)
{
    const Thinker *thinker = work->thinker;
    if (value_exact(work->study.value))
        return;
    Solution solution =
        prove_outcome_first(thinker->game, work->state, thinker->workspace, &budget);
    work->study.value = value_combine(work->study.value, solution.value);
    if (solution.length > 0)
        learn(work, solution.moves[0], solution.value);
    reconcile(&work->study);
}

static void prove_worth(Work *work, const Worth *worth, Precision precision, Budget *budget)
{
    const Thinker *thinker = work->thinker;
    learn(
        work, worth->move,
        prove_move(thinker->game, work->state, worth->move, precision, thinker->workspace, budget));
    reconcile(&work->study);
}

/* Tries once each move that is not yet proved so precisely. They share the time evenly, and what
 * one does not need goes to the rest. */
static void prove_each(Work *work, Precision precision, Millis deadline)
{
    const Study *study = &work->study;
    int waiting = 0;
    for (int i = 0; i < study->count; i++)
        waiting += !is_precise_enough(study->at[i].value, precision);
    for (int i = 0; i < study->count; i++) {
        if (is_precise_enough(study->at[i].value, precision))
            continue;
        Millis now = clock_now();
        Millis share = (deadline - now) / max(1, waiting--) + LEAST_TIME;
        Budget budget = thinker_budget(work->thinker, sooner(deadline, now + share));
        if (budget_check(&budget))
            return;
        prove_worth(work, &study->at[i], precision, &budget);
    }
}

/* Who wins comes first. For each precision, a quick round settles the easy moves, so that the hard
 * ones can share what is left. */
static void prove_every_move(Work *work, Budget budget)
{
    static const Precision ORDER[] = {PRECISION_OUTCOME, PRECISION_EXACT};
    for (int i = 0; i < COUNT(ORDER); i++) {
        Millis now = clock_now();
        prove_each(work, ORDER[i], now + (budget.deadline - now) / 4);
        prove_each(work, ORDER[i], budget.deadline);
    }
}

/* A solver sees long runs of threats that the estimate misses, so it tries to refute the move that
 * looks best, and then whichever takes its place. */
static void check_favourite(Work *work, Budget budget)
{
    Study *study = &work->study;
    for (Move tried = MOVE_NONE; study->at[0].move != tried && !budget_check(&budget);) {
        tried = study->at[0].move;
        if (!value_decided(study->at[0].value))
            prove_worth(work, &study->at[0], PRECISION_OUTCOME, &budget);
        rank(study);
    }
}

/* Of equally good moves, a win or a block is the one that a person would want to be shown. */
static void prefer_obvious(Work *work)
{
    Study *study = &work->study;
    Random random = thinker_random(work->thinker, work->state);
    Move obvious = thinker_reflex(work->thinker, work->state, LEVEL_MASTER, &random);
    for (int i = 0; i < study->count; i++) {
        if (study->at[i].move == obvious) {
            learn(work, obvious, study->value);
            put_at(study, i, 0);
        }
    }
}

/* ---- Estimates ---- */

static void *estimate(void *context)
{
    Work *work = context;
    const Game *game = work->thinker->game;
    const State *state = &work->canonical;
    Millis time = sooner(work->thinker->time, ESTIMATE_NODES_MAX / ESTIMATE_PACE);
    Budget budget = budget_until(work, ALL);
    budget.node_limit = (uint64_t)time * ESTIMATE_PACE + ESTIMATE_NODES_MIN;
    if (rules_in_race(game->rules, state)) {
        budget.deadline = NEVER; /* or the time that it took could hint at a secret choice */
        Skill skill = {.depth = DEPTH_MAX, .nodes = budget.node_limit};
        work->ranking = race_rank(game, state, skill, &budget);
    } else {
        const Heuristic *heuristic = game_best_heuristic(game, state);
        if (heuristic->pace > 0)
            budget.node_limit = (uint64_t)(time * heuristic->pace) + ESTIMATE_NODES_MIN;
        work->ranking = minimax_rank(game->rules, heuristic, state, DEPTH_MAX, &budget);
    }
    return NULL;
}

/* A score is the logarithm of the odds, times the game's scale. */
static int chance_of_score(const Strategy *strategy, const State *state, int score)
{
    double scale = strategy->chance_scale ? strategy->chance_scale(state) : USUAL_SCALE;
    return (int)lround((double)CHANCE_WON * (1 + tanh(score / scale / 2)) / 2);
}

/* The ranking is of the canonical state, so its moves are matched by where they lead. That also
 * puts the study's moves in its order. */
static void take_estimates(Work *work)
{
    const Game *game = work->thinker->game;
    Study *study = &work->study;
    int taken = 0;
    for (int k = 0; k < work->ranking.count; k++) {
        Ranked ranked = work->ranking.at[k];
        Sequel sequel = sequel_of(game, &work->canonical, ranked.move);
        for (int i = taken; i < study->count; i++) {
            Worth *worth = &study->at[i];
            if (!same_sequel(&work->sequels[worth->move], &sequel))
                continue;
            worth->looks = chance_of_score(game->strategy, &work->canonical, ranked.score);
            worth->lead = game->rules->margin ? minimax_points(ranked.score) : 0;
            put_at(study, i, taken++);
        }
    }
    assert(taken == study->count);
    study->depth = work->ranking.depth;
}

/* ---- The study ---- */

static void begin(Work *work, const Study *earlier)
{
    const Game *game = work->thinker->game;
    MoveList moves;
    game->rules->moves(work->state, &moves);
    assert(moves.count > 0);
    work->canonical = canonical_of(game, *work->state);
    work->study.count = moves.count;
    for (int i = 0; i < moves.count; i++) {
        Move move = moves.at[i];
        work->study.at[i] = (Worth){.move = move, .looks = CHANCE_EVEN};
        work->sequels[move] = sequel_of(game, work->state, move);
    }
    if (game_seeks_shortest(game)) /* there is a way, so no move has a mere chance */
        work->study.value = value_staged(LENGTH_LIMIT);
    reconcile(&work->study);
    if (!earlier)
        return;
    work->study.value = value_combine(work->study.value, earlier->value);
    for (int i = 0; i < earlier->count; i++)
        learn(work, earlier->at[i].move, earlier->at[i].value);
}

Study study_position(const Thinker *thinker, const State *state, StudyScope scope,
                     const Study *earlier)
{
    Work work = {thinker, state, clock_now(), .deadline = thinker_deadline(thinker)};
    Study *study = &work.study;
    bool every = scope == STUDY_EVERY_MOVE;
    begin(&work, earlier);

    /* 1. An easy position needs no estimate. */
    prove_position(&work, budget_until(&work, GLANCE_ENDS));
    if (every && value_decided(study->value))
        prove_every_move(&work, budget_until(&work, GLANCE_AT_MOVES_ENDS));
    rank(study);
    if (every ? !study_complete(study) : !value_exact(study->at[0].value)) {
        /* 2. Estimate every move on a second thread, while the solver goes on. */
        pthread_t thread = thread_start(estimate, &work);
        prove_position(&work, budget_until(&work, every ? HALF : NEARLY_ALL));
        pthread_join(thread, NULL);
        take_estimates(&work);
        rank(study);

        /* 3. Spend what is left on the moves. */
        if (every)
            prove_every_move(&work, budget_until(&work, ALL));
        else
            check_favourite(&work, budget_until(&work, ALL));
        rank(study);
    }
    if (every && study_complete(study))
        rank_by_proof_alone(study);
    prefer_obvious(&work);
    return *study;
}

void study_follow(const Thinker *thinker, const State *state, int length, Study *study)
{
    const Rules *rules = thinker->game->rules;
    Thinker hasty = *thinker;
    hasty.time = thinker->time / LINE_SHARE / length + LEAST_TIME;
    MoveList *line = &study->line;
    *line = (MoveList){1, {study->at[0].move}};
    if (!rules_have_value(rules, state)) /* neither side answers the other */
        return;
    State ahead = rules_after(rules, state, line->at[0]);
    while (line->count < length && !rules_finished(rules, &ahead) &&
           !(thinker->cancel && atomic_load(thinker->cancel))) {
        Worth next = study_position(&hasty, &ahead, STUDY_BEST_MOVE, NULL).at[0];
        if (value_exact(study->at[0].value) && !value_exact(next.value))
            break;
        line->at[line->count++] = next.move;
        rules->apply(&ahead, next.move, NULL);
    }
}

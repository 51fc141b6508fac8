#include "computer/thinker.h"

#include <assert.h>

#include "base/bits.h"
#include "base/thread.h"
#include "computer/race.h"

enum {
    WIND_DOWN = 60,  /* kept back from the time, to stop and join the searches */
    RACE_PACE = 500, /* nodes for each millisecond of the time, in a race */
    RACE_NODES_MAX = 2000000,
    PERSON_DEPTH = 4,
    PERSON_NODES = 5000,
};

Random thinker_random(const Thinker *thinker, const State *state)
{
    /* The notation, unlike the state's bytes, is the same on every machine. A sealed move must not
     * sway the draw, yet two seats that choose at once must not draw alike. */
    const Rules *rules = thinker->game->rules;
    State known = rules_public(rules, state);
    Phrase text = rules->write_state(&known);
    if (rules_sealed(rules, state))
        phrase_add(&text, " second");
    return (Random){bits_hash(bits_mix(thinker->seed), text.text, strlen(text.text))};
}

Millis thinker_deadline(const Thinker *thinker)
{
    return clock_now() + thinker->time - sooner(WIND_DOWN, thinker->time / 8);
}

Budget thinker_budget(const Thinker *thinker, Millis deadline)
{
    return budget_for(deadline - clock_now(), thinker->cancel);
}

Move thinker_reflex(const Thinker *thinker, const State *state, Level level, Random *random)
{
    const Strategy *strategy = thinker->game->strategy;
    return strategy->reflex ? strategy->reflex(state, level, random) : MOVE_NONE;
}

/* In a race `master` counts nodes and not time, so that a seed gives one reply whatever the other
 * player chose. A usual machine needs under half of the time for them. */
static Skill master_in_race(const Thinker *thinker, const State *state)
{
    uint64_t nodes = (uint64_t)sooner(thinker->time, RACE_NODES_MAX / RACE_PACE) * RACE_PACE;
    return (Skill){.depth = DEPTH_MAX,
                   .noise = thinker->game->strategy->skill(state, LEVEL_MASTER).noise,
                   .nodes = nodes};
}

/* The moves as a person who looks a little way ahead would rank them. */
static Ranking rank_as_person(const Thinker *thinker, const State *state)
{
    const Game *game = thinker->game;
    Budget budget = budget_of_nodes(PERSON_NODES, thinker->cancel);
    return minimax_rank(game->rules, game->strategy->heuristic, state, PERSON_DEPTH, &budget);
}

static Move search(const Thinker *thinker, const State *state, Skill skill, Millis time,
                   Random *random)
{
    const Game *game = thinker->game;
    Budget budget = budget_for(thinker->on_clock ? thinker->time : time, thinker->cancel);
    if (rules_in_race(game->rules, state))
        return race_choose(game, state, skill, random, &budget);
    return minimax_choose(game->rules, game->strategy->heuristic, state, skill, random, &budget);
}

Move thinker_search(const Thinker *thinker, const State *state, Skill skill)
{
    Random random = thinker_random(thinker, state);
    return search(thinker, state, skill, NEVER, &random);
}

/* `beginner` errs as a child does. It sees most of its own wins, and now and then the move that
 * looks best; otherwise it overlooks the best two, and plays any other. */
static Move beginner_move(const Thinker *thinker, const State *state, const MoveList *moves,
                          Random *random)
{
    enum { WINS_OVERLOOKED = 12, FEW_MOVES = 4 };
    const Game *game = thinker->game;
    if (moves->count == 1 || rules_both_choose(game->rules, state))
        return moves->at[random_below(random, moves->count)];
    Skill skill = game->strategy->skill(state, LEVEL_BEGINNER);
    Budget budget = budget_for(NEVER, thinker->cancel);
    Ranking ranking =
        minimax_rank(game->rules, game->strategy->heuristic, state, skill.depth, &budget);
    bool can_win = ranking.at[0].score > SCORE_WON / 2;
    if (random_below(random, 100) >= (can_win ? WINS_OVERLOOKED : skill.overlooked))
        return ranking.at[0].move;
    int unseen = ranking.count > FEW_MOVES ? 2 : 1;
    return ranking.at[unseen + random_below(random, ranking.count - unseen)].move;
}

/* ---- Traps, for when `master` is lost or can only draw ---- */

enum {
    TRIED_MOVES = 8,            /* of the loser's */
    TEMPTING = SCORE_CLEAR / 5, /* a person may play a move that looks no more than this behind */
    CERTAIN = 1000,             /* chances are in thousandths */
};

static Outcome outcome_of_move(const Thinker *thinker, const State *state, Move move,
                               Budget *budget)
{
    return value_outcome(
        prove_move(thinker->game, state, move, PRECISION_OUTCOME, thinker->workspace, budget));
}

/* How many of the replies to a move are proved to lose. */
static int traps_count(const Thinker *thinker, const State *state, Move move, Budget *budget)
{
    const Rules *rules = thinker->game->rules;
    State after = rules_after(rules, state, move);
    if (rules->status(&after).seat == rules->status(state).seat)
        return 0;
    MoveList replies;
    rules->moves(&after, &replies);
    int traps = 0;
    for (int i = 0; i < replies.count && !budget_check(budget); i++) {
        if (outcome_of_move(thinker, &after, replies.at[i], budget) == OUTCOME_LOSS)
            traps++;
    }
    return traps;
}

/* The chance that the winner plays a move that is proved to let the win slip, if a move tempts the
 * more the better it looks. A win that can be seen to its end leaves no other move tempting. */
static int chance_of_slip(const Thinker *thinker, const State *state, Budget *budget)
{
    Ranking ranking = rank_as_person(thinker, state);
    int all = 0, slips = 0;
    for (int i = 0; i < ranking.count; i++) {
        int temptation = TEMPTING - (ranking.at[0].score - ranking.at[i].score);
        if (temptation <= 0)
            break;
        all += temptation;
        Outcome outcome = outcome_of_move(thinker, state, ranking.at[i].move, budget);
        if (outcome == OUTCOME_LOSS || outcome == OUTCOME_DRAW)
            slips += temptation;
    }
    return CERTAIN * slips / max(1, all);
}

/* The same chance after a move of the loser's, who plays out any further moves of its turn. */
static int chance_after(const Thinker *thinker, const State *state, Move move, Budget *budget)
{
    const Game *game = thinker->game;
    int seat = game->rules->status(state).seat;
    State after = rules_after(game->rules, state, move);
    while (!rules_finished(game->rules, &after)) {
        if (game->rules->status(&after).seat != seat)
            return chance_of_slip(thinker, &after, budget);
        Solution next = prove_state(game, &after, PRECISION_EXACT, thinker->workspace, budget);
        if (!value_exact(next.value))
            break;
        after = rules_after(game->rules, &after, next.moves[0]);
    }
    return 0;
}

/* In a lost state, the move after which a person is likeliest to miss the win. It is `longest`
 * unless another is proved to be harder on them. */
static Move traps_hardest_loss(const Thinker *thinker, const State *state, Move longest,
                               Budget *budget)
{
    if (budget_check(budget))
        return longest;
    Move hardest = longest;
    int best_chance = chance_after(thinker, state, longest, budget);
    Ranking ranking = rank_as_person(thinker, state);
    for (int i = 0; i < min(ranking.count, TRIED_MOVES) && !budget_check(budget); i++) {
        Move move = ranking.at[i].move;
        int chance = move == longest ? 0 : chance_after(thinker, state, move, budget);
        if (chance > best_chance) {
            best_chance = chance;
            hardest = move;
        }
    }
    return hardest;
}

/* ---- `master` ---- */

enum {
    CHECK_SHARE = 6,    /* one part of the time in this many may go to checking the guess */
    PICKING_TIME = 200, /* the most spent on choosing among moves with one outcome */
    PONDER_TIME = 3000, /* the most spent while a person thinks */
    PONDERED_MOVES = 4,
};

typedef struct {
    Move move;
    Value value; /* decided, or else unknown: the move then only looks best */
} Advice;

/* The move that looks best, sought on a second thread in case the solver does not finish. */
typedef struct {
    const Thinker *thinker;
    const State *state;
    atomic_bool unwanted;
    Budget budget;
    pthread_t thread;
    Move move;
} Guess;

static void *seek_guess(void *context)
{
    Guess *guess = context;
    const Game *game = guess->thinker->game;
    const Heuristic *heuristic = game_best_heuristic(game, guess->state);
    Random random = thinker_random(guess->thinker, guess->state);
    Skill skill = {.depth = DEPTH_MAX,
                   .noise = game->strategy->skill(guess->state, LEVEL_MASTER).noise,
                   .nodes = UINT64_MAX};
    guess->move = heuristic->guess ? heuristic->guess(guess->state, &random, &guess->budget)
                                   : minimax_choose(game->rules, heuristic, guess->state, skill,
                                                    &random, &guess->budget);
    return NULL;
}

/* The guess must stay where it is until it is finished. */
static void guess_start(Guess *guess, const Thinker *thinker, const State *state, Millis deadline)
{
    *guess = (Guess){.thinker = thinker, .state = state};
    bool alone = !thinker->game->strategy->solve;
    guess->budget = budget_for(deadline - clock_now(), alone ? thinker->cancel : &guess->unwanted);
    guess->thread = thread_start(seek_guess, guess);
}

/* Stops the search or, in a game with no solver, waits for it. */
static Move guess_finish(Guess *guess)
{
    atomic_store(&guess->unwanted, true);
    pthread_join(guess->thread, NULL);
    return guess->move;
}

static Solution prove(const Thinker *thinker, const State *state, Millis deadline)
{
    Budget budget = thinker_budget(thinker, deadline);
    return prove_outcome_first(thinker->game, state, thinker->workspace, &budget);
}

static bool never_loses(Value value)
{
    return value.scale != SCALE_UNKNOWN && value.low >= 0;
}

/* Bounds that leave a loss open say too little of the solver's move, and minimax knows better. */
static Advice advice_from(const Solution *solution)
{
    Value value = solution->value;
    if (value.scale == SCALE_LENGTH && solution->length > 0) /* a whole way home */
        return (Advice){solution->moves[0], value};
    bool trusted = solution->length > 0 && (value_exact(value) || never_loses(value));
    return (Advice){trusted ? solution->moves[0] : MOVE_NONE,
                    value_decided(value) ? value : VALUE_UNKNOWN};
}

static bool is_safe(const Thinker *thinker, const State *state, Move move, Budget *budget)
{
    return never_loses(
        prove_move(thinker->game, state, move, PRECISION_OUTCOME, thinker->workspace, budget));
}

/* Where a win is still open, a move that is only proved not to lose may throw it away. */
static bool is_only_safe(Value value)
{
    return never_loses(value) && !value_decided(value);
}

static Advice advise(const Thinker *thinker, const State *state, Millis deadline)
{
    Guess guess;
    guess_start(&guess, thinker, state, deadline);

    /* The guess may be better than a move that is only safe, so the solver stops early to leave
     * time for checking it. If there turns out to be no need, the solver goes on. Where points
     * count, being safe says too little to check. */
    bool checks_guess = !thinker->game->rules->margin && !game_seeks_shortest(thinker->game);
    Millis kept_back = checks_guess ? thinker->time / CHECK_SHARE : 0;
    Solution solution = prove(thinker, state, deadline - kept_back);
    bool may_do_better = checks_guess && is_only_safe(solution.value);
    if (checks_guess && !may_do_better && !value_exact(solution.value)) {
        Solution later = prove(thinker, state, deadline);
        solution_improve(&solution, &later);
    }

    Advice advice = advice_from(&solution);
    Move guessed = guess_finish(&guess);
    Budget rest = thinker_budget(thinker, deadline);
    if (may_do_better && is_safe(thinker, state, guessed, &rest))
        advice.move = guessed;
    if (advice.move != MOVE_NONE)
        return advice;

    /* The solver's lower bound was for its own move. */
    bool lost = value_outcome(advice.value) == OUTCOME_LOSS;
    return (Advice){guessed,
                    lost ? value_of_outcome(advice.value.scale, OUTCOME_LOSS) : VALUE_UNKNOWN};
}

static Move take_at_random(MoveList *moves, Random *random)
{
    int index = random_below(random, moves->count);
    Move move = moves->at[index];
    moves->at[index] = moves->at[--moves->count];
    return move;
}

/* Any move that keeps an exact value, so that games vary; in a draw, the most treacherous. */
static Move pick_among_best(const Thinker *thinker, const State *state, Advice advice,
                            Random *random, Budget *budget)
{
    MoveList moves;
    thinker->game->rules->moves(state, &moves);
    Move picked = advice.move;
    int most_traps = -1;
    while (moves.count > 0 && !budget_check(budget)) {
        Move move = take_at_random(&moves, random);
        Value value =
            prove_move(thinker->game, state, move, PRECISION_EXACT, thinker->workspace, budget);
        if (!value_equal(value, advice.value))
            continue;
        if (value_outcome(value) != OUTCOME_DRAW)
            return move;
        int traps = traps_count(thinker, state, move, budget);
        if (traps > most_traps) {
            most_traps = traps;
            picked = move;
        }
    }
    return picked;
}

/* In a draw, the game's own guess presses hardest. MOVE_NONE unless it is proved safe. */
static Move pressing_move(const Thinker *thinker, const State *state, Random *random,
                          Budget *budget)
{
    const Heuristic *heuristic = game_best_heuristic(thinker->game, state);
    if (!heuristic->guess)
        return MOVE_NONE;
    Budget half = thinker_budget(thinker, (clock_now() + budget->deadline) / 2);
    Move move = heuristic->guess(state, random, &half);
    return is_safe(thinker, state, move, budget) ? move : MOVE_NONE;
}

typedef enum { OPPONENT_PERFECT, OPPONENT_PERSON } Opponent;

/* Outside a race, and where it has no reflex. */
static Move master_move(const Thinker *thinker, const State *state, Opponent opponent,
                        Random *random)
{
    Millis deadline = thinker_deadline(thinker);
    Advice advice = advise(thinker, state, deadline);
    Budget budget = thinker_budget(thinker, sooner(deadline, clock_now() + PICKING_TIME));
    if (opponent == OPPONENT_PERSON && value_outcome(advice.value) == OUTCOME_LOSS)
        return traps_hardest_loss(thinker, state, advice.move, &budget);
    if (value_outcome(advice.value) == OUTCOME_DRAW) {
        Move move = pressing_move(thinker, state, random, &budget);
        if (move != MOVE_NONE)
            return move;
    }
    if (value_exact(advice.value) && !game_seeks_shortest(thinker->game))
        return pick_among_best(thinker, state, advice, random, &budget);
    return advice.move;
}

void thinker_ponder(const Thinker *thinker, const State *state)
{
    const Game *game = thinker->game;
    if (!game_can_prove(game, state))
        return;
    Millis deadline = clock_now() + sooner(3 * thinker->time, PONDER_TIME);
    Ranking likely = rank_as_person(thinker, state);
    for (int i = 0; i < min(likely.count, PONDERED_MOVES); i++) {
        /* Each move has half of the time that the likelier ones have left. */
        State after = rules_after(game->rules, state, likely.at[i].move);
        prove(thinker, &after, (clock_now() + deadline) / 2);
    }
}

/* ---- Any level ---- */

static Move move_against(const Thinker *thinker, const State *state, Level level, Opponent opponent)
{
    const Game *game = thinker->game;
    Random random = thinker_random(thinker, state);
    MoveList moves;
    game->rules->moves(state, &moves);
    if (level == LEVEL_BEGINNER)
        return beginner_move(thinker, state, &moves, &random);
    Move move = moves.count == 1 ? moves.at[0] : thinker_reflex(thinker, state, level, &random);
    if (move != MOVE_NONE)
        return move;
    if (level != LEVEL_MASTER)
        return search(thinker, state, game->strategy->skill(state, level), NEVER, &random);
    if (rules_in_race(game->rules, state)) {
        /* A deadline would let a busy machine change the reply to a secret choice. */
        Millis time = rules_both_choose(game->rules, state) ? NEVER : thinker->time;
        return search(thinker, state, master_in_race(thinker, state), time, &random);
    }
    return master_move(thinker, state, opponent, &random);
}

Move thinker_move(const Thinker *thinker, const State *state, Level level)
{
    return move_against(thinker, state, level, OPPONENT_PERFECT);
}

Move thinker_move_against_person(const Thinker *thinker, const State *state, Level level)
{
    return move_against(thinker, state, level, OPPONENT_PERSON);
}

/* ---- Any grade ---- */

enum { EXPERT_NODES_MIN = 12000 };

static Skill expert(const Strategy *strategy, const State *state)
{
    Skill skill = strategy->skill(state, LEVEL_HARD);
    skill.depth += 3;
    skill.nodes = skill.nodes * 3 > EXPERT_NODES_MIN ? skill.nodes * 3 : EXPERT_NODES_MIN;
    skill.noise /= 3;
    return skill;
}

/* Every GRADE_STEP there is a player of fixed skill: `beginner`, `easy`, `medium`, `hard` and an
 * expert. A grade between two of them makes some moves as one and some as the other, as a person
 * looks further on some moves than on others. */
Move thinker_move_at_grade(const Thinker *thinker, const State *state, int grade)
{
    assert(grade >= GRADE_MIN && grade <= GRADE_MAX);

    /* Inverted, so that this draw is not the one that the search makes next. */
    Random random = {~thinker_random(thinker, state).state};
    int whole = (grade + random_below(&random, GRADE_STEP)) / GRADE_STEP * GRADE_STEP;

    const Strategy *strategy = thinker->game->strategy;
    if (whole == GRADE_MAX)
        return thinker_search(thinker, state, expert(strategy, state));
    return thinker_move(thinker, state, (Level)(whole / GRADE_STEP));
}

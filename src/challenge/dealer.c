/* The dealer has two fallible players play game after game, and looks through each from its end
 * backwards for a position that is a challenge of about the right rating, or a drill of about the
 * right depth. A person's own games are looked through for their blunders. */
#include "challenge/dealer.h"

#include <stdlib.h>

#include "assess.h"
#include "base/bits.h"

enum {
    DEAL_NODES = 350000,                /* then the nearest so far is dealt */
    MARGIN_DEAL_NODES = 4 * DEAL_NODES, /* where the game is for points, a node costs far less */
    HOPELESS_NODES = 20 * DEAL_NODES,
    DRILL_PATIENCE = 8, /* budgets, before a topic is given up */
    POSITION_NODES = 40000,
    NODES_FOR_A_MOVE = 10, /* of a game, beside those that it searches */
    NEAR_ENOUGH = 8,       /* within an eighth of the span from `easy` to `master` */
    TOLERANCE_MIN = 65,    /* in rating points, as is the next */
    REPEAT_PENALTY = 10000,
    GAME_MOVES_MAX = 256,
    DRILL_BLIND_PLIES = 10,
};

typedef struct {
    int count;
    State at[GAME_MOVES_MAX];
} Playout;

typedef struct {
    const DealRequest *request;
    Prover prover;
    Random random;
    uint64_t budget; /* of nodes */
    int tolerance;
    Challenge best; /* has no game until one is found */
    int best_miss;
    int drills_found;
} Dealer;

void recent_add(Recent *recent, const State *state)
{
    recent->at[recent->count++ % RECENT_MAX] = *state;
}

static bool recent_has(const Recent *recent, const State *state)
{
    for (int i = 0; i < min(recent->count, RECENT_MAX); i++) {
        if (state_equal(&recent->at[i], state))
            return true;
    }
    return false;
}

static Move any_move(const Rules *rules, const State *state, Random *random)
{
    MoveList moves;
    rules->moves(state, &moves);
    return moves.at[random_below(random, moves.count)];
}

/* The move that looks best, give or take `noise`. A careful player looks at the replies too. */
static Move fallible_move(Dealer *dealer, const State *state, bool careful, int noise)
{
    const Game *game = dealer->request->game;
    const Heuristic *heuristic = game->strategy->heuristic;
    MoveList moves;
    if (careful && heuristic->candidates)
        heuristic->candidates(state, &moves);
    else
        game->rules->moves(state, &moves);
    dealer->prover.nodes += NODES_FOR_A_MOVE;
    Move best = moves.at[0];
    int best_score = -2 * GLANCE_MAX;
    for (int i = 0; i < moves.count; i++) {
        int score = prover_glance(&dealer->prover, state, moves.at[i], 0, -GLANCE_MAX) +
                    random_below(&dealer->random, noise + 1);
        if (score > best_score) {
            best_score = score;
            best = moves.at[i];
        }
    }
    return best;
}

/* The fairest opening leads to closer games. */
static Choices with_fair_opening(const Game *game, Choices variant)
{
    OptionTable options = game->rules->options;
    int index = options_find(options, OPTION_OPENING_KEY);
    if (index >= 0 && options.at[index].fairest)
        variant.at[index] = (uint8_t)options.at[index].fairest(&variant);
    return variant;
}

static void play_game(Dealer *dealer, Playout *playout)
{
    /* A careless move ends a game too simply for a hard challenge to arise. */
    enum { CARELESS_ONE_IN = 12, CAREFUL_FROM_RATING = 1000 };
    const Game *game = dealer->request->game;
    const Rules *rules = game->rules;
    Random *random = &dealer->random;
    Choices variant = with_fair_opening(game, dealer->request->variant);
    State state = rules->start(&variant);
    MoveList opening = {0};
    if (game->strategy->deal_opening)
        game->strategy->deal_opening(&variant, random, &opening);
    state = rules_after_line(rules, state, &opening);

    int blind_plies = opening.count > 0 ? 0 : SEATS + random_below(random, SEATS + 1);
    if (dealer->request->topic) /* or the games that last long enough are much alike */
        blind_plies += random_below(random, DRILL_BLIND_PLIES);
    Level level = (Level)(LEVEL_EASY + random_below(random, LEVEL_MASTER - LEVEL_EASY));
    int noise = game->strategy->skill(&state, level).noise;
    for (int ply = 0; ply < GAME_MOVES_MAX && !rules_finished(rules, &state); ply++) {
        if (ply >= SEATS) /* the first few are much the same in every game */
            playout->at[playout->count++] = state;
        bool careful = dealer->request->rating >= CAREFUL_FROM_RATING ||
                       random_below(random, CARELESS_ONE_IN) != 0;
        bool blind = !rules_have_value(rules, &state) || ply < blind_plies;
        rules->apply(&state,
                     blind ? any_move(rules, &state, random)
                           : fallible_move(dealer, &state, careful, noise),
                     NULL);
    }
}

/* The boards of a shortest solution, from an easy shuffle that has been stirred a little more. */
static void play_solitaire(Dealer *dealer, Playout *playout)
{
    enum { STIRRING = 10 };
    const DealRequest *request = dealer->request;
    const Rules *rules = request->game->rules;
    Prover *prover = &dealer->prover;
    State state =
        request->game->strategy->shuffle->deal(&request->variant, LEVEL_EASY, &dealer->random);
    prover_allow(prover, POSITION_NODES);
    prover->nodes += POSITION_NODES / 10;
    for (int i = 0; i < STIRRING && prover_shortest(prover, &state) < SOLVE_MOVES_MAX; i++) {
        State next = rules_after(rules, &state, any_move(rules, &state, &dealer->random));
        if (prover_shortest(prover, &next) > prover_shortest(prover, &state))
            state = next;
    }
    while (!rules_finished(rules, &state)) {
        State next = rules_after(rules, &state, any_move(rules, &state, &dealer->random));
        if (prover_shortest(prover, &next) < prover_shortest(prover, &state)) {
            playout->at[playout->count++] = state;
            state = next;
        }
    }
}

/* A longer win than this allows would be rated too high anyway. Some rules seldom give an ending
 * with a clear gap, so in the end any will do. */
static Standard standard_of(const Dealer *dealer)
{
    enum { WIN_IN_THREE = 700, FOR_TWO_MORE = 200 }; /* in rating points */
    int longest = 3 + (dealer->request->rating - WIN_IN_THREE) / FOR_TWO_MORE * 2;
    return (Standard){clamp(longest, 3, WIN_MOVES_MAX),
                      dealer->prover.nodes < dealer->budget / 2 ? CLEAR_GAP : 1, DRAW_NODES};
}

/* How far it is from what was asked for, in rating points. */
static int miss_of(const DealRequest *request, const Challenge *challenge)
{
    enum { CLOSE_MARGIN = 8, FOR_A_POINT = 15 }; /* an ending that is won anyway is duller */
    enum { TACTICS_FROM_RATING = 900, FOR_NO_TACTIC = 200 };
    int miss = abs(challenge->rating - request->rating);
    const Motif *theme = challenge_theme(challenge);
    if (request->rating >= TACTICS_FROM_RATING && theme && theme->quiet)
        miss += FOR_NO_TACTIC;
    if (challenge_goal(challenge) == GOAL_MARGIN)
        miss += FOR_A_POINT * max(0, challenge->value.low - CLOSE_MARGIN);
    return recent_has(&request->recent, &challenge->start) ? miss + REPEAT_PENALTY : miss;
}

static bool is_done(const Dealer *dealer)
{
    enum { DRILLS_ENOUGH = 40 }; /* to choose among, where none is just what was asked for */
    if (!dealer->best.game)
        return dealer->prover.nodes >=
               (dealer->request->topic ? DRILL_PATIENCE * dealer->budget : HOPELESS_NODES);
    return dealer->best_miss <= dealer->tolerance || dealer->prover.nodes >= dealer->budget ||
           dealer->drills_found >= DRILLS_ENOUGH;
}

static void offer(Dealer *dealer, const Challenge *challenge, int miss)
{
    if (!dealer->best.game || miss < dealer->best_miss) {
        dealer->best = *challenge;
        dealer->best_miss = miss;
    }
}

/* False if it could be misread, or if the solver would sit on the far side, so that the board
 * turned round between deals. */
static bool begin_challenge(const DealRequest *request, const State *start, Challenge *challenge)
{
    *challenge = (Challenge){.game = request->game,
                             .variant = game_rule_set(request->game, request->variant),
                             .start = *start,
                             .topic = request->topic};
    bool (*is_mistakable)(const State *) = request->game->strategy->is_mistakable;
    if (is_mistakable && is_mistakable(start))
        return false;
    return !request->game->view->sides || challenge_seat(challenge) == 0;
}

/* Positions only get harder to prove on the way back, so a few that are too hard end the game. */
static void look_through(Dealer *dealer, const Playout *playout)
{
    const DealRequest *request = dealer->request;
    Prover *prover = &dealer->prover;
    uint64_t enough = prover->nodes + POSITION_NODES;
    int skipped = random_below(&dealer->random, 3); /* or the last move would be the usual find */
    for (int i = playout->count - 1 - skipped; i >= 0; i--) {
        Challenge challenge;
        if (!begin_challenge(request, &playout->at[i], &challenge))
            continue;
        prover_allow(prover, POSITION_NODES);
        if (challenge_assess(prover, standard_of(dealer), &challenge)) {
            offer(dealer, &challenge, miss_of(request, &challenge));
            if (challenge.rating > request->rating + 3 * dealer->tolerance)
                return;
        }
        if (is_done(dealer) || prover->nodes >= enough)
            return;
    }
}

/* ---- Drills ---- */

/* A drill misses by FOR_A_DEPTH for each move that it is too deep or too shallow, and by 1 for each
 * move that it comes earlier or later in its game than its rank wants: a full board hides more. */
enum { FOR_A_DEPTH = 100, MOVES_A_RANK = 7 };

int drill_rank_of(Level level)
{
    int steps = max(0, (int)level - LEVEL_EASY);
    return (2 * steps * (DRILL_RANKS - 1) + 3) / (2 * (LEVEL_MASTER - LEVEL_EASY));
}

void deal_request_drill(DealRequest *request, const Topic *topic, int rank)
{
    int easy = challenge_rating_of(request->game, &request->variant, LEVEL_EASY);
    int master = challenge_rating_of(request->game, &request->variant, LEVEL_MASTER);
    request->topic = topic;
    request->rank = rank % DRILL_RANKS;
    request->rating = easy + (master - easy) * request->rank / (DRILL_RANKS - 1);
}

static int depth_wanted(const DealRequest *request)
{
    const Topic *topic = request->topic;
    int span = topic->depths.most - topic->depths.least;
    return topic->depths.least + (span * request->rank + 1) / (DRILL_RANKS - 1);
}

/* Boards that grow ever further from a solitaire's goal. The first step of a method is undone
 * last, so the walk is longer than any drill. */
static void walk_from_goal(Dealer *dealer, Playout *playout)
{
    enum { NODES_FOR_A_BOARD = 100 };
    const Rules *rules = dealer->request->game->rules;
    play_solitaire(dealer, playout);
    State state = playout->at[playout->count - 1];
    State before = state;
    for (playout->count = 0; playout->count < SOLVE_MOVES_MAX - 1;) {
        State next = rules_after(rules, &state, any_move(rules, &state, &dealer->random));
        if (rules_finished(rules, &next) || state_equal(&next, &before))
            continue;
        playout->at[playout->count++] = before = state;
        state = next;
        dealer->prover.nodes += NODES_FOR_A_BOARD;
    }
}

/* Ever smaller, as if they were the end of a game. */
static void scatter_endings(Dealer *dealer, Playout *playout)
{
    enum { PIECES_MOST = 19, PIECES_LEAST = 5 };
    const Game *game = dealer->request->game;
    Choices variant = game_rule_set(game, dealer->request->variant);
    State start = game->rules->start(&variant);
    for (int halves = 2 * PIECES_MOST; halves >= 2 * PIECES_LEAST; halves--)
        playout->at[playout->count++] =
            game->strategy->scatter(&start, halves / 2, &dealer->random);
    dealer->prover.nodes += (uint64_t)playout->count * NODES_FOR_A_MOVE;
}

static void look_for_drills(Dealer *dealer, const Playout *playout)
{
    enum { DRILL_NODES = 12000, SHORT_DRAW_NODES = 1500, DEFENCE_WIN_MAX = 9, TOO_HARD_MAX = 2 };
    const DealRequest *request = dealer->request;
    const Topic *topic = request->topic;
    Prover *prover = &dealer->prover;
    int wanted = depth_wanted(request);
    Standard standard = {topic->kind == DRILL_WHOLE ? 2 * topic->depths.most - 1 : DEFENCE_WIN_MAX,
                         1, SHORT_DRAW_NODES};
    int too_hard = 0;
    for (int i = playout->count - 1; i >= 0 && too_hard < TOO_HARD_MAX && !is_done(dealer); i--) {
        Challenge drill;
        if (!begin_challenge(request, &playout->at[i], &drill) || !drill_may_be(prover, &drill))
            continue;
        prover_allow(prover, DRILL_NODES);
        int depth = challenge_assess(prover, standard, &drill) ? drill_settle(prover, &drill) : 0;
        if (prover->spent)
            too_hard++;
        if (depth == 0 || prover->spent)
            continue;
        int fullness = request->game->strategy->scatter ? playout->count - 1 - i : i;
        int miss = FOR_A_DEPTH * abs(depth - wanted) +
                   min(abs(fullness - MOVES_A_RANK * request->rank), FOR_A_DEPTH - 1);
        bool is_repeat = recent_has(&request->recent, &drill.start);
        offer(dealer, &drill, is_repeat ? miss + REPEAT_PENALTY : miss);
        if (depth == wanted && !is_repeat)
            dealer->drills_found++;
    }
}

/* ---- Dealing ---- */

bool dealer_deal(const DealRequest *request, const atomic_bool *cancel, Challenge *challenge)
{
    const Game *game = request->game;
    int range = challenge_rating_of(game, &request->variant, LEVEL_MASTER) -
                challenge_rating_of(game, &request->variant, LEVEL_EASY);
    Dealer dealer = {
        .request = request,
        .prover = prover_new(game),
        .random = {bits_hash(bits_mix(request->seed) + (uint64_t)request->rating, game->id,
                             strlen(game->id))},
        .budget = game->rules->margin ? MARGIN_DEAL_NODES : DEAL_NODES,
        .tolerance = max(range / NEAR_ENOUGH, TOLERANCE_MIN),
    };
    if (request->topic)
        dealer.tolerance = MOVES_A_RANK;
    while (!is_done(&dealer) && !(cancel && atomic_load(cancel))) {
        Playout playout;
        playout.count = 0;
        if (request->topic && game->strategy->scatter)
            scatter_endings(&dealer, &playout);
        else if (!game_is_shuffled(game))
            play_game(&dealer, &playout);
        else if (request->topic)
            walk_from_goal(&dealer, &playout);
        else
            play_solitaire(&dealer, &playout);
        if (request->topic)
            look_for_drills(&dealer, &playout);
        else
            look_through(&dealer, &playout);
    }
    prover_free(&dealer.prover);
    *challenge = dealer.best;
    challenge->level = challenge_level_of(game, &request->variant, request->rating);
    return is_done(&dealer) && dealer.best.game;
}

void deal_request_advance(DealRequest *request, const Challenge *dealt)
{
    recent_add(&request->recent, &dealt->start);
    request->seed = bits_mix(request->seed + 1);
}

uint64_t dealer_seed_of_day(Day day)
{
    Phrase date = day_text(day);
    return bits_hash(0, date.text, strlen(date.text));
}

DealRequest deal_request_of_day(const Game *game, Day day)
{
    Choices variant = options_presets(game->rules->options);
    return (DealRequest){.game = game,
                         .variant = variant,
                         .rating = challenge_rating_of(game, &variant, LEVEL_MEDIUM),
                         .seed = dealer_seed_of_day(day)};
}

/* ---- A person's own blunders ---- */

enum {
    BLUNDERS_NODES = 80000, /* for a whole game */
    BLUNDER_NODES = 15000,
    WIN_HORIZON = 7, /* a longer win is too much to ask of a person in mid-game */
    WIN_LEEWAY = 4,  /* a move that only puts a win off by so much is no blunder */
};

/* Whether the position is a challenge like those that are dealt, and `played` threw it away. */
static bool prove_blunder(Prover *prover, Move played, Challenge *challenge)
{
    prover_allow(prover, BLUNDER_NODES);
    if (!challenge_assess(prover, (Standard){WIN_HORIZON, CLEAR_GAP, DRAW_NODES}, challenge) ||
        played == challenge->line.at[0])
        return false;
    if (challenge_goal(challenge) != GOAL_WIN)
        return true;
    int later = value_moves(challenge->value) + WIN_LEEWAY;
    prover_allow(prover, BLUNDER_NODES);
    return !prover_reaches_by(prover, &challenge->start, played, challenge_seat(challenge),
                              later) &&
           !prover->spent;
}

int blunders_find(const Play *play, int seat, Challenge found[BLUNDERS_MAX])
{
    const Game *game = play->setup.game;
    if (game_seeks_shortest(game)) /* nothing is lost there but time */
        return 0;
    Prover prover = prover_new(game);
    int count = 0;
    for (int ply = play->now; ply > max(play->dealt, play->given) && count < BLUNDERS_MAX; ply--) {
        Move played = play->plies[ply].move;
        Challenge challenge = {.game = game,
                               .variant = game_rule_set(game, play->setup.variant),
                               .start = play->plies[ply - 1].state};
        if (played == MOVE_NEXT_ROUND || play_mover(play, ply) != seat ||
            !rules_have_value(game->rules, &challenge.start))
            continue;
        if (prover.nodes < BLUNDERS_NODES && prove_blunder(&prover, played, &challenge))
            found[count++] = challenge;
    }
    prover_free(&prover);
    return count;
}

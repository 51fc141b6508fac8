#include "ai/mancala.h"
#include "base/language.h"
#include "congklak.h"

/* In minimax's units. */
enum { BANKED_SEED = SCORE_POINT, OWN_SIDE_SEED = 6 };

/* The levels keep the first, on which their ratings rest. The second fits proved values best. */
enum { TO_MOVE_SEED = 8, TO_MOVE_SEED_FITTED = 22 };

/* Seeds on one's own side tend to be banked in the end, and having the move is worth a share of
 * all that are left. In the race neither player has the move to themselves. */
static int evaluate_with(const State *state, int to_move_seed)
{
    PitBoard board = pits_of(state);
    int own = pits_side(&board, board.seat);
    int other = pits_side(&board, !board.seat);
    int initiative = pits_in_race(&board) ? 0 : to_move_seed * (own + other);
    return BANKED_SEED * pits_lead(&board, board.seat) + OWN_SIDE_SEED * (own - other) + initiative;
}

static int evaluate(const State *state)
{
    return evaluate_with(state, TO_MOVE_SEED);
}

static int evaluate_fitted(const State *state)
{
    return evaluate_with(state, TO_MOVE_SEED_FITTED);
}

static const Heuristic HEURISTIC = {.evaluate = evaluate};

static int evaluate_kalah(const State *state)
{
    PitBoard board = pits_of(state);
    return kalah_estimate(&board, BANKED_SEED);
}

/* What a player would choose without knowing the other's choice: a hole that ends in the store, or
 * else on the most seeds. */
static Move blind_choice(const PitBoard *board, const MoveList *moves)
{
    Move best = moves->at[0];
    int most = -1;
    for (int i = 0; i < moves->count; i++) {
        int landing = handful_landing(board, pits_hole(board->seat, moves->at[i]));
        if (pits_is_store(landing))
            return moves->at[i];
        if (board->seeds[landing] > most) {
            most = board->seeds[landing];
            best = moves->at[i];
        }
    }
    return best;
}

/* The nearest to the store first. Where both choose, minimax would let seat 1 answer seat 0's
 * secret and so favour it, so each is given just one choice. */
static void candidates(const State *state, MoveList *moves)
{
    PitBoard board = pits_of(state);
    MoveList from_left;
    pits_moves(&board, &from_left);
    moves->count = from_left.count;
    for (int i = 0; i < moves->count; i++)
        moves->at[i] = from_left.at[board.seat == 0 ? moves->count - 1 - i : i];
    if (pits_both_choose(&board)) {
        moves->at[0] = blind_choice(&board, moves);
        moves->count = 1;
    }
}

static const Heuristic *best_heuristic(const State *state)
{
    static const Heuristic WITH_RELAYS = {.evaluate = evaluate_fitted, .candidates = candidates};
    static const Heuristic FOR_KALAH = {.evaluate = evaluate_kalah, .candidates = candidates};
    return pits_of(state).sowing == SOWING_KALAH ? &FOR_KALAH : &WITH_RELAYS;
}

/* With relays, a lead is the less safe the more seeds are still in play, and least of all in the
 * race. Kalah's estimate is about as good at every stage. */
static int chance_scale(const State *state)
{
    enum { KALAH_SCALE = 70, SEED_IN_PLAY = 4, SEED_IN_RACE = 10 };
    PitBoard board = pits_of(state);
    if (board.sowing == SOWING_KALAH)
        return KALAH_SCALE;
    return max(1, pits_in_play(&board)) * (pits_in_race(&board) ? SEED_IN_RACE : SEED_IN_PLAY);
}

/* The same hole, for a player who has changed seats. */
static int hole_turned(const PitBoard *board, int hole)
{
    int seat = !pits_owner(hole);
    if (pits_is_store(hole))
        return pits_store(seat);
    return pits_hole(seat, pits_columns(board) - 1 - pits_column(hole));
}

/* Outside the race, the board as it would be if the mover had seat 0. */
static State canonical(const State *state)
{
    const PitBoard board = pits_of(state);
    if (board.seat == 0 || pits_in_race(&board))
        return *state;
    PitBoard turned = {.absent = board.absent, .sowing = board.sowing};
    for (int hole = 0; hole < PITS_HOLES; hole++) {
        if (!pits_exists(&board, hole))
            continue;
        int image = hole_turned(&board, hole);
        turned.seeds[image] = board.seeds[hole];
        turned.burnt |= (HoleSet)(pits_is_burnt(&board, hole) << image);
        turned.ngacang |= (HoleSet)(pits_is_ngacang(&board, hole) << image);
    }
    return pits_state(&turned);
}

/* One long turn can decide a round, so a search of only a few moves is near to perfect. The levels
 * look less far than that, to leave each a step below the next. */
static Skill skill(const State *state, Level level)
{
    static const Skill SKILLS[LEVELS] = {
        [LEVEL_BEGINNER] = {.depth = 1, .overlooked = 78},
        [LEVEL_EASY] = {.depth = 1, .nodes = 100, .noise = 50 * BANKED_SEED},
        [LEVEL_MEDIUM] = {.depth = 1, .nodes = 100, .noise = 11 * BANKED_SEED},
        [LEVEL_HARD] = {.depth = 2, .nodes = 1000, .noise = 3 * BANKED_SEED},
        [LEVEL_MASTER] = {.noise = BANKED_SEED / 5},
    };
    /* Without relays a move does little, so it takes a longer look to be hard to beat. */
    if (level == LEVEL_HARD && pits_of(state).sowing == SOWING_KALAH)
        return (Skill){.depth = 4, .nodes = 4000, .noise = 3 * BANKED_SEED};
    return SKILLS[level];
}

static Solution solve(const State *state, Precision precision, Workspace *workspace, Budget *budget)
{
    PitBoard board = pits_of(state);
    if (pits_in_race(&board))
        return (Solution){.value = VALUE_UNKNOWN};
    return mancala_solve(&board, precision, workspace, budget);
}

/* The seeds that are still in play can move the margin no further than their number. */
static Reach foresee(const State *state, int seat, int target, MoveList *moves)
{
    (void)moves;
    PitBoard board = pits_of(state);
    int left = pits_in_play(&board);
    int lead = pits_lead(&board, seat);
    if (lead - left >= target)
        return REACH_YES;
    return lead + left < target ? REACH_NO : REACH_OPEN;
}

/* Under `lap` shots are rare, so endings are long and little hangs on any one move. */
static int hardest_challenge(const State *state)
{
    enum { WITH_LAPS = 1200 };
    return pits_of(state).sowing == SOWING_LAP ? WITH_LAPS : CHALLENGE_RATING_TOP;
}

static bool is_unopposed(const State *state, int seat)
{
    PitBoard board = pits_of(state);
    return pits_side(&board, !seat) == 0;
}

/* The last step is large, since one long turn can take most of what is left. */
static int seeds_given(const PitBoard *board, int step)
{
    enum { USUAL_SIDE = 49 };
    static const int OF_USUAL_SIDE[HANDICAP_MAX] = {7, 14, 25, 32, 44};
    return (pits_side(board, 0) * OF_USUAL_SIDE[step - 1] + USUAL_SIDE / 2) / USUAL_SIDE;
}

static Phrase gift(const State *start, int step)
{
    PitBoard board = pits_of(start);
    return phrase(tr("%d of the other side's seeds, already in the store"),
                  seeds_given(&board, step));
}

static void favour(State *start, int seat, int step)
{
    PitBoard board = pits_of(start);
    int columns = pits_columns(&board);
    int seeds = seeds_given(&board, step);
    for (int i = 0; i < seeds; i++) {
        int column = seat == 0 ? columns - 1 - i % columns : i % columns; /* as the giver sows */
        board.seeds[pits_hole(!seat, column)]--;
        board.seeds[pits_store(seat)]++;
    }
    *start = pits_state(&board);
}

static const Handicap HANDICAP = {HANDICAP_MAX, gift, .favour = favour};

const Strategy congklak_strategy = {
    .handicap = &HANDICAP,
    .heuristic = &HEURISTIC,
    .best_heuristic = best_heuristic,
    .chance_scale = chance_scale,
    .canonical = canonical,
    .skill = skill,
    .solve = solve,
    .foresee = foresee,
    .hardest_challenge = hardest_challenge,
    .idea = congklak_idea,
    .flaw = congklak_flaw,
    .topics = CONGKLAK_TOPICS,
    .scatter = congklak_scatter,
    .is_unopposed = is_unopposed,
};

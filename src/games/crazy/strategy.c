#include "ai/line_games.h"
#include "crazy.h"

static Skill skill(const State *state, Level level)
{
    static const Skill DROPPING[LEVELS] = {
        [LEVEL_BEGINNER] = {.depth = 1, .overlooked = 92},
        [LEVEL_EASY] = {.depth = 1, .nodes = 100, .noise = 900},
        [LEVEL_MEDIUM] = {.depth = 2, .nodes = 1000, .noise = 200},
        [LEVEL_HARD] = {.depth = 5, .nodes = 50000, .noise = 50},
        [LEVEL_MASTER] = {.noise = 12},
    };
    static const Skill PLACING[LEVELS] = {
        [LEVEL_BEGINNER] = {.depth = 1, .overlooked = 75},
        [LEVEL_EASY] = {.depth = 1, .nodes = 100, .noise = 1000},
        [LEVEL_MEDIUM] = {.depth = 1, .nodes = 100, .noise = 70},
        [LEVEL_HARD] = {.depth = 4, .nodes = 20000, .noise = 25},
        [LEVEL_MASTER] = {.noise = 4},
    };
    /* Longer lines are easy to block, so these must slip more often for anyone to beat them. */
    static const Skill LONG_LINES[LEVELS] = {
        [LEVEL_BEGINNER] = {.depth = 1, .overlooked = 92},
        [LEVEL_EASY] = {.depth = 1, .nodes = 100, .noise = 8000},
        [LEVEL_MEDIUM] = {.depth = 1, .nodes = 100, .noise = 250},
        [LEVEL_HARD] = {.depth = 2, .nodes = 20000, .noise = 110},
        [LEVEL_MASTER] = {.noise = 4},
    };
    const Layout *layout = layout_of(state);
    if (layout->gravity)
        return DROPPING[level];
    return layout->run > 4 ? LONG_LINES[level] : PLACING[level];
}

/* `free` and `eight` need no network, since the solver proves their positions in time. */
static const Heuristic *best_heuristic(const State *state)
{
    if (layout_of(state)->gravity)
        return &DROP_HEURISTIC;
    LayoutId id = lines_of(state).layout;
    return id == LAYOUT_FIVE || id == LAYOUT_EDGE ? &THREAT_HEURISTIC : &LINE_HEURISTIC;
}

/* Fitted to proved positions. A network learns the odds of its own quick play, and in perfect play
 * a lead counts for more. */
static int chance_scale(const State *state)
{
    LayoutId id = lines_of(state).layout;
    if (id == LAYOUT_FOUR)
        return 150;
    return id == LAYOUT_DROP || id == LAYOUT_EDGE ? 320 : 400;
}

static int hardest_challenge(const State *state)
{
    static const int RATINGS[LAYOUTS] = {
        [LAYOUT_FOUR] = 1500, [LAYOUT_DROP] = 1550, [LAYOUT_DROP_7X6] = 1750,
        [LAYOUT_FIVE] = 1400, [LAYOUT_EDGE] = 1200, [LAYOUT_EIGHT] = 700,
    };
    int rating = RATINGS[lines_of(state).layout];
    return rating > 0 ? rating : RATINGS[LAYOUT_DROP];
}

const Strategy crazy_strategy = {
    .heuristic = &LINE_HEURISTIC,
    .best_heuristic = best_heuristic,
    .chance_scale = chance_scale,
    .canonical = line_canonical,
    .skill = skill,
    .solve = line_solve,
    .idea = line_idea,
    .flaw = line_flaw,
    .is_mistakable = crazy_is_mistakable,
    .topics = LARGE_BOARD_TOPICS,
    .foresee = line_foresee,
    .hardest_challenge = hardest_challenge,
    .reflex = line_reflex,
    .deal_opening = openings_deal,
    .handicap = &CRAZY_HANDICAP,
};

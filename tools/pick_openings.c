/* Picks the even openings of one of crazy symbol's rule sets, or of one size of `drop`, and prints
 * them for src/games/crazy/openings.inc. `make openings` runs it for each.
 *
 * Openings are drawn at random. One is kept if the solver has nothing against it, and if it
 * splits the points when `medium` plays itself and when `hard` does. All limits are in nodes. */
#include <stdio.h>
#include <stdlib.h>

#include "computer/thinker.h"
#include "games/crazy/crazy.h"
#include "notation/notation.h"

typedef enum {
    KEEP_DRAWS,     /* only proved draws */
    KEEP_UNDECIDED, /* draws, and what the solver cannot decide */
    KEEP_LONG_WINS, /* where every opening is won: the hardest wins, half of them for each side */
} Criterion;

typedef struct {
    const char *name;
    int moves, wanted;
    Criterion criterion;
    uint64_t proof_nodes;
} Recipe;

static const Recipe RECIPES[] = {
    {"free", 3, 32, KEEP_LONG_WINS, 1500000}, {"8x8", 4, 16, KEEP_UNDECIDED, 100000},
    {"7x6", 6, 20, KEEP_DRAWS, 1000000},      {"five", 4, 16, KEEP_UNDECIDED, 50000},
    {"edge", 3, 16, KEEP_UNDECIDED, 300000},  {"eight", 4, 16, KEEP_UNDECIDED, 50000},
};

typedef struct {
    Level level;
    int games;
    int margin; /* how far from 50% the starter's share may lie */
} Trial;

static const Trial MEDIUM_TRIAL = {LEVEL_MEDIUM, 48, 15};
static const Trial HARD_TRIAL = {LEVEL_HARD, 16, 25};

enum {
    TRIES_MAX = 20000,
    LONG_WIN = 12, /* moves of both sides */
    GLANCE_NODES = 5000,
    GLANCE_MARGIN = 25,
    DRIFT_MAX = 30, /* how far the kept openings' leanings may add up to one side */
};

typedef struct {
    Recipe recipe;
    Setup setup;
    Workspace workspace;
    Random random;
    State seen[TRIES_MAX];
    int seen_count;
    int kept;
    int wins_kept[SEATS];
    int drift[LEVELS];
} Picker;

static State after_moves(const Picker *picker, const MoveList *moves, int symmetry)
{
    State state = rules_after_line(&crazy_rules, picker->setup.start, moves);
    LineBoard board = lines_of(&state);
    LineBoard turned = lines_turn(&board, symmetry);
    return lines_state(&turned);
}

static MoveList random_opening(Picker *picker)
{
    MoveList opening = {0};
    State state = picker->setup.start;
    while (opening.count < picker->recipe.moves) {
        MoveList legal;
        crazy_rules.moves(&state, &legal);
        Move move = legal.at[random_below(&picker->random, legal.count)];
        opening.at[opening.count++] = move;
        crazy_rules.apply(&state, move, NULL);
    }
    return opening;
}

/* False if its position has been tried, in any orientation. */
static bool note_if_new(Picker *picker, const MoveList *opening)
{
    State state = after_moves(picker, opening, 0);
    State canonical = line_canonical(&state);
    for (int i = 0; i < picker->seen_count; i++) {
        if (state_equal(&canonical, &picker->seen[i]))
            return false;
    }
    picker->seen[picker->seen_count++] = canonical;
    return true;
}

/* How many percent more than half of the points the starter takes, between equals. */
static int leaning(Picker *picker, const MoveList *opening, Level level, int games)
{
    int symmetries = lines_symmetries(layout_of(&picker->setup.start));
    int half_points = 0;
    for (int game = 0; game < games; game++) {
        Thinker thinker = {.game = picker->setup.game,
                           .workspace = &picker->workspace,
                           .seed = random_next(&picker->random)};
        State state = after_moves(picker, opening, game % symmetries);
        while (!rules_finished(&crazy_rules, &state))
            crazy_rules.apply(&state, thinker_move(&thinker, &state, level), NULL);
        Status status = crazy_rules.status(&state);
        if (status.phase == PHASE_DRAW)
            half_points += 1;
        else if (status.seat == 0)
            half_points += 2;
    }
    return 50 * half_points / games - 50;
}

/* The seat that is proved to win, or NOBODY. */
static int proved_winner(const State *state, Value value)
{
    int mover = crazy_rules.status(state).seat;
    if (value_outcome(value) == OUTCOME_WIN)
        return mover;
    return value_outcome(value) == OUTCOME_LOSS ? !mover : NOBODY;
}

static bool meets_criterion(const Picker *picker, Value value, int winner)
{
    if (picker->recipe.criterion == KEEP_DRAWS)
        return value_outcome(value) == OUTCOME_DRAW;
    if (winner == NOBODY)
        return picker->recipe.criterion == KEEP_UNDECIDED || value_outcome(value) == OUTCOME_DRAW;
    return picker->recipe.criterion == KEEP_LONG_WINS && value_exact(value) &&
           value_moves(value) >= LONG_WIN &&
           picker->wins_kept[winner] < picker->recipe.wanted / SEATS;
}

static void print_opening(const Picker *picker, const MoveList *opening, Value value, int medium,
                          int hard)
{
    Phrase text = {""};
    for (int i = 0; i < opening->count; i++)
        phrase_join(&text, " ", crazy_rules.write_move(&picker->setup.start, opening->at[i]).text);
    printf("{\"%s\", \"%s\"}, /* %s, %d%%, %d%% */\n", picker->recipe.name, text.text,
           notation_value(value).text, 50 + medium, 50 + hard);
    fflush(stdout);
}

static Value prove(Picker *picker, const State *state, uint64_t nodes)
{
    Budget budget = budget_of_nodes(nodes, NULL);
    return prove_state(picker->setup.game, state, PRECISION_EXACT, &picker->workspace, &budget)
        .value;
}

/* A few games first, to be rid of the hopeless cheaply; then enough to judge by. */
static bool splits_points(Picker *picker, const MoveList *opening, const Trial *trial, int *lean)
{
    if (abs(leaning(picker, opening, trial->level, trial->games / 4)) > GLANCE_MARGIN)
        return false;
    *lean = leaning(picker, opening, trial->level, trial->games);
    return abs(*lean) <= trial->margin && abs(picker->drift[trial->level] + *lean) <= DRIFT_MAX;
}

/* The cheapest tests come first. */
static void try_opening(Picker *picker, const MoveList *opening)
{
    State state = after_moves(picker, opening, 0);
    Value value = prove(picker, &state, GLANCE_NODES);
    int winner = proved_winner(&state, value);
    if (winner != NOBODY && value_exact(value) && !meets_criterion(picker, value, winner))
        return;

    int medium = 0;
    int hard = 0;
    if (!splits_points(picker, opening, &MEDIUM_TRIAL, &medium) ||
        !splits_points(picker, opening, &HARD_TRIAL, &hard))
        return;

    value = prove(picker, &state, picker->recipe.proof_nodes);
    winner = proved_winner(&state, value);
    if (!meets_criterion(picker, value, winner))
        return;

    picker->kept++;
    picker->drift[LEVEL_MEDIUM] += medium;
    picker->drift[LEVEL_HARD] += hard;
    if (winner != NOBODY)
        picker->wins_kept[winner]++;
    print_opening(picker, opening, value, medium, hard);
}

/* For the sizes of `drop` that have no recipe of their own. */
static Recipe recipe_for_size(const char *name, const Layout *layout)
{
    enum { WANTED = 8, SMALL_CELLS = 32 };
    if (!openings_are_draws(layout))
        return (Recipe){name, 4, WANTED, KEEP_UNDECIDED, 100000};
    return (Recipe){name, bits_count(layout->cells) > SMALL_CELLS ? 6 : 4, WANTED, KEEP_DRAWS,
                    1000000};
}

static bool prepare(Picker *picker, const char *name)
{
    Phrase why;
    Setup *setup = &picker->setup;
    *setup = setup_new(catalog_find("crazy", &why));
    bool is_size = setup_set(setup, "size", name, &why);
    if (!setup_set(setup, "rules", is_size ? "drop" : name, &why))
        return false;
    setup->start = crazy_rules.start(&setup->variant);
    picker->recipe = recipe_for_size(name, layout_of(&setup->start));
    for (int i = 0; i < COUNT(RECIPES); i++) {
        if (strcmp(RECIPES[i].name, name) == 0)
            picker->recipe = RECIPES[i];
    }
    return true;
}

int main(int argc, char **argv)
{
    static Picker picker;
    if (argc != 2 || !prepare(&picker, argv[1])) {
        fputs("usage: pick_openings free|five|edge|eight|WxH\n", stderr);
        return 2;
    }
    int tries = 0;
    for (; picker.kept < picker.recipe.wanted && tries < TRIES_MAX; tries++) {
        MoveList opening = random_opening(&picker);
        if (note_if_new(&picker, &opening))
            try_opening(&picker, &opening);
    }
    workspace_clear(&picker.workspace);
    fprintf(stderr, "%s: kept %d of %d\n", argv[1], picker.kept, tries);
    return picker.kept == picker.recipe.wanted ? 0 : 1;
}

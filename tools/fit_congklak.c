/* Fits the weights that order the congklak solver's search, and prints them for
 * src/ai/mancala/cost.c. docs/solver-congklak.md explains the method.
 *
 * Usage: fit_congklak [STEPS [plain]]
 *
 * It starts from the weights in use or, with `plain`, from a bare count of the seeds. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "ai/mancala/turns.h"
#include "base/random.h"

enum {
    WEIGHTS = STAGES * SEATS * TERMS,
    DEFAULT_STEPS = 20000,
    TRIAL_POSITIONS = 1000, /* never fitted to, and used to compare the result with the start */
    NODES_MAX = 100000,     /* a search is cut off here, and costs that much */
    NODES_FLOOR = 200,      /* added to every cost, so that trivial searches count for little */
};

static const double FIRST_RATE = 0.5;

/* From a game of random moves under any rule set, with 10 to 70 seeds in play. */
static PitBoard random_position(Random *random)
{
    for (;;) {
        PitBoard board = pits_start((Sowing)random_below(random, SOWING_DAKON + 1), 7, 7);
        int most = 10 + random_below(random, 61);
        while (pits_in_play(&board) > most) {
            MoveList moves;
            pits_moves(&board, &moves);
            pits_apply(&board, moves.at[random_below(random, moves.count)], NULL);
        }
        if (pits_in_play(&board) >= 10)
            return board;
    }
}

/* The logarithm of the nodes that an exact solve takes, from an empty table. */
static double log_nodes(const PitBoard *board, const CostWeights *weights)
{
    MancalaSettings settings = mancala_usual_settings(board);
    settings.weights = weights;
    Workspace workspace = {0};
    Budget budget = budget_of_nodes(NODES_MAX, NULL);
    mancala_solve_with(settings, board, PRECISION_EXACT, &workspace, &budget);
    workspace_clear(&workspace);
    return log((double)budget.nodes + NODES_FLOOR);
}

static double trial_nodes(const CostWeights *weights)
{
    Random random = {1};
    double sum = 0;
    for (int i = 0; i < TRIAL_POSITIONS; i++) {
        PitBoard board = random_position(&random);
        sum += log_nodes(&board, weights);
    }
    return exp(sum / TRIAL_POSITIONS);
}

static int16_t *weight_at(CostWeights *weights, int index)
{
    return &weights->of[index / (SEATS * TERMS)][index / TERMS % SEATS][index % TERMS];
}

/* A term that counts many times in a position is nudged less. */
static double nudge_size(int index)
{
    switch (index % TERMS) {
    case TERM_SEED:
    case TERM_IDLE_FAR:
        return 1;
    case TERM_EMPTY_FAR:
    case TERM_EXACT_FAR:
    case TERM_PAST_FAR:
        return 4;
    default:
        return 8;
    }
}

static CostWeights rounded(const double point[WEIGHTS], const double nudge[WEIGHTS], int sign)
{
    CostWeights weights;
    for (int i = 0; i < WEIGHTS; i++)
        *weight_at(&weights, i) = (int16_t)lround(point[i] + sign * nudge[i]);
    return weights;
}

static CostWeights fit(CostWeights start, long steps)
{
    Random random = {2};
    double point[WEIGHTS];
    double nudge[WEIGHTS] = {0};
    for (int i = 0; i < WEIGHTS; i++)
        point[i] = *weight_at(&start, i);
    for (long step = 0; step < steps; step++) {
        for (int i = 0; i < WEIGHTS; i++)
            nudge[i] = random_below(&random, 2) ? nudge_size(i) : -nudge_size(i);
        PitBoard board = random_position(&random);
        CostWeights ahead = rounded(point, nudge, 1);
        CostWeights behind = rounded(point, nudge, -1);
        double gain = log_nodes(&board, &behind) - log_nodes(&board, &ahead);
        double rate = FIRST_RATE * (double)(steps - step) / (double)steps;
        for (int i = 0; i < WEIGHTS; i++)
            point[i] += rate * gain * nudge[i];
    }
    return rounded(point, nudge, 0);
}

static void print_weights(const CostWeights *weights)
{
    puts("const CostWeights MANCALA_WEIGHTS = {{");
    for (TurnStage stage = 0; stage < STAGES; stage++) {
        for (int side = 0; side < SEATS; side++) {
            printf(side == 0 ? "    {{" : "     {");
            for (CostTerm term = 0; term < TERMS; term++)
                printf(term == 0 ? "%d" : ", %d", weights->of[stage][side][term]);
            puts(side == 0 ? "}," : "}},");
        }
    }
    puts("}};");
}

int main(int argc, char **argv)
{
    long steps = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_STEPS;
    CostWeights start = MANCALA_WEIGHTS;
    if (argc > 2 && strcmp(argv[2], "plain") == 0) {
        for (int i = 0; i < WEIGHTS; i++)
            *weight_at(&start, i) = i % TERMS == TERM_SEED ? COST_UNIT : 0;
    }
    CostWeights fitted = fit(start, steps);
    print_weights(&fitted);
    fprintf(stderr, "nodes, by geometric mean: %.0f at the start, %.0f fitted, %.0f in use\n",
            trial_nodes(&start), trial_nodes(&fitted), trial_nodes(&MANCALA_WEIGHTS));
    return EXIT_SUCCESS;
}

/* Fits the weights that order the drop solver's moves, and prints src/ai/drop/weights.inc.
 *
 * The weights start at zero and play 8x8 games against themselves, each until the solver proves who
 * wins. A proved position is fitted to its outcome. An earlier one is fitted to a blend of the
 * estimates that follow it and of that outcome, which is Sutton's TD(lambda). */
#include <math.h>
#include <stdio.h>

#include "ai/drop/features.h"
#include "ai/line_games.h"
#include "ai/network.h"
#include "games/game.h"

enum {
    GAMES = 12000,
    RANDOM_PLIES_MAX = 8,
    PROVABLE_FROM = 18, /* stones */
    PROOF_NODES = 1024,
    PROVED_PLIES = 4, /* a game goes on for so many proved positions */
    SLIP_ODDS = 12,   /* one move in so many is random, so that bad positions are met too */
};

static const Skill PLAYER = {.depth = 2, .noise = 60, .nodes = 1000};
static const double LAMBDA = 0.7, RATE = 0.06;

typedef struct {
    double weight;
    double squares; /* of its gradients so far, for Duchi, Hazan and Singer's AdaGrad */
} Parameter;

static Parameter parameters[SEATS][DROP_FEATURES];
static DropWeights rounded;

typedef struct {
    LineBoard board;
    Outcome outcome; /* unknown unless proved */
    bool slipped;    /* the move from here was random, so what follows says nothing of it */
} Sample;

static int evaluate(const State *state)
{
    LineBoard board = lines_of(state);
    return drop_weigh(drop_sides_of(&board), &rounded);
}

static Outcome prove(const LineBoard *board, Workspace *workspace)
{
    if (bits_count(lines_taken(board)) < PROVABLE_FROM)
        return OUTCOME_UNKNOWN;
    Budget budget = budget_of_nodes(PROOF_NODES, NULL);
    return value_outcome(drop_solve(board, PRECISION_OUTCOME, workspace, &budget).value);
}

static int play_game(const Rules *rules, Workspace *workspace, Random *random, Sample samples[])
{
    const Heuristic heuristic = {.evaluate = evaluate, .candidates = DROP_HEURISTIC.candidates};
    LineBoard board = lines_start(LAYOUT_DROP);
    int random_plies = random_below(random, RANDOM_PLIES_MAX + 1);
    int count = 0;
    for (int proved = 0; board.phase == PHASE_TURN && proved < PROVED_PLIES; count++) {
        Sample *sample = &samples[count];
        *sample = (Sample){board, prove(&board, workspace),
                           count < random_plies || random_below(random, SLIP_ODDS) == 0};
        if (sample->outcome != OUTCOME_UNKNOWN)
            proved++;

        State state = lines_state(&board);
        MoveList moves;
        heuristic.candidates(&state, &moves);
        Budget budget = budget_for(NEVER, NULL);
        Move move = sample->slipped
                        ? moves.at[random_below(random, moves.count)]
                        : minimax_choose(rules, &heuristic, &state, PLAYER, random, &budget);
        lines_apply(&board, move, NULL);
    }
    return count;
}

/* For the mover, with a draw as a half. */
static double fitted_chance(const LineBoard *board)
{
    return 1 / (1 + exp(-(double)drop_weigh(drop_sides_of(board), &rounded) / SCORE_PER_LOGIT));
}

/* One step of logistic regression. */
static void learn(const LineBoard *board, double target, double rate)
{
    DropSides sides = drop_sides_of(board);
    if (drop_play_forced_moves(&sides) != OUTCOME_UNKNOWN)
        return;
    DropFeatures features;
    drop_find_features(&sides, &features);
    double error = target - fitted_chance(board);
    if (sides.seat != board->seat)
        error = -error;
    for (int i = 0; i < DROP_FEATURES; i++) {
        Parameter *parameter = &parameters[sides.seat][i];
        double gradient = error * features.counts[i];
        parameter->squares += gradient * gradient;
        parameter->weight += rate * gradient / sqrt(parameter->squares + 1);
        rounded.of[sides.seat][i] = (int)lround(parameter->weight * SCORE_PER_LOGIT);
    }
}

static void learn_from_game(const Sample samples[], int count, double rate)
{
    static const double CHANCES[] = {[OUTCOME_LOSS] = 0, [OUTCOME_DRAW] = 0.5, [OUTCOME_WIN] = 1};
    double ahead = 0; /* the next position's worth, to its own mover */
    for (int i = count - 1; i >= 0; i--) {
        const Sample *sample = &samples[i];
        if (sample->outcome != OUTCOME_UNKNOWN) {
            ahead = CHANCES[sample->outcome];
            learn(&sample->board, ahead, rate);
        } else if (sample->slipped || i == count - 1) {
            ahead = fitted_chance(&sample->board);
        } else {
            learn(&sample->board, 1 - ahead, rate);
            ahead = LAMBDA * (1 - ahead) + (1 - LAMBDA) * fitted_chance(&sample->board);
        }
    }
}

static void print_weights(void)
{
    puts("/* Printed by `make fit-drop`, in the order of features.h. */");
    for (int seat = 0; seat < SEATS; seat++) {
        for (int i = 0; i < DROP_FEATURES; i++)
            printf("%s%d", i == 0 ? "{" : i % 16 == 0 ? ",\n " : ", ", rounded.of[seat][i]);
        puts("},");
    }
}

int main(void)
{
    Phrase why;
    const Rules *rules = catalog_find("crazy", &why)->rules;
    Workspace workspace = {.no_book = true};
    Random random = {1};
    for (int game = 0; game < GAMES; game++) {
        Sample samples[LINES_CELLS];
        int count = play_game(rules, &workspace, &random, samples);
        double remaining = 1 - (double)game / GAMES;
        learn_from_game(samples, count, RATE * fmin(1, 3 * remaining));
    }
    workspace_clear(&workspace);
    print_weights();
    return 0;
}

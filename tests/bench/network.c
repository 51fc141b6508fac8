/* What the network of `drop` gives a player on 8x8: chances that are right, the winning replies to
 * the first move, and a stronger `master`. */
#include <math.h>
#include <stdlib.h>

#include "ai/drop/features.h"
#include "ai/line_games.h"
#include "ai/network.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/reader.h"
#include "bench.h"
#include "computer/thinker.h"
#include "support/samples.h"

enum { REPLY_TIME = 1000, REPLY_SEEDS = 3, MATCH_GAMES = 60, MATCH_TIME = 300 };

static void print_speed(void)
{
    enum { RUNS = 1000000 };
    State state = sample_state("crazy rules=drop", "1,4,4,5,3,4,4,5,5,5,7,5");
    LineBoard board = lines_of(&state);
    Network network = network_embedded(&DROP_PLAN);
    NetworkInputs inputs;
    NetworkUnits units;
    double began = seconds_now();
    for (int i = 0; i < RUNS; i++)
        DROP_PLAN.show(&board, &inputs);
    double shown = seconds_now();
    for (int i = 0; i < RUNS; i++)
        network_run(&network, &inputs, &units);
    double run = seconds_now();
    for (int i = 0; i < RUNS; i++)
        network_run_portably(&network, &inputs, &units);
    printf("\nAn estimate: %.0f ns to find %d inputs, and %.0f ns to run, or %.0f ns portably\n",
           (shown - began) * 1e9 / RUNS, inputs.count, (run - shown) * 1e9 / RUNS,
           (seconds_now() - run) * 1e9 / RUNS);
}

/* Each line of the set is POSITION <tab> win, draw or loss. A draw has no winner to name. */
static bool print_outcomes(const char *path)
{
    Reader known = {.file = fopen(path, "r")};
    if (!known.file) {
        perror(path);
        return false;
    }
    setenv("SET", path, 1);
    TimedCommand child = timed_start("cut -f1 \"$SET\" | papan chances crazy --rules drop");
    Reader answers = {.file = child.out};
    int count = 0, decided = 0, right = 0;
    double squares = 0;
    for (const char *line, *answer;
         (line = reader_next(&known)) && (answer = reader_next(&answers)); count++) {
        double truth = strstr(line, "win") ? 1 : strstr(line, "draw") ? 0.5 : 0;
        double error = strtod(answer, NULL) / 100 - truth;
        squares += error * error;
        if (!strstr(line, "draw")) {
            decided++;
            right += fabs(error) < 0.5;
        }
    }
    bool well = timed_finish(&child).well;
    fclose(known.file);
    reader_free(&known);
    reader_free(&answers);
    printf("%d hard openings, in a second each: the winner right in %d of %d, Brier score %.3f\n",
           count, right, decided, squares / max(1, count));
    return well;
}

/* John Tromp proved that these replies win. */
static bool print_replies(void)
{
    static const int REPLIES[] = {4, 3, 4, 4, 5, 5, 6, 5};
    const Game *game = sample_setup("crazy").game;
    Workspace workspace = {0};
    int found = 0;
    for (int i = 0; i < COUNT(REPLIES) * REPLY_SEEDS; i++) {
        int first = i % COUNT(REPLIES);
        State state = sample_state("crazy rules=drop", phrase("%d", first + 1).text);
        Thinker thinker = {game, &workspace, .time = REPLY_TIME, .seed = (uint64_t)i};
        found += thinker_move(&thinker, &state, LEVEL_MASTER) + 1 == REPLIES[first];
    }
    workspace_clear(&workspace);
    printf("Tromp's reply to the first move: %d of %d\n", found, COUNT(REPLIES) * REPLY_SEEDS);
    return found == COUNT(REPLIES) * REPLY_SEEDS;
}

static int weigh(const State *state)
{
    LineBoard board = lines_of(state);
    DropPosition position = drop_position_of(&board);
    return drop_position_weigh(&position);
}

/* The weights that order the solver's moves are the estimate that `master` had in papan 1.1. */
static const Heuristic *by_weights(const State *state)
{
    static Heuristic heuristic;
    (void)state;
    heuristic = (Heuristic){.evaluate = weigh, .candidates = DROP_HEURISTIC.candidates};
    return &heuristic;
}

static Status play_out(const Game *const games[SEATS], State state, uint64_t seed)
{
    const Rules *rules = games[0]->rules;
    Workspace workspaces[SEATS] = {{0}};
    while (!rules_finished(rules, &state)) {
        int seat = rules->status(&state).seat;
        Thinker thinker = {games[seat], &workspaces[seat], .time = MATCH_TIME, .seed = seed};
        rules->apply(&state, thinker_move(&thinker, &state, LEVEL_MASTER), NULL);
    }
    for (int seat = 0; seat < SEATS; seat++)
        workspace_clear(&workspaces[seat]);
    return rules->status(&state);
}

static void print_match(void)
{
    Setup setup = sample_setup("crazy rules=drop opening=even");
    Strategy strategy = *setup.game->strategy;
    strategy.best_heuristic = by_weights;
    Game rival = *setup.game;
    rival.strategy = &strategy;

    int won = 0, drawn = 0;
    for (int number = 0; number < MATCH_GAMES; number++) {
        Random random = {(uint64_t)number / SEATS};
        MoveList opening;
        strategy.deal_opening(&setup.variant, &random, &opening);
        State state = rival.rules->start(&setup.variant);
        for (int i = 0; i < opening.count; i++)
            rival.rules->apply(&state, opening.at[i], NULL);
        int seat = number % SEATS;
        const Game *games[SEATS] = {&rival, &rival};
        games[seat] = setup.game;
        Status status = play_out(games, state, (uint64_t)number);
        won += status.phase == PHASE_WON && status.seat == seat;
        drawn += status.phase == PHASE_DRAW;
    }
    printf("master against itself without the network, at %d ms: %d won, %d drawn, %d lost, %d%%\n",
           MATCH_TIME, won, drawn, MATCH_GAMES - won - drawn,
           (100 * won + 50 * drawn) / MATCH_GAMES);
}

bool bench_network(const char *folder)
{
    print_speed();
    bool right = print_outcomes(path_join(folder, "outcomes8x8.tsv").text);
    right &= print_replies();
    print_match();
    return right;
}

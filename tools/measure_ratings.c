/* Measures ladders by the code of `papan match`, and prints the list that src/games/ladder.c
 * includes: each rule set on its usual board, and every other board that the list has already.
 * `make ratings` runs it.
 *
 * Each is played from its fairest opening. A match between neighbouring whole grades gives the gap
 * between them, and `medium` anchors the chain. The grade halfway between two is placed by its
 * matches against both. With the argument `beginner` or `master`, a ladder that is listed keeps all
 * but that end. */
#include <math.h>
#include <stdio.h>

#include "games/ladder.h"
#include "match/match.h"
#include "rating/gap.h"

/* Strong players think longest, so they play the fewest games. */
static const int GAMES_ABOVE[] = {400, 400, 120, 60}; /* by whole grade */

enum { MASTER_GAMES = 20, MASTER_TIME = 50 };

/* How far A is rated above B. One more draw is counted, so that a clean sweep stays finite. */
static double lead(Setup setup, Seat a, Seat b, int games)
{
    setup.seats.at[0] = a;
    setup.seats.at[1] = b;
    Match match = {.setup = setup, .games = games, .threads = 1, .fixed_grades = true};
    Score score = match_run(&match, NULL, NULL).by_player;
    return rating_gap(score_points(score, 0) + 0.5, games + 1).likeliest;
}

static Seat graded(int grade)
{
    return (Seat){.kind = SEAT_ADAPTIVE, .grade = grade};
}

/* Sets the two rungs above the grade `low`. Chance can turn a small gap round, so each is put at
 * least a point above the last. */
static void measure_step(const Setup *setup, int low, int rungs[])
{
    int games = GAMES_ABOVE[low / GRADE_STEP];
    Seat middle = graded(low + RUNG_SPACING);
    Seat high = graded(low + GRADE_STEP);
    double whole = fmax(2, lead(*setup, high, graded(low), games));
    double lower = fmax(1, lead(*setup, middle, graded(low), games / 2));
    double upper = fmax(1, lead(*setup, high, middle, games / 2));
    rungs[2] = rungs[0] + (int)lround(whole);
    rungs[1] =
        clamp(rungs[0] + (int)lround(whole * lower / (lower + upper)), rungs[0] + 1, rungs[2] - 1);
}

static Ladder measure_grades(const Setup *setup)
{
    Ladder ladder = {{0}, 0};
    for (int low = GRADE_MIN; low < GRADE_MAX; low += GRADE_STEP)
        measure_step(setup, low, &ladder.rungs[low / RUNG_SPACING]);
    int shift = RATING_OF_MEDIUM - ladder_rate_grade(&ladder, GRADE_MEDIUM);
    for (int rung = 0; rung < RUNGS; rung++)
        ladder.rungs[rung] += shift;
    return ladder;
}

static void measure_beginner(const Setup *setup, Ladder *ladder)
{
    int rungs[3] = {0};
    measure_step(setup, GRADE_MIN, rungs);
    ladder->rungs[0] = ladder->rungs[2] - rungs[2];
    ladder->rungs[1] = ladder->rungs[0] + rungs[1];
}

/* It has a twentieth of its usual time, so this is only a floor. */
static int measure_master(const Setup *setup, const Ladder *ladder)
{
    Seat master = {.kind = SEAT_LEVEL, .level = LEVEL_MASTER};
    double above = fmax(1, lead(*setup, master, graded(GRADE_MAX), MASTER_GAMES));
    return ladder_rate_grade(ladder, GRADE_MAX) + (int)lround(above);
}

typedef enum { MEASURE_ALL, MEASURE_BEGINNER, MEASURE_MASTER } Part;

static void print_ladder(const Setup *setup, Part part)
{
    const Ladder *listed = ladder_measured(setup->game, &setup->variant);
    if (!listed)
        part = MEASURE_ALL;
    Ladder ladder = part == MEASURE_ALL ? measure_grades(setup) : *listed;
    if (part == MEASURE_BEGINNER)
        measure_beginner(setup, &ladder);
    else
        ladder.master = measure_master(setup, &ladder);
    Phrase rungs = {""};
    for (int rung = 0; rung < RUNGS; rung++)
        phrase_join(&rungs, ", ", phrase("%d", ladder.rungs[rung]).text);
    printf("{\"%s\", {{%s}, %d}},\n", ladder_name(setup->game, &setup->variant).text, rungs.text,
           ladder.master);
    fflush(stdout);
}

/* One variant for each name that is to be listed. */
static bool is_to_be_measured(const Game *game, const Choices *variant)
{
    OptionTable options = game->rules->options;
    int opening = options_find(options, OPTION_OPENING_KEY);
    Choices played = game_rule_set(game, *variant);
    if (opening >= 0)
        options_make_fair(options, opening, &played);
    Choices usual = ladder_usual_board(game, variant);
    Phrase why;
    return options_check(options, variant, &why) && choices_equal(&played, variant) &&
           (ladder_measured(game, variant) ||
            strcmp(ladder_name(game, variant).text, ladder_name(game, &usual).text) == 0);
}

int main(int argc, char **argv)
{
    static const char *const PARTS[] = {"all", "beginner", "master"};
    int part = argc == 2 ? words_find(PARTS, COUNT(PARTS), argv[1]) : MEASURE_ALL;
    if (argc > 2 || part < 0) {
        fputs("usage: measure_ratings [beginner|master]\n", stderr);
        return 2;
    }
    puts("/* Written by `make ratings`: a rule set, every half step of grade, and `master`. */");
    for (int i = 0; i < catalog_count(); i++) {
        Setup setup = setup_new(catalog_game(i));
        if (!game_has_opponent(setup.game))
            continue;
        OptionTable options = setup.game->rules->options;
        setup.seed = 1;
        setup.time = MASTER_TIME;
        setup.variant = (Choices){{0}};
        do {
            if (is_to_be_measured(setup.game, &setup.variant))
                print_ladder(&setup, (Part)part);
        } while (options_next(options, &setup.variant));
    }
    return 0;
}

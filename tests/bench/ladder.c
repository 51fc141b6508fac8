/* Each level against the one below, over seeded random openings played from both sides. */
#include "bench.h"
#include "play/thinker.h"
#include "support/samples.h"

/* Beyond the levels: one who moves at random, and a beginner who looks one move ahead. */
enum { RANDOM_MOVER = LEVELS, BEGINNER };

enum { OPENING_MOVES = 4, OPENINGS = 200, MASTER_OPENINGS = 25, MASTER_TIME = 100 };

/* What a beginner sees in a move: points, a win, and whether the other side can then win. */
static int at_a_glance(const Rules *rules, const State *state, Move move)
{
    int seat = rules->status(state).seat;
    State after = rules_after(rules, state, move);
    if (rules->margin)
        return seat == 0 ? rules->margin(&after) : -rules->margin(&after);
    MoveList replies;
    rules->moves(&after, &replies);
    for (int i = 0; i < replies.count; i++) {
        State reply = rules_after(rules, &after, replies.at[i]);
        if (rules->status(&reply).phase == PHASE_WON)
            return -1;
    }
    return rules->status(&after).phase == PHASE_WON;
}

static Move choose(const Thinker *thinker, const State *state, int player, Random *random)
{
    const Rules *rules = thinker->game->rules;
    if (player < LEVELS)
        return thinker_move(thinker, state, (Level)player);
    MoveList moves;
    rules->moves(state, &moves);
    Move choice = MOVE_NONE;
    for (int i = 0, best = INT32_MIN, ties = 0; i < moves.count; i++) {
        int score = player == BEGINNER ? at_a_glance(rules, state, moves.at[i]) : 0;
        ties = score > best ? 1 : ties + (score == best);
        best = max(best, score);
        if (score == best && random_below(random, ties) == 0)
            choice = moves.at[i];
    }
    return choice;
}

/* The first player's share of the points, in percent. */
static double match(const Setup *setup, int first, int second)
{
    const Rules *rules = setup->game->rules;
    int games = 2 * (first == LEVEL_MASTER ? MASTER_OPENINGS : OPENINGS);
    int half_points = 0;
    Workspace workspace = {0};
    for (int game = 0; game < games; game++) {
        Random random = {(uint64_t)game / 2};
        Thinker thinker = {setup->game, &workspace, NULL, MASTER_TIME, (uint64_t)game};
        State state = setup->start;
        int seat = game % 2;
        for (int ply = 0; !rules_finished(rules, &state); ply++) {
            int player = ply < OPENING_MOVES                  ? RANDOM_MOVER
                         : rules->status(&state).seat == seat ? first
                                                              : second;
            rules->apply(&state, choose(&thinker, &state, player, &random), NULL);
        }
        Status status = rules->status(&state);
        half_points += status.phase == PHASE_DRAW ? 1 : 2 * (status.seat == seat);
    }
    workspace_clear(&workspace);
    return 50.0 * half_points / games;
}

bool bench_ladder(void)
{
    static const char *const SETUPS[] = {"congklak", "crazy rules=drop", "crazy rules=five"};
    static const struct {
        const char *name;
        int first, second;
        int at_least;
    } RUNGS[] = {
        {"easy - random", LEVEL_EASY, RANDOM_MOVER, 60},
        {"beginner - easy", BEGINNER, LEVEL_EASY, 20},
        {"medium - easy", LEVEL_MEDIUM, LEVEL_EASY, 60},
        {"hard - medium", LEVEL_HARD, LEVEL_MEDIUM, 60},
        {"master - hard", LEVEL_MASTER, LEVEL_HARD, 60},
    };
    bool climbs = true;
    printf("\n%-16s %9s %9s %9s\n", "Points", "congklak", "drop", "five");
    for (int i = 0; i < COUNT(RUNGS); i++) {
        printf("%-16s", RUNGS[i].name);
        for (int k = 0; k < COUNT(SETUPS); k++) {
            Setup setup = sample_setup(SETUPS[k]);
            double share = match(&setup, RUNGS[i].first, RUNGS[i].second);
            printf(" %8.0f%%", share);
            climbs &= share >= RUNGS[i].at_least;
        }
        putchar('\n');
    }
    return climbs;
}

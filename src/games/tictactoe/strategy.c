#include "ai/line_games.h"
#include "base/language.h"
#include "cells.h"

static MoveList cells_numbered(const char *numbers)
{
    MoveList cells = {0};
    for (; *numbers; numbers++)
        cells.at[cells.count++] = cell_numbered(*numbers - '0');
    return cells;
}

enum { RULE_WIN, RULE_BLOCK, RULE_CORNER, RULE_CENTRE, RULE_SIDE, RULES };

static const char *const RULE_CLAUSES[RULES] = {
    [RULE_WIN] = N_("win at once"),
    [RULE_BLOCK] = N_("block the opponent's win"),
    [RULE_CORNER] = N_("take a corner: 1, 7, 3, 9"),
    [RULE_CENTRE] = N_("take the centre"),
    [RULE_SIDE] = N_("take a side: 2, 4, 6, 8"),
};

static RuleBotChoice choose_by_rule(const State *state)
{
    LineBoard board = lines_of(state);
    MoveList all = cells_numbered("123456789");
    MoveList corners = cells_numbered("1739");
    MoveList centre = cells_numbered("5");
    MoveList sides = cells_numbered("2468");
    const Move moves[RULES] = {
        [RULE_WIN] = line_first_onto(&board, lines_threats(&board, board.seat), &all),
        [RULE_BLOCK] = line_first_onto(&board, lines_threats(&board, !board.seat), &all),
        [RULE_CORNER] = line_first_onto(&board, lines_playable(&board), &corners),
        [RULE_CENTRE] = line_first_onto(&board, lines_playable(&board), &centre),
        [RULE_SIDE] = line_first_onto(&board, lines_playable(&board), &sides),
    };
    int rule = RULE_WIN;
    while (rule < RULE_SIDE && moves[rule] == MOVE_NONE)
        rule++;
    return (RuleBotChoice){moves[rule], rule};
}

static const RuleBot RULE_BOT = {LEVEL_MEDIUM, RULE_CLAUSES, RULES, choose_by_rule};

static Move reflex(const State *state, Level level, Random *random)
{
    return level == RULE_BOT.level ? choose_by_rule(state).move : line_reflex(state, level, random);
}

static Skill skill(const State *state, Level level)
{
    (void)state;
    static const Skill SKILLS[LEVELS] = {
        [LEVEL_BEGINNER] = {.depth = 1, .overlooked = 75},
        [LEVEL_EASY] = {.depth = 1, .nodes = 100, .noise = 500},
        [LEVEL_HARD] = {.depth = 2, .nodes = 1000, .noise = 150},
    };
    return SKILLS[level];
}

static int hardest_challenge(const State *state)
{
    (void)state;
    enum { A_FORK_PREPARED = 1040 }; /* the board has room for nothing deeper */
    return A_FORK_PREPARED;
}

enum { STEP_START = 1, STEP_DRAW };

static Phrase gift(const State *start, int step)
{
    (void)start;
    return phrase("%s", step == STEP_START ? tr("the first move of every game")
                                           : tr("the first move, and a draw counts as a win"));
}

static const Handicap HANDICAP = {STEP_DRAW, gift, .starts_from = STEP_START,
                                  .gets_draw_from = STEP_DRAW};

const Strategy tictactoe_strategy = {
    .heuristic = &LINE_HEURISTIC,
    .canonical = line_canonical,
    .skill = skill,
    .solve = line_solve,
    .idea = line_idea,
    .flaw = line_flaw,
    .topics = SMALL_BOARD_TOPICS,
    .foresee = line_foresee,
    .hardest_challenge = hardest_challenge,
    .reflex = reflex,
    .handicap = &HANDICAP,
    .rule_bot = &RULE_BOT,
};

/* Turns yes-or-no questions into an exact value. */
#include "ai/line_games.h"

#include "book.h"
#include "search.h"

enum { FIRST_SHARE = 256, NO_WIN = UNLIMITED + 1, BEAMS = 3 };

/* Where a player's potential is higher than this, few games are drawn. */
enum { DRAWISH_POTENTIAL = 7 * POTENTIAL_ONE / 2 };

static const int BREADTHS[BEAMS] = {0, 2, 6};

/* What is known of one player's chances. */
typedef struct {
    int seat;
    int held;             /* it cannot win within this many moves; UNLIMITED if it never can */
    int enough;           /* it can within this many; NO_WIN until that is shown */
    int beam_held[BEAMS]; /* as `held`, for each of BREADTHS */
    Proof win;            /* the latest found */
    Move move;            /* for the side to move: the win, or else the defence that lasts `held` */
} Chances;

typedef struct {
    const LineBoard *board;
    ThreatSearch search;
    Precision precision;
    bool drawish; /* decides only how the effort is shared out */
} Solver;

static Move any_move(const LineBoard *board)
{
    uint64_t blocks = lines_threats(board, !board->seat);
    return (Move)bits_first(blocks ? blocks : lines_playable(board));
}

static bool wins(const Chances *chances)
{
    return chances->enough != NO_WIN;
}

static bool settled(const Solver *solver, const Chances *chances)
{
    if (solver->precision == PRECISION_OUTCOME && wins(chances))
        return true;
    return chances->held + 1 == chances->enough;
}

/* True if the defender holds. */
static bool ask(Solver *solver, Chances *chances, Limits limits)
{
    Proof proof = threat_search(&solver->search, solver->board, chances->seat, limits);
    if (solver->search.stopped)
        return false;
    if (proof.won) {
        chances->enough = limits.moves;
        chances->win = proof;
    } else if (limits.breadth == UNLIMITED) {
        chances->held = limits.moves;
    } else {
        return true;
    }
    if (proof.won == (chances->seat == solver->board->seat) && proof.move != MOVE_NONE)
        chances->move = proof.move;
    return !proof.won;
}

/* Lets the questions that follow spend `nodes` between them. */
static void allow_nodes(Solver *solver, uint64_t nodes)
{
    solver->search.pause_at = solver->search.budget->nodes + nodes;
}

static int moves_left(const LineBoard *board)
{
    return (bits_count(lines_playable(board)) + 1) / 2;
}

/* Deepens each beam. False once none of them could find a win, or a quicker one. */
static bool follow_beams(Solver *solver, Chances *chances, uint64_t share)
{
    bool more = false;
    for (int beam = 0; beam < BEAMS && !settled(solver, chances); beam++) {
        int most = min(chances->enough - 1, moves_left(solver->board));
        int *held = &chances->beam_held[beam];
        *held = max(*held, chances->held);
        allow_nodes(solver, share / BEAMS);
        while (*held < most && ask(solver, chances, (Limits){*held + 1, BREADTHS[beam]}))
            ++*held;
        more |= *held < most;
    }
    return more;
}

/* Any one question may be far too hard while another settles the matter, so they take turns. */
static void ask_about(Solver *solver, Chances *chances, uint64_t share)
{
    /* In quarters of `share`, by the precision and by whether the board looks drawish. */
    static const struct Quarters {
        uint64_t deepening, unlimited, beams;
    } QUARTERS[2][2] = {
        [PRECISION_EXACT] = {[false] = {4, 1, 2}, [true] = {4, 24, 2}},
        [PRECISION_OUTCOME] = {[false] = {2, 1, 6}, [true] = {1, 12, 6}},
    };
    struct Quarters quarters = QUARTERS[solver->precision][solver->drawish];

    allow_nodes(solver, wins(chances) ? share * 4 : share * quarters.deepening / 4);
    bool holds = true;
    while (holds && !settled(solver, chances))
        holds = ask(solver, chances, (Limits){chances->held + 1, UNLIMITED});
    if (!settled(solver, chances) && !wins(chances)) {
        allow_nodes(solver, share * quarters.unlimited / 4);
        ask(solver, chances, (Limits){UNLIMITED, UNLIMITED});
    }
    if (!settled(solver, chances))
        follow_beams(solver, chances, share * quarters.beams / 4);
}

static bool looks_drawish(const LineBoard *board)
{
    for (int seat = 0; seat < SEATS; seat++) {
        Goals goals;
        goals_of(&goals, board, seat);
        if (goals_potential(&goals) > DRAWISH_POTENTIAL)
            return false;
    }
    return true;
}

/* What a player's chances prove about the score, from that player's side. `first` is the number of
 * the player's next move among those of both sides: 1 for the mover, else 2. */
static Value value_of_chances(const Chances *chances, int first)
{
    if (chances->held == UNLIMITED)
        return value_between(SCALE_MOVES, -VALUE_LIMIT, 0);
    int high = value_win(first + 2 * chances->held).high;
    if (!wins(chances))
        return value_between(SCALE_MOVES, -VALUE_LIMIT, high);
    if (chances->enough == UNLIMITED)
        return value_between(SCALE_MOVES, 1, high);
    return value_between(SCALE_MOVES, value_win(first + 2 * (chances->enough - 1)).low, high);
}

Solution threat_solve(const LineBoard *board, Precision precision, Workspace *workspace,
                      Budget *budget)
{
    Solution stored = threat_book_look_up(board, workspace);
    if (is_precise_enough(stored.value, precision))
        return stored;
    Solver solver = {
        .board = board,
        .search = {.table = proof_table_claim(workspace), .budget = budget},
        .precision = precision,
        .drawish = looks_drawish(board),
    };
    Chances mine = {.seat = board->seat, .enough = NO_WIN};
    Chances theirs = {.seat = !board->seat, .enough = NO_WIN, .move = any_move(board)};
    Solution solution = {0};
    for (uint64_t share = FIRST_SHARE;
         !is_precise_enough(solution.value, precision) && !budget_check(budget);
         share += share / 2) {
        if (!wins(&theirs))
            ask_about(&solver, &mine, share);
        if (!wins(&mine))
            ask_about(&solver, &theirs, share);
        Value value =
            value_combine(value_of_chances(&mine, 1), value_negate(value_of_chances(&theirs, 2)));
        solution = solution_of(value, wins(&mine) ? mine.move : theirs.move);
    }
    return solution;
}

Proof threat_find_win(const LineBoard *board, uint64_t nodes, Workspace *workspace, Budget *budget)
{
    Solver solver = {
        .board = board,
        .search = {.table = proof_table_claim(workspace), .budget = budget},
        .precision = PRECISION_OUTCOME,
    };
    Chances chances = {.seat = board->seat, .enough = NO_WIN};
    uint64_t start = budget->nodes;
    for (uint64_t share = FIRST_SHARE; budget->nodes - start < nodes && !budget_check(budget);
         share += share / 2) {
        if (!follow_beams(&solver, &chances, share) || wins(&chances))
            break;
    }
    return chances.win;
}

/* Turns yes-or-no questions into an exact value. */
#include "ai/line_games.h"

#include "book.h"
#include "search.h"

enum { FIRST_SHARE = 256, NO_WIN = UNLIMITED + 1, BEAMS = 3 };

/* Where a player's potential is higher than this, few games are drawn. */
enum { DRAWISH_POTENTIAL = 7 * POTENTIAL_ONE / 2 };

static const int BREADTHS[BEAMS] = {0, 2, 6};

/* What is known of how soon one player can win. */
typedef struct {
    int seat;
    int held;             /* it cannot win within this many moves; UNLIMITED if it never can */
    int enough;           /* it can within this many; NO_WIN until that is shown */
    int beam_held[BEAMS]; /* as `held`, for each of BREADTHS */
    Proof win;            /* the latest found */
    Move move;            /* for the side to move: the win, or else the defence that lasts `held` */
} WinBounds;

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

static bool wins(const WinBounds *bounds)
{
    return bounds->enough != NO_WIN;
}

static bool settled(const Solver *solver, const WinBounds *bounds)
{
    if (solver->precision == PRECISION_OUTCOME && wins(bounds))
        return true;
    return bounds->held + 1 == bounds->enough;
}

/* True if the defender holds. */
static bool ask(Solver *solver, WinBounds *bounds, Limits limits)
{
    Proof proof = threat_search(&solver->search, solver->board, bounds->seat, limits);
    if (solver->search.stopped)
        return false;
    if (proof.won) {
        bounds->enough = limits.moves;
        bounds->win = proof;
    } else if (limits.breadth == UNLIMITED) {
        bounds->held = limits.moves;
    } else {
        return true;
    }
    if (proof.won == (bounds->seat == solver->board->seat) && proof.move != MOVE_NONE)
        bounds->move = proof.move;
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
static bool follow_beams(Solver *solver, WinBounds *bounds, uint64_t share)
{
    bool more = false;
    for (int beam = 0; beam < BEAMS && !settled(solver, bounds); beam++) {
        int most = min(bounds->enough - 1, moves_left(solver->board));
        int *held = &bounds->beam_held[beam];
        *held = max(*held, bounds->held);
        allow_nodes(solver, share / BEAMS);
        while (*held < most && ask(solver, bounds, (Limits){*held + 1, BREADTHS[beam]}))
            ++*held;
        more |= *held < most;
    }
    return more;
}

/* Any one question may be far too hard while another settles the matter, so they take turns. */
static void ask_about(Solver *solver, WinBounds *bounds, uint64_t share)
{
    /* In quarters of `share`, by the precision and by whether the board looks drawish. */
    static const struct Quarters {
        uint64_t deepening, unlimited, beams;
    } QUARTERS[2][2] = {
        [PRECISION_EXACT] = {[false] = {4, 1, 2}, [true] = {4, 24, 2}},
        [PRECISION_OUTCOME] = {[false] = {2, 1, 6}, [true] = {1, 12, 6}},
    };
    struct Quarters quarters = QUARTERS[solver->precision][solver->drawish];

    allow_nodes(solver, wins(bounds) ? share * 4 : share * quarters.deepening / 4);
    bool holds = true;
    while (holds && !settled(solver, bounds))
        holds = ask(solver, bounds, (Limits){bounds->held + 1, UNLIMITED});
    if (!settled(solver, bounds) && !wins(bounds)) {
        allow_nodes(solver, share * quarters.unlimited / 4);
        ask(solver, bounds, (Limits){UNLIMITED, UNLIMITED});
    }
    if (!settled(solver, bounds))
        follow_beams(solver, bounds, share * quarters.beams / 4);
}

static bool looks_drawish(const LineBoard *board)
{
    for (int seat = 0; seat < SEATS; seat++) {
        GoalList goals;
        goals_of(&goals, board, seat);
        if (goals_potential(&goals) > DRAWISH_POTENTIAL)
            return false;
    }
    return true;
}

/* What those bounds prove about the score, from that player's side. `first` is the number of
 * the player's next move among those of both sides: 1 for the mover, else 2. */
static Value value_of_bounds(const WinBounds *bounds, int first)
{
    if (bounds->held == UNLIMITED)
        return value_between(SCALE_MOVES, -VALUE_LIMIT, 0);
    int high = value_win(first + 2 * bounds->held).high;
    if (!wins(bounds))
        return value_between(SCALE_MOVES, -VALUE_LIMIT, high);
    if (bounds->enough == UNLIMITED)
        return value_between(SCALE_MOVES, 1, high);
    return value_between(SCALE_MOVES, value_win(first + 2 * (bounds->enough - 1)).low, high);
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
    WinBounds mine = {.seat = board->seat, .enough = NO_WIN};
    WinBounds theirs = {.seat = !board->seat, .enough = NO_WIN, .move = any_move(board)};
    Solution solution = {0};
    for (uint64_t share = FIRST_SHARE;
         !is_precise_enough(solution.value, precision) && !budget_check(budget);
         share += share / 2) {
        if (!wins(&theirs))
            ask_about(&solver, &mine, share);
        if (!wins(&mine))
            ask_about(&solver, &theirs, share);
        Value value =
            value_combine(value_of_bounds(&mine, 1), value_negate(value_of_bounds(&theirs, 2)));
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
    WinBounds bounds = {.seat = board->seat, .enough = NO_WIN};
    uint64_t start = budget->nodes;
    for (uint64_t share = FIRST_SHARE; budget->nodes - start < nodes && !budget_check(budget);
         share += share / 2) {
        if (!follow_beams(&solver, &bounds, share) || wins(&bounds))
            break;
    }
    return bounds.win;
}

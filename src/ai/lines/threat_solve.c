/* Turns yes-or-no questions into an exact value. */
#include "ai/threat.h"

#include "threat_search.h"

enum { FIRST_SHARE = 256 };

/* What is known of one player's chances. */
typedef struct {
    int seat;
    int held;   /* it cannot win within this many moves; UNLIMITED if it never can */
    bool wins;  /* in some number of moves */
    bool exact; /* in held + 1 */
    Move move;  /* for the side to move: the win, or else the defence that lasts `held` */
} Prospect;

static Move any_move(const LineBoard *board)
{
    uint64_t blocks = lines_threats(board, !board->seat);
    return (Move)bits_first(blocks ? blocks : lines_playable(board));
}

static void ask(ThreatSearch *search, const LineBoard *board, Prospect *prospect, int moves)
{
    Proof proof = threat_search(search, board, prospect->seat, moves);
    if (search->stopped)
        return;
    if (proof.won == (prospect->seat == board->seat) && proof.move != MOVE_NONE)
        prospect->move = proof.move;
    if (proof.won) {
        prospect->wins = true;
        prospect->exact = moves == prospect->held + 1;
    } else {
        prospect->held = moves;
    }
}

static void grant(ThreatSearch *search, uint64_t nodes)
{
    search->pause_at = search->budget->nodes + nodes;
    search->stopped = false;
}

static void study(ThreatSearch *search, const LineBoard *board, Prospect *prospect, uint64_t share)
{
    grant(search, prospect->wins ? UINT64_MAX / 2 : share);
    while (!search->stopped && !prospect->exact && prospect->held < UNLIMITED)
        ask(search, board, prospect, prospect->held + 1);
    if (!prospect->wins && prospect->held < UNLIMITED) {
        grant(search, share);
        ask(search, board, prospect, UNLIMITED);
    }
}

Solution threat_solve(const LineBoard *board, Workspace *workspace, Budget *budget)
{
    ThreatSearch search = {.table = proof_table_claim(workspace), .budget = budget};
    Prospect mine = {.seat = board->seat};
    Prospect theirs = {.seat = !board->seat, .move = any_move(board)};
    for (uint64_t share = FIRST_SHARE; !budget_check(budget); share += share / 2) {
        if (!theirs.wins)
            study(&search, board, &mine, share);
        if (!mine.wins)
            study(&search, board, &theirs, share);
        if (budget->spent)
            break;
        if (mine.exact)
            return solution_of(VALUE_WIN, 2 * mine.held + 1, mine.move);
        if (theirs.exact)
            return solution_of(VALUE_LOSS, 2 * theirs.held + 2, theirs.move);
        if (mine.held == UNLIMITED && theirs.held == UNLIMITED)
            return solution_of(VALUE_DRAW, 0, theirs.move);
    }
    return (Solution){0};
}

Move threat_attack(const LineBoard *board, Workspace *workspace, Budget *budget)
{
    ThreatSearch search = {
        .table = proof_table_claim(workspace),
        .budget = budget,
        .pause_at = UINT64_MAX,
        .threats_only = true,
    };
    int most = (bits_count(lines_playable(board)) + 1) / 2;
    for (int moves = 1; moves <= most && !budget_check(budget); moves++) {
        Proof proof = threat_search(&search, board, board->seat, moves);
        if (proof.won && !search.stopped)
            return proof.move;
    }
    return MOVE_NONE;
}

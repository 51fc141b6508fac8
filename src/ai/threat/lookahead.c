/* `master`'s own search for `five` and `edge`, where nothing is proved. It sees further than the
 * general minimax by looking at few moves, and at the unlikely ones less deeply. The solver then
 * tries to refute its choice with a run of threats, which it follows much further. */
#include "../transposition.h"
#include "ai/line_games.h"
#include "open_lines.h"
#include "search.h"

enum { LOOKAHEAD_PLIES = LINES_CELLS + DEPTH_MAX }; /* moves and passes */

typedef struct {
    Network network;
    Budget *budget;
    TranspositionTable table;
    Move killers[LOOKAHEAD_PLIES]; /* at each ply, the last move that caused a cut-off */
} Lookahead;

enum {
    SCORE_MAX = 2 * SCORE_WON,
    FORCING_DEPTH = -3, /* how far beyond the horizon a run of threats is followed */
    FULL_DEPTH_MOVES = 3,
    PASS_REDUCTION = 3,
    SAFE_LEAD = 300, /* for each move left: more than that is seldom lost */
    KILLER_WEIGHT = 1 << 12,
    REMEMBERED_WEIGHT = 1 << 14,
};

typedef struct {
    int depth, ply;
    int alpha, beta;
} Window;

static int search_lines(Lookahead *search, const OpenLines *lines, Window window);

/* A win's score falls with the stones on the board, so it does not depend on the root. */
static int win_after(const OpenLines *lines, int moves)
{
    return SCORE_WON + bits_count(open_lines_empty(lines)) - moves;
}

static int estimate(const Lookahead *search, const OpenLines *lines)
{
    NetworkInputs inputs;
    open_lines_show(lines, &inputs);
    return network_estimate(&search->network, &inputs);
}

static int search_move(Lookahead *search, const OpenLines *lines, Move move, Window window)
{
    OpenLines after;
    open_lines_play(&after, lines, move);
    return -search_lines(search, &after,
                         (Window){window.depth, window.ply + 1, -window.beta, -window.alpha});
}

/* Any move but the first is expected to be worse. That is checked with a narrow window and, for a
 * late move, at less depth. Only a move that turns out better is searched in full. */
static int search_nth_move(Lookahead *search, const OpenLines *lines, Move move, int tried,
                           Window window)
{
    if (tried == 0)
        return search_move(search, lines, move, window);
    Window narrow = {window.depth, window.ply, window.alpha, window.alpha + 1};
    if (tried >= FULL_DEPTH_MOVES && window.depth >= 2) {
        Window shallow = narrow;
        shallow.depth -= tried >= 3 * FULL_DEPTH_MOVES && window.depth >= 4 ? 2 : 1;
        int score = search_move(search, lines, move, shallow);
        if (score <= window.alpha)
            return score;
    }
    int score = search_move(search, lines, move, narrow);
    if (score > window.alpha && score < window.beta)
        return search_move(search, lines, move, window);
    return score;
}

/* Beyond the horizon the mover may stop, or make a threat that also builds another line. */
static int search_threats(Lookahead *search, const OpenLines *lines, uint64_t threats,
                          Window window)
{
    int best = estimate(search, lines);
    if (best >= window.beta || window.depth <= FORCING_DEPTH || !threats)
        return best;
    window.depth--;
    for (threats &= open_lines_cells(lines, MOVER, 3); threats && best < window.beta;) {
        window.alpha = max(window.alpha, best);
        best = max(best, search_move(search, lines, (Move)bits_take(&threats), window));
    }
    return best;
}

/* Whether the mover is so far ahead that it need not move. A stone never hurts its owner, so what a
 * pass achieves, a move does too. */
static bool leads_without_moving(Lookahead *search, const OpenLines *lines, Window window)
{
    int lead = estimate(search, lines) - window.beta;
    if (lead < 0 || window.beta < -SCORE_WON / 2)
        return false;
    if (lead >= SAFE_LEAD * window.depth)
        return true;
    Window pass = {window.depth - PASS_REDUCTION, window.ply, window.beta - 1, window.beta};
    return window.depth >= 2 && search_move(search, lines, MOVE_NONE, pass) >= window.beta;
}

typedef struct {
    uint64_t cells;
    uint64_t free_of_depth; /* those that only meet a threat, and so bring the horizon no nearer */
    int most;               /* how many to try */
    Move remembered;
} Shortlist;

static Ranked search_shortlist(Lookahead *search, const OpenLines *lines, Shortlist shortlist,
                               Window window)
{
    int weights[LINES_CELLS];
    open_lines_weigh(lines, weights);
    weights[search->killers[window.ply]] += KILLER_WEIGHT;
    if (shortlist.remembered != MOVE_NONE)
        weights[shortlist.remembered] += REMEMBERED_WEIGHT;

    Ranked best = {MOVE_NONE, -SCORE_MAX};
    for (int tried = 0; shortlist.cells && tried < shortlist.most && best.score < window.beta;
         tried++) {
        Move move = (Move)heaviest_cell(shortlist.cells, weights);
        shortlist.cells &= ~bit(move);
        Window next = {window.depth - 1, window.ply, max(window.alpha, best.score), window.beta};
        if (bits_has(shortlist.free_of_depth, move))
            next.depth++;
        int score = search_nth_move(search, lines, move, tried, next);
        if (score > best.score)
            best = (Ranked){move, score};
    }
    if (best.score >= window.beta)
        search->killers[window.ply] = best.move;
    return best;
}

static int search_lines(Lookahead *search, const OpenLines *lines, Window window)
{
    /* 1. Threats and forks decide the game, or the move. */
    if (budget_spend(search->budget) || !open_lines_empty(lines))
        return 0;
    Tactics own = open_lines_tactics(lines, MOVER);
    Tactics other = open_lines_tactics(lines, WAITER);
    if (own.wins)
        return win_after(lines, 1);
    if (bits_several(other.wins))
        return -win_after(lines, 2);
    if (other.wins)
        return search_move(search, lines, (Move)bits_first(other.wins), window);
    if (own.forks)
        return win_after(lines, 3);

    /* 2. At the horizon, a quiet position is estimated. */
    if (window.depth <= 0 && !other.forks)
        return search_threats(search, lines, own.threats, window);

    /* 3. An earlier visit may settle it, and so may a clear lead. */
    uint64_t key = bits_mix(bits_mix(lines->stones[MOVER] + 1) + lines->stones[WAITER]);
    Transposition *slot = transposition_slot(&search->table, key);
    bool known = slot->key == key;
    if (known && slot->depth >= window.depth &&
        score_settles(slot->kind, slot->score, window.alpha, window.beta))
        return slot->score;
    Shortlist shortlist = {open_lines_empty(lines), 0, 6 + 2 * window.depth,
                           known ? slot->move : MOVE_NONE};
    bool narrow = window.beta == window.alpha + 1;
    if (narrow && !other.forks && leads_without_moving(search, lines, window))
        return window.beta;

    /* 4. A fork must be stopped, or put off with threats. */
    if (other.forks) {
        shortlist.free_of_depth = open_lines_fork_stoppers(lines);
        shortlist.cells = shortlist.free_of_depth;
        if (window.depth > FORCING_DEPTH)
            shortlist.cells |= own.threats;
        shortlist.most = LINES_CELLS;
        if (!shortlist.cells)
            return -win_after(lines, 4);
    }

    /* 5. Try the moves, and remember the best. */
    Ranked best = search_shortlist(search, lines, shortlist, window);
    ScoreKind kind = score_kind(best.score, window.alpha, window.beta);
    if (window.depth >= 0)
        *slot = (Transposition){key, best.score, (uint8_t)window.depth, (uint8_t)kind, best.move};
    return best.score;
}

/* Searches the moves of `ranking` in order, and brings the best to the front. Only its score is
 * exact. If the budget ends, that is the best of those finished. No move wins at once. */
static void search_root(Lookahead *search, const OpenLines *lines, int depth, Ranking *ranking)
{
    assert(depth >= 1 && depth <= DEPTH_MAX && !open_lines_cells(lines, MOVER, 1));
    Window window = {depth - 1, 0, -SCORE_MAX, SCORE_MAX};
    for (int i = 0; i < ranking->count; i++) {
        Ranked entry = ranking->at[i];
        entry.score = search_nth_move(search, lines, entry.move, i, window);
        if (search->budget->spent)
            return;
        if (entry.score > window.alpha) {
            window.alpha = entry.score;
            memmove(&ranking->at[1], &ranking->at[0], (size_t)i * sizeof entry);
            ranking->at[0] = entry;
        }
    }
}

/* ---- Choosing a move ---- */

enum {
    TABLE_SLOTS = 1 << 18,
    SEARCHED_PER_CHECKED = 4, /* nodes of the lookahead, for each that the solver gets */
    FIRST_DEPTH_CHECKED = 3,
    CANDIDATES = 12, /* the moves that the general minimax tries below its root */
};

/* Heaviest first, and equals in a random order, so that games vary. */
static Ranking first_ranking(const OpenLines *lines, uint64_t moves, Random *random)
{
    int weights[LINES_CELLS];
    open_lines_weigh(lines, weights);
    Ranking ranking = {0};
    while (moves) {
        int cell = random_member(random, moves);
        moves &= ~bit(cell);
        ranking.at[ranking.count++] = (Ranked){(Move)cell, weights[cell]};
    }
    ranking_sort(&ranking);
    return ranking;
}

static void keep_only(Ranking *ranking, uint64_t moves)
{
    int kept = 0;
    for (int i = 0; i < ranking->count; i++) {
        if (bits_has(moves, ranking->at[i].move))
            ranking->at[kept++] = ranking->at[i];
    }
    ranking->count = kept;
}

/* If `move` is proved to lose: itself, and every move outside the zone of that proof. */
static uint64_t refute(const LineBoard *board, Move move, uint64_t nodes, Workspace *workspace,
                       Budget *budget)
{
    LineBoard after = lines_after(*board, move);
    if (after.phase != PHASE_TURN)
        return 0;
    Proof proof = threat_find_win(&after, nodes, workspace, budget);
    return proof.won ? bit(move) | ~proof.zone : 0;
}

static Move deepen(Lookahead *search, const LineBoard *board, const OpenLines *lines,
                   Ranking ranking)
{
    Workspace workspace = {0};
    Budget *budget = search->budget;
    Move best = ranking.at[0].move;
    uint64_t searched = 0;
    int deepest = min(DEPTH_MAX, bits_count(open_lines_empty(lines)));
    for (int depth = 1; depth <= deepest && ranking.count > 1 && !budget_check(budget);) {
        uint64_t before = search->budget->nodes;
        search_root(search, lines, depth, &ranking);
        searched += search->budget->nodes - before;
        best = ranking.at[0].move;

        uint64_t lost = 0;
        if (depth >= FIRST_DEPTH_CHECKED)
            lost = refute(board, best, searched / SEARCHED_PER_CHECKED, &workspace, budget);
        if (lost)
            keep_only(&ranking, ~lost);
        else
            depth++;
    }
    workspace_clear(&workspace);
    return ranking.count > 0 ? ranking.at[0].move : best;
}

static const NetworkPlan *plan_of(const LineBoard *board)
{
    return board->layout == LAYOUT_FIVE ? &FIVE_PLAN : &EDGE_PLAN;
}

/* The sensible moves or, if every move loses to a fork, those that spoil one. */
static uint64_t moves_to_try(const OpenLines *lines)
{
    uint64_t moves = open_lines_sensible_moves(lines, open_lines_tactics(lines, MOVER),
                                               open_lines_tactics(lines, WAITER));
    return moves ? moves : open_lines_cells(lines, WAITER, 2);
}

static Move guess(const State *state, Random *random, Budget *budget)
{
    LineBoard board = lines_of(state);
    assert(board.phase == PHASE_TURN);
    OpenLines lines = open_lines_of(&board);
    Lookahead search = {
        network_embedded(plan_of(&board)), budget, transposition_new(TABLE_SLOTS), {0}};
    Move move =
        deepen(&search, &board, &lines, first_ranking(&lines, moves_to_try(&lines), random));
    transposition_free(&search.table);
    return move;
}

static int evaluate(const State *state)
{
    LineBoard board = lines_of(state);
    return network_judge(plan_of(&board), &board);
}

static void candidates(const State *state, MoveList *moves)
{
    LineBoard board = lines_of(state);
    OpenLines lines = open_lines_of(&board);
    int weights[LINES_CELLS];
    open_lines_weigh(&lines, weights);
    moves->count = 0;
    for (uint64_t cells = moves_to_try(&lines); cells && moves->count < CANDIDATES;) {
        int cell = heaviest_cell(cells, weights);
        cells &= ~bit(cell);
        moves->at[moves->count++] = (Move)cell;
    }
}

const Heuristic THREAT_HEURISTIC = {.evaluate = evaluate, .candidates = candidates, .guess = guess};

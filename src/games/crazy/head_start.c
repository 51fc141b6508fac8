/* A head start is a dealt opening in which one player builds, and the other's stones are wasted. It
 * never leaves a line that can be finished at once, so the game has still to be won. */
#include <stdlib.h>

#include "base/language.h"
#include "crazy.h"

typedef struct {
    int stones; /* for each side */
    int bias;   /* from 0, for each move the worst for that player, to 100 for the best */
} HeadStart;

/* `make bench PARTS=handicaps` shows what each is worth. */
static HeadStart head_start_for(const Layout *layout, int step)
{
    enum { FULL_SIZE = 42 }; /* a smaller board gets fewer stones */
    static const int DROPPED[HANDICAP_MAX] = {2, 3, 5, 8, 12};
    static const int LONG_LINES[HANDICAP_MAX] = {1, 2, 3, 4, 6};
    /* Two stones side by side already win four in a row, if nothing falls. */
    static const HeadStart PLACED[HANDICAP_MAX] = {{1, 65}, {1, 100}, {2, 80}, {2, 100}, {3, 100}};
    if (layout->gravity) {
        int cells = min(layout->width * layout->height, FULL_SIZE);
        return (HeadStart){max(step, DROPPED[step - 1] * cells / FULL_SIZE), 100};
    }
    if (layout->run > 4)
        return (HeadStart){LONG_LINES[step - 1] * (layout->run > 5 ? 2 : 1), 100};
    return PLACED[step - 1];
}

/* The lines that are still open to a seat, each counted by the cube of its stones. */
static int prospects(const LineBoard *board, int seat)
{
    const Layout *layout = lines_layout(board->layout);
    int total = 0;
    for (int i = 0; i < layout->line_count; i++) {
        int stones = bits_count(layout->lines[i] & board->stones[seat]);
        if (!(layout->lines[i] & board->stones[!seat]))
            total += stones * stones * stones;
    }
    return total;
}

static bool is_quiet(const LineBoard *board)
{
    uint64_t threats = lines_threats(board, 0) | lines_threats(board, 1);
    return board->phase == PHASE_TURN && !(threats & lines_playable(board));
}

/* The quiet moves, scored by the lead that each leaves to `seat`, the greatest first. */
static Ranking rank_quiet_moves(const LineBoard *board, int seat)
{
    MoveList moves;
    Ranking ranking = {0};
    lines_moves(board, &moves);
    for (int i = 0; i < moves.count; i++) {
        LineBoard after = lines_after(*board, moves.at[i]);
        if (is_quiet(&after))
            ranking.at[ranking.count++] =
                (Ranked){moves.at[i], prospects(&after, seat) - prospects(&after, !seat)};
    }
    ranking_sort(&ranking);
    return ranking;
}

/* The noise gives variety. Under gravity there must be more of it, since there are fewer moves. */
static Move choose(const Ranking *ranking, int bias, int noise, Random *random)
{
    int worst = ranking->at[ranking->count - 1].score;
    int wanted = worst + (ranking->at[0].score - worst) * bias / 100;
    Move chosen = MOVE_NONE;
    int least = INT32_MAX;
    for (int i = 0; i < ranking->count; i++) {
        int miss = abs(ranking->at[i].score - wanted) + random_below(random, noise);
        if (miss < least) {
            least = miss;
            chosen = ranking->at[i].move;
        }
    }
    return chosen;
}

/* Plays the opening on `board`. */
static MoveList deal_once(LineBoard *board, int seat, int step, Random *random)
{
    enum { NOISE = 4, NOISE_WITH_GRAVITY = 16 };
    const Layout *layout = lines_layout(board->layout);
    HeadStart head_start = head_start_for(layout, step);
    MoveList moves = {0};
    while (moves.count < SEATS * head_start.stones) {
        Ranking ranking = rank_quiet_moves(board, seat);
        if (ranking.count == 0)
            break;
        Move move =
            choose(&ranking, head_start.bias, layout->gravity ? NOISE_WITH_GRAVITY : NOISE, random);
        moves.at[moves.count++] = move;
        lines_apply(board, move, NULL);
    }
    return moves;
}

/* What a short search proves for that seat. It counts nodes, so a seed always deals the same. */
static Outcome outcome_for(const LineBoard *board, int seat)
{
    enum { NODES = 20000 };
    Workspace workspace = {.table_size = TABLES_SMALL, .no_book = true};
    Budget budget = budget_of_nodes(NODES, NULL);
    State state = lines_state(board);
    Solution solution = line_solve(&state, PRECISION_OUTCOME, &workspace, &budget);
    workspace_clear(&workspace);
    return value_outcome(board->seat == seat ? solution.value : value_negate(solution.value));
}

/* Counting open lines is blind to tactics, so an opening that is proved lost is dealt again. The
 * last step also tries for one that is proved won. */
static void deal_opening(const State *start, int seat, int step, Random *random, MoveList *moves)
{
    enum { TRIES = 12 };
    for (int i = 0; i < TRIES; i++) {
        LineBoard board = lines_of(start);
        MoveList opening = deal_once(&board, seat, step, random);
        Outcome outcome = outcome_for(&board, seat);
        if (i == 0 || outcome != OUTCOME_LOSS)
            *moves = opening;
        if (step == HANDICAP_MAX ? outcome == OUTCOME_WIN : outcome != OUTCOME_LOSS)
            return;
    }
}

static Phrase gift(const State *start, int step)
{
    static const char *const GIFTS[HANDICAP_MAX] = {
        N_("an opening that is a little better"), N_("a better opening"),
        N_("a much better opening"), N_("an opening that is hard to lose"),
        N_("an opening that is nearly won")};
    (void)start;
    return phrase("%s", tr(GIFTS[step - 1]));
}

const Handicap CRAZY_HANDICAP = {HANDICAP_MAX, gift, .deal_opening = deal_opening};

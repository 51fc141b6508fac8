/* What the network is shown of a board without gravity: counts of open lines, and of the cells
 * where they cross. */
#include "open_lines.h"

/* How strong a cell is in one direction, by the open lines through it. Each strength includes those
 * before it. */
typedef enum {
    NEEDS_TWO,
    NEEDS_THREE_TWICE,
    NEEDS_THREE,
    NEEDS_FOUR_TWICE,
    NEEDS_FOUR,
    STRENGTHS
} Strength;

/* The empty cells that reach a strength in at least one, two and three directions. */
typedef struct {
    uint64_t one[STRENGTHS], two[STRENGTHS], three[STRENGTHS];
} Crossings;

/* Each count has an input for each of its sizes but 0. One more input is always on. */
enum { SIDE_COUNTS = 30, COUNT_SIZES = 24, INPUT_ALWAYS = SEATS * SIDE_COUNTS * COUNT_SIZES };

static const NetworkShape SHAPE = {.inputs = INPUT_ALWAYS + 1, .units = 64};

static Crossings crossings_of(const OpenLines *lines, Side side)
{
    uint64_t once[3][AXES] = {{0}}; /* by need, from two to four */
    uint64_t twice[3][AXES] = {{0}};
    for (int i = 0; i < 3; i++) {
        LineSet set = lines->needing[side][i + 2];
        for (int line; line_set_take(&set, &line);) {
            uint64_t cells = lines->index->layout->lines[line];
            int axis = lines->index->axes[line];
            twice[i][axis] |= once[i][axis] & cells;
            once[i][axis] |= cells;
        }
    }
    Crossings crossings = {0};
    for (Axis axis = 0; axis < AXES; axis++) {
        const uint64_t added[STRENGTHS] = {once[0][axis], twice[1][axis], once[1][axis],
                                           twice[2][axis], once[2][axis]};
        uint64_t cells = 0;
        for (Strength strength = 0; strength < STRENGTHS; strength++) {
            cells |= added[strength] & open_lines_empty(lines);
            crossings.three[strength] |= crossings.two[strength] & cells;
            crossings.two[strength] |= crossings.one[strength] & cells;
            crossings.one[strength] |= cells;
        }
    }
    return crossings;
}

static int count_lines(LineSet set)
{
    return bits_count(set[0]) + bits_count(set[1]);
}

/* No count changes when the board is turned or mirrored, and so nor does an estimate. */
static void count_side(const OpenLines *lines, Side side, const Crossings crossings[SEATS],
                       int counts[SIDE_COUNTS])
{
    const Crossings *own = &crossings[side], *other = &crossings[!side];
    int n = 0;
    for (int need = 2; need <= 5; need++)
        counts[n++] = count_lines(lines->needing[side][need]);

    /* Cells, by their best direction and their second best. */
    for (Strength best = NEEDS_TWO; best <= NEEDS_FOUR_TWICE; best++) {
        counts[n++] = bits_count(own->one[best]);
        for (Strength second = best == NEEDS_TWO ? NEEDS_THREE_TWICE : best; second < STRENGTHS;
             second++)
            counts[n++] = bits_count(own->one[best] & own->two[second]);
    }
    counts[n++] = bits_count(own->three[NEEDS_FOUR_TWICE]);
    counts[n++] = bits_count(own->three[NEEDS_FOUR]);

    /* Strong cells that the other side can take with gain. */
    counts[n++] = bits_count(own->two[NEEDS_FOUR_TWICE] & other->one[NEEDS_THREE_TWICE]);
    counts[n++] = bits_count(own->two[NEEDS_THREE] & other->one[NEEDS_TWO]);
    counts[n++] = bits_count(own->two[NEEDS_THREE] & other->one[NEEDS_THREE_TWICE]);
    counts[n++] = bits_count(own->two[NEEDS_THREE_TWICE] & other->one[NEEDS_THREE]);
    counts[n++] = bits_count(own->one[NEEDS_THREE_TWICE] & other->one[NEEDS_TWO]);
    counts[n++] = bits_count(own->one[NEEDS_TWO] & other->one[NEEDS_THREE]);
    counts[n++] = bits_count(own->two[NEEDS_TWO]);
    assert(n == SIDE_COUNTS);
}

/* Small counts are told apart exactly, and large ones in fours. */
static int size_of(int count)
{
    enum { EXACT = 14 };
    return count <= EXACT ? count : min(COUNT_SIZES, EXACT + (count - EXACT + 3) / 4);
}

void open_lines_show(const OpenLines *lines, NetworkInputs *inputs)
{
    const Crossings crossings[SEATS] = {crossings_of(lines, MOVER), crossings_of(lines, WAITER)};
    int counts[SEATS * SIDE_COUNTS];
    count_side(lines, MOVER, crossings, counts);
    count_side(lines, WAITER, crossings, counts + SIDE_COUNTS);
    network_inputs_clear(inputs);
    network_switch_on(inputs, INPUT_ALWAYS);
    for (int i = 0; i < COUNT(counts); i++)
        network_show_count(inputs, i * COUNT_SIZES, size_of(counts[i]));
}

/* Blocks each threat in turn, unless a fork or a second threat decides the game. */
static Outcome play_forced_moves(OpenLines *lines, bool *turned)
{
    for (;; *turned = !*turned) {
        Tactics own = open_lines_tactics(lines, MOVER), other = open_lines_tactics(lines, WAITER);
        if (!open_lines_empty(lines))
            return OUTCOME_DRAW;
        if (own.wins || (own.forks && !other.wins))
            return OUTCOME_WIN;
        if (bits_several(other.wins) || !open_lines_sensible_moves(lines, own, other))
            return OUTCOME_LOSS;
        if (!other.wins)
            return OUTCOME_UNKNOWN;
        OpenLines before = *lines;
        open_lines_play(lines, &before, (Move)bits_first(other.wins));
    }
}

static void show(const LineBoard *board, NetworkInputs *inputs)
{
    OpenLines lines = open_lines_of(board);
    bool turned = false;
    Outcome outcome = play_forced_moves(&lines, &turned);
    open_lines_show(&lines, inputs);
    inputs->outcome = outcome;
    inputs->turned = turned;
}

const NetworkPlan FIVE_PLAN = {"five", &SHAPE, show};
const NetworkPlan EDGE_PLAN = {"edge", &SHAPE, show};

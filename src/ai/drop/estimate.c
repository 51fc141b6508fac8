/* What the network is shown of a board with gravity, and minimax's use of it. */
#include "ai/line_games.h"

#include "../network.h"
#include "children.h"
#include "features.h"
#include "order.h"

/* The network's inputs. Each group has one for each cell, unless it says otherwise. */
enum {
    CELLS = COLUMNS * ROWS,
    STARTS = COLUMNS - 3,                          /* of lines, in a row or a column */
    LINE_PATTERNS = 4 + 6,                         /* the ways to lay one stone or two on a line */
    SHOWN_COUNTS = SIDE_FEATURES - PAIR_CELLS_OWN, /* the lines are shown one by one instead */
    COUNT_MAX = 8,

    /* For each side. */
    INPUT_ACROSS = 0, /* for each open line and pattern */
    INPUT_UP_LEFT = INPUT_ACROSS + ROWS * STARTS * LINE_PATTERNS,
    INPUT_UP_RIGHT = INPUT_UP_LEFT + STARTS * STARTS * LINE_PATTERNS,
    INPUT_UPRIGHT_ONES = INPUT_UP_RIGHT + STARTS * STARTS * LINE_PATTERNS,
    INPUT_UPRIGHT_TWOS = INPUT_UPRIGHT_ONES + STARTS * COLUMNS,
    INPUT_THREATS = INPUT_UPRIGHT_TWOS + STARTS * COLUMNS,
    INPUT_FORKS = INPUT_THREATS + CELLS,
    INPUT_FOLLOW_UP = INPUT_FORKS + CELLS,
    SIDE_INPUTS = INPUT_FOLLOW_UP + CELLS,

    INPUT_PLAYABLE = SEATS * SIDE_INPUTS,
    INPUT_SIZE = INPUT_PLAYABLE + CELLS,                     /* for each size of board and mover */
    INPUT_THREAT_CASE = INPUT_SIZE + DROP_SIZES * SEATS,     /* for each case and mover */
    INPUT_COUNTS = INPUT_THREAT_CASE + THREAT_CASES * SEATS, /* for each side, count and size */
    INPUTS = INPUT_COUNTS + SEATS * SHOWN_COUNTS * COUNT_MAX,
};

static const NetworkShape SHAPE = {.inputs = INPUTS, .units = 256};

static inline void show_cells(NetworkInputs *inputs, int group, Cells cells)
{
    while (cells)
        network_switch_on(inputs, group + bits_take(&cells));
}

/* The lines that start on `starts` have one stone or two. */
LANEWISE void show_lines(NetworkInputs *inputs, int group, Cells starts, Cells stones, int step)
{
    static const uint8_t PATTERNS[16] = {
        [1] = 0, [2] = 1, [4] = 2, [8] = 3, [3] = 4, [5] = 5, [6] = 6, [9] = 7, [10] = 8, [12] = 9};
    while (starts) {
        int start = bits_take(&starts);
        Cells line = stones >> start;
        Cells held = (line & 1) | (line >> (step - 1) & 2) | (line >> 2 * (step - 1) & 4) |
                     (line >> 3 * (step - 1) & 8);
        int place = start / COLUMNS * STARTS + start % COLUMNS - (step == UP_LEFT ? 3 : 0);
        network_switch_on(inputs, group + place * LINE_PATTERNS + PATTERNS[held]);
    }
}

/* Of a position and its mirror image, the network sees only the one that is fuller on the left. */
static void face_left(DropSides *sides, int width)
{
    Cells mover = drop_mirror(sides->stones[0], width), empty = drop_mirror(sides->empty[0], width);
    Numbers gaps = count((Lanes){sides->empty[0], empty} & drop_left_half(COLUMNS));
    bool turn = mover < sides->stones[0];
    if (empty != sides->empty[0])
        turn = gaps[0] != gaps[1] ? gaps[1] < gaps[0] : empty < sides->empty[0];
    if (turn) {
        sides->stones = (Lanes){mover, drop_mirror(sides->stones[1], width)};
        sides->threats =
            (Lanes){drop_mirror(sides->threats[0], width), drop_mirror(sides->threats[1], width)};
        sides->empty = every(empty);
    }
}

static void show_side(NetworkInputs *inputs, const DropSides *sides, const DropFeatures *features,
                      int lane)
{
    int seat = lane ^ sides->seat, side = seat * SIDE_INPUTS;
    Cells stones = sides->stones[lane];
    show_lines(inputs, side + INPUT_ACROSS, features->across.ones[lane], stones, ACROSS);
    show_lines(inputs, side + INPUT_UP_LEFT, features->left.ones[lane], stones, UP_LEFT);
    show_lines(inputs, side + INPUT_UP_RIGHT, features->right.ones[lane], stones, UP_RIGHT);
    show_cells(inputs, side + INPUT_UPRIGHT_ONES, (features->up.ones & ~features->up.twos)[lane]);
    show_cells(inputs, side + INPUT_UPRIGHT_TWOS, features->up.twos[lane]);
    show_cells(inputs, side + INPUT_THREATS, (sides->threats & features->reach)[lane]);
    show_cells(inputs, side + INPUT_FORKS, features->forks[lane]);
    show_cells(inputs, side + INPUT_FOLLOW_UP, features->follow_up_tops[lane]);

    const int *counts = &features->counts[lane * SIDE_FEATURES + PAIR_CELLS_OWN];
    for (int i = 0; i < SHOWN_COUNTS; i++)
        network_show_count(inputs, INPUT_COUNTS + (seat * SHOWN_COUNTS + i) * COUNT_MAX,
                           min(counts[i], COUNT_MAX));
}

static void show(const LineBoard *board, NetworkInputs *inputs)
{
    DropSides sides = drop_sides_of(board);
    int seat = sides.seat;
    network_inputs_clear(inputs);
    inputs->outcome = drop_play_forced_moves(&sides);
    inputs->turned = sides.seat != seat;
    inputs->head = sides.seat;
    if (inputs->outcome != OUTCOME_UNKNOWN)
        return;

    const Layout *layout = lines_layout(board->layout);
    DropFeatures features;
    face_left(&sides, layout->width);
    drop_find_features(&sides, &features);
    show_side(inputs, &sides, &features, 0);
    show_side(inputs, &sides, &features, 1);
    show_cells(inputs, INPUT_PLAYABLE, playable(sides.empty)[0]);
    int size = (layout->width - DROP_SIDE_MIN) * DROP_SIDES + layout->height - DROP_SIDE_MIN;
    network_switch_on(inputs, INPUT_SIZE + size * SEATS + sides.seat);
    network_switch_on(inputs, INPUT_THREAT_CASE + features.threat_case * SEATS + sides.seat);
}

const NetworkPlan DROP_PLAN = {"drop", &SHAPE, show};

static int evaluate(const State *state)
{
    LineBoard board = lines_of(state);
    return network_judge(&DROP_PLAN, &board);
}

/* A win, or else the safe moves, or else any; ranked as the solver ranks them. */
static void candidates(const State *state, MoveList *moves)
{
    LineBoard board = lines_of(state);
    const Layout *layout = lines_layout(board.layout);
    Lanes stones = {board.stones[board.seat], board.stones[!board.seat]};
    Lanes empty = every(layout->cells & ~lines_taken(&board));
    Lanes threats = threats_of(stones, empty);
    Cells cells = lowest(threats & playable(empty))[0];
    if (!cells)
        cells = safe_moves(empty, threats)[1];
    if (!cells)
        cells = lowest(playable(empty))[0];

    Ranking ranking = {.count = 0};
    for (; cells; ranking.count++) {
        int cell = bits_take(&cells);
        Lanes made = threats_of(stones | bit(cell), empty & ~bit(cell)) & ~above(every(threats[1]));
        int rank = RANK_PER_THREAT * bits_count(made[0]) + drop_order_place(cell, layout->width);
        ranking.at[ranking.count] = (Ranked){(Move)(cell % COLUMNS), rank};
    }
    ranking_list(&ranking, moves);
}

const Heuristic DROP_HEURISTIC = {.evaluate = evaluate,
                                  .candidates = candidates,
                                  .reduction_step = SCORE_PER_LOGIT / 2,
                                  .pace = 400};

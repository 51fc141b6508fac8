/* The line games' networks: their arithmetic, what they are shown, and what they know. */
#include "support/unit.h"

#include <stdlib.h>

#include "ai/line_games.h"
#include "ai/network.h"
#include "base/memory.h"
#include "support/samples.h"

static LayoutId nth_size(int n)
{
    return lines_drop_layout(DROP_SIDE_MIN + n % DROP_SIDES,
                             DROP_SIDE_MIN + n / DROP_SIDES % DROP_SIDES);
}

/* Random play, in which nobody wins, for up to so many moves. */
static LineBoard random_board(LayoutId layout, int moves, Random *random)
{
    LineBoard board = lines_start(layout);
    for (int i = 0; i < moves; i++) {
        LineBoard next = board;
        int cell = random_member(random, lines_playable(&board));
        lines_apply(&next, lines_move_to(&board, cell), NULL);
        if (next.phase == PHASE_TURN)
            board = next;
    }
    return board;
}

static int plain_output(const Network *network, const NetworkInputs *inputs)
{
    NetworkShape shape = network->shape;
    int first[FIRST_UNITS_MAX] = {0};
    for (int unit = 0; unit < shape.units; unit++) {
        for (int i = 0; i < inputs->count; i++)
            first[unit] += network->weights[network_input_at(shape, inputs->on[i]) + unit];
    }
    const int8_t *last = &network->weights[network_output_at(shape, inputs->head)];
    int64_t sum = 0;
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        int level = last[unit] * SECOND_BIAS_STEP;
        for (int i = 0; i < shape.units; i++)
            level += clamp(first[i], 0, FIRST_UNIT_MAX) *
                     network->weights[network_second_at(shape, inputs->head, unit) + i];
        sum += (int64_t)clamp(level, 0, SECOND_UNIT_MAX) * last[SECOND_UNITS + unit];
    }
    return (int)(sum / OUTPUT_PER_SCORE);
}

static void assert_runs_plainly(const Network *network, const NetworkInputs *inputs)
{
    NetworkUnits units;
    int output = plain_output(network, inputs);
    assert_int_equal(network_run(network, inputs, &units), output);
    assert_int_equal(network_run_portably(network, inputs, &units), output);
}

TEST(every_way_of_running_a_network_agrees_with_plain_arithmetic)
{
    static const NetworkPlan *const PLANS[] = {&DROP_PLAN, &FIVE_PLAN, &EDGE_PLAN};
    Random random = {1};
    int judged = 0;
    for (int i = 0; i < 900; i++) {
        const LayoutId layouts[] = {nth_size(i / 3), LAYOUT_FIVE, LAYOUT_EDGE};
        Network network = network_embedded(PLANS[i % 3]);
        LineBoard board = random_board(layouts[i % 3], i % 41, &random);
        NetworkInputs inputs;
        PLANS[i % 3]->show(&board, &inputs);
        if (inputs.outcome != OUTCOME_UNKNOWN)
            continue;
        for (int k = 0; k < inputs.count; k++)
            assert_in_range(inputs.on[k], 0, network.shape.inputs - 1);
        assert_runs_plainly(&network, &inputs);
        judged++;
    }
    assert_true(judged > 300);
}

TEST(the_largest_weights_make_no_sum_overflow)
{
    NetworkShape shape = {.inputs = INT16_MAX / INT8_MAX, .units = FIRST_UNITS_MAX};
    int8_t *weights = allocate((size_t)network_size(shape), 1);
    NetworkInputs inputs = {0};
    while (inputs.count < shape.inputs)
        network_switch_on(&inputs, inputs.count);
    Random random = {2};
    for (int highest = 0; highest <= 100; highest += 10) {
        for (int i = 0; i < network_size(shape); i++)
            weights[i] = random_below(&random, 100) < highest ? INT8_MAX : -INT8_MAX;
        assert_runs_plainly(&(Network){shape, weights}, &inputs);
    }
    free(weights);
}

TEST(mirror_images_get_the_same_estimate_on_every_size)
{
    Random random = {3};
    for (int i = 0; i < 5000; i++) {
        LineBoard board = random_board(nth_size(i), i % 37, &random), image = lines_turn(&board, 1);
        assert_int_equal(network_judge(&DROP_PLAN, &image), network_judge(&DROP_PLAN, &board));
    }
}

/* Counts the right guesses at who wins, among positions that take a while to win. */
static void count_foresight(LayoutId layout, int stones, int *by_network, int *by_levels)
{
    const Heuristic *plain = sample_setup("crazy").game->strategy->heuristic;
    Random random = {4};
    Workspace workspace = {0};
    for (int positions = 0; positions < 100;) {
        LineBoard board = random_board(layout, stones + positions % 4, &random);
        Budget budget = budget_of_nodes(3000, NULL);
        Value value = drop_solve(&board, PRECISION_EXACT, &workspace, &budget).value;
        if (!value_exact(value) || value_outcome(value) == OUTCOME_DRAW || value_moves(value) < 10)
            continue;
        positions++;
        State state = lines_state(&board);
        bool wins = value_outcome(value) == OUTCOME_WIN;
        *by_network += (DROP_HEURISTIC.evaluate(&state) > 0) == wins;
        *by_levels += (plain->evaluate(&state) > 0) == wins;
    }
    workspace_clear(&workspace);
}

TEST(the_network_tells_who_wins_more_often_than_the_levels_do_on_even_and_odd_boards)
{
    static const int BOARDS[][3] = {{8, 8, 28}, {8, 5, 14}, {7, 7, 20}}; /* with the stones */
    for (int i = 0; i < COUNT(BOARDS); i++) {
        int by_network = 0, by_levels = 0;
        count_foresight(lines_drop_layout(BOARDS[i][0], BOARDS[i][1]), BOARDS[i][2], &by_network,
                        &by_levels);
        assert_in_range(by_network, max(75, by_levels + 1), 100);
    }
}

TEST(a_selective_search_is_sure_of_the_wins_that_are_near)
{
    const Rules *rules = sample_setup("crazy").game->rules;
    Random random = {5};
    Workspace workspace = {0};
    for (int wins = 0; wins < 40;) {
        LineBoard board = random_board(LAYOUT_DROP, 16 + wins % 12, &random);
        Budget budget = budget_of_nodes(1000, NULL);
        Value value = drop_solve(&board, PRECISION_EXACT, &workspace, &budget).value;
        if (!value_exact(value) || value_outcome(value) != OUTCOME_WIN || value_moves(value) < 5 ||
            value_moves(value) > 7)
            continue;
        wins++;
        State state = lines_state(&board);
        budget = budget_of_nodes(20000, NULL);
        Ranking ranking = minimax_rank(rules, &DROP_HEURISTIC, &state, DEPTH_MAX, &budget);
        assert_true(ranking.at[0].score > 2 * SCORE_PER_LOGIT);
    }
    workspace_clear(&workspace);
}

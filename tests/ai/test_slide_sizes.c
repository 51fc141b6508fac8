/* The puzzle on 3x3 and 5x5, and the textbook searches. */
#include "support/unit.h"

#include <stdlib.h>

#include "ai/slide.h"
#include "ai/slide/estimator.h"
#include "ai/slide/visited.h"

enum { ESTIMATES = ESTIMATE_TABLES + 1 };

static Workspace shared = {.table_size = TABLES_SMALL, .patient = true};
static Budget budget;

AFTER_TESTS
{
    workspace_clear(&shared);
}

static Budget *unlimited(void)
{
    budget = budget_for(NEVER, NULL);
    return &budget;
}

static Solution checked(TileBoard board, Solution solution)
{
    assert_int_equal(value_moves(solution.value), solution.length);
    for (int i = 0; i < solution.length; i++) {
        Move tile = solution_moves(&solution)[i];
        assert_int_equal(tiles_sliding(&board, tiles_direction(&board, tile)), tile);
        tiles_apply(&board, tile, NULL);
    }
    assert_int_equal(tiles_status(&board).phase, PHASE_SOLVED);
    return solution;
}

static int shortest(TileBoard board, Solution solution)
{
    assert_true(value_exact(checked(board, solution).value));
    return solution.length;
}

static int distance_of(TileBoard board)
{
    return shortest(board, slide_ida(&board, ESTIMATE_TABLES, &shared, unlimited(), NULL));
}

static TileBoard board_of(int side, const uint8_t tiles[])
{
    TileBoard board = tiles_goal(side);
    memcpy(board.at, tiles, (size_t)side * (size_t)side);
    return board;
}

TEST(on_3x3_half_the_boards_can_be_reached_and_no_estimate_is_too_high)
{
    Visited all = visited_create(16 << 20);
    TileBoard goal = tiles_goal(3);
    TileGrid grid = tile_grid_of(&goal);
    Estimator estimators[ESTIMATES];
    for (int i = 0; i < ESTIMATES; i++)
        estimators[i] = estimator_for(&goal, (Estimate)i);
    int hardest = 0;
    for (uint32_t head = visited_add(&all, &goal, NO_BOARD); head < all.count; head++) {
        const VisitedBoard *here = &all.at[head];
        assert_true(tiles_solvable(&here->board));
        for (int i = 0; i < ESTIMATES; i++)
            assert_in_range(estimator_total(&estimators[i], &here->board), min((int)here->depth, 1),
                            here->depth);
        hardest += here->depth == SLIDE_LONGEST_3X3;
        for (uint64_t cells = grid.around[tiles_find(&here->board, TILES_BLANK)]; cells;) {
            TileBoard next = here->board;
            tiles_apply(&next, next.at[bits_take(&cells)], NULL);
            if (visited_find(&all, &next) == NO_BOARD)
                visited_add(&all, &next, head);
        }
    }
    assert_int_equal(all.count - 1, 181440);
    assert_int_equal(all.at[all.count - 1].depth, SLIDE_LONGEST_3X3);
    assert_int_equal(hardest, 2);
    visited_free(&all);
}

TEST(an_estimate_kept_up_move_by_move_equals_a_fresh_one)
{
    Random random = {1};
    for (int i = 0; i < 3 * ESTIMATES; i++) {
        TileBoard board = tiles_goal(TILES_SIDE_MIN + i / ESTIMATES);
        Estimator estimator = estimator_for(&board, (Estimate)(i % ESTIMATES));
        int estimate = 0;
        for (int move = 0; move < 5000; move++) {
            int blank = tiles_find(&board, TILES_BLANK);
            int cell = random_member(&random, estimator.grid.around[blank]);
            estimate = estimator_slide(&estimator, &board, blank, cell, estimate);
            assert_int_equal(estimate, estimator_total(&estimator, &board));
            assert_true(tiles_solvable(&board));
        }
    }
}

TEST(every_search_finishes_the_hardest_3x3_and_a_better_estimate_saves_boards)
{
    TileBoard board = board_of(3, (const uint8_t[]){8, 6, 7, 2, 5, 4, 3, 0, 1});
    assert_int_equal(shortest(board, slide_bfs(&board, unlimited(), NULL)), 31);
    assert_int_equal(shortest(board, slide_plain_bfs(&board, &shared, unlimited(), NULL)), 31);
    assert_in_range(budget.nodes, 181000, 181440);
    uint64_t astar_boards = UINT64_MAX;
    uint64_t ida_boards = UINT64_MAX;
    for (int i = 0; i < ESTIMATES; i++) {
        Estimate estimate = (Estimate)i;
        assert_int_equal(shortest(board, slide_astar(&board, estimate, &shared, unlimited(), NULL)),
                         31);
        assert_true(budget.nodes < astar_boards);
        astar_boards = budget.nodes;
        assert_int_equal(shortest(board, slide_ida(&board, estimate, &shared, unlimited(), NULL)),
                         31);
        assert_true(budget.nodes < ida_boards);
        ida_boards = budget.nodes;
    }
}

TEST(plain_dfs_gives_a_very_long_way_and_never_calls_it_shortest)
{
    TileBoard board = slide_shuffle(3, LEVEL_HARD, &(Random){2});
    Solution solution = checked(board, slide_plain_dfs(&board, &shared, unlimited(), NULL));
    assert_true(solution.length > 1000);
    assert_false(value_exact(solution.value));
}

TEST(the_searches_agree_on_every_size)
{
    Random random = {3};
    for (int i = 0; i < 30; i++) {
        int side = TILES_SIDE_MIN + i % 3;
        TileBoard easy = slide_shuffle(side, LEVEL_EASY, &random);
        int moves = shortest(easy, slide_plain_bfs(&easy, &shared, unlimited(), NULL));
        assert_int_equal(shortest(easy, slide_dfs(&easy, unlimited(), NULL)), moves);
        assert_int_equal(distance_of(easy), moves);

        TileBoard medium = slide_shuffle(side, LEVEL_MEDIUM, &random);
        Estimate estimate = (Estimate)(ESTIMATE_MANHATTAN + i / 3 % 3);
        moves = shortest(medium, slide_astar(&medium, estimate, &shared, unlimited(), NULL));
        assert_int_equal(distance_of(medium), moves);
        if (i < 6)
            assert_int_equal(shortest(medium, slide_bfs(&medium, unlimited(), NULL)), moves);
    }
}

TEST(the_other_sizes_are_shuffled_to_their_levels)
{
    Random random = {4};
    for (int i = 0; i < 40; i++) {
        assert_in_range(distance_of(slide_shuffle(3, LEVEL_EASY, &random)), 6, 10);
        assert_in_range(distance_of(slide_shuffle(3, LEVEL_MEDIUM, &random)), 14, 20);
        assert_in_range(distance_of(slide_shuffle(5, LEVEL_EASY, &random)), 10, 15);
        assert_in_range(distance_of(slide_shuffle(5, LEVEL_MEDIUM, &random)), 22, 30);
        TileBoard far = slide_shuffle(5, LEVEL_MASTER, &random);
        assert_true(tiles_solvable(&far) && tiles_manhattan(&far) >= 88);
        if (i < 10)
            assert_in_range(distance_of(slide_shuffle(3, LEVEL_MASTER, &random)), 28, 31);
    }
}

TEST(a_far_5x5_is_solved_well_but_not_called_shortest)
{
    TileBoard board = slide_shuffle(5, LEVEL_MASTER, &(Random){5});
    Solution solution =
        checked(board, slide_ida(&board, ESTIMATE_TABLES, &shared, unlimited(), NULL));
    assert_false(value_exact(solution.value));
    assert_in_range(-solution.value.high, tiles_manhattan(&board), solution.length - 2);
    assert_in_range(solution.length, 88, 135);
    assert_false(value_exact(checked(board, slide_bfs(&board, unlimited(), NULL)).value));
    assert_false(value_exact(checked(board, slide_dfs(&board, unlimited(), NULL)).value));
}

TEST(hurried_tips_on_5x5_come_nearer_with_every_move)
{
    Workspace workspace = {0};
    TileBoard board = slide_shuffle(5, LEVEL_HARD, &(Random){6});
    int left = SOLUTION_MAX;
    for (int tip = 0; tip < 15; tip++) {
        unlimited()->node_limit = 100000;
        Solution solution =
            checked(board, slide_ida(&board, ESTIMATE_TABLES, &workspace, &budget, NULL));
        assert_true(solution.length < left);
        left = solution.length;
        tiles_apply(&board, solution.moves[0], NULL);
    }
    workspace_clear(&workspace);
}

TEST(a_full_visited_set_takes_no_more_and_forgets_nothing)
{
    Visited visited = visited_create(1 << 20);
    Random random = {7};
    TileBoard first = slide_shuffle(5, LEVEL_HARD, &random);
    TileBoard board = first;
    while (visited_add(&visited, &board, NO_BOARD) != NO_BOARD)
        board = slide_shuffle(5, LEVEL_HARD, &random);
    assert_in_range(visited_bytes(&visited), 1000000, 1 << 20);
    assert_int_equal(visited_find(&visited, &first), 1);
    assert_int_equal(visited_find(&visited, &board), NO_BOARD);
    visited_free(&visited);
}

/* Asks afresh after every move, as a tip does. */
static void follow_the_method(TileBoard board)
{
    SlideStep last = {0};
    while (tiles_status(&board).phase != PHASE_SOLVED) {
        SlideStep step = slide_method_step(&board);
        if (step.number == last.number)
            assert_int_equal(step.moves.count, last.moves.count - 1);
        else
            assert_true(step.number > last.number && last.moves.count <= 1);
        assert_false(bits_has(step.placed, step.moves.at[0]));
        tiles_apply(&board, step.moves.at[0], NULL);
        last = step;
    }
}

TEST(the_method_never_goes_back_and_solves_every_size)
{
    Random random = {8};
    for (int side = TILES_SIDE_MIN; side <= TILES_SIDE_MAX; side++)
        follow_the_method(slide_shuffle(side, LEVEL_HARD, &random));

    /* The last two of a row, the wrong way round, are where a beginner gets stuck. */
    TileBoard stuck = tiles_goal(4);
    tiles_swap(&stuck, 2, 3);
    tiles_swap(&stuck, 13, 14);
    assert_int_equal(slide_method_step(&stuck).tiles, bit(3) | bit(4));
    follow_the_method(stuck);
}

typedef enum { PLAIN_BFS, BFS, DFS, ASTAR, IDA, SEARCHES } Search;

static Solution search_by(Search search, Estimate estimate, const TileBoard *board)
{
    switch (search) {
    case PLAIN_BFS:
        return slide_plain_bfs(board, &shared, unlimited(), NULL);
    case BFS:
        return slide_bfs(board, unlimited(), NULL);
    case DFS:
        return slide_dfs(board, unlimited(), NULL);
    case ASTAR:
        return slide_astar(board, estimate, &shared, unlimited(), NULL);
    default:
        return slide_ida(board, estimate, &shared, unlimited(), NULL);
    }
}

TEST(every_search_agrees_on_a_goal_with_the_blank_on_any_cell)
{
    Random random = {7};
    for (int blank = 0; blank < 9; blank++) {
        TileBoard goal = slide_shuffle(3, LEVEL_HARD, &random);
        tiles_swap(&goal, blank, tiles_find(&goal, TILES_BLANK));
        TileBoard solved = goal;
        tiles_set_goal(&solved, &goal);
        TileBoard board = slide_shuffle_from(&solved, LEVEL_MEDIUM, &random);
        int length = shortest(board, search_by(PLAIN_BFS, 0, &board));
        assert_in_range(length, 14, 20);
        assert_true(tiles_solvable(&board));
        for (Search search = BFS; search < SEARCHES; search++) {
            for (int i = 0; i < (search >= ASTAR ? ESTIMATES : 1); i++)
                assert_int_equal(shortest(board, search_by(search, (Estimate)i, &board)), length);
        }
        assert_int_equal(slide_method_step(&board).moves.count, length);
    }
}

TEST(every_search_counts_the_boards_that_it_goes_on_from_and_the_goal)
{
    TileBoard board = tiles_goal(3);
    tiles_apply(&board, 8, NULL);
    for (Search search = 0; search < SEARCHES; search++) {
        assert_int_equal(shortest(board, search_by(search, ESTIMATE_MANHATTAN, &board)), 1);
        assert_int_equal(budget.nodes, 2);
    }
}

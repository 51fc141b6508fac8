/* The puzzle's solvers and its shuffle, through their public header. */
#include "support/unit.h"

#include <stdlib.h>
#include <time.h>

#include "ai/slide.h"
#include "base/bits.h"

typedef Solution Solver(const TileBoard *, Workspace *, Budget *, const Watcher *);

static Solution bfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                    const Watcher *watcher)
{
    (void)workspace;
    return slide_bfs(board, budget, watcher);
}

static Solution dfs(const TileBoard *board, Workspace *workspace, Budget *budget,
                    const Watcher *watcher)
{
    (void)workspace;
    return slide_dfs(board, budget, watcher);
}

static Solution ida(const TileBoard *board, Workspace *workspace, Budget *budget,
                    const Watcher *watcher)
{
    return slide_ida(board, ESTIMATE_TABLES, workspace, budget, watcher);
}

static Solver *const SOLVERS[] = {bfs, dfs, ida};

/* Small tables are built once, for all the tests that do not mind how they came. */
static Workspace shared = {.table_size = TABLES_SMALL, .patient = true};

AFTER_TESTS
{
    workspace_clear(&shared);
}

static TileBoard any_board(uint64_t seed)
{
    return slide_shuffle(4, LEVEL_HARD, &(Random){seed});
}

static void assert_solves(TileBoard board, const Solution *solution)
{
    assert_int_equal(value_moves(solution->value), solution->length);
    for (int i = 0; i < solution->length; i++) {
        Move tile = solution->moves[i];
        assert_int_equal(
            tiles_distance(4, tiles_find(&board, tile), tiles_find(&board, TILES_BLANK)), 1);
        assert_true(i == 0 || tile != solution->moves[i - 1]);
        tiles_apply(&board, tile, NULL);
    }
    assert_int_equal(tiles_status(&board).phase, PHASE_SOLVED);
}

static Solution solve(Solver *solver, TileBoard board, Workspace *workspace, const Watcher *watcher)
{
    Budget budget = budget_for(NEVER, NULL);
    Solution solution = solver(&board, workspace, &budget, watcher);
    assert_solves(board, &solution);
    return solution;
}

static int shortest(Solver *solver, TileBoard board)
{
    Solution solution = solve(solver, board, &shared, NULL);
    assert_true(value_exact(solution.value));
    return solution.length;
}

/* A board on the shortest way home from a hard one. */
static TileBoard board_at_distance(int distance, uint64_t seed)
{
    TileBoard board = any_board(seed);
    Solution solution = solve(ida, board, &shared, NULL);
    assert_true(solution.length >= distance);
    for (int i = 0; i < solution.length - distance; i++)
        tiles_apply(&board, solution.moves[i], NULL);
    return board;
}

static bool solvable_within(TileBoard board, int moves_left, Move last)
{
    MoveList moves;
    tiles_moves(&board, &moves);
    for (int i = 0; i < moves.count && moves_left > 0; i++) {
        TileBoard next = board;
        tiles_apply(&next, moves.at[i], NULL);
        if (moves.at[i] != last && solvable_within(next, moves_left - 1, moves.at[i]))
            return true;
    }
    return moves.count == 0;
}

TEST(all_three_agree_with_the_plain_rules)
{
    for (int distance = 0; distance <= 12; distance++) {
        TileBoard board = board_at_distance(distance, 1);
        assert_true(distance == 0 || !solvable_within(board, distance - 1, MOVE_NONE));
        for (int i = 0; i < COUNT(SOLVERS); i++)
            assert_int_equal(shortest(SOLVERS[i], board), distance);
    }
}

TEST(blind_searches_are_exact_up_to_their_reach_and_staged_beyond)
{
    static const int REACH[] = {SLIDE_BFS_REACH, SLIDE_DFS_REACH};
    for (int i = 0; i < COUNT(REACH); i++) {
        assert_int_equal(shortest(SOLVERS[i], board_at_distance(REACH[i], 2)), REACH[i]);
        Solution staged = solve(SOLVERS[i], board_at_distance(REACH[i] + 1, 2), &shared, NULL);
        assert_true(value_equal(staged.value, value_staged(staged.length)));
    }
}

TEST(a_board_that_is_its_own_reflection_is_solved_exactly)
{
    TileBoard board = {{1, 2, 3, 4, 5, 11, 10, 8, 9, 7, 6, 12, 13, 14, 15, 0}};
    assert_int_equal(shortest(ida, board), shortest(bfs, board));
}

TEST(each_shuffle_keeps_to_its_level)
{
    Random random = {3};
    uint64_t lengths = 0;
    for (int i = 0; i < 150; i++) {
        int easy = shortest(ida, slide_shuffle(4, LEVEL_EASY, &random));
        TileBoard board = slide_shuffle(4, LEVEL_MEDIUM, &random);
        int medium = shortest(ida, board);
        assert_in_range(easy, 10, 15);
        assert_in_range(medium, 22, 30);
        lengths |= bit(easy) | bit(medium);
        if (i < 8)
            assert_int_equal(shortest(bfs, board), medium);
    }
    assert_int_equal(bits_count(lengths), 6 + 9);
    for (int i = 0; i < 3; i++)
        assert_in_range(shortest(ida, slide_shuffle(4, LEVEL_MASTER, &random)), 60, 80);
}

TEST(a_hard_shuffle_puts_every_tile_everywhere_as_often)
{
    int counts[16][16] = {{0}};
    Random random = {4};
    for (int i = 0; i < 500 * 16; i++) {
        TileBoard board = slide_shuffle(4, LEVEL_HARD, &random);
        assert_true(tiles_solvable(&board));
        for (int cell = 0; cell < 16; cell++)
            counts[cell][board.at[cell]]++;
    }
    for (int i = 0; i < 16 * 16; i++)
        assert_in_range(counts[i / 16][i % 16], 400, 600);
}

TEST(a_seed_deals_the_same_boards_on_every_machine)
{
    static const TileBoard DEALT[LEVELS] = {
        [LEVEL_EASY] = {{1, 2, 3, 4, 10, 0, 6, 8, 5, 9, 7, 15, 13, 14, 12, 11}},
        {{3, 9, 7, 4, 1, 6, 11, 8, 0, 2, 12, 15, 10, 5, 13, 14}},
        {{8, 0, 3, 13, 15, 4, 9, 1, 7, 14, 12, 2, 6, 10, 5, 11}},
        {{0, 14, 5, 9, 15, 10, 7, 13, 4, 12, 11, 1, 8, 6, 3, 2}},
    };
    for (int level = LEVEL_EASY; level < LEVELS; level++) {
        TileBoard board = slide_shuffle(4, (Level)level, &(Random){5});
        assert_memory_equal(&board, &DEALT[level], sizeof board);
    }
}

TEST(a_spent_budget_gives_no_answer_and_does_no_harm)
{
    TileBoard board = any_board(2);
    int length = shortest(ida, board);
    atomic_bool raised = true;
    Budget budgets[] = {budget_for(0, NULL), budget_for(NEVER, &raised),
                        budget_of_nodes(1000, NULL)};
    for (int i = 0; i < COUNT(SOLVERS) * COUNT(budgets); i++) {
        Budget budget = budgets[i % COUNT(budgets)];
        Solution solution = SOLVERS[i / COUNT(budgets)](&board, &shared, &budget, NULL);
        assert_int_equal(solution.value.scale, SCALE_UNKNOWN);
        assert_int_equal(solution.length, 0);
        assert_in_range(budget.nodes, 0, 1100);
    }
    assert_int_equal(shortest(ida, board), length);
}

typedef struct {
    uint64_t stride;
    uint64_t staged_stride;
    int stop_at_stage;
    atomic_bool cancel;
    uint64_t due;
    int backward, staged;
    SearchSnapshot first, latest;
} Audience;

static void assert_sound(const SearchSnapshot *snapshot)
{
    TileBoard board = tiles_of(&snapshot->board);
    uint64_t tiles = 0;
    for (int cell = 0; cell < 16; cell++)
        tiles |= bit(board.at[cell]);
    assert_int_equal(tiles, 0xFFFF);
    assert_true(tiles_solvable(&board));
    assert_int_equal(snapshot->focus != 0, snapshot->stage != 0);
    assert_in_range(snapshot->stage, 0, snapshot->stages);
    assert_true(snapshot->memory > 0 && snapshot->frontier > 0);
    assert_true(snapshot->last ||
                snapshot->at_depth[snapshot->backward ? snapshot->depth_back : snapshot->depth] >
                    0);
    assert_true(snapshot->limit < 0 ||
                snapshot->depth + max(snapshot->estimate, 0) <= snapshot->limit);
}

static uint64_t look(void *context, const SearchSnapshot *snapshot)
{
    Audience *audience = context;
    assert_sound(snapshot);
    assert_false(audience->latest.last);
    if (snapshot->last)
        assert_true(snapshot->memory >= audience->latest.memory);
    else
        assert_int_equal(snapshot->seen, audience->due + 1);
    if (snapshot->seen == 1)
        audience->first = *snapshot;
    audience->latest = *snapshot;
    audience->backward += snapshot->backward;
    audience->staged += snapshot->stage > 0;
    audience->cancel = snapshot->stage > 0 && snapshot->stage == audience->stop_at_stage;
    uint64_t stride = snapshot->stage ? audience->staged_stride : audience->stride;
    audience->due = snapshot->seen + stride - 1;
    return stride;
}

TEST(a_watcher_can_step_through_every_board)
{
    TileBoard board = board_at_distance(11, 6);
    TileBoard goal = tiles_goal(4);
    for (int i = 0; i < COUNT(SOLVERS); i++) {
        Audience audience = {.stride = 1};
        Budget budget = budget_for(NEVER, NULL);
        assert_int_equal(SOLVERS[i](&board, &shared, &budget, &(Watcher){look, &audience}).length,
                         11);
        const SearchSnapshot *last = &audience.latest;
        assert_memory_equal(&audience.first.board, &board, sizeof board);
        assert_memory_equal(&last->board, &goal, sizeof goal);
        assert_true(last->last);
        assert_int_equal(last->seen, budget.nodes);
        assert_int_equal(last->depth + max(last->depth_back, 0), 11);
        assert_int_equal(audience.backward > 0, SOLVERS[i] == bfs);
        assert_int_equal(last->limit, SOLVERS[i] == bfs ? -1 : 11);
        assert_int_equal(audience.first.estimate >= 0, SOLVERS[i] == ida);
    }
}

TEST(a_watcher_sees_the_stages_and_can_stop_them)
{
    TileBoard board = any_board(7);
    Audience whole = {.stride = 1001, .staged_stride = 7};
    solve(bfs, board, &shared, &(Watcher){look, &whole});
    assert_true(whole.staged > 0);
    assert_int_equal(whole.latest.focus, 0xFFFE);

    Audience part = {.stride = 1001, .staged_stride = 1, .stop_at_stage = 2};
    Budget budget = budget_for(NEVER, &part.cancel);
    Solution solution = dfs(&board, &shared, &budget, &(Watcher){look, &part});
    assert_int_equal(solution.value.scale, SCALE_UNKNOWN);
    assert_int_equal(solution.length, 0);
    assert_int_equal(part.latest.focus, bit(1) | bit(2) | bit(3) | bit(4));

    Audience guided = {.stride = 37};
    assert_int_equal(solve(ida, board, &shared, &(Watcher){look, &guided}).length,
                     shortest(ida, board));
}

/* A build whose progress callback holds it up until the test lets it go. */
typedef struct {
    atomic_int percent;
    atomic_bool held;
    size_t first_memory, last_memory;
} Build;

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

static void on_progress(void *context, int percent)
{
    Build *build = context;
    build->percent = percent;
    while (build->held)
        nap();
}

static Workspace workspace_for(Build *build, TableSize size)
{
    return (Workspace){.table_size = size, .progress = on_progress, .progress_context = build};
}

TEST(easy_boards_and_cancelled_searches_send_for_no_tables)
{
    Build build = {.percent = -1};
    Workspace workspace = workspace_for(&build, TABLES_LARGE);
    Audience audience = {.stride = 1};
    assert_int_equal(
        solve(ida, board_at_distance(26, 8), &workspace, &(Watcher){look, &audience}).length, 26);

    TileBoard hard = any_board(8);
    atomic_bool raised = true;
    Budget budget = budget_for(NEVER, &raised);
    assert_int_equal(ida(&hard, &workspace, &budget, NULL).value.scale, SCALE_UNKNOWN);
    workspace_clear(&workspace);
    assert_int_equal(build.percent, -1);
}

/* Lets the build go on once the search is well under way, and waits for it. */
static uint64_t wait_for_tables(void *context, const SearchSnapshot *snapshot)
{
    Build *build = context;
    build->last_memory = snapshot->memory;
    if (snapshot->seen == 1)
        return 100000;
    if (build->held)
        build->first_memory = snapshot->memory;
    build->held = false;
    while (build->percent < 100)
        nap();
    return UINT64_MAX;
}

TEST(a_search_takes_up_tables_that_come_while_it_runs)
{
    Build build = {.held = true};
    Workspace workspace = workspace_for(&build, TABLES_SMALL);
    TileBoard board = any_board(2);
    Solution solution = solve(ida, board, &workspace, &(Watcher){wait_for_tables, &build});
    assert_int_equal(solution.length, shortest(ida, board));
    assert_in_range(build.first_memory, 1, 1000);
    assert_true(build.last_memory > 1000000);
    workspace_clear(&workspace);
}

TEST(a_build_outlasts_a_deadline_and_ends_with_its_workspace)
{
    for (int patient = 0; patient < 2; patient++) {
        Build build = {.percent = -1, .held = true};
        Workspace workspace = workspace_for(&build, TABLES_MEDIUM);
        workspace.patient = patient;
        TileBoard board = any_board(2);
        Budget budget = budget_for(patient, NULL);
        assert_int_equal(ida(&board, &workspace, &budget, NULL).value.scale, SCALE_UNKNOWN);
        while (build.percent < 0)
            nap();
        build.held = false;
        workspace_clear(&workspace);
        assert_int_equal(build.percent, 100);
    }
}

/* The search: yes-or-no probes that close in on the score. */
#include "ai/drop.h"

#include <stdlib.h>

#include "drop_survey.h"
#include "drop_table.h"

typedef struct {
    DropTable *table;
    DropSurveyor *survey;
    Budget *budget;
} Search;

/* A score that reaches the goal is a lower bound, which `column` achieves. Any other is an upper
 * bound. */
typedef struct {
    int score, column;
} Answer;

static Answer probe(const Search *search, const DropPosition *position, int goal);

static DropKey child_key(const DropSurvey *survey, int column)
{
    return (DropKey){survey->mover_key[column], survey->waiter_key[column]};
}

/* Turns the child's bounds into the parent's, or back. */
static Bounds exchange(const DropSurvey *survey, int column, Bounds bounds)
{
    int shift = (bounds.lower + bounds.upper) & -(int)bits_has(survey->turned, column);
    return (Bounds){bounds.lower - shift, bounds.upper - shift};
}

static inline Bounds recall(const Search *search, const DropSurvey *survey, int column)
{
    return exchange(survey, column,
                    drop_bucket_recall(&search->table->buckets[survey->bucket[column]],
                                       child_key(survey, column)));
}

static int most_promising(const DropSurvey *survey, uint64_t columns)
{
    int64_t best = INT64_MIN;
#pragma GCC unroll 8
    for (int column = 0; column < COLUMNS; column++) {
        int64_t rank =
            survey->promise[column] * COLUMNS + column - ((int64_t)(~columns >> column & 1) << 40);
        best = rank > best ? rank : best;
    }
    return (int)(best & (COLUMNS - 1));
}

/* Probes a child, and records the answer together with what was `known` of it. */
static int probe_child(const Search *search, const DropSurvey *survey, int column, int goal,
                       Bounds known)
{
    DropPosition child = {survey->mover[column], survey->waiter[column], survey->empty[column],
                          survey->waiter_threats[column], survey->moves[column]};
    uint64_t before = search->budget->nodes;
    bool turned = bits_has(survey->turned, column);
    int score = probe(search, &child, turned ? 1 - goal : goal).score;
    if (search->budget->spent)
        return 0;
    score = turned ? -score : score;
    known = score >= goal ? (Bounds){score, known.upper} : (Bounds){known.lower, score};
    drop_table_record(search->table, child_key(survey, column), exchange(survey, column, known),
                      search->budget->nodes - before);
    if (drop_table_grow(search->table))
        budget_check(search->budget);
    return score;
}

/* Can the mover score `goal` or more? The answer means nothing once the budget is spent. */
static Answer probe(const Search *search, const DropPosition *position, int goal)
{
    if (budget_spend(search->budget))
        return (Answer){0};

    /* 1. The survey may settle it. */
    DropSurvey survey;
    search->survey(position, goal, search->table, &survey);
    if (survey.enough) {
        int column = bits_first(survey.enough);
        return (Answer){(int)survey.lower[column], column};
    }

    /* 2. So may the table: look every child up before searching any. */
    uint64_t open = survey.open;
    for (uint64_t rest = open; rest;) {
        int column = bits_take(&rest);
        Bounds known = recall(search, &survey, column);
        if (known.lower >= goal)
            return (Answer){known.lower, column};
        survey.upper[column] = min((int)survey.upper[column], known.upper);
        open ^= (uint64_t)(known.upper < goal) << column;
    }

    /* 3. Search the rest, best first. */
    while (open) {
        int column = most_promising(&survey, open);
        open ^= bit(column);
        int score = probe_child(search, &survey, column, goal, recall(search, &survey, column));
        if (score >= goal || search->budget->spent)
            return (Answer){score, column};
        survey.upper[column] = score;
    }
    int best = -SCORE_MAX;
#pragma GCC unroll 8
    for (int column = 0; column < COLUMNS; column++)
        best = max(best, (int)survey.upper[column]);
    return (Answer){.score = best};
}

static void *create_table(void)
{
    return drop_table_create();
}

static void destroy_table(void *table)
{
    drop_table_destroy(table);
}

static const Tenant TENANT = {create_table, destroy_table};

static Move column_of(Cells moves)
{
    return (Move)(bits_first(moves) % COLUMNS);
}

/* Short wins and losses are cheap to rule out, so the first probes work inwards from both ends.
 * Deeper ones cost about as much as asking who wins, so the rest work outwards from a draw. */
static int next_goal(Bounds bounds, int left)
{
    enum { STEP = 2 };
    int depth = left - max(bounds.upper, -bounds.lower), shallow = left * 2 / 5;
    if (bounds.lower > 0)
        return left - bounds.lower < shallow + 3 * STEP ? bounds.upper : bounds.lower + 1;
    if (bounds.upper < 0)
        return left + bounds.upper < shallow + 3 * STEP ? bounds.lower + 1 : bounds.upper;
    if (depth < shallow && bounds.lower < 0 && bounds.upper > 0)
        return bounds.upper > -bounds.lower ? max(1, bounds.upper - STEP)
                                            : min(0, bounds.lower + 1 + STEP);
    return clamp(left % 2 ? 0 : 1, bounds.lower + 1, bounds.upper);
}

static Solution solution_for(int score, int left, Move move)
{
    if (score == 0)
        return solution_of(VALUE_DRAW, 0, move);
    return solution_of(score > 0 ? VALUE_WIN : VALUE_LOSS, left + 1 - abs(score), move);
}

/* The root has a safe move. Any such move scores the first lower bound. */
static Solution close_in(const Search *search, const DropPosition *root)
{
    int left = bits_count(root->empty);
    Bounds bounds = {min(0, 3 - left), max(0, left - 2)};
    Move move = column_of(root->moves);
    while (bounds.lower < bounds.upper) {
        int goal = next_goal(bounds, left);
        Answer answer = probe(search, root, goal);
        if (search->budget->spent)
            return (Solution){0};
        if (answer.score >= goal) {
            bounds.lower = answer.score;
            move = (Move)answer.column;
        } else {
            bounds.upper = answer.score;
        }
    }
    return solution_for(bounds.lower, left, move);
}

Solution drop_solve(const LineBoard *board, Workspace *workspace, Budget *budget)
{
    Cells moves = lines_playable(board), wins = moves & lines_threats(board, board->seat);
    if (wins)
        return solution_of(VALUE_WIN, 1, column_of(wins));
    DropPosition root = drop_position_of(board);
    if (!root.moves) {
        /* Every move loses alike, but a block looks less like giving up. */
        Cells blocks = moves & lines_threats(board, !board->seat);
        return solution_of(VALUE_LOSS, 2, column_of(blocks ? blocks : moves));
    }

    DropSurveyor *surveyors[SURVEYORS_MAX];
    int usable = drop_surveyors(surveyors);
    Search search = {workspace_claim(workspace, &TENANT), surveyors[usable - 1], budget};
    drop_table_begin(search.table);
    return close_in(&search, &root);
}

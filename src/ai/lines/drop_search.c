#include "ai/drop.h"

#include "base/memory.h"
#include "drop_survey.h"
#include "drop_table.h"

typedef struct {
    DropTable *table;
    DropSurveyor *survey;
    Budget *budget;
} Search;

/* A score at or above the goal is a lower bound, which `column` achieves; else an upper bound. */
typedef struct {
    int score, column;
} Answer;

static DropKey key_of(const DropSurvey *s, int i)
{
    return (DropKey){s->plain[i], s->mixed[i]};
}

static Bounds seen_by_other(Bounds bounds, bool turned)
{
    return turned ? (Bounds){-bounds.upper, -bounds.lower} : bounds;
}

static Answer probe(const Search *search, const DropPosition *position, int goal)
{
    if (budget_spend(search->budget))
        return (Answer){0};
    DropSurvey s;
    search->survey(position, &s);

    int best = -SCORE_BIAS, open[COLUMNS], count = 0;
    for (Cells moves = position->moves; moves;) {
        int i = bits_take(&moves) % COLUMNS;
        if (s.lower[i] >= goal)
            return (Answer){(int)s.lower[i], i};
        if (s.upper[i] < goal) {
            best = max(best, (int)s.upper[i]);
            continue;
        }
        __builtin_prefetch(drop_bucket(search->table, key_of(&s, i)));
        int at = count++;
        for (; at > 0 && s.promise[open[at - 1]] < s.promise[i]; at--)
            open[at] = open[at - 1];
        open[at] = i;
    }
    for (int n = 0; n < count; n++) {
        int i = open[n];
        Bounds known = seen_by_other(drop_recall(search->table, key_of(&s, i)), s.turned[i]);
        if (known.lower >= goal)
            return (Answer){known.lower, i};
    }
    for (int n = 0; n < count; n++) {
        int i = open[n];
        Bounds known = seen_by_other(drop_recall(search->table, key_of(&s, i)), s.turned[i]);
        if (known.lower < goal && known.upper >= goal) {
            DropPosition child = {s.mover[i],         s.waiter[i],         s.empty[i],
                                  s.mover_threats[i], s.waiter_threats[i], s.moves[i]};
            uint64_t before = search->budget->nodes;
            int score = s.turned[i] ? -probe(search, &child, 1 - goal).score
                                    : probe(search, &child, goal).score;
            if (search->budget->spent)
                return (Answer){0};
            *(score >= goal ? &known.lower : &known.upper) = score;
            drop_record(search->table, key_of(&s, i), seen_by_other(known, s.turned[i]),
                        search->budget->nodes - before);
        }
        if (known.lower >= goal)
            return (Answer){known.lower, i};
        best = max(best, known.upper);
    }
    return (Answer){best, 0};
}

static void *create_table(void)
{
    return pages_map(sizeof(DropTable));
}

static void destroy_table(void *table)
{
    pages_unmap(table, sizeof(DropTable));
}

static const Tenant TENANT = {create_table, destroy_table};

static Move column_of(Cells moves)
{
    return (Move)(bits_first(moves) % COLUMNS);
}

Solution drop_solve(const LineBoard *board, Workspace *workspace, Budget *budget)
{
    const Layout *layout = lines_layout(board->layout);
    int lift = (COLUMNS - layout->height) * UP;
    DropPosition root = {.mover = board->stones[board->seat] << lift,
                         .waiter = board->stones[!board->seat] << lift,
                         .empty = (layout->cells & ~lines_taken(board)) << lift};
    root.mover_threats = threats_of(root.mover, root.empty);
    root.waiter_threats = threats_of(root.waiter, root.empty);
    root.moves = safe_moves(root.empty, root.waiter_threats);
    if (root.mover_threats & playable(root.empty))
        return solution_of(VALUE_WIN, 1, column_of(root.mover_threats & playable(root.empty)));
    if (!root.moves)
        return solution_of(VALUE_LOSS, 2, column_of(playable(root.empty)));

    Search search = {workspace_claim(workspace, &TENANT), drop_surveyor(), budget};
    int left = bits_count(root.empty), lower = min(0, 3 - left), upper = max(0, left - 2);
    Move move = column_of(root.moves);
    while (lower < upper) {
        int middle = lower + (upper - lower) / 2;
        middle = middle <= 0 ? min(middle, lower / 2) : max(middle, upper / 2);
        int goal = clamp(middle + 1, lower + 1, upper);
        Answer answer = probe(&search, &root, goal);
        if (budget->spent)
            return (Solution){0};
        if (answer.score >= goal) {
            lower = answer.score;
            move = (Move)answer.column;
        } else {
            upper = answer.score;
        }
    }
    if (lower == 0)
        return solution_of(VALUE_DRAW, 0, move);
    return lower > 0 ? solution_of(VALUE_WIN, left + 1 - lower, move)
                     : solution_of(VALUE_LOSS, left + 1 + lower, move);
}

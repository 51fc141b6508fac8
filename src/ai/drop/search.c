/* The search closes in on a score by probes, each of which asks one question of a position: can the
 * mover score `goal` or more? */
#include <limits.h>
#include <stdlib.h>

#include "ai/line_games.h"
#include "book.h"
#include "expansion.h"
#include "features.h"
#include "order.h"

/* What all the probes of one solve share. */
typedef struct {
    DropTable *table;
    DropExpander *expand;
    Budget *budget;
    const Layout *layout;
    const Book *book;
    int book_left;       /* positions with fewer empty cells are not looked up */
    bool symmetric;      /* the root is; below any other, symmetry is too rare to look for */
    DropOrder orders[2]; /* for the side that holds out, and for the side that must win */
} DropSearch;

/* A score that reaches the goal is a lower bound, which `move` achieves. Any other is an upper
 * bound. */
typedef struct {
    int score;
    Cells move;
} Answer;

static DropSearch start_search(const LineBoard *root, DropTable *table, const Book *book,
                               Budget *budget)
{
    const Layout *layout = lines_layout(root->layout);
    DropPosition position = drop_position_of(root);
    DropSearch search = {
        .table = table,
        .expand = drop_fastest_expander(),
        .budget = budget,
        .layout = layout,
        .book = book,
        .book_left = book->count > 0 ? bits_count(layout->cells) - BOOK_STONES_SEARCHED : INT_MAX,
        .symmetric = drop_position_symmetric(&position, layout->width),
    };
    for (int i = 0; i < COUNT(search.orders); i++)
        drop_order_start(&search.orders[i], layout->width);
    return search;
}

/* The position has a safe move. The answer means nothing once the budget is spent. Moves that only
 * mirror others may be struck from the position. */
static Answer probe(DropSearch *search, DropPosition *position, int goal);

static DropKey child_key(const DropExpansion *expansion, int child)
{
    return (DropKey){expansion->mover_key[child], expansion->waiter_key[child]};
}

static DropPosition child_position(const DropExpansion *expansion, int child)
{
    return (DropPosition){expansion->mover[child], expansion->waiter[child],
                          expansion->empty[child], expansion->waiter_threats[child],
                          expansion->moves[child], (int)expansion->left[child]};
}

/* Turns the child's bounds into the parent's, or back. */
static DropBounds exchange(const DropExpansion *expansion, int child, DropBounds bounds)
{
    DropBounds negated = {-bounds.upper, -bounds.lower};
    return bits_has(expansion->turned, child) ? negated : bounds;
}

static DropBounds narrow_by_book(const DropSearch *search, const DropExpansion *expansion,
                                 int child, DropBounds known)
{
    DropPosition position = child_position(expansion, child);
    DropBounds stored;
    Move move;
    if (!drop_book_find(search->book, search->layout, &position, &stored, &move))
        return known;
    return (DropBounds){max(known.lower, stored.lower), min(known.upper, stored.upper)};
}

/* What the table and the book know of a child, as the parent sees it. */
static inline DropBounds recall(const DropSearch *search, const DropExpansion *expansion, int child)
{
    const DropBucket *bucket = drop_table_at(search->table, expansion->bucket[child]);
    DropBounds known = drop_bucket_recall(bucket, child_key(expansion, child));
    if (expansion->left[child] >= search->book_left)
        known = narrow_by_book(search, expansion, child, known);
    return exchange(expansion, child, known);
}

/* Probes a child, and records the answer together with what was known of it. */
static int probe_child(DropSearch *search, const DropExpansion *expansion, int child, int goal)
{
    /* The search of a sibling may have come by here since the first look. */
    DropBounds known = recall(search, expansion, child);
    if (known.lower >= goal)
        return known.lower;
    if (known.upper < goal)
        return known.upper;

    DropPosition position = child_position(expansion, child);
    uint64_t before = search->budget->nodes;
    bool turned = bits_has(expansion->turned, child);
    int score = probe(search, &position, turned ? 1 - goal : goal).score;
    if (search->budget->spent)
        return 0;
    score = turned ? -score : score;
    known = score >= goal ? (DropBounds){score, known.upper} : (DropBounds){known.lower, score};
    drop_table_record(search->table, child_key(expansion, child), exchange(expansion, child, known),
                      search->budget->nodes - before);
    if (drop_table_crowded(search->table)) {
        drop_table_grow(search->table);
        budget_check(search->budget);
    }
    return score;
}

/* Raises the rank of each child that is still in doubt, the more the better it looks. */
static void rank_by_estimates(const DropExpansion *expansion, int ranks[COLUMNS])
{
    for (int child = 0; child < COLUMNS; child++) {
        if (!ranks[child])
            continue;
        DropPosition position = child_position(expansion, child);
        int estimate = drop_position_weigh(&position);
        int lead = clamp(bits_has(expansion->turned, child) ? -estimate : estimate,
                         -ESTIMATE_RANKED_MAX, ESTIMATE_RANKED_MAX);
        ranks[child] += RANK_PER_ESTIMATE * (ESTIMATE_RANKED_MAX + lead) * COLUMNS;
    }
}

static int greatest(const int numbers[COLUMNS])
{
    int best = numbers[0];
#pragma GCC unroll 8
    for (int i = 1; i < COLUMNS; i++)
        best = max(best, numbers[i]);
    return best;
}

static Answer probe(DropSearch *search, DropPosition *position, int goal)
{
    if (budget_spend(search->budget))
        return (Answer){0};
    if (search->symmetric && drop_position_symmetric(position, search->layout->width))
        position->moves &= drop_left_half(search->layout->width);

    /* 1. The expansion may settle it. */
    DropExpansion expansion;
    search->expand(position, goal, search->table, &expansion);
    if (expansion.enough) {
        int child = bits_first(expansion.enough);
        return (Answer){(int)expansion.lower[child], expansion.move[child]};
    }

    /* 2. So may the table: look every child up before searching any. */
    DropOrder *order = &search->orders[goal > 0];
    int ranks[COLUMNS] = {0}; /* with the child's number in the low bits; 0 once it is settled */
    for (uint64_t open = expansion.open; open;) {
        int child = bits_take(&open);
        DropBounds known = recall(search, &expansion, child);
        if (known.lower >= goal)
            return (Answer){known.lower, expansion.move[child]};
        expansion.upper[child] = min((int)expansion.upper[child], known.upper);
        int cell = bits_first(expansion.move[child]);
        int rank = RANK_FOR_FORM + 1 + drop_order_rank(order, cell, (int)expansion.threats[child]);
        ranks[child] = (rank * COLUMNS + child) * (known.upper >= goal);
    }

    /* 3. Search the rest, best first. */
    if (position->left - abs(goal) >= ESTIMATED_DEPTH && bits_several(expansion.open))
        rank_by_estimates(&expansion, ranks);
    Cells failed = 0;
    for (int rank = greatest(ranks); rank; rank = greatest(ranks)) {
        int child = rank & (COLUMNS - 1);
        int score = probe_child(search, &expansion, child, goal);
        if (score >= goal || search->budget->spent) {
            drop_order_learn(order, bits_first(expansion.move[child]), failed);
            return (Answer){score, expansion.move[child]};
        }
        failed |= expansion.move[child];
        expansion.upper[child] = score;
        ranks[child] = 0;
    }
    int best = -SCORE_MAX;
#pragma GCC unroll 8
    for (int child = 0; child < COLUMNS; child++)
        best = max(best, (int)expansion.upper[child]);
    return (Answer){.score = best};
}

static Move column_of(Cells moves)
{
    return (Move)(bits_first(moves) % COLUMNS);
}

/* Short wins and losses are cheap to rule out, so the first probes work inwards from both ends.
 * Deeper ones cost about as much as asking who wins, so the rest work outwards from a draw. */
static int next_goal(DropBounds bounds, int left)
{
    enum { STEP = 2 };
    int shallow = left * 2 / 5; /* a probe that looks no more moves ahead than this is cheap */

    /* The winner is known. If the win is short, go on from the quick end. */
    int short_win = shallow + 3 * STEP;
    if (bounds.lower > 0)
        return left - bounds.lower < short_win ? bounds.upper : bounds.lower + 1;
    if (bounds.upper < 0)
        return left + bounds.upper < short_win ? bounds.lower + 1 : bounds.upper;

    /* Look a little further for the side whose short wins are less explored. */
    int explored = left - max(bounds.upper, -bounds.lower);
    if (explored < shallow && bounds.lower < 0 && bounds.upper > 0) {
        if (bounds.upper > -bounds.lower)
            return max(1, bounds.upper - STEP);
        return min(0, bounds.lower + 1 + STEP);
    }

    /* Ask whether the first player wins, and then whether the second does. */
    bool first_player_moves = left % 2 == 0;
    return clamp(first_player_moves ? 1 : 0, bounds.lower + 1, bounds.upper);
}

/* The root has a safe move. Any such move scores the first lower bound. */
static Solution close_in(DropSearch *search, DropPosition *root, Precision precision)
{
    DropBounds bounds = {min(0, 3 - root->left), max(0, root->left - 2)};
    Move move = column_of(root->moves);
    drop_book_find(search->book, search->layout, root, &bounds, &move);
    while (!is_precise_enough(drop_value_of(bounds, root->left), precision)) {
        int goal = next_goal(bounds, root->left);
        Answer answer = probe(search, root, goal);
        if (search->budget->spent)
            break;
        if (answer.score >= goal) {
            bounds.lower = answer.score;
            move = column_of(answer.move);
        } else {
            bounds.upper = answer.score;
        }
    }
    return solution_of(drop_value_of(bounds, root->left), move);
}

Solution drop_search(const LineBoard *board, Precision precision, DropTable *table,
                     const Book *book, Budget *budget)
{
    Cells moves = lines_playable(board), wins = moves & lines_threats(board, board->seat);
    if (wins)
        return solution_of(value_win(1), column_of(wins));
    DropPosition root = drop_position_of(board);
    if (!root.moves) {
        /* Every move loses alike, but a block looks less like giving up. */
        Cells blocks = moves & lines_threats(board, !board->seat);
        return solution_of(value_loss(2), column_of(blocks ? blocks : moves));
    }

    DropSearch search = start_search(board, table, book, budget);
    return close_in(&search, &root, precision);
}

static void *create_table(void)
{
    return drop_table_create(SLICES_USUAL);
}

static void destroy_table(void *table)
{
    drop_table_destroy(table);
}

Solution drop_solve(const LineBoard *board, Precision precision, Workspace *workspace,
                    Budget *budget)
{
    static const TableOwner TABLE_OWNER = {create_table, destroy_table};
    DropTable *table = workspace_claim(workspace, &TABLE_OWNER);
    Book book = board->layout == LAYOUT_DROP_7X6 ? workspace_book(workspace, "drop7x6") : (Book){0};
    drop_table_begin(table);
    return drop_search(board, precision, table, &book, budget);
}

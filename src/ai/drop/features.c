#include "features.h"

#include "../network.h"
#include "children.h"

static Lanes swapped(Lanes cells)
{
    return (Lanes){cells[1], cells[0]};
}

LANEWISE void note(DropFeatures *features, DropFeature feature, Lanes cells)
{
    Numbers counts = count(cells);
    features->counts[feature] += (int)counts[0];
    features->counts[SIDE_FEATURES + feature] += (int)counts[1];
}

LANEWISE OpenStarts lines_along(const DropSides *sides, Lanes reach, int step)
{
    Lanes a = sides->stones, b = a >> step, c = a >> 2 * step, d = a >> 3 * step;
    Lanes open = lines_within(sides->stones | (reach & ~sides->threats), step);
    return (OpenStarts){open, open & (a | b | c | d),
                        open & ((a & b) | (c & d) | ((a | b) & (c | d)))};
}

static void count_lines(DropFeatures *features, const DropSides *sides)
{
    features->up = lines_along(sides, features->reach, UP);
    features->across = lines_along(sides, features->reach, ACROSS);
    features->left = lines_along(sides, features->reach, UP_LEFT);
    features->right = lines_along(sides, features->reach, UP_RIGHT);

    Lanes own_rows = features->own_rows;
    note(features, UPRIGHT_ONES, features->up.ones);
    note(features, UPRIGHT_TWOS, features->up.twos);
    note(features, OWN_ROW_LINES, features->across.open & own_rows);
    note(features, OWN_ROW_ONES, features->across.ones & own_rows);
    note(features, OWN_ROW_TWOS, features->across.twos & own_rows);
    note(features, OTHER_ROW_ONES, features->across.ones & ~own_rows);
    note(features, OTHER_ROW_TWOS, features->across.twos & ~own_rows);
    const OpenStarts slanted[] = {features->left, features->right};
    for (int i = 0; i < COUNT(slanted); i++) {
        note(features, SLANTED_LINES, slanted[i].open);
        note(features, SLANTED_ONES, slanted[i].ones);
        note(features, SLANTED_TWOS, slanted[i].twos);
    }
}

static void count_pair_cells(DropFeatures *features, const DropSides *sides)
{
    Lanes across = cells_of(features->across.twos, ACROSS);
    Lanes left = cells_of(features->left.twos, UP_LEFT);
    Lanes right = cells_of(features->right.twos, UP_RIGHT);
    Lanes pairs = (across | left | right) & sides->empty;
    Lanes forks = ((across & left) | (across & right) | (left & right)) & sides->empty;
    Lanes moves = playable(sides->empty);
    note(features, PAIR_CELLS_OWN, pairs & features->own_rows);
    note(features, PAIR_CELLS_OTHER, pairs & ~features->own_rows);
    note(features, PAIR_CELLS_PLAYABLE, pairs & moves);
    note(features, PAIR_CELLS_NEXT, pairs & moves << UP);
    note(features, PAIR_CELLS_STACKED, pairs & pairs << UP);
    note(features, PAIR_CELLS_BY_THREAT, pairs & (sides->threats << UP | sides->threats >> UP));
    note(features, PAIR_CELLS_UNDERCUT, pairs & below(swapped(sides->threats)));
    note(features, FORK_CELLS, forks);
    note(features, FORK_CELLS_PLAYABLE, forks & moves);
    features->forks = forks;
}

static void count_follow_up(DropFeatures *features, const DropSides *sides)
{
    Lanes filled = sides->stones | (features->reach & features->own_rows);
    Lanes slanted = lines_within(filled, UP_LEFT) | lines_within(filled, UP_RIGHT);
    Lanes tops = lines_within(filled, ACROSS) | slanted << 3 * UP;
    note(features, FOLLOW_UP_LINES, tops);
    note(features, CELLS_ABOVE_FOLLOW_UP, above(lowest(tops)));
    features->follow_up_tops = tops;
}

static void count_threats(DropFeatures *features, const DropSides *sides)
{
    Lanes threats = sides->threats & features->reach;
    Lanes clear = threats & ~above(swapped(threats));
    note(features, THREATS, threats);
    note(features, THREATS_OWN, clear & features->own_rows);
    note(features, THREATS_OTHER, clear & ~features->own_rows);
    note(features, THREATS_NEXT, threats & playable(sides->empty) << UP);
    note(features, THREATS_STACKED, threats & threats << UP);
    note(features, CELLS_ABOVE_THREATS, above(clear & features->own_rows));

    /* An odd threat counts once in a column, and not above an even one of the other side's. */
    Lanes odd = threats & ODD_ROWS & ~above(swapped(threats) & EVEN_ROWS);
    Numbers columns = count(odd & ~above(odd));
    int first = sides->seat, second = !sides->seat; /* their lanes */
    features->threat_case = 3 * min(2, (int)columns[first]) + min(2, (int)columns[second]);
    if (clear[second] & EVEN_ROWS)
        features->threat_case += 3 * 3;
    features->counts[2 * SIDE_FEATURES + features->threat_case] = 1;
}

void drop_find_features(const DropSides *sides, DropFeatures *features)
{
    memset(features->counts, 0, sizeof features->counts);
    features->reach = reachable(sides->empty, sides->threats, swapped(sides->threats));
    features->own_rows =
        sides->seat == 0 ? (Lanes){ODD_ROWS, EVEN_ROWS} : (Lanes){EVEN_ROWS, ODD_ROWS};
    count_lines(features, sides);
    count_pair_cells(features, sides);
    count_follow_up(features, sides);
    count_threats(features, sides);
}

DropSides drop_sides_of(const LineBoard *board)
{
    const Layout *layout = lines_layout(board->layout);
    int lift = drop_lift(layout);
    Cells empty = (layout->cells & ~lines_taken(board)) << lift;
    return (DropSides){.stones = (Lanes){board->stones[board->seat], board->stones[!board->seat]}
                                 << lift,
                       .empty = every(empty),
                       .seat = __builtin_parityll(empty)};
}

Outcome drop_play_forced_moves(DropSides *sides)
{
    for (;;) {
        sides->threats = threats_of(sides->stones, sides->empty);
        if (!sides->empty[0])
            return OUTCOME_DRAW;
        if ((sides->threats & playable(sides->empty))[0])
            return OUTCOME_WIN;
        Cells moves = safe_moves(sides->empty, sides->threats)[1];
        if (!moves)
            return OUTCOME_LOSS;
        if (bits_several(moves))
            return OUTCOME_UNKNOWN;
        sides->stones = (Lanes){sides->stones[1], sides->stones[0] | moves};
        sides->empty &= ~moves;
        sides->seat = !sides->seat;
    }
}

int drop_weigh(DropSides sides, const DropWeights *weights)
{
    int seat = sides.seat;
    Outcome outcome = drop_play_forced_moves(&sides);
    int sum = forced_score(outcome);
    if (outcome == OUTCOME_UNKNOWN) {
        DropFeatures features;
        drop_find_features(&sides, &features);
        for (int i = 0; i < DROP_FEATURES; i++)
            sum += weights->of[sides.seat][i] * features.counts[i];
    }
    return sides.seat == seat ? sum : -sum;
}

int drop_position_weigh(const DropPosition *position)
{
    static const DropWeights WEIGHTS = {{
#include "weights.inc"
    }};
    DropSides sides = {.stones = {position->mover, position->waiter},
                       .empty = every(position->empty),
                       .seat = position->left % 2};
    return drop_weigh(sides, &WEIGHTS);
}

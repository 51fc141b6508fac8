/* A goal is called a two, a three or a four here by the number of cells that it needs. Moves and
 * blocks are sets of one cell. */
#include "blocker.h"

/* The cells that lie in at least one, two, three and four of some goals. */
typedef struct {
    uint64_t once, twice, thrice, four_times;
} Cover;

/* How the threes cover the cells. */
typedef struct {
    Cover all;
    Cover joined; /* those that touch a two */
} ThreeCover;

/* For each cell, the other cells of each goal of one size through it. */
typedef struct {
    uint8_t count[LINES_CELLS];
    uint64_t rest[LINES_PER_CELL][LINES_CELLS];
} GoalsByCell;

/* The goals after the first move, if there has been one. Its cell counts as blocked, which hides
 * the goals through it, and what is left of them is added. */
typedef struct {
    const GoalList *goals;
    GoalsByCell threes;
    int two_count, new_three_count;
    uint64_t twos[LINES_CELLS / 2 + LINES_PER_CELL];
    uint64_t new_threes[LINES_PER_CELL];
} ShortGoals;

/* A win: its first move, and cells that include every way to stop it. All zero if there is none. */
typedef struct {
    uint64_t move, zone;
} QuickWin;

static inline void cover_add(Cover *cover, uint64_t goal)
{
    cover->four_times |= cover->thrice & goal;
    cover->thrice |= cover->twice & goal;
    cover->twice |= cover->once & goal;
    cover->once |= goal;
}

static inline uint64_t unless_blocked(uint64_t goal, uint64_t blocked)
{
    return only_if(!(goal & blocked), goal);
}

static inline Cover cover_of(const uint64_t *goals, int count, uint64_t blocked)
{
    Cover cover = {0};
    for (int i = 0; i < count; i++)
        cover_add(&cover, unless_blocked(goals[i], blocked));
    return cover;
}

/* All the cells of the unblocked goals that touch `cells`. */
static inline uint64_t cells_of_goals_on(const uint64_t *goals, int count, uint64_t cells,
                                         uint64_t blocked)
{
    uint64_t found = 0;
    for (int i = 0; i < count; i++)
        found |= only_if(goals[i] & cells, unless_blocked(goals[i], blocked));
    return found;
}

static void index_goals(GoalsByCell *index, const GoalList *goals, int need)
{
    for (int cell = 0; cell < LINES_CELLS; cell++)
        index->count[cell] = 0;
    for (int i = goals->within[need - 1]; i < goals->within[need]; i++) {
        for (uint64_t cells = goals->at[i]; cells;) {
            int cell = bits_take(&cells);
            index->rest[index->count[cell]++][cell] = goals->at[i] & ~bit(cell);
        }
    }
}

/* Lists the twos that there would be after playing `cell`, and returns their number. */
static inline int twos_after(const ShortGoals *position, uint64_t blocked, int cell, uint64_t *twos)
{
    int count = 0;
    for (int i = 0; i < position->threes.count[cell]; i++) {
        uint64_t rest = position->threes.rest[i][cell];
        append_if(!(rest & blocked), rest, twos, &count);
    }
    for (int i = 0; i < position->new_three_count; i++) {
        uint64_t three = position->new_threes[i];
        append_if((three & (bit(cell) | blocked)) == bit(cell), three & ~bit(cell), twos, &count);
    }
    int made = count;
    for (int i = 0; i < position->two_count; i++) {
        uint64_t two = position->twos[i];
        uint64_t spoiled = (two & blocked) | only_if(contains_any(two, twos, made), two);
        append_if(!spoiled, two, twos, &count);
    }
    return count;
}

/* If playing `cell` leaves a fork whatever the reply, the cells involved; otherwise 0. */
static uint64_t win_in_three(const ShortGoals *position, uint64_t blocked, int cell)
{
    uint64_t twos[COUNT(position->twos) + 2 * LINES_PER_CELL];
    int count = twos_after(position, blocked, cell, twos);
    uint64_t forced = cells_of_goals_on(position->twos, position->two_count, bit(cell), blocked);
    uint64_t forks = cover_of(twos, count, forced).twice;
    if (forced ? !forks : !bits_several(forks))
        return 0;
    uint64_t replies = forced ? 0 : cells_of_goals_on(twos, count, lowest_cell(forks), 0);
    for (; replies; replies &= replies - 1) {
        if (!cover_of(twos, count, lowest_cell(replies)).twice)
            return 0;
    }
    return bit(cell) | forced | cells_of_goals_on(twos, count, forks, forced);
}

static inline void add_three(ThreeCover *threes, uint64_t three, uint64_t twos)
{
    cover_add(&threes->all, three);
    cover_add(&threes->joined, only_if(three & twos, three));
}

static inline ThreeCover cover_threes(const GoalList *goals, uint64_t blocked, uint64_t twos)
{
    ThreeCover threes = {0};
    for (int i = goals->within[2]; i < goals->within[3]; i++)
        add_three(&threes, unless_blocked(goals->at[i], blocked), twos);
    return threes;
}

/* A move wins in three only if it forces the reply and makes a two, or else leaves four twos in
 * forks, so that one stone cannot spoil them all. */
static inline uint64_t may_win_in_three(const ThreeCover *threes, uint64_t twos)
{
    return (twos & threes->all.once) | threes->all.four_times |
           (threes->all.thrice & threes->joined.once) | threes->joined.twice;
}

static QuickWin win_in_three_among(const ShortGoals *position, uint64_t blocked, uint64_t moves)
{
    for (moves &= ~blocked; moves; moves &= moves - 1) {
        uint64_t zone = win_in_three(position, blocked, bits_first(moves));
        if (zone)
            return (QuickWin){lowest_cell(moves), zone};
    }
    return (QuickWin){0};
}

static QuickWin find_quick_win(const ShortGoals *position, uint64_t blocked)
{
    Cover twos = cover_of(position->twos, position->two_count, blocked);
    uint64_t fork = lowest_cell(twos.twice);
    if (fork)
        return (QuickWin){fork,
                          cells_of_goals_on(position->twos, position->two_count, fork, blocked)};
    ThreeCover threes = cover_threes(position->goals, blocked, twos.once);
    for (int i = 0; i < position->new_three_count; i++)
        add_three(&threes, unless_blocked(position->new_threes[i], blocked), twos.once);
    return win_in_three_among(position, blocked, may_win_in_three(&threes, twos.once));
}

static inline uint64_t likeliest_block(QuickWin win, uint64_t blocks)
{
    return (blocks & win.move) ? win.move : lowest_cell(blocks);
}

/* Whether `move`, which has made a two, wins in four. */
static bool sharp_move_wins(const ShortGoals *position, uint64_t move)
{
    uint64_t forced = cells_of_goals_on(position->twos, position->two_count, move, 0);
    QuickWin win = find_quick_win(position, move | forced);
    for (uint64_t blocks = forced ? 0 : win.zone; blocks; blocks &= win.zone)
        win = find_quick_win(position, move | likeliest_block(win, blocks));
    return win.zone != 0;
}

/* The same for a move that has made only threes, so that the cover from before it still serves.
 * A win in three that is new begins in one of them. */
static bool quiet_move_wins(const ShortGoals *position, uint64_t move, ThreeCover threes,
                            uint64_t twos)
{
    uint64_t moves = 0;
    for (int i = 0; i < position->new_three_count; i++) {
        add_three(&threes, position->new_threes[i], twos);
        moves |= position->new_threes[i];
    }
    moves &= may_win_in_three(&threes, twos);
    QuickWin win = win_in_three_among(position, move, moves);
    for (uint64_t blocks = win.zone; blocks; blocks &= win.zone)
        win = win_in_three_among(position, move | likeliest_block(win, blocks), moves);
    return win.zone != 0;
}

static void play_first(ShortGoals *position, const GoalsByCell *fours, int cell)
{
    position->two_count = position->goals->within[2];
    for (int i = 0; i < position->threes.count[cell]; i++)
        position->twos[position->two_count++] = position->threes.rest[i][cell];
    position->new_three_count = fours->count[cell];
    for (int i = 0; i < fours->count[cell]; i++)
        position->new_threes[i] = fours->rest[i][cell];
}

/* The first of `*untried` that wins in four. It and those before it are taken out. */
static uint64_t next_in_four(ShortGoals *position, const ThreeCover *threes, uint64_t twos,
                             uint64_t *untried)
{
    /* Once there is a win in three, a quiet move may win by leaving it alone. */
    bool already_wins = win_in_three_among(position, 0, may_win_in_three(threes, twos)).zone != 0;
    uint64_t sharp = already_wins ? ALL_CELLS : twos | threes->all.once;
    GoalsByCell fours;
    index_goals(&fours, position->goals, 4);
    for (*untried &= goals_cells(position->goals, 2, 4); *untried;) {
        int cell = bits_take(untried);
        uint64_t move = bit(cell);
        play_first(position, &fours, cell);
        bool wins = bits_has(sharp, cell) ? sharp_move_wins(position, move)
                                          : quiet_move_wins(position, move, *threes, twos);
        if (wins)
            return move;
    }
    return 0;
}

uint64_t horizon_next_win(const GoalList *goals, int moves, uint64_t *untried)
{
    assert(moves == HORIZON - 1 || moves == HORIZON);
    uint64_t twos = goals_cells(goals, 2, 2);
    ThreeCover threes = cover_threes(goals, 0, twos);
    uint64_t candidates = may_win_in_three(&threes, twos) & *untried;
    if (moves == 3 && !candidates)
        return 0;

    ShortGoals position; /* no initialiser: clearing its index would cost more than the search */
    position.goals = goals;
    position.two_count = goals->within[2];
    position.new_three_count = 0;
    for (int i = 0; i < position.two_count; i++)
        position.twos[i] = goals->at[i];
    index_goals(&position.threes, goals, 3);
    uint64_t move = win_in_three_among(&position, 0, candidates).move;
    *untried &= ~move;
    if (move || moves == 3)
        return move;
    return next_in_four(&position, &threes, twos, untried);
}

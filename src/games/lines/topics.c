/* What the line games teach. Each topic asks the same question of a move as the coach does. */
#include "ideas.h"

/* ---- What the rules allow ---- */

static const char *needs_room(const State *state)
{
    enum { LONGEST_RUN = 5 };
    return layout_of(state)->run > LONGEST_RUN ? N_("its lines are too long for that to arise")
                                               : NULL;
}

static const char *needs_gravity(const State *state)
{
    return layout_of(state)->gravity ? NULL : N_("it needs symbols that fall, as under drop");
}

static const char *needs_usual_rows(const State *state)
{
    return lines_seat_of_odd_rows(layout_of(state)) == 0
               ? needs_gravity(state)
               : N_("on this size of board, the odd and even rows change hands");
}

static const char *needs_wide_floor(const State *state)
{
    const Layout *layout = layout_of(state);
    return layout->width > layout->run ? needs_gravity(state) : N_("the board is too narrow");
}

static const char *needs_free_placing(const State *state)
{
    return layout_of(state)->gravity ? N_("it needs symbols that stay where they are put")
                                     : needs_room(state);
}

static const char *needs_free_four(const State *state)
{
    return lines_of(state).layout == LAYOUT_FOUR ? NULL : N_("it needs the rules called free");
}

static const char *needs_short_lines(const State *state)
{
    const Layout *layout = layout_of(state);
    return layout->run > 4 || layout->whole_diagonals
               ? N_("a lone defence is too rare there to be proved")
               : NULL;
}

static const char *needs_five(const State *state)
{
    return lines_of(state).layout == LAYOUT_FIVE ? NULL : N_("it needs the rules called five");
}

/* ---- What a move shows ---- */

static int is_found(Idea (*finder)(const Placing *), const Motif *motif, const State *state,
                    Move move)
{
    Placing placing = placing_of(state, move);
    const Motif *found = finder(&placing).motif;
    return found && (!motif || found == motif) ? 1 : 0;
}

static int wins(const State *state, Move move)
{
    return is_found(urgent_idea, &MOTIF_LINE, state, move);
}

static bool is_safe_for_now(const Placing *move)
{
    return !wins_ready(&move->before, move->seat) && !wins_ready(&move->after, !move->seat);
}

static int blocks(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return is_safe_for_now(&placing) ? is_found(urgent_idea, &MOTIF_BLOCK, state, move) : 0;
}

static int avoids_trap(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return traps_of(&placing) && is_safe_for_now(&placing) &&
           !wins_ready(&placing.before, !placing.seat);
}

/* The threats of a run that ends in that motif, and the move that wins. */
static int run_length(const Motif *motif, const Placing *move)
{
    int most = motif == &MOTIF_RUN ? RUN_THREATS_MAX : 1;
    ThreatRun run = find_run(&move->before, move->seat, bit(move->cell), most);
    return run.threats > 0 && motif_of_run(&run) == motif ? run.threats + 1 : 0;
}

static int forks(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return run_length(&MOTIF_FORK, &placing);
}

static int opens_line(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return has_open_line(&placing.after, placing.seat) ? forks(state, move) : 0;
}

static int opens_line_on_floor(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    uint64_t ready = wins_ready(&placing.after, placing.seat);
    return ready && row_of(bits_last(ready)) == 1 ? opens_line(state, move) : 0;
}

static int forks_two_lines(const State *state, Move move)
{
    return opens_line(state, move) ? 0 : forks(state, move);
}

static int stacks(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return run_length(&MOTIF_STACK, &placing);
}

static int begins_run(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return run_length(&MOTIF_RUN, &placing);
}

static int stops_fork(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    if (!is_safe_for_now(&placing) || !defending_idea(&placing).motif)
        return 0;
    return find_run(&placing.after, !placing.seat, UINT64_MAX, RUN_THREATS_MAX).threats == 0;
}

static int defends(const State *state, Move move)
{
    return blocks(state, move) || stops_fork(state, move);
}

static int counters(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return wins_ready(&placing.after, placing.seat) && stops_fork(state, move);
}

static int uses_parity(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return is_safe_for_now(&placing) && lasting_threats(&placing.after, placing.seat);
}

static int follows_up(const State *state, Move move)
{
    return is_found(following_idea, NULL, state, move);
}

static int counts_moves(const State *state, Move move)
{
    return is_found(counting_idea, NULL, state, move);
}

/* It forces nothing: the win must come because the opponent runs out of safe moves. */
static int waits(const State *state, Move move)
{
    return !is_found(winning_idea, NULL, state, move);
}

static int waits_for_own_row(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return wins(state, move) ? bits_has(lines_rows_of(&placing.before, placing.seat), placing.cell)
                             : waits(state, move);
}

static Phrase tell_parity(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    int cell = bits_first(lasting_threats(&placing.after, placing.seat));
    return phrase(tr("your threat in column %d, row %d is on one of your rows, and can wait"),
                  column_of(cell), row_of(cell));
}

static Phrase tell_trap(const State *state, Move move)
{
    Placing placing = placing_of(state, move);
    return phrase(tr("it stays out of column %d, where the opponent would win on top"),
                  column_of(bits_first(traps_of(&placing))));
}

/* ---- The topics ---- */

static const Topic WIN = {
    .id = "win",
    .kind = DRILL_WHOLE,
    .shows = wins,
    .depths = {1, 1},
    .motifs = {&MOTIF_LINE, &MOTIF_OPEN_LINES},
};

static const Topic BLOCK = {
    .id = "block",
    .kind = DRILL_DEFENCE,
    .shows = blocks,
    .depths = {1, 3},
    .motifs = {&MOTIF_BLOCK},
    .task = N_("The opponent is about to win. Block it."),
};

static const Topic UNDER_THREAT = {
    .id = "under-threat",
    .kind = DRILL_DEFENCE,
    .shows = avoids_trap,
    .hit = tell_trap,
    .depths = {1, 3},
    .motifs = {&MOTIF_UNDER_THREAT},
    .task = N_("Find the only column that is safe."),
    .hindrance = needs_gravity,
};

static const Topic FORK = {
    .id = "fork",
    .kind = DRILL_WHOLE,
    .shows = forks,
    .depths = {2, 2},
    .motifs = {&MOTIF_FORK, &MOTIF_FORK_PREPARED},
    .hindrance = needs_room,
};

static const Topic STOP_FORK = {
    .id = "stop-fork",
    .kind = DRILL_DEFENCE,
    .shows = stops_fork,
    .depths = {1, 3},
    .motifs = {&MOTIF_FORK_STOPPED},
    .task = N_("The opponent has an attack ready. Find the only defence."),
    .goes_on = defends,
    .hindrance = needs_short_lines,
};

static const Topic STACK = {
    .id = "stack",
    .kind = DRILL_WHOLE,
    .shows = stacks,
    .depths = {2, 2},
    .motifs = {&MOTIF_STACK},
    .hindrance = needs_gravity,
};

static const Topic FLOOR_THREE = {
    .id = "floor-three",
    .kind = DRILL_WHOLE,
    .shows = opens_line_on_floor,
    .depths = {2, 2},
    .motifs = {&MOTIF_FORK},
    .hindrance = needs_wide_floor,
};

static const Topic RUN = {
    .id = "run",
    .kind = DRILL_WHOLE,
    .shows = begins_run,
    .depths = {3, 4},
    .motifs = {&MOTIF_RUN, &MOTIF_THREAT},
    .hindrance = needs_room,
};

static const Topic ODD_EVEN = {
    .id = "odd-even",
    .kind = DRILL_WHOLE,
    .shows = uses_parity,
    .hit = tell_parity,
    .depths = {3, 6},
    .motifs = {&MOTIF_ODD_THREAT, &MOTIF_EVEN_THREAT, &MOTIF_SAFE_MOVES},
    .goes_on = waits_for_own_row,
    .hindrance = needs_usual_rows,
};

static const Topic FOLLOW_UP = {
    .id = "follow-up",
    .kind = DRILL_WHOLE,
    .shows = follows_up,
    .depths = {2, 6},
    .motifs = {&MOTIF_FOLLOW_UP},
    .goes_on = waits,
    .hindrance = needs_gravity,
};

static const Topic SAFE_MOVES = {
    .id = "safe-moves",
    .kind = DRILL_WHOLE,
    .shows = counts_moves,
    .depths = {2, 5},
    .motifs = {&MOTIF_SAFE_MOVES},
    .goes_on = waits,
    .hindrance = needs_gravity,
};

static const Topic OPEN_THREE = {
    .id = "open-three",
    .kind = DRILL_WHOLE,
    .shows = opens_line,
    .depths = {2, 2},
    .motifs = {&MOTIF_FORK},
    .hindrance = needs_free_four,
};

static const Topic TWO_LINES = {
    .id = "two-lines",
    .kind = DRILL_WHOLE,
    .shows = forks_two_lines,
    .depths = {2, 2},
    .motifs = {&MOTIF_FORK},
    .hindrance = needs_free_placing,
};

static const Topic FOURS = {
    .id = "fours",
    .kind = DRILL_WHOLE,
    .shows = begins_run,
    .depths = {3, 4},
    .motifs = {&MOTIF_RUN},
    .hindrance = needs_five,
};

static const Topic COUNTER = {
    .id = "counter",
    .kind = DRILL_DEFENCE,
    .shows = counters,
    .depths = {1, 2},
    .motifs = {&MOTIF_FORK_STOPPED},
    .task = N_("The opponent has an attack ready. Defend with a threat."),
    .goes_on = defends,
    .hindrance = needs_free_four,
};

const Topic *const SMALL_BOARD_TOPICS[] = {&WIN, &BLOCK, &FORK, &STOP_FORK, &RUN, NULL};

const Topic *const LARGE_BOARD_TOPICS[] = {
    &WIN,        &BLOCK,    &UNDER_THREAT, &FORK,       &FLOOR_THREE, &STACK,   &STOP_FORK, &RUN,
    &SAFE_MOVES, &ODD_EVEN, &FOLLOW_UP,    &OPEN_THREE, &TWO_LINES,   &COUNTER, &FOURS,     NULL,
};

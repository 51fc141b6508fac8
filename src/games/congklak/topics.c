/* What congklak teaches. Each topic asks the same question of a move as the coach does. Its drills
 * are endings, so none of these meets the race. */
#include "base/language.h"
#include "congklak.h"

static int any_hole(const PitBoard *board, int seat, Random *random)
{
    return pits_hole(seat, random_below(random, pits_columns(board)));
}

State congklak_scatter(const State *start, int seeds, Random *random)
{
    enum { HEAP_ONE_IN = 4, LEAD_MAX = 4, HANDFUL_MAX = 4 };
    PitBoard board = pits_of(start);
    int total = pits_seeds(&board);
    int banked = total - min(seeds, total);
    int own = min(banked, banked / 2 + random_below(random, LEAD_MAX));
    memset(board.seeds, 0, sizeof board.seeds);
    board.seeds[pits_store(0)] = (uint8_t)own;
    board.seeds[pits_store(1)] = (uint8_t)(banked - own);

    /* The first two give each player a move. */
    int left = total - banked - SEATS;
    bool has_heap = left > HEAP_MIN && random_below(random, HEAP_ONE_IN) == 0;
    board.seeds[any_hole(&board, 0, random)] = 1;
    board.seeds[any_hole(&board, 1, random)] = has_heap ? HEAP_MIN : 1;
    for (left -= has_heap ? HEAP_MIN - 1 : 0; left > 0;) {
        int handful = 1 + random_below(random, min(left, HANDFUL_MAX));
        int hole = any_hole(&board, random_below(random, 3) / 2, random);
        board.seeds[hole] = (uint8_t)(board.seeds[hole] + handful);
        left -= handful;
    }
    return pits_state(&board);
}

static Sown sow(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    return congklak_sow(&board, move);
}

/* The steps that must be counted, which with a relay are too many for a first lesson. */
static int banks(const State *state, Move move)
{
    Sown sown = sow(state, move);
    int steps = pits_columns(&sown.after) - move + PITS_HOLES * sown.summary.relays;
    return sown.summary.banked > 0 ? steps : 0;
}

static int earns_move(const State *state, Move move)
{
    Sown sown = sow(state, move);
    return sown_earns_move(&sown) ? 1 + sown.summary.relays : 0;
}

/* Its own handful falls short of the store, and a relay gets there. */
static int relays_to_store(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    Sown sown = congklak_sow(&board, move);
    int hole = pits_hole(board.seat, move);
    int landing = handful_landing(&board, hole);
    bool falls_short = landing > hole && landing < pits_store(board.seat);
    return falls_short && sown.summary.banked > sown.summary.shot ? sown.summary.relays : 0;
}

static int shoots(const State *state, Move move)
{
    SowingSummary summary = sow(state, move).summary;
    return summary.shot > 1 ? 1 + summary.relays : 0;
}

/* The length of the chain that it begins, if no other move begins a longer one. */
static int longest_chain(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    int length = chain_of_extra_moves(&board, move).count;
    return length > 0 && length == chain_of_extra_moves(&board, MOVE_NONE).count ? length : 0;
}

/* There is a choice of extra moves, and this one must come first. */
static int orders_chain(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    int length = longest_chain(state, move);
    MoveList moves;
    pits_moves(&board, &moves);
    for (int i = 0; i < moves.count && length > 1; i++) {
        if (moves.at[i] != move && earns_move(state, moves.at[i]))
            return length;
    }
    return 0;
}

static int guards(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    Sown sown = congklak_sow(&board, move);
    return sown.passes_turn ? shot_stopped(&board, &sown.after).moves.count : 0;
}

static int takes_heap(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    return biggest_heap(&board, move).seeds >= HEAP_MIN ? 1 : 0;
}

static int starves(const State *state, Move move)
{
    Sown sown = sow(state, move);
    return sown.keeps_turn && !sown.summary.again ? 1 + sown.summary.relays : 0;
}

static int keeps_last_seeds(const State *state, Move move)
{
    enum { FEW_SEEDS = 9 };
    PitBoard board = pits_of(state);
    if (pits_in_play(&board) > FEW_SEEDS)
        return 0;
    Sown sown = sow(state, move);
    return sown.passes_turn && sown.summary.banked == 0;
}

static Phrase tell_landing(const State *state, Move move)
{
    SowingSummary summary = sow(state, move).summary;
    if (pits_is_store(summary.landing))
        return phrase("%s", tr("its last seed falls in your store"));
    bool is_own = pits_owner(summary.landing) == pits_of(state).seat;
    return phrase(is_own ? tr("its last seed falls in your hole %c")
                         : tr("its last seed falls in the opponent's hole %c"),
                  column_letter(pits_column(summary.landing)));
}

static Phrase tell_banking(const State *state, Move move)
{
    int relays = sow(state, move).summary.relays;
    if (relays == 0)
        return phrase("%s", tr("it has enough seeds to reach your store"));
    return phrase(
        tr_n("it reaches your store by %d relay", "it reaches your store by %d relays", relays),
        relays);
}

static Phrase tell_chain(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    if (chain_of_extra_moves(&board, move).count == 0)
        return tell_landing(state, move);
    return phrase("%s", tr("it earns an extra move, but another order gives more"));
}

static Phrase tell_starving(const State *state, Move move)
{
    if (starves(state, move))
        return phrase("%s", tr("it leaves the opponent no seeds, and so no move"));
    return sow(state, move).passes_turn ? phrase("%s", tr("the opponent can still move"))
                                        : tell_landing(state, move);
}

static const char *needs_ready_shots(const State *state)
{
    PitBoard board = pits_of(state);
    return pits_rules(&board)->needs_lap ? N_("shots are too rare there") : NULL;
}

static const char *needs_passing(const State *state)
{
    PitBoard board = pits_of(state);
    return pits_rules(&board)->length == UNTIL_BOTH_EMPTY
               ? needs_ready_shots(state)
               : N_("a player with no seeds ends the round there");
}

static const char *needs_relays(const State *state)
{
    PitBoard board = pits_of(state);
    return pits_rules(&board)->relays ? NULL : N_("a last seed is never sown on there");
}

static const Topic COUNTING = {
    .id = "store",
    .kind = DRILL_IDEA,
    .shows = banks,
    .depths = {1, 5},
    .hit = tell_banking,
    .motifs = {&MOTIF_BANKING, &MOTIF_RACE},
    .task = N_("Find the hole whose seeds reach your store."),
    .miss = tell_landing,
};

static const Topic EXTRA_MOVES = {
    .id = "extra-move",
    .kind = DRILL_IDEA,
    .shows = earns_move,
    .depths = {1, 2},
    .motifs = {&MOTIF_EXTRA_MOVE, &MOTIF_CHAIN},
    .task = N_("End in your store, for an extra move."),
    .miss = tell_landing,
};

static const Topic CHAINS = {
    .id = "chain",
    .kind = DRILL_IDEA,
    .shows = orders_chain,
    .depths = {2, 4},
    .motifs = {&MOTIF_CHAIN},
    .task = N_("Earn as many extra moves as you can."),
    .goes_on = longest_chain,
    .miss = tell_chain,
};

static const Topic RELAYS = {
    .id = "relay",
    .kind = DRILL_IDEA,
    .shows = relays_to_store,
    .hit = tell_banking,
    .depths = {1, 3},
    .motifs = {&MOTIF_RELAY, &MOTIF_EXTRA_MOVE, &MOTIF_CHAIN, &MOTIF_HEAP},
    .task = N_("Reach your store by a relay."),
    .miss = tell_landing,
    .hindrance = needs_relays,
};

static const Topic SHOTS = {
    .id = "shot",
    .kind = DRILL_IDEA,
    .shows = shoots,
    .depths = {1, 3},
    .motifs = {&MOTIF_SHOT, &MOTIF_CARRY},
    .task = N_("Find the shot."),
    .miss = tell_landing,
};

static const Topic GUARDING = {
    .id = "guard",
    .kind = DRILL_IDEA,
    .shows = guards,
    .depths = {1, 2},
    .motifs = {&MOTIF_OPEN_TO_SHOT},
    .task = N_("Stop the opponent's shot."),
    .hindrance = needs_ready_shots,
};

static const Topic HEAPS = {
    .id = "heap",
    .kind = DRILL_IDEA,
    .shows = takes_heap,
    .depths = {1, 1},
    .motifs = {&MOTIF_HEAP},
    .task = N_("Carry the opponent's heap away."),
    .miss = tell_landing,
    .hindrance = needs_relays,
};

static const Topic STARVE = {
    .id = "starve",
    .kind = DRILL_IDEA,
    .shows = starves,
    .hit = tell_starving,
    .miss = tell_starving,
    .depths = {1, 2},
    .motifs = {&MOTIF_STARVING, &MOTIF_SHOT},
    .task = N_("Leave the opponent no seeds."),
    .hindrance = needs_passing,
};

static const Topic LAST_SEEDS = {
    .id = "last-seeds",
    .kind = DRILL_WHOLE,
    .shows = keeps_last_seeds,
    .depths = {2, 5},
    .motifs = {&MOTIF_BANKING, &MOTIF_RELAY},
};

const Topic *const CONGKLAK_TOPICS[] = {
    &COUNTING, &EXTRA_MOVES, &RELAYS, &SHOTS,      &CHAINS,
    &GUARDING, &HEAPS,       &STARVE, &LAST_SEEDS, NULL,
};

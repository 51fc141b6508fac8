/* Congklak's ideas, and the flaws that a person can see, in words. They look no further than one
 * turn of each player. */
#include "base/bits.h"
#include "base/language.h"
#include "congklak.h"

const Motif MOTIF_SHOT = {
    "shot", N_("a shot"),
    N_("Find an empty hole of yours that faces many seeds, and a way to end there."), false};
const Motif MOTIF_OPEN_TO_SHOT = {
    "open-to-shot", N_("seeds open to a shot"),
    N_("Which of your holes face an empty one? Ask what could end there."), false};
const Motif MOTIF_EXTRA_MOVE = {"extra-move", N_("an extra move"),
                                N_("Find a sowing that ends in your store."), false};
const Motif MOTIF_CHAIN = {
    "chain", N_("a chain of extra moves"),
    N_("More than one sowing can end in your store, if they come in the right order."), false};
const Motif MOTIF_HEAP = {"heap", N_("a heap and a relay"),
                          N_("A last seed that falls on a heap carries it all away."), false};
const Motif MOTIF_STARVING = {"starving", N_("leaving no move"),
                              N_("A player with no seeds must pass."), false};
const Motif MOTIF_RACE = {"race", N_("staying in the race"),
                          N_("A hand stays in while it ends in its store or on other seeds."),
                          true};
const Motif MOTIF_CARRY = {
    "carry", N_("a carry (mikul)"),
    N_("Find an empty hole of the opponent's between two equal heaps, and end there."), false};
const Motif MOTIF_RELAY = {"relay", N_("a relay"),
                           N_("A last seed that falls on other seeds sows them on."), true};
const Motif MOTIF_BANKING = {"banking", N_("banking seeds"),
                             N_("Weigh what you bank against what the reply can bank."), true};

enum { BIG_SHOT = 8 };

static char letter(int hole)
{
    return column_letter(pits_column(hole));
}

static uint64_t shot_places(const Opportunity *shot)
{
    return bit(shot->hole) | bit(pits_facing(shot->hole));
}

static uint64_t carry_places(int landing)
{
    return bit(landing - 1) | bit(landing + 1);
}

/* "G, A, D". */
static Phrase list_letters(const MoveList *moves)
{
    Phrase letters = {""};
    for (int i = 0; i < moves->count; i++)
        phrase_join(&letters, ", ", phrase("%c", column_letter(moves->at[i])).text);
    return letters;
}

static uint64_t holes_of(int seat, const MoveList *moves)
{
    uint64_t holes = 0;
    for (int i = 0; i < moves->count; i++)
        holes |= bit(pits_hole(seat, moves->at[i]));
    return holes;
}

/* While both choose: only what can be said without knowing the other's choice. */
static Idea idea_of_choice(const PitBoard *board, Move move)
{
    int hole = pits_hole(board->seat, move);
    int landing = handful_landing(board, hole);
    int laps = (board->seeds[hole] - 1) / (2 * pits_columns(board) + 1); /* each drops one there */
    int seeds = laps + (landing == hole ? 0 : board->seeds[landing]);
    if (pits_is_store(landing))
        return (Idea){&MOTIF_EXTRA_MOVE,
                      phrase("%s", tr("its last seed is sure to fall in the store")), bit(landing)};
    if (seeds == 0)
        return (Idea){
            &MOTIF_RACE,
            phrase(tr("it aims at hole %c, where its turn ends unless a seed falls there first"),
                   letter(landing)),
            bit(landing)};
    return (Idea){&MOTIF_RACE,
                  phrase(tr("it aims at the %d seeds in hole %c, to lift them and keep sowing"),
                         seeds, letter(landing)),
                  bit(landing)};
}

/* Once the other hand is sowing, what a move comes to is known. */
static Idea idea_in_race(const PitBoard *board, Move move)
{
    if (pits_both_choose(board))
        return idea_of_choice(board, move);
    SowingSummary summary = summarise_move(board, move);
    Idea idea = {&MOTIF_RACE, {""}, bit(pits_hole(board->seat, move))};
    if (summary.paused)
        idea.words = phrase(tr("it stores %d, and is still sowing when the opponent next chooses"),
                            summary.banked);
    else if (summary.again)
        idea.words = phrase(tr("it stores %d and ends in the store, which earns another choice"),
                            summary.banked);
    else
        idea.words = phrase(tr("it stores %d before its turn ends"), summary.banked);
    return idea;
}

static Idea extra_move_idea(const PitBoard *board, Move move)
{
    uint64_t store = bit(pits_store(board->seat));
    Opportunity shot = biggest_shot(board, move);
    MoveList chain = chain_of_extra_moves(board, move);
    if (shot.seeds >= (chain.count > 1 ? BIG_SHOT : SHOT_MIN))
        return (Idea){
            &MOTIF_SHOT,
            phrase(tr("it earns an extra move, and then a shot from hole %c can capture %d seeds"),
                   column_letter(shot.moves.at[1]), shot.seeds),
            shot_places(&shot)};
    if (chain.count > 1)
        return (Idea){&MOTIF_CHAIN,
                      phrase(tr("it ends in the store, and can begin a chain of extra moves (%s)"),
                             list_letters(&chain).text),
                      holes_of(board->seat, &chain) | store};
    return (Idea){&MOTIF_EXTRA_MOVE,
                  phrase("%s", tr("it ends in the store, which earns another move")), store};
}

/* What a move that ends the turn takes away from the opponent's, who is to move in `after`. */
static Idea defending_idea(const PitBoard *board, const PitBoard *after)
{
    PitBoard passed = *board;
    passed.seat = after->seat;
    Opportunity shot = shot_stopped(board, after);
    if (shot.seeds > 0)
        return (Idea){&MOTIF_OPEN_TO_SHOT,
                      phrase(tr("it stops a shot that would capture %d seeds at hole %c"),
                             shot.seeds, letter(shot.hole)),
                      shot_places(&shot)};
    Opportunity heap = biggest_heap(&passed, MOVE_NONE);
    if (heap.seeds >= HEAP_MIN && 2 * biggest_heap(after, MOVE_NONE).seeds < heap.seeds)
        return (Idea){&MOTIF_HEAP,
                      phrase(tr("it saves the %d seeds in hole %c, which the opponent could have "
                                "lifted in a relay"),
                             heap.seeds, letter(heap.hole)),
                      bit(heap.hole)};
    MoveList chain = chain_of_extra_moves(&passed, MOVE_NONE);
    if (chain.count > 0 && chain_of_extra_moves(after, MOVE_NONE).count == 0)
        return (Idea){
            &MOTIF_EXTRA_MOVE,
            phrase(tr("it spoils the opponent's extra move from hole %c, and leaves no other"),
                   column_letter(chain.at[0])),
            bit(pits_hole(after->seat, chain.at[0]))};
    return (Idea){0};
}

static Idea attacking_idea(const PitBoard *board, const PitBoard *after)
{
    PitBoard again = *after;
    again.seat = board->seat;
    Opportunity shot = biggest_shot(&again, MOVE_NONE);
    if (shot.seeds >= SHOT_MIN && shot.seeds > biggest_shot(board, MOVE_NONE).seeds)
        return (Idea){&MOTIF_SHOT,
                      phrase(tr("it prepares a shot for next turn, to capture %d seeds at hole %c"),
                             shot.seeds, letter(shot.hole)),
                      shot_places(&shot)};
    return (Idea){0};
}

static Idea quiet_idea(const SowingSummary *summary, const PitBoard *after)
{
    Idea idea = {summary->relays > 0 ? &MOTIF_RELAY : &MOTIF_BANKING, {""}, bit(summary->landing)};
    int haul = best_haul(after);
    if (summary->banked > 0)
        idea.words = phrase(tr("it banks %d, and the opponent's next move can bank at most %d"),
                            summary->banked, haul);
    else /* no seed has passed the store */
        idea.words =
            phrase("%s", tr("it keeps every seed at home, and gives the opponent nothing"));
    return idea;
}

Idea congklak_idea(const State *state, Move move)
{
    PitBoard board = pits_of(state);
    if (pits_in_race(&board))
        return idea_in_race(&board, move);
    Sown sown = congklak_sow(&board, move);
    SowingSummary summary = sown.summary;
    bool ends_round = !sown.keeps_turn && !sown.passes_turn;

    Opportunity heap = biggest_heap(&board, move);
    if (heap.seeds >= HEAP_MIN && summary.shot < BIG_SHOT && !ends_round)
        return (Idea){
            &MOTIF_HEAP,
            phrase(tr("it ends on the opponent's %d seeds in hole %c, and sows them on in a relay"),
                   heap.seeds, letter(heap.hole)),
            bit(heap.hole)};
    Opportunity shot = {.seeds = summary.shot, .hole = summary.landing};
    if (summary.shot > 0)
        return (Idea){
            &MOTIF_SHOT,
            phrase(tr_n("it ends in the empty hole %c, and its shot captures %d seed",
                        "it ends in the empty hole %c, and its shot captures %d seeds", shot.seeds),
                   letter(shot.hole), shot.seeds),
            shot_places(&shot)};
    if (summary.carried > 0)
        return (Idea){&MOTIF_CARRY,
                      phrase(tr("it ends between two equal heaps, and carries off %d seeds"),
                             summary.carried),
                      carry_places(summary.landing)};
    if (ends_round)
        return (Idea){&MOTIF_BANKING, phrase("%s", tr("it ends the round")), bit(summary.landing)};
    if (sown_earns_move(&sown))
        return extra_move_idea(&board, move);
    if (sown.keeps_turn)
        return (Idea){&MOTIF_STARVING,
                      phrase("%s", tr("it leaves the opponent no seeds, and so no move")),
                      bit(pits_hole(board.seat, move))};
    Idea idea = defending_idea(&board, &sown.after);
    if (!idea.motif)
        idea = attacking_idea(&board, &sown.after);
    return idea.motif ? idea : quiet_idea(&summary, &sown.after);
}

/* What a move gains by itself, and what it leaves to the opponent if it ends the turn. */
typedef struct {
    Move move;
    bool ends_turn;
    Opportunity capture; /* with this move, or after its extra moves */
    MoveList chain;      /* that it begins */
    Opportunity their_capture, their_heap;
    MoveList their_chain;
} Outlook;

static Outlook outlook_of(const PitBoard *board, Move move)
{
    Outlook outlook = {.move = move,
                       .capture = biggest_capture(board, move),
                       .chain = chain_of_extra_moves(board, move)};
    Sown sown = congklak_sow(board, move);
    if (sown.passes_turn) {
        outlook.ends_turn = true;
        outlook.their_capture = biggest_capture(&sown.after, MOVE_NONE);
        outlook.their_heap = biggest_heap(&sown.after, MOVE_NONE);
        outlook.their_chain = chain_of_extra_moves(&sown.after, MOVE_NONE);
    }
    return outlook;
}

static MoveList answered_by(Move move, const MoveList *replies)
{
    MoveList line = {1, {move}};
    for (int i = 0; i < replies->count; i++)
        line.at[line.count++] = replies->at[i];
    return line;
}

static Flaw leaves_shot(const Outlook *move)
{
    const Opportunity *shot = &move->their_capture;
    Phrase words =
        phrase(shot->moves.count == 1
                   ? tr("it lets a shot capture %d seeds at hole %c, if the opponent plays %s")
                   : tr("it lets a shot capture %d seeds at hole %c, if the opponent plays %s in "
                        "one turn"),
               shot->seeds, letter(shot->hole), list_letters(&shot->moves).text);
    return (Flaw){{&MOTIF_OPEN_TO_SHOT, words, shot_places(shot)},
                  .line = answered_by(move->move, &shot->moves)};
}

static Flaw misses_shot(const Opportunity *shot)
{
    Phrase words = phrase(tr("it misses a shot that captures %d seeds at hole %c, by playing %s"),
                          shot->seeds, letter(shot->hole), list_letters(&shot->moves).text);
    return (Flaw){{&MOTIF_SHOT, words, shot_places(shot)}, .missed = true, .line = shot->moves};
}

static Flaw leaves_carry(const Outlook *move)
{
    const Opportunity *carry = &move->their_capture;
    Phrase words = phrase(tr("it lets the opponent carry off %d seeds, by playing %s"),
                          carry->seeds, list_letters(&carry->moves).text);
    return (Flaw){{&MOTIF_CARRY, words, carry_places(carry->hole)},
                  .line = answered_by(move->move, &carry->moves)};
}

static Flaw misses_carry(const Opportunity *carry)
{
    Phrase words = phrase(tr("it misses a carry of %d seeds, by playing %s"), carry->seeds,
                          list_letters(&carry->moves).text);
    return (Flaw){
        {&MOTIF_CARRY, words, carry_places(carry->hole)}, .missed = true, .line = carry->moves};
}

static Flaw misses_chain(int seat, const MoveList *chain)
{
    Phrase words =
        phrase(chain->count > 1 ? tr("it ends the turn, though %s is a chain of extra moves")
                                : tr("it ends the turn, though hole %s earns an extra move"),
               list_letters(chain).text);
    return (Flaw){{chain->count > 1 ? &MOTIF_CHAIN : &MOTIF_EXTRA_MOVE, words,
                   holes_of(seat, chain) | bit(pits_store(seat))},
                  .missed = true,
                  .line = *chain};
}

static Flaw leaves_chain(int seat, const Outlook *move)
{
    Phrase words = phrase(tr("it gives the opponent a chain of extra moves, by playing %s"),
                          list_letters(&move->their_chain).text);
    return (Flaw){
        {&MOTIF_CHAIN, words, holes_of(!seat, &move->their_chain) | bit(pits_store(!seat))},
        .line = answered_by(move->move, &move->their_chain)};
}

static Flaw leaves_heap(const Outlook *move)
{
    const Opportunity *heap = &move->their_heap;
    Phrase words = phrase(
        tr("it leaves %d seeds in hole %c, which the opponent's hole %c can lift in a relay"),
        heap->seeds, letter(heap->hole), column_letter(heap->moves.at[0]));
    return (Flaw){{&MOTIF_HEAP, words, bit(heap->hole)},
                  .line = answered_by(move->move, &heap->moves)};
}

Flaw congklak_flaw(const State *state, Move played, Move better)
{
    PitBoard board = pits_of(state);
    Outlook move = outlook_of(&board, played);
    Outlook other = outlook_of(&board, better);
    int exposed = move.their_capture.seeds - other.their_capture.seeds;
    int forgone = other.capture.seeds - move.capture.seeds;

    /* A capture that only pays for the one that it allows is no flaw, nor the other way round. */
    int cost = max(exposed, forgone) + min(0, min(exposed, forgone));
    bool has_chain = move.ends_turn && other.chain.count > 1;
    if (move.ends_turn && cost >= (has_chain ? BIG_SHOT : SHOT_MIN)) {
        Flaw flaw;
        if (exposed >= forgone)
            flaw = move.their_capture.is_carry ? leaves_carry(&move) : leaves_shot(&move);
        else
            flaw =
                other.capture.is_carry ? misses_carry(&other.capture) : misses_shot(&other.capture);
        flaw.grave = cost >= BIG_SHOT && (!flaw.missed || flaw.line.count == 1);
        return flaw;
    }
    if (move.ends_turn && other.chain.count > 0)
        return misses_chain(board.seat, &other.chain);
    if (move.their_chain.count > 1 && move.their_chain.count > other.their_chain.count)
        return leaves_chain(board.seat, &move);
    if (move.their_heap.seeds >= HEAP_MIN && 2 * other.their_heap.seeds < move.their_heap.seeds)
        return leaves_heap(&move);
    return (Flaw){0};
}

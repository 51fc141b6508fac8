#include "play/play.h"

#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/language.h"
#include "base/memory.h"
#include "play/handicap.h"

void play_wind_clocks(Play *play)
{
    for (int seat = 0; seat < SEATS; seat++)
        play->time_left[seat] = time_control_start(play_seats(play)->at[seat].clock);
}

Play play_new(const Setup *setup)
{
    Play play = {.setup = *setup, .tree = tree_new(), .id = random_fresh_seed()};
    const Shuffle *shuffle = setup->game->strategy->shuffle;
    if (shuffle && shuffle->variant_of)
        play.setup.variant = shuffle->variant_of(&setup->start);
    play_wind_clocks(&play);
    play.plies = grow(NULL, &play.capacity, 1, sizeof(Ply));
    play.plies[0] = (Ply){
        .state = setup->start,
        .move = MOVE_NONE,
        .round = 1,
        .starter = (uint8_t)setup->game->rules->status(&setup->start).seat,
        .node = NODE_ROOT,
        .time_left = {play.time_left[0], play.time_left[1]},
    };
    return play;
}

void play_free(Play *play)
{
    tree_free(&play->tree);
    free(play->plies);
    free(play->foreign);
    *play = (Play){0};
}

Play play_copy(const Play *play)
{
    Play copy = *play;
    copy.tree = tree_copy(&play->tree);
    copy.capacity = (size_t)play->last + 1;
    copy.plies = allocate(copy.capacity, sizeof(Ply));
    memcpy(copy.plies, play->plies, copy.capacity * sizeof(Ply));
    copy.foreign = play->foreign ? allocated(strdup(play->foreign)) : NULL;
    return copy;
}

static bool counts_rounds(const Setup *setup)
{
    return setup->rounds > 1 && setup->game->rules->rounds_are_fresh(&setup->variant);
}

/* Ply.lead, with the round that has just ended. */
static int lead_in_rounds(const Rules *rules, const Ply *ply)
{
    Status end = rules->status(&ply->state);
    return ply->lead + (end.phase != PHASE_WON ? 0 : 1 - 2 * end.seat);
}

/* Turns the end of a round into the start of the next, if there is one. */
static bool begin_round(const Setup *setup, Ply *ply, Trace *trace)
{
    const Rules *rules = setup->game->rules;
    if (!rules->next_round || ply->round >= setup->rounds || !rules_finished(rules, &ply->state))
        return false;
    ply->lead = (int8_t)lead_in_rounds(rules, ply);
    if (counts_rounds(setup) && abs(ply->lead) > setup->rounds - ply->round)
        return false;
    Status end = rules->status(&ply->state);
    ply->starter = end.phase == PHASE_WON && !counts_rounds(setup) ? !end.seat : !ply->starter;
    ply->round++;
    bool goes_on = rules->next_round(&ply->state, &setup->variant, ply->starter, trace);
    if (goes_on && counts_rounds(setup)) /* nothing of it carries over */
        handicap_favour(setup, &ply->state);
    return goes_on;
}

static bool ended_early(const Play *play)
{
    return play->early_end.how != ENDING_NONE;
}

bool play_between_rounds(const Play *play)
{
    Ply next = play->plies[play->now];
    return !ended_early(play) && begin_round(&play->setup, &next, NULL);
}

bool play_counts_rounds(const Play *play)
{
    return counts_rounds(&play->setup);
}

RoundResults play_round_results(const Play *play)
{
    const Rules *rules = play_rules(play);
    RoundResults results = {.count = 0};
    for (int ply = 0; ply <= play->now && rules->points; ply++) {
        const State *state = &play->plies[ply].state;
        Status status = rules->status(state);
        if (status.phase == PHASE_TURN)
            continue;
        for (int seat = 0; seat < SEATS; seat++)
            results.points[results.count][seat] = rules->points(state, seat);
        results.count++;
        if (status.phase == PHASE_WON)
            results.score.won[status.seat]++;
        else
            results.score.drawn++;
    }
    return results;
}

/* The board's status, or the match's where its rounds are counted and it is over. */
static Status played_status(const Play *play)
{
    Status status = handicap_status(&play->setup, play_rules(play)->status(play_state(play)));
    if (status.phase == PHASE_TURN || !play_counts_rounds(play) || play_between_rounds(play))
        return status;
    int lead = lead_in_rounds(play_rules(play), &play->plies[play->now]);
    return lead == 0 ? (Status){PHASE_DRAW, 0} : (Status){PHASE_WON, lead > 0 ? 0 : 1};
}

static void apply(const Play *play, Ply *ply, Move move, Trace *trace)
{
    if (move == MOVE_NEXT_ROUND)
        begin_round(&play->setup, ply, trace);
    else
        play_rules(play)->apply(&ply->state, move, trace);
}

void play_trace(const Play *play, int ply, Trace *trace)
{
    Ply before = play->plies[ply - 1];
    apply(play, &before, play->plies[ply].move, trace);
}

/* Ends the line with a ply for the node, whose move is legal there. */
static void append_ply(Play *play, NodeId node, Trace *trace)
{
    Ply ply = play->plies[play->last];
    ply.node = node;
    ply.move = play->tree.nodes[node].move;
    ply.elapsed = ply.time_left[0] = ply.time_left[1] = 0;
    apply(play, &ply, ply.move, trace);
    play->plies = grow(play->plies, &play->capacity, (size_t)play->last + 2, sizeof(Ply));
    play->plies[++play->last] = ply;
}

static void follow_main_line(Play *play)
{
    const MoveNode *nodes = play->tree.nodes;
    for (NodeId node = nodes[play->plies[play->last].node].child; node != NODE_NONE;
         node = nodes[node].child)
        append_ply(play, node, NULL);
}

void play_switch(Play *play, int ply, NodeId node)
{
    assert(ply >= 1 && ply <= play->last + 1);
    play->last = ply - 1;
    if (node != NODE_NONE)
        append_ply(play, node, NULL);
    follow_main_line(play);
    play->now = min(play->now, play->last);
}

static bool check_move(const Play *play, Move move, Phrase *why)
{
    const Rules *rules = play_rules(play);
    const State *state = play_state(play);
    if (play_over(play))
        return refuse(why, "%s", tr("the game is over"));
    if (move == MOVE_NEXT_ROUND)
        return play_between_rounds(play) || refuse(why, "%s", tr("the round is not over"));
    if (rules_finished(rules, state))
        return refuse(why, "%s", tr("the round is over"));
    if (!rules_allow(rules, state, move))
        return refuse(why, "%s", rules->refusal(state, move).text);
    if (play_moves_to(play, play->now) >= PLAY_MOVES_MAX)
        return refuse(why, "%s", tr("a game holds at most 100,000 moves"));
    return true;
}

bool play_move(Play *play, Move move, Trace *trace, Phrase *why)
{
    if (!check_move(play, move, why))
        return false;
    NodeId parent = play->plies[play->now].node;
    if (!play->keeps_variations && play->now < play->last) {
        tree_cut(&play->tree, parent, play->plies[play->now + 1].node);
        play->last = play->now;
        play->given = min(play->given, play->now);
    }
    NodeId node = tree_find(&play->tree, parent, move);
    if (node == NODE_NONE) {
        bool varied = play->now < play->last || play_has_variations(play);
        if (varied && play->tree.moves >= PLAY_TREE_MAX)
            return refuse(why, "%s", tr("a game with variations holds at most 50,000 moves"));
        node = tree_add(&play->tree, parent, move);
    }

    if (play->now < play->last && play->plies[play->now + 1].node == node) {
        play_trace(play, play->now + 1, trace);
    } else {
        play->last = play->now;
        append_ply(play, node, trace);
        play->plies[play->last].elapsed = play->elapsed;
        follow_main_line(play);
    }
    play->now++;
    return true;
}

/* Where nobody but the computer plays, every move is a stop; so is every move that was given. */
static bool is_decision(const Play *play, int ply)
{
    Status status = play_rules(play)->status(&play->plies[ply].state);
    const Seats *seats = play_seats(play);
    if (status.phase != PHASE_TURN || !seat_may_have(&seats->at[status.seat], AID_UNDO))
        return false;
    /* Two people take back a pair of secret choices together, since both have now seen them. */
    if (seats_people(seats) == SEATS && rules_sealed(play_rules(play), &play->plies[ply].state) &&
        ply > play->dealt && seat_may_have(&seats->at[!status.seat], AID_UNDO))
        return false;
    return seats_is_person(seats, status.seat) || seats_people(seats) == 0 || ply < play->given;
}

/* To what they showed when the position on the board arose, if that is known. */
static void reset_clocks(Play *play)
{
    for (int seat = 0; seat < SEATS; seat++) {
        Millis left = play->plies[play->now].time_left[seat];
        play->time_left[seat] = left > 0 ? left : play->time_left[seat];
    }
}

bool play_undo(Play *play)
{
    if (!ended_early(play)) {
        int ply = play->now - 1;
        while (ply >= play->dealt && !is_decision(play, ply))
            ply--;
        if (ply < play->dealt)
            return false;
        play->now = ply;
    } else if (!seat_may_have(&play_seats(play)->at[play_acting_seat(play)], AID_UNDO)) {
        return false;
    }
    if (play->early_end.how != ENDING_RESIGNED)
        reset_clocks(play);
    play_reopen(play);
    play_note_aid(play, AID_UNDO);
    return true;
}

bool play_redo(Play *play)
{
    if (play->now == play->last || ended_early(play))
        return false;
    do
        play->now++;
    while (play->now < play->last && !is_decision(play, play->now));
    reset_clocks(play);
    return true;
}

bool play_resign(Play *play, Phrase *why)
{
    if (play_over(play))
        return refuse(why, "%s", tr("the game is over"));
    if (!play_has_people(play))
        return refuse(why, "%s", tr("only a person can resign"));
    play->early_end = (Ending){ENDING_RESIGNED, play_acting_seat(play)};
    return true;
}

void play_forfeit(Play *play, Forfeit forfeit)
{
    assert(play_computer_to_move(play) && forfeit.fault != FAULT_NONE);
    play->early_end = (Ending){ENDING_FORFEIT, play_status(play).seat};
    play->forfeit = forfeit;
}

void play_reopen(Play *play)
{
    int loser = play->early_end.loser;
    if (play->early_end.how == ENDING_TIME && play->time_left[loser] == 0)
        play->time_left[loser] = time_control_start(play_seats(play)->at[loser].clock);
    play->early_end = (Ending){ENDING_NONE, NOBODY};
    play->forfeit = (Forfeit){.fault = FAULT_NONE};
}

void play_replace_bots(Play *play)
{
    for (int i = 0; i < play_seats(play)->count; i++) {
        Seat *seat = &play->setup.seats.at[i];
        if (seat->kind == SEAT_BOT && !seat->command) {
            seat->kind = SEAT_PERSON;
            play->aids[i] |= aids_of(AID_BOT);
        }
    }
}

int play_acting_seat(const Play *play)
{
    int lone = seats_lone_person(play_seats(play));
    if (lone != NOBODY)
        return lone;
    Status status = play_status(play);
    return status.phase == PHASE_WON ? !status.seat : status.seat; /* a round's loser starts */
}

void play_note_aid(Play *play, Aid aid)
{
    play->aids[play_acting_seat(play)] |= aids_of(aid);
}

bool play_timer_runs(const Play *play)
{
    bool moved = play->last > max(play->dealt, play->given) || play->elapsed > 0;
    return moved && !play_over(play);
}

void play_tick(Play *play, Millis elapsed)
{
    assert(elapsed >= 0);
    if (play_timer_runs(play))
        play->elapsed = sooner(play->elapsed + elapsed, PLAY_TIME_MAX);
}

Ending play_ending(const Play *play)
{
    if (ended_early(play))
        return play->early_end;
    Status status = played_status(play);
    if (status.phase == PHASE_TURN || play_between_rounds(play))
        return (Ending){ENDING_NONE, NOBODY};
    return (Ending){ENDING_PLAYED, status.phase == PHASE_WON ? !status.seat : NOBODY};
}

Status play_status(const Play *play)
{
    if (ended_early(play) && play_seats(play)->count == SEATS)
        return (Status){PHASE_WON, !play->early_end.loser};
    return played_status(play);
}

bool play_over(const Play *play)
{
    return play_ending(play).how != ENDING_NONE;
}

bool play_person_won(const Play *play)
{
    Status status = play_status(play);
    bool has_winner = status.phase == PHASE_WON || status.phase == PHASE_SOLVED;
    return play_over(play) && has_winner && seats_is_person(play_seats(play), status.seat);
}

/* Among given moves the computer waits, or they could not be stepped through. */
bool play_computer_to_move(const Play *play)
{
    Status status = play_status(play);
    bool among_given = play->now < min(play->given, play->last);
    return status.phase == PHASE_TURN && !seats_is_person(play_seats(play), status.seat) &&
           !among_given;
}

bool play_worth_keeping(const Play *play)
{
    return play->last > play->dealt || play->setup.custom;
}

bool play_aided(const Play *play)
{
    return play->aids[0] || play->aids[1];
}

bool play_is_rated(const Play *play)
{
    const Seats *seats = play_seats(play);
    return !play_aided(play) && !play->setup.custom && !seats_have(seats, SEAT_BOT) &&
           seats_are_level(seats);
}

static void count_one(int *counter)
{
    *counter = min(*counter + 1, PLAY_COUNT_MAX);
}

Score play_score(const Play *play)
{
    Score score = play->earlier;
    Status status = play_status(play);
    if (play_over(play) && status.phase == PHASE_WON)
        count_one(&score.won[status.seat]);
    if (play_over(play) && status.phase == PHASE_DRAW)
        count_one(&score.drawn);
    return score;
}

Score play_running_score(const Play *play)
{
    return play->setup.custom ? play->earlier : play_score(play);
}

int play_mover(const Play *play, int ply)
{
    assert(ply >= 1 && ply <= play->last);
    return play_rules(play)->status(&play->plies[ply - 1].state).seat;
}

bool play_is_told_later(const Play *play, int ply)
{
    return rules_sealed(play_rules(play), &play->plies[ply].state);
}

bool play_is_secret(const Play *play, int ply)
{
    return ply >= play->now && play_is_told_later(play, ply);
}

bool play_would_be_secret(const Play *play, int ply, Move move)
{
    State after = rules_after(play_rules(play), &play->plies[ply - 1].state, move);
    return ply >= play->now && rules_sealed(play_rules(play), &after);
}

bool play_awaits_secret(const Play *play)
{
    return rules_both_choose(play_rules(play), play_state(play)) &&
           !play_is_told_later(play, play->now);
}

State play_known_state(const Play *play)
{
    return rules_public(play_rules(play), play_state(play));
}

int play_streak(const Play *play, int ply)
{
    assert(ply > 0 && ply <= play->last);
    int first = ply;
    while (first > 1 && play->plies[first - 1].move != MOVE_NEXT_ROUND &&
           play_mover(play, first - 1) == play_mover(play, ply) &&
           !rules_in_race(play_rules(play), &play->plies[first - 1].state))
        first--;
    return ply - first;
}

bool play_leads_to(const Play *play, int ply, const Play *longer)
{
    assert(ply <= play->last);
    if (play->setup.game != longer->setup.game || play->setup.rounds != longer->setup.rounds ||
        !state_equal(&play->setup.start, &longer->setup.start) || ply > longer->last)
        return false;
    for (; ply > 0; ply--) {
        if (play->plies[ply].move != longer->plies[ply].move)
            return false;
    }
    return true;
}

uint64_t play_line_hash(const Play *play)
{
    Phrase start = play_rules(play)->write_state(&play->setup.start);
    int loser = ended_early(play) ? play->early_end.loser : NOBODY;
    uint64_t hash = bits_hash((uint64_t)(loser - NOBODY), start.text, strlen(start.text));
    for (int ply = 1; ply <= play->last; ply++)
        hash = bits_mix(hash + play->plies[ply].move);
    return hash;
}

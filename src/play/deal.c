#include <assert.h>

#include "base/bits.h"
#include "play/handicap.h"
#include "play/play.h"

Phrase setup_goal(const Setup *setup)
{
    const Forms *forms = setup->game->forms;
    return forms && forms->goals ? forms->goals->of_state(&setup->start) : (Phrase){""};
}

void setup_deal(Setup *setup)
{
    const Game *game = setup->game;
    Random random = {setup->seed};
    if (setup->toss && handicap_starter(setup) == NOBODY && random_below(&random, 2) == 1)
        seats_swap(&setup->seats);
    if (handicap_starter(setup) == 1) {
        seats_swap(&setup->seats);
        setup->seats.swapped = !setup->seats.swapped;
    }
    Phrase goal = setup_goal(setup);
    if (!setup->custom && *goal.text)
        setup->custom =
            game->forms->goals->shuffle(goal.text, &setup->start, setup->level, &random);
    if (setup->custom)
        return;
    const Shuffle *shuffle = game->strategy->shuffle;
    setup->start = shuffle ? shuffle->deal(&setup->variant, setup->level, &random)
                           : handicap_start(setup, &setup->variant);
}

static void play_legal(Play *play, Move move)
{
    Phrase why;
    bool played = play_move(play, move, NULL, &why);
    assert(played);
    (void)played;
}

static void deal_opening(Play *play)
{
    const Strategy *strategy = play->setup.game->strategy;
    Random random = {bits_mix(play->setup.seed)};
    MoveList opening = {0};
    int favoured = handicap_seat(play_seats(play));
    if (play->setup.custom)
        return;
    if (favoured != NOBODY && strategy->handicap->deal_opening)
        strategy->handicap->deal_opening(
            play_state(play), favoured, play_seats(play)->at[favoured].handicap, &random, &opening);
    else if (strategy->deal_opening)
        strategy->deal_opening(&play->setup.variant, &random, &opening);
    for (int i = 0; i < opening.count; i++)
        play_legal(play, opening.at[i]);
    play->dealt = play->now;
}

Play play_deal(Setup setup)
{
    setup_deal(&setup);
    Play play = play_new(&setup);
    deal_opening(&play);
    return play;
}

Play play_deal_like(Setup setup, const Play *other)
{
    if (handicap_seat(&setup.seats) != NOBODY || handicap_seat(play_seats(other)) != NOBODY)
        return play_deal(setup); /* such an opening suits only one seat */
    setup_deal(&setup);
    Play play = play_new(&setup);
    for (int ply = 1; ply <= other->dealt; ply++)
        play_legal(&play, other->plies[ply].move);
    play.dealt = play.now;
    return play;
}

Play play_rematch(const Play *play)
{
    Seats seats = *play_seats(play);
    if (seats.automatic_handicap && !play->setup.custom)
        handicap_shift(play->setup.game, &seats, play_ending(play).loser);
    return play_rematch_with(play, handicap_lead(&seats));
}

Play play_rematch_with(const Play *play, int lead)
{
    Setup setup = play->setup;
    Score score = play_running_score(play);
    int person = seats_lone_person(&setup.seats);
    bool is_counted = score_games(score) > score_games(play->earlier);
    bool paired = play->dealt > 0 && !setup.custom && setup.seats.count == SEATS &&
                  handicap_seat(&setup.seats) == NOBODY;
    handicap_set_lead(&setup.seats, lead);
    setup.custom = false;
    setup.seed = bits_mix(setup.seed + 1) % SEED_LIMIT;
    /* Where the games are meant to be even, the players take turns to start. */
    bool keeps_pace = seats_have(&setup.seats, SEAT_ADAPTIVE) && !setup.toss;
    if (person == NOBODY || paired || keeps_pace) {
        setup.toss = false;
        if (is_counted) {
            seats_swap(&setup.seats);
            setup.seats.swapped = !setup.seats.swapped;
        }
    }
    bool second_of_pair = paired && score_games(score) % 2 != 0;
    Play next = second_of_pair ? play_deal_like(setup, play) : play_deal(setup);
    bool changed_seats = person == NOBODY ? play_seats(&next)->swapped != play_seats(play)->swapped
                                          : seats_lone_person(play_seats(&next)) != person;
    next.earlier = changed_seats ? score_swapped(score) : score;
    if (person != NOBODY)
        next.setup.seats.swapped = score_games(score) % 2 != 0;
    return next;
}

void play_mark_given(Play *play)
{
    play->given = play->now;
    play->setup.custom = true;
}

Play play_branch(const Play *play, int ply)
{
    assert(ply <= play->last);
    Play branch = play_new(&play->setup);
    for (int i = 1; i <= ply; i++)
        play_legal(&branch, play->plies[i].move);
    branch.setup.seats.swapped = false;
    play_mark_given(&branch);
    if (!play_has_people(&branch))
        branch.setup.seats.at[play_status(&branch).seat].kind = SEAT_PERSON;
    return branch;
}

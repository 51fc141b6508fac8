#include "play/handicap.h"

#include "base/language.h"

int handicap_lead(const Seats *seats)
{
    return seats->at[0].handicap - seats->at[1].handicap;
}

void handicap_set_lead(Seats *seats, int lead)
{
    seats->at[0].handicap = max(0, lead);
    seats->at[1].handicap = max(0, -lead);
}

int handicap_seat(const Seats *seats)
{
    int lead = handicap_lead(seats);
    if (lead == 0)
        return NOBODY;
    return lead > 0 ? 0 : 1;
}

void handicap_shift(const Game *game, Seats *seats, int seat)
{
    int steps = game->strategy->handicap->steps;
    if (seat != NOBODY)
        handicap_set_lead(seats, clamp(handicap_lead(seats) + (seat == 0 ? 1 : -1), -steps, steps));
}

void handicap_favour(const Setup *setup, State *start)
{
    const Handicap *handicap = setup->game->strategy->handicap;
    int seat = handicap_seat(&setup->seats);
    if (seat != NOBODY && handicap->favour)
        handicap->favour(start, seat, setup->seats.at[seat].handicap);
}

State handicap_start(const Setup *setup, const Choices *variant)
{
    State start = setup->game->rules->start(variant);
    handicap_favour(setup, &start);
    return start;
}

static bool has_reached(const Seat *seat, int step)
{
    return step > 0 && seat->handicap >= step;
}

int handicap_starter(const Setup *setup)
{
    int seat = handicap_seat(&setup->seats);
    bool starts = seat != NOBODY &&
                  has_reached(&setup->seats.at[seat], setup->game->strategy->handicap->starts_from);
    return starts ? seat : NOBODY;
}

Status handicap_status(const Setup *setup, Status status)
{
    int seat = handicap_seat(&setup->seats);
    bool wins =
        status.phase == PHASE_DRAW && seat != NOBODY &&
        has_reached(&setup->seats.at[seat], setup->game->strategy->handicap->gets_draw_from);
    return wins ? (Status){PHASE_WON, seat} : status;
}

Phrase handicap_sentence(const Setup *setup)
{
    int seat = handicap_seat(&setup->seats);
    if (seat == NOBODY)
        return (Phrase){""};
    int step = setup->seats.at[seat].handicap;
    State start = setup->game->rules->start(&setup->variant);
    Phrase gift = setup->game->strategy->handicap->gift(&start, step);
    if (seats_lone_person(&setup->seats) == seat)
        return phrase(tr("Your head start: %s."), gift.text);
    return phrase(tr("A head start for %s: %s."), seats_name(&setup->seats, seat), gift.text);
}

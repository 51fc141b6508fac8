/* A past game or an analysis in words. */

#include "base/language.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "store/history.h"

Phrase entry_date(const Entry *entry)
{
    return entry->played_at > 0 ? day_text(day_of_date(entry->played_at)) : phrase("-");
}

Phrase entry_result(const Entry *entry)
{
    int seat = seats_lone_person(&entry->seats);
    int winner = !entry->ending.loser;
    if (entry->is_analysis)
        return phrase(tr_n("%d move", "%d moves", entry->moves), entry->moves);
    if (!entry_is_over(entry))
        return phrase("%s", tr("unfinished"));
    if (entry->seats.count == 1)
        return entry->ending.loser == NOBODY
                   ? phrase(tr("solved in %s"), format_time(entry->elapsed).text)
                   : phrase("%s", tr("given up"));
    if (entry->ending.loser == NOBODY)
        return phrase("%s", tr("drawn"));
    Phrase result = seat != NOBODY ? phrase("%s", seat == winner ? tr("won") : tr("lost"))
                                   : phrase(tr("%s won"), seats_name(&entry->seats, winner));
    return entry->ending.how == ENDING_TIME ? phrase(tr("%s on time"), result.text) : result;
}

/* A person by name, and the computer by its level. */
static const char *player_in(const Seats *seats, int seat)
{
    return seats_is_person(seats, seat) ? seats_name(seats, seat) : tr(seat_word(&seats->at[seat]));
}

/* A lone person comes first, since "won" and "lost" are said of them. */
Phrase entry_players(const Entry *entry)
{
    const Seats *seats = &entry->seats;
    int first = seats_first_person(seats);
    if (seats->count == 1)
        return phrase("%s", player_in(seats, first));
    return phrase("%s - %s", player_in(seats, first), player_in(seats, !first));
}

Phrase entry_title(const Entry *entry)
{
    return commentary_variant(entry->game, &entry->variant, entry->level, entry->custom);
}

Phrase entry_deletion_question(const Entry *entry)
{
    if (entry->is_analysis)
        return phrase(tr("Delete this analysis for good? %s, %s."), entry_title(entry).text,
                      entry_result(entry).text);
    return phrase(tr("Delete this game for good? %s, %s, %s."), entry_title(entry).text,
                  entry_players(entry).text, entry_result(entry).text);
}

#include "store/statistics.h"

#include "base/language.h"

static void count_win(Totals *totals, const Entry *entry)
{
    totals->best_moves = totals->won == 0 ? entry->moves : min(totals->best_moves, entry->moves);
    totals->best_time =
        totals->won == 0 ? entry->elapsed : sooner(totals->best_time, entry->elapsed);
    totals->won++;
    totals->streak++;
    totals->best_streak = max(totals->best_streak, totals->streak);
}

int statistics_opponent(const Seat *opponent)
{
    if (opponent->kind == SEAT_LEVEL)
        return (int)opponent->level;
    return opponent->kind == SEAT_ADAPTIVE ? AGAINST_ADAPTIVE : AGAINST_PEOPLE;
}

static void count(GameStatistics *game, const Entry *entry, PersonId person)
{
    int seat = entry_seat_of(entry, person);
    if (!entry_is_over(entry))
        return;
    game->by_anyone++;
    if (seat == NOBODY)
        return;
    if (entry->custom) {
        game->others++;
        return;
    }
    int opponent = game_is_shuffled(entry->game) ? (int)entry->level
                                                 : statistics_opponent(&entry->seats.at[!seat]);
    Totals *totals = entry->aided ? &game->aided[opponent] : &game->unaided[opponent];
    Outcome outcome = entry_outcome(entry, seat);
    if (outcome == OUTCOME_WIN) {
        count_win(totals, entry);
        return;
    }
    if (outcome == OUTCOME_DRAW)
        totals->drawn++;
    else
        totals->lost++;
    totals->streak = 0;
}

Statistics statistics_of_person(const History *history, const char *name)
{
    Statistics statistics = {0};
    PersonId person = person_id(name);
    for (size_t i = history->count; i-- > 0;) {
        const Entry *entry = history->entries[i];
        count(&statistics.games[catalog_index(entry->game)], entry, person);
    }
    return statistics;
}

GameStatistics statistics_of_variant(const History *history, const char *name, const Game *game,
                                     const Choices *variant)
{
    GameStatistics statistics = {0};
    PersonId person = person_id(name);
    for (size_t i = history->count; i-- > 0;) {
        const Entry *entry = history->entries[i];
        if (entry->game == game && choices_equal(&entry->variant, variant))
            count(&statistics, entry, person);
    }
    return statistics;
}

Totals statistics_total(const GameStatistics *game)
{
    Totals total = {0};
    for (int kind = 0; kind < OPPONENT_KINDS; kind++) {
        total.won += game->unaided[kind].won + game->aided[kind].won;
        total.lost += game->unaided[kind].lost + game->aided[kind].lost;
        total.drawn += game->unaided[kind].drawn + game->aided[kind].drawn;
    }
    return total;
}

static Totals totals_against(const History *history, const Game *game, const char *name,
                             Level level)
{
    return statistics_of_person(history, name).games[catalog_index(game)].unaided[level];
}

Phrase statistics_new_best(const History *history, const Play *play)
{
    const Seats *seats = play_seats(play);
    int person = seats_lone_person(seats);
    if (seats->count < SEATS || person == NOBODY || seats->at[!person].kind != SEAT_LEVEL ||
        history->count == 0 || !entry_is_result_of(history->entries[0], play))
        return (Phrase){""};

    const char *name = seats->at[person].name;
    Level level = seats->at[!person].level;
    History earlier = {.entries = history->entries + 1, .count = history->count - 1};
    Totals before = totals_against(&earlier, play->setup.game, name, level);
    Totals after = totals_against(history, play->setup.game, name, level);
    if (after.best_streak == before.best_streak)
        return (Phrase){""};
    if (before.won == 0)
        return phrase(tr("Your first win against %s!"), tr(LEVEL_NAMES[level]));
    return phrase(tr("New best: %d wins in a row against %s!"), after.best_streak,
                  tr(LEVEL_NAMES[level]));
}

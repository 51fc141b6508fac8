#include "store/times.h"

#include <stdlib.h>

#include "base/language.h"
#include "coach/solitaire.h"

const int ATTEMPTS_IN[MEASURES] = {1, 5, 12, 50, 100};

SpeedEvent speed_event(const Game *game, Choices variant, Level level, const Seats *seats)
{
    SpeedEvent event = {.game = game, .variant = variant, .level = level};
    memcpy(event.name, seats->at[0].name, NAME_SIZE);
    return event;
}

/* One that was helped from its first move was never against the clock. */
static bool counts(const Entry *entry)
{
    return game_is_timed(entry->game) && !entry->custom && entry->elapsed > 0 &&
           (!entry->aids || (entry->aids & aids_of(AID_PAUSE)));
}

static Millis time_of(const Entry *entry)
{
    return entry->ending.how == ENDING_PLAYED && !entry->aids ? entry->elapsed : TIME_DNF;
}

static bool belongs_to(const Entry *entry, SpeedEvent event)
{
    return entry->game == event.game && entry->level == event.level &&
           people_same(entry->seats.at[0].name, event.name) &&
           choices_equal(&entry->variant, &event.variant);
}

static int compare_times(const void *a, const void *b)
{
    Millis first = *(const Millis *)a;
    Millis second = *(const Millis *)b;
    return (first > second) - (first < second);
}

/* Of the last so many attempts, to the nearest millisecond; 0 if there are too few. */
static Millis average(const Times *times, int attempts)
{
    if (times->recent_count < attempts)
        return 0;
    Millis sorted[TIMES_RECENT_MAX];
    memcpy(sorted, times->recent + times->recent_count - attempts,
           (size_t)attempts * sizeof(Millis));
    qsort(sorted, (size_t)attempts, sizeof(Millis), compare_times);
    int dropped = attempts == 1 ? 0 : (attempts + 19) / 20;
    int kept = attempts - 2 * dropped;
    if (sorted[dropped + kept - 1] == TIME_DNF)
        return TIME_DNF;
    Millis sum = 0;
    for (int i = 0; i < kept; i++)
        sum += sorted[dropped + i];
    return (sum + kept / 2) / kept;
}

static void add_attempt(Times *times, const Entry *entry)
{
    if (times->recent_count == TIMES_RECENT_MAX) {
        times->recent_count--;
        memmove(times->recent, times->recent + 1, (size_t)times->recent_count * sizeof(Millis));
    }
    times->recent[times->recent_count++] = time_of(entry);
    if (time_of(entry) == TIME_DNF) {
        times->dnfs++;
    } else {
        times->fewest_moves =
            times->count == 0 ? entry->moves : min(times->fewest_moves, entry->moves);
        times->latest_moves = entry->moves;
        times->count++;
    }
    for (Measure measure = 0; measure < MEASURES; measure++) {
        Timing *timing = &times->timings[measure];
        timing->latest = average(times, ATTEMPTS_IN[measure]);
        timing->best_before = timing->best;
        if (timing->latest != TIME_DNF && (timing->best == 0 || timing->latest < timing->best))
            timing->best = timing->latest;
    }
}

Times times_of(const History *history, SpeedEvent event)
{
    Times times = {.event = event};
    for (size_t i = history->count; i-- > 0;) {
        if (counts(history->entries[i]) && belongs_to(history->entries[i], event))
            add_attempt(&times, history->entries[i]);
    }
    return times;
}

int times_events(const History *history, SpeedEvent events[], int room)
{
    int count = 0;
    for (size_t i = 0; i < history->count && count < room; i++) {
        const Entry *entry = history->entries[i];
        int known = 0;
        while (known < count && !belongs_to(entry, events[known]))
            known++;
        if (known == count && counts(entry))
            events[count++] = speed_event(entry->game, entry->variant, entry->level, &entry->seats);
    }
    return count;
}

Phrase times_figure(Millis time)
{
    if (time == TIME_DNF)
        return phrase("DNF");
    return time > 0 ? format_time(time) : phrase("-");
}

static Phrase in_words(Millis time)
{
    return time > 0 && time != TIME_DNF ? format_time_in_words(time) : phrase("DNF");
}

static Phrase beaten(Measure measure, const Timing *timing)
{
    Phrase best = format_time_in_words(timing->best);
    Phrase before = format_time_in_words(timing->best_before);
    if (measure == MEASURE_SINGLE)
        return phrase(tr("New best time: %s, down from %s!"), best.text, before.text);
    return phrase(tr("New best average of %d: %s, down from %s!"), ATTEMPTS_IN[measure], best.text,
                  before.text);
}

Phrase times_news(const Times *times)
{
    Phrase news = {""};
    for (int measure = 0; measure < MEASURES; measure++) {
        const Timing *timing = &times->timings[measure];
        if (timing->best < timing->best_before)
            phrase_join(&news, " ", beaten((Measure)measure, timing).text);
        else if (measure != MEASURE_SINGLE && timing->best > 0 && timing->best_before == 0)
            phrase_say(&news, tr("Your first average of %d: %s."), ATTEMPTS_IN[measure],
                       format_time_in_words(timing->best).text);
    }
    return news;
}

Phrase times_summary(const Times *times)
{
    if (times->count + times->dnfs == 0)
        return phrase("%s", tr("No times yet. A shuffle counts if you solve it without help."));
    Phrase text =
        phrase(tr_n("%d solve. Best time: %s.", "%d solves. Best time: %s.", times->count),
               times->count, in_words(times->timings[MEASURE_SINGLE].best).text);
    for (int measure = MEASURE_OF_5; measure < MEASURES; measure++) {
        const Timing *timing = &times->timings[measure];
        if (timing->latest > 0)
            phrase_say(&text, tr("Average of %d: %s, and at best %s."), ATTEMPTS_IN[measure],
                       in_words(timing->latest).text, in_words(timing->best).text);
    }
    if (times->dnfs > 0)
        phrase_add(&text, " DNF: %d.", times->dnfs);
    return text;
}

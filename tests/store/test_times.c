#include "support/unit.h"

#include "store/times.h"
#include "support/samples.h"

enum { ATTEMPTS_MAX = 100 };

static Entry entries[ATTEMPTS_MAX];
static Entry *newest_first[ATTEMPTS_MAX];

/* The attempts took 1 s, 2 s and so on; the first `dnfs` were left, given up or paused. */
static Times times_after(int attempts, int dnfs)
{
    Setup setup = sample_setup("puzzle");
    for (int i = 0; i < attempts; i++) {
        Entry entry = {.game = setup.game,
                       .variant = setup.variant,
                       .seats = setup.seats,
                       .level = setup.level,
                       .ending = {ENDING_PLAYED, NOBODY},
                       .elapsed = (Millis)1000 * (i + 1)};
        if (i < dnfs && i % 3 == 0)
            entry.aids = aids_of(AID_PAUSE);
        else if (i < dnfs)
            entry.ending.how = i % 3 == 1 ? ENDING_NONE : ENDING_RESIGNED;
        entries[i] = entry;
        newest_first[attempts - 1 - i] = &entries[i];
    }
    return times_of(&(History){.entries = newest_first, .count = (size_t)attempts},
                    speed_event(setup.game, setup.variant, setup.level, &setup.seats));
}

TEST(an_average_drops_a_twentieth_at_each_end_and_a_dnf_is_the_worst_time)
{
    static const struct {
        Measure measure;
        int dnfs;
        Millis average;
    } CASES[] = {
        {MEASURE_OF_5, 0, 3000},       {MEASURE_OF_5, 1, 4000},      {MEASURE_OF_5, 2, TIME_DNF},
        {MEASURE_OF_12, 1, 7500},      {MEASURE_OF_12, 2, TIME_DNF}, {MEASURE_OF_50, 0, 25500},
        {MEASURE_OF_50, 3, 28500},     {MEASURE_OF_50, 4, TIME_DNF}, {MEASURE_OF_100, 5, 55500},
        {MEASURE_OF_100, 6, TIME_DNF},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        int attempts = ATTEMPTS_IN[CASES[i].measure];
        Times times = times_after(attempts, CASES[i].dnfs);
        Timing timing = times.timings[CASES[i].measure];
        assert_int_equal(timing.latest, CASES[i].average);
        assert_int_equal(timing.best, CASES[i].average == TIME_DNF ? 0 : CASES[i].average);
        assert_int_equal(times.count, attempts - CASES[i].dnfs);
        assert_int_equal(times.timings[MEASURE_SINGLE].best, 1000 * (CASES[i].dnfs + 1));
    }
    Times times = times_after(5, 2);
    assert_has(times_summary(&times).text, "Average of 5: DNF");
    assert_string_equal(times_news(&times).text, "");
}

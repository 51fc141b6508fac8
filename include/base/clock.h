/* The time, and the date. */
#ifndef PAPAN_BASE_CLOCK_H
#define PAPAN_BASE_CLOCK_H

#include <time.h>

#include "base/text.h"

typedef int64_t Millis;

#define NEVER INT64_MAX

enum { TENTH = 100, SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

/* Monotonic: for durations and deadlines, not for dates. */
Millis clock_now(void);

/* Milliseconds since 1970. */
int64_t clock_date(void);
/* Such a date in UTC, to the second and with no zone: "2027-01-31T09:30:00". */
Phrase date_text(int64_t date);

/* In whole seconds: "0:41", or "1:02:03". */
Phrase clock_text(Millis time);

static inline Millis sooner(Millis a, Millis b)
{
    return a < b ? a : b;
}

/* ---- Dates of the calendar, with no time of day and no zone ---- */

/* Days since 1970-01-01. */
typedef int32_t Day;

enum { DAYS_A_WEEK = 7, TM_YEAR_BASE = 1900 };

/* These two go by the local zone. */
Day day_of_date(int64_t date);
Day day_today(void);
Day day_first_of_month(Day day);

/* "2027-01-31", of the years 1970 to 9999. The month and the day may have one digit. */
bool day_parse(const char *text, Day *day);
Phrase day_text(Day day);

struct tm day_fields(Day day);

#endif

#include "base/clock.h"

#include <inttypes.h>

enum { SECONDS_A_DAY = 86400, FIRST_YEAR = 1970, LAST_YEAR = 9999 };

static int64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Millis clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_date(void)
{
    return read_clock(CLOCK_REALTIME);
}

Phrase date_text(int64_t date)
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm fields = {0};
    Phrase text = {""};
    gmtime_r(&seconds, &fields);
    strftime(text.text, sizeof text.text, "%Y-%m-%dT%H:%M:%S", &fields);
    return text;
}

Phrase clock_text(Millis time)
{
    int seconds = (int)(time % MINUTE / SECOND);
    if (time < HOUR)
        return phrase("%d:%02d", (int)(time / MINUTE), seconds);
    return phrase("%" PRId64 ":%02d:%02d", time / HOUR, (int)(time % HOUR / MINUTE), seconds);
}

static Day day_from(int tm_year, int tm_mon, int tm_mday)
{
    struct tm midnight = {.tm_year = tm_year, .tm_mon = tm_mon, .tm_mday = tm_mday};
    return (Day)(timegm(&midnight) / SECONDS_A_DAY);
}

Day day_of_date(int64_t date)
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm local = {0};
    tzset(); /* localtime_r() need not notice a new zone by itself */
    localtime_r(&seconds, &local);
    return max(0, day_from(local.tm_year, local.tm_mon, local.tm_mday));
}

Day day_today(void)
{
    return day_of_date(clock_date());
}

Day day_first_of_month(Day day)
{
    return day - (day_fields(day).tm_mday - 1);
}

struct tm day_fields(Day day)
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm fields = {0};
    gmtime_r(&midnight, &fields);
    return fields;
}

bool day_parse(const char *text, Day *day)
{
    struct tm typed = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &typed);
    int year = typed.tm_year + TM_YEAR_BASE;
    if (!rest || *rest || year < FIRST_YEAR || year > LAST_YEAR)
        return false;
    Day found = day_from(typed.tm_year, typed.tm_mon, typed.tm_mday);
    if (day_fields(found).tm_mday != typed.tm_mday) /* such as the 30th of February */
        return false;
    *day = found;
    return true;
}

Phrase day_text(Day day)
{
    struct tm fields = day_fields(day);
    return phrase("%04d-%02d-%02d", fields.tm_year + TM_YEAR_BASE, fields.tm_mon + 1,
                  fields.tm_mday);
}

#include "calendar.h"

#include "base/language.h"
#include "widgets.h"

static const char *const MONTHS[] = {
    N_("January"), N_("February"), N_("March"),     N_("April"),   N_("May"),      N_("June"),
    N_("July"),    N_("August"),   N_("September"), N_("October"), N_("November"), N_("December"),
};

static const char *const WEEKDAYS[DAYS_A_WEEK] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                                  N_("Fr"), N_("Sa"), N_("Su")};

static const char *sign_of(DailySet set)
{
    if (set.solved == catalog_count())
        return "★";
    if (daily_counts(set))
        return "✓";
    return set.played > 0 ? "·" : " ";
}

static Role ink_of(DailySet set, Day day, Day chosen, Day latest)
{
    if (day == chosen)
        return ROLE_SELECTED;
    if (daily_counts(set))
        return ROLE_GOOD;
    return day > latest ? ROLE_FAINT : ROLE_TEXT;
}

void calendar_draw(Canvas *canvas, Rect rect, const Attempts *attempts, const char *name,
                   Day chosen, Day latest, int first_item)
{
    struct tm date = day_fields(chosen);
    Phrase title = phrase("%s %d", tr(MONTHS[date.tm_mon]), date.tm_year + TM_YEAR_BASE);
    Rect inside = panel_draw(canvas, rect, title.text, "");
    int width = inside.width / DAYS_A_WEEK;
    int left = inside.x + (inside.width - width * DAYS_A_WEEK) / 2 + (width - 3) / 2;
    for (int i = 0; i < DAYS_A_WEEK; i++)
        write_line(canvas, (Rect){left + i * width, inside.y, 2, 1}, ALIGN_RIGHT, ROLE_FAINT,
                   tr(WEEKDAYS[i]));

    Day first = day_first_of_month(chosen);
    int blanks = wrap(day_fields(first).tm_wday - 1, DAYS_A_WEEK); /* a week begins on Monday */
    for (Day day = first; day_fields(day).tm_mon == date.tm_mon; day++) {
        int number = day - first + 1;
        int place = blanks + number - 1;
        Rect cell = {left + place % DAYS_A_WEEK * width, inside.y + 1 + place / DAYS_A_WEEK, 3, 1};
        DailySet set = daily_set(attempts, name, day);
        write_line(canvas, cell, ALIGN_LEFT, ink_of(set, day, chosen, latest),
                   phrase("%2d%s", number, sign_of(set)).text);
        if (day <= latest)
            canvas_target(canvas, cell, TARGET_ITEM, first_item + number);
    }
}

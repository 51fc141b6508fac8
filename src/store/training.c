#include "store/training.h"

#include <inttypes.h>

/* A newcomer begins between `easy` and `medium`, and a few results move them far. */
enum { NEWCOMER_ABOVE_EASY = 150, NEWCOMER_DEVIATION = 200, THEMED_ATTEMPTS = 100 };

bool attempt_is_of(const Attempt *attempt, const char *name, const Game *game)
{
    return attempt->challenge.game == game && people_same(attempt->name, name);
}

static bool attempt_is_under(const Attempt *attempt, const Choices *rules)
{
    Choices own = game_rule_set(attempt->challenge.game, attempt->challenge.variant);
    return !rules || choices_equal(&own, rules);
}

bool attempt_is_fresh(const Attempt *attempt)
{
    return attempt->source != SOURCE_OWN_GAME && attempt->returns == 0;
}

bool attempt_is_rated(const Attempt *attempt)
{
    bool is_early = attempt->source == SOURCE_DAILY && attempt->effort.day < attempt->day;
    return attempt_is_fresh(attempt) && !is_early && !attempt->challenge.topic;
}

static uint64_t id_of_return(const Attempt *attempt)
{
    return attempt_id("", phrase("after %" PRIu64, attempt->id).text);
}

Day training_return_day(const Attempt *attempt)
{
    static const int DAYS[] = {1, 3, 7, 14, 30};
    return attempt->effort.day + DAYS[min(attempt->returns, COUNT(DAYS) - 1)];
}

/* Whether it is a mistake that is still to be made good, and from which day. */
static bool is_waiting(const Attempts *attempts, const Attempt *attempt, Day today, Day *from)
{
    if (attempt->effort.state == ATTEMPT_OPEN) {
        *from = min(attempt->day, today);
        return !attempt_is_fresh(attempt);
    }
    /* One that a wrong clock dated in the future must not be put off until then. */
    *from = attempt->effort.day > today + 1 ? today : training_return_day(attempt);
    return attempt_result(attempt) == RESULT_FAILED &&
           !attempts_find(attempts, id_of_return(attempt));
}

static void rate(Training *training, const Attempt *attempt)
{
    static const double SCORES[] = {
        [RESULT_SOLVED] = 1, [RESULT_HINTED] = 0.5, [RESULT_FAILED] = 0};
    Result result = attempt_result(attempt);
    Career *career = &training->career;
    career_add(career, glicko_after(career->rating, glicko_fixed(attempt->challenge.rating),
                                    SCORES[result]));
    if (result != RESULT_FAILED)
        training->solved++;
}

Training training_of(const Attempts *attempts, const char *name, const Game *game, Day today,
                     uint64_t about)
{
    Choices usual = options_presets(game->rules->options);
    int easy = challenge_rating_of(game, &usual, LEVEL_EASY);
    Rating newcomer = glicko_newcomer();
    newcomer.points =
        min(easy + NEWCOMER_ABOVE_EASY, challenge_rating_of(game, &usual, LEVEL_MEDIUM));
    newcomer.deviation = NEWCOMER_DEVIATION;
    Training training = {.career = career_from(newcomer)};
    for (size_t i = 0; i < attempts->count; i++) {
        const Attempt *attempt = &attempts->at[i];
        if (!attempt_is_of(attempt, name, game))
            continue;
        if (attempt_is_rated(attempt) && attempt_result(attempt) != RESULT_NONE) {
            rate(&training, attempt);
            if (attempt->id == about)
                training.change = career_change(&training.career);
        }
        Day from = 0;
        if (!is_waiting(attempts, attempt, today, &from))
            continue;
        if (from <= today)
            training.due++;
        else
            training.later++;
    }
    return training;
}

int training_due(const Attempts *attempts, const char *name, const Game *game, const Choices *rules,
                 Day today, Attempt *due)
{
    const Attempt *oldest = NULL;
    Day since = today + 1;
    int count = 0;
    for (size_t i = 0; i < attempts->count; i++) {
        const Attempt *attempt = &attempts->at[i];
        Day from = 0;
        if (!attempt_is_of(attempt, name, game) || !attempt_is_under(attempt, rules) ||
            !is_waiting(attempts, attempt, today, &from) || from > today)
            continue;
        count++;
        if (from < since) {
            oldest = attempt;
            since = from;
        }
    }
    if (!oldest)
        return 0;
    *due = *oldest;
    if (oldest->effort.state != ATTEMPT_OPEN) {
        due->id = id_of_return(oldest);
        due->day = today;
        due->returns++;
        due->effort = (Effort){.day = today};
    }
    return count;
}

/* As if each had also been solved once and failed once, so that a single try says little. */
static bool is_weaker(const ThemeRecord *theme, const ThemeRecord *other)
{
    return (theme->solved + 1) * (other->met + 2) < (other->solved + 1) * (theme->met + 2);
}

static void sort_themes(ThemeRecord themes[], int count)
{
    for (int sorted = 1; sorted < count; sorted++) {
        ThemeRecord theme = themes[sorted];
        int place = sorted;
        for (; place > 0 && is_weaker(&theme, &themes[place - 1]); place--)
            themes[place] = themes[place - 1];
        themes[place] = theme;
    }
}

int training_themes(const Attempts *attempts, const char *name, const Game *game,
                    ThemeRecord themes[THEMES_LISTED])
{
    int count = 0;
    int taken = 0;
    for (size_t i = attempts->count; i-- > 0 && taken < THEMED_ATTEMPTS;) {
        const Attempt *attempt = &attempts->at[i];
        if (!attempt_is_of(attempt, name, game) || attempt_result(attempt) == RESULT_NONE)
            continue;
        taken++;
        const Motif *motif = challenge_theme(&attempt->challenge);
        int index = 0;
        while (index < count && themes[index].motif != motif)
            index++;
        if (!motif || index == THEMES_LISTED)
            continue;
        if (index == count)
            themes[count++] = (ThemeRecord){.motif = motif};
        themes[index].met++;
        if (attempt_result(attempt) != RESULT_FAILED)
            themes[index].solved++;
    }
    sort_themes(themes, count);
    return count;
}

/* ---- Lessons ---- */

Phrase lesson_key(const Lesson *lesson)
{
    return phrase("%s/%s", lesson->game->id, lesson->topic->id);
}

int lesson_stars(const Attempts *attempts, const char *name, const Lesson *lesson)
{
    return min(attempts_lesson_stars(attempts, name, lesson_key(lesson).text), LESSON_STARS);
}

const Lesson *lesson_next(const Attempts *attempts, const char *name, const Game *game)
{
    const Lesson *weakest = NULL;
    for (int i = 0; i < course_count(); i++) {
        const Lesson *lesson = course_lesson(i);
        if ((!game || lesson->game == game) &&
            (!weakest ||
             lesson_stars(attempts, name, lesson) < lesson_stars(attempts, name, weakest)))
            weakest = lesson;
    }
    return weakest;
}

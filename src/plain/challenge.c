/* Challenges, by lines. */
#include "base/language.h"
#include "conversation.h"

static void tell_training(const ChallengeView *view)
{
    enum { TREND_TOLD = 10 };
    const Training *training = view->training;
    const Career *career = &training->career;
    const Game *game = view->attempt->challenge.game;
    plain_tell(tr("%s: rated %d, with %d of %d solved."), tr(game->view->title),
               glicko_points(career->rating), training->solved, career->games);
    Phrase trend = {""};
    for (int i = max(0, career->trend_count - TREND_TOLD); i < career->trend_count; i++)
        phrase_join(&trend, ", ", phrase("%d", career->trend[i]).text);
    plain_tell("%s: %s.", tr("Trend"), trend.text);

    ThemeRecord themes[THEMES_LISTED];
    int count = training_themes(view->attempts, view->series->name, game, themes);
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&list, "; ",
                    phrase("%s, %s", tr(themes[i].motif->name),
                           phrase(tr("%d of %d"), themes[i].solved, themes[i].met).text)
                        .text);
    if (count > 0)
        plain_tell("%s: %s.", tr("Themes, weakest first"), list.text);
    plain_tell("%s: %d. %s: %d.", tr("Mistakes due now"), training->due, tr("Mistakes due later"),
               training->later);
}

static void tell_calendar(const ChallengeView *view)
{
    const Series *series = view->series;
    Streak streak = daily_streak(view->attempts, series->name, day_today());
    Phrase done = {""};
    Day first = day_first_of_month(series->day);
    for (Day day = first; day_fields(day).tm_mon == day_fields(first).tm_mon; day++) {
        if (daily_is_done(daily_set(view->attempts, series->name, day)))
            phrase_join(&done, ", ", phrase("%d", day - first + 1).text);
    }
    if (*done.text)
        plain_tell(tr("Days of this month that are done: %s."), done.text);
    plain_tell("%s: %d. %s: %d.", tr("Streak"), streak.current, tr("Record"), streak.best);
}

void plain_share(Plain *plain)
{
    ChallengeView view = host_view(plain->host).challenge;
    puts(daily_share_text(view.attempts, view.series->name, view.series->day).text);
}

void plain_tell_progress(Plain *plain)
{
    ChallengeView view = host_view(plain->host).challenge;
    tell_training(&view);
    if (view.series->kind == SERIES_DAILY)
        tell_calendar(&view);
}

void plain_tell_task(Plain *plain)
{
    HostView view = host_view(plain->host);
    Scene scene = plain_scene(plain);
    Phrase status = view.task;
    if (view.stage != STAGE_OVER) {
        phrase_join(&status, " ", sentence(view.play->setup.game->view->prompt(&scene).text).text);
        if (view.tone == NEWS_BAD) /* the reason has been told */
            puts(tr("That move is taken back. Try again."));
        else if (*view.instruction.text)
            puts(view.instruction.text);
        puts(status.text);
        return;
    }
    phrase_join(&status, " ", view.instruction.text);
    puts(status.text);
    if (view.challenge.series->lesson) {
        puts(tr("Type next."));
        return;
    }
    if (!view.challenge.is_last) {
        puts(tr("Type next, learn, analyse or quit."));
        return;
    }
    plain_share(plain);
    puts(tr("This set is done. Type progress, analyse or quit."));
}

/* A review in sentences. */
#include <poll.h>
#include <unistd.h>

#include "base/language.h"
#include "base/progress.h"
#include "challenge/course.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "coach/summary.h"
#include "conversation.h"
#include "host/refutation.h"

enum { PROGRESS_INTERVAL = 50 };

void plain_await_review(Reviewer *reviewer)
{
    bool watched = isatty(STDERR_FILENO);
    reviewer_update(reviewer, !watched);
    while (reviewer->percent < 100) {
        poll(NULL, 0, PROGRESS_INTERVAL);
        reviewer_update(reviewer, false);
        progress_show(tr("Reviewing"), reviewer->percent);
    }
}

static void tell_verdict(const Reviewer *reviewer, int ply, Choices preferences)
{
    const Play *play = &reviewer->play;
    Phrase line = coach_heading(play, reviewer->findings, ply);
    phrase_join(&line, " ", coach_verdict(play, reviewer->findings, ply, preferences).text);
    Flaw flaw = review_flaw(play, reviewer->findings, ply);
    Scene scene = commentary_scene(play, ply, preferences);
    Phrase places = game_name_places(play->setup.game, &scene, flaw.idea.places);
    if (*places.text)
        phrase_say(&line, tr("Look at %s."), places.text);
    const Lesson *lesson = lesson_for_mistake(play, reviewer->findings, ply);
    if (lesson)
        phrase_say(&line, tr("For its lesson, type learn %d."), course_index(lesson) + 1);
    plain_say(line.text);
}

static void tell_summary(const Reviewer *reviewer, Choices preferences)
{
    const Play *play = &reviewer->play;
    Summary summary = summary_of_review(play, reviewer->findings);
    for (int seat = 0; seat < game_seats(play->setup.game); seat++) {
        Phrase line = summary_accuracy_words(&summary, play, seat);
        phrase_join(&line, " ", summary_counts_words(&summary, seat).text);
        plain_say(line.text);
    }
    plain_say(summary_turn_words(&summary, play, reviewer->findings).text);
    if (summary.moment_count > 0)
        puts(tr_n("The moment that mattered:", "The moments that mattered:", summary.moment_count));
    for (int i = 0; i < summary.moment_count; i++)
        plain_say(coach_moment(play, reviewer->findings, summary.moments[i].ply, preferences).text);
    plain_say(waste_summary(play, reviewer->findings).text);
    plain_say(summary_retry_words(&summary, play).text);
    if (summary.moment_count > 0) {
        int ply = summary.turning_point >= 0 ? summary.turning_point : summary.moments[0].ply;
        int number = play_moves_to(play, ply + 1);
        plain_tell(tr("Type show %d to see what follows, or retry %d to play from there."), number,
                   number);
    }
}

void plain_review(Plain *plain)
{
    const Play *play = host_play(plain->host);
    if (!plain_act(plain, (Action){.kind = ACTION_REVIEW}))
        return;
    Choices preferences = plain_scene(plain).preferences;
    Reviewer *reviewer = &plain->review;
    plain_forget_review(plain);
    reviewer_open(reviewer, host_engine(plain->game_host), play);
    plain_await_review(reviewer);
    host_skip_time(plain->host, clock_now());
    for (int ply = 0; ply < play->now; ply++) {
        if (review_has_move(play, ply))
            tell_verdict(reviewer, ply, preferences);
    }
    if (play->early_end.how != ENDING_NONE) { /* which no move shows */
        Scene scene = plain_scene(plain);
        puts(commentary_status(play, &scene).text);
    }
    tell_summary(reviewer, preferences);
}

void plain_forget_review(Plain *plain)
{
    if (plain->review.engine)
        reviewer_close(&plain->review);
    plain->review.engine = NULL;
}

/* The ply from which the numbered move was played. Else it says why not, and returns -1. */
static int find_ply(const Plain *plain)
{
    const Play *play = &plain->review.play;
    if (!plain->review.engine) {
        puts(tr("Type review first."));
        return -1;
    }
    uint64_t number = 0;
    const char *word = strrchr(plain->argument, ' '); /* as in "show me 7" */
    bool is_number = number_parse(word ? word + 1 : plain->argument, 1, INT32_MAX, &number);
    for (int ply = 0; ply < play->now && is_number; ply++) {
        if (review_has_move(play, ply) && play_moves_to(play, ply + 1) == (int)number)
            return ply;
    }
    plain_tell(tr("Give the number of a move, from 1 to %d."), play_moves_to(play, play->now));
    return -1;
}

void plain_show_me(Plain *plain)
{
    const Reviewer *reviewer = &plain->review;
    int first = find_ply(plain);
    if (first < 0)
        return;
    Choices preferences = plain_preferences(plain, reviewer->play.setup.game);
    Refutation refutation;
    refutation_open(&refutation, reviewer->engine, &reviewer->play, reviewer->findings, first);
    refutation_update(&refutation, true);
    plain_say(refutation_opening(&refutation, preferences).text);
    for (int ply = first + 1; ply <= refutation.play.now; ply++)
        plain_tell_move(plain, &refutation.play, ply);
    plain_say(refutation_ending(&refutation, preferences).text);
    refutation_close(&refutation);
}

void plain_retry(Plain *plain)
{
    int ply = find_ply(plain);
    if (ply < 0)
        return;
    plain_close_analysis(plain);
    host_begin(plain->host, play_branch(&plain->review.play, ply));
}

/* The course, by lines: its map, its pages and its glossary. */
#include "base/language.h"
#include "coach/commentary.h"
#include "conversation.h"

/* For whoever is at the board, and about what is on it. */
static Series series_in_hand(const Plain *plain)
{
    if (!plain->in_menu)
        return host_lesson_series(plain->host);
    Series series = series_new(SERIES_LESSON);
    series_name_latest(&series, host_folders(plain->host));
    return series;
}

void plain_list_lessons(Plain *plain)
{
    Series series = series_in_hand(plain);
    Attempts attempts = attempts_load(host_folders(plain->host));
    for (int i = 0; i < course_count(); i++) {
        const Lesson *lesson = course_lesson(i);
        if (i == 0 || lesson->game != course_lesson(i - 1)->game)
            plain_tell("%s:", tr(lesson->game->view->title));
        int stars = lesson_stars(&attempts, series.name, lesson);
        Phrase line = phrase("%d, %s: %s", i + 1, lesson->topic->id, tr(lesson->title));
        if (stars > 0)
            phrase_add(&line, " (%s)", phrase(tr_n("%d star", "%d stars", stars), stars).text);
        puts(line.text);
    }
    const Lesson *next = lesson_next(&attempts, series.name, series.game);
    plain_tell(tr("Number %d comes next. Type learn, and a number or a topic."),
               course_index(next) + 1);
    attempts_free(&attempts);
}

/* A lesson that the last review pointed to is for whoever made that mistake. */
static void name_for_mistake(const Reviewer *review, Series *series)
{
    const Play *play = &review->play;
    for (int ply = 0; review->engine && ply < play->now; ply++) {
        const Seat *mover = &play_seats(play)->at[play_mover(play, ply + 1)];
        if (mover->kind == SEAT_PERSON &&
            lesson_for_mistake(play, review->findings, ply) == series->lesson)
            text_copy_printable(series->name, NAME_SIZE, mover->name);
    }
}

void plain_learn(Plain *plain)
{
    Series series = series_in_hand(plain);
    uint64_t number = 0;
    Phrase why;
    if (*plain->argument) {
        const Lesson *lesson = number_parse(plain->argument, 1, (uint64_t)course_count(), &number)
                                   ? course_lesson((int)number - 1)
                                   : lesson_find(series.game, plain->argument, &why);
        if (!lesson) {
            plain_tell_why(&why);
            return;
        }
        series_teach(&series, lesson);
        if (!plain->in_menu && plain->review.play.id == host_play(plain->host)->id)
            name_for_mistake(&plain->review, &series);
    }
    plain_close_analysis(plain);
    if (!plain_begin_series(plain, &series, &why))
        plain_tell_why(&why);
}

void plain_look_up(Plain *plain)
{
    const Game *game = plain->in_menu ? NULL : host_play(plain->host)->setup.game;
    TermList terms = glossary_of(game, plain->argument);
    for (int i = 0; i < terms.used; i++) {
        const Term *term = terms.at[i];
        Phrase line = phrase("%s: %s", term_name(term).text, term_meaning(term));
        if (term->lesson)
            phrase_say(&line, tr("For its lesson, type learn %d."), course_index(term->lesson) + 1);
        puts(line.text);
    }
    if (terms.used > 0)
        return;
    fputs(tr("Type word, and one of these:"), stdout);
    for (int i = 0; i < terms.count; i++)
        printf(" %s%s", term_name(terms.at[i]).text, i + 1 < terms.count ? "," : ".\n");
}

void plain_tell_page(Plain *plain)
{
    HostView view = host_view(plain->host);
    const Page *page = view.challenge.page;
    Scene scene = plain_scene(plain);
    plain_say(view.task.text);
    plain_say(view.instruction.text);
    Phrase places = game_name_places(view.play->setup.game, &scene, scene.marked);
    if (page->kind == PAGE_IDEA && *places.text)
        plain_tell(tr("Marked: %s."), places.text);
    if (page->kind != PAGE_PLAY) {
        plain_say(page->kind == PAGE_FIND ? "" : tr("Type next."));
        return;
    }
    if (view.pointed != MOVE_NONE)
        plain_tell(tr("Next: %s."),
                   game_move_name(view.play->setup.game, &scene, view.pointed).text);
    if (view.stage == STAGE_OVER)
        puts(tr("Type next, retry, drill, lessons or quit."));
    else
        puts(commentary_status(view.play, &scene).text);
    plain_act(plain, (Action){.kind = ACTION_HIDE_TIP});
}

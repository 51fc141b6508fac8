/* A challenge. Each of the person's moves is played and then judged. A right one gets the hardest
 * reply; a wrong one is followed by its refutation, and then taken back. None of it touches a
 * game's autosave or the history. */
#include "base/language.h"
#include "base/memory.h"
#include "coach/commentary.h"
#include "state.h"
#include "store/backlog.h"

static const Purpose CHALLENGE;

static Situation situation_of(const Play *play, int ply)
{
    const State *state = &play->plies[ply].state;
    bool new_turn = ply > 0 && play_mover(play, ply) != play_rules(play)->status(state).seat;
    return (Situation){*state, ply, new_turn};
}

static Situation situation_at(const Host *host, int ply)
{
    return situation_of(&host->play, ply);
}

static Scene scene_at(const Host *host, int ply)
{
    int game = catalog_index(host->play.setup.game);
    return commentary_scene(&host->play, ply, host->trainer->series.preferences[game]);
}

static void tell(Trainer *trainer, NewsTone tone, const char *news)
{
    trainer->tone = tone;
    trainer->news = phrase("%s", news);
}

/* The moves to the board, and then `more`, as far as there is room. */
static MoveList line_through(const Host *host, int ply, const MoveList *more)
{
    MoveList line = {0};
    for (int i = 1; i <= ply && line.count < MOVES_MAX; i++)
        line.at[line.count++] = host->play.plies[i].move;
    for (int i = 0; i < more->count && line.count < MOVES_MAX; i++)
        line.at[line.count++] = more->at[i];
    return line;
}

/* ---- Keeping the attempt ---- */

/* A failure is told once, until storing works again. */
static void keep(Host *host)
{
    Trainer *trainer = host->trainer;
    const Folders *folders = host->options.folders;
    bool was_told = folders && folders->backlog->attempts;
    Phrase why;
    if (!attempts_keep(&trainer->attempts, folders, &trainer->attempt, &why) && !was_told)
        host->notice = phrase(tr("The challenge cannot be kept, but you can go on. %s"), why.text);
}

static void take_stock(Trainer *trainer)
{
    const Attempt *attempt = &trainer->attempt;
    trainer->training = training_of(&trainer->attempts, attempt->name, attempt->challenge.game,
                                    day_today(), attempt->id);
}

static void keep_effort(Host *host)
{
    host->trainer->attempt.effort.day = day_today();
    keep(host);
    take_stock(host->trainer);
}

static void tell_of_ending(Host *host)
{
    Trainer *trainer = host->trainer;
    const Attempt *attempt = &trainer->attempt;
    Scene start = scene_at(host, 0);
    Result result = attempt_result(attempt);
    Phrase news = challenge_moral(&attempt->challenge, &start, &attempt->effort.moves);
    phrase_join(&news, " ", challenge_outlook(&attempt->challenge, &attempt->effort.moves).text);
    if (attempt_is_rated(attempt))
        phrase_say(&news, tr("You are now rated %d (%s)."),
                   glicko_points(trainer->training.career.rating),
                   phrase("%+d", trainer->training.change).text);
    else if (attempt->source == SOURCE_DAILY && attempt_is_fresh(attempt))
        phrase_join(&news, " ", tr("It is not rated, since its day has not come."));
    int days = trainer->series.topic ? 0 : training_return_day(attempt) - day_today();
    if (result == RESULT_FAILED && days == 1)
        phrase_join(&news, " ", tr("Training brings it back tomorrow."));
    else if (result == RESULT_FAILED && days > 1)
        phrase_say(&news, tr("Training brings it back in %d days."), days);
    tell(trainer, NEWS_PLAIN, news.text);
}

static void finish(Host *host, AttemptState state)
{
    Trainer *trainer = host->trainer;
    Effort *effort = &trainer->attempt.effort;
    attempts_catch_up(&trainer->attempts, host->options.folders);
    const Attempt *known = attempts_find(&trainer->attempts, trainer->attempt.id);
    if (known && known->effort.state != ATTEMPT_OPEN)
        host->notice =
            phrase("%s", tr("This challenge already had its result, and that one stands."));
    effort->state = state;
    keep_effort(host);
    *effort = attempts_find(&trainer->attempts, trainer->attempt.id)->effort;
    tell_of_ending(host);
    trainer->drills.solved += effort->state == ATTEMPT_DONE ? 1 : 0;
    trainer->drills.flawless += attempt_result(&trainer->attempt) != RESULT_FAILED ? 1 : 0;
    if (trainer->series.lesson)
        lesson_keep_stars(host);
}

/* ---- Moves ---- */

static Move own_move(const Host *host)
{
    const MoveList *line = &host->trainer->line;
    return host->play.now < line->count ? line->at[host->play.now] : MOVE_NONE;
}

static void plan_reply(Host *host)
{
    Trainer *trainer = host->trainer;
    const Play *play = &host->play;
    MoveList reply = {0};
    if (play_computer_to_move(play))
        reply.at[reply.count++] = referee_resist(trainer->referee, situation_at(host, play->now));
    trainer->line = line_through(host, play->now, &reply);
}

static void refute(Host *host)
{
    Trainer *trainer = host->trainer;
    int ply = host->play.now - 1;
    Situation before = situation_at(host, ply);
    WrongMove wrong = referee_refute(trainer->referee, before, host->play.plies[ply + 1].move);
    Scene scene = scene_at(host, ply);
    trainer->line = line_through(host, ply, &wrong.line);
    trainer->refuting = true;
    host->gesture = (Gesture){0};
    tell(trainer, NEWS_BAD,
         challenge_explain(&trainer->attempt.challenge, &scene, before, &wrong).text);
    trainer->attempt.effort.misses++;
    keep_effort(host);
}

static void moved(Host *host)
{
    Trainer *trainer = host->trainer;
    const Play *play = &host->play;
    Effort *effort = &trainer->attempt.effort;
    if (trainer->refuting || effort->state != ATTEMPT_OPEN)
        return;
    bool by_person = seats_is_person(play_seats(play), play_mover(play, play->now));
    if (by_person && !referee_accepts(trainer->referee, situation_at(host, play->now - 1),
                                      play->plies[play->now].move)) {
        refute(host);
        return;
    }
    effort->moves = line_through(host, play->now, &(MoveList){0});
    if (referee_satisfied(trainer->referee, situation_at(host, play->now))) {
        finish(host, ATTEMPT_DONE);
        return;
    }
    plan_reply(host);
    if (by_person) {
        Scene before = scene_at(host, play->now - 1);
        Move move = play->plies[play->now].move;
        tell(trainer, NEWS_GOOD, challenge_praise(&trainer->attempt.challenge, &before, move).text);
        keep_effort(host);
    }
}

static bool holds(const Host *host)
{
    return host->trainer->refuting && own_move(host) == MOVE_NONE;
}

static bool is_done(const Host *host)
{
    return host->trainer->attempt.effort.state != ATTEMPT_OPEN && own_move(host) == MOVE_NONE;
}

/* The reason stays on show, since a quick hand may have done this before reading it. */
static void take_back(Host *host)
{
    Trainer *trainer = host->trainer;
    trainer->refuting = false;
    trainer->line = trainer->attempt.effort.moves;
    host->play.now = trainer->line.count;
    flow_restart(host);
    flow_post(host, HOST_STEPPED);
}

/* ---- Laying one out ---- */

/* The moves are judged again, since a file may have been edited. */
static Play replay(const Trainer *trainer)
{
    const Attempt *attempt = &trainer->attempt;
    const Challenge *challenge = &attempt->challenge;
    Referee *referee = trainer->referee;
    Setup setup = trainer_setup(trainer, challenge->game, challenge->variant, &challenge->start,
                                LEVEL_MASTER);
    Play play = play_new(&setup);
    Phrase why;
    for (int ply = 0; ply < attempt->effort.moves.count; ply++) {
        Move move = attempt->effort.moves.at[ply];
        bool is_sound = play_computer_to_move(&play) ||
                        referee_accepts(referee, situation_of(&play, ply), move);
        if (!is_sound || !play_move(&play, move, NULL, &why))
            break;
    }
    return play;
}

bool challenge_lay_out_next(Host *host, Phrase *why)
{
    Trainer *trainer = host->trainer;
    Attempt attempt;
    if (!trainer_choose(trainer, host->options.folders, &attempt))
        return refuse(why, "%s", tr("no challenge could be found under these rules"));
    trainer->attempt = attempt;
    trainer->is_first = false;
    trainer->refuting = false;
    trainer->line.count = 0;
    referee_close(trainer->referee);
    trainer->referee = referee_open(&attempt.challenge);
    host_lay_out(host, replay(trainer), &CHALLENGE);
    trainer->attempt.effort.moves = line_through(host, host->play.now, &(MoveList){0});
    if (!attempts_find(&trainer->attempts, attempt.id))
        keep(host);
    take_stock(trainer);

    tell(trainer, NEWS_PLAIN, "");
    if (attempt.effort.state != ATTEMPT_OPEN)
        tell_of_ending(host);
    else if (referee_satisfied(trainer->referee, situation_at(host, host->play.now)))
        finish(host, ATTEMPT_DONE);
    else
        plan_reply(host);
    trainer_deal_ahead(trainer);
    return true;
}

/* ---- Actions ---- */

static void give_hint(Host *host)
{
    Trainer *trainer = host->trainer;
    PositionNotes *notes = &host->notes;
    Effort *effort = &trainer->attempt.effort;
    if (trainer->refuting)
        take_back(host);
    host_skip(host);
    if (notes->hint_step != HINT_MOVE)
        notes->hint_step++;
    MoveList solution = referee_solution(trainer->referee, situation_at(host, host->play.now));
    Scene scene = scene_at(host, host->play.now);
    Hint hint = challenge_hint(&trainer->attempt.challenge, &scene, &solution, notes->hint_step);
    notes->marked = hint.places;
    notes->hinted = hint.move;
    tell(trainer, NEWS_GOOD, hint.words.text);
    if (notes->hint_step > effort->hint) {
        effort->hint = notes->hint_step;
        keep_effort(host);
    }
    flow_post(host, HOST_TIP);
}

static void show_solution(Host *host)
{
    Trainer *trainer = host->trainer;
    if (trainer->refuting)
        take_back(host);
    MoveList rest = referee_solution(trainer->referee, situation_at(host, host->play.now));
    trainer->line = line_through(host, host->play.now, &rest);
    trainer->attempt.effort.moves = trainer->line;
    finish(host, ATTEMPT_GIVEN_UP);
    flow_restart(host);
}

static bool is_last(const Host *host)
{
    return !trainer_next_game(host->trainer);
}

static bool next_challenge(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    if (host->trainer->series.lesson)
        return lesson_go_on(host, why);
    return is_last(host) ? refuse(why, "%s", tr("that was the last of this set"))
                         : challenge_lay_out_next(host, why);
}

static bool drill(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    const Trainer *trainer = host->trainer;
    Series series = trainer->series;
    const Lesson *lesson = series.lesson ? series.lesson
                                         : series_weakest(&series, &trainer->attempts,
                                                          trainer->attempt.challenge.game);
    if (!lesson)
        return refuse(why, "%s", tr("you have no weak theme in this game yet"));
    series_drill(&series, lesson);
    return host_begin_series(host, &series, why);
}

static bool is_open(const Host *host)
{
    return host->trainer->attempt.effort.state == ATTEMPT_OPEN;
}

static bool may_give_up(const Host *host, Phrase *why)
{
    return is_open(host) || refuse(why, "%s", tr("this challenge is over"));
}

static bool may_move(const Host *host, Phrase *why)
{
    return may_give_up(host, why) &&
           (host_stage(host) == STAGE_PERSON || refuse(why, "%s", tr("it is the computer's turn")));
}

static bool may_have_hint(const Host *host, Phrase *why)
{
    return host->trainer->refuting || may_move(host, why);
}

static bool may_go_on(const Host *host, Phrase *why)
{
    return !is_open(host) ||
           refuse(why, "%s", tr("first solve this one, or have its solution shown"));
}

/* After a wrong move there is nothing more to lose. */
static const char *ask_to_give_up(const Host *host)
{
    bool failed = attempt_result(&host->trainer->attempt) == RESULT_FAILED;
    return failed ? NULL : tr("Give up, and see the solution?");
}

static Offer when_held(const Host *host)
{
    return offer_if(holds(host), true);
}

static Offer when_open(const Host *host)
{
    return offer_if(is_open(host), true);
}

static Offer when_closed(const Host *host)
{
    return offer_if(!is_open(host), false);
}

static Offer when_played_out(const Host *host)
{
    return offer_if(host_stage(host) == STAGE_OVER && !motion_running(&host->motion), true);
}

/* Until then, its lesson would give the answer away. */
static const Motif *theme(const Host *host)
{
    return is_open(host) ? NULL : challenge_theme(&host->trainer->attempt.challenge);
}

static Offer when_explained(const Host *host)
{
    return host->trainer->series.lesson ? OFFER_NONE : when_played_out(host);
}

/* clang-format off */
static const ActionRow ACTIONS[] = {
    {ACTION_TRY_AGAIN, {"Enter", "u"}, {NULL}, N_("try again"), N_("take the wrong move back"),
     .offer = when_held, .allows = host_is_held, .run = take_back},
    {ACTION_NEXT_CHALLENGE, {"Enter"}, {N_("next"), N_("new")}, N_("next"),
     N_("the next challenge"),
     .offer = when_played_out, .allows = may_go_on, .try_to_run = next_challenge},
    {ACTION_NEXT_CHALLENGE, {"n"}, .offer = when_closed},
    {ACTION_HINT, {"t"}, {N_("hint"), "tip"}, N_("hint"),
     N_("a hint: the idea, the place, the move"),
     .offer = when_open, .allows = may_have_hint, .run = give_hint},
    {ACTION_SHOW_SOLUTION, {"x"}, {N_("solution"), N_("solve"), N_("resign")}, N_("solution"),
     N_("give up, and see the solution"),
     .offer = when_open, .allows = may_give_up, .question = ask_to_give_up, .run = show_solution},
    {ACTION_LEARN, {"i"}, {NULL}, N_("lesson"), N_("the lesson on this idea"),
     .offer = when_explained},
    {ACTION_DRILL, {"p"}, {N_("drill")}, NULL, N_("drill this lesson, or your weakest theme"),
     .offer = when_closed, .try_to_run = drill},
    {ACTION_ANALYSE, {"z"}, {N_("analyse"), "analyze"}, N_("analyse"),
     N_("try moves on the analysis board"),
     .offer = when_played_out, .allows = may_go_on},
    {ACTION_PROGRESS, .words = {N_("progress")},
     .help = N_("your rating, its trend, and your weak themes")},
    {ACTION_SHARE, .words = {N_("share")}, .help = N_("how the day's set went, to show to others")},
    {.kind = ACTION_NONE},
};
/* clang-format on */

/* ---- The view ---- */

static const char *ending_words(const Attempt *attempt)
{
    if (attempt->effort.state == ATTEMPT_GIVEN_UP)
        return tr("That is the solution.");
    if (attempt->effort.misses > 0)
        return tr("Solved in the end.");
    return attempt->effort.hint == HINT_NONE ? tr("Solved!") : tr("Solved, with a hint.");
}

static Phrase progress_words(const Trainer *trainer)
{
    const Attempt *attempt = &trainer->attempt;
    if (trainer->series.kind == SERIES_DAILY)
        return phrase(tr("Daily %s, %d of %d"), day_text(attempt->day).text,
                      catalog_index(attempt->challenge.game) + 1, catalog_count());
    if (trainer->series.lesson)
        return phrase(tr("Drill %d of %d"), trainer->drills.dealt, DRILL_RANKS);
    if (trainer->series.topic)
        return phrase(tr("Drill %d"), trainer->drills.dealt);
    if (attempt->source == SOURCE_OWN_GAME)
        return phrase("%s", tr("From your own game"));
    if (attempt->returns > 0)
        return phrase("%s", tr("Once more"));
    return phrase(tr("Training, %s"), tr(LEVEL_NAMES[attempt->challenge.level]));
}

static void describe(const Host *host, HostView *view)
{
    const Trainer *trainer = host->trainer;
    const Attempt *attempt = &trainer->attempt;
    view->challenge = (ChallengeView){
        .series = &trainer->series,
        .attempts = &trainer->attempts,
        .attempt = attempt,
        .training = &trainer->training,
        .drills = trainer->drills,
        .is_last = is_last(host),
    };
    view->progress = progress_words(trainer);
    view->tone = trainer->tone;
    view->fleeting = trainer->refuting && host->play.now == attempt->effort.moves.count + 1;
    if (attempt->effort.state == ATTEMPT_OPEN)
        view->task =
            challenge_task(&attempt->challenge, situation_at(host, attempt->effort.moves.count));
    else if (is_done(host))
        view->task = phrase("%s", ending_words(attempt));
    if (attempt->effort.state == ATTEMPT_OPEN || is_done(host))
        view->instruction = trainer->news;
}

static Phrase title(const Host *host)
{
    const Challenge *challenge = &host->trainer->attempt.challenge;
    Phrase why;
    if (host->trainer->series.topic)
        return phrase("%s", tr(lesson_find(challenge->game, challenge->topic->id, &why)->title));
    return commentary_variant(challenge->game, &challenge->variant, challenge->level, false);
}

/* A preview of a move would give the answer away. */
static bool is_quiz(const Host *host)
{
    (void)host;
    return true;
}

static const Purpose CHALLENGE = {
    .actions = ACTIONS,
    .analysed_from_start = true,
    .may_move = may_move,
    .moved = moved,
    .own_move = own_move,
    .holds = holds,
    .go_on = take_back,
    .is_done = is_done,
    .describe = describe,
    .is_quiz = is_quiz,
    .theme = theme,
    .title = title,
};

bool host_begin_series(Host *host, const Series *series, Phrase *why)
{
    if (!host->trainer) {
        host->trainer = allocate(1, sizeof *host->trainer);
        trainer_open(host->trainer, host->options.folders);
    }
    trainer_turn_to(host->trainer, series, host->options.folders);
    phrase_join(&host->notice, " ",
                attempts_take_damage(&host->trainer->attempts, host->options.folders).text);
    if (series->kind != SERIES_LESSON)
        return challenge_lay_out_next(host, why);
    lesson_begin(host);
    return true;
}

/* A lesson has three parts. Its pages are read here, its drills are challenges, and its last
 * position is played out here. None of it touches a game's autosave, the history or the set-up. */
#include "base/language.h"
#include "coach/commentary.h"
#include "state.h"
#include "store/backlog.h"

enum { SOLVED_FOR_A_STAR = 3, FLAWLESS_FOR_A_STAR = 4 }; /* of the drills */

static const Purpose READING, PLAYING_OUT;

static const Lesson *lesson_of(const Host *host)
{
    return host->trainer->series.lesson;
}

static const Page *page_of(const Host *host)
{
    return &lesson_of(host)->pages[host->trainer->page];
}

static void lay_out(Host *host, const Purpose *purpose)
{
    const Page *page = page_of(host);
    Setup setup = trainer_setup(host->trainer, lesson_of(host)->game, page->variant, &page->start,
                                page->level);
    Play play = play_new(&setup);
    Phrase why;
    for (int ply = 0; ply < page->played; ply++)
        play_move(&play, page->moves.at[ply], NULL, &why);
    host_lay_out(host, play, purpose);
}

static Phrase title(const Host *host)
{
    return phrase("%s", tr(lesson_of(host)->title));
}

static void describe_page(const Host *host, HostView *view)
{
    const Trainer *trainer = host->trainer;
    view->challenge = (ChallengeView){
        .series = &trainer->series, .attempts = &trainer->attempts, .page = page_of(host)};
}

/* ---- Stars ---- */

static int stars_earned(const Trainer *trainer)
{
    return (trainer->drills.solved >= SOLVED_FOR_A_STAR ? 1 : 0) +
           (trainer->drills.flawless >= FLAWLESS_FOR_A_STAR ? 1 : 0) +
           (trainer->played_out ? 1 : 0);
}

/* A failure is told once, until storing works again. */
void lesson_keep_stars(Host *host)
{
    Trainer *trainer = host->trainer;
    const Folders *folders = host->options.folders;
    const char *name = trainer->series.name;
    bool was_told = folders && folders->backlog->attempts;
    Phrase why;
    if (stars_earned(trainer) > lesson_stars(&trainer->attempts, name, lesson_of(host)) &&
        !attempts_note_lesson(&trainer->attempts, folders, name, lesson_key(lesson_of(host)).text,
                              stars_earned(trainer), &why) &&
        !was_told)
        host->notice = phrase(tr("Your stars cannot be kept yet, but you can go on. %s"), why.text);
}

/* ---- From part to part ---- */

static void play_out(Host *host)
{
    host->trainer->page = lesson_of(host)->page_count - 1;
    lay_out(host, &PLAYING_OUT);
    host->follows_method = page_of(host)->guided;
    solitaire_find_step(host);
}

void lesson_begin(Host *host)
{
    Series *series = &host->trainer->series;
    series_teach(series, series->lesson
                             ? series->lesson
                             : lesson_next(&host->trainer->attempts, series->name, series->game));
    host->trainer->page = 0;
    host->trainer->played_out = false;
    lay_out(host, &READING);
    trainer_deal_ahead(host->trainer);
}

bool lesson_go_on(Host *host, Phrase *why)
{
    if (host->trainer->drills.dealt < DRILL_RANKS)
        return challenge_lay_out_next(host, why);
    play_out(host);
    return true;
}

static bool begin_drills(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    return lesson_go_on(host, why);
}

static bool drill_more(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    Series series = host->trainer->series;
    series_drill(&series, series.lesson);
    return host_begin_series(host, &series, why);
}

/* ---- Reading ---- */

static Move own_move(const Host *host)
{
    const MoveList *moves = &page_of(host)->moves;
    return host->play.now < moves->count ? moves->at[host->play.now] : MOVE_NONE;
}

static bool asks_for_move(const Host *host)
{
    return page_of(host)->kind == PAGE_FIND;
}

static bool is_read(const Host *host)
{
    return !asks_for_move(host) && own_move(host) == MOVE_NONE;
}

static bool may_move(const Host *host, Phrase *why)
{
    return asks_for_move(host) || refuse(why, "%s", tr("this page is only to be read"));
}

/* An illegal move is let through, for the rules to refuse. */
static bool accept(Host *host, Move move, Phrase *why)
{
    const Game *game = lesson_of(host)->game;
    const Topic *topic = lesson_of(host)->topic;
    const State *state = play_state(&host->play);
    if (move == page_of(host)->move || !rules_allow(game->rules, state, move))
        return true;
    host->notes.missed = true;
    Scene scene = commentary_scene(&host->play, host->play.now,
                                   host->trainer->series.preferences[catalog_index(game)]);
    Phrase fault = topic->miss && rules_have_value(game->rules, state)
                       ? topic->miss(state, move)
                       : phrase("%s", tr("not that one"));
    return refuse(why, tr("%s; try %s"), fault.text,
                  game_move_name(game, &scene, page_of(host)->move).text);
}

static Move pointed(const Host *host)
{
    return host->notes.missed ? page_of(host)->move : MOVE_NONE;
}

/* The page after one that asks for a move is always on the same board. */
static void moved(Host *host)
{
    if (asks_for_move(host))
        host->trainer->page++;
}

static void mark_places(Host *host)
{
    host->notes.marked = own_move(host) == MOVE_NONE ? page_of(host)->marked : 0;
}

static bool turn_page(Host *host, const Action *action, Phrase *why)
{
    const Page *page = page_of(host);
    if (page[1].kind == PAGE_PLAY)
        return begin_drills(host, action, why);
    host->trainer->page++;
    if (page[1].played != host->play.now || !state_equal(&page[1].start, &page->start)) {
        lay_out(host, &READING);
        return true;
    }
    host_skip(host);
    if (own_move(host) == MOVE_NONE) /* or that move will tell of the new page */
        flow_post(host, HOST_STEPPED);
    return true;
}

static void turn_back(Host *host)
{
    host->trainer->page = max(0, host->trainer->page - 1);
    lay_out(host, &READING);
}

static bool may_turn(const Host *host, Phrase *why)
{
    return is_read(host) || refuse(why, "%s", tr("first make the move that this page asks for"));
}

static Offer when_read(const Host *host)
{
    return offer_if(is_read(host), true);
}

static Offer when_begun(const Host *host)
{
    return offer_if(host->trainer->page > 0, true);
}

static Offer in_help(const Host *host)
{
    (void)host;
    return OFFER_HELP;
}

/* clang-format off */
static const ActionRow READING_ACTIONS[] = {
    {ACTION_FORWARD, {"Enter", N_("Space"), "n"}, {N_("next")}, N_("next"), N_("the next page"),
     .offer = when_read, .allows = may_turn, .try_to_run = turn_page},
    {ACTION_BACK, {"u", "Backspace"}, {N_("back"), N_("undo")}, N_("page back"),
     N_("the page before"), .offer = when_begun, .run = turn_back},
    {ACTION_TO_END, {"x"}, {N_("skip")}, N_("skip"), N_("go straight to the five drills"),
     .try_to_run = begin_drills},
    {ACTION_DRILL, {"p"}, {N_("drill")}, NULL, N_("endless drills on this topic"),
     .offer = in_help, .try_to_run = drill_more},
    {.kind = ACTION_NONE},
};
/* clang-format on */

static void describe_reading(const Host *host, HostView *view)
{
    describe_page(host, view);
    view->progress =
        phrase(tr("Page %d of %d"), host->trainer->page + 1, lesson_of(host)->page_count - 1);
    view->instruction = phrase("%s", tr(page_of(host)->text));
}

static const Purpose READING = {
    .actions = READING_ACTIONS,
    .may_move = may_move,
    .accept = accept,
    .pointed = pointed,
    .own_move = own_move,
    .moved = moved,
    .think = mark_places,
    .is_quiz = asks_for_move,
    .is_done = is_read,
    .describe = describe_reading,
    .title = title,
};

/* ---- Playing it out ---- */

static bool has_succeeded(const Host *host)
{
    bool is_drawn = play_status(&host->play).phase == PHASE_DRAW;
    return is_drawn ? page_of(host)->draw_will_do : play_person_won(&host->play);
}

static void award_star(Host *host)
{
    if (has_succeeded(host) && !play_aided(&host->play) && !host->trainer->played_out) {
        host->trainer->played_out = true;
        lesson_keep_stars(host);
    }
}

static bool next_lesson(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    Series series = host->trainer->series;
    const Lesson *next = course_lesson(course_index(series.lesson) + 1);
    if (!next)
        return refuse(why, "%s", tr("that was the last lesson, and Training has more to do"));
    series_teach(&series, next);
    return host_begin_series(host, &series, why);
}

static bool act_as_in_game(Host *host, const Action *action, Phrase *why)
{
    const ActionRow *row = GAME_ACTIONS;
    while (row->kind != action->kind)
        row++;
    return row->try_to_run(host, action, why);
}

static Offer when_over(const Host *host)
{
    return offer_if(play_over(&host->play) && !motion_running(&host->motion), true);
}

static Offer when_playing(const Host *host)
{
    return offer_if(!play_over(&host->play), true);
}

static Offer footer_when_over(const Host *host)
{
    return offer_if(true, play_over(&host->play));
}

/* clang-format off */
static const ActionRow PLAYING_ACTIONS[] = {
    {ACTION_FORWARD, {"Enter"}, {N_("next")}, N_("next lesson"), N_("the next lesson"),
     .offer = when_over, .try_to_run = next_lesson},
    {ACTION_FORWARD, {"n"}, .help = N_("the next lesson"), .offer = in_help},
    {ACTION_TRY_AGAIN, {"r"}, {N_("retry"), N_("new")}, N_("try again"),
     N_("play this position again"), .offer = footer_when_over, .run = play_out},
    {ACTION_DRILL, {"p"}, {N_("drill")}, N_("drill"), N_("endless drills on this topic"),
     .offer = footer_when_over, .try_to_run = drill_more},
    {ACTION_TIP, {"t"}, {N_("hint"), "tip"}, N_("tip"), N_("a tip; twice, for every move"),
     .offer = when_playing, .allows = person_is_to_move, .try_to_run = act_as_in_game},
    {ACTION_UNDO, {"u"}, {N_("undo")}, N_("undo"), N_("take back your last move"),
     .try_to_run = act_as_in_game},
    {.kind = ACTION_NONE},
};
/* clang-format on */

static const char *parting_words(const Host *host)
{
    const Trainer *trainer = host->trainer;
    if (!has_succeeded(host))
        return tr("Not this time. You can try it again.");
    if (!trainer->played_out)
        return tr("Do it with no tip or undo, for one more star.");
    return stars_earned(trainer) < LESSON_STARS
               ? tr("For all three, solve four drills at the first try.")
               : tr("Well done!");
}

static void describe_playing(const Host *host, HostView *view)
{
    const MethodStep *step = &host->notes.step;
    describe_page(host, view);
    view->progress = phrase("%s", tr("Play it out"));
    if (play_over(&host->play) && !view->motion) {
        view->instruction = phrase("%s", parting_words(host));
        view->task = phrase(tr("Stars: %d of %d."), stars_earned(host->trainer), LESSON_STARS);
    } else if (host->play.now == 0) {
        view->instruction = phrase("%s", tr(page_of(host)->text));
    } else if (step->moves.count > 0) {
        view->instruction = step->teaching;
    }
}

static const Purpose PLAYING_OUT = {
    .actions = PLAYING_ACTIONS,
    .moved = award_star,
    .describe = describe_playing,
    .title = title,
};

/* ---- The way in ---- */

Series host_lesson_series(const Host *host)
{
    const Play *play = &host->play;
    const Game *game = play->setup.game;
    const Seats *seats = play_seats(play);
    Series series = series_new(SERIES_LESSON);
    text_copy_printable(series.name, NAME_SIZE, seats_first_person_name(seats));
    const Motif *theme = host->purpose->theme ? host->purpose->theme(host) : NULL;
    const Lesson *lesson = lesson_for(game, &play->setup.variant, theme);
    series.game = game;
    if (lesson)
        series_teach(&series, lesson);
    return series;
}

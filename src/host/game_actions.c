/* What a player can do in a game. The analysis board takes these actions too. */
#include "base/language.h"
#include "coach/review.h"
#include "state.h"
#include "store/matching.h"

/* ---- Which games have an action ---- */

static bool has_method(const Game *game, Phrase *why)
{
    return game_method(game) || refuse(why, "%s", tr("this game has no method to follow"));
}

static bool has_directions(const Game *game, Phrase *why)
{
    return game_directions(game) || refuse(why, "%s", tr("this game's moves have no directions"));
}

static bool is_timed(const Game *game, Phrase *why)
{
    return game_is_timed(game) || refuse(why, "%s", tr("that is only for a puzzle"));
}

/* ---- When an action is in order ---- */

static bool is_solving(const Host *host, Phrase *why)
{
    return host_stage(host) == STAGE_SOLUTION ||
           refuse(why, "%s", tr("no solution is being played"));
}

static bool refuse_aid(const Host *host, int seat, Phrase *why)
{
    return refuse(why, tr("%s plays without that help"), seats_name(play_seats(&host->play), seat));
}

/* Once the game is over, anybody may study it. */
static bool may_have_tips(const Host *host, Phrase *why)
{
    int seat = play_acting_seat(&host->play);
    return play_over(&host->play) || seat_may_have(&play_seats(&host->play)->at[seat], AID_TIPS) ||
           refuse_aid(host, seat, why);
}

static bool may_be_helped(const Host *host, Phrase *why)
{
    return person_is_to_move(host, why) && may_have_tips(host, why);
}

static bool may_watch(const Host *host, Phrase *why)
{
    if (rules_in_race(play_rules(&host->play), play_state(&host->play)))
        return refuse(why, "%s", tr("in the race, the players do not take turns"));
    return may_be_helped(host, why);
}

static bool may_solve(const Host *host, Phrase *why)
{
    if (!game_has_solvers(host->play.setup.game))
        return refuse(why, "%s", tr("this game has no solution to play out"));
    return may_be_helped(host, why);
}

static bool may_review(const Host *host, Phrase *why)
{
    if (!review_has_move(&host->play, 0))
        return refuse(why, "%s", tr("there are no moves to review yet"));
    return may_have_tips(host, why);
}

static bool may_stop_clocks(const Host *host, Phrase *why)
{
    if (!clocks_in_use(host))
        return refuse(why, "%s", tr("this game has no clock"));
    return !play_over(&host->play) || refuse(why, "%s", tr("the game is over"));
}

static bool may_resign(const Host *host, Phrase *why)
{
    Play trial = host->play; /* resigning touches none of the memory that this shares */
    return play_resign(&trial, why);
}

static const char *ask_to_resign(const Host *host)
{
    bool alone = play_seats(&host->play)->count == 1;
    return alone ? tr("Give up on this one?") : tr("Resign this game?");
}

static const char *ask_to_abandon(const Host *host)
{
    const Play *play = &host->play;
    bool matters = host->purpose->has_result && play_seats(play)->count == SEATS &&
                   !play_over(play) && play->now > play->dealt;
    return matters ? tr("Start a new game? This one is kept in the history.") : NULL;
}

/* ---- Which keys are on offer ---- */

typedef enum { PLAYING, WATCHING, FINISHED } Activity;

static Activity activity(const Host *host)
{
    Stage stage = host_stage(host);
    if (stage == STAGE_OVER && !motion_running(&host->motion))
        return FINISHED;
    if (stage == STAGE_SOLUTION || !play_has_people(&host->play))
        return WATCHING;
    return PLAYING;
}

static Offer when_running(const Host *host)
{
    return offer_if(activity(host) == WATCHING && host->pace != PACE_PAUSED, true);
}

static Offer when_watching(const Host *host)
{
    return offer_if(activity(host) == WATCHING, true);
}

static Offer with_clocks(const Host *host)
{
    return offer_if(clocks_in_use(host) && activity(host) == PLAYING, true);
}

static Offer while_clocks_go(const Host *host)
{
    return host->pace == PACE_PAUSED ? OFFER_NONE : with_clocks(host);
}

static Offer when_solving(const Host *host)
{
    return offer_if(host_stage(host) == STAGE_SOLUTION, true);
}

static Offer when_held(const Host *host)
{
    return offer_if(host_stage(host) == STAGE_HELD, !motion_running(&host->motion));
}

static Offer when_over(const Host *host)
{
    return offer_if(true, activity(host) == FINISHED);
}

static Offer when_fresh(const Host *host)
{
    return offer_if(true, host_stage(host) == STAGE_PERSON && !play_worth_keeping(&host->play));
}

static Offer when_begun(const Host *host)
{
    return offer_if(true, activity(host) == PLAYING && host->play.now > 0);
}

static Offer when_undone(const Host *host)
{
    return offer_if(true, host->play.last > host->play.now && host_stage(host) != STAGE_SOLUTION);
}

static Offer when_moving(const Host *host)
{
    bool is_long = motion_running(&host->motion) && host->motion.trace.count > 1;
    return offer_if(true, activity(host) == WATCHING || is_long);
}

/* While seeds move, the footer needs its room for the speed. */
static Offer with_tips(const Host *host)
{
    Phrase why;
    return offer_if(true, activity(host) == PLAYING && may_have_tips(host, &why) &&
                              when_moving(host) != OFFER_FOOTER);
}

static Offer with_method(const Host *host)
{
    return offer_if(true, activity(host) == PLAYING);
}

static Offer with_search(const Host *host)
{
    bool has_solvers = game_has_solvers(host->play.setup.game);
    return offer_if(has_solvers || play_seats(&host->play)->count == SEATS,
                    has_solvers && activity(host) == PLAYING);
}

static Offer when_solved(const Host *host)
{
    return offer_if(host_stage(host) == STAGE_OVER, false);
}

static Offer with_replay(const Host *host)
{
    return offer_if(host_stage(host) == STAGE_OVER && host->play.plies[host->play.now].elapsed > 0,
                    true);
}

Offer offer_with_editor(const Host *host)
{
    return offer_if(host->play.setup.game->view->editor != NULL, false);
}

/* ---- Doing them ---- */

/* After undo, redo or a resignation. Two computers pause, or they would play straight on. */
static bool stepped(Host *host)
{
    flow_step(host);
    if (host->watched && !play_has_people(&host->play))
        host->pace = PACE_PAUSED;
    return true;
}

static bool undo(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    Play *play = &host->play;
    solitaire_break_off(host);
    if (play_undo(play))
        return stepped(host);
    for (int seat = 0; seat < SEATS && play->now > play->dealt; seat++) {
        if (!seat_may_have(&play_seats(play)->at[seat], AID_UNDO))
            return refuse_aid(host, seat, why);
    }
    return refuse(why, "%s", tr("there is nothing to undo"));
}

static bool redo(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    return play_redo(&host->play) ? stepped(host)
                                  : refuse(why, "%s", tr("there is nothing to redo"));
}

static bool resign(Host *host, const Action *action, Phrase *why)
{
    (void)action;
    return play_resign(&host->play, why) && stepped(host);
}

static void rematch(Host *host)
{
    if (solitaire_is_against_time(host))
        host->notice = phrase("%s", tr("That counts as a DNF: did not finish."));
    host_begin_rematch(host, &host->play);
}

bool has_opponent(const Game *game, Phrase *why)
{
    return game_seats(game) == SEATS || refuse(why, "%s", tr("this game has no opponent"));
}

static bool has_level_above(const Host *host, Phrase *why)
{
    const Seats *seats = play_seats(&host->play);
    int person = seats_lone_person(seats);
    bool has_one = person != NOBODY && seats->count == SEATS &&
                   seats->at[!person].kind == SEAT_LEVEL && seats->at[!person].level < LEVEL_MASTER;
    return has_one || refuse(why, "%s", tr("there is no next level to play against"));
}

static Offer with_level_above(const Host *host)
{
    Phrase why;
    return offer_if(activity(host) == FINISHED && has_level_above(host, &why), host->notes.invited);
}

static void move_up(Host *host)
{
    Setup setup = setup_afresh(host->play.setup);
    setup.seats.at[!seats_lone_person(&setup.seats)].level++;
    matching_fit(host->options.folders, &setup, true);
    host_begin(host, play_deal(setup));
}

static void note_help(Host *host)
{
    solitaire_break_off(host);
    play_note_aid(&host->play, AID_TIPS);
    flow_update(host);
}

static void note_study(Host *host)
{
    if (play_over(&host->play) || !play_has_people(&host->play))
        return;
    solitaire_break_off(host);
    play_note_aid(&host->play, AID_ANALYSIS);
    flow_update(host);
}

/* Help is about the position as it stands, so all that moves by itself stops. */
static void stand_still(Host *host)
{
    host_skip(host);
    host->demonstration = (Demonstration){0};
    host->pace = PACE_NORMAL;
}

static void next_tip(Host *host)
{
    PositionNotes *notes = &host->notes;
    if (notes->tip.kind == TIP_EVERY_MOVE) {
        flow_hide_tip(host);
    } else if (notes->tip_wanted == TIP_NONE) {
        note_help(host);
        notes->tip_wanted = TIP_BEST_MOVE;
    } else {
        notes->tip_wanted = TIP_EVERY_MOVE;
    }
}

static void switch_method(Host *host)
{
    flow_hide_tip(host);
    host->follows_method = !host->follows_method;
    if (host->follows_method)
        note_help(host);
    solitaire_find_step(host);
}

static bool give_help(Host *host, const Action *action, Phrase *why)
{
    stand_still(host);
    if (!person_is_to_move(host, why)) /* the rest of a click has ended the game */
        return false;
    if (action->kind == ACTION_TIP)
        next_tip(host);
    else if (action->kind == ACTION_METHOD)
        switch_method(host);
    else
        note_help(host);
    host->notes.solution_wanted = action->kind == ACTION_SOLVE || action->kind == ACTION_DIRECTIONS;
    return true;
}

static bool play_out(Host *host, const Action *action, Phrase *why)
{
    (void)why;
    flow_restart(host);
    host->demonstration = (Demonstration){action->algorithm, *action->solution, 0};
    return true;
}

static void pause_or_go(Host *host)
{
    host->pace = host->pace == PACE_PAUSED ? PACE_NORMAL : PACE_PAUSED;
}

static void stop_clocks_or_go(Host *host)
{
    pause_or_go(host);
    flow_update(host);
}

static void step_solution(Host *host)
{
    host->pace = PACE_PAUSED;
    flow_step_solution(host);
}

static void finish_solution(Host *host)
{
    host->pace = PACE_HURRIED;
}

static void leave(Host *host)
{
    host_skip(host);
    question_drop(host);
    question_stop_bots(host);
    flow_update(host);
    host->pace = PACE_LEFT;
}

/* clang-format off */
const ActionRow GAME_ACTIONS[] = {
    {ACTION_PAUSE, {N_("Space")}, {NULL}, N_("pause"), N_("pause"),
     .offer = when_running, .run = pause_or_go},
    {ACTION_PAUSE, {N_("Space")}, {NULL}, N_("go on"), N_("go on"),
     .offer = when_watching},
    {ACTION_STOP_CLOCKS, {"p"}, {N_("pause")}, N_("pause"),
     N_("stop the clocks and hide the board, or go on"), .in_pause = true,
     .offer = while_clocks_go, .allows = may_stop_clocks, .run = stop_clocks_or_go},
    {ACTION_STOP_CLOCKS, {"p"}, {NULL}, N_("go on"), N_("go on"), .in_pause = true,
     .offer = with_clocks},
    {ACTION_STEP, {"."}, {NULL}, N_("step"), N_("play the next move only"),
     .offer = when_solving, .allows = is_solving, .run = step_solution},
    {ACTION_FINISH, {"Enter"}, {NULL}, N_("finish"), N_("play all the rest at once"),
     .offer = when_solving, .allows = is_solving, .run = finish_solution},
    {ACTION_GO_ON, {"Enter"}, {NULL}, N_("go on"), N_("go on"),
     .offer = when_held, .allows = host_is_held, .run = flow_go_on},
    {ACTION_LEARN, {"i"}, {NULL}, N_("learn"), N_("the next lesson on this game"),
     .offer = when_fresh},
    {ACTION_UNDO, {"u"}, {N_("undo")}, N_("undo"), N_("take back your last move"),
     .offer = when_begun, .try_to_run = undo},
    {ACTION_REDO, {"r"}, {N_("redo")}, N_("redo"), N_("play it again"),
     .offer = when_undone, .try_to_run = redo},
    {ACTION_TIP, {"t"}, {N_("hint"), "tip"}, N_("tip"), N_("a tip; twice, for every move"),
     .offer = with_tips, .allows = may_be_helped, .try_to_run = give_help},
    {ACTION_METHOD, {"m"}, {N_("method")}, N_("method"), N_("tips by the method, on or off"),
     .suits = has_method, .offer = with_method, .allows = may_be_helped, .try_to_run = give_help},
    {ACTION_WATCH, {"w"}, {N_("watch")}, N_("watch"), N_("watch the computer search"),
     .spare_key = "o", .argument = N_("DEPTH"),
     .offer = with_search, .allows = may_watch, .try_to_run = give_help},
    {ACTION_SOLVE, {NULL}, {N_("solve")}, NULL, N_("a puzzle's whole solution; elsewhere, a hint"),
     .allows = may_solve, .try_to_run = give_help},
    {ACTION_DIRECTIONS, {NULL}, {N_("directions")}, NULL,
     N_("that solution as up, down, left and right"),
     .suits = has_directions, .allows = may_solve, .try_to_run = give_help},
    {ACTION_PLAY_OUT, .allows = person_is_to_move, .try_to_run = play_out},
    {ACTION_MOVE_UP, {"o"}, {N_("harder")}, N_("harder"), N_("a new game, against the next level"),
     .suits = has_opponent, .offer = with_level_above, .allows = has_level_above, .run = move_up},
    {ACTION_REMATCH, {"n"}, {N_("new")}, N_("new"), N_("new game, rematch or shuffle"),
     .offer = when_over, .question = ask_to_abandon, .run = rematch},
    {ACTION_REMATCH, {N_("Space")}, {NULL}, NULL, N_("the next shuffle"),
     .suits = is_timed, .offer = when_solved},
    {ACTION_CHOOSE_LEVEL, {NULL}, {N_("level")}, NULL, N_("a new game at that level"),
     .argument = N_("LEVEL")},
    {ACTION_REPLAY, {"e"}, {NULL}, N_("replay"), N_("replay the solve as it happened"),
     .suits = is_timed, .offer = with_replay},
    {ACTION_SPLITS, {NULL}, {N_("splits")}, NULL, N_("a puzzle's times by row and by move"),
     .suits = is_timed},
    {ACTION_TIMES, {NULL}, {N_("times")}, NULL, N_("your best time and averages"),
     .suits = is_timed},
    {ACTION_REVIEW, {"v"}, {N_("review")}, N_("review"), N_("review the game"),
     .offer = when_over, .allows = may_review, .run = note_study},
    {ACTION_SHOW_ME, {NULL}, {N_("show")}, NULL, N_("after a review, what follows from that move"),
     .argument = N_("NUMBER")},
    {ACTION_RETRY, {NULL}, {N_("retry")}, NULL, N_("after a review, try that move again"),
     .argument = N_("NUMBER")},
    {ACTION_ANALYSE, {"z"}, {N_("analyse"), "analyze"}, N_("analyse"),
     N_("try moves on the analysis board"),
     .offer = when_over, .allows = may_have_tips, .run = note_study},
    {ACTION_SAVE, {"s"}, {N_("save")}, N_("save"), N_("save under a name"),
     .spare_key = "f", .argument = N_("FILE"), .offer = when_over},
    {ACTION_RESIGN, {"x"}, {N_("resign")}, NULL, N_("resign this game"),
     .allows = may_resign, .question = ask_to_resign, .try_to_run = resign},
    {ACTION_SET_POSITION, {"p"}, {N_("position")}, NULL, N_("set up your own board"),
     .argument = N_("POSITION"), .offer = offer_with_editor},
    {ACTION_FASTER, {"+"}, {NULL}, N_("faster"), N_("faster animation"),
     .offer = when_moving},
    {ACTION_SLOWER, {"-"}, {NULL}, N_("slower"), N_("slower animation"),
     .offer = when_moving},
    {ACTION_STOP, {"Esc"}, {NULL}, N_("stop"), N_("stop, and play on yourself"),
     .done = N_("Over to you."), .offer = when_solving, .allows = is_solving, .run = stand_still},
    {ACTION_LEAVE, {"Esc"}, {NULL}, N_("menu"), N_("to the menu; the game is kept"),
     .in_pause = true, .run = leave},
    {.kind = ACTION_NONE},
};
/* clang-format on */

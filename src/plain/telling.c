/* The host's events, in sentences. */
#include "base/language.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "conversation.h"
#include "notation/notation.h"

static bool wants_whole_board(const Plain *plain)
{
    return !plain->listening || plain->settings.general[SETTING_PLAIN_BOARD];
}

static void tell_change(Plain *plain)
{
    Scene scene = plain_scene(plain);
    const Speech *speech = host_play(plain->host)->setup.game->view->speech;
    if (plain->listening && !state_equal(&plain->heard, &scene.state))
        plain_say(speech->change(&plain->heard, &scene).text);
    plain->heard = scene.state;
}

/* What they changed is told once the turn is over. */
static void tell_moves(Plain *plain)
{
    const Play *play = host_play(plain->host);

    for (int ply = plain->told + 1; ply <= play->now; ply++)
        plain_tell_move(plain, play, ply);
    plain->told = play->now;
    if (play->now > 0 && play_mover(play, play->now) != play_status(play).seat)
        tell_change(plain);
    if (plain->due == DUE_NOTHING)
        plain->due = DUE_CHANGE;
}

/* After a jump, to say what is different would be harder to follow than the board. */
static void start_afresh(Plain *plain)
{
    plain->heard = *play_state(host_play(plain->host));
    plain->due = DUE_BOARD;
}

static void tell_running_score(const HostView *view)
{
    const Scoreboard *board = &view->scoreboard;
    if (board->of_friends && score_games(board->score) > 0)
        plain_tell(tr("In all their games: %s."),
                   commentary_score(&board->seats, board->score).text);
}

static void introduce(Plain *plain)
{
    HostView view = host_view(plain->host);
    const Seats *seats = play_seats(view.play);
    plain_tell("%s.", host_title(plain->host).text);
    if (*view.progress.text)
        plain_tell("%s.", view.progress.text);
    else if (seats->count == SEATS && view.has_result)
        plain_tell("%s.", commentary_score(seats, view.score).text);
    tell_running_score(&view);
    if (plain->listening)
        plain_tell_sides(plain);
    plain_introduce_clocks(plain);
    start_afresh(plain);
    plain->told = max(0, view.play->now - 1);
    tell_moves(plain);
}

void plain_tell_worths(const Plain *plain, const Study *study)
{
    Scene scene = plain_scene(plain);
    for (int i = 0; i < study->count; i++)
        puts(coach_claim(host_play(plain->host)->setup.game, &scene, &study->at[i]).text);
}

static void tell_tip(Plain *plain)
{
    HostView view = host_view(plain->host);
    Scene scene = plain_scene(plain);
    if (view.tip->kind == TIP_NONE) { /* it is in the purpose's own words */
        puts(view.instruction.text);
        return;
    }
    if (view.tip->kind == TIP_BEST_MOVE) {
        const Game *game = view.play->setup.game;
        const Study *study = &view.tip->study;
        Phrase hint = coach_tip(game, &scene, study);
        phrase_join(&hint, " ", coach_pointer(game, &scene, study->at[0].move, scene.marked).text);
        puts(hint.text);
        return;
    }
    plain_tell_worths(plain, &view.tip->study);
    plain_act(plain, (Action){.kind = ACTION_HIDE_TIP});
}

static void tell_solution(Plain *plain)
{
    HostView view = host_view(plain->host);
    State state = *play_state(view.play);
    puts(solution_summary(view.solver, view.solution).text);
    if (view.solution->length > 0) {
        if (plain->in_directions)
            dialect_print_directions(stdout, view.play->setup.game, DIALECT_USUAL, state,
                                     view.solution);
        else
            notation_print_moves(stdout, play_rules(view.play), state, view.solution);
        putchar('\n');
    }
    plain->in_directions = false;
    if (view.stage == STAGE_SOLUTION)
        plain_act(plain, (Action){.kind = ACTION_STOP});
}

/* What would be gone by the next prompt: why a move is wrong. */
static void tell_interruption(const Plain *plain)
{
    HostView view = host_view(plain->host);
    if (view.fleeting)
        plain_say(view.instruction.text);
}

static void tell_low_time(const Play *play)
{
    const char *name = seats_name(play_seats(play), play_status(play).seat);
    plain_tell(tr("%s: under ten seconds left!"), name);
}

static void tell(Plain *plain, HostEvent event)
{
    Scene scene = plain_scene(plain);
    switch (event) {
    case HOST_BEGUN:
        introduce(plain);
        break;
    case HOST_STEPPED:
    case HOST_MOVED:
        if (event == HOST_STEPPED && !state_equal(&plain->heard, &scene.state))
            start_afresh(plain);
        tell_moves(plain);
        tell_interruption(plain);
        break;
    case HOST_ROUND_OVER:
        puts(commentary_status(host_play(plain->host), &scene).text);
        puts(commentary_rounds(host_play(plain->host)).text);
        break;
    case HOST_TIME_LOW:
        tell_low_time(host_play(plain->host));
        break;
    case HOST_TIP:
        tell_tip(plain);
        break;
    case HOST_SOLUTION:
        tell_solution(plain);
        break;
    case HOST_STUDIED:
        if (plain->due == DUE_NOTHING)
            plain_tell_study(plain);
        break;
    case HOST_GAME_OVER: /* the board's description tells of the end */
    case HOST_VICTORY:
    case HOST_NOTHING:
        break;
    }
}

static void describe_board(Plain *plain)
{
    HostView view = host_view(plain->host);
    Scene scene = plain_scene(plain);
    if (plain->due == DUE_BOARD)
        plain->heard = scene.state;
    tell_change(plain);
    if (plain->due == DUE_BOARD || wants_whole_board(plain))
        view.play->setup.game->view->describe(stdout, &scene);
    if (plain->listening)
        plain_tell_result(plain);
    plain->due = DUE_NOTHING;
    if (view.challenge.page) {
        plain_tell_page(plain);
        return;
    }
    if (*view.task.text) {
        plain_tell_task(plain);
        return;
    }
    plain_say(view.instruction.text);
    puts(commentary_status(view.play, &scene).text);
    plain_say(coach_shortest(view.play, view.shortest).text);
    plain_tell_study(plain);
    if (view.stage == STAGE_OVER && plain->host == plain->game_host) {
        tell_running_score(&view);
        plain_say(view.ratings);
        plain_say(view.new_bests);
        puts(tr("Type new, review or quit."));
    }
    plain_act(plain, (Action){.kind = ACTION_HIDE_TIP});
}

void plain_tell_events(Plain *plain)
{
    /* With nobody left to read it, a game between computers stops. */
    while (fflush(stdout) == 0) {
        HostEvent event = host_advance(plain->host, clock_now());
        if (event != HOST_NOTHING)
            tell(plain, event);
        else if (!host_wait(plain->host))
            break;
    }
}

void plain_catch_up(Plain *plain)
{
    if (plain->in_menu)
        return;
    plain_tell_events(plain);
    if (plain->due != DUE_NOTHING)
        describe_board(plain);
}

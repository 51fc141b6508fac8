/* What happens on the board as time passes: motion, the moves that need no person, and tips. */
#include <assert.h>

#include "base/bits.h"
#include "play/clock.h"
#include "state.h"

/* How long the board stays still before a move that no person makes, at the normal speed. */
enum { REPLY_REST = 300, WATCHING_REST = 700, SOLVING_REST = 180, ROUND_REST = 3000 };

void flow_post(Host *host, HostEvent event)
{
    host->events |= 1U << event;
}

void flow_store(Host *host)
{
    host->play.played_at = clock_date();
    if (host->options.folders && host->purpose->store)
        host->purpose->store(host);
}

void flow_update(Host *host)
{
    bool due = host->pace != PACE_LEFT || host->unsaved;
    if (due && host->options.folders && host->purpose->update)
        host->purpose->update(host);
}

static bool gesture_goes_on(const Host *host)
{
    return host->gesture.played < host->gesture.moves.count;
}

/* The player who has just moved is to move again. */
static bool turn_goes_on(const Host *host)
{
    const Play *play = &host->play;
    return play->now > 0 && play_mover(play, play->now) == play_status(play).seat;
}

static Millis rest_time(const Host *host)
{
    if (!host->watched || gesture_goes_on(host))
        return 0;
    if (host_own_move(host) != MOVE_NONE) /* it is to be learnt from */
        return speed_scale(host->speed, WATCHING_REST);
    if (host_stage(host) == STAGE_SOLUTION)
        return speed_scale(host->speed, SOLVING_REST);
    if (!play_has_people(&host->play) && play_between_rounds(&host->play))
        return ROUND_REST;
    if (motion_running(&host->motion) && turn_goes_on(host))
        return 0;
    if (!play_has_people(&host->play)) /* slow enough to follow, even with no motion */
        return (WATCHING_REST + speed_scale(host->speed, WATCHING_REST)) / 2;
    return motion_running(&host->motion) ? speed_scale(host->speed, REPLY_REST) : 0;
}

static void forget_position(Host *host)
{
    question_drop(host);
    host->notes = (PositionNotes){.tip_wanted = TIP_NONE};
    solitaire_find_step(host);
    host->rest_until = host->now + rest_time(host);
}

void flow_restart(Host *host)
{
    motion_finish(&host->motion);
    host->gesture = (Gesture){0};
    host->demonstration = (Demonstration){0};
    host->pace = PACE_NORMAL;
    forget_position(host);
}

void flow_step(Host *host)
{
    flow_restart(host);
    flow_store(host);
    flow_post(host, HOST_STEPPED);
}

static void advance_motion(Host *host)
{
    Speed speed = host->pace == PACE_HURRIED ? SPEED_OFF : host->speed;
    Millis next_frame =
        motion_advance(&host->motion, host->play.setup.game->view->beat, speed, host->now);
    host->deadline = sooner(host->deadline, next_frame);
}

/* The move is saved before it is shown, so skipping its motion changes nothing. */
bool flow_play(Host *host, Move move, Phrase *why)
{
    Motion *motion = &host->motion;
    motion->before = *play_state(&host->play);
    motion->trace.count = 0;
    if (!play_move_on_clock(&host->play, move, &motion->trace, why))
        return false;
    if (host->purpose->moved)
        host->purpose->moved(host);
    flow_store(host);
    const View *view = host->play.setup.game->view;
    int streak = play_streak(&host->play, host->play.now);
    motion->allowance = view->allowance ? view->allowance(&motion->before, streak) : 0;
    motion_start(motion, host->now);
    advance_motion(host);
    forget_position(host);
    host->notes.person_won = play_person_won(&host->play) && !host->demonstration.solver;
    flow_post(host, HOST_MOVED);
    return true;
}

/* For a move that no person chose. Only the limit on a game's length can refuse it. */
static bool play_by_itself(Host *host, Move move)
{
    Phrase why;
    if (flow_play(host, move, &why))
        return true;
    host->notice = sentence(why.text);
    flow_restart(host);
    host->pace = PACE_PAUSED;
    return false;
}

static void step_gesture(Host *host)
{
    assert(gesture_goes_on(host));
    Move move = host->gesture.moves.at[host->gesture.played++];
    if (play_by_itself(host, move) && play_over(&host->play))
        host->gesture = (Gesture){0};
}

void flow_step_solution(Host *host)
{
    Demonstration *demonstration = &host->demonstration;
    assert(host_stage(host) == STAGE_SOLUTION);
    Move move = demonstration->solution.moves[demonstration->played++];
    if (play_by_itself(host, move) && host_stage(host) != STAGE_SOLUTION)
        host->pace = PACE_NORMAL;
}

void flow_go_on(Host *host)
{
    assert(host_stage(host) == STAGE_HELD);
    if (host_purpose_holds(host))
        host->purpose->go_on(host);
    else
        play_by_itself(host, MOVE_NEXT_ROUND);
}

bool host_skip(Host *host)
{
    if (clocks_hide_board(host))
        return true;
    /* A move that is told step by step takes so long that a key may be meant only to skip it. */
    bool skips_telling = motion_running(&host->motion) && host->play.setup.game->view->narrate;
    bool computers_turn = host_stage(host) == STAGE_COMPUTER;
    while (gesture_goes_on(host))
        step_gesture(host);
    motion_finish(&host->motion);
    host->rest_until = 0;
    if (computers_turn && play_has_people(&host->play))
        host->pace = PACE_HURRIED;
    return skips_telling || computers_turn;
}

static bool may_move(Host *host)
{
    if (motion_running(&host->motion) || host->pace == PACE_PAUSED)
        return false;
    if (host->pace == PACE_HURRIED || host->now >= host->rest_until)
        return true;
    host->deadline = sooner(host->deadline, host->rest_until);
    return false;
}

static void play_answer(Host *host, const Question *answer)
{
    int seat = play_status(&host->play).seat;
    const Bot *bot = &host->bots[seat];
    if (*bot->remark && !bot->echoes)
        host->bot_remark = phrase("%s: %s", seats_name(play_seats(&host->play), seat), bot->remark);
    if (answer->forfeit.fault == FAULT_NONE) {
        play_by_itself(host, answer->move);
        return;
    }
    play_forfeit(&host->play, answer->forfeit);
    flow_step(host);
}

/* Makes a move that needs no person, if one is due. */
static void move_on(Host *host)
{
    Stage stage = host_stage(host);
    if (gesture_goes_on(host)) {
        if (may_move(host))
            step_gesture(host);
    } else if (stage == STAGE_SOLUTION) {
        if (may_move(host))
            flow_step_solution(host);
    } else if (stage == STAGE_HELD) {
        bool waits_for_people = host->watched && play_has_people(&host->play);
        if (!waits_for_people && may_move(host))
            flow_go_on(host);
    } else if (host_own_move(host) != MOVE_NONE) {
        if (may_move(host))
            play_by_itself(host, host_own_move(host));
    } else if (stage == STAGE_COMPUTER) {
        const Question *answer = question_ask(host, ASK_MOVE); /* it thinks during the motion */
        host->notes.searching = !answer && engine_holds(&host->engine, &host->question);
        if (answer && may_move(host))
            play_answer(host, answer);
    } else if (host->pace == PACE_HURRIED) {
        host->pace = PACE_NORMAL;
    }
}

static void tell_of_end(Host *host)
{
    PositionNotes *notes = &host->notes;
    if (notes->end_told || motion_running(&host->motion))
        return;
    notes->end_told = true;
    if (play_between_rounds(&host->play))
        flow_post(host, HOST_ROUND_OVER);
    if (play_over(&host->play)) {
        question_stop_bots(host);
        standing_end(host);
        solitaire_end(host);
        flow_post(host, HOST_GAME_OVER);
    }
    if (notes->person_won)
        flow_post(host, HOST_VICTORY);
}

void flow_hide_tip(Host *host)
{
    if (host->notes.tip.kind < host->notes.tip_wanted)
        question_drop(host);
    host->notes.tip_wanted = TIP_NONE;
    host->notes.tip.kind = TIP_NONE;
    host->notes.marked = 0;
}

/* The best move comes first, since its tip can be read while the others are worked out. */
static void fetch_tip(Host *host)
{
    Tip *tip = &host->notes.tip;
    bool is_first = tip->kind == TIP_NONE;
    const Question *answer = question_ask(host, is_first ? ASK_BEST_MOVE : ASK_EVERY_MOVE);
    if (!answer)
        return;
    *tip = (Tip){is_first ? TIP_BEST_MOVE : TIP_EVERY_MOVE, answer->study};
    Idea idea = game_idea(host->play.setup.game, play_state(&host->play), tip->study.at[0].move);
    host->notes.marked = is_first ? idea_marks(&idea) : 0;
    flow_post(host, HOST_TIP);
}

static void fetch_solution(Host *host)
{
    const Question *answer = question_ask(host, ASK_SOLUTION);
    if (!answer)
        return;
    host->notes.solution_wanted = false;
    host->demonstration = (Demonstration){answer->algorithm, answer->solution, 0};
    host->pace = host_stage(host) == STAGE_SOLUTION ? PACE_PAUSED : PACE_NORMAL;
    flow_post(host, HOST_SOLUTION);
}

/* Only where people watch: any other front end would wait for it. */
static bool master_can_ponder(const Host *host)
{
    const Seats *seats = play_seats(&host->play);
    if (!host->watched || seats->count < SEATS || host_stage(host) != STAGE_PERSON)
        return false;
    const Seat *opponent = &seats->at[!play_status(&host->play).seat];
    return opponent->kind == SEAT_LEVEL && opponent->level == LEVEL_MASTER;
}

void flow_think_ahead(Host *host)
{
    if (master_can_ponder(host)) {
        question_ask(host, ASK_PONDER);
    } else if (play_status(&host->play).phase == PHASE_SOLVED) {
        const Question *answer = question_ask(host, ASK_SHORTEST);
        if (answer)
            host->notes.shortest = answer->solution.value;
    }
}

static void fetch_answers(Host *host)
{
    const PositionNotes *notes = &host->notes;
    if (notes->solution_wanted)
        fetch_solution(host);
    else if (notes->tip.kind < notes->tip_wanted)
        fetch_tip(host);
    else if (host->purpose->think)
        host->purpose->think(host);
}

static HostEvent next_event(Host *host)
{
    if (!host->events)
        return HOST_NOTHING;
    HostEvent event = (HostEvent)bits_first(host->events);
    host->events &= ~(1U << event);
    return event;
}

/* Nothing moves on while an event is untold, so a front end sees every position. */
HostEvent host_advance(Host *host, Millis now)
{
    Millis elapsed = now > host->now ? now - host->now : 0;
    host->now = now;
    host->deadline = NEVER;
    keeping_advance(host);
    if (host->pace == PACE_LEFT)
        return next_event(host);

    if (!clocks_hide_board(host))
        play_tick(&host->play, elapsed);
    clocks_advance(host, elapsed);
    if (motion_running(&host->motion))
        host->rest_until = now + rest_time(host);
    advance_motion(host);
    tell_of_end(host);
    if (!host->events)
        move_on(host);
    if (!host->events)
        fetch_answers(host);
    host->deadline = sooner(host->deadline, host_clock_deadline(host));
    return next_event(host);
}

Millis host_deadline(const Host *host)
{
    return sooner(host->deadline, keeping_deadline(host));
}

void host_skip_time(Host *host, Millis now)
{
    if (now < host->now || host->pace == PACE_LEFT || !solitaire_is_against_time(host))
        host->now = now;
}

void host_set_speed(Host *host, Speed speed)
{
    host->watched = true;
    host->speed = speed;
}

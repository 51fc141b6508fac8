/* Opening the host, putting a game on its board, and its view. */
#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "state.h"

static Host *open_host(const HostOptions *options, const Host *beside)
{
    Host *host = allocate(1, sizeof *host);
    host->options = *options;
    keeping_open(host, beside);
    host->speed = SPEED_OFF;
    host->pace = PACE_LEFT;
    host->now = clock_now();
    host->deadline = NEVER;
    engine_open(&host->engine, folders_cache(options->folders), options->tables, options->wake);
    host->engine.workspace.estimate = options->estimate;
    host->engine.workspace.no_book = options->no_book;
    return host;
}

Host *host_open(const HostOptions *options)
{
    return open_host(options, NULL);
}

Host *host_open_beside(const Host *beside)
{
    Host *host = open_host(&beside->options, beside);

    host->now = beside->now;
    if (beside->watched)
        host_set_speed(host, beside->speed);
    return host;
}

Phrase host_close(Host *host)
{
    flow_update(host);
    keeping_clear_board(host);
    Phrase notice = host->notice;
    question_stop_bots(host);
    engine_close(&host->engine);
    keeping_close(host);
    if (host->trainer)
        trainer_close(host->trainer);
    free(host->trainer);
    play_free(&host->play);
    history_free(&host->unstored);
    free(host);
    return notice;
}

void host_lay_out(Host *host, Play play, const Purpose *purpose)
{
    flow_update(host);
    keeping_clear_board(host);
    question_stop_bots(host);
    host->bot_remark = (Phrase){""};
    play_free(&host->play);
    host->play = play;
    play_replace_bots(&host->play);
    host->purpose = purpose;
    host->play.keeps_variations = host->purpose->keeps_variations;
    host->play.setup.time = host_thinking_time(host, &play);
    host->seen = (LastSeen){0};
    host->events = 0;
    host->follows_method = false;
    solitaire_forget_times(host);
    standing_begin(host);
    flow_restart(host);
    flow_post(host, HOST_BEGUN);
}

Move host_own_move(const Host *host)
{
    return host->purpose->own_move ? host->purpose->own_move(host) : MOVE_NONE;
}

bool host_purpose_holds(const Host *host)
{
    return host->purpose->holds && host->purpose->holds(host);
}

Stage host_stage(const Host *host)
{
    const Play *play = &host->play;
    if (host_purpose_holds(host))
        return STAGE_HELD;
    if (play_over(play) || (host->purpose->is_done && host->purpose->is_done(host)))
        return STAGE_OVER;
    if (host_own_move(host) != MOVE_NONE)
        return STAGE_COMPUTER;
    const Solution *solution = &host->demonstration.solution;
    if (solution_can_be_played(solution) && host->demonstration.played < solution->length)
        return STAGE_SOLUTION;
    if (play_between_rounds(play))
        return STAGE_HELD;
    return play_computer_to_move(play) ? STAGE_COMPUTER : STAGE_PERSON;
}

static Move pointed_move(const Host *host)
{
    const Demonstration *demonstration = &host->demonstration;
    if (host->notes.tip.kind != TIP_NONE)
        return host->notes.tip.study.at[0].move;
    if (host->notes.hint_step == HINT_MOVE)
        return host->notes.hinted;
    if (host_stage(host) == STAGE_SOLUTION && host->pace == PACE_PAUSED)
        return demonstration->solution.moves[demonstration->played];
    if (host->follows_method)
        return solitaire_step_move(host);
    return host->purpose->pointed ? host->purpose->pointed(host) : MOVE_NONE;
}

HostView host_view(const Host *host)
{
    assert(host_play(host));
    const PositionNotes *notes = &host->notes;
    bool moving = motion_running(&host->motion);
    Score score = moving ? host->play.earlier : play_running_score(&host->play);
    HostView view = {
        .play = &host->play,
        .has_result = host->purpose->has_result,
        .stage = host_stage(host),
        .paused = host->pace == PACE_PAUSED,
        .board_hidden = clocks_hide_board(host),
        .clock_runs = {clocks_run_for(host, 0), clocks_run_for(host, 1)},
        .thinking = notes->tip.kind < notes->tip_wanted || notes->solution_wanted,
        .motion = moving ? &host->motion : NULL,
        .score = score,
        .scoreboard = standing_scoreboard(host, score),
        .ratings = notes->end_told && play_over(&host->play) ? host->standing.ratings.text : "",
        .tip = &notes->tip,
        .pointed = pointed_move(host),
        .solver = host->demonstration.solver,
        .solution = &host->demonstration.solution,
        .solution_played = host->demonstration.played,
        .shortest = notes->shortest,
        .new_bests = notes->new_bests.text,
        .follows_method = host->follows_method,
        .instruction = solitaire_step_tip(host),
        .fleeting = host_stage(host) == STAGE_HELD,
    };
    phrase_join(&view.instruction, " ", host->bot_remark.text);
    if (host->purpose->describe)
        host->purpose->describe(host, &view);
    return view;
}

Phrase host_title(const Host *host)
{
    return host->purpose->title ? host->purpose->title(host) : commentary_title(&host->play.setup);
}

Play host_copy_to_analyse(const Host *host)
{
    Play play = play_copy(&host->play);
    if (host->purpose->analysed_from_start)
        play.now = 0;
    return play;
}

const Play *host_play(const Host *host)
{
    return host->play.setup.game ? &host->play : NULL;
}

Scene host_scene(const Host *host, Choices preferences)
{
    assert(host_play(host));
    Scene scene = commentary_scene(&host->play, host->play.now, preferences);
    scene.motion = motion_running(&host->motion) ? &host->motion : NULL;
    scene.hint = pointed_move(host);
    const Seat *seat = &play_seats(&host->play)->at[play_acting_seat(&host->play)];
    scene.quiz = (host->purpose->is_quiz && host->purpose->is_quiz(host)) ||
                 !seat_may_have(seat, AID_PREVIEW);
    scene.marked = host->notes.marked;
    scene.focus = host->notes.step.pieces;
    return scene;
}

Phrase host_take_notice(Host *host)
{
    Phrase notice = host->notice;
    host->notice.text[0] = '\0';
    return notice;
}

const Folders *host_folders(const Host *host)
{
    return host->options.folders;
}

Engine *host_engine(Host *host)
{
    return &host->engine;
}

Millis host_thinking_time(const Host *host, const Play *play)
{
    return host->options.time != NEVER ? host->options.time : play->setup.time;
}

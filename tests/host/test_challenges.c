/* Challenges on the host, and through the real binary. */
#include "terminal/steps.h"

#include <signal.h>

#include "support/hosting.h"
#include "support/samples.h"
#include "support/solving.h"

#define FILE_NAME ".local/share/papan/challenges"

/* X wins in three moves, beginning with 3. */
#define OPEN_CHALLENGE                                                                             \
    "challenge 1 training 2026-01-01 0 tictactoe - o....x... win 5 master 900 3,9,5,7,4 .\n"

static const Game *game_named(const char *id)
{
    Phrase why;
    return catalog_find(id, &why);
}

static Host *open_series(Series series)
{
    Host *host = hosting_open();
    Phrase why;
    assert_true(host_begin_series(host, &series, &why));
    hosting_run(host, 0);
    return host;
}

static Series training_in(const Game *game)
{
    Series series = series_new(SERIES_TRAINING);
    series.game = game;
    series.seed = 1;
    return series;
}

static const Attempt *attempt_on(const Host *host)
{
    return host_view(host).challenge.attempt;
}

static void act(Host *host, ActionKind kind)
{
    assert_true(hosting_try(host, kind));
    hosting_run(host, 0);
}

TEST(every_game_has_hints_a_wrong_move_a_solution_and_a_next_challenge)
{
    for (int i = 0; i < catalog_count(); i++) {
        Host *host = open_series(training_in(catalog_game(i)));
        State start = *play_state(host_play(host));
        assert_false(hosting_try(host, ACTION_NEXT_CHALLENGE));
        assert_false(hosting_try(host, ACTION_ANALYSE));
        for (int step = HINT_IDEA; step <= HINT_MOVE; step++) {
            assert_int_equal(host_view(host).pointed, MOVE_NONE);
            act(host, ACTION_HINT);
            assert_has(host_view(host).instruction.text, step == HINT_MOVE ? "Play " : "Hint");
        }
        assert_true(rules_allow(catalog_game(i)->rules, &start, host_view(host).pointed));
        solving_finish(host);
        assert_string_equal(host_view(host).task.text, "Solved, with a hint.");

        act(host, ACTION_NEXT_CHALLENGE);
        assert_false(state_equal(play_state(host_play(host)), &start));
        start = *play_state(host_play(host));
        solving_play(host, false);
        assert_true(state_equal(play_state(host_play(host)), &start));
        assert_int_equal(attempt_on(host)->effort.misses, 1);
        act(host, ACTION_SHOW_SOLUTION);
        assert_int_equal(host_view(host).stage, STAGE_OVER);
        assert_has(host_view(host).instruction.text, "brings it back tomorrow");

        act(host, ACTION_NEXT_CHALLENGE);
        solving_finish(host);
        assert_string_equal(host_view(host).task.text, "Solved!");
        assert_true(host_view(host).challenge.training->change > 0);
        host_close(host);
    }
    assert_int_equal(scratch_count(".local/state/papan/*"), 0);
    assert_int_equal(scratch_count(".local/share/papan/games/*"), 0);
}

TEST(training_deals_harder_challenges_as_the_rating_rises)
{
    Host *host = open_series(training_in(game_named("puzzle")));
    int first = attempt_on(host)->challenge.rating;
    for (int i = 0; i < 12; i++) {
        solving_finish(host);
        act(host, ACTION_NEXT_CHALLENGE);
    }
    assert_true(attempt_on(host)->challenge.rating > first + 200);
    host_close(host);
}

TEST(two_copies_keep_the_longer_line_and_the_first_result)
{
    scratch_write(FILE_NAME, OPEN_CHALLENGE);
    Series series = training_in(game_named("tictactoe"));
    Host *idle = open_series(series);
    Host *busy = open_series(series);
    solving_play(busy, true);
    solving_play(busy, true);
    act(idle, ACTION_HINT);
    Host *later = open_series(series);
    assert_int_equal(host_play(later)->now, 4);
    solving_finish(later);
    assert_string_equal(host_view(later).task.text, "Solved, with a hint.");

    solving_play(idle, false);
    solving_finish(idle);
    assert_has(host_take_notice(idle).text, "already had its result");
    assert_int_equal(attempt_result(attempt_on(idle)), RESULT_HINTED);
    assert_int_equal(host_view(idle).challenge.training->career.games, 1);
    host_close(idle);
    host_close(busy);
    host_close(later);
}

TEST(moves_in_an_edited_file_are_judged_again)
{
    scratch_write(FILE_NAME, OPEN_CHALLENGE "effort 1 open 2026-01-01 0 no-hint 3,9,2,5 .\n");
    Host *host = open_series(training_in(game_named("tictactoe")));
    assert_string_equal(hosting_line(host_play(host)).text, "3,9");
    solving_finish(host);
    assert_int_equal(attempt_result(attempt_on(host)), RESULT_SOLVED);
    host_close(host);
}

TEST(a_file_that_cannot_be_written_is_told_once_and_stops_nothing)
{
    scratch_run("mkdir -p .local/share/papan && mkfifo " FILE_NAME, "");
    Host *host = open_series(training_in(game_named("tictactoe")));
    assert_has(host_take_notice(host).text, "cannot be kept");
    solving_finish(host);
    act(host, ACTION_NEXT_CHALLENGE);
    assert_string_equal(host_take_notice(host).text, "");
    assert_int_equal(host_view(host).challenge.training->solved, 1);
    host_close(host);
}

static void play_past_game(const char *words, const char *moves)
{
    Host *host = hosting_open();
    hosting_begin(host, words, moves);
    if (!play_over(host_play(host)))
        act(host, ACTION_SHOW_SOLUTION);
    host_close(host);
}

TEST(own_blunders_keep_to_the_chosen_rules_and_to_games_that_could_be_saved)
{
    play_past_game("crazy rules=drop name1=Ani name2=Budi", "4,4,5,5,3,2,6");
    Series series = training_in(game_named("crazy"));
    series.any_rules = false;
    series.variants[1] = sample_setup("crazy rules=drop size=7x6").variant;
    text_copy_printable(series.name, NAME_SIZE, "Budi");
    Host *host = open_series(series);
    assert_true(attempt_is_fresh(attempt_on(host)));
    host_close(host);

    /* Budi's first move loses, so it no longer matters that the second fails to block. */
    play_past_game("tictactoe name1=Ani name2=Budi", "1,4,2,5,3");
    series.game = game_named("tictactoe");
    host = open_series(series);
    State blundered = sample_state("tictactoe", "1");
    assert_true(state_equal(play_state(host_play(host)), &blundered));
    assert_int_equal(host_view(host).challenge.training->due, 1);
    host_close(host);
}

TEST(a_persons_own_blunders_come_back_once_each_between_new_challenges)
{
    /* Only the centre answers a corner. */
    play_past_game("tictactoe name1=Ani name2=Budi", "1,4,2,5,3");
    Series series = training_in(game_named("tictactoe"));
    text_copy_printable(series.name, NAME_SIZE, "budi");
    Host *host = open_series(series);
    assert_string_equal(host_view(host).progress.text, "From your own game");
    hosting_play(host, "2");
    assert_has(host_view(host).instruction.text, "Not cell 2: it allows a winning run");
    hosting_run(host, 0);
    solving_finish(host);
    assert_int_equal(host_view(host).stage, STAGE_OVER);
    assert_int_equal(host_view(host).challenge.training->career.games, 0);
    host_close(host);

    host = open_series(series);
    assert_true(attempt_is_fresh(attempt_on(host)));
    assert_int_equal(host_view(host).challenge.training->later, 1);
    host_close(host);

    text_copy_printable(series.name, NAME_SIZE, "Ani");
    host = open_series(series);
    assert_true(attempt_is_fresh(attempt_on(host)));
    host_close(host);
}

TEST(a_missed_win_comes_back_as_a_proved_challenge)
{
    play_past_game("tictactoe name1=Ani name2=Budi", "1,4,2,5,9,6");
    Series series = training_in(game_named("tictactoe"));
    text_copy_printable(series.name, NAME_SIZE, "Ani");
    Host *host = open_series(series);
    assert_string_equal(host_view(host).task.text, "Win in 1 move.");
    assert_int_equal(attempt_on(host)->source, SOURCE_OWN_GAME);
    host_close(host);
}

TEST(the_daily_set_is_what_deal_prints_and_can_be_shared)
{
    Series series = series_new(SERIES_DAILY);
    assert_true(day_parse("2026-03-01", &series.day));
    Host *host = open_series(series);
    for (int i = 0; i < catalog_count(); i++) {
        const Play *play = host_play(host);
        Phrase command = phrase("papan deal %s --date 2026-03-01", catalog_game(i)->id);
        assert_has(scratch_run(command.text, "").out,
                   play_rules(play)->write_state(play_state(play)).text);
        solving_finish(host);
        assert_int_equal(hosting_try(host, ACTION_NEXT_CHALLENGE), i + 1 < catalog_count());
    }
    host_close(host);
    Run run = scratch_run("papan daily --share --date 2026-03-01", "");
    assert_has(run.out, phrase("2026-03-01: %d of %d", catalog_count(), catalog_count()).text);
    assert_has(run.out, "Streak: 1 day\n");
    assert_has(scratch_run("papan daily --share --date 2026-03-01 --name1 Ani", "").out, ": 0 of");
}

TEST(a_challenge_survives_a_kill_and_leaves_the_game_in_progress_alone)
{
    Terminal *game = start("exec papan tictactoe --players human,human", "Turn 1");
    step(game, "5", "Turn 2");
    quit(game);
    scratch_write(FILE_NAME, OPEN_CHALLENGE);
    Terminal *first = start("exec papan train tictactoe --speed off", "Win in 3 moves");
    step(first, "2", "Press Enter to try again");
    step(first, "\r", "1-9 play");
    step(first, "3", "Win in 2 moves");
    kill(first->pid, SIGKILL);
    terminal_free(first);

    Terminal *second = start("exec papan train tictactoe --plain", "Win in 2 moves");
    step(second, "solution\n", "That is the solution");
    step(second, "progress\n", "0 of 1 solved");
    terminal_free(second);
    assert_has(scratch_read(".local/state/papan/tictactoe.papan"), "moves: 5\n");
}

TEST(plain_mode_says_why_a_move_fails_before_it_shows_how)
{
    Run run = scratch_run("papan daily --date 2026-12-27", "2\nnext\n");
    assert_has(run.out, "Win in 2 moves. Place your X.\n"
                        "You played 2, top middle.\n"
                        "Not cell 2: it misses a fork. It only draws.\n"
                        "Computer played 1, top left.\n");
    assert_has(run.out, "That move is taken back.");
    assert_has(run.out, "First solve this one");
    assert_int_equal(scratch_count(".local/share/papan/*"), 0);
}

TEST(a_result_is_kept_though_the_file_was_removed_meanwhile)
{
    scratch_write(FILE_NAME, OPEN_CHALLENGE);
    Series series = training_in(game_named("tictactoe"));
    Host *host = open_series(series);
    solving_play(host, true);
    solving_play(host, true);
    scratch_run("rm " FILE_NAME, "");
    solving_finish(host);
    host_close(host);
    host = open_series(series);
    assert_int_equal(host_view(host).challenge.training->solved, 1);
    host_close(host);
}

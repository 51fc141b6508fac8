/* The host by itself: turns, time, tips and events, with no front end. */
#include "support/unit.h"

#include "notation/notation.h"
#include "support/hosting.h"
#include "support/samples.h"
#include "support/scratch.h"

#define NEARLY "puzzle position=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15"
#define LAST_SEED "congklak rounds=2 position=0,0,0,0,0,0,1,64,0,0,0,0,0,0,0,33:1"

#define EVENT(name) (1U << HOST_##name)

static Host *host_with(const char *words, const char *moves)
{
    Host *host = hosting_open();
    host_begin(host, sample_play(words, moves));
    return host;
}

static Host *watched_host_with(const char *words)
{
    Host *host = host_with(words, "");
    host_set_speed(host, SPEED_NORMAL);
    assert_int_equal(hosting_run(host, 0), EVENT(BEGUN));
    return host;
}

TEST(with_nobody_watching_every_game_between_computers_runs_to_its_end)
{
    Setup setup;
    for (int i = 0; sample_variant(i, &setup); i++) {
        Phrase why;
        if (!game_has_opponent(setup.game))
            continue;
        assert_true(setup_set(&setup, "players", "easy,easy", &why));
        Host *host = host_open(&(HostOptions){.time = NEVER});
        host_skip_time(host, 0);
        host_begin(host, play_deal(setup));
        assert_int_equal(hosting_run(host, 0), EVENT(BEGUN) | EVENT(MOVED) | EVENT(GAME_OVER));
        assert_int_equal(host_view(host).stage, STAGE_OVER);
        assert_int_equal(score_games(host_view(host).score), 1);
        assert_int_equal(host_deadline(host), NEVER);
        host_close(host);
    }
}

TEST(a_front_end_sees_every_position)
{
    Host *host = host_with("tictactoe players=easy,easy", "");
    int moves = 0;
    do {
        for (HostEvent event; (event = host_advance(host, 0)) != HOST_NOTHING;) {
            if (event == HOST_MOVED)
                assert_int_equal(host_play(host)->now, ++moves);
        }
    } while (host_wait(host));
    assert_in_range(moves, 5, 9);
    host_close(host);
}

TEST(the_computer_waits_for_the_motion_and_a_key_hurries_it)
{
    Host *host = watched_host_with("crazy rules=drop level=easy");
    hosting_play(host, "4");
    hosting_run(host, 1);
    assert_non_null(host_view(host).motion);
    assert_int_equal(host_view(host).stage, STAGE_COMPUTER);
    assert_false(hosting_try(host, ACTION_MOVE));
    assert_true(host_deadline(host) < 100);

    assert_true(host_skip(host));
    assert_int_equal(hosting_run(host, 2), EVENT(MOVED));
    assert_null(host_view(host).motion);
    assert_int_equal(host_view(host).stage, STAGE_PERSON);
    host_close(host);
}

TEST(only_a_sowing_or_the_turn_of_the_computer_spends_a_key)
{
    static const struct {
        const char *game, *move;
        bool spends;
    } CASES[] = {{"congklak", "A", true}, {"crazy rules=drop", "4", false}, {NEARLY, "13", false}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Host *host = watched_host_with(CASES[i].game);
        hosting_play(host, CASES[i].move);
        assert_non_null(host_view(host).motion);
        assert_int_equal(host_skip(host), CASES[i].spends);
        assert_false(host_skip(host));
        host_close(host);
    }
}

TEST(the_end_is_not_given_away_while_the_last_move_plays_out)
{
    Host *host = watched_host_with("crazy rules=drop");
    hosting_play(host, "1212121");
    assert_int_equal(hosting_run(host, 1), EVENT(MOVED));
    assert_int_equal(host_view(host).score.won[0], 0);
    assert_int_equal(hosting_run(host, 10000), EVENT(GAME_OVER) | EVENT(VICTORY));
    assert_int_equal(host_view(host).score.won[0], 1);
    assert_int_equal(hosting_run(host, 20000), 0);
    host_close(host);
}

TEST(a_new_round_waits_only_for_people_who_watch)
{
    Host *host = watched_host_with(LAST_SEED);
    hosting_play(host, "G");
    assert_int_equal(hosting_run(host, 60000), EVENT(MOVED) | EVENT(ROUND_OVER));
    assert_int_equal(host_view(host).stage, STAGE_HELD);
    assert_true(hosting_try(host, ACTION_GO_ON));
    assert_false(hosting_try(host, ACTION_GO_ON));
    assert_string_equal(hosting_line(host_play(host)).text, "G,/");
    host_close(host);

    host = host_with(LAST_SEED, "G");
    hosting_run(host, 0);
    assert_string_equal(hosting_line(host_play(host)).text, "G,/");
    host_close(host);
}

TEST(the_clock_runs_from_the_first_move_until_the_player_leaves)
{
    Host *host = watched_host_with(NEARLY);
    hosting_run(host, 5000);
    hosting_play(host, "13");
    hosting_run(host, 5250);
    hosting_play(host, "13");
    host_skip_time(host, 9000);
    hosting_run(host, 9100);
    assert_true(hosting_try(host, ACTION_LEAVE));
    hosting_run(host, 60000);
    assert_true(host_resume(host, host_play(host)->setup.game));
    hosting_run(host, 60001);
    assert_int_equal(host_play(host)->elapsed, 351);
    assert_int_equal(host_play(host)->plies[2].elapsed, 250);
    host_close(host);
}

TEST(a_tip_comes_in_two_steps_counts_once_and_goes_with_its_position)
{
    Host *host = host_with("tictactoe", "1425");
    assert_true(hosting_try(host, ACTION_TIP));
    assert_true(host_view(host).thinking);
    assert_true(hosting_run(host, 0) & EVENT(TIP));
    HostView view = host_view(host);
    assert_string_equal(notation_value(view.tip->study.at[0].value).text, "win 1");
    assert_int_equal(view.pointed, view.tip->study.at[0].move);

    assert_true(hosting_try(host, ACTION_TIP));
    hosting_run(host, 0);
    assert_int_equal(host_view(host).tip->study.count, 5);
    assert_int_equal(host_play(host)->aids[0], aids_of(AID_TIPS));
    assert_true(hosting_try(host, ACTION_UNDO));
    assert_int_equal(host_view(host).pointed, MOVE_NONE);
    host_close(host);
}

TEST(a_solution_is_held_stepped_and_finished_and_is_no_victory)
{
    Host *host = watched_host_with(NEARLY);
    assert_true(hosting_try(host, ACTION_SOLVE));
    assert_int_equal(hosting_run(host, 60000), EVENT(SOLUTION));
    assert_true(host_view(host).paused);
    assert_int_equal(host_view(host).pointed, 13);
    assert_true(hosting_try(host, ACTION_STEP));
    hosting_run(host, 120000);
    assert_int_equal(host_play(host)->now, 1);
    assert_true(hosting_try(host, ACTION_FINISH));
    assert_int_equal(hosting_run(host, 120000), EVENT(MOVED) | EVENT(GAME_OVER));
    assert_true(play_aided(host_play(host)));
    assert_true(value_equal(host_view(host).shortest, value_shortest(3)));
    host_close(host);
}

TEST(undo_stops_at_a_dealt_opening_which_alone_is_no_history)
{
    Host *host = hosting_open();
    host_begin(host, play_deal(sample_setup("crazy opening=even")));
    assert_true(host_play(host)->dealt > 0);
    assert_false(hosting_try(host, ACTION_UNDO));
    assert_true(hosting_try(host, ACTION_REMATCH));
    assert_true(host_resume(host, host_play(host)->setup.game));
    assert_int_equal(host_play(host)->dealt, host_play(host)->now);
    assert_has(scratch_read(".local/state/papan/crazy.papan"), "papan 3\n");
    assert_int_equal(scratch_count(".local/share/papan/games/*"), 0);
    host_close(host);
}

TEST(a_copy_that_finishes_a_game_as_another_did_files_no_second_result)
{
    Host *one = host_with("tictactoe", "1425");
    Host *other = hosting_open();
    Host *third = hosting_open();
    assert_true(host_resume(other, catalog_game(0)) && host_resume(third, catalog_game(0)));
    hosting_play(one, "3");
    hosting_play(other, "3");
    assert_int_equal(scratch_count(".local/share/papan/games/*"), 1);
    hosting_play(third, "96");
    assert_int_equal(scratch_count(".local/share/papan/games/*"), 2);
    assert_int_equal(scratch_count(".local/state/papan/*"), 0);
    host_close(one);
    host_close(other);
    host_close(third);
}

TEST(an_old_file_of_a_game_that_went_on_takes_none_of_its_moves)
{
    Host *host = host_with("tictactoe", "14");
    Play saved = play_copy(host_play(host));
    hosting_play(host, "25");
    host_begin_stored(host, saved);
    hosting_play(host, "9");
    assert_has(scratch_read(".local/state/papan/tictactoe.papan"), "moves: 1, 4, 9\n");
    assert_has(scratch_run("cat .local/share/papan/games/*", "").out, "moves: 1, 4, 2, 5\n");
    host_close(host);
}

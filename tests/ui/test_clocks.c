/* Clocks and one-seat help, as players meet them on the screen. */
#include "support/unit.h"

#include "coach/solitaire.h"
#include "play/clock.h"
#include "support/driver.h"
#include "support/scratch.h"

#define FRIENDS "tictactoe players=human,human name1=Ani name2=Budi "

static const char *after(Driver *driver, const char *keys)
{
    driver_type(driver, keys);
    return driver_screen(driver);
}

static const char *after_time(Driver *driver, Millis time)
{
    driver_pass(driver, time);
    return driver_screen(driver);
}

static Millis left(const Driver *driver, int seat)
{
    return host_play(driver->host)->time_left[seat];
}

/* Time passes frame by frame, as it does in the program. */
static void finish_motion(Driver *driver)
{
    while (host_view(driver->host).motion)
        driver_pass(driver, driver->app.wake - driver->now);
}

static Driver *open_running(const char *words)
{
    Driver *driver = driver_open(words, "");
    driver_type(driver, "51");
    finish_motion(driver);
    return driver;
}

TEST(a_clock_warns_and_its_flag_ends_the_game_in_the_history_and_the_review)
{
    Driver *driver = open_running(FRIENDS "clock=0.25+1");
    assert_has(after_time(driver, 1000), ">0:14 ");
    assert_int_equal(driver->app.wake, driver->now + 1000);
    assert_has(after_time(driver, 4550), ">0:09.5!");
    assert_int_equal(driver->app.wake, driver->now + 50);
    assert_has(after(driver, "2"), " 0:11 ");
    finish_motion(driver);
    assert_has(after_time(driver, 14999), ">0:00.1!");
    assert_has(after_time(driver, 1), "Budi ran out of time, so Ani won.");
    assert_has(driver_screen(driver), "Ani 1 - 0 Budi");
    driver_pass(driver, 60000);
    assert_int_equal(driver->app.wake, NEVER);
    assert_has(after(driver, "v\005"), "Budi ran out of time");
    assert_has(after(driver, "\033\033" TO_HISTORY), "Ani won on time");
    driver_close(driver);
}

TEST(nothing_wakes_or_runs_before_both_have_moved_or_in_a_pause_which_hides_the_board)
{
    Driver *driver = driver_open("crazy players=human,human clock=1+0", "d4");
    driver_pass(driver, 100000);
    assert_int_equal(driver->app.wake, NEVER);
    driver_type(driver, "e5");
    finish_motion(driver);
    driver_pass(driver, 2000);
    assert_lacks(after(driver, "p"), "d4");
    assert_false(driver_click_target(driver, TARGET_MOVE, 0));
    driver_pass(driver, 100000);
    assert_int_equal(driver->app.wake, NEVER);
    assert_has(after(driver, "c3\ntuvzw"), "Paused.");
    assert_has(driver_screen(driver), "p go on");
    assert_int_equal(host_play(driver->host)->now, 2);
    assert_has(after(driver, "p"), ">0:58");
    driver_close(driver);
}

TEST(a_clock_stands_still_at_another_board_but_not_under_the_help)
{
    Driver *driver = open_running(FRIENDS "clock=1+0");
    Millis before = left(driver, 0);
    for (const char *key = "ivz"; *key; key++) {
        assert_lacks(after(driver, phrase("%c", *key).text), ">1:00");
        driver_pass(driver, 100000);
        assert_has(after(driver, "\033"), ">1:00");
        assert_int_equal(left(driver, 0), before);
    }
    after(driver, "?");
    driver_pass(driver, 7000);
    assert_has(after(driver, "\033"), ">0:53");
    driver_close(driver);
}

TEST(a_saved_game_resumes_with_its_clocks_and_the_menu_does_not_show_its_board)
{
    Driver *driver = open_running(FRIENDS "clock1=1+0 clock2=3+2");
    driver_pass(driver, 7000);
    assert_has(after(driver, "\033"), "The board is hidden");
    driver_pass(driver, 100000);
    driver_close(driver);
    driver = driver_open(NULL, NULL);
    driver_pass(driver, 100000);
    assert_has(after(driver, "\n"), ">0:53");
    assert_int_equal(left(driver, 1), 180000);

    /* Each keeps their own time, and their place, in the rematch. */
    assert_has(after(driver, "xyn"), "Turn 1: Budi");
    assert_true(left(driver, 0) == 180000 && left(driver, 1) == 60000);
    const char *players = strstr(driver_screen(driver), "Players");
    assert_true(strstr(players, "Ani") < strstr(players, "Budi"));
    driver_close(driver);
}

TEST(a_clock_stands_still_while_seeds_are_sown_and_people_keep_their_side)
{
    Driver *driver = driver_open("congklak rules=kalah players=human,human clock=1+0", "A,A");
    driver_type(driver, "e");
    assert_non_null(host_view(driver->host).motion);
    finish_motion(driver);
    assert_true(left(driver, 0) == 60000 && left(driver, 1) == 60000);
    assert_has(after_time(driver, 1000), ">0:59");
    driver_type(driver, "xyn");
    assert_int_equal(host_scene(driver->host, (Choices){0}).near_seat, 1);
    driver_close(driver);
}

TEST(the_computer_pays_for_no_rest)
{
    Driver *driver = driver_open("tictactoe players=easy,easy clock=0.05+0", "");
    while (!play_over(host_play(driver->host))) {
        host_wait(driver->host);
        driver_pass(driver, 0);
        driver_pass(driver,
                    host_view(driver->host).clock_runs[play_status(host_play(driver->host)).seat]
                        ? 0
                        : 2000);
    }
    assert_int_equal(play_ending(host_play(driver->host)).how, ENDING_PLAYED);
    driver_close(driver);
}

TEST(a_clock_is_picked_or_typed_at_set_up_and_remembered)
{
    Driver *driver = driver_open(NULL, NULL);
    driver_type(driver, "1");
    assert_true(driver_click_on(driver, "Clock"));
    assert_has(after(driver, "ll"), "3+2");
    assert_has(after(driver, "2+\n"), "such as 3+2");
    assert_has(after(driver, "1, 4+0\n"), "4:00");
    assert_int_equal(left(driver, 0), 120000);
    driver_close(driver);

    driver = driver_open(NULL, NULL);
    assert_has(after(driver, "1"), "2+1, 4+0");
    assert_true(driver_click_on(driver, "Clock"));
    driver_type(driver, "lh\n");
    driver_close(driver);

    driver = driver_open(NULL, NULL);
    driver_type(driver, "1\n");
    assert_false(seats_have_clock(play_seats(host_play(driver->host))));
    driver_close(driver);
}

TEST(help_for_one_seat_counts_in_the_running_score_and_not_in_ratings)
{
    Driver *driver = driver_open(FRIENDS "allow1=none", "1,5");
    assert_has(after(driver, "t"), "Ani plays without that help.");
    assert_has(after(driver, "z"), "Ani plays without that help.");
    driver_type(driver, "29");
    assert_int_equal(host_play(driver->host)->now, 3); /* Budi was warned */
    driver_type(driver, "9u");
    assert_int_equal(host_play(driver->host)->now, 3);
    driver_type(driver, "3xy");
    assert_has(after_time(driver, 5000), "Ani 0 - 1 Budi");
    assert_lacks(driver_screen(driver), "rated");
    assert_has(after(driver, "n5t"), "Ani plays without that help.");
    driver_close(driver);
}

TEST(only_the_seat_that_may_have_it_sees_where_a_hole_ends)
{
    Driver *driver = driver_open("congklak rules=kalah players=human,human allow2=tips", "");
    assert_false(host_scene(driver->host, (Choices){0}).quiz);
    driver_type(driver, "a");
    assert_true(host_scene(driver->host, (Choices){0}).quiz);
    driver_close(driver);
}

TEST(help_in_the_middle_of_a_solve_does_not_dodge_a_dnf)
{
    static const char *const HELP[] = {"u", "t", "m"};
    Driver *driver = driver_open("puzzle size=3x3 level=hard", "");
    for (int i = 0; i < COUNT(HELP); i++) {
        driver_type(driver, "hjlk");
        driver_pass(driver, 1000);
        driver_type(driver, HELP[i]);
        driver_type(driver, "n");
        assert_int_equal(host_times(driver->host)->dnfs, i + 1);
    }
    driver_type(driver, "thjlk");
    driver_pass(driver, 1000);
    driver_type(driver, "n");
    assert_int_equal(host_times(driver->host)->dnfs, COUNT(HELP));
    driver_close(driver);
}

TEST(the_answer_to_an_old_key_goes_when_the_flag_falls)
{
    Driver *driver = driver_open("tictactoe clock=0.05+0", "1,5");
    assert_has(after(driver, "5"), "taken");
    assert_has(after_time(driver, 4000), "ran out of time");
    assert_lacks(driver_screen(driver), "taken");
    driver_close(driver);
}

TEST(a_solve_that_is_left_or_stopped_is_a_dnf)
{
    Driver *driver = driver_open("puzzle size=3x3 level=easy", "");
    assert_lacks(after(driver, "n"), "DNF");
    driver_type(driver, "hjlk");
    assert_has(after_time(driver, 1250), "Time 1.2");
    assert_has(after(driver, "n"), "counts as a DNF");
    assert_int_equal(host_times(driver->host)->dnfs, 1);

    driver_type(driver, "hjlk");
    driver_pass(driver, 1000);
    assert_has(after(driver, "\033\n"), "The clock was stopped");
    const Play *play = host_play(driver->host);
    for (Phrase why; !play_over(play);) {
        Move move = game_method(play->setup.game)->next_step(play_state(play)).moves.at[0];
        assert_true(host_act(driver->host, (Action){ACTION_MOVE, .move = move}, &why));
    }
    assert_lacks(after_time(driver, 5000), "rated");
    assert_true(host_times(driver->host)->dnfs == 2 && host_times(driver->host)->count == 0);
    driver_close(driver);
}

/* The puzzle's screens: speed solving, the method, and the searches on show. */
#include "support/unit.h"

#include <stdlib.h>

#include "coach/solitaire.h"
#include "support/driver.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "ui/widgets/widgets.h"

#define EASY "puzzle size=3x3 level=easy"
#define GAP_IN_CORNER "puzzle position=0,1,2,3,5,6,7,4,9,10,11,8,13,14,15,12"
#define FAR_3X3 "puzzle position=7,2,4,5,0,6,8,3,1"

#define expect(driver, text) assert_has(driver_await(driver, text), text)

static const char *after(Driver *driver, const char *keys)
{
    driver_type(driver, keys);
    return driver_screen(driver);
}

static const Play *play_in(const Driver *driver)
{
    return host_play(driver->host);
}

static void press_for(Driver *driver, Move move)
{
    static const Key ARROWS[] = {K_UP, K_LEFT, K_RIGHT, K_DOWN};
    const Play *play = play_in(driver);
    driver_press(driver,
                 ARROWS[game_directions(play->setup.game)->of_move(play_state(play), move)]);
}

/* By the method, with all of the time taken after the first move. */
static void solve_in(Driver *driver, Millis time)
{
    const Play *play = play_in(driver);
    while (!play_over(play)) {
        press_for(driver, game_method(play->setup.game)->next_step(play_state(play)).moves.at[0]);
        if (play->now == 1)
            driver_pass(driver, time - play->elapsed);
    }
    assert_int_equal(play->elapsed, time);
    driver_pass(driver, 200);
}

TEST(a_key_slides_a_whole_run_at_once)
{
    Driver *driver = driver_open(GAP_IN_CORNER, "");
    driver_type(driver, "H");
    assert_int_equal(play_in(driver)->now, 3);
    driver_press(driver, K_PAGE_UP);
    assert_true(play_over(play_in(driver)));
    assert_lacks(after(driver, "k"), "The game is over");
    driver_close(driver);
}

TEST(wasd_is_a_setting_and_the_commands_that_it_displaces_have_other_keys)
{
    scratch_write(".config/papan/config", "puzzle-letters: wasd\n");
    Driver *driver = driver_open(GAP_IN_CORNER, "");
    driver_type(driver, "adAws");
    assert_int_equal(play_in(driver)->now, 7);
    assert_has(after(driver, "o"), "Which solver");
    assert_has(after(driver, "\033f"), "Save the game as");
    driver_close(driver);
}

TEST(no_key_is_lost_at_thirty_a_second_and_each_has_its_time)
{
    Driver *driver = driver_open(GAP_IN_CORNER, "");
    for (int i = 0; i < 60; i++) {
        driver_press(driver, (const Key[]){K_LEFT, K_UP, K_RIGHT, K_DOWN}[i % 4]);
        driver_pass(driver, 33);
    }
    assert_int_equal(play_in(driver)->now, 60);
    assert_int_equal(play_in(driver)->plies[60].elapsed, 59 * 33);
    driver_close(driver);
}

TEST(bests_and_averages_are_told_when_they_are_beaten)
{
    static const Millis TIMES[] = {5000, 4001, 9000, 6000, 7000};
    Driver *driver = driver_open(EASY, "");
    for (int i = 0; i < COUNT(TIMES); i++) {
        solve_in(driver, TIMES[i]);
        if (i == 1)
            assert_has(driver_screen(driver), "New best time: 4.001 s, down from 5.000 s!");
        else
            assert_lacks(driver_screen(driver), "New best");
        if (i == COUNT(TIMES) - 1)
            assert_has(driver_screen(driver), "Your first average of 5: 6.000 s.");
        driver_type(driver, " ");
        assert_int_equal(play_in(driver)->now, 0);
    }
    solve_in(driver, 4500);
    assert_has(driver_screen(driver), "New best average of 5: 5.833 s, down from 6.000 s!");

    driver_type(driver, "nm");
    solve_in(driver, 1000);
    assert_lacks(driver_screen(driver), "New best");
    assert_int_equal(host_times(driver->host)->count, 6);

    history_open(&driver->app);
    assert_has(after(driver, "\t\t"), "6 solves. Best time: 4.001 s. Average of 5: 5.833");
    assert_has(driver_screen(driver), "solve 1");
    driver_close(driver);
}

TEST(a_replay_keeps_to_the_times_of_the_moves)
{
    Driver *driver = driver_open(GAP_IN_CORNER, "");
    solve_in(driver, 3000);
    assert_has(after(driver, "e"), "Move 0 of 6.");
    driver_pass(driver, 3600);
    assert_has(driver_screen(driver), "Move 1 of 6.");
    driver_pass(driver, 200);
    assert_has(driver_screen(driver), "Solved in 6 moves and 3.000 s, at 2.00 moves a second!");
    assert_has(after(driver, "hh"), "Row 1: 4 moves, 3.000 s.");
    driver_close(driver);
}

TEST(tips_follow_the_method_until_they_are_switched_off)
{
    Driver *driver = driver_open("puzzle position=1,2,4,0,9,7,3,6,5,12,8,15,13,10,11,14", "");
    assert_has(after(driver, "m"), "Method: bring 3 and 4 in together.");
    assert_has(after(driver, "l"), "Method: bring 3 and 4 in together.");
    assert_lacks(after(driver, "m"), "Method:");
    assert_int_equal(play_in(driver)->aids[0], aids_of(AID_TIPS));
    driver_close(driver);
}

/* The method's own solve, with a tile slid to and fro on the way through one stage. */
static Play solve_with_detour(int stage)
{
    Play play = sample_play("puzzle level=hard", "");
    const Method *method = game_method(play.setup.game);
    Phrase why;
    for (int detours = 3; !play_over(&play);) {
        Move move = method->next_step(play_state(&play)).moves.at[0];
        for (; method->stages_done(play_state(&play)) == stage && detours > 0; detours--)
            assert_true(play_move(&play, move, NULL, &why) && play_move(&play, move, NULL, &why));
        assert_true(play_move(&play, move, NULL, &why));
    }
    return play;
}

TEST(the_stage_that_wasted_most_is_the_one_with_the_detour)
{
    static const Finding UNPROVED[300];
    for (int stage = -1; stage < 3; stage++) {
        Play play = solve_with_detour(stage);
        Splits splits = splits_of(&play, play.now);
        Waste waste = waste_of(&play, &splits, UNPROVED);
        assert_int_equal(waste.stage, stage);
        assert_int_equal(waste.wasted, stage < 0 ? 0 : 6);
        play_free(&play);
    }
}

TEST(a_watched_search_changes_its_estimate_and_a_very_long_way_is_not_played)
{
    Driver *driver = driver_open(FAR_3X3, "");
    assert_has(after(driver, "w3"), "Solver: A* tables");
    assert_has(after(driver, "ee"), "Solver: A* manhattan");
    driver_type(driver, "\033w2\n");
    expect(driver, "too many to play out");
    assert_lacks(after(driver, "\n"), "shortest");
    assert_int_equal(play_in(driver)->now, 0);
    driver_close(driver);
}

TEST(a_review_begins_with_the_stage_that_wasted_most)
{
    Driver *driver = driver_open(GAP_IN_CORNER, "1,2,3,4,8,11,11,11,11,12");
    expect(driver, "Rows 3-4 wasted the most moves: it took 5, and the method takes 1.");
    assert_lacks(after(driver, "l"), "wasted");
    driver_close(driver);
}

TEST(moves_that_help_a_later_stage_are_not_called_waste)
{
    Driver *driver = driver_open("puzzle size=3x3 position=5,2,1,3,8,0,6,7,4",
                                 "1,1,1,2,5,3,8,7,6,8,7,1,4,6,8,7,1,4,2,5,3,1,4,2,5,3,2,5,6");
    expect(driver, "Row 1 wasted the most moves: 2, against the shortest way.");
    driver_close(driver);
}

TEST(the_comparison_counts_the_boards_that_solve_does)
{
    static const char BOARD[] = "3,9,7,4,1,6,11,8,0,2,12,15,10,5,13,14";
    Run run = scratch_run(phrase("papan solve puzzle --tables small %s | cut -f3", BOARD).text, "");
    Phrase count = format_count(strtoull(run.out, NULL, 10));
    Driver *driver = driver_open(phrase("puzzle position=%s", BOARD).text, "");
    driver_type(driver, "w7jjjjjj");
    const char *row = strstr(driver_await(driver, "IDA* found the shortest"), "> IDA* tables");
    assert_non_null(row);
    assert_has(phrase("%.*s", (int)strcspn(row, "\n"), row).text, phrase(" %s ■", count.text).text);
    driver_close(driver);
}

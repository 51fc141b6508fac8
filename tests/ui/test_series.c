/* Challenges, training and the daily set on the screen. */
#include "support/unit.h"

#include "support/driver.h"
#include "support/scratch.h"

#define FILE_NAME ".local/share/papan/challenges"
#define TO_DAILY "jjjjj\n"
#define TO_TRAINING "jjjjjj\n"
#define WIN_IN_THREE                                                                               \
    "lesson any 1 Ani .\n"                                                                         \
    "challenge 1 training 2026-01-01 0 tictactoe - o....x... win 5 master 900 3,9,5,7,4 Ani .\n"

/* The screen once all that moves by itself has stopped. */
static const char *after(Driver *driver, const char *keys)
{
    enum { MOVES = 30, LONG_REST = 60000 };
    driver_type(driver, keys);
    for (int i = 0; i < MOVES; i++)
        driver_pass(driver, LONG_REST);
    return driver_screen(driver);
}

TEST(a_wrong_move_is_refuted_on_the_board_and_training_then_shows_the_weak_theme)
{
    scratch_write(FILE_NAME, WIN_IN_THREE);
    Driver *driver = driver_open(NULL, "");
    assert_has(after(driver, TO_TRAINING), "Ani");
    assert_has(after(driver, "\n"), "Win in 3 moves.");
    assert_has(after(driver, "2"), "Not cell 2: it allows a winning run of 2 threats.");
    assert_has(driver_screen(driver), "6. ");
    assert_has(after(driver, "\n"), "Win in 3 moves.");
    assert_lacks(driver_screen(driver), "1. ");
    assert_has(after(driver, "3"), "Win in 2 moves.");
    after(driver, "5");
    assert_has(after(driver, "47"), "Solved in the end.");
    assert_has(after(driver, "z"), "Analysis");
    assert_has(after(driver, "\033\033"), "Your weakest theme: Force, and then fork.");
    assert_has(driver_screen(driver), "0 of 1");
    assert_has(after(driver, "w"), "Drill 1");
    assert_has(after(driver, "xy\033"), "0 of 1"); /* a drill is not rated */
    assert_lacks(after(driver, "p"), "weakest theme");
    driver_close(driver);
}

TEST(hints_name_the_keys_of_a_number_pad_and_giving_up_asks_first)
{
    scratch_write(FILE_NAME, WIN_IN_THREE);
    Driver *driver = driver_open(NULL, "");
    Phrase why;
    assert_true(settings_set(&driver->app.settings, "tictactoe-keys", "number-pad", &why));
    assert_has(after(driver, TO_TRAINING "\nx\n"), "Win in 3 moves.");
    assert_has(after(driver, "ttt"), "Play cell 9:");
    assert_has(after(driver, "x"), "That is the solution.");
    driver_close(driver);
}

TEST(the_last_hint_puts_the_cursor_on_its_move)
{
    scratch_write(FILE_NAME, WIN_IN_THREE);
    Driver *driver = driver_open(NULL, "");
    after(driver, TO_TRAINING "\n");
    assert_has(after(driver, "ttt"), "Play cell 3:");
    assert_has(after(driver, "\n"), "Win in 2 moves.");
    driver_close(driver);
}

TEST(the_menu_and_the_calendar_show_how_far_the_days_set_has_come)
{
    Driver *driver = driver_open(NULL, "");
    assert_has(after(driver, ""), "to do");
    after(driver, TO_DAILY "\nxy");
    assert_has(after(driver, "\033\033"), phrase("1/%d", catalog_count()).text);
    after(driver, "\n\n");
    for (int i = 1; i < catalog_count(); i++) {
        assert_has(driver_screen(driver), phrase("%d of %d", i + 1, catalog_count()).text);
        after(driver, "xy");
        after(driver, "\n");
    }
    assert_has(driver_screen(driver), "adds nothing to a streak");
    assert_lacks(driver_screen(driver), "Streak: 1 day");
    assert_has(after(driver, "h"), "still counts");
    assert_has(after(driver, "lll"), "adds nothing to a streak");
    assert_has(after(driver, "\033"), "done ✓");
    driver_close(driver);
}

TEST(a_challenge_leaves_a_game_that_could_not_be_saved_on_the_board)
{
    scratch_write(".local/state", "not a folder");
    Driver *driver = driver_open("tictactoe", "5,1");
    after(driver, "\033");
    assert_true(driver_click_on(driver, "Training"));
    assert_has(after(driver, "\n"), "x solution");
    after(driver, "\033\033");
    assert_true(driver_click_on(driver, "Continue"));
    assert_has(after(driver, ""), "Turn 3");
    driver_close(driver);
}

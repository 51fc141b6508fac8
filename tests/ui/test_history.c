/* What is done to the past in History, on the screen and in plain mode. */
#include "terminal/steps.h"

#include "store/daily.h"
#include "store/people.h"
#include "support/driver.h"

#define GAMES ".local/share/papan/games/"
#define CHALLENGES ".local/share/papan/challenges"
#define ANALYSIS ".local/state/papan/analysis/tictactoe.papan"

static void file_game(int day, const char *players)
{
    scratch_write(phrase(GAMES "%d.papan", day).text,
                  phrase("papan 1\ngame: tictactoe\n%s\nmoves: 1, 4, 2, 5, 3\n"
                         "played-at: 2026-01-%02dT12:00:00Z\n",
                         players, day)
                      .text);
}

/* Ani has played last. */
static void fill_home(void)
{
    file_game(1, "players: human, easy\nname1: ÉVA");
    file_game(2, "players: human, easy\nname1: Budi");
    file_game(3, "players: human, human\nname1: Budi\nname2: ani");
    file_game(4, "players: human, easy\nname1: Ani");
    scratch_write(
        CHALLENGES,
        "# ours\r\n"
        "challenge 1 daily 2026-01-01 0 tictactoe - xx.oo.... win 1 easy 630 3 Ani .\r\n"
        "challenge 3 daily 2026-01-01 0 tictactoe - xx.oo.... win 1 easy 630 3 Citra .\r\n"
        "effort 1 done 2026-01-01 0 no-hint 3 .\r\nlesson fork 2 Ani .\r\n");
    scratch_write(".config/papan/config", "crazy-name1: Ani\n");
    scratch_write(AUTOSAVE("crazy"), "papan 1\ngame: crazy\nname1: Ani\nmoves: d4\n");
}

static const char *names_in_history(void)
{
    return scratch_run("papan history | sed 1d | cut -f 5,7 | tr '\t\n' '- '", "").out;
}

static const char *traces_of_ani(void)
{
    return scratch_run("grep -r -l -i -w ani .local .config", "").out;
}

static const char *after(Driver *driver, const char *keys)
{
    driver_type(driver, keys);
    return driver_screen(driver);
}

static Driver *open_history(void)
{
    Driver *driver = driver_open(NULL, "");
    assert_true(driver_click_on(driver, "History"));
    return driver;
}

TEST(a_person_is_renamed_in_every_file_and_keeps_their_daily_sets)
{
    fill_home();
    Driver *driver = open_history();
    assert_has(after(driver, "\trDewi\n"), "Dewi");
    driver_close(driver);
    assert_string_equal(names_in_history(), "ÉVA- Budi- Budi-Dewi Dewi- ");
    assert_string_equal(traces_of_ani(), "");
    assert_has(scratch_read(CHALLENGES), "# ours\r\n");

    Folders folders = folders_find();
    Attempts attempts = attempts_load(&folders);
    Day day = attempts.at[0].day;
    assert_int_equal(attempts.unreadable, 0);
    assert_int_equal(daily_set(&attempts, "dewi", day).solved, 1);
    assert_int_equal(daily_set(&attempts, "Ani", day).played, 0);
    assert_int_equal(attempts_lesson_stars(&attempts, "Dewi", "fork"), 2);
    attempts_free(&attempts);
}

TEST(another_persons_name_in_any_case_merges_the_two_after_a_question)
{
    fill_home();
    Driver *driver = open_history();
    assert_has(after(driver, "\t"), "Player 1 of 4");
    assert_has(after(driver, "réva\n"), "Merge Ani into éva?");
    assert_has(after(driver, "\n"), "Player 1 of 4");
    assert_has(after(driver, "réva\ny"), "Player 1 of 3");
    driver_close(driver);
    assert_string_equal(names_in_history(), "ÉVA- Budi- Budi-éva éva- ");
}

TEST(a_deleted_person_takes_only_their_own_games_along)
{
    fill_home();
    Driver *driver = open_history();
    assert_has(after(driver, "\tx"), "Delete Ani for good?");
    after(driver, "y");
    driver_close(driver);
    assert_string_equal(names_in_history(), "ÉVA- Budi- Budi- ");
    assert_string_equal(traces_of_ani(), "");
    assert_lacks(scratch_read(CHALLENGES), "effort");
    assert_has(scratch_read(CHALLENGES), "Citra");
}

TEST(a_game_is_deleted_after_a_question)
{
    fill_home();
    Driver *driver = open_history();
    assert_has(after(driver, "jx\n"), "4 games");
    assert_has(after(driver, "xy"), "3 games");
    assert_string_equal(names_in_history(), "ÉVA- Budi- Ani- ");
    assert_has(after(driver, "xyxyxy"), "No games yet");
    driver_close(driver);
}

TEST(an_analysis_of_release_1_1_is_reopened_in_its_file_and_deleted)
{
    scratch_write(ANALYSIS,
                  "papan 1\ngame: tictactoe\nmoves: 5, 3\nvariations:\n 1. 5, 1\n 2. 3\n");
    Driver *driver = open_history();
    assert_has(after(driver, "\t\t\t"), "3 moves");
    assert_has(after(driver, "\n9\033"), "4 moves");
    assert_has(scratch_read(ANALYSIS), "moves: 5, 3, 9\n");
    assert_has(after(driver, "xy"), "No analyses yet");
    assert_int_equal(scratch_count(ANALYSIS), 0);
    driver_close(driver);
}

TEST(plain_mode_does_the_same)
{
    fill_home();
    scratch_write(ANALYSIS, "papan 1\ngame: tictactoe\nmoves: 5, 3\n");
    Terminal *terminal = start("exec papan congklak --plain --time 1", "> ");
    step(terminal, "history\n", "Budi - ani, Budi won.");
    step(terminal, "erase 2\nyes\nrename ani = Budi\n", "Merge ani into Budi?");
    step(terminal, "yes\nerase éva\nyes\nrename Eko = Budi\n", "Nobody of that name");
    step(terminal, "analyses\nopen 1\n9\n", "played cell 9");
    terminal_type(terminal, "quit\n");
    assert_int_equal(terminal_finish(terminal), 0);
    terminal_free(terminal);
    assert_string_equal(names_in_history(), "Budi- Budi- ");
    assert_has(scratch_read(ANALYSIS), "moves: 5, 3, 9\n");
}

TEST(plain_mode_seats_a_person_under_their_new_name)
{
    fill_home();
    Terminal *terminal = start("exec papan --plain", "> ");
    step(terminal, "rename Ani = Dewi\n", "Renamed.");
    step(terminal, "crazy easy\n", "Dewi 0 - 0");
    terminal_type(terminal, "quit\n");
    assert_int_equal(terminal_finish(terminal), 0);
    terminal_free(terminal);
    assert_string_equal(traces_of_ani(), "");
}

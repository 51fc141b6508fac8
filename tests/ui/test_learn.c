/* The course, as a learner meets it on the screen. */
#include "support/unit.h"

#include "challenge/dealer.h"
#include "support/driver.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "ui/screens/play/play_screen.h"

static HostView view_of(Driver *driver)
{
    return screen_view(driver->app.top);
}

static Driver *open_still(const char *words, const char *moves)
{
    Driver *driver = driver_open(words, moves);
    driver->app.settings.general[SETTING_SPEED] = SPEED_OFF;
    return driver;
}

/* Until the board waits for the learner. */
static const char *settle(Driver *driver)
{
    enum { LONG_REST = 1000 };
    driver_pass(driver, 0);
    while (driver->app.top->type->host && view_of(driver).stage == STAGE_COMPUTER) {
        driver_pass(driver, LONG_REST);
        host_wait(screen_host(driver->app.top));
    }
    driver_pass(driver, LONG_REST);
    return driver_screen(driver);
}

static const char *after(Driver *driver, const char *keys)
{
    for (; *keys; keys++) {
        driver_type(driver, (char[]){*keys, '\0'});
        settle(driver);
    }
    return driver_screen(driver);
}

static void click(Driver *driver, Move move)
{
    assert_true(driver_click_target(driver, TARGET_MOVE, move));
    settle(driver);
}

/* The text may be wrapped, with a board between its rows. */
static void assert_whole(const char *screen, const char *text)
{
    Phrase words = phrase("%s", text);
    const char *rest = screen;
    for (char *more = words.text; more && rest;) {
        const char *word = strsep(&more, " ");
        rest = strstr(rest, word);
        rest = rest ? rest + strlen(word) : NULL;
    }
    if (!rest)
        fail_msg("\"%s\" is cut short in:\n%s", text, screen);
}

static void read_pages(Driver *driver)
{
    for (const Page *page; (page = view_of(driver).challenge.page);) {
        const char *screen = settle(driver);
        Scene scene = play_screen_scene((PlayScreen *)driver->app.top);
        assert_whole(screen, page_words(screen_game(driver->app.top), &scene, tr(page->text)).text);
        if (screen_game(driver->app.top)->view->wide) /* the words leave the near letters clear */
            assert_has(screen, scene.names[scene.near_seat]);
        if (page->kind == PAGE_FIND)
            click(driver, page->move);
        else if (page[1].kind == PAGE_PLAY)
            return;
        else
            after(driver, "\n");
        assert_ptr_equal(view_of(driver).challenge.page, page + 1);
    }
}

static void solve_drill(Driver *driver)
{
    Referee *referee = referee_open(&view_of(driver).challenge.attempt->challenge);
    while (view_of(driver).stage == STAGE_PERSON) {
        const Play *play = view_of(driver).play;
        Situation situation = {*play_state(play), play->now, false};
        click(driver, referee_solution(referee, situation).at[0]);
    }
    referee_close(referee);
    assert_has(driver_screen(driver), "Solved");
}

TEST(every_page_is_shown_whole_in_the_smallest_window_in_each_language)
{
    const char *codes[LANGUAGES_MAX];
    for (int language = language_list(codes) - 1; language >= 0; language--) {
        Driver *driver = open_still(NULL, "");
        driver_resize(driver, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
        language_use(codes[language]);
        for (int i = 0; i < course_count(); i++) {
            lesson_open(&driver->app, course_lesson(i), "");
            assert_has(settle(driver), tr(course_lesson(i)->title));
            read_pages(driver);
            after(driver, "\033");
        }
        driver_close(driver);
    }
}

static void win_at_once(Driver *driver)
{
    const Play *play = view_of(driver).play;
    MoveList moves;
    play_rules(play)->moves(play_state(play), &moves);
    for (int i = 0; i < moves.count && !play_over(play); i++) {
        State next = rules_after(play_rules(play), play_state(play), moves.at[i]);
        if (rules_finished(play_rules(play), &next))
            click(driver, moves.at[i]);
    }
}

static int stars_of(Driver *driver, const char *name, const Lesson *lesson)
{
    Attempts attempts = attempts_load(&driver->folders);
    int stars = lesson_stars(&attempts, name, lesson);
    attempts_free(&attempts);
    return stars;
}

TEST(a_whole_lesson_earns_its_stars_for_one_person_and_leaves_the_game_alone)
{
    Driver *driver = open_still("crazy name1=Ani name2=Budi", "d4,e5");
    Settings before = driver->app.settings;
    Phrase why;
    const Lesson *fork = lesson_find(sample_setup("tictactoe").game, "fork", &why);
    lesson_open(&driver->app, fork, "Dewi");
    read_pages(driver);
    for (int drill = 1; drill <= DRILL_RANKS; drill++) {
        assert_has(after(driver, "\n"), phrase("Drill %d of 5", drill).text);
        solve_drill(driver);
        assert_int_equal(stars_of(driver, "Dewi", fork), clamp(drill - 2, 0, 2));
        assert_whole(driver_screen(driver), "it makes a fork");
    }

    assert_has(after(driver, "\n"), "Play it out");
    after(driver, "3u7");
    win_at_once(driver);
    assert_whole(driver_screen(driver),
                 "Do it with no tip or undo, for one more star. Stars: 2 of 3.");
    after(driver, "r7");
    win_at_once(driver);
    assert_int_equal(stars_of(driver, "DEWI", fork), 3);
    assert_int_equal(stars_of(driver, "Ani", fork), 0);
    assert_has(after(driver, "\n"), "Stop a fork");

    assert_has(after(driver, "\033"), "Budi");
    assert_int_equal(host_play(driver->host)->now, 2);
    assert_false(play_aided(host_play(driver->host)));
    assert_memory_equal(before.setups, driver->app.settings.setups, sizeof before.setups);
    History history = history_load(&driver->folders);
    assert_int_equal(history.count, 0);
    history_free(&history);
    driver_close(driver);
}

TEST(giving_up_every_drill_earns_nothing_and_the_map_says_what_comes_next)
{
    scratch_write(".local/share/papan/challenges", "lesson tictactoe/win 2 Ani .\n");
    Driver *driver = open_still(NULL, "");
    learn_open(&driver->app, NULL);
    assert_has(settle(driver), "★ 2/");
    assert_has(after(driver, "\n"), "Block");
    after(driver, "x");
    for (int drill = 0; drill < DRILL_RANKS; drill++)
        after(driver, "xy\n");
    assert_has(driver_screen(driver), "Play it out");
    assert_has(after(driver, "\033"), "★ 2/");
    assert_has(after(driver, "d"), "Drill 1");
    assert_has(after(driver, "\033p"), "★ 0/");
    driver_close(driver);
}

TEST(a_wrong_try_on_a_page_is_refused_with_the_reason_and_congklak_previews_nothing)
{
    Driver *driver = open_still("congklak", "");
    assert_has(settle(driver), "ends here");
    assert_lacks(after(driver, "i\n"), "ends here");
    assert_whole(after(driver, "c"), "Its last seed falls in your hole E; try hole F.");
    assert_int_equal(view_of(driver).play->now, 0);
    assert_has(after(driver, "x"), "Drill 1 of 5");
    assert_lacks(after(driver, "l"), "ends here");
    driver_close(driver);
}

TEST(a_hint_after_a_wrong_move_takes_it_back_and_a_late_key_hides_no_parting_words)
{
    Driver *driver = open_still(NULL, "");
    lesson_open(&driver->app, course_lesson(1), "");
    after(driver, "x");
    const Play *play = view_of(driver).play;
    Referee *referee = referee_open(&view_of(driver).challenge.attempt->challenge);
    Move right = referee_solution(referee, (Situation){*play_state(play), 0, false}).at[0];
    referee_close(referee);
    MoveList moves;
    play_rules(play)->moves(play_state(play), &moves);
    click(driver, moves.at[moves.at[0] == right ? 1 : 0]);
    assert_int_equal(view_of(driver).stage, STAGE_HELD);
    assert_has(after(driver, "t"), "Hint");
    assert_int_equal(view_of(driver).stage, STAGE_PERSON);

    while (!view_of(driver).challenge.page)
        after(driver, "xy\n");
    assert_has(after(driver, "1234567891"), "Stars:");
    assert_lacks(driver_screen(driver), "The game is over");
    driver_close(driver);
}

TEST(a_word_of_a_tip_leads_to_its_meaning_and_its_lesson)
{
    Driver *driver = open_still("tictactoe", "1,2,5,9");
    driver_type(driver, "t");
    assert_has(driver_await(driver, "fork"), "/ words");
    after(driver, "/");
    assert_true(driver_click_on(driver, "fork"));
    assert_whole(driver_screen(driver), "One move that makes two threats.");
    assert_has(after(driver, "\n"), "Page 1 of");
    assert_has(after(driver, "\033\033"), "fork");
    driver_close(driver);
}

TEST(the_puzzles_first_lesson_leads_through_a_whole_board_and_forgives_a_detour)
{
    Driver *driver = open_still("puzzle", "");
    after(driver, "ix");
    for (int drill = 0; drill < DRILL_RANKS; drill++)
        after(driver, "xy\n");
    driver_press(driver, K_UP);
    assert_whole(settle(driver), "Solve a row at a time");
    while (view_of(driver).stage != STAGE_OVER)
        click(driver, view_of(driver).pointed);
    assert_whole(driver_screen(driver), "Stars: 1 of 3.");
    assert_int_equal(scratch_count(".local/share/papan/games/*"), 0);
    driver_close(driver);
}

/* The analysis board, on the screen and in plain mode. */
#include "support/unit.h"

#include "computer/study.h"
#include "notation/notation.h"
#include "support/driver.h"
#include "support/hosting.h"
#include "support/samples.h"
#include "support/scratch.h"

#define expect(driver, text) assert_has(driver_await(driver, text), text)
#define click(driver, text) assert_true(driver_click_on(driver, text))

static const char *after(Driver *driver, const char *keys)
{
    driver_type(driver, keys);
    return driver_screen(driver);
}

TEST(a_study_agrees_with_the_solver_and_its_line_achieves_its_value)
{
    static const char *const GAMES[] = {"tictactoe", "crazy rules=drop size=7x6",
                                        "congklak per-hole=3"};
    static const int MOVES[] = {2, 26, 14};
    Random random = {1};
    for (int i = 0; i < 18; i++) {
        Play play = sample_play(GAMES[i % COUNT(GAMES)], "");
        const Game *game = play.setup.game;
        play_randomly(&play, MOVES[i % COUNT(GAMES)], &random);
        State state = play.plies[max(0, play.now - 2)].state;
        Workspace workspace = {0};
        Budget budget = budget_for(NEVER, NULL);
        Thinker thinker = {game, &workspace, .time = 600000};
        Study study = study_position(&thinker, &state, STUDY_EVERY_MOVE, NULL);
        study_follow(&thinker, &state, 16, &study);
        assert_true(study_complete(&study));
        for (int k = 0; k < study.count; k++) {
            const Worth *worth = &study.at[k];
            assert_true(
                value_equal(worth->value, prove_move(game, &state, worth->move, PRECISION_EXACT,
                                                     &workspace, &budget)));
            assert_true(k == 0 || worth->value.low <= worth[-1].value.low);
        }
        for (int k = 0; k < study.line.count; k++) {
            Value best = prove_state(game, &state, PRECISION_EXACT, &workspace, &budget).value;
            assert_true(value_equal(best, prove_move(game, &state, study.line.at[k],
                                                     PRECISION_EXACT, &workspace, &budget)));
            game->rules->apply(&state, study.line.at[k], NULL);
        }
        workspace_clear(&workspace);
        play_free(&play);
    }
}

TEST(variations_are_walked_kept_deleted_and_saved_in_plain_mode)
{
    Run run =
        scratch_run("papan analyze tictactoe 5,1",
                    "9\nundo\nundo\n2\nhint\nlines\nmain\nother\ngoto 1\n3\ndelete\nsave tree\n");
    assert_has(run.out, "Move 2: 2. Also tried: 1. You are here.");
    assert_has(run.out, "Cell 1 leads to a win in 5 moves.\n");
    assert_has(run.out, "Cell 8 leads to a draw.\n");
    assert_has(run.out, "Best line: ");
    assert_has(scratch_read("tree"), "papan 3\n");
    assert_has(scratch_read("tree"), "variations:\n  1. 5, 2\n  2. 1, 9\n");
    run = scratch_run("papan analyse tree", "1\nlines\nposition x...o....\nposition xxx......\n");
    assert_has(run.out, "Move 2: 1. Also tried: 2. You are here.\nMove 3: 9.\n");
    assert_has(run.out, "Top row: X, 2, 3.\nMiddle row: 4, O, 6.");
    assert_has(run.out, "Impossible position: 3 x and 0 o");
}

TEST(plain_mode_analyses_beside_its_game_and_plays_on_against_the_computer)
{
    Run run = scratch_run("papan tictactoe --players human,human",
                          "5\nanalyse\n2\nplay master\n1\nstop\nclose\nsave game\n");
    assert_has(run.out, "Computer played 9");
    assert_has(run.out, "Back at the game.");
    assert_has(scratch_read("game"), "moves: 5\n");
    assert_has(scratch_read("game"), "aids2: analysis\n");
}

TEST(the_board_shows_every_value_sleeps_once_all_is_proved_and_leaves_the_game_alone)
{
    Driver *driver = driver_open("tictactoe", "5");
    driver_type(driver, "z2");
    expect(driver, "Proved: ");
    assert_has(driver_screen(driver), "wins in 5");
    assert_int_equal(driver->app.wake, NEVER);
    assert_has(after(driver, "u1"), "(2) ");
    click(driver, "(2)");
    assert_has(driver_screen(driver), "[2] (1)");
    assert_has(after(driver, "\t"), "Variation");
    assert_lacks(after(driver, "x"), "(1)");
    assert_has(after(driver, "\033"), "Turn 2");
    assert_has(scratch_read(".local/state/papan/tictactoe.papan"), "moves: 5\n");

    driver_type(driver, "\033");
    click(driver, "Analysis");
    click(driver, "Continue the last");
    assert_has(after(driver, "r"), "[2]");
    driver_close(driver);
}

TEST(another_move_in_a_review_opens_the_board_there)
{
    Driver *driver = driver_open("crazy", "d4,a1,e4,a2");
    driver_type(driver, "v");
    driver_press(driver, K_RIGHT);
    assert_has(after(driver, "e5"), "Analysis");
    assert_has(driver_screen(driver), "[e5] (a1)");
    assert_has(after(driver, "\033"), "Review");
    driver_close(driver);
}

TEST(a_sealed_choice_cannot_be_reached_from_an_earlier_move)
{
    Host *game = hosting_open();
    Play play = sample_play("congklak opening=together", "A");
    assert_true(rules_sealed(play_rules(&play), play_state(&play)));
    play.now = 0;
    Host *board = host_open_analysis(game, play);
    assert_int_equal(host_play(board)->last, 0);
    host_close(board);
    host_close(game);
}

TEST(in_a_match_the_bar_claims_only_the_round)
{
    Driver *driver =
        driver_open("congklak rules=kalah holes=5 per-hole=3 rounds=2 players=human,human",
                    "E,C,A,B,E,A,D,A,B,B");
    driver_resize(driver, 50, 16);
    driver_type(driver, "z");
    expect(driver, "Proved: round won by Player 1");
    driver_close(driver);
}

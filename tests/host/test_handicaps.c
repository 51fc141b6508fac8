/* A good game between unequal players: `beginner`, the way up from it, and head starts. */
#include "terminal/steps.h"

#include <stdlib.h>

#include "board/pits.h"
#include "notation/record.h"
#include "play/handicap.h"
#include "store/matching.h"
#include "store/people.h"
#include "support/driver.h"
#include "support/hosting.h"
#include "support/samples.h"

#define FRIENDS " players=human,human name1=Ani name2=Budi "
#define FIRST_WINS "14253"
#define SECOND_WINS "142596"
#define DRAWN "519328467"

static Play dealt(const char *words)
{
    return play_deal(sample_setup(words));
}

static void assert_survives_saving(const Play *play)
{
    size_t size = 0;
    char *text = record_write(play, &size);
    Play read;
    Phrase why;
    assert_true(record_read(text, size, &read, &why));
    assert_false(read.setup.custom);
    assert_true(state_equal(play_state(&read), play_state(play)));
    assert_int_equal(read.dealt, play->dealt);
    for (int seat = 0; seat < SEATS; seat++)
        assert_string_equal(seats_title(play_seats(&read), seat).text,
                            seats_title(play_seats(play), seat).text);
    assert_int_equal(play_seats(&read)->automatic_handicap, play_seats(play)->automatic_handicap);
    play_free(&read);
    free(text);
}

static bool can_win_at_once(const Rules *rules, const State *state, Move *move)
{
    MoveList moves;
    rules->moves(state, &moves);
    for (int i = 0; i < moves.count; i++) {
        State after = rules_after(rules, state, moves.at[i]);
        Status status = rules->status(&after);
        *move = moves.at[i];
        if (status.phase == PHASE_WON && status.seat == rules->status(state).seat)
            return true;
    }
    return false;
}

TEST(beginner_usually_takes_a_plain_win_and_often_loses_to_random_moves)
{
    enum { GAMES = 200 };
    static const char *const SETUPS[] = {"crazy rules=drop", "congklak opening=together"};
    int wins_seen = 0;
    int wins_taken = 0;
    for (int i = 0; i < COUNT(SETUPS) * GAMES; i += GAMES) {
        Setup setup = sample_setup(SETUPS[i / GAMES]);
        const Rules *rules = setup.game->rules;
        int lost = 0;
        for (int game = 0; game < GAMES; game++) {
            Thinker thinker = {.game = setup.game, .seed = (uint64_t)game};
            Random random = {(uint64_t)game};
            State state = rules->start(&setup.variant);
            while (!rules_finished(rules, &state)) {
                MoveList moves;
                rules->moves(&state, &moves);
                Move move = moves.at[random_below(&random, moves.count)];
                bool is_its_turn = rules->status(&state).seat == game % SEATS;
                bool could_win = is_its_turn && can_win_at_once(rules, &state, &move);
                if (is_its_turn)
                    move = thinker_move(&thinker, &state, LEVEL_BEGINNER);
                rules->apply(&state, move, NULL);
                wins_seen += could_win;
                wins_taken += could_win && rules_finished(rules, &state);
            }
            Status status = rules->status(&state);
            lost += status.phase == PHASE_WON && status.seat != game % SEATS;
        }
        assert_in_range(lost, GAMES / 4, GAMES * 2 / 3);
    }
    assert_in_range(100 * wins_taken / wins_seen, 75, 97);
}

static void file_game(int day, const char *players, const char *moves)
{
    scratch_write(phrase(".local/share/papan/games/%d.papan", day).text,
                  phrase("papan 1\ngame: tictactoe\nplayers: %s\nname1: Ani\nmoves: %s\n"
                         "played-at: 2026-01-%02dT12:00:00Z\n",
                         players, moves, day)
                      .text);
}

static Level level_for(const char *game, const char *name)
{
    Folders folders = folders_find();
    Setup setup = sample_setup(phrase("%s players=human,medium name1=%s", game, name).text);
    matching_fit(&folders, &setup, false);
    return setup.seats.at[1].level;
}

TEST(a_newcomer_meets_beginner_and_moves_up_after_two_wins_in_a_row)
{
    static const struct {
        const char *players, *moves;
        Level next;
    } GAMES[] = {
        {"human, human", FIRST_WINS, LEVEL_BEGINNER},
        {"human, beginner", FIRST_WINS, LEVEL_BEGINNER},
        {"human, beginner", DRAWN, LEVEL_BEGINNER},
        {"human, beginner", FIRST_WINS, LEVEL_BEGINNER},
        {"human, beginner", FIRST_WINS, LEVEL_EASY},
        {"human, easy", SECOND_WINS, LEVEL_EASY},
        {"human, master", SECOND_WINS, LEVEL_MEDIUM},
    };
    for (int i = 0; i < COUNT(GAMES); i++) {
        file_game(i + 1, GAMES[i].players, GAMES[i].moves);
        assert_int_equal(level_for("tictactoe", "ani"), GAMES[i].next);
    }
    assert_int_equal(level_for("congklak", "Ani"), LEVEL_MEDIUM);
    assert_int_equal(level_for("tictactoe", "Budi"), LEVEL_BEGINNER);
    assert_has(scratch_run("papan tictactoe", "").out, "Computer (medium)");
}

TEST(both_front_ends_begin_with_beginner_and_invite_the_winner_up)
{
    Driver *driver = driver_open(NULL, "");
    driver_type(driver, "1");
    assert_has(driver_screen(driver), "‹ beginner ›");
    driver_close(driver);
    Terminal *terminal = start("exec papan congklak --plain", "Computer (beginner)");
    step(terminal, "harder\n", "Computer (easy)");
    terminal_free(terminal);

    file_game(1, "human, beginner", FIRST_WINS);
    driver = driver_open("tictactoe players=human,beginner name1=Ani", "1,4,2,5");
    driver_type(driver, "3");
    assert_has(driver_await(driver, "o harder"), "Ready for easy?");
    driver_type(driver, "o");
    assert_int_equal(play_seats(host_play(driver->host))->at[1].level, LEVEL_EASY);
    driver_close(driver);
}

TEST(every_step_deals_a_game_that_is_still_to_be_won_and_can_be_saved)
{
    static const char *const SETUPS[] = {"crazy",
                                         "crazy rules=edge",
                                         "crazy rules=five",
                                         "crazy rules=eight opening=even",
                                         "crazy rules=drop",
                                         "crazy rules=drop size=4x4",
                                         "crazy rules=drop size=4x8",
                                         "crazy rules=drop size=8x4",
                                         "congklak opening=together",
                                         "congklak rules=kalah",
                                         "congklak holes=5 per-hole=3 rounds=2"};
    for (int i = 0; i < COUNT(SETUPS); i++) {
        for (int step = 1; step <= HANDICAP_MAX; step++) {
            int seat = (i + step) % SEATS;
            Play play =
                dealt(phrase("%s handicap%d=%d seed=%d", SETUPS[i], seat + 1, step, i).text);
            State usual = play_rules(&play)->start(&play.setup.variant);
            Move move = MOVE_NONE;
            assert_false(state_equal(play_state(&play), &usual));
            assert_false(play_over(&play) ||
                         can_win_at_once(play_rules(&play), play_state(&play), &move));
            assert_false(play_is_rated(&play));
            assert_survives_saving(&play);
            play_free(&play);
        }
    }
    assert_string_equal(scratch_run("papan show congklak --handicap2 3 -", "").out,
                        "3,3,3,3,4,4,4,0,7,7,7,7,7,7,7,25:1\tturn 1\n");
}

static Outcome outcome_for_mover(const Play *play)
{
    Workspace workspace = {.table_size = TABLES_SMALL};
    Budget budget = budget_for(NEVER, NULL);
    Solution solution =
        play->setup.game->strategy->solve(play_state(play), PRECISION_OUTCOME, &workspace, &budget);
    workspace_clear(&workspace);
    return value_outcome(solution.value);
}

TEST(an_opening_that_is_called_nearly_won_is_won)
{
    for (int seed = 1; seed <= 40; seed++) {
        int seat = seed % SEATS;
        Play play =
            dealt(phrase("crazy rules=drop size=7x6 handicap%d=5 seed=%d", seat + 1, seed).text);
        assert_int_equal(outcome_for_mover(&play),
                         play_status(&play).seat == seat ? OUTCOME_WIN : OUTCOME_LOSS);
        play_free(&play);
    }
}

TEST(each_fresh_round_of_congklak_gives_it_again)
{
    Play play = dealt("congklak refill=fresh rounds=2 handicap1=3");
    Phrase why;
    while (!rules_finished(play_rules(&play), play_state(&play))) {
        MoveList moves;
        play_rules(&play)->moves(play_state(&play), &moves);
        assert_true(play_move(&play, moves.at[0], NULL, &why));
    }
    assert_true(play_move(&play, MOVE_NEXT_ROUND, NULL, &why));
    assert_int_equal(pits_of(play_state(&play)).seeds[pits_store(0)], 25);
    assert_survives_saving(&play);
    play_free(&play);
}

TEST(in_tic_tac_toe_it_gives_the_start_of_every_game_and_then_the_draw)
{
    Host *host = hosting_open();
    host_begin(host, dealt("tictactoe players=human,human handicap2=2"));
    for (int game = 1; game <= 3; game++) {
        assert_string_equal(seats_title(play_seats(host_play(host)), 0).text, "Player 2 +2");
        assert_survives_saving(host_play(host));
        hosting_play(host, DRAWN);
        assert_int_equal(host_view(host).scoreboard.score.won[1], game);
        hosting_try(host, ACTION_REMATCH);
    }
    host_close(host);
}

TEST(an_automatic_one_moves_toward_the_loser_and_is_remembered_for_the_pair)
{
    static const struct {
        const char *moves, *next;
    } GAMES[] = {{FIRST_WINS, "Budi +1"},
                 {SECOND_WINS, "Budi +2"},
                 {SECOND_WINS, "Budi +2"},
                 {DRAWN, "Budi +1"},
                 {DRAWN, "Budi +1"}};
    Host *host = hosting_open();
    host_begin(host, dealt("tictactoe" FRIENDS "handicap=automatic"));
    for (int i = 0; i < COUNT(GAMES); i++) {
        hosting_play(host, GAMES[i].moves);
        hosting_run(host, 0);
        hosting_try(host, ACTION_REMATCH);
        assert_string_equal(seats_title(play_seats(host_play(host)), 0).text, GAMES[i].next);
        assert_survives_saving(host_play(host));
        scratch_run("sleep 0.002", ""); /* so that no two games have one time */
    }
    History history = history_load(host_folders(host));
    Score score = people_rivalry(&history, "Ani", "Budi").score;
    assert_true(score.won[0] == 3 && score.won[1] == 1 && score.drawn == 1);
    assert_int_equal(people_career(&history, catalog_game(0), "Ani").games, 1);

    Setup again = sample_setup("tictactoe players=human,human name1=ani name2=BUDI handicap=auto");
    Setup others =
        sample_setup("tictactoe players=human,human name1=Ani name2=Citra handicap=auto");
    matching_set_handicap(&history, &again);
    matching_set_handicap(&history, &others);
    assert_int_equal(handicap_lead(&again.seats), -1);
    assert_int_equal(handicap_lead(&others.seats), 0);
    history_free(&history);
    host_close(host);
}

TEST(an_automatic_one_goes_by_the_result_that_stands)
{
    static const char *const AFTER_UNDO[] = {"", "96"};
    Host *host = hosting_open();
    for (int i = 0; i < COUNT(AFTER_UNDO); i++) {
        scratch_run("rm -rf .local", "");
        host_begin(host, dealt("tictactoe" FRIENDS "handicap=automatic"));
        hosting_play(host, FIRST_WINS);
        hosting_run(host, 0);
        assert_true(hosting_try(host, ACTION_UNDO));
        hosting_play(host, AFTER_UNDO[i]);
        hosting_run(host, 0);
        hosting_try(host, ACTION_REMATCH);
        assert_string_equal(seats_title(play_seats(host_play(host)), 0).text, "Budi +1");
        assert_int_equal(host_play(host)->earlier.won[1], 1);
        assert_int_equal(scratch_count(".local/share/papan/games/*"), 1);
    }
    host_close(host);
}

TEST(an_automatic_one_is_not_carried_to_another_level)
{
    Terminal *terminal = start(
        "exec papan tictactoe --level beginner --handicap automatic --name1 Ani --plain", "Turn 1");
    step(terminal, "5\n", "Turn 3");
    step(terminal, "resign\nnew\n", "Ani +1");
    step(terminal, "level medium\n", "Ani 0 - 0 Computer (medium)");
    terminal_free(terminal);
}

TEST(the_computer_does_not_inherit_one_from_the_person_whose_seat_it_takes)
{
    Run run = scratch_run("papan congklak --players human,human --handicap2 3", "level hard\n");
    assert_has(run.out, "0 - 0 Computer (hard).");
}

TEST(the_set_up_screen_leaves_odds_with_their_person_when_a_pair_has_changed_seats)
{
    scratch_write(".config/papan/config", "congklak-players: human, human\ncongklak-name1: "
                                          "Ani\ncongklak-name2: Budi\ncongklak-handicap1: 3\n");
    Driver *driver = driver_open("tictactoe players=human,human name1=Budi name2=Ani", "5");
    driver_type(driver, "\0333");
    assert_has(driver_screen(driver), "‹ Ani +3 ›");
    driver_close(driver);
}

TEST(the_set_up_screen_says_what_it_gives_and_keeps_it)
{
    Driver *driver = driver_open(NULL, "");
    driver_type(driver, "3jjjll");
    assert_has(driver_screen(driver), "‹ You +2 ›");
    assert_has(driver_screen(driver), "14 of the other side's seeds");
    driver_type(driver, "\n");
    assert_has(driver_screen(driver), "Your head start: 14");
    assert_has(scratch_read(".config/papan/config"), "congklak-handicap1: 2\n");
    driver_close(driver);
}

TEST(a_line_of_a_match_replays_with_the_handicap_in_the_seat_that_had_it)
{
    static const char *const GAMES[] = {"tictactoe", "crazy --rules drop",
                                        "congklak --opening together"};
    for (int i = 0; i < COUNT(GAMES); i++) {
        Run run = scratch_run(
            phrase("papan match %s --players hard,hard --handicap2 2 --games 4 --seed 1 | grep -v "
                   "'#' | "
                   "while read -r number starter moves status; do "
                   "seat=$([ $starter = B ] && echo 1 || echo 2); "
                   "[ \"$(papan show %s --handicap$seat 2 $moves | cut -f2)\" = \"$status\" ] && "
                   "printf $starter; done",
                   GAMES[i], GAMES[i])
                .text,
            "");
        assert_string_equal(run.out, i == 0 ? "BBBB" : "ABAB");
    }
}

TEST(a_bad_one_is_refused_with_an_example)
{
    static const char *const COMMANDS[] = {"congklak --handicap1 6", "tictactoe --handicap1 3",
                                           "crazy --handicap1 -1", "crazy --handicap 2",
                                           "crazy --handicap1 1 --handicap2 1"};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        Run run = scratch_run(phrase("papan %s", COMMANDS[i]).text, "");
        assert_int_equal(run.status, 2);
        assert_has(run.err, "--handicap1 2");
    }
    assert_int_equal(scratch_run("papan puzzle --level beginner", "").status, 2);
    assert_int_equal(scratch_run("papan train --level beginner", "").status, 2);
}

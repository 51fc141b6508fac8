#include "support/unit.h"

#include "notation/notation.h"
#include "play/clock.h"
#include "support/samples.h"

static Play timed_play(const char *setup, const char *clocks)
{
    Setup chosen = sample_setup(setup);
    Phrase why;
    assert_true(setup_set(&chosen, "clock", clocks, &why));
    return play_deal(chosen);
}

static void move_after(Play *play, Millis thought, const char *move)
{
    Phrase why;
    assert_false(play_spend_time(play, thought));
    Move read = play_rules(play)->read_move(play_state(play), &move);
    assert_true(play_move_on_clock(play, read, NULL, &why));
}

static void assert_left(const Play *play, Millis first, Millis second)
{
    assert_int_equal(play->time_left[0], first);
    assert_int_equal(play->time_left[1], second);
}

TEST(a_time_control_is_read_as_people_type_it_and_written_exactly)
{
    static const char *const FORMS[][3] = {
        {"3+2", "3+2", "3+2"},
        {" 10 + 5 ", "10+5", "10+5"},
        {"0.5+0", "0.5+0", "0.5+0"},
        {"0,5+0,1+0", "0.5+0", "1+0"},
        {"1/4+.5", "0.25+0.5", "0.25+0.5"},
        {"1/3+0 Off", "0.33333+0", "off"},
        {"0+1; 100+0", "0+1", "100+0"},
    };
    TimeControl controls[SEATS];
    Phrase why;
    for (int i = 0; i < COUNT(FORMS); i++) {
        assert_true(time_controls_read(FORMS[i][0], controls, SEATS, &why));
        assert_string_equal(time_control_write(controls[0]).text, FORMS[i][1]);
        assert_string_equal(time_control_write(controls[1]).text, FORMS[i][2]);
    }
    for (Millis base = 1; base < 3000; base++) {
        assert_true(time_controls_read(time_control_write((TimeControl){base, base}).text, controls,
                                       1, &why));
        assert_true(controls[0].base == base && controls[0].increment == base);
    }
}

TEST(a_bad_time_control_is_refused_with_a_good_one)
{
    static const char *const BAD[] = {
        "",       "5",         "5+",    "+3",       "0+0",
        "-1+0",   "1+-1",      "3:00",  "1/0+0",    "1.+0",
        "1441+0", "1e3+0",     "1+0+0", "1+0, 2+0", "99999999999999999999+0",
        "offer",  "0.000001+0"};
    for (int i = 0; i < COUNT(BAD); i++) {
        TimeControl control = {7, 7};
        Phrase why;
        assert_false(time_controls_read(BAD[i], &control, 1, &why));
        assert_has(why.text, "such as 3+2");
        assert_int_equal(control.base, 7);
    }
}

TEST(clocks_start_once_both_have_moved_and_the_flag_falls_at_zero)
{
    Play play = timed_play("tictactoe players=human,human", "1+2, 0.5+0");
    move_after(&play, 100000, "5");
    move_after(&play, 100000, "1");
    assert_left(&play, 60000, 30000);
    move_after(&play, 59999, "2");
    assert_left(&play, 2001, 30000);
    assert_false(play_spend_time(&play, 29999));
    assert_true(play_spend_time(&play, 1));
    assert_true(play_ending(&play).how == ENDING_TIME && play_ending(&play).loser == 1);
    assert_string_equal(notation_status(play_status(&play)).text, "won 1");
    assert_false(play_spend_time(&play, 5000));
    assert_left(&play, 2001, 0);
    assert_false(play_is_rated(&play));
    play_free(&play);
}

TEST(an_extra_turn_is_not_the_other_players_first_move)
{
    Play play = timed_play("congklak rules=quick players=human,human", "1+1");
    move_after(&play, 5000, "A");
    assert_int_equal(play_status(&play).seat, 0);
    move_after(&play, 5000, "B");
    assert_false(play_is_on_clock(&play, 0) || play_is_on_clock(&play, 1));
    assert_true(play_is_rated(&play));
    play_free(&play);
}

TEST(in_the_race_each_clock_runs_until_that_player_has_chosen)
{
    Play play =
        timed_play("congklak rules=quick opening=together players=human,human", "1+0, 0.25+0");
    move_after(&play, 5000, "A");
    move_after(&play, 5000, "G");
    assert_true(rules_both_choose(play_rules(&play), play_state(&play)));
    assert_false(play_spend_time(&play, 2000));
    assert_left(&play, 58000, 13000);
    move_after(&play, 20000, "C");
    assert_left(&play, 38000, CLOCK_LOW);
    assert_false(play_spend_time(&play, 3000));
    assert_left(&play, 38000, CLOCK_LOW - 3000);
    play_free(&play);
}

/* Each move also loses a tenth of a second, as on a busy machine. */
TEST(the_computers_minute_outlasts_a_long_game)
{
    Play play = timed_play("tictactoe players=master,human", "1+0");
    move_after(&play, 0, "5");
    move_after(&play, 0, "1");
    assert_in_range(play_time_to_think(&play), 1000, 2000);
    for (int move = 0; move < 150; move++)
        assert_false(play_spend_time(&play, play_time_to_think(&play) + 100));
    play_free(&play);
}

TEST(a_clock_shows_tenths_under_ten_seconds_and_zero_only_at_zero)
{
    static const struct {
        Millis left;
        const char *face;
    } FACES[] = {{3600000, "1:00:00"}, {180000, "3:00"}, {179001, "3:00"}, {179000, "2:59"},
                 {10000, "0:10"},      {9900, "0:09.9"}, {1, "0:00.1"},    {0, "0:00.0"}};
    for (int i = 0; i < COUNT(FACES); i++)
        assert_string_equal(clock_face(FACES[i].left).text, FACES[i].face);
    for (Millis left = 1; left < 20000; left += 7) {
        Millis lasts = clock_face_lasts(left);
        assert_string_equal(clock_face(left - lasts + 1).text, clock_face(left).text);
    }
}

TEST(undo_for_one_seat_goes_back_to_that_seats_turn)
{
    Play play = sample_play("tictactoe players=human,human", "5, 1, 2");
    Phrase why;
    assert_true(seat_allow(&play.setup.seats.at[0], "tips", &why));
    assert_false(play_is_rated(&play));
    assert_true(play_undo(&play));
    assert_int_equal(play.now, 1);
    assert_true(play.aids[0] == 0 && play.aids[1] == aids_of(AID_UNDO));
    assert_false(play_undo(&play));
    play_free(&play);
}

TEST(undo_and_redo_put_both_clocks_back)
{
    Play play = timed_play("tictactoe players=human,human", "1+2");
    move_after(&play, 0, "5");
    move_after(&play, 0, "1");
    move_after(&play, 5000, "2");
    Millis first = play.time_left[0];
    Millis second = play.time_left[1];
    move_after(&play, 500, "8");
    Millis gained = play.time_left[1];
    assert_true(gained > second && play_undo(&play));
    assert_left(&play, first, second);
    assert_true(play_redo(&play));
    assert_left(&play, first, gained);
    assert_true(play_spend_time(&play, first) && play_undo(&play));
    assert_left(&play, first, gained);
    play_free(&play);
}

/* `chances`, and `review` of a list of moves. */
#include "support/unit.h"

#include "support/scratch.h"

static void expect(const char *command, const char *input, const char *out)
{
    Run run = scratch_run(command, input);
    assert_string_equal(run.out, out);
    assert_int_equal(run.status, 0);
}

static void expect_refusal(const char *command, const char *input, int status, const char *cause)
{
    Run run = scratch_run(command, input);
    assert_string_equal(run.out, "");
    assert_has(run.err, cause);
    assert_int_equal(run.status, status);
}

TEST(a_draw_that_a_head_start_wins_is_the_whole_point)
{
    expect("papan chances tictactoe --handicap1 2 --time 60000 --all", "1,5,9\n",
           "2=0\t3=0\t4=0\t6=0\t7=0\t8=0\n");
    expect("papan chances tictactoe --handicap1 2 --time 60000", "1,5,2,3\n", "100\t7\tproved\n");
    expect("papan review tictactoe --handicap1 2 --time 60000 1,5 | cut -f6", "", "100\n0\n");
}

TEST(a_proved_chance_is_nothing_half_or_all)
{
    expect("papan chances tictactoe --time 60000", "1,2,5\n1,5,2\n1,4,2,5\n1,4,2,5,3\n",
           "0\t9\tproved\n50\t3\tproved\n100\t3\tproved\n0\t-\tproved\n");
    expect("papan chances tictactoe --time 60000 --all --threads 2", "1,5,9\n1,4,2,5,3\n",
           "2=50\t3=0\t4=50\t6=50\t7=0\t8=50\n-\n");
    expect_refusal("papan chances puzzle", "", 2, "no chances");
}

TEST(where_nothing_is_proved_there_is_an_estimate)
{
    static const char *const POSITIONS[] = {"crazy --rules drop --no-book 4,4",
                                            "congklak --opening together -"};
    for (int i = 0; i < COUNT(POSITIONS); i++) {
        Run run = scratch_run(phrase("papan chances %s --time 20", POSITIONS[i]).text, "");
        assert_has(run.out, "\testimated\n");

        assert_true(number_parse(phrase("%.*s", (int)strcspn(run.out, "\t"), run.out).text, 1, 99,
                                 &(uint64_t){0}));
    }
}

TEST(a_review_takes_moves_as_an_argument_on_standard_input_or_as_a_line_of_a_match)
{
    const char *table = "1 best 50 2 blunder 0 3 best 100\n";
    const char *review = "papan review tictactoe --time 60000";
    const char *fields = "| cut -f1,3,6 | xargs";
    expect(phrase("%s 1 2 5 %s", review, fields).text, "", table);
    expect(phrase("%s %s", review, fields).text, "# mine\r\n1,2\r\n\r\n5\r\n", table);
    expect(phrase("%s %s", review, fields).text, "1\tA\t1,2,5\twon 1\tforfeit\n# score\n", table);
    expect(phrase("%s --position 1,2 5 %s", review, fields).text, "", "1 best 100\n");
    expect(phrase("%s --position 1,2 %s", review, fields).text, "1\tA\t1,2,5\twon 1\n", table);
    expect(phrase("%s --position xo....... %s", review, fields).text, "1\tA\t5\twon 1\n",
           "1 best 100\n");
    expect("papan review puzzle --size 3x3 --position 1,2,3,4,5,6,7,0,8 8 | cut -f3,6", "",
           "best\t-\n");
}

TEST(a_review_says_why_it_has_no_game)
{
    expect_refusal("papan review tictactoe", "", 1, "no moves to review");
    expect_refusal("papan review tictactoe xo./.../...", "", 1, "no moves to review");
    expect_refusal("papan review tictactoe 1,1", "", 1, "taken");
    expect_refusal("papan match tictactoe --level easy | papan review tictactoe", "", 1,
                   "one game");
}

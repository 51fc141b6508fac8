/* The commands that need no terminal, through the real binary. */
#include "support/unit.h"

#include "support/scratch.h"

TEST(show_agrees_with_the_worked_games)
{
    /* One run for each rule set, with its games as a stream. */
    Run run = scratch_run(
        "games=" PROJECT_FILE(
            "tests/data/games.tsv") "; cut -f1 $games | sort -u | while read -r words; do\n"
                                    "  awk -F'\t' -v w=\"$words\" '$1 == w' $games >some\n"
                                    "  cut -f2 some | papan show $words >got; cut -f3,4 some | "
                                    "diff - got && cat got\n"
                                    "done | grep -c -v '^[<>]'",
        "");
    assert_string_equal(run.out, "160\n");
}

TEST(show_gives_the_result_of_a_match_of_fresh_rounds_as_match_does)
{
    Run run = scratch_run(
        "game='congklak --holes 5 --rounds 2 --refill fresh'\n"
        "papan match $game --players easy,easy --games 20 --seed 1 | grep -v '^#' >games\n"
        "awk -F'\t' '{ print $NF }' games >results\n"
        "awk -F'\t' '{ print $(NF - 1) }' games | papan show $game | cut -f2 | diff - results &&\n"
        "sort -u results",
        "");
    assert_string_equal(run.out, "draw\nwon 1\nwon 2\n");
}

TEST(each_command_answers_in_its_fixed_form)
{
    static const char *const CASES[][2] = {
        {"papan --version", "papan " PAPAN_VERSION "\n"},
        {"papan show tictactoe 3 2", ".ox......\tturn 1\n"},
        {"papan show puzzle 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 _",
         "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0\tsolved\n"},
        {"papan perft congklak 4 --rules lap", "1408\n"},
        {"papan perft tictactoe 0 14253", "1\n"},
        {"papan move tictactoe --level medium 1", "7\n"},
        {"papan move crazy --rules drop 1,2,1,2,1", "1\n"},
        {"papan show puzzle --alg ida --the none --v", "papan " PAPAN_VERSION "\n"},
        {"papan move tictactoe 14253", "-\n"},
        {"papan solve tictactoe - | cut -f1", "draw\n"},
        {"papan solve tictactoe 14253 | cut -f1,2", "loss 0\t-\n"},
        {"papan solve crazy --rules drop 1,2,1,2,1,2 | cut -f1,2", "win 1\t1\n"},
        {"papan solve crazy --rules drop 4,4,5,5,3 | cut -f1", "loss 2\n"},
        {"papan solve crazy b4,f7,c1,h6,d3,c3 | cut -f1", "win 5\n"},
        {"papan solve crazy --rules drop --time 1 - | cut -f1,2", "unknown\t-\n"},
        {"papan solve congklak 0,0,0,0,0,0,0,53,0,0,0,4,0,0,2,39:2 | cut -f1", "-10\n"},
        {"papan solve congklak 0,0,0,0,0,0,0,50,0,0,0,0,0,0,0,48 | cut -f1,2", "+2\t-\n"},
        {"for a in bfs dfs ida; do papan solve puzzle --algorithm $a --tables small "
         "1,2,3,4,5,6,7,8,9,10,0,11,13,14,15,12; done | cut -f1,2 | uniq -c | xargs",
         "3 shortest 2 11,12\n"},
        {"papan --lang id show tictactoe 14253", "xxxoo....\twon 1\n"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        Run run = scratch_run(CASES[i][0], "");
        assert_string_equal(run.out, CASES[i][1]);
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
    }
}

TEST(a_mistake_gets_one_line_and_its_exit_status)
{
    static const struct {
        const char *command;
        int status;
        const char *cause;
    } CASES[] = {
        {"papan --frob", 2, "unknown option --frob"},
        {"papan -z", 2, "unknown option -z"},
        {"papan tictactoe -é", 2, "unknown option -é"},
        {"papan tictactoe --name Sari", 2, "ambiguous: it could be --name1, --name2"},
        {"papan --plain=yes", 2, "--plain takes no value"},
        {"papan --vers=2", 2, "--version takes no value"},
        {"papan crazy --ruels drop", 2, "did you mean --rules?"},
        {"papan crazy -rules drop", 2, "did you mean --rules?"},
        {"papan connect4", 2, "try: papan crazy --rules drop --size 7x6"},
        {"papan solve Connect-Four 4453", 2, "try: papan solve crazy --rules drop --size 7x6"},
        {"papan show gomoku", 2, "try: papan show crazy --rules five"},
        {"papan connect 5", 2, "try: papan crazy --rules five"},
        {"papan congkak", 2, "try: papan congklak"},
        {"papan puzzel", 2, "try: papan puzzle"},
        {"papan slove crazy", 2, "try: papan solve"},
        {"papan show puzzle2", 1, "No such file"},
        {"papan chess", 2, "cannot be \"chess\""},
        {"papan solve", 2, "needs a game"},
        {"papan open", 2, "needs a file"},
        {"papan crazy --rules", 2, "needs a value"},
        {"papan crazy --rules gravity", 2, "free, drop, five, edge, eight"},
        {"papan crazy --size 7x6", 2, "drop"},
        {"papan crazy --per-hole 4", 2, "no option"},
        {"papan crazy --players human,hard --level easy", 2, "not both"},
        {"papan crazy --players human", 2, "two seats"},
        {"papan crazy d4", 2, "one word too many"},
        {"papan congklak --per-hole 10", 2, "per-hole"},
        {"papan congklak --rounds 0", 2, "from 1 to 99"},
        {"papan --rules drop", 2, "needs the name of a game"},
        {"papan --theme mauve", 2, "theme cannot be"},
        {"papan perft crazy deep", 2, "needs a depth"},
        {"papan solve puzzle --algorithm guess", 2, "algorithm cannot be"},
        {"papan show tictactoe 5,5", 1, "that cell is taken"},
        {"papan tictactoe --position 5,5", 1, "that cell is taken"},
        {"papan open \"$(printf 'no\\033[2J\\n%%n')\"", 1, "no?[2J %n: No such file"},
        {"papan --version >&-", 1, "cannot be written"},
        {"LANG=id_ID.UTF-8 papan show tictactoe 5,5", 1, "petak itu sudah terisi"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        Run run = scratch_run(CASES[i].command, "");
        assert_has(run.err, CASES[i].cause);
        assert_ptr_equal(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, CASES[i].status);
    }
}

TEST(a_stream_goes_on_past_a_bad_line)
{
    Run run = scratch_run("papan show tictactoe", "\xEF\xBB\xBF"
                                                  "5\r\n\r\n# note\r\n5,5\r\n 1 ; 2");
    assert_string_equal(run.out, "....x....\tturn 2\nerror\nxo.......\tturn 1\n");
    assert_has(run.err, "line 4: move 2 (5)");
    assert_int_equal(run.status, 1);
}

TEST(rows_of_four_join_into_a_board_and_a_short_one_spoils_only_its_own)
{
    Run run = scratch_run("papan show puzzle | cut -f2",
                          "1 2 3 4\n5 6 7\n9 10 11 12\n13 14 15 _\n"
                          "+---+\n1 2 3 4\n5 6 7 8\n---\n9 10 11 12\n13 14 15 _\n1 2 3 4\n"
                          "1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15\n");
    assert_string_equal(run.out, "error\nsolved\nerror\nturn 1\n");
}

TEST(each_answer_is_flushed_before_the_next_question)
{
    Run run = scratch_run("mkfifo back; { echo 5; read -r answer <back; echo \"$answer\" >&2; } | "
                          "papan show tictactoe >back",
                          "");
    assert_string_equal(run.err, "....x....\tturn 2\n");
}

TEST(a_file_is_shown_and_reviewed)
{
    scratch_write("game", "papan 1\ngame: tictactoe\nmoves: 1 2 5 3 4 6 7\n");
    assert_string_equal(scratch_run("papan show game", "").out, "xooxxox..\twon 1\n");
    assert_string_equal(
        scratch_run("papan review game | cut -f1-3 | xargs", "").out,
        "1 1 best 2 2 blunder 3 5 best 4 3 inaccuracy 5 4 inaccuracy 6 6 best 7 7 best\n");
    assert_has(
        scratch_run("papan review game", "").out,
        "5\t4\tinaccuracy\t9\tA slower win. Cell 4 leads to a win in 3 moves, but it misses a move "
        "that completes a line. Better: cell 9 wins at once: it completes a line.\t100\n");

    scratch_write(
        "game",
        "papan 1\ngame: puzzle\nstart: 1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15\nmoves: 14 14 15\n");
    assert_string_equal(scratch_run("papan review game --tables small | cut -f2-4 | xargs", "").out,
                        "14 inaccuracy 15 14 best 14 15 best 15\n");
}

static const char *offered(const char *words)
{
    return scratch_run(phrase("papan --complete %s | xargs", words).text, "").out;
}

TEST(only_words_that_are_accepted_are_offered_to_a_shell)
{
    static const char *const CASES[][2] = {
        {"an", "analyse analyze\n"},
        {"daily ''", "\n"},
        {"match ''", "tictactoe crazy congklak\n"},
        {"open ''", ":files\n"},
        {"show tictactoe ''", "\n"},
        {"puzzle --size ''", "3x3 4x4 5x5\n"},
        {"crazy --opening ''", "usual even\n"},
        {"crazy --size ''", "8x8\n"},
        {"crazy --rules drop --size 7x", "7x6 7x8 7x7 7x5 7x4\n"},
        {"congklak --rules kalah --opening ''", "usual\n"},
        {"puzzle --level m", "medium master\n"},
        {"match crazy --players easy,h", "easy,hard\n"},
        {"tournament crazy medium m", "master\n"},
        {"crazy --allow1 tips,u", "tips,undo\n"},
        {"history -", "--lang --help --version\n"},
        {"solve puzzle --a", "--algorithm --all\n"},
        {"solve crazy --a", "--all\n"},
        {"tictactoe --name1 ''", "\n"},
    };
    for (int i = 0; i < COUNT(CASES); i++)
        assert_string_equal(offered(CASES[i][0]), CASES[i][1]);
}

TEST(the_manual_covers_the_help)
{
    Run run = scratch_run("cd project; sh tests/cli/documented.sh", "");
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 0);
}

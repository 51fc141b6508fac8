/* `papan match` and `papan history`, through the real binary. */
#include "support/unit.h"

#include "support/scratch.h"

static const char *output(const char *command)
{
    Run run = scratch_run(command, "");
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

TEST(every_line_of_a_match_replays_to_its_status)
{
    static const char *const GAMES[] = {"tictactoe", "crazy --opening even",
                                        "crazy --rules drop --size 7x6 --opening even",
                                        "congklak --opening together"};
    for (int i = 0; i < COUNT(GAMES); i++) {
        Phrase command =
            phrase("papan match %s --players easy,medium --games 6 | grep -v '^#' >games; "
                   "cut -f3 games | papan show %s | cut -f2 >shown; cut -f4 games | diff - shown; "
                   "cut -f1,2 games | xargs",
                   GAMES[i], GAMES[i]);
        assert_string_equal(output(command.text), "1 A 2 B 3 A 4 B 5 A 6 B\n");
    }
    assert_int_equal(scratch_count(".local/*/papan/*"), 0);
}

TEST(the_summary_adds_up_the_lines)
{
    Phrase counted = phrase(
        "%s", output("papan match congklak --players medium,easy --games 41 --seed 3 >games; "
                     "awk -F'\t' '/^[0-9]/ { if ($4 == \"draw\") d++; else if (($2 == \"A\") == "
                     "($4 == \"won 1\")) w++; else l++ }"
                     " END { printf \"A (medium) against B (easy): won %d, lost %d, drew %d;\", w, "
                     "l, d }' games"));
    assert_has(scratch_read("games"), counted.text);
    assert_has(scratch_read("games"), "# rating gap, A minus B: +");
}

TEST(threads_change_nothing_and_a_pair_shares_its_opening)
{
    assert_string_equal(output("m='papan match crazy --opening even --games 30 --seed 1'; $m >one; "
                               "$m --threads 3 | diff one -; "
                               "grep -v '^#' one | cut -f3 >moves; cut -c1-8 moves | uniq -c | awk "
                               "'$1 % 2' | wc -l | xargs; sort -u moves | wc -l | xargs"),
                        "0\n30\n");
}

TEST(the_names_of_a_match_go_in_its_summary)
{
    const char *summary = output("papan match tictactoe --name1 Ani --name2 Budi | grep '^#'");
    assert_has(summary, "# Ani (medium) against Budi (medium): ");
    assert_has(summary, "# rating gap, Ani minus Budi: ");
}

TEST(every_game_starts_from_the_position_and_a_finished_one_is_refused)
{
    assert_string_equal(output("papan match tictactoe --position 5,2 --level master | "
                               "grep -v '^#' | cut -c1-8,18-"),
                        "1\tA\t5,2,\twon 1\n2\tB\t5,2,\twon 1\n");
    assert_string_equal(output("papan tournament tictactoe --position xx.oo.... hard master | "
                               "grep -v '^#'"),
                        "1\thard\tmaster\t3\twon 1\n2\tmaster\thard\t3\twon 1\n");
    assert_int_equal(scratch_run("papan match tictactoe --position 14253", "").status, 1);
}

TEST(in_a_tournament_every_pair_plays_and_a_broken_bot_stops_nothing)
{
    const char *command = "papan tournament tictactoe --seed 1 'Éva=papan move tictactoe' "
                          "broken=true master --time 20000";
    Phrase alone = phrase("%s", output(command));
    assert_string_equal(output(phrase("%s --threads 3 | grep '^#'", command).text),
                        strchr(alone.text, '#'));
    assert_has(alone.text, "\n2\tbroken\tÉva\t-\twon 2\tmissing");
    assert_has(alone.text, "\n4\tmaster\tÉva\t");
    assert_has(alone.text, "\n6\tmaster\tbroken\t");
    assert_has(alone.text, "#    entrant    1    2    3  points  rating  95% interval\n"
                           "#  1 Éva        -  1.0  2.0     3.0    1627  ");
    assert_has(alone.text, "#  3 broken   0.0  0.0    -     0.0    1246  ");
}

TEST(few_open_files_cost_threads_and_never_a_game)
{
    const char *match = "papan match tictactoe --games 8 --threads 8 --time 20000 "
                        "--bot1 'papan move tictactoe' --bot2 'papan move tictactoe'";
    assert_has(output(phrase("ulimit -n 40; %s", match).text), "won 0, lost 0, drew 8");
    Run starved = scratch_run(phrase("ulimit -n 10; %s", match).text, "");
    assert_int_equal(starved.status, 1);
    assert_has(starved.err, "a bot could not be started: Too many open files");
    assert_null(strstr(starved.out, "won"));
}

TEST(a_match_stops_when_nobody_reads_it)
{
    assert_string_equal(scratch_run("trap '' PIPE; papan match tictactoe --games 200000000 "
                                    "--threads 2 | head -n 1 | cut -f1",
                                    "")
                            .out,
                        "1\n");
}

TEST(adaptive_finds_the_strength_of_easy)
{
    const char *halves = output(
        "papan match congklak --opening together --players easy,adaptive --games 110 --seed 1 | "
        "awk -F'\t' '/^[0-9]/ && $1 > 10 { p += $4 == \"draw\" ? 1 : 2 * (($2 == \"A\") == ($4 == "
        "\"won 1\")) }"
        " END { print (p >= 80 && p <= 120 ? \"even\" : p) }'");
    assert_string_equal(halves, "even\n");
}

TEST(a_match_that_cannot_be_played_is_bad_usage)
{
    static const char *const CASES[][2] = {
        {"match puzzle", "a match needs two"},
        {"match crazy --players human,easy", "between levels"},
        {"match crazy --games 0", "games must be a number"},
        {"match crazy --threads 257", "threads must be a number"},
        {"match crazy --starter random", "goes only with"},
        {"tournament crazy easy", "from 2 to 64 entrants"},
        {"tournament crazy easy Easy", "\"easy\" is given twice"},
        {"tournament crazy easy ./bot", "NAME=COMMAND"},
        {"tournament crazy easy hard --players easy,hard", "goes only with"},
        {"tournament congklak --opening together easy a=true", "cannot play the race"},
        {"tournament puzzle easy hard", "needs two"},
        {"perft tictactoe 2 --name1 Bob", "--name1 goes only with"},
        {"solve tictactoe - --theme dark", "--theme goes only with"},
        {"move tictactoe - --s 1", "ambiguous"},
        {"match", "needs a game"},
        {"show crazy --games 2 -", "goes only with"},
        {"history crazy", "one word too many"},
        {"puzzle --level adaptive", "level cannot be"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        Run run = scratch_run(phrase("papan %s", CASES[i][0]).text, "");
        assert_has(run.err, CASES[i][1]);
        assert_int_equal(run.status, 2);
    }
}

#define HEADER                                                                                     \
    "date\tgame\toptions\tplayer1\tname1\tplayer2\tname2\tresult\tmoves\tseconds\taided\tfile\ten" \
    "ding\tms\n"
#define GAMES ".local/share/papan/games/"

TEST(the_history_is_exported_oldest_first)
{
    assert_string_equal(output("papan history"), HEADER);
    scratch_write(GAMES "b.papan",
                  "papan 1\ngame: crazy\nrules: drop\nplayers: hard, human\nname2: Ani\n"
                  "moves: 1,2,1,2,1,2,1\nclock-ms: 61500\nplayed-at: 2026-01-02T03:04:05Z\n");
    scratch_write(
        GAMES "a.papan",
        "papan 1\ngame: tictactoe\nmoves: 5\nhints: 1\nplayed-at: 2026-02-01T00:00:00Z\n");
    assert_string_equal(
        output("papan history"), HEADER
        "2026-01-02T03:04:05Z\tcrazy\trules:drop size:8x8 opening:usual\thard\t\thuman\tAni\twon "
        "1\t7\t61\tno\tb.papan\tplayed\t61500\n"
        "2026-02-01T00:00:00Z\ttictactoe\t\thuman\t\tmedium\t\tunfinished\t1\t0\tyes\ta."
        "papan\t\t0\n");

    scratch_write(GAMES "c.papan", "nonsense");
    Run run = scratch_run("papan history", "");
    assert_int_equal(run.status, 1);
    assert_has(run.out, "a.papan");
    assert_has(run.err, "1 file in the history cannot be read");
}

TEST(no_name_can_be_taken_for_a_formula)
{
    static const char *const NAMES[][2] = {
        {"=1+1", "'=1+1"},
        {"+62", "'+62"},
        {"-x", "'-x"},
        {"@ani", "'@ani"},
        {"\"=1\"", "'\"=1\""},
        {"＝1", "'＝1"},
        {"a, =1;@b", "a, '=1;'@b"},
        {"a\t=1", "a =1"},
        {"Jo-Ann O'Hara", "Jo-Ann O'Hara"},
        {"\u200B=1", "\u200B'=1"},
        {"\u2003\u2060+1", "\u2003\u2060'+1"},
        {"a;\u3000@b", "a;\u3000'@b"},
    };
    for (int i = 0; i < COUNT(NAMES); i++) {
        scratch_write(GAMES "a.papan",
                      phrase("papan 1\ngame: tictactoe\nname1: %s\nmoves: 5\n", NAMES[i][0]).text);
        assert_string_equal(output("papan history | cut -f5 | tail -n 1"),
                            phrase("%s\n", NAMES[i][1]).text);
    }
}

/* Plain mode, through the real binary. */
#include "support/unit.h"

#include "support/scratch.h"
#include "terminal/steps.h"

static const char *converse(const char *command, const char *lines)
{
    Run run = scratch_run(command, lines);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_lacks(run.out, "\033");
    return run.out;
}

TEST(a_whole_game_is_told_in_words_and_a_pipe_stores_nothing)
{
    const char *told =
        converse("papan tictactoe", "1\n1\nxyzzy\n9\n3\nundo\nredo\nhint\nhint\n2\nreview\n");
    assert_has(told, "Computer played 7, bottom left.");
    assert_has(told, "That cell is taken.");
    assert_has(told, "\"xyzzy\" is neither one move nor a command");
    assert_has(told, "Undone.");
    assert_has(told, "Tip: ");
    assert_has(told, "Top row: X, 2, ");
    assert_has(told, "Move 2, Computer: blunder.");
    assert_int_equal(scratch_count(".local"), 0);
}

TEST(a_review_before_the_end_counts_as_a_hint)
{
    assert_has(converse("papan tictactoe", "review\n1\nreview\nsave game\n"),
               "no moves to review yet");
    assert_has(scratch_read("game"), "aids1: analysis");
}

TEST(computers_play_every_two_player_game_to_its_end)
{
    static const char *const GAMES[] = {"tictactoe", "crazy", "crazy --rules drop",
                                        "congklak --rounds 3 --per-hole 4"};
    for (int i = 0; i < COUNT(GAMES); i++)
        assert_has(converse(phrase("papan %s --players easy,medium --seed 1", GAMES[i]).text, ""),
                   "Type new, review or quit.");
}

TEST(the_puzzle_is_solved_by_typing_tiles)
{
    const char *told =
        converse("papan puzzle --tables small --position 1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15",
                 "1\nsolve\ngrid\n10\n10\n14\n15\nnew\nresign\n");
    assert_has(told, "the shortest way: 2 moves.\n14,15\n");
    assert_has(told, "Tile 10 slid down.");
    assert_has(told, "Solved in 4 moves");
    assert_has(told, "The shortest way takes 2 moves.");
    assert_has(told, "You gave up");
}

TEST(without_a_game_it_asks_for_one)
{
    const char *told = converse("papan", "chess\n3\nhelp\nrules\nboard\nquit\nA\n");
    assert_has(told, "cannot be \"chess\"");
    assert_has(told, "save FILE: ");
    assert_has(told, "The last seed decides");
    assert_lacks(told, "You sowed");
}

TEST(the_help_lists_only_the_commands_that_the_game_has)
{
    const char *told = converse("papan tictactoe", "help\nsplits\n");
    assert_lacks(told, "splits: ");
    assert_has(told, "only for a puzzle");
    told = converse("papan puzzle", "help\n");
    assert_has(told, "splits: ");
}

TEST(a_lesson_and_the_glossary_are_told_in_lines)
{
    const char *told = converse("papan learn tictactoe --topic fork",
                                "word Fork\nnext\nskip\nsolution\nnext\nlearn zz\nlessons\n");
    assert_has(told, "Marked: cell 7");
    assert_has(told, "fork: One move that makes two threats.");
    assert_has(told, "The bottom left corner makes two threats");
    assert_has(told, "That is the solution. The key was cell");
    assert_has(told, "Drill 2 of 5.");
    assert_has(told, "its topics are: win, block, fork");
    assert_has(told, "3, fork: The fork");
}

TEST(the_lesson_that_a_review_points_to_is_for_whoever_made_the_mistake)
{
    Terminal *terminal = start(
        "exec papan tictactoe --players human,human --name1 Ani --name2 Budi --plain", "Turn 1");
    step(terminal, "1\n4\n2\n5\n3\nreview\n", "Try these again");
    step(terminal, "learn 5\n", "Budi plays X");
    terminal_free(terminal);
}

TEST(a_typed_board_brings_the_seeds_that_are_usual_for_its_size)
{
    converse("papan congklak --players human,human --position 5,5,5,5,5,0,5,5,5,5,5,0:1",
             "save game\n");
    assert_has(scratch_read("game"), "per-hole: 5\n");
}

TEST(closing_an_analysis_that_was_opened_from_the_menu_returns_there)
{
    Terminal *terminal = start("exec papan analyse tictactoe --plain", "Turn 1");
    step(terminal, "5\n", "Turn 2");
    terminal_type(terminal, "quit\n");
    assert_int_equal(terminal_finish(terminal), 0);
    terminal_free(terminal);
    terminal = start("exec papan --plain", "help");
    step(terminal, "analyses\nopen 1\n", "Turn 2");
    step(terminal, "close\ncongklak\n", "The levels:");
    terminal_free(terminal);
}

TEST(a_warning_weighs_a_carry_against_a_shot)
{
    const char *command = "papan congklak --rules dakon --players human,human --warnings "
                          "--position 1,0,0,0,0,0,3,22,14,0,15,0,0,9,0,34:1";
    assert_lacks(converse(command, "G\n"), "Look again");
    assert_has(converse(command, "A\n"), "it misses a carry of 31 seeds");
}

TEST(save_asks_before_it_replaces_another_file)
{
    scratch_write("taken", "mine");
    const char *told =
        converse("papan crazy --players human,human",
                 "d4\nsave\nsave taken\nno\nsave my game\ne5\nsave no/where\nsave my game\n");
    assert_has(told, "taken exists.");
    assert_has(told, "Not saved. no/where: No such file");
    assert_string_equal(scratch_read("taken"), "mine");
    assert_has(converse("papan open 'my game'", "save taken\nyes\n"), "O (Player 2): e5.");
    assert_has(scratch_read("taken"), "moves: d4, e5\n");
}

TEST(a_script_learns_that_its_save_failed)
{
    scratch_write("taken", "mine");
    assert_int_equal(scratch_run("papan tictactoe", "save no/where\n").status, 1);
    assert_int_equal(scratch_run("papan tictactoe", "save taken\nquit\n").status, 1);
}

TEST(a_damaged_line_of_the_challenges_file_is_told_once)
{
    scratch_write(".local/share/papan/challenges", "challenge;7;daily;.\n");
    Run run = scratch_run("papan daily --share", "");
    assert_has(run.out, ": 0 of ");
    assert_has(run.err, "1 line of the challenges' file cannot be read");

    assert_string_equal(scratch_run("papan daily --share", "").err, "");

    scratch_run("printf 'effort 7 do' >>.local/share/papan/challenges", "");
    Terminal *terminal = terminal_start("papan train tictactoe --plain", 80, 40);
    assert_has(terminal_await(terminal, "> "), "1 line of the challenges' file cannot be read");
    terminal_free(terminal);
}

TEST(a_terminal_that_cannot_move_its_cursor_gets_plain_mode_and_autosave)
{
    static const char *const COMMANDS[] = {
        "TERM=dumb papan tictactoe", "env -u TERM papan tictactoe", "papan tictactoe --plain"};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        Terminal *terminal = terminal_start(COMMANDS[i], 80, 40);
        assert_has(terminal_await(terminal, "> "), i == 0 ? "Turn 1" : "Turn 3");
        terminal_type(terminal, i == 0 ? "5\nquit\n" : "\004");
        assert_int_equal(terminal_finish(terminal), 0);
        assert_lacks(terminal->log, "\033");
        terminal_free(terminal);
    }
}

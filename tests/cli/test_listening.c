/* Plain mode at a terminal, as somebody with a screen reader has it. */
#include "support/unit.h"

#include <stdlib.h>

#include "support/scratch.h"
#include "support/terminal.h"

/* All that is said in answer to the lines. It is good until the next call. */
static const char *hear(const char *arguments, const char *lines)
{
    static char heard[TERMINAL_LOG_MAX];
    Terminal *terminal = terminal_start(phrase("papan %s --plain", arguments).text, 200, 50);
    terminal_await(terminal, "> ");
    terminal_type(terminal, phrase("%squit\n", lines).text);
    assert_int_equal(terminal_finish(terminal), 0);
    memcpy(heard, terminal->log, sizeof heard);
    terminal_free(terminal);
    return heard;
}

TEST(a_move_is_told_with_what_it_changed_and_without_the_board)
{
    const char *heard =
        hear("crazy --rules drop --size 7x6 --players human,human", "1\n1\n2\n2\n3\n4\n");
    assert_has(heard, "Player 1 plays X. Player 2 plays O.");
    assert_has(heard, "column 3, row 1.\r\nX threatens to win at column 4 row 1.");
    assert_has(heard, "column 4, row 1.\r\nThat blocks X.");
    assert_lacks(heard, "from the bottom");
}

TEST(the_whole_board_comes_on_request_or_by_a_setting)
{
    const char *game = "crazy --rules drop --players human,human";
    assert_has(hear(game, "4\nboard\n"), "Column 4, from the bottom: X.");
    hear(game, "settings plain-board on\n");
    assert_has(hear(game, "5\n"), "Column 5, from the bottom: X.");
}

TEST(the_symbol_and_the_winning_line_are_named)
{
    assert_has(hear("tictactoe --players easy,human", ""), "You play O. Computer plays X.");
    assert_has(hear("tictactoe --players human,human", "1\n2\n5\n3\n9\n"),
               "The winning line of X: cell 1, cell 5, cell 9.");
}

TEST(a_pipe_gets_the_board_after_every_move_and_the_notation)
{
    scratch_write(".config/papan/config", "tictactoe-keys: number-pad\n");
    Run run = scratch_run("papan tictactoe --players human,human", "7\n");
    assert_has(run.out, "Player 1 played 7, bottom left.\nTop row: 1, 2, 3.\n");
    assert_lacks(run.out, "plays X");
}

TEST(the_number_pad_names_the_cells)
{
    scratch_write(".config/papan/config", "tictactoe-keys: number-pad\n");
    const char *heard = hear("tictactoe --players human,human", "7\ncell 1\n8\nrow 1\nthreats\n");
    assert_has(heard, "Player 1 played cell 7, top left.");
    assert_has(heard, "Player 2 played cell 1, bottom left.");
    assert_has(heard, "Top row: X, X, cell 9.");
    assert_has(heard, "X threatens to win at cell 9.");
}

TEST(a_position_is_typed_on_the_number_pad_too)
{
    scratch_write(".config/papan/config", "tictactoe-keys: number-pad\n");
    assert_has(hear("tictactoe --players human,human", "position 7,8\n"), "Top row: X, O, cell 9.");
}

TEST(the_lines_of_an_analysis_have_no_bare_numbers)
{
    assert_has(hear("analyse crazy --rules drop --time 1", "4\nundo\n3\nlines\n"),
               "Move 1: column 3. Also tried: column 4.");
}

TEST(a_setting_by_its_name_alone_is_told_and_not_changed)
{
    scratch_write(".config/papan/config", "tictactoe-name1: Ani\n");
    const char *heard =
        hear("", "settings tictactoe-name1\nsettings speed\nsettings crazy-rules\n");
    assert_has(heard, "tictactoe-name1: Ani.");
    assert_has(heard, "speed: normal (off, fast, normal, slow).");
    assert_has(heard, " (free, drop, ");
    assert_string_equal(scratch_read(".config/papan/config"), "tictactoe-name1: Ani\n");
}

TEST(every_game_answers_the_questions)
{
    static const struct {
        const char *game, *question, *answer;
    } ASKED[] = {
        {"tictactoe --position 1,5", "column 2", "Middle column: cell 2, O, cell 8."},
        {"tictactoe --position 1,5", "row 4", "Give a row from 1 to 3."},
        {"tictactoe --position 1,5", "threats", "There are no threats."},
        {"crazy --position d4,e4", "row 4", "Row 4: d4 X, e4 O."},
        {"crazy --position d4,e4", "column E", "Column e: e4 O."},
        {"crazy --rules drop --position 4,4", "column 4", "Column 4: row 1 X, row 2 O."},
        {"crazy --rules drop --position 4,4", "row 3", "Row 3: empty."},
        {"crazy --rules drop --position 4,5", "moves", "Move 2: Computer, column 5."},
        {"crazy --rules drop --position 1,1,3,2,8,2,8,3", "threats",
         "O would win at column 4 row 2, which cannot be played yet."},
        {"congklak --rules kalah --position A,F", "column a", "Column A: You 0, Computer 4."},
        {"congklak --rules kalah --position A,F", "threats", "5 seeds from hole A of row 1"},
        {"congklak --position A", "score", "Seeds banked: You 1, Computer 0."},
        {"congklak --position A", "last", "You, now: A 0, B 8, C 8, D 8, E 8, F 8, G 8, store 1."},
        {"puzzle --position 1,2,3,4,5,6,0,7,8", "column 1", "Column 1: 1, 4, blank."},
        {"puzzle --position 1,2,3,4,5,6,0,7,8", "moves", "tile 7"},
    };
    for (int i = 0; i < COUNT(ASKED); i++) {
        Run run = scratch_run(phrase("papan %s", ASKED[i].game).text,
                              phrase("%s\n", ASKED[i].question).text);
        assert_has(run.out, ASKED[i].answer);
    }
}

TEST(no_question_tells_a_secret_choice)
{
    const char *questions = "last\nmoves\nthreats\nscore\nrow 1\ncolumn a\nboard\n";
    const char *command = "papan congklak --opening together --players human,human";
    Run first = scratch_run(command, phrase("A\n%s", questions).text);
    assert_has(first.out, "chose a hole, in secret");
    char *answers = strdup(first.out);
    assert_string_equal(scratch_run(command, phrase("D\n%s", questions).text).out, answers);
    free(answers);
}

TEST(the_puzzle_takes_several_moves_on_a_line)
{
    const char *game = "puzzle --position 1,2,3,0,5,6,4,7,8";
    assert_has(hear(game, "4 7,left\n"), "Solved in 3 moves");
    const char *heard = hear(game, "4 3 7 8\nscore\n");
    assert_has(heard, "Not played: 7 8.");
    assert_has(heard, "1 move so far.");
    assert_has(hear(game, "4 7 oops\nscore\n"), "0 moves so far.");
}

TEST(the_menu_reaches_the_level_the_history_and_the_settings)
{
    const char *heard = hear("", "1\nhard\n5\nresign\nmenu\nhistory\nsettings\nopen 1\n");
    assert_has(heard, "Computer (hard)");
    assert_has(heard, "There are 1.");
    assert_has(heard, "tictactoe-keys: reading.");
    assert_has(strstr(heard, "tictactoe-keys"), "resigned");
    assert_has(hear("", "tictactoe\nfriend\n"), "It is hard now.");
    assert_has(hear("", "level easy\ncongklak\n"), "Computer (easy)");
    assert_has(hear("", "crazy easy\nlevel master\n"), "Computer (master)");
}

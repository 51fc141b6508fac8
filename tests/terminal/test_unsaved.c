/* What becomes of a move that could not be saved, however the program is then left. */
#include <signal.h>
#include <stdio.h>

#include "steps.h"

#define OBSTACLE ".local/state/papan"
#define INTERRUPT "\003"

static const char *const FRONT_ENDS[] = {"", "--plain"};

/* A file lies where the autosave's folder belongs. */
static Terminal *play_unsaved_move(const char *front_end)
{
    scratch_run("rm -rf .local", "");
    scratch_write(OBSTACLE, "");
    Terminal *terminal = start(
        phrase("exec papan tictactoe --players human,human %s", front_end).text, "cannot be saved");
    step(terminal, *front_end ? "5\n" : "5", "Turn 2");
    if (*front_end)
        expect(terminal, ">  "); /* the empty prompt */
    return terminal;
}

TEST(plain_mode_saves_it_while_it_waits_for_a_line)
{
    Terminal *terminal = play_unsaved_move("--plain");
    assert_int_equal(remove(OBSTACLE), 0);
    expect(terminal, "Everything is saved now.");
    assert_has(scratch_read(AUTOSAVE("tictactoe")), "moves: 5\n");
    terminal_type(terminal, "quit\n");
    assert_int_equal(terminal_finish(terminal), 0);
    terminal_free(terminal);
}

TEST(a_closed_window_and_an_interrupt_save_it_if_there_is_room)
{
    for (int i = 0; i < 2 * COUNT(FRONT_ENDS); i++) {
        Terminal *terminal = play_unsaved_move(FRONT_ENDS[i / 2]);
        assert_int_equal(remove(OBSTACLE), 0);
        if (i % 2 == 0)
            terminal_hang_up(terminal);
        else
            terminal_type(terminal, INTERRUPT);
        assert_int_not_equal(terminal_finish(terminal), -1);
        terminal_free(terminal);
        assert_has(scratch_read(AUTOSAVE("tictactoe")), "moves: 5\n");
    }
}

TEST(an_interrupt_says_what_is_lost_if_there_is_none)
{
    for (int i = 0; i < COUNT(FRONT_ENDS); i++) {
        Terminal *terminal = play_unsaved_move(FRONT_ENDS[i]);
        step(terminal, INTERRUPT, "not everything could be saved");
        assert_int_equal(terminal_finish(terminal), 128 + SIGINT);
        terminal_free(terminal);
    }
}

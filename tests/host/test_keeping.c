/* Nothing is lost to a full disk, to a second window, or to the next analysis. */
#include "terminal/steps.h"

#include <signal.h>
#include <sys/resource.h>

#include "store/attempts.h"
#include "store/settings.h"
#include "support/hosting.h"
#include "support/samples.h"

#define GAMES ".local/share/papan/games/"
#define ANALYSES ".local/state/papan/analysis/"
#define CHALLENGES ".local/share/papan/challenges"
#define FRIENDS "tictactoe players=human,human"

/* No file can then grow past that size. */
static void limit_disk(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes == RLIM_INFINITY ? limit.rlim_max : bytes;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static const char *lines_in(const char *files)
{
    return scratch_run(phrase("grep -h ^moves: %s | sort", files).text, "").out;
}

static Host *analyse(Host *beside, const char *start, const char *moves)
{
    Host *board = host_open_analysis(beside, sample_play("tictactoe", start));
    hosting_play(board, moves);
    return board;
}

TEST(all_that_failed_on_a_full_disk_is_saved_once_there_is_room)
{
    Host *host = hosting_open();
    Settings before = settings_defaults();
    Settings after = before;
    Series series = series_new(SERIES_DAILY);
    Phrase why;
    settings_set(&after, "speed", "slow", &why);

    limit_disk(5);
    hosting_begin(host, FRIENDS, "14253");
    hosting_try(host, ACTION_REMATCH);
    hosting_play(host, "9");
    host_close(analyse(host, "", "51"));
    Host *trainer = host_open_beside(host);
    host_begin_series(trainer, &series, &why);
    hosting_try(trainer, ACTION_SHOW_SOLUTION);
    host_close(trainer);
    settings_store(host_folders(host), &before, &after, &why);
    bool saved_while_full = host_save_all(host, &why);
    Attempts meanwhile = attempts_load(host_folders(host));
    hosting_run(host, 1000);
    limit_disk(RLIM_INFINITY);

    assert_false(saved_while_full);
    assert_int_equal(daily_set(&meanwhile, "", series.day).played, 1);
    attempts_free(&meanwhile);
    assert_string_equal(scratch_read(CHALLENGES), "");
    hosting_run(host, host_deadline(host));
    assert_has(host_take_notice(host).text, "Everything is saved now.");
    assert_string_equal(lines_in(GAMES "*"), "moves: 1, 4, 2, 5, 3\n");
    assert_string_equal(lines_in(AUTOSAVE("tictactoe")), "moves: 9\n");
    assert_string_equal(lines_in(ANALYSES "*"), "moves: 5, 1\n");
    assert_has(scratch_read(CHALLENGES), "\tgiven-up\t");
    assert_string_equal(scratch_read(".config/papan/config"), "speed: slow\n");
    host_close(host);
}

TEST(a_game_that_was_left_unsaved_for_another_resumes_where_it_was)
{
    Host *host = hosting_open();
    hosting_begin(host, FRIENDS, "1");
    limit_disk(5);
    hosting_play(host, "42");
    hosting_begin(host, "congklak", "");
    bool resumed = host_resume(host, catalog_game(0));
    limit_disk(RLIM_INFINITY);

    assert_true(resumed);
    assert_string_equal(hosting_line(host_play(host)).text, "1,4,2");
    host_close(host);
    assert_string_equal(lines_in(AUTOSAVE("tictactoe") " " GAMES "*"), "moves: 1, 4, 2\n");
}

TEST(a_write_waits_while_another_window_holds_the_lock)
{
    Host *host = hosting_open();
    Lock lock;
    Phrase why;
    hosting_begin(host, FRIENDS, "1");
    assert_true(folders_lock(host_folders(host), &lock));
    hosting_play(host, "5");
    assert_has(host_take_notice(host).text, "another window");
    assert_string_equal(lines_in(AUTOSAVE("tictactoe")), "moves: 1\n");
    folders_unlock(lock);
    assert_true(host_save_all(host, &why));
    assert_string_equal(lines_in(AUTOSAVE("tictactoe")), "moves: 1, 5\n");
    host_close(host);
}

TEST(quitting_with_something_unsaved_asks_and_then_exits_with_1)
{
    static const char *const WAYS[][5] = {{"", "5", "q", "n", "qy"},
                                          {"--plain", "5\n", "quit\n", "no\n", "quit\nyes\n"}};
    scratch_write(".local/state", "not a folder");
    for (int i = 0; i < COUNT(WAYS); i++) {
        Phrase command = phrase("exec papan tictactoe --players human,human %s", WAYS[i][0]);
        Terminal *terminal = start(command.text, "cannot be saved");
        step(terminal, WAYS[i][1], "Turn 2");
        step(terminal, WAYS[i][2], "Not everything is saved");
        terminal_type(terminal, WAYS[i][3]);
        terminal_type(terminal, WAYS[i][4]);
        assert_int_equal(terminal_finish(terminal), 1);
        terminal_free(terminal);
    }
    Terminal *terminal = start("exec papan tictactoe --players human,human", "cannot be saved");
    step(terminal, "5", "Turn 2");
    scratch_run("rm .local/state", "");
    quit(terminal);
    assert_string_equal(lines_in(AUTOSAVE("tictactoe")), "moves: 5\n");
}

TEST(every_analysis_with_a_move_of_its_own_is_kept)
{
    Host *host = hosting_open();
    Host *board = analyse(host, "", "51");
    host_begin_analysis(board, sample_play("tictactoe", "9"));
    hosting_play(board, "8");
    host_close(board);
    host_close(analyse(host, "12", ""));
    board = analyse(host, "", "7");
    hosting_try(board, ACTION_DELETE);
    host_close(board);
    assert_string_equal(lines_in(ANALYSES "*"), "moves: 5, 1\nmoves: 9, 8\n");
    host_close(host);
}

TEST(an_analysis_goes_on_in_its_file_unless_another_window_has_changed_that)
{
    Host *windows[] = {hosting_open(), hosting_open()};
    Phrase why;
    host_close(analyse(windows[0], "", "5"));
    History kept = history_load_analyses(host_folders(windows[0]));
    Host *first = host_resume_analysis(windows[0], kept.entries[0], &why);
    Host *second = host_resume_analysis(windows[1], kept.entries[0], &why);
    hosting_play(first, "1");
    assert_string_equal(lines_in(ANALYSES "*"), "moves: 5, 1\n");
    hosting_play(second, "23");
    assert_has(host_take_notice(second).text, "Both are kept");
    hosting_play(first, "9");
    assert_string_equal(lines_in(ANALYSES "*"), "moves: 5, 1, 9\nmoves: 5, 2, 3\n");
    history_free(&kept);
    host_close(first);
    host_close(second);
    host_close(windows[0]);
    host_close(windows[1]);
}

TEST(plain_mode_asks_before_a_save_or_a_deletion_loses_anything)
{
    static const char GAME[] = "papan 1\ngame: tictactoe\nplayers: human, human\nmoves: 5, 1\n";
    static const char *const LOSSES[][2] = {
        {"analyse g --time 1", "2\nsave g\n"},
        {"open g", "analyse\n2\nsave g\n"},
        {"open g", "new\nsave g\n"},
    };
    for (int i = 0; i < COUNT(LOSSES); i++) {
        scratch_write("g", GAME);
        assert_has(scratch_run(phrase("papan %s", LOSSES[i][0]).text, LOSSES[i][1]).out,
                   "g exists");
        assert_string_equal(scratch_read("g"), GAME);
    }

    Terminal *first = start("exec papan open g --plain", "> ");
    assert_has(scratch_run("papan open g", "9\nsave g\n").out, "Saved as g.");
    step(first, "2\nsave g\n", "g exists");
    assert_has(scratch_read("g"), "moves: 5, 1, 9\n");
    terminal_free(first);

    const char *told = scratch_run("papan analyse tictactoe --time 1 5,1",
                                   "goto 1\ndelete\nno\nsave a\ndelete\nyes\nsave b\n")
                           .out;
    assert_has(told, "all that follows it? Type yes or no.");
    assert_string_equal(lines_in("a b"), "moves:\nmoves: 5\n");
}

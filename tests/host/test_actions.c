/* The tables of actions, and the manual page against them. `make snapshots` rewrites its lists. */
#include "support/unit.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "support/hosting.h"
#include "support/samples.h"
#include "support/scratch.h"

#define MANUAL PROJECT_FILE("assets/papan.6")
#define LISTS_BEGIN ".\\\" From the tables of actions: see tests/host/test_actions.c\n"
#define LISTS_END ".\\\" End of the actions\n"

static ActionList actions_of_game(void)
{
    Host *host = hosting_open();
    hosting_begin(host, "tictactoe", "");
    ActionList list = host_actions(host);
    host_close(host);
    return list;
}

static ActionList actions_of_analysis(void)
{
    Host *host = hosting_open();
    host_begin_analysis(host, sample_play("tictactoe", ""));
    ActionList list = host_actions(host);
    host_close(host);
    return list;
}

static ActionList actions_of_series(SeriesKind kind, bool past_drills)
{
    Host *host = hosting_open();
    Series series = series_new(kind);
    Phrase why;
    assert_true(host_begin_series(host, &series, &why));
    if (past_drills)
        hosting_try(host, ACTION_TO_END);
    while (past_drills && hosting_try(host, ACTION_SHOW_SOLUTION))
        hosting_try(host, ACTION_NEXT_CHALLENGE);
    ActionList list = host_actions(host);
    host_close(host);
    return list;
}

static ActionList actions_of_challenge(void)
{
    return actions_of_series(SERIES_DAILY, false);
}

static ActionList actions_of_page(void)
{
    return actions_of_series(SERIES_LESSON, false);
}

static ActionList actions_of_playing_out(void)
{
    return actions_of_series(SERIES_LESSON, true);
}

static const struct {
    const char *heading;
    ActionList (*actions)(void);
} PURPOSES[] = {
    {"In a game", actions_of_game},
    {"On the analysis board", actions_of_analysis},
    {"In a challenge", actions_of_challenge},
    {"On a page of a lesson", actions_of_page},
    {"At the end of a lesson", actions_of_playing_out},
};

static void print_row(FILE *out, const ActionRow *row)
{
    Phrase names = {""};
    for (int i = 0; i < ACTION_NAMES_MAX && row->keys[i]; i++)
        phrase_join(&names, " , ", phrase("Ic \\&%s", row->keys[i]).text);
    phrase_join(&names, " , ", row->words[0] ? phrase("Cm %s", row->words[0]).text : "");
    phrase_join(&names, " ", row->argument ? phrase("Ar %s", row->argument).text : "");
    if (row->help)
        fprintf(out, ".It %s\n%s\n", names.text, row->help);
}

static void print_list(FILE *out, const char *heading, const ActionList *list, int from, int to)
{
    fprintf(out, ".Ss \\&%s\n.Bl -tag -width \"p, position POSITION\" -compact\n", heading);
    for (int i = from; i < to; i++)
        print_row(out, list->at[i]);
    fputs(".El\n", out);
}

TEST(the_manual_lists_every_key_and_word_and_no_other)
{
    const char *manual = scratch_read(MANUAL);
    const char *begin = strstr(manual, LISTS_BEGIN);
    const char *end = strstr(manual, LISTS_END);
    assert_true(begin && end);
    char *wanted = NULL;
    size_t size = 0;
    FILE *out = memory_open(&wanted, &size);
    fprintf(out, "%.*s" LISTS_BEGIN, (int)(begin - manual), manual);
    for (int i = 0; i < COUNT(PURPOSES); i++) {
        ActionList list = PURPOSES[i].actions();
        print_list(out, PURPOSES[i].heading, &list, 0, list.keyed);
    }
    ActionList game = actions_of_game();
    print_list(out, "On every board, in plain mode", &game, game.keyed, game.count);
    fputs(end, out);
    memory_close(out);
    if (getenv("PAPAN_REWRITE_SNAPSHOTS"))
        scratch_write(MANUAL, wanted);
    bool agrees = strcmp(wanted, scratch_read(MANUAL)) == 0;
    free(wanted);
    if (!agrees)
        fail_msg("assets/papan.6 differs from the tables of actions: run make snapshots");
}

static void assert_words_differ(const ActionRow *row, const ActionRow *other)
{
    if (row->words[0] && other->words[0] && strcmp(row->words[0], other->words[0]) != 0)
        assert_string_not_equal(tr(row->words[0]), tr(other->words[0]));
}

TEST(no_translation_gives_two_actions_one_word)
{
    language_use("id");
    for (int i = 0; i < COUNT(PURPOSES); i++) {
        ActionList list = PURPOSES[i].actions();
        for (int row = 0; row < list.count; row++) {
            for (int other = 0; other < row; other++)
                assert_words_differ(list.at[row], list.at[other]);
        }
    }
    language_use("en");
}

TEST(every_action_belongs_to_a_purpose)
{
    bool seen[ACTION_KINDS] = {false};
    for (int i = 0; i < COUNT(PURPOSES); i++) {
        ActionList list = PURPOSES[i].actions();
        for (int row = 0; row < list.count; row++)
            seen[list.at[row]->kind] = true;
    }
    for (int kind = ACTION_NONE + 1; kind < ACTION_KINDS; kind++) {
        if (!seen[kind])
            fail_msg("action %d has no row, or its purpose is not in PURPOSES", kind);
    }
}

TEST(a_purpose_refuses_the_actions_of_another)
{
    Host *host = hosting_open();
    hosting_begin(host, "tictactoe", "1");
    assert_false(hosting_try(host, ACTION_SHOW_SOLUTION));
    assert_false(hosting_try(host, ACTION_DELETE));
    host_close(host);

    host = hosting_open();
    Series series = series_new(SERIES_DAILY);
    Phrase why;
    assert_true(host_begin_series(host, &series, &why));
    assert_false(hosting_try(host, ACTION_RESIGN));
    assert_true(hosting_try(host, ACTION_SHOW_SOLUTION));
    assert_false(hosting_try(host, ACTION_REMATCH));
    assert_true(hosting_try(host, ACTION_NEXT_CHALLENGE));
    host_close(host);
}

/* The actions of a board's purpose, by word. Most need nothing of plain mode; these few do. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "coach/solitaire.h"
#include "conversation.h"
#include "notation/manual.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "store/saves.h"

static bool act(Plain *plain, ActionKind kind)
{
    return plain_act(plain, (Action){.kind = kind});
}

static void undo(Plain *plain)
{
    if (act(plain, ACTION_UNDO))
        puts(tr("Undone."));
}

static void redo(Plain *plain)
{
    if (act(plain, ACTION_REDO))
        puts(tr("Redone."));
}

static void solve(Plain *plain)
{
    Phrase why;
    act(plain, host_allows(plain->host, ACTION_SOLVE, &why) ? ACTION_SOLVE : ACTION_TIP);
}

static void solve_in_directions(Plain *plain)
{
    plain->in_directions = act(plain, ACTION_DIRECTIONS);
}

static void switch_method(Plain *plain)
{
    if (!act(plain, ACTION_METHOD))
        return;
    HostView view = host_view(plain->host);
    puts(view.follows_method ? view.instruction.text : tr("No more tips by the method."));
}

static void tell_splits(Plain *plain)
{
    const Play *play = host_play(plain->host);
    if (play->now == 0)
        puts(tr("There are no moves yet."));
    for (int ply = 1; ply <= play->now; ply++)
        plain_tell("%s: %s.", format_time(play->plies[ply].elapsed).text,
                   notation_ply(play, ply).text);
    Splits splits = splits_of(play, play->now);
    for (int stage = 0; stage < splits.done; stage++)
        puts(split_summary(play, &splits, stage).text);
    if (play_status(play).phase == PHASE_SOLVED)
        puts(solve_summary(play).text);
}

static void tell_times(Plain *plain)
{
    puts(times_summary(host_times(plain->host)).text);
}

static void tell_board(Plain *plain)
{
    if (plain->listening)
        plain_tell_sides(plain);
    plain->due = DUE_BOARD;
}

static void print_board(Plain *plain)
{
    const Game *game = host_play(plain->host)->setup.game;
    Scene scene = plain_scene(plain);
    Size size = game->view->measure(&scene.state, (Size){0, 0});
    Theme theme;
    Canvas canvas = {0};
    theme_load(&theme, "none", 0, BACKGROUND_UNKNOWN);
    canvas_begin(&canvas, size, CHARSET_ASCII, &theme);
    game_draw(game, &canvas, canvas.clip, &scene);
    canvas_print(&canvas, stdout);
    canvas_free(&canvas);
}

static void analyse(Plain *plain)
{
    if (plain->host != plain->game_host)
        plain->due = DUE_BOARD;
    else if (act(plain, ACTION_ANALYSE))
        plain_open_analysis(plain, host_copy_to_analyse(plain->host));
}

static void set_position(Plain *plain)
{
    Play play;
    Phrase why;
    Phrase moves = plain_in_notation(plain, plain->argument);
    const char *text = *moves.text ? moves.text : plain->argument;
    if (!*text)
        puts(tr("Give the position too, as moves or as a board on one line."));
    else if (!play_from_position(&host_play(plain->host)->setup, text, &play, &why))
        plain_tell_why(&why);
    else if (plain->host != plain->game_host)
        host_begin_analysis(plain->host, play);
    else
        host_begin(plain->host, play);
}

static void tell_rules(Plain *plain)
{
    const Game *game = host_play(plain->host)->setup.game;
    Manual manual = manual_open(game->id, game, &host_play(plain->host)->setup.variant);
    for (Block block; manual_next(&manual, &block);) {
        if (block.kind != BLOCK_PICTURE)
            puts(block.text);
    }
    manual_close(&manual);
}

/* ---- What asks before it loses something ---- */

static void await_yes(Plain *plain, void (*on_yes)(Plain *plain, const char *argument))
{
    plain->on_yes = on_yes;
    free(plain->asked_about);
    plain->asked_about = allocated(strdup(plain->argument));
}

void plain_ask(Plain *plain, const char *question,
               void (*on_yes)(Plain *plain, const char *argument))
{
    plain_tell("%s %s", question, tr("Type yes or no."));
    await_yes(plain, on_yes);
}

static void leave(Plain *plain, const char *argument)
{
    (void)argument;
    plain->done = true;
}

static void quit(Plain *plain)
{
    Phrase why;
    plain->done = host_save_all(plain->host, &why);
    if (!plain->done)
        plain_ask(
            plain,
            sentence(phrase(tr("Not everything is saved. Quit, and lose it? %s"), why.text).text)
                .text,
            leave);
}

static void delete_move(Plain *plain, const char *argument)
{
    (void)argument;
    if (act(plain, ACTION_DELETE))
        puts(tr("Deleted."));
}

void plain_own_file(Plain *plain, const char *path)
{
    plain->own_file =
        (OwnFile){save_path(path), save_fingerprint(path), host_play(plain->host)->id};
}

static void write_file(Plain *plain, const char *name)
{
    Path path = save_path(name);
    Phrase why;
    plain->unsaved = !save_as(path.text, host_play(plain->host), &why);
    if (plain->unsaved) {
        plain_tell(tr("Not saved. %s"), why.text);
        return;
    }
    plain_own_file(plain, path.text);
    plain_tell(tr("Saved as %s."), printable(path.text).text);
}

static bool is_own_file(const Plain *plain, const char *path)
{
    const OwnFile *own = &plain->own_file;
    return strcmp(path, own->path.text) == 0 && own->game_id == host_play(plain->host)->id &&
           own->fingerprint == save_fingerprint(path);
}

static void save(Plain *plain)
{
    const char *name = plain->argument;
    Path path = save_path(name);
    if (!*name) {
        puts(tr("Give the file's name too: save game.papan"));
    } else if (save_would_replace(path.text) && !is_own_file(plain, path.text)) {
        plain->unsaved = true;
        plain_tell(tr("%s exists. Type yes to replace it."), printable(name).text);
        await_yes(plain, write_file);
    } else {
        write_file(plain, name);
    }
}

/* Any other line than a yes or a no does nothing about the question, and is obeyed as usual. */
bool plain_take_answer(Plain *plain, const char *line)
{
    const char *const agreements[] = {"yes", "y", tr("Yes")};
    const char *const refusals[] = {"no", "n", tr("No")};
    void (*on_yes)(Plain *, const char *) = plain->on_yes;
    if (!on_yes)
        return false;
    plain->on_yes = NULL;
    if (words_find(agreements, COUNT(agreements), line) >= 0) {
        on_yes(plain, plain->asked_about);
        return true;
    }
    bool refused = words_find(refusals, COUNT(refusals), line) >= 0;
    if (on_yes == write_file)
        plain->unsaved = !refused;
    puts(on_yes == write_file ? tr("Not saved.") : tr("Nothing is changed."));
    return refused;
}

/* ---- Words ---- */

static ActionList actions_of(const Plain *plain)
{
    return plain->in_menu ? host_menu_actions() : host_actions(plain->host);
}

static const ActionRow *find_action(const Plain *plain, const char *line)
{
    Phrase first = phrase("%.*s", (int)strcspn(line, " \t"), line);
    ActionList actions = actions_of(plain);
    for (int i = 0; i < actions.count; i++) {
        const ActionRow *row = actions.at[i];
        for (int j = 0; j < ACTION_NAMES_MAX && row->words[j]; j++) {
            if (tr_matches(row->argument ? first.text : line, row->words[j]))
                return row;
        }
    }
    return NULL;
}

static void ask_to_delete(Plain *plain)
{
    const char *question = find_action(plain, "delete")->question(plain->host);
    Phrase why;
    if (question && host_allows(plain->host, ACTION_DELETE, &why))
        plain_ask(plain, question, delete_move);
    else
        delete_move(plain, "");
}

static void list_action(const Plain *plain, const ActionRow *row)
{
    const char *word = row->words[0];
    Phrase why;
    if (!word || !row->help || find_action(plain, word) != row ||
        (row->suits && !row->suits(host_play(plain->host)->setup.game, &why)))
        return;
    Phrase form = phrase("%s", tr(word));
    phrase_join(&form, " ", row->argument ? tr(row->argument) : "");
    if (strcmp(tr(word), word) != 0)
        phrase_add(&form, " (%s)", word);
    plain_tell("%s: %s.", form.text, tr(row->help));
}

static void explain_moves(const Plain *plain)
{
    const Play *play = host_play(plain->host);
    MoveList moves;
    play_rules(play)->moves(play_state(play), &moves);
    Scene scene = plain_scene(plain);
    scene.spoken = false; /* the example is to be typed */
    if (moves.count > 0)
        plain_tell(game_has_opponent(play->setup.game)
                       ? tr("Type one move to a line, such as %s, or one of these:")
                       : tr("Type one or more moves to a line, such as %s, or one of these:"),
                   game_label(play->setup.game, &scene, moves.at[0]).text);
    if (game_directions(play->setup.game))
        puts(tr("up, down, left, right: slide a tile that way."));
}

static void help(Plain *plain)
{
    if (plain->in_menu)
        plain_menu(plain);
    else
        explain_moves(plain);
    ActionList actions = actions_of(plain);
    for (int i = 0; i < actions.count; i++)
        list_action(plain, actions.at[i]);
}

/* Each takes the place of simply sending its action to the host. */
static void (*const PRESENTERS[ACTION_KINDS])(Plain *plain) = {
    [ACTION_TELL_BOARD] = tell_board,
    [ACTION_PRINT_BOARD] = print_board,
    [ACTION_LIST_GAMES] = plain_list_games,
    [ACTION_LIST_ANALYSES] = plain_list_analyses,
    [ACTION_OPEN_LISTED] = plain_open_listed,
    [ACTION_ERASE] = plain_erase,
    [ACTION_RENAME] = plain_rename,
    [ACTION_TELL_ROW] = plain_tell_row,
    [ACTION_TELL_COLUMN] = plain_tell_column,
    [ACTION_TELL_LAST] = plain_tell_last,
    [ACTION_TELL_MOVES] = plain_tell_moves,
    [ACTION_TELL_THREATS] = plain_tell_threats,
    [ACTION_TELL_SCORE] = plain_tell_score,
    [ACTION_RULES] = tell_rules,
    [ACTION_SETTINGS] = plain_settings,
    [ACTION_MENU] = plain_menu,
    [ACTION_CHOOSE_LEVEL] = plain_choose_level,
    [ACTION_HELP] = help,
    [ACTION_QUIT] = quit,
    [ACTION_UNDO] = undo,
    [ACTION_REDO] = redo,
    [ACTION_LEARN] = plain_learn,
    [ACTION_LIST_LESSONS] = plain_list_lessons,
    [ACTION_LOOK_UP] = plain_look_up,
    [ACTION_METHOD] = switch_method,
    [ACTION_REVIEW] = plain_review,
    [ACTION_ANALYSE] = analyse,
    [ACTION_WATCH] = plain_watch,
    [ACTION_SHOW_ME] = plain_show_me,
    [ACTION_RETRY] = plain_retry,
    [ACTION_SOLVE] = solve,
    [ACTION_DIRECTIONS] = solve_in_directions,
    [ACTION_SPLITS] = tell_splits,
    [ACTION_TIMES] = tell_times,
    [ACTION_TELL_TIME] = plain_tell_time,
    [ACTION_STOP_CLOCKS] = plain_stop_clocks,
    [ACTION_SAVE] = save,
    [ACTION_SET_POSITION] = set_position,
    [ACTION_GO_TO] = plain_go_to,
    [ACTION_NEXT_VARIATION] = plain_next_variation,
    [ACTION_DELETE] = ask_to_delete,
    [ACTION_PRACTISE] = plain_practise,
    [ACTION_LIST_VALUES] = plain_list_values,
    [ACTION_LIST_LINES] = plain_list_lines,
    [ACTION_CLOSE] = plain_leave_analysis,
    [ACTION_PROGRESS] = plain_tell_progress,
    [ACTION_SHARE] = plain_share,
};

bool plain_obey(Plain *plain, char *line)
{
    const ActionRow *row = find_action(plain, line);
    Phrase why;
    if (!row)
        return false;
    plain->argument = text_trim(line + strcspn(line, " \t"));
    if (row->suits && !row->suits(host_play(plain->host)->setup.game, &why))
        plain_tell_why(&why);
    else if (PRESENTERS[row->kind])
        PRESENTERS[row->kind](plain);
    else if (act(plain, row->kind) && row->done)
        puts(tr(row->done));
    return true;
}

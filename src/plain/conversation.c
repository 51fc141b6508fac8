/* The conversation: a prompt, a line, and what comes of it. */
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/language.h"
#include "coach/commentary.h"
#include "coach/solitaire.h"
#include "conversation.h"

#define MOVE_SEPARATORS ",;. \t"

bool plain_act(Plain *plain, Action action)
{
    Phrase why;
    bool done = host_act(plain->host, action, &why);
    if (!done)
        plain_tell_why(&why);
    return done;
}

void plain_say(const char *text)
{
    if (*text)
        puts(text);
}

void plain_tell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void plain_tell_why(const Phrase *why)
{
    puts(sentence(why->text).text);
}

Choices plain_preferences(const Plain *plain, const Game *game)
{
    return plain->attended ? settings_preferences(&plain->settings, game)
                           : options_presets(game->view->preferences);
}

Scene plain_scene(const Plain *plain)
{
    HostView view = host_view(plain->host);
    Scene scene = host_scene(plain->host, plain_preferences(plain, view.play->setup.game));
    scene.hint = MOVE_NONE;
    scene.spoken = plain->listening;
    scene.quiz |= *view.task.text != '\0';
    return scene;
}

void plain_tell_move(const Plain *plain, const Play *play, int ply)
{
    Choices preferences = plain_preferences(plain, play->setup.game);
    puts(plain->listening ? commentary_move_aloud(play, ply, preferences).text
                          : commentary_move(play, ply, preferences).text);
}

/* ---- Typed moves ---- */

/* A move may be typed as it is said: "column 4". */
static const char *after_noun(const Game *game, const Scene *scene, const char *text)
{
    Phrase name = game_move_name(game, scene, 0);
    char *space = strchr(name.text, ' ');
    if (!space)
        return text;
    space[1] = '\0';
    const char *rest = words_after(text, name.text);
    return rest ? rest + strspn(rest, " ") : text;
}

/* Takes one move, legal or not, off `*text`. False if none begins there. `*move` is MOVE_NONE for a
 * direction in which nothing can go. */
static bool take_move(const Game *game, const Scene *scene, const char **text, Move *move)
{
    const char *rest = after_noun(game, scene, *text);
    Phrase word = phrase("%.*s", (int)strcspn(rest, MOVE_SEPARATORS), rest);
    if (direction_read(game, &scene->state, word.text, move)) {
        rest += strlen(word.text);
    } else if (game->view->label && strlen(word.text) == 1) { /* it is named by its key */
        *move = game->view->key(scene, &(Selection){.cursor = MOVE_NONE}, (Key)*rest++).move;
        if (*move == MOVE_NONE)
            return false;
    } else if ((*move = game->rules->read_move(&scene->state, &rest)) == MOVE_NONE) {
        return false;
    }
    *text = rest + strspn(rest, MOVE_SEPARATORS);
    return true;
}

/* How many moves the line is, or 0 if any of it is something else. */
static int count_moves(const Game *game, const Scene *scene, const char *line)
{
    int count = 0;
    for (Move move; *line; count++) {
        if (!take_move(game, scene, &line, &move))
            return 0;
    }
    return count;
}

Phrase plain_in_notation(const Plain *plain, const char *text)
{
    const Setup *setup = &host_play(plain->host)->setup;
    const Game *game = setup->game;
    Scene scene = plain_scene(plain);
    scene.state = game->rules->start(&setup->variant);
    Choices presets = options_presets(game->view->preferences);
    Phrase moves = {""};
    if (!game->view->label || choices_equal(&scene.preferences, &presets) ||
        game->rules->is_state(text) || count_moves(game, &scene, text) == 0)
        return moves;
    for (Move move; *text && take_move(game, &scene, &text, &move);)
        phrase_join(&moves, ",", game->rules->write_move(&scene.state, move).text);
    return moves;
}

static bool play_typed(Plain *plain, Move move)
{
    if (move != MOVE_NONE || play_over(host_play(plain->host)))
        return plain_act(plain, (Action){ACTION_MOVE, .move = move});
    puts(tr("Nothing can move that way."));
    return false;
}

/* Against an opponent, the second move of a line would be made unheard, so only one is taken. */
static void try_moves(Plain *plain, const char *line)
{
    const Play *play = host_play(plain->host);
    const Game *game = play->setup.game;
    Scene scene = plain_scene(plain);
    int count = count_moves(game, &scene, line);
    if (count == 0 || (count > 1 && game_has_opponent(game))) {
        plain_tell(tr("\"%s\" is neither one move nor a command. Type help for both."),
                   printable(line).text);
        return;
    }
    for (Move move; *line && take_move(game, &scene, &line, &move);) {
        int before = play->now;
        bool played = play_typed(plain, move);
        if (!*line)
            break;
        if (played && before == 0) /* or a whole solution on one line would take no time */
            host_skip_time(plain->host, plain->asked_at);
        plain_tell_events(plain);
        scene = plain_scene(plain);
        if (!played || play->now != before + 1 || play_over(play)) {
            plain_tell(tr("Not played: %s."), printable(line).text);
            break;
        }
    }
}

static void converse(Plain *plain)
{
    for (bool was_in_menu = true; !plain->done;) {
        if (was_in_menu && !plain->in_menu) {
            if (plain->host == plain->game_host)
                puts(tr("Type a move, or help."));
            host_skip_time(plain->host, clock_now());
        }
        was_in_menu = plain->in_menu;
        plain_catch_up(plain);
        char *line = plain_read_line(plain);
        plain_catch_up(plain); /* for the clock */
        if (!line)
            break;
        if (plain_take_answer(plain, line) || plain_obey(plain, line))
            continue;
        if (plain->in_menu)
            plain_choose_from_menu(plain, line);
        else if (host_view(plain->host).board_hidden)
            puts(tr("Paused. Type pause to go on."));
        else
            try_moves(plain, line);
    }
}

bool plain_run(Host *host, const Settings *settings, const Launch *launch, Phrase *why)
{
    Plain plain = {
        .settings = *settings,
        .attended = isatty(STDIN_FILENO),
        .listening = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
        .game_host = host,
        .host = host,
        .reader = {.file = stdin},
        .notice = phrase("%s", launch->notice),
    };
    /* An analysis, or another ending, would take a file's result away. */
    if (launch->file && !launch->analysis && !play_over(host_play(host)))
        plain_own_file(&plain, launch->file);
    if (launch->series && !plain_begin_series(&plain, launch->series, why))
        return false;
    if (launch->analysis)
        plain_open_analysis(&plain, play_copy(launch->analysis));
    if (!host_play(plain.host))
        plain_menu(&plain);
    converse(&plain);
    plain_close_analysis(&plain);
    plain_forget_review(&plain);
    history_free(&plain.listed);
    free(plain.asked_about);
    reader_free(&plain.reader);
    return !plain.unsaved || plain.attended || refuse(why, "%s", tr("the game was not saved"));
}

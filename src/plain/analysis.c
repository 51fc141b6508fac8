/* The analysis board and the watched search, by lines. */
#include <inttypes.h>

#include "ai/tree_search.h"
#include "base/language.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "conversation.h"
#include "notation/notation.h"

void plain_open_analysis(Plain *plain, Play play)
{
    plain->host = host_open_analysis(plain->game_host, play);
    puts(tr("This is the analysis board. Type moves for either side, or help."));
}

void plain_close_analysis(Plain *plain)
{
    if (plain->host == plain->game_host)
        return;
    phrase_join(&plain->notice, " ", host_close(plain->host).text);
    plain->host = plain->game_host;
    plain->analysis_from_menu = false;
    host_skip_time(plain->host, clock_now());
}

void plain_leave_analysis(Plain *plain)
{
    if (plain->analysis_from_menu) {
        plain_menu(plain);
        return;
    }
    plain_close_analysis(plain);
    plain->done = !host_play(plain->host);
    if (plain->done)
        return;
    puts(tr("Back at the game."));
    plain->told = host_play(plain->host)->now;
    plain->due = DUE_BOARD;
}

/* Moves that are jumped over are not told, but the last one is. */
static void arrived(Plain *plain)
{
    plain->told = max(0, host_play(plain->host)->now - 1);
}

void plain_go_to(Plain *plain)
{
    const char *number = plain->argument;
    const Play *play = host_play(plain->host);
    int moves = play_moves_to(play, play->last);
    uint64_t wanted = 0;
    if (!number_parse(number, 0, (uint64_t)moves, &wanted)) {
        plain_tell(tr("Give the number of a move too, from 0 to %d."), moves);
        return;
    }
    int ply = play->last;
    while (play_moves_to(play, ply) > (int)wanted)
        ply--;
    if (plain_act(plain, (Action){ACTION_GO_TO, .ply = ply, .move = MOVE_NONE}))
        arrived(plain);
}

void plain_list_values(Plain *plain)
{
    const Study *study = host_view(plain->host).study;
    if (study)
        plain_tell_worths(plain, study);
    else
        plain_act(plain, (Action){.kind = ACTION_TIP});
}

/* A listener hears "column 4", and never a bare number. */
static Phrase name_in_line(const Plain *plain, int ply, Move move)
{
    const Play *play = host_play(plain->host);
    Scene before = plain_scene(plain);
    before.state = play->plies[ply - 1].state;
    if (plain->listening && move != MOVE_NEXT_ROUND && !play_would_be_secret(play, ply, move))
        return game_move_name(play->setup.game, &before, move);
    return commentary_label(play, ply, move, before.preferences);
}

void plain_list_lines(Plain *plain)
{
    const Play *play = host_play(plain->host);
    if (play->last == 0)
        puts(tr("No move has been played yet."));
    for (int ply = 1; ply <= play->last; ply++) {
        MoveList moves;
        Phrase others = {""};

        play_alternatives(play, ply, &moves);
        for (int i = 0; i < moves.count; i++) {
            if (moves.at[i] != play->plies[ply].move)
                phrase_join(&others, ", ", name_in_line(plain, ply, moves.at[i]).text);
        }
        Phrase name = name_in_line(plain, ply, play->plies[ply].move);
        Phrase line = phrase(tr("Move %d: %s."), play_moves_to(play, ply), name.text);
        if (*others.text)
            phrase_say(&line, tr("Also tried: %s."), others.text);
        phrase_join(&line, " ", ply == play->now ? tr("You are here.") : "");
        puts(line.text);
    }
}

void plain_next_variation(Plain *plain)
{
    if (plain_act(plain, (Action){.kind = ACTION_NEXT_VARIATION}))
        arrived(plain);
}

void plain_practise(Plain *plain)
{
    const char *word = plain->argument;
    int level = LEVEL_MASTER;
    Phrase why;
    if (*word && !choose_word("level", LEVEL_NAMES, LEVELS, word, &level, &why))
        plain_tell_why(&why);
    else if (plain_act(plain, (Action){ACTION_PRACTISE, .level = (Level)level}))
        puts(tr("The computer takes the other side. Type stop to analyse again."));
}

void plain_tell_study(const Plain *plain)
{
    HostView view = host_view(plain->host);
    const Game *game = view.play->setup.game;
    Scene scene = plain_scene(plain);
    if (!view.study)
        return;
    puts(coach_best(game, &scene, view.study).text);
    puts(coach_claim(game, &scene, &view.study->at[0]).text);
    if (!value_decided(view.study->value) && game_has_opponent(game))
        plain_tell(tr("That is an estimate, at depth %d."), view.study->depth);
    if (view.study->line.count > 1)
        plain_tell(tr("Best line: %s"), coach_line(game, &scene, &view.study->line).text);
}

/* ---- What minimax makes of the position, and what each technique saves ---- */

enum { SEARCH_TIME_MAX = 10000 };

static void tell_root_moves(const Game *game, const Scene *scene, const TreeSearch *search)
{
    const TreeNode *root = &search->path[0];
    for (int i = 0; i < root->tried; i++)
        plain_tell(tr("%s has the value %s."), game_label(game, scene, root->moves.at[i]).text,
                   tree_score_text(root->scores[i]).text);
}

static void compare(const Game *game, const Scene *scene, int depth)
{
    plain_tell(tr("Minimax to depth %d. Values are for the side to move; numbers are estimates, "
                  "or 0 for a draw."),
               depth);
    for (int technique = 0; technique < TECHNIQUES && fflush(stdout) == 0; technique++) {
        TreeSearch search;
        tree_search_start(&search, game->rules, game->strategy->heuristic, &scene->state,
                          (Technique)technique, depth);
        Phrase time = phrase("%" PRId64, tree_search_run(&search, clock_now() + SEARCH_TIME_MAX));
        Phrase nodes = phrase("%" PRIu64, search.nodes);
        if (technique == TECHNIQUE_PLAIN)
            tell_root_moves(game, scene, &search);
        plain_tell(search.finished ? tr("%s: %s nodes in %s ms.")
                                   : tr("%s: stopped after %s nodes and %s ms."),
                   tr(TECHNIQUE_NAMES[technique]), nodes.text, time.text);
        tree_search_free(&search);
    }
}

static void tell_rules(const Plain *plain)
{
    const Play *play = host_play(plain->host);
    Scene scene = plain_scene(plain);
    if (commentary_rule_bot_moved(play)) {
        Scene before = commentary_scene(play, play->now - 1, scene.preferences);
        plain_tell(tr("The rule bot's last move: %s"),
                   commentary_rule(play->setup.game, &before).text);
    }
    plain_tell(tr("The rule bot here: %s"), commentary_rule(play->setup.game, &scene).text);
}

void plain_watch(Plain *plain)
{
    const char *number = plain->argument;
    const Play *play = host_play(plain->host);
    const Game *game = play->setup.game;
    uint64_t depth = (uint64_t)tree_search_usual_depth(game->rules, play_state(play));
    if (game_has_solvers(game)) {
        plain_act(plain, (Action){.kind = ACTION_SOLVE});
    } else if (*number && !number_parse(number, 1, TREE_DEPTH_MAX, &depth)) {
        plain_tell(tr("The depth must be a number from 1 to %d."), TREE_DEPTH_MAX);
    } else if (plain_act(plain, (Action){.kind = ACTION_WATCH})) {
        if (game->strategy->rule_bot)
            tell_rules(plain);
        Scene scene = plain_scene(plain);
        compare(game, &scene, (int)depth);
        host_skip_time(plain->host, clock_now());
    }
}

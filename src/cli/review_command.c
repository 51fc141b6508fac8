/* `review`: a line for each move of a saved game, or of a list of moves. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/reader.h"
#include "coach/coach.h"
#include "coach/commentary.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "plain/plain.h"
#include "request.h"
#include "store/saves.h"

/* In a line of `match` or `tournament`, the moves are the field before the status. NULL for any
 * other line. */
static char *status_of_match_line(char *line)
{
    char *status = strstr(line, "\twon ");
    return status ? status : strstr(line, "\tdraw");
}

/* Cuts such a line down to its moves, in place. */
static char *moves_of_match_line(char *line)
{
    char *status = status_of_match_line(line);
    if (!status)
        return NULL;
    *status = '\0';
    char *tab = strrchr(line, '\t');
    return tab ? tab + 1 : line;
}

/* All of standard input as one line, to free(); or NULL, and why. */
static char *read_input(Phrase *why)
{
    char *text = NULL;
    size_t size = 0;
    FILE *joined = memory_open(&text, &size);
    Reader reader = {.file = stdin};
    bool well = true;
    int games = 0;
    for (char *line; well && (line = reader_next(&reader));) {
        fprintf(joined, "%s ", line);
        if (reader.fault)
            well = refuse(why, tr("line %d: %s"), reader.number, reader.fault);
        else if (ftell(joined) > READER_LINE_MAX || (status_of_match_line(line) && ++games > 1))
            well = refuse(why, "%s", tr("review takes one game, and standard input holds more"));
    }
    if (ferror(stdin))
        well = refuse(why, "%s", tr("standard input cannot be read"));
    reader_free(&reader);
    memory_close(joined);
    if (well)
        return text;
    free(text);
    return NULL;
}

/* `why` may hold a remark even if all went well. */
static bool play_moves(const Request *request, char *text, Play *play, Phrase *why)
{
    const char *of_match = moves_of_match_line(text);
    const char *moves = of_match ? of_match : text_trim(text);
    const char *first = request->position ? request->position : moves;
    if (!play_from_dialect(&request->setup, request->dialect, first, play, why))
        return false;
    if (request->position) {
        Setup setup = play->setup;
        setup.custom = true;
        if (!of_match) /* whose line begins with any moves of the position */
            setup.start = *play_state(play);
        play_free(play);
        *play = play_new(&setup);
    }
    if ((!request->position || notation_play(play, &moves, why)) &&
        (play->now > 0 || refuse(why, "%s", tr("there are no moves to review"))))
        return true;
    play_free(play);
    return false;
}

static bool load(const Request *request, Play *play, Phrase *why)
{
    if (request->file)
        return save_load(request->file, play, why);
    char *text = request->moves ? allocated(strdup(request->moves)) : read_input(why);
    if (!text)
        return false;
    bool well = play_moves(request, text, play, why);
    free(text);
    return well;
}

static void print_move(const Play *play, const Finding findings[], int ply)
{
    const Game *game = play->setup.game;
    Judgement judgement = review_judge(play, findings, ply);
    Phrase best = phrase("-");
    if (judgement.verdict != VERDICT_UNPROVEN || value_exact(findings[ply].value))
        best = game->rules->write_move(&play->plies[ply].state, judgement.best.move);
    Phrase chance = phrase("-");
    if (game_has_opponent(game))
        chance = phrase("%d",
                        chance_in_game(&play->setup, &judgement.played, play_mover(play, ply + 1)));
    Choices presets = options_presets(game->view->preferences);
    Phrase words = coach_verdict(play, findings, ply, presets);
    if (ply + 1 == play->now && play->early_end.how == ENDING_TIME) { /* which no move shows */
        Scene scene = commentary_scene(play, play->now, presets);
        phrase_join(&words, " ", commentary_status(play, &scene).text);
    }
    printf("%d\t%s\t%s\t%s\t%s %s\t%s\n", play_moves_to(play, ply + 1),
           notation_ply(play, ply + 1).text, VERDICT_NAMES[judgement.verdict], best.text,
           sentence(coach_label(&judgement).text).text, words.text, chance.text);
}

ExitStatus review_command_run(const Request *request, const Folders *folders)
{
    Play play;
    Phrase why = {""};
    bool loaded = load(request, &play, &why);
    if (*why.text && (!loaded || !request->file))
        complain(why.text);
    if (!loaded)
        return EXIT_BAD_INPUT;

    Engine engine;
    Reviewer reviewer;
    play.setup.time = request->time == NEVER ? THINKING_TIME : request->time;
    engine_open(&engine, folders_cache(folders), request->tables, NULL);
    engine.workspace.no_book = request->no_book;
    reviewer_open(&reviewer, &engine, &play);
    reviewer.threads = request->threads;
    plain_await_review(&reviewer);
    for (int ply = 0; ply < play.now; ply++) {
        if (review_has_move(&play, ply))
            print_move(&play, reviewer.findings, ply);
    }
    reviewer_close(&reviewer);
    engine_close(&engine);
    play_free(&play);
    return EXIT_WELL;
}

#include "cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

#include "plain.h"
#include "play/notation.h"
#include "report.h"
#include "request.h"
#include "term/term.h"
#include "ui/ui.h"
#include "verdicts.h"

static ExitStatus fail(const Phrase *why)
{
    complain(why->text);
    return EXIT_BAD_INPUT;
}

/* `show FILE` and `review FILE`. */
static ExitStatus examine_file(const Request *request, const Places *places)
{
    Play play;
    Phrase why;
    if (!save_load(request->file, &play, &why))
        return fail(&why);
    if (request->command == COMMAND_SHOW) {
        printf("%s\t%s\n", play_rules(&play)->write_state(play_state(&play)).text,
               notation_status(play_status(&play)).text);
    } else {
        Engine engine;
        play.setup.time = request->time == NEVER ? THINKING_TIME : request->time;
        engine_open(&engine, places_cache(places), request->tables, NULL);
        verdicts_print_table(&engine, &play);
        engine_close(&engine);
    }
    play_free(&play);
    return EXIT_WELL;
}

/* Puts the game that was asked for, if any, on the host's board. */
static bool lay_out(Host *host, const Request *request, Phrase *why)
{
    Setup setup = request->setup;
    if (request->file) {
        Play play;
        if (!save_load(request->file, &play, why))
            return false;
        play.id = random_fresh_seed(); /* the game that it was saved from may have gone on */
        host_begin(host, play);
    } else if (setup.game) {
        setup.custom = request->position && strcmp(request->position, "-") != 0;
        if (setup.custom && !notation_position(&setup, request->position, &setup.start, why))
            return false;
        if (request->fresh || !host_resume(host, setup.game))
            host_deal(host, setup);
    }
    if (request->time != NEVER)
        host->play.setup.time = request->time;
    return true;
}

static ExitStatus run_games(const Request *request, const Places *places, const Settings *settings,
                            const Phrase *complaint)
{
    bool attended = isatty(STDIN_FILENO);
    Host host;
    Phrase why;
    host_open(&host, attended ? places : NULL, request->tables, term_wake);
    bool well = lay_out(&host, request, &why);
    if (well) {
        phrase_join(&host.notice, " ", complaint->text);
        if (!request->plain && attended && isatty(STDOUT_FILENO) && term_open()) {
            ui_run(&host, settings);
            host_save(&host);
            term_close();
        } else {
            well =
                plain_run(&host, request->file) || refuse(&why, "%s", tr("the game was not saved"));
            host_save(&host);
        }
        if (*host.notice.text)
            complain(host.notice.text);
    }
    host_close(&host);
    term_obey_signal();
    return well ? EXIT_WELL : fail(&why);
}

static ExitStatus obey(const Request *request, const Places *places, const Settings *settings,
                       const Phrase *complaint)
{
    switch (request->command) {
    case COMMAND_HELP:
        usage_print(stdout);
        return EXIT_WELL;
    case COMMAND_VERSION:
        puts("papan " PAPAN_VERSION);
        return EXIT_WELL;
    case COMMAND_PLAY:
    case COMMAND_OPEN:
        return run_games(request, places, settings, complaint);
    case COMMAND_SHOW:
    case COMMAND_MOVE:
    case COMMAND_SOLVE:
    case COMMAND_PERFT:
    case COMMAND_REVIEW:
        break;
    }
    return request->file ? examine_file(request, places) : answers_run(request, places);
}

ExitStatus cli_run(int argc, char *argv[])
{
    Places places = places_find();
    Phrase complaint = {""};
    language_use(language_of_locale());
    Settings settings = settings_load(&places, &complaint);
    Request request;
    Phrase why;
    ExitStatus status = EXIT_BAD_USAGE;
    if (request_parse(argc, argv, &request, &settings, &why))
        status = obey(&request, &places, &settings, &complaint);
    else
        complain(why.text);
    free(request.position);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain(tr("standard output cannot be written"));
    return EXIT_BAD_INPUT;
}

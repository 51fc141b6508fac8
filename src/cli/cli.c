#include "cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

#include "notation/notation.h"
#include "notation/position.h"
#include "parse.h"
#include "plain/plain.h"
#include "store/matching.h"
#include "store/people.h"
#include "store/saves.h"
#include "term/term.h"
#include "ui/ui.h"

static ExitStatus fail(const Phrase *why)
{
    complain(why->text);
    return EXIT_BAD_INPUT;
}

static ExitStatus show_file(const char *file)
{
    Play play;
    Phrase why;
    if (!save_load(file, &play, &why))
        return fail(&why);
    printf("%s\t%s\n", play_rules(&play)->write_state(play_state(&play)).text,
           notation_status(play_status(&play)).text);
    play_free(&play);
    return EXIT_WELL;
}

/* With another goal, it takes the first size that can be shuffled for that. */
static bool deal_game(const Request *request, Setup setup, Play *play, Phrase *why)
{
    Dialect dialect = request->dialect;
    Variants sizes = dialect_variants(dialect, setup.game, &setup.variant);
    for (int i = 0; dialect.goal && !setup.custom; i++) {
        if (i == sizes.count)
            return refuse(why, "%s", tr("on a board larger than 3x3, --goal needs --position"));
        setup.variant = sizes.at[i];
        setup.start = setup.game->rules->start(&setup.variant);
        setup.custom =
            dialect.goals->fits(dialect.goal, &setup.start, why) &&
            dialect.goals->shuffle(dialect.goal, &setup.start, setup.level, &(Random){setup.seed});
    }
    *play = play_deal(setup);
    return true;
}

static bool new_game(const Request *request, const Folders *folders, Play *play, Phrase *why)
{
    Setup setup = request->setup;
    matching_fit(folders, &setup, request->seated);
    if (!request->position || is_usual_start(request->position))
        return deal_game(request, setup, play, why);
    if (!play_from_dialect(&setup, request->dialect, request->position, play, why))
        return false;
    if (*why->text)
        complain(why->text);
    return true;
}

static bool has_series(const Request *request)
{
    return request->command == COMMAND_LEARN || request->command == COMMAND_TRAIN ||
           request->command == COMMAND_DAILY;
}

/* Unless a name was given, it is for whoever did the last challenge. */
static Series series_of(const Request *request, const Folders *folders)
{
    Series series = request->series;
    if (has_series(request) && !request->named)
        series_name_latest(&series, folders);
    return series;
}

static ExitStatus share_daily(const Request *request, const Folders *folders)
{
    Attempts attempts = attempts_load(folders);
    Series series = series_of(request, folders);
    puts(daily_share_text(&attempts, series.name, series.day).text);
    if (attempts.unreadable > 0)
        complain(attempts_take_damage(&attempts, folders).text);
    attempts_free(&attempts);
    return EXIT_WELL;
}

/* Puts the game that was asked for, if any, on the host's board; or, to analyse, in `analysis`. */
static bool lay_out(Host *host, const Request *request, Play *analysis, Phrase *why)
{
    Play play;
    if (has_series(request))
        return true;
    if (request->command == COMMAND_ANALYSE)
        return request->file ? save_load(request->file, analysis, why)
                             : new_game(request, NULL, analysis, why);
    if (request->file) {
        if (!save_load(request->file, &play, why))
            return false;
        host_begin_stored(host, play);
    } else if (request->setup.game && (request->fresh || !host_resume(host, request->setup.game))) {
        if (!new_game(request, host_folders(host), &play, why))
            return false;
        host_begin(host, play);
    }
    return true;
}

static bool open_screen(void)
{
    Phrase why = {""};
    if (term_open(&why))
        return true;
    if (*why.text)
        complain(why.text);
    return false;
}

static ExitStatus run_games(const Request *request, const Folders *folders,
                            const Settings *settings, const Phrase *complaint)
{
    bool attended = isatty(STDIN_FILENO);
    Host *host = host_open(&(HostOptions){
        .folders = attended ? folders : NULL,
        .tables = request->tables,
        .time = request->time,
        .algorithm = request->algorithm,
        .estimate = request->estimate,
        .no_book = request->no_book,
        .wake = term_wake,
    });

    host_set_warnings(host, settings->general[SETTING_WARNINGS] != 0);
    Phrase why;
    Play analysis = {0};
    bool well = lay_out(host, request, &analysis, &why);
    Series series = series_of(request, host_folders(host));
    Launch launch = {request->file, complaint->text, analysis.setup.game ? &analysis : NULL,
                     has_series(request) ? &series : NULL};
    if (well && !request->plain && attended && isatty(STDOUT_FILENO) && open_screen()) {
        ui_run(host, settings, &launch);
        term_close();
    } else if (well) {
        well = plain_run(host, settings, &launch, &why);
    }
    play_free(&analysis);
    Phrase cause;
    if (!host_save_all(host, &cause) && well)
        well = refuse(&why, tr("not everything could be saved. %s"), cause.text);
    Phrase notice = host_close(host);
    if (*notice.text)
        complain(notice.text);
    ExitStatus status = well ? EXIT_WELL : fail(&why);
    term_obey_signal();
    plain_obey_signal();
    return status;
}

/* `move --level adaptive` plays as it would against the person of --name1. */
static ExitStatus answer(Request request, const Folders *folders)
{
    const Setup *setup = &request.setup;
    if (request.mover.kind == SEAT_ADAPTIVE) {
        History history = history_load(folders);
        request.mover.grade = people_grade_for(&history, setup, setup->seats.at[0].name);
        history_free(&history);
    }
    return answers_run(&request, folders);
}

static ExitStatus obey(const Request *request, const Folders *folders, const Settings *settings,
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
    case COMMAND_ANALYSE:
    case COMMAND_TRAIN:
        return run_games(request, folders, settings, complaint);
    case COMMAND_DAILY:
        return request->shares ? share_daily(request, folders)
                               : run_games(request, folders, settings, complaint);
    case COMMAND_LEARN:
        return request->lists ? lessons_list(request)
                              : run_games(request, folders, settings, complaint);
    case COMMAND_DEAL:
        return deal_command_run(request);
    case COMMAND_MATCH:
    case COMMAND_TOURNAMENT:
        return match_command_run(request);
    case COMMAND_HISTORY:
        return history_command_run(folders);
    case COMMAND_REVIEW:
        return review_command_run(request, folders);
    case COMMAND_SHOW:
    case COMMAND_MOVE:
    case COMMAND_SOLVE:
    case COMMAND_PERFT:
    case COMMAND_CHANCES:
        break;
    }
    return request->file ? show_file(request->file) : answer(*request, folders);
}

int cli_run(int argc, char *argv[])
{
    Folders folders = folders_find();
    Phrase complaint = {""};
    language_use(language_of_locale());
    Settings settings = settings_load(&folders, &complaint);
    if (argc > 1 && strcmp(argv[1], "--complete") == 0)
        return (int)complete_run(argc - 1, argv + 1, &settings);
    Request request;
    Phrase why;
    ExitStatus status = EXIT_BAD_USAGE;
    if (request_parse(argc, argv, &request, &settings, &why))
        status = obey(&request, &folders, &settings, &complaint);
    else
        complain(why.text);
    request_free(&request);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    complain(tr("standard output cannot be written"));
    return EXIT_BAD_INPUT;
}

/* The options. A new one is a field of Request, a reader and a row. The manual page must name it
 * too; a test checks that. */
#include "base/memory.h"
#include "grammar.h"
#include "match/match.h"

static bool need_game(const Request *request, const char *option, Phrase *why)
{
    return request->setup.game || refuse(why, tr("--%s needs the name of a game"), option);
}

static bool refuse_for(const Game *game, const char *option, Phrase *why)
{
    return refuse(why, tr("%s has no option \"%s\""), game->id, option);
}

/* Refuses an option of the solvers in a game that has none to choose from. */
static bool need_algorithms(const Game *game, const char *option, Phrase *why)
{
    return game->strategy->algorithm_count > 0 || refuse_for(game, option, why);
}

static bool read_position(Request *request, const char *value, Phrase *why)
{
    request->position = allocated(strdup(value));
    request->fresh = true;
    return need_game(request, "position", why);
}

static bool read_tables(Request *request, const char *value, Phrase *why)
{
    static const char *const SIZES[] = {"small", "medium", "large"};
    const Game *game = request->setup.game;
    int size = TABLES_MEDIUM;
    if ((game && !need_algorithms(game, "tables", why)) ||
        !choose_word("tables", SIZES, COUNT(SIZES), value, &size, why))
        return false;
    request->tables = (TableSize)size;
    return true;
}

static bool read_algorithm(Request *request, const char *value, Phrase *why)
{
    if (!need_game(request, "algorithm", why) ||
        !need_algorithms(request->setup.game, "algorithm", why))
        return false;
    const Strategy *strategy = request->setup.game->strategy;
    const char *ids[ALGORITHMS_MAX];
    for (int i = 0; i < strategy->algorithm_count; i++)
        ids[i] = strategy->algorithms[i].id;
    int index = 0;
    if (!choose_word("algorithm", ids, strategy->algorithm_count, value, &index, why))
        return false;
    request->algorithm = &strategy->algorithms[index];
    return true;
}

/* Comes after the algorithm. */
static bool read_estimate(Request *request, const char *value, Phrase *why)
{
    if (!need_game(request, "estimate", why) ||
        !need_algorithms(request->setup.game, "estimate", why))
        return false;
    const Strategy *strategy = request->setup.game->strategy;
    if (!request->algorithm)
        request->algorithm = strategy->usual_algorithm;
    if (!request->algorithm->takes_estimate)
        return refuse(why, tr("--algorithm %s takes no estimate"), request->algorithm->id);
    Choices chosen = {{0}};
    if (!options_set((OptionTable){strategy->estimates, 1}, 0, value, &chosen, why))
        return false;
    request->estimate = chosen.at[0];
    return true;
}

static bool read_directions(Request *request, const char *value, Phrase *why)
{
    (void)value;
    if (!need_game(request, "directions", why))
        return false;
    const Game *game = request->setup.game;
    if (!game_directions(game))
        return refuse_for(game, "directions", why);
    request->directions = true;
    return !request->all_moves || refuse(why, "%s", tr("give --all or --directions, not both"));
}

static bool read_scored(Request *request, const char *value, Phrase *why)
{
    (void)value;
    request->dialect.scored = true;
    return need_game(request, "scored", why);
}

static bool read_zero_based(Request *request, const char *value, Phrase *why)
{
    (void)value;
    if (!need_game(request, "zero-based", why))
        return false;
    const Rules *rules = request->setup.game->rules;
    State start = rules->start(&request->setup.variant);
    request->dialect.zero_based = true;
    return dialect_can_count_from_zero(rules, &start) ||
           refuse(why, "%s", tr("--zero-based needs rules whose moves are digits, such as drop"));
}

static int count_words(const char *text)
{
    int count = 0;
    for (; text_skip(&text, NOTATION_SEPARATORS "/"); count++)
        text += strcspn(text, NOTATION_SEPARATORS "/");
    return count;
}

/* Unless --size was given, the game takes the first size that the goal fits. */
static bool read_goal(Request *request, const char *value, Phrase *why)
{
    if (!need_game(request, "goal", why))
        return false;
    const Game *game = request->setup.game;
    const Goals *goals = game->forms ? game->forms->goals : NULL;
    if (!goals)
        return refuse_for(game, "goal", why);
    if (words_match(value, goals->usual))
        return true;
    request->dialect.goals = goals;
    request->dialect.goal = value;
    request->fresh = true;
    Variants sizes = dialect_variants(request->dialect, game, &request->setup.variant);
    Phrase causes[TEXT_VARIANTS_MAX];
    int likeliest = 0;
    for (int i = 0; i < sizes.count; i++) {
        State start = game->rules->start(&sizes.at[i]);
        GridShape shape = game->forms->grid->shape(&start);
        if (goals->fits(value, &start, &causes[i])) {
            request->setup.variant = sizes.at[i];
            return true;
        }
        likeliest = count_words(value) == shape.width * shape.height ? i : likeliest;
    }
    return refuse(why, tr("--goal takes spiral, blank-first or a board: %s"),
                  causes[likeliest].text);
}

static bool read_count(const char *option, const char *value, int high, int *count, Phrase *why)
{
    uint64_t number = 0;
    if (!option_read_number(option, value, 1, (uint64_t)high, &number, why))
        return false;
    *count = (int)number;
    return true;
}

static bool read_bot(Request *request, int seat, const char *command, Phrase *why)
{
    const Game *game = request->setup.game;
    const char *option = seat == 0 ? "bot1" : "bot2";
    if (!need_game(request, option, why))
        return false;
    request->bots[seat] = command;
    request->fresh = true;
    return game_has_opponent(game) || refuse_for(game, option, why);
}

static bool read_first_bot(Request *request, const char *value, Phrase *why)
{
    return read_bot(request, 0, value, why);
}

static bool read_second_bot(Request *request, const char *value, Phrase *why)
{
    return read_bot(request, 1, value, why);
}

static bool read_games(Request *request, const char *value, Phrase *why)
{
    return read_count("games", value, PLAY_COUNT_MAX, &request->games, why);
}

static bool read_deals(Request *request, const char *value, Phrase *why)
{
    return read_count("count", value, PLAY_COUNT_MAX, &request->count, why);
}

static bool read_date(Request *request, const char *value, Phrase *why)
{
    request->dated = true;
    return day_parse(value, &request->series.day) ||
           refuse(why, tr("date must be a day from 1970 on, as YYYY-MM-DD, not \"%s\""),
                  printable(value).text);
}

/* A lesson has rules of its own, and so has training on its topic where the usual ones lack it. */
static bool read_topic(Request *request, const char *value, Phrase *why)
{
    Setup *setup = &request->setup;
    const Lesson *lesson = lesson_find(setup->game, value, why);
    if (!lesson)
        return false;
    if (!setup->game && request->command == COMMAND_TRAIN) {
        *setup = setup_new(lesson->game);
        request->series.game = lesson->game;
    }
    bool fits = setup->game && topic_check(setup->game, &setup->variant, lesson->topic, why);
    request->series.topic = lesson->topic;
    if (request->command == COMMAND_LEARN)
        request->series.lesson = lesson;
    else if (!fits && request->command == COMMAND_TRAIN && setup->told == 0)
        setup->variant = lesson->variant;
    else
        return fits;
    return true;
}

static bool read_outcome(Request *request, const char *value, Phrase *why)
{
    (void)value;
    const Game *game = request->setup.game;
    request->precision = PRECISION_OUTCOME;
    return !game || !game_seeks_shortest(game) || refuse_for(game, "outcome", why);
}

static bool read_threads(Request *request, const char *value, Phrase *why)
{
    return read_count("threads", value, MATCH_THREADS_MAX, &request->threads, why);
}

enum {
    FOR_ALL = FOR(COMMAND_HELP) - 1,
    FOR_ANSWERS = FOR(COMMAND_SHOW) | FOR(COMMAND_MOVE) | FOR(COMMAND_SOLVE) | FOR(COMMAND_PERFT) |
                  FOR(COMMAND_CHANCES) | FOR(COMMAND_REVIEW),
    FOR_MATCHES = FOR(COMMAND_MATCH) | FOR(COMMAND_TOURNAMENT),
    FOR_SEATS = FOR(COMMAND_PLAY) | FOR(COMMAND_MATCH),
    FOR_POSITIONS = FOR_ANSWERS | FOR_MATCHES | FOR(COMMAND_PLAY) | FOR(COMMAND_ANALYSE),
    FOR_HANDICAPS = FOR_POSITIONS & ~FOR(COMMAND_TOURNAMENT),
    FOR_CHALLENGES = FOR(COMMAND_LEARN) | FOR(COMMAND_TRAIN) | FOR(COMMAND_DAILY),
    FOR_SCREENS = FOR(COMMAND_PLAY) | FOR(COMMAND_OPEN) | FOR(COMMAND_ANALYSE) | FOR_CHALLENGES,
    FOR_SOLVERS = FOR(COMMAND_PLAY) | FOR(COMMAND_ANALYSE) | FOR(COMMAND_SOLVE),
    FOR_SEARCHES = FOR_SCREENS | FOR(COMMAND_MOVE) | FOR(COMMAND_SOLVE) | FOR(COMMAND_CHANCES) |
                   FOR(COMMAND_REVIEW),
};

/* Options are read, and listed, in this order. */
const OptionRow OPTION_ROWS[] = {
    {.name = "rounds", .value = "N", .help = N_("rounds in a match"), .commands = FOR_POSITIONS},
    {.name = "players",
     .value = "A,B",
     .help = N_("each human, beginner, easy, medium, hard, master or adaptive"),
     .commands = FOR_SEATS},
    {.name = "level",
     .value = "LEVEL",
     .help = N_("the opponent, the level for move, or the shuffle"),
     .commands = FOR_SEATS | FOR(COMMAND_MOVE) | FOR(COMMAND_ANALYSE) | FOR(COMMAND_TRAIN) |
                 FOR(COMMAND_DEAL)},
    {.name = "name1",
     .value = "NAME",
     .help = N_("the first player's name"),
     .commands = FOR_SEATS | FOR_CHALLENGES | FOR(COMMAND_MOVE) | FOR(COMMAND_ANALYSE)},
    {.name = "name2",
     .value = "NAME",
     .help = N_("the second player's name"),
     .commands = FOR_SEATS | FOR(COMMAND_ANALYSE)},
    {.name = "starter",
     .value = "first|random",
     .help = N_("toss a coin for who starts"),
     .commands = FOR(COMMAND_PLAY)},
    {.name = "handicap1",
     .value = "N",
     .help = N_("a head start for the first player, 0 to 5"),
     .commands = FOR_HANDICAPS},
    {.name = "handicap2",
     .value = "N",
     .help = N_("a head start for the second player"),
     .commands = FOR_HANDICAPS},
    {.name = "handicap",
     .value = "automatic|fixed",
     .help = N_("whether it moves toward whoever lost"),
     .commands = FOR(COMMAND_PLAY)},
    {.name = "clock",
     .value = "M+S",
     .help = N_("M minutes each, and S seconds more a move"),
     .commands = FOR_SEATS | FOR_MATCHES},
    {.name = "clock1",
     .value = "M+S",
     .help = N_("the first player's clock, for time odds"),
     .commands = FOR_SEATS},
    {.name = "clock2",
     .value = "M+S",
     .help = N_("the second player's clock"),
     .commands = FOR_SEATS},
    {.name = "allow1",
     .value = "LIST",
     .help = N_("the first player's help: tips,warnings,undo,preview or none"),
     .commands = FOR(COMMAND_PLAY)},
    {.name = "allow2",
     .value = "LIST",
     .help = N_("the second player's help"),
     .commands = FOR(COMMAND_PLAY)},
    {.name = "position",
     .value = "POSITION",
     .help = N_("start play from here"),
     .read = read_position,
     .commands = FOR_POSITIONS},
    {.name = "seed",
     .value = "N",
     .help = N_("repeat the shuffle, and the moves below master"),
     .commands = FOR_MATCHES | FOR(COMMAND_PLAY) | FOR(COMMAND_MOVE) | FOR(COMMAND_ANALYSE) |
                 FOR(COMMAND_TRAIN) | FOR(COMMAND_DEAL)},
    {.name = "time",
     .value = "MS",
     .help = N_("the limit for each position"),
     .commands = FOR_SEARCHES | FOR_MATCHES},
    {.name = "algorithm", .value = "NAME", .read = read_algorithm, .commands = FOR_SOLVERS},
    {.name = "estimate", .value = "NAME", .read = read_estimate, .commands = FOR_SOLVERS},
    {.name = "tables",
     .value = "small|medium|large",
     .help = N_("the size of the pattern tables"),
     .read = read_tables,
     .commands = FOR_SEARCHES},

    {.name = "bot1",
     .value = "COMMAND",
     .help = N_("a program takes the first seat"),
     .read = read_first_bot,
     .commands = FOR_SEATS},
    {.name = "bot2",
     .value = "COMMAND",
     .help = N_("a program takes the second seat"),
     .read = read_second_bot,
     .commands = FOR_SEATS},
    {.name = "games",
     .value = "N",
     .help = N_("games for each pair; 2 unless given"),
     .read = read_games,
     .commands = FOR_MATCHES},
    {.name = "topic",
     .value = "NAME",
     .help = N_("a lesson, or drills on it"),
     .read = read_topic,
     .commands = FOR(COMMAND_LEARN) | FOR(COMMAND_TRAIN) | FOR(COMMAND_DEAL)},
    {.name = "list", .help = N_("list the lessons"), .commands = FOR(COMMAND_LEARN)},
    {.name = "count",
     .value = "N",
     .help = N_("challenges to deal; 1 unless given"),
     .read = read_deals,
     .commands = FOR(COMMAND_DEAL)},
    {.name = "date",
     .value = "YYYY-MM-DD",
     .help = N_("that day's challenges"),
     .read = read_date,
     .commands = FOR(COMMAND_DAILY) | FOR(COMMAND_DEAL)},
    {.name = "share",
     .help = N_("print how the day's set went, to show to others"),
     .commands = FOR(COMMAND_DAILY)},
    {.name = "all",
     .help = N_("the value, or the chance, of every move"),
     .commands = FOR(COMMAND_SOLVE) | FOR(COMMAND_CHANCES)},
    {.name = "outcome",
     .help = N_("solve only who wins, which is quicker"),
     .read = read_outcome,
     .commands = FOR(COMMAND_SOLVE)},
    {.name = "directions",
     .help = N_("print a puzzle's solution as up, down, left, right"),
     .read = read_directions,
     .commands = FOR(COMMAND_SOLVE)},
    {.name = "no-book",
     .help = N_("search, and use no stored result"),
     .commands = FOR_SEARCHES | FOR_MATCHES},
    {.name = "threads",
     .value = "N",
     .help = N_("how many to work on at once"),
     .read = read_threads,
     .commands = FOR(COMMAND_SOLVE) | FOR(COMMAND_CHANCES) | FOR(COMMAND_REVIEW) | FOR_MATCHES},

    {.name = "scored",
     .help = N_("each position ends with a score, to be ignored"),
     .read = read_scored,
     .commands = FOR_POSITIONS},
    {.name = "zero-based",
     .help = N_("columns and cells count from 0"),
     .read = read_zero_based,
     .commands = FOR_POSITIONS},
    {.name = "goal",
     .value = "spiral|blank-first|STATE",
     .help = N_("another goal for the puzzle"),
     .read = read_goal,
     .commands = FOR_POSITIONS},

    {.name = "lang", .value = "NAME", .commands = FOR_ALL},
    {.name = "theme", .value = "NAME", .commands = FOR_SCREENS},
    {.name = "speed", .value = "NAME", .commands = FOR_SCREENS},
    {.name = "ascii", .help = N_("draw with ASCII only"), .commands = FOR_SCREENS},
    {.name = "warnings",
     .help = N_("be stopped once before a plain blunder"),
     .commands = FOR_SCREENS},
    {.name = "plain", .help = N_("play as lines of text"), .commands = FOR_SCREENS},
    {.name = "help", .help = N_("show this"), .commands = FOR_ALL},
    {.name = "version", .help = N_("show the version"), .commands = FOR_ALL},
};

const int OPTION_ROW_COUNT = COUNT(OPTION_ROWS);

const OptionRow *option_row(const char *name)
{
    for (int i = 0; i < OPTION_ROW_COUNT; i++) {
        if (strcmp(OPTION_ROWS[i].name, name) == 0)
            return &OPTION_ROWS[i];
    }
    return NULL;
}

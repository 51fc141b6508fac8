/* --help. */
#include "request.h"

typedef struct {
    const char *form;
    const char *meaning;
} Usage;

static const Usage COMMANDS[] = {
    {"", N_("the main menu")},
    {"GAME [OPTION]...", N_("play, or resume an unfinished game")},
    {"open FILE", N_("continue or review a saved game")},
    {"show GAME [OPTION]... [POSITION]", "STATE <tab> STATUS"},
    {"show FILE", N_("the same, for a saved game")},
    {"move GAME [OPTION]... [POSITION]", N_("the computer's move")},
    {"solve GAME [OPTION]... [POSITION]", "VALUE <tab> MOVES <tab> NODES"},
    {"perft GAME DEPTH [OPTION]... [POSITION]", N_("count sequences of that many moves")},
    {"review FILE", N_("a verdict on each move")},
};

static const Usage OPTIONS[] = {
    {"--rounds N", N_("rounds in a match")},
    {"--players A,B", N_("each human, easy, medium, hard or master")},
    {"--level LEVEL", N_("the opponent, the level for move, or the shuffle")},
    {"--name1 NAME, --name2 NAME", N_("the players' names")},
    {"--starter random", N_("toss a coin for who starts")},
    {"--position POSITION", N_("start play from here")},
    {"--seed N", N_("repeat the shuffle, and the moves below master")},
    {"--time MS", N_("the limit for each position")},
    {"--tables small|medium|large", N_("the size of the pattern tables")},
    {"--ascii", N_("draw with ASCII only")},
    {"--plain", N_("play as lines of text")},
    {"--help, --version", N_("show this, or the version")},
};

static void print_option(FILE *out, const char *form, const char *meaning)
{
    fprintf(out, "  %-28s %s\n", form, meaning);
}

static void print_setting(FILE *out, Setting setting)
{
    const char *names[SETTING_CHOICES_MAX];
    int count = settings_choices(setting, names);
    print_option(out, phrase("--%s NAME", SETTING_KEYS[setting]).text,
                 words_list(names, count).text);
}

void usage_print(FILE *out)
{
    fprintf(out, "%s\n", tr("Usage:"));
    for (int i = 0; i < COUNT(COMMANDS); i++)
        fprintf(out, "  papan %-34s %s\n", COMMANDS[i].form, tr(COMMANDS[i].meaning));

    fprintf(out, "\n%s\n", tr("Games:"));
    for (int i = 0; i < catalog_count(); i++) {
        const Game *game = catalog_game(i);
        print_option(out, game->id, tr(game->view->tagline));
        for (int k = 0; k < game->rules->options.count; k++) {
            const Option *option = &game->rules->options.at[k];
            print_option(out, phrase("  --%s", option->key).text, option_list(option).text);
        }
        Phrase ids = {""};
        for (int k = 0; k < game->strategy->algorithm_count; k++)
            phrase_join(&ids, ", ", game->strategy->algorithms[k].id);
        if (*ids.text)
            print_option(out, "  --algorithm", ids.text);
    }

    fprintf(out, "\n%s\n", tr("Options:"));
    print_setting(out, SETTING_LANG);
    print_setting(out, SETTING_THEME);
    print_setting(out, SETTING_SPEED);
    for (int i = 0; i < COUNT(OPTIONS); i++)
        print_option(out, OPTIONS[i].form, tr(OPTIONS[i].meaning));
    fprintf(out, "\n%s\n%s\n%s\n",
            tr("A POSITION is - for the start, a list of moves, or a board."),
            tr("Without one, show, move and solve read positions from standard input."),
            tr("For more, see man 6 papan."));
}

/* What the shells offer at Tab. Each word comes from the program's own tables, and is offered only
 * if the parser accepts it after those before it. */
#include "grammar.h"
#include "parse.h"

typedef struct {
    Arguments before;   /* the word that is being typed */
    const char *typed;  /* of that word so far */
    const char *option; /* whose value it is, or NULL */
    Settings settings;
    bool is_silent; /* offers are only counted */
    int offered;
} Completion;

/* Tries a word, or with `option` a value for it. */
static bool accepts(const Completion *completion, const char *option, const char *word)
{
    Arguments arguments = completion->before;
    if (option)
        arguments_set(&arguments, option, word);
    else
        arguments.words[arguments.word_count++] = word;
    Request request;
    Settings settings = completion->settings;
    Phrase why;
    bool is_sound = request_parse_part(&arguments, &request, &settings, &why) &&
                    (option || (!request.position && !request.file));
    request_free(&request);
    return is_sound;
}

static void offer(Completion *completion, const char *word)
{
    if (strncmp(word, completion->typed, strlen(completion->typed)) != 0 ||
        !accepts(completion, completion->option, word))
        return;
    completion->offered++;
    if (!completion->is_silent)
        puts(word);
}

static void offer_alternatives(Completion *completion, const Option *option)
{
    for (int i = 0; option && i < option->count && words_match(option->key, completion->option);
         i++)
        offer(completion, option->alternatives[i].name);
}

static void offer_values(Completion *completion, const Game *game)
{
    const char *option = completion->option;
    for (int i = 0; i < SEAT_CHOICE_COUNT && words_match(option, "level"); i++)
        offer(completion, seat_word(&SEAT_CHOICES[i]));
    for (int i = 0; i < SEAT_CHOICE_COUNT && words_match(option, "players"); i++) {
        for (int k = 0; k < SEAT_CHOICE_COUNT; k++)
            offer(completion,
                  phrase("%s,%s", seat_word(&SEAT_CHOICES[i]), seat_word(&SEAT_CHOICES[k])).text);
    }

    const char *comma = strrchr(completion->typed, ',');
    int listed_length = comma ? (int)(comma + 1 - completion->typed) : 0;
    for (Aid aid = 0; aid < AID_KINDS && strncmp(option, "allow", strlen("allow")) == 0; aid++)
        offer(
            completion,
            phrase("%.*s%s", listed_length, completion->typed, aids_write(aids_of(aid)).text).text);

    const char *names[SETTING_CHOICES_MAX];
    int setting = words_find(SETTING_KEYS, COUNT(SETTING_KEYS), option);
    for (int i = 0, count = setting < 0 ? 0 : settings_choices((Setting)setting, names); i < count;
         i++)
        offer(completion, names[i]);

    /* In a row's "small|medium|large", what is not in capitals stands for itself. */
    const OptionRow *row = option_row(option);
    Phrase listed = phrase("%s", row && row->value ? row->value : "");
    for (char *rest = listed.text, *word; (word = strsep(&rest, "|"));) {
        if (*word >= 'a' && *word <= 'z')
            offer(completion, word);
    }
    if (!game)
        return;
    const Strategy *strategy = game->strategy;
    for (int i = 0; i < game->rules->options.count; i++)
        offer_alternatives(completion, &game->rules->options.at[i]);
    offer_alternatives(completion, strategy->estimates);
    for (int i = 0; i < strategy->algorithm_count && words_match(option, "algorithm"); i++)
        offer(completion, strategy->algorithms[i].id);
    for (int i = 0; strategy->topics && strategy->topics[i] && words_match(option, "topic"); i++)
        offer(completion, strategy->topics[i]->id);
}

/* An option is offered if it is accepted with one of its own words, or else with a likely value. */
static void offer_option(const Completion *completion, const Game *game, const char *name)
{
    static const char *const LIKELY[] = {"on", "1", "2026-01-01", "none"};
    Phrase whole = phrase("--%s", name);
    if (strncmp(whole.text, completion->typed, strlen(completion->typed)) != 0)
        return;
    Completion values = *completion;
    values.typed = "";
    values.option = name;
    values.is_silent = true;
    offer_values(&values, game);
    for (int i = 0; i < COUNT(LIKELY); i++)
        offer(&values, LIKELY[i]);
    if (values.offered > 0)
        puts(whole.text);
}

static void offer_words(Completion *completion, const Request *request)
{
    const Arguments *before = &completion->before;
    for (int i = 0; i < catalog_count(); i++)
        offer(completion, catalog_game(i)->id);
    for (int i = 0; i < COMMAND_ROW_COUNT && before->word_count == 0; i++) {
        if (*COMMAND_ROWS[i].name)
            offer(completion, COMMAND_ROWS[i].name);
        if (COMMAND_ROWS[i].spelling)
            offer(completion, COMMAND_ROWS[i].spelling);
    }
    for (int i = 0; i < LEVELS && request->command == COMMAND_TOURNAMENT; i++)
        offer(completion, LEVEL_NAMES[i]);
    const CommandRow *row = before->word_count == 1 ? command_row(before->words[0]) : NULL;
    if (row && (row->takes & TAKES_FILE))
        puts(":files");
}

/* Whether a word is a whole option that takes a value; then `completion` is for that value. */
static bool begins_value(Completion *completion, const char *word)
{
    const Arguments *all = &completion->before;
    for (int i = 0; i < all->option_count && strncmp(word, "--", 2) == 0; i++) {
        const char *name = all->options[i].name;
        if (all->options[i].has_arg && strcmp(word + 2, name) == 0)
            completion->option = name;
    }
    return completion->option != NULL;
}

ExitStatus complete_run(int argc, char *argv[], const Settings *settings)
{
    Completion completion = {.typed = argc > 1 ? argv[--argc] : "", .settings = *settings};
    Request request;
    Settings scratch = *settings;
    Phrase why;
    arguments_sort(&completion.before, 1, argv, &why); /* which lists the options */
    argc -= begins_value(&completion, argv[argc - 1]) ? 1 : 0;
    arguments_free(&completion.before);
    if (!arguments_sort(&completion.before, argc, argv, &why)) {
        arguments_free(&completion.before);
        return EXIT_WELL;
    }
    Arguments so_far = completion.before;
    request_parse_part(&so_far, &request, &scratch, &why);
    if (completion.option)
        offer_values(&completion, request.setup.game);
    else if (*completion.typed != '-')
        offer_words(&completion, &request);
    for (int i = 0; i < so_far.option_count && !completion.option && *completion.typed == '-'; i++)
        offer_option(&completion, request.setup.game, so_far.options[i].name);
    request_free(&request);
    arguments_free(&completion.before);
    return EXIT_WELL;
}

#include "attempt_lines.h"

#include <inttypes.h>

/* A line ends with this word, so that one which a full disk cut short is never believed. */
#define END_MARK "."
#define BLANKS " \t"
#define NOTHING "-"

enum { COUNT_MAX = 1000000, RATING_MAX = 10000 };

static const char *const KINDS[] = {"challenge", "effort", "searched", "lesson", "told"};
static const char *const SOURCES[] = {"training", "daily", "own-game"};
static const char *const STATES[] = {"open", "done", "given-up"};
static const char *const HINTS[] = {"no-hint", "idea", "place", "move"};
static const char *const GOAL_WORDS[GOAL_KINDS] = {"win", "hold", "margin", "solve", "mend"};

static void write_moves(FILE *out, const Challenge *challenge, const MoveList *moves)
{
    const Rules *rules = challenge->game->rules;
    State state = challenge->start;
    if (moves->count == 0)
        fputs("\t" NOTHING, out);
    for (int i = 0; i < moves->count; i++) {
        fprintf(out, "%c%s", i == 0 ? '\t' : ',', rules->write_move(&state, moves->at[i]).text);
        rules->apply(&state, moves->at[i], NULL);
    }
}

static void write_variant(FILE *out, const Challenge *challenge)
{
    OptionTable options = challenge->game->rules->options;
    if (options.count == 0)
        fputs("\t" NOTHING, out);
    for (int i = 0; i < options.count; i++)
        fprintf(out, "%c%s", i == 0 ? '\t' : ',', options_name(options, i, &challenge->variant));
}

static int amount_of(const Challenge *challenge)
{
    Goal goal = challenge_goal(challenge);
    return goal == GOAL_WIN || goal == GOAL_SOLVE ? value_moves(challenge->value)
                                                  : challenge->value.low;
}

static void write_challenge(FILE *out, const Attempt *attempt)
{
    const Challenge *challenge = &attempt->challenge;
    fprintf(out, "\t%" PRIu64 "\t%s\t%s\t%d\t%s", attempt->id, SOURCES[attempt->source],
            day_text(attempt->day).text, attempt->returns, challenge->game->id);
    if (challenge->topic)
        fprintf(out, "/%s", challenge->topic->id);
    write_variant(out, challenge);
    fprintf(out, "\t%s\t%s\t%d\t%s\t%d",
            challenge->game->rules->write_state(&challenge->start).text,
            GOAL_WORDS[challenge_goal(challenge)], amount_of(challenge),
            LEVEL_NAMES[challenge->level], challenge->rating);
    write_moves(out, challenge, &challenge->line);
    fprintf(out, "\t%s", attempt->name);
}

static void write_effort(FILE *out, const Attempt *attempt)
{
    const Effort *effort = &attempt->effort;
    fprintf(out, "\t%" PRIu64 "\t%s\t%s\t%d\t%s", attempt->id, STATES[effort->state],
            day_text(effort->day).text, min(effort->misses, COUNT_MAX), HINTS[effort->hint]);
    write_moves(out, &attempt->challenge, &effort->moves);
}

void attempt_line_write(FILE *out, const AttemptLine *line)
{
    const LessonProgress *progress = &line->progress;
    fputs(KINDS[line->kind], out);
    switch (line->kind) {
    case ATTEMPT_LINE_CHALLENGE:
        write_challenge(out, &line->attempt);
        break;
    case ATTEMPT_LINE_EFFORT:
        write_effort(out, &line->attempt);
        break;
    case ATTEMPT_LINE_SEARCHED:
        fprintf(out, "\t%" PRIu64, line->search);
        break;
    case ATTEMPT_LINE_LESSON:
        fprintf(out, "\t%s\t%d\t%s", progress->lesson, progress->stars, progress->name);
        break;
    case ATTEMPT_LINE_TOLD:
        break;
    }
    fputs("\t" END_MARK "\n", out);
}

/* Empty at the end of the line. */
static char *take_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    *rest = word + strcspn(word, BLANKS);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool take_choice(char **rest, const char *const names[], int count, int *index)
{
    *index = words_find(names, count, take_word(rest));
    return *index >= 0;
}

static bool take_number(char **rest, int high, int *number)
{
    uint64_t read = 0;
    bool sound = number_parse(take_word(rest), 0, (uint64_t)high, &read);
    *number = (int)read;
    return sound;
}

static bool take_id(char **rest, uint64_t *id)
{
    return number_parse(take_word(rest), 0, UINT64_MAX, id);
}

static bool take_moves(char **rest, const Challenge *challenge, MoveList *moves)
{
    const Rules *rules = challenge->game->rules;
    State state = challenge->start;
    const char *text = take_word(rest);
    moves->count = 0;
    if (strcmp(text, NOTHING) == 0)
        return true;
    while (text_skip(&text, ",")) {
        Move move = rules->read_move(&state, &text);
        if (moves->count == MOVES_MAX || move == MOVE_NONE || !rules_allow(rules, &state, move))
            return false;
        moves->at[moves->count++] = move;
        rules->apply(&state, move, NULL);
    }
    return moves->count > 0;
}

/* A drill has its topic after a slash. */
static bool take_game(char **rest, Challenge *challenge)
{
    char *topic = take_word(rest);
    Phrase why;
    challenge->game = catalog_find(strsep(&topic, "/"), &why);
    challenge->topic = challenge->game && topic ? topic_find(challenge->game, topic, &why) : NULL;
    return challenge->game && (!topic || challenge->topic);
}

/* Options that the line does not name keep their presets. */
static bool take_variant(char **rest, Challenge *challenge)
{
    OptionTable options = challenge->game->rules->options;
    char *names = take_word(rest);
    Phrase why;
    challenge->variant = options_presets(options);
    for (int i = 0; i < options.count && names; i++) {
        if (!options_set(options, i, strsep(&names, ","), &challenge->variant, &why))
            return false;
    }
    return options_check(options, &challenge->variant, &why);
}

static bool take_start(char **rest, Challenge *challenge)
{
    const Rules *rules = challenge->game->rules;
    Phrase why;
    challenge->start = rules->start(&challenge->variant);
    return rules->read_state(&challenge->start, take_word(rest), &why) &&
           rules_have_value(rules, &challenge->start);
}

static bool take_value(char **rest, Challenge *challenge)
{
    int goal = 0;
    int amount = 0;
    if (!take_choice(rest, GOAL_WORDS, GOAL_KINDS, &goal) ||
        !take_number(rest, VALUE_LIMIT - 1, &amount))
        return false;
    const Value values[GOAL_KINDS] = {
        [GOAL_WIN] = value_win(amount),       [GOAL_HOLD] = value_draw(),
        [GOAL_MARGIN] = value_margin(amount), [GOAL_SOLVE] = value_shortest(amount),
        [GOAL_MEND] = VALUE_UNKNOWN,
    };
    challenge->value = values[goal];
    return true;
}

static bool read_challenge(char *rest, Attempt *attempt)
{
    Challenge *challenge = &attempt->challenge;
    int source = 0;
    int level = 0;
    if (!take_id(&rest, &attempt->id) || !take_choice(&rest, SOURCES, COUNT(SOURCES), &source) ||
        !day_parse(take_word(&rest), &attempt->day) ||
        !take_number(&rest, COUNT_MAX, &attempt->returns))
        return false;
    attempt->source = (Source)source;
    attempt->effort.day = attempt->day;
    if (!take_game(&rest, challenge) || !take_variant(&rest, challenge) ||
        !take_start(&rest, challenge) || !take_value(&rest, challenge) ||
        !take_choice(&rest, LEVEL_NAMES, LEVELS, &level) ||
        !take_number(&rest, RATING_MAX, &challenge->rating) ||
        !take_moves(&rest, challenge, &challenge->line))
        return false;
    challenge->level = (Level)level;
    text_copy_printable(attempt->name, NAME_SIZE, text_trim(rest));
    return challenge_is_sound(challenge);
}

static bool read_effort(char *rest, const Attempts *known, Attempt *attempt)
{
    const Attempt *set = take_id(&rest, &attempt->id) ? attempts_find(known, attempt->id) : NULL;
    if (!set)
        return false;
    *attempt = *set;
    Effort *effort = &attempt->effort;
    int state = 0;
    int hint = 0;
    if (!take_choice(&rest, STATES, COUNT(STATES), &state) ||
        !day_parse(take_word(&rest), &effort->day) ||
        !take_number(&rest, COUNT_MAX, &effort->misses) ||
        !take_choice(&rest, HINTS, COUNT(HINTS), &hint))
        return false;
    effort->state = (AttemptState)state;
    effort->hint = (HintStep)hint;
    return take_moves(&rest, &attempt->challenge, &effort->moves);
}

static bool read_lesson(char *rest, LessonProgress *progress)
{
    const char *lesson = take_word(&rest);
    if (strlen(lesson) >= LESSON_KEY_SIZE || !take_number(&rest, COUNT_MAX, &progress->stars))
        return false;
    text_copy_printable(progress->lesson, LESSON_KEY_SIZE, lesson);
    text_copy_printable(progress->name, NAME_SIZE, text_trim(rest));
    return true;
}

bool attempt_line_read(char *text, const Attempts *known, AttemptLine *line)
{
    size_t length = strlen(text);
    if (length < 2 || text[length - 1] != *END_MARK || !strchr(BLANKS, text[length - 2]))
        return false;
    text[length - 1] = '\0';
    int kind = 0;
    if (!take_choice(&text, KINDS, COUNT(KINDS), &kind))
        return false;
    *line = (AttemptLine){.kind = (AttemptLineKind)kind};
    switch (line->kind) {
    case ATTEMPT_LINE_CHALLENGE:
        return read_challenge(text, &line->attempt);
    case ATTEMPT_LINE_EFFORT:
        return read_effort(text, known, &line->attempt);
    case ATTEMPT_LINE_SEARCHED:
        return take_id(&text, &line->search);
    case ATTEMPT_LINE_LESSON:
        return read_lesson(text, &line->progress);
    case ATTEMPT_LINE_TOLD:
        break;
    }
    return true;
}

#include "notation/dialect.h"

#include <ctype.h>

#include "base/language.h"

bool dialect_can_count_from_zero(const Rules *rules, const State *start)
{
    const char *one = "1";
    const char *eleven = "11"; /* two moves, where a move is a digit */
    return rules->read_move(start, &one) != MOVE_NONE &&
           rules->read_move(start, &eleven) != MOVE_NONE && *eleven != '\0';
}

static Move dialect_read_move(Dialect dialect, const Rules *rules, const State *state,
                              const char **text)
{
    if (dialect.zero_based && isdigit((unsigned char)**text)) {
        const char next_digit[] = {(char)(**text + 1), '\0'};
        const char *rest = next_digit;
        Move move = rules->read_move(state, &rest);
        if (move != MOVE_NONE)
            ++*text;
        return move;
    }
    return rules->read_move(state, text);
}

Phrase dialect_write_move(Dialect dialect, const Rules *rules, const State *state, Move move)
{
    if (dialect.goal)
        move = dialect.goals->move_as_written(dialect.goal, state, move);
    Phrase text = rules->write_move(state, move);
    if (dialect.zero_based)
        text.text[0]--;
    return text;
}

Phrase dialect_write_state(Dialect dialect, const Rules *rules, const State *state)
{
    if (!dialect.goal)
        return rules->write_state(state);
    State renumbered = dialect.goals->state_as_written(dialect.goal, state);
    return rules->write_state(&renumbered);
}

void dialect_print_moves(Dialect dialect, FILE *out, const Rules *rules, State state,
                         const Solution *solution)
{
    if (solution->length == 0)
        fputc('-', out);
    for (int i = 0; i < solution->length; i++) {
        fprintf(out, "%s%s", i > 0 ? "," : "",
                dialect_write_move(dialect, rules, &state, solution_moves(solution)[i]).text);
        rules->apply(&state, solution_moves(solution)[i], NULL);
    }
}

static Move read_any_move(const Play *play, Dialect dialect, MoveNames names, const char **text,
                          Phrase *wrong)
{
    const Forms *forms = play->setup.game->forms;
    Move move = dialect_read_move(dialect, play_rules(play), play_state(play), text);
    if (move == MOVE_NONE && names == MOVE_NAMES_ANY && forms && forms->read_move)
        return forms->read_move(play_state(play), text, wrong);
    return move;
}

static TextFit play_next(Play *play, Dialect dialect, MoveNames names, const char **text,
                         Phrase *why)
{
    const char *rest = *text;
    int number = play_moves_to(play, play->now) + 1;
    /* The mark between rounds may be left out. */
    if ((play_between_rounds(play) || *rest == '/') &&
        play_move(play, MOVE_NEXT_ROUND, NULL, why) && *rest == '/') {
        ++*text;
        return TEXT_SOUND;
    }
    Phrase wrong;
    wrong.text[0] = '\0';
    Move move = read_any_move(play, dialect, names, &rest, &wrong);
    if (*wrong.text) {
        refuse(why, tr("move %d: %s"), number, wrong.text);
        return TEXT_IMPOSSIBLE;
    }
    if (move == MOVE_NONE) {
        Phrase word = phrase("%.*s", min((int)strcspn(rest, NOTATION_SEPARATORS), 40), rest);
        refuse(why, tr("move %d: \"%s\" is not a move of this game"), number,
               printable(word.text).text);
        return TEXT_FOREIGN;
    }
    if (!play_move(play, move, NULL, why)) {
        refuse(why,
               dialect.zero_based ? tr("move %d (%s): counting from 1, %s")
                                  : tr("move %d (%s): %s"),
               number, dialect_write_move(dialect, play_rules(play), play_state(play), move).text,
               why->text);
        return TEXT_IMPOSSIBLE;
    }
    *text = rest;
    return TEXT_SOUND;
}

bool is_usual_start(const char *text)
{
    text += strspn(text, NOTATION_SEPARATORS);
    return *text == '-' && !text[1 + strspn(text + 1, SPACES)];
}

TextFit dialect_play(Play *play, Dialect dialect, MoveNames names, const char **text, Phrase *why)
{
    if (is_usual_start(*text))
        return TEXT_SOUND;
    TextFit fit = TEXT_SOUND;
    while (fit == TEXT_SOUND && text_skip(text, NOTATION_SEPARATORS))
        fit = play_next(play, dialect, names, text, why);
    return fit;
}

Variants dialect_variants(Dialect dialect, const Game *game, const Choices *variant)
{
    OptionTable options = game->rules->options;
    const char *size_key = game->forms ? game->forms->size_key : NULL;
    int rules = dialect.rules_unsaid && game_has_grid(game) ? options_find(options, "rules") : -1;
    int size = dialect.size_unsaid && size_key ? options_find(options, size_key) : -1;
    int size_count = size < 0 ? 1 : options.at[size].count;
    Variants variants = {{*variant}, 1};
    for (int i = 0; i < (rules < 0 ? 1 : options.at[rules].count) * size_count; i++) {
        Choices other = *variant;
        Phrase why;
        if (rules >= 0)
            other.at[rules] = (uint8_t)(i / size_count);
        if (size >= 0)
            other.at[size] = (uint8_t)(i % size_count);
        if (!choices_equal(&other, variant) && options_check(options, &other, &why)) {
            assert(variants.count < TEXT_VARIANTS_MAX);
            variants.at[variants.count++] = other;
        }
    }
    return variants;
}

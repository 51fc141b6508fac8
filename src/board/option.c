#include "board/option.h"

#include <assert.h>
#include <inttypes.h>

#include "base/bits.h"
#include "base/language.h"

Choices options_presets(OptionTable table)
{
    assert(table.count <= OPTIONS_MAX);
    Choices choices = {{0}};
    for (int i = 0; i < table.count; i++)
        choices.at[i] = (uint8_t)table.at[i].preset;
    return choices;
}

int options_usual(OptionTable table, int index, const Choices *choices)
{
    const Option *option = &table.at[index];
    return option->usual ? option->usual(choices) : option->preset;
}

void options_follow(OptionTable table, uint64_t chosen, Choices *choices)
{
    Choices before;
    do { /* one may follow another that follows */
        before = *choices;
        for (int i = 0; i < table.count; i++) {
            if (table.at[i].usual && !bits_has(chosen, i))
                choices->at[i] = (uint8_t)table.at[i].usual(choices);
        }
    } while (!choices_equal(&before, choices));
}

void options_make_fair(OptionTable table, int first, Choices *choices)
{
    for (int i = first; i < table.count; i++) {
        if (table.at[i].fairest && options_applies(table, i, choices))
            choices->at[i] = (uint8_t)table.at[i].fairest(choices);
    }
}

const char *options_about(OptionTable table, int index, const Choices *choices)
{
    const Option *option = &table.at[index];
    if (option->explain)
        return option->explain(choices);
    const char *about = option->alternatives[choices->at[index]].about;
    return about ? about : option->about;
}

int options_find(OptionTable table, const char *key)
{
    for (int i = 0; i < table.count; i++) {
        if (words_match(table.at[i].key, key))
            return i;
    }
    return -1;
}

Phrase option_list(const Option *option)
{
    Phrase list = {""};
    for (int i = 0; i < option->count; i++)
        phrase_join(&list, ", ", option->alternatives[i].name);
    return list;
}

static bool refuse_word(Phrase *why, const char *key, const char *word, const char *list)
{
    return refuse(why, tr("%s cannot be \"%s\"; choose from %s"), key, printable(word).text, list);
}

bool choose_word(const char *key, const char *const names[], int count, const char *word,
                 int *index, Phrase *why)
{
    int found = words_find(names, count, word);
    if (found < 0)
        return refuse_word(why, key, word, words_list(names, count).text);
    *index = found;
    return true;
}

bool options_set(OptionTable table, int index, const char *name, Choices *choices, Phrase *why)
{
    const Option *option = &table.at[index];
    for (int i = 0; i < option->count; i++) {
        if (words_find(&option->alternatives[i].name, 1, name) == 0) {
            choices->at[index] = (uint8_t)i;
            return true;
        }
    }
    return refuse_word(why, option->key, name, option_list(option).text);
}

bool options_applies(OptionTable table, int index, const Choices *choices)
{
    return !table.at[index].applies || table.at[index].applies(choices);
}

bool options_check(OptionTable table, const Choices *choices, Phrase *why)
{
    for (int i = 0; i < table.count; i++) {
        if (choices->at[i] != table.at[i].preset && !options_applies(table, i, choices))
            return refuse(why, tr("%s %s goes only with %s"), table.at[i].key,
                          options_name(table, i, choices), table.at[i].needs);
    }
    return true;
}

void options_settle(OptionTable table, Choices *choices)
{
    for (int i = 0; i < table.count; i++) {
        if (!options_applies(table, i, choices))
            choices->at[i] = (uint8_t)table.at[i].preset;
    }
}

const char *options_name(OptionTable table, int index, const Choices *choices)
{
    return table.at[index].alternatives[choices->at[index]].name;
}

bool options_next(OptionTable table, Choices *choices)
{
    for (int i = table.count - 1; i >= 0; i--) {
        choices->at[i] = (uint8_t)((choices->at[i] + 1) % table.at[i].count);
        if (choices->at[i] != 0)
            return true;
    }
    return false;
}

bool option_read_number(const char *key, const char *value, int low, uint64_t high,
                        uint64_t *number, Phrase *why)
{
    return number_parse(value, (uint64_t)low, high, number) ||
           refuse(why, tr("%s must be a number from %d to %s, not \"%s\""), key, low,
                  phrase("%" PRIu64, high).text, printable(value).text);
}

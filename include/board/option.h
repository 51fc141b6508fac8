/* What a game lets people choose. The command line, the set-up and settings screens, the record
 * and the config file are all made from these tables. */
#ifndef PAPAN_BOARD_OPTION_H
#define PAPAN_BOARD_OPTION_H

#include <string.h>

#include "base/text.h"

enum { OPTIONS_MAX = 5 };

/* In any game, the key of the option that says how play begins. It is no part of a rule set. */
#define OPTION_OPENING_KEY "opening"

/* For each option of a table, the index of the alternative taken. */
typedef struct {
    uint8_t at[OPTIONS_MAX];
} Choices;

static inline bool choices_equal(const Choices *a, const Choices *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

typedef struct {
    const char *name;  /* as typed and stored; translated only for the screen */
    const char *about; /* one line; may be NULL */
} Alternative;

typedef struct {
    const char *key;
    const char *label;
    const char *about; /* for alternatives that have none */
    const Alternative *alternatives;
    int count;
    int preset;

    /* Optional: what a game's title calls any alternative but the preset. */
    const char *in_title;

    /* Optional: what the alternatives are numbers of, for a title to say "5 holes". */
    const char *unit;

    bool between_rounds; /* it matters only in a match of several, and is no part of a rule set */

    /* Optional: stands in for `preset`, where what is usual depends on the other choices. */
    int (*usual)(const Choices *choices);

    /* Optional: where this is false the preset stands, and `needs` says what is lacking. */
    bool (*applies)(const Choices *choices);
    const char *needs;

    /* Optional: the alternative that makes the fairest game, given the choices before this one.
     * The menu offers it first; the command line keeps to the preset. */
    int (*fairest)(const Choices *choices);

    /* Optional: stands in for `about`, where what a choice means depends on the others. */
    const char *(*explain)(const Choices *choices);
} Option;

typedef struct {
    const Option *at;
    int count;
} OptionTable;

static inline bool option_is_in_rule_set(const Option *option)
{
    return strcmp(option->key, OPTION_OPENING_KEY) != 0 && !option->between_rounds;
}

#define ALTERNATIVES(array) .alternatives = (array), .count = COUNT(array)

Choices options_presets(OptionTable table);

/* The alternative that an option has unless somebody chooses another. */
int options_usual(OptionTable table, int index, const Choices *choices);

/* Gives each option that has a usual() that alternative, unless it has a bit in `chosen`. */
void options_follow(OptionTable table, uint64_t chosen, Choices *choices);

/* Takes the fairest alternative of each option from `first` on, where an option has one. */
void options_make_fair(OptionTable table, int first, Choices *choices);

/* One untranslated line on the alternative taken, or NULL. */
const char *options_about(OptionTable table, int index, const Choices *choices);

/* Counts through every combination of choices. False when it comes round to all zeros. */
bool options_next(OptionTable table, Choices *choices);

/* The index of the option with that key, or -1. */
int options_find(OptionTable table, const char *key);

bool options_set(OptionTable table, int index, const char *name, Choices *choices, Phrase *why);
bool options_applies(OptionTable table, int index, const Choices *choices);

/* Refuses a choice that does not go with the others. */
bool options_check(OptionTable table, const Choices *choices, Phrase *why);

/* Puts every such choice back to its preset. */
void options_settle(OptionTable table, Choices *choices);

const char *options_name(OptionTable table, int index, const Choices *choices);

/* "a, b, c". */
Phrase option_list(const Option *option);

/* Finds `word` among `names`, or says what `key` accepts. */
bool choose_word(const char *key, const char *const names[], int count, const char *word,
                 int *index, Phrase *why);

/* Reads a number from `low` to `high`, or says what `key` accepts. */
bool option_read_number(const char *key, const char *value, int low, uint64_t high,
                        uint64_t *number, Phrase *why);

#endif

#include "games/ladder.h"

#include <assert.h>

static const struct {
    const char *name;
    Ladder ladder;
} MEASURED[] = {
#include "ladders.inc"
};

static const Ladder TYPICAL = {{750, 925, 1100, 1275, 1500, 1625, 1750, 1825, 1900}, 2050};

Phrase ladder_name(const Game *game, const Choices *variant)
{
    OptionTable options = game->rules->options;
    Phrase name = phrase("%s", game->id);
    for (int i = 0; i < options.count; i++) {
        if (option_is_in_rule_set(&options.at[i]) && options_applies(options, i, variant))
            phrase_join(&name, " ", options_name(options, i, variant));
    }
    return name;
}

const Ladder *ladder_measured(const Game *game, const Choices *variant)
{
    Phrase name = ladder_name(game, variant);
    for (int i = 0; i < COUNT(MEASURED); i++) {
        if (strcmp(MEASURED[i].name, name.text) == 0)
            return &MEASURED[i].ladder;
    }
    return NULL;
}

Choices ladder_usual_board(const Game *game, const Choices *variant)
{
    OptionTable options = game->rules->options;
    Choices usual = options_presets(options);
    usual.at[0] = variant->at[0];
    options_follow(options, bit(0), &usual);
    return usual;
}

const Ladder *ladder_of(const Game *game, const Choices *variant)
{
    Choices usual = ladder_usual_board(game, variant);
    const Ladder *ladder = ladder_measured(game, variant);
    if (!ladder)
        ladder = ladder_measured(game, &usual);
    return ladder ? ladder : &TYPICAL;
}

int ladder_rate_level(const Ladder *ladder, Level level)
{
    if (level == LEVEL_MASTER)
        return ladder->master;
    return ladder_rate_grade(ladder, (int)level * GRADE_STEP);
}

int ladder_rate_grade(const Ladder *ladder, int grade)
{
    assert(grade >= GRADE_MIN && grade <= GRADE_MAX);
    int below = min(grade / RUNG_SPACING, RUNGS - 2);
    int rise = ladder->rungs[below + 1] - ladder->rungs[below];
    return ladder->rungs[below] + rise * (grade - below * RUNG_SPACING) / RUNG_SPACING;
}

int ladder_grade_for(const Ladder *ladder, int points)
{
    int grade = GRADE_MIN;
    while (grade < GRADE_MAX && ladder_rate_grade(ladder, grade) < points)
        grade++;
    return grade;
}

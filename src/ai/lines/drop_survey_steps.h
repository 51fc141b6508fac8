/* The steps of a survey, each done for several children at once, one to a lane. */
#ifndef PAPAN_AI_LINES_DROP_SURVEY_STEPS_H
#define PAPAN_AI_LINES_DROP_SURVEY_STEPS_H

#include <string.h>

#include "drop_bounds.h"
#include "drop_live.h"
#include "drop_survey.h"

LANEWISE void store(void *to, Lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* For a move just played: first the threats it leaves that no threat of the other side
 * undercuts, then how near it is to the centre. */
LANEWISE Numbers promise_of(const Children *c, Numbers column)
{
    Numbers threats = count(c->waiter.threats & ~above(c->mover.threats));
    return threats * COLUMNS + least(column, COLUMNS - 1 - column);
}

/* drop_table_bucket() for every lane. Finished children share bucket 0, to spare the cache. */
LANEWISE Lanes buckets_of(const DropTable *table, Lanes mover_key, Lanes waiter_key, Lanes moves)
{
    Lanes index = DROP_HASH(mover_key, waiter_key) & table->mask;
    Truths in_use = (Numbers)index < (int64_t)table->size;
    return choose(in_use, index, index & table->mask >> 1) & (Lanes)any(moves);
}

/* Surveys the children in the columns from `first`, as many as there are lanes. */
LANEWISE void survey_lanes(const DropPosition *parent, int goal, const DropTable *table, int first,
                           DropSurvey *survey)
{
    static const Cells INDEX[COLUMNS] = {0, 1, 2, 3, 4, 5, 6, 7};
    Lanes column;
    memcpy(&column, &INDEX[first], sizeof column);

    /* 1. Make the move, and then every move that is the only safe one. */
    Lanes move = every(LEFT_COLUMN) << column & parent->moves;
    Children c = {.mover = {.stones = every(parent->mover)},
                  .waiter = {every(parent->waiter), every(parent->waiter_threats)},
                  .empty = every(parent->empty)};
    play(&c, move);
    store(&survey->promise[first], (Lanes)promise_of(&c, (Numbers)column));
    while (which(any(sole(c.moves))))
        play(&c, sole(c.moves));

    /* 2. Make the keys, and send for their buckets, which arrive during the next steps. */
    Lanes reach = reachable(&c);
    Lanes mover_live = live_cells(c.mover, c.waiter, reach);
    Lanes waiter_live = live_cells(c.waiter, c.mover, reach);
    Lanes mover_key = key_of(c.mover, mover_live, c.empty);
    Lanes waiter_key = key_of(c.waiter, waiter_live, c.empty);
    store(&survey->mover_key[first], mover_key);
    store(&survey->waiter_key[first], waiter_key);
    store(&survey->bucket[first], buckets_of(table, mover_key, waiter_key, c.moves));
#pragma GCC unroll 8
    for (int i = first; i < first + LANES; i++)
        __builtin_prefetch(&table->buckets[survey->bucket[i]]);

    /* 3. Bound the score, as the parent sees it. */
    Range range = score_range(&c, mover_live, waiter_live);
    Numbers lower = choose_number(c.turned, -range.upper, range.lower);
    Numbers upper = choose_number(c.turned, -range.lower, range.upper);
    upper = choose_number(any(move), upper, (Numbers){0} - SCORE_MAX);
    store(&survey->lower[first], (Lanes)lower);
    survey->enough |= which((lower >= goal) & any(move)) << first;
    if (survey->enough)
        return;

    /* 4. Leave what the search needs to go into the children. */
    survey->open |= which(upper >= goal) << first;
    survey->turned |= which(c.turned) << first;
    store(&survey->upper[first], (Lanes)upper);
    store(&survey->mover[first], c.mover.stones);
    store(&survey->waiter[first], c.waiter.stones);
    store(&survey->empty[first], c.empty);
    store(&survey->waiter_threats[first], c.waiter.threats);
    store(&survey->moves[first], distinct_moves(&c, (mover_live | waiter_live) & c.empty));
}

LANEWISE void survey_children(const DropPosition *parent, int goal, const DropTable *table,
                              DropSurvey *survey)
{
    survey->enough = survey->open = survey->turned = 0;
    for (int first = 0; first < COLUMNS && !survey->enough; first += LANES)
        survey_lanes(parent, goal, table, first, survey);
}

#endif

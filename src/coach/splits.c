/* A solve against the clock, stage by stage. */
#include <inttypes.h>

#include "base/language.h"
#include "coach/solitaire.h"

Splits splits_of(const Play *play, int ply)
{
    const Method *method = game_method(play->setup.game);
    Splits splits = {.count = method ? method->stage_count(&play->setup.start) : 0};
    for (int at = 0; at <= ply && splits.done < splits.count; at++) {
        Split *split = &splits.at[splits.done];
        split->last = at;
        split->time = play->plies[at].elapsed - play->plies[split->first].elapsed;
        for (int done = method->stages_done(&play->plies[at].state); splits.done < done;) {
            splits.done++;
            if (splits.done < splits.count)
                splits.at[splits.done] = (Split){at, at, 0};
        }
    }
    return splits;
}

Phrase format_time(Millis time)
{
    int seconds = (int)(time % MINUTE / SECOND);
    int thousandths = (int)(time % SECOND);
    if (time < MINUTE)
        return phrase("%d.%03d", seconds, thousandths);
    return phrase("%" PRId64 ":%02d.%03d", time / MINUTE, seconds, thousandths);
}

Phrase format_running_time(Millis time)
{
    Phrase text = format_time(time);
    text.text[strlen(text.text) - 2] = '\0';
    return text;
}

Phrase format_time_in_words(Millis time)
{
    return time < MINUTE ? phrase(tr("%s s"), format_time(time).text) : format_time(time);
}

Phrase format_pace(int moves, Millis time)
{
    if (time <= 0)
        return phrase("-");
    int64_t hundredths = ((int64_t)moves * 100 * SECOND + time / 2) / time;
    return phrase("%" PRId64 ".%02d", hundredths / 100, (int)(hundredths % 100));
}

int play_ply_at(const Play *play, Millis time)
{
    int ply = play->now;
    while (ply > 0 && play->plies[ply].elapsed > time)
        ply--;
    return ply;
}

Phrase solve_summary(const Play *play)
{
    if (play->elapsed == 0)
        return phrase(tr_n("Solved in %d move!", "Solved in %d moves!", play->now), play->now);
    return phrase(tr_n("Solved in %d move and %s, at %s moves a second!",
                       "Solved in %d moves and %s, at %s moves a second!", play->now),
                  play->now, format_time_in_words(play->elapsed).text,
                  format_pace(play->now, play->elapsed).text);
}

Phrase split_summary(const Play *play, const Splits *splits, int stage)
{
    const Split *split = &splits->at[stage];
    int moves = split->last - split->first;
    return phrase(tr_n("%s: %d move, %s.", "%s: %d moves, %s.", moves),
                  game_method(play->setup.game)->stage_name(&play->setup.start, stage).text, moves,
                  format_time_in_words(split->time).text);
}

/* The moves that the method takes from a state to the end of a stage. */
static int method_moves(const Game *game, State state, int stage)
{
    const Method *method = game_method(game);
    int moves = 0;
    while (method->stages_done(&state) <= stage) {
        MoveList step = method->next_step(&state).moves;
        state = rules_after_line(game->rules, state, &step);
        moves += step.count;
    }
    return moves;
}

Waste waste_of(const Play *play, const Splits *splits, const Finding findings[])
{
    Waste worst = {.stage = -1};
    for (int stage = 0; stage < splits->done; stage++) {
        const Split *split = &splits->at[stage];
        int moves = split->last - split->first;
        int needed = method_moves(play->setup.game, play->plies[split->first].state, stage);
        int wasted = moves - needed;
        Value before = findings[split->first].value;
        Value after = findings[split->last].value;
        if (value_exact(before) && value_exact(after))
            wasted = min(wasted, moves + value_moves(after) - value_moves(before));
        if (wasted > worst.wasted)
            worst = (Waste){stage, wasted, needed};
    }
    return worst;
}

Phrase waste_summary(const Play *play, const Finding findings[])
{
    Splits splits = splits_of(play, play->now);
    if (splits.done == 0)
        return (Phrase){""};
    Waste waste = waste_of(play, &splits, findings);
    if (waste.stage < 0)
        return phrase("%s", tr("No stage wasted a move that the method would have saved."));
    const Split *split = &splits.at[waste.stage];
    Phrase stage = game_method(play->setup.game)->stage_name(&play->setup.start, waste.stage);
    int moves = split->last - split->first;
    if (waste.wasted < moves - waste.method_moves) /* the rest helped the later stages */
        return phrase(tr("%s wasted the most moves: %d, against the shortest way."), stage.text,
                      waste.wasted);
    return phrase(tr("%s wasted the most moves: it took %d, and the method takes %d."), stage.text,
                  moves, waste.method_moves);
}

#include "play/coach.h"

#include <stdlib.h>

#include "base/language.h"
#include "play/commentary.h"

static Phrase claim(Value value)
{
    switch (value.kind) {
    case VALUE_WIN:
        return value.amount == 1 ? phrase("%s", tr("wins at once"))
                                 : phrase(tr("wins in %d"), value.amount);
    case VALUE_LOSS:
        return phrase(tr("loses in %d"), value.amount);
    case VALUE_MARGIN:
        if (value.amount != 0)
            return phrase(value.amount > 0 ? tr("wins by %d") : tr("loses by %d"),
                          abs(value.amount));
        return phrase("%s", tr("holds the draw"));
    case VALUE_DRAW:
        return phrase("%s", tr("holds the draw"));
    case VALUE_SHORTEST:
    case VALUE_STAGED:
        return value.amount == 1 ? phrase("%s", tr("solves it"))
                                 : phrase(tr("is the first of %d moves home"), value.amount);
    case VALUE_UNKNOWN:
        break;
    }
    return phrase("%s", tr("looks best"));
}

/* "d4 wins in 3: it makes two threats at once." */
static Phrase recommend(const Game *game, const Scene *scene, Advice advice)
{
    Phrase text =
        phrase("%s %s", game_label(game, scene, advice.move).text, claim(advice.value).text);
    if (value_outcome(advice.value) < 0)
        phrase_add(&text, "%s", tr(" against best play, but nothing does better"));
    else if (advice.value.kind == VALUE_MARGIN)
        phrase_add(&text, "%s", tr(" with best play"));
    phrase_add(&text, ": %s.", game->strategy->reason(&scene->state, advice.move).text);
    return text;
}

Phrase coach_hint(const Game *game, const Scene *scene, Advice advice)
{
    return phrase(tr("Tip: %s"), recommend(game, scene, advice).text);
}

Phrase coach_worth(const struct Worth *worth)
{
    static const char *const LOOKS[] = {N_("looks poor"), N_("looks fair"), N_("looks good")};
    return value_known(worth->value) ? claim(worth->value)
                                     : phrase("%s", tr(LOOKS[worth->impression]));
}

Tag coach_tag(const struct Worth *worth)
{
    Value value = worth->value;
    Phrase text = phrase("%c?", "-~+"[worth->impression]);
    if (value.kind == VALUE_WIN || value.kind == VALUE_LOSS)
        text = phrase(value.kind == VALUE_WIN ? tr("W%d") : tr("L%d"), value.amount);
    else if (value.kind == VALUE_SHORTEST)
        text = phrase("(%d)", value.amount);
    else if (value_known(value))
        text = value.amount == 0 ? phrase("=") : phrase("%+d", value.amount);
    Tag tag = {""};
    text_copy_inert(tag.text, sizeof tag.text, text.text);
    return tag;
}

Phrase coach_legend(const Survey *survey)
{
    static const char *const MEANINGS[] = {
        [VALUE_UNKNOWN] = N_("+? ~? -? look good, fair, poor, but are not proved."),
        [VALUE_WIN] = N_("W5 wins in 5, counting both sides' moves."),
        [VALUE_LOSS] = N_("L4 loses in 4."),
        [VALUE_DRAW] = N_("= draws."),
        [VALUE_MARGIN] = N_("A number is your final lead with best play."),
        [VALUE_SHORTEST] = N_("In brackets: the moves home, starting with that one."),
    };
    Phrase legend = {""};
    for (int turn = 1; turn <= COUNT(MEANINGS); turn++) {
        int kind = turn % COUNT(MEANINGS); /* what is proved comes first */
        bool present = false;
        for (int i = 0; i < survey->count; i++)
            present |= (int)survey->at[i].value.kind == kind;
        if (present)
            phrase_join(&legend, " ", tr(MEANINGS[kind]));
    }
    return legend;
}

Phrase coach_heading(const Play *play, const Finding findings[], int ply)
{
    Phrase move = phrase(tr("Move %d"), play_moves_to(play, ply + 1));
    if (play_rules(play)->seats > 1)
        phrase_join(&move, ", ", commentary_name(play, play_mover(play, ply + 1)));
    return phrase("%s: %s.", move.text,
                  tr(VERDICT_NAMES[review_judge(play, findings, ply).verdict]));
}

Phrase coach_verdict(const Play *play, const Finding findings[], int ply, Choices preferences)
{
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, ply, preferences);
    Judgement judgement = review_judge(play, findings, ply);
    Move played = play->plies[ply + 1].move;
    Phrase name = game_label(game, &scene, played);
    Phrase text = {""};

    if (judgement.verdict == VERDICT_BEST && !value_known(judgement.played))
        return phrase(tr("%s is the only move."), name.text);
    if (judgement.verdict == VERDICT_BEST)
        return recommend(game, &scene, (Advice){played, judgement.played});
    if (value_known(judgement.played))
        text =
            phrase(judgement.verdict == VERDICT_UNPROVEN ? tr("%s %s; another move may do better.")
                                                         : "%s %s.",
                   name.text, claim(judgement.played).text);
    if (judgement.best != MOVE_NONE) {
        Phrase better = recommend(game, &scene, (Advice){judgement.best, judgement.value});
        phrase_join(
            &text, " ",
            phrase(judgement.verdict == VERDICT_UNPROVEN ? tr("Best: %s") : tr("Better: %s"),
                   better.text)
                .text);
    } else if (review_doubts(&findings[ply])) {
        phrase_join(&text, " ", recommend(game, &scene, (Advice){.move = findings[ply].best}).text);
    } else if (!*text.text) {
        text = phrase("%s: %s.", name.text, game->strategy->reason(&scene.state, played).text);
    }
    return text;
}

Phrase coach_solution(const Algorithm *algorithm, Value value)
{
    int moves = value.amount;
    if (value.kind == VALUE_STAGED)
        return phrase(tr("%s solved it in stages: %d moves, which may not be the fewest."),
                      algorithm->name, moves);
    return phrase(
        tr_n("%s found the shortest way: %d move.", "%s found the shortest way: %d moves.", moves),
        algorithm->name, moves);
}

Phrase coach_shortest(const Play *play, Value start)
{
    if (start.kind != VALUE_SHORTEST)
        return (Phrase){""};
    if (start.amount == play_moves_to(play, play->now))
        return phrase("%s", tr("That is the shortest way there is."));
    return phrase(
        tr_n("The shortest way takes %d move.", "The shortest way takes %d moves.", start.amount),
        start.amount);
}

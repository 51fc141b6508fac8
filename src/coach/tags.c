/* What a move is worth, in the few characters that stand on a board or in a list. */
#include <stdlib.h>

#include "base/language.h"
#include "coach/coach.h"

/* In the order in which the legend explains them. */
typedef enum {
    TAG_WIN,
    TAG_SOME_WIN,
    TAG_LOSS,
    TAG_SOME_LOSS,
    TAG_DRAW,
    TAG_MARGIN,
    TAG_LENGTH,
    TAG_SOME_LENGTH,
    TAG_NO_LENGTH,
    TAG_CHANCE,
} TagKind;

enum { TAG_KINDS = TAG_CHANCE + 1 };

static TagKind tag_kind(Value value)
{
    if (value_has_length(value))
        return value_exact(value) ? TAG_LENGTH : TAG_SOME_LENGTH;
    if (value.scale == SCALE_LENGTH)
        return TAG_NO_LENGTH;
    if (!value_decided(value))
        return TAG_CHANCE;
    if (!value_exact(value))
        return value_outcome(value) == OUTCOME_WIN ? TAG_SOME_WIN : TAG_SOME_LOSS;
    if (value_outcome(value) == OUTCOME_DRAW)
        return TAG_DRAW;
    if (value.scale == SCALE_MARGIN)
        return TAG_MARGIN;
    return value_outcome(value) == OUTCOME_WIN ? TAG_WIN : TAG_LOSS;
}

static Phrase tag_text(const Worth *worth)
{
    Value value = worth->value;
    switch (tag_kind(value)) {
    case TAG_WIN:
        return phrase(tr("W%d"), value_moves(value));
    case TAG_LOSS:
        return phrase(tr("L%d"), value_moves(value));
    case TAG_SOME_WIN:
        return phrase("%s", tr("W"));
    case TAG_SOME_LOSS:
        return phrase("%s", tr("L"));
    case TAG_DRAW:
        return phrase("=");
    case TAG_MARGIN:
        return phrase("%+d", value.low);
    case TAG_LENGTH:
        return phrase("(%d)", value_moves(value));
    case TAG_SOME_LENGTH:
        return phrase("%d?", value_moves(value));
    case TAG_NO_LENGTH:
        return phrase("?");
    case TAG_CHANCE:
        break;
    }
    return phrase("%d%%", worth_chance(worth));
}

Tag coach_tag(const Worth *worth)
{
    static const Role INKS[] = {[OUTCOME_UNKNOWN] = ROLE_TEXT,
                                [OUTCOME_LOSS] = ROLE_LOSS,
                                [OUTCOME_DRAW] = ROLE_DRAW,
                                [OUTCOME_WIN] = ROLE_WIN};
    Tag tag = {.ink = INKS[value_outcome(worth->value)]};
    text_copy_printable(tag.text, sizeof tag.text, tag_text(worth).text);
    return tag;
}

Phrase coach_worth(const Worth *worth)
{
    Value value = worth->value;
    switch (tag_kind(value)) {
    case TAG_WIN:
        return phrase(tr("wins in %d"), value_moves(value));
    case TAG_LOSS:
        return phrase(tr("loses in %d"), value_moves(value));
    case TAG_SOME_WIN:
        return phrase("%s", tr("wins"));
    case TAG_SOME_LOSS:
        return phrase("%s", tr("loses"));
    case TAG_DRAW:
        return phrase("%s", tr("draws"));
    case TAG_MARGIN:
        return phrase(value.low > 0 ? tr("wins by %d") : tr("loses by %d"), abs(value.low));
    case TAG_CHANCE:
        return phrase(tr("about %d%%"), worth_chance(worth));
    case TAG_LENGTH:
    case TAG_SOME_LENGTH:
    case TAG_NO_LENGTH:
        break;
    }
    return tag_text(worth);
}

bool coach_same_tag(const Worth *worth, const Worth *other)
{
    return other && strcmp(tag_text(worth).text, tag_text(other).text) == 0;
}

const Worth *coach_common_worth(const Study *study)
{
    enum { COMMON_FROM = 12 };
    Tag tags[MOVES_MAX];
    for (int i = 0; i < study->count; i++)
        tags[i] = coach_tag(&study->at[i]);
    const Worth *common = NULL;
    int most = COMMON_FROM - 1;
    for (int i = 0; i < study->count; i++) {
        int count = 0;
        for (int j = i; j < study->count; j++)
            count += strcmp(tags[i].text, tags[j].text) == 0;
        if (count > most && value_decided(study->at[i].value)) {
            most = count;
            common = &study->at[i];
        }
    }
    return common;
}

void coach_tag_moves(const Study *study, Tag tags[MOVES_MAX])
{
    const Worth *common = coach_common_worth(study);
    for (int i = 0; i < study->count; i++) {
        if (!coach_same_tag(&study->at[i], common))
            tags[study->at[i].move] = coach_tag(&study->at[i]);
    }
}

static Phrase tag_meaning(const Game *game, const Worth *worth)
{
    Phrase tag = tag_text(worth);
    Value value = worth->value;
    switch (tag_kind(value)) {
    case TAG_WIN:
        return phrase(tr("%s wins in %d, counting both sides' moves."), tag.text,
                      value_moves(value));
    case TAG_LOSS:
        return phrase(tr("%s loses in %d."), tag.text, value_moves(value));
    case TAG_SOME_WIN:
        return phrase(tr("%s alone is a proved win."), tag.text);
    case TAG_SOME_LOSS:
        return phrase(tr("%s alone is a proved loss."), tag.text);
    case TAG_DRAW:
        return phrase("%s", tr("= draws."));
    case TAG_MARGIN:
        return phrase(value.low > 0 ? tr("%s wins by %s, with best play.")
                                    : tr("%s loses by %s, against best play."),
                      tag.text, game_points(game, abs(value.low)).text);
    case TAG_LENGTH:
        return phrase("%s", tr("In brackets: the moves to the goal, starting with that one."));
    case TAG_SOME_LENGTH:
        return phrase(tr("%s is the shortest way to the goal that is known."), tag.text);
    case TAG_NO_LENGTH:
        return phrase("%s", tr("? is not worked out yet."));
    case TAG_CHANCE:
        break;
    }
    return phrase(tr("%s is a move's chance to win: an estimate, not a proof."), tag.text);
}

/* Each kind of tag that is on the board is explained by its best example there. */
Phrase coach_legend(const Game *game, const Study *study)
{
    const Worth *common = coach_common_worth(study);
    const Worth *examples[TAG_KINDS] = {NULL};
    for (int i = study->count - 1; i >= 0; i--) {
        if (!coach_same_tag(&study->at[i], common))
            examples[tag_kind(study->at[i].value)] = &study->at[i];
    }
    Phrase legend = {""};
    for (int kind = 0; kind < TAG_KINDS; kind++) {
        if (examples[kind])
            phrase_join(&legend, " ", tag_meaning(game, examples[kind]).text);
    }
    if (common)
        phrase_say(&legend, *legend.text ? tr("Any unmarked move %s.") : tr("Every move %s."),
                   coach_worth(common).text);
    return legend;
}

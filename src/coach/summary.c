#include "coach/summary.h"

#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "coach/commentary.h"

/* What a mistake has to teach. These add to its cost. */
enum {
    WEIGHT_OF_TURNING = 10000,
    WEIGHT_OF_PERSON = 1000,
    WEIGHT_OF_FLAW = 40,
    WEIGHT_OF_GRAVE = 20,
    WEIGHT_OF_LOSER = 10,
};

enum {
    TURNING_CHANCE = 15, /* a move that loses less does not turn a game */
    HOPEFUL_CHANCE = 35, /* with this much, a game is not lost yet */
    STAKE_OF_GAME = 12,  /* is added, so that a trifle counts as one where little was at stake */
};

static int mover_at(const Play *play, int ply)
{
    return play_mover(play, ply + 1);
}

static bool is_by_person(const Play *play, int ply)
{
    return seats_is_person(play_seats(play), mover_at(play, ply));
}

static int loser_of(const Play *play)
{
    Status end = play_status(play);
    return end.phase == PHASE_WON ? !end.seat : NOBODY;
}

/* A dealt move was nobody's choice, and what became of a secret one is luck. */
static bool can_teach(const Play *play, const Finding findings[], int ply)
{
    return ply >= play->dealt && review_can_judge(play, findings, ply) &&
           !rules_both_choose(play_rules(play), &play->plies[ply].state);
}

/* The loser's costliest move since they were last level or ahead. Where nobody has lost, the
 * costliest of all. */
static int find_turning_point(const Play *play, const Finding findings[])
{
    int loser = loser_of(play);
    if (loser != NOBODY && findings[play->now].examined) {
        Worth end = review_worth(play, findings, play->now, loser);
        if (worth_chance(&end) >= HOPEFUL_CHANCE) /* it was not lost on the board */
            return -1;
    }
    int turning_point = -1;
    int most = TURNING_CHANCE - 1;
    for (int ply = play->now - 1; ply >= 0; ply--) {
        if (!can_teach(play, findings, ply) || (loser != NOBODY && mover_at(play, ply) != loser))
            continue;
        Judgement judgement = review_judge(play, findings, ply);
        if (judgement.chance_lost > most) {
            most = judgement.chance_lost;
            turning_point = ply;
        }
        if (loser != NOBODY && turning_point >= 0 && worth_chance(&judgement.best) >= CHANCE_EVEN)
            break;
    }
    return turning_point;
}

/* 0 for a move that is not worth a mention. */
static int weigh(const Play *play, const Finding findings[], int ply)
{
    Judgement judgement = review_judge(play, findings, ply);
    Flaw flaw = review_flaw(play, findings, ply);
    bool is_detour = judgement.played.value.scale == SCALE_LENGTH && judgement.proved &&
                     judgement.quality > QUALITY_GOOD;
    if (judgement.quality < QUALITY_MISTAKE && !flaw.idea.motif && !is_detour)
        return 0;
    int weight = 1 + judgement.cost;
    if (is_by_person(play, ply))
        weight += WEIGHT_OF_PERSON;
    if (flaw.idea.motif)
        weight += WEIGHT_OF_FLAW + (flaw.grave ? WEIGHT_OF_GRAVE : 0);
    if (mover_at(play, ply) == loser_of(play))
        weight += WEIGHT_OF_LOSER;
    return weight;
}

static void count_move(SideSummary *side, const Judgement *judgement, int stake)
{
    side->qualities[judgement->quality]++;
    side->moves++;
    side->cost += judgement->cost;
    side->stake += stake;
}

/* Of equals the last, since nothing undid it. */
static int heaviest(const int weights[], int count)
{
    int best = -1;
    for (int ply = 0; ply < count; ply++) {
        if (weights[ply] > 0 && (best < 0 || weights[ply] >= weights[best]))
            best = ply;
    }
    return best;
}

static void add_moment(Summary *summary, KeyMoment moment)
{
    int place = summary->moment_count++;
    for (; place > 0 && summary->moments[place - 1].ply > moment.ply; place--)
        summary->moments[place] = summary->moments[place - 1];
    summary->moments[place] = moment;
}

Summary summary_of_review(const Play *play, const Finding findings[])
{
    Summary summary = {.turning_point = find_turning_point(play, findings)};
    int *weights = allocate((size_t)play->now + 1, sizeof *weights);
    for (int ply = play->dealt; ply < play->now; ply++) {
        if (!review_can_judge(play, findings, ply))
            continue;
        Judgement judgement = review_judge(play, findings, ply);
        if (judgement.forced || !(judgement.proved || game_has_opponent(play->setup.game)))
            continue;
        count_move(&summary.sides[mover_at(play, ply)], &judgement, findings[ply].stake);
        if (can_teach(play, findings, ply))
            weights[ply] =
                ply == summary.turning_point ? WEIGHT_OF_TURNING : weigh(play, findings, ply);
    }

    for (int ply;
         summary.moment_count < MOMENTS_MAX && (ply = heaviest(weights, play->now)) >= 0;) {
        add_moment(&summary,
                   (KeyMoment){ply, .retry = !play_has_people(play) || is_by_person(play, ply)});
        weights[ply] = 0;
    }
    free(weights);
    return summary;
}

int summary_accuracy(const Summary *summary, const Play *play, int seat)
{
    const SideSummary *side = &summary->sides[seat];
    if (side->moves == 0)
        return -1;
    if (!game_has_opponent(play->setup.game))
        return 100 * (side->qualities[QUALITY_BEST] + side->qualities[QUALITY_GOOD]) / side->moves;

    /* Random play makes this about 1. A tenth of its cost leaves 88%, half 37%, and all of it 5%.
     */
    double waste = (double)side->cost / (side->stake + STAKE_OF_GAME);
    return (int)(100 * exp(-waste * (1 + 2 * waste)));
}

Phrase summary_accuracy_words(const Summary *summary, const Play *play, int seat)
{
    int accuracy = summary_accuracy(summary, play, seat);
    Phrase figure = accuracy < 0 ? phrase("%s", tr("no move could be judged"))
                                 : phrase(tr("accuracy %d%%"), accuracy);
    if (!game_has_opponent(play->setup.game))
        return sentence(figure.text);
    return phrase("%s: %s.", seats_name(play_seats(play), seat), figure.text);
}

Phrase summary_counts_words(const Summary *summary, int seat)
{
    const int *counts = summary->sides[seat].qualities;
    int good = counts[QUALITY_BEST] + counts[QUALITY_GOOD];
    int inaccuracies = counts[QUALITY_INACCURACY];
    int mistakes = counts[QUALITY_MISTAKE];
    int blunders = counts[QUALITY_BLUNDER];
    const Phrase parts[QUALITIES] = {
        [QUALITY_INACCURACY] =
            phrase(tr_n("%d inaccuracy", "%d inaccuracies", inaccuracies), inaccuracies),
        [QUALITY_MISTAKE] = phrase(tr_n("%d mistake", "%d mistakes", mistakes), mistakes),
        [QUALITY_BLUNDER] = phrase(tr_n("%d blunder", "%d blunders", blunders), blunders),
    };
    Phrase list = good > 0 ? phrase(tr("%d good"), good) : (Phrase){""};
    for (int quality = QUALITY_INACCURACY; quality < QUALITIES; quality++) {
        if (counts[quality] > 0)
            phrase_join(&list, ", ", parts[quality].text);
    }
    return *list.text ? sentence(list.text) : list;
}

static Phrase tell_turn(const Play *play, const Finding findings[], int ply)
{
    Judgement judgement = review_judge(play, findings, ply);
    return phrase(judgement.proved
                      ? tr("The game turned at move %d, when %s went from chances of %d%% to %d%%.")
                      : tr("The game probably turned at move %d, when %s went from chances of "
                           "about %d%% to %d%%."),
                  play_moves_to(play, ply + 1), commentary_name(play, mover_at(play, ply)),
                  worth_chance(&judgement.best), worth_chance(&judgement.played));
}

static bool had_no_chance(const Play *play, const Finding findings[], int seat)
{
    for (int ply = play->dealt; ply < play->now; ply++) {
        if (review_has_move(play, ply) && mover_at(play, ply) == seat &&
            value_outcome(review_worth(play, findings, ply, seat).value) != OUTCOME_LOSS)
            return false;
    }
    return true;
}

Phrase summary_turn_words(const Summary *summary, const Play *play, const Finding findings[])
{
    int loser = loser_of(play);
    if (summary->turning_point >= 0)
        return tell_turn(play, findings, summary->turning_point);
    /* A head start or the earlier rounds may give a draw a loser, who had no chances left. */
    bool is_drawn = play_rules(play)->status(play_state(play)).phase == PHASE_DRAW;
    if (loser == NOBODY || is_drawn || !findings[0].examined || !findings[play->now].examined)
        return (Phrase){""};
    Worth end = review_worth(play, findings, play->now, loser);
    if (worth_chance(&end) >= HOPEFUL_CHANCE)
        return phrase(tr("The game had not turned: at its end, %s still had chances of %d%%."),
                      commentary_name(play, loser), worth_chance(&end));
    return phrase("%s",
                  had_no_chance(play, findings, loser)
                      ? tr("The game never turned: against best play, it was lost from the start.")
                      : tr("No one move lost this game: it slipped away by degrees."));
}

Phrase summary_retry_words(const Summary *summary, const Play *play)
{
    Phrase numbers = {""};
    int count = 0;
    for (int i = 0; i < summary->moment_count; i++) {
        if (summary->moments[i].retry) {
            phrase_join(&numbers, ", ",
                        phrase("%d", play_moves_to(play, summary->moments[i].ply + 1)).text);
            count++;
        }
    }
    if (count == 0)
        return numbers;
    return phrase(tr_n("Try this again: move %s.", "Try these again: moves %s.", count),
                  numbers.text);
}

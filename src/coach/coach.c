/* The coach's sentences. The few characters that stand on a board are in tags.c. */
#include "coach/coach.h"

#include <stdlib.h>

#include "base/language.h"
#include "coach/commentary.h"

enum { MOVES_TOLD = 3 }; /* of a line, in a sentence */

static Phrase length_claim(const char *name, Value value)
{
    int moves = value_moves(value);
    if (moves == 1)
        return phrase(tr("%s solves it"), name);
    return phrase(value_exact(value) ? tr("%s leads to the goal in %d moves")
                                     : tr("%s leads to the goal in at most %d moves"),
                  name, moves);
}

static Phrase outcome_claim(const Game *game, const char *name, Value value)
{
    bool wins = value_outcome(value) == OUTCOME_WIN;
    if (value_outcome(value) == OUTCOME_DRAW)
        return phrase(tr("%s leads to a draw"), name);
    if (!value_exact(value))
        return phrase(
            wins ? tr("%s leads to a win in the end") : tr("%s leads to a loss in the end"), name);
    if (value.scale == SCALE_MARGIN)
        return phrase(wins ? tr("%s leads to a win by %s") : tr("%s leads to a loss by %s"), name,
                      game_points(game, abs(value.low)).text);
    if (value_moves(value) == 1)
        return phrase(tr("%s wins at once"), name);
    return phrase(wins ? tr("%s leads to a win in %d moves") : tr("%s leads to a loss in %d moves"),
                  name, value_moves(value));
}

static Phrase claim(const Game *game, const Scene *scene, const Worth *worth)
{
    Phrase name = game_move_name(game, scene, worth->move);
    if (value_has_length(worth->value))
        return length_claim(name.text, worth->value);
    if (value_decided(worth->value))
        return outcome_claim(game, name.text, worth->value);
    if (!game_has_opponent(game))
        return phrase(tr("%s has no known way to the goal yet"), name.text);
    return phrase(tr("%s has chances of about %d%%"), name.text, worth_chance(worth));
}

/* The same for the move that the coach would play. */
static Phrase recommend(const Game *game, const Scene *scene, const Worth *worth)
{
    Phrase name = game_move_name(game, scene, worth->move);
    MoveList moves;
    game->rules->moves(&scene->state, &moves);
    if (value_outcome(worth->value) == OUTCOME_LOSS && moves.count > 1)
        return phrase(tr("%s, but every move loses against best play"),
                      claim(game, scene, worth).text);
    if (value_decided(worth->value) || value_has_length(worth->value))
        return claim(game, scene, worth);
    if (!game_has_opponent(game))
        return phrase(tr("%s looks best"), name.text);
    return phrase(tr("%s looks best, with chances of about %d%%"), name.text, worth_chance(worth));
}

/* The move's idea, if that is why it is played. In a race or a solitaire any idea stands, since
 * there is no opponent's reply to show in its place. */
static Idea explanation(const Game *game, const State *state, Move move)
{
    Idea idea = game_idea(game, state, move);
    bool stands = !game_has_opponent(game) || !rules_have_value(game->rules, state);
    return stands || idea_explains(&idea) ? idea : (Idea){0};
}

/* "After column 4 may come column 5, column 3." `next` are those moves; there may be none. */
static Phrase tell_line(const Game *game, const Scene *scene, Move move, const Move next[],
                        int count)
{
    const Rules *rules = game->rules;
    int seat = rules->status(&scene->state).seat;
    Scene ahead = *scene;
    rules->apply(&ahead.state, move, NULL);
    Phrase names = {""};
    for (int i = 0; i < min(count, MOVES_TOLD); i++) {
        Phrase name = game_move_name(game, &ahead, next[i]);
        if (game->view->sides && rules->status(&ahead.state).seat != seat)
            name = phrase(tr("their %s"), name.text);
        phrase_join(&names, ", ", name.text);
        rules->apply(&ahead.state, next[i], NULL);
    }
    if (!*names.text)
        return names;
    return phrase(tr("After %s may come %s."), game_move_name(game, scene, move).text, names.text);
}

/* "CLAUSE: the idea." The first letter is left as it is. */
static Phrase with_idea(const Phrase *clause, const Idea *idea)
{
    return *idea->words.text ? phrase("%s: %s.", clause->text, idea->words.text)
                             : phrase("%s.", clause->text);
}

/* The same for a good move. Its idea is not why it loses, so then that gets its own sentence. */
static Phrase with_merit(const Phrase *clause, const Worth *worth, const Idea *idea)
{
    if (value_outcome(worth->value) == OUTCOME_LOSS && *idea->words.text)
        return phrase("%s. %s", clause->text, sentence(idea->words.text).text);
    return with_idea(clause, idea);
}

/* With a capital first, unless it opens with the name of a cell such as d4. */
static Phrase opened(const Game *game, const Scene *scene, Move move, Phrase text)
{
    Phrase label = game_label(game, scene, move);
    if (strncmp(text.text, label.text, strlen(label.text)) == 0)
        return text;
    Phrase whole = sentence(text.text);
    whole.text[strlen(whole.text) - 1] = '\0'; /* `text` has its own full stop */
    return whole;
}

Phrase coach_claim(const Game *game, const Scene *scene, const Worth *worth)
{
    return opened(game, scene, worth->move, phrase("%s.", claim(game, scene, worth).text));
}

/* A good move with its idea or, failing that, with what may follow it. */
static Phrase praise(const Game *game, const Scene *scene, const Worth *worth, Phrase clause,
                     const Move next[], int count)
{
    MoveList moves;
    game->rules->moves(&scene->state, &moves);
    Idea idea = explanation(game, &scene->state, worth->move);
    Phrase text = with_merit(&clause, worth, &idea);
    if (*idea.words.text)
        return text;
    if (moves.count == 1)
        return phrase("%s %s", text.text, tr("It is the only move."));
    if (value_outcome(worth->value) != OUTCOME_LOSS)
        phrase_join(&text, " ", tr("No simple idea explains it."));
    phrase_join(&text, " ", tell_line(game, scene, worth->move, next, count).text);
    return text;
}

Phrase coach_tip(const Game *game, const Scene *scene, const Study *study)
{
    const Worth *best = &study->at[0];
    Phrase text = praise(game, scene, best, recommend(game, scene, best), study->line.at + 1,
                         study->line.count - 1);
    return phrase(tr("Tip: %s"), text.text);
}

static bool first_is_proved_best(const Study *study)
{
    Value first = study->at[0].value;
    for (int i = 1; i < study->count; i++) {
        Value other = study->at[i].value;
        if (other.scale == SCALE_UNKNOWN || other.high > first.low)
            return false;
    }
    return value_decided(first);
}

Phrase coach_best(const Game *game, const Scene *scene, const Study *study)
{
    const Worth *best = &study->at[0];
    Phrase clause = phrase(first_is_proved_best(study) ? tr("%s is best") : tr("%s looks best"),
                           game_move_name(game, scene, best->move).text);
    return opened(game, scene, best->move, praise(game, scene, best, clause, NULL, 0));
}

Phrase coach_line(const Game *game, const Scene *scene, const MoveList *line)
{
    Scene ahead = *scene;
    Phrase text = {""};
    bool handed_over = false;
    for (int i = 0; i < line->count; i++) {
        int mover = game->rules->status(&ahead.state).seat;
        phrase_join(&text, handed_over ? " | " : " ", game_label(game, &ahead, line->at[i]).text);
        game->rules->apply(&ahead.state, line->at[i], NULL);
        handed_over = game->view->sides && game->rules->status(&ahead.state).seat != mover;
    }
    return text;
}

Phrase coach_warning(const Flaw *flaw)
{
    return phrase(tr("look again: %s. If you mean it, play it once more"), flaw->idea.words.text);
}

Phrase coach_pointer(const Game *game, const Scene *scene, Move move, uint64_t places)
{
    Phrase names = game_name_places(game, scene, places);
    bool says_more = *names.text && strcmp(names.text, game_move_name(game, scene, move).text) != 0;
    return says_more ? phrase(tr("Look at %s."), names.text) : (Phrase){""};
}

Phrase coach_shortest(const Play *play, Value start)
{
    if (!value_exact(start))
        return (Phrase){""};
    if (value_moves(start) == play_moves_to(play, play->now))
        return phrase("%s", tr("That is the shortest way there is."));
    return phrase(tr_n("The shortest way takes %d move.", "The shortest way takes %d moves.",
                       value_moves(start)),
                  value_moves(start));
}

/* ---- Reviews ---- */

Phrase coach_label(const Judgement *judgement)
{
    static const char *const PROVED[QUALITIES] = {N_("best"), N_("good"), N_("inaccuracy"),
                                                  N_("mistake"), N_("blunder")};
    static const char *const PROBABLE[QUALITIES] = {
        N_("probably best"), N_("probably good"), N_("probably an inaccuracy"),
        N_("probably a mistake"), N_("probably a blunder")};
    Quality quality = judgement->quality;
    Value played = judgement->played.value;
    const char *label = judgement->proved ? PROVED[quality] : PROBABLE[quality];

    /* Where the outcome stays as it was, a label that says so is plainer than a grade. */
    Outcome kept = value_outcome(played);
    if (kept != value_outcome(judgement->best.value))
        kept = OUTCOME_UNKNOWN;
    bool by_moves = quality > QUALITY_GOOD && played.scale == SCALE_MOVES;
    if (played.scale == SCALE_LENGTH && !judgement->proved)
        label = N_("not worked out");
    else if (played.scale == SCALE_LENGTH && quality > QUALITY_GOOD)
        label = N_("a longer way");
    else if (kept == OUTCOME_LOSS && quality == QUALITY_GOOD)
        label = N_("the game was already lost");
    else if (value_outcome(played) == OUTCOME_LOSS && kept != OUTCOME_LOSS &&
             quality <= QUALITY_GOOD)
        label = N_("the game was probably lost already");
    else if (kept == OUTCOME_LOSS && by_moves)
        label = judgement->proved ? N_("a quicker loss") : N_("probably a quicker loss");
    else if (kept == OUTCOME_WIN && by_moves)
        label = judgement->proved ? N_("a slower win") : N_("probably a slower win");
    return phrase("%s", tr(label));
}

Phrase coach_heading(const Play *play, const Finding findings[], int ply)
{
    Phrase move = phrase(tr("Move %d"), play_moves_to(play, ply + 1));
    if (game_has_opponent(play->setup.game))
        phrase_join(&move, ", ", seats_name(play_seats(play), play_mover(play, ply + 1)));
    Judgement judgement = review_judge(play, findings, ply);
    return phrase("%s: %s.", move.text, coach_label(&judgement).text);
}

/* What the better move does. An idea that the move played has too is not why it is better. */
static Idea advantage(const Game *game, const State *state, const Judgement *judgement)
{
    Idea idea = explanation(game, state, judgement->best.move);
    bool is_shared = idea.motif == game_idea(game, state, judgement->played.move).motif;
    if (is_shared)
        return (Idea){0};
    return idea;
}

Idea coach_idea(const Play *play, const Finding findings[], int ply)
{
    const State *state = &play->plies[ply].state;
    Judgement judgement = review_judge(play, findings, ply);
    if (judgement.quality <= QUALITY_GOOD)
        return explanation(play->setup.game, state, judgement.played.move);
    Flaw flaw = review_flaw(play, findings, ply);
    return flaw.idea.motif ? flaw.idea : advantage(play->setup.game, state, &judgement);
}

/* What a mistake came to, as a clause. */
static Phrase blame(const Game *game, const Scene *scene, const Judgement *judgement)
{
    const Worth *played = &judgement->played;
    Phrase name = game_move_name(game, scene, played->move);
    if (judgement->points_lost > 0 && !value_exact(played->value) &&
        judgement->chance_lost < judgement->points_lost)
        return phrase(tr("%s gives up about %s"), name.text,
                      game_points(game, judgement->points_lost).text);
    if (value_decided(played->value) || !game_has_opponent(game))
        return claim(game, scene, played);
    return phrase(tr("%s leaves chances of only about %d%%"), name.text, worth_chance(played));
}

Phrase coach_verdict(const Play *play, const Finding findings[], int ply, Choices preferences)
{
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, ply, preferences);
    Judgement judgement = review_judge(play, findings, ply);
    Move played = judgement.played.move;
    const MoveList *next = &findings[ply + 1].line;
    if (rules_both_choose(game->rules, &scene.state)) {
        Phrase text =
            phrase(tr("%s was a secret choice, with chances of about %d%%."),
                   game_move_name(game, &scene, played).text, worth_chance(&findings[ply].played));
        if (judgement.quality > QUALITY_GOOD)
            phrase_join(&text, " ", coach_claim(game, &scene, &judgement.best).text);
        return opened(game, &scene, played, text);
    }
    if (judgement.quality <= QUALITY_GOOD) {
        Phrase clause = claim(game, &scene, &judgement.played);
        return opened(game, &scene, played,
                      praise(game, &scene, &judgement.played, clause, next->at, next->count));
    }

    Flaw flaw = review_flaw(play, findings, ply);
    Phrase fault = blame(game, &scene, &judgement);
    bool still_wins = value_outcome(judgement.played.value) == OUTCOME_WIN;
    Phrase text = still_wins && flaw.idea.motif
                      ? phrase(tr("%s, but %s."), fault.text, flaw.idea.words.text)
                      : with_idea(&fault, &flaw.idea);
    Idea idea = advantage(game, &scene.state, &judgement);
    Phrase better = claim(game, &scene, &judgement.best);
    phrase_say(&text, judgement.proved ? tr("Better: %s") : tr("Probably better: %s"),
               with_merit(&better, &judgement.best, &idea).text);
    if (!flaw.idea.motif && !*idea.words.text) {
        phrase_join(&text, " ", tr("No simple idea explains it."));
        phrase_join(&text, " ", tell_line(game, &scene, played, next->at, next->count).text);
    }
    return opened(game, &scene, played, text);
}

Phrase coach_moment(const Play *play, const Finding findings[], int ply, Choices preferences)
{
    const Game *game = play->setup.game;
    Scene scene = commentary_scene(play, ply, preferences);
    Judgement judgement = review_judge(play, findings, ply);
    int number = play_moves_to(play, ply + 1);
    Phrase name = game_move_name(game, &scene, judgement.played.move);
    Phrase clause = !game_has_opponent(game)
                        ? phrase(tr("At move %d, you played %s"), number, name.text)
                        : phrase(tr("At move %d, %s played %s"), number,
                                 commentary_name(play, play_mover(play, ply + 1)), name.text);
    if (!review_flaw(play, findings, ply).idea.motif)
        phrase_add(&clause,
                   judgement.proved ? tr(", but %s was better")
                                    : tr(", but %s was probably better"),
                   game_move_name(game, &scene, judgement.best.move).text);
    Idea idea = coach_idea(play, findings, ply);
    return with_idea(&clause, &idea);
}

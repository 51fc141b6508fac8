#include "challenge/words.h"

#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/language.h"
#include "coach/coach.h"

enum { NAMED_MAX = 3 }; /* moves, in a hint of the place */

/* Of the side that makes the last of them. */
static int own_moves(int plies)
{
    return (plies + 1) / 2;
}

static MethodStep step_at(const Challenge *challenge, const State *state)
{
    return challenge->game->strategy->method->next_step(state);
}

Phrase challenge_task(const Challenge *challenge, Situation situation)
{
    Value value = challenge->value;
    Goal goal = challenge_goal(challenge);
    if (challenge_kind(challenge) == DRILL_STEP) {
        MethodStep step = step_at(challenge, &situation.state);
        return phrase(tr_n("In %d move, %s.", "In %d moves, %s.", step.moves.count),
                      step.moves.count, step.aim.text);
    }
    if (challenge_kind(challenge) != DRILL_WHOLE)
        return phrase("%s", situation.plies == 0 ? tr(challenge->topic->task)
                                                 : tr("Once more: only one move will do."));
    if (goal == GOAL_WIN) {
        int moves = own_moves(value_moves(value) - situation.plies);
        return phrase(tr_n("Win in %d move.", "Win in %d moves.", moves), moves);
    }
    if (goal == GOAL_SOLVE) {
        int moves = value_moves(value) - situation.plies;
        return phrase(tr_n("Solve it in %d move.", "Solve it in %d moves.", moves), moves);
    }
    if (goal == GOAL_MARGIN && value.low > 0)
        return phrase(tr("Take the most from this ending: win by %d."), value.low);
    if (goal == GOAL_MARGIN)
        return phrase("%s", tr("Take the most from this ending: save the draw."));
    if (goal == GOAL_HOLD)
        return phrase("%s", situation.plies == 0 ? tr("Find the only move that holds the draw.")
                                                 : tr("Hold the draw once more."));
    return phrase("%s", tr("You slipped here in a game. Find a better move."));
}

Phrase challenge_outlook(const Challenge *challenge, const MoveList *solution)
{
    State end = challenge_after(challenge, solution);
    if (rules_finished(challenge->game->rules, &end) || !value_exact(challenge->value) ||
        challenge_kind(challenge) != DRILL_WHOLE)
        return (Phrase){""};
    if (challenge->value.low == 0)
        return phrase("%s", tr("The draw is safe."));
    return phrase(tr("From here, best play wins by %d."), challenge->value.low);
}

static int compare_names(const void *a, const void *b)
{
    return words_compare(((const Phrase *)a)->text, ((const Phrase *)b)->text);
}

/* In the order of their names, which gives nothing away. */
static Phrase name_moves(const Game *game, const Scene *scene, uint64_t moves)
{
    Phrase names[NAMED_MAX] = {0};
    int count = 0;
    assert(bits_count(moves) <= NAMED_MAX);
    while (moves)
        names[count++] = game_label(game, scene, (Move)bits_take(&moves));
    qsort(names, (size_t)count, sizeof names[0], compare_names);
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&list, ", ", names[i].text);
    return list;
}

static Phrase name_next_pieces(const Game *game, const Scene *scene, const MoveList *solution)
{
    uint64_t pieces = 0;
    for (int i = 0; i < min(solution->count, NAMED_MAX); i++)
        pieces |= bit(solution->at[i]);
    return phrase(tr("Hint: these move next, in some order: %s."),
                  name_moves(game, scene, pieces).text);
}

/* The move with its neighbours, and at a place among them that the position decides. */
static Phrase name_candidates(const Game *game, const Scene *scene, Move move)
{
    MoveList moves;
    game->rules->moves(&scene->state, &moves);
    if (moves.count <= 2)
        return phrase("%s", tr("Hint: there is little choice, so follow each move to its reply."));
    int index = 0;
    while (moves.at[index] != move)
        index++;
    int count = min(moves.count - 1, NAMED_MAX);
    Phrase state = game->rules->write_state(&scene->state);
    int offset = (int)(bits_hash(0, state.text, strlen(state.text)) % (uint64_t)count);
    int first = clamp(index - offset, 0, moves.count - count);
    uint64_t candidates = 0;
    for (int i = first; i < first + count; i++)
        candidates |= bit(moves.at[i]);
    return phrase(tr("Hint: it is one of these: %s."), name_moves(game, scene, candidates).text);
}

static Hint point_to_place(const Game *game, const Scene *scene, const MoveList *solution,
                           const Idea *idea)
{
    if (game_seeks_shortest(game))
        return (Hint){name_next_pieces(game, scene, solution), 0, MOVE_NONE};
    Phrase places = game_name_places(game, scene, idea_marks(idea));
    if (!*places.text)
        return (Hint){name_candidates(game, scene, solution->at[0]), 0, MOVE_NONE};
    return (Hint){phrase(tr("Hint: look at %s."), places.text), idea_marks(idea), MOVE_NONE};
}

/* A quiet idea is true of a move, but in a game for two it is seldom why the move is good. */
static Phrase tactic_in(const Game *game, const State *state, Move move)
{
    Idea idea = game_idea(game, state, move);
    if (idea.motif && idea.motif->quiet && game_has_opponent(game))
        return (Phrase){""};
    return idea.words;
}

/* Why a right move is right, as a clause; empty if no idea says. */
static Phrase reason_for(const Challenge *challenge, const State *state, Move move)
{
    const Topic *topic = challenge->topic;
    if (!topic || topic->shows(state, move) == 0)
        return tactic_in(challenge->game, state, move);
    return topic->hit ? topic->hit(state, move) : game_idea(challenge->game, state, move).words;
}

Hint challenge_hint(const Challenge *challenge, const Scene *scene, const MoveList *solution,
                    HintStep step)
{
    assert(step != HINT_NONE && solution->count > 0);
    const Game *game = challenge->game;
    Move move = solution->at[0];
    Idea idea = game_idea(game, &scene->state, move);
    Hint hint = {.move = MOVE_NONE};
    if (challenge->topic && challenge->topic->hit && challenge->topic->shows(&scene->state, move))
        idea = (Idea){challenge_theme(challenge), reason_for(challenge, &scene->state, move), 0};
    if (challenge_kind(challenge) == DRILL_STEP) {
        MethodStep next = step_at(challenge, &scene->state);
        idea = (Idea){challenge_theme(challenge), next.aim, bit(move)};
    }
    if (step == HINT_IDEA) {
        hint.words = idea.motif ? phrase(tr("Hint. %s"), tr(idea.motif->clue))
                                : phrase(tr("Hint: look for a move of which this is true: %s."),
                                         idea.words.text);
    } else if (step == HINT_PLACE) {
        hint = point_to_place(game, scene, solution, &idea);
    } else {
        hint = (Hint){
            phrase(tr("Play %s: %s."), game_move_name(game, scene, move).text, idea.words.text),
            idea_marks(&idea), move};
    }
    return hint;
}

Phrase challenge_praise(const Challenge *challenge, const Scene *scene, Move move)
{
    if (challenge_kind(challenge) == DRILL_STEP)
        return phrase("%s %s", tr("Right."), step_at(challenge, &scene->state).teaching.text);
    Phrase reason = reason_for(challenge, &scene->state, move);
    return *reason.text ? phrase(tr("Right: %s."), reason.text)
                        : phrase("%s %s", tr("Right."), tr("No simple idea explains it."));
}

Phrase challenge_moral(const Challenge *challenge, const Scene *scene, const MoveList *solution)
{
    const Game *game = challenge->game;
    if (challenge_kind(challenge) == DRILL_STEP || solution->count == 0)
        return (Phrase){""};
    int ply = challenge->topic ? 0 : challenge_key_ply(challenge, solution);
    MoveList earlier = *solution;
    earlier.count = ply;
    Scene before = *scene;
    before.state = challenge_after(challenge, &earlier);
    Phrase name = game_move_name(game, &before, solution->at[ply]);
    Phrase reason = reason_for(challenge, &before.state, solution->at[ply]);
    if (*reason.text)
        return phrase(tr("The key was %s: %s."), name.text, reason.text);
    return phrase(tr("No simple idea explains it. The line: %s."),
                  coach_line(game, scene, solution).text);
}

static Phrase margin_clause(int margin)
{
    if (margin == 0)
        return phrase("%s", tr("it only draws"));
    return phrase(margin > 0 ? tr("it wins by only %d") : tr("it loses by %d"), abs(margin));
}

static Phrase outcome_clause(const Challenge *challenge, Situation situation, Value value)
{
    if (value.scale == SCALE_MARGIN)
        return margin_clause(value.low);
    bool is_step = challenge_kind(challenge) == DRILL_STEP;
    if (value.scale == SCALE_LENGTH)
        return phrase(tr("that way takes %d moves, and you have %d"), value_moves(value),
                      is_step ? step_at(challenge, &situation.state).moves.count
                              : value_moves(challenge->value) - situation.plies);
    if (is_step)
        return phrase("%s", tr("leave the finished tiles alone"));
    Outcome outcome = value_outcome(value);
    if (outcome == OUTCOME_DRAW)
        return phrase("%s", tr("it only draws"));
    if (outcome == OUTCOME_WIN)
        return phrase(tr("it wins too, but in %d moves"), own_moves(value_moves(value)));
    if (outcome == OUTCOME_LOSS) {
        int moves = own_moves(value_moves(value) - 1);
        return phrase(tr_n("the opponent wins in %d move", "the opponent wins in %d moves", moves),
                      moves);
    }
    if (challenge_goal(challenge) != GOAL_WIN)
        return phrase("%s", tr("it falls short"));
    int moves = own_moves(value_moves(challenge->value) - situation.plies);
    return phrase(tr_n("it does not win in %d move", "it does not win in %d moves", moves), moves);
}

/* What a person could have seen to be wrong with the move, as a clause that gives no answer away.
 * It may be empty. */
static Phrase visible_fault(const Challenge *challenge, const Scene *scene, const WrongMove *wrong)
{
    const Game *game = challenge->game;
    const Topic *topic = challenge->topic;
    Move move = wrong->line.at[0];
    if (topic && topic->miss)
        return topic->miss(&scene->state, move);
    Flaw flaw = game_flaw(game, &scene->state, move, wrong->right);
    if (!flaw.idea.motif)
        return (Phrase){""};
    return flaw.missed ? phrase(tr("it misses %s"), tr(flaw.idea.motif->name)) : flaw.idea.words;
}

/* The opponent's answer, and the idea in that; empty if the line has none. */
static Phrase tell_reply(const Challenge *challenge, const Scene *scene, const MoveList *line)
{
    const Game *game = challenge->game;
    Scene after = *scene;
    for (int i = 0; i < line->count; i++) {
        if (game->rules->status(&after.state).seat != challenge_seat(challenge)) {
            Phrase name = game_move_name(game, &after, line->at[i]);
            Phrase tactic = tactic_in(game, &after.state, line->at[i]);
            return *tactic.text ? phrase(tr("The reply is %s: %s."), name.text, tactic.text)
                                : phrase(tr("No simple idea explains it. The line: %s."),
                                         coach_line(game, scene, line).text);
        }
        game->rules->apply(&after.state, line->at[i], NULL);
    }
    return (Phrase){""};
}

static const char *clue_for(const Challenge *challenge, const State *state, Move move)
{
    const Motif *motif = challenge_kind(challenge) == DRILL_STEP
                             ? challenge_theme(challenge)
                             : game_idea(challenge->game, state, move).motif;
    return motif ? tr(motif->clue) : "";
}

Phrase challenge_explain(const Challenge *challenge, const Scene *scene, Situation situation,
                         const WrongMove *wrong)
{
    const Game *game = challenge->game;
    Move move = wrong->line.at[0];
    Phrase name = game_move_name(game, scene, move);
    if (challenge_goal(challenge) == GOAL_MEND)
        return phrase(tr("Not %s: %s."), name.text,
                      game_grave_flaw(game, &scene->state, move).idea.words.text);

    Phrase outcome = outcome_clause(challenge, situation, wrong->value);
    Phrase fault = visible_fault(challenge, scene, wrong);
    bool is_plain = value_equal(wrong->value, value_loss(2)); /* the board says the rest */
    Phrase words = phrase(tr("Not %s: %s."), name.text, *fault.text ? fault.text : outcome.text);
    if (game_seeks_shortest(game))
        phrase_join(&words, " ", clue_for(challenge, &scene->state, wrong->right));
    else if (!*fault.text)
        phrase_join(&words, " ", tell_reply(challenge, scene, &wrong->line).text);
    else if (challenge_kind(challenge) != DRILL_IDEA && !is_plain)
        phrase_join(&words, " ", sentence(outcome.text).text);
    return words;
}

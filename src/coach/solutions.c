/* A solitaire's solutions, in words and as directions. */
#include <assert.h>

#include "base/language.h"
#include "coach/solitaire.h"

Phrase solver_name(const Game *game, const Algorithm *algorithm, int estimate)
{
    Phrase name = phrase("%s", tr(algorithm->name));
    if (algorithm->takes_estimate)
        phrase_join(&name, " ", tr(game->strategy->estimates->alternatives[estimate].name));
    return name;
}

Phrase solution_summary(const Algorithm *algorithm, const Solution *solution)
{
    const char *name = tr(algorithm->name);
    int moves = solution->length;
    if (solution->memory_filled > 0)
        return phrase(tr("%s stopped with no answer: its boards had filled %d MB."), name,
                      (int)(solution->memory_filled >> 20));
    if (moves == 0)
        return phrase(tr("%s was stopped before it had an answer."), name);
    if (!value_exact(solution->value) && !algorithm->has_stages)
        return phrase(tr_n("%s solved it in %d move, which is not proved the fewest.",
                           "%s solved it in %d moves, which may not be the fewest.", moves),
                      name, moves);
    if (!value_exact(solution->value))
        return phrase(tr("%s solved it in stages: %d moves, which may not be the fewest."), name,
                      moves);
    return phrase(
        tr_n("%s found the shortest way: %d move.", "%s found the shortest way: %d moves.", moves),
        name, moves);
}

const char *solution_caveat(const Solution *solution)
{
    return solution->long_moves ? tr("That is too many to play out; papan solve prints them.") : "";
}

/* The way that a move goes on the board as the user wrote it. */
static int direction_in(Dialect dialect, const Directions *directions, const State *state,
                        Move move)
{
    if (!dialect.goal)
        return directions->of_move(state, move);
    State written = dialect.goals->state_as_written(dialect.goal, state);
    return directions->of_move(&written, dialect.goals->move_as_written(dialect.goal, state, move));
}

void dialect_print_directions(FILE *out, const Game *game, Dialect dialect, State state,
                              const Solution *solution)
{
    const Directions *directions = game_directions(game);
    assert(directions);
    if (solution->length == 0)
        fputc('-', out);
    for (int i = 0; i < solution->length; i++) {
        Move move = solution_moves(solution)[i];
        fprintf(out, "%s%s", i > 0 ? "," : "",
                directions->names[direction_in(dialect, directions, &state, move)]);
        game->rules->apply(&state, move, NULL);
    }
}

static int find_direction(const Directions *directions, const char *word)
{
    for (int i = 0; directions && i < directions->count; i++) {
        if (tr_matches(word, directions->names[i]))
            return i;
    }
    return -1;
}

bool direction_read(const Game *game, const State *state, const char *word, Move *move)
{
    const Directions *directions = game_directions(game);
    int direction = find_direction(directions, word);
    if (direction < 0)
        return false;
    MoveList moves;
    game->rules->moves(state, &moves);
    *move = MOVE_NONE;
    for (int i = 0; i < moves.count; i++) {
        if (directions->of_move(state, moves.at[i]) == direction)
            *move = moves.at[i];
    }
    return true;
}

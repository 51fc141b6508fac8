/* What `solve` and `chances` print for a position. None of it is translated. */
#include <inttypes.h>
#include <stdlib.h>

#include "coach/solitaire.h"
#include "computer/study.h"
#include "notation/notation.h"
#include "play/handicap.h"
#include "request.h"

static Solution solve(const Request *request, Workspace *workspace, const State *state,
                      Budget *budget)
{
    const Game *game = request->setup.game;
    if (!request->algorithm || rules_finished(game->rules, state))
        return prove_state(game, state, request->precision, workspace, budget);
    Solution solution = request->algorithm->search(state, workspace, budget, NULL);
    if (solution.memory_filled > 0)
        complain(solution_summary(request->algorithm, &solution).text);
    return solution;
}

/* Whether the value says all that was asked. */
static bool is_answer(const Request *request, Value value)
{
    if (request->precision == PRECISION_OUTCOME)
        return value_decided(value);
    return value_exact(value) || value.scale == SCALE_LENGTH;
}

static Phrase value_text(const Request *request, Value value)
{
    static const char *const OUTCOMES[] = {[OUTCOME_UNKNOWN] = "unknown",
                                           [OUTCOME_LOSS] = "loss",
                                           [OUTCOME_DRAW] = "draw",
                                           [OUTCOME_WIN] = "win"};
    if (request->precision == PRECISION_OUTCOME)
        return phrase("%s", OUTCOMES[value_outcome(value)]);
    return notation_value(value);
}

static void print_best(FILE *out, const Request *request, Workspace *workspace, const State *state)
{
    const Rules *rules = request->setup.game->rules;
    Budget budget = budget_for(request->time, NULL);
    Solution solution = solve(request, workspace, state, &budget);
    if (!is_answer(request, solution.value))
        solution.length = 0;
    fprintf(out, "%s\t", value_text(request, solution.value).text);
    if (request->directions)
        dialect_print_directions(out, request->setup.game, request->dialect, *state, &solution);
    else
        dialect_print_moves(request->dialect, out, rules, *state, &solution);
    fprintf(out, "\t%" PRIu64 "\n", budget.nodes);
}

/* The moves that have no answer yet share the time evenly. What one leaves goes to the rest. */
static void solve_moves(const Request *request, Workspace *workspace, const State *state,
                        const MoveList *moves, Millis deadline, Value values[])
{
    const Rules *rules = request->setup.game->rules;
    int waiting = 0;
    for (int i = 0; i < moves->count; i++) {
        if (!is_answer(request, values[i]))
            waiting++;
    }
    for (int i = 0; i < moves->count && waiting > 0; i++) {
        if (is_answer(request, values[i]))
            continue;
        Millis share = deadline == NEVER ? NEVER : (deadline - clock_now()) / waiting;
        Budget budget = budget_for(share, NULL);
        State after = rules_after(rules, state, moves->at[i]);
        Value value = solve(request, workspace, &after, &budget).value;
        values[i] = value_of_move(rules, state, &after, value);
        waiting--;
    }
}

/* For --all. */
typedef struct {
    Phrase name, answer;
} MoveAnswer;

static int by_name(const void *a, const void *b)
{
    return words_compare(((const MoveAnswer *)a)->name.text, ((const MoveAnswer *)b)->name.text);
}

static void print_by_name(FILE *out, MoveAnswer answers[], int count)
{
    qsort(answers, (size_t)count, sizeof *answers, by_name);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s%s=%s", i > 0 ? "\t" : "", answers[i].name.text, answers[i].answer.text);
    fputc('\n', out);
}

static void print_all(FILE *out, const Request *request, Workspace *workspace, const State *state)
{
    const Rules *rules = request->setup.game->rules;
    if (rules_finished(rules, state)) {
        fputs("-\n", out);
        return;
    }
    MoveList moves;
    rules->moves(state, &moves);
    Value values[MOVES_MAX] = {0};
    if (rules_have_value(rules, state)) {
        /* The second round is for the hard moves that came before easy ones. */
        Millis deadline = budget_for(request->time, NULL).deadline;
        solve_moves(request, workspace, state, &moves, deadline, values);
        if (clock_now() < deadline)
            solve_moves(request, workspace, state, &moves, deadline, values);
    }

    MoveAnswer answers[MOVES_MAX] = {0};
    for (int i = 0; i < moves.count; i++)
        answers[i] = (MoveAnswer){dialect_write_move(request->dialect, rules, state, moves.at[i]),
                                  value_text(request, values[i])};
    print_by_name(out, answers, moves.count);
}

void solve_print(FILE *out, const Request *request, Workspace *workspace, const State *state)
{
    if (request->all_moves)
        print_all(out, request, workspace, state);
    else
        print_best(out, request, workspace, state);
}

int chance_in_game(const Setup *setup, const Worth *worth, int seat)
{
    Status draw = handicap_status(setup, (Status){PHASE_DRAW, 0});
    if (draw.phase == PHASE_DRAW || value_outcome(worth->value) != OUTCOME_DRAW)
        return worth_chance(worth);
    return draw.seat == seat ? CHANCE_WON : CHANCE_LOST;
}

void chances_print(FILE *out, const Request *request, Workspace *workspace, const State *state)
{
    const Game *game = request->setup.game;
    if (rules_finished(game->rules, state)) {
        Worth end = {.value = prove_state(game, state, PRECISION_EXACT, NULL, NULL).value};
        if (request->all_moves)
            fputs("-\n", out);
        else
            fprintf(out, "%d\t-\tproved\n", worth_chance(&end));
        return;
    }
    Thinker thinker = {game, workspace, .time = request->setup.time};
    Study study = study_position(&thinker, state,
                                 request->all_moves ? STUDY_EVERY_MOVE : STUDY_BEST_MOVE, NULL);
    int mover = game->rules->status(state).seat;
    MoveAnswer answers[MOVES_MAX] = {0};
    for (int i = 0; i < study.count; i++)
        answers[i] =
            (MoveAnswer){dialect_write_move(request->dialect, game->rules, state, study.at[i].move),
                         phrase("%d", chance_in_game(&request->setup, &study.at[i], mover))};
    Worth position = study_worth(&study);
    if (request->all_moves)
        print_by_name(out, answers, study.count);
    else
        fprintf(out, "%d\t%s\t%s\n", chance_in_game(&request->setup, &position, mover),
                answers[0].name.text, value_decided(position.value) ? "proved" : "estimated");
}

/* Whatever a hint or a verdict claims is checked against the plain rules, played out. */
#include "support/unit.h"

#include <stdlib.h>

#include "coach/coach.h"
#include "host/reviewer.h"
#include "support/samples.h"

enum { LONG_GAME = 300, NODES_MAX = 30000, AMPLE_TIME = 20000, FAR = 1000 };

/* Plays every line to its end, and gives the mover's score: the final margin or, without points,
 * FAR less the moves to a win. Exact only if `*nodes` stays positive. */
static int play_out(const Rules *rules, const State *state, int *nodes);

static int play_out_move(const Rules *rules, const State *state, Move move, int *nodes)
{
    int seat = rules->status(state).seat;
    State after = rules_after(rules, state, move);
    Status status = rules->status(&after);
    if (status.phase != PHASE_TURN && rules->margin)
        return seat == 0 ? rules->margin(&after) : -rules->margin(&after);
    if (status.phase != PHASE_TURN)
        return status.phase == PHASE_DRAW ? 0 : status.seat == seat ? FAR - 1 : 1 - FAR;
    int score = play_out(rules, &after, nodes) * (status.seat == seat ? 1 : -1);
    return rules->margin ? score : score - (score > 0) + (score < 0);
}

static int play_out(const Rules *rules, const State *state, int *nodes)
{
    MoveList moves;
    rules->moves(state, &moves);
    int best = -FAR;
    for (int i = 0; i < moves.count && --*nodes > 0; i++)
        best = max(best, play_out_move(rules, state, moves.at[i], nodes));
    return best;
}

static int worth_of(const Rules *rules, const State *state, Move move)
{
    int nodes = INT32_MAX;
    return play_out_move(rules, state, move, &nodes);
}

static Phrase claim_for(const Rules *rules, int score)
{
    const char *outcome = score > 0 ? "win" : "loss";
    if (score == 0)
        return phrase("leads to a draw");
    if (rules->margin)
        return phrase("leads to a %s by %d seed", outcome, abs(score));
    return score == FAR - 1 ? phrase("wins at once")
                            : phrase("leads to a %s in %d moves", outcome, FAR - abs(score));
}

/* A random game, begun as early as still lets every line be played out. */
static Play random_ending(Setup setup, Random *random)
{
    const Rules *rules = setup.game->rules;
    Play whole = play_new(&setup);
    play_randomly(&whole, LONG_GAME, random);
    int first = whole.now;
    for (int nodes = NODES_MAX; first > 0; first--, nodes = NODES_MAX) {
        play_out(rules, &whole.plies[first - 1].state, &nodes);
        if (nodes <= 0)
            break;
    }
    setup.start = whole.plies[first].state;
    Play ending = play_new(&setup);
    Phrase why;
    for (int ply = first + 1; ply <= whole.now; ply++)
        assert_true(play_move(&ending, whole.plies[ply].move, NULL, &why));
    play_free(&whole);
    return ending;
}

static int check_tips(Engine *engine, const Play *play)
{
    const Game *game = play->setup.game;
    const State *state = &play->setup.start;
    Thinker thinker = engine_thinker(engine, game, AMPLE_TIME, 1);
    Scene scene = game_scene(game, state);
    int best = play_out(game->rules, state, &(int){INT32_MAX});

    Study study = study_position(&thinker, state, STUDY_BEST_MOVE, NULL);
    assert_int_equal(worth_of(game->rules, state, study.at[0].move), best);
    assert_int_equal(worth_of(game->rules, state, thinker_move(&thinker, state, LEVEL_MASTER)),
                     best);
    assert_has(coach_tip(game, &scene, &study).text, claim_for(game->rules, best).text);

    study = study_position(&thinker, state, STUDY_EVERY_MOVE, NULL);
    for (int i = 0; i < study.count; i++)
        assert_has(coach_claim(game, &scene, &study.at[i]).text,
                   claim_for(game->rules, worth_of(game->rules, state, study.at[i].move)).text);
    return study.count;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

/* Searched to the end, minimax must put the moves in their true order, and see who wins. */
static void check_minimax(const Play *play)
{
    const Rules *rules = play_rules(play);
    const State *state = &play->setup.start;
    Budget budget = budget_for(NEVER, NULL);
    Ranking ranking =
        minimax_rank(rules, play->setup.game->strategy->heuristic, state, DEPTH_MAX, &budget);
    for (int i = 0, better = FAR; i < ranking.count; i++) {
        int worth = worth_of(rules, state, ranking.at[i].move);
        assert_true(worth <= better);
        assert_int_equal(sign(ranking.at[i].score), sign(worth));
        better = worth;
    }
}

static void check_verdicts(Engine *engine, const Play *play, int counts[VERDICTS])
{
    const Rules *rules = play_rules(play);
    Reviewer reviewer;
    reviewer_open(&reviewer, engine, play);
    reviewer_update(&reviewer, true);
    for (int ply = 0; ply < play->now; ply++) {
        const State *state = &play->plies[ply].state;
        int best = play_out(rules, state, &(int){INT32_MAX});
        int played = worth_of(rules, state, play->plies[ply + 1].move);
        Judgement judgement = review_judge(play, reviewer.findings, ply);
        assert_int_equal(judgement.verdict, played == best              ? VERDICT_BEST
                                            : sign(played) < sign(best) ? VERDICT_BLUNDER
                                                                        : VERDICT_INACCURACY);
        assert_int_equal(worth_of(rules, state, judgement.best.move), best);
        Phrase words = coach_verdict(play, reviewer.findings, ply, (Choices){{0}});
        assert_has(words.text, claim_for(rules, played).text);
        assert_has(words.text, claim_for(rules, best).text);
        counts[judgement.verdict]++;
    }
    reviewer_close(&reviewer);
}

TEST(hints_verdicts_master_and_minimax_agree_with_playing_every_line_out)
{
    Engine engine;
    Setup setup;
    int counts[VERDICTS] = {0};
    int worths = 0;
    engine_open(&engine, NULL, TABLES_SMALL, NULL);
    for (int index = 0; sample_variant(index, &setup); index++) {
        setup.time = AMPLE_TIME;
        for (int game = 0; game < 4 && game_has_opponent(setup.game) && setup.game->strategy->solve;
             game++) {
            Play play = random_ending(setup, &(Random){(uint64_t)(100 * index + game)});
            if (play.now > 0) {
                worths += check_tips(&engine, &play);
                check_verdicts(&engine, &play, counts);
                check_minimax(&play);
            }
            play_free(&play);
        }
    }
    engine_close(&engine);
    assert_true(worths > 100 && counts[VERDICT_BEST] > 50 && counts[VERDICT_INACCURACY] > 10 &&
                counts[VERDICT_BLUNDER] > 5);
}

TEST(a_proved_win_is_called_best_only_when_no_other_move_can_be_better)
{
    Play play = sample_play("congklak", "");
    Scene scene = game_scene(play.setup.game, play_state(&play));
    MoveList moves;
    play_rules(&play)->moves(&scene.state, &moves);
    Study study = {.count = 2,
                   .at = {{.move = moves.at[0], .value = value_margin(46)},
                          {.move = moves.at[1], .value = value_between(SCALE_MARGIN, 2, 50)}}};
    assert_has(coach_best(play.setup.game, &scene, &study).text, "looks best");
    study.at[1].value.high = 46;
    assert_has(coach_best(play.setup.game, &scene, &study).text, "is best");
    play_free(&play);
}

TEST(without_time_for_a_proof_nothing_is_claimed)
{
    Play play = sample_play("crazy rules=drop time=0", "4,5,4");
    Engine engine;
    Reviewer reviewer;
    engine_open(&engine, NULL, TABLES_SMALL, NULL);
    engine.workspace.no_book = true;
    Thinker thinker = engine_thinker(&engine, play.setup.game, 5, 1);
    Scene scene = game_scene(play.setup.game, play_state(&play));
    Study study = study_position(&thinker, &scene.state, STUDY_EVERY_MOVE, NULL);
    assert_has(coach_tip(play.setup.game, &scene, &study).text, "looks best");
    for (int i = 0; i < study.count; i++)
        assert_has(coach_tag(&study.at[i]).text, "%");
    reviewer_open(&reviewer, &engine, &play);
    reviewer_update(&reviewer, true);
    for (int ply = 0; ply < play.now; ply++)
        assert_int_equal(review_judge(&play, reviewer.findings, ply).verdict, VERDICT_UNPROVEN);
    reviewer_close(&reviewer);
    engine_close(&engine);
    play_free(&play);
}

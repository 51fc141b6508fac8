/* Drills, against the games' own solvers and the plain rules. */
#include "support/unit.h"

#include "base/bits.h"
#include "board/lines.h"
#include "board/pits.h"
#include "challenge/course.h"
#include "challenge/dealer.h"
#include "challenge/words.h"
#include "computer/proof.h"
#include "support/samples.h"

static Challenge deal(const Game *game, Choices variant, const char *id, int rank)
{
    Phrase why;
    DealRequest order = {.game = game, .variant = variant, .seed = (uint64_t)rank};
    deal_request_drill(&order, topic_find(game, id, &why), rank);
    Challenge drill;
    assert_true(dealer_deal(&order, NULL, &drill));
    assert_true(challenge_is_sound(&drill));
    return drill;
}

static Challenge deal_under(const char *words, const char *id, int rank)
{
    Setup setup = sample_setup(words);
    return deal(setup.game, setup.variant, id, rank);
}

TEST(each_lessons_drill_has_the_solvers_value_and_is_solved_by_the_referees_line)
{
    Workspace workspace = {.no_book = true};
    for (int i = 0; i < course_count(); i++) {
        const Lesson *lesson = course_lesson(i);
        Challenge drill = deal(lesson->game, lesson->variant, lesson->topic->id, i % 2);
        Budget budget = budget_for(NEVER, NULL);
        Solution proof =
            prove_state(drill.game, &drill.start, PRECISION_EXACT, &workspace, &budget);
        assert_true(value_equal(proof.value, drill.value));

        Referee *referee = referee_open(&drill);
        Situation situation = situation_at_start(&drill);
        MoveList line = referee_solution(referee, situation);
        assert_true(line.count > 0);
        for (int ply = 0; ply < line.count; ply++) {
            assert_false(referee_satisfied(referee, situation));
            situation = situation_after(drill.game->rules, situation, line.at[ply]);
        }
        assert_true(referee_satisfied(referee, situation));
        referee_close(referee);
    }
    workspace_clear(&workspace);
}

/* The moves with which `seat` would win at once, were it to move. */
static uint64_t winning_moves(LineBoard board, int seat)
{
    MoveList moves;
    uint64_t wins = 0;
    board.seat = (uint16_t)seat;
    lines_moves(&board, &moves);
    for (int i = 0; i < moves.count; i++) {
        LineBoard after = board;
        lines_apply(&after, moves.at[i], NULL);
        wins |= lines_status(&after).phase == PHASE_WON ? bit(moves.at[i]) : 0;
    }
    return wins;
}

TEST(the_fixed_topics_of_drop_mean_what_they_say)
{
    static const char *const SIZES[] = {"crazy rules=drop", "crazy rules=drop size=7x6",
                                        "crazy rules=drop size=5x4"};
    for (int rank = 0; rank < DRILL_RANKS; rank++) {
        const char *words = SIZES[rank % COUNT(SIZES)];
        Challenge drill = deal_under(words, "win", rank);
        LineBoard board = lines_of(&drill.start);
        assert_int_equal(winning_moves(board, board.seat), bit(drill.line.at[0]));

        drill = deal_under(words, "block", rank % 2);
        board = lines_of(&drill.start);
        assert_int_equal(winning_moves(board, board.seat), 0);
        assert_int_equal(winning_moves(board, !board.seat), bit(drill.line.at[0]));

        drill = deal_under(words, "fork", rank);
        board = lines_of(&drill.start);
        lines_apply(&board, drill.line.at[0], NULL);
        assert_true(value_equal(drill.value, value_win(3)));
        assert_true(bits_several(winning_moves(board, !board.seat)));

        drill = deal_under(words, "stack", rank);
        board = lines_of(&drill.start);
        assert_true(bits_count(lines_taken(&board)) >= 6); /* or it would be read as `free` */
        lines_apply(&board, drill.line.at[0], NULL);
        uint64_t column = winning_moves(board, !board.seat);
        assert_true(value_equal(drill.value, value_win(3)));
        assert_int_equal(bits_count(column), 1);
        lines_apply(&board, (Move)bits_first(column), NULL);
        assert_int_equal(winning_moves(board, board.seat), column);
    }
}

static bool has_step(const Challenge *drill, PitStep kind)
{
    State state = drill->start;
    Trace trace = {0};
    drill->game->rules->apply(&state, drill->line.at[0], &trace);
    for (int i = 0; i < trace.count; i++) {
        if (trace.steps[i].kind == kind)
            return true;
    }
    return false;
}

TEST(the_fixed_topics_of_congklak_mean_what_they_say)
{
    static const char *const RULES[] = {"congklak", "congklak rules=quick", "congklak holes=5",
                                        "congklak rules=kalah", "congklak rules=dakon"};
    for (int rank = 0; rank < COUNT(RULES); rank++) {
        Challenge drill = deal_under(RULES[rank], "extra-move", rank);
        State after = rules_after(drill.game->rules, &drill.start, drill.line.at[0]);
        assert_true(has_step(&drill, PITS_AGAIN));
        assert_int_equal(drill.game->rules->status(&after).phase, PHASE_TURN);
        assert_int_equal(drill.game->rules->status(&after).seat, challenge_seat(&drill));
        drill = deal_under(RULES[rank], "shot", 0);
        assert_true(has_step(&drill, PITS_SHOOT));
    }
}

TEST(drills_grow_deeper_with_their_rank)
{
    assert_int_equal(deal_under("tictactoe", "block", 0).line.count, 1);
    assert_int_equal(deal_under("tictactoe", "block", DRILL_RANKS - 1).line.count, 5);
    assert_int_equal(deal_under("crazy rules=drop", "run", 0).line.count, 5);
    assert_int_equal(deal_under("crazy rules=drop", "run", DRILL_RANKS - 1).line.count, 7);
}

TEST(a_topic_that_is_unknown_or_that_the_rules_cannot_have_is_refused_with_the_cause)
{
    Phrase why;
    Setup kalah = sample_setup("congklak rules=kalah");
    assert_null(topic_find(kalah.game, "fork", &why));
    assert_has(why.text, "store, extra-move, relay");
    assert_false(
        topic_check(kalah.game, &kalah.variant, topic_find(kalah.game, "Relay", &why), &why));
    assert_has(why.text, "never sown on");
}

TEST(an_ending_stops_once_the_opponent_has_no_seeds)
{
    Setup setup = sample_setup("congklak");
    Challenge ending = {.game = setup.game,
                        .variant = setup.variant,
                        .start = sample_state("congklak", "0,1,0,1,4,1,0,42,8,0,0,0,0,0,0,41:1"),
                        .value = value_margin(14),
                        .line = {1, {5}}};
    Referee *referee = referee_open(&ending);
    MoveList line = referee_solution(referee, situation_at_start(&ending));
    State end = challenge_after(&ending, &line);
    assert_int_equal(line.count, 1);
    assert_false(rules_finished(setup.game->rules, &end));
    assert_has(challenge_outlook(&ending, &line).text, "wins by 14");
    referee_close(referee);
}

TEST(a_move_that_was_not_followed_to_its_end_is_only_said_to_miss_the_win_in_time)
{
    Challenge drill = deal_under("crazy rules=drop", "fork", 1);
    Scene scene = game_scene(drill.game, &drill.start);
    MoveList moves;
    drill.game->rules->moves(&drill.start, &moves);
    WrongMove wrong = {.line = {1, {moves.at[moves.at[0] == drill.line.at[0]]}},
                       .right = drill.line.at[0]};
    assert_has(challenge_explain(&drill, &scene, situation_at_start(&drill), &wrong).text,
               "does not win in 2 moves");
}

/* Each game's reasons, checked on seeded random moves by playing on with the plain rules. */
#include "support/unit.h"

#include <stdlib.h>

#include "base/bits.h"
#include "board/pits.h"
#include "board/tiles.h"
#include "support/claims.h"

/* What the move puts in its mover's store by sowing and shooting, and its last step of a kind. */
static int banked_by(PitBoard board, Move move, PitStep kind, Step *last)
{
    Trace trace = {0};
    int store = pits_store(board.seat);
    int before = board.seeds[store];
    pits_apply(&board, move, &trace);
    for (int i = 0; i < trace.count; i++) {
        before += trace.steps[i].kind == PITS_SWEEP && trace.steps[i].place == store
                      ? trace.steps[i].amount
                      : 0;
        if (last && trace.steps[i].kind == kind)
            *last = trace.steps[i];
    }
    return board.seeds[store] - before;
}

static PitBoard before(const Case *test)
{
    return pits_of(&test->before);
}

static PitBoard after(const Case *test)
{
    return pits_of(&test->after);
}

static PitBoard with_mover(PitBoard board, int seat)
{
    board.seat = (uint8_t)seat;
    return board;
}

static PitBoard sown(PitBoard board, Move move)
{
    pits_apply(&board, move, NULL);
    return board;
}

static bool can_sow(PitBoard board, Move move)
{
    return board.seeds[pits_hole(board.seat, move)] > 0;
}

/* The move's last step of that kind. Its `kind` differs if there is none. */
static Step step_of(PitBoard board, Move move, PitStep kind)
{
    Step step = {.kind = UINT8_MAX};
    banked_by(board, move, kind, &step);
    return step;
}

static bool earns_move(PitBoard board, Move move)
{
    if (!can_sow(board, move))
        return false;
    PitBoard next = sown(board, move);
    return step_of(board, move, PITS_AGAIN).kind == PITS_AGAIN &&
           pits_status(&next).phase == PHASE_TURN && next.seat == board.seat;
}

/* The most that can be shot within so many moves of one turn, at a column or at any. */
static int biggest_shot(PitBoard board, int moves, Move column)
{
    int most = 0;
    for (Move move = 0; move < (Move)PITS_COLUMNS && moves > 0; move++) {
        if (!can_sow(board, move))
            continue;
        Step shot = step_of(board, move, PITS_SHOOT);
        if (column == MOVE_NONE || pits_column(shot.place) == column)
            most = max(most, shot.amount);
        if (earns_move(board, move))
            most = max(most, biggest_shot(sown(board, move), moves - 1, column));
    }
    return most;
}

/* Whether the moves, made in one turn, end in a shot of the words' seeds at their first letter. */
static bool shoots_by(const Case *test, PitBoard board, const Move moves[], int count)
{
    for (int i = 0; i < count - 1; i++) {
        if (!earns_move(board, moves[i]))
            return false;
        board = sown(board, moves[i]);
    }
    Step shot = step_of(board, moves[count - 1], PITS_SHOOT);
    return shot.amount == test->numbers[0] && pits_column(shot.place) == test->letters.at[0] &&
           test->idea.places == (bit(shot.place) | bit(pits_facing(shot.place)));
}

static bool is_chain(PitBoard board, const MoveList *moves)
{
    for (int i = 0; i < moves->count; i++) {
        if (!earns_move(board, moves->at[i]))
            return false;
        board = sown(board, moves->at[i]);
    }
    return moves->count > 0;
}

/* Whether the move's first relay lifts the opponent's heap from a column, and its size before. */
static int heap_relayed(PitBoard board, Move move, Move column)
{
    int hole = pits_hole(!board.seat, column);
    int heap = board.seeds[hole];
    Trace trace = {0};
    if (can_sow(board, move))
        pits_apply(&board, move, &trace);
    for (int i = 0; i < trace.count; i++) {
        if (trace.steps[i].kind == PITS_RELAY)
            return trace.steps[i].place == hole ? heap : 0;
    }
    return 0;
}

static int biggest_heap_relayed(PitBoard board, Move column)
{
    int most = 0;
    for (Move move = 0; move < (Move)PITS_COLUMNS; move++)
        most = max(most, heap_relayed(board, move, column));
    return most;
}

static bool ends_turn(const Case *test)
{
    Status status = test->rules->status(&test->after);
    return status.phase == PHASE_TURN && status.seat != test->mover;
}

static bool carries(const Case *test)
{
    return step_of(before(test), test->move, PITS_CARRY).amount == test->numbers[0];
}

static bool shoots(const Case *test)
{
    return shoots_by(test, before(test), &test->move, 1);
}

static bool moves_again(const Case *test)
{
    return earns_move(before(test), test->move);
}

static bool shoots_next(const Case *test)
{
    return moves_again(test) &&
           step_of(after(test), test->letters.at[0], PITS_SHOOT).amount == test->numbers[0];
}

static bool begins_chain(const Case *test)
{
    return test->letters.at[0] == test->move && is_chain(before(test), &test->letters);
}

static bool starves(const Case *test)
{
    PitBoard board = after(test);
    return board.seat == test->mover && pits_side(&board, !test->mover) == 0;
}

static bool ends_round(const Case *test)
{
    return rules_finished(test->rules, &test->after);
}

static bool stops_shot(const Case *test)
{
    PitBoard passed = with_mover(before(test), !test->mover);
    return ends_turn(test) && biggest_shot(passed, 2, test->letters.at[0]) == test->numbers[0] &&
           2 * biggest_shot(after(test), 2, MOVE_NONE) < test->numbers[0];
}

static bool threatens_shot(const Case *test)
{
    PitBoard again = with_mover(after(test), test->mover);
    return ends_turn(test) && biggest_shot(again, 2, test->letters.at[0]) == test->numbers[0];
}

static bool saves_heap(const Case *test)
{
    PitBoard passed = with_mover(before(test), !test->mover);
    return biggest_heap_relayed(passed, test->letters.at[0]) == test->numbers[0] &&
           ends_turn(test) &&
           2 * biggest_heap_relayed(after(test), test->letters.at[0]) < test->numbers[0];
}

static bool takes_heap(const Case *test)
{
    return heap_relayed(before(test), test->move, test->letters.at[0]) == test->numbers[0];
}

static bool spoils_extra_move(const Case *test)
{
    for (Move move = 0; move < (Move)PITS_COLUMNS; move++) {
        if (earns_move(after(test), move))
            return false;
    }
    return ends_turn(test) &&
           earns_move(with_mover(before(test), !test->mover), test->letters.at[0]);
}

static bool limits_reply(const Case *test, int most)
{
    int found = 0;
    for (Move move = 0; move < (Move)PITS_COLUMNS; move++) {
        if (can_sow(after(test), move))
            found = max(found, banked_by(after(test), move, PITS_LIFT, NULL));
    }
    return ends_turn(test) && found == most;
}

static bool banks(const Case *test)
{
    return banked_by(before(test), test->move, PITS_LIFT, NULL) == test->numbers[0] &&
           limits_reply(test, test->numbers[1]);
}

static bool keeps_seeds(const Case *test)
{
    PitBoard was = before(test);
    PitBoard now = after(test);
    return pits_side(&now, !test->mover) == pits_side(&was, !test->mover) &&
           pits_lead(&now, 0) == pits_lead(&was, 0);
}

/* What follows the handful's last seed, as the rules sow it with no other hand on the board. */
static Step end_of_handful(const Case *test)
{
    PitBoard alone = before(test);
    memset(alone.hands, 0, sizeof alone.hands);
    Trace trace = {0};
    pits_apply(&alone, test->move, &trace);
    return trace.steps[trace.steps[0].amount + 1];
}

static bool aims_at_store(const Case *test)
{
    return end_of_handful(test).kind == PITS_AGAIN;
}

static bool aims_at_hole(const Case *test)
{
    Step end = end_of_handful(test);
    int seeds = end.kind == PITS_RELAY ? end.amount - 1 : 0;
    return pits_column(end.place) == test->letters.at[0] && seeds == test->numbers[0];
}

static bool banks_in_race(const Case *test)
{
    PitBoard now = after(test);
    bool sows_on = now.hands[test->mover].task == HAND_SOWING;
    Trace trace = {0};
    PitBoard board = before(test);
    pits_apply(&board, test->move, &trace);
    bool in_store = false;
    for (int i = 0; i < trace.count; i++)
        in_store |= trace.steps[i].kind == PITS_AGAIN && trace.steps[i].seat == test->mover;
    return banked_by(before(test), test->move, PITS_LIFT, NULL) == test->numbers[0] &&
           sows_on == (strstr(test->idea.words.text, "still sowing") != NULL) &&
           in_store == (strstr(test->idea.words.text, "another choice") != NULL);
}

static const char *const RULE_SETS[] = {"congklak",
                                        "congklak rules=quick per-hole=3",
                                        "congklak rules=lap",
                                        "congklak holes=5",
                                        "congklak rules=dakon",
                                        "congklak rules=kalah",
                                        "congklak opening=together"};

TEST(every_idea_in_congklak_is_true)
{
    static const Claim CLAIMS[] = {
        {"sure to fall", aims_at_store},
        {"aims at hole", aims_at_hole},
        {"aims at the", aims_at_hole},
        {"still sowing", banks_in_race},
        {"another choice", banks_in_race},
        {"before its turn ends", banks_in_race},
        {"its shot captures", shoots},
        {"carries off", carries},
        {"and then", shoots_next},
        {"chain of extra moves", begins_chain},
        {"earns another move", moves_again},
        {"no seeds, and so no move", starves},
        {"ends the round", ends_round},
        {"stops a shot", stops_shot},
        {"prepares a shot", threatens_shot},
        {"saves the", saves_heap},
        {"sows them on", takes_heap},
        {"spoils the opponent's extra move", spoils_extra_move},
        {"it banks", banks},
        {"at home", keeps_seeds},
    };
    const char *fault =
        try_ideas((Trial){RULE_SETS, COUNT(RULE_SETS), CLAIMS, COUNT(CLAIMS), 300, 0});
    assert_string_equal(fault ? fault : "", "");
}

static bool leaves_shot(const Case *test)
{
    PitBoard otherwise = sown(before(test), test->better);
    return ends_turn(test) &&
           shoots_by(test, after(test), test->letters.at + 1, test->letters.count - 1) &&
           (otherwise.seat == test->mover ||
            biggest_shot(otherwise, 2, MOVE_NONE) < test->numbers[0]);
}

static bool misses_shot(const Case *test)
{
    return test->letters.at[1] == test->better && !moves_again(test) &&
           shoots_by(test, before(test), test->letters.at + 1, test->letters.count - 1) &&
           step_of(before(test), test->move, PITS_SHOOT).amount < test->numbers[0];
}

static bool leaves_carry(const Case *test)
{
    return ends_turn(test) &&
           step_of(after(test), test->letters.at[0], PITS_CARRY).amount == test->numbers[0];
}

static bool misses_carry(const Case *test)
{
    return test->letters.at[0] == test->better &&
           step_of(before(test), test->better, PITS_CARRY).amount == test->numbers[0] &&
           step_of(before(test), test->move, PITS_CARRY).amount < test->numbers[0];
}

static bool misses_chain(const Case *test)
{
    return ends_turn(test) && test->letters.at[0] == test->better &&
           is_chain(before(test), &test->letters);
}

static bool leaves_chain(const Case *test)
{
    return ends_turn(test) && test->letters.count > 1 && is_chain(after(test), &test->letters);
}

static bool leaves_heap(const Case *test)
{
    return ends_turn(test) &&
           heap_relayed(after(test), test->letters.at[1], test->letters.at[0]) == test->numbers[0];
}

TEST(every_flaw_in_congklak_is_true)
{
    static const Claim CLAIMS[] = {
        {"lets a shot", leaves_shot},
        {"misses a shot", misses_shot},
        {"carry off", leaves_carry},
        {"misses a carry", misses_carry},
        {"earns an extra move", misses_chain},
        {"is a chain", misses_chain},
        {"gives the opponent a chain", leaves_chain},
        {"can lift in a relay", leaves_heap},
    };
    const char *fault =
        try_flaws((Trial){RULE_SETS, COUNT(RULE_SETS), CLAIMS, COUNT(CLAIMS), 300, 0});
    assert_string_equal(fault ? fault : "", "");
}

static int from_home(const State *state, int tile)
{
    TileBoard board = tiles_of(state);
    int cell = tiles_find(&board, tile);
    return abs(cell / tiles_side(&board) - (tile - 1) / tiles_side(&board)) +
           abs(cell % tiles_side(&board) - (tile - 1) % tiles_side(&board));
}

static bool homes(const Case *test)
{
    return from_home(&test->after, test->move) == 0;
}

static bool nears(const Case *test)
{
    return from_home(&test->after, test->move) < from_home(&test->before, test->move);
}

static bool strays(const Case *test)
{
    return from_home(&test->after, test->move) > from_home(&test->before, test->move);
}

TEST(the_puzzle_gives_true_reasons)
{
    static const Claim CLAIMS[] = {{"in its place", homes}, {"nearer", nears}, {"further", strays}};
    static const char *const SETUPS[] = {"puzzle level=hard"};
    const char *fault = try_ideas((Trial){SETUPS, COUNT(SETUPS), CLAIMS, COUNT(CLAIMS), 200, 0});
    assert_string_equal(fault ? fault : "", "");
}

/* The games are dealt in order, played on a pool of threads that each have a host, and counted in
 * order again. */
#include "match/match.h"

#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/child.h"
#include "base/memory.h"
#include "base/pool.h"
#include "base/thread.h"
#include "host/host.h"
#include "notation/position.h"
#include "play/handicap.h"
#include "rating/adaptive.h"

/* How many games each thread may be ahead of the last one counted. */
enum { LEAD_PER_THREAD = 4 };

typedef struct {
    const Match *match;
    MatchWatcher *watcher;
    void *context; /* the watcher's */
    Host *hosts[MATCH_THREADS_MAX];
    atomic_bool stopped;
    MatchScore score;
    Rating ratings[SEATS]; /* of A and B, as `adaptive` has come to know them */
    double forms[SEATS];
} Schedule;

static bool adapts(const Match *match, int player)
{
    return match->setup.seats.at[player].kind == SEAT_ADAPTIVE && !match->fixed_grades;
}

static const Ladder *ladder_of_match(const Match *match)
{
    return ladder_of(match->setup.game, &match->setup.variant);
}

static int grade_against(const Schedule *schedule, int player)
{
    return adaptive_grade(ladder_of_match(schedule->match), schedule->ratings[player],
                          schedule->forms[player]);
}

static int count_players(const Match *match)
{
    return match->entrants ? match->entrant_count : SEATS;
}

int match_length(const Match *match)
{
    return count_players(match) * (count_players(match) - 1) / 2 * match->games;
}

static void find_pair(const Match *match, int index, int pair[SEATS])
{
    int rest = index / match->games;
    for (pair[0] = 0; rest >= count_players(match) - 1 - pair[0]; pair[0]++)
        rest -= count_players(match) - 1 - pair[0];
    pair[1] = pair[0] + 1 + rest;
}

/* `turn` counts the pair's games from 0. */
static Setup setup_of_game(const Schedule *schedule, const int pair[SEATS], int turn)
{
    const Match *match = schedule->match;
    Setup setup = match->setup;
    setup.toss = false;
    setup.seed = bits_mix(bits_mix(setup.seed) + (uint64_t)turn);
    for (int player = 0; player < SEATS; player++) {
        if (match->entrants)
            setup.seats.at[player] = match->entrants[pair[player]];
        else if (adapts(match, player))
            setup.seats.at[player].grade = grade_against(schedule, !player);
    }
    if (turn % 2 == 1)
        seats_swap(&setup.seats);
    return setup;
}

static MatchGame deal(const Schedule *schedule, int index)
{
    const Match *match = schedule->match;
    int pair[SEATS];
    find_pair(match, index, pair);
    int turn = index % match->games;
    MatchGame game = {.number = index + 1, .players = {pair[turn % 2], pair[1 - turn % 2]}};
    Setup setup = setup_of_game(schedule, pair, turn);
    if (handicap_starter(&setup) == 1) { /* the deal seats them the other way round */
        game.players[0] = pair[1 - turn % 2];
        game.players[1] = pair[turn % 2];
    }
    if (match->position) {
        Phrase remark;
        play_from_dialect(&setup, match->dialect, match->position, &game.play, &remark);
        assert(game.play.setup.game);
    } else if (turn % 2 == 0) {
        game.play = play_deal(setup);
    } else {
        Play first = play_deal(setup_of_game(schedule, pair, turn - 1));
        game.play = play_deal_like(setup, &first);
        play_free(&first);
    }
    return game;
}

static void play_out(void *context, int thread, void *task)
{
    Schedule *schedule = context;
    Host *host = schedule->hosts[thread];
    MatchGame *game = task;
    if (atomic_load(&schedule->stopped))
        return;
    host_begin(host, game->play);
    for (HostEvent event; (event = host_advance(host, clock_now())) != HOST_GAME_OVER;) {
        if (event == HOST_NOTHING)
            host_wait(host);
    }
    game->play = play_copy(host_play(host));
}

/* The game's result, with the earlier of its players first. */
static Score result_by_player(const MatchGame *game)
{
    Score result = play_score(&game->play);
    return game->players[0] < game->players[1] ? result : score_swapped(result);
}

/* `adaptive` rates its opponent as it would a person: as a newcomer, and then by each game. */
static void learn(Schedule *schedule, const MatchGame *game)
{
    const Match *match = schedule->match;
    for (int player = 0; player < SEATS; player++) {
        if (!adapts(match, !player))
            continue;
        int met = ladder_rate_grade(ladder_of_match(match), grade_against(schedule, player));
        double score = score_points(result_by_player(game), player);
        schedule->ratings[player] =
            glicko_after(schedule->ratings[player], glicko_fixed(met), score);
        schedule->forms[player] = adaptive_form_after(schedule->forms[player], score);
    }
}

static void count_game(void *context, void *task)
{
    Schedule *schedule = context;
    MatchGame *game = task;
    if (!atomic_load(&schedule->stopped)) {
        score_add(&schedule->score.by_player, result_by_player(game));
        score_add(&schedule->score.by_seat, play_score(&game->play));
        learn(schedule, game);
        if (schedule->watcher && !schedule->watcher(schedule->context, game))
            atomic_store(&schedule->stopped, true);
    }
    play_free(&game->play);
}

MatchScore match_run(const Match *match, MatchWatcher *watcher, void *context)
{
    assert(match->entrants || seats_people(&match->setup.seats) == 0);
    assert(game_has_opponent(match->setup.game));
    assert(match->threads >= 1 && match->threads <= MATCH_THREADS_MAX);

    /* Each of `adaptive`'s games depends on the one before. */
    bool in_turn = adapts(match, 0) || adapts(match, 1);
    int most = clamp(children_affordable() / SEATS, 1, match_length(match)); /* for any bots */
    int threads = in_turn ? 1 : threads_affordable(min(match->threads, most));
    Schedule schedule = {match, watcher, context,
                         .ratings = {glicko_newcomer(), glicko_newcomer()}};
    for (int i = 0; i < threads; i++)
        schedule.hosts[i] = host_open(
            &(HostOptions){.time = NEVER, .no_book = match->no_book, .fixed_grades = true});
    Pool *pool = pool_open(&(PoolPlan){.task_size = sizeof(MatchGame),
                                       .threads = threads,
                                       .window = in_turn ? 1 : threads * LEAD_PER_THREAD,
                                       .context = &schedule,
                                       .work = play_out,
                                       .finish = count_game});
    for (int index = 0; index < match_length(match) && !atomic_load(&schedule.stopped); index++) {
        pool_await_room(pool);
        MatchGame game = deal(&schedule, index);
        pool_add(pool, &game);
    }
    pool_close(pool);
    for (int i = 0; i < threads; i++)
        host_close(schedule.hosts[i]);
    return schedule.score;
}

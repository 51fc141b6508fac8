/* `papan match` and `papan tournament`: a line a game, and then the scores. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "match/match.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "rating/gap.h"
#include "request.h"

static const double AVERAGE_RATING = 1500;

typedef struct {
    const Match *match;
    Forfeit failure;                          /* to start a bot, which leaves no result */
    Score scores[ENTRANTS_MAX][ENTRANTS_MAX]; /* of each entrant against each other */
} CrossTable;

static void print_players(const Match *match, const MatchGame *game)
{
    if (match->entrants)
        printf("%s\t%s\t", match->entrants[game->players[0]].name,
               match->entrants[game->players[1]].name);
    else
        printf("%s\t", game->players[0] == 0 ? "A" : "B");
}

/* Stops the games once nobody can read them, or a bot cannot be started. */
static bool print_game(void *context, const MatchGame *game)
{
    CrossTable *table = context;
    const Play *play = &game->play;
    if (play->forfeit.fault == FAULT_UNSTARTED) {
        table->failure = play->forfeit;
        return false;
    }
    score_add(&table->scores[game->players[0]][game->players[1]], play_score(play));
    score_add(&table->scores[game->players[1]][game->players[0]], score_swapped(play_score(play)));
    progress_wipe();
    printf("%d\t", game->number);
    print_players(table->match, game);
    for (int ply = 1; ply <= play->now; ply++)
        printf("%s%s", ply > 1 ? "," : "", notation_ply(play, ply).text);
    printf("%s\t%s", play->now == 0 ? "-" : "", notation_status(play_status(play)).text);
    if (play->forfeit.fault != FAULT_NONE)
        printf("\t%s", forfeit_cause(&play->forfeit).text);
    else if (play_ending(play).how == ENDING_TIME)
        printf("\tout of time");
    putchar('\n');
    bool is_read = fflush(stdout) == 0;
    progress_show(tr("Playing"), (int)(INT64_C(100) * game->number / match_length(table->match)));
    return is_read;
}

static void print_score(const char *who, Score score)
{
    printf("# %s: won %d, lost %d, drew %d; %.1f%% of the points\n", who, score.won[0],
           score.won[1], score.drawn, 100 * score_points(score, 0) / score_games(score));
}

static Phrase signed_points(double points)
{
    if (isinf(points))
        return phrase("%s", points > 0 ? "+infinity" : "-infinity");
    return phrase("%+ld", lround(points));
}

static void print_gap(const Seats *seats, MatchScore score)
{
    const char *names[SEATS] = {*seats->at[0].name ? seats->at[0].name : "A",
                                *seats->at[1].name ? seats->at[1].name : "B"};
    print_score(phrase("%s (%s) against %s (%s)", names[0], seat_word(&seats->at[0]), names[1],
                       seat_word(&seats->at[1]))
                    .text,
                score.by_player);
    print_score("the starter", score.by_seat);
    RatingGap gap = rating_gap(score_points(score.by_player, 0), score_games(score.by_player));
    printf("# rating gap, %s minus %s: %s; 95%% interval %s to %s\n", names[0], names[1],
           signed_points(gap.likeliest).text, signed_points(gap.low).text,
           signed_points(gap.high).text);
}

/* The entrants by their points, the most first. Those with as many keep their order. */
static void rank(const double points[], int count, int order[])
{
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && points[order[place - 1]] < points[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text; count++)
        utf8_take(&text);
    return count;
}

static void print_cross_table(const CrossTable *table)
{
    const Match *match = table->match;
    int count = match->entrant_count;
    double points[ENTRANTS_MAX] = {0};
    int name_width = (int)strlen("entrant");
    for (int i = 0; i < count; i++) {
        name_width = max(name_width, count_characters(match->entrants[i].name));
        for (int k = 0; k < count; k++)
            points[i] += score_points(table->scores[i][k], 0);
    }
    int order[ENTRANTS_MAX] = {0};
    RatingGap gaps[ENTRANTS_MAX];
    rank(points, count, order);
    rating_gaps_to_average(points, count, match->games, gaps);

    int width = (int)strlen(phrase("  %d.5", match->games).text);
    printf("#    %-*s", name_width, "entrant");
    for (int k = 0; k < count; k++)
        printf("%*d", width, k + 1);
    printf("  points  rating  95%% interval\n");
    for (int place = 0; place < count; place++) {
        int i = order[place];
        const char *name = match->entrants[i].name;
        printf("# %2d %s%*s", place + 1, name, name_width - count_characters(name), "");
        for (int k = 0; k < count; k++) {
            double won = score_points(table->scores[i][order[k]], 0);
            printf("%*s", width, k == place ? "-" : phrase("%.1f", won).text);
        }
        printf("%8.1f%8.0f  %.0f to %.0f\n", points[i], AVERAGE_RATING + gaps[i].likeliest,
               AVERAGE_RATING + gaps[i].low, AVERAGE_RATING + gaps[i].high);
    }
}

/* Reads the position once, so that the games can rely on it. */
static bool check_position(Match *match)
{
    Play play;
    Phrase remark;
    bool is_sound =
        play_from_dialect(&match->setup, match->dialect, match->position, &play, &remark);
    if (is_sound) {
        match->setup.variant = play.setup.variant;
        is_sound = !play_over(&play) || refuse(&remark, "%s", tr("the game is over"));
        play_free(&play);
    }
    if (*remark.text)
        complain(remark.text);
    return is_sound;
}

ExitStatus match_command_run(const Request *request)
{
    Match match = {.setup = request->setup,
                   .entrants = request->entrants,
                   .entrant_count = request->entrant_count,
                   .position = request->position,
                   .dialect = request->dialect,
                   .games = request->games,
                   .threads = request->threads,
                   .no_book = request->no_book};
    if (match.position && !check_position(&match))
        return EXIT_BAD_INPUT;
    CrossTable *table = allocate(1, sizeof *table);
    table->match = &match;
    progress_show(tr("Playing"), 0);
    MatchScore score = match_run(&match, print_game, table);
    progress_wipe();
    bool is_whole = table->failure.fault == FAULT_NONE;
    if (!is_whole)
        complain(phrase(tr("a bot could not be started: %s"), tr_error(table->failure.error)).text);
    else if (match.entrants)
        print_cross_table(table);
    else
        print_gap(&match.setup.seats, score);
    printf("# seed %" PRIu64 "\n", match.setup.seed);
    free(table);
    return is_whole ? EXIT_WELL : EXIT_BAD_INPUT;
}

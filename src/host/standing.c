/* What the history says about the people at the board: how strongly `adaptive` should play, the
 * running score of two friends, and what a game did to a rating. It is read afresh when a game
 * begins and ends, so games from another window count too. */
#include "base/language.h"
#include "games/ladder.h"
#include "state.h"
#include "store/matching.h"
#include "store/people.h"
#include "store/statistics.h"

/* A host that stores nothing still remembers its games against `adaptive`. */
static History recall(const Host *host)
{
    return host->options.folders ? history_load(host->options.folders) : host->unstored;
}

static void release(const Host *host, History *history)
{
    if (host->options.folders)
        history_free(history);
}

static int grade_against(const Host *host, const Setup *setup, const Seat *opponent)
{
    const Ladder *ladder = ladder_of(setup->game, &setup->variant);
    if (opponent->kind == SEAT_LEVEL)
        return ladder_grade_for(ladder, ladder_rate_level(ladder, opponent->level));
    if (opponent->kind != SEAT_PERSON)
        return GRADE_MEDIUM;
    History history = recall(host);
    int grade = people_grade_for(&history, setup, opponent->name);
    release(host, &history);
    return grade;
}

void standing_set_grades(const Host *host, Setup *setup)
{
    Seat *seats = setup->seats.at;
    for (int seat = 0; seat < setup->seats.count && !host->options.fixed_grades; seat++) {
        if (seats[seat].kind == SEAT_ADAPTIVE)
            seats[seat].grade = grade_against(host, setup, &seats[!seat]);
    }
}

static bool friends_play(const Host *host)
{
    const Seats *seats = play_seats(&host->play);
    return host->options.folders && people_seated(seats, 0) && people_seated(seats, 1);
}

static void note_rivalry(Host *host, const History *history)
{
    const Seats *seats = play_seats(&host->play);
    /* Until they have a result, whoever began this match has the left. */
    int first = seats->swapped ? 1 : 0;
    Rivalry rivalry = people_rivalry(history, seats->at[first].name, seats->at[!first].name);
    if (score_games(rivalry.score) < score_games(host->play.earlier))
        return; /* a record from elsewhere knows of more games than this history does */
    int left = people_seat_of(seats, rivalry.names[0]);
    host->standing.of_friends = true;
    host->standing.left_seat = left;
    host->standing.score = left == 0 ? rivalry.score : score_swapped(rivalry.score);
}

void standing_begin(Host *host)
{
    const Seats *seats = play_seats(&host->play);
    host->standing = (Standing){.left_seat = seats_lone_person(seats)};
    if (host->standing.left_seat == NOBODY)
        host->standing.left_seat = seats->swapped ? 1 : 0;
    if (!host->purpose->has_result || !friends_play(host))
        return;
    History history = recall(host);
    note_rivalry(host, &history);
    release(host, &history);
}

static Phrase tell_rating(const Career *career, const char *name)
{
    int points = glicko_points(career->rating);
    Phrase change = phrase("%+d", career_change(career));
    if (*name)
        return phrase(tr("%s is now rated %d (%s)."), name, points, change.text);
    return phrase(tr("You are now rated %d (%s)."), points, change.text);
}

static void note_ratings(Host *host, const History *history)
{
    const Play *play = &host->play;
    for (int side = 0; side < play_seats(play)->count; side++) {
        int seat = side == 0 ? host->standing.left_seat : !host->standing.left_seat;
        const char *name = people_seated(play_seats(play), seat);
        if (!name)
            continue;
        Career career = people_career(history, play->setup.game, name);
        if (career.latest && entry_is_result_of(career.latest, play))
            phrase_join(&host->standing.ratings, " ", tell_rating(&career, name).text);
    }
}

static void praise(Host *host, const History *history)
{
    const Play *play = &host->play;
    PositionNotes *notes = &host->notes;
    int person = seats_lone_person(play_seats(play));
    notes->new_bests = statistics_new_best(history, play);
    if (person == NOBODY || play_seats(play)->at[!person].kind != SEAT_LEVEL)
        return;
    Level level = play_seats(play)->at[!person].level;
    notes->invited =
        matching_has_outgrown(history, play->setup.game, play_seats(play)->at[person].name, level);
    if (notes->invited)
        phrase_say(&notes->new_bests, tr("Ready for %s? Choose \"harder\"."),
                   tr(LEVEL_NAMES[level + 1]));
}

void standing_end(Host *host)
{
    const Play *play = &host->play;
    const Seats *seats = play_seats(play);
    host->standing.ratings = (Phrase){""};
    if (!host->purpose->has_result || seats_people(seats) == 0 || !play_worth_keeping(play))
        return;
    if (!host->options.folders && seats_have(seats, SEAT_ADAPTIVE))
        history_remember(&host->unstored, play);

    History history = recall(host);
    if (friends_play(host))
        note_rivalry(host, &history);
    if (play_is_rated(play))
        note_ratings(host, &history);
    if (host->notes.person_won && seats->count == SEATS)
        praise(host, &history);
    release(host, &history);
}

Scoreboard standing_scoreboard(const Host *host, Score of_match)
{
    const Standing *standing = &host->standing;
    Scoreboard board = {*play_seats(&host->play), standing->left_seat, of_match,
                        standing->of_friends && !host->unsaved};
    if (board.of_friends)
        board.score = standing->score;
    if (standing->left_seat != 0) {
        seats_swap(&board.seats);
        board.seats.swapped = false;
        board.score = score_swapped(board.score);
    }
    return board;
}

#include <inttypes.h>

#include "base/memory.h"
#include "notation/notation.h"
#include "notation/record.h"
#include "play/handicap.h"

enum {
    WRAP_COLUMN = 65,        /* short enough that mail leaves the lines alone */
    TIMED_MOVES_MAX = 10000, /* longer games would not fit a record with their times */
    TIMES_PER_LINE = 12,
};

/* The moves after ply `from` and up to `to`, wrapped. The line already has `column` characters. */
static void write_moves(FILE *out, int column, const Play *play, int from, int to)
{
    for (int ply = from + 1; ply <= to; ply++) {
        if (column > WRAP_COLUMN)
            column = fprintf(out, "\n ");
        column += fprintf(out, " %s%s", notation_ply(play, ply).text, ply < to ? "," : "");
    }
    fputc('\n', out);
}

/* Every line of the tree, the main one first. Each begins with the number of the ply at which it
 * leaves the line above it:
 *
 *     1. d4, e5, f6
 *     2. c3, c4         that is d4, c3, c4
 *     3. b2             and this is d4, c3, b2 */
static void write_variations(FILE *out, const Play *play)
{
    Play walk = play_copy(play);
    const MoveNode *nodes = walk.tree.nodes;
    fputs("variations:\n", out);
    play_switch(&walk, 1, nodes[NODE_ROOT].child);
    for (int ply = 1; ply > 0;) {
        write_moves(out, fprintf(out, "  %d.", ply), &walk, ply - 1, walk.last);

        /* The next line leaves this one as late as any does. */
        ply = walk.last;
        while (ply > 0 && nodes[walk.plies[ply].node].sibling == NODE_NONE)
            ply--;
        if (ply > 0)
            play_switch(&walk, ply, nodes[walk.plies[ply].node].sibling);
    }
    play_free(&walk);
}

static void write_date(FILE *out, int64_t date)
{
    const int64_t end_of_year_9999 = INT64_C(253402300799999);
    date = sooner(date, end_of_year_9999);
    fprintf(out, "played-at: %s.%03dZ\n", date_text(date).text, (int)(date % SECOND));
}

static void write_setup(FILE *out, const Setup *setup)
{
    const Rules *rules = setup->game->rules;
    const char *keys[SETUP_KEYS_MAX];
    int count = setup_keys(setup->game, keys);
    fprintf(out, "game: %s\n", setup->game->id);
    for (int i = 0; i < count; i++) {
        Phrase value = setup_get(setup, keys[i]);
        if (*value.text)
            fprintf(out, "%s: %s\n", keys[i], value.text);
    }
    if (seats_have(&setup->seats, SEAT_ADAPTIVE))
        fprintf(out, "grades: %d, %d\n", setup->seats.at[0].grade, setup->seats.at[1].grade);
    State usual = handicap_start(setup, &setup->variant);
    if (game_is_shuffled(setup->game) || !state_equal(&setup->start, &usual))
        fprintf(out, "start: %s\n", rules->write_state(&setup->start).text);
}

/* How long each move took, where the game is one against the clock. */
static void write_times(FILE *out, const Play *play)
{
    if (!game_is_timed(play->setup.game) || play->last > TIMED_MOVES_MAX ||
        play->plies[play->last].elapsed == 0)
        return;
    fputs("move-ms:", out);
    for (int ply = 1; ply <= play->last; ply++) {
        Millis time = play->plies[ply].elapsed - play->plies[ply - 1].elapsed;
        fprintf(out, " %" PRId64 "%s", time > 0 ? time : 0, ply < play->last ? "," : "\n");
        if (ply % TIMES_PER_LINE == 0 && ply < play->last)
            fputs("\n ", out);
    }
}

char *record_write(const Play *play, size_t *size)
{
    char *text = NULL;
    FILE *out = memory_open(&text, size);
    const Score *score = &play->earlier;

    /* "begin" promises "end", and nothing before it is a game: so no part passes for the whole. */
    fprintf(out, "papan %d\nbegin: record\n", RECORD_VERSION);
    write_setup(out, &play->setup);
    write_moves(out, fprintf(out, "moves:"), play, 0, play->now);
    if (play->last > play->now)
        write_moves(out, fprintf(out, "undone:"), play, play->now, play->last);
    if (play->dealt > 0)
        fprintf(out, "dealt-moves: %d\n", play->dealt);
    if (play->given > 0)
        fprintf(out, "given-moves: %d\n", play->given);
    if (play_has_variations(play))
        write_variations(out, play);
    write_times(out, play);
    if (play->early_end.how != ENDING_NONE)
        fprintf(out, "result: %s %d\n", ENDING_WORDS[play->early_end.how],
                play->early_end.loser + 1);
    if (score_games(*score) > 0)
        fprintf(out, "match-score: %d, %d, %d\n", score->won[0], score->won[1], score->drawn);
    if (play_seats(play)->swapped != (score_games(*score) % 2 != 0))
        fprintf(out, "seats: %s\n", play_seats(play)->swapped ? "swapped" : "kept");
    fprintf(out, "clock-ms: %" PRId64 "\n", play->elapsed);
    if (seats_have_clock(play_seats(play)))
        fprintf(out, "left-ms: %" PRId64 ", %" PRId64 "\n", play->time_left[0], play->time_left[1]);
    for (int seat = 0; seat < SEATS; seat++) {
        if (play->aids[seat])
            fprintf(out, "aids%d: %s\n", seat + 1, aids_write(play->aids[seat]).text);
    }
    if (play->played_at > 0)
        write_date(out, play->played_at);
    fprintf(out, "game-id: %" PRIu64 "\n", play->id);
    fputs(play->foreign ? play->foreign : "", out);
    fputs("end: record\n", out);
    memory_close(out);
    return text;
}

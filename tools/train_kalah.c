/* Trains the network that estimates a Kalah position, and writes it as src/ai/mancala/kalah.h says.
 * It plays itself one move deep, and moves each estimate toward that of the best move.
 *
 * Usage: train_kalah HOLES GAMES FILE */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "ai/mancala/kalah.h"
#include "base/file.h"
#include "base/random.h"

enum { RANDOM_PERCENT = 35, USUAL_PER_HOLE = 4, WEIGHTS_A_HOLE = KALAH_COUNTS * KALAH_UNITS };

static const float FIRST_RATE = 0.002F;
static const float FIRST_SPREAD = 0.2F;

static float weights[SEATS * PITS_COLUMNS][KALAH_COUNTS][KALAH_UNITS];

/* One pass through the network. */
typedef struct {
    float *inputs[SEATS * PITS_COLUMNS]; /* the weights that each hole's seeds chose */
    int count;
    float units[KALAH_UNITS];
    float lead;
} Activation;

static Activation run(const PitBoard *board)
{
    KalahRows rows = kalah_rows(board);
    int columns = pits_columns(board);
    Activation activation = {.count = SEATS * columns};
    float units[KALAH_UNITS] = {0};
    for (int hole = 0; hole < activation.count; hole++) {
        uint64_t row = hole < columns ? rows.own >> 8 * hole : rows.other >> 8 * (hole - columns);
        activation.inputs[hole] = weights[hole][min((uint8_t)row, KALAH_COUNTS - 1)];
        for (int unit = 0; unit < KALAH_UNITS; unit++)
            units[unit] += activation.inputs[hole][unit];
    }
    for (int unit = 0; unit < KALAH_UNITS; unit++)
        activation.units[unit] = (units[unit] + fabsf(units[unit])) / 2;
    for (int unit = 0; unit < KALAH_UNITS / 2; unit++)
        activation.lead += activation.units[unit] - activation.units[unit + KALAH_UNITS / 2];
    return activation;
}

static void learn(const PitBoard *board, float lead, float rate)
{
    Activation activation = run(board);
    float step = rate * (lead - activation.lead);
    float steps[KALAH_UNITS];
    for (int unit = 0; unit < KALAH_UNITS; unit++)
        steps[unit] = (float)(activation.units[unit] > 0) * (unit < KALAH_UNITS / 2 ? step : -step);
    for (int hole = 0; hole < activation.count; hole++) {
        float *input = activation.inputs[hole];
        for (int unit = 0; unit < KALAH_UNITS; unit++)
            input[unit] += steps[unit];
    }
}

/* The mover's lead in the seeds that are in play, if this move is made. */
static float lead_after(const PitBoard *board, Move move)
{
    PitBoard next = *board;
    pits_apply(&next, move, NULL);
    float gain = (float)(pits_lead(&next, board->seat) - pits_lead(board, board->seat));
    if (pits_status(&next).phase != PHASE_TURN)
        return gain;
    return next.seat == board->seat ? gain + run(&next).lead : gain - run(&next).lead;
}

static void play_game(int columns, float rate, Random *random)
{
    int per_hole = random_below(random, 5) > 0 ? USUAL_PER_HOLE : 3 + random_below(random, 7);
    PitBoard board = pits_start(SOWING_KALAH, columns, per_hole);
    while (pits_status(&board).phase == PHASE_TURN) {
        MoveList moves;
        pits_moves(&board, &moves);
        Move best = moves.at[0];
        float best_lead = -INFINITY;
        for (int i = 0; i < moves.count; i++) {
            float lead = lead_after(&board, moves.at[i]);
            best = lead > best_lead ? moves.at[i] : best;
            best_lead = lead > best_lead ? lead : best_lead;
        }
        learn(&board, best_lead, rate);
        bool explores = random_below(random, 100) < RANDOM_PERCENT;
        pits_apply(&board, explores ? moves.at[random_below(random, moves.count)] : best, NULL);
    }
}

static float *weight_at(int index)
{
    return &weights[index / WEIGHTS_A_HOLE][index / KALAH_UNITS % KALAH_COUNTS]
                   [index % KALAH_UNITS];
}

static bool save(int count, const char *path)
{
    static unsigned char bytes[2 * SEATS * PITS_COLUMNS * WEIGHTS_A_HOLE];
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        uint16_t weight = (uint16_t)lroundf(*weight_at(i) * KALAH_SEED);
        bytes[size++] = (unsigned char)(weight >> 8);
        bytes[size++] = (unsigned char)weight;
    }
    return file_replace(path, bytes, size);
}

int main(int argc, char **argv)
{
    int columns = argc == 4 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (columns < PITS_COLUMNS_MIN || columns > PITS_COLUMNS) {
        fputs("usage: train_kalah 5|6|7 GAMES FILE\n", stderr);
        return 2;
    }
    long games = strtol(argv[2], NULL, 10);
    int count = SEATS * columns * WEIGHTS_A_HOLE;
    Random random = {1};
    for (int i = 0; i < count; i++)
        *weight_at(i) = FIRST_SPREAD * (float)(random_below(&random, 2001) - 1000) / 1000;
    for (long game = 0; game < games; game++)
        play_game(columns, FIRST_RATE * (float)(games - game) / (float)games, &random);
    if (!save(count, argv[3])) {
        perror(argv[3]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

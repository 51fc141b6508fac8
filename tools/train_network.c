/* Teaches one of the line games' networks by its own play, and writes its weights. `make networks`
 * runs it for each, and docs/network.md explains the method.
 *
 * Usage: train_network drop|five|edge FILE [STEPS [FILE_TO_GO_ON_FROM]] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "ai/line_games.h"
#include "base/file.h"
#include "base/memory.h"
#include "support/learner.h"

typedef struct {
    const NetworkPlan *plan;
    const Heuristic *heuristic; /* only for its candidates */
    LayoutId layout;
    int steps;
    int depth; /* at which it plays, once it has learnt the rudiments */
} Pupil;

static const Pupil PUPILS[] = {
    {&DROP_PLAN, &DROP_HEURISTIC, LAYOUT_DROP, 36000, 3},
    {&FIVE_PLAN, &THREAT_HEURISTIC, LAYOUT_FIVE, 5000, 2},
    {&EDGE_PLAN, &THREAT_HEURISTIC, LAYOUT_EDGE, 4000, 2},
};

enum {
    BATCH = 4096,          /* samples studied for each step */
    MEMORY = 1 << 21,      /* the newest samples, from which a batch is drawn */
    FIRST_SAMPLES = 50000, /* made before the first step */
    WARM_UP_STEPS = 100,
    REPORT_STEPS = 1000,
    OTHER_SIZES = 12,       /* the percentage of the games of `drop` that are not on 8x8 */
    OPENING_MOVES_MAX = 13, /* that are chosen loosely */
    SLIP_NOISE = 2 * SCORE_PER_LOGIT,
    DECIDED = 4 * SCORE_PER_LOGIT,
    DRAWN = SCORE_PER_LOGIT / 16,
    SEARCHED_MOVES = 3,
    SEARCHED_WITHIN = 3 * SCORE_PER_LOGIT / 4, /* of the move that looks best */
    PROOF_CELLS = 34,                          /* the most that are empty where a proof is tried */
    PROOF_NODES = 1024,
};

static const float RATE = 0.45F, LAMBDA = 0.75F;

typedef struct {
    LineBoard board;
    float chance; /* for the mover */
} Sample;

typedef struct {
    const Pupil *pupil;
    Learner learner;
    Workspace workspace;
    Random random;
    int depth;
    Sample *samples; /* a ring */
    int64_t sample_count, games;
} Trainer;

/* A position of a game that the network plays against itself. */
typedef struct {
    Sample best;   /* with the chance after the move that looked best */
    bool followed; /* that move was played, so the rest of the game tells how good it was */
    bool forced;
} PlayedMove;

static bool one_in(Trainer *trainer, int odds)
{
    return random_below(&trainer->random, odds) == 0;
}

static int estimate(const Trainer *trainer, const LineBoard *board)
{
    if (board->phase != PHASE_TURN)
        return board->phase == PHASE_DRAW ? 0 : -SCORE_FORCED;
    NetworkInputs inputs;
    trainer->pupil->plan->show(board, &inputs);
    return network_estimate(&trainer->learner.network, &inputs);
}

static Ranking rank_moves(const Trainer *trainer, const LineBoard *board)
{
    State state = lines_state(board);
    MoveList moves;
    trainer->pupil->heuristic->candidates(&state, &moves);
    Ranking ranking;
    ranking.count = moves.count;
    for (int i = 0; i < moves.count; i++) {
        LineBoard next = lines_after(*board, moves.at[i]);
        ranking.at[i] = (Ranked){moves.at[i], -estimate(trainer, &next)};
    }
    ranking_sort(&ranking);
    return ranking;
}

/* Alpha-beta over the few moves that look best. The best comes first, with its searched score. */
static Ranking search(const Trainer *trainer, const LineBoard *board, int depth, int alpha,
                      int beta)
{
    Ranking ranking = rank_moves(trainer, board);
    int best = -SCORE_WON, best_place = 0;
    for (int i = 0; i < min(ranking.count, SEARCHED_MOVES) && best < beta; i++) {
        int score = ranking.at[i].score;
        if (score < min(best, ranking.at[0].score) - SEARCHED_WITHIN)
            break;
        LineBoard next = lines_after(*board, ranking.at[i].move);
        if (depth > 1 && abs(score) < DECIDED && next.phase == PHASE_TURN)
            score = -search(trainer, &next, depth - 1, -beta, -max(alpha, best)).at[0].score;
        if (score > best) {
            best = score;
            best_place = i;
        }
    }
    Move move = ranking.at[best_place].move;
    ranking.at[best_place] = ranking.at[0];
    ranking.at[0] = (Ranked){move, best};
    return ranking;
}

/* Each move is e times less likely for every `noise` that it looks worse: Gumbel's trick. */
static Move loose_move(Trainer *trainer, const Ranking *ranking, float noise)
{
    Move move = MOVE_NONE;
    float best = -SCORE_WON;
    for (int i = 0; i < ranking->count; i++) {
        float luck = -logf(-logf(random_fraction(&trainer->random)));
        float score = (float)ranking->at[i].score + noise * luck;
        if (score > best) {
            best = score;
            move = ranking->at[i].move;
        }
    }
    return move;
}

static Move most_even_move(const Ranking *ranking)
{
    Ranked even = ranking->at[0];
    for (int i = 1; i < ranking->count; i++) {
        if (abs(ranking->at[i].score) < abs(even.score))
            even = ranking->at[i];
    }
    return even.move;
}

/* How loosely one game is played, so that the network meets weak players' positions too. */
typedef struct {
    int opening_moves;
    float opening_noise, slip_share;
} Looseness;

static Looseness random_looseness(Random *random)
{
    float share = random_fraction(random);
    int opening_moves = random_below(random, OPENING_MOVES_MAX + 1);
    return (Looseness){.opening_moves = opening_moves,
                       .opening_noise = 60 + 1500 * share * share,
                       .slip_share = 0.2F * random_fraction(random)};
}

/* MOVE_NONE ends the game. */
static Move choose_move(Trainer *trainer, const LineBoard *board, const Ranking *ranking,
                        Looseness looseness)
{
    /* A decided game teaches little, so the leader may throw its lead away, or stop. */
    if (ranking->at[0].score > DECIDED && one_in(trainer, 3))
        return one_in(trainer, 4) ? MOVE_NONE : most_even_move(ranking);

    /* Nor does a dead draw, which is how most games of `five` end. */
    int stones = bits_count(lines_taken(board));
    if (stones > OPENING_MOVES_MAX && abs(ranking->at[ranking->count - 1].score) < DRAWN &&
        abs(ranking->at[0].score) < DRAWN && one_in(trainer, 2))
        return MOVE_NONE;

    bool opening = stones < looseness.opening_moves;
    if (!opening && random_fraction(&trainer->random) > looseness.slip_share)
        return ranking->at[0].move;

    /* Without gravity, most moves are not candidates. */
    if (!lines_layout(board->layout)->gravity && ranking->count > 1 && one_in(trainer, 3))
        return (Move)random_member(&trainer->random, lines_playable(board));
    return loose_move(trainer, ranking, opening ? looseness.opening_noise : SLIP_NOISE);
}

/* The larger sizes come up most. */
static int random_side(Random *random)
{
    int a = random_below(random, DROP_SIDES), b = random_below(random, DROP_SIDES);
    return DROP_SIDE_MIN + max(a, b);
}

static LineBoard first_board(Trainer *trainer)
{
    LayoutId layout = trainer->pupil->layout;
    if (layout == LAYOUT_DROP && random_below(&trainer->random, 100) < OTHER_SIZES) {
        int width = random_side(&trainer->random);
        layout = lines_drop_layout(width, random_side(&trainer->random));
    }
    return lines_start(layout);
}

/* The solver ends a game of `drop` sooner than play would, and without a mistake. It has a try
 * every few moves. */
static Outcome prove(Trainer *trainer, const LineBoard *board)
{
    const Layout *layout = lines_layout(board->layout);
    int stones = bits_count(lines_taken(board)), left = bits_count(layout->cells) - stones;
    if (!layout->gravity || left > PROOF_CELLS || left > 2 * stones || !one_in(trainer, 3))
        return OUTCOME_UNKNOWN;
    Budget budget = budget_of_nodes(PROOF_NODES, NULL);
    return value_outcome(drop_solve(board, PRECISION_OUTCOME, &trainer->workspace, &budget).value);
}

static void remember(Trainer *trainer, Sample sample)
{
    trainer->samples[trainer->sample_count++ % MEMORY] = sample;
}

/* Sutton's TD(lambda): a position is worth a blend of its best move's estimate and of what
 * followed. `last` is the chance of the mover after the last turn. */
static void remember_game(Trainer *trainer, const PlayedMove moves[], int count, float last)
{
    enum { COMMON_MOVES = 4 }; /* the first positions recur so often that most are left out */
    float chance = last;
    for (int i = count - 1; i >= 0; i--) {
        const PlayedMove *played = &moves[i];
        float trust = played->forced ? 1 : LAMBDA;
        if (!played->followed)
            trust = 0;
        chance = trust * (1 - chance) + (1 - trust) * played->best.chance;
        if (!played->forced && (i >= COMMON_MOVES || one_in(trainer, 4)))
            remember(trainer, (Sample){played->best.board, chance});
    }
}

static void play_game(Trainer *trainer)
{
    static const float CHANCES[] = {[OUTCOME_LOSS] = 0, [OUTCOME_DRAW] = 0.5F, [OUTCOME_WIN] = 1};
    Looseness looseness = random_looseness(&trainer->random);
    LineBoard board = first_board(trainer);
    PlayedMove moves[LINES_CELLS];
    int count = 0;
    trainer->games++;
    while (board.phase == PHASE_TURN) {
        Outcome outcome = prove(trainer, &board);
        if (outcome != OUTCOME_UNKNOWN) {
            remember(trainer, (Sample){board, CHANCES[outcome]});
            remember_game(trainer, moves, count, CHANCES[outcome]);
            return;
        }
        Ranking ranking = search(trainer, &board, trainer->depth, -SCORE_WON, SCORE_WON);
        Move move = choose_move(trainer, &board, &ranking, looseness);
        moves[count++] = (PlayedMove){{board, chance_of(ranking.at[0].score)},
                                      .followed = move == ranking.at[0].move,
                                      .forced = ranking.count == 1};
        if (move == MOVE_NONE)
            break;
        board = lines_after(board, move);
    }
    remember_game(trainer, moves, count, chance_of(estimate(trainer, &board)));
}

/* Draws from the newest third of the samples, or from as many as are kept. Gives the mean of the
 * squared errors. */
static double study_batch(Trainer *trainer)
{
    int64_t newest = trainer->sample_count / 3;
    Sample batch[BATCH];
    for (int i = 0; i < BATCH; i++) {
        int age = random_below(&trainer->random, newest < MEMORY ? (int)newest : MEMORY);
        batch[i] = trainer->samples[(trainer->sample_count - 1 - age) % MEMORY];
    }
    double squares = 0;
    for (int i = 0; i < BATCH; i++) {
        NetworkInputs inputs;
        trainer->pupil->plan->show(&batch[i].board, &inputs);
        if (inputs.outcome == OUTCOME_UNKNOWN) {
            float error = learner_study(&trainer->learner, &inputs, batch[i].chance);
            squares += error * error;
        }
    }
    return squares / BATCH;
}

static bool save(const Learner *learner, const char *path)
{
    if (file_replace(path, learner->rounded, (size_t)learner->size))
        return true;
    perror(path);
    return false;
}

/* The rate rises quickly, and then falls evenly to nothing. For the first half, games are quick and
 * a sample is studied about once; then they are searched, and so are worth studying more often. */
static bool train(Trainer *trainer, int steps, const char *path)
{
    enum { SEARCHED_REUSE = 3 };
    int64_t wanted = FIRST_SAMPLES;
    double squares = 0;
    for (int step = 1; step <= steps; step++) {
        bool searches = step > steps / 2;
        trainer->depth = searches ? trainer->pupil->depth : 1;
        wanted += searches ? BATCH / SEARCHED_REUSE : BATCH;
        while (trainer->sample_count < wanted)
            play_game(trainer);
        squares += study_batch(trainer);
        float rise = fminf(1, (float)step / WARM_UP_STEPS), fall = 1 - (float)step / (float)steps;
        learner_step(&trainer->learner, RATE * rise * fall);
        if (step % REPORT_STEPS == 0) {
            LineBoard start = lines_start(trainer->pupil->layout);
            fprintf(stderr, "step %d: %lld games, squared error %.4f, the starter's chance %.2f\n",
                    step, (long long)trainer->games, squares / REPORT_STEPS,
                    chance_of(estimate(trainer, &start)));
            squares = 0;
            if (!save(&trainer->learner, path))
                return false;
        }
    }
    return save(&trainer->learner, path);
}

static const Pupil *find_pupil(const char *name)
{
    for (int i = 0; i < COUNT(PUPILS); i++) {
        if (strcmp(PUPILS[i].plan->name, name) == 0)
            return &PUPILS[i];
    }
    return NULL;
}

int main(int argc, char **argv)
{
    const Pupil *pupil = argc >= 3 && argc <= 5 ? find_pupil(argv[1]) : NULL;
    int steps = pupil ? pupil->steps : 0;
    if (pupil && argc > 3)
        steps = (int)strtol(argv[3], NULL, 10);
    if (steps <= 0) {
        fputs("usage: train_network drop|five|edge FILE [STEPS [FILE_TO_GO_ON_FROM]]\n", stderr);
        return 2;
    }
    NetworkShape shape = *pupil->plan->shape;
    size_t size = (size_t)network_size(shape), size_read = 0;
    int8_t *weights = argc > 4 ? (int8_t *)file_read(argv[4], size, &size_read) : NULL;
    if (argc > 4 && (!weights || size_read != size)) {
        free(weights);
        fprintf(stderr, "%s is not a network for %s\n", argv[4], argv[1]);
        return EXIT_FAILURE;
    }
    Trainer trainer = {.pupil = pupil,
                       .learner = learner_new(shape, weights, 1),
                       .workspace = {.no_book = true},
                       .random = {(uint64_t)steps},
                       .samples = allocate(MEMORY, sizeof(Sample))};
    bool saved = train(&trainer, steps, argv[2]);
    workspace_clear(&trainer.workspace);
    learner_free(&trainer.learner);
    free(trainer.samples);
    free(weights);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

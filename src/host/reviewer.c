#include "host/reviewer.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"

enum { PASS_GLANCE, PASS_QUICK, PASS_FULL, PASS_DEEPER };

enum {
    GLANCE_TIME = 4,
    QUICK_TIME = 60,
    QUICK_PASS_TIME = 6000, /* in all, for a long game */
    DEEPER_FACTOR = 3,      /* each deeper pass has this many times as long for a position */
    PASSES_MAX = 12,        /* by then, that is hours */
    HOPELESS_AFTER = 3, /* failures in a row end a deeper pass: earlier plies are harder still */
    WAKE_INTERVAL = 50,
};

static size_t ply_count(const Reviewer *reviewer)
{
    return (size_t)reviewer->play.now + 1;
}

void reviewer_open(Reviewer *reviewer, Engine *engine, const Play *play)
{
    *reviewer = (Reviewer){.play = play_copy(play), .engine = engine, .threads = 1};
    reviewer->findings = allocate(ply_count(reviewer), sizeof(Finding));
    reviewer->shared.findings = allocate(ply_count(reviewer), sizeof(Finding));
    reviewer->shared.tried = allocate(ply_count(reviewer), sizeof(bool));
}

void reviewer_close(Reviewer *reviewer)
{
    engine_stop(reviewer->engine, reviewer);
    play_free(&reviewer->play);
    free(reviewer->findings);
    free(reviewer->shared.findings);
    free(reviewer->shared.tried);
}

static Millis time_of_pass(const Reviewer *reviewer, int pass)
{
    Millis time = reviewer->play.setup.time;
    Millis quick = clamp(QUICK_PASS_TIME / (int)ply_count(reviewer), GLANCE_TIME, QUICK_TIME);
    if (pass <= PASS_QUICK)
        return sooner(pass == PASS_GLANCE ? GLANCE_TIME : quick, time);
    for (int i = PASS_FULL; i < pass; i++)
        time = DEEPER_FACTOR * time + QUICK_TIME;
    return time;
}

/* Accuracy needs to know what was at stake in each position, and the quick pass finds that. */
static bool weighs_every_move(const Reviewer *reviewer)
{
    return reviewer->shared.pass == PASS_QUICK && game_has_opponent(reviewer->play.setup.game);
}

/* Where nothing can be proved, the estimate is as good as it gets after the full pass. */
static bool is_settled(const Reviewer *reviewer, int ply)
{
    const Play *play = &reviewer->play;
    const Finding *finding = &reviewer->shared.findings[ply];
    bool provable = game_can_prove(play->setup.game, &play->plies[ply].state);
    return value_exact(finding->value) || (!provable && reviewer->shared.pass > PASS_FULL);
}

/* Under the lock: the next ply of this pass that needs work, or -1. */
static int take_ply(Reviewer *reviewer)
{
    if (reviewer->shared.pass >= PASS_DEEPER && reviewer->shared.failures >= HOPELESS_AFTER)
        return -1;
    while (reviewer->shared.next >= 0) {
        int ply = reviewer->shared.next--;
        if (!reviewer->shared.tried[ply] &&
            (weighs_every_move(reviewer) || !is_settled(reviewer, ply)))
            return ply;
    }
    return -1;
}

/* Under the lock. */
static void record(Reviewer *reviewer, int ply, Finding finding)
{
    Finding *findings = reviewer->shared.findings;
    findings[ply] = finding;
    review_infer(&reviewer->play, findings, ply);
    reviewer->shared.tried[ply] = true;
    reviewer->shared.failures = value_decided(finding.value) ? 0 : reviewer->shared.failures + 1;
    if (clock_now() - reviewer->shared.woken_at >= WAKE_INTERVAL ||
        reviewer->shared.pass > PASS_QUICK) {
        reviewer->shared.woken_at = clock_now();
        engine_wake(reviewer->engine);
    }
}

typedef struct {
    Reviewer *reviewer;
    Thinker thinker;
    Workspace own; /* for all but the first, which has the engine's */
    pthread_t thread;
} Examiner;

static void *examine_plies(void *context)
{
    const Examiner *examiner = context;
    Reviewer *reviewer = examiner->reviewer;
    Engine *engine = reviewer->engine;
    pthread_mutex_lock(&engine->lock);
    StudyScope scope = weighs_every_move(reviewer) ? STUDY_EVERY_MOVE : STUDY_BEST_MOVE;
    for (int ply; !atomic_load(&engine->cancel) && (ply = take_ply(reviewer)) >= 0;) {
        Finding finding = reviewer->shared.findings[ply];
        pthread_mutex_unlock(&engine->lock);
        review_examine(&examiner->thinker, &reviewer->play, ply, scope, &finding);
        pthread_mutex_lock(&engine->lock);
        if (!atomic_load(&engine->cancel))
            record(reviewer, ply, finding);
    }
    pthread_mutex_unlock(&engine->lock);
    return NULL;
}

/* Under the lock. With several threads, a ply may have been recorded before the one after it. */
static void end_pass(Reviewer *reviewer)
{
    bool settled = true;
    for (int ply = reviewer->play.now; ply >= 0; ply--) {
        review_infer(&reviewer->play, reviewer->shared.findings, ply);
        reviewer->shared.tried[ply] = false;
        settled = settled && is_settled(reviewer, ply);
    }
    reviewer->shared.pass++;
    reviewer->shared.failures = 0;
    reviewer->shared.finished =
        (settled && !weighs_every_move(reviewer)) ||
        reviewer->shared.pass == (reviewer->deepens ? PASSES_MAX : PASS_DEEPER);
}

/* It takes up a pass that another job cut short. */
static void run_pass(Reviewer *reviewer, Examiner examiners[], int count)
{
    Engine *engine = reviewer->engine;
    reviewer->shared.next = reviewer->play.now;
    for (int i = 0; i < count; i++)
        examiners[i].thinker.time = time_of_pass(reviewer, reviewer->shared.pass);
    for (int i = 1; i < count; i++)
        examiners[i].thread = thread_start(examine_plies, &examiners[i]);
    examine_plies(&examiners[0]);
    for (int i = 1; i < count; i++)
        pthread_join(examiners[i].thread, NULL);

    pthread_mutex_lock(&engine->lock);
    if (!atomic_load(&engine->cancel))
        end_pass(reviewer);
    pthread_mutex_unlock(&engine->lock);
    engine_wake(engine);
}

static void run_passes(Engine *engine, void *context)
{
    Reviewer *reviewer = context;
    int count = threads_affordable(reviewer->threads);
    Examiner *examiners = allocate((size_t)count, sizeof *examiners);
    for (int i = 0; i < count; i++) {
        examiners[i] =
            (Examiner){.reviewer = reviewer,
                       .thinker = engine_thinker(engine, reviewer->play.setup.game, 0, 0),
                       .own = workspace_like(&engine->workspace)};
        if (i > 0)
            examiners[i].thinker.workspace = &examiners[i].own;
    }
    while (!reviewer->shared.finished && !atomic_load(&engine->cancel))
        run_pass(reviewer, examiners, count);
    for (int i = 0; i < count; i++)
        workspace_clear(&examiners[i].own);
    free(examiners);
}

/* A ply is done once it is proved, or has had its full time. */
static int percent_done(const Reviewer *reviewer)
{
    if (reviewer->shared.finished || reviewer->shared.pass > PASS_FULL)
        return 100;
    int done = 0;
    for (int ply = 0; ply <= reviewer->play.now; ply++) {
        bool had_time = reviewer->shared.pass == PASS_FULL && reviewer->shared.tried[ply];
        if (had_time || is_settled(reviewer, ply))
            done++;
    }
    return min(99, 100 * done / (int)ply_count(reviewer));
}

void reviewer_update(Reviewer *reviewer, bool wait)
{
    assert(!(wait && reviewer->deepens));
    Engine *engine = reviewer->engine;
    if (reviewer->finished)
        return;
    if (!engine_holds(engine, reviewer))
        engine_start(engine, run_passes, reviewer);
    engine_collect(engine, reviewer, wait);

    pthread_mutex_lock(&engine->lock);
    memcpy(reviewer->findings, reviewer->shared.findings, ply_count(reviewer) * sizeof(Finding));
    reviewer->percent = percent_done(reviewer);
    reviewer->finished = reviewer->shared.finished;
    pthread_mutex_unlock(&engine->lock);
}

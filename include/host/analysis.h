/* A review that fills in from the background. */
#ifndef PAPAN_HOST_ANALYSIS_H
#define PAPAN_HOST_ANALYSIS_H

#include "host/engine.h"
#include "play/review.h"

typedef struct {
    Play play; /* its own copy, which never changes */
    Engine *engine;
    Finding *findings; /* for the main thread, as of the last analysis_update() */
    int percent;       /* likewise; 100 once there is no more to try */

    /* The job's, under the engine's lock. */
    Finding *shared;
    int pass, ply;
} Analysis;

/* The analysis must then stay where it is. */
void analysis_open(Analysis *analysis, Engine *engine, const Play *play);
void analysis_close(Analysis *analysis);

/* Keeps the job going, and takes in what it has found. With `wait`, sees it to the end. */
void analysis_update(Analysis *analysis, bool wait);

#endif

/* Random numbers that repeat on every machine for the same seed, which rand() does not promise. */
#ifndef PAPAN_BASE_RANDOM_H
#define PAPAN_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value serves as a seed */
} Random;

uint64_t random_next(Random *random);

/* Uniform in 0 .. bound - 1. */
int random_below(Random *random, int bound);

/* Any member of a set that is not empty. */
int random_member(Random *random, uint64_t set);

/* A seed that differs from call to call and from process to process. */
uint64_t random_fresh_seed(void);

#endif

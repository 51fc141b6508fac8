/* IDA* guided by pattern tables. */
#ifndef PAPAN_AI_SLIDE_GUIDED_H
#define PAPAN_AI_SLIDE_GUIDED_H

#include "slide_pass.h"
#include "slide_pattern.h"

/* A search's working memory, which is kept from one board to the next. */
typedef struct Guide Guide;

Guide *guide_create(void);

/* `guide` may be NULL. */
void guide_destroy(Guide *guide);

/* Makes passes with a rising limit until one finds the goal or is stopped. No solution may be
 * shorter than the first limit. Tables must not be freed before a guide that has used them. */
Outcome guide_deepen(Guide *guide, const Tables *tables, Pass *pass);

#endif

/* The lines of the file of attempts. */
#ifndef PAPAN_STORE_ATTEMPT_LINES_H
#define PAPAN_STORE_ATTEMPT_LINES_H

#include "store/attempts.h"

typedef enum {
    ATTEMPT_LINE_CHALLENGE,
    ATTEMPT_LINE_EFFORT,
    ATTEMPT_LINE_SEARCHED,
    ATTEMPT_LINE_LESSON,
    ATTEMPT_LINE_TOLD
} AttemptLineKind;

typedef struct {
    AttemptLineKind kind;
    Attempt attempt; /* of a challenge or an effort */
    uint64_t search;
    LessonProgress progress;
} AttemptLine;

void attempt_line_write(FILE *out, const AttemptLine *line);

/* False if it is damaged or cut short. Its moves are checked by playing them, and an effort's
 * challenge must be `known`. The text is cut up in place. */
bool attempt_line_read(char *text, const Attempts *known, AttemptLine *line);

#endif

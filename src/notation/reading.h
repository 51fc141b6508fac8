/* Tries each way to read a text as a position: the game's own notation, an address, a board and a
 * list of moves. position.c says what would have served when none does. */
#ifndef PAPAN_NOTATION_READING_H
#define PAPAN_NOTATION_READING_H

#include "notation/dialect.h"

/* One text, being read for one game. */
typedef struct {
    Setup setup; /* it ends with the variant that the text is of */
    Dialect dialect;
    State state;
    Phrase remark; /* why it failed, or a note */
    bool is_board;
    bool ends_match; /* its moves do, and then `result` may differ from that of the last round */
    Status result;
    Play *game; /* if not NULL, it gets the moves of a text that is read as moves */
} Reading;

TextFit reading_take_text(Reading *reading, const char *text);
/* Sets an option as a site has it. False if it was given otherwise. */
bool reading_take_option(Reading *reading, const char *key, const char *name, bool is_unsaid);
State reading_start(const Reading *reading, const Choices *variant);
bool reading_has_digit_moves(const Reading *reading);

/* Never NULL. */
const Forms *forms_of(const Game *game);
/* The length of a line without the number that ends it; 0 if it is not such a line. */
size_t length_before_score(const char *text);

#endif

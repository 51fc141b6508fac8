#ifndef PAPAN_GAMES_CRAZY_H
#define PAPAN_GAMES_CRAZY_H

#include "../lines/line_game.h"

/* "d4". */
static inline Phrase cell_name(int cell)
{
    return phrase("%c%d", 'a' + cell % LINES_STRIDE, cell / LINES_STRIDE + 1);
}

/* rules.c */
extern const Rules crazy_rules;
bool crazy_opens_evenly(const Choices *variant);

/* forms.c */
bool crazy_is_mistakable(const State *state);

/* openings.c */
void openings_deal(const Choices *variant, Random *random, MoveList *moves);

/* Whether a layout's even openings are all proved draws. On larger boards that takes too long. */
bool openings_are_draws(const Layout *layout);

/* speech.c */
extern const Speech CRAZY_SPEECH;
CellNamer crazy_name_cell;

/* picture.c */
enum { PREFER_FIRST, PREFER_SECOND };

Symbol crazy_symbol(const Scene *scene, int seat);
Size crazy_measure(const State *state, Size room);
void crazy_draw(Canvas *canvas, Rect rect, const Scene *scene);

/* head_start.c */
extern const Handicap CRAZY_HANDICAP;

#endif

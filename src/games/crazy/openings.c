/* Even openings: first moves after which neither side has the better game. */
#include "crazy.h"

static const struct {
    const char *list; /* a rule set or, under gravity, a size */
    const char *moves;
} OPENINGS[] = {
#include "openings.inc"
};

bool openings_are_draws(const Layout *layout)
{
    enum { PROVABLE_CELLS = 42 };
    return layout->gravity && layout->width * layout->height <= PROVABLE_CELLS;
}

/* Each list's openings stand together. */
static const char *any_opening(const char *list, Random *random)
{
    int last = 0, count = 0;
    for (int i = 0; i < COUNT(OPENINGS); i++) {
        if (strcmp(OPENINGS[i].list, list) == 0) {
            last = i;
            count++;
        }
    }
    assert(count > 0);
    return OPENINGS[last + 1 - count + random_below(random, count)].moves;
}

void openings_deal(const Choices *variant, Random *random, MoveList *moves)
{
    moves->count = 0;
    if (!crazy_opens_evenly(variant))
        return;
    State start = crazy_rules.start(variant);
    const Layout *layout = layout_of(&start);
    OptionTable options = crazy_rules.options;
    int listed_by = options_find(options, layout->gravity ? "size" : "rules");
    const char *text = any_opening(options_name(options, listed_by, variant), random);
    int symmetry = random_below(random, lines_symmetries(layout));
    while (text_skip(&text, " ")) {
        Move move = crazy_rules.read_move(&start, &text);
        assert(move != MOVE_NONE);
        moves->at[moves->count++] = (Move)lines_turn_cell(layout, move, symmetry);
    }
}

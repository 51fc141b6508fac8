#include <ctype.h>

#include "base/language.h"
#include "crazy.h"

enum { OPTION_RULES, OPTION_SIZE, OPTION_OPENING };
enum { RULES_FREE, RULES_DROP, RULES_FIVE, RULES_EDGE, RULES_EIGHT };
enum { OPENING_USUAL, OPENING_EVEN };

static const Alternative RULE_SETS[] = {
    [RULES_FREE] = {N_("free"), N_("Four in a row, on any cell. Fair only with an even opening.")},
    [RULES_DROP] = {N_("drop"),
                    N_("Four in a row, and symbols fall down their column. An even contest.")},
    [RULES_FIVE] = {N_("five"), N_("Five in a row, on any cell. An even contest.")},
    [RULES_EDGE] = {N_("edge"),
                    N_("Four across or down, or a whole diagonal. Fair with an even opening.")},
    [RULES_EIGHT] = {N_("eight"),
                     N_("A whole row, column or long diagonal. Fair, but nearly always drawn.")},
};

/* The values of the empty boards are John Tromp's. */
static const char CLASSIC[] =
    N_("The classic seven columns and six rows. Fair only with an even opening.");
static const char FIRST_WINS[] = N_("Columns by rows. Whoever starts can force a win.");
static const char SECOND_WINS[] = N_("Columns by rows. Whoever moves second can force a win.");
static const char DRAWN[] = N_("Columns by rows. With perfect play it is a draw.");

static const Alternative SIZES[DROP_SIZES] = {
    {"8x8", N_("Eight columns and eight rows. Fair from the empty board.")},
    {"7x6", CLASSIC},
    {"8x7", FIRST_WINS},
    {"8x6", SECOND_WINS},
    {"8x5", FIRST_WINS},
    {"8x4", SECOND_WINS},
    {"7x8", FIRST_WINS},
    {"7x7", DRAWN},
    {"7x5", DRAWN},
    {"7x4", DRAWN},
    {"6x8", SECOND_WINS},
    {"6x7", FIRST_WINS},
    {"6x6", SECOND_WINS},
    {"6x5", DRAWN},
    {"6x4", SECOND_WINS},
    {"5x8", DRAWN},
    {"5x7", DRAWN},
    {"5x6", DRAWN},
    {"5x5", DRAWN},
    {"5x4", DRAWN},
    {"4x8", DRAWN},
    {"4x7", DRAWN},
    {"4x6", DRAWN},
    {"4x5", DRAWN},
    {"4x4", DRAWN},
};

static const Alternative OPENINGS[] = {
    [OPENING_USUAL] = {N_("usual"), NULL},
    [OPENING_EVEN] = {N_("even"), NULL},
};

static bool drops(const Choices *variant)
{
    return variant->at[OPTION_RULES] == RULES_DROP;
}

static LayoutId layout_for(const Choices *variant)
{
    static const LayoutId PLACING[] = {[RULES_FREE] = LAYOUT_FOUR,
                                       [RULES_FIVE] = LAYOUT_FIVE,
                                       [RULES_EDGE] = LAYOUT_EDGE,
                                       [RULES_EIGHT] = LAYOUT_EIGHT};
    const char *size = SIZES[variant->at[OPTION_SIZE]].name;
    return drops(variant) ? lines_drop_layout(size[0] - '0', size[2] - '0')
                          : PLACING[variant->at[OPTION_RULES]];
}

/* Why the empty board makes an unfair game, or NULL if it makes a fair one. A size's value is known
 * by which of the texts it has. */
static const char *unfairness(const Choices *variant)
{
    const char *about = drops(variant) ? SIZES[variant->at[OPTION_SIZE]].about : NULL;
    if (variant->at[OPTION_RULES] == RULES_FREE || about == CLASSIC || about == FIRST_WINS)
        return N_("Unfair: from the empty board, whoever starts can force a win.");
    if (about == SECOND_WINS)
        return N_("Unfair: from the empty board, whoever moves second can force a win.");
    if (variant->at[OPTION_RULES] == RULES_EDGE)
        return N_("Unfair: from the empty board, whoever starts wins most games.");
    return NULL;
}

static int fairest_rules(const Choices *variant)
{
    (void)variant;
    return RULES_DROP;
}

static int fairest_opening(const Choices *variant)
{
    return unfairness(variant) ? OPENING_EVEN : OPENING_USUAL;
}

static const char *explain_opening(const Choices *variant)
{
    if (crazy_opens_evenly(variant))
        return openings_are_draws(lines_layout(layout_for(variant)))
                   ? N_("Fair: the first moves are dealt, from openings that are proved draws.")
                   : N_("Fair: the first moves are dealt, from openings that split the points.");
    const char *unfair = unfairness(variant);
    return unfair ? unfair : N_("Fair: from the empty board, equal players split the points.");
}

static const Option OPTIONS[] = {
    [OPTION_RULES] = {.key = "rules",
                      .label = N_("Rules"),
                      ALTERNATIVES(RULE_SETS),
                      .fairest = fairest_rules},
    [OPTION_SIZE] = {.key = "size",
                     .label = N_("Board"),
                     ALTERNATIVES(SIZES),
                     .applies = drops,
                     .needs = "rules drop"},
    [OPTION_OPENING] = {.key = OPTION_OPENING_KEY,
                        .label = N_("Opening"),
                        ALTERNATIVES(OPENINGS),
                        .in_title = N_("even start"),
                        .fairest = fairest_opening,
                        .explain = explain_opening},
};

bool crazy_opens_evenly(const Choices *variant)
{
    return variant->at[OPTION_OPENING] == OPENING_EVEN;
}

static State start(const Choices *variant)
{
    LineBoard board = lines_start(layout_for(variant));
    return lines_state(&board);
}

static Phrase write_move(const State *state, Move move)
{
    return layout_of(state)->gravity ? phrase("%d", move + 1) : cell_name(move);
}

static Move read_move(const State *state, const char **text)
{
    int first = tolower((unsigned char)**text);
    if (layout_of(state)->gravity) {
        if (first < '1' || first > '8')
            return MOVE_NONE;
        ++*text;
        return (Move)(first - '1');
    }
    if (first < 'a' || first > 'h' || (*text)[1] < '1' || (*text)[1] > '8')
        return MOVE_NONE;
    int row = (*text)[1] - '1';
    *text += 2;
    return (Move)lines_cell(first - 'a', row);
}

static Phrase write_state(const State *state)
{
    return line_write_state(state, "/");
}

const Rules crazy_rules = {
    .options = {OPTIONS, COUNT(OPTIONS)},
    .start = start,
    .status = line_status,
    .moves = line_moves,
    .apply = line_apply,
    .refusal = line_refusal,
    .write_move = write_move,
    .read_move = read_move,
    .write_state = write_state,
    .read_state = line_read_state,
    .is_state = line_is_state,
};

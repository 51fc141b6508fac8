/* What crazy symbol deals for an even opening. `make bench` measures how even it is. */
#include "support/unit.h"

#include "games/crazy/crazy.h"
#include "support/samples.h"

static const char *const RULE_SETS[] = {"rules=free", "rules=drop", "rules=drop size=7x6",
                                        "rules=five", "rules=edge", "rules=eight"};

static MoveList deal(const Setup *setup, uint64_t seed)
{
    Random random = {seed};
    MoveList moves;
    setup->game->strategy->deal_opening(&setup->variant, &random, &moves);
    return moves;
}

static State after_moves(const Setup *setup, const MoveList *moves)
{
    State state = crazy_rules.start(&setup->variant);
    for (int i = 0; i < moves->count; i++) {
        assert_true(rules_allow(&crazy_rules, &state, moves->at[i]));
        crazy_rules.apply(&state, moves->at[i], NULL);
    }
    return state;
}

TEST(the_usual_opening_deals_nothing)
{
    for (int i = 0; i < COUNT(RULE_SETS); i++) {
        Setup setup = sample_setup(phrase("crazy %s", RULE_SETS[i]).text);
        assert_int_equal(deal(&setup, 1).count, 0);
    }
}

TEST(even_openings_are_legal_quiet_and_varied)
{
    enum { DEALS = 600 };
    for (int i = 0; i < COUNT(RULE_SETS); i++) {
        Setup setup = sample_setup(phrase("crazy %s opening=even", RULE_SETS[i]).text);
        State seen[DEALS];
        int different = 0;
        for (uint64_t seed = 0; seed < DEALS; seed++) {
            MoveList moves = deal(&setup, seed);
            assert_in_range(moves.count, 2, 6);
            State state = after_moves(&setup, &moves);
            LineBoard board = lines_of(&state);
            assert_false(lines_threats(&board, board.seat) & lines_playable(&board));
            int known = 0;
            while (known < different && !state_equal(&seen[known], &state))
                known++;
            seen[known] = state;
            different = max(different, known + 1);
        }
        assert_true(different >= 30);
    }
}

/* `make openings` proves them all; the smaller boards' are quick to prove again. */
TEST(every_size_of_drop_has_even_openings)
{
    Workspace workspace = {0};
    for (int size = 0; size < DROP_SIZES; size++) {
        int width = DROP_SIDE_MIN + size % DROP_SIDES, height = DROP_SIDE_MIN + size / DROP_SIDES;
        Setup setup =
            sample_setup(phrase("crazy rules=drop size=%dx%d opening=even", width, height).text);
        for (uint64_t seed = 0; seed < 8; seed++) {
            MoveList moves = deal(&setup, seed);
            assert_in_range(moves.count, 4, 6);
            State state = after_moves(&setup, &moves);
            const Layout *layout = lines_layout(lines_of(&state).layout);
            assert_true(layout->width == width && layout->height == height);
            if (width * height > 30)
                continue;
            Budget budget = budget_for(NEVER, NULL);
            Solution solution =
                setup.game->strategy->solve(&state, PRECISION_OUTCOME, &workspace, &budget);
            assert_int_equal(value_outcome(solution.value), OUTCOME_DRAW);
        }
    }
    workspace_clear(&workspace);
}

TEST(the_menu_is_offered_an_even_opening_where_the_starter_would_win)
{
    static const char *const OFFERED[] = {"even", "usual", "even", "usual", "even", "usual"};
    OptionTable options = crazy_rules.options;
    int opening = options_find(options, OPTION_OPENING_KEY);
    for (int i = 0; i < COUNT(RULE_SETS); i++) {
        Choices variant = sample_setup(phrase("crazy %s", RULE_SETS[i]).text).variant;
        bool unfair = strcmp(OFFERED[i], "even") == 0;
        assert_has(options_about(options, opening, &variant), unfair ? "Unfair:" : "Fair:");
        options_make_fair(options, opening, &variant);
        assert_string_equal(options_name(options, opening, &variant), OFFERED[i]);
        assert_has(options_about(options, opening, &variant), "Fair:");
    }
}

TEST(the_menu_is_offered_an_even_opening_on_the_sizes_that_one_side_wins)
{
    static const char *const OFFERED[][2] = {
        {"8x5", "even"}, {"6x4", "even"}, {"7x7", "usual"}, {"4x4", "usual"}};
    OptionTable options = crazy_rules.options;
    int opening = options_find(options, OPTION_OPENING_KEY);
    for (int i = 0; i < COUNT(OFFERED); i++) {
        Choices variant =
            sample_setup(phrase("crazy rules=drop size=%s", OFFERED[i][0]).text).variant;
        options_make_fair(options, opening, &variant);
        assert_string_equal(options_name(options, opening, &variant), OFFERED[i][1]);
    }
}

#include "support/contrast.h"
#include "support/unit.h"

typedef struct {
    Role ink, first_paper, last_paper;
} Pairing;

static const Pairing TEXT[] = {
    {ROLE_CHALK, ROLE_FELT, ROLE_FELT},          {ROLE_MARK, ROLE_FELT, ROLE_FELT},
    {ROLE_LABEL, ROLE_RACK, ROLE_SOCKET},        {ROLE_MARK, ROLE_RACK, ROLE_SOCKET},
    {ROLE_CARVING, ROLE_WOOD, ROLE_WOOD},        {ROLE_SHELL, ROLE_HOLLOW, ROLE_HAND_SECOND},
    {ROLE_NUMBER, ROLE_FRAME, ROLE_SQUARE_LAST}, {ROLE_PENCIL, ROLE_SQUARE, ROLE_SQUARE_LAST},
    {ROLE_DIGIT, ROLE_BAND_1, ROLE_HOME},        {ROLE_NUMBER, ROLE_GLORY, ROLE_GLORY},
};

static const Pairing SHAPES[] = {
    {ROLE_LINE, ROLE_TEXT, ROLE_TEXT},
    {ROLE_ORNAMENT, ROLE_TEXT, ROLE_TEXT},
    {ROLE_SHELL_TINT, ROLE_HOLLOW, ROLE_LIT},
    {ROLE_DISC_FIRST, ROLE_SOCKET, ROLE_SOCKET},
    {ROLE_DISC_SECOND, ROLE_SOCKET, ROLE_SOCKET},
    {ROLE_STONE_FIRST, ROLE_SQUARE, ROLE_SQUARE_DARK},
    {ROLE_STONE_SECOND, ROLE_SQUARE, ROLE_SQUARE_DARK},
};

static int count_weak(const Theme *theme, const char *name, Pairing pairing, double least)
{
    int weak = 0;
    for (Role paper = pairing.first_paper; paper <= pairing.last_paper; paper++) {
        double contrast = contrast_of(theme, pairing.ink, paper);
        if (contrast >= least)
            continue;
        print_error("%s, background %d: colour %d on %d has a contrast of %.2f\n", name,
                    theme->background, theme->looks[pairing.ink].colour, theme->looks[paper].colour,
                    contrast);
        weak++;
    }
    return weak;
}

static int count_weak_in_theme(const Theme *theme, const char *name)
{
    int weak = 0;
    for (Role ink = ROLE_TEXT; ink <= ROLE_LOSS; ink++) {
        if (ink != ROLE_LINE && ink != ROLE_ORNAMENT)
            weak += count_weak(theme, name, (Pairing){.ink = ink}, CONTRAST_OF_TEXT);
    }
    for (int i = 0; i < COUNT(TEXT); i++)
        weak += count_weak(theme, name, TEXT[i], CONTRAST_OF_TEXT);
    for (int i = 0; i < COUNT(SHAPES); i++)
        weak += count_weak(theme, name, SHAPES[i], CONTRAST_OF_SHAPES);
    return weak;
}

TEST(the_text_of_every_theme_can_be_read_on_dark_and_on_light)
{
    const char *names[THEMES_MAX];
    int count = theme_list(names);
    int weak = 0;
    for (int i = 0; i < count; i++) {
        for (Background behind = BACKGROUND_UNKNOWN; behind <= BACKGROUND_LIGHT; behind++) {
            Theme theme;
            assert_true(theme_load(&theme, names[i], 256, behind));
            weak += count_weak_in_theme(&theme, names[i]);
        }
    }
    assert_int_equal(weak, 0);
}

TEST(contrast_agrees_with_known_figures)
{
    Theme theme = {.looks[ROLE_TEXT].colour = COLOUR_DEFAULT, .background = BACKGROUND_UNKNOWN};
    theme.looks[ROLE_FELT].colour = 231;
    theme.looks[ROLE_CHALK].colour = 243; /* #767676, the palest grey that passes on white */
    assert_int_equal((int)(100 * contrast_of(&theme, ROLE_CHALK, ROLE_FELT)), 454);
    theme.looks[ROLE_CHALK].colour = 226; /* yellow is fine on black, but not on white */
    assert_int_equal((int)(100 * contrast_of(&theme, ROLE_CHALK, ROLE_TEXT)), 107);
}

TEST(the_light_theme_is_the_rich_one_whatever_the_terminal_says)
{
    Theme found;
    Theme chosen;
    Theme dark;
    assert_true(theme_load(&found, "rich", 256, BACKGROUND_LIGHT));
    assert_true(theme_load(&chosen, "light", 256, BACKGROUND_DARK));
    assert_true(theme_load(&dark, "rich", 256, BACKGROUND_DARK));
    for (int role = 0; role < ROLES; role++)
        assert_int_equal(found.looks[role].colour, chosen.looks[role].colour);
    assert_int_not_equal(found.looks[ROLE_ACCENT].colour, dark.looks[ROLE_ACCENT].colour);
}

TEST(without_colours_a_selection_is_reversed)
{
    Theme theme;
    assert_true(theme_load(&theme, "rich", 0, BACKGROUND_UNKNOWN));
    assert_true(theme.looks[ROLE_SELECTED].reverse);
    assert_int_equal(theme.looks[ROLE_SELECTED].paper, ROLE_TEXT);
}

/* Users' text stays text, on the way in and on the canvas; and the embedded data is sound. */
#include "support/unit.h"

#include <stdlib.h>

#include "base/random.h"
#include "render/canvas.h"

TEST(controls_and_broken_bytes_become_harmless)
{
    assert_string_equal(printable("a\033[31m\tb\n\xC2\x9B\xFF%n雪").text, "a?[31m b ??%n雪");
    char small[6];
    text_copy_printable(small, sizeof small, "雪雪");
    assert_string_equal(small, "雪");
}

TEST(a_number_is_whole_and_in_range)
{
    static const char *const BAD[] = {"", "-1", "10", "1x", "0x1", "1.0", "99999999999999999999"};
    uint64_t number = 0;
    for (int i = 0; i < COUNT(BAD); i++)
        assert_false(number_parse(BAD[i], 0, 9, &number));
    assert_true(number_parse("09", 0, 9, &number));
    assert_int_equal(number, 9);
}

/* SplitMix64's published first outputs for the seed 1234567. */
TEST(a_seed_gives_the_same_numbers_everywhere)
{
    Random random = {1234567};
    assert_int_equal(random_next(&random), UINT64_C(6457827717110365317));
    assert_int_equal(random_next(&random), UINT64_C(3203168211198807973));
}

TEST(text_is_cut_and_wrapped_by_columns)
{
    Theme theme;
    Canvas canvas = {0};
    Phrase shown = {""};
    assert_true(theme_load(&theme, "none", 0, BACKGROUND_UNKNOWN));
    canvas_begin(&canvas, (Size){6, 4}, CHARSET_UNICODE, &theme);
    write_line(&canvas, rect_row(canvas.clip, 0), ALIGN_LEFT, ROLE_TEXT, "雪雪雪雪");
    write_line(&canvas, rect_row(canvas.clip, 1), ALIGN_RIGHT, ROLE_TEXT, "e\xCC\x81\033");
    assert_int_equal(
        write_wrapped(&canvas, rect_below(canvas.clip, 2), ALIGN_LEFT, ROLE_TEXT, "one two three"),
        3);
    FILE *out = fmemopen(shown.text, sizeof shown.text, "w");
    canvas_print(&canvas, out);
    fclose(out);
    assert_string_equal(shown.text, "雪雪…\n    e\xCC\x81?\none\ntwo t…\n");
    canvas_free(&canvas);
}

TEST(every_theme_loads_and_keeps_within_the_colours_of_the_terminal)
{
    static const int COLOURS[] = {0, 8, 256};
    const char *names[THEMES_MAX];
    int count = theme_list(names);
    assert_true(count >= 5);
    for (int i = 0; i < count * COUNT(COLOURS); i++) {
        Theme theme;
        assert_true(theme_load(&theme, names[i % count], COLOURS[i / count], BACKGROUND_UNKNOWN));
        assert_int_equal(theme.looks[ROLE_TEXT].colour, COLOUR_DEFAULT);
        for (int role = 0; role < ROLES; role++)
            assert_true(theme.looks[role].colour < COLOURS[i / count]);
    }
}

TEST(a_name_folds_to_one_key_however_it_is_typed)
{
    assert_string_equal(folded("ÉVA").text, "éva");
    assert_string_equal(folded("E\u0301va").text, "éva");
    assert_string_equal(folded("Straße").text, folded("STRASSE").text);
    assert_string_not_equal(folded("Eva").text, folded("Éva").text);
}

TEST(what_only_looks_different_is_made_plain)
{
    char *plain = text_plain("\uFEFF\u200B\u00A0＝1\uFE0F–Ｘ’");
    assert_string_equal(plain, " =1-X'");
    free(plain);
}

/* What must hold of the screens as they are really drawn. */
#include "support/unit.h"

#include <ctype.h>

#include "support/contrast.h"
#include "support/driver.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/plot.h"

static const Size WINDOWS[] = {{50, 16}, {80, 24}, {120, 40}};

static const struct {
    const char *setup, *moves, *keys, *awaited;
} GAMES[] = {
    {"tictactoe", "1,2,5", "tt", "L4"},
    {"tictactoe", "1,2,5,3", "9", "won"},
    {"tictactoe", "1,2,5,3,4,6,7", "l", "played"},
    {"crazy", "d1,a8,d2,h8,d3", "tt", "unmarked"},
    {"crazy", "d4,d5,e4,e5,f4,f5", "g4", "won"},
    {"crazy rules=drop size=7x6", "4,4,5,5,6", "tt", "L2"},
    {"crazy rules=drop", "1,4,4,5,5,6,6", "7", "won"},
    {"congklak", "A,G", "l", ""},
    {"puzzle", "", "", ""},
};

static Driver *open_with_theme(const char *theme, const char *setup, const char *moves)
{
    scratch_run("rm -rf .local", "");
    scratch_write(".config/papan/config", phrase("theme: %s\nspeed: off\n", theme).text);
    return driver_open(setup, moves);
}

typedef struct {
    bool at[ROLES][ROLES]; /* by ink, then paper */
} Pairs;

static void collect_text(Driver *driver, Pairs *pairs)
{
    for (int w = 0; w < COUNT(WINDOWS); w++) {
        driver_resize(driver, WINDOWS[w].width, WINDOWS[w].height);
        const Canvas *canvas = &driver->app.canvas;
        for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
            const Cell *cell = &canvas->cells[i];
            if (cell->glyph < 0x80 && isalnum((int)cell->glyph))
                pairs->at[cell->ink][cell->paper] = true;
        }
    }
}

/* The games above, and whatever each row of the menu shows and leads to. */
static void collect_every_screen(Pairs *pairs)
{
    enum { MENU_ROWS_MAX = 16 };
    for (int i = 0; i < COUNT(GAMES); i++) {
        Driver *driver = open_with_theme("rich", GAMES[i].setup, GAMES[i].moves);
        driver_type(driver, GAMES[i].keys);
        assert_has(driver_await(driver, GAMES[i].awaited), GAMES[i].awaited);
        collect_text(driver, pairs);
        driver_close(driver);
    }
    for (int row = 0; row < MENU_ROWS_MAX; row++) {
        Driver *driver = driver_open(NULL, NULL);
        for (int step = 0; step < row; step++)
            driver_press(driver, K_DOWN);
        collect_text(driver, pairs);
        driver_press(driver, K_ENTER);
        collect_text(driver, pairs);
        driver_close(driver);
    }
}

static int count_weak_text(const Pairs *pairs, const char *name, Background background)
{
    Theme theme;
    int weak = 0;
    assert_true(theme_load(&theme, name, 256, background));
    for (int i = 0; i < ROLES * ROLES; i++) {
        Role ink = (Role)(i / ROLES);
        Role paper = (Role)(i % ROLES);
        if (!pairs->at[ink][paper] || contrast_of(&theme, ink, paper) >= CONTRAST_OF_TEXT)
            continue;
        print_error("%s, background %d: colour %d on %d (roles %d and %d) has %.2f\n", name,
                    background, theme.looks[ink].colour, theme.looks[paper].colour, ink, paper,
                    contrast_of(&theme, ink, paper));
        weak++;
    }
    return weak;
}

TEST(all_text_on_the_screens_has_enough_contrast_in_every_theme)
{
    static Pairs pairs;
    const char *names[THEMES_MAX];
    int weak = 0;
    collect_every_screen(&pairs);
    assert_true(pairs.at[ROLE_WIN][ROLE_WIN_PAPER] && pairs.at[ROLE_LABEL][ROLE_SOCKET]);
    for (int i = theme_list(names) - 1; i >= 0; i--) {
        for (Background behind = BACKGROUND_UNKNOWN; behind <= BACKGROUND_LIGHT; behind++)
            weak += count_weak_text(&pairs, names[i], behind);
    }
    assert_int_equal(weak, 0);
}

/* The characters of a board, whatever their colours. */
static uint64_t hash_of_glyphs(const char *words, const char *position, const Theme *theme,
                               Charset charset, Size room)
{
    const Game *game = sample_setup(words).game;
    State state = sample_state(words, position);
    Scene scene = game_scene(game, &state);
    Canvas canvas = {0};
    uint64_t hash = 0;
    canvas_begin(&canvas, room, charset, theme);
    game_draw(game, &canvas, canvas.clip, &scene);
    for (int i = 0; i < room.width * room.height; i++)
        hash = hash * 31 + canvas.cells[i].glyph;
    canvas_free(&canvas);
    return hash;
}

TEST(the_sides_of_a_line_game_differ_in_shape_at_every_size)
{
    static const char *const SWAPPED[][3] = {{"tictactoe", "1,2", "2,1"},
                                             {"crazy", "a1,b1", "b1,a1"},
                                             {"crazy rules=drop", "1,2", "2,1"}};
    static const char *const THEMES[] = {"rich", "none"};
    for (int i = 0; i < COUNT(SWAPPED) * COUNT(THEMES); i++) {
        const char *const *pair = SWAPPED[i / COUNT(THEMES)];
        Theme theme;
        assert_true(theme_load(&theme, THEMES[i % COUNT(THEMES)], 256, BACKGROUND_UNKNOWN));
        for (Size room = {30, 12}; room.height < 56; room.width += 12, room.height += 6) {
            for (Charset charset = CHARSET_UNICODE; charset <= CHARSET_ASCII; charset++)
                assert_int_not_equal(hash_of_glyphs(pair[0], pair[1], &theme, charset, room),
                                     hash_of_glyphs(pair[0], pair[2], &theme, charset, room));
        }
    }
}

TEST(the_narrowest_tall_rack_has_round_pieces)
{
    Driver *driver = open_with_theme("rich", "crazy rules=drop", "1,2");
    driver_resize(driver, 60, 24);
    assert_has(driver_screen(driver), "▗▆▇▆▖▗▛▅▜▖▗▆▇▆▖");
    driver_close(driver);
}

TEST(every_shell_lies_inside_its_hollow_at_every_size)
{
    Theme theme;
    Canvas canvas = {0};
    const Game *game = sample_setup("congklak").game;
    int shells = 0;
    assert_true(theme_load(&theme, "rich", 256, BACKGROUND_UNKNOWN));
    for (int heap = 1; heap <= 48; heap++) {
        Phrase position = phrase("%d,0,0,0,0,0,0,%d,1,0,0,0,0,0,0,%d:1", heap, heap, 97 - 2 * heap);
        State state = sample_state("congklak", position.text);
        Scene scene = game_scene(game, &state);
        for (Size room = {70, 18}; room.width < 220; room.width += 20, room.height += 4) {
            canvas_begin(&canvas, room, CHARSET_UNICODE, &theme);
            game_draw(game, &canvas, canvas.clip, &scene);
            for (int i = 0; i < room.width * room.height; i++) {
                if (canvas.cells[i].ink != ROLE_SHELL && canvas.cells[i].ink != ROLE_SHELL_TINT)
                    continue;
                assert_int_equal(canvas.cells[i].paper, ROLE_HOLLOW);
                shells++;
            }
        }
    }
    assert_true(shells > 0);
    canvas_free(&canvas);
}

TEST(in_the_smallest_window_nothing_covers_the_labels_or_the_title)
{
    Driver *driver = open_with_theme("rich", "crazy", "d4,a1,e4,a2,f4,a3,g4");
    driver_resize(driver, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    driver_type(driver, "lll");
    const char *screen = driver_await(driver, "> more");
    assert_has(screen, "Review: Crazy symbol");
    assert_has(screen, "a  b  c  d  e  f  g  h");
    driver_close(driver);

    driver = open_with_theme("rich", "congklak position=1,0,2,0,0,0,0,47,0,0,1,0,0,0,0,47:1", "");
    driver_resize(driver, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    driver_type(driver, "tt");
    assert_has(driver_await(driver, "★"), "B    C    D    E    F    G Player 1");
    driver_close(driver);
}

TEST(the_clocks_above_a_wide_board_have_nothing_between_them)
{
    Driver *driver =
        open_with_theme("rich", "congklak name1=Ani name2=Budi clock=3+2 rounds=3", "");
    assert_has(driver_screen(driver), "Round 1 of 3    Ani  3:00   3:00  Budi");
    driver_close(driver);
}

TEST(a_game_opens_with_a_banner_and_ends_with_the_cursor_on_its_result)
{
    Driver *driver = open_with_theme("rich", "tictactoe name1=Ani name2=Budi", "");
    assert_has(driver_screen(driver), "Ani  against  Budi");
    driver_type(driver, "14253");
    const Canvas *canvas = &driver->app.canvas;
    assert_has(driver_screen(driver), "★  Ani won!");
    assert_int_equal(canvas_cell(canvas, canvas->caret.x, canvas->caret.y)->glyph, U'★');
    assert_int_equal(canvas_cell(canvas, canvas->caret.x, canvas->caret.y)->ink, ROLE_WIN);
    driver_close(driver);
}

TEST(the_legend_cites_only_worths_that_are_on_the_board)
{
    Driver *driver = open_with_theme("rich", "tictactoe", "1,5,9,2");
    driver_type(driver, "tt");
    const char *screen = driver_await(driver, "loses");
    assert_has(screen, "L2 loses in 2.");
    assert_has(screen, "= draws.");
    assert_lacks(screen, "wins");
    driver_close(driver);
}

static void assert_blank_outside(const Canvas *canvas, Rect rect)
{
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        int x = i % canvas->size.width - rect.x;
        int y = i / canvas->size.width - rect.y;
        if (x < 0 || x >= rect.width || y < 0 || y >= rect.height)
            assert_true(canvas->cells[i].glyph == ' ' &&
                        canvas->cells[i].target.kind == TARGET_NONE);
    }
}

TEST(a_plot_of_any_size_stays_in_its_rectangle)
{
    Theme theme;
    Canvas canvas = {0};
    Random random = {1};
    PlotPoint points[200];
    assert_true(theme_load(&theme, "rich", 256, BACKGROUND_UNKNOWN));
    for (int round = 0; round < 2000; round++) {
        Rect rect = {2, 2, random_below(&random, 40), random_below(&random, 12)};
        Plot plot = {points,
                     random_below(&random, COUNT(points)) >> round % 8,
                     -100 * (round % 2),
                     100,
                     "a long label",
                     "0",
                     "low",
                     "first",
                     "last",
                     .steered = true};
        for (int i = 0; i < plot.count; i++)
            points[i] = (PlotPoint){random_below(&random, 301) - 150, .mark = i % 5 ? NULL : "??"};
        plot.selected = plot.count > 0 ? random_below(&random, plot.count) : 0;
        canvas_begin(&canvas, (Size){44, 16}, CHARSET_UNICODE, &theme);
        plot_draw(&canvas, rect, &plot);
        assert_blank_outside(&canvas, rect);
    }
    canvas_free(&canvas);
}

TEST(a_table_gives_up_its_optional_columns_and_then_fills_its_width)
{
    const Column wanted[] = {
        {"a", 10, .grows = true}, {"b", 8, .optional = true}, {"c", 8, .optional = true}};
    Columns columns = columns_fit(wanted, COUNT(wanted), 30);
    assert_int_equal(columns.at[0].width, 18);
    assert_int_equal(columns.at[1].width, 8);
    assert_int_equal(columns.at[2].width, 0);
}

static const char *win_against_easy(Driver **driver, int seed)
{
    *driver = driver_open(phrase("tictactoe players=human,easy seed=%d", seed).text, "1,4,2,5");
    driver_type(*driver, "3");
    return driver_await(*driver, "You won");
}

TEST(a_first_win_and_a_longest_run_get_a_banner_and_other_wins_do_not)
{
    Driver *driver;
    assert_has(win_against_easy(&driver, 1), "Your first win against easy!");
    driver_close(driver);
    assert_has(win_against_easy(&driver, 2), "New best: 2 wins in a row against easy!");
    driver_close(driver);

    driver = driver_open("tictactoe players=human,easy seed=3", "1,4");
    driver_type(driver, "xy");
    assert_has(driver_screen(driver), "resigned");
    driver_close(driver);
    const char *screen = win_against_easy(&driver, 4);
    assert_has(screen, "You won");
    assert_lacks(screen, "against easy!");
    driver_close(driver);
}

/* Screens against the pictures in snapshots/. `make snapshots` rewrites those, to be read in a
 * diff. */
#include "support/unit.h"

#include <stdlib.h>

#include "support/driver.h"
#include "support/scratch.h"

#define TILES "puzzle position=1,6,2,4,9,5,3,7,13,0,12,8,14,10,11,15"

static const struct {
    const char *name;
    const char *setup, *moves; /* for driver_open() */
    const char *keys;
    const char *awaited;
} SHOTS[] = {
    {"menu", "congklak", "A,G", "\033", ""},
    {"setup", NULL, NULL, "3", ""},
    {"settings", NULL, NULL, "kkkk\n", ""},
    {"history", "tictactoe level=easy", "1,4,2,5", "3\033" TO_HISTORY "\t", ""},
    {"help", "crazy", "", "?", ""},
    {"tictactoe", "tictactoe name1=Ani name2=Budi", "1,5,9", "k", ""},
    {"tictactoe-won", "tictactoe", "1,2,5,3", "9", ""},
    {"tictactoe-worths", "tictactoe", "1,2,5", "tt", "L4"},
    {"crazy", "crazy", "d4,d5,e4,e5", "c", ""},
    {"drop", "crazy rules=drop size=7x6", "4,4,5,3", "", ""},
    {"congklak", "congklak", "A,G", "l", ""},
    {"congklak-second", "congklak players=easy,human", "D", "l", ""},
    {"congklak-sowing", "congklak", "", "d", "relay"},
    {"congklak-burnt", "congklak rounds=3 position=0,0,0,0,0,0,1,64,0,0,0,0,0,0,0,33:1", "G", "\n",
     ""},
    {"congklak-lesson", "congklak", "", "i", ""},
    {"puzzle", TILES, "12,8", "", ""},
    {"puzzle-editor", TILES, "", "p51", ""},
    {"puzzle-solvers", TILES, "", "w", ""},
    {"review", "tictactoe", "1,2,5,3,4,6,7", "l", "played"},
};

static void compare(const char *name, const char *shown)
{
    Phrase path = phrase(PROJECT_FILE("tests/ui/snapshots/%s.txt"), name);
    if (getenv("PAPAN_REWRITE_SNAPSHOTS"))
        scratch_write(path.text, shown);
    assert_has(shown, "q quit");
    if (strcmp(shown, scratch_read(path.text)) != 0)
        fail_msg("%s differs from its snapshot:\n%s", name, shown);
}

TEST(each_screen_looks_like_its_snapshot)
{
    for (int i = 0; i < COUNT(SHOTS); i++) {
        scratch_run("rm -rf .local", "");
        scratch_write(".config/papan/config", "theme: terminal\n");
        Driver *driver = driver_open(SHOTS[i].setup, SHOTS[i].moves);
        driver->app.settings.general[SETTING_SPEED] = *SHOTS[i].awaited ? SPEED_NORMAL : SPEED_OFF;
        driver_type(driver, SHOTS[i].keys);
        compare(SHOTS[i].name, driver_await(driver, SHOTS[i].awaited));
        driver->display.charset = CHARSET_ASCII;
        driver_resize(driver, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
        compare(phrase("%s-small", SHOTS[i].name).text, driver_screen(driver));
        driver_close(driver);
    }
}

/* Screens against the pictures in snapshots/. `make snapshots` rewrites those, to be read in a
 * diff. */
#include "support/unit.h"

#include <regex.h>
#include <stdlib.h>

#include "support/scratch.h"
#include "support/tour.h"

/* What a search took depends on the machine. */
static void hide_measured_times(char *text)
{
    regex_t time;
    regmatch_t match;
    assert_int_equal(regcomp(&time, " +(< )?[0-9]+ ms", REG_EXTENDED), 0);
    while (regexec(&time, text, 1, &match, 0) == 0) {
        const char *unit = text + match.rm_eo - strlen(" ms");
        text += match.rm_so + 1;
        *text++ = '?';
        memmove(text, unit, strlen(unit) + 1);
    }
    regfree(&time);
}

static void compare(const char *name, Driver *driver)
{
    const char *shown = driver_screen(driver);
    hide_measured_times(driver->text);
    Phrase path = phrase(PROJECT_FILE("tests/ui/snapshots/%s.txt"), name);
    if (getenv("PAPAN_REWRITE_SNAPSHOTS"))
        scratch_write(path.text, shown);
    assert_true(strstr(shown, "q quit") || strstr(shown, "F1 help"));
    if (strcmp(shown, scratch_read(path.text)) != 0)
        fail_msg("%s differs from its snapshot:\n%s", name, shown);
}

/* Only a message may be cut, since a key then shows the rest. */
static void assert_labels_whole(const char *name, Driver *driver)
{
    const char *codes[LANGUAGES_MAX];
    driver->display.charset = CHARSET_UNICODE;
    for (int language = language_list(codes) - 1; language >= 0; language--) {
        language_use(codes[language]);
        driver_pass(driver, 0);
        const char *shown = driver_screen(driver);
        if (strstr(shown, "…") != strstr(shown, "… >"))
            fail_msg("%s has a label that is cut short:\n%s", name, shown);
    }
    language_use("en");
}

TEST(each_screen_looks_like_its_snapshot)
{
    ScreenSet shown = {.count = 0};
    for (int i = 0; i < tour_length(); i++) {
        const Stop *stop = tour_stop(i);
        scratch_run("rm -rf .local", "");
        scratch_write(".config/papan/config", "theme: terminal\n");
        Driver *driver = tour_go(stop);
        screens_note(&shown, driver);
        compare(stop->name, driver);
        driver->display.charset = CHARSET_ASCII;
        driver_resize(driver, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
        compare(phrase("%s-small", stop->name).text, driver);
        assert_labels_whole(stop->name, driver);
        driver_close(driver);
    }
    if (shown.count != screens_count())
        fail_msg("a screen has no stop in tests/support/tour.c");
}

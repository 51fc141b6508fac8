#include "unit.h"

#include <locale.h>
#include <stdlib.h>

#include "base/language.h"
#include "scratch.h"

enum { TESTS_MAX = 64 };

static struct CMUnitTest tests[TESTS_MAX];
static size_t test_count;

static int set_up(void **fixture)
{
    (void)fixture;
    language_use("en");
    return scratch_enter() ? 0 : -1;
}

static int tear_down(void **fixture)
{
    (void)fixture;
    scratch_leave();
    return 0;
}

void unit_register(const char *name, CMUnitTestFunction test)
{
    if (test_count == TESTS_MAX)
        abort();
    tests[test_count++] = (struct CMUnitTest){name, test, set_up, tear_down, NULL};
}

void unit_check_text(const char *text, const char *part, int wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "%s \"%s\" in:\n%s\n", wanted ? "No" : "Unwanted", part, text);
    _fail(file, line);
}

/* An argument picks tests by name, with * as a wildcard. */
int main(int argc, char *argv[])
{
    setlocale(LC_CTYPE, "C.UTF-8");
    if (!scratch_prepare(argv[0]))
        return EXIT_FAILURE;
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}

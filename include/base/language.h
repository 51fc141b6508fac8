/* Translated messages, from the tables that msgfmt makes of assets/po/ in the build. gettext()
 * would need a system locale and installed files. Any thread may translate, and a message stays
 * valid. */
#ifndef PAPAN_BASE_LANGUAGE_H
#define PAPAN_BASE_LANGUAGE_H

#include <stdio.h>

#include "base/basics.h"

enum { LANGUAGES_MAX = 32 };

/* Marks a message in a table; tr() translates it where it is shown. */
#define N_(message) message

/* Fills `codes` with "en" and every translation, and returns how many. */
int language_list(const char *codes[LANGUAGES_MAX]);

/* The one of those that gettext would choose from the environment. */
const char *language_of_locale(void);

/* One of language_list(). Only the main thread may call it. */
void language_use(const char *code);

FORMAT_ARGUMENT(1) const char *tr(const char *message);

FORMAT_ARGUMENT(1) FORMAT_ARGUMENT(2) const char *tr_n(const char *one, const char *many, int n);

/* Whether a player has typed that word, in English or as it is translated. */
bool tr_matches(const char *typed, const char *word);
/* The text of an errno. assets/po/errors.txt lists those that are translated. */
const char *tr_error(int number);

#endif

/* Translated messages, from the .po files in assets/po/. gettext() would need a system locale.
 * Only the main thread may use these. */
#ifndef PAPAN_BASE_LANGUAGE_H
#define PAPAN_BASE_LANGUAGE_H

#include "base/basics.h"

enum { LANGUAGES_MAX = 32 };

/* Marks a message in a table; tr() translates it where it is shown. */
#define N_(message) message

/* Fills `codes` with "en" and every translation, and returns how many. */
int language_list(const char *codes[LANGUAGES_MAX]);

/* The language that the environment's locale asks for, if there is a translation; else "en". */
const char *language_of_locale(void);

/* Messages returned earlier become invalid. */
void language_use(const char *code);

FORMAT_ARGUMENT(1) const char *tr(const char *message);

FORMAT_ARGUMENT(1) FORMAT_ARGUMENT(2) const char *tr_n(const char *one, const char *many, int n);

#endif

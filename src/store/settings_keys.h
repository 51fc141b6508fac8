#ifndef PAPAN_STORE_SETTINGS_KEYS_H
#define PAPAN_STORE_SETTINGS_KEYS_H

#include "store/settings.h"

/* The settings as numbered lines; false past the last. An empty value needs no line. */
bool settings_line(const Settings *settings, int number, Phrase *key, Phrase *value);

#endif

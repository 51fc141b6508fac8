/* What the autosave shares with other saves. */
#ifndef PAPAN_STORE_RECORD_FILE_H
#define PAPAN_STORE_RECORD_FILE_H

#include "base/bits.h"
#include "store/saves.h"

bool record_file_parse(const char *path, const char *text, size_t size, Play *play, Phrase *why);
bool record_file_write(const char *path, const Play *play, Sighting *seen, Phrase *why);

static inline Sighting sighting_of(const char *text, size_t size)
{
    return bits_hash(1, text, size) | 1;
}

#endif

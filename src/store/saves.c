#include "store/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/language.h"
#include "play/record.h"
#include "record_file.h"

bool save_failure(Phrase *why, const char *path)
{
    const char *cause =
        errno == EOVERFLOW ? tr("the file is too large; the limit is 1 MiB") : strerror(errno);
    if (!*path)
        return refuse(why, "%s", tr("there is no folder to keep it in; set HOME"));
    return refuse(why, "%s: %s", inert(path).text, cause);
}

bool record_file_parse(const char *path, const char *text, size_t size, Play *play, Phrase *why)
{
    return record_read(text, size, play, why) || refuse(why, "%s:%s", inert(path).text, why->text);
}

bool save_load(const char *path, Play *play, Phrase *why)
{
    size_t size = 0;
    char *text = file_read(path, RECORD_SIZE_MAX, &size);
    bool loaded = text ? record_file_parse(path, text, size, play, why) : save_failure(why, path);
    free(text);
    return loaded;
}

bool record_file_write(const char *path, const Play *play, Sighting *seen, Phrase *why)
{
    size_t size = 0;
    char *text = record_write(play, &size);
    errno = EOVERFLOW; /* what could not be opened again is not written */
    bool written =
        (size <= RECORD_SIZE_MAX && file_revise(path, text, size)) || save_failure(why, path);
    if (written)
        *seen = sighting_of(text, size);
    free(text);
    return written;
}

bool save_as(const char *path, const Play *play, Phrase *why)
{
    Sighting seen = 0;
    return record_file_write(path, play, &seen, why);
}

bool save_would_replace(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

Path save_path(const char *typed)
{
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(typed, "~/", 2) == 0;
    Path path;
    int length =
        snprintf(path.text, sizeof path.text, "%s%s", at_home ? home : "", typed + at_home);
    if (length >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

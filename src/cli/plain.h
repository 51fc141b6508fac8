/* Plain mode: play as lines of text, for screen readers, pipes and dumb terminals. */
#ifndef PAPAN_CLI_PLAIN_H
#define PAPAN_CLI_PLAIN_H

#include "base/reader.h"
#include "host/host.h"

typedef struct {
    Host *host;
    Reader reader;
    Millis clock_read;
    bool changed; /* the position is yet to be described */
    bool hinted;  /* a hint was given in this position */
    bool done;
    Path own_file;   /* opened or saved in this run, and so replaced without asking */
    Path doubt_file; /* waits for a "yes" */
    bool unsaved;    /* the last `save` failed, or its question went unanswered */
} Plain;

/* plain.c. Without a game in the host, it asks for one. `file` may be NULL. False if a script's
 * last `save` failed. */
bool plain_run(Host *host, const char *file);

/* plain_commands.c. False if the line is no command. */
bool plain_obey(Plain *plain, char *line);

/* Plain mode names moves by their notation, whatever the player's preferences for the screen. */
Scene plain_scene(const Plain *plain);
void plain_tell_moves(const Plain *plain, int from_ply);
void plain_introduce(Plain *plain);

#endif

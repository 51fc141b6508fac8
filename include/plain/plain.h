/* Plain mode: play as lines of text, for screen readers, pipes and dumb terminals. */
#ifndef PAPAN_PLAIN_PLAIN_H
#define PAPAN_PLAIN_PLAIN_H

#include "host/host.h"
#include "host/reviewer.h"
#include "store/settings.h"

/* With nothing to play, solve or analyse, it asks for a game. False if no challenge could be dealt,
 * or a script's last `save` failed. */
bool plain_run(Host *host, const Settings *settings, const Launch *launch, Phrase *why);

/* If a signal ended that, dies of it, so that the shell knows. Call it last. */
void plain_obey_signal(void);
/* Sees a review to its end, and shows its progress to anybody who watches. */
void plain_await_review(Reviewer *reviewer);

#endif

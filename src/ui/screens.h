/* How each screen is opened. */
#ifndef PAPAN_UI_SCREENS_H
#define PAPAN_UI_SCREENS_H

#include "app.h"

void menu_open(App *app);
void setup_open(App *app, const Game *game);
void settings_open(App *app);
void history_open(App *app);

/* The keys of that screen, and the rules of its game. */
void help_open(Screen *from);
void about_open(App *app);

/* The host's game, in the place of every screen but the menu. */
void table_open(App *app);

/* The same, with a game newly dealt. */
void table_deal(App *app, Setup setup);

/* The same, with the game's guided first game. */
void table_guide(App *app, const Game *game);

/* The same, playing out a solution of the host's game. */
void table_demonstrate(App *app, const Algorithm *algorithm, const Solution *solution, bool paused);

/* Takes a copy of the game. */
void review_open(App *app, const Play *play);

void editor_open(App *app, const Game *game, const State *state);

/* These search the host's game. With `answer_only`, as fast as can be. */
void watch_open(App *app, const Algorithm *algorithm, bool answer_only);
void compare_open(App *app);

#endif

/* What is decided before a game: the rules, the players and the start. The command line, the
 * record and the config file all set it through the same keys. */
#ifndef PAPAN_PLAY_SETUP_H
#define PAPAN_PLAY_SETUP_H

#include "games/game.h"

typedef enum {
    PLAYER_EASY = LEVEL_EASY,
    PLAYER_MEDIUM = LEVEL_MEDIUM,
    PLAYER_HARD = LEVEL_HARD,
    PLAYER_MASTER = LEVEL_MASTER,
    PLAYER_HUMAN,
} Player;

enum {
    PLAYERS = PLAYER_HUMAN + 1,
    NAME_SIZE = 201,
    ROUNDS_MAX = 99,
    THINKING_TIME = 1000,
    SETUP_KEYS_MAX = OPTIONS_MAX + 8,
};

/* The levels' names too. */
extern const char *const PLAYER_NAMES[PLAYERS];

typedef struct {
    const Game *game;
    Choices variant;
    Player players[SEATS];
    char names[SEATS][NAME_SIZE]; /* empty for the default */
    bool toss;                    /* a coin decides who starts each game */
    bool custom;                  /* `start` was given, rather than dealt */
    Level level;                  /* of the shuffle */
    int rounds;
    Millis time; /* for each of `master`'s moves */
    uint64_t seed;
    State start;
} Setup;

/* A person against `medium`, with a fresh seed. */
Setup setup_new(const Game *game);

/* Fills `keys` with those that this game's set-up has, in the order to write them. */
int setup_keys(const Game *game, const char *keys[SETUP_KEYS_MAX]);

/* Whether setup_set() takes this key: one of those, or `level`. */
bool setup_knows(const Game *game, const char *key);
bool setup_set(Setup *setup, const char *key, const char *value, Phrase *why);

/* The value of one of setup_keys(); empty if there is nothing to say. */
Phrase setup_get(const Setup *setup, const char *key);

/* Makes the set-up ready to play: tosses the coin and, unless it is custom, deals the start. */
void setup_deal(Setup *setup);

void setup_swap_seats(Setup *setup);

/* How many of the seats people have. */
int setup_humans(const Setup *setup);

/* The seat of the only person, against the computer or alone; otherwise -1. */
int setup_lone_human(const Setup *setup);

#endif

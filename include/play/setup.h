/* What is decided before a game: the rules, the players and the start. The command line, the
 * record and the config file all set it through the same keys. */
#ifndef PAPAN_PLAY_SETUP_H
#define PAPAN_PLAY_SETUP_H

#include "games/game.h"
#include "play/seats.h"

enum {
    ROUNDS_MAX = 99,
    THINKING_TIME = 1000,
    SEED_LIMIT = 1000000000, /* a seed that papan picks is short enough to type */
    SETUP_KEYS_MAX = OPTIONS_MAX + 23,
};

typedef struct {
    const Game *game;
    Choices variant;
    uint64_t told; /* a bit for each option that was set; the others keep to what is usual */
    bool toss;     /* a coin decides who starts each game */
    bool custom;   /* somebody chose the position that play starts from */
    Seats seats;
    Level level; /* of the shuffle */
    int rounds;
    Millis time; /* for each of `master`'s moves */
    uint64_t seed;
    State start;
} Setup;

/* A person against `medium`, with a fresh seed. */
Setup setup_new(const Game *game);

/* The same players and rules, for a first game from a start that is dealt anew. An automatic head
 * start is yet to be found. */
Setup setup_afresh(Setup setup);
/* Fills `keys` with those that this game's set-up has, in the order to write them. */
int setup_keys(const Game *game, const char *keys[SETUP_KEYS_MAX]);

/* Whether setup_set() takes this key: one of those, in any spelling. */
bool setup_knows(const Game *game, const char *key);
bool setup_set(Setup *setup, const char *key, const char *value, Phrase *why);

/* The same for a record, in which a seat may be a bot's. */
bool setup_set_stored(Setup *setup, const char *key, const char *value, Phrase *why);

/* For the program's own files: takes any words of the form key=value off the front of `*words`,
 * which is cut up as by strsep(). */
void setup_take_words(Setup *setup, char **words);
/* Whether its value is a name, in which a # starts no comment. */
bool setup_key_is_name(const char *key);

/* The value of one of setup_keys(); empty if there is nothing to say. */
Phrase setup_get(const Setup *setup, const char *key);

/* The goal of its start, as the game's Goals take it; empty for the usual one. */
Phrase setup_goal(const Setup *setup);

/* Makes the set-up ready to play: tosses the coin and, unless it is custom, deals the start. That
 * keeps the goal, and is custom if that is not the usual one. */
void setup_deal(Setup *setup);

#endif

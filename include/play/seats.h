/* Who plays a game. */
#ifndef PAPAN_PLAY_SEATS_H
#define PAPAN_PLAY_SEATS_H

#include "base/clock.h"
#include "base/text.h"
#include "board/state.h"

enum { NAME_SIZE = 201, NOBODY = -1 };

extern const char *const LEVEL_NAMES[LEVELS];

/* The level of a shuffle or of a challenge. */
bool level_read_difficulty(const char *word, Level *level, Phrase *why);

/* The kinds of help that a person can have. */
typedef enum {
    AID_TIPS,     /* a tip or a solver */
    AID_WARNINGS, /* the coach checked a move before it was made */
    AID_UNDO,
    AID_PREVIEW,  /* of where a move leads. A seat can be denied it, but its use is not noted. */
    AID_ANALYSIS, /* the game was reviewed or analysed before its end */
    AID_BOT,      /* a bot made the seat's first moves */
    AID_PAUSE,    /* the clock of a timed solve was stopped */
    AID_KINDS,
} Aid;

/* A set, with a bit for each Aid. */
typedef uint8_t Aids;

static inline Aids aids_of(Aid aid)
{
    return (Aids)(1U << aid);
}

/* Those that a seat can be given or denied. */
enum { AIDS_OPTIONAL = 1U << AID_TIPS | 1U << AID_WARNINGS | 1U << AID_UNDO | 1U << AID_PREVIEW };

/* "tips, undo", or "none". Untranslated. */
Phrase aids_write(Aids aids);
bool aids_read(const char *text, Aids *aids, Phrase *why);

/* A seat's time, and what is added for each move. Without either, it has no clock. */
typedef struct {
    Millis base, increment;
} TimeControl;

static inline bool time_control_is_set(TimeControl control)
{
    return control.base > 0 || control.increment > 0;
}

static inline Millis time_control_start(TimeControl control)
{
    return control.base > 0 ? control.base : control.increment;
}

/* src/host/questions.c says how each kind but a person finds its moves. */
typedef enum { SEAT_PERSON, SEAT_LEVEL, SEAT_ADAPTIVE, SEAT_BOT } SeatKind;

typedef struct {
    SeatKind kind;
    Level level;  /* of a SEAT_LEVEL */
    int grade;    /* of a SEAT_ADAPTIVE: its strength in this game, as games/ladder.h counts it */
    int handicap; /* the steps of its head start; only one seat has any */
    const char *command; /* of a SEAT_BOT. No file names one, so a stored bot has none. */
    TimeControl clock;
    char name[NAME_SIZE]; /* empty for the default */
    Aids denied;
} Seat;

typedef struct {
    Seat at[SEATS];          /* the first mover first */
    int count;               /* 1 in a solitaire */
    bool swapped;            /* since the match was set up */
    bool automatic_handicap; /* it moves a step toward whoever loses */
} Seats;

/* Every seat that a player can ask for by a word: each level at its own number, and then these. */
enum { SEAT_CHOICE_ADAPTIVE = LEVELS, SEAT_CHOICE_PERSON, SEAT_CHOICE_COUNT };
extern const Seat SEAT_CHOICES[SEAT_CHOICE_COUNT];

/* As --players has it: "human", "adaptive" or a level; or else "bot". Untranslated. */
const char *seat_word(const Seat *seat);

/* Sets the kind of seat from such a word but "bot", and keeps its name. */
bool seat_set_word(Seat *seat, const char *word, Phrase *why);

/* The same for a record, which may say "bot". */
bool seat_set_stored_word(Seat *seat, const char *word, Phrase *why);

/* The same for --level, which takes only the computer's words. */
bool seat_set_level(Seat *seat, const char *word, Phrase *why);

bool seat_set_name(Seat *seat, const char *name, Phrase *why);

/* Denies the seat every optional aid but those listed: "tips, undo", "all" or "none". */
bool seat_allow(Seat *seat, const char *list, Phrase *why);

static inline bool seat_may_have(const Seat *seat, Aid aid)
{
    return !(seat->denied & aids_of(aid));
}

/* One time control for both seats, or one for each: "3+2", "0.5+0, 5+3", "1+0, off". `count` is how
 * many seats `controls` has room for. They are changed only on success. */
bool time_controls_read(const char *text, TimeControl controls[], int count, Phrase *why);
Phrase time_control_write(TimeControl control);

/* One control if the seats have the same, and otherwise both. */
Phrase time_controls_write(const Seats *seats);

bool seats_have_clock(const Seats *seats);

void seats_swap(Seats *seats);

/* How many of the seats people have. */
int seats_people(const Seats *seats);

bool seats_have(const Seats *seats, SeatKind kind);

/* The seat of the only person, against the computer or alone; otherwise NOBODY. */
int seats_lone_person(const Seats *seats);

/* The first seat that a person has; 0 if none has. */
int seats_first_person(const Seats *seats);
/* The name that was given for that seat; may be empty. */
const char *seats_first_person_name(const Seats *seats);

/* The seat whose side of the board is the near one: a person's, and the same person's in every
 * game of a match. */
int seats_near(const Seats *seats);

/* Whether both have the same time and, if they are people, the same help on offer. */
bool seats_are_level(const Seats *seats);

/* The name given, or one that fits: "You", "Computer", "Player 2". */
const char *seats_name(const Seats *seats, int seat);

/* The name, with the level if it is the computer's. */
Phrase seats_title(const Seats *seats, int seat);

static inline bool seats_is_person(const Seats *seats, int seat)
{
    return seats->at[seat].kind == SEAT_PERSON;
}

#endif

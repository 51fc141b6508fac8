/* The set-up screen's choices, and the form that shows them. */
#ifndef PAPAN_UI_SETUP_FORM_H
#define PAPAN_UI_SETUP_FORM_H

#include "../widgets/form.h"
#include "store/people.h"

typedef enum { AGAINST_COMPUTER, AGAINST_FRIEND, AGAINST_ITSELF, OPPOSITIONS } Opposition;
typedef enum { STARTS_FIRST, STARTS_AT_RANDOM, STARTS_SECOND } Starter;

typedef enum {
    SETUP_OPPONENT,
    SETUP_LEVEL,
    SETUP_SHUFFLE,
    SETUP_STARTER,
    SETUP_HANDICAP,
    SETUP_OPTION,
    SETUP_ROUNDS,
    SETUP_CLOCK,
    SETUP_NAME,
    SETUP_HELP,
    SETUP_START,
    SETUP_LEARN,
    SETUP_EDITOR,
} SetupField;

/* Against the computer the person has seat 0 here, whoever starts. */
typedef struct {
    Screen screen;
    Form form;
    Setup setup;
    Opposition opposition;
    Starter starter;
    int strengths[SEATS];  /* of the computer in each seat: indices into SEAT_CHOICES */
    char clock[NAME_SIZE]; /* as it was picked or typed; empty for none */
    bool clock_typed;
    bool clock_refused;    /* so a fault in it is shown, though it may be half typed */
    int helped;            /* the only friend who may have help, or NOBODY */
    bool level_chosen;     /* else it suits whoever is named */
    Phrase handicap_words; /* what the head start gives */
    History history;
    People people; /* those known from it */
} SetupScreen;

/* The computer's choices are those before the person. */
enum { STRENGTH_COUNT = SEAT_CHOICE_PERSON };

/* `medium`, where a person has the seat. */
int setup_form_strength(const Seat *seat);

/* What the choices come to. */
Setup setup_form_chosen(const SetupScreen *screen);

/* Why the clock cannot be used; empty if it can. */
Phrase setup_form_clock_fault(const SetupScreen *screen);

void setup_form_fill(void *self);

#endif

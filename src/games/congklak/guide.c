/* A short endgame in which every rule comes up once. A test checks that it goes as it is told. */
#include "base/language.h"
#include "congklak.h"

static const Lesson LESSONS[] = {
    {"F", N_("The near row is yours. Press F to lift its 3 seeds and sow them, one to a hole. One "
             "falls in your store (rumah): that is a point.")},
    {"C", N_("Your last seed fell in an empty hole, so your turn ended. The computer sows the same "
             "way round, from its own row.")},
    {"G", N_("Now sow G. Its one seed ends in your store, and that earns an extra move.")},
    {"G", N_("But you have no seeds left, so you pass. Watch the next last seed: it falls on "
             "others, and all are lifted and sown on. That is a relay.")},
    {"A", N_("You still have no seeds, so the computer goes on.")},
    {"E", N_("That ended in its store, so it has an extra move. This one will bring seeds to your "
             "row.")},
    {"A", N_("Sow A. It ends in an empty hole of yours that faces seeds, so you shoot (menembak): "
             "they all go to your store.")},
    {"C", N_("A fine shot! It ends your turn.")},
    {"A", N_("One more shot will empty the board. Sow A.")},
};

const Guide CONGKLAK_GUIDE = {
    .position = "0,0,0,0,0,3,0,0,0,2,0,3,2,3,0,0:1",
    .lessons = LESSONS,
    .count = COUNT(LESSONS),
    .farewell = N_("The holes are empty, and the fuller store wins. You know every rule now: press "
                   "n for a real game."),
};

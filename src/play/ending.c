#include "play/ending.h"

#include "base/language.h"

const char *const ENDING_WORDS[ENDING_KINDS] = {
    [ENDING_NONE] = "",     [ENDING_PLAYED] = "played",   [ENDING_RESIGNED] = "resigned",
    [ENDING_TIME] = "time", [ENDING_FORFEIT] = "forfeit",
};

Phrase forfeit_cause(const Forfeit *forfeit)
{
    static const char *const CAUSES[] = {
        [FAULT_NONE] = "",
        [FAULT_UNSTARTED] = "not started",
        [FAULT_LATE] = "late: no answer in time; does it flush its output?",
        [FAULT_ENDED] = "missing: it ended without an answer",
        [FAULT_ILLEGAL] = "illegal move: ",
        [FAULT_TALKATIVE] = "too much output",
    };
    return phrase("%s%s", CAUSES[forfeit->fault], forfeit->answer);
}

Phrase forfeit_clause(const Forfeit *forfeit)
{
    switch (forfeit->fault) {
    case FAULT_UNSTARTED:
        return phrase(tr("it could not be started (%s)"), tr_error(forfeit->error));
    case FAULT_LATE:
        return phrase("%s", tr("it gave no answer in time (a bot must flush its output)"));
    case FAULT_ENDED:
        return phrase("%s", tr("it ended without an answer"));
    case FAULT_ILLEGAL:
        return phrase(tr("its answer \"%s\" is no legal move"), forfeit->answer);
    case FAULT_TALKATIVE:
        return phrase("%s", tr("it wrote far more than a move"));
    case FAULT_NONE:
        break;
    }
    return (Phrase){""};
}

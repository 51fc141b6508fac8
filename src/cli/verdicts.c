#include "verdicts.h"

#include <poll.h>
#include <unistd.h>

#include "base/language.h"
#include "play/coach.h"
#include "play/notation.h"
#include "report.h"

enum { PROGRESS_INTERVAL = 50 };

static void analyse(Analysis *analysis, Engine *engine, const Play *play)
{
    bool watched = isatty(STDERR_FILENO);
    analysis_open(analysis, engine, play);
    analysis_update(analysis, !watched);
    while (analysis->percent < 100) {
        poll(NULL, 0, PROGRESS_INTERVAL);
        analysis_update(analysis, false);
        progress_print(tr("Reviewing"), analysis->percent);
    }
}

static Phrase explain(const Analysis *analysis, int ply)
{
    Choices presets = options_presets(analysis->play.setup.game->view->preferences);
    return coach_verdict(&analysis->play, analysis->findings, ply, presets);
}

void verdicts_print_table(Engine *engine, const Play *play)
{
    Analysis analysis;
    analyse(&analysis, engine, play);
    for (int ply = 0; ply < play->now; ply++) {
        if (!review_has_move(play, ply))
            continue;
        Judgement judgement = review_judge(play, analysis.findings, ply);
        Phrase best = judgement.best == MOVE_NONE
                          ? phrase("-")
                          : play_rules(play)->write_move(&play->plies[ply].state, judgement.best);
        printf("%d\t%s\t%s\t%s\t%s\n", play_moves_to(play, ply + 1),
               notation_ply(play, ply + 1).text, VERDICT_NAMES[judgement.verdict], best.text,
               explain(&analysis, ply).text);
    }
    analysis_close(&analysis);
}

void verdicts_print_words(Engine *engine, const Play *play)
{
    Analysis analysis;
    analyse(&analysis, engine, play);
    for (int ply = 0; ply < play->now; ply++) {
        if (review_has_move(play, ply))
            printf("%s %s\n", coach_heading(play, analysis.findings, ply).text,
                   explain(&analysis, ply).text);
    }
    int turning = review_turning_point(play, analysis.findings);
    if (turning >= 0)
        puts(phrase(tr("The turning point was move %d."), play_moves_to(play, turning + 1)).text);
    analysis_close(&analysis);
}

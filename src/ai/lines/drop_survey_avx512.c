#include "drop_survey.h"

#ifdef __x86_64__
#define LANES 8
#include "drop_survey_steps.h"

TARGET void drop_survey_avx512(const DropPosition *parent, int goal, const DropTable *table,
                               DropSurvey *survey)
{
    survey_children(parent, goal, table, survey);
}
#endif

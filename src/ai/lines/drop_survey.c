#include "drop_survey.h"

INLINE int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

INLINE int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

INLINE int64_t size(Cells cells)
{
    return bits_count(cells);
}

INLINE DropPosition after(DropPosition p, Cells move)
{
    Cells empty = p.empty & ~move, stones = p.mover | move, threats = threats_of(stones, empty);
    return (DropPosition){
        p.waiter, stones, empty, p.waiter_threats & empty, threats, safe_moves(empty, threats)};
}

INLINE DropPosition get(const DropSurvey *s, int i)
{
    return (DropPosition){s->mover[i],         s->waiter[i],         s->empty[i],
                          s->mover_threats[i], s->waiter_threats[i], s->moves[i]};
}

INLINE void put(DropSurvey *s, int i, DropPosition p)
{
    s->mover[i] = p.mover;
    s->waiter[i] = p.waiter;
    s->empty[i] = p.empty;
    s->mover_threats[i] = p.mover_threats;
    s->waiter_threats[i] = p.waiter_threats;
    s->moves[i] = p.moves;
}

INLINE Cells only(Cells moves)
{
    return bits_several(moves) ? 0 : moves;
}

INLINE Cells live_cells(Cells open)
{
    return cells_of(lines_within(open, ACROSS), ACROSS) | cells_of(lines_within(open, UP), UP) |
           cells_of(lines_within(open, UP_LEFT), UP_LEFT) |
           cells_of(lines_within(open, UP_RIGHT), UP_RIGHT);
}

INLINE void survey_all(const DropPosition *parent, DropSurvey *restrict s)
{
    static const Cells COLUMN[COLUMNS] = {LEFT_COLUMN,      LEFT_COLUMN << 1, LEFT_COLUMN << 2,
                                          LEFT_COLUMN << 3, LEFT_COLUMN << 4, LEFT_COLUMN << 5,
                                          LEFT_COLUMN << 6, LEFT_COLUMN << 7};
    DropPosition from = *parent;
    Cells forced = 0;
    for (int i = 0; i < COLUMNS; i++) {
        Cells move = from.moves & COLUMN[i];
        DropPosition p = after(from, move);
        p.moves = move ? p.moves : 0;
        put(s, i, p);
        s->turned[i] = -1;
        s->promise[i] = 16 * size(p.waiter_threats) + (i < 4 ? i : 7 - i);
        forced |= only(p.moves);
    }
    while (forced) {
        forced = 0;
        for (int i = 0; i < COLUMNS; i++) {
            DropPosition p = get(s, i);
            Cells move = only(p.moves);
            DropPosition q = after(p, move);
            Cells go = move ? ~UINT64_C(0) : 0;
            p.mover ^= (p.mover ^ q.mover) & go;
            p.waiter ^= (p.waiter ^ q.waiter) & go;
            p.empty = q.empty;
            p.mover_threats ^= (p.mover_threats ^ q.mover_threats) & go;
            p.waiter_threats ^= (p.waiter_threats ^ q.waiter_threats) & go;
            p.moves ^= (p.moves ^ q.moves) & go;
            put(s, i, p);
            s->turned[i] ^= (int64_t)go;
            forced |= only(p.moves);
        }
    }
    for (int i = 0; i < COLUMNS; i++) {
        DropPosition p = get(s, i);
        int64_t left = size(p.empty);
        Cells mover_live = live_cells(p.mover | p.empty),
              waiter_live = live_cells(p.waiter | p.empty);
        int64_t lower = waiter_live ? least(0, 3 - left) : 0;
        int64_t upper = mover_live ? most(0, left - 2) : 0;
        lower = p.moves ? lower : least(0, 1 - left);
        upper = p.moves ? upper : lower;
        s->lower[i] = s->turned[i] ? -upper : lower;
        s->upper[i] = s->turned[i] ? -lower : upper;
        s->plain[i] = mover_live | p.empty;
        s->mixed[i] = bits_mix((waiter_live | p.empty) + bits_mix(mover_live | p.empty));
    }
}

static void survey_portable(const DropPosition *parent, DropSurvey *restrict survey)
{
    survey_all(parent, survey);
}

#ifdef __x86_64__
__attribute__((target("avx512f,avx512dq,avx512vpopcntdq"))) static void
survey_avx512(const DropPosition *parent, DropSurvey *restrict survey)
{
    survey_all(parent, survey);
}
#endif

DropSurveyor *drop_surveyor(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vpopcntdq"))
        return survey_avx512;
#endif
    return survey_portable;
}

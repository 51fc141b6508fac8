#include "render/motion.h"

enum { FRAME = 20 };

void motion_start(Motion *motion, Millis now)
{
    motion->step = 0;
    motion->progress = 0;
    motion->step_began = now;
}

void motion_finish(Motion *motion)
{
    motion->step = motion->trace.count;
}

Millis motion_advance(Motion *motion, Beat beat, Speed speed, Millis now)
{
    if (speed == SPEED_OFF || !beat)
        motion_finish(motion);
    for (; beat && motion_running(motion); motion->step++) {
        Millis length = beat(&motion->before, &motion->trace, motion->step, speed);
        Millis elapsed = now - motion->step_began;
        if (elapsed < length) {
            motion->progress = (int)(elapsed * PROGRESS_DONE / length);
            return sooner(now + FRAME, motion->step_began + length);
        }
        motion->step_began += length;
    }
    return NEVER;
}

Millis speed_scale(Speed speed, Millis normal)
{
    static const int PERCENT[SPEEDS] = {0, 40, 100, 250};
    return normal * PERCENT[speed] / 100;
}

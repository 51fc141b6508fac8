#include "ui/ui.h"

#include "app.h"

void ui_run(Host *host, const Settings *settings)
{
    App app;
    app_open(&app, host, settings);
    for (Event event = {.kind = EVENT_NONE}; app_step(&app, term_display(), event, clock_now());
         event = term_wait(app.wake)) {
        term_show(&app.canvas);
        if (app.ringing)
            term_bell();
    }
    app_close(&app);
}

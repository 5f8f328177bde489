/* The two ways to show a run: events for programs, and a scene for people. */
#ifndef MM_QUEST_VIEW_H
#define MM_QUEST_VIEW_H

#include "cli/display.h"
#include "quest/run.h"

struct run_view {
    /* An enemy has entered. */
    void (*enemy)(const struct display *display, const struct run *run);
    /* An action was played. After a win, the beaten enemy is still the run's. */
    void (*exchange)(const struct display *display, const struct run *run,
                     const struct exchange *exchange);
    void (*over)(const struct display *display, const struct run *run);
};

extern const struct run_view event_view, scene_view;

#endif

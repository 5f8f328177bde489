/* The two ways to tell a run: events for programs, and a scene for people. */
#ifndef QUEST_VIEW_H
#define QUEST_VIEW_H

#include "look.h"
#include "quest/run.h"

struct view {
    /* An enemy has entered. */
    void (*enemy)(const struct look *look, const struct run *run);
    /* An action was played. After a win, the beaten enemy is still the run's. */
    void (*exchange)(const struct look *look, const struct run *run,
                     const struct exchange *exchange);
    void (*over)(const struct look *look, const struct run *run);
};

extern const struct view event_view, scene_view;

#endif

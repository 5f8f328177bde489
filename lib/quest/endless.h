/* An endless run: the roster's enemies, ever stronger, until the hero falls. */
#ifndef QUEST_ENDLESS_H
#define QUEST_ENDLESS_H

#include "quest/run.h"

/* Opens the first fight. The roster must have an enemy, and outlive the run. */
void endless_start(struct run *run, const struct character *hero, const struct roster *roster,
                   struct random random);

#endif

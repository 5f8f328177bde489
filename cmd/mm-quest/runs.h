/* The two kinds of run. One that could not be saved is played on, and then gives STATUS_ERROR. */
#ifndef MM_QUEST_RUNS_H
#define MM_QUEST_RUNS_H

#include "events.h"
#include "quest.h"

enum status play_endless(struct quest *quest, struct teller *teller, const struct roster *roster,
                         const struct character *hero);
enum status play_campaign(struct quest *quest, struct teller *teller, const struct character *hero);

#endif

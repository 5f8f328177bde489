/* The two ways to write a run: as event lines for programs, and as sentences for people. */
#ifndef MM_QUEST_WRITER_H
#define MM_QUEST_WRITER_H

#include "quest/campaign.h"
#include "quest/rewards.h"

struct run_writer {
    void (*fight)(const struct run *run); /* as it stands, when it opens or goes on from a save */
    void (*ask_move)(const struct run *run);
    void (*move)(const struct run *run, const struct exchange *exchange);
    void (*ask_reward)(const struct run *run);
    void (*end)(const struct run *run, bool saved);
};

extern const struct run_writer event_writer, sentence_writer;

#endif

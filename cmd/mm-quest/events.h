/* Tells a run: as one event a line or, on a terminal, as a sentence for each. */
#ifndef MM_QUEST_EVENTS_H
#define MM_QUEST_EVENTS_H

#include "quest/run_report.h"

struct teller {
    bool in_sentences;
    struct run_report report;
};

PRINTF_LIKE(2, 3) void tell(struct teller *teller, const char *format, ...);

void tell_clues(struct teller *teller, const struct rules *rules, struct clues clues,
                struct code secret);

/* How a fight stands after an exchange. */
struct aftermath {
    const struct rules *rules;
    struct code secret;
    bool tells_secret; /* once the fight is over */
    int life, enemy_life, attacks_to_special, beaten;
};

void tell_exchange(struct teller *teller, const struct exchange *exchange, struct aftermath after);

#endif

/* What the text of a step has said so far, so that its sentences need not say it again, and
 * the parts that those sentences share. */
#ifndef DEDUCE_SPEAKER_H
#define DEDUCE_SPEAKER_H

#include "deduce/phrases.h"

struct speaker {
    struct prose *prose;
    const struct rules *rules;
    const struct turn *turns;
    const struct code_notes *notes; /* before the step */
    const struct bound_source *bound_sources;
    const char *black, *white;    /* other words, if colours have these names */
    struct fact_list said;        /* facts that need no reminder */
    const struct inference *last; /* what the last sentence was about, or NULL */
    bool one_row;                 /* the step has no other row */
    bool scored;                  /* that row's score has been said */
};

bool speaker_said(const struct speaker *speaker, struct fact fact);
bool speaker_said_all(const struct speaker *speaker, const struct fact_list *facts);

/* Whether the last sentence used the same rule on the same row. */
bool speaker_continues(const struct speaker *speaker, const struct inference *inference);

/* A row's blacks, or its matches. */
int speaker_total(const struct speaker *speaker, int row, enum count_kind kind);

/* "two blacks", "no white", "one match". */
void say_amount(struct speaker *speaker, int amount, const char *noun);
void say_count(struct speaker *speaker, int amount, enum count_kind kind);

/* "Row 2 has one black and one white. ", if that would open a step of one row. */
void say_score(struct speaker *speaker, int row);

/* "row 2", or "the row" once its score has been said. */
void say_row(struct speaker *speaker, int row);

/* "row 2's two whites", or "the whites" once its score has been said. */
void say_share(struct speaker *speaker, int row, int amount, const char *noun);

/* The first word or two of that. */
void say_owner(struct speaker *speaker, int row);

/* Says facts that an inference rests on, even if they need no reminder. */
void say_grounds(struct speaker *speaker, const struct fact_list *facts);

/* Says those of the facts that need a reminder, and then a text. False if none does. */
bool say_reminder(struct speaker *speaker, const struct fact_list *facts, const char *after);

/* ", so 3 is out". */
void say_results(struct speaker *speaker, const struct inference *inference);

/* "the 3 and two 4s": the pegs that some facts put in the code. Returns how many. */
int say_found_pegs(struct speaker *speaker, const struct fact_list *facts);

/* "6 is in, which accounts for the white", or "the 6 accounts for the white" if that is fresh. */
void say_accounting(struct speaker *speaker, const struct fact_list *facts, int row, int total,
                    const char *noun);

/* "the row gets its two whites only if 5 is first", or else that it cannot get them. */
void say_only_way(struct speaker *speaker, const struct inference *inference, int total,
                  const char *noun);

/* "row 2 would get two blacks, not one", for a clash with a count. */
void say_wrong_count(struct speaker *speaker, const struct inference *inference);

#endif

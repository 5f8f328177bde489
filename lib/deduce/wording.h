/* Puts an argument into sentences. */
#ifndef DEDUCE_WORDING_H
#define DEDUCE_WORDING_H

#include "deduce/argument.h"
#include "deduce/phrases.h"

void say_argument(struct prose *prose, const struct turn *turns, const struct step *step,
                  const struct argument *argument);

/* "1234 and 1243". */
void say_codes(struct prose *prose, const struct code *codes, int count);

/* The rest is for the files that hold the sentences. */

struct speaker {
    struct prose *prose;
    const struct rules *rules;
    const struct turn *turns;
    const char *black, *white; /* other words, if colours have these names */
    struct fact_list recent;   /* facts that need no reminder */
    int row;                   /* the one whose score was said last, or -1 */
};

/* "two blacks", "no white", "one match". */
void say_amount(struct speaker *speaker, int amount, const char *noun);
void say_count(struct speaker *speaker, int amount, enum count_kind kind);

/* The premises of an inference, without the one that its result clashes with. */
struct fact_list inference_grounds(const struct inference *inference);

bool speaker_said(const struct speaker *speaker, struct fact fact);

/* Says those of the facts that need a reminder, and then a text. False if none does. */
bool say_reminder(struct speaker *speaker, const struct fact_list *facts, const char *after);

/* Says an inference that uses a row. */
void say_row_inference(struct speaker *speaker, const struct inference *inference);

#endif

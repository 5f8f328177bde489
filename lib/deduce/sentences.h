/* Puts an argument into sentences, by filling in the fields of its phrases. The writer remembers
 * what the text of a step has said, so that its sentences need not say it again. */
#ifndef DEDUCE_SENTENCES_H
#define DEDUCE_SENTENCES_H

#include "deduce/argument.h"
#include "deduce/phrases.h"

/* Each sentence ends in ". ". `sources` has one for each colour. */
void say_argument(struct prose *prose, const struct turn *turns, const struct bound_source *sources,
                  const struct step *step, const struct argument *argument);

/* The rest is shared by sentences.c and wording.c. */

struct sentence_writer {
    struct prose *prose;
    const struct turn *turns;
    const struct bound_source *sources;
    const struct inference *inference; /* being worded */
    struct fact_list said;             /* facts that need no reminder */
    bool one_row;                      /* the step has no other row */
    bool named, scored;                /* that row's number, and its score, have been said */
};

/* `last` was worded just before, or is NULL. The same words are not used twice in a row. */
void say_inference(struct sentence_writer *writer, const struct inference *inference,
                   const struct inference *last);

/* Says only the phrases from the `first` on. */
void say_phrases(struct sentence_writer *writer, const struct inference *inference, int first);

/* Says those of the facts that need a reminder and then `after`, or else `instead`. */
void say_reminder(struct sentence_writer *writer, const struct fact_list *facts, const char *after,
                  const char *instead);

/* The fields {row} and {score}. */
void say_row(struct sentence_writer *writer, int row);
void say_score(struct sentence_writer *writer, int row);

#endif

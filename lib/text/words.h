/* The words that people use in headings, in labels and in scores. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "text/text.h"

/* In a heading of several words, the one that is latest here decides. */
enum meaning {
    MEANS_UNKNOWN,
    MEANS_NOTHING, /* as "and" or "pegs", which add nothing to the words beside them */
    MEANS_PEG,     /* not a word, but a heading such as "Peg 1" */
    MEANS_SECRET,
    MEANS_GUESS,
    MEANS_SCORE,
    MEANS_ROW, /* the number of a row */
    MEANS_GAME,
    MEANS_BLACK,
    MEANS_WHITE,
    MEANS_EITHER, /* B, which is black in 1B2W but white in 1A2B */
};

/* In any case, and singular or plural. */
enum meaning word_meaning(struct text word);

#endif

/* A sentence or two for each reason. The rules of infer_NAME.c are worded in wording_NAME.c. */
#ifndef DEDUCE_SENTENCES_H
#define DEDUCE_SENTENCES_H

#include "deduce/speaker.h"

/* Leaves its last sentence open. */
typedef void say_reason(struct speaker *speaker, const struct inference *inference);

say_reason say_placed, say_used_up, say_last_color, say_no_color, say_last_place, say_few_places,
    say_full, say_filler;
say_reason say_accounted, say_needed, say_too_high, say_too_low, say_count_clash, say_last_match,
    say_unmatched, say_marks;
say_reason say_sure_blacks, say_few_blacks, say_black_gap;
say_reason say_no_white, say_whites_needed;
say_reason say_room, say_covered, say_difference;

#endif

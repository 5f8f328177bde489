/* English for numbers, colours, lists and facts. */
#ifndef DEDUCE_PHRASES_H
#define DEDUCE_PHRASES_H

#include "deduce/inference.h"

enum { MAX_PROSE = 4096 };

/* Text that grows. The first letter of each sentence is made a capital. */
struct prose {
    const struct rules *rules;
    size_t length;
    char text[MAX_PROSE];
};

PRINTF_LIKE(2, 3) void say(struct prose *prose, const char *format, ...);

/* Ends a sentence, if one is open. */
void say_stop(struct prose *prose);

/* Reopens the sentence that was just ended, and adds to it. */
void say_more(struct prose *prose, const char *text);

/* What goes before item `index` of `count`: nothing, a comma, or a word such as "and". */
void say_separator(struct prose *prose, int index, int count, const char *last);

/* Words for 0 to 20, with "no" for 0; for how often; and for a peg, counted from 0. */
const char *number_word(int number);
const char *times_word(int times);
const char *place_word(int peg);

/* "s" or "es". */
const char *plural_ending(const char *noun);

void say_color(struct prose *prose, int color);
void say_plurals(struct prose *prose, color_mask colors, const char *last);
void say_colors(struct prose *prose, color_mask colors, const char *last);
void say_places(struct prose *prose, unsigned pegs, const char *last);

/* "the 3" or "two 3s", with the given word for one. */
void say_pegs(struct prose *prose, const char *one, int count, int color);

/* "row 2", or "rows 1, 2 and 4". */
void say_rows(struct prose *prose, const struct turn_list *rows);

/* "3 is first, and 5 and 6 are out". Leaves out a fact that another implies. */
void say_facts(struct prose *prose, const struct fact_list *facts);

/* An upper bound on a colour that a step noted without saying so. */
struct bound_source {
    int most;
    struct turn_list rows;
};

/* The same for facts from earlier steps. `sources` has one for each colour, or is NULL. */
void say_known_facts(struct prose *prose, const struct fact_list *facts,
                     const struct bound_source *sources);

#endif

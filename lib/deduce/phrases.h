/* English for numbers, colours, lists, facts and arguments. */
#ifndef DEDUCE_PHRASES_H
#define DEDUCE_PHRASES_H

#include "deduce/argument.h"

enum { MAX_PROSE = 4096 };

/* Text that grows. The first letter of each sentence is made a capital. */
struct prose {
    const struct rules *rules;
    bool several; /* the last number or list was more than one, so a verb is in the plural */
    size_t length;
    char text[MAX_PROSE];
};

PRINTF_LIKE(2, 3) void say(struct prose *prose, const char *format, ...);

/* What goes before item `index` of `count`: nothing, a comma, or a word such as "and". */
void say_separator(struct prose *prose, int index, int count, const char *last);

/* Words for 0 to 20, with "no" for 0; and for how often. */
const char *number_word(int number);
struct string times_word(int times);

/* These two are in the plural if `several`. */
void say_noun(struct prose *prose, const char *noun, bool several);
void say_color(struct prose *prose, int color, bool several);

/* Lists, with `last` before the last item. */
void say_colors(struct prose *prose, color_mask colors, const char *last);
void say_places(struct prose *prose, unsigned pegs, const char *last);

/* "rows 1, 2 and 4"; "1234 and 1243". */
void say_rows(struct prose *prose, const struct turn_list *rows);
void say_codes(struct prose *prose, const struct few_codes *codes);

/* "the 3, two 4s and an extra 5": those terms of a count that have one of the colours. */
void say_terms(struct prose *prose, const struct fact_list *terms, color_mask colors);

/* An upper bound on a colour that a step noted without saying so. */
struct bound_source {
    int most;
    struct turn_list rows;
};

/* "3 is first, and 5 and 6 are out". Leaves out a fact that another implies. `sources` has one for
 * each colour, or is NULL. */
void say_facts(struct prose *prose, const struct fact_list *facts,
               const struct bound_source *sources);

/* In sentences.c: fills in the fields of an argument's phrases. Each sentence ends in ". ". */
void say_argument(struct prose *prose, const struct turn *turns, const struct bound_source *sources,
                  const struct step *step, const struct argument *argument);

#endif

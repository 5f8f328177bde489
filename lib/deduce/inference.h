/* The kinds of reasoning that a person does in one go.
 *
 * A counted score says two things about the secret. Its blacks say how many pegs of the guess are
 * in their places. Its matches, which are blacks and whites together, say how many of "a 1",
 * "a second 1", "a 2" and so on it has. Each is a count of true facts among known terms. */
#ifndef DEDUCE_INFERENCE_H
#define DEDUCE_INFERENCE_H

#include "deduce/steps.h"

enum reason {
    /* From one count. */
    REASON_ACCOUNTED, /* known terms make up the count, so the others are false */
    REASON_NEEDED,    /* only enough terms are left, so all of those are true */
    REASON_TOO_HIGH,  /* so many pegs of one colour would score too much */
    REASON_TOO_LOW,   /* without this colour, too few terms are left */
    REASON_EXCESS,    /* a clash: `amount` terms are true */
    REASON_SHORTFALL, /* a clash: only `amount` terms are left */

    /* From the blacks, a colour at a time. */
    REASON_SURE_BLACKS, /* `colors` give `amount` blacks wherever they go */
    REASON_FEW_BLACKS,  /* a colour has too few pegs for all its places, so `amount` are left */
    REASON_BLACK_GAP,   /* the row has `amount` pegs of a colour, and more or fewer blacks */

    /* From the matches and the places. */
    REASON_LAST_MATCH, /* whichever of `colors` the one of `pegs` has, that is the last match */
    REASON_UNMATCHED,  /* the row's colours can fill only `amount` places */

    /* From the whites. */
    REASON_NO_WHITE,      /* the one of `colors` gives no white, so it is in its place or nowhere */
    REASON_EXTRA_WHITES,  /* a clash: `amount` pegs are whites */
    REASON_WHITES_NEEDED, /* only `amount` pegs can be whites; `colors` are short of other places */

    /* From one row or two. */
    REASON_ROOM,       /* the matches leave room for only `amount` other pegs */
    REASON_COVERED,    /* the blacks of two rows take all the `pegs` where they can be */
    REASON_DIFFERENCE, /* the counts of two rows differ by the terms that they do not share */

    REASON_MARK, /* `amount` is the mark */

    /* From the notes alone. */
    REASON_PLACED,  /* fixed pegs count towards their colour */
    REASON_USED_UP, /* every peg of a colour has its place */
    REASON_LAST_COLOR,
    REASON_NO_COLOR, /* a clash, at the one of `pegs` */
    REASON_LAST_PLACE,
    REASON_FEW_PLACES,
    REASON_FULL,   /* the colours that are in leave room for only `amount` more pegs */
    REASON_FILLER, /* the other colours fill only `amount` places */

    /* Made by argument.c. */
    REASON_SUPPOSE,
    REASON_REFUTED, /* the supposition led to a clash */
    REASON_CASES,   /* a clash, found by trying each code: see struct cases */
    REASON_REST,    /* what else the turns show, where more suppositions would be tedious */
};

enum count_kind { COUNT_MATCHES, COUNT_BLACKS };

enum { MAX_LISTED_FACTS = 64 };

struct fact_list {
    int count;
    struct fact at[MAX_LISTED_FACTS];
};

/* Does nothing if the list is full, or has the fact. */
void fact_list_add(struct fact_list *list, struct fact fact);
void fact_list_add_all(struct fact_list *list, const struct fact_list *facts);

/* The colours that the facts are about, and the pegs of those that are about pegs. */
color_mask fact_list_colors(const struct fact_list *list);
unsigned fact_list_pegs(const struct fact_list *list);

/* For every code that fits the rows and the premises, the results hold. For a clash there is no
 * such code; if it has a result, then the last premise is its opposite. */
struct inference {
    enum reason reason;
    enum count_kind counted;
    int row_count;
    int rows[2];
    int amount; /* for these three, see the reason */
    color_mask colors;
    unsigned pegs;
    bool clash;
    bool supposed; /* it holds only under a supposition */
    bool repeated; /* that supposition fails just as the one before it did */
    struct fact_list premises;
    struct fact_list results;
};

/* The premises, without the one that the result clashes with. */
struct fact_list inference_grounds(const struct inference *inference);

/* Notes that hold those alone. */
struct code_notes inference_notes(const struct rules *rules, const struct inference *inference);

struct count_terms {
    int total; /* how many are true */
    struct fact at[MAX_PEGS];
};

/* There is a term for each peg. */
struct count_terms count_terms(const struct rules *rules, const struct turn *turn,
                               enum count_kind kind);

/* The colours of a guess, a bit for each peg that has one of them, and how many do. */
color_mask colors_guessed(const struct rules *rules, const struct turn *turn);
unsigned pegs_guessed(const struct rules *rules, const struct turn *turn, int color);
int times_guessed(const struct rules *rules, const struct turn *turn, int color);

bool count_has_term(const struct rules *rules, const struct count_terms *terms, struct fact term);

struct inferring {
    const struct rules *rules;
    const struct turn *turns;
    const struct code_notes *notes;
    const struct inference *avoided; /* if not NULL, its rule is not used on its row */
    struct inference *found;
};

/* Finds the simplest inference from the notes and these turns that adds to the notes, or that is
 * a clash. False if there is none, although the turns may still tell something. */
bool infer(const struct inferring *from, const struct turn_list *turns);

/* The rest is for the files that hold the rules. Each rule returns whether it found something. */

/* Empties the inference. A row that is not used is -1. */
void inference_start(const struct inferring *from, enum reason reason, int row, int other_row);

/* Adds a premise. */
void inference_cite(const struct inferring *from, struct fact fact);

/* Adds a result, unless the notes have it. One that they deny makes the inference a clash. */
void inference_conclude(const struct inferring *from, struct fact fact);

/* Whether there is a result or a clash. */
bool inference_finish(const struct inferring *from);

bool infer_from_count(const struct inferring *from, int row, enum count_kind kind);
bool infer_from_repeats(const struct inferring *from, int row);
bool infer_from_sure_blacks(const struct inferring *from, int row);
bool infer_from_few_blacks(const struct inferring *from, int row);
bool infer_from_black_gap(const struct inferring *from, int row);
bool infer_from_whites(const struct inferring *from, int row);
bool infer_from_few_whites(const struct inferring *from, int row);
bool infer_from_last_match(const struct inferring *from, int row);
bool infer_from_unmatched(const struct inferring *from, int row);
bool infer_from_marks(const struct inferring *from, int row);
bool infer_from_room(const struct inferring *from, int row, int other_row);
bool infer_from_cover(const struct inferring *from, int row, int other_row);
bool infer_from_difference(const struct inferring *from, int row, int other_row,
                           enum count_kind kind);
bool infer_from_fixed_pegs(const struct inferring *from);
bool infer_from_places(const struct inferring *from);
bool infer_from_length(const struct inferring *from);

#endif

/* The kinds of reasoning that a person does in one go. Each rule also words what it finds.
 *
 * A counted score says two things about the secret. Its blacks say how many pegs of the guess are
 * in their places. Its matches, which are blacks and whites together, say how many of "a 1",
 * "a second 1", "a 2" and so on it has. Each is a count of true facts among known terms. */
#ifndef DEDUCE_INFERENCE_H
#define DEDUCE_INFERENCE_H

#include "deduce/steps.h"

enum reason {
    /* infer_row.c */
    REASON_ACCOUNTED,
    REASON_NEEDED,
    REASON_EXCESS,
    REASON_SHORTFALL,
    REASON_TOO_HIGH,
    REASON_TOO_LOW,
    REASON_LAST_MATCH,
    REASON_UNMATCHED,
    REASON_MARK,
    /* infer_blacks.c */
    REASON_SURE_BLACKS,
    REASON_FEW_BLACKS,
    REASON_BLACK_GAP,
    /* infer_whites.c */
    REASON_NO_WHITE,
    REASON_EXTRA_WHITES,
    REASON_WHITES_NEEDED,
    /* infer_pair.c */
    REASON_ROOM,
    REASON_COVERED,
    REASON_DIFFERENCE,
    /* infer_notes.c */
    REASON_PLACED,
    REASON_USED_UP,
    REASON_LAST_COLOR,
    REASON_NO_COLOR,
    REASON_LAST_PLACE,
    REASON_FEW_PLACES,
    REASON_FULL,
    REASON_FILLER,
    /* argument.c */
    REASON_SUPPOSE,
    REASON_REFUTED, /* the supposition led to a clash */
    REASON_CASES,   /* a clash, found by trying each code */
    REASON_REST,    /* what else the turns show, where more suppositions would be tedious */
};

enum count_kind { COUNT_MATCHES, COUNT_BLACKS };

/* A part of a sentence. sentences.c lists the {fields} that its text may have. */
struct phrase {
    const char *text;
    int number;
};

enum { MAX_PHRASES = 6 };

/* For every code that fits the rows and the premises, the results hold. For a clash there is no
 * such code; if it has a result, then the last premise is its opposite. */
struct inference {
    enum reason reason;
    enum count_kind counted;
    int row_count;
    int rows[2];
    bool clash;
    bool supposed; /* it holds only under a supposition */
    bool repeated; /* that supposition fails just as the one before it did */
    struct fact_list premises;
    struct fact_list results;

    /* Its sentence, and what that names. With no phrase, it goes without saying. */
    int phrase_count;
    struct phrase phrases[MAX_PHRASES];
    const char *noun; /* what the rows count: "black", "white" or "match" */
    color_mask colors;
    unsigned pegs;
    struct fact_list recalled; /* the premises that the reader is reminded of */
    struct fact_list terms, other_terms;
};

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

/* The rest is for the files that hold the rules. */

struct count_terms {
    int total;                /* how many are true */
    struct fact at[MAX_PEGS]; /* one for each peg */
};

struct count_terms count_terms(const struct inferring *from, int row, enum count_kind kind);

/* The colours of a row, and a bit for each of its pegs that has one colour. */
color_mask colors_guessed(const struct inferring *from, int row);
unsigned pegs_guessed(const struct inferring *from, int row, int color);

/* Empties the inference, and returns it. A row that is not used is -1. */
struct inference *inference_start(const struct inferring *from, enum reason reason,
                                  enum count_kind counted, int row, int other_row);

typedef void inference_adder(const struct inferring *from, struct fact fact);

/* The first adds a premise, and the second one that the reader is reminded of. The third adds a
 * result, unless the notes have it; one that they deny makes the inference a clash. */
inference_adder inference_cite, inference_recall, inference_conclude;

/* Adds a fact about the colour for each of the pegs. */
void inference_add_pegs(const struct inferring *from, inference_adder *add, enum fact_kind kind,
                        int color, unsigned pegs);

void inference_say(const struct inferring *from, const char *text, int number);

/* These two end a sentence. The first is for a row that can get `most` of the `total` that it
 * has, and the second for pegs that leave `room` for others. Too little is a clash. */
void inference_say_count(const struct inferring *from, int most, int total);
void inference_say_room(const struct inferring *from, int room);

/* Whether there is a result or a clash. Each rule below returns this. */
bool inference_finish(const struct inferring *from);

typedef bool row_rule(const struct inferring *from, int row);

row_rule infer_from_repeats, infer_from_last_match, infer_from_unmatched, infer_from_marks,
    infer_from_sure_blacks, infer_from_few_blacks, infer_from_black_gap, infer_from_whites,
    infer_from_few_whites;
bool infer_from_count(const struct inferring *from, int row, enum count_kind kind);
bool infer_from_room(const struct inferring *from, int row, int other_row);
bool infer_from_cover(const struct inferring *from, int row, int other_row);
bool infer_from_difference(const struct inferring *from, int row, int other_row,
                           enum count_kind kind);
bool infer_from_fixed_pegs(const struct inferring *from);
bool infer_from_places(const struct inferring *from);
bool infer_from_length(const struct inferring *from);

#endif

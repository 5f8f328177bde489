/* Codes, scores and turns as people type them. mastermind(5) lists the forms. */
#ifndef TEXT_NOTATION_H
#define TEXT_NOTATION_H

#include "base/problem.h"
#include "game/game.h"
#include "game/unroll.h"
#include "text/fields.h"

/* What a word means in a heading, a label or a score. In a heading of several words, the one that
 * is latest here decides. */
enum meaning {
    MEANS_UNKNOWN,
    MEANS_NOTHING, /* as "and" or "pegs", which add nothing to the words beside them */
    MEANS_NUMBER,  /* of whatever the other words mean */
    MEANS_PEG,     /* not a word, but a heading such as "Peg 1" */
    MEANS_PLAYER,
    MEANS_GAME,
    MEANS_SECRET,
    MEANS_GUESS,
    MEANS_SCORE,
    MEANS_ROW, /* the number of a row */
    MEANS_BLACK,
    MEANS_WHITE,
    MEANS_EITHER, /* B, which is black in 1B2W but white in 1A2B */
};

/* In any case, and singular or plural. */
enum meaning word_meaning(struct text word);

/* Words that follow a quoted text, and say why one of its characters can be no symbol; or NULL. */
const char *symbols_flaw(struct text text);

/* The colour that a symbol or a name stands for, in any case, or -1. */
int color_from_text(const struct rules *rules, struct text text);
bool same_symbols_in_any_case(const struct rules *given, const struct rules *rules);

/* What the lists must allow a code as. For a guess that was played already, as in a turn or a book,
 * see rules_allow_unlisted(). */
enum code_use { AS_GUESS, AS_PLAYED, AS_SECRET };

/* Each of these reads all of its fields, or says why not. */
bool code_from_fields(const struct rules *rules, struct fields fields, enum code_use use,
                      struct code *code, struct problem *problem);
bool score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                       struct problem *problem);
bool turn_from_fields(const struct rules *rules, struct fields fields, struct turn *turn,
                      struct problem *problem);

static inline bool fields_are_score(const struct rules *rules, struct fields fields)
{
    return score_from_fields(rules, fields, &(struct score){0}, IGNORED_PROBLEM);
}

/* For a score with no guess before it, which could be mistaken for one. */
bool lone_score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                            struct problem *problem);

/* How many of the leading fields are meant as a code, which may be the wrong number of pegs. */
size_t code_width(const struct rules *rules, struct fields fields);

/* Whether a word of ASCII, such as a keyword, has the letters and the length of a code. */
bool spells_code(const struct rules *rules, struct text word);

/* A whole text, such as an operand, as a guess. */
bool code_from_text(const struct rules *rules, struct text text, struct code *code,
                    struct problem *problem);

/* The pegs in a code, whatever the rules' own pegs and colours are; 0 if it is no code. */
size_t code_length(const struct rules *rules, struct fields fields);

/* The symbols of 1 1 2 2 or 1-1-2-2 with nothing between them, in the buffer if need be. */
enum { JOINED_BYTES = MAX_FIELDS * sizeof(struct utf8) };
struct text pegs_join(const struct rules *rules, struct fields fields, char buffer[JOINED_BYTES]);

/* Refuses a guess that hard mode forbids, and says which row does, and why. */
bool code_check_hard(struct position position, struct code guess, struct problem *problem);

/* Where no code fits: names the guesses that do, and --unlisted. Empty if there are none. */
struct string unlisted_cause(struct position position);

/* Whether the field is a dash, which may stand before a score or be one. */
bool is_dash(struct text field);

/* Whether some guess can get these blacks and whites. */
static inline bool counts_are_possible(int pegs, int black, int white)
{
    return black + white <= pegs && (black != pegs - 1 || white != 1);
}

/* The fast path for codes as the tools write them, with an ASCII symbol for each peg. It does not
 * look at the lists. */
static inline bool code_from_symbols(const struct rules *rules, const char *bytes,
                                     struct code *code)
{
    int any_negative = -rules->named;
    *code = (struct code){{0}};
    const int pegs = rules->pegs;
    UNROLL
    for (int peg = 0; peg < MAX_PEGS; peg++) {
        if (peg == pegs)
            break;
        const int color = rules->byte_colors[(unsigned char)bytes[peg]] - 1;
        any_negative |= color;
        code->peg[peg] = (uint8_t)color;
    }
    return any_negative >= 0 && (!rules->unique || code_repeated_color(rules->pegs, *code) < 0);
}

#endif

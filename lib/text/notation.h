/* Codes, scores and turns as people type them. mastermind(5) lists the forms. */
#ifndef TEXT_NOTATION_H
#define TEXT_NOTATION_H

#include "base/problem.h"
#include "game/game.h"
#include "text/fields.h"

/* Each of these reads all of its fields, or says why not. */
bool code_from_fields(const struct rules *rules, struct fields fields, struct code *code,
                      struct problem *problem);
bool score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                       struct problem *problem);
bool turn_from_fields(const struct rules *rules, struct fields fields, struct turn *turn,
                      struct problem *problem);

/* For a score with no guess before it, which could be mistaken for one. */
bool lone_score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                            struct problem *problem);

/* How many of the leading fields are meant as a code: one, or one for each peg. */
size_t code_width(const struct rules *rules, struct fields fields);

/* A whole text, such as an operand, as a code. */
bool code_from_text(const struct rules *rules, struct text text, struct code *code,
                    struct problem *problem);

/* The pegs in a code written under unknown rules. */
size_t code_length(struct text text);

/* Refuses a score that no guess can get with this many pegs. */
bool score_check(int pegs, int black, int white, struct problem *problem);

#endif

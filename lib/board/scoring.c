#include "board/scoring.h"

#include "text/notation.h"

struct scoring scoring_of(struct score score)
{
    return (struct scoring){.count = {score_blacks(score), score_whites(score)}, .given = true};
}

static bool refuse_with_how(struct problem *problem)
{
    return refuse(problem, "A score is two digits, the blacks and then the whites: 0 0 for none.");
}

bool scoring_score(const struct scoring *scoring, int pegs, struct score *score,
                   struct problem *problem)
{
    const int black = scoring->count[FIELD_BLACK], white = scoring->count[FIELD_WHITE];
    *score = score_of(black, white);
    return scoring->given ? score_check(pegs, black, white, problem) : refuse_with_how(problem);
}

static void give(struct scoring *scoring, enum scoring_field field, int count)
{
    scoring->count[field] = count;
    scoring->field = field + 1;
    scoring->given = true;
}

/* "10 0" and "0 10" have three digits, so on ten pegs a third, 0, turns the 1 into ten. */
static bool spells_ten(const struct scoring *scoring, int pegs, int digit)
{
    return pegs == MAX_PEGS && scoring->field == FIELD_DONE && digit == 0 &&
           scoring->count[FIELD_BLACK] + scoring->count[FIELD_WHITE] == 1;
}

static bool type(struct scoring *scoring, int pegs, int byte, struct problem *problem)
{
    if (!ascii_is_digit((char)byte))
        return strchr(" ,/()", byte) || refuse_with_how(problem);
    const int digit = byte - '0';
    if (digit > pegs)
        return refuse(problem, "A row has only %d peg%s to score.", pegs, plural(pegs));
    if (spells_ten(scoring, pegs, digit)) {
        scoring->count[FIELD_BLACK] *= MAX_PEGS;
        scoring->count[FIELD_WHITE] *= MAX_PEGS;
        return true;
    }
    if (scoring->field != FIELD_WHITE)
        *scoring = (struct scoring){0};
    give(scoring, scoring->field, digit);
    return true;
}

static void cycle(struct scoring *scoring, int pegs, int step)
{
    if (scoring->field == FIELD_DONE)
        scoring->field = FIELD_WHITE;
    int *count = &scoring->count[scoring->field];
    *count = (*count + step + pegs + 1) % (pegs + 1);
    scoring->given = true;
}

static void erase(struct scoring *scoring)
{
    if (scoring->field == FIELD_DONE)
        *scoring = (struct scoring){{scoring->count[FIELD_BLACK], 0}, FIELD_WHITE, true};
    else
        *scoring = (struct scoring){0};
}

bool scoring_key(struct scoring *scoring, int pegs, struct key key, struct problem *problem)
{
    switch (key.action) {
    case DO_TYPE:
        return type(scoring, pegs, key.value, problem);
    case DO_BLACKS:
    case DO_WHITES:
        give(scoring, key.action == DO_BLACKS ? FIELD_BLACK : FIELD_WHITE, key.value);
        break;
    case DO_UP:
    case DO_DOWN:
        scoring->field = key.action == DO_UP ? FIELD_BLACK : FIELD_WHITE;
        break;
    case DO_LEFT:
    case DO_RIGHT:
        cycle(scoring, pegs, key.action == DO_RIGHT ? +1 : -1);
        break;
    case DO_ERASE:
        erase(scoring);
        break;
    default:
        break;
    }
    return true;
}

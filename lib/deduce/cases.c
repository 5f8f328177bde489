#include "deduce/cases.h"

#include "base/minmax.h"

struct few_codes few_codes_of(const struct code_sets *sets, const uint64_t *set)
{
    struct few_codes codes = {.count = set_count(sets, set)};
    for (uint32_t i = 0, rank = 0; i < MAX_NAMED_CODES && set_next(sets, set, &rank); rank++)
        codes.at[i++] = code_at(sets->rules, rank);
    return codes;
}

struct turn_list cases_clashing_turns(const struct deduction *deduction, const uint64_t *set,
                                      struct turn_list turns)
{
    for (int i = turns.count - 1; i >= 0; i--) {
        const struct turn_list fewer = turn_list_without(turns, i);
        if (!deduction_fitting(deduction, deduction->scratch, set, &fewer))
            turns = fewer;
    }
    return turns;
}

static int counted(struct score score, enum count_kind kind)
{
    return score_blacks(score) + (kind == COUNT_MATCHES ? score_whites(score) : 0);
}

/* Goes through the scratch set. Returns whether every code misses the count. */
static bool try_codes(const struct deduction *deduction, const struct turn *turn,
                      struct cases *cases)
{
    const struct rules *rules = deduction->sets->rules;
    cases->count = 0;
    cases->least = rules->pegs;
    cases->most = 0;
    for (uint32_t rank = 0; set_next(deduction->sets, deduction->scratch, &rank); rank++) {
        const struct code code = code_at(rules, rank);
        const struct score score = score_guess(rules, &code, &turn->guess);
        if (cases->with_matches &&
            counted(score, COUNT_MATCHES) != counted(turn->score, COUNT_MATCHES))
            continue;
        if (!scores_are_marks(rules) &&
            counted(score, cases->missed) == counted(turn->score, cases->missed))
            return false;
        if (cases->count < MAX_NAMED_CODES)
            cases->codes[cases->count] = code;
        cases->count++;
        cases->least = min(cases->least, counted(score, cases->missed));
        cases->most = max(cases->most, counted(score, cases->missed));
    }
    return cases->count > 0;
}

/* Best are codes that can be named, and that all miss on the same side. 0 if none was tried. */
static int clarity(const struct cases *cases, const struct turn *turn)
{
    const int total = counted(turn->score, cases->missed);
    if (cases->least > cases->most)
        return 0;
    return 1 + (cases->count <= MAX_NAMED_CODES) +
           2 * (cases->least > total || cases->most < total);
}

struct cases cases_find(const struct deduction *deduction, struct position position,
                        const uint64_t *set, struct turn_list turns)
{
    turns = cases_clashing_turns(deduction, set, turns);
    struct cases cases = {.row = -1, .count = UINT32_MAX};
    for (int i = 0; i < turns.count; i++) {
        const struct turn_list others = turn_list_without(turns, i);
        deduction_fitting(deduction, deduction->scratch, set, &others);
        const uint32_t count = set_count(deduction->sets, deduction->scratch);
        if (count <= cases.count)
            cases = (struct cases){
                .fitted = others, .row = turns.at[i], .count = count, .least = MAX_PEGS};
    }
    if (cases.row < 0)
        return cases;

    const struct turn *turn = &position.turns[cases.row];
    deduction_fitting(deduction, deduction->scratch, set, &cases.fitted);
    struct cases ways[] = {cases, cases, cases};
    ways[0].missed = ways[2].missed = COUNT_BLACKS;
    ways[1].missed = COUNT_MATCHES;
    ways[2].with_matches = true;
    for (int i = 0; i < (scores_count_whites(position.rules) ? 3 : 1); i++)
        if (try_codes(deduction, turn, &ways[i]) && clarity(&ways[i], turn) > clarity(&cases, turn))
            cases = ways[i];
    return cases;
}

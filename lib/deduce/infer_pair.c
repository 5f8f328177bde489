/* The rules that put two rows side by side. */
#include "base/minmax.h"
#include "deduce/inference.h"

/* The matches are pegs of the secret, and leave only the rest of it for anything else. */
bool infer_from_room(const struct inferring *from, int row, int other_row)
{
    const struct rules *rules = from->rules;
    inference_start(from, REASON_ROOM, row, other_row);
    uint8_t guessed[MAX_COLORS] = {0};
    int room = rules->pegs;
    for (int i = 0; i < from->found->row_count; i++) {
        const struct count_terms terms =
            count_terms(rules, &from->turns[from->found->rows[i]], COUNT_MATCHES);
        room -= terms.total;
        for (int peg = 0; peg < rules->pegs; peg++) {
            const struct fact term = terms.at[peg];
            if (term.number > guessed[term.color])
                guessed[term.color] = term.number;
            else if (notes_deny(from->notes, term))
                inference_cite(from, fact_opposite(term));
            else
                room++;
        }
    }
    for (int color = 0; color < rules->colors; color++) {
        if (from->notes->least[color] > guessed[color]) {
            room -= from->notes->least[color] - guessed[color];
            guessed[color] = from->notes->least[color];
            inference_cite(from, fact_of(FACT_AT_LEAST, color, guessed[color]));
        }
    }
    from->found->amount = room;
    from->found->clash = room < 0;
    for (int color = 0; room >= 0 && color < rules->colors; color++)
        inference_conclude(from, fact_of(FACT_AT_MOST, color, guessed[color] + room));
    return inference_finish(from);
}

/* A place gives two rows one black between them, or two where they agree. */
bool infer_from_cover(const struct inferring *from, int row, int other_row)
{
    const struct turn *a = &from->turns[row];
    const struct turn *b = &from->turns[other_row];
    inference_start(from, REASON_COVERED, row, other_row);
    from->found->counted = COUNT_BLACKS;
    color_mask either[MAX_PEGS];
    for (int peg = 0; peg < from->rules->pegs; peg++) {
        either[peg] = color_bit(a->guess.peg[peg]) | color_bit(b->guess.peg[peg]);
        if (either[peg] & from->notes->allowed[peg]) {
            from->found->pegs |= 1U << peg;
            from->found->amount += 1 + (a->guess.peg[peg] == b->guess.peg[peg]);
        } else {
            inference_cite(from, fact_of(FACT_NOT, a->guess.peg[peg], peg));
            inference_cite(from, fact_of(FACT_NOT, b->guess.peg[peg], peg));
        }
    }
    const int blacks = score_blacks(a->score) + score_blacks(b->score);
    if (from->found->amount != blacks)
        return from->found->clash = from->found->amount < blacks;
    for (int peg = 0; peg < from->rules->pegs; peg++)
        for (int color = 0; color < from->rules->colors; color++)
            if (either[peg] & from->notes->allowed[peg] && !(either[peg] >> color & 1))
                inference_conclude(from, fact_of(FACT_NOT, color, peg));
    return inference_finish(from);
}

/* Shared terms count for both rows. If the first row can only just get its lead from the others,
 * then each of those goes its way. */
bool infer_from_difference(const struct inferring *from, int row, int other_row,
                           enum count_kind kind)
{
    const struct rules *rules = from->rules;
    const struct count_terms a = count_terms(rules, &from->turns[row], kind);
    const struct count_terms b = count_terms(rules, &from->turns[other_row], kind);
    struct fact helping[2 * MAX_PEGS];
    int count = 0;
    for (int peg = 0; peg < rules->pegs; peg++) {
        if (!count_has_term(rules, &b, a.at[peg]))
            helping[count++] = a.at[peg];
        if (!count_has_term(rules, &a, b.at[peg]))
            helping[count++] = fact_opposite(b.at[peg]);
    }
    int lead = count / 2;
    for (int i = 0; i < count; i++)
        lead -= notes_deny(from->notes, helping[i]);
    if (lead > a.total - b.total)
        return false;

    inference_start(from, REASON_DIFFERENCE, row, other_row);
    from->found->counted = kind;
    from->found->clash = lead < a.total - b.total;
    for (int i = 0; i < count; i++) {
        if (notes_deny(from->notes, helping[i]))
            inference_cite(from, fact_opposite(helping[i]));
        else
            inference_conclude(from, helping[i]);
    }
    return inference_finish(from);
}

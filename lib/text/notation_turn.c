#include "text/notation.h"

#include "base/minmax.h"
#include "game/hard.h"
#include "text/write.h"

bool spells_code(const struct rules *rules, struct text word)
{
    bool spelled = !rules->named && word.length == (size_t)rules->pegs;
    for (size_t i = 0; spelled && i < word.length; i++)
        spelled = rules_color_of(rules, (wchar_t)word.bytes[i]) >= 0;
    return spelled;
}

/* What follows a code. A dash may stand before a score, unless it is the score, or one of its
 * marks. */
static struct fields score_after(const struct rules *rules, struct fields fields, size_t width)
{
    fields = fields_after(fields, width);
    const bool dashed = fields.count > 1 && is_dash(fields.field[0]) &&
                        !(scores_are_marks(rules) && fields.field[1].length == 1 &&
                          fields.count == (size_t)rules->pegs);
    return fields_after(fields, dashed);
}

/* Whether a field past the last peg may have been meant as one more. */
static bool may_be_peg(const struct rules *rules, struct text field, struct text first)
{
    return (ascii_is_digit(field.bytes[0]) && ascii_is_digit(first.bytes[0])) ||
           (ascii_is_letter(field.bytes[0]) && ascii_is_letter(first.bytes[0])) ||
           color_from_text(rules, field) >= 0;
}

/* Whether a comma before this peg, or the lack of one, is only a slip: the score starts after the
 * last peg and not here, commas do not part cells, and the first peg is no row number. */
static bool is_slip(const struct rules *rules, struct fields fields, size_t peg)
{
    const size_t pegs = (size_t)rules->pegs;
    const bool numbered = peg == 2 && fields.count > 3 &&
                          ascii_is_digit(fields.field[0].bytes[0]) &&
                          fields_gap(fields, 3) == fields_gap(fields, 2);
    return peg < pegs && fields_go_on(fields, peg) && !numbered &&
           !fields_are_score(rules, score_after(rules, fields, peg)) &&
           (fields.count <= pegs ||
            ((fields_gap(fields, pegs) & (GAP_COMMA | GAP_QUOTE)) != GAP_COMMA &&
             fields_are_score(rules, score_after(rules, fields, pegs))));
}

/* Pegs that stand apart have the same separator between them all. Where more of them than the board
 * has are followed by a colon, an edge or a whole score, the code is too long. */
static size_t symbols_width(const struct rules *rules, struct fields fields)
{
    const size_t pegs = (size_t)rules->pegs;
    size_t run = 0;
    while (run < fields.count && text_is_character(fields.field[run]) &&
           (run < 2 || fields_gap(fields, run) == fields_gap(fields, 1) ||
            is_slip(rules, fields, run)) &&
           (run < pegs || may_be_peg(rules, fields.field[run], fields.field[0])))
        run++;
    if (run <= pegs || run == fields.count)
        return min(max(min(run, pegs), 1U), fields.count);
    const bool too_long = fields_cross_edge(fields, run) ||
                          (!(fields_gap(fields, 1) & GAP_EDGES) &&
                           fields_are_score(rules, score_after(rules, fields, run)));
    return too_long ? run : pegs;
}

size_t code_width(const struct rules *rules, struct fields fields)
{
    if (!rules->named)
        return symbols_width(rules, fields);
    size_t width = 0;
    for (size_t names = 0; width < fields.count && names < (size_t)rules->pegs; width++) {
        const size_t more = code_length(rules, (struct fields){fields.field + width, 1});
        if ((more == 0 && !text_is(fields.field[width], "-")) || fields_cross_edge(fields, width))
            return max(width, 1U);
        names += more;
    }
    return width;
}

bool turn_from_fields(const struct rules *rules, struct fields fields, struct turn *turn,
                      struct problem *problem)
{
    const size_t width = code_width(rules, fields);
    if (!code_from_fields(rules, fields_first(fields, width), AS_PLAYED, &turn->guess, problem))
        return fields.count == 1 && text_first_char(fields.field[0]).columns > 1 &&
               fields_are_score(rules, fields) &&
               refuse(problem, "%s is only a score; write its guess before it",
                      fields_quote(fields).text);
    if (width == fields.count)
        return refuse(problem, "%s has no score; after it, write %s", fields_quote(fields).text,
                      scoring_of(rules)->form);
    return score_from_fields(rules, score_after(rules, fields, width), &turn->score, problem);
}

/* What a guess lacks that the turn asks of it. */
static struct string hard_reason(const struct rules *rules, const struct turn *turn,
                                 struct code guess)
{
    if (!scores_are_marks(rules))
        return string_format("it does not fit, as %s would have scored %s",
                             format_code(rules, turn->guess).text,
                             format_score(rules, score_guess(rules, &guess, &turn->guess)).text);
    const struct hard_demands demands = hard_demands_of((struct position){rules, turn, 1});
    const int peg = hard_demands_moved_peg(&demands, rules->pegs, &guess);
    if (peg >= 0)
        return string_format("%s must stay in place %d", rules->names[turn->guess.peg[peg]],
                             peg + 1);
    const int color = hard_demands_missing_color(&demands, rules->pegs, &guess);
    return string_format("it needs %s%s",
                         memchr(guess.peg, color, (size_t)rules->pegs) ? "another " : "to have ",
                         rules->names[color]);
}

bool code_check_hard(struct position position, struct code guess, struct problem *problem)
{
    const size_t row = hard_forbidding_turn(position, &guess);
    return row == position.count ||
           refuse(problem, "row %zu forbids %s in hard mode: %s", row + 1,
                  format_code(position.rules, guess).text,
                  hard_reason(position.rules, &position.turns[row], guess).text);
}

struct string unlisted_cause(struct position position)
{
    enum { MOST_NAMED = 8 };
    const struct rules rules = rules_of_guesses(position.rules);
    position.rules = &rules;
    struct string names = {""};
    uint32_t count = 0;
    for (uint32_t i = 0; rules.guesses.codes && i < rules.guesses.count; i++)
        if (position_fits(position, rules.guesses.codes[i]) && count++ < MOST_NAMED)
            string_append(&names, "%s %s", count > 1 ? "," : "",
                          format_code(&rules, rules.guesses.codes[i]).text);
    if (count > MOST_NAMED)
        string_append(&names, " and %u more", count - MOST_NAMED);
    return count == 0 ? names
                      : string_format("no secret of the list fits, but the guess%s%s do%s; "
                                      "--unlisted lets a guess be the secret",
                                      count > 1 ? "es" : "", names.text, count > 1 ? "" : "es");
}

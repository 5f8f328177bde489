#include "text/notation.h"

#include "base/minmax.h"

/* The numbers of a score, and the words that say what they count, or else MEANS_UNKNOWN. */
struct typed_counts {
    int value[2];
    enum meaning label[2];
    size_t numbers, labels, digits;
};

struct pegs_counted {
    int black, white;
};

static const char no_score[] = "is not a score";
static const char lone_b[] = "is ambiguous, as B means black in 1B2W but misplaced in 1A2B";

enum meaning word_meaning(struct text word)
{
    static const char *const words[] = {
        [MEANS_NOTHING] = "and of my your peg pin",
        [MEANS_NUMBER] = "no nr number index id",
        [MEANS_PLAYER] = "player breaker codebreaker name",
        [MEANS_GAME] = "game",
        [MEANS_SECRET] = "secret code solution",
        [MEANS_GUESS] = "guess guesses word",
        [MEANS_SCORE] = "score feedback result response answer clue mark pattern",
        [MEANS_ROW] = "turn row try tries attempt move round step",
        [MEANS_BLACK] = "black bull hit strike exact a h s",
        [MEANS_WHITE] = "white cow blow ball misplaced w c",
        [MEANS_EITHER] = "b",
    };
    const bool plural = word.length > 3 && ascii_lower(word.bytes[word.length - 1]) == 's';
    for (enum meaning meaning = MEANS_EITHER; meaning > MEANS_UNKNOWN; meaning--)
        if (words[meaning] &&
            (text_is(word, words[meaning]) ||
             (plural && text_is(text_first(word, word.length - 1), words[meaning]))))
            return meaning;
    return MEANS_UNKNOWN;
}

/* Word processors turn a hyphen into the last two. */
bool is_dash(struct text field)
{
    return text_is(field, "- -- \u2013 \u2014");
}

/* Whether the fields hold only the lower-case `characters`, in any case. Counts the first of those
 * as blacks, and the others as whites. */
static bool is_made_of(struct fields fields, const char *characters, struct pegs_counted *counted)
{
    *counted = (struct pegs_counted){0, 0};
    for (size_t i = 0; i < fields.count; i++) {
        for (size_t at = 0; at < fields.field[i].length; at++) {
            const char *found = strchr(characters, ascii_lower(fields.field[i].bytes[at]));
            if (!found || !*found)
                return false;
            ++*(found == characters ? &counted->black : &counted->white);
        }
    }
    return fields.count > 0;
}

/* A letter for each peg: black and white, bulls and cows, hits and blows, or strikes and balls. */
static bool read_letters(struct fields fields, struct pegs_counted *counted)
{
    return fields.count > 0 && ascii_is_letter(fields.field[0].bytes[0]) &&
           (is_made_of(fields, "bw", counted) || is_made_of(fields, "bc", counted) ||
            is_made_of(fields, "hb", counted) || is_made_of(fields, "sb", counted));
}

/* A label stands just before its number, or just after it. */
static bool collect_counts(struct fields fields, struct typed_counts *counts)
{
    bool second_is_due = false;
    for (size_t i = 0; i < fields.count; i++) {
        for (struct text rest = fields.field[i]; rest.length > 0;) {
            const char first = rest.bytes[0];
            const struct text digits = text_leading(rest, ascii_is_digit);
            const struct text word = text_leading(rest, ascii_is_letter);
            const enum meaning meaning = word.length > 0 ? word_meaning(word) : MEANS_UNKNOWN;
            const size_t numbers = counts->numbers, labels = counts->labels;
            uint64_t value;
            if (numbers < 2 && digits.length <= 2 && text_to_number(digits, 0, 99, &value)) {
                counts->value[counts->numbers++] = (int)value;
                counts->digits = digits.length;
            } else if (meaning >= MEANS_BLACK && labels < 2 &&
                       (labels == numbers || labels + 1 == numbers)) {
                counts->label[counts->labels++] = meaning;
            } else if ((first == '/' || first == '&') && numbers == 1 && !second_is_due) {
                second_is_due = true;
            } else if (meaning != MEANS_NOTHING && meaning != MEANS_SCORE &&
                       !(first == '=' && labels > numbers)) {
                return false;
            }
            rest = text_after(rest, max(digits.length + word.length, 1U));
        }
    }
    return counts->numbers > second_is_due &&
           (counts->labels == 0 || counts->labels == counts->numbers);
}

/* Returns why the fields are no score, or NULL. */
static const char *read_counts(const struct rules *rules, struct fields fields,
                               struct pegs_counted *counted)
{
    const bool whites = scores_count_whites(rules);
    /* Games without repeats are often Hit and Blow, or Strikes and Balls. */
    if (rules->unique && whites && is_made_of(fields, "b", counted))
        return lone_b;
    *counted = (struct pegs_counted){0, 0};
    if ((fields.count == 1 && is_dash(fields.field[0])) || read_letters(fields, counted))
        return whites || counted->white == 0 ? NULL : no_score;

    struct typed_counts counts = {0};
    if (!collect_counts(fields, &counts))
        return no_score;
    const enum meaning first = counts.label[0], second = counts.label[1];
    const bool white_first = first == MEANS_WHITE || second == MEANS_BLACK;
    *counted = (struct pegs_counted){counts.value[white_first], counts.value[!white_first]};
    if (!whites)
        return counts.numbers == 1 && !white_first ? NULL : no_score;
    if (counts.numbers == 2)
        return counts.labels > 0 && first == second ? no_score : NULL;
    if (counts.labels > 0)
        return first == MEANS_EITHER && counted->black > 0 ? lone_b : NULL;
    /* With 2 pegs, 12 may be a code; with 10, 10 may be ten blacks. */
    *counted = (struct pegs_counted){counts.value[0] / 10, counts.value[0] % 10};
    return counts.digits == 2 && rules->pegs >= 3 && rules->pegs <= 9 ? NULL : no_score;
}

/* Returns how many marks the fields are, or 0 if they hold anything else. */
static int collect_marks(struct fields fields, enum mark marks[MAX_PEGS])
{
    /* Phones turn three points into an ellipsis, and ask for a square to be drawn as an emoji. */
    enum { ELLIPSIS = 0x2026, AS_EMOJI = 0xfe0f };
    /* The squares are black and white; yellow and green; or, for high contrast, blue and orange. */
    static const wchar_t *const forms[MARK_COUNT] = {
        [MARK_NEITHER] = L".-_xXbB0\u2026\u2b1b\u2b1c",
        [MARK_ELSEWHERE] = L"Yy1\U0001f7e8\U0001f7e6",
        [MARK_RIGHT] = L"Gg2\U0001f7e9\U0001f7e7",
    };
    int count = 0;
    for (size_t i = 0; i < fields.count; i++) {
        for (struct text rest = fields.field[i]; rest.length > 0;) {
            const wchar_t point = text_take_char(&rest).point;
            enum mark mark = 0;
            while (mark < MARK_COUNT && !wcschr(forms[mark], point))
                mark++;
            if (point == 0 || (mark == MARK_COUNT && point != AS_EMOJI))
                return 0;
            for (int copies = point == ELLIPSIS ? 3 : point != AS_EMOJI; copies > 0; copies--)
                marks[count++ % MAX_PEGS] = mark;
        }
    }
    return count;
}

static bool refuse_score(const struct rules *rules, struct fields fields, const char *cause,
                         struct problem *problem)
{
    return refuse(problem, "%s %s; write %s", fields_quote(fields).text, cause,
                  scoring_of(rules)->form);
}

static bool marks_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                              struct problem *problem)
{
    enum mark marks[MAX_PEGS];
    const int count = collect_marks(fields, marks);
    if (count == 0)
        return refuse_score(rules, fields, no_score, problem);
    if (count != rules->pegs)
        return refuse(problem, "%s has %d mark%s, not %d; write %s", fields_quote(fields).text,
                      count, plural(count), rules->pegs, scoring_of(rules)->form);
    int sum = 0;
    for (int peg = 0; peg < count; peg++)
        sum += (int)marks[peg];
    if (sum == MARK_RIGHT * (count - 1) + MARK_ELSEWHERE)
        return refuse(problem, "%s cannot be, as the last peg has no other place to go; look again",
                      fields_quote(fields).text);
    *score = score_of_marks(count, marks);
    return true;
}

/* Without the blacks, a number cannot tell the secret from an anagram of it. */
static bool matches_from_fields(const struct rules *rules, struct fields fields,
                                struct score *score, struct problem *problem)
{
    const struct text field = fields.count == 1 ? fields.field[0] : text_of("");
    uint64_t matches = 0;
    const bool won = text_is(field, "win");
    if (!won && !is_dash(field) && !text_to_number(field, 0, (uint64_t)rules->pegs, &matches))
        return refuse_score(rules, fields, no_score, problem);
    *score = won ? score_win(rules) : score_of(0, (int)matches);
    return true;
}

bool score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                       struct problem *problem)
{
    if (scores_are_marks(rules))
        return marks_from_fields(rules, fields, score, problem);
    if (!scores_count_blacks(rules))
        return matches_from_fields(rules, fields, score, problem);

    struct pegs_counted counted;
    const char *cause = read_counts(rules, fields, &counted);
    if (cause) {
        enum mark marks[MAX_PEGS];
        if (is_made_of(fields, "xo+-.", &counted))
            cause = "is ambiguous, as games disagree on what these marks mean";
        refuse_score(rules, fields, cause, problem);
        return cause != lone_b && collect_marks(fields, marks) == rules->pegs &&
               !is_made_of(fields, "012-", &counted) &&
               refuse(problem, "%s, or play with --scoring marks", problem->text);
    }
    if (counts_are_possible(rules->pegs, counted.black, counted.white)) {
        *score = score_of(counted.black, counted.white);
        return true;
    }
    const struct string both =
        string_format(": %d black and %d white", counted.black, counted.white);
    if (counted.black + counted.white <= rules->pegs)
        return refuse(problem,
                      "%s%s cannot be, as the last peg has no other place to go; count again",
                      fields_quote(fields).text, both.text);
    return refuse(problem, "%s%s %s more than the %d peg%s; count again", fields_quote(fields).text,
                  scores_count_whites(rules) ? both.text : "",
                  scores_count_whites(rules) ? "are" : "is", rules->pegs, plural(rules->pegs));
}

bool lone_score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                            struct problem *problem)
{
    struct code code;
    struct pegs_counted counted;
    if (scores_count_blacks(rules) && read_letters(fields, &counted) &&
        code_from_fields(rules, fields, AS_GUESS, &code, problem))
        return refuse_score(rules, fields, "is ambiguous, as it is both a code and a score",
                            problem);
    return score_from_fields(rules, fields, score, problem);
}

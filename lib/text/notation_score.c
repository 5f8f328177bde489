#include "text/notation.h"

#include <strings.h>

#include "base/array.h"

/* A number, with the word that says what it counts, or else MEANS_UNKNOWN. */
struct typed_count {
    int value;
    size_t digits;
    enum meaning label;
};

struct typed_counts {
    struct typed_count count[2];
    size_t numbers, labels;
};

struct pegs_counted {
    int black, white;
};

enum score_syntax { READABLE, UNREADABLE, LONE_B };

enum meaning word_meaning(struct text word)
{
    static const char *const words[] = {
        [MEANS_NOTHING] = "and of my your peg pin",
        [MEANS_NUMBER] = "no nr number index id",
        [MEANS_PEG] = "",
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
    for (size_t meaning = LENGTH(words) - 1; meaning > MEANS_UNKNOWN; meaning--) {
        for (const char *entry = words[meaning]; *entry; entry += *entry == ' ') {
            const size_t length = strcspn(entry, " ");
            const bool plural =
                length > 2 && word.length == length + 1 && ascii_lower(word.bytes[length]) == 's';
            if (word.length == length + plural && strncasecmp(word.bytes, entry, length) == 0)
                return (enum meaning)meaning;
            entry += length;
        }
    }
    return MEANS_UNKNOWN;
}

bool score_check(int pegs, int black, int white, struct problem *problem)
{
    if (black + white > pegs)
        return refuse(problem, "%d black and %d white are more than the %d peg%s; count again",
                      black, white, pegs, plural(pegs));
    if (black == pegs - 1 && white == 1)
        return refuse(problem,
                      "%d black and 1 white cannot be, as the last peg has no other place to go; "
                      "count again",
                      black);
    return true;
}

/* Word processors turn a hyphen into the last two. */
bool is_dash(struct text field)
{
    return text_is(field, "-") || text_is(field, "--") || text_is(field, "\u2013") ||
           text_is(field, "\u2014");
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

static bool add_number(struct typed_counts *counts, struct text digits)
{
    uint64_t value;
    if (counts->numbers == LENGTH(counts->count) || digits.length > 2 ||
        !text_to_number(digits, 0, 99, &value))
        return false;
    struct typed_count *count = &counts->count[counts->numbers++];
    count->value = (int)value;
    count->digits = digits.length;
    return true;
}

/* A label stands just before its number, or just after it. */
static bool add_word(struct typed_counts *counts, struct text word)
{
    const enum meaning meaning = word_meaning(word);
    if (meaning < MEANS_BLACK)
        return meaning == MEANS_NOTHING || meaning == MEANS_SCORE;
    if (counts->labels == LENGTH(counts->count) || counts->labels > counts->numbers ||
        counts->labels + 1 < counts->numbers)
        return false;
    counts->count[counts->labels++].label = meaning;
    return true;
}

static bool collect_counts(struct fields fields, struct typed_counts *counts)
{
    *counts = (struct typed_counts){0};
    bool second_is_due = false;
    for (size_t i = 0; i < fields.count; i++) {
        for (struct text rest = fields.field[i]; rest.length > 0;) {
            const char first = rest.bytes[0];
            struct text token = {rest.bytes, 1};
            bool fits;
            if (ascii_is_digit(first)) {
                fits = add_number(counts, token = text_leading(rest, ascii_is_digit));
            } else if (ascii_is_letter(first)) {
                fits = add_word(counts, token = text_leading(rest, ascii_is_letter));
            } else if (first == '=') {
                fits = counts->labels > counts->numbers;
            } else {
                fits = (first == '/' || first == '&') && counts->numbers == 1 && !second_is_due;
                second_is_due = true;
            }
            if (!fits)
                return false;
            rest = text_after(rest, token.length);
        }
    }
    return counts->numbers > second_is_due &&
           (counts->labels == 0 || counts->labels == counts->numbers);
}

static enum score_syntax read_one_count(const struct rules *rules, struct typed_count count,
                                        struct pegs_counted *counted)
{
    *counted = count.label == MEANS_WHITE ? (struct pegs_counted){0, count.value}
                                          : (struct pegs_counted){count.value, 0};
    if (!scores_count_matches(rules))
        return count.label == MEANS_WHITE ? UNREADABLE : READABLE;
    if (count.label == MEANS_EITHER && count.value > 0)
        return LONE_B;
    if (count.label != MEANS_UNKNOWN)
        return READABLE;
    /* With 2 pegs, 12 may be a code; with 10, 10 may be ten blacks. */
    *counted = (struct pegs_counted){count.value / 10, count.value % 10};
    return count.digits == 2 && rules->pegs >= 3 && rules->pegs <= 9 ? READABLE : UNREADABLE;
}

static enum score_syntax read_counts(const struct rules *rules, struct fields fields,
                                     struct pegs_counted *counted)
{
    *counted = (struct pegs_counted){0, 0};
    /* Games without repeats are often Hit and Blow, or Strikes and Balls. */
    if (rules->unique && scores_count_whites(rules) && is_made_of(fields, "b", counted))
        return LONE_B;
    if ((fields.count == 1 && is_dash(fields.field[0])) || read_letters(fields, counted))
        return scores_count_whites(rules) || counted->white == 0 ? READABLE : UNREADABLE;

    struct typed_counts counts;
    if (!collect_counts(fields, &counts))
        return UNREADABLE;
    const struct typed_count first = counts.count[0], second = counts.count[1];
    if (counts.numbers == 1)
        return read_one_count(rules, first, counted);
    if (!scores_count_whites(rules) || (counts.labels > 0 && first.label == second.label))
        return UNREADABLE;
    const bool white_first = first.label == MEANS_WHITE || second.label == MEANS_BLACK;
    *counted = white_first ? (struct pegs_counted){second.value, first.value}
                           : (struct pegs_counted){first.value, second.value};
    return READABLE;
}

/* Returns the bytes in the mark that the text starts with, or 0. */
static size_t read_mark(struct text text, enum mark *mark)
{
    /* The squares are black and white; yellow and green; or, for high contrast, blue and orange. */
    static const char *const forms[MARK_COUNT][10] = {
        [MARK_NEITHER] = {".", "-", "_", "x", "b", "0", "\u2b1b", "\u2b1c"},
        [MARK_ELSEWHERE] = {"y", "1", "\U0001f7e8", "\U0001f7e6"},
        [MARK_RIGHT] = {"g", "2", "\U0001f7e9", "\U0001f7e7"},
    };
    static const char emoji_style[] = "\ufe0f";

    for (*mark = 0; *mark < MARK_COUNT; ++*mark) {
        for (const char *const *form = forms[*mark]; *form; form++) {
            const size_t length = strlen(*form);
            if (length <= text.length && text_is((struct text){text.bytes, length}, *form))
                return text_starts_with(text_after(text, length), emoji_style)
                           ? length + strlen(emoji_style)
                           : length;
        }
    }
    return 0;
}

/* Returns how many marks the fields are, or 0 if they hold anything else. */
static int collect_marks(struct fields fields, enum mark marks[MAX_PEGS])
{
    /* Word processors and phones turn three points into this. */
    static const char ellipsis[] = "\u2026";

    int count = 0;
    for (size_t i = 0; i < fields.count; i++) {
        for (struct text rest = fields.field[i]; rest.length > 0;) {
            enum mark mark = MARK_NEITHER;
            const bool three = text_starts_with(rest, ellipsis);
            const size_t length = three ? strlen(ellipsis) : read_mark(rest, &mark);
            if (length == 0)
                return 0;
            for (const int end = count + (three ? 3 : 1); count < end; count++)
                marks[count % MAX_PEGS] = mark;
            rest = text_after(rest, length);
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
        return refuse_score(rules, fields, "is not a score", problem);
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
    if (text_is(field, "win")) {
        *score = score_win(rules);
        return true;
    }
    if (!is_dash(field) && !text_to_number(field, 0, (uint64_t)rules->pegs, &matches))
        return refuse_score(rules, fields, "is not a score", problem);
    *score = score_of(0, (int)matches);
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
    const enum score_syntax syntax = read_counts(rules, fields, &counted);
    if (syntax == LONE_B)
        return refuse_score(
            rules, fields, "is ambiguous, as B means black in 1B2W but misplaced in 1A2B", problem);
    if (syntax == UNREADABLE) {
        enum mark marks[MAX_PEGS];
        refuse_score(rules, fields,
                     is_made_of(fields, "xo+-.", &counted)
                         ? "is ambiguous, as games disagree on what these marks mean"
                         : "is not a score",
                     problem);
        if (collect_marks(fields, marks) == rules->pegs && !is_made_of(fields, "012-", &counted))
            refuse(problem, "%s, or play with --scoring marks", problem->text);
        return false;
    }
    if (!scores_count_matches(rules) && counted.black > rules->pegs)
        return refuse(problem, "%s is more than the %d peg%s; count again",
                      fields_quote(fields).text, rules->pegs, plural(rules->pegs));
    if (!score_check(rules->pegs, counted.black, counted.white, problem))
        return refuse(problem, "%s: %s", fields_quote(fields).text, problem->text);
    *score = score_of(counted.black, counted.white);
    return true;
}

bool lone_score_from_fields(const struct rules *rules, struct fields fields, struct score *score,
                            struct problem *problem)
{
    struct code code;
    struct pegs_counted counted;
    if (scores_count_blacks(rules) && read_letters(fields, &counted) &&
        code_from_fields(rules, fields, &code, problem))
        return refuse_score(rules, fields, "is ambiguous, as it is both a code and a score",
                            problem);
    return score_from_fields(rules, fields, score, problem);
}

#include "board/queries/grades.h"

#include <stdio.h>

#include "base/minmax.h"
#include "board/queries/query.h"
#include "text/notation.h"

static const char reviewer[] = "mm-review";

/* Counted from the end of the line, since a score may be one word or two. */
enum { GRADE_LUCK, GRADE_SKILL, GRADE_BEST, GRADE_AFTER, GRADE_COLUMNS };

bool grades_start(struct grades *grades, struct position position, struct problem *problem)
{
    grades->count = 0;
    position.count = min(position.count, MAX_TRIES);
    return query_start(&grades->subprocess, (const char *const[]){reviewer, NULL}, position,
                       problem);
}

static int64_t number_or_none(struct text text, uint64_t most)
{
    uint64_t number;
    return text_to_number(text, 0, most, &number) ? (int64_t)number : -1;
}

/* Not fields_split(), which would cut a code of names at its commas. */
static struct text take_last_word(struct text *line)
{
    const size_t end = line->length;
    while (line->length > 0 && line->bytes[line->length - 1] != ' ')
        line->length--;
    const struct text word = {line->bytes + line->length, end - line->length};
    *line = text_trim(*line);
    return word;
}

static bool read_grade(struct text line, const struct rules *rules, struct row_grade *grade)
{
    struct text words[GRADE_COLUMNS];
    if (line.length == 0 || !ascii_is_digit(line.bytes[0]))
        return false;
    for (int column = 0; column < GRADE_COLUMNS; column++)
        words[column] = take_last_word(&line);
    struct problem unused;
    const struct text luck = words[GRADE_LUCK];
    grade->left = number_or_none(words[GRADE_AFTER], INT64_MAX);
    grade->has_best = code_from_text(rules, words[GRADE_BEST], &grade->best, &unused);
    grade->skill = (int)number_or_none(words[GRADE_SKILL], 100);
    snprintf(grade->luck, sizeof grade->luck, "%.*s", (int)luck.length, luck.bytes);
    return true;
}

bool grades_step(struct grades *grades, const struct rules *rules, struct problem *problem)
{
    if (!subprocess_running(&grades->subprocess))
        return true;
    const bool finished = subprocess_step(&grades->subprocess);
    grades->count = 0;
    for (const char *rest = grades->subprocess.output;
         strchr(rest, '\n') && grades->count < MAX_TRIES;)
        grades->count += read_grade(query_take_line(&rest), rules, &grades->rows[grades->count]);
    return !finished || grades->subprocess.status == 0 ||
           query_refuse(&grades->subprocess, reviewer, problem);
}

void grades_clear(struct grades *grades)
{
    subprocess_end(&grades->subprocess);
    grades->count = 0;
}

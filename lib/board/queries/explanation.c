#include "board/queries/explanation.h"

#include <stdio.h>

#include "base/hash.h"
#include "board/queries/query.h"

bool explanation_ask(struct explanation *explanation, struct position position,
                     struct problem *problem)
{
    explanation_hide(explanation);
    explanation->asked = true;
    return query_start(&explanation->subprocess,
                       (const char *const[]){"mm-solve", "--explain", NULL}, position, problem);
}

/* Adds a fact to the notes. False if they already said all of it, which they cannot of a count. */
static bool note_fact(struct player_notes *notes, const struct rules *rules, struct text line)
{
    struct stated_fact fact;
    if (!query_read_fact(rules, line, &fact))
        return false;
    if (fact.kind == STATED_COUNT && fact.least == 0)
        return true;
    const enum note note =
        fact.kind == STATED_ABSENT || fact.kind == STATED_NOT ? NOTE_CROSSED : NOTE_CONFIRMED;
    const bool is_new = notes_get(notes, fact.peg, fact.color) != note;
    if (is_new)
        notes_set(notes, fact.peg, fact.color, note);
    return is_new || fact.kind == STATED_COUNT;
}

static bool was_told(const struct explanation *explanation, uint64_t hash)
{
    for (size_t i = 0; i < explanation->told_count && i < MAX_STEPS_TOLD; i++)
        if (explanation->told[i] == hash)
            return true;
    return false;
}

/* The line is `step ROW... # sentence`. */
static void show_step(struct explanation *explanation, struct text line)
{
    const char *comment = memchr(line.bytes, '#', line.length);
    const size_t length = comment ? (size_t)(comment - line.bytes) : line.length;
    const struct text words = text_trim(text_after(line, length + (comment != NULL)));
    snprintf(explanation->text, sizeof explanation->text, "%.*s", (int)words.length, words.bytes);
    struct text rows = text_after((struct text){line.bytes, length}, strlen("step"));
    for (uint64_t row; rows = text_skip_blanks(rows),
                       text_to_number(text_leading(rows, ascii_is_digit), 1, MAX_TRIES, &row);) {
        explanation->rows[row - 1] = true;
        rows = text_after(rows, text_leading(rows, ascii_is_digit).length);
    }
}

/* The status is not looked at: a board that is too large has no steps, and other hints follow. */
bool explanation_step(struct explanation *explanation, const struct rules *rules,
                      struct player_notes *notes)
{
    if (!subprocess_step(&explanation->subprocess))
        return false;
    const char *rest = explanation->subprocess.output;
    while (!explanation->text[0] && text_starts_with(text_of(rest), "step ")) {
        const struct text line = query_take_line(&rest);
        struct player_notes after = *notes;
        bool is_new = false;
        while (*rest && !text_starts_with(text_of(rest), "step "))
            is_new |= note_fact(&after, rules, query_take_line(&rest));
        const uint64_t hash = hash_bytes(HASH_START, line.bytes, line.length);
        if (!is_new || was_told(explanation, hash))
            continue;
        explanation->told[explanation->told_count++ % MAX_STEPS_TOLD] = hash;
        *notes = after;
        show_step(explanation, line);
    }
    explanation->exhausted = !explanation->text[0];
    return true;
}

void explanation_hide(struct explanation *explanation)
{
    subprocess_end(&explanation->subprocess);
    explanation->text[0] = '\0';
    memset(explanation->rows, 0, sizeof explanation->rows);
}

void explanation_clear(struct explanation *explanation)
{
    explanation_hide(explanation);
    explanation->asked = explanation->exhausted = false;
}

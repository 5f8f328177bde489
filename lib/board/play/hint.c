/* Hints, one fact for each press: a step of reasoning, how many codes fit, something certain, and
 * a guess. A word game has no reasoning, and its certain fact is a letter. */
#include "base/minmax.h"
#include "board/play/play.h"

static bool fits_in_a_hint(const struct hint *hint, struct text text)
{
    for (int line = 0; line < HINT_LINES; line++)
        text_take_wrapped(&text, max(hint->columns, HINT_COLUMNS));
    return text.length == 0;
}

/* The board shows no black or white score pegs, so it gives their signs in place of those words,
 * unless they are colours. */
static void append_word(struct string *text, const struct rules *rules, struct text word)
{
    const struct text letters = text_leading(word, ascii_is_letter);
    const bool black = text_is(letters, "black blacks");
    const bool white = text_is(letters, "white whites");
    const bool is_sign =
        (black || white) && match_name(rules, text_of(black ? "black" : "white")).count == 0;
    const struct text rest = text_after(word, is_sign ? letters.length : 0);
    const char *sign = black ? "●" : "○";
    string_append(text, "%s%s%.*s", text->text[0] ? " " : "", is_sign ? sign : "", (int)rest.length,
                  rest.bytes);
}

enum pause { PAUSE_WORD, PAUSE_CLAUSE, PAUSE_SENTENCE };

/* A comma before a short word, such as a colour, is in a list. */
static enum pause pause_between(struct text word, struct text rest)
{
    const char last = word.bytes[word.length - 1];
    if (last == '.' || rest.length == 0)
        return PAUSE_SENTENCE;
    return strchr(",;:", last) && text_leading(rest, ascii_is_letter).length > 1 ? PAUSE_CLAUSE
                                                                                 : PAUSE_WORD;
}

static bool is_step(const char *line)
{
    return text_starts_with(text_of(line), "step ");
}

/* Adds the facts that follow a step's line to the notes. Returns whether the step tells anything
 * new. Notes hold no counts, so those are always new, but only a puzzle has time for them. */
static bool take_facts(const char **lines, const struct play *play, struct player_notes *notes)
{
    bool is_new = false;
    while (*lines && **lines && !is_step(*lines)) {
        const struct text line = query_take_line(lines);
        is_new |= notes_add_line(notes, &play->setup.rules, line) ||
                  (play_is_puzzle(play) && text_starts_with(line, "count "));
    }
    return is_new;
}

/* Shows as much of the step as fits, up to the best pause. Its end brings its facts. */
static void tell_more(struct play *play)
{
    struct hint *hint = &play->hint;
    struct string text = {""};
    enum pause best = PAUSE_WORD;
    for (struct text rest = hint->untold; rest.length > 0;) {
        const struct text word = text_take_word(&rest);
        const enum pause pause = pause_between(word, rest);
        const bool is_first = !text.text[0];
        append_word(&text, &play->setup.rules, word);
        struct string shown = text;
        if (pause != PAUSE_SENTENCE)
            shown = string_format("%.*s...", (int)strlen(text.text) - (pause == PAUSE_CLAUSE),
                                  text.text);
        if (is_first || (pause >= best && fits_in_a_hint(hint, text_of(shown.text)))) {
            best = pause;
            hint->text = shown;
            hint->untold = rest;
        }
    }
    const struct player_notes before = play->notes;
    if (hint->untold.length == 0)
        take_facts(&play->advice.steps, play, &play->notes);
    hint->noted = memcmp(&before, &play->notes, sizeof before) != 0;
}

/* A step's line is `step ROW... # text`. */
static void tell_step(struct play *play)
{
    while (play->advice.steps && is_step(play->advice.steps)) {
        struct text line = query_take_line(&play->advice.steps);
        struct player_notes notes = play->notes;
        const char *next_step = play->advice.steps;
        if (take_facts(&next_step, play, &notes)) {
            text_take_word(&line);
            for (uint64_t row; text_to_number(text_take_word(&line), 1, MAX_TRIES, &row);)
                play->hint.rows[row - 1] = true;
            play->hint.untold = line;
            tell_more(play);
            return;
        }
        play->advice.steps = next_step;
    }
}

/* The notes, with what the marks show at a glance. */
static struct player_notes notes_with_marks(const struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    struct player_notes seen = play->notes;
    for (size_t row = 0; scores_are_marks(rules) && row < play_position(play).count; row++) {
        const struct turn *turn = &play_position(play).turns[row];
        for (int peg = 0; peg < rules->pegs; peg++) {
            const enum mark mark = score_mark(rules, turn->score, peg);
            const int color = turn->guess.peg[peg];
            if (mark != MARK_NEITHER)
                notes_set(&seen, mark == MARK_RIGHT ? peg + 1 : WHOLE_CODE, color, NOTE_CONFIRMED);
            else if (notes_get(&seen, WHOLE_CODE, color) == NOTE_NONE)
                notes_set(&seen, WHOLE_CODE, color, NOTE_CROSSED);
        }
    }
    return seen;
}

/* Tells of the first colour that is certain to be in the code, or else in a place, or else out of
 * it, and that the player has not seen to be. A word's letter may come from the secret itself. */
static void tell_fact(struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    const bool words = rules_are_words(rules);
    const struct player_notes seen = notes_with_marks(play);
    struct player_notes facts = play->advice.facts;
    for (int peg = 0; words && play->has_secret && peg < rules->pegs; peg++)
        notes_set(&facts, peg + 1, play->secret.peg[peg], NOTE_CONFIRMED);
    for (int pass = 0; pass <= rules->pegs + !words; pass++) {
        const int line = pass <= rules->pegs ? pass : WHOLE_CODE;
        const enum note note = pass <= rules->pegs ? NOTE_CONFIRMED : NOTE_CROSSED;
        for (int color = 0; color < rules->colors; color++) {
            if (notes_get(&facts, line, color) != note || notes_get(&seen, line, color) == note)
                continue;
            const struct string name = color_text(rules, color);
            play->hint.text =
                line != WHOLE_CODE
                    ? string_format("%s %d is %s.", symbols_are_letters(rules) ? "Letter" : "Peg",
                                    line, name.text)
                    : string_format("%s is %sin the %s.", name.text,
                                    note == NOTE_CROSSED ? "not " : "", code_noun(rules));
            notes_set(&play->notes, line, color, note);
            play->hint.noted = !words;
            return;
        }
    }
}

/* Whether a word has each letter of the secret that the notes confirm. */
static bool has_noted_letters(const struct play *play, const struct code *word)
{
    const int pegs = play->setup.rules.pegs;
    for (int peg = 0; peg < pegs; peg++) {
        const int letter = play->secret.peg[peg];
        if ((play->notes.note[peg + 1][letter] == NOTE_CONFIRMED && word->peg[peg] != letter) ||
            (play->notes.note[WHOLE_CODE][letter] == NOTE_CONFIRMED &&
             !(code_colors(pegs, word) & color_bit(letter))))
            return false;
    }
    return true;
}

/* The solver does not know the letters that were given away, so its word may lack them. */
static void tell_guess(struct play *play)
{
    const struct rules *rules = &play->setup.rules;
    struct code *guess = &play->advice.guess;
    const uint32_t words = rules_are_words(rules) && play->has_secret ? rules->secrets.count : 0;
    for (uint32_t i = 0; i < words && !has_noted_letters(play, guess); i++)
        if (position_fits(play_position(play), rules->secrets.codes[i]))
            *guess = rules->secrets.codes[i];
    play->hint.text =
        string_format("Try %s.", rules->named ? "this guess" : code_text(rules, *guess).text);
}

/* Leaves the text empty if the stage has nothing to tell. */
static void tell(struct play *play)
{
    struct hint *hint = &play->hint;
    const struct rules *rules = &play->setup.rules;
    const uint64_t fitting = play->advice.fitting;
    hint->text.text[0] = '\0';
    hint->noted = false;
    memset(hint->rows, 0, sizeof hint->rows);
    if (hint->next == ADVICE_STEPS)
        tell_step(play);
    else if (hint->next == ADVICE_COUNT)
        hint->text = string_format("%s fit%s the rows so far.", count_of_codes(rules, fitting).text,
                                   fitting > 1 ? "" : "s");
    else if (hint->next == ADVICE_FACTS)
        tell_fact(play);
    else if (hint->next == ADVICE_GUESS)
        tell_guess(play);
}

/* A puzzle gets every step of reasoning, and a game one for each row. The parts of a step count as
 * one hint. */
bool hint_step(struct play *play)
{
    struct hint *hint = &play->hint;
    struct advice *advice = &play->advice;
    while (hint->presses > 0) {
        if (hint->untold.length > 0) {
            tell_more(play);
            hint->presses--;
        } else if (hint->next > (advice_found_no_code(advice) ? ADVICE_COUNT : ADVICE_GUESS)) {
            hint->presses = 0;
        } else if (advice->known >= hint->next) {
            tell(play);
            const bool told = hint->text.text[0];
            hint->stage = hint->next;
            hint->next += !(told && hint->next == ADVICE_STEPS && play_is_puzzle(play));
            hint->presses -= told;
            play->hints_used += told;
        } else {
            const bool asks = advice->wanted < hint->next;
            advice->wanted = hint->next;
            return asks;
        }
        play->unsaved = true;
    }
    return false;
}

#include "board/play/hint.h"

#include "base/minmax.h"
#include "board/input/symbols.h"
#include "board/play/wording.h"

static bool fits_in_a_hint(const struct hint *hint, struct text text)
{
    int lines = 1;
    for (int column = -1; text.length > 0;) {
        const int width = text_width(text_take_word(&text));
        column += 1 + width;
        if (column > max(hint->columns, HINT_COLUMNS)) {
            lines++;
            column = width;
        }
    }
    return lines <= HINT_LINES;
}

/* The board shows no black or white score pegs, so it gives their signs in place of those words,
 * unless they are colours. */
static void append_word(struct string *text, const struct rules *rules, struct text word)
{
    const struct text letters = text_leading(word, ascii_is_letter);
    const bool black = text_is(letters, "black") || text_is(letters, "blacks");
    const bool white = text_is(letters, "white") || text_is(letters, "whites");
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
static bool take_facts(const char **lines, const struct hinted_game *game,
                       struct player_notes *notes)
{
    bool is_new = false;
    while (*lines && **lines && !is_step(*lines)) {
        const struct text line = query_take_line(lines);
        is_new |= notes_add_line(notes, game->position.rules, line) ||
                  (game->is_puzzle && text_starts_with(line, "count "));
    }
    return is_new;
}

/* Shows as much of the step as fits, up to the best pause. Its end brings its facts. */
static void tell_more(struct hint *hint, const struct hinted_game *game)
{
    struct string text = {""};
    enum pause best = PAUSE_WORD;
    for (struct text rest = hint->untold; rest.length > 0;) {
        const struct text word = text_take_word(&rest);
        const enum pause pause = pause_between(word, rest);
        const bool is_first = !text.text[0];
        append_word(&text, game->position.rules, word);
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
    const struct player_notes before = *game->notes;
    if (hint->untold.length == 0)
        take_facts(&hint->unread, game, game->notes);
    hint->noted = memcmp(&before, game->notes, sizeof before) != 0;
}

/* A step's line is `step ROW... # text`. */
static void tell_step(struct hint *hint, const struct hinted_game *game)
{
    while (hint->unread && is_step(hint->unread)) {
        struct text line = query_take_line(&hint->unread);
        struct player_notes notes = *game->notes;
        const char *next_step = hint->unread;
        if (take_facts(&next_step, game, &notes)) {
            text_take_word(&line);
            for (uint64_t row; text_to_number(text_take_word(&line), 1, MAX_TRIES, &row);)
                hint->rows[row - 1] = true;
            hint->untold = line;
            tell_more(hint, game);
            return;
        }
        hint->unread = next_step;
    }
}

/* The notes, with what the marks show at a glance. */
static struct player_notes notes_with_marks(const struct hinted_game *game)
{
    const struct rules *rules = game->position.rules;
    struct player_notes seen = *game->notes;
    for (size_t row = 0; scores_are_marks(rules) && row < game->position.count; row++) {
        const struct turn *turn = &game->position.turns[row];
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
static void tell_fact(struct hint *hint, const struct hinted_game *game)
{
    const struct rules *rules = game->position.rules;
    const bool words = rules_are_words(rules);
    const struct player_notes seen = notes_with_marks(game);
    struct player_notes facts = game->advice->facts;
    for (int peg = 0; words && game->secret && peg < rules->pegs; peg++)
        notes_set(&facts, peg + 1, game->secret->peg[peg], NOTE_CONFIRMED);
    for (int pass = 0; pass <= rules->pegs + !words; pass++) {
        const int line = pass <= rules->pegs ? pass : WHOLE_CODE;
        const enum note note = pass <= rules->pegs ? NOTE_CONFIRMED : NOTE_CROSSED;
        for (int color = 0; color < rules->colors; color++) {
            if (notes_get(&facts, line, color) != note || notes_get(&seen, line, color) == note)
                continue;
            const struct string name = color_text(rules, color);
            hint->text =
                line != WHOLE_CODE
                    ? string_format("%s %d is %s.", symbols_are_letters(rules) ? "Letter" : "Peg",
                                    line, name.text)
                    : string_format("%s is %sin the %s.", name.text,
                                    note == NOTE_CROSSED ? "not " : "", code_noun(rules));
            notes_set(game->notes, line, color, note);
            hint->noted = !words;
            return;
        }
    }
}

/* Whether a word has each letter of the secret that the notes confirm. */
static bool has_noted_letters(const struct hinted_game *game, const struct code *word)
{
    const int pegs = game->position.rules->pegs;
    for (int peg = 0; peg < pegs; peg++) {
        const int letter = game->secret->peg[peg];
        if ((game->notes->note[peg + 1][letter] == NOTE_CONFIRMED && word->peg[peg] != letter) ||
            (game->notes->note[WHOLE_CODE][letter] == NOTE_CONFIRMED &&
             !(code_colors(pegs, word) & color_bit(letter))))
            return false;
    }
    return true;
}

/* The solver does not know the letters that were given away, so its word may lack them. */
static void tell_guess(struct hint *hint, const struct hinted_game *game)
{
    const struct rules *rules = game->position.rules;
    struct code *guess = &game->advice->guess;
    const uint32_t words = rules_are_words(rules) && game->secret ? rules->secrets.count : 0;
    for (uint32_t i = 0; i < words && !has_noted_letters(game, guess); i++)
        if (position_fits(game->position, rules->secrets.codes[i]))
            *guess = rules->secrets.codes[i];
    hint->text =
        string_format("Try %s.", rules->named ? "this guess" : code_text(rules, *guess).text);
}

/* Leaves the text empty if the stage has nothing to tell. */
static void tell(struct hint *hint, const struct hinted_game *game)
{
    const struct rules *rules = game->position.rules;
    const uint64_t fitting = game->advice->fitting;
    hint->text.text[0] = '\0';
    hint->noted = false;
    memset(hint->rows, 0, sizeof hint->rows);
    if (hint->next == HINT_STEP)
        tell_step(hint, game);
    else if (hint->next == HINT_COUNT)
        hint->text =
            string_format("%s %s%s the rows so far.", fitting > 0 ? count_text(fitting).text : "No",
                          code_noun(rules), fitting > 1 ? "s fit" : " fits");
    else if (hint->next == HINT_FACT)
        tell_fact(hint, game);
    else if (hint->next == HINT_GUESS)
        tell_guess(hint, game);
}

/* Asks what the next stage needs. False until that has been answered. The explainer's status does
 * not matter: a board that is too large has no steps, and other hints follow. */
static bool has_answer(struct hint *hint, const struct hinted_game *game)
{
    static const enum advice_level levels[] = {
        [HINT_COUNT] = ADVICE_COUNT, [HINT_FACT] = ADVICE_FACTS, [HINT_GUESS] = ADVICE_GUESS};
    const char *const tool[] = {"mm-solve", "--explain", NULL};
    struct problem ignored;
    if (hint->next != HINT_STEP) {
        if (game->advice->wanted < levels[hint->next])
            game->advice->wanted = levels[hint->next];
        return game->advice->known >= levels[hint->next];
    }
    if (hint->unread || game->position.count == 0 ||
        (rules_are_words(game->position.rules) && !game->is_puzzle))
        return true;
    if (!subprocess_running(&hint->explainer))
        return !query_start(&hint->explainer, tool, game->position, &ignored);
    if (subprocess_step(&hint->explainer))
        hint->unread = hint->explainer.output;
    return hint->unread != NULL;
}

int hint_step(struct hint *hint, const struct hinted_game *game)
{
    int given = 0;
    while (hint->presses > 0) {
        if (hint->untold.length > 0) {
            tell_more(hint, game);
            hint->presses--;
        } else if (hint->next > (advice_found_no_code(game->advice) ? HINT_COUNT : HINT_GUESS)) {
            hint->presses = 0;
        } else if (has_answer(hint, game)) {
            tell(hint, game);
            const bool told = hint->text.text[0];
            hint->stage = hint->next;
            hint->next += !(told && hint->next == HINT_STEP && game->is_puzzle);
            hint->presses -= told;
            given += told;
        } else {
            break;
        }
    }
    return given;
}

void hint_hide(struct hint *hint)
{
    if (!hint->unread)
        subprocess_end(&hint->explainer);
    hint->text.text[0] = '\0';
    hint->presses = 0;
}

void hint_clear(struct hint *hint)
{
    subprocess_end(&hint->explainer);
    *hint = (struct hint){.columns = hint->columns};
}

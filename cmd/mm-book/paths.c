/* A strategy as solver leaderboards take it: a line for each secret, with its guesses between
 * commas and the secret last. */
#include "steps.h"

#include "text/notation.h"
#include "text/write.h"

/* Takes the text up to the next comma. After the last, `line->bytes` is NULL. */
static struct fields next_cell(const struct rules *rules, struct text *line,
                               struct field_store *store)
{
    const char *comma = memchr(line->bytes, ',', line->length);
    const struct text cell = {line->bytes, comma ? (size_t)(comma - line->bytes) : line->length};
    *line = comma ? text_after(*line, cell.length + 1) : (struct text){0};
    return fields_split_for(rules, cell, store);
}

/* Drops a comment, and the empty cells with which a spreadsheet fills the shorter rows. */
static struct text without_padding(struct text line)
{
    const char *comment = memchr(line.bytes, '#', line.length);
    line = text_trim(comment ? (struct text){line.bytes, (size_t)(comment - line.bytes)} : line);
    while (line.length > 0 && line.bytes[line.length - 1] == ',')
        line.length--;
    return line;
}

enum line_form line_form(const struct rules *rules, struct text line)
{
    struct field_store store;
    struct turn turn;
    struct problem unused;
    const bool is_turn =
        turn_from_fields(rules, fields_split_for(rules, line, &store), &turn, &unused);

    struct fields cell = {0};
    size_t cells = 0, headings = 0, length = 0;
    for (line = without_padding(line); line.bytes; cells++) {
        cell = next_cell(rules, &line, &store);
        const size_t pegs = code_length(rules, cell);
        if (pegs == 0 || (cells > 0 && pegs != length))
            return FORM_OTHER;
        length = pegs;
        headings += word_meaning(cell.field[0]) != MEANS_UNKNOWN;
    }
    /* Three long codes are a path even under the wrong rules, so that the error is about those. */
    if (headings >= 2 ||
        !((cells > 2 && length > 2) || secret_from_fields(rules, cell, &turn.guess, &unused)))
        return FORM_OTHER;
    return is_turn ? FORM_EITHER : FORM_PATH;
}

bool path_read(const struct rules *rules, struct text line, struct secret_path *path,
               struct problem *problem)
{
    struct field_store store;
    path->count = 0;
    for (line = without_padding(line); line.bytes; path->count++) {
        if (path->count == MAX_BOOK_DEPTH)
            return refuse(problem, "a path has at most %d guesses", MAX_BOOK_DEPTH);
        const struct fields cell = next_cell(rules, &line, &store);
        struct code *guess = &path->guesses[path->count];
        if (!(line.bytes ? played_from_fields : secret_from_fields)(rules, cell, guess, problem))
            return false;
    }
    const struct code secret = path->guesses[path->count - 1];
    for (size_t i = 0; i + 1 < path->count; i++)
        if (code_equal(path->guesses[i], secret))
            return refuse(problem, "guess %zu is the secret already; end the path there", i + 1);
    return true;
}

void path_write(const struct merged *merged, uint32_t move)
{
    if (merged->moves[move].parent != NO_MOVE) {
        path_write(merged, merged->moves[move].parent);
        putchar(',');
    }
    struct formatted guess = format_code(&merged->rules, merged->moves[move].node.guess);
    /* The commas between names would pass for those between guesses. */
    for (char *comma = guess.text; (comma = strchr(comma, ','));)
        *comma = ' ';
    fputs(guess.text, stdout);
}

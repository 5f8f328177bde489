/* Adds the moves of an input to the merged strategy. A path is a line as solver leaderboards take
 * it: the guesses of one game between commas, with the secret last. */
#include "merged.h"

#include <stdlib.h>

#include "base/array.h"
#include "cli/options.h"
#include "text/notation.h"
#include "text/write.h"

static void take_rules(struct merged *merged, const struct input *input, struct origin here)
{
    const struct rules *rules = input_rules(input);
    if (merged->count == 0) {
        options_require_lists(&input->parser.options, rules);
        merged->rules = *rules;
    } else if (!rules_same_board(rules, &merged->rules) ||
               !rules_same_symbols(rules, &merged->rules)) {
        fail("%s: the rules are not those of %s; one book has one set of rules",
             origin_text(here).text, origin_text(merged->moves[0].origin).text);
    }
    merged->rules.hard &= rules->hard;
}

static uint32_t add_move(struct merged *merged, uint32_t parent, const struct tree_node *node,
                         struct origin here)
{
    const uint32_t move = merged_add(merged, parent, node->answer, node->guess, here);
    if (move == MAX_BOOK_LINES)
        fail("%s: a book has at most %d lines", origin_text(here).text, MAX_BOOK_LINES);
    const struct book_move *first = &merged->moves[move];
    if (code_equal(first->node.guess, node->guess))
        return move;
    report("%s plays %s, but %s plays %s, %s", origin_text(first->origin).text,
           format_code(&merged->rules, first->node.guess).text, origin_text(here).text,
           format_code(&merged->rules, node->guess).text,
           position_text(merged, parent, node->answer).text);
    exit(STATUS_NO);
}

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

/* Under marks, 112,111 is both a path and a turn. FORM_OTHER is a line of a book or transcript. */
enum line_form { FORM_PATH, FORM_OTHER, FORM_EITHER };

static enum line_form line_form(const struct rules *rules, struct text line)
{
    struct field_store store;
    struct turn turn;
    const bool is_turn =
        turn_from_fields(rules, fields_split_for(rules, line, &store), &turn, IGNORED_PROBLEM);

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
    if (headings >= 2 || !((cells > 2 && length > 2) ||
                           code_from_fields(rules, cell, AS_SECRET, &turn.guess, IGNORED_PROBLEM)))
        return FORM_OTHER;
    return is_turn ? FORM_EITHER : FORM_PATH;
}

struct held_line {
    char *text;
    long number;
};

/* One input. Its first lines are held for as long as they could be turns as well as paths. */
struct book_input {
    struct input *input;
    enum line_form form;
    struct held_line *held;
    size_t held_count, held_capacity;
    struct strategy_reader reader;
    uint32_t path[MAX_BOOK_DEPTH + 1]; /* the last move at each depth */
};

static bool add_path(struct merged *merged, struct input *input, struct text line,
                     struct origin here, struct problem *problem)
{
    const struct rules *rules = input_rules(input);
    struct field_store store;
    struct code guesses[MAX_BOOK_DEPTH];
    size_t count = 0;
    options_require_lists(&input->parser.options, rules);
    for (line = without_padding(line); line.bytes; count++) {
        if (count == MAX_BOOK_DEPTH)
            return refuse(problem, "a path has at most %d guesses", MAX_BOOK_DEPTH);
        const struct fields cell = next_cell(rules, &line, &store);
        if (!code_from_fields(rules, cell, line.bytes ? AS_PLAYED : AS_SECRET, &guesses[count],
                              problem))
            return false;
    }
    for (size_t i = 0; i + 1 < count; i++)
        if (code_equal(guesses[i], guesses[count - 1]))
            return refuse(problem, "guess %zu is the secret already; end the path there", i + 1);
    take_rules(merged, input, here);
    struct tree_node node = {0};
    for (uint32_t i = 0, move = NO_MOVE; i < count; i++) {
        node.guess = guesses[i];
        move = add_move(merged, move, &node, here);
        node.answer = score_guess(rules, &guesses[count - 1], &node.guess);
    }
    return true;
}

/* Whether the line is more than a blank, a comment or a game line. */
static bool has_content(const struct rules *rules, struct text line)
{
    const struct fields fields = fields_of(rules, line);
    return fields.count > 0 && !text_is(fields.field[0], "game");
}

static void add_line(struct merged *merged, struct book_input *source, struct text line,
                     long number)
{
    struct input *input = source->input;
    const struct origin here = {input->name, number};
    const bool is_path = source->form == FORM_PATH && has_content(input_rules(input), line);
    struct tree_node node = {0};
    struct problem problem;
    if (is_path
            ? !add_path(merged, input, line, here, &problem)
            : !strategy_read_line(&source->reader, &input->parser, line, number, &node, &problem)) {
        input_report(input, is_path ? number : input->parser.bad_line, problem.text);
        if (!input_is_terminal(input))
            exit(STATUS_ERROR);
    } else if (node.depth > 0) {
        if (node.depth == 1)
            take_rules(merged, input, here);
        source->path[node.depth] = add_move(merged, source->path[node.depth - 1], &node, here);
    }
}

static void add_held_lines(struct merged *merged, struct book_input *source)
{
    for (size_t i = 0; i < source->held_count; i++) {
        add_line(merged, source, text_of(source->held[i].text), source->held[i].number);
        free(source->held[i].text);
    }
    source->held_count = 0;
}

void merge_input(struct merged *merged, struct input *input)
{
    struct book_input source = {.input = input, .form = FORM_EITHER, .path = {NO_MOVE}};
    for (struct text line; input_line(input, &line);) {
        const bool tells = source.form == FORM_EITHER && has_content(input_rules(input), line);
        if (tells)
            source.form = line_form(input_rules(input), line);
        if (source.form == FORM_EITHER && (tells || source.held_count > 0)) {
            source.held = allocated(array_reserve(source.held, &source.held_capacity,
                                                  source.held_count + 1, sizeof *source.held));
            char *text = allocated(strndup(line.bytes, line.length));
            source.held[source.held_count++] = (struct held_line){text, input->lines.number};
        } else {
            add_held_lines(merged, &source);
            add_line(merged, &source, line, input->lines.number);
        }
    }
    add_held_lines(merged, &source);
    free(source.held);
    /* At the end, the parser refuses the lines that it had taken for a table's titles. */
    input_record(input, EXPECT_TRANSCRIPT, &(struct record){0});
}

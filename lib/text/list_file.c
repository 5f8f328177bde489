#include "text/list_file.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"
#include "text/lines.h"
#include "text/notation.h"
#include "text/write.h"

/* The file's codes on one board. */
struct list_reading {
    struct list_reading *next;
    struct rules board;
    uint64_t also; /* the checksum of the codes that were added */
    struct code *codes;
    size_t count, capacity;
    uint64_t checksum;
};

static enum line_status next_line(struct lines *lines, struct text *source, struct text *line,
                                  struct problem *problem)
{
    enum line_status status;
    while ((status = lines_next(lines, line, problem)) == LINE_INCOMPLETE)
        lines_feed(lines, source);
    return status;
}

static struct fields code_fields(struct text line, struct field_store *store)
{
    const struct fields fields = fields_split(line, store);
    return fields_after(fields, fields.count > 1 && row_number_length(fields.field[0]) > 0);
}

struct list_shape list_file_shape(const struct list_file *file, bool named)
{
    enum { LINES_SAMPLED = 256 };
    int with_pegs[MAX_PEGS + 1] = {0};
    int codes = 0, words = 0;
    struct list_shape shape = {0};

    struct lines lines;
    struct text source = file->text, line;
    struct problem unused;
    lines_start(&lines);
    while (codes < LINES_SAMPLED && next_line(&lines, &source, &line, &unused) == LINE_READY) {
        struct field_store store;
        const struct fields fields = code_fields(line, &store);
        const size_t pegs = code_length(named, fields);
        if (pegs == 0)
            continue;
        codes++;
        words += code_length(true, fields) > 0;
        if (pegs <= MAX_PEGS && ++with_pegs[pegs] > with_pegs[shape.pegs])
            shape.pegs = (int)pegs;
    }
    shape.letters = words > 0 && 2 * words >= codes;
    return shape;
}

static bool add_code(struct list_reading *reading, struct code code)
{
    if (reading->count == reading->capacity) {
        struct code *codes =
            array_reserve(reading->codes, &reading->capacity, reading->count + 1, sizeof code);
        if (!codes)
            return false;
        reading->codes = codes;
    }
    reading->codes[reading->count++] = code;
    return true;
}

/* For a line that is no code. The usual cause is a whole dictionary, which grep can mend. */
static bool refuse_line(const struct list_file *file, const struct rules *board,
                        struct fields fields, struct problem *problem)
{
    if (wcscmp(board->symbols, ALPHABET) != 0)
        return false;
    const struct escaped name = escape(text_of(file->name));
    const char *quote_mark = strpbrk(name.text, " \"$&()*;<>?[\\`|") ? "'" : "";
    return refuse(problem,
                  "%s is not a word of %d letters from a to z; keep only those with "
                  "LC_ALL=C grep -xE '[a-z]{%d}' %s%s%s",
                  fields_quote(fields).text, board->pegs, board->pegs, quote_mark,
                  file->path && !strchr(name.text, '\'') ? name.text : "FILE", quote_mark);
}

static bool read_line(const struct list_file *file, struct list_reading *reading,
                      const struct symbol_index *index, struct text line, struct problem *problem)
{
    const struct rules *board = &reading->board;
    struct code code;
    if (line.length != (size_t)board->pegs || !code_from_symbols(board, index, line.bytes, &code)) {
        struct field_store store;
        const struct fields fields = code_fields(line, &store);
        if (fields.count == 0)
            return true;
        if (!code_from_fields(board, fields, &code, problem))
            return code_length(false, fields) != (size_t)board->pegs &&
                   refuse_line(file, board, fields, problem);
    }
    return add_code(reading, code) || refuse(problem, "out of memory");
}

static bool read_lines(const struct list_file *file, struct list_reading *reading,
                       struct problem *problem)
{
    struct symbol_index index;
    struct lines lines;
    struct text source = file->text, line;
    symbol_index_fill(&index, &reading->board);
    lines_start(&lines);
    for (enum line_status status;
         (status = next_line(&lines, &source, &line, problem)) != LINE_END;)
        if (status == LINE_BAD || !read_line(file, reading, &index, line, problem))
            return refuse(problem, "line %ld: %s", lines.number, problem->text);
    return true;
}

/* mastermind(5) publishes this, and stored games hold it, so it must never change. */
static uint64_t checksum(const struct list_reading *reading)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < reading->count; i++) {
        const struct formatted code = format_code(&reading->board, reading->codes[i]);
        uint64_t hash = HASH_START;
        for (const char *at = code.text; *at; at++)
            hash = hash_bytes(hash, &(char){ascii_lower(*at)}, 1);
        sum += hash_mix(hash);
    }
    return sum;
}

static bool fill_reading(const struct list_file *file, struct list_reading *reading,
                         const struct code_list *also, struct problem *problem)
{
    if (!read_lines(file, reading, problem))
        return false;
    for (size_t i = 0; also && i < also->count; i++)
        if (!add_code(reading, also->codes[i]))
            return refuse(problem, "out of memory");
    if (reading->count == 0)
        return refuse(problem, "no code in it; write one on each line");
    if (!codes_sort(reading->board.pegs, reading->codes, &reading->count))
        return refuse(problem, "out of memory");
    if (reading->count > MAX_LIST_CODES)
        return refuse(problem, "%zu codes%s, but a list has at most %d", reading->count,
                      also ? " with the secrets" : "", MAX_LIST_CODES);
    reading->checksum = checksum(reading);
    return true;
}

bool list_file_read(struct list_file *file, const struct rules *rules, const struct code_list *also,
                    struct code_list *list, struct problem *problem)
{
    struct rules board = *rules;
    board.secrets = board.guesses = (struct code_list){0};
    board.scoring = 0;
    board.hard = false;
    board.tries = 0;

    struct list_reading *reading = file->readings;
    const uint64_t added = also ? also->checksum : 0;
    while (reading && !(rules_equal(&reading->board, &board) && reading->also == added))
        reading = reading->next;
    if (!reading) {
        reading = malloc(sizeof *reading);
        if (!reading)
            return refuse(problem, "out of memory");
        *reading = (struct list_reading){.next = file->readings, .board = board, .also = added};
        if (!fill_reading(file, reading, also, problem)) {
            free(reading->codes);
            free(reading);
            return refuse(problem, "%s: %s", escape(text_of(file->name)).text, problem->text);
        }
        file->readings = reading;
    }
    *list = (struct code_list){(uint32_t)reading->count, reading->checksum, reading->codes,
                               file->path, false};
    return true;
}

void list_file_free(struct list_file *file)
{
    while (file->readings) {
        struct list_reading *reading = file->readings;
        file->readings = reading->next;
        free(reading->codes);
        free(reading);
    }
}

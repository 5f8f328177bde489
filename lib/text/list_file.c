#include "text/list_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/minmax.h"
#include "game/builtin_words.h"
#include "sys/store.h"
#include "text/lines.h"
#include "text/list_scan.h"

/* The file's codes on one board. */
struct list_reading {
    struct list_reading *next;
    struct rules board;
    uint64_t also; /* the checksum of the codes that were added */
    struct code *codes;
    size_t count, capacity;
    uint64_t checksum;
    bool reshaped; /* other programs may not find the same codes in the file */
};

static bool opens_json(char byte)
{
    return byte && strchr("[{ \t\r\n", byte);
}

/* Whether this bracket opens a set of codes. It could be a symbol, but not before a quote, or
 * before a word, a comma and a blank. */
static bool is_set_in(struct text text, char bracket)
{
    text = text_skip_blanks(text);
    const struct text opening = text_leading(text, opens_json);
    const struct text first = text_after(text, opening.length);
    const struct text after =
        text_after(first, text_leading(first, ascii_is_letter_or_digit).length);
    return memchr(opening.bytes, bracket, opening.length) &&
           (text_starts_with(first, "\"") || text_starts_with(first, "'") ||
            text_starts_with(after, ", "));
}

/* A Markdown fence is only quotes, but the name of a format after it would pass for a code. */
static struct text without_fence(struct text text)
{
    const struct text start = text_skip_blanks(text);
    if (!text_starts_with(start, "```"))
        return text;
    const struct text name = text_leading(text_after(start, strlen("```")), ascii_is_letter);
    const bool is_format = text_is(name, "json js javascript python csv text txt plaintext");
    return is_format ? text_after(start, strlen("```") + name.length) : text;
}

bool list_file_load(struct list_file *file, struct problem *problem)
{
    const char *name = strcmp(file->name, "-") == 0 ? NULL : file->name;
    const size_t limit = file->dictionary ? MAX_DICTIONARY_BYTES : MAX_LIST_BYTES;
    char *bytes;
    if (!store_read(name, limit, &bytes, &file->text.length)) {
        if (errno == EFBIG)
            refuse(problem, "it is too long; a list has at most %d codes, in at most %zu MiB",
                   MAX_LIST_CODES, limit >> 20);
        else
            refuse(problem, "%s", strerror(errno));
        return refuse(problem, "%s: %s", escape(text_of(file->name)).text, problem->text);
    }
    file->text = without_fence((struct text){bytes, file->text.length});
    if (is_set_in(file->text, '{'))
        return refuse(problem,
                      "%s: it has braces, as a JSON object does; give only the codes, as an array "
                      "or one on each line",
                      escape(text_of(file->name)).text);
    /* A path is of use only if another process would read the same bytes there. */
    struct stat status;
    char *path =
        name && stat(name, &status) == 0 && S_ISREG(status.st_mode) ? realpath(name, NULL) : NULL;
    if (path && text_starts_with(text_of(path), "/dev/fd/"))
        free(path);
    else
        file->path = path;
    return true;
}

/* The codes of a file, as they are if certain signs are symbols. */
struct survey {
    struct list_shape shape;
    bool seen[UCHAR_MAX + 1]; /* the ASCII characters that the shape has */
    bool full;
    size_t with_pegs[MAX_PEGS + 1];
    size_t misfits; /* 2 for each odd code, and 1 if any may have been cut short */
};

static void add_symbol(struct survey *survey, wchar_t symbol)
{
    wchar_t *place = survey->shape.symbols;
    while (*place && *place < symbol)
        place++;
    if (*place == symbol || (survey->full |= survey->shape.symbols[MAX_COLORS - 1] != 0))
        return;
    wmemmove(place + 1, place, wcslen(place) + 1);
    *place = symbol;
}

/* Returns its pegs, or 0 if a character can be no symbol, or is a sign that is not wanted. */
static size_t survey_code(struct survey *survey, struct text code, bool signs)
{
    size_t pegs = 0;
    for (size_t length; code.length > 0; code = text_after(code, length), pegs++) {
        length = 1;
        if (survey->seen[(unsigned char)code.bytes[0]])
            continue;
        const struct utf8_char next = text_first_char(code);
        length = next.length;
        if (symbols_flaw((struct text){code.bytes, length}) ||
            !(signs || ascii_is_digit(code.bytes[0]) || unicode_is_letter(next.point)))
            return 0;
        add_symbol(survey, unicode_lower(next.point));
        survey->seen[(unsigned char)code.bytes[0]] = length == 1;
    }
    return pegs;
}

static bool survey_file(struct survey *survey, const struct list_file *file,
                        const struct rules *board, struct problem *problem)
{
    struct list_scan scan;
    size_t codes = 0;
    int most = 0;
    bool doubtful = false;
    list_scan_start(&scan, file->text, file->dictionary, board);
    for (struct text code; list_scan_next(&scan, &code); codes++) {
        struct field_store store;
        const size_t pegs = board->named ? code_length(board, fields_split(code, &store))
                                         : survey_code(survey, code, board->symbols[0]);
        doubtful |= scan.doubtful;
        if (survey->full)
            return refuse(problem,
                          "line %ld: %s makes more than %d symbols; keep the words of one alphabet",
                          scan.line, quote(code).text, MAX_COLORS);
        if (pegs == 0 && file->dictionary && symbols_flaw(code))
            return refuse(problem, "line %ld: %s %s", scan.line, quote(code).text,
                          symbols_flaw(code));
        if (pegs > 0 && pegs <= MAX_PEGS && ++survey->with_pegs[pegs] > survey->with_pegs[most])
            most = (int)pegs;
    }
    survey->misfits = 2 * (codes - survey->with_pegs[most]) + doubtful;
    survey->shape.pegs = survey->shape.pegs > 0 ? survey->shape.pegs : most;
    return true;
}

bool list_file_survey(const struct list_file *file, const struct rules *given,
                      struct list_shape *shape, struct problem *problem)
{
    /* Where signs can separate pegs or columns, they do. Else some are symbols, or all. */
    static const wchar_t *const signs[] = {L"", L"().:->", L"().:->;|[]\u2192\u21d2"};
    struct rules board = *given;
    board.pegs = shape->pegs;
    board.one_byte = false;
    struct survey best = {.misfits = SIZE_MAX};
    const size_t ways =
        given->symbols[0] || file->dictionary ? 1 : LENGTH(signs) - is_set_in(file->text, '[');
    for (size_t i = 0; i < ways && best.misfits > 0; i++) {
        struct survey survey = {.shape = *shape};
        if (!given->symbols[0])
            wcscpy(board.symbols, signs[i]);
        if (!survey_file(&survey, file, &board, problem))
            return refuse(problem, "%s: %s", escape(text_of(file->name)).text, problem->text);
        if (survey.misfits < best.misfits)
            best = survey;
    }
    *shape = best.shape;
    return true;
}

static bool add_code(struct list_reading *reading, struct code code, struct problem *problem)
{
    struct code *codes =
        array_reserve(reading->codes, &reading->capacity, reading->count + 1, sizeof code);
    if (!codes)
        return refuse(problem, "out of memory");
    reading->codes = codes;
    reading->codes[reading->count++] = code;
    return true;
}

/* Says why a text is no code of the board. For a word, the usual cause is a whole dictionary. */
static bool refuse_code(const struct rules *board, struct text text, struct problem *problem)
{
    const bool word = !board->named && unicode_is_letter(text_first_char(text).point);
    const struct fields fields = fields_of(board, text);
    if (text_is(fields.field[0], "game") && fields.count > 1)
        return refuse(problem, "a list has no game line; remove it, and give the rules as options");
    if (text_starts_with(text, "Total") && fields.count > 1)
        return refuse(problem, "%s may be a row of sums; remove it, or write total in lower case",
                      quote(text).text);
    return word && !symbols_flaw(fields.field[0]) &&
           code_length(board, fields) != (size_t)board->pegs &&
           refuse(problem,
                  "%s is not one word of %d letter%s; to skip such lines, give the file with "
                  "--dictionary and -p",
                  quote(text).text, board->pegs, plural(board->pegs));
}

static bool read_codes(const struct list_file *file, struct list_reading *reading,
                       struct problem *problem)
{
    const struct rules *board = &reading->board;
    const struct text start = {file->text.bytes, min(file->text.length, strlen("BOM."))};
    if (memchr(start.bytes, '\0', start.length) || text_starts_with(start, "\xff\xfe") ||
        text_starts_with(start, "\xfe\xff"))
        return refuse(problem, UTF16_PROBLEM);
    struct list_scan scan;
    list_scan_start(&scan, file->text, file->dictionary, board);
    for (struct text text; list_scan_next(&scan, &text);) {
        struct code code;
        if ((text.length == (size_t)board->pegs && code_from_symbols(board, text.bytes, &code)) ||
            code_from_text(board, text, &code, problem)) {
            if (!(file->polite && word_is_offensive(code.peg)) && !add_code(reading, code, problem))
                return false;
        } else if (!file->dictionary) {
            refuse_code(board, text, problem);
            return refuse(problem, "line %ld: %s", scan.line, problem->text);
        }
    }
    reading->reshaped = scan.reshaped;
    return reading->count > 0 || !file->dictionary ||
           refuse(problem, "no line of it is a lower-case word of %d letter%s; -p sets the length",
                  board->pegs, plural(board->pegs));
}

/* mastermind(5) publishes this, and stored games hold it, so it must never change. */
static uint64_t checksum(const struct list_reading *reading)
{
    struct rules lower = reading->board;
    for (int color = 0; color < lower.colors; color++) {
        if (!lower.named)
            stpcpy(lower.names[color], unicode_encode(unicode_lower(lower.symbols[color])).text);
        for (char *letter = lower.names[color]; *letter; letter++)
            *letter = ascii_lower(*letter);
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < reading->count; i++) {
        uint64_t hash = HASH_START;
        for (int peg = 0; peg < lower.pegs; peg++) {
            hash = hash_bytes(hash, ",", peg > 0 && lower.named);
            for (const char *at = lower.names[reading->codes[i].peg[peg]]; *at; at++)
                hash = hash_bytes(hash, at, 1);
        }
        sum += hash_mix(hash);
    }
    return sum;
}

static bool fill_reading(const struct list_file *file, struct list_reading *reading,
                         const struct code_list *also, struct problem *problem)
{
    if (!read_codes(file, reading, problem))
        return false;
    for (size_t i = 0; also && i < also->count; i++)
        if (!add_code(reading, also->codes[i], problem))
            return false;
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
    *list = (struct code_list){.count = (uint32_t)reading->count,
                               .checksum = reading->checksum,
                               .codes = reading->codes,
                               .path = reading->reshaped ? NULL : file->path};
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

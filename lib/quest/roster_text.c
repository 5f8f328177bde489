#include "quest/roster_text.h"

#include "text/lines.h"

enum { FORMAT_VERSION = 1 };

struct roster_reader {
    struct roster *roster;
    bool has_title;
    long next_line; /* where `next` stood, or 0 */
};

static struct text take_word(struct text *line)
{
    struct text word = {line->bytes, 0};
    while (word.length < line->length && !text_blank_length(text_after(*line, word.length)))
        word.length++;
    *line = text_trim(text_after(*line, word.length));
    return word;
}

static bool read_title(struct text line, struct problem *problem)
{
    struct text rest = line;
    uint64_t version;
    if (!text_is(take_word(&rest), "mm-quest") || !text_is(take_word(&rest), "roster") ||
        !text_to_number(rest, 1, UINT64_MAX, &version))
        return refuse(problem, "a roster starts with \"mm-quest roster %d\", not %s",
                      FORMAT_VERSION, quote(line).text);
    if (version > FORMAT_VERSION)
        return refuse(problem, "version %s is newer than this mm-quest, which reads %d; upgrade it",
                      escape(rest).text, FORMAT_VERSION);
    return true;
}

/* The name runs from the first quote to the last, so nothing in it needs an escape. */
static bool read_name(struct text text, struct name *name, struct problem *problem)
{
    if (text.length < 2 || text.bytes[0] != '"' || text.bytes[text.length - 1] != '"')
        return refuse(problem, "the line must end with a name in double quotes, not %s",
                      quote(text).text);
    return name_from_text((struct text){text.bytes + 1, text.length - 2}, name, problem);
}

static bool read_character(struct roster *roster, struct text line, struct problem *problem)
{
    struct character character = {0};
    int own;
    if (!stat_from_text(STAT_ID, take_word(&line), &character.id, problem) ||
        !stat_from_text(STAT_OWN, take_word(&line), &own, problem) ||
        !stat_from_text(STAT_LIFE, take_word(&line), &character.life, problem) ||
        !stat_from_text(STAT_ATTACK, take_word(&line), &character.attack, problem) ||
        !stat_from_text(STAT_DEFENSE, take_word(&line), &character.defense, problem) ||
        !stat_from_text(STAT_BEST, take_word(&line), &character.best, problem) ||
        !read_name(line, &character.name, problem))
        return false;
    character.own = own;
    return roster_insert(roster, &character, problem);
}

static bool read_line(struct roster_reader *reader, struct text line, long number,
                      struct problem *problem)
{
    if (line.length == 0 || line.bytes[0] == '#')
        return true;
    if (!reader->has_title) {
        reader->has_title = true;
        return read_title(line, problem);
    }
    struct text rest = line;
    if (!text_is(take_word(&rest), "next"))
        return read_character(reader->roster, line, problem);
    if (reader->next_line)
        return refuse(problem, "\"next\" is also on line %ld; keep the higher", reader->next_line);
    reader->next_line = number;
    return stat_from_text(STAT_ID, rest, &reader->roster->next_id, problem);
}

/* `next` is written last, so a file that was cut short does not pass for a smaller roster. */
static bool check_whole(const struct roster_reader *reader, long last_line, struct problem *problem)
{
    const struct roster *roster = reader->roster;
    const int highest = roster->count ? roster->characters[roster->count - 1].id : 0;
    if (!reader->has_title)
        return refuse(problem, "line %ld: there are only comments; remove the file to start anew",
                      last_line);
    if (!reader->next_line)
        return refuse(problem, "line %ld: the roster is cut short; end it with \"next %d\" or more",
                      last_line, highest + 1);
    if (roster->next_id <= highest)
        return refuse(problem, "line %ld: \"next\" must be above every id; make it %d or more",
                      reader->next_line, highest + 1);
    return true;
}

bool roster_read(struct text bytes, struct roster *roster, struct problem *problem)
{
    *roster = (struct roster){0};
    struct roster_reader reader = {.roster = roster};
    bool all_blank = true;
    struct lines lines;
    lines_start(&lines);
    struct text line;
    for (enum line_status status; (status = lines_next(&lines, &line, problem)) != LINE_END;) {
        if (status == LINE_INCOMPLETE)
            lines_feed(&lines, &bytes);
        else if (status == LINE_BAD || !read_line(&reader, text_trim(line), lines.number, problem))
            return refuse(problem, "line %ld: %s", lines.number, problem->text);
        else if (text_trim(line).length > 0)
            all_blank = false;
    }
    return all_blank ? roster_start(roster, problem) : check_whole(&reader, lines.number, problem);
}

bool roster_write(FILE *out, const struct roster *roster)
{
    if (fprintf(out, "mm-quest roster %d\n# id own life attack defense best name\n",
                FORMAT_VERSION) < 0)
        return false;
    for (size_t i = 0; i < roster->count; i++) {
        const struct character *one = &roster->characters[i];
        if (fprintf(out, "%d %d %d %d %d %d \"%s\"\n", one->id, one->own, one->life, one->attack,
                    one->defense, one->best, one->name.text) < 0)
            return false;
    }
    return fprintf(out, "next %d\n", roster->next_id) > 0;
}

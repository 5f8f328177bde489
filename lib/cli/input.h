/* Reads records from stdin or a file, and deals with bad lines as every tool does. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "text/parser.h"

struct input {
    int fd;
    const char *name;   /* NULL for stdin */
    const char *prompt; /* shown on stderr before each line, if a person is typing */
    const char *help;   /* the answer to `help`; a person has no commands if it is NULL */
    bool keep_going;    /* a bad line gets a comment on stdout, and is not fatal */
    struct parser parser;
    struct lines lines;
};

/* Opens `path`, or stdin for NULL or "-". A file that cannot be opened is fatal.
 * `options` are the rules that a game line may not contradict; NULL for none. */
void input_open(struct input *input, const char *path, const struct rules *rules,
                const struct rule_options *options);

void input_close(struct input *input);

/* The rules in force, which game lines change. */
const struct rules *input_rules(const struct input *input);

/* Whether a person is typing. */
bool input_is_terminal(const struct input *input);

/* The next record, or false at the end. Flushes stdout before it may block. A bad line is fatal,
 * unless a person is typing: then it is explained and asked for again. */
bool input_record(struct input *input, unsigned expected, struct record *record);

/* The same for a tool that reads lines of its own. */
bool input_line(struct input *input, struct text *line);

/* What a person can type in place of a record. A colon before the word always gives the command. */
enum command {
    COMMAND_NONE,
    COMMAND_HELP,
    COMMAND_LIST,
    COMMAND_WHY,
    COMMAND_BEST,
    COMMAND_UNDO,
    COMMAND_FIX,
    COMMAND_QUIT, /* also the end of input */
};

/* input_record() in two steps, for a prompt with more commands than help, undo and quit. The first
 * answers help itself, and leaves in `line` what follows the command, or all if there is none. The
 * second returns false if the line is bad or holds no record. */
enum command input_command(struct input *input, unsigned expected, struct text *line);
bool input_parse(struct input *input, struct text line, unsigned expected, struct record *record);

/* Reports a message with the file's name and the number of a line. */
void input_report(const struct input *input, long line, const char *message);

/* Treats a line, or the last, as bad. Returns only if a person is typing, or with `keep_going`. */
void input_reject_at(const struct input *input, long line, const char *message);
#define input_reject(input, ...) \
    input_reject_at(input, (input)->lines.number, string_format(__VA_ARGS__).text)

#endif

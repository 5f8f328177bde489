#include "board/play/query.h"

#include <stdlib.h>

#include "text/write.h"

enum { MAX_QUERY_WORDS = 8 };

bool query_start(struct subprocess *subprocess, const char *const *tool, struct position position,
                 struct problem *problem)
{
    subprocess_end(subprocess);
    char *bytes = NULL;
    size_t length = 0;
    FILE *transcript = open_memstream(&bytes, &length);
    if (!transcript)
        return refuse(problem, "out of memory");
    for (size_t i = 0; i < position.count; i++)
        write_turn(transcript, position.rules, position.turns[i]);

    const char *argv[MAX_QUERY_WORDS + 2] = {tool[0], "--unlisted"};
    for (size_t i = 1; tool[i - 1]; i++)
        argv[i + position.rules->unlisted] = tool[i];
    const struct program program = {.tool = argv};
    const bool started = fclose(transcript) == 0
                             ? subprocess_start(subprocess, &program, position.rules,
                                                (struct text){bytes, length}, problem)
                             : refuse(problem, "out of memory");
    free(bytes);
    return started;
}

bool query_rank(struct subprocess *subprocess, struct position position, struct code guess,
                struct problem *problem)
{
    const struct formatted code = format_code(position.rules, guess);
    const char *const tool[] = {"mm-solve", "--rank", "--", code.text, NULL};
    return query_start(subprocess, tool, position, problem);
}

uint64_t query_largest_group(const struct subprocess *subprocess)
{
    const char *blank = strchr(subprocess->output, ' ');
    uint64_t largest;
    return subprocess->status == 0 && blank &&
                   text_to_number(text_leading(text_of(blank + 1), ascii_is_digit), 0, UINT64_MAX,
                                  &largest)
               ? largest
               : 0;
}

struct text query_take_line(const char **answer)
{
    const struct text line = {*answer, strcspn(*answer, "\n")};
    *answer += line.length + (line.bytes[line.length] == '\n');
    return line;
}

bool query_refuse(const struct subprocess *subprocess, const char *tool, struct problem *problem)
{
    const struct escaped words = program_last_error(&subprocess->child);
    return refuse(problem, "No answer: %s %s. %s", tool, program_exit_text(&subprocess->child).text,
                  words.text);
}

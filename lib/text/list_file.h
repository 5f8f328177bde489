/* The file of a --codes or --guesses list. It is kept as text, because a pipe can be read only
 * once, and a later game line may change what its symbols mean. */
#ifndef TEXT_LIST_FILE_H
#define TEXT_LIST_FILE_H

#include "game/code.h"
#include "text/text.h"

/* Room for the longest list of the longest names. */
enum { MAX_LIST_BYTES = 16 << 20 };

struct list_file {
    const char *name; /* as the user gave it */
    const char *path; /* as in struct code_list */
    struct text text;
    struct list_reading *readings; /* starts as NULL */
};

/* What most of a list's lines are like, so that the odd one is the one refused. */
struct list_shape {
    int pegs; /* 0 if no line is a code */
    bool letters;
};

struct list_shape list_file_shape(const struct list_file *file, bool named);

/* Reads the file as codes of the rules' board, and adds those of `also`, unless that is NULL. The
 * file owns the result, and gives it again for the same board. The problem names the file. */
bool list_file_read(struct list_file *file, const struct rules *rules, const struct code_list *also,
                    struct code_list *list, struct problem *problem);

/* Frees the results, but not the text. */
void list_file_free(struct list_file *file);

#endif

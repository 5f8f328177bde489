/* The file of a list or a dictionary. It is kept as text, because a pipe can be read only once,
 * and a later game line may change what its symbols mean. */
#ifndef TEXT_LIST_FILE_H
#define TEXT_LIST_FILE_H

#include "game/code.h"
#include "text/text.h"

/* Room for the longest list of the longest names, and for the largest dictionaries. */
enum { MAX_LIST_BYTES = 16 << 20, MAX_DICTIONARY_BYTES = 128 << 20 };

struct list_file {
    const char *name; /* as the user gave it */
    const char *path; /* as in struct code_list */
    bool dictionary;  /* only its lower-case words of the right length count */
    bool polite;      /* offensive words are left out; only for five letters from a to z */
    struct text text;
    struct list_reading *readings; /* starts as NULL */
};

/* Fills in the text and the path. The name "-" is stdin. The problem names the file. */
bool list_file_load(struct list_file *file, struct problem *problem);

/* What the codes of lists are like. Starts as all zeros. */
struct list_shape {
    int pegs; /* of most codes, so that the odd one is the one refused; 0 if there is none */
    wchar_t symbols[MAX_COLORS + 1]; /* in lower case, ascending */
};

/* Adds a file's symbols to the shape, and its pegs if the shape has none. `given` has the symbols
 * or names that options give, if any. It refuses too many symbols, and a dictionary whose
 * accents are badly encoded. */
bool list_file_survey(const struct list_file *file, const struct rules *given,
                      struct list_shape *shape, struct problem *problem);

/* Reads the file as codes of the rules' board, and adds those of `also`, unless that is NULL. The
 * file owns the result, and gives it again for the same board. The problem names the file. */
bool list_file_read(struct list_file *file, const struct rules *rules, const struct code_list *also,
                    struct code_list *list, struct problem *problem);

/* Frees the results, but not the text. */
void list_file_free(struct list_file *file);

#endif

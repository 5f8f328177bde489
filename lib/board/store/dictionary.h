/* The system's dictionary, as the list of the preset Words. */
#ifndef BOARD_STORE_DICTIONARY_H
#define BOARD_STORE_DICTIONARY_H

#include "text/list_file.h"

#define DICTIONARY_FILE "/usr/share/dict/words"

/* Starts as all zeros. */
struct dictionary {
    struct rules rules; /* their list is empty if there is no dictionary */
    struct list_file file;
    char *words;
};

/* Keeps the lines that are lower-case words of the right length. */
void dictionary_load(struct dictionary *dictionary, const char *path);

/* If the rules name this list, gives them its codes. */
bool dictionary_attach(const struct dictionary *dictionary, struct rules *rules);

void dictionary_free(struct dictionary *dictionary);

#endif

/* The files of the state folder, and those among them that are numbered, as saved-12 is. A function
 * that fails has set errno. */
#ifndef BOARD_STORE_STATE_FOLDER_H
#define BOARD_STORE_STATE_FOLDER_H

#include "sys/store.h"

/* Empty if there is no such path, so that any use of it fails. */
struct path state_path(const char *name);

/* The names of numbered files, as formats. */
#define SAVED_FILE "saved-%d"
#define JOURNAL_FILE "saved-%d.journal"
#define FINISHED_FILE "finished-%d"

struct path state_numbered_path(const char *name, int number);

struct numbered {
    int number;
    struct timespec changed;
};

/* The files that have such a name, in the order of their numbers. The caller frees the list.
 * Returns how many there are, or -1. A folder that is missing has none. */
int state_list(const char *name, struct numbered **files);

/* A numbered file that this process has locked. It need not exist. All zeros is none. */
struct held_file {
    int number;
    struct path path;
    struct store_lock lock;
};

/* EWOULDBLOCK if another process holds it. */
bool held_file_take(struct held_file *file, const char *name, int number);

/* Takes the first number in the range that has no file and no holder. EMLINK if there is none. */
bool held_file_take_unused(struct held_file *file, const char *name, int first, int last);

void held_file_release(struct held_file *file);

#endif

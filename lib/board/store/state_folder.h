/* The files of the state folder, and those among them that are numbered, as saved-12 is. A function
 * that fails has set errno. */
#ifndef BOARD_STORE_STATE_FOLDER_H
#define BOARD_STORE_STATE_FOLDER_H

#include "sys/store.h"

/* Empty if there is no such path, so that any use of it fails. */
struct path state_path(const char *name);

/* Such a file is named by the prefix, a dash, its number and the suffix. */
struct numbered_name {
    const char *prefix, *suffix;
};

#define SAVED_FILE ((struct numbered_name){"saved", ""})
#define JOURNAL_FILE ((struct numbered_name){"saved", ".journal"})
#define FINISHED_FILE ((struct numbered_name){"finished", ""})

struct path state_numbered_path(struct numbered_name name, int number);

struct numbered {
    int number;
    struct timespec changed;
};

/* The files that have such a name, in the order of their numbers. The caller frees the list.
 * Returns how many there are, or -1. A folder that is missing has none. */
int state_list(struct numbered_name name, struct numbered **files);

/* A numbered file that this process has locked. It need not exist. All zeros is none. */
struct held_file {
    int number;
    struct path path;
    struct store_lock lock;
};

/* EWOULDBLOCK if another process holds it. */
bool held_file_take(struct held_file *file, struct numbered_name name, int number);

/* Takes the first number in the range that has no file and no holder. EMLINK if there is none. */
bool held_file_take_unused(struct held_file *file, struct numbered_name name, int first, int last);

void held_file_release(struct held_file *file);

#endif

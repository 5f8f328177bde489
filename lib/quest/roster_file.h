/* The roster on disk, which any number of processes may share. */
#ifndef QUEST_ROSTER_FILE_H
#define QUEST_ROSTER_FILE_H

#include "quest/roster.h"
#include "sys/store.h"

bool roster_usual_file(struct path *file, struct problem *problem);

/* A file that does not exist gives the built-in enemies. The caller frees what was loaded. */
bool roster_load(const char *file, struct roster *roster, struct problem *problem);

/* Locks the file, reads it afresh, and replaces it. On failure the file is as it was. */
bool roster_change(const char *file, struct roster_change *change, struct problem *problem);

#endif

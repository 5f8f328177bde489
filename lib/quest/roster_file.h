/* The roster on disk, which any number of processes may share, and the runs that are kept in it. */
#ifndef QUEST_ROSTER_FILE_H
#define QUEST_ROSTER_FILE_H

#include "quest/run.h"
#include "sys/store.h"

bool roster_usual_file(struct path *file, struct problem *problem);

/* A file that does not exist gives the built-in enemies. The caller frees what was loaded. */
bool roster_load(const char *file, struct roster *roster, struct problem *problem);

/* Locks the file, reads it afresh, and replaces it. On failure the file is as it was. */
bool roster_change(const char *file, struct roster_change *change, struct problem *problem);

/* The file's name and the roster must outlive the run. */
struct run_request {
    const char *file;
    const struct roster *roster;
    const struct character *hero;
    bool campaign;
    bool restart;         /* gives up the saved campaign */
    struct random random; /* for a run that starts anew */
};

struct stored_run {
    const char *file;
    struct character hero; /* as it was last read or saved */
    bool unsaved;          /* the last save failed */
    struct run run;
};

bool stored_run_open(struct stored_run *stored, struct run_request request,
                     struct problem *problem);

enum save_result {
    SAVE_DONE,
    SAVE_FAILED,   /* the next save may make up for it */
    SAVE_OUTDATED, /* the campaign had changed elsewhere, and the run now follows the roster */
};

/* Saves a campaign, or the best score of an endless run. Call it after each move and before the
 * move is shown, so that an interrupt can neither lose a win nor undo a blow. */
enum save_result stored_run_save(struct stored_run *stored, struct problem *problem);

#endif

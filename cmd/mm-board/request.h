/* What the command line asks for. */
#ifndef MM_BOARD_REQUEST_H
#define MM_BOARD_REQUEST_H

#include "board/play/setup.h"

struct board_request {
    bool bare; /* no arguments at all */
    struct setup setup;
    struct rule_options options; /* the rules that a game line may not contradict */
    struct date today;
    const char *seed; /* NULL for none */
    bool daily, resume, quest, ascii;
    const char *quest_run; /* NULL for none */
    const char *file;      /* NULL for none */
};

/* Exits on bad usage. */
void request_read(struct board_request *request, int argc, char **argv);

#endif

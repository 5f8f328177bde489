/* A run on the board: mm-quest as a child, the lines that it has told, and the row being typed. */
#ifndef BOARD_QUEST_SESSION_H
#define BOARD_QUEST_SESSION_H

#include "board/input/row_editor.h"
#include "quest/run_report.h"
#include "sys/child.h"
#include "text/lines.h"

enum { KEY_ATTACK = 'a', KEY_SPECIAL = 's' };

/* The parts of a blow's animation end so many milliseconds after it starts. */
enum { BLOW_LANDS_MS = 220, BLOW_FLASH_MS = 380, BLOW_DRAINS_MS = 620, BLOW_ENDS_MS = 900 };

struct blow {
    int64_t start_ms; /* 0 for none */
    int life_before;
    bool special;
};

enum session_view { VIEW_NOTHING, VIEW_FIGHT, VIEW_REWARDS, VIEW_ENDING };

struct session_request {
    const char *file, *seed; /* the seed may be NULL */
    bool campaign, restart;
};

struct quest_session {
    struct child child;
    struct lines lines;
    struct text held; /* a line that would clear the last fight away, and so waits for a key */
    bool outcome_seen;
    bool complained; /* since the last action; the end of its lines may come a step later */
    bool finished;   /* the ending has been seen, or the child has failed */

    struct run_report report;
    enum session_view view;
    struct problem story; /* the sentences since the last action */
    struct row_editor row;
    enum reward reward; /* the one pointed at */
    int scroll;

    int64_t now_ms; /* of the last step, so that what is drawn and what is waited for agree */
    struct blow on_enemy, on_hero;
};

/* Borrows the roster. */
bool session_start(struct quest_session *session, struct session_request request,
                   const struct roster *roster, const struct character *hero,
                   struct problem *problem);
void session_end(struct quest_session *session);

/* Reads the lines that have come. False if mm-quest has complained. */
bool session_step(struct quest_session *session, struct problem *problem);
void session_watch(const struct quest_session *session, struct poll_set *waits);

/* False while mm-quest has yet to answer. */
bool session_takes_keys(const struct quest_session *session);
bool session_key(struct quest_session *session, struct key key, struct problem *problem);

#endif

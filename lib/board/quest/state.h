/* The state of the quest's page, which page.c changes and the draw_ files show. */
#ifndef BOARD_QUEST_STATE_H
#define BOARD_QUEST_STATE_H

#include "board/quest/hero_form.h"
#include "board/quest/page.h"
#include "board/quest/session.h"
#include "sys/store.h"

enum quest_screen { QUEST_HEROES, QUEST_FORM, QUEST_RUN };

enum { MAX_WAITING_KEYS = 1024 };

struct quest_page {
    struct quest_options options;
    struct path usual_file;
    struct roster roster;
    enum quest_screen screen;
    bool helping; /* the help covers the screen */
    enum quest_exit exit;
    struct problem notice; /* until the next key */
    int to_confirm;        /* the letter that must be pressed again */

    size_t chosen;         /* among the heroes */
    bool enter_is_endless; /* as `mm-quest play` asks, when it leaves the hero to be chosen */
    struct hero_form form;
    struct quest_session session;

    /* Typed while mm-quest was answering. */
    struct key keys[MAX_WAITING_KEYS];
    size_t key_count;
};

#endif

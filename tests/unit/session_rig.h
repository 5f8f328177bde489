/* Boards with no screen, in a state folder of their own, with the real tools as children. */
#ifndef SESSION_RIG_H
#define SESSION_RIG_H

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"
#include "board/modes/session.h"
#include "set_clock.h"
#include "support.h"
#include "text/write.h"

struct rig {
    struct storage storage;
    struct session session;
    struct play *play;
    struct choices chosen;
    struct problem notice; /* since the last key */
    struct game_reader input;
    char transcript[8192];
};

static const char *state_home;

static inline void set_up(void)
{
    state_home = scratch_folder();
    ck_assert(setenv("XDG_STATE_HOME", state_home, 1) == 0);
    ck_assert(store_make_folders(state_path("history").text));
}

static inline int remove_one(const char *path, const struct stat *status, int kind,
                             struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static inline void tear_down(void)
{
    nftw(state_home, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

static inline void choose_own(struct choices *chosen, struct rules rules)
{
    choices_set_board(chosen, PRESET_OWN, &rules);
}

static inline struct rig *open_board(void)
{
    struct rig *rig = calloc(1, sizeof *rig);
    rig->session =
        (struct session){&rig->storage, fmemopen(rig->transcript, sizeof rig->transcript, "w"),
                         random_from_text("menu")};
    setbuf(rig->session.transcript, NULL);
    rig->play = &rig->session.play;
    storage_load(&rig->storage);
    rig->chosen = storage_load_choices(&rig->storage);
    return rig;
}

static inline void close_board(struct rig *rig)
{
    session_end(&rig->session);
    storage_free(&rig->storage);
    fclose(rig->session.transcript);
    free(rig);
}

static inline struct rig *reopen_board(struct rig *rig)
{
    close_board(rig);
    return open_board();
}

static inline void step(struct rig *rig)
{
    struct problem problem;
    if (!session_step(&rig->session, true, &problem))
        rig->notice = problem;
}

/* Waits until no child is left to answer. */
static inline void settle(struct rig *rig)
{
    for (step(rig); session_is_busy(&rig->session); step(rig)) {
        struct poll_set waits;
        poll_set_clear(&waits);
        session_watch(&rig->session, true, &waits);
        poll_set_wait(&waits);
    }
}

static inline void press_only(struct rig *rig, struct key key)
{
    struct problem problem;
    rig->notice.text[0] = '\0';
    if (!session_key(&rig->session, key, &problem))
        rig->notice = problem;
}

/* \n is Enter, \b Backspace, \t Tab, \033 Esc, and < > ^ _ are the arrows. A command is a colon and
 * its letter. */
static inline struct key take_key(const char **keys)
{
    static const char signs[] = "\n\b<>^_\t\033";
    static const enum action actions[] = {DO_ENTER, DO_ERASE, DO_LEFT, DO_RIGHT,
                                          DO_UP,    DO_DOWN,  DO_TAB,  DO_ESCAPE};
    const char *sign = strchr(signs, **keys);
    const struct utf8_char typed = unicode_decode(*keys, strlen(*keys));
    *keys += typed.length;
    if (typed.point == COMMAND_PREFIX)
        return (struct key){shortcut_find((struct shortcut){.letter = *(*keys)++}).action, 0};
    return sign ? (struct key){actions[sign - signs], 0} : (struct key){DO_TYPE, typed.point};
}

static inline void type(struct rig *rig, const char *keys)
{
    while (*keys) {
        press_only(rig, take_key(&keys));
        settle(rig);
    }
}

static inline void guess(struct rig *rig, struct code code)
{
    type(rig, format_code(&rig->play->setup.rules, code).text);
    type(rig, "\n");
}

static inline void guess_wrong(struct rig *rig)
{
    struct code code = rig->play->secret;
    code.peg[0] = !code.peg[0];
    guess(rig, code);
}

static inline void start(struct rig *rig, enum game_kind game)
{
    const struct setup setup = choices_setup(&rig->chosen, game);
    ck_assert_msg(session_start(&rig->session, &setup, NULL, NULL, &rig->notice), "%s",
                  rig->notice.text);
    settle(rig);
}

/* A game between two people, with the secret typed and the keyboard handed over. */
static inline struct rig *against(struct rules rules, const char *secret)
{
    struct rig *rig = open_board();
    choose_own(&rig->chosen, rules);
    strcpy(rig->chosen.friend, "Ana");
    strcpy(rig->chosen.name, "Rui");
    start(rig, GAME_FRIEND);
    type(rig, secret);
    type(rig, "\n\n");
    return rig;
}

static inline bool resume(struct rig *rig)
{
    const bool resumed = session_resume(&rig->session, 0, &rig->notice);
    settle(rig);
    return resumed;
}

static inline size_t rows(const struct rig *rig)
{
    return play_position(rig->play).count;
}

static inline bool last_guess_is(const struct rig *rig, const char *code)
{
    const struct position position = play_position(rig->play);
    return position.count > 0 &&
           strcmp(format_code(position.rules, position.turns[position.count - 1].guess).text,
                  code) == 0;
}

static inline void put_file(const char *name, const char *text)
{
    FILE *out = fopen(state_path(name).text, "w");
    ck_assert(out && fputs(text, out) >= 0 && fclose(out) == 0);
}

/* Empty if it cannot be read. */
static inline const char *file_text(const char *path)
{
    static char text[1 << 16];
    FILE *in = fopen(path, "r");
    text[in ? fread(text, 1, sizeof text - 1, in) : 0] = '\0';
    if (in)
        fclose(in);
    return text;
}

static inline const char *history(void)
{
    return file_text(state_path("history").text);
}

static inline bool has_file(const char *name)
{
    return access(state_path(name).text, F_OK) == 0;
}

static inline int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no \"%s\" in: %s", part, text)

#endif

/* Chooses a hero, and plays a run on the board or in lines. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/options.h"
#include "quest.h"
#include "seat/program.h"

/* The program takes the terminal, so it stays in our process group. False if it cannot run. */
static bool run_in_foreground(const char *program, char *const *argv)
{
    enum { NOT_FOUND = 127 };
    const pid_t child = fork();
    if (child == 0) {
        execvp(program, argv);
        _exit(NOT_FOUND);
    }
    /* Ctrl-C must not bring the shell back before the program has restored the terminal. */
    sigset_t interrupt, before;
    int status = 0;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, &before);
    const bool waited = child > 0 && waitpid(child, &status, 0) == child;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return waited && !(WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND);
}

/* False if there is no board to be had. Outside the menu, this process becomes the board. */
static bool play_on_board(const struct quest *quest, int hero_id)
{
    const char *term = getenv("TERM");
    if (!quest->typing || !quest->on_terminal || !term || !*term || strcmp(term, "dumb") == 0)
        return false;
    char run[64];
    snprintf(run, sizeof run, hero_id == ANY_HERO ? "--quest=%s" : "--quest=%s:%d",
             quest->campaign ? "campaign" : "endless", hero_id);
    const char *const unseeded[] = {"mm-board", run, "--", quest->file, NULL};
    const char *const seeded[] = {"mm-board", run, "--seed", quest->seed, "--", quest->file, NULL};
    char *const *argv = (char *const *)(quest->seed ? seeded : unseeded);
    struct path path;
    const char *program = program_find_tool("mm-board", &path);
    fflush(stdout);
    if (quest->in_menu)
        return run_in_foreground(program, argv);
    execvp(program, argv);
    return false;
}

static enum status play_run(struct quest *quest, const struct character *hero)
{
    const struct random random = options_random(quest->seed);
    const struct run_state *saved = &hero->saved.state;
    if (quest->campaign && !quest->restart && quest->seed && saved->fight > 0 &&
        random.state != saved->seed) {
        report(
            "%s is in fight %d of a campaign from another seed; leave out --seed to go on with it, "
            "or add --restart to give it up",
            hero->name.text, saved->fight);
        return STATUS_ERROR;
    }
    const struct run_request request = {quest->file,     &quest->roster, hero,
                                        quest->campaign, quest->restart, random};
    struct stored_run stored;
    struct problem problem;
    if (stored_run_open(&stored, request, &problem))
        return play_on_board(quest, hero->id) ? STATUS_DONE : play_in_lines(quest, &stored);
    report("%s", problem.text);
    return quest->campaign ? STATUS_ERROR : STATUS_NO;
}

static enum status choose_and_play(struct quest *quest, const struct roster *roster)
{
    if (!quest->in_menu && !quest->typing) {
        report("there are several heroes; pick one of these with: mm-quest play ID");
        for (size_t i = 0; i < roster->count; i++)
            if (roster->characters[i].own)
                list_character(stderr, &roster->characters[i]);
        return STATUS_ERROR;
    }
    if (!quest->restart && play_on_board(quest, ANY_HERO))
        return STATUS_DONE;
    print_character_table(roster, true);
    const struct character *hero = quest_ask_character(quest, true);
    return hero ? play_run(quest, hero) : STATUS_DONE;
}

enum status play(struct quest *quest, int hero_id)
{
    const struct roster *roster = quest_load(quest);
    const size_t heroes = roster_count(roster, true);
    if (heroes == 0 && hero_id == ANY_HERO && play_on_board(quest, ANY_HERO))
        return STATUS_DONE;
    if (heroes == 0) {
        report("a run needs a hero of your own; make one with%s",
               quest->in_menu ? " \"New hero\"" : ": mm-quest new NAME ATTACK DEFENSE");
        return STATUS_NO;
    }
    struct problem problem;
    const struct character *hero = hero_id == ANY_HERO
                                       ? roster_at(roster, true, 0)
                                       : roster_find_hero(roster, hero_id, &problem);
    if (!hero) {
        report("%s", problem.text);
        return STATUS_ERROR;
    }
    /* Without an enemy there is no run to choose a hero for. */
    if (hero_id == ANY_HERO && heroes > 1 && (quest->campaign || heroes < roster->count))
        return choose_and_play(quest, roster);
    return play_run(quest, hero);
}

#include "quest/roster_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "quest/roster_text.h"

/* Twice what the fullest roster needs, apart from its campaigns. */
enum { MAX_MEBIBYTES = 4 };

static bool cannot(const char *verb, const char *file, struct problem *problem)
{
    const char *cause = strerror(errno);
    return refuse(problem, "cannot %s %s: %s", verb, escape(text_of(file)).text, cause);
}

bool roster_usual_file(struct path *file, struct problem *problem)
{
    return store_path(STORE_DATA, "roster", file) ||
           refuse(problem, "cannot find a place for the roster (%s); give --roster FILE",
                  strerror(errno));
}

bool roster_load(const char *file, struct roster *roster, struct problem *problem)
{
    char *bytes;
    size_t length;
    if (!store_read(file, MAX_MEBIBYTES << 20, &bytes, &length) && errno != ENOENT)
        return errno == EFBIG ? refuse(problem, "%s is over %d MiB, too large to be a roster",
                                       escape(text_of(file)).text, MAX_MEBIBYTES)
                              : cannot("read", file, problem);
    const bool loaded = roster_read((struct text){bytes ? bytes : "", length}, roster, problem);
    free(bytes);
    if (loaded)
        return true;
    roster_free(roster);
    return refuse(problem, "%s: %s", escape(text_of(file)).text, problem->text);
}

static bool save(const char *file, const struct roster *roster, struct problem *problem)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&bytes, &length);
    if (!memory)
        return cannot("save", file, problem);
    const bool written = roster_write(memory, roster);
    const bool whole = fclose(memory) == 0 && written && bytes;
    const bool readable = length <= MAX_MEBIBYTES << 20;
    if (!readable)
        errno = EFBIG;
    const bool saved = whole && readable && store_replace(file, bytes, length);
    if (!saved)
        cannot("save", file, problem);
    free(bytes);
    return saved;
}

typedef bool roster_edit(struct roster *roster, void *context, struct problem *problem);

static bool update(const char *file, roster_edit *edit, void *context, struct problem *problem)
{
    struct store_lock lock;
    if (!store_make_folders(file) || !store_lock(file, LOCK_WAIT, &lock))
        return cannot("save", file, problem);
    struct roster roster = {0};
    const bool changed = roster_load(file, &roster, problem) && edit(&roster, context, problem) &&
                         save(file, &roster, problem);
    roster_free(&roster);
    store_unlock(&lock);
    return changed;
}

static bool apply_change(struct roster *roster, void *change, struct problem *problem)
{
    return roster_apply(roster, change, problem);
}

bool roster_change(const char *file, struct roster_change *change, struct problem *problem)
{
    return update(file, apply_change, change, problem);
}

static bool store_best(struct roster *roster, void *context, struct problem *problem)
{
    const struct stored_run *stored = context;
    struct character *hero = roster_find(roster, stored->hero.id, problem);
    if (hero)
        hero->best = max(hero->best, stored->run.state.beaten);
    return true;
}

struct campaign_update {
    const struct character *before;
    struct character after; /* if the update is outdated: as the roster has it, or all zeros */
    bool outdated;
};

/* A campaign replaces only the one that it went on from. */
static bool store_campaign(struct roster *roster, void *context, struct problem *problem)
{
    struct campaign_update *change = context;
    const struct character *before = change->before, *after = &change->after;
    struct character *hero = roster_find(roster, before->id, problem);
    change->outdated = !hero || strcmp(campaign_format(&hero->saved).text,
                                       campaign_format(&before->saved).text) != 0;
    if (change->outdated) {
        change->after = hero ? *hero : (struct character){0};
        return refuse(problem, "%s",
                      !hero ? "this hero has been deleted"
                      : hero->saved.state.fight
                          ? "this campaign has gone on elsewhere; that move was not made"
                          : "this campaign has ended elsewhere");
    }
    hero->saved = after->saved;
    hero->experience =
        min(hero->experience + after->experience - before->experience, MAX_EXPERIENCE);
    hero->victories = min(hero->victories + after->victories - before->victories, MAX_EXPERIENCE);
    return true;
}

static enum save_result save_campaign(struct stored_run *stored, struct problem *problem)
{
    struct run *run = &stored->run;
    struct campaign_update change = {&stored->hero, run->hero, false};
    change.after.saved = campaign_saved(run);
    if (!update(stored->file, store_campaign, &change, problem) && !change.outdated)
        return SAVE_FAILED;
    if (change.outdated && change.after.saved.state.fight == 0) {
        run->state.beaten = stored->hero.saved.state.beaten;
        run->phase = RUN_GONE;
    } else if (change.outdated) {
        campaign_resume(run, &change.after);
    }
    stored->hero = change.after;
    return change.outdated ? SAVE_OUTDATED : SAVE_DONE;
}

static enum save_result save_best(struct stored_run *stored, struct problem *problem)
{
    const int beaten = stored->run.state.beaten;
    if (beaten > stored->hero.best && !update(stored->file, store_best, stored, problem))
        return SAVE_FAILED;
    stored->hero.best = max(stored->hero.best, beaten);
    return SAVE_DONE;
}

enum save_result stored_run_save(struct stored_run *stored, struct problem *problem)
{
    const enum save_result result =
        run_is_campaign(&stored->run) ? save_campaign(stored, problem) : save_best(stored, problem);
    stored->unsaved = result == SAVE_FAILED;
    return result;
}

bool stored_run_open(struct stored_run *stored, struct run_request request, struct problem *problem)
{
    const struct run_state *saved = &stored->hero.saved.state;
    stored->file = request.file;
    stored->unsaved = false;
    stored->hero = *request.hero;
    if (!request.campaign && roster_count(request.roster, false) == 0)
        return refuse(problem,
                      "every enemy has been deleted; start a new roster with --roster FILE");
    if (request.campaign && request.restart && saved->fight > 0) {
        struct campaign_update change = {request.hero, *request.hero, false};
        change.after.saved = stored->hero.saved = (struct saved_campaign){0};
        if (!update(request.file, store_campaign, &change, problem))
            return false;
    }
    if (!request.campaign)
        endless_start(&stored->run, request.hero, request.roster, request.random);
    else if (saved->fight == 0)
        campaign_start(&stored->run, request.hero, request.random.state);
    else
        campaign_resume(&stored->run, request.hero);
    return true;
}

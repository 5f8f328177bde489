#include "quest/roster_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"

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

/* The roster as it is now, which no other process can change until the update ends. */
struct roster_update {
    const char *file;
    struct store_lock lock;
    struct roster roster;
};

/* Saves the roster if it has been changed, and says whether it did. */
static bool end_update(struct roster_update *update, bool changed, struct problem *problem)
{
    const bool saved = changed && save(update->file, &update->roster, problem);
    roster_free(&update->roster);
    store_unlock(&update->lock);
    return saved;
}

static bool begin_update(struct roster_update *update, const char *file, struct problem *problem)
{
    *update = (struct roster_update){.file = file};
    if (!store_make_folders(file) || !store_lock(file, LOCK_WAIT, &update->lock))
        return cannot("save", file, problem);
    return roster_load(file, &update->roster, problem) || end_update(update, false, problem);
}

bool roster_change(const char *file, struct roster_change *change, struct problem *problem)
{
    struct roster_update update;
    return begin_update(&update, file, problem) &&
           end_update(&update, roster_apply(&update.roster, change, problem), problem);
}

/* `hero` is as the roster now has it, or NULL. */
static void follow_roster(struct stored_run *stored, const struct character *hero,
                          struct problem *problem)
{
    const bool goes_on = hero && hero->saved.state.fight > 0;
    refuse(problem, "%s",
           goes_on ? "this campaign has gone on elsewhere; that move was not made"
           : hero  ? "this campaign has ended elsewhere"
                   : "this hero has been deleted");
    if (goes_on) {
        campaign_resume(&stored->run, hero);
    } else {
        stored->run.state.beaten = stored->hero.saved.state.beaten;
        stored->run.phase = RUN_GONE;
    }
    stored->hero = hero ? *hero : (struct character){0};
}

/* A campaign replaces only the one that it went on from. */
static enum save_result save_campaign(struct stored_run *stored, struct saved_campaign saved,
                                      struct problem *problem)
{
    const struct character *before = &stored->hero, *after = &stored->run.hero;
    struct roster_update update;
    if (!begin_update(&update, stored->file, problem))
        return SAVE_FAILED;
    struct character *hero = roster_find(&update.roster, before->id, problem);
    if (!hero ||
        strcmp(campaign_format(&hero->saved).text, campaign_format(&before->saved).text) != 0) {
        follow_roster(stored, hero, problem);
        end_update(&update, false, problem);
        return SAVE_OUTDATED;
    }
    hero->saved = saved;
    hero->experience =
        min(hero->experience + after->experience - before->experience, MAX_EXPERIENCE);
    hero->victories = min(hero->victories + after->victories - before->victories, MAX_EXPERIENCE);
    if (!end_update(&update, true, problem))
        return SAVE_FAILED;
    stored->hero = *after;
    stored->hero.saved = saved;
    return SAVE_DONE;
}

static enum save_result save_best(struct stored_run *stored, struct problem *problem)
{
    const int beaten = stored->run.state.beaten;
    struct roster_update update;
    if (beaten <= stored->hero.best)
        return SAVE_DONE;
    if (!begin_update(&update, stored->file, problem))
        return SAVE_FAILED;
    struct character *hero = roster_find(&update.roster, stored->hero.id, problem);
    if (hero)
        hero->best = max(hero->best, beaten);
    if (!end_update(&update, true, problem))
        return SAVE_FAILED;
    stored->hero.best = beaten;
    return SAVE_DONE;
}

enum save_result stored_run_save(struct stored_run *stored, struct problem *problem)
{
    const enum save_result result =
        run_is_campaign(&stored->run) ? save_campaign(stored, campaign_saved(&stored->run), problem)
                                      : save_best(stored, problem);
    stored->unsaved = result == SAVE_FAILED;
    return result;
}

bool stored_run_open(struct stored_run *stored, struct run_request request, struct problem *problem)
{
    const bool is_saved = request.hero->saved.state.fight > 0;
    stored->file = request.file;
    stored->unsaved = false;
    stored->hero = *request.hero;
    if (!request.campaign && roster_count(request.roster, false) == 0)
        return refuse(problem,
                      "every enemy has been deleted; start a new roster with --roster FILE");
    if (!request.campaign)
        endless_start(&stored->run, request.hero, request.roster, request.random);
    else if (is_saved && !request.restart)
        campaign_resume(&stored->run, request.hero);
    else
        campaign_start(&stored->run, request.hero, request.random.state);
    return !(request.campaign && request.restart && is_saved) ||
           save_campaign(stored, (struct saved_campaign){0}, problem) == SAVE_DONE;
}

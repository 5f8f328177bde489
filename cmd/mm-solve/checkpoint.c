/* --checkpoint: keeps the transposition table in a file. A thread of its own waits for the clock
 * and for signals, so that the search need know nothing of either. */
#include "request.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/hash.h"
#include "solve/search/transposition.h"
#include "sys/resources.h"
#include "sys/store.h"

enum { SECONDS_BETWEEN_SAVES = 60, MAX_SAVED_BOUNDS = 4 << 20 };

/* In this machine's byte order. */
struct checkpoint_file {
    char title[48];
    uint64_t checksum; /* of the rest */
    uint64_t rules;
    struct saved_bound bounds[];
};

static const char TITLE[] = "mm-solve checkpoint ";

struct checkpoint {
    const char *path;
    uint64_t rules;
    struct transposition_table *table;
    sigset_t signals;
    pthread_t saver;
    atomic_bool closing;
    bool saved; /* at the last attempt */
};

static uint64_t hash_of_rules(const struct solve_request *request, const struct rules *rules)
{
    const struct string text = string_format(
        "%d %d %d %d %d %d %d", rules->pegs, rules->colors, request->has_tries ? rules->tries : 0,
        rules->unique, rules->scoring, rules->hard, request->settings.fitting);
    uint64_t hash = hash_bytes(HASH_START, text.text, strlen(text.text));
    hash = hash_bytes(hash, rules->secrets.codes, rules->secrets.count * sizeof(struct code));
    return hash_bytes(hash_mix(hash), rules->guesses.codes,
                      rules->guesses.count * sizeof(struct code));
}

static uint64_t checksum_of(const struct checkpoint_file *file, size_t length)
{
    const size_t skipped = offsetof(struct checkpoint_file, rules);
    return hash_bytes(HASH_START, (const char *)file + skipped, length - skipped);
}

/* A failure is reported, but the proof goes on, and the next attempt may do better. */
static void save(struct checkpoint *checkpoint)
{
    const size_t most = min(transposition_capacity(checkpoint->table), MAX_SAVED_BOUNDS);
    struct checkpoint_file *file = calloc(1, sizeof *file + most * sizeof *file->bounds);
    checkpoint->saved = false;
    if (file) {
        const size_t count = transposition_save(checkpoint->table, file->bounds, most);
        const size_t length = sizeof *file + count * sizeof *file->bounds;
        snprintf(file->title, sizeof file->title, "%s%s\n", TITLE, VERSION);
        file->rules = checkpoint->rules;
        file->checksum = checksum_of(file, length);
        checkpoint->saved = store_replace(checkpoint->path, (const char *)file, length);
    }
    if (!checkpoint->saved)
        report("cannot write %s: %s", escape(text_of(checkpoint->path)).text, strerror(errno));
    free(file);
}

/* Why the file cannot be used, or NULL. */
static const char *fault_of(const struct checkpoint_file *file, size_t length, uint64_t rules)
{
    if (length < sizeof *file || memcmp(file->title, TITLE, strlen(TITLE)) != 0)
        return "is not a checkpoint";
    if (memcmp(file->title + strlen(TITLE), VERSION "\n", sizeof VERSION) != 0)
        return "is from another version of mm-solve";
    if (file->checksum != checksum_of(file, length))
        return "is damaged";
    return file->rules == rules ? NULL : "is for other rules";
}

/* An empty file, such as mktemp makes, is a new checkpoint. */
static void load(struct checkpoint *checkpoint)
{
    const char *path = checkpoint->path;
    struct checkpoint_file *file;
    char *bytes = NULL;
    size_t length = 0;
    if (!store_read(path, sizeof *file + MAX_SAVED_BOUNDS * sizeof *file->bounds, &bytes,
                    &length) &&
        errno != ENOENT)
        fail("%s: %s", escape(text_of(path)).text, strerror(errno));
    file = (struct checkpoint_file *)bytes;
    const char *fault = length > 0 ? fault_of(file, length, checkpoint->rules) : NULL;
    if (fault)
        fail("%s %s; give --checkpoint another file", escape(text_of(path)).text, fault);
    if (length > 0)
        transposition_load(checkpoint->table, file->bounds,
                           (length - sizeof *file) / sizeof *file->bounds);
    free(bytes);
}

static void *save_until_closed(void *context)
{
    struct checkpoint *checkpoint = context;
    int number = SIGALRM;
    for (bool last = false; !last && number == SIGALRM; save(checkpoint)) {
        alarm(SECONDS_BETWEEN_SAVES);
        sigwait(&checkpoint->signals, &number);
        last = checkpoint->closing;
    }
    if (number != SIGALRM) {
        pthread_sigmask(SIG_UNBLOCK, &checkpoint->signals, NULL);
        raise(number);
    }
    return NULL;
}

/* Threads that start later inherit the mask, so only the saver hears these. */
static void block_signals(sigset_t *signals)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(signals);
    sigaddset(signals, SIGALRM);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(signals, endings[i]);
    }
    pthread_sigmask(SIG_BLOCK, signals, NULL);
}

void checkpoint_open(struct solve_request *request, const struct rules *rules)
{
    struct checkpoint *checkpoint = request->checkpoint = allocated(calloc(1, sizeof *checkpoint));
    checkpoint->table = allocated(transposition_new(memory_allowed));
    checkpoint->path = request->checkpoint_path;
    checkpoint->rules = hash_of_rules(request, rules);
    request->settings.proved = checkpoint->table;
    load(checkpoint);
    save(checkpoint);
    if (!checkpoint->saved)
        exit(STATUS_ERROR);
    block_signals(&checkpoint->signals);
    check_memory(pthread_create(&checkpoint->saver, NULL, save_until_closed, checkpoint) == 0);
}

bool checkpoint_close(struct checkpoint *checkpoint)
{
    if (!checkpoint)
        return true;
    checkpoint->closing = true;
    pthread_kill(checkpoint->saver, SIGALRM);
    pthread_join(checkpoint->saver, NULL);
    const bool saved = checkpoint->saved;
    transposition_free(checkpoint->table);
    free(checkpoint);
    return saved;
}

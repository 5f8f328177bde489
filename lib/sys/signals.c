#include "sys/signals.h"

#include <stddef.h>

#include "base/array.h"

static const struct {
    enum signal_kind kind;
    int numbers[10]; /* ends with 0 */
} signals[] = {
    {SIGNALS_TERMINATE, {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2}},
    {SIGNALS_CRASH,
     {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF}},
    {SIGNALS_STOP, {SIGTSTP}},
};

void signals_replace(unsigned kinds, void (*old)(int), const struct sigaction *action)
{
    for (size_t i = 0; i < LENGTH(signals); i++) {
        for (const int *number = signals[i].numbers; kinds & signals[i].kind && *number; number++) {
            struct sigaction now;
            if (sigaction(*number, NULL, &now) == 0 && now.sa_handler == old)
                sigaction(*number, action, NULL);
        }
    }
}

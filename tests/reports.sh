# shellcheck shell=sh
# A sanitizer's report fails the run, even if the test hides the status and stderr of the process.
# `make sanitize` and `make races` add this file, and give it their CC, CFLAGS and LDFLAGS.

test_a_hidden_report_fails_the_run() {
    cat >fault.c <<'END'
#include <pthread.h>
#include <stdlib.h>
static volatile int number = 2147483647;
static char *volatile block;
static void *race(void *unused) { number = 0; return unused; }
int main(int argc, char **argv)
{
    pthread_t thread;
    switch (argv[1][0]) {
    case 'h': block = malloc(1); free(block); return *block;
    case 'o': number += argc; break;
    case 'l': for (int i = 0; i < 9; i++) block = malloc(1); break;
    case 'r':
        for (int i = 0; i < 9; i++) { pthread_create(&thread, 0, race, 0); race(0); pthread_join(thread, 0); }
    }
}
END
    sh -c "$CC $CFLAGS $LDFLAGS -pthread -o fault fault.c"
    case $CFLAGS in
    *=thread*) set -- race ;;
    *) set -- heap-use-after-free overflow leak ;;
    esac
    for fault; do
        sed 's,^ *,,' >hiding.sh <<END
            test_in_a_pipeline() { '$PWD/fault' $fault 2>/dev/null | cat; }
            test_in_a_terminal() { open "'$PWD/fault' $fault"; shows status; }
            test_without_a_fault() { '$PWD/fault' none; }
END
        run 'sh "$ROOT/tests/run.sh" "$BUILD" "$PWD/hiding.sh"' '' 1
        contains "$(cat .out)" "$fault"
        equal "$(tail -n 1 .out)" '1 passed, 2 failed'
    done
}

/* usage: measure BASELINE_PATH RUNS PROGRAM [ARGUMENT...]
 * Runs a program with no input and its output thrown away. Prints the least wall time in seconds
 * and the peak memory in MB.
 *
 * Unless BASELINE_PATH is empty, each run follows one with that PATH, so that a change in the
 * machine's speed affects both alike. The baseline's least time is printed third, if it has one. */
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

struct measurement {
    double seconds;
    long kilobytes;
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Adds one run to the measurement, with its stderr on `errors`. Returns false if it failed. */
static bool run(char **command, const char *path, int errors, struct measurement *measurement)
{
    setenv("PATH", path, 1);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);

    const double start = now();
    pid_t child;
    int status;
    struct rusage usage;
    const bool ran = posix_spawnp(&child, command[0], &actions, NULL, command, environ) == 0 &&
                     wait4(child, &status, 0, &usage) == child;
    const double seconds = now() - start;
    posix_spawn_file_actions_destroy(&actions);
    if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        return false;

    if (seconds < measurement->seconds)
        measurement->seconds = seconds;
    if (usage.ru_maxrss > measurement->kilobytes)
        measurement->kilobytes = usage.ru_maxrss;
    return true;
}

int main(int argc, char **argv)
{
    const char *inherited = getenv("PATH");
    FILE *messages = tmpfile();
    if (argc < 4 || !inherited || !messages)
        return 2;
    char *path = strdup(inherited);
    char **command = argv + 3;

    struct measurement ours = {INFINITY, 0};
    struct measurement baseline = ours;
    bool has_baseline = argv[1][0] != '\0';
    bool succeeded = path != NULL;
    for (long runs = strtol(argv[2], NULL, 10); succeeded && runs > 0; runs--) {
        /* A pipeline hides the status of a tool that refuses an option, but not its message. */
        has_baseline = has_baseline && run(command, argv[1], fileno(messages), &baseline) &&
                       lseek(fileno(messages), 0, SEEK_END) == 0;
        succeeded = run(command, path, STDERR_FILENO, &ours);
    }
    free(path);
    if (!succeeded) {
        fprintf(stderr, "measure: %s failed\n", argv[argc - 1]);
        return 1;
    }
    printf("%.6f %.1f", ours.seconds, (double)ours.kilobytes / 1024);
    if (has_baseline)
        printf(" %.6f", baseline.seconds);
    putchar('\n');
    return 0;
}

/* usage: measure RUNS PROGRAM [ARGUMENT...]
 * Runs a program with no input and its output thrown away. Prints the least wall time in seconds
 * and the peak memory in MB. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);

    double least = 1e9;
    for (long runs = strtol(argv[1], NULL, 10); runs > 0; runs--) {
        const double start = now();
        pid_t child;
        int status;
        if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
            fprintf(stderr, "measure: %s failed\n", argv[argc - 1]);
            return 1;
        }
        const double seconds = now() - start;
        if (seconds < least)
            least = seconds;
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.6f %.1f\n", least, (double)usage.ru_maxrss / 1024);
    return 0;
}

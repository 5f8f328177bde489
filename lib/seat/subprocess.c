#include "seat/subprocess.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool subprocess_start(struct subprocess *subprocess, const struct program *program,
                      const struct rules *rules, struct text input, struct problem *problem)
{
    *subprocess = (struct subprocess){
        .input = malloc(input.length + 1),
        .input_length = input.length,
        .output = calloc(MAX_SUBPROCESS_OUTPUT + 1, 1),
        .status = -1,
    };
    const bool allocated = subprocess->input && subprocess->output;
    if (allocated && input.length > 0)
        memcpy(subprocess->input, input.bytes, input.length);
    if (allocated && program_start(&subprocess->child, program, rules, problem))
        return true;
    subprocess_end(subprocess);
    return !allocated && refuse(problem, "out of memory");
}

bool subprocess_running(const struct subprocess *subprocess)
{
    return subprocess->child.pid != 0;
}

void subprocess_watch(const struct subprocess *subprocess, struct poll_set *set)
{
    if (!subprocess_running(subprocess))
        return;
    poll_set_add(set, subprocess->child.to, POLLOUT);
    poll_set_add(set, subprocess->child.from, POLLIN);
    poll_set_add(set, subprocess->child.errors, POLLIN);
    if (subprocess->child.from < 0)
        child_watch_exit(&subprocess->child, set);
}

static void send_input(struct subprocess *subprocess)
{
    if (subprocess->child.to < 0)
        return;
    const ssize_t written = pipe_write(subprocess->child.to, subprocess->input + subprocess->sent,
                                       subprocess->input_length - subprocess->sent);
    if (written > 0)
        subprocess->sent += (size_t)written;
    if (subprocess->sent == subprocess->input_length || (written < 0 && errno != EAGAIN))
        pipe_close(&subprocess->child.to);
}

static void take_output(struct subprocess *subprocess)
{
    while (is_ready(subprocess->child.from, POLLIN)) {
        const ssize_t length = read(subprocess->child.from, subprocess->output + subprocess->length,
                                    MAX_SUBPROCESS_OUTPUT - subprocess->length);
        if (length > 0)
            subprocess->length += (size_t)length;
        else
            pipe_close(&subprocess->child.from);
    }
}

bool subprocess_step(struct subprocess *subprocess)
{
    if (!subprocess_running(subprocess))
        return false;
    struct child *child = &subprocess->child;
    send_input(subprocess);
    take_output(subprocess);
    child_read_errors(child);
    const bool flooded = subprocess->length == MAX_SUBPROCESS_OUTPUT;
    if (!flooded && (child->from >= 0 || !child_has_exited(child)))
        return false;
    child_end(child);
    if (!flooded && WIFEXITED(child->status))
        subprocess->status = WEXITSTATUS(child->status);
    return true;
}

void subprocess_end(struct subprocess *subprocess)
{
    child_end(&subprocess->child);
    free(subprocess->input);
    free(subprocess->output);
    *subprocess = (struct subprocess){0};
}

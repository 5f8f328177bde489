#include "seat/errand.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool errand_start(struct errand *errand, const struct program *program, const struct rules *rules,
                  struct text input, struct problem *problem)
{
    *errand = (struct errand){
        .input = malloc(input.length + 1),
        .input_length = input.length,
        .output = calloc(MAX_ERRAND_OUTPUT + 1, 1),
        .status = -1,
    };
    const bool allocated = errand->input && errand->output;
    if (allocated && input.length > 0)
        memcpy(errand->input, input.bytes, input.length);
    if (allocated && program_start(&errand->child, program, rules, problem))
        return true;
    errand_end(errand);
    return allocated ? false : refuse(problem, "out of memory");
}

bool errand_running(const struct errand *errand)
{
    return errand->child.pid != 0;
}

void errand_watch(const struct errand *errand, struct watch *watch)
{
    if (!errand_running(errand))
        return;
    watch_add(watch, errand->child.to, POLLOUT);
    watch_add(watch, errand->child.from, POLLIN);
    watch_add(watch, errand->child.errors, POLLIN);
    if (errand->child.from < 0)
        child_watch_exit(&errand->child, watch);
}

static void send_input(struct errand *errand)
{
    if (errand->child.to < 0)
        return;
    const ssize_t written = pipe_write(errand->child.to, errand->input + errand->sent,
                                       errand->input_length - errand->sent);
    if (written > 0)
        errand->sent += (size_t)written;
    if (errand->sent == errand->input_length || (written < 0 && errno != EAGAIN))
        pipe_close(&errand->child.to);
}

static void take_output(struct errand *errand)
{
    while (can_read(errand->child.from)) {
        const ssize_t length = read(errand->child.from, errand->output + errand->length,
                                    MAX_ERRAND_OUTPUT - errand->length);
        if (length > 0)
            errand->length += (size_t)length;
        else
            pipe_close(&errand->child.from);
    }
}

bool errand_step(struct errand *errand)
{
    if (!errand_running(errand))
        return false;
    struct child *child = &errand->child;
    send_input(errand);
    take_output(errand);
    child_read_errors(child);
    const bool flooded = errand->length == MAX_ERRAND_OUTPUT;
    if (!flooded && (child->from >= 0 || !child_has_exited(child)))
        return false;
    child_end(child);
    if (!flooded && WIFEXITED(child->status))
        errand->status = WEXITSTATUS(child->status);
    return true;
}

void errand_end(struct errand *errand)
{
    child_end(&errand->child);
    free(errand->input);
    free(errand->output);
    *errand = (struct errand){0};
}

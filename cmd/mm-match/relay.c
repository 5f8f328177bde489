#include "relay.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/minmax.h"

/* Keeps a flood from filling the memory or the disk, or burying other messages. */
enum { MAX_RELAYED = 1 << 20 };

static void pass_on(struct relay *relay, const char *bytes, size_t length)
{
    length = min(length, MAX_RELAYED - relay->relayed);
    relay->relayed += length;
    if (length > 0)
        spool_add(relay->spool, STDERR_FILENO, (struct text){bytes, length});
}

static void pass_on_line(struct relay *relay)
{
    char line[sizeof(struct escaped) + sizeof ": \n" + sizeof relay->line];
    size_t length = (size_t)snprintf(line, sizeof line, "%s: ", escape(text_of(relay->label)).text);
    memcpy(line + length, relay->line, relay->length);
    length += relay->length;
    line[length++] = '\n';
    relay->length = 0;
    if (length > MAX_RELAYED - relay->relayed)
        relay->relayed = MAX_RELAYED; /* half a line would run into another player's */
    pass_on(relay, line, length);
}

void relay_take(void *context, const char *bytes, size_t length)
{
    struct relay *relay = context;
    if (!relay->label) {
        pass_on(relay, bytes, length);
        return;
    }
    for (size_t i = 0; i < length && relay->relayed < MAX_RELAYED; i++) {
        if (bytes[i] == '\n' || relay->length == sizeof relay->line)
            pass_on_line(relay);
        if (bytes[i] != '\n')
            relay->line[relay->length++] = bytes[i];
    }
}

void relay_finish(struct relay *relay)
{
    if (relay->length > 0)
        pass_on_line(relay);
}
